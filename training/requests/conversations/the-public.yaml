# Model-written and model-labelled, from the tools' schemas and the files alone.
conversations:
  - name: "roaster back from holiday"
    turns:
      - user: "Morning! I own a little coffee subscription business and I've been putting off tickets.csv for half a year. What on earth is everybody writing to us about?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "ok let me actually read four out of topic 2"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [topic=2] }, arguments: { limit: 4 } }
      - user: "Right, I'd call that one Fix First"
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { labels: [2=Fix First] } }
      - user: "Did any of these subjects get worse as the months went by?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: { any_of: [created, null] }, period: { any_of: [null, month] } },
            }
      - user: "Ugh. I need a coffee, which is ironic."
        means: []
      - user: "Put it all in a Word document for my business partner, she won't open anything else"
        means:
          - { tool: write_report, rows: { file: tickets.csv }, arguments: { out: { has: .docx } } }
  - name: "on-call engineer error code"
    turns:
      - user: "ERR_4012 in tickets.csv. how many"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: ERR_4012 }, all: true } }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [body~ERR_4012] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "now app crashes in general, whole file, count"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: crash }, all: true } }
      - user: "those by week"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: week },
            }
      - user: "dump the matching tickets to crashes.jsonl"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { out: { has: crashes.jsonl } } }
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: crash }, all: true, out: { has: crashes.jsonl } },
            }
      - user: "open a jira for it and assign to my colleague"
        means: []
  - name: "bookkeeper double charges"
    turns:
      - user: "I do the books here and the bank statement is a mess. Could you find the people in tickets.csv who say they were charged twice? I need every one of them."
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { any_of: [{ has: twice }, { has: double }, { has: duplicate }] }, all: true },
            }
      - user: "Which way did they get in touch, mostly?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [channel], sort: { any_of: [null, [count desc]] } },
            }
      - user: "Let me see just the ones that came by email"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=email], found: true },
              arguments: { limit: { any_of: [null, 10, 20, 25, 30, 40, 50, 100] } },
            }
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: [channel=email] },
              arguments: { query: { any_of: [{ has: twice }, { has: double }, { has: duplicate }] }, all: true },
            }
      - user: "Different matter. Across all the tickets, how many have no rating filled in?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "And where there is one, what does it average for each channel?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: [channel], mean: rating, sort: { any_of: [null, [mean], [mean desc]] } },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating!=] },
              arguments: { group_by: [channel], mean: rating, sort: { any_of: [null, [mean], [mean desc]] } },
            }
  - name: "brazilian support lead routing"
    turns:
      - user: "Hello, I am new coordinator of the support. Is possible separate the tickets.csv in billing, delivery, login and quality?"
        means:
          - {
              tool: classify_texts,
              rows: { file: tickets.csv },
              arguments: { labels: [billing, delivery, login, quality] },
            }
      - user: "I forgot one, sorry! Make again with cancellation also"
        means:
          - {
              tool: classify_texts,
              rows: { file: tickets.csv },
              arguments: { labels: [billing, delivery, login, quality, cancellation] },
            }
      - user: "show for me 6 that stayed in delivery"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [predicted_label=delivery] }, arguments: { limit: 6 } }
      - user: "how many of each category arrives in each channel? a table please"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments:
                { group_by: [predicted_label, channel], share_of: { any_of: [predicted_label, channel, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments:
                { group_by: [channel, predicted_label], share_of: { any_of: [predicted_label, channel, null] } },
            }
      - user: "I want only the billing ones in a file financeiro.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [predicted_label=billing] },
              arguments: { out: { has: financeiro.xlsx } },
            }
      - user: "obrigada, helped a lot"
        means: []
  - name: "phone on the train tickets"
    turns:
      - user: "tickets.csv how many 1 star"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating=1] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "only june"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating=1, created=2026-06] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "lemme see em"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating=1, created=2026-06] },
              arguments: { limit: { any_of: [null, 10, 20, 25, 30, 40, 50, 100] } },
            }
      - user: "k forget june and the stars. biggest gripes overall?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: [sentiment=negative] } }
      - user: "any of the whole lot being sarky"
        means:
          - { tool: detect_sarcasm, rows: { file: tickets.csv } }
  - name: "helpdesk tidy up"
    turns:
      - user: "We suspect customers send the same message more than once. Would you check tickets.csv for repeats?"
        means:
          - { tool: find_duplicates, rows: { file: tickets.csv } }
      - user: "Be stricter, only where you're at least 95% sure"
        means:
          - { tool: find_duplicates, rows: { file: tickets.csv }, arguments: { threshold: 0.95 } }
      - user: 'Someone has just rung to say "my grinder started smoking". Have we had that one before?'
        means:
          - { tool: find_duplicates, arguments: { texts: [{ has: smoking }], against: { has: tickets.csv } } }
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: smok }, all: { any_of: [true, null] } },
            }
      - user: "How many tickets came in each month, all told?"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [created], period: month } }
      - user: "save that little table as volume.md"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: [created], period: month, out: { has: volume.md } },
            }
  - name: "retention marketer"
    turns:
      - user: "I'm planning a win-back campaign. Using tickets.csv, what number of people talk about cancelling?"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: cancel }, all: true } }
      - user: "what's the mood among that lot?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, found: true } }
      - user: "Now the flip side, I need testimonials. Pull up some glowing ones from the full set"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [feedback_kinds=praise] },
              arguments: { limit: { any_of: [null, 3, 4, 5, 6, 8, 10, 15, 20] } },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [sentiment=positive] },
              arguments: { limit: { any_of: [null, 3, 4, 5, 6, 8, 10, 15, 20] } },
            }
      - user: "hmm, only ones that also gave us a 5"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [feedback_kinds=praise, rating=5] },
              arguments: { limit: { any_of: [null, 3, 4, 5, 6, 8, 10, 15, 20] } },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [sentiment=positive, rating=5] },
              arguments: { limit: { any_of: [null, 3, 4, 5, 6, 8, 10, 15, 20] } },
            }
      - user: "Perfect, export all of those as testimonials.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [feedback_kinds=praise, rating=5] },
              arguments: { out: { has: testimonials.csv } },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [sentiment=positive, rating=5] },
              arguments: { out: { has: testimonials.csv } },
            }
  - name: "ops director quarter review"
    turns:
      - user: "Main subjects in tickets.csv, second quarter of 2026 only."
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [created=2026-Q2] } }
      - user: "Too granular. Five."
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [created=2026-Q2] }, arguments: { topics: 5 } }
      - user: "0 and 3 belong together."
        means:
          - {
              tool: label_topics,
              rows: { file: tickets.csv, where: [created=2026-Q2] },
              arguments: { merge: { any_of: [[0+3], [3+0]] } },
            }
      - user: "Which of them pull the rating down?"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv, where: [created=2026-Q2] }, arguments: { by: rating } }
      - user: "Write-up, titled Q2 Support Review."
        means:
          - {
              tool: write_report,
              rows: { file: tickets.csv, where: [created=2026-Q2] },
              arguments: { title: Q2 Support Review, out: { any_of: [$any, null] }, by: { any_of: [null, [rating]] } },
            }
  - name: "diner owner four branches"
    turns:
      - user: "hiya, we've got four restaurants and all the comment cards are typed up in Diner Feedback 2026.csv. which branch gets the best NPS on average?"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { group_by: [Branch], mean: NPS, sort: { any_of: [null, [mean], [mean desc]] } },
            }
      - user: "what are people moaning about at Leeds"
        means:
          - {
              tool: find_topics,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Leeds, feedback_kinds=problem] },
            }
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [Branch=Leeds, sentiment=negative] } }
      - user: "and York?"
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [Branch=York, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [Branch=York, sentiment=negative] } }
      - user: "taking all four together, how many mention rude staff"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { query: { has: rude }, all: true },
            }
      - user: "split that by branch, I want to know who to have a word with"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, found: true },
              arguments: { group_by: [Branch], sort: { any_of: [null, [count desc]] } },
            }
      - user: "right. that's my Monday sorted then"
        means: []
  - name: "hospitality student coursework"
    turns:
      - user: "i have an assignment on Diner Feedback 2026.csv and haven't even opened it lol. what columns are there"
        means:
          - { tool: inspect_file, rows: { file: Diner Feedback 2026.csv } }
      - user: "can u do age group against whether they'd come back"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments:
                {
                  group_by: [Age group, Would you come back?],
                  share_of: { any_of: [Age group, Would you come back?, null] },
                },
            }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments:
                {
                  group_by: [Would you come back?, Age group],
                  share_of: { any_of: [Age group, Would you come back?, null] },
                },
            }
      - user: "is that an actual difference or just random? my lecturer always asks"
        means:
          - {
              tool: compare_groups,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { by: Age group, of: Would you come back? },
            }
          - {
              tool: compare_groups,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { by: Would you come back?, of: Age group },
            }
      - user: "next bit says 'classify each comment as positive, negative or neutral'"
        means:
          - { tool: detect_sentiment, rows: { file: Diner Feedback 2026.csv } }
      - user: "last part is put them under food, service, price or atmosphere"
        means:
          - {
              tool: classify_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { labels: [food, service, price, atmosphere] },
            }
  - name: "head chef"
    turns:
      - user: "Chef here. Diner Feedback 2026.csv. Anything about food arriving cold?"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { query: { has: cold }, all: { any_of: [true, null] } },
            }
      - user: "Desserts?"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { query: { has: dessert }, all: { any_of: [true, null] } },
            }
      - user: "Portion sizes, Riverside only."
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Riverside] },
              arguments: { query: { has: portion }, all: { any_of: [true, null] } },
            }
      - user: "Give me the five lowest NPS cards from that branch, whatever they're about."
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Riverside] },
              arguments: { sort: [NPS], limit: 5 },
            }
      - user: "Next five."
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Riverside] },
              arguments: { sort: [NPS], limit: 5, offset: 5 },
            }
  - name: "retired silent partner"
    turns:
      - user: "Good afternoon. I am retired and have a small share in my nephew's restaurants. He has sent me something called Diner Feedback 2026.csv. Would you kindly tell me how many people said they would not come back?"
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
      - user: "Oh dear. And how many of those who said no were regulars?"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Would you come back?=No, Customer type=Regular] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Would you come back?=No] },
              arguments: { group_by: [Customer type] },
            }
      - user: "I should like to read what those regulars wrote, please."
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Would you come back?=No, Customer type=Regular] },
              arguments: { limit: { any_of: [null, 10, 20, 25, 30, 40, 50, 100] } },
            }
      - user: "In my day one simply asked to see the manager."
        means: []
      - user: "Might you prepare a proper summary of the entire file, everyone included, that I can open in Word and print?"
        means:
          - { tool: write_report, rows: { file: Diner Feedback 2026.csv }, arguments: { out: { has: .docx } } }
  - name: "tourism marketer"
    turns:
      - user: "Working on ad copy aimed at visitors to the city. In Diner Feedback 2026.csv what do the tourists love about us?"
        means:
          - {
              tool: find_topics,
              rows: { file: Diner Feedback 2026.csv, where: [Customer type=Tourist, feedback_kinds=praise] },
            }
          - {
              tool: find_topics,
              rows: { file: Diner Feedback 2026.csv, where: [Customer type=Tourist, sentiment=positive] },
            }
      - user: "Zooming out to everybody: do tourists, regulars and first-timers bring up different things?"
        means:
          - { tool: compare_groups, rows: { file: Diner Feedback 2026.csv }, arguments: { by: Customer type } }
      - user: "find me quotes about it being romantic or good for a date, from any kind of customer"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { query: { any_of: [{ has: romantic }, { has: date }] }, all: { any_of: [true, null] } },
            }
      - user: "what's the word for the feel and mood of a place? it's on the tip of my tongue"
        means:
          - { tool: guess_word, arguments: { definitions: [{ has: mood }] } }
      - user: "How many cards scored us 9 or 10? That's going in the headline"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [NPS>=9] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "italian floor manager"
    turns:
      - user: "Buongiorno, I am the responsible of the dining room. Of what speak the clients in Diner Feedback 2026.csv?"
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv } }
      - user: "The number 0 is too much big, you can divide it in smaller parts?"
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [topic=0] } }
      - user: "Now another thing. The medium NPS of all the file, month for month"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { group_by: [Visit date], period: month, mean: NPS },
            }
      - user: "I see there is also the 2025 inside. Remove it, I want only 2026"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Visit date=2026] },
              arguments: { group_by: [Visit date], period: month, mean: NPS },
            }
      - user: 'A client wrote to me "Wonderful, only one hour for a salad". He is ironic or no?'
        means:
          - { tool: detect_sarcasm, arguments: { texts: [{ has: one hour for a salad }] } }
  - name: "area manager by phone"
    turns:
      - user: "diner feedback 2026 file, are ppl happy or not"
        means:
          - { tool: detect_sentiment, rows: { file: Diner Feedback 2026.csv } }
      - user: "per branch"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { group_by: [Branch, sentiment], share_of: { any_of: [Branch, sentiment, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { group_by: [sentiment, Branch], share_of: { any_of: [Branch, sentiment, null] } },
            }
          - { tool: compare_groups, rows: { file: Diner Feedback 2026.csv }, arguments: { by: Branch, of: sentiment } }
      - user: "show the negative old town ones"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Old Town, sentiment=negative] },
              arguments: { limit: { any_of: [null, 10, 20, 25, 30, 40, 50, 100] } },
            }
      - user: "put them in excel"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Old Town, sentiment=negative] },
              arguments: { out: { has: .xlsx } },
            }
      - user: "whatsapp it to dave"
        means: []
  - name: "franchise consultant"
    turns:
      - user: "Please sort the comments in Diner Feedback 2026.csv into six subjects of your own choosing."
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv }, arguments: { topics: 6 } }
      - user: "For the client deck, 0 should read Guest Experience and 1 should read Kitchen."
        means:
          - {
              tool: label_topics,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { labels: [0=Guest Experience, 1=Kitchen] },
            }
      - user: "Do any of the six go along with a high or low NPS?"
        means:
          - { tool: compare_groups, rows: { file: Diner Feedback 2026.csv }, arguments: { by: NPS } }
      - user: "Three examples of Kitchen, leaving out the 18-24s."
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [topic=1, Age group!=18-24] },
              arguments: { limit: 3 },
            }
      - user: "Now the deliverable: a report on the full data that compares branches and age groups."
        means:
          - {
              tool: write_report,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { by: { any_of: [[Branch, Age group], [Age group, Branch]] }, out: { any_of: [$any, null] } },
            }
  - name: "weather widget developer"
    turns:
      - user: "which apps have the most reviews in app reviews.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments:
                { group_by: [app], sort: { any_of: [null, [count desc]] }, limit: { any_of: [null, 5, 10, 15, 20] } },
            }
      - user: "mine's the transparentclockweather one. star breakdown for it?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [app=com.droid27.transparentclockweather] },
              arguments: { group_by: [stars] },
            }
      - user: "read me everything under 4 stars"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [app=com.droid27.transparentclockweather, stars<4] },
              arguments: { limit: { any_of: [null, 10, 20, 25, 30, 40, 50, 100] } },
            }
      - user: "do any of my reviewers, whatever they scored, mention the location being wrong"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv, where: [app=com.droid27.transparentclockweather] },
              arguments: { query: { has: location }, all: { any_of: [true, null] } },
            }
      - user: "what about battery drain, but across everybody's apps. just a count"
        means:
          - { tool: search_texts, rows: { file: app reviews.csv }, arguments: { query: { has: battery }, all: true } }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=ENERGY] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "ml student app labels"
    turns:
      - user: "app reviews.csv already has a label column. Are the classes balanced?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { group_by: [label], sort: { any_of: [null, [count desc]] } },
            }
      - user: "Can you learn from those labels so it can tag new reviews by itself?"
        means:
          - {
              tool: train_classifier,
              rows: { file: app reviews.csv },
              arguments: { label_column: label, name: { any_of: [$any, null] } },
            }
      - user: "OTHER swamps everything. Redo it without those and name it no-other"
        means:
          - {
              tool: train_classifier,
              rows: { file: app reviews.csv, where: [label!=OTHER] },
              arguments: { label_column: label, name: no-other },
            }
      - user: 'try it on "phone gets hot and is dead by lunchtime"'
        means:
          - { tool: classify_texts, arguments: { texts: [{ has: dead by lunchtime }], classifier: no-other } }
      - user: 'and this: "please add a dark mode"'
        means:
          - { tool: classify_texts, arguments: { texts: [{ has: dark mode }], classifier: no-other } }
      - user: "neat, that'll do for my lab report"
        means: []
  - name: "product manager roadmap"
    turns:
      - user: "Roadmap planning next week and I want evidence instead of opinions. What features are users asking for in app reviews.csv?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [feedback_kinds=request] } }
          - { tool: find_topics, rows: { file: app reviews.csv, where: [label=FEATURE] } }
      - user: "OK and what's broken, according to them?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: app reviews.csv, where: [sentiment=negative] } }
          - { tool: find_topics, rows: { file: app reviews.csv, where: [label=BUG] } }
      - user: "My hunch is ads are a bigger deal than we admit. How many of all the reviews bring them up?"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { any_of: [{ has: ads }, { has: advert }] }, all: true },
            }
      - user: "what stars do those people give, on average?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, found: true },
              arguments: { mean: stars, limit: { any_of: [0, null] } },
            }
      - user: "Stick those reviews in ads.xlsx so I can wave it at the monetisation team"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, found: true }, arguments: { out: { has: ads.xlsx } } }
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { any_of: [{ has: ads }, { has: advert }] }, all: true, out: { has: ads.xlsx } },
            }
  - name: "qa tester hyderabad"
    turns:
      - user: "Kindly show the rows marked as BUG in app reviews.csv, 15 will suffice."
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, where: [label=BUG] }, arguments: { limit: 15 } }
      - user: "Please do the grouping of all such bug rows by what they are talking about."
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [label=BUG] } }
      - user: "I am having one doubt on topic 1. Display a few from the same."
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=BUG, topic=1] },
              arguments: { limit: { any_of: [null, 3, 4, 5, 6, 8, 10, 15, 20] } },
            }
      - user: "Understood. Name it as Needs Repro."
        means:
          - {
              tool: label_topics,
              rows: { file: app reviews.csv, where: [label=BUG] },
              arguments: { labels: [1=Needs Repro] },
            }
      - user: "Also check whether any of the bug rows are repeating each other, else we will log them twice."
        means:
          - { tool: find_duplicates, rows: { file: app reviews.csv, where: [label=BUG] } }
  - name: "teen game fan"
    turns:
      - user: "yo whats the vibe in app reviews.csv, mostly good or mostly hate"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv } }
      - user: "anyone give 5 stars but write smth negative lmao"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [stars=5, sentiment=negative] },
              arguments: { limit: { any_of: [null, 10, 20, 25, 30, 40, 50, 100] } },
            }
      - user: "other way round, 1 star but positive"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [stars=1, sentiment=positive] },
              arguments: { limit: { any_of: [null, 10, 20, 25, 30, 40, 50, 100] } },
            }
      - user: "make up 3 fake ones that sound like the reviews in that file, just for a laugh"
        means:
          - { tool: generate_text, rows: { file: app reviews.csv }, arguments: { count: 3 } }
      - user: "hahaha ok im done"
        means: []
  - name: "privacy researcher"
    turns:
      - user: "I research consumer privacy. Does anybody in app reviews.csv worry about permissions or being spied on?"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments:
                {
                  query: { any_of: [{ has: permission }, { has: spy }, { has: spied }, { has: privacy }] },
                  all: { any_of: [true, null] },
                },
            }
      - user: "There is also a SECURITY tag in the label column, I believe. List what carries it."
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=SECURITY] },
              arguments: { limit: { any_of: [null, 10, 20, 25, 30, 40, 50, 100] } },
            }
      - user: "Mean stars for each of the tags, please."
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { group_by: [label], mean: stars, sort: { any_of: [null, [mean], [mean desc]] } },
            }
      - user: "How does the wording of one-star reviews differ from five-star ones? I mean the phrasing, not the subject."
        means:
          - {
              tool: compare_styles,
              rows: { file: app reviews.csv, where: [stars=1] },
              arguments: { other_where: [stars=5], other_path: { any_of: [null, { has: app reviews }] } },
            }
          - {
              tool: compare_styles,
              rows: { file: app reviews.csv, where: [stars=5] },
              arguments: { other_where: [stars=1], other_path: { any_of: [null, { has: app reviews }] } },
            }
      - user: "Export the SECURITY and ENERGY rows together to subset.tsv."
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=SECURITY|ENERGY] },
              arguments: { out: { has: subset.tsv } },
            }
  - name: "korean store optimiser"
    turns:
      - user: "Hello. app reviews.csv is all English? I must check before analysis."
        means:
          - { tool: inspect_file, rows: { file: app reviews.csv } }
      - user: "Good. Then please find main subjects, but 5 star review is not needed."
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars!=5] } }
      - user: "Can I see as picture? Like map of subjects."
        means:
          - {
              tool: find_topics,
              rows: { file: app reviews.csv, where: [stars!=5] },
              arguments: { map: { has: .html } },
            }
      - user: "Number 2 and number 1 look same to me. Please make one."
        means:
          - {
              tool: label_topics,
              rows: { file: app reviews.csv, where: [stars!=5] },
              arguments: { merge: { any_of: [[1+2], [2+1]] } },
            }
      - user: "Team leader wants document of this result. File name is weekly.html"
        means:
          - {
              tool: write_report,
              rows: { file: app reviews.csv, where: [stars!=5] },
              arguments: { out: { has: weekly.html } },
            }
  - name: "news app community manager"
    turns:
      - user: "I look after com.eterno. How do our reviewers in app reviews.csv feel about us?"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv, where: [app=com.eterno] } }
      - user: "just the ones where they're asking for something"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [app=com.eterno, feedback_kinds=request] },
              arguments: { limit: { any_of: [null, 10, 20, 25, 30, 40, 50, 100] } },
            }
      - user: "can you post a reply to each of them on the Play Store?"
        means: []
      - user: "shame. ok how many reviews for the OTHER apps, not ours, got 2 stars or fewer"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [app!=com.eterno, stars<=2] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "among those, who says an update broke things?"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv, where: [app!=com.eterno, stars<=2] },
              arguments: { query: { has: update }, all: { any_of: [true, null] } },
            }
  - name: "contact centre supervisor"
    turns:
      - user: "How many chats in bank_chats.csv never got resolved?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { group_by: [resolved] } }
      - user: "of the unresolved, urgent ones only"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no, priority=Urgent] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "list them, longest wait at the top"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no, priority=Urgent] },
              arguments: { limit: { any_of: [null, 10, 20, 25, 30, 40, 50, 100] }, sort: [wait_minutes desc] },
            }
      - user: "Actually include High as well and save it as callbacks.xlsx, same order"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no, priority=Urgent|High] },
              arguments: { sort: [wait_minutes desc], out: { has: callbacks.xlsx } },
            }
      - user: "cheers, the team will love me for this (they won't)"
        means: []
      - user: "one more, average wait for each priority level over all chats"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments: { group_by: [priority], mean: wait_minutes, sort: { any_of: [null, [mean], [mean desc]] } },
            }
  - name: "faq writer"
    turns:
      - user: "I'm rewriting our help pages, so I'd love to know the reasons people contact us. The log is bank_chats.csv."
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv } }
      - user: "Could you come up with clearer names for those? They read like word salad."
        means:
          - { tool: label_topics, rows: { file: bank_chats.csv } }
      - user: "give me eight real messages from topic 0 so I can borrow their wording"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv, where: [topic=0] }, arguments: { limit: 8 } }
      - user: 'Are "Why is my top-up pending?" and "Why did my top-up fail?" the same question, or do they need separate pages?'
        means:
          - { tool: compare_questions, arguments: { a: { has: pending }, b: { has: fail } } }
      - user: "Go through the whole log and find where people are asking the identical thing in different words"
        means:
          - { tool: find_duplicates, rows: { file: bank_chats.csv } }
  - name: "compliance officer"
    turns:
      - user: "For a regulatory return I require the number of customers in bank_chats.csv who query an exchange rate."
        means:
          - { tool: search_texts, rows: { file: bank_chats.csv }, arguments: { query: { has: exchange }, all: true } }
      - user: "Break that figure down by quarter."
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, found: true },
              arguments: { group_by: [opened_at], period: quarter },
            }
      - user: "By plan instead."
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv, found: true }, arguments: { group_by: [plan] } }
      - user: "Retain a copy of the underlying chats as fx_queries.csv."
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, found: true },
              arguments: { out: { has: fx_queries.csv } },
            }
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv },
              arguments: { query: { has: exchange }, all: true, out: { has: fx_queries.csv } },
            }
      - user: "Separately: of all chats, how many waited longer than 45 minutes outside London?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [wait_minutes>45, region!=London] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "polish analyst bank"
    turns:
      - user: "In bank_chats.csv, do clients with different plan write about different problems?"
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: plan } }
      - user: "and if we take region?"
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: region } }
      - user: "Is something growing during year?"
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: { any_of: [opened_at, null] } } }
      - user: "Ok. Make me please simple table, average csat for resolved and not resolved"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments: { group_by: [resolved], mean: csat, sort: { any_of: [null, [mean], [mean desc]] } },
            }
      - user: "This same but only for Premium"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [plan=Premium] },
              arguments: { group_by: [resolved], mean: csat, sort: { any_of: [null, [mean], [mean desc]] } },
            }
  - name: "cards product owner"
    turns:
      - user: "bucket bank_chats.csv into cards, top-ups, refunds, transfers, exchange rates"
        means:
          - {
              tool: classify_texts,
              rows: { file: bank_chats.csv },
              arguments: { labels: [cards, top-ups, refunds, transfers, exchange rates] },
            }
      - user: "csat per bucket"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments: { group_by: [predicted_label], mean: csat, sort: { any_of: [null, [mean], [mean desc]] } },
            }
      - user: "what's going on inside cards? sub-issues"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [predicted_label=cards] } }
      - user: "search the entire file for virtual card declined"
        means:
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv },
              arguments: { query: { has: virtual }, all: { any_of: [true, null] } },
            }
      - user: "20 results pls"
        means:
          - { tool: search_texts, rows: { file: bank_chats.csv }, arguments: { query: { has: virtual }, limit: 20 } }
  - name: "new starter at the bank"
    turns:
      - user: "Hi, sorry, it's my first week and I'm not totally sure what you can help with?"
        means: []
      - user: "Oh good. Could I just see the first few lines of bank_chats.csv?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments: { limit: { any_of: [null, 3, 4, 5, 6, 8, 10, 15, 20] } },
            }
      - user: "My trainer mentioned chat C131, can you bring that up"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv, where: [chat_id=C131] } }
      - user: "I'll be covering the North. What do customers there tend to need help with?"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [region=North] } }
      - user: "and are they cross, generally? I'm a bit nervous"
        means:
          - { tool: detect_sentiment, rows: { file: bank_chats.csv, where: [region=North] } }
  - name: "bank exec in a taxi"
    turns:
      - user: "need a report on bank_chats.csv, board meets in an hr"
        means:
          - { tool: write_report, rows: { file: bank_chats.csv }, arguments: { out: { any_of: [$any, null] } } }
      - user: "no word pls. and compare by region"
        means:
          - { tool: write_report, rows: { file: bank_chats.csv }, arguments: { out: { has: .docx }, by: [region] } }
      - user: "how many chats in dec"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [opened_at=2026-12] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "nov?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [opened_at=2026-11] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "whats our share price doing"
        means: []
      - user: "fine. which region has worst avg csat, full year"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments: { group_by: [region], mean: csat, sort: { any_of: [null, [mean], [mean desc]] } },
            }
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [opened_at=2026] },
              arguments: { group_by: [region], mean: csat, sort: { any_of: [null, [mean], [mean desc]] } },
            }
  - name: "ux researcher refunds"
    turns:
      - user: "Recruiting for interviews. From bank_chats.csv I'm after people still waiting on a refund, but not anyone on Basic."
        means:
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv, where: [plan!=Basic] },
              arguments: { query: { has: refund }, all: { any_of: [true, null] } },
            }
      - user: "Scrap refunds, the study's changed. Same plans, but new cards that haven't arrived, and get all of them"
        means:
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv, where: [plan!=Basic] },
              arguments: { query: { has: card }, all: true },
            }
      - user: "where in the country are they?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [plan!=Basic], found: true },
              arguments: { group_by: [region] },
            }
      - user: "narrow to the ones who gave a csat of 1 or 2"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [plan!=Basic, csat<=2], found: true },
              arguments: { limit: { any_of: [null, 10, 20, 25, 30, 40, 50, 100] } },
            }
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv, where: [plan!=Basic, csat<=2] },
              arguments: { query: { has: card }, all: true },
            }
      - user: "that's my shortlist, write it to recruits.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [plan!=Basic, csat<=2], found: true },
              arguments: { out: { has: recruits.csv } },
            }
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv, where: [plan!=Basic, csat<=2] },
              arguments: { query: { has: card }, all: true, out: { has: recruits.csv } },
            }
  - name: "react maintainer"
    turns:
      - user: "issues.csv: counts per repo per label"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv },
              arguments: { group_by: [repo, label], share_of: { any_of: [repo, label, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: issues.csv },
              arguments: { group_by: [label, repo], share_of: { any_of: [repo, label, null] } },
            }
      - user: "cluster the react bugs"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [repo=facebook/react, label=bug] } }
      - user: "dupes among them?"
        means:
          - { tool: find_duplicates, rows: { file: issues.csv, where: [repo=facebook/react, label=bug] } }
      - user: "widen to all react issues, keep the oldest of each set"
        means:
          - {
              tool: find_duplicates,
              rows: { file: issues.csv, where: [repo=facebook/react] },
              arguments: { sort: [created] },
            }
      - user: "close the rest on github"
        means: []
  - name: "chinese ml engineer"
    turns:
      - user: "Hi, I want know in issues.csv how many tensorflow issue is about GPU or CUDA"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow] },
              arguments: { query: { any_of: [{ has: GPU }, { has: CUDA }] }, all: true },
            }
      - user: "these have what label? give count"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow], found: true },
              arguments: { group_by: [label] },
            }
      - user: "also help me look tensorflow issue about convert model to tflite"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow] },
              arguments: { query: { has: lite }, all: { any_of: [true, null] } },
            }
      - user: 'I plan to submit "Build fails with gcc on Ubuntu". Somebody already report it in this file or not?'
        means:
          - {
              tool: find_duplicates,
              arguments: { texts: [{ has: Build fails with gcc }], against: { has: issues.csv } },
            }
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: gcc }, all: { any_of: [true, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow] },
              arguments: { query: { has: gcc }, all: { any_of: [true, null] } },
            }
      - user: "ok last one, show newest 5 issue of tensorflow"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow] },
              arguments: { sort: [created desc], limit: 5 },
            }
  - name: "developer advocate"
    turns:
      - user: "I'm putting together a conference talk on what developers struggle with! Can you give me the big picture of issues.csv?"
        means:
          - { tool: find_topics, rows: { file: issues.csv } }
      - user: "Ooh. Which of those are particular to one project rather than shared?"
        means:
          - { tool: compare_groups, rows: { file: issues.csv }, arguments: { by: repo } }
      - user: "topic 3 intrigues me, let's have a look at a handful"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [topic=3] },
              arguments: { limit: { any_of: [null, 3, 4, 5, 6, 8, 10, 15, 20] } },
            }
      - user: 'On the slide that''s going to be "Papercuts", so change it here too'
        means:
          - { tool: label_topics, rows: { file: issues.csv }, arguments: { labels: [3=Papercuts] } }
      - user: "How many Papercuts per year?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [topic=3] },
              arguments: { group_by: [created], period: year },
            }
      - user: "Love it. Markdown write-up of the whole analysis please, for my speaker notes"
        means:
          - { tool: write_report, rows: { file: issues.csv }, arguments: { out: { has: .md } } }
  - name: "triage bot builder"
    turns:
      - user: "Want to automate triage. Teach a model to predict label from the titles in issues.csv, call it triage"
        means:
          - { tool: train_classifier, rows: { file: issues.csv }, arguments: { label_column: label, name: triage } }
      - user: 'what would it say for "How do I disable the minimap?"'
        means:
          - { tool: classify_texts, arguments: { texts: [{ has: minimap }], classifier: triage } }
      - user: "run it over the vscode rows"
        means:
          - {
              tool: classify_texts,
              rows: { file: issues.csv, where: [repo=microsoft/vscode] },
              arguments: { classifier: triage },
            }
      - user: "its guesses vs the real labels, as a grid"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=microsoft/vscode] },
              arguments: { group_by: [label, predicted_label], share_of: { any_of: [label, predicted_label, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=microsoft/vscode] },
              arguments: { group_by: [predicted_label, label], share_of: { any_of: [label, predicted_label, null] } },
            }
      - user: "show where it said bug but the truth is feature"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=microsoft/vscode, predicted_label=bug, label=feature] },
              arguments: { limit: { any_of: [null, 10, 20, 25, 30, 40, 50, 100] } },
            }
  - name: "technical writer"
    turns:
      - user: "I write docs, so only the rows labelled question in issues.csv matter to me. What are people confused about?"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [label=question] } }
      - user: "Can you do that again minus tensorflow? Another team owns it."
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [label=question, repo!=tensorflow/tensorflow] } }
      - user: "Come to think of it, docs complaints could be under any label or repo. Look everywhere for missing or unclear documentation."
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: doc }, all: { any_of: [true, null] } },
            }
      - user: 'On a 0 to 5 scale how close in meaning are "Parameters lack type descriptions" and "Argument types are undocumented"?'
        means:
          - { tool: score_similarity, arguments: { a: { has: lack type }, b: { has: undocumented } } }
      - user: "Good to know, I'll treat them as one job."
        means: []
  - name: "german engineering manager"
    turns:
      - user: "Please give me from issues.csv the number of issues pro year."
        means:
          - { tool: read_rows, rows: { file: issues.csv }, arguments: { group_by: [created], period: year } }
      - user: "So 2023 dominates. I need it for this year monthly, I mean 2023."
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [created=2023] },
              arguments: { group_by: [created], period: month },
            }
      - user: "Which wishes have the vscode users? The label is feature."
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [repo=microsoft/vscode, label=feature] } }
      - user: "Make eventually only four groups out of it, that is enough."
        means:
          - {
              tool: find_topics,
              rows: { file: issues.csv, where: [repo=microsoft/vscode, label=feature] },
              arguments: { topics: 4 },
            }
      - user: "The rows with their group I would like to become as Excel, wuensche.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=microsoft/vscode, label=feature] },
              arguments: { out: { has: wuensche.xlsx } },
            }
          - {
              tool: find_topics,
              rows: { file: issues.csv, where: [repo=microsoft/vscode, label=feature] },
              arguments: { topics: { any_of: [4, null] }, out: { has: wuensche.xlsx } },
            }
  - name: "bootcamp student first pr"
    turns:
      - user: "looking for my first open source contribution!! anything in issues.csv about hooks?"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: hook }, all: { any_of: [true, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [repo=facebook/react] },
              arguments: { query: { has: hook }, all: { any_of: [true, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [title~hook] },
              arguments: { limit: { any_of: [null, 10, 20, 25, 30, 40, 50, 100] } },
            }
      - user: "how many titles literally have the word DevTools in them"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [title~DevTools] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "which of those aren't bugs? show me"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [title~DevTools, label!=bug] },
              arguments: { limit: { any_of: [null, 10, 20, 25, 30, 40, 50, 100] } },
            }
      - user: "can you write the fix for the first one and open a pull request"
        means: []
      - user: "worth a try lol. whats the oldest issue in the entire file"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv },
              arguments: { sort: [created], limit: { any_of: [1, 3, 5, null] } },
            }
  - name: "sociology phd on tone"
    turns:
      - user: "My thesis concerns civility in open source. What's the emotional tone of the titles in issues.csv?"
        means:
          - { tool: detect_sentiment, rows: { file: issues.csv } }
      - user: "Does it vary between the three projects more than chance would explain?"
        means:
          - { tool: compare_groups, rows: { file: issues.csv }, arguments: { by: repo, of: sentiment } }
      - user: "Has it shifted over the years? React alone, as it has the longest history."
        means:
          - {
              tool: compare_groups,
              rows: { file: issues.csv, where: [repo=facebook/react] },
              arguments: { by: { any_of: [created, null] }, of: sentiment, period: { any_of: [year, null] } },
            }
      - user: "Back to all three: flag any titles that come across as snide or ironic."
        means:
          - { tool: detect_sarcasm, rows: { file: issues.csv } }
      - user: 'A coding query. In "The maintainer ignored the contributor because he was busy", who is "he"?'
        means:
          - {
              tool: resolve_pronoun,
              arguments:
                {
                  text: { has: maintainer ignored },
                  pronoun: { any_of: [he, null] },
                  candidates: { any_of: [$any, null] },
                },
            }
  - name: "computer shop owner"
    turns:
      - user: "I've a small computer shop and can only stock two models. Going by laptops.csv, how does each one score?"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments: { group_by: [product], mean: score, sort: { any_of: [null, [mean], [mean desc]] } },
            }
      - user: "don't count the unverified buyers, I don't trust them"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [verified=true] },
              arguments: { group_by: [product], mean: score, sort: { any_of: [null, [mean], [mean desc]] } },
            }
      - user: "what goes wrong with the Slate? verified again"
        means:
          - {
              tool: find_topics,
              rows: { file: laptops.csv, where: [verified=true, product=Slate, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: laptops.csv, where: [verified=true, product=Slate, sentiment=negative] },
            }
      - user: "same for the Titan"
        means:
          - {
              tool: find_topics,
              rows: { file: laptops.csv, where: [verified=true, product=Titan X, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: laptops.csv, where: [verified=true, product=Titan X, sentiment=negative] },
            }
      - user: "Now with everyone back in, all models, how many talk about sending it back?"
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv },
              arguments: { query: { any_of: [{ has: return }, { has: back }] }, all: true },
            }
  - name: "grandmother buying a gift"
    turns:
      - user: "Hello dear, my granddaughter starts university soon and my neighbour gave me laptops.csv to help me choose. What do people say about how long the battery lasts?"
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv },
              arguments: { query: { has: batter }, all: { any_of: [true, null] } },
            }
      - user: "I can't go above 700, so only for the ones I can afford please"
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv, where: [price<=700] },
              arguments: { query: { has: batter }, all: { any_of: [true, null] } },
            }
      - user: "And are those cheaper ones heavy to carry? She has a bad shoulder."
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv, where: [price<=700] },
              arguments:
                {
                  query: { any_of: [{ has: heav }, { has: weigh }, { has: light }, { has: carry }] },
                  all: { any_of: [true, null] },
                },
            }
      - user: "Which three reviews in my price range did other shoppers find the most helpful, on any subject?"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [price<=700] },
              arguments: { sort: [helpful_votes desc], limit: 3 },
            }
      - user: "Would you order one for me?"
        means: []
      - user: "Never mind, I shall go into town. You have been very patient."
        means: []
  - name: "hardware engineer keyboards"
    turns:
      - user: "laptops.csv, keyboard mentions, need the total"
        means:
          - { tool: search_texts, rows: { file: laptops.csv }, arguments: { query: { has: keyboard }, all: true } }
      - user: "good or bad?"
        means:
          - { tool: detect_sentiment, rows: { file: laptops.csv, found: true } }
      - user: "show the bad"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [sentiment=negative], found: true },
              arguments: { limit: { any_of: [null, 10, 20, 25, 30, 40, 50, 100] } },
            }
      - user: "new search, all reviews: overheating or fan noise"
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv },
              arguments: { query: { any_of: [{ has: heat }, { has: fan }] }, all: { any_of: [true, null] } },
            }
      - user: "restrict to the two Aeros"
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv, where: [product=Aero 13|Aero 15] },
              arguments: { query: { any_of: [{ has: heat }, { has: fan }] }, all: { any_of: [true, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [product=Aero 13|Aero 15], found: true },
              arguments: { limit: { any_of: [null, 10, 20, 25, 30, 40, 50, 100] } },
            }
  - name: "brand marketer laptops"
    turns:
      - user: "Hey! Launch campaign time. What do happy customers rave about in laptops.csv?"
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [feedback_kinds=praise] } }
          - { tool: find_topics, rows: { file: laptops.csv, where: [sentiment=positive] } }
          - { tool: find_topics, rows: { file: laptops.csv, where: [score>=4] } }
      - user: "Is the mood across all the reviews really any different from country to country?"
        means:
          - { tool: compare_groups, rows: { file: laptops.csv }, arguments: { by: country, of: sentiment } }
      - user: "Grab me five positive UK quotes"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [country=UK, sentiment=positive] },
              arguments: { limit: 5 },
            }
      - user: "oops, I meant Canada, wrong campaign"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [country=Canada, sentiment=positive] },
              arguments: { limit: 5 },
            }
      - user: 'Then a report on the Canadian reviews, good and bad, headed "Voice of Canada"'
        means:
          - {
              tool: write_report,
              rows: { file: laptops.csv, where: [country=Canada] },
              arguments: { title: Voice of Canada, out: { any_of: [$any, null] } },
            }
  - name: "school it buyer cairo"
    turns:
      - user: "Peace be upon you. I am buying for a school. The file laptops.csv, how many review it has for every product?"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments: { group_by: [product], sort: { any_of: [null, [count desc]] } },
            }
      - user: "Put please each review under one from these: screen, battery, keyboard, speed, sound"
        means:
          - {
              tool: classify_texts,
              rows: { file: laptops.csv },
              arguments: { labels: [screen, battery, keyboard, speed, sound] },
            }
      - user: "I want to read the screen ones which their score is 2 or less"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [predicted_label=screen, score<=2] },
              arguments: { limit: { any_of: [null, 10, 20, 25, 30, 40, 50, 100] } },
            }
      - user: "From all the file, is there who used it for students or classroom?"
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv },
              arguments:
                {
                  query: { any_of: [{ has: student }, { has: class }, { has: school }] },
                  all: { any_of: [true, null] },
                },
            }
      - user: "Thank you my friend, it is clear now"
        means: []
  - name: "ecommerce analyst"
    turns:
      - user: "Pull the recurring subjects out of laptops.csv, nothing with fewer than 15 reviews in it."
        means:
          - { tool: find_topics, rows: { file: laptops.csv }, arguments: { min_size: 15 } }
      - user: "How do reviewers feel about each?"
        means:
          - { tool: detect_sentiment, rows: { file: laptops.csv } }
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments: { group_by: [topic, sentiment], share_of: { any_of: [topic, sentiment, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments: { group_by: [sentiment, topic], share_of: { any_of: [topic, sentiment, null] } },
            }
      - user: "fold 3 into 2, I can't tell them apart"
        means:
          - { tool: label_topics, rows: { file: laptops.csv }, arguments: { merge: { any_of: [[2+3], [3+2]] } } }
      - user: "Anything on the way up or down, quarter by quarter?"
        means:
          - {
              tool: compare_groups,
              rows: { file: laptops.csv },
              arguments: { by: { any_of: [review_date, null] }, period: quarter },
            }
      - user: "Package it as a web page where my colleagues can also browse every review"
        means:
          - {
              tool: write_report,
              rows: { file: laptops.csv },
              arguments: { explorer: true, out: { any_of: [{ has: .html }, null] } },
            }
  - name: "fake review hunter"
    turns:
      - user: "i reckon some of laptops.csv is copy pasted. is it"
        means:
          - { tool: find_duplicates, rows: { file: laptops.csv } }
      - user: "what share are unverified"
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { group_by: [verified] } }
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [verified=false] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "do they write about diffrent stuff than the verified lot"
        means:
          - { tool: compare_groups, rows: { file: laptops.csv }, arguments: { by: verified } }
      - user: "show unverified 5/5s from last year"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [verified=false, score=5, review_date=2026] },
              arguments: { limit: { any_of: [null, 10, 20, 25, 30, 40, 50, 100] } },
            }
      - user: "and the yr before"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [verified=false, score=5, review_date=2025] },
              arguments: { limit: { any_of: [null, 10, 20, 25, 30, 40, 50, 100] } },
            }
  - name: "french category manager"
    turns:
      - user: "Good evening, I would like the average note by price level in laptops.csv. The note is the column score."
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments: { group_by: [price], mean: score, sort: { any_of: [null, [mean], [mean desc]] } },
            }
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments: { group_by: [price], mean: score, sort: [price] },
            }
      - user: "Actually, what do they reproach to the models at 1499?"
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [price=1499, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: laptops.csv, where: [price=1499, sentiment=negative] } }
      - user: "And all prices together, what are the ameliorations that the clients demand?"
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [feedback_kinds=request] } }
      - user: 'For my translation of the notice: which different senses has the English word "charge"?'
        means:
          - { tool: measure_ambiguity, arguments: { words: [en:charge] } }
      - user: "To finish, register all the reviews from Germany and UK in europe.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [country=Germany|UK] },
              arguments: { out: { has: europe.xlsx } },
            }
  - name: "paramedic team lead"
    turns:
      - user: "I'm a paramedic team leader. patients.csv has two trusts in it and I only care about NEAS. What are our patients saying?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NEAS] } }
      - user: "open up topic 1 for me, ten or so"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NEAS, topic=1] },
              arguments: { limit: { any_of: [10, null] } },
            }
      - user: "How many of ours talk about waiting a long time for the ambulance?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NEAS] },
              arguments: { query: { has: wait }, all: true },
            }
      - user: "The crews could do with a lift. Find some of ours that praise the paramedics"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NEAS] },
              arguments: { query: { any_of: [{ has: paramedic }, { has: crew }] }, all: { any_of: [true, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NEAS, feedback_kinds=praise] },
              arguments: { query: { any_of: [{ has: paramedic }, { has: crew }] }, all: { any_of: [true, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NEAS, sentiment=positive] },
              arguments: { query: { any_of: [{ has: paramedic }, { has: crew }] }, all: { any_of: [true, null] } },
            }
      - user: "Those are going on the mess room wall. Ta."
        means: []
  - name: "mental health nurse"
    turns:
      - user: "What different questions were people asked in patients.csv, and how many answers to each?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv },
              arguments: { group_by: [question], sort: { any_of: [null, [count desc]] } },
            }
      - user: "Take the 'What could we do better?' answers and tell me what comes up"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [question=What could we do better?] } }
      - user: "now the what was good ones"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [question=What was good?] } }
      - user: "Does anyone at NHFT, under either question, say they weren't listened to?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NHFT] },
              arguments: { query: { has: listen }, all: { any_of: [true, null] } },
            }
      - user: "I need an NHFT-only summary for Thursday's governance meeting, docx"
        means:
          - {
              tool: write_report,
              rows: { file: patients.csv, where: [trust=NHFT] },
              arguments: { out: { has: .docx } },
            }
  - name: "patient experience officer"
    turns:
      - user: "Quick sanity check on patients.csv before I start: how are the ratings distributed?"
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [rating] } }
      - user: "Bear in mind 1 is very good on our scale and 5 is very poor. Let me read the 4s and 5s."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [rating=4|5] },
              arguments: { limit: { any_of: [null, 10, 20, 25, 30, 40, 50, 100] } },
            }
      - user: "What are the common threads in those?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [rating=4|5] } }
      - user: "How many in the full file just say Did not answer?"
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
      - user: "Make me a copy without those, cleaned.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [text!=Did not answer] },
              arguments: { out: { has: cleaned.csv } },
            }
      - user: "and run positive/negative on what's left"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, where: [text!=Did not answer] } }
  - name: "consultant between clinics"
    turns:
      - user: "patients.csv. Top complaints."
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: patients.csv, where: [sentiment=negative] } }
      - user: "Pain relief mentioned anywhere in the file?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: pain }, all: { any_of: [true, null] } },
            }
      - user: "Discharge?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: discharg }, all: { any_of: [true, null] } },
            }
      - user: "Overall sentiment, one trust versus the other."
        means:
          - { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: trust, of: sentiment } }
          - {
              tool: read_rows,
              rows: { file: patients.csv },
              arguments: { group_by: [trust, sentiment], share_of: { any_of: [trust, sentiment, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: patients.csv },
              arguments: { group_by: [sentiment, trust], share_of: { any_of: [trust, sentiment, null] } },
            }
      - user: "Bleeped. Later."
        means: []
  - name: "nursing student from manila"
    turns:
      - user: "Good day po! For our research subject I need exactly 7 topics from patients.csv, can you help?"
        means:
          - { tool: find_topics, rows: { file: patients.csv }, arguments: { topics: 7 } }
      - user: "Our adviser said topic 0 should be termed General Remarks"
        means:
          - { tool: label_topics, rows: { file: patients.csv }, arguments: { labels: [0=General Remarks] } }
      - user: "She also wants 2 and 3 combined, sorry for the hassle"
        means:
          - { tool: label_topics, rows: { file: patients.csv }, arguments: { merge: { any_of: [[2+3], [3+2]] } } }
      - user: "Is there a significant difference of the topics between the two trusts?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: trust } }
      - user: "Kindly save every response together with its topic as appendix.xlsx"
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { out: { has: appendix.xlsx } } }
          - { tool: find_topics, rows: { file: patients.csv }, arguments: { out: { has: appendix.xlsx } } }
  - name: "volunteer patient rep"
    turns:
      - user: "I sit on the patient panel as a volunteer, having cared for my late wife for six years. Is there anything in patients.csv about dementia?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: dementia }, all: { any_of: [true, null] } },
            }
      - user: "That matter of not being allowed an escort is close to my heart. How many raise relatives or carers coming along?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments:
                {
                  query: { any_of: [{ has: escort }, { has: carer }, { has: relative }, { has: accompan }] },
                  all: true,
                },
            }
      - user: "Please keep those in a spreadsheet named carers.xlsx."
        means:
          - { tool: read_rows, rows: { file: patients.csv, found: true }, arguments: { out: { has: carers.xlsx } } }
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments:
                {
                  query: { any_of: [{ has: escort }, { has: carer }, { has: relative }, { has: accompan }] },
                  all: true,
                  out: { has: carers.xlsx },
                },
            }
      - user: "More broadly, what changes are patients as a whole asking for?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [feedback_kinds=request] } }
      - user: "Do you suppose anybody at the top ever reads these?"
        means: []
  - name: "111 call centre manager"
    turns:
      - user: "In patients.csv one of the survey questions mentions 111. Show me the answers given to that question."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [question~111] },
              arguments: { limit: { any_of: [null, 10, 20, 25, 30, 40, 50, 100] } },
            }
      - user: "how do they split, happy vs unhappy"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, where: [question~111] } }
      - user: "Just the unhappy ones on screen please"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [question~111, sentiment=negative] },
              arguments: { limit: { any_of: [null, 10, 20, 25, 30, 40, 50, 100] } },
            }
      - user: "People might mention call handlers under the other questions too. Check those, skipping the 111 one"
        means:
          - {
              tool: search_texts,
              rows:
                {
                  file: patients.csv,
                  where: [question=FFT Why?|How could we improve?|What could we do better?|What was good?],
                },
              arguments: { query: { has: call }, all: { any_of: [true, null] } },
            }
      - user: "total NEAS responses in 2022? need a denominator"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NEAS, date=2022] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "quality improvement fellow"
    turns:
      - user: "We have an agreed coding frame: communication, waiting, staff attitude, facilities. Apply it to patients.csv."
        means:
          - {
              tool: classify_texts,
              rows: { file: patients.csv },
              arguments: { labels: [communication, waiting, staff attitude, facilities] },
            }
      - user: "Cross that with trust, plain numbers."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv },
              arguments: { group_by: [predicted_label, trust], share_of: { any_of: [predicted_label, trust, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: patients.csv },
              arguments: { group_by: [trust, predicted_label], share_of: { any_of: [predicted_label, trust, null] } },
            }
      - user: "I'm not convinced by facilities. Let me audit twelve."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [predicted_label=facilities] },
              arguments: { limit: 12 },
            }
      - user: "Half of those are about vehicles. Recode with transport as a fifth option."
        means:
          - {
              tool: classify_texts,
              rows: { file: patients.csv },
              arguments: { labels: [communication, waiting, staff attitude, facilities, transport] },
            }
      - user: "Have any of the codes become more or less common over time?"
        means:
          - {
              tool: compare_groups,
              rows: { file: patients.csv },
              arguments: { by: { any_of: [date, null] }, of: predicted_label },
            }
  - name: "physio clinic lead"
    turns:
      - user: "I run a physio service and visit-survey.csv is our exit questionnaire. What comes up in the 'what was good' answers?"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What was good about your visit?] },
            }
      - user: "And in the could-have-done-better box?"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?] },
            }
      - user: "Show me a few from group 1 of that"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [topic=1] },
              arguments: { limit: { any_of: [null, 3, 4, 5, 6, 8, 10, 15, 20] } },
            }
      - user: "Back in the good column, how many of all respondents mention their exercises?"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: exercis }, all: true, column: [What was good about your visit?] },
            }
      - user: "Lovely. The team will be chuffed."
        means: []
  - name: "practice receptionist"
    turns:
      - user: "been handed visit-survey.csv by the manager, no idea whats in it"
        means:
          - { tool: inspect_file, rows: { file: visit-survey.csv } }
      - user: "how many ppl gave each score on the overall question"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv },
              arguments: { group_by: ["Overall, how was your experience?"] },
            }
      - user: "apparently 5 is the worst?? show me those"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=5"] },
              arguments: { limit: { any_of: [null, 10, 20, 25, 30, 40, 50, 100] } },
            }
      - user: "stick em in a file called followup.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=5"] },
              arguments: { out: { has: followup.csv } },
            }
      - user: "how many out of everyone left the what was good bit empty"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [What was good about your visit?=] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "ward sister"
    turns:
      - user: "Anything about the food in visit-survey.csv? Look in both comment boxes."
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  query: { any_of: [{ has: food }, { has: meal }] },
                  all: { any_of: [true, null] },
                  column:
                    {
                      any_of:
                        [
                          [What was good about your visit?, What could we have done better?],
                          [What could we have done better?, What was good about your visit?],
                        ],
                    },
                },
            }
      - user: "What about noise or not sleeping at night"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { any_of: [{ has: nois }, { has: sleep }] }, all: { any_of: [true, null] } },
            }
      - user: "Count how many say the staff were kind or caring, I want it for the noticeboard"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { any_of: [{ has: kind }, { has: caring }] }, all: true },
            }
      - user: "what overall scores did those people give?"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, found: true },
              arguments: { group_by: ["Overall, how was your experience?"] },
            }
      - user: "Bring up respondent 101, I think I know who that is"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: [Respondent ID=101] } }
      - user: "Have you got their phone number?"
        means: []
  - name: "spanish speaking gp"
    turns:
      - user: "Hello, I am family doctor, new in this clinic. In visit-survey.csv, the answers of what we could do better, they are more positives or negatives?"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?] },
            }
      - user: "Teach me the negatives, please. Sorry, show me!"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [sentiment=negative] },
              arguments: { limit: { any_of: [null, 10, 20, 25, 30, 40, 50, 100] } },
            }
      - user: "Those ones, they treat about which subjects?"
        means:
          - { tool: find_topics, rows: { file: visit-survey.csv, where: [sentiment=negative] } }
      - user: 'A patient told me today "Well, that was worth the three month wait". I don''t catch the English humour, is sarcasm?'
        means:
          - { tool: detect_sarcasm, arguments: { texts: [{ has: three month wait }] } }
      - user: "Ay. Then how many in all the survey complain of the waiting?"
        means:
          - { tool: search_texts, rows: { file: visit-survey.csv }, arguments: { query: { has: wait }, all: true } }
  - name: "commissioner wants a paper"
    turns:
      - user: "Identify the themes in visit-survey.csv, treating the two free-text answers as one."
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  column:
                    {
                      any_of:
                        [
                          [What was good about your visit?, What could we have done better?],
                          [What could we have done better?, What was good about your visit?],
                        ],
                    },
                },
            }
      - user: "Are any associated with the overall experience score?"
        means:
          - {
              tool: compare_groups,
              rows: { file: visit-survey.csv },
              arguments: { by: "Overall, how was your experience?" },
            }
      - user: "Relabel topic 2 as Quality of Care."
        means:
          - { tool: label_topics, rows: { file: visit-survey.csv }, arguments: { labels: [2=Quality of Care] } }
      - user: "Apologies, I misread the list. That name was meant for topic 1; call 2 Other Comments."
        means:
          - {
              tool: label_topics,
              rows: { file: visit-survey.csv },
              arguments: { labels: [1=Quality of Care, 2=Other Comments] },
            }
      - user: "Produce the paper as board_paper.docx with the title Visit Survey Findings."
        means:
          - {
              tool: write_report,
              rows: { file: visit-survey.csv },
              arguments: { out: { has: board_paper.docx }, title: Visit Survey Findings },
            }
  - name: "charity comms officer"
    turns:
      - user: "Hi there! I need warm fuzzy quotes for our newsletter. Could you show me a dozen from visit-survey.csv where the overall score is 1 (that's our top mark)?"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=1"] },
              arguments: { limit: 12 },
            }
      - user: "ooh keep going, another dozen"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=1"] },
              arguments: { limit: 12, offset: 12 },
            }
      - user: "Any of the top-markers talk about feeling listened to?"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=1"] },
              arguments: { query: { has: listen }, all: { any_of: [true, null] } },
            }
      - user: "For a 'you said, we did' box: out of everybody, what suggestions are there in the done-better column? Real asks only, not all the 'nothing's"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv, where: [feedback_kinds=request] },
              arguments: { column: [What could we have done better?] },
            }
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [feedback_kinds=request] },
              arguments: { limit: { any_of: [null, 3, 4, 5, 6, 8, 10, 15, 20] } },
            }
      - user: "You're a star, happy new year!"
        means: []
  - name: "occupational therapist on phone"
    turns:
      - user: "visit-survey.csv sort the could do better answers into waiting, communication, staffing, no complaint"
        means:
          - {
              tool: classify_texts,
              rows: { file: visit-survey.csv },
              arguments:
                { labels: [waiting, communication, staffing, no complaint], column: [What could we have done better?] },
            }
      - user: "see communication"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [predicted_label=communication] },
              arguments: { limit: { any_of: [null, 10, 20, 25, 30, 40, 50, 100] } },
            }
      - user: "how many r left if u take out no complaint"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [predicted_label!=no complaint] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [predicted_label=waiting|communication|staffing] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "save those, actions.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [predicted_label!=no complaint] },
              arguments: { out: { has: actions.xlsx } },
            }
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [predicted_label=waiting|communication|staffing] },
              arguments: { out: { has: actions.xlsx } },
            }
      - user: "any1 in the survey mention OT or occupational therapy"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { any_of: [{ has: occupational }, { has: OT }] }, all: { any_of: [true, null] } },
            }
  - name: "audit clerk"
    turns:
      - user: "The overall score in visit-survey.csv ought to run from 1 to 5. How many entries are above that?"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?>5"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Those will be don't-knows. What is the mean score with them excluded?"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?<=5"] },
              arguments: { mean: "Overall, how was your experience?", limit: { any_of: [0, null] } },
            }
      - user: "Next, across every row, check whether the same 'what was good' answer has been keyed in more than once."
        means:
          - {
              tool: find_duplicates,
              rows: { file: visit-survey.csv },
              arguments: { column: [What was good about your visit?] },
            }
      - user: "Write the outcome of that check to repeats.csv."
        means:
          - {
              tool: find_duplicates,
              rows: { file: visit-survey.csv },
              arguments: { column: [What was good about your visit?], out: { has: repeats.csv } },
            }
          - { tool: read_rows, rows: { file: visit-survey.csv }, arguments: { out: { has: repeats.csv } } }
      - user: "Finally a findings report, valid scores only, in Excel format."
        means:
          - {
              tool: write_report,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?<=5"] },
              arguments: { out: { has: .xlsx } },
            }
