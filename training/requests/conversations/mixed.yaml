# Model-written and model-labelled, from the tools' schemas and the files alone.
conversations:
  - name: "m-ops-before-standup"
    turns:
      - user: "I've got standup in ten minutes. What are customers writing to us about in tickets.csv?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "Is any of that getting worse as the months go by?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: { any_of: [created, null] }, period: { any_of: [$any, null] } },
            }
      - user: "Give me three tickets from topic 1 that I can read out"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [topic=1] }, arguments: { limit: 3 } }
      - user: "And of that topic, how many came in by chat?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [topic=1, channel=chat] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Fine. Put the whole picture, all tickets, in a Word doc and I'll read it after"
        means:
          - { tool: write_report, rows: { file: tickets.csv }, arguments: { out: { has: .docx } } }
      - user: "Running, thanks"
        means: []
  - name: "m-channel-numbers"
    turns:
      - user: "tickets.csv, count by channel"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [channel] } }
      - user: "add mean rating"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [channel], mean: rating } }
      - user: "same, Q2 2026 only"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [created=2026-Q2] },
              arguments: { group_by: [channel], mean: rating },
            }
      - user: "Q1?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [created=2026-Q1] },
              arguments: { group_by: [channel], mean: rating },
            }
      - user: "that table -> q1_channels.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [created=2026-Q1] },
              arguments: { group_by: [channel], mean: rating, out: { has: q1_channels.csv } },
            }
      - user: "blank ratings, whole file. n?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating=] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "m-parcel-not-come"
    turns:
      - user: "Hello, please, in the file tickets.csv how many clients are speaking of late delivery?"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: deliver }, all: true } }
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: late }, all: true } }
      - user: "These ones, they arrive from which channel?"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { group_by: [channel] } }
      - user: "I would like to read the ones of them with rating 1"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating=1], found: true },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Please keep all the late delivery ones, with any rating, in a file late.xlsx"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { out: { has: late.xlsx } } }
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: deliver }, all: true, out: { has: late.xlsx } },
            }
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: late }, all: true, out: { has: late.xlsx } },
            }
      - user: "Thank you very much, you are very kind"
        means: []
  - name: "m-complaints-for-board"
    turns:
      - user: "Board wants our top complaints. Data's in tickets.csv."
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: [sentiment=negative] } }
      - user: 'Call topic 0 "Fix first"'
        means:
          - {
              tool: label_topics,
              rows: { file: tickets.csv, where: [feedback_kinds=problem] },
              arguments: { labels: [0=Fix first] },
            }
          - {
              tool: label_topics,
              rows: { file: tickets.csv, where: [sentiment=negative] },
              arguments: { labels: [0=Fix first] },
            }
      - user: "2 and 3 look like the same thing to me, put them together"
        means:
          - {
              tool: label_topics,
              rows: { file: tickets.csv, where: [feedback_kinds=problem] },
              arguments: { merge: { any_of: [[2+3], [3+2]] } },
            }
          - {
              tool: label_topics,
              rows: { file: tickets.csv, where: [sentiment=negative] },
              arguments: { merge: { any_of: [[2+3], [3+2]] } },
            }
      - user: "Let me see a few from Fix first"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [feedback_kinds=problem, topic=0] },
              arguments: { limit: { any_of: [$any, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [sentiment=negative, topic=0] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Write up those complaint topics as board.docx"
        means:
          - {
              tool: write_report,
              rows: { file: tickets.csv, where: [feedback_kinds=problem] },
              arguments: { out: { has: board.docx } },
            }
          - {
              tool: write_report,
              rows: { file: tickets.csv, where: [sentiment=negative] },
              arguments: { out: { has: board.docx } },
            }
      - user: "Can you email it to my colleague for me?"
        means: []
  - name: "m-error-code"
    turns:
      - user: "ERR_4012 in tickets.csv - how many rows"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: ERR_4012 }, all: true } }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [body~ERR_4012] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "by month"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: month },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [body~ERR_4012] },
              arguments: { group_by: [created], period: month },
            }
      - user: "wider: anything on app crashes, code or not. count"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: crash }, all: true } }
      - user: "earliest 5 of those"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { limit: 5, sort: { any_of: [[created], [created asc]] } },
            }
      - user: "mean rating across all the crash hits"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { limit: { any_of: [0, null] }, mean: rating },
            }
  - name: "m-routing-teams"
    turns:
      - user: "I must divide tickets.csv for our teams. The categories are: billing, delivery, account, product"
        means:
          - {
              tool: classify_texts,
              rows: { file: tickets.csv },
              arguments: { labels: [billing, delivery, account, product] },
            }
      - user: "Show to me 5 that you have put in account"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [predicted_label=account] }, arguments: { limit: 5 } }
      - user: "Ah sorry, I forgot one team. Make it again with the same four and also subscription"
        means:
          - {
              tool: classify_texts,
              rows: { file: tickets.csv },
              arguments: { labels: [billing, delivery, account, product, subscription] },
            }
      - user: "Which is the medium rating for each category? I mean average"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [predicted_label], mean: rating } }
      - user: "The colleague of billing wants only her tickets, in billing.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [predicted_label=billing] },
              arguments: { out: { has: billing.csv } },
            }
  - name: "m-mood-check"
    turns:
      - user: "Quick temperature check on tickets.csv please: how are people feeling?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv } }
      - user: "Does that really differ by channel or is it noise?"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: channel, of: sentiment } }
      - user: "Anyone negative who still gave a rating of 4 or more? Let me see them"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [sentiment=negative, rating>=4] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Huh. People are strange."
        means: []
      - user: "The team needs a lift, so pull me five positive ones from June"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [sentiment=positive, created=2026-06] },
              arguments: { limit: 5 },
            }
      - user: "What do we get praised for, over the whole six months?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [feedback_kinds=praise] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: [sentiment=positive] } }
  - name: "m-dedupe-tickets"
    turns:
      - user: "dupes in tickets.csv"
        means:
          - { tool: find_duplicates, rows: { file: tickets.csv } }
      - user: "stricter, 0.95"
        means:
          - { tool: find_duplicates, rows: { file: tickets.csv }, arguments: { threshold: 0.95 } }
      - user: "rerun at that threshold on body only"
        means:
          - { tool: find_duplicates, rows: { file: tickets.csv }, arguments: { threshold: 0.95, column: [body] } }
      - user: 'separate thing. already have anything like "charged twice for one order"?'
        means:
          - { tool: find_duplicates, arguments: { texts: [{ has: charged twice }], against: { has: tickets.csv } } }
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: twice }, all: { any_of: [true, null] } },
            }
      - user: "pull up T-1126"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [id=T-1126] },
              arguments: { limit: { any_of: [$any, null] } },
            }
  - name: "m-low-raters"
    turns:
      - user: "What's dragging our rating down? See tickets.csv"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: rating } }
      - user: "How many tickets have a rating of 2 or less, all told?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating<=2] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Leave out email, that's Dan's problem"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating<=2, channel!=email] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Latest six of what's left, please"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating<=2, channel!=email] },
              arguments: { limit: 6, sort: { any_of: [[created desc], [-created]] } },
            }
      - user: "Stick the lot, not only those six, in a spreadsheet for the callback team"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating<=2, channel!=email] },
              arguments: { out: { has: .xlsx }, sort: { any_of: [[created desc], [-created], null] } },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating<=2, channel!=email] },
              arguments: { out: { has: .csv }, sort: { any_of: [[created desc], [-created], null] } },
            }
  - name: "m-first-day"
    turns:
      - user: "Good morning. I am new in this work. Which columns has tickets.csv?"
        means:
          - { tool: inspect_file, rows: { file: tickets.csv } }
      - user: "Can I see the first 4 lines?"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { limit: 4 } }
      - user: "How many tickets we received each month?"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [created], period: month } }
      - user: "Now for each week, but only the channel web form"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=web form] },
              arguments: { group_by: [created], period: week },
            }
      - user: "And about what they write, these persons of the web form?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [channel=web form] } }
      - user: "Sorry for my English, I hope it is understandable"
        means: []
  - name: "m-six-topics"
    turns:
      - user: "6 topics, tickets.csv"
        means:
          - { tool: find_topics, rows: { file: tickets.csv }, arguments: { topics: 6 } }
      - user: "too coarse. 10"
        means:
          - { tool: find_topics, rows: { file: tickets.csv }, arguments: { topics: 10 } }
      - user: "topic x channel crosstab"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments:
                {
                  group_by: { any_of: [[topic, channel], [channel, topic]] },
                  share_of: { any_of: [topic, channel, null] },
                },
            }
      - user: "significant?"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: channel } }
      - user: "mean rating per topic"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [topic], mean: rating } }
      - user: "split topic 0"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [topic=0] } }
  - name: "m-churn-worry"
    turns:
      - user: "Finance says churn is up. How many people in tickets.csv talk about cancelling?"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: cancel }, all: true } }
      - user: "Month by month for those?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: month },
            }
      - user: "How cross are they?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, found: true } }
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { group_by: [sentiment] } }
      - user: "OK park that. Go back to all the tickets and find me people asking for a refund"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: refund }, all: { any_of: [true, null] } },
            }
      - user: "Only since 1 May, the older ones are dealt with"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: [created>=2026-05-01] },
              arguments: { query: { has: refund }, all: { any_of: [true, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [created>=2026-05-01], found: true },
              arguments: { limit: { any_of: [$any, null] } },
            }
  - name: "m-irony"
    turns:
      - user: "Some customers in tickets.csv are making irony and I don't understand it always. Can you find which ones?"
        means:
          - { tool: detect_sarcasm, rows: { file: tickets.csv } }
      - user: 'And this phrase, it is sarcastic? "I hope my beans are enjoying the tour"'
        means:
          - { tool: detect_sarcasm, arguments: { texts: [{ has: enjoying the tour }] } }
      - user: "Ok. Now search in the tickets the problems with the grinder"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: grinder }, all: { any_of: [true, null] } },
            }
      - user: "How many have exactly the word grinder in the subject column?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [subject~grinder] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [subject~grinder], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Last thing: a report of the complete file, with comparison by channel, for my chief"
        means:
          - {
              tool: write_report,
              rows: { file: tickets.csv },
              arguments: { out: { any_of: [$any, null] }, by: [channel] },
            }
  - name: "m-chat-lead"
    turns:
      - user: "I run the chat desk. From tickets.csv, what comes up on my channel?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [channel=chat] } }
      - user: "Rename topic 2 to Needs a macro"
        means:
          - {
              tool: label_topics,
              rows: { file: tickets.csv, where: [channel=chat] },
              arguments: { labels: [2=Needs a macro] },
            }
      - user: "What's the sentiment like for each of my topics?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, where: [channel=chat] } }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=chat] },
              arguments:
                {
                  group_by: { any_of: [[topic, sentiment], [sentiment, topic]] },
                  share_of: { any_of: [topic, sentiment, null] },
                },
            }
      - user: "Make that a report titled Chat desk H1"
        means:
          - {
              tool: write_report,
              rows: { file: tickets.csv, where: [channel=chat] },
              arguments: { out: { any_of: [$any, null] }, title: Chat desk H1 },
            }
      - user: "Out of curiosity, do people word things differently on chat than on email? Writing style, I mean"
        means:
          - {
              tool: compare_styles,
              rows: { file: tickets.csv, where: [channel=chat] },
              arguments: { other_where: [channel=email], other_path: { any_of: [{ has: tickets.csv }, null] } },
            }
          - {
              tool: compare_styles,
              rows: { file: tickets.csv, where: [channel=email] },
              arguments: { other_where: [channel=chat], other_path: { any_of: [{ has: tickets.csv }, null] } },
            }
  - name: "m-quality-director"
    turns:
      - user: "Main themes in patients.csv, please. Headlines only."
        means:
          - { tool: find_topics, rows: { file: patients.csv } }
      - user: "Do the two trusts hear about different things?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: trust } }
      - user: "Read me some of topic 2"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [topic=2] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Just the NHFT ones"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [topic=2, trust=NHFT] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "I need something for the quality committee: everything, both trusts, compared by trust, in Word"
        means:
          - { tool: write_report, rows: { file: patients.csv }, arguments: { out: { has: .docx }, by: [trust] } }
      - user: "That'll do nicely"
        means: []
  - name: "m-patients-shape"
    turns:
      - user: "patients.csv schema"
        means:
          - { tool: inspect_file, rows: { file: patients.csv } }
      - user: "rows per question"
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [question] } }
      - user: "trust x rating"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv },
              arguments:
                {
                  group_by: { any_of: [[trust, rating], [rating, trust]] },
                  share_of: { any_of: [trust, rating, null] },
                },
            }
      - user: "6 and 7 aren't real scores. drop them, mean rating by trust"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [rating<=5] },
              arguments: { group_by: [trust], mean: rating },
            }
      - user: "by question instead"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [rating<=5] },
              arguments: { group_by: [question], mean: rating },
            }
      - user: "empty text count, no rating filter"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [text=] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "m-ambulance-wait"
    turns:
      - user: "Dear assistant, I have patients.csv. I want to know how many patients of NEAS speak about waiting long time."
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NEAS] },
              arguments: { query: { has: wait }, all: true },
            }
      - user: "What rating they gave? The number for each rating please"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NEAS], found: true },
              arguments: { group_by: [rating] },
            }
      - user: "Here 5 is the worst note. Let me read those with 5"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NEAS, rating=5], found: true },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "And in the other trust, how many speak of the waiting?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NHFT] },
              arguments: { query: { has: wait }, all: true },
            }
      - user: "Is there also something about the food there?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NHFT] },
              arguments: { query: { has: food }, all: { any_of: [true, null] } },
            }
  - name: "m-improve-question"
    turns:
      - user: 'In patients.csv take only the question "How could we improve?" and tell me what people bring up'
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [question=How could we improve?] } }
      - user: "Too many to put on a slide. Make it five."
        means:
          - {
              tool: find_topics,
              rows: { file: patients.csv, where: [question=How could we improve?] },
              arguments: { topics: 5 },
            }
      - user: "Four quotes from topic 0"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [question=How could we improve?, topic=0] },
              arguments: { limit: 4 },
            }
      - user: 'Now the same five-topic thing for "What could we do better?"'
        means:
          - {
              tool: find_topics,
              rows: { file: patients.csv, where: [question=What could we do better?] },
              arguments: { topics: 5 },
            }
      - user: "Label number 1 there as Ward life"
        means:
          - {
              tool: label_topics,
              rows: { file: patients.csv, where: [question=What could we do better?] },
              arguments: { labels: [1=Ward life] },
            }
      - user: "Remind me to raise this with Helen on Monday"
        means: []
  - name: "m-patients-sentiment"
    turns:
      - user: "run sentiment on patients.csv"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv } }
      - user: "crosstab vs rating"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv },
              arguments:
                {
                  group_by: { any_of: [[sentiment, rating], [rating, sentiment]] },
                  share_of: { any_of: [sentiment, rating, null] },
                },
            }
      - user: "rating=1 and negative, list"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [rating=1, sentiment=negative] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "test sentiment diff between trusts, all rows"
        means:
          - { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: trust, of: sentiment } }
      - user: "export all negatives, neg.jsonl"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [sentiment=negative] },
              arguments: { out: { has: neg.jsonl } },
            }
  - name: "m-nurse-student"
    turns:
      - user: "Hi, I am nurse and I do a small study. What are the principal complaints of trust NHFT in patients.csv?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NHFT, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NHFT, sentiment=negative] } }
      - user: "And what things they are asking for?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NHFT, feedback_kinds=request] } }
      - user: "Somebody there talks of smoking?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NHFT] },
              arguments: { query: { has: smok }, all: { any_of: [true, null] } },
            }
      - user: "How is the English word for a person who gives first medical help in the ambulance?"
        means:
          - { tool: guess_word, arguments: { definitions: [{ has: ambulance }] } }
      - user: "Yes that one! Search paramedic, but now in NEAS"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NEAS] },
              arguments: { query: { has: paramedic }, all: { any_of: [true, null] } },
            }
      - user: "Perfect, it helps me a lot for my study"
        means: []
  - name: "m-staff-awards"
    turns:
      - user: "Staff awards are next week. Find me comments in patients.csv about kind, caring staff"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: kind }, all: { any_of: [true, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: caring }, all: { any_of: [true, null] } },
            }
      - user: "I need the full count of those, not a sample"
        means:
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: kind }, all: true } }
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: caring }, all: true } }
      - user: "Split between the trusts?"
        means:
          - { tool: read_rows, rows: { file: patients.csv, found: true }, arguments: { group_by: [trust] } }
      - user: "Save the NEAS ones as awards.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NEAS], found: true },
              arguments: { out: { has: awards.xlsx } },
            }
      - user: "While I'm here, has anyone in the file said staff were rude?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: rude }, all: { any_of: [true, null] } },
            }
  - name: "m-patients-by-year"
    turns:
      - user: "patients.csv: volume by quarter. dates are day first"
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [date], period: quarter } }
      - user: "NEAS only, monthly"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NEAS] },
              arguments: { group_by: [date], period: month },
            }
      - user: "topics for NEAS"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NEAS] } }
      - user: "any rising/falling"
        means:
          - {
              tool: compare_groups,
              rows: { file: patients.csv, where: [trust=NEAS] },
              arguments: { by: { any_of: [date, null] }, period: { any_of: [$any, null] } },
            }
      - user: "differ by question?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv, where: [trust=NEAS] }, arguments: { by: question } }
      - user: "k"
        means: []
  - name: "m-patients-coding"
    turns:
      - user: "Please classify the texts of patients.csv in these groups: waiting time, staff attitude, communication, facilities"
        means:
          - {
              tool: classify_texts,
              rows: { file: patients.csv },
              arguments: { labels: [waiting time, staff attitude, communication, facilities] },
            }
      - user: "I want a table with the groups and the trust together"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv },
              arguments:
                {
                  group_by: { any_of: [[predicted_label, trust], [trust, predicted_label]] },
                  share_of: { any_of: [predicted_label, trust, null] },
                },
            }
      - user: "Give me 8 examples of communication"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [predicted_label=communication] },
              arguments: { limit: 8 },
            }
      - user: "No no, not from all, only from the year 2022"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [predicted_label=communication, date=2022] },
              arguments: { limit: 8 },
            }
      - user: "How many of facilities are negative? For all the years"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [predicted_label=facilities, sentiment=negative] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - { tool: detect_sentiment, rows: { file: patients.csv, where: [predicted_label=facilities] } }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [predicted_label=facilities] },
              arguments: { group_by: [sentiment] },
            }
  - name: "m-one-one-one"
    turns:
      - user: "How many responses in patients.csv are to the question about the 111 service?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [question~111] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Small enough to read. Show me all of them"
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [question~111] }, arguments: { limit: $any } }
          - { tool: read_rows, rows: { file: patients.csv, where: [question~111] } }
      - user: "On balance, happy or unhappy?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, where: [question~111] } }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [question~111] },
              arguments: { group_by: [sentiment] },
            }
      - user: "Widen out to all of NEAS: anything on call handlers?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NEAS] },
              arguments: { query: { has: handler }, all: { any_of: [true, null] } },
            }
      - user: "Right, do me a report on NEAS as a whole, call the file neas.html"
        means:
          - {
              tool: write_report,
              rows: { file: patients.csv, where: [trust=NEAS] },
              arguments: { out: { has: neas.html } },
            }
  - name: "m-patients-tidy-topics"
    turns:
      - user: "topic model patients.csv, min size 20"
        means:
          - { tool: find_topics, rows: { file: patients.csv }, arguments: { min_size: 20 } }
      - user: "merge 1+3"
        means:
          - { tool: label_topics, rows: { file: patients.csv }, arguments: { merge: { any_of: [[1+3], [3+1]] } } }
      - user: "0 = Thanks, 1 = Care"
        means:
          - { tool: label_topics, rows: { file: patients.csv }, arguments: { labels: [0=Thanks, 1=Care] } }
      - user: "n for Care within NHFT"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [topic=1, trust=NHFT] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "sentiment per topic, both trusts"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv } }
          - {
              tool: read_rows,
              rows: { file: patients.csv },
              arguments:
                {
                  group_by: { any_of: [[topic, sentiment], [sentiment, topic]] },
                  share_of: { any_of: [topic, sentiment, null] },
                },
            }
      - user: "report, markdown"
        means:
          - { tool: write_report, rows: { file: patients.csv }, arguments: { out: { has: .md } } }
  - name: "m-same-answers"
    turns:
      - user: "I think in patients.csv many answers are repeated. You can check it?"
        means:
          - { tool: find_duplicates, rows: { file: patients.csv } }
      - user: "Do the control only for question FFT Why?"
        means:
          - { tool: find_duplicates, rows: { file: patients.csv, where: [question=FFT Why?] } }
      - user: 'In all the file, how many texts contain the word "nothing"?'
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [text~nothing] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: 'From 0 to 5, how much similar are "Nothing to improve" and "Everything was perfect"?'
        means:
          - { tool: score_similarity, arguments: { a: Nothing to improve, b: Everything was perfect } }
      - user: "Interesting, in my language it would be almost the same"
        means: []
  - name: "m-poor-scores"
    turns:
      - user: "In patients.csv a rating of 4 or 5 means poor. How many of those have we got?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [rating=4|5] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Which trust are they coming from?"
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [rating=4|5] }, arguments: { group_by: [trust] } }
      - user: "What are those people on about?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [rating=4|5] } }
      - user: "Send them to poor-scores.xlsx, I'll go through them on the train"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [rating=4|5] },
              arguments: { out: { has: poor-scores.xlsx } },
            }
          - {
              tool: find_topics,
              rows: { file: patients.csv, where: [rating=4|5] },
              arguments: { out: { has: poor-scores.xlsx } },
            }
      - user: "For balance, what do the rating 1 people talk about?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [rating=1] } }
  - name: "m-product-head"
    turns:
      - user: "What are the biggest gripes in app reviews.csv? Short version."
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: app reviews.csv, where: [sentiment=negative] } }
      - user: "And what do they want us to add?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [feedback_kinds=request] } }
          - { tool: find_topics, rows: { file: app reviews.csv, where: [label=FEATURE] } }
      - user: "Ads keep coming up in meetings. Out of all the reviews, how many mention them?"
        means:
          - { tool: search_texts, rows: { file: app reviews.csv }, arguments: { query: { has: ad }, all: true } }
      - user: "What stars do those give on average?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, found: true },
              arguments: { limit: { any_of: [0, null] }, mean: stars },
            }
      - user: "Versus the file overall?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { limit: { any_of: [0, null] }, mean: stars },
            }
      - user: "Good, that's my argument made"
        means: []
  - name: "m-label-stats"
    turns:
      - user: '"app reviews.csv" label distribution'
        means:
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [label] } }
      - user: "excl OTHER, with mean stars"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label!=OTHER] },
              arguments: { group_by: [label], mean: stars },
            }
      - user: "top 5 apps by BUG count"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=BUG] },
              arguments: { group_by: [app], limit: 5, sort: { any_of: [[count desc], [-count], null] } },
            }
      - user: "BUG w/ 5 stars, show"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=BUG, stars=5] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "next 10"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=BUG, stars=5] },
              arguments: { offset: 10, limit: { any_of: [10, null] } },
            }
      - user: "SECURITY + ENERGY rows to risk.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=SECURITY|ENERGY] },
              arguments: { out: { has: risk.csv } },
            }
  - name: "m-eterno"
    turns:
      - user: "Hello, my app is com.eterno. How many reviews it has in app reviews.csv?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [app=com.eterno] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "How are the stars divided?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [app=com.eterno] },
              arguments: { group_by: [stars] },
            }
      - user: "I want to read the ones with less of 3 stars"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [app=com.eterno, stars<3] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "The feeling of all reviews of my app is more positive or more negative?"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv, where: [app=com.eterno] } }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [app=com.eterno] },
              arguments: { group_by: [sentiment] },
            }
      - user: "Do the same for com.droid27.transparentclockweather, it is of my friend"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: app reviews.csv, where: [app=com.droid27.transparentclockweather] },
            }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [app=com.droid27.transparentclockweather] },
              arguments: { group_by: [sentiment] },
            }
      - user: "Can you publish an answer to his bad reviews in Play Store?"
        means: []
  - name: "m-train-on-label"
    turns:
      - user: "train classifier on app reviews.csv, target = label"
        means:
          - {
              tool: train_classifier,
              rows: { file: app reviews.csv },
              arguments: { label_column: label, name: { any_of: [$any, null] } },
            }
      - user: "again without OTHER, name it triage"
        means:
          - {
              tool: train_classifier,
              rows: { file: app reviews.csv, where: [label!=OTHER] },
              arguments: { label_column: label, name: triage },
            }
      - user: 'try it: "drains my battery overnight"'
        means:
          - { tool: classify_texts, arguments: { texts: [{ has: drains my battery }], classifier: triage } }
      - user: "apply to the OTHER rows"
        means:
          - {
              tool: classify_texts,
              rows: { file: app reviews.csv, where: [label=OTHER] },
              arguments: { classifier: triage },
            }
      - user: "show ones predicted BUG"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=OTHER, predicted_label=BUG] },
              arguments: { limit: { any_of: [$any, null] } },
            }
  - name: "m-battery-question"
    turns:
      - user: "Someone upstairs is worried about battery drain. Anything on that in app reviews.csv?"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { has: batter }, all: { any_of: [true, null] } },
            }
      - user: "Isn't there an ENERGY label already? How many have that, file-wide?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=ENERGY] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Which apps are they for?"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, where: [label=ENERGY] }, arguments: { group_by: [app] } }
      - user: "Worst five by stars, I want to see the actual reviews"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=ENERGY] },
              arguments: { limit: 5, sort: { any_of: [[stars], [stars asc]] } },
            }
      - user: "How long would engineering need to fix it, do you reckon?"
        means: []
  - name: "m-stars-drivers"
    turns:
      - user: "Good afternoon. Which subjects go together with low stars in app reviews.csv?"
        means:
          - { tool: compare_groups, rows: { file: app reviews.csv }, arguments: { by: stars } }
      - user: "I don't understand topic 3. Some examples please"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [topic=3] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Ok so give to it the name Miscellaneous"
        means:
          - { tool: label_topics, rows: { file: app reviews.csv }, arguments: { labels: [3=Miscellaneous] } }
      - user: "Topic 0 is too much big, can you cut it in smaller parts?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [topic=0] } }
      - user: "Now other thing. From all reviews, how many have 5 stars and label FEATURE?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [stars=5, label=FEATURE] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "m-bug-clusters"
    turns:
      - user: "app reviews.csv, label=BUG, cluster the text"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [label=BUG] } }
      - user: "redo w/ 4"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [label=BUG] }, arguments: { topics: 4 } }
      - user: "avg stars each"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=BUG] },
              arguments: { group_by: [topic], mean: stars },
            }
      - user: "topic 2, 1-star only, rows"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=BUG, topic=2, stars=1] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "duplicates among all BUG rows?"
        means:
          - { tool: find_duplicates, rows: { file: app reviews.csv, where: [label=BUG] } }
      - user: "done, ta"
        means: []
  - name: "m-exec-pack"
    turns:
      - user: "No time to dig. Just write me a report on app reviews.csv."
        means:
          - { tool: write_report, rows: { file: app reviews.csv }, arguments: { out: { any_of: [$any, null] } } }
      - user: "My boss won't open html. Word, please."
        means:
          - { tool: write_report, rows: { file: app reviews.csv }, arguments: { out: { has: .docx } } }
      - user: "She only cares about 1 and 2 stars, so redo it on those"
        means:
          - {
              tool: write_report,
              rows: { file: app reviews.csv, where: [stars<=2] },
              arguments: { out: { has: .docx } },
            }
      - user: "She's bound to ask how many of those are about freezing"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv, where: [stars<=2] },
              arguments: { query: { has: freez }, all: true },
            }
      - user: "Give me two of them to quote"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [stars<=2], found: true },
              arguments: { limit: 2 },
            }
          - {
              tool: search_texts,
              rows: { file: app reviews.csv, where: [stars<=2] },
              arguments: { query: { has: freez }, limit: 2 },
            }
  - name: "m-after-update"
    turns:
      - user: "In app reviews.csv find please the people who say after the update it doesn't work more"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { has: updat }, all: { any_of: [true, null] } },
            }
      - user: "Same search but without the ones with 4 or 5 stars"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv, where: [stars<=3] },
              arguments: { query: { has: updat }, all: { any_of: [true, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [stars<=3], found: true },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: 'What is the sentiment of this one: "was my favourite app before, now only black screen"'
        means:
          - { tool: detect_sentiment, arguments: { texts: [{ has: black screen }] } }
      - user: "Now calculate the sentiment for the entire file and put in sentiment.xlsx"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv }, arguments: { out: { has: sentiment.xlsx } } }
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { out: { has: sentiment.xlsx } } }
      - user: "How many are neutral with 3 stars?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [sentiment=neutral, stars=3] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "m-kinds-vs-label"
    turns:
      - user: "sentiment + feedback kinds for app reviews.csv"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv } }
      - user: "label by sentiment table"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments:
                {
                  group_by: { any_of: [[label, sentiment], [sentiment, label]] },
                  share_of: { any_of: [label, sentiment, null] },
                },
            }
      - user: "count: kind problem but label OTHER"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [feedback_kinds=problem, label=OTHER] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "sample 7"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [feedback_kinds=problem, label=OTHER] },
              arguments: { limit: 7 },
            }
      - user: "all of them to relabel.tsv"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [feedback_kinds=problem, label=OTHER] },
              arguments: { out: { has: relabel.tsv } },
            }
      - user: "sarcasm check on the 1-star reviews, full file"
        means:
          - { tool: detect_sarcasm, rows: { file: app reviews.csv, where: [stars=1] } }
  - name: "m-marketing-lines"
    turns:
      - user: "Marketing wants to know what the 5 stars crowd love. File is app reviews.csv"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars=5] } }
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars=5, feedback_kinds=praise] } }
      - user: "Can I get that as a map I can show them? fans.html"
        means:
          - {
              tool: find_topics,
              rows: { file: app reviews.csv, where: [stars=5] },
              arguments: { map: { has: fans.html } },
            }
          - {
              tool: find_topics,
              rows: { file: app reviews.csv, where: [stars=5, feedback_kinds=praise] },
              arguments: { map: { has: fans.html } },
            }
      - user: "Any of the 5 stars reviews say it's easy to use?"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv, where: [stars=5] },
              arguments: { query: { has: easy }, all: { any_of: [true, null] } },
            }
      - user: "For a mock-up only: generate three made-up reviews in the style of all the 5 stars ones"
        means:
          - { tool: generate_text, rows: { file: app reviews.csv, where: [stars=5] }, arguments: { count: 3 } }
      - user: "Ha, those are dreadful. Never mind."
        means: []
  - name: "m-my-own-groups"
    turns:
      - user: "I need to separate app reviews.csv in crashes, ads, price, design. It is possible without training?"
        means:
          - {
              tool: classify_texts,
              rows: { file: app reviews.csv },
              arguments: { labels: [crashes, ads, price, design] },
            }
      - user: "Show the ones of price"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [predicted_label=price] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Between these four groups, which has the worse average of stars?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { group_by: [predicted_label], mean: stars, sort: { any_of: [$any, null] } },
            }
      - user: "How many in crashes don't have the label BUG?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [predicted_label=crashes, label!=BUG] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Write me those in an Excel please"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [predicted_label=crashes, label!=BUG] },
              arguments: { out: { has: .xlsx } },
            }
  - name: "m-repo-matrix"
    turns:
      - user: "issues.csv repo x label"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv },
              arguments:
                { group_by: { any_of: [[repo, label], [label, repo]] }, share_of: { any_of: [repo, label, null] } },
            }
      - user: "label mix significantly different across repos?"
        means:
          - { tool: compare_groups, rows: { file: issues.csv }, arguments: { by: repo, of: label } }
      - user: "facebook/react per year"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=facebook/react] },
              arguments: { group_by: [created], period: year },
            }
      - user: "bugs only"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=facebook/react, label=bug] },
              arguments: { group_by: [created], period: year },
            }
      - user: "newest 5 of them"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=facebook/react, label=bug] },
              arguments: { limit: 5, sort: { any_of: [[created desc], [-created]] } },
            }
      - user: "same for tensorflow"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow, label=bug] },
              arguments: { limit: 5, sort: { any_of: [[created desc], [-created]] } },
            }
  - name: "m-eng-manager"
    turns:
      - user: "I'm planning next quarter. What are the issues in issues.csv mostly about?"
        means:
          - { tool: find_topics, rows: { file: issues.csv } }
      - user: "We only own microsoft/vscode, so redo it for that"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [repo=microsoft/vscode] } }
      - user: "How many of ours are labelled feature?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=microsoft/vscode, label=feature] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Anything of ours about the terminal, whatever the label?"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [repo=microsoft/vscode] },
              arguments: { query: { has: terminal }, all: { any_of: [true, null] } },
            }
      - user: "One write-up on our repo, compared by label, and I'm out of your hair"
        means:
          - {
              tool: write_report,
              rows: { file: issues.csv, where: [repo=microsoft/vscode] },
              arguments: { out: { any_of: [$any, null] }, by: [label] },
            }
      - user: "Open Jira tickets for the top three too"
        means: []
  - name: "m-before-i-file"
    turns:
      - user: 'Hi, before I open new issue I want be sure. "Cannot remove node because no matching node was found" is already reported in issues.csv?'
        means:
          - { tool: find_duplicates, arguments: { texts: [{ has: remove node }], against: { has: issues.csv } } }
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: remove node }, all: { any_of: [true, null] } },
            }
      - user: 'And this other: "GPU is not detected after install"'
        means:
          - { tool: find_duplicates, arguments: { texts: [{ has: GPU }], against: { has: issues.csv } } }
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: GPU }, all: { any_of: [true, null] } },
            }
      - user: "There are many duplicates inside the file itself?"
        means:
          - { tool: find_duplicates, rows: { file: issues.csv } }
      - user: "Only for facebook/react, and save the result like react_dups.csv"
        means:
          - {
              tool: find_duplicates,
              rows: { file: issues.csv, where: [repo=facebook/react] },
              arguments: { out: { has: react_dups.csv } },
            }
      - user: 'These two are the same question? "How to install tensorflow on Windows?" and "How to uninstall tensorflow on Windows?"'
        means:
          - {
              tool: compare_questions,
              arguments: { a: How to install tensorflow on Windows?, b: How to uninstall tensorflow on Windows? },
            }
  - name: "m-tflite"
    turns:
      - user: 'issues.csv: titles containing "tflite", literal match, count'
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [title~tflite] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "by label"
        means:
          - { tool: read_rows, rows: { file: issues.csv, where: [title~tflite] }, arguments: { group_by: [label] } }
      - user: "now semantic: build failures, all repos, all hits"
        means:
          - { tool: search_texts, rows: { file: issues.csv }, arguments: { query: { has: build }, all: true } }
      - user: "repo breakdown"
        means:
          - { tool: read_rows, rows: { file: issues.csv, found: true }, arguments: { group_by: [repo] } }
      - user: "2023 ones -> builds.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [created=2023], found: true },
              arguments: { out: { has: builds.csv } },
            }
  - name: "m-docs-lead"
    turns:
      - user: "I look after docs. In issues.csv, what are the ones labelled question about?"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [label=question] } }
      - user: "Which repo is each of those topics coming from? Just give me the counts"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [label=question] },
              arguments:
                { group_by: { any_of: [[topic, repo], [repo, topic]] }, share_of: { any_of: [topic, repo, null] } },
            }
      - user: "Show me what's in topic 1"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [label=question, topic=1] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "That belongs with topic 0. Combine them."
        means:
          - {
              tool: label_topics,
              rows: { file: issues.csv, where: [label=question] },
              arguments: { merge: { any_of: [[0+1], [1+0]] } },
            }
      - user: "Write up the question issues with the title FAQ candidates"
        means:
          - {
              tool: write_report,
              rows: { file: issues.csv, where: [label=question] },
              arguments: { out: { any_of: [$any, null] }, title: FAQ candidates },
            }
      - user: "Lovely, that's saved me an afternoon"
        means: []
  - name: "m-tensorflow-thesis"
    turns:
      - user: "For my thesis I analyse issues.csv. How many issues of tensorflow/tensorflow are created before 2023?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow, created<2023] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "And from 2023, counted for every month?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow, created>=2023] },
              arguments: { group_by: [created], period: month },
            }
      - user: "Find 5 topics in the tensorflow issues, of all years"
        means:
          - {
              tool: find_topics,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow] },
              arguments: { topics: 5 },
            }
      - user: "Some topic is growing with the time?"
        means:
          - {
              tool: compare_groups,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow] },
              arguments: { by: { any_of: [created, null] }, period: { any_of: [$any, null] } },
            }
      - user: "My professor asks if the topics depend from the label"
        means:
          - {
              tool: compare_groups,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow] },
              arguments: { by: label },
            }
      - user: "Please can you find better names for them, with few-shot"
        means:
          - {
              tool: label_topics,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow] },
              arguments: { strategy: few-shot },
            }
  - name: "m-issue-model"
    turns:
      - user: "fit a model predicting label from title, issues.csv. save as issue-type"
        means:
          - {
              tool: train_classifier,
              rows: { file: issues.csv },
              arguments: { label_column: label, name: issue-type, column: { any_of: [[title], null] } },
            }
      - user: "classic method for comparison, name issue-classic"
        means:
          - {
              tool: train_classifier,
              rows: { file: issues.csv },
              arguments:
                { label_column: label, name: issue-classic, method: classic, column: { any_of: [[title], null] } },
            }
      - user: 'first model on "Add dark mode to settings page"'
        means:
          - { tool: classify_texts, arguments: { texts: [{ has: dark mode }], classifier: issue-type } }
      - user: "run it over app reviews.csv"
        means:
          - { tool: classify_texts, rows: { file: app reviews.csv }, arguments: { classifier: issue-type } }
      - user: "predicted vs existing label there"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments:
                {
                  group_by: { any_of: [[predicted_label, label], [label, predicted_label]] },
                  share_of: { any_of: [predicted_label, label, null] },
                },
            }
  - name: "m-devtools-noise"
    turns:
      - user: "My team says half of issues.csv is DevTools noise. How many are actually about DevTools?"
        means:
          - { tool: search_texts, rows: { file: issues.csv }, arguments: { query: { has: devtools }, all: true } }
          - { tool: search_texts, rows: { file: issues.csv }, arguments: { query: { has: DevTools }, all: true } }
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [title~devtools] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Hmm. And how many react issues are there in total?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=facebook/react] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Forget the bugs, what are the react feature issues asking for?"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [repo=facebook/react, label=feature] } }
      - user: "What are the three oldest of those? Bet they're ancient"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=facebook/react, label=feature] },
              arguments: { limit: 3, sort: { any_of: [[created], [created asc]] } },
            }
      - user: "Yep, thought so"
        means: []
  - name: "m-issue-areas"
    turns:
      - user: "Please sort the titles of issues.csv into installation, performance, user interface, documentation"
        means:
          - {
              tool: classify_texts,
              rows: { file: issues.csv },
              arguments: { labels: [installation, performance, user interface, documentation] },
            }
      - user: "In installation, how many for each repo?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [predicted_label=installation] },
              arguments: { group_by: [repo] },
            }
      - user: "Let me see performance, but not the ones with label question"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [predicted_label=performance, label!=question] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Different request: exist some issue about memory leak, in any category?"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: memory }, all: { any_of: [true, null] } },
            }
      - user: "Only the 3 best results are enough"
        means:
          - { tool: search_texts, rows: { file: issues.csv }, arguments: { query: { has: memory }, limit: 3 } }
          - { tool: read_rows, rows: { file: issues.csv, found: true }, arguments: { limit: 3 } }
  - name: "m-vscode-weekly"
    turns:
      - user: "weekly counts, microsoft/vscode, issues.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=microsoft/vscode] },
              arguments: { group_by: [created], period: week },
            }
      - user: "sept 2023 only, daily"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=microsoft/vscode, created=2023-09] },
              arguments: { group_by: [created], period: day },
            }
      - user: "label split for that month"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=microsoft/vscode, created=2023-09] },
              arguments: { group_by: [label] },
            }
      - user: "non-vscode, same month"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo!=microsoft/vscode, created=2023-09] },
              arguments: { group_by: [label] },
            }
      - user: "save as other_sept.md"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo!=microsoft/vscode, created=2023-09] },
              arguments: { group_by: [label], out: { has: other_sept.md } },
            }
  - name: "m-clinic-manager"
    turns:
      - user: "Just been handed visit-survey.csv. What's in it?"
        means:
          - { tool: inspect_file, rows: { file: visit-survey.csv } }
      - user: "Start with what we could have done better. Main themes?"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?] },
            }
      - user: "Now the what was good answers"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What was good about your visit?] },
            }
      - user: "How did people score us on the overall experience question? Numbers for each score"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv },
              arguments: { group_by: ["Overall, how was your experience?"] },
            }
      - user: "Report on the done better answers please, as improvements.docx"
        means:
          - {
              tool: write_report,
              rows: { file: visit-survey.csv },
              arguments: { out: { has: improvements.docx }, column: [What could we have done better?] },
            }
      - user: "Cheers, that's me sorted"
        means: []
  - name: "m-survey-scores"
    turns:
      - user: 'visit-survey.csv, freq of "Overall, how was your experience?"'
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv },
              arguments: { group_by: ["Overall, how was your experience?"] },
            }
      - user: "mean, excluding 7"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?!=7"] },
              arguments: { limit: { any_of: [0, null] }, mean: "Overall, how was your experience?" },
            }
      - user: "list the 5s"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=5"] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: 'n blank on "What was good about your visit?", all respondents'
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [What was good about your visit?=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "respondent 161"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [Respondent ID=161] },
              arguments: { limit: { any_of: [$any, null] } },
            }
  - name: "m-survey-waiting"
    turns:
      - user: 'Excuse me, in visit-survey.csv, column "What could we have done better?", how many persons complain for the waiting?'
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: wait }, all: true, column: [What could we have done better?] },
            }
      - user: "Which overall experience they have marked? Count for each value"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, found: true },
              arguments: { group_by: ["Overall, how was your experience?"] },
            }
      - user: "Search now in the same column, for everybody, the ambulance that is not comfortable"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                { query: { has: comfort }, all: { any_of: [true, null] }, column: [What could we have done better?] },
            }
      - user: "And in the column of what was good, who speaks about exercises?"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                { query: { has: exercis }, all: { any_of: [true, null] }, column: [What was good about your visit?] },
            }
      - user: "Put all these of exercises in physio.csv"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, found: true }, arguments: { out: { has: physio.csv } } }
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  query: { has: exercis },
                  all: true,
                  out: { has: physio.csv },
                  column: [What was good about your visit?],
                },
            }
      - user: "Can you also translate them in Polish?"
        means: []
  - name: "m-survey-good-news"
    turns:
      - user: 'I want some good news for the newsletter. Themes from "What was good about your visit?" in visit-survey.csv'
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What was good about your visit?] },
            }
      - user: "Five quotes out of topic 0, please"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [topic=0] },
              arguments: { limit: 5, column: { any_of: [[What was good about your visit?], null] } },
            }
      - user: "Let's call that one Our people"
        means:
          - { tool: label_topics, rows: { file: visit-survey.csv }, arguments: { labels: [0=Our people] } }
      - user: "Do those themes have any bearing on the overall experience score?"
        means:
          - {
              tool: compare_groups,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  by: "Overall, how was your experience?",
                  column: { any_of: [[What was good about your visit?], null] },
                },
            }
      - user: "Turn it into a report, and title it What patients value"
        means:
          - {
              tool: write_report,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  out: { any_of: [$any, null] },
                  title: What patients value,
                  column: { any_of: [[What was good about your visit?], null] },
                },
            }
  - name: "m-survey-sentiment"
    turns:
      - user: 'sentiment, visit-survey.csv, col "What could we have done better?"'
        means:
          - {
              tool: detect_sentiment,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?] },
            }
      - user: "negatives, 15 rows"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [sentiment=negative] },
              arguments: { limit: 15, column: { any_of: [[What could we have done better?], null] } },
            }
      - user: "negative count where overall = 1"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [sentiment=negative, "Overall, how was your experience?=1"] },
              arguments:
                { limit: { any_of: [0, null] }, column: { any_of: [[What could we have done better?], null] } },
            }
      - user: "topics on the requests in that col, any overall score"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv, where: [feedback_kinds=request] },
              arguments: { column: [What could we have done better?] },
            }
      - user: "dedupe that col, all rows"
        means:
          - {
              tool: find_duplicates,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?] },
            }
  - name: "m-survey-categories"
    turns:
      - user: 'I have visit-survey.csv. The answers of "What was good about your visit?" I want in categories: staff, treatment, food, environment'
        means:
          - {
              tool: classify_texts,
              rows: { file: visit-survey.csv },
              arguments: { labels: [staff, treatment, food, environment], column: [What was good about your visit?] },
            }
      - user: "Who is in food? Show please"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [predicted_label=food] },
              arguments:
                { limit: { any_of: [$any, null] }, column: { any_of: [[What was good about your visit?], null] } },
            }
      - user: "Good. For the other question, done better, use instead: speed, communication, comfort, nothing"
        means:
          - {
              tool: classify_texts,
              rows: { file: visit-survey.csv },
              arguments:
                { labels: [speed, communication, comfort, nothing], column: [What could we have done better?] },
            }
      - user: "How many of speed gave anyway 1 in overall experience?"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [predicted_label=speed, "Overall, how was your experience?=1"] },
              arguments:
                { limit: { any_of: [0, null] }, column: { any_of: [[What could we have done better?], null] } },
            }
      - user: "Save the ones of communication in Excel, the name is not important"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [predicted_label=communication] },
              arguments: { out: { has: .xlsx }, column: { any_of: [[What could we have done better?], null] } },
            }
  - name: "m-two-sources"
    turns:
      - user: "Two things before lunch. First, how many people in visit-survey.csv gave 4 or 5 for overall experience?"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=4|5"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Let me read what they wrote"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=4|5"] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Second thing, patients.csv. Is anyone there talking about dementia?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: dementia }, all: { any_of: [true, null] } },
            }
      - user: "What about being kept informed, or not?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: inform }, all: { any_of: [true, null] } },
            }
      - user: "Scrap that, I've been asked for something else: top complaints for NEAS"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NEAS, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NEAS, sentiment=negative] } }
      - user: "Right, sandwich time"
        means: []
  - name: "m-survey-both-columns"
    turns:
      - user: "visit-survey.csv topics, both text columns joined"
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
      - user: "force 8"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  topics: 8,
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
      - user: "rows in topic 3 with overall <= 2"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [topic=3, "Overall, how was your experience?<=2"] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "merge topics 2, 3"
        means:
          - { tool: label_topics, rows: { file: visit-survey.csv }, arguments: { merge: { any_of: [[2+3], [3+2]] } } }
      - user: "xlsx report, everything"
        means:
          - {
              tool: write_report,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  out: { has: .xlsx },
                  column:
                    {
                      any_of:
                        [
                          [What was good about your visit?, What could we have done better?],
                          [What could we have done better?, What was good about your visit?],
                          null,
                        ],
                    },
                },
            }
  - name: "m-which-file"
    turns:
      - user: "Hello, in which language is written visit-survey.csv?"
        means:
          - { tool: inspect_file, rows: { file: visit-survey.csv } }
      - user: "Show me only 3 rows for have an idea"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv }, arguments: { limit: 3 } }
      - user: 'One patient wrote "The nurse helped my mother because she was confused". Who is "she" here?'
        means:
          - {
              tool: resolve_pronoun,
              arguments:
                {
                  text: { has: nurse helped my mother },
                  pronoun: { any_of: [she, null] },
                  candidates: { any_of: [$any, null] },
                },
            }
      - user: 'Ok clear. How many talk of friendly staff in "What was good about your visit?"'
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: friendly }, all: true, column: [What was good about your visit?] },
            }
      - user: "And in patients.csv, the same subject, how many?"
        means:
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: friendly }, all: true } }
      - user: "From these, how many are of NHFT?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NHFT], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NHFT] },
              arguments: { query: { has: friendly }, all: true },
            }
          - { tool: read_rows, rows: { file: patients.csv, found: true }, arguments: { group_by: [trust] } }
