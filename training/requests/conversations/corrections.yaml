# Model-written and model-labelled, from the tools' schemas and the files alone.
conversations:
  - name: "operations and the april spike"
    turns:
      - user: "tickets per month in tickets.csv, go"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [created], period: month } }
      - user: "April's huge. what were they writing in about then?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [created=2026-04] } }
      - user: "4 examples of topic 0"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [created=2026-04, topic=0] }, arguments: { limit: 4 } }
      - user: "how many April tickets overall are about the app crashing"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: [created=2026-04] },
              arguments: { query: { has: crash }, all: true },
            }
      - user: "and in March?"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: [created=2026-03] },
              arguments: { query: { has: crash }, all: true },
            }
      - user: "knew it"
        means: []
  - name: "marketing and discount codes"
    turns:
      - user: "hiya! we ran a bunch of promos last year and I'm scared to look 😬 how many people in tickets.csv had trouble with a discount code?"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: code }, all: true } }
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: discount }, all: true } }
      - user: "eek. when was that, like by month?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: month },
            }
      - user: "how mad were they"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, found: true } }
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { group_by: [sentiment] } }
      - user: "ok put all the discount ones in promo-issues.csv and I'll send apologies"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { out: promo-issues.csv } }
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: code }, all: true, out: promo-issues.csv },
            }
      - user: "ur the best"
        means: []
  - name: "analyst compares channels"
    turns:
      - user: "Using tickets.csv, do people who use chat raise different matters from those who use the other channels?"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: channel } }
      - user: "Is there a comparable relationship with the rating?"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: rating } }
      - user: "Could you give the average rating of each topic?"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [topic], mean: rating } }
      - user: "Lowest average first, please."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: [topic], mean: rating, sort: { any_of: [[mean], [mean asc]] } },
            }
      - user: "Keep a copy of that as topic-ratings.xlsx."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments:
                { group_by: [topic], mean: rating, sort: { any_of: [[mean], [mean asc]] }, out: topic-ratings.xlsx },
            }
  - name: "blank fields audit"
    turns:
      - user: "tickets.csv schema?"
        means:
          - { tool: inspect_file, rows: { file: tickets.csv } }
      - user: "count where subject is empty"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [subject=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "group by channel"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [subject=] }, arguments: { group_by: [channel] } }
      - user: "invert: the ones that do have a subject"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [subject!=] }, arguments: { group_by: [channel] } }
      - user: "k"
        means: []
  - name: "warehouse asks about parcels"
    turns:
      - user: "Good afternoon. I work in the warehouse. I want know if clients in tickets.csv speak of parcel that arrives damaged"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: damage }, all: { any_of: [true, null] } },
            }
      - user: "And of parcel that is late, how many they are?"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: late }, all: true } }
      - user: "From these, show the ones of February"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [created=2026-02], found: true } }
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: [created=2026-02] },
              arguments: { query: { has: late }, all: { any_of: [true, null] } },
            }
      - user: "Excuse me, I mistake. February and also March"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [created>=2026-02, created<=2026-03], found: true } }
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: [created>=2026-02, created<=2026-03] },
              arguments: { query: { has: late }, all: { any_of: [true, null] } },
            }
      - user: "I understand now, many thanks"
        means: []
  - name: "eight buckets for a slide"
    turns:
      - user: "need tickets.csv boiled down to 8 buckets for a slide"
        means:
          - { tool: find_topics, rows: { file: tickets.csv }, arguments: { topics: 8 } }
      - user: "too many for one slide, 5"
        means:
          - { tool: find_topics, rows: { file: tickets.csv }, arguments: { topics: 5 } }
      - user: "label the one numbered 2 as Payments"
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { labels: [2=Payments] } }
      - user: "how many tickets in Payments scored under 3"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [topic=2, rating<3] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "send me those as payments-low.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [topic=2, rating<3] },
              arguments: { out: payments-low.xlsx },
            }
  - name: "building a help page"
    turns:
      - user: "I'm writing our FAQ page. In tickets.csv, which tickets are actually questions rather than moans? Show me some"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [feedback_kinds=question] },
              arguments: { limit: { any_of: [3, 4, 5, null] } },
            }
      - user: "Group the questions into themes for me"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [feedback_kinds=question] } }
      - user: "Now the same for the ones that are requests"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [feedback_kinds=request] } }
      - user: "Looking at the full file again, are people sending us the same message more than once?"
        means:
          - { tool: find_duplicates, rows: { file: tickets.csv } }
      - user: "Handy. I'll start drafting."
        means: []
  - name: "two weeks in may"
    turns:
      - user: "I was off from 4 to 17 May last year. How many tickets came in while I was away? It's tickets.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [created>=2026-05-04, created<=2026-05-17] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "day by day?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [created>=2026-05-04, created<=2026-05-17] },
              arguments: { group_by: [created], period: day },
            }
      - user: "list the ones from then that weren't email"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [created>=2026-05-04, created<=2026-05-17, channel!=email] },
            }
      - user: "lowest rating at the top"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [created>=2026-05-04, created<=2026-05-17, channel!=email] },
              arguments: { sort: { any_of: [[rating], [rating asc]] } },
            }
  - name: "is the mood slipping"
    turns:
      - user: "Are customers getting grumpier as time goes on? tickets.csv"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: { any_of: [created, null] }, of: sentiment },
            }
      - user: "How many negative tickets in June?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [sentiment=negative, created=2026-06] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "January?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [sentiment=negative, created=2026-01] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Take the negative ones from all months and tell me what they're about"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [sentiment=negative] } }
      - user: "show topics 0 and 1"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [sentiment=negative, topic=0|1] } }
  - name: "stale beans"
    turns:
      - user: "roaster here. pull the 5 tickets in tickets.csv closest to 'coffee tastes stale'"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: stale }, limit: 5 } }
      - user: "make it 20"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: stale }, limit: 20 } }
      - user: "try burnt instead, same number"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: burnt }, limit: 20 } }
      - user: "what did those folks rate us on average"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { mean: rating, limit: { any_of: [0, null] } },
            }
      - user: "fair enough, I'd be annoyed too"
        means: []
  - name: "governance lead on sentiment"
    turns:
      - user: "Run sentiment over patients.csv for me"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv } }
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [sentiment] } }
      - user: "Is one trust coming off worse than the other?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: trust, of: sentiment } }
          - {
              tool: read_rows,
              rows: { file: patients.csv },
              arguments:
                {
                  group_by: { any_of: [[trust, sentiment], [sentiment, trust]] },
                  share_of: { any_of: [trust, sentiment, null] },
                },
            }
      - user: "Anyone who rated us 1 but wrote something negative? Show me"
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [rating=1, sentiment=negative] } }
      - user: "The reverse too, a 5 with a positive comment"
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [rating=5, sentiment=positive] } }
      - user: "Probably read the scale backwards, poor things"
        means: []
  - name: "mental health trust only"
    turns:
      - user: "I only look after NHFT. What are our patients saying in patients.csv?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NHFT] } }
      - user: "How do they feel about each of those?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, where: [trust=NHFT] } }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NHFT] },
              arguments:
                {
                  group_by: { any_of: [[topic, sentiment], [sentiment, topic]] },
                  share_of: { any_of: [topic, sentiment, null] },
                },
            }
      - user: "Read me some of topic 3"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NHFT, topic=3] },
              arguments: { limit: { any_of: [3, 4, 5, null] } },
            }
      - user: "Has the mix of our topics shifted over time at all?"
        means:
          - {
              tool: compare_groups,
              rows: { file: patients.csv, where: [trust=NHFT] },
              arguments: { by: { any_of: [date, null] }, date_order: { any_of: [dmy, null] } },
            }
      - user: "How many of our comments, on any topic, date from 2022?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NHFT, date=2022] },
              arguments: { limit: { any_of: [0, null] }, date_order: { any_of: [dmy, null] } },
            }
  - name: "the 111 line"
    turns:
      - user: "patients.csv - how many answers are to the question about the 111 service"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [question~111] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "show them"
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [question~111] } }
      - user: "good or bad on the whole?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, where: [question~111] } }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [question~111] },
              arguments: { group_by: [sentiment] },
            }
      - user: "any of them about waiting for a call back"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [question~111] },
              arguments: { query: { has: call }, all: { any_of: [true, null] } },
            }
  - name: "non answers"
    turns:
      - user: 'How many responses in patients.csv consist solely of the words "Did not answer"?'
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [text=Did not answer] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Which questions do they belong to?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [text=Did not answer] },
              arguments: { group_by: [question] },
            }
      - user: "Please write every other row, i.e. all but those, to answered.csv."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [text!=Did not answer] },
              arguments: { out: answered.csv },
            }
      - user: "Now derive topics from those remaining rows, with no topic smaller than 20 responses."
        means:
          - {
              tool: find_topics,
              rows: { file: patients.csv, where: [text!=Did not answer] },
              arguments: { min_size: 20 },
            }
      - user: "That is a much cleaner solution."
        means: []
  - name: "year on year for patients"
    turns:
      - user: "what did patients complain about in 2021, patients.csv"
        means:
          - {
              tool: find_topics,
              rows: { file: patients.csv, where: [date=2021, feedback_kinds=problem] },
              arguments: { date_order: { any_of: [dmy, null] } },
            }
          - {
              tool: find_topics,
              rows: { file: patients.csv, where: [date=2021, sentiment=negative] },
              arguments: { date_order: { any_of: [dmy, null] } },
            }
      - user: "and the year after"
        means:
          - {
              tool: find_topics,
              rows: { file: patients.csv, where: [date=2022, feedback_kinds=problem] },
              arguments: { date_order: { any_of: [dmy, null] } },
            }
          - {
              tool: find_topics,
              rows: { file: patients.csv, where: [date=2022, sentiment=negative] },
              arguments: { date_order: { any_of: [dmy, null] } },
            }
      - user: "just NEAS for that"
        means:
          - {
              tool: find_topics,
              rows: { file: patients.csv, where: [date=2022, trust=NEAS, feedback_kinds=problem] },
              arguments: { date_order: { any_of: [dmy, null] } },
            }
          - {
              tool: find_topics,
              rows: { file: patients.csv, where: [date=2022, trust=NEAS, sentiment=negative] },
              arguments: { date_order: { any_of: [dmy, null] } },
            }
      - user: "how many NEAS responses in total in the first half of 2022, not only complaints"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NEAS, date>=2022-01, date<=2022-06] },
              arguments: { limit: { any_of: [0, null] }, date_order: { any_of: [dmy, null] } },
            }
      - user: "break it down monthly"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NEAS, date>=2022-01, date<=2022-06] },
              arguments: { group_by: [date], period: month, date_order: { any_of: [dmy, null] } },
            }
  - name: "secretary corrects the patient topics"
    turns:
      - user: "Dr Rao has asked me to get the gist of patients.csv before Monday, as if I'd nothing else on! Can you pick out the recurring themes?"
        means:
          - { tool: find_topics, rows: { file: patients.csv } }
      - user: "She'll say 0 and 2 are six of one and half a dozen of the other, so we'd better combine them"
        means:
          - { tool: label_topics, rows: { file: patients.csv }, arguments: { merge: { any_of: [[0+2], [2+0]] } } }
      - user: "And topic 1 wants to be Nothing to add, if you don't mind"
        means:
          - { tool: label_topics, rows: { file: patients.csv }, arguments: { labels: [1=Nothing to add] } }
      - user: "Now could I see some comments that are NOT in topic 1?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [topic!=1] },
              arguments: { limit: { any_of: [3, 4, 5, null] } },
            }
      - user: "Lovely. Save everything, all the comments with their topics, as for-dr-rao.xlsx"
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { out: for-dr-rao.xlsx } }
          - { tool: find_topics, rows: { file: patients.csv }, arguments: { out: for-dr-rao.xlsx } }
      - user: "She'd better be grateful!"
        means: []
  - name: "pain and paramedics"
    turns:
      - user: "In patients.csv how much persons speak about pain?"
        means:
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: pain }, all: true } }
      - user: "and about paramedics?"
        means:
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: paramedic }, all: true } }
      - user: "how many from them gave rating 1 or 2"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [rating=1|2], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [rating=1|2] },
              arguments: { query: { has: paramedic }, all: true },
            }
      - user: "I want to read three of these"
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [rating=1|2], found: true }, arguments: { limit: 3 } }
  - name: "middle of the scale"
    turns:
      - user: "patients.csv, rating between 2 and 4, show 20"
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [rating>=2, rating<=4] }, arguments: { limit: 20 } }
      - user: "after March 2022 only"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [rating>=2, rating<=4, date>2022-03] },
              arguments: { limit: 20, date_order: { any_of: [dmy, null] } },
            }
      - user: "count"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [rating>=2, rating<=4, date>2022-03] },
              arguments: { limit: { any_of: [0, null] }, date_order: { any_of: [dmy, null] } },
            }
      - user: "any rating, same dates"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [date>2022-03] },
              arguments: { limit: { any_of: [0, null] }, date_order: { any_of: [dmy, null] } },
            }
      - user: "topics for those"
        means:
          - {
              tool: find_topics,
              rows: { file: patients.csv, where: [date>2022-03] },
              arguments: { date_order: { any_of: [dmy, null] } },
            }
  - name: "comms wants quotes"
    turns:
      - user: "We're doing a thank-you poster for staff. Can you get me 8 glowing comments from patients.csv?"
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [sentiment=positive] }, arguments: { limit: 8 } }
          - { tool: read_rows, rows: { file: patients.csv, where: [feedback_kinds=praise] }, arguments: { limit: 8 } }
      - user: "They need to be NEAS ones"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [sentiment=positive, trust=NEAS] },
              arguments: { limit: 8 },
            }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [feedback_kinds=praise, trust=NEAS] },
              arguments: { limit: 8 },
            }
      - user: "Got another 8?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [sentiment=positive, trust=NEAS] },
              arguments: { limit: 8, offset: 8 },
            }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [feedback_kinds=praise, trust=NEAS] },
              arguments: { limit: 8, offset: 8 },
            }
      - user: "Last thing, check the whole file for sarcasm, I don't want to print something that was meant as a dig"
        means:
          - { tool: detect_sarcasm, rows: { file: patients.csv } }
      - user: "Phew. Off to the printers"
        means: []
  - name: "indie developer reads reviews"
    turns:
      - user: "so whats everyone on about in app reviews.csv"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv } }
      - user: "which of those drag the stars down"
        means:
          - { tool: compare_groups, rows: { file: app reviews.csv }, arguments: { by: stars } }
      - user: "dig into topic 1, what subtopics are in there"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [topic=1] } }
      - user: "unrelated but how many reviews in the entire file want a refund"
        means:
          - { tool: search_texts, rows: { file: app reviews.csv }, arguments: { query: { has: refund }, all: true } }
      - user: "lemme see em"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, found: true } }
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { has: refund }, all: { any_of: [true, null] } },
            }
  - name: "qa and freezes"
    turns:
      - user: "app reviews.csv label=BUG, how many"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=BUG] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what kinds of bugs"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [label=BUG] } }
      - user: "among the BUG rows search for freezing"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv, where: [label=BUG] },
              arguments: { query: { has: freez }, all: { any_of: [true, null] } },
            }
      - user: "same search on everything not labelled BUG"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv, where: [label!=BUG] },
              arguments: { query: { has: freez }, all: { any_of: [true, null] } },
            }
      - user: "so the labels leak. noted"
        means: []
  - name: "weather widget"
    turns:
      - user: "Show me the reviews in app reviews.csv for the app with clockweather in its name"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, where: [app~clockweather] } }
      - user: "What's it averaging?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [app~clockweather] },
              arguments: { mean: stars, limit: { any_of: [0, null] } },
            }
      - user: "And com.scopely.slotsvacation?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [app=com.scopely.slotsvacation] },
              arguments: { mean: stars, limit: { any_of: [0, null] } },
            }
      - user: "Show me that one's reviews under four stars"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, where: [app=com.scopely.slotsvacation, stars<4] } }
      - user: "Put them in slots-low.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [app=com.scopely.slotsvacation, stars<4] },
              arguments: { out: slots-low.csv },
            }
  - name: "stars against words"
    turns:
      - user: "I am testing whether star ratings agree with the wording. Please score the tone of each review in app reviews.csv."
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv } }
      - user: "Now a contingency table of sentiment by stars."
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments:
                {
                  group_by: { any_of: [[sentiment, stars], [stars, sentiment]] },
                  share_of: { any_of: [sentiment, stars, null] },
                },
            }
      - user: "How many one-star reviews were not scored as negative?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [stars=1, sentiment!=negative] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Display them."
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, where: [stars=1, sentiment!=negative] } }
      - user: "Might those be sarcastic?"
        means:
          - { tool: detect_sarcasm, rows: { file: app reviews.csv, where: [stars=1, sentiment!=negative] } }
  - name: "privacy officer"
    turns:
      - user: "Legal wants to know if anyone in app reviews.csv is worried about permissions"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { has: permission }, all: { any_of: [true, null] } },
            }
      - user: "or viruses"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { has: virus }, all: { any_of: [true, null] } },
            }
      - user: "How many reviews carry the SECURITY label?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=SECURITY] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Which apps are they for?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=SECURITY] },
              arguments: { group_by: [app] },
            }
      - user: "I need the reviews themselves in security.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=SECURITY] },
              arguments: { out: security.xlsx },
            }
      - user: "I'll take it from here"
        means: []
  - name: "own categories for reviews"
    turns:
      - user: "tag app reviews.csv with: ads, crashes, price, compliments"
        means:
          - {
              tool: classify_texts,
              rows: { file: app reviews.csv },
              arguments: { labels: [ads, crashes, price, compliments] },
            }
      - user: "avg stars for each tag"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { group_by: [predicted_label], mean: stars },
            }
      - user: "show ads or price"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, where: [predicted_label=ads|price] } }
      - user: "minus the 5 star ones"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, where: [predicted_label=ads|price, stars!=5] } }
  - name: "three star fence sitters"
    turns:
      - user: "The peoples who give 3 stars in app reviews.csv, what they are saying mainly?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars=3] } }
      - user: "Maybe is too little data. Take from 2 until 4 stars"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars>=2, stars<=4] } }
      - user: "How many reviews is this?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [stars>=2, stars<=4] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Show me please the topic 0"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, where: [stars>=2, stars<=4, topic=0] } }
      - user: "Perfect, have a good evening"
        means: []
  - name: "react questions for the docs"
    turns:
      - user: "I write the React docs. What are people confused about? Look at react issues labelled question in issues.csv"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [repo=facebook/react, label=question] } }
      - user: "Hmm, thin. Use all the react issues whatever the label"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [repo=facebook/react] } }
      - user: "Which of these have been fading or growing?"
        means:
          - {
              tool: compare_groups,
              rows: { file: issues.csv, where: [repo=facebook/react] },
              arguments: { by: { any_of: [created, null] } },
            }
      - user: "How many react issues concern DevTools?"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [repo=facebook/react] },
              arguments: { query: { has: DevTools }, all: true },
            }
      - user: "By year?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, found: true },
              arguments: { group_by: [created], period: year },
            }
  - name: "terminal issues"
    turns:
      - user: "issues.csv: everything about the terminal"
        means:
          - { tool: search_texts, rows: { file: issues.csv }, arguments: { query: { has: terminal }, all: true } }
      - user: "repo breakdown"
        means:
          - { tool: read_rows, rows: { file: issues.csv, found: true }, arguments: { group_by: [repo] } }
      - user: "dupes among them?"
        means:
          - { tool: find_duplicates, rows: { file: issues.csv, found: true } }
      - user: "new search, whole file, accessibility, top 5"
        means:
          - { tool: search_texts, rows: { file: issues.csv }, arguments: { query: { has: accessib }, limit: 5 } }
  - name: "engineering manager counts"
    turns:
      - user: "Give me a grid of repo against label for issues.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv },
              arguments:
                { group_by: { any_of: [[repo, label], [label, repo]] }, share_of: { any_of: [repo, label, null] } },
            }
      - user: "Only from Jan 2023 onwards"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [created>=2023-01] },
              arguments:
                { group_by: { any_of: [[repo, label], [label, repo]] }, share_of: { any_of: [repo, label, null] } },
            }
      - user: "Actually Q3 2023 is all the VP cares about"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [created=2023-Q3] },
              arguments:
                { group_by: { any_of: [[repo, label], [label, repo]] }, share_of: { any_of: [repo, label, null] } },
            }
      - user: "save as q3.md"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [created=2023-Q3] },
              arguments:
                {
                  group_by: { any_of: [[repo, label], [label, repo]] },
                  share_of: { any_of: [repo, label, null] },
                  out: q3.md,
                },
            }
      - user: "Top themes in that quarter's bugs?"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [created=2023-Q3, label=bug] } }
  - name: "cleaning up issue topics"
    turns:
      - user: "topic model on issues.csv, 12 topics"
        means:
          - { tool: find_topics, rows: { file: issues.csv }, arguments: { topics: 12 } }
      - user: "merge 2 & 3"
        means:
          - { tool: label_topics, rows: { file: issues.csv }, arguments: { merge: { any_of: [[2+3], [3+2]] } } }
      - user: "0 -> Build failures"
        means:
          - { tool: label_topics, rows: { file: issues.csv }, arguments: { labels: [0=Build failures] } }
      - user: "titles in 0, 25 of them"
        means:
          - { tool: read_rows, rows: { file: issues.csv, where: [topic=0] }, arguments: { limit: 25 } }
      - user: "too mixed. split it in 2"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [topic=0] }, arguments: { topics: 2 } }
      - user: "lgtm"
        means: []
  - name: "neither bugs nor react"
    turns:
      - user: "List issues from issues.csv that are neither bugs nor questions"
        means:
          - { tool: read_rows, rows: { file: issues.csv, where: [label!=bug|question] } }
      - user: "Restrict to react or vscode"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [label!=bug|question, repo=facebook/react|microsoft/vscode] },
            }
      - user: "How many does that leave?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [label!=bug|question, repo=facebook/react|microsoft/vscode] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "What are they asking for, roughly?"
        means:
          - {
              tool: find_topics,
              rows: { file: issues.csv, where: [label!=bug|question, repo=facebook/react|microsoft/vscode] },
            }
  - name: "install problems"
    turns:
      - user: "hello, is there in issues.csv somebody who cannot instal tensorflow?"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: instal }, all: { any_of: [true, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow] },
              arguments: { query: { has: instal }, all: { any_of: [true, null] } },
            }
      - user: "ok. and how many issues has tensorflow in total, about anything?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "show the last 7 opened"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow] },
              arguments: { sort: [created desc], limit: 7 },
            }
      - user: "same for vscode"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=microsoft/vscode] },
              arguments: { sort: [created desc], limit: 7 },
            }
      - user: "classify all the vscode ones as editor, terminal, extensions or settings"
        means:
          - {
              tool: classify_texts,
              rows: { file: issues.csv, where: [repo=microsoft/vscode] },
              arguments: { labels: [editor, terminal, extensions, settings] },
            }
  - name: "practice manager and the survey"
    turns:
      - user: "What did people like about their visit? The file's visit-survey.csv"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What was good about your visit?] },
            }
      - user: "Does that tie in with the overall score they gave?"
        means:
          - {
              tool: compare_groups,
              rows: { file: visit-survey.csv },
              arguments: { by: "Overall, how was your experience?" },
            }
      - user: "Join up topics 1 and 2, they're both about staff"
        means:
          - { tool: label_topics, rows: { file: visit-survey.csv }, arguments: { merge: { any_of: [[1+2], [2+1]] } } }
      - user: "Now where did we fall short, according to the other question?"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?] },
            }
      - user: "Five examples from the topic numbered 0"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: [topic=0] }, arguments: { limit: 5 } }
  - name: "tone of the survey answers"
    turns:
      - user: "How many people filled in visit-survey.csv?"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv }, arguments: { limit: { any_of: [0, null] } } }
          - { tool: inspect_file, rows: { file: visit-survey.csv } }
      - user: "What's the tone of the answers about what we could have done better?"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?] },
            }
      - user: "Show the negative ones"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: [sentiment=negative] } }
      - user: "Only where the overall score is 3 or above"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [sentiment=negative, "Overall, how was your experience?>=3"] },
            }
      - user: "Those go in follow-up.csv please"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [sentiment=negative, "Overall, how was your experience?>=3"] },
              arguments: { out: follow-up.csv },
            }
  - name: "survey then patients"
    turns:
      - user: "first 15 rows of visit-survey.csv"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv }, arguments: { limit: 15 } }
      - user: "mean overall score, ignoring anything over 5"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?<=5"] },
              arguments: { mean: "Overall, how was your experience?", limit: { any_of: [0, null] } },
            }
      - user: "equivalent for patients.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [rating<=5] },
              arguments: { mean: rating, limit: { any_of: [0, null] } },
            }
      - user: "per question"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [rating<=5] },
              arguments: { group_by: [question], mean: rating },
            }
      - user: "thx, done"
        means: []
  - name: "survey on communication"
    turns:
      - user: "A colleague reckons communication is our weak spot. Does it come up in the could-have-done-better column of visit-survey.csv?"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  query: { has: communicat },
                  all: { any_of: [true, null] },
                  column: [What could we have done better?],
                },
            }
      - user: "What about parking?"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                { query: { has: parking }, all: { any_of: [true, null] }, column: [What could we have done better?] },
            }
      - user: "Never mind my guesses, just tell me what does come up in that column"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?] },
            }
      - user: "Name topic 0 Faster response, please"
        means:
          - { tool: label_topics, rows: { file: visit-survey.csv }, arguments: { labels: [0=Faster response] } }
      - user: "She won't like being wrong, you know"
        means: []
  - name: "logins across two products"
    turns:
      - user: "how many in tickets.csv can't log in"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: log }, all: true } }
      - user: "do we see that in app reviews.csv too? how many"
        means:
          - { tool: search_texts, rows: { file: app reviews.csv }, arguments: { query: { has: log }, all: true } }
      - user: "what stars did they leave"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, found: true }, arguments: { group_by: [stars] } }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, found: true },
              arguments: { mean: stars, limit: { any_of: [0, null] } },
            }
      - user: "ok back in tickets, what's trending up overall"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: { any_of: [created, null] } } }
      - user: "weekly rather than that"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: { any_of: [created, null] }, period: week },
            }
  - name: "intern finds their feet"
    turns:
      - user: "hi, first day here, bear with me"
        means: []
      - user: "I've been given app reviews.csv, what columns has it got?"
        means:
          - { tool: inspect_file, rows: { file: app reviews.csv } }
      - user: "can I just see a few rows"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { limit: { any_of: [3, 4, 5, null] } } }
      - user: "my boss wants 'the pain points' whatever that means"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: app reviews.csv, where: [sentiment=negative] } }
      - user: "oh no she says she meant the ones in tickets.csv"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: [sentiment=negative] } }
      - user: "and she only wants web form"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [channel=web form, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: [channel=web form, sentiment=negative] } }
      - user: "ok she's happy, thanks!!"
        means: []
  - name: "escalations from chat and email"
    turns:
      - user: "Need the angry emails out of tickets.csv. Show me"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [sentiment=negative, channel=email] } }
      - user: "chat as well as email"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [sentiment=negative, channel=email|chat] } }
      - user: "nothing older than 1 June"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [sentiment=negative, channel=email|chat, created>=2026-06-01] },
            }
      - user: "how many's that"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [sentiment=negative, channel=email|chat, created>=2026-06-01] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "escalate.xlsx, those rows"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [sentiment=negative, channel=email|chat, created>=2026-06-01] },
              arguments: { out: escalate.xlsx },
            }
