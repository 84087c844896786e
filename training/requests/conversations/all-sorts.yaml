# Model-written and model-labelled, from the tools' schemas and the files alone.
conversations:
  - name: "restaurant owner between services"
    turns:
      - user: "I've got twenty minutes before lunch service. Diner Feedback 2026.csv is our comment cards, what are people moaning about?"
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [sentiment=negative] } }
      - user: "let me read four of the ones in number 1"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [feedback_kinds=problem, topic=1] },
              arguments: { limit: 4 },
            }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [sentiment=negative, topic=1] },
              arguments: { limit: 4 },
            }
      - user: "Ouch. Right, forget the moans, take every card we have: what's the average NPS at each of my branches?"
        means:
          - { tool: read_rows, rows: { file: Diner Feedback 2026.csv }, arguments: { group_by: [Branch], mean: NPS } }
      - user: "I've a new manager at Leeds. How many there bring up rude staff?"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Leeds] },
              arguments: { query: { has: rude }, all: true },
            }
      - user: "and York?"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=York] },
              arguments: { query: { has: rude }, all: true },
            }
      - user: "right, fish delivery's here, back later"
        means: []
  - name: "head chef dictating"
    turns:
      - user: "okay um open diner feedback 2026 and find me the ones where they talk about portion size like plates being too small"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { query: { has: portion }, all: { any_of: [true, null] } },
            }
      - user: "now do the food coming out cold instead"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { query: { has: cold }, all: { any_of: [true, null] } },
            }
      - user: "right those ones you just found which branch are they from give me a tally"
        means:
          - { tool: read_rows, rows: { file: Diner Feedback 2026.csv, found: true }, arguments: { group_by: [Branch] } }
      - user: "new question out of the whole lot how many ticked no for would you come back"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Would you come back?=No] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { group_by: [Would you come back?] },
            }
      - user: "stick the no people in an excel for me no wait the no and the maybe people both"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Would you come back?=No|Maybe] },
              arguments: { out: { has: .xlsx } },
            }
      - user: "set a timer for the stock forty minutes"
        means: []
  - name: "hospitality student coursework"
    turns:
      - user: "hiya, my lecturer gave us Diner Feedback 2026.csv and i haven't even opened it lol. whats in it"
        means:
          - { tool: inspect_file, rows: { file: Diner Feedback 2026.csv } }
      - user: "the brief says identify exactly 6 topics in the comments so can we do that"
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv }, arguments: { topics: 6 } }
      - user: "do diff age groups go on about diff things or nah"
        means:
          - { tool: compare_groups, rows: { file: Diner Feedback 2026.csv }, arguments: { by: Age group } }
      - user: "what abt tourists vs regulars vs first timers"
        means:
          - { tool: compare_groups, rows: { file: Diner Feedback 2026.csv }, arguments: { by: Customer type } }
      - user: "topic 2 needs a proper name, put Dining experience"
        means:
          - {
              tool: label_topics,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { labels: [2=Dining experience] },
            }
      - user: "has to be handed in as a word doc, can u write it all up with the title Voice of the Diner"
        means:
          - {
              tool: write_report,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { out: { has: .docx }, title: Voice of the Diner },
            }
  - name: "franchise investor checking"
    turns:
      - user: "I am considering buying into the business behind Diner Feedback 2026.csv. Despite the name I suspect some visits are from 2025. How many per year?"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { group_by: [Visit date], period: year },
            }
      - user: "As I thought. Taking 2026 alone, how favourable is the tone of the comments?"
        means:
          - { tool: detect_sentiment, rows: { file: Diner Feedback 2026.csv, where: [Visit date=2026] } }
      - user: "Same year, mean NPS quarter by quarter please."
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Visit date=2026] },
              arguments: { group_by: [Visit date], period: quarter, mean: NPS },
            }
      - user: "Go back to both years together. Which subjects pull the NPS down, and which lift it?"
        means:
          - { tool: compare_groups, rows: { file: Diner Feedback 2026.csv }, arguments: { by: NPS } }
      - user: "What would be a fair price for a 30% stake?"
        means: []
      - user: "Fair enough. Prepare a write-up on the full set for my accountant, contrasting the branches."
        means:
          - {
              tool: write_report,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { by: [Branch], out: { any_of: [$any, null] } },
            }
  - name: "front of house trainer spanish speaker"
    turns:
      - user: "Hello, I make the training for waiters. In Diner Feedback 2026.csv please put each comment in one of this boxes: service, food, price, atmosphere"
        means:
          - {
              tool: classify_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { labels: [service, food, price, atmosphere] },
            }
      - user: "I want to see 8 of the box service"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [predicted_label=service] },
              arguments: { limit: 8 },
            }
      - user: "The box service, how many has each branch?"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [predicted_label=service] },
              arguments: { group_by: [Branch] },
            }
      - user: "now from service only the ones with NPS 3 or less, and not of Riverside because there I don't teach. Show me"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [predicted_label=service, NPS<=3, Branch!=Riverside] },
            }
      - user: "perfect, keep this list in a file with name roleplay.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [predicted_label=service, NPS<=3, Branch!=Riverside] },
              arguments: { out: { has: roleplay.csv } },
            }
      - user: 'One doubt. If the client says "Wonderful, only one hour for a salad", he is being ironic?'
        means:
          - { tool: detect_sarcasm, arguments: { texts: [{ has: one hour for a salad }] } }
  - name: "indie developer at night"
    turns:
      - user: "app reviews.csv - what do users wish these apps had? looking for ideas to steal"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [feedback_kinds=request] } }
      - user: "gimme the actual reviews behind 0"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, where: [feedback_kinds=request, topic=0] } }
      - user: "hm ok. across the entire file, how many ppl go on about ads"
        means:
          - { tool: search_texts, rows: { file: app reviews.csv }, arguments: { query: { has: ad }, all: true } }
      - user: "what stars did those give, as a breakdown"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, found: true }, arguments: { group_by: [stars] } }
      - user: "welp, there goes my business model"
        means: []
      - user: "back to the full pile, anything on wanting to play offline?"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { has: offline }, all: { any_of: [true, null] } },
            }
  - name: "qa lead triage"
    turns:
      - user: "Need the number of rows tagged BUG in app reviews.csv for stand-up."
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=BUG] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [label] } }
      - user: "Cluster the BUG ones so I can see what's actually breaking."
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [label=BUG] } }
      - user: "0 and 1 look like one failure to me. Fold them together."
        means:
          - {
              tool: label_topics,
              rows: { file: app reviews.csv, where: [label=BUG] },
              arguments: { merge: { any_of: [[0+1], [1+0]] } },
            }
      - user: "I don't trust the tagging. Any crash reports hiding in the rows that aren't tagged BUG?"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv, where: [label!=BUG] },
              arguments: { query: { has: crash }, all: { any_of: [true, null] } },
            }
      - user: "Could you learn from the label column, all 500 rows, so we stop doing it by hand? Name it triage."
        means:
          - {
              tool: train_classifier,
              rows: { file: app reviews.csv },
              arguments: { label_column: label, name: triage },
            }
      - user: 'Try it out on "phone gets hot and the battery is flat by noon"'
        means:
          - { tool: classify_texts, arguments: { classifier: triage, texts: [{ has: battery is flat }] } }
  - name: "hci researcher"
    turns:
      - user: "For a paper on rating-text mismatch I would like the polarity of every review in app reviews.csv."
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv } }
      - user: "Cross-tabulate that against the star rating."
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { group_by: [sentiment, stars], share_of: { any_of: [sentiment, stars, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { group_by: [stars, sentiment], share_of: { any_of: [stars, sentiment, null] } },
            }
      - user: "The interesting cell is five stars yet negative wording. List those."
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, where: [stars=5, sentiment=negative] } }
      - user: "Might irony account for them? Check that subset."
        means:
          - { tool: detect_sarcasm, rows: { file: app reviews.csv, where: [stars=5, sentiment=negative] } }
      - user: "Now the mirror image: one or two stars but positive. Just the n."
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [stars<=2, sentiment=positive] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Export the complete sentiment-coded dataset as mismatch.tsv; I'll do the modelling in R."
        means:
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { out: { has: mismatch.tsv } } }
          - { tool: detect_sentiment, rows: { file: app reviews.csv }, arguments: { out: { has: mismatch.tsv } } }
  - name: "weather app marketer"
    turns:
      - user: "Hey! Which apps have the most reviews in app reviews.csv? Top 5 is plenty"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { group_by: [app], limit: 5, sort: { any_of: [null, [count desc], [-count], [count]] } },
            }
      - user: "Ours is com.droid27.transparentclockweather. What's our star average?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [app=com.droid27.transparentclockweather] },
              arguments: { mean: stars, limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [app=com.droid27.transparentclockweather] },
              arguments: { group_by: [app], mean: stars },
            }
      - user: "I need quotes for the store page, so pull up our five-star ones"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [app=com.droid27.transparentclockweather, stars=5] },
            }
      - user: "ok now the painful bit, ours with under 3"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [app=com.droid27.transparentclockweather, stars<3] },
            }
      - user: "Can you get those taken down from Google Play?"
        means: []
      - user: "Worth a try haha. How's the mood in com.eterno's reviews, for comparison?"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv, where: [app=com.eterno] } }
  - name: "retired tester careful"
    turns:
      - user: "Good afternoon. My grandson has left me a file called app reviews.csv to help him with. Might I see the first dozen entries?"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { limit: 12 } }
      - user: "And the dozen after that, if you would."
        means:
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { limit: 12, offset: 12 } }
      - user: "They seem awfully repetitive. Are there any in the file that simply say the same as one another?"
        means:
          - { tool: find_duplicates, rows: { file: app reviews.csv } }
      - user: "He particularly wanted to know what number of all the reviewers grumble about their battery running down."
        means:
          - { tool: search_texts, rows: { file: app reviews.csv }, arguments: { query: { has: batter }, all: true } }
      - user: "Would you kindly put those battery ones in a spreadsheet named for-oliver.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, found: true },
              arguments: { out: { has: for-oliver.xlsx } },
            }
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { has: batter }, all: true, out: { has: for-oliver.xlsx } },
            }
      - user: "It is on the tip of my tongue: what is the word for a person who dislikes new technology?"
        means:
          - { tool: guess_word, arguments: { definitions: [{ has: new technology }] } }
  - name: "impatient coo"
    turns:
      - user: "bank_chats.csv. Why are customers contacting us. Short version."
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv } }
      - user: "Anything growing?"
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: { any_of: [opened_at, null] } } }
      - user: "Unresolved count by region."
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv, where: [resolved=no] }, arguments: { group_by: [region] } }
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments: { group_by: [region, resolved], share_of: { any_of: [region, resolved, null] } },
            }
      - user: "Urgent only."
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no, priority=Urgent] },
              arguments: { group_by: [region] },
            }
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [priority=Urgent] },
              arguments: { group_by: [region, resolved], share_of: { any_of: [region, resolved, null] } },
            }
      - user: "Board paper. All chats, not that slice. Word."
        means:
          - { tool: write_report, rows: { file: bank_chats.csv }, arguments: { out: { has: .docx } } }
      - user: "Fine."
        means: []
  - name: "contact centre workforce planner"
    turns:
      - user: "I'm building next year's rota from bank_chats.csv, so how did chat volume run month to month?"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { group_by: [opened_at], period: month } }
      - user: "Bit too spiky, roll it up to quarters"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { group_by: [opened_at], period: quarter } }
      - user: "Do urgent people actually get seen faster? Typical wait for each priority, the mean is fine"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { group_by: [priority], mean: wait_minutes } }
      - user: "who were the five poor souls that waited longest"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments: { sort: { any_of: [[wait_minutes desc], [-wait_minutes]] }, limit: 5 },
            }
      - user: "Our target is half an hour. How many chats overall went past it?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [wait_minutes>30] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "of those, how many were premium customers and still didnt get sorted"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [wait_minutes>30, plan=Premium, resolved=no] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "compliance officer"
    turns:
      - user: "Please locate any messages in bank_chats.csv in which the customer disputes the exchange rate applied."
        means:
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv },
              arguments: { query: { has: exchange }, all: { any_of: [true, null] } },
            }
      - user: "The regulator will want a total rather than a sample. How many are there altogether?"
        means:
          - { tool: search_texts, rows: { file: bank_chats.csv }, arguments: { query: { has: exchange }, all: true } }
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Which of these remain unresolved?"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv, where: [resolved=no], found: true } }
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv, where: [resolved=no] },
              arguments: { query: { has: exchange }, all: { any_of: [true, null] } },
            }
      - user: "Retain those open cases as fx_open.xlsx for the audit trail."
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no], found: true },
              arguments: { out: { has: fx_open.xlsx } },
            }
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv, where: [resolved=no] },
              arguments: { query: { has: exchange }, all: { any_of: [true, null] }, out: { has: fx_open.xlsx } },
            }
      - user: "A separate matter, concerning the whole log: the number of customers chasing a refund from 1 July 2026 onwards."
        means:
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv, where: [opened_at>=2026-07-01] },
              arguments: { query: { has: refund }, all: true },
            }
      - user: "Noted. I shall take it from here."
        means: []
  - name: "chatbot content writer"
    turns:
      - user: "I'm writing help articles. Can you spot where people in bank_chats.csv are asking the same thing in different words?"
        means:
          - { tool: find_duplicates, rows: { file: bank_chats.csv } }
      - user: "Some of those feel like a stretch. Only when you're at least 95% sure, please"
        means:
          - { tool: find_duplicates, rows: { file: bank_chats.csv }, arguments: { threshold: 0.95 } }
      - user: 'Would you say "Where is my transfer?" and "How long does a transfer take?" are one question or two?'
        means:
          - {
              tool: compare_questions,
              arguments: { a: { has: Where is my transfer }, b: { has: How long does a transfer } },
            }
      - user: "Our help centre sections are Cards, Transfers, Top-ups and Refunds. File all 300 chats under those."
        means:
          - {
              tool: classify_texts,
              rows: { file: bank_chats.csv },
              arguments: { labels: [Cards, Transfers, Top-ups, Refunds] },
            }
      - user: "oops I forgot we have an Exchange section as well, redo with that added"
        means:
          - {
              tool: classify_texts,
              rows: { file: bank_chats.csv },
              arguments: { labels: [Cards, Transfers, Top-ups, Refunds, Exchange] },
            }
      - user: "What smaller subjects are there inside Transfers? Each could be an article"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [predicted_label=Transfers] } }
  - name: "regional manager on train"
    turns:
      - user: "on train, bad signal. bank_chats.csv, avg csat per region pls"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { group_by: [region], mean: csat } }
      - user: "i run north + west. what r my customers writing in about"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [region=North|West] } }
      - user: "3 exmaples from topic 0"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [region=North|West, topic=0] },
              arguments: { limit: 3 },
            }
      - user: "call that one Priority fix"
        means:
          - {
              tool: label_topics,
              rows: { file: bank_chats.csv, where: [region=North|West] },
              arguments: { labels: [0=Priority fix] },
            }
      - user: "sorry tunnel"
        means: []
      - user: "how many in Priority fix gave csat 1 or 2"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [region=North|West, topic=0, csat<=2] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "open source maintainer"
    turns:
      - user: "issues.csv has three projects mixed in but I only care about react. what keeps coming up there?"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [repo=facebook/react] } }
      - user: "topic 0 is a grab bag, break it down further"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [repo=facebook/react, topic=0] } }
      - user: "leave the topics. how many of all the react issues are dupes of each other?"
        means:
          - { tool: find_duplicates, rows: { file: issues.csv, where: [repo=facebook/react] } }
      - user: 'someone just filed "DevTools cannot remove node because no matching node was found in the Store". seen it before?'
        means:
          - { tool: find_duplicates, arguments: { texts: [{ has: cannot remove node }], against: { has: issues.csv } } }
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: remove node }, all: { any_of: [true, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [repo=facebook/react] },
              arguments: { query: { has: remove node }, all: { any_of: [true, null] } },
            }
      - user: "close it as a duplicate on github for me"
        means: []
      - user: "k I'll do it myself. newest 7 react bugs, going by the label"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=facebook/react, label=bug] },
              arguments: { sort: { any_of: [[created desc], [-created]] }, limit: 7 },
            }
  - name: "engineering director"
    turns:
      - user: "Give me a grid from issues.csv: projects down the side, issue label across the top."
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv },
              arguments: { group_by: [repo, label], share_of: { any_of: [repo, label, null] } },
            }
      - user: "Is that mix really different between projects, or is it noise?"
        means:
          - { tool: compare_groups, rows: { file: issues.csv }, arguments: { by: repo, of: label } }
          - { tool: compare_groups, rows: { file: issues.csv }, arguments: { by: label, of: repo } }
      - user: "How many are stale, meaning opened before 2022?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [created<2022] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Ignore the stale stuff. Main themes in what's left?"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [created>=2022] } }
      - user: "I'd like a picture of those clusters that I can open in a browser."
        means:
          - {
              tool: find_topics,
              rows: { file: issues.csv, where: [created>=2022] },
              arguments: { map: { has: .html } },
            }
      - user: "And a markdown write-up of the same for our wiki."
        means:
          - { tool: write_report, rows: { file: issues.csv, where: [created>=2022] }, arguments: { out: { has: .md } } }
  - name: "ml intern chinese speaker"
    turns:
      - user: "Excuse me, mentor ask me to study issues.csv. Have how many issue talk about GPU?"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { any_of: [{ has: GPU }, { has: gpu }] }, all: true },
            }
      - user: "These ones, every year have how many?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, found: true },
              arguments: { group_by: [created], period: year },
            }
      - user: "GPU is enough. Next I want look title that contain exact word tflite, big or small letter both OK"
        means:
          - { tool: read_rows, rows: { file: issues.csv, where: [title~tflite] } }
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: tflite }, all: { any_of: [true, null] } },
            }
      - user: "Now all tensorflow issue with label question. Help me summarize what subjects they ask"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [repo=tensorflow/tensorflow, label=question] } }
      - user: "Too scattered or too big I am not sure, mentor said he want 4 groups only"
        means:
          - {
              tool: find_topics,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow, label=question] },
              arguments: { topics: 4 },
            }
      - user: "Thank you very much, you help me big"
        means: []
  - name: "technical writer editor docs"
    turns:
      - user: "I write docs for VS Code. Does anyone in issues.csv have trouble with the terminal? Just the microsoft/vscode rows."
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [repo=microsoft/vscode] },
              arguments: { query: { has: terminal }, all: { any_of: [true, null] } },
            }
      - user: "What about notebooks"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [repo=microsoft/vscode] },
              arguments: { query: { has: notebook }, all: { any_of: [true, null] } },
            }
      - user: "Let me just browse for a bit: twenty vscode issues, anything except bugs."
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=microsoft/vscode, label!=bug] },
              arguments: { limit: 20 },
            }
      - user: 'How close in meaning are "Markdown preview doesn''t work" and "Rendered markdown pane stays blank", on a scale?'
        means:
          - { tool: score_similarity, arguments: { a: { has: Markdown preview }, b: { has: pane stays blank } } }
      - user: "For the style guide: how does the phrasing of vscode titles differ from the way tensorflow people write theirs?"
        means:
          - {
              tool: compare_styles,
              rows: { file: issues.csv, where: [repo=microsoft/vscode] },
              arguments: { other_where: [{ has: tensorflow }], other_path: { any_of: [null, { has: issues.csv }] } },
            }
  - name: "data science teacher"
    turns:
      - user: "Prepping a class. Before I hand out issues.csv, remind me of its size and fields."
        means:
          - { tool: inspect_file, rows: { file: issues.csv } }
      - user: "I want to demo a model that guesses the repo from the title. How accurate would it be?"
        means:
          - {
              tool: train_classifier,
              rows: { file: issues.csv },
              arguments: { label_column: repo, name: { any_of: [$any, null] } },
            }
      - user: "Once more with the plain textbook method, so they can see the gap."
        means:
          - {
              tool: train_classifier,
              rows: { file: issues.csv },
              arguments: { label_column: repo, method: classic, name: { any_of: [$any, null] } },
            }
      - user: "For a laugh at the end, invent 8 fake issue titles that sound like these"
        means:
          - { tool: generate_text, rows: { file: issues.csv }, arguments: { count: 8 } }
      - user: "Ha, they're going to love that."
        means: []
      - user: "Homework set: the real issues from August 2023, written to week3.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [created=2023-08] },
              arguments: { out: { has: week3.csv } },
            }
  - name: "parent shopping for laptop"
    turns:
      - user: "My daughter needs a computer for uni and someone sent me laptops.csv. Which model gets the best marks on average?"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments: { group_by: [product], mean: score, sort: { any_of: [null, [mean desc], [-mean]] } },
            }
      - user: "She's set on the Slate whatever I say. What goes wrong with it?"
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [product=Slate, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: laptops.csv, where: [product=Slate, sentiment=negative] } }
      - user: "She'll be out all day, so what do Slate owners say about battery life?"
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv, where: [product=Slate] },
              arguments: { query: { has: batter }, all: { any_of: [true, null] } },
            }
      - user: "is it any different for the Aero 13, can I see theirs"
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv, where: [product=Aero 13] },
              arguments: { query: { has: batter }, all: { any_of: [true, null] } },
            }
      - user: "Is either in the January sale at Currys?"
        means: []
      - user: "Never mind. Just list reviews of any model where the price was under 500 and they gave full marks."
        means:
          - { tool: read_rows, rows: { file: laptops.csv, where: [price<500, score=5] } }
  - name: "hardware product manager"
    turns:
      - user: "Map out what reviewers discuss in laptops.csv, verified buyers only."
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [verified=true] } }
      - user: "For each of those, are they happy or cross?"
        means:
          - { tool: detect_sentiment, rows: { file: laptops.csv, where: [verified=true] } }
      - user: "Rename 1 to Design and 3 to Reliability, that's what the teams are called"
        means:
          - {
              tool: label_topics,
              rows: { file: laptops.csv, where: [verified=true] },
              arguments: { labels: [1=Design, 3=Reliability] },
            }
      - user: "Pull the unhappy ones under Reliability"
        means:
          - { tool: read_rows, rows: { file: laptops.csv, where: [verified=true, topic=3, sentiment=negative] } }
      - user: "Zooming back out to all the verified reviews, does any model get more than its share of a particular topic?"
        means:
          - { tool: compare_groups, rows: { file: laptops.csv, where: [verified=true] }, arguments: { by: product } }
      - user: "Package that as a web page where the team can click through every review too"
        means:
          - {
              tool: write_report,
              rows: { file: laptops.csv, where: [verified=true] },
              arguments: { explorer: true, out: { any_of: [{ has: .html }, null] }, by: { any_of: [[product], null] } },
            }
  - name: "consumer journalist"
    turns:
      - user: "Working on a piece about fake reviews. In laptops.csv what's the split of verified to unverified?"
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { group_by: [verified] } }
      - user: "Are the unverified lot suspiciously more upbeat in their wording than the others?"
        means:
          - { tool: compare_groups, rows: { file: laptops.csv }, arguments: { by: verified, of: sentiment } }
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments: { group_by: [verified, sentiment], share_of: { any_of: [verified, sentiment, null] } },
            }
      - user: "any copy-paste jobs among the unverified?"
        means:
          - { tool: find_duplicates, rows: { file: laptops.csv, where: [verified=false] } }
      - user: "Thin. OK, different angle: the three reviews readers found most helpful, out of everything"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments: { sort: { any_of: [[helpful_votes desc], [-helpful_votes]] }, limit: 3 },
            }
      - user: "How many buyers say theirs turned up damaged or dead on arrival?"
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv },
              arguments: { query: { any_of: [{ has: damage }, { has: dead }, { has: arriv }] }, all: true },
            }
      - user: "my editor is going to hate how boring the truth is"
        means: []
  - name: "german distributor"
    turns:
      - user: "Good day. From laptops.csv I need please only the reviews out of Germany, to read."
        means:
          - { tool: read_rows, rows: { file: laptops.csv, where: [country=Germany] } }
      - user: "How many became it in the last year, so 2026?"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [country=Germany, review_date=2026] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "No, sorry, I was meaning the year before. 2025."
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [country=Germany, review_date=2025] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Now all countries and all years. Is the feeling of the customers from country to country truly different?"
        means:
          - { tool: compare_groups, rows: { file: laptops.csv }, arguments: { by: country, of: sentiment } }
      - user: "What do the people praise actually? This I need for our prospectus."
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [feedback_kinds=praise] } }
          - { tool: find_topics, rows: { file: laptops.csv, where: [sentiment=positive] } }
      - user: "Can you these also into German translate?"
        means: []
  - name: "repair shop dictating"
    turns:
      - user: "yeah so I fix laptops and I've got this laptops dot csv can you sort the reviews into keyboard comma screen comma battery comma software"
        means:
          - {
              tool: classify_texts,
              rows: { file: laptops.csv },
              arguments: { labels: [keyboard, screen, battery, software] },
            }
      - user: "cool so for the keyboard pile how many is each model"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [predicted_label=keyboard] },
              arguments: { group_by: [product] },
            }
      - user: "read me the screen ones for the titan x"
        means:
          - { tool: read_rows, rows: { file: laptops.csv, where: [predicted_label=screen, product=Titan X] } }
      - user: "scratch that I meant the two arrows sorry aeros the thirteen and the fifteen"
        means:
          - { tool: read_rows, rows: { file: laptops.csv, where: [predicted_label=screen, product=Aero 13|Aero 15] } }
      - user: "forget the piles a sec does anybody at all mention the fan or it overheating"
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv },
              arguments: { query: { any_of: [{ has: fan }, { has: heat }] }, all: { any_of: [true, null] } },
            }
      - user: "alright save me all three hundred with the pile they went in call it parts dot xlsx"
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { out: { has: parts.xlsx } } }
          - {
              tool: classify_texts,
              rows: { file: laptops.csv },
              arguments: { labels: [keyboard, screen, battery, software], out: { has: parts.xlsx } },
            }
  - name: "ward nurse on nights"
    turns:
      - user: 'On nights and sister''s asked me to look at patients.csv. We''re NHFT. What did ours say under "What could we do better?", main points only'
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NHFT, question=What could we do better?] } }
      - user: "can I have a few from group 2, say five"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NHFT, question=What could we do better?, topic=2] },
              arguments: { limit: 5 },
            }
      - user: "Out of all our trust's answers, whichever question, how many are about the food?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NHFT] },
              arguments: { query: { has: food }, all: true },
            }
      - user: "hang on, call bell"
        means: []
      - user: 'Back. Something cheerful for the staff room wall now, six of our "What was good?" answers'
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NHFT, question=What was good?] },
              arguments: { limit: 6 },
            }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NHFT, question=What was good?, sentiment=positive] },
              arguments: { limit: 6 },
            }
      - user: "Lovely. Do a Word summary of everything for NHFT that I can leave on her desk"
        means:
          - {
              tool: write_report,
              rows: { file: patients.csv, where: [trust=NHFT] },
              arguments: { out: { has: .docx } },
            }
  - name: "ambulance operations manager"
    turns:
      - user: "patients.csv, NEAS rows. I need to know how many describe a long wait for the ambulance."
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NEAS] },
              arguments: { query: { has: wait }, all: true },
            }
      - user: "How did those people rate us? Numbers per rating."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NEAS], found: true },
              arguments: { group_by: [rating] },
            }
      - user: "Bear in mind 1 is best on this scale. Put the waiting aside and show every NEAS comment rated 4 or 5, first 25 will do."
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [trust=NEAS, rating=4|5] }, arguments: { limit: 25 } }
      - user: "There's a question about the 111 service in there too. What's the feeling in the answers to that one?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, where: [question~111] } }
      - user: "just the bad ones from that, let me see them"
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [question~111, sentiment=negative] } }
      - user: "Those go to the call centre lead, so drop them into 111_followup.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [question~111, sentiment=negative] },
              arguments: { out: { has: 111_followup.csv } },
            }
  - name: "health services phd"
    turns:
      - user: "In patients.csv, how are responses distributed over the survey prompts?"
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [question] } }
      - user: 'I gather many cells read literally "Did not answer". Count?'
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [text=Did not answer] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [text~Did not answer] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Excluding those, run an inductive thematic analysis."
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [text!=Did not answer] } }
      - user: "Rather fragmented. I want nothing with fewer than 25 responses in it."
        means:
          - {
              tool: find_topics,
              rows: { file: patients.csv, where: [text!=Did not answer] },
              arguments: { min_size: 25 },
            }
      - user: "Does prevalence vary significantly between the two organisations?"
        means:
          - {
              tool: compare_groups,
              rows: { file: patients.csv, where: [text!=Did not answer] },
              arguments: { by: trust },
            }
      - user: "And by which prompt was asked? I'd expect a framing effect."
        means:
          - {
              tool: compare_groups,
              rows: { file: patients.csv, where: [text!=Did not answer] },
              arguments: { by: question },
            }
  - name: "patient volunteer advocate"
    turns:
      - user: "I volunteer for a carers' charity, my late husband had Alzheimer's. Is there anything in patients.csv from families dealing with dementia?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: dementia }, all: { any_of: [true, null] } },
            }
      - user: "That brings it all back, I must say."
        means: []
      - user: "Were there people who weren't allowed to go along with their relative?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments:
                {
                  query: { any_of: [{ has: relative }, { has: allowed }, { has: accompan }, { has: escort }] },
                  all: { any_of: [true, null] },
                },
            }
      - user: "I don't want to be only gloomy at the meeting. Of the whole six hundred, how many are saying thank you or well done?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [feedback_kinds=praise] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - { tool: detect_sentiment, rows: { file: patients.csv } }
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: thank }, all: true } }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [sentiment=positive] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "And what changes are patients asking to have made?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [feedback_kinds=request] } }
      - user: 'One comment puzzled me: "The paramedic spoke to my mother while she was waiting." Who does "she" mean?'
        means:
          - {
              tool: resolve_pronoun,
              arguments:
                {
                  text: { has: paramedic spoke },
                  pronoun: { any_of: [she, null] },
                  candidates: { any_of: [$any, null] },
                },
            }
  - name: "quality governance lead"
    turns:
      - user: "Our framework has four domains: communication, waiting times, staff attitude, facilities. Code patients.csv against them."
        means:
          - {
              tool: classify_texts,
              rows: { file: patients.csv },
              arguments: { labels: [communication, waiting times, staff attitude, facilities] },
            }
      - user: "Domains by trust in one table, please."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv },
              arguments: { group_by: [predicted_label, trust], share_of: { any_of: [predicted_label, trust, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: patients.csv },
              arguments: { group_by: [trust, predicted_label], share_of: { any_of: [trust, predicted_label, null] } },
            }
      - user: "Send that table to domains.xlsx, the counts and not the comments."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv },
              arguments:
                {
                  group_by: [predicted_label, trust],
                  out: { has: domains.xlsx },
                  share_of: { any_of: [predicted_label, trust, null] },
                },
            }
          - {
              tool: read_rows,
              rows: { file: patients.csv },
              arguments:
                {
                  group_by: [trust, predicted_label],
                  out: { has: domains.xlsx },
                  share_of: { any_of: [trust, predicted_label, null] },
                },
            }
      - user: "Is staff attitude mostly compliments or criticism?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, where: [predicted_label=staff attitude] } }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [predicted_label=staff attitude] },
              arguments: { group_by: [sentiment] },
            }
      - user: "I need to spot-check the coding: 15 from communication, leaving out NEAS."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [predicted_label=communication, trust!=NEAS] },
              arguments: { limit: 15 },
            }
  - name: "coffee roastery founder"
    turns:
      - user: "Been dreading this. tickets.csv is six months of our support inbox. Tell me what it's all about"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "which of these got worse as the months went on?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: { any_of: [created, null] }, period: { any_of: [month, null] } },
            }
      - user: "I'd treat 2 and 3 as the same headache, make them one"
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { merge: { any_of: [[2+3], [3+2]] } } }
      - user: "we changed courier on April 1st. since then, how many tickets about late deliveries?"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: [created>=2026-04-01] },
              arguments: { query: { any_of: [{ has: late }, { has: deliver }] }, all: true },
            }
      - user: "versus before the switch?"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: [created<2026-04-01] },
              arguments: { query: { any_of: [{ has: late }, { has: deliver }] }, all: true },
            }
      - user: "ok my co-founder needs to see this. whole inbox, written up, title it State of Support"
        means:
          - {
              tool: write_report,
              rows: { file: tickets.csv },
              arguments: { title: State of Support, out: { any_of: [$any, null] } },
            }
  - name: "support agent first week"
    turns:
      - user: "hi sorry its my first week! how many in tickets.csv never got a rating?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "oh wow. where do the unrated ones come from, like email or chat or what"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [rating=] }, arguments: { group_by: [channel] } }
      - user: "my supervisor said read the 1 star chats to learn what not to do"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [channel=chat, rating=1] } }
      - user: "some customers sound nice but i think theyre not?? can you flag the snarky ones in the whole file"
        means:
          - { tool: detect_sarcasm, rows: { file: tickets.csv } }
      - user: 'just got one saying "I was billed twice for my subscription", have we had that before'
        means:
          - { tool: find_duplicates, arguments: { texts: [{ has: billed twice }], against: { has: tickets.csv } } }
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: twice }, all: { any_of: [true, null] } },
            }
      - user: "phew ok so its not something i did"
        means: []
  - name: "bookkeeper month end"
    turns:
      - user: "Reconciling the first half. From tickets.csv I need a count of customers who say they were charged twice."
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { any_of: [{ has: twice }, { has: double }] }, all: true },
            }
      - user: "Spread those over the months for me."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: month },
            }
      - user: "March is the one that won't balance. Bring up March's."
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [created=2026-03], found: true } }
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: [created=2026-03] },
              arguments: { query: { any_of: [{ has: twice }, { has: double }] }, all: { any_of: [true, null] } },
            }
      - user: "Go ahead and refund them to their cards."
        means: []
      - user: "Understood, I'll do it in Stripe. Next item, all six months: discount codes that didn't work. How many?"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { any_of: [{ has: code }, { has: discount }] }, all: true },
            }
      - user: "I'll want that lot in Excel."
        means:
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { out: { has: .xlsx } } }
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { any_of: [{ has: code }, { has: discount }] }, all: true, out: { has: .xlsx } },
            }
      - user: "Lastly, open ticket T-1113, there's a note about it on my desk."
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [id=T-1113] } }
  - name: "cx consultant"
    turns:
      - user: "Client file is tickets.csv. Quick temperature check, how do their customers come across?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv } }
      - user: "Is one channel angrier than the rest, beyond what chance would give?"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: channel, of: sentiment } }
      - user: "What's behind the poor ratings?"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: rating } }
          - { tool: find_topics, rows: { file: tickets.csv, where: [rating<=2] } }
      - user: "They plan to kill the web form. Among just the web form tickets, what are the biggest gripes?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [channel=web form, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: [channel=web form, sentiment=negative] } }
      - user: "Now weekly ticket numbers for the other two channels combined, Q2 only"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel!=web form, created=2026-Q2] },
              arguments: { group_by: [created], period: week },
            }
  - name: "terse it admin"
    turns:
      - user: "tickets.csv: topics from the subject line only, ignore body"
        means:
          - { tool: find_topics, rows: { file: tickets.csv }, arguments: { column: [subject] } }
      - user: "too vague. use body instead"
        means:
          - { tool: find_topics, rows: { file: tickets.csv }, arguments: { column: [body] } }
      - user: "rows in 1, not email"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [topic=1, channel!=email] } }
      - user: "whole file again. who's locked out by 2FA"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments:
                { query: { any_of: [{ has: 2FA }, { has: 2fa }, { has: factor }] }, all: { any_of: [true, null] } },
            }
      - user: "dedupe all tickets, keep the earliest of each, write clean.csv"
        means:
          - {
              tool: find_duplicates,
              rows: { file: tickets.csv },
              arguments:
                {
                  sort: { any_of: [[created], [created asc]] },
                  out: { has: clean.csv },
                  id_column: { any_of: [id, null] },
                },
            }
          - {
              tool: find_duplicates,
              rows: { file: tickets.csv },
              arguments: { out: { has: clean.csv }, id_column: { any_of: [id, null] } },
            }
  - name: "gp practice manager"
    turns:
      - user: "We're doing a You Said We Did poster. In visit-survey.csv, what do people think we could have done better?"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?] },
            }
      - user: "Let's hear what's in the one numbered 3"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: [topic=3] } }
      - user: "Now the same exercise for the question about what was good"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What was good about your visit?] },
            }
      - user: "For the poster, topic 0 there should read Caring staff"
        means:
          - { tool: label_topics, rows: { file: visit-survey.csv }, arguments: { labels: [0=Caring staff] } }
      - user: "how many people is Caring staff exactly?"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [topic=0] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - { tool: read_rows, rows: { file: visit-survey.csv }, arguments: { group_by: [topic] } }
      - user: "Brilliant, that's my afternoon saved"
        means: []
  - name: "physiotherapist curious"
    turns:
      - user: "Did anyone mention physio or exercises in visit-survey.csv? Look in the what-was-good answers"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  query: { any_of: [{ has: physio }, { has: exercis }] },
                  all: { any_of: [true, null] },
                  column: [What was good about your visit?],
                },
            }
      - user: "Aw. And in the could-do-better answers, anything on pain relief?"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                { query: { has: pain }, all: { any_of: [true, null] }, column: [What could we have done better?] },
            }
      - user: "How did the overall experience scores fall out across everybody?"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv },
              arguments: { group_by: ["Overall, how was your experience?"] },
            }
      - user: "Apparently 1 means very good and 5 very poor. I'd like to read the very poor people"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=5"] } }
      - user: "include the 4s too"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=4|5"] } }
      - user: "pop them in team-meeting.xlsx would you"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=4|5"] },
              arguments: { out: { has: team-meeting.xlsx } },
            }
  - name: "hospital trustee brisk"
    turns:
      - user: "Trustees meet at four. visit-survey.csv: how many responded?"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv }, arguments: { limit: { any_of: [0, null] } } }
          - { tool: inspect_file, rows: { file: visit-survey.csv } }
      - user: "Average overall score. Leave out the 7s, I'm told that's a don't-know code."
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?!=7"] },
              arguments: { mean: "Overall, how was your experience?", limit: { any_of: [0, null] } },
            }
      - user: "Everyone back in. How many raise waiting under 'done better'?"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: wait }, all: true, column: [What could we have done better?] },
            }
      - user: "Three of them, verbatim."
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, found: true }, arguments: { limit: 3 } }
          - { tool: search_texts, rows: { file: visit-survey.csv }, arguments: { query: { has: wait }, limit: 3 } }
      - user: "Now a briefing on the entire survey, saved as trustees.docx."
        means:
          - { tool: write_report, rows: { file: visit-survey.csv }, arguments: { out: { has: trustees.docx } } }
      - user: "Email it to the chair."
        means: []
  - name: "admin assistant french speaker"
    turns:
      - user: "Bonjour, I am in replacement of a colleague and I don't know visit-survey.csv. What are the questions inside?"
        means:
          - { tool: inspect_file, rows: { file: visit-survey.csv } }
      - user: 'The responses for "What was good about your visit?", they are rather content or not content?'
        means:
          - {
              tool: detect_sentiment,
              rows: { file: visit-survey.csv },
              arguments: { column: [What was good about your visit?] },
            }
      - user: "It is strange to be negative on this question. Make me see those who are"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: [sentiment=negative] } }
      - user: "They are how many, the neutral?"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [sentiment=neutral] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - { tool: read_rows, rows: { file: visit-survey.csv }, arguments: { group_by: [sentiment] } }
      - user: 'Many write "care". This English word, it has which different senses?'
        means:
          - { tool: measure_ambiguity, arguments: { words: { any_of: [[en:care], [care]] } } }
      - user: "For finish, register all the responses with their sentiment in resultats.xlsx"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv }, arguments: { out: { has: resultats.xlsx } } }
          - { tool: detect_sentiment, rows: { file: visit-survey.csv }, arguments: { out: { has: resultats.xlsx } } }
  - name: "service improvement apprentice"
    turns:
      - user: "so for my improvement project i need visit-survey.csv themed, both written answers joined together not separately"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What was good about your visit?, What could we have done better?] },
            }
      - user: "the auto names are kinda rubbish, could you come up with nicer ones"
        means:
          - { tool: label_topics, rows: { file: visit-survey.csv } }
      - user: "is there a link between those and the overall experience score people gave"
        means:
          - {
              tool: compare_groups,
              rows: { file: visit-survey.csv },
              arguments: { by: "Overall, how was your experience?" },
            }
      - user: "mentor now says use HER headings on just the done better column 🙄 speed / communication / food / nothing to improve"
        means:
          - {
              tool: classify_texts,
              rows: { file: visit-survey.csv },
              arguments:
                { labels: [speed, communication, food, nothing to improve], column: [What could we have done better?] },
            }
      - user: "what did the speed people actually write"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: [predicted_label=speed] } }
      - user: "and how many of the speed ones still scored us a 1 overall"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [predicted_label=speed, "Overall, how was your experience?=1"] },
              arguments: { limit: { any_of: [0, null] } },
            }
