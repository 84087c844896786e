# Model-written and model-labelled, from the tools' schemas and the files alone.
conversations:
  - name: "support lead before standup"
    turns:
      - user: "standup in ten. what's landing in tickets.csv, broad strokes"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "any of that getting worse?"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: { any_of: [created, null] } } }
      - user: "give me 3 real ones out of topic 0"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [topic=0] }, arguments: { limit: 3 } }
      - user: "and out of 2"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [topic=2] }, arguments: { limit: 3 } }
      - user: "that'll do, running"
        means: []
  - name: "channel counts with corrections"
    turns:
      - user: "tickets.csv: how many came in by chat or the web form"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=chat|web form] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "just in April"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=chat|web form, created=2026-04] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "no sorry, May"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=chat|web form, created=2026-05] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and email for that month?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=email, created=2026-05] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "let me read those"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [channel=email, created=2026-05] } }
  - name: "finance chases double charges"
    turns:
      - user: "Hi there, Maureen from accounts here. We've had the bank on the phone, and I wondered how many customers in tickets.csv say they were charged twice?"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: twice }, all: true } }
      - user: "Oh dear. How do those fall month by month?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: month },
            }
      - user: "Could I have the whole lot of them in a spreadsheet, double-charges.xlsx is fine"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { out: double-charges.xlsx } }
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: twice }, all: true, out: double-charges.xlsx },
            }
      - user: "I'll walk it over to Derek after lunch, he does like a printout."
        means: []
      - user: "While I have you, is there anything in the file about gift cards?"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: gift }, all: { any_of: [true, null] } },
            }
  - name: "error code triage"
    turns:
      - user: "grep ERR_4012 in tickets.csv, need all hits"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: ERR_4012 }, all: true } }
      - user: "per channel"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { group_by: [channel] } }
      - user: "earliest one?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { sort: { any_of: [[created], [created asc]] }, limit: 1 },
            }
      - user: "ok separate thing. # of tickets in the file with no rating"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating=] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "tidying the ticket topics"
    turns:
      - user: "Please sort the messages in tickets.csv into subjects for me"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "1 and 3 look like the same thing to me, put them together"
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { merge: { any_of: [[1+3], [3+1]] } } }
      - user: "Topic 0 ought to read Late parcels"
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { labels: [0=Late parcels] } }
      - user: "hmm no, make it Delivery delays"
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { labels: [0=Delivery delays] } }
      - user: "It's a bit of a grab bag though. Can you break topic 0 into smaller pieces?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [topic=0] } }
  - name: "quarter against quarter"
    turns:
      - user: "What were customers unhappy about in the first quarter of last year? tickets.csv"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [created=2026-Q1, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: [created=2026-Q1, sentiment=negative] } }
      - user: "same for Q2"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [created=2026-Q2, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: [created=2026-Q2, sentiment=negative] } }
      - user: "Forget the complaints, how many tickets did we get in total each quarter?"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [created], period: quarter } }
      - user: "monthly would be more useful"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [created], period: month } }
      - user: "write that table to volume.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: [created], period: month, out: volume.csv },
            }
  - name: "ratings by channel"
    turns:
      - user: "what is the medium rating in tickets.csv? I mean the average, sorry my english"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { mean: rating, limit: { any_of: [0, null] } } }
      - user: "and for each channel separate?"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [channel], mean: rating } }
      - user: "now same but without the January"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [created!=2026-01] },
              arguments: { group_by: [channel], mean: rating },
            }
      - user: "Thank you, it is very clear now"
        means: []
  - name: "snark in the inbox"
    turns:
      - user: "I swear half of tickets.csv is people being sarky with us. Is it?"
        means:
          - { tool: detect_sarcasm, rows: { file: tickets.csv } }
      - user: "what about only the emails"
        means:
          - { tool: detect_sarcasm, rows: { file: tickets.csv, where: [channel=email] } }
      - user: "ok sarcasm aside, what's the overall mood across every ticket"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv } }
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [sentiment] } }
      - user: "does that depend on how they contacted us?"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: channel, of: sentiment } }
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments:
                {
                  group_by: { any_of: [[channel, sentiment], [sentiment, channel]] },
                  share_of: { any_of: [channel, sentiment, null] },
                },
            }
      - user: "pull up the negative chats"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [sentiment=negative, channel=chat] } }
  - name: "routing to teams"
    turns:
      - user: "We have four teams: billing, shipping, login, equipment. Assign each ticket in tickets.csv to one of them"
        means:
          - {
              tool: classify_texts,
              rows: { file: tickets.csv },
              arguments: { labels: [billing, shipping, login, equipment] },
            }
      - user: "let's see what went to equipment"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [predicted_label=equipment] } }
      - user: "how many did shipping get in March or April"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [predicted_label=shipping, created>=2026-03, created<=2026-04] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "export those to shipping-spring.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [predicted_label=shipping, created>=2026-03, created<=2026-04] },
              arguments: { out: shipping-spring.csv },
            }
  - name: "worst tickets first"
    turns:
      - user: "show the 5 most recent tickets in tickets.csv"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { sort: [created desc], limit: 5 } }
      - user: "only ones rated 1"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating=1] },
              arguments: { sort: [created desc], limit: 5 },
            }
      - user: "next five"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating=1] },
              arguments: { sort: [created desc], limit: 5, offset: 5 },
            }
      - user: "how many 1s are there all told"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating=1] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "whats their beef, in general"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [rating=1] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: [rating=1, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: [rating=1, sentiment=negative] } }
  - name: "retention digging"
    turns:
      - user: "anyone in tickets.csv trying to cancel?"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: cancel }, all: { any_of: [true, null] } },
            }
      - user: "I need the full number, not just the top few"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: cancel }, all: true } }
      - user: "what about pausing"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: paus }, all: true } }
      - user: "how many of the pausers wrote by email"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=email], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: [channel=email] },
              arguments: { query: { has: paus }, all: true },
            }
      - user: "interesting, I'd have guessed fewer"
        means: []
  - name: "researcher checks the patient sample"
    turns:
      - user: "Before any analysis I'd like to know how patients.csv is structured."
        means:
          - { tool: inspect_file, rows: { file: patients.csv } }
      - user: "Please tabulate the ratings."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv },
              arguments: { group_by: [rating], sort: { any_of: [[rating], [rating asc], null] } },
            }
      - user: "The 6s and 7s are not on the scale. Leaving those out, what is the mean rating per trust?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [rating<=5] },
              arguments: { group_by: [trust], mean: rating },
            }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [rating!=6|7] },
              arguments: { group_by: [trust], mean: rating },
            }
      - user: "With the same exclusion, are any topics associated with the rating?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv, where: [rating<=5] }, arguments: { by: rating } }
          - { tool: compare_groups, rows: { file: patients.csv, where: [rating!=6|7] }, arguments: { by: rating } }
      - user: "Noted. I will report that as exploratory."
        means: []
  - name: "ambulance service complaints"
    turns:
      - user: "top gripes for NEAS in patients.csv pls"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NEAS, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NEAS, sentiment=negative] } }
      - user: "now NHFT"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NHFT, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NHFT, sentiment=negative] } }
      - user: "and what do NHFT's patients praise them for"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NHFT, feedback_kinds=praise] } }
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NHFT, sentiment=positive] } }
      - user: "how many responses has each trust got overall, good or bad"
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [trust] } }
  - name: "winter pressures"
    turns:
      - user: "How many comments in patients.csv are from December 2021 through February 2022?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [date>=2021-12, date<=2022-02] },
              arguments: { limit: { any_of: [0, null] }, date_order: { any_of: [dmy, null] } },
            }
      - user: "What did people bring up in that stretch?"
        means:
          - {
              tool: find_topics,
              rows: { file: patients.csv, where: [date>=2021-12, date<=2022-02] },
              arguments: { date_order: { any_of: [dmy, null] } },
            }
      - user: "Were they generally upset?"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: patients.csv, where: [date>=2021-12, date<=2022-02] },
              arguments: { date_order: { any_of: [dmy, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [date>=2021-12, date<=2022-02] },
              arguments: { group_by: [sentiment], date_order: { any_of: [dmy, null] } },
            }
      - user: "Let me see half a dozen of the negative ones"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [date>=2021-12, date<=2022-02, sentiment=negative] },
              arguments: { limit: 6, date_order: { any_of: [dmy, null] } },
            }
      - user: "Grim reading, but not a surprise."
        means: []
  - name: "poor ratings on a reversed scale"
    turns:
      - user: "In patients.csv 1 is very good and 5 is very poor. Show me the people who said very poor"
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [rating=5] } }
      - user: "include the 4s as well"
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [rating=4|5] } }
      - user: "not the NHFT ones though"
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [rating=4|5, trust!=NHFT] } }
      - user: "how many is that"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [rating=4|5, trust!=NHFT] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "save them as for-review.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [rating=4|5, trust!=NHFT] },
              arguments: { out: for-review.xlsx },
            }
  - name: "ward sister and the topics"
    turns:
      - user: "Hello love, I'm no good with computers. I've been sent patients.csv and I'm meant to say what the main messages are."
        means:
          - { tool: find_topics, rows: { file: patients.csv } }
      - user: "Could I read a few from number 1? I like to hear it in their own words"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [topic=1] },
              arguments: { limit: { any_of: [3, 4, 5, null] } },
            }
      - user: "Right, I'd call that one Caring crews, can you change it"
        means:
          - { tool: label_topics, rows: { file: patients.csv }, arguments: { labels: [1=Caring crews] } }
      - user: "And which of all these topics are people cross about and which are they pleased with?"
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
      - user: "Is it the same topics at both trusts or does one get more of some?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: trust } }
      - user: "Smashing. Kettle's on."
        means: []
  - name: "day first date range"
    turns:
      - user: "patients.csv rows between 01/03/2022 and 15/04/2022, count"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [date>=2022-03-01, date<=2022-04-15] },
              arguments: { limit: { any_of: [0, null] }, date_order: { any_of: [dmy, null] } },
            }
      - user: "by trust"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [date>=2022-03-01, date<=2022-04-15] },
              arguments: { group_by: [trust], date_order: { any_of: [dmy, null] } },
            }
      - user: "push the end out to 31/05/2022"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [date>=2022-03-01, date<=2022-05-31] },
              arguments: { group_by: [trust], date_order: { any_of: [dmy, null] } },
            }
      - user: "all dates"
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [trust] } }
  - name: "transport drivers"
    turns:
      - user: "Find me comments about the drivers in patients.csv"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: driver }, all: { any_of: [true, null] } },
            }
      - user: "How many are there altogether?"
        means:
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: driver }, all: true } }
      - user: "Are those mostly nice or nasty?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, found: true } }
          - { tool: read_rows, rows: { file: patients.csv, found: true }, arguments: { group_by: [sentiment] } }
      - user: "What ratings did they give?"
        means:
          - { tool: read_rows, rows: { file: patients.csv, found: true }, arguments: { group_by: [rating] } }
          - {
              tool: read_rows,
              rows: { file: patients.csv, found: true },
              arguments: { mean: rating, limit: { any_of: [0, null] } },
            }
      - user: "Different subject: does anybody in the file mention not being listened to?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: listen }, all: { any_of: [true, null] } },
            }
  - name: "student with six themes"
    turns:
      - user: "I am making thesis about patient experience. From patients.csv I need exactly 6 topics"
        means:
          - { tool: find_topics, rows: { file: patients.csv }, arguments: { topics: 6 } }
      - user: "My supervisor says is too few. Try with 10"
        means:
          - { tool: find_topics, rows: { file: patients.csv }, arguments: { topics: 10 } }
      - user: "They are changing during the time?"
        means:
          - {
              tool: compare_groups,
              rows: { file: patients.csv },
              arguments: { by: { any_of: [date, null] }, date_order: { any_of: [dmy, null] } },
            }
      - user: "by quarters please"
        means:
          - {
              tool: compare_groups,
              rows: { file: patients.csv },
              arguments: { by: { any_of: [date, null] }, period: quarter, date_order: { any_of: [dmy, null] } },
            }
      - user: "I need also a picture of the topics, in topics-map.html"
        means:
          - {
              tool: find_topics,
              rows: { file: patients.csv },
              arguments: { map: topics-map.html, topics: { any_of: [10, null] } },
            }
  - name: "one question at a time"
    turns:
      - user: "what do people say under 'What was good?' in patients.csv, main themes"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [question=What was good?] } }
      - user: "show me topic 0"
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [question=What was good?, topic=0] } }
      - user: "now the themes for 'What could we do better?' instead"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [question=What could we do better?] } }
      - user: "how many answers to that question are about food"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [question=What could we do better?] },
              arguments: { query: { has: food }, all: true },
            }
      - user: "ta"
        means: []
  - name: "product manager on low stars"
    turns:
      - user: "app reviews.csv - why are we getting 1 and 2 star reviews"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars<=2] } }
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars<=2, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars<=2, sentiment=negative] } }
          - { tool: compare_groups, rows: { file: app reviews.csv }, arguments: { by: stars } }
      - user: "what's the star breakdown for the whole file"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { group_by: [stars], sort: { any_of: [[stars], [stars asc], [stars desc], null] } },
            }
      - user: "what do the 5 star people go on about"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars=5] } }
      - user: "do any of them still complain about ads?"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv, where: [stars=5] },
              arguments: { query: { has: ads }, all: { any_of: [true, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: app reviews.csv, where: [stars=5, feedback_kinds=problem] },
              arguments: { query: { has: ads }, all: { any_of: [true, null] } },
            }
  - name: "battery drain"
    turns:
      - user: "count reviews about battery drain in app reviews.csv"
        means:
          - { tool: search_texts, rows: { file: app reviews.csv }, arguments: { query: { has: battery }, all: true } }
      - user: "which apps"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, found: true },
              arguments: { group_by: [app], sort: { any_of: [[count desc], [count], null] } },
            }
      - user: "avg stars on those reviews"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, found: true },
              arguments: { mean: stars, limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, found: true },
              arguments: { group_by: [app], mean: stars },
            }
      - user: "vs the whole file?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { mean: stars, limit: { any_of: [0, null] } },
            }
      - user: "now count crashes"
        means:
          - { tool: search_texts, rows: { file: app reviews.csv }, arguments: { query: { has: crash }, all: true } }
      - user: "dump to crashes.jsonl"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, found: true }, arguments: { out: crashes.jsonl } }
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { has: crash }, all: true, out: crashes.jsonl },
            }
  - name: "labels in the reviews"
    turns:
      - user: "What values does the label column take in app reviews.csv, and how often?"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [label] } }
      - user: "Disregard OTHER."
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label!=OTHER] },
              arguments: { group_by: [label] },
            }
      - user: "Cross that with stars, please."
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label!=OTHER] },
              arguments:
                { group_by: { any_of: [[label, stars], [stars, label]] }, share_of: { any_of: [label, stars, null] } },
            }
      - user: "I'm curious about the BUG reviews that nevertheless gave four stars or more. May I see them?"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, where: [label=BUG, stars>=4] } }
      - user: "And the PERFORMANCE or ENERGY ones, same star range?"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, where: [label=PERFORMANCE|ENERGY, stars>=4] } }
  - name: "one app only"
    turns:
      - user: "which 5 apps have the most reviews in app reviews.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { group_by: [app], sort: { any_of: [[count desc], [count], null] }, limit: 5 },
            }
      - user: "how do people feel about com.eterno"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv, where: [app=com.eterno] } }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [app=com.eterno] },
              arguments: { group_by: [sentiment] },
            }
      - user: "show me its unhappy ones"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, where: [app=com.eterno, sentiment=negative] } }
      - user: "and the happy"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, where: [app=com.eterno, sentiment=positive] } }
      - user: "now for every app except that one, what are the themes? all reviews, not just happy"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [app!=com.eterno] } }
  - name: "roadmap wishes"
    turns:
      - user: "Roadmap planning next week. What are users asking us to add, going by app reviews.csv?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [feedback_kinds=request] } }
          - { tool: find_topics, rows: { file: app reviews.csv, where: [label=FEATURE] } }
      - user: "OK and what's broken according to them?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: app reviews.csv, where: [sentiment=negative] } }
          - { tool: find_topics, rows: { file: app reviews.csv, where: [label=BUG] } }
      - user: "Across all the reviews, how many mention an update?"
        means:
          - { tool: search_texts, rows: { file: app reviews.csv }, arguments: { query: { has: update }, all: true } }
      - user: "Show me the ones of those with a single star"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, where: [stars=1], found: true } }
          - {
              tool: search_texts,
              rows: { file: app reviews.csv, where: [stars=1] },
              arguments: { query: { has: update }, all: { any_of: [true, null] } },
            }
      - user: "Ugh. OK."
        means: []
  - name: "review topics renamed and saved"
    turns:
      - user: "cluster app reviews.csv"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv } }
      - user: "rename 0 to Fun games and 2 to Crashes"
        means:
          - { tool: label_topics, rows: { file: app reviews.csv }, arguments: { labels: [0=Fun games, 2=Crashes] } }
      - user: "fold 3 into 1"
        means:
          - { tool: label_topics, rows: { file: app reviews.csv }, arguments: { merge: { any_of: [[1+3], [3+1]] } } }
      - user: "mean stars per topic"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [topic], mean: stars } }
      - user: "> topic-stars.md"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { group_by: [topic], mean: stars, out: topic-stars.md },
            }
  - name: "copy paste reviews"
    turns:
      - user: "I suspect that some reviews in app reviews.csv is copy-paste of each other. Can you control?"
        means:
          - { tool: find_duplicates, rows: { file: app reviews.csv } }
      - user: "Only between the five stars"
        means:
          - { tool: find_duplicates, rows: { file: app reviews.csv, where: [stars=5] } }
      - user: "Be more severe, threshold 0.95"
        means:
          - { tool: find_duplicates, rows: { file: app reviews.csv, where: [stars=5] }, arguments: { threshold: 0.95 } }
      - user: "Ok. Other question, the one star reviews, there is irony in them?"
        means:
          - { tool: detect_sarcasm, rows: { file: app reviews.csv, where: [stars=1] } }
  - name: "maintainer looks at vscode"
    turns:
      - user: "issues.csv, bugs per repo"
        means:
          - { tool: read_rows, rows: { file: issues.csv, where: [label=bug] }, arguments: { group_by: [repo] } }
          - {
              tool: read_rows,
              rows: { file: issues.csv },
              arguments:
                { group_by: { any_of: [[repo, label], [label, repo]] }, share_of: { any_of: [repo, label, null] } },
            }
      - user: "themes in the vscode bugs"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [repo=microsoft/vscode, label=bug] } }
      - user: "tensorflow"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [repo=tensorflow/tensorflow, label=bug] } }
      - user: "its feature requests instead"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [repo=tensorflow/tensorflow, label=feature] } }
      - user: "list topic 1"
        means:
          - { tool: read_rows, rows: { file: issues.csv, where: [repo=tensorflow/tensorflow, label=feature, topic=1] } }
  - name: "old issues"
    turns:
      - user: "how many issues in issues.csv were opened before 2020"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [created<2020] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "2020 to 2022 inclusive?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [created>=2020, created<=2022] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "excluding questions"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [created>=2020, created<=2022, label!=question] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "show the 3 oldest of them"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [created>=2020, created<=2022, label!=question] },
              arguments: { sort: { any_of: [[created], [created asc]] }, limit: 3 },
            }
      - user: "wow those are ancient"
        means: []
  - name: "duplicate issues"
    turns:
      - user: "any dupes in issues.csv"
        means:
          - { tool: find_duplicates, rows: { file: issues.csv } }
      - user: "react only"
        means:
          - { tool: find_duplicates, rows: { file: issues.csv, where: [repo=facebook/react] } }
      - user: "write it to react-dupes.csv"
        means:
          - {
              tool: find_duplicates,
              rows: { file: issues.csv, where: [repo=facebook/react] },
              arguments: { out: react-dupes.csv },
            }
      - user: "search the react issues for hooks"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [repo=facebook/react] },
              arguments: { query: { has: hook }, all: { any_of: [true, null] } },
            }
      - user: "now suspense"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [repo=facebook/react] },
              arguments: { query: { has: suspense }, all: { any_of: [true, null] } },
            }
  - name: "developer relations overview"
    turns:
      - user: "I'm new on the devrel team and trying to get my bearings. What sort of things do people file in issues.csv?"
        means:
          - { tool: find_topics, rows: { file: issues.csv } }
      - user: "Which of those are particular to one project?"
        means:
          - { tool: compare_groups, rows: { file: issues.csv }, arguments: { by: repo } }
      - user: "And bugs versus features versus questions, do the topics vary there too?"
        means:
          - { tool: compare_groups, rows: { file: issues.csv }, arguments: { by: label } }
      - user: "Anything on the rise, year on year?"
        means:
          - {
              tool: compare_groups,
              rows: { file: issues.csv },
              arguments: { by: { any_of: [created, null] }, period: year },
            }
      - user: "Topic 2 is too broad for me to act on. Divide it in three."
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [topic=2] }, arguments: { topics: 3 } }
  - name: "gpu trouble"
    turns:
      - user: "how many tensorflow isues in issues.csv are about GPU"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow] },
              arguments: { query: { has: GPU }, all: true },
            }
      - user: "are they bugs or questions or what"
        means:
          - { tool: read_rows, rows: { file: issues.csv, found: true }, arguments: { group_by: [label] } }
      - user: "show just the bugs"
        means:
          - { tool: read_rows, rows: { file: issues.csv, where: [label=bug], found: true } }
      - user: "newest first"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [label=bug], found: true },
              arguments: { sort: [created desc] },
            }
  - name: "summer issue volume"
    turns:
      - user: "Issue counts by year from issues.csv please"
        means:
          - { tool: read_rows, rows: { file: issues.csv }, arguments: { group_by: [created], period: year } }
      - user: "Zoom in on 2023, by month"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [created=2023] },
              arguments: { group_by: [created], period: month },
            }
      - user: "What was going on from June to August that year, topic-wise?"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [created>=2023-06, created<=2023-08] } }
      - user: "Run that again with vscode taken out"
        means:
          - {
              tool: find_topics,
              rows: { file: issues.csv, where: [created>=2023-06, created<=2023-08, repo!=microsoft/vscode] },
            }
      - user: "Good, that's what I needed for the retro"
        means: []
  - name: "two open questions"
    turns:
      - user: "What's in visit-survey.csv? Someone left it in my inbox with no explanation"
        means:
          - { tool: inspect_file, rows: { file: visit-survey.csv } }
      - user: "Summarise what they thought we could have done better"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?] },
            }
      - user: "And the good stuff?"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What was good about your visit?] },
            }
      - user: "Show me four from topic 1"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: [topic=1] }, arguments: { limit: 4 } }
      - user: "Call that topic Quick response"
        means:
          - { tool: label_topics, rows: { file: visit-survey.csv }, arguments: { labels: [1=Quick response] } }
  - name: "survey scores"
    turns:
      - user: "visit-survey.csv, how did people score their overall experience? just the tallies"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  group_by: ["Overall, how was your experience?"],
                  sort:
                    {
                      any_of: [["Overall, how was your experience?"], ["Overall, how was your experience? asc"], null],
                    },
                },
            }
      - user: "let me see the ones who put 4 or 5"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=4|5"] } }
      - user: "how many gave anything other than a 1"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?!=1"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what do those people want improved"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?!=1"] },
              arguments: { column: [What could we have done better?] },
            }
  - name: "survey waiting and kindness"
    turns:
      - user: "In the 'done better' answers of visit-survey.csv, how many concern waiting times?"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: wait }, all: true, column: [What could we have done better?] },
            }
      - user: "Please store those in waits.xlsx."
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, found: true }, arguments: { out: waits.xlsx } }
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: wait }, all: true, out: waits.xlsx },
            }
      - user: "Now, in the 'what was good' answers of all respondents, how many mention friendly staff?"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: friendly }, all: true, column: [What was good about your visit?] },
            }
      - user: "How are their overall scores distributed?"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, found: true },
              arguments: { group_by: ["Overall, how was your experience?"] },
            }
      - user: "Thank you. That is all for today."
        means: []
  - name: "consultant hops between clients"
    turns:
      - user: "quick temperature check on tickets.csv, happy or angry?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv } }
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [sentiment] } }
      - user: "same for app reviews.csv"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv } }
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [sentiment] } }
      - user: "how many of the negative ones gave 3+ stars"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [sentiment=negative, stars>=3] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "back to the tickets. main complaints?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: [sentiment=negative] } }
      - user: "and in patients.csv?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: patients.csv, where: [sentiment=negative] } }
      - user: "great, invoice time"
        means: []
  - name: "wrong file first"
    turns:
      - user: "how many rows in issues.csv talk about passwords"
        means:
          - { tool: search_texts, rows: { file: issues.csv }, arguments: { query: { has: password }, all: true } }
      - user: "oops wrong file, I meant tickets.csv"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: password }, all: true } }
      - user: "how many of them since the start of April"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [created>=2026-04-01], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: [created>=2026-04-01] },
              arguments: { query: { has: password }, all: true },
            }
      - user: "leave passwords. what are ALL the tickets since April about"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [created>=2026-04-01] } }
      - user: "which of those topics go with bad ratings"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv, where: [created>=2026-04-01] },
              arguments: { by: rating },
            }
  - name: "coding patient comments"
    turns:
      - user: "Code the comments in patients.csv under staff attitude, waiting, communication or facilities."
        means:
          - {
              tool: classify_texts,
              rows: { file: patients.csv },
              arguments: { labels: [staff attitude, waiting, communication, facilities] },
            }
      - user: "I forgot one: add medication and redo it."
        means:
          - {
              tool: classify_texts,
              rows: { file: patients.csv },
              arguments: { labels: [staff attitude, waiting, communication, facilities, medication] },
            }
      - user: "Give me a table of those codes against trust."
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
          - { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: trust, of: predicted_label } }
      - user: "I should like to check 15 of the communication ones by eye."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [predicted_label=communication] },
              arguments: { limit: 15 },
            }
      - user: "Those seem broadly right."
        means: []
  - name: "owner skims the good news"
    turns:
      - user: "happy new year!"
        means: []
      - user: "I could use some cheering up, show me tickets in tickets.csv where we got 5 out of 5"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [rating=5] } }
      - user: "how many got at least a 4"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating>=4] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and no more than 2?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating<=2] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "ouch. which channel are those coming through"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating<=2] },
              arguments: { group_by: [channel], sort: { any_of: [[count desc], [count], null] } },
            }
      - user: "do any of them mention the grinder"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: [rating<=2] },
              arguments: { query: { has: grinder }, all: { any_of: [true, null] } },
            }
      - user: "right, I'll ring the supplier"
        means: []
