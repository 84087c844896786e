# Model-written and model-labelled, from the tools' schemas and the files alone.
conversations:
  - name: "monday support review"
    turns:
      - user: "Morning. I run support for a coffee subscription and have twenty minutes before standup. What's landing in tickets.csv, broadly?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "any of those on the way up?"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: { any_of: [created, null] } } }
      - user: "let me read six from topic 1, the name doesn't tell me much"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [topic=1] }, arguments: { limit: 6 } }
      - user: "Right, in our team we'd call that one Escalations. Change it please"
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { labels: [1=Escalations] } }
      - user: "Stick it all in a Word doc I can hand round"
        means:
          - { tool: write_report, rows: { file: tickets.csv }, arguments: { out: { has: .docx } } }
      - user: "lifesaver. off to standup"
        means: []
  - name: "double billing scare"
    turns:
      - user: "Finance swears nobody gets charged twice any more. How many tickets in tickets.csv say otherwise?"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { any_of: [{ has: twice }, { has: double }, { has: duplicate }] }, all: true },
            }
      - user: "month by month for those"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: month },
            }
      - user: "and which channel did they come in through"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { group_by: [channel] } }
      - user: "Export that lot as double_billing.xlsx, the tickets themselves, not the counts. I'm forwarding it to my colleague"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { out: { has: double_billing.xlsx } },
            }
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments:
                {
                  query: { any_of: [{ has: twice }, { has: double }, { has: duplicate }] },
                  all: true,
                  out: { has: double_billing.xlsx },
                },
            }
      - user: "Separate worry. Across the whole file, is anyone talking about going to their bank for a chargeback?"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { any_of: [{ has: chargeback }, { has: bank }] }, all: { any_of: [true, null] } },
            }
      - user: "can you issue the refunds from here"
        means: []
  - name: "routing queues"
    turns:
      - user: "We're setting up four queues: billing, delivery, account, product quality. Put each ticket in tickets.csv into one."
        means:
          - {
              tool: classify_texts,
              rows: { file: tickets.csv },
              arguments: { labels: [billing, delivery, account, product quality] },
            }
      - user: "show me what went to account"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [predicted_label=account] } }
      - user: "hm, need a fifth for cancellations. redo with that added"
        means:
          - {
              tool: classify_texts,
              rows: { file: tickets.csv },
              arguments:
                {
                  labels:
                    {
                      any_of:
                        [
                          [billing, delivery, account, product quality, cancellations],
                          [billing, delivery, account, product quality, cancellation],
                        ],
                    },
                },
            }
      - user: "Average rating per queue?"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [predicted_label], mean: rating } }
      - user: "how many of the delivery ones arrived by something other than email"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [predicted_label=delivery, channel!=email] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Give me just the billing queue, all channels, in billing_queue.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [predicted_label=billing] },
              arguments: { out: { has: billing_queue.csv } },
            }
  - name: "unrated tickets"
    turns:
      - user: "tickets.csv - how many have no rating"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "are those ppl upset or just busy? whats their tone"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, where: [rating=] } }
      - user: "show the negative ones"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [rating=, sentiment=negative] } }
      - user: "next 10"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating=, sentiment=negative] },
              arguments: { offset: 10, limit: { any_of: [10, null] } },
            }
      - user: "our customers love a bit of snark. check the entire file for sarcasm"
        means:
          - { tool: detect_sarcasm, rows: { file: tickets.csv } }
      - user: "ha. very british"
        means: []
  - name: "second quarter founder"
    turns:
      - user: "I'm writing the investor update and want to be honest about what went wrong. From tickets.csv, April to June 2026 only, what were the main complaints?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [created=2026-Q2, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: [created=2026-Q2, sentiment=negative] } }
      - user: "Now the same exercise for the first three months of the year."
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [created=2026-Q1, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: [created=2026-Q1, sentiment=negative] } }
      - user: "Putting complaints to one side, how many tickets did we get in total each month over the half year?"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [created], period: month } }
      - user: "I have a nagging feeling about stale beans. Pull up anything on that, any date."
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: stale }, all: { any_of: [true, null] } },
            }
      - user: "Did any of those give us one star? I'd like to read them and write to them myself."
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [rating=1], found: true } }
      - user: "OK. A report covering Q2 as a whole, good and bad, titled Spring Customer Review."
        means:
          - {
              tool: write_report,
              rows: { file: tickets.csv, where: [created=2026-Q2] },
              arguments: { title: Spring Customer Review, out: { any_of: [$any, null] } },
            }
  - name: "detractors"
    turns:
      - user: "How many detractors have we got in Diner Feedback 2026.csv? That's NPS 6 or under."
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [NPS<=6] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "per branch"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [NPS<=6] },
              arguments: { group_by: [Branch] },
            }
      - user: "What are they going on about?"
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [NPS<=6] } }
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [NPS<=6, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [NPS<=6, sentiment=negative] } }
      - user: "And the nines and tens, what do they bring up"
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [NPS>=9] } }
      - user: "Taking all guests together, which subjects actually move the score?"
        means:
          - { tool: compare_groups, rows: { file: Diner Feedback 2026.csv }, arguments: { by: NPS } }
      - user: "Makes sense, it's roughly what the floor managers have been telling me"
        means: []
  - name: "new manager in leeds"
    turns:
      - user: "hiya, just took over the Leeds restaurant. can you show me a few of our comments from Diner Feedback 2026.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Leeds] },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            }
      - user: "overall are they happy with us or not"
        means:
          - { tool: detect_sentiment, rows: { file: Diner Feedback 2026.csv, where: [Branch=Leeds] } }
      - user: "anything about rude staff?"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Leeds] },
              arguments: { query: { has: rude }, all: { any_of: [true, null] } },
            }
      - user: "does York get that too"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=York] },
              arguments: { query: { has: rude }, all: { any_of: [true, null] } },
            }
      - user: "ok league table time, mean NPS for all four sites"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { group_by: [Branch], mean: NPS, sort: { any_of: [[mean desc], [-mean], null] } },
            }
      - user: "make me a report on just my place"
        means:
          - {
              tool: write_report,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Leeds] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "who comes back"
    turns:
      - user: "Diner Feedback 2026.csv: tally the answers to the would-you-come-back question."
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { group_by: [Would you come back?] },
            }
      - user: "Cross that with customer type."
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments:
                {
                  group_by: { any_of: [[Would you come back?, Customer type], [Customer type, Would you come back?]] },
                  share_of: { any_of: [Would you come back?, Customer type, null] },
                },
            }
      - user: "Is the gap real or noise?"
        means:
          - {
              tool: compare_groups,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { by: Customer type, of: Would you come back? },
            }
          - {
              tool: compare_groups,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { by: Would you come back?, of: Customer type },
            }
      - user: "Regulars who said No are the ones that hurt. List them."
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Customer type=Regular, Would you come back?=No] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Include the Maybes as well."
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Customer type=Regular, Would you come back?=No|Maybe] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "To winback.csv."
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Customer type=Regular, Would you come back?=No|Maybe] },
              arguments: { out: { has: winback.csv } },
            }
  - name: "diner themes for the board"
    turns:
      - user: "Could you boil the comments in Diner Feedback 2026.csv down to six topics? The board won't read more than that."
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv }, arguments: { topics: 6 } }
      - user: "To my eye 2 and 3 are the same thing, so fold them together."
        means:
          - {
              tool: label_topics,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { merge: { any_of: [[2+3], [3+2]] } },
            }
      - user: "How warm or cold are guests on each one?"
        means:
          - { tool: detect_sentiment, rows: { file: Diner Feedback 2026.csv } }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments:
                {
                  group_by: { any_of: [[topic, sentiment], [sentiment, topic]] },
                  share_of: { any_of: [topic, sentiment, null] },
                },
            }
      - user: "Do the younger and older guests raise different things?"
        means:
          - { tool: compare_groups, rows: { file: Diner Feedback 2026.csv }, arguments: { by: Age group } }
      - user: "Write it up with comparisons by branch, please, and name the file board_pack.docx"
        means:
          - {
              tool: write_report,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { by: [Branch], out: { has: board_pack.docx } },
            }
      - user: "Would you email it to Geoff for me?"
        means: []
  - name: "menu price rise"
    turns:
      - user: "We put prices up last January. In Diner Feedback 2026.csv how many comments say we're expensive or overpriced?"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { query: { any_of: [{ has: expensive }, { has: pric }] }, all: true },
            }
      - user: "split those by quarter of visit"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, found: true },
              arguments: { group_by: [Visit date], period: quarter },
            }
      - user: "wait, there's 2025 in here despite the file name? how many rows of the full file are from 2025"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Visit date=2025] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { group_by: [Visit date], period: year },
            }
      - user: "Stick to 2026 visits from now on. Who mentions the wine?"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv, where: [Visit date=2026] },
              arguments: { query: { has: wine }, all: { any_of: [true, null] } },
            }
      - user: "and portion sizes"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv, where: [Visit date=2026] },
              arguments: { query: { has: portion }, all: { any_of: [true, null] } },
            }
  - name: "roadmap input"
    turns:
      - user: "what are users asking for in app reviews.csv"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [feedback_kinds=request] } }
          - { tool: find_topics, rows: { file: app reviews.csv, where: [label=FEATURE] } }
      - user: "there's a hand-tagged label column too, right? counts for it"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [label] } }
      - user: "cluster only the ones tagged BUG"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [label=BUG] } }
      - user: "topic 0 is too much of a grab bag, break it down further"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [label=BUG, topic=0] } }
      - user: "different question: out of all 500, how many mention ads"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { any_of: [{ has: ads }, { has: advert }] }, all: true },
            }
      - user: "avg stars on those"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, found: true },
              arguments: { mean: stars, limit: { any_of: [0, null] } },
            }
  - name: "learn our tags"
    turns:
      - user: "An intern spent a week tagging app reviews.csv (the label column) and has now left. Can you learn to do what she did?"
        means:
          - { tool: train_classifier, rows: { file: app reviews.csv }, arguments: { label_column: label } }
      - user: 'What would it give "phone gets hot and battery is dead by lunch since the update"?'
        means:
          - {
              tool: classify_texts,
              arguments: { texts: [phone gets hot and battery is dead by lunch since the update], classifier: $any },
            }
      - user: "OTHER is swamping everything. Train again without those rows and call it tagger2"
        means:
          - {
              tool: train_classifier,
              rows: { file: app reviews.csv, where: [label!=OTHER] },
              arguments: { label_column: label, name: tagger2 },
            }
      - user: "now run tagger2 over the OTHER rows, I suspect she got lazy"
        means:
          - {
              tool: classify_texts,
              rows: { file: app reviews.csv, where: [label=OTHER] },
              arguments: { classifier: tagger2 },
            }
      - user: "let me see which of them it thinks are BUG"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, where: [label=OTHER, predicted_label=BUG] } }
      - user: "poor girl, it was a dull job to be fair"
        means: []
  - name: "weather widget dev"
    turns:
      - user: "Which apps have the most reviews in app reviews.csv? top 5 is enough"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { group_by: [app], limit: 5, sort: { any_of: [[count desc], [-count], null] } },
            }
      - user: "com.droid27.transparentclockweather is mine. star breakdown"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [app=com.droid27.transparentclockweather] },
              arguments: { group_by: [stars] },
            }
      - user: "read me the ones below 4"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [app=com.droid27.transparentclockweather, stars<4] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "any of my reviews, whatever the stars, about the location being wrong?"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv, where: [app=com.droid27.transparentclockweather] },
              arguments: { query: { has: location }, all: { any_of: [true, null] } },
            }
      - user: "dump all my app's reviews to mine.jsonl"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [app=com.droid27.transparentclockweather] },
              arguments: { out: { has: mine.jsonl } },
            }
  - name: "stars versus words"
    turns:
      - user: "I don't trust star ratings. Run sentiment over app reviews.csv so I can see what the words say."
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv } }
      - user: "Table that against the stars"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments:
                {
                  group_by: { any_of: [[stars, sentiment], [sentiment, stars]] },
                  share_of: { any_of: [stars, sentiment, null] },
                },
            }
      - user: "Five stars but negative text?? Show me"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, where: [stars=5, sentiment=negative] } }
      - user: 'Would you read "love how it crashes right when I''m about to win" as sarcasm?'
        means:
          - { tool: detect_sarcasm, arguments: { texts: [love how it crashes right when I'm about to win] } }
      - user: "What phrases set the 1-star writers apart from the 5-star ones?"
        means:
          - {
              tool: compare_styles,
              rows: { file: app reviews.csv, where: [stars=1] },
              arguments: { other_where: [stars=5] },
            }
          - {
              tool: compare_styles,
              rows: { file: app reviews.csv, where: [stars=5] },
              arguments: { other_where: [stars=1] },
            }
  - name: "store listing checks"
    turns:
      - user: "app reviews.csv, look for copy-pasted or near identical reviews"
        means:
          - { tool: find_duplicates, rows: { file: app reviews.csv } }
      - user: "fine. who's worried about permissions or privacy"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { any_of: [{ has: permission }, { has: privacy }] }, all: { any_of: [true, null] } },
            }
      - user: "number of rows tagged either ENERGY or PERFORMANCE?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=ENERGY|PERFORMANCE] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=ENERGY|PERFORMANCE] },
              arguments: { group_by: [label] },
            }
      - user: "worst rated first, 15 of them"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=ENERGY|PERFORMANCE] },
              arguments: { sort: { any_of: [[stars], [stars asc]] }, limit: 15 },
            }
      - user: "need something cheerful for the landing page now. across everything, what gets praised"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [feedback_kinds=praise] } }
          - { tool: find_topics, rows: { file: app reviews.csv, where: [sentiment=positive] } }
      - user: "nice, that'll do"
        means: []
  - name: "contact drivers"
    turns:
      - user: "I need the contact drivers out of bank_chats.csv for the ops review."
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv } }
      - user: "Do Premium customers come to us about different things than the other plans?"
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: plan } }
      - user: "Regions?"
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: region } }
      - user: "Which drivers tend to end up unresolved"
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: resolved } }
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments:
                {
                  group_by: { any_of: [[topic, resolved], [resolved, topic]] },
                  share_of: { any_of: [topic, resolved, null] },
                },
            }
      - user: "Pull the unresolved chats under topic 2 so I can get a feel for them"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv, where: [topic=2, resolved=no] } }
      - user: "Full report please, all chats, and I want to be able to browse the individual rows in it"
        means:
          - {
              tool: write_report,
              rows: { file: bank_chats.csv },
              arguments: { explorer: true, out: { any_of: [{ has: .html }, null] } },
            }
  - name: "sla breaches"
    turns:
      - user: "bank_chats.csv. urgent and not resolved. how many"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [priority=Urgent, resolved=no] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "add High"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [priority=Urgent|High, resolved=no] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [priority=Urgent|High, resolved=no] },
              arguments: { group_by: [priority] },
            }
      - user: "only where they waited over half an hour"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [priority=Urgent|High, resolved=no, wait_minutes>30] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "list em, longest wait on top"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [priority=Urgent|High, resolved=no, wait_minutes>30] },
              arguments: { sort: { any_of: [[wait_minutes desc], [-wait_minutes]] }, limit: { any_of: [$any, null] } },
            }
      - user: "clear all that. average wait by priority"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { group_by: [priority], mean: wait_minutes } }
      - user: "reassign the urgent ones to Dan's team"
        means: []
  - name: "fraud desk"
    turns:
      - user: "Hello, I'm from the fraud team and have been given bank_chats.csv. Could you count the customers reporting a lost or stolen card?"
        means:
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv },
              arguments: { query: { any_of: [{ has: stolen }, { has: lost }] }, all: true },
            }
      - user: "Whereabouts in the country are they?"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv, found: true }, arguments: { group_by: [region] } }
      - user: "It would concern me if any had been marked Low priority. Please display any that were."
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv, where: [priority=Low], found: true } }
      - user: "Oh dear. Next, a fresh search of all the chats, for payments the customer doesn't recognise."
        means:
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv },
              arguments: { query: { has: recogni }, all: { any_of: [true, null] } },
            }
      - user: "Kindly save those results in Excel format."
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv, found: true }, arguments: { out: { has: .xlsx } } }
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv },
              arguments: { query: { has: recogni }, all: { any_of: [true, null] }, out: { has: .xlsx } },
            }
      - user: "Thank you, you have been most helpful."
        means: []
  - name: "help centre faq"
    turns:
      - user: "I'm writing help centre articles. Which messages in bank_chats.csv are basically the same question worded differently?"
        means:
          - { tool: find_duplicates, rows: { file: bank_chats.csv } }
      - user: 'Would "Why is my top-up pending?" and "Why did my top-up fail?" count as one question or two'
        means:
          - { tool: compare_questions, arguments: { a: Why is my top-up pending?, b: Why did my top-up fail? } }
      - user: "Our existing sections are Cards, Transfers, Top-ups, Refunds and Exchange rates. File the chats under those."
        means:
          - {
              tool: classify_texts,
              rows: { file: bank_chats.csv },
              arguments: { labels: [Cards, Transfers, Top-ups, Refunds, Exchange rates] },
            }
      - user: "Cards needs sub-pages. What are the topics inside it?"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [predicted_label=Cards] } }
      - user: "has anyone at all asked about apple pay"
        means:
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv },
              arguments: { query: { has: pple }, all: { any_of: [true, null] } },
            }
  - name: "csat slide"
    turns:
      - user: "Can I get mean csat per month from bank_chats.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments: { group_by: [opened_at], mean: csat, period: month },
            }
      - user: "too jumpy, quarters instead"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments: { group_by: [opened_at], mean: csat, period: quarter },
            }
      - user: "same but leave London out, they changed systems mid year"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [region!=London] },
              arguments: { group_by: [opened_at], mean: csat, period: quarter },
            }
      - user: "save that little table as csat_q.md"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [region!=London] },
              arguments: { group_by: [opened_at], mean: csat, period: quarter, out: { has: csat_q.md } },
            }
      - user: "London back in. What did people who scored us 1 or 2 get in touch about?"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [csat<=2] } }
      - user: "remind me what csat stands for, someone's bound to ask"
        means: []
  - name: "react triage"
    turns:
      - user: "issues.csv: recurring themes, react repo only"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [repo=facebook/react] } }
      - user: '3 -> "Needs repro"'
        means:
          - {
              tool: label_topics,
              rows: { file: issues.csv, where: [repo=facebook/react] },
              arguments: { labels: [3=Needs repro] },
            }
      - user: "0 and 1 should be one topic"
        means:
          - {
              tool: label_topics,
              rows: { file: issues.csv, where: [repo=facebook/react] },
              arguments: { merge: { any_of: [[0+1], [1+0]] } },
            }
      - user: "what's grown or died down over the years"
        means:
          - {
              tool: compare_groups,
              rows: { file: issues.csv, where: [repo=facebook/react] },
              arguments: { by: { any_of: [created, null] }, period: { any_of: [year, null] } },
            }
      - user: "markdown writeup, it's going in a github discussion"
        means:
          - {
              tool: write_report,
              rows: { file: issues.csv, where: [repo=facebook/react] },
              arguments: { out: { has: .md } },
            }
  - name: "backlog dedupe"
    turns:
      - user: "Our backlog is full of dupes. Find them in issues.csv"
        means:
          - { tool: find_duplicates, rows: { file: issues.csv } }
      - user: "be stricter, 0.95 or better"
        means:
          - { tool: find_duplicates, rows: { file: issues.csv }, arguments: { threshold: 0.95 } }
      - user: "same bar, just tensorflow, and the oldest issue should be the one we keep"
        means:
          - {
              tool: find_duplicates,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow] },
              arguments: { threshold: 0.95, sort: { any_of: [[created], [created asc]] } },
            }
      - user: 'Someone just filed "GPU not detected after installing with pip". Anything like that already in the file?'
        means:
          - {
              tool: find_duplicates,
              arguments: { texts: [GPU not detected after installing with pip], against: { has: issues } },
            }
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: GPU }, all: { any_of: [true, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow] },
              arguments: { query: { has: GPU }, all: { any_of: [true, null] } },
            }
      - user: "cool, go close the duplicates on github"
        means: []
  - name: "devrel questions"
    turns:
      - user: "I do developer relations and I'm trying to work out where docs are failing people. For a start, what's the mix of labels for each repo in issues.csv?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv },
              arguments:
                { group_by: { any_of: [[repo, label], [label, repo]] }, share_of: { any_of: [repo, label, null] } },
            }
      - user: "The ones labelled question are my patch. What are they about?"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [label=question] } }
      - user: "How many of the questions have to do with installation?"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [label=question] },
              arguments: { query: { has: install }, all: true },
            }
      - user: "Which projects do those belong to?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [label=question], found: true },
              arguments: { group_by: [repo] },
            }
      - user: "Back to every question, not only installs: give me the eight newest."
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [label=question] },
              arguments: { sort: { any_of: [[created desc], [-created]] }, limit: 8 },
            }
      - user: "I'd like a spreadsheet, docs_gaps.xlsx, with all questions raised since the start of 2023."
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [label=question, created>=2023-01-01] },
              arguments: { out: { has: docs_gaps.xlsx }, sort: { any_of: [[created desc], [-created], null] } },
            }
  - name: "vscode pm"
    turns:
      - user: "whats in issues.csv, like which columns"
        means:
          - { tool: inspect_file, rows: { file: issues.csv } }
      - user: "vscode issues per week"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=microsoft/vscode] },
              arguments: { group_by: [created], period: week },
            }
      - user: "anything there on the terminal"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [repo=microsoft/vscode] },
              arguments: { query: { has: terminal }, all: { any_of: [true, null] } },
            }
      - user: "of those, bugs only"
        means:
          - { tool: read_rows, rows: { file: issues.csv, where: [repo=microsoft/vscode, label=bug], found: true } }
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [repo=microsoft/vscode, label=bug] },
              arguments: { query: { has: terminal }, all: { any_of: [true, null] } },
            }
      - user: "now vscode titles that literally contain the word diff"
        means:
          - { tool: read_rows, rows: { file: issues.csv, where: [repo=microsoft/vscode, title~diff] } }
      - user: "summarise what the vscode issues labelled feature want, 4 buckets"
        means:
          - {
              tool: find_topics,
              rows: { file: issues.csv, where: [repo=microsoft/vscode, label=feature] },
              arguments: { topics: 4 },
            }
  - name: "auto labeller"
    turns:
      - user: "Could a model predict the label from the title? Try it on issues.csv, name it triagebot"
        means:
          - { tool: train_classifier, rows: { file: issues.csv }, arguments: { label_column: label, name: triagebot } }
      - user: "how does the textbook Rocchio one do? save as baseline"
        means:
          - {
              tool: train_classifier,
              rows: { file: issues.csv },
              arguments: { label_column: label, name: baseline, method: classic },
            }
      - user: 'triagebot on this: "Allow pinning tabs in the side panel"'
        means:
          - {
              tool: classify_texts,
              arguments: { texts: [Allow pinning tabs in the side panel], classifier: triagebot },
            }
      - user: 'and this one "Segfault when loading saved model on M1"'
        means:
          - {
              tool: classify_texts,
              arguments: { texts: [Segfault when loading saved model on M1], classifier: triagebot },
            }
      - user: "ok I'll think about it, not sure the other maintainers want a bot"
        means: []
      - user: "oh before I go, how many in the file aren't bugs"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [label!=bug] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "titan product manager"
    turns:
      - user: "What do Titan X owners moan about in laptops.csv?"
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [product=Titan X, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: laptops.csv, where: [product=Titan X, sentiment=negative] } }
      - user: "and Slate owners?"
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [product=Slate, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: laptops.csv, where: [product=Slate, sentiment=negative] } }
      - user: "Across the range, is any model significantly more disliked, going by sentiment?"
        means:
          - { tool: compare_groups, rows: { file: laptops.csv }, arguments: { by: product, of: sentiment } }
      - user: "battery life mentions, all models, I need a number"
        means:
          - { tool: search_texts, rows: { file: laptops.csv }, arguments: { query: { has: battery }, all: true } }
      - user: "which models are those for"
        means:
          - { tool: read_rows, rows: { file: laptops.csv, found: true }, arguments: { group_by: [product] } }
      - user: "hold on, engineering's calling"
        means: []
  - name: "suspicious reviews"
    turns:
      - user: "I think we're being review-bombed. How many in laptops.csv are unverified?"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [verified=false] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { group_by: [verified] } }
      - user: "do they score us lower on average than real buyers"
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { group_by: [verified], mean: score } }
      - user: "Check the unverified ones for repeats of the same text"
        means:
          - { tool: find_duplicates, rows: { file: laptops.csv, where: [verified=false] } }
      - user: "when were the unverified 1-stars posted? by quarter"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [verified=false, score=1] },
              arguments: { group_by: [review_date], period: quarter },
            }
      - user: "Maybe I'm paranoid. Just do me a report using verified buyers only."
        means:
          - {
              tool: write_report,
              rows: { file: laptops.csv, where: [verified=true] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "copywriter quotes"
    turns:
      - user: "Hi! I'm hunting for ad quotes in laptops.csv, people raving about the screen ideally"
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv },
              arguments: { query: { any_of: [{ has: screen }, { has: display }] }, all: { any_of: [true, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: laptops.csv, where: [sentiment=positive] },
              arguments: { query: { any_of: [{ has: screen }, { has: display }] }, all: { any_of: [true, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: laptops.csv, where: [feedback_kinds=praise] },
              arguments: { query: { any_of: [{ has: screen }, { has: display }] }, all: { any_of: [true, null] } },
            }
      - user: "Legal says they have to be verified and scored 5. Search again with only those"
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv, where: [verified=true, score=5] },
              arguments: { query: { any_of: [{ has: screen }, { has: display }] }, all: { any_of: [true, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: laptops.csv, where: [verified=true, score=5, sentiment=positive] },
              arguments: { query: { any_of: [{ has: screen }, { has: display }] }, all: { any_of: [true, null] } },
            }
      - user: "same rules, but about being light and easy to carry"
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv, where: [verified=true, score=5] },
              arguments:
                { query: { any_of: [{ has: light }, { has: carry }, { has: portab }] }, all: { any_of: [true, null] } },
            }
      - user: "Forget the rules for a sec, what are the three most upvoted reviews overall?"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments: { sort: { any_of: [[helpful_votes desc], [-helpful_votes]] }, limit: 3 },
            }
      - user: 'How close in meaning are "light enough to take anywhere" and "love the mobility of this", out of 5? I can''t stray far from what they said'
        means:
          - { tool: score_similarity, arguments: { a: light enough to take anywhere, b: love the mobility of this } }
      - user: "what's the word for something that's easily carried around, it's on the tip of my tongue"
        means:
          - { tool: guess_word, arguments: { definitions: { any_of: [[{ has: carried }], { has: carried }] } } }
  - name: "laptop topic map"
    turns:
      - user: "Topic model laptops.csv and draw me a map of it in laptop_map.html"
        means:
          - { tool: find_topics, rows: { file: laptops.csv }, arguments: { map: { has: laptop_map.html } } }
      - user: "Too fragmented. Nothing smaller than 20 reviews per topic."
        means:
          - {
              tool: find_topics,
              rows: { file: laptops.csv },
              arguments: { min_size: 20, map: { any_of: [{ has: .html }, null] } },
            }
      - user: "The names are clunky, can you come up with better ones"
        means:
          - { tool: label_topics, rows: { file: laptops.csv } }
      - user: "Which topics drag the score down?"
        means:
          - { tool: compare_groups, rows: { file: laptops.csv }, arguments: { by: score } }
      - user: "does it vary by market"
        means:
          - { tool: compare_groups, rows: { file: laptops.csv }, arguments: { by: country } }
          - { tool: compare_groups, rows: { file: laptops.csv }, arguments: { by: country, of: sentiment } }
      - user: "German reviews in topic 0, please"
        means:
          - { tool: read_rows, rows: { file: laptops.csv, where: [topic=0, country=Germany] } }
  - name: "budget range"
    turns:
      - user: "laptops.csv - sentiment for anything priced under 500"
        means:
          - { tool: detect_sentiment, rows: { file: laptops.csv, where: [price<500] } }
      - user: "vs 999 and up?"
        means:
          - { tool: detect_sentiment, rows: { file: laptops.csv, where: [price>=999] } }
      - user: "keybaord problems in that expensive group"
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv, where: [price>=999] },
              arguments: { query: { has: keyboard }, all: { any_of: [true, null] } },
            }
      - user: "new thing. both Aero models, reviews from last year, count"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [product=Aero 13|Aero 15, review_date=2026] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [product=Aero 13|Aero 15, review_date=2026] },
              arguments: { group_by: [product] },
            }
      - user: "year before that"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [product=Aero 13|Aero 15, review_date=2025] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [product=Aero 13|Aero 15, review_date=2025] },
              arguments: { group_by: [product] },
            }
      - user: "how do we compare with Dell's amazon rating right now"
        means: []
  - name: "ambulance experience lead"
    turns:
      - user: "I look after patient experience at the ambulance service, which is NEAS in patients.csv. What are our patients telling us?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NEAS] } }
      - user: "How many of ours talk about a long wait for the ambulance?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NEAS] },
              arguments: { query: { has: wait }, all: true },
            }
      - user: "What ratings did those people give? Counts for each, please."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NEAS], found: true },
              arguments: { group_by: [rating] },
            }
      - user: "Our call handlers could do with a lift. Find me comments thanking the person on the phone."
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NEAS] },
              arguments: { query: { any_of: [{ has: phone }, { has: call }] }, all: { any_of: [true, null] } },
            }
      - user: "I'll read a couple of those out on Friday, they'll be chuffed."
        means: []
      - user: "Could you prepare a Word report on all the NEAS feedback, headed Quality Committee Paper?"
        means:
          - {
              tool: write_report,
              rows: { file: patients.csv, where: [trust=NEAS] },
              arguments: { title: Quality Committee Paper, out: { has: .docx } },
            }
  - name: "which question was asked"
    turns:
      - user: "patients.csv seems to mix several survey questions. Which, and how many answers to each?"
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [question] } }
      - user: 'Take the two improvement ones, "How could we improve?" and "What could we do better?", and theme them together'
        means:
          - {
              tool: find_topics,
              rows: { file: patients.csv, where: [question=How could we improve?|What could we do better?] },
            }
      - user: "a dozen examples of topic 2"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [question=How could we improve?|What could we do better?, topic=2] },
              arguments: { limit: 12 },
            }
      - user: "Label it No action needed"
        means:
          - {
              tool: label_topics,
              rows: { file: patients.csv, where: [question=How could we improve?|What could we do better?] },
              arguments: { labels: [2=No action needed] },
            }
      - user: "Within those answers do the two trusts differ in what comes up?"
        means:
          - {
              tool: compare_groups,
              rows: { file: patients.csv, where: [question=How could we improve?|What could we do better?] },
              arguments: { by: trust },
            }
      - user: "Now theme the What was good answers on their own"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [question=What was good?] } }
  - name: "data cleaning admin"
    turns:
      - user: "I've been asked to tidy patients.csv before it goes to the analysts. Can you describe it for me"
        means:
          - { tool: inspect_file, rows: { file: patients.csv } }
      - user: "How many have nothing in the text box?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [text=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "And how many just say Did not answer"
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
      - user: "Make a copy without either of those, patients_clean.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [text!=, text!=Did not answer] },
              arguments: { out: { has: patients_clean.csv } },
            }
      - user: "Do I need ethics approval to share this with the university, do you know?"
        means: []
  - name: "ward matron"
    turns:
      - user: "NHFT rows in patients.csv. How do they feel?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, where: [trust=NHFT] } }
      - user: "Negative ones, 20 of them."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NHFT, sentiment=negative] },
              arguments: { limit: 20 },
            }
      - user: "Food. Any NHFT comment, not only negative."
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NHFT] },
              arguments: { query: { any_of: [{ has: food }, { has: meal }] }, all: { any_of: [true, null] } },
            }
      - user: "Count for short staffing."
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NHFT] },
              arguments: { query: { has: staff }, all: true },
            }
      - user: "Our scale runs backwards, 4 and 5 are the poor ones. Show NHFT with those."
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [trust=NHFT, rating=4|5] } }
      - user: "Save as ward_followup.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NHFT, rating=4|5] },
              arguments: { out: { has: ward_followup.xlsx } },
            }
  - name: "framework coding"
    turns:
      - user: "Our framework has four domains: communication, waiting times, staff attitude, environment. Please code patients.csv against it."
        means:
          - {
              tool: classify_texts,
              rows: { file: patients.csv },
              arguments: { labels: [communication, waiting times, staff attitude, environment] },
            }
      - user: "Numbers in each domain for each trust?"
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
      - user: "What's the mood among the communication ones"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, where: [predicted_label=communication] } }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [predicted_label=communication] },
              arguments: { group_by: [sentiment] },
            }
      - user: "Let me spot check five that it put in environment"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [predicted_label=environment] },
              arguments: { limit: 5 },
            }
      - user: 'One for the complaints log. In "The nurse told my mother she would have to wait", who is she?'
        means:
          - {
              tool: resolve_pronoun,
              arguments: { text: { has: The nurse told my mother }, pronoun: { any_of: [she, null] } },
            }
  - name: "practice manager survey"
    turns:
      - user: "Got our survey back, visit-survey.csv. What did people say was good about their visit?"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What was good about your visit?] },
            }
      - user: "and the other box, what we could've done better"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?] },
            }
      - user: "show me some from topic 1 of that"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [topic=1] },
              arguments: { limit: { any_of: [5, 10, null] } },
            }
      - user: "rename it to Already happy"
        means:
          - { tool: label_topics, rows: { file: visit-survey.csv }, arguments: { labels: [1=Already happy] } }
      - user: "do any of these improvement topics go with the overall score?"
        means:
          - {
              tool: compare_groups,
              rows: { file: visit-survey.csv },
              arguments: { by: "Overall, how was your experience?" },
            }
      - user: "great, thats the staff meeting sorted"
        means: []
  - name: "survey scores"
    turns:
      - user: "Distribution of the overall experience score in visit-survey.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv },
              arguments: { group_by: ["Overall, how was your experience?"] },
            }
      - user: "1 is best here and 7 is a don't-know code. What's the average if you drop the 7s?"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?!=7"] },
              arguments: { mean: "Overall, how was your experience?", limit: { any_of: [0, null] } },
            }
      - user: "I want to read the people who gave a 4 or a 5"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=4|5"] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Do any of them mention waiting in the done-better answer?"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=4|5"] },
              arguments:
                { query: { has: wait }, all: { any_of: [true, null] }, column: [What could we have done better?] },
            }
      - user: "What about across all respondents, how many do?"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: wait }, all: true, column: [What could we have done better?] },
            }
      - user: "Put those into waits.csv"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, found: true }, arguments: { out: { has: waits.csv } } }
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                { query: { has: wait }, all: true, column: [What could we have done better?], out: { has: waits.csv } },
            }
  - name: "volunteer newsletter"
    turns:
      - user: "Good afternoon. I put together the staff newsletter and I am not very technical. Might I see the first few lines of visit-survey.csv?"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv }, arguments: { limit: { any_of: [3, 4, 5, 10, null] } } }
          - { tool: inspect_file, rows: { file: visit-survey.csv } }
      - user: "I'm after kind words about the nurses, from the column on what was good."
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                { query: { has: nurse }, all: { any_of: [true, null] }, column: [What was good about your visit?] },
            }
      - user: "Lovely. Is there anything similar for the physiotherapists?"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                { query: { has: physio }, all: { any_of: [true, null] }, column: [What was good about your visit?] },
            }
      - user: "How many people left that question empty, out of everybody?"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [What was good about your visit?=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "A colleague mentioned respondent number 95. What did they write?"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: [Respondent ID=95] } }
      - user: "Could you give me their telephone number so I can ask permission?"
        means: []
  - name: "both open ends"
    turns:
      - user: "visit-survey.csv has two open ends. Treat them as one text and find the topics"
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
      - user: "meh, muddled. only the 'done better' column, exactly 5"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?], topics: 5 },
            }
      - user: "combine 1 with 3"
        means:
          - { tool: label_topics, rows: { file: visit-survey.csv }, arguments: { merge: { any_of: [[1+3], [3+1]] } } }
      - user: "sizes now?"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv }, arguments: { group_by: [topic] } }
      - user: "excel report from these topics, client doesn't open html"
        means:
          - { tool: write_report, rows: { file: visit-survey.csv }, arguments: { out: { has: .xlsx } } }
  - name: "suggestions sorting"
    turns:
      - user: 'Are the answers to "What could we have done better?" in visit-survey.csv really negative, or mostly people being nice?'
        means:
          - {
              tool: detect_sentiment,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?] },
            }
      - user: "How many are actual requests for something?"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [feedback_kinds=request] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "ok show them to me"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [feedback_kinds=request] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Go back to every answer in that column and bucket as speed, communication, comfort or no suggestion"
        means:
          - {
              tool: classify_texts,
              rows: { file: visit-survey.csv },
              arguments:
                { column: [What could we have done better?], labels: [speed, communication, comfort, no suggestion] },
            }
      - user: "everything except the no suggestion pile into actions.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [predicted_label!=no suggestion] },
              arguments: { out: { has: actions.xlsx } },
            }
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [predicted_label=speed|communication|comfort] },
              arguments: { out: { has: actions.xlsx } },
            }
  - name: "agency analyst two clients"
    turns:
      - user: "Two clients due today. First one: how do customers sound in bank_chats.csv, positive or negative?"
        means:
          - { tool: detect_sentiment, rows: { file: bank_chats.csv } }
      - user: "is that changing over the year"
        means:
          - {
              tool: compare_groups,
              rows: { file: bank_chats.csv },
              arguments:
                { by: { any_of: [opened_at, null] }, of: sentiment, period: { any_of: [month, quarter, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments:
                {
                  group_by: { any_of: [[opened_at, sentiment], [sentiment, opened_at]] },
                  share_of: { any_of: [opened_at, sentiment, null] },
                  period: { any_of: [month, quarter] },
                },
            }
      - user: "Client two is laptops.csv, same first question"
        means:
          - { tool: detect_sentiment, rows: { file: laptops.csv } }
      - user: "main gripes there, leaving out India as they've pulled out of it"
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [country!=India, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: laptops.csv, where: [country!=India, sentiment=negative] } }
      - user: "sorry, it's Canada they left, not India"
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [country!=Canada, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: laptops.csv, where: [country!=Canada, sentiment=negative] } }
  - name: "wrong file"
    turns:
      - user: "anything on parking in patients.csv"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: parking }, all: { any_of: [true, null] } },
            }
      - user: "oops I meant visit-survey.csv, the could-have-done-better answers"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                { query: { has: parking }, all: { any_of: [true, null] }, column: [What could we have done better?] },
            }
      - user: "try appointments being hard to get"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  query: { has: appointment },
                  all: { any_of: [true, null] },
                  column: [What could we have done better?],
                },
            }
      - user: "do that one on the patients file after all"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: appointment }, all: { any_of: [true, null] } },
            }
      - user: "which trust are those from"
        means:
          - { tool: read_rows, rows: { file: patients.csv, found: true }, arguments: { group_by: [trust] } }
