# Model-written and model-labelled, from the tools' schemas and the files alone.
conversations:
  - name: "covering support"
    turns:
      - user: "Morning! I'm covering for my colleague this week. What are people writing in about in tickets.csv?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "Could I read five of the ones in topic 2?"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [topic=2] }, arguments: { limit: 5 } }
      - user: "How do customers feel about each of those topics?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv } }
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments:
                {
                  group_by: { any_of: [[topic, sentiment], [sentiment, topic]] },
                  share_of: { any_of: [topic, sentiment, null] },
                },
            }
      - user: "Is any of them on the rise? She'll ask the minute she's back."
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: { any_of: [created, null] } } }
      - user: "Pop all that into a Word report for me please"
        means:
          - { tool: write_report, rows: { file: tickets.csv }, arguments: { out: { has: .docx } } }
      - user: "Lovely, that's saved me a whole morning."
        means: []
  - name: "double billing"
    turns:
      - user: "how many people in tickets.csv say they were charged twice? finance is chasing me"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { any_of: [{ has: twice }, { has: double }, { has: duplicate }] }, all: true },
            }
      - user: "split those by month pls"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: month },
            }
      - user: "and which channels did they come in on"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { group_by: [channel] } }
      - user: "save the matching tickets as double_charges.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { out: { has: double_charges.xlsx } },
            }
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments:
                {
                  query: { any_of: [{ has: twice }, { has: double }, { has: duplicate }] },
                  all: true,
                  out: { has: double_charges.xlsx },
                },
            }
      - user: "can you go ahead and refund their cards too"
        means: []
  - name: "channel ratings"
    turns:
      - user: "Please give me the number of tickets per channel in tickets.csv."
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [channel] } }
      - user: "What is the average rating for each one?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: [channel], mean: rating, sort: { any_of: [$any, null] } },
            }
      - user: "How many tickets were never given a rating? I suspect the survey link was broken."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Break those unrated ones down by week, please."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating=] },
              arguments: { group_by: [created], period: week },
            }
      - user: "On a separate matter, which topics go with low ratings across the whole file?"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: rating } }
          - { tool: compare_groups, rows: { file: tickets.csv, where: [rating!=] }, arguments: { by: rating } }
  - name: "routing queues"
    turns:
      - user: "Sort tickets.csv into billing, delivery, login and product quality. We're setting up new queues."
        means:
          - {
              tool: classify_texts,
              rows: { file: tickets.csv },
              arguments: { labels: [billing, delivery, login, product quality] },
            }
      - user: "Let me see what landed in delivery"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [predicted_label=delivery] } }
      - user: "Forgot one, sorry. Run it again with cancellations as a fifth category."
        means:
          - {
              tool: classify_texts,
              rows: { file: tickets.csv },
              arguments: { labels: [billing, delivery, login, product quality, cancellations] },
            }
      - user: "How do those categories split across channels?"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: channel, of: predicted_label } }
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments:
                {
                  group_by: { any_of: [[channel, predicted_label], [predicted_label, channel]] },
                  share_of: { any_of: [channel, predicted_label, null] },
                },
            }
      - user: "Export only the billing tickets to for_marcus.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [predicted_label=billing] },
              arguments: { out: { has: for_marcus.csv } },
            }
  - name: "burnt beans"
    turns:
      - user: "Anything in tickets.csv about the coffee tasting burnt? The roastery swears nothing changed."
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: burn }, all: { any_of: [true, null] } },
            }
      - user: "What's the full count of tickets on that?"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: burn }, all: true } }
      - user: "Show me the earliest three of them"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { sort: { any_of: [[created], [created asc]] }, limit: 3 },
            }
      - user: "Now look through the whole file for batch 0417"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: "0417" }, all: { any_of: [true, null] } },
            }
      - user: "Well, that's going to be an awkward phone call."
        means: []
  - name: "second quarter tickets"
    turns:
      - user: "I need the top complaints from tickets.csv, April through June only."
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [created=2026-Q2, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: [created=2026-Q2, sentiment=negative] } }
      - user: "Rename topic 0 to Fix first, that's the heading on my slide."
        means:
          - {
              tool: label_topics,
              rows: { file: tickets.csv, where: [created=2026-Q2, feedback_kinds=problem] },
              arguments: { labels: [0=Fix first] },
            }
          - {
              tool: label_topics,
              rows: { file: tickets.csv, where: [created=2026-Q2, sentiment=negative] },
              arguments: { labels: [0=Fix first] },
            }
      - user: "Give me four examples from that topic."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [created=2026-Q2, topic=0, feedback_kinds=problem] },
              arguments: { limit: 4 },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [created=2026-Q2, topic=0, sentiment=negative] },
              arguments: { limit: 4 },
            }
      - user: "What were the main complaints in the first quarter?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [created=2026-Q1, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: [created=2026-Q1, sentiment=negative] } }
      - user: "Last thing, total ticket volume per month for the entire file."
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [created], period: month } }
  - name: "repeat and snarky tickets"
    turns:
      - user: "I reckon people are sending the same thing twice. Can you check tickets.csv for duplicates?"
        means:
          - { tool: find_duplicates, rows: { file: tickets.csv } }
      - user: "Be a bit stricter, only matches you're 95% sure of"
        means:
          - { tool: find_duplicates, rows: { file: tickets.csv }, arguments: { threshold: 0.95 } }
      - user: "Different question, which tickets in the file sound sarcastic?"
        means:
          - { tool: detect_sarcasm, rows: { file: tickets.csv } }
      - user: 'What about this one: "Brilliant, my third empty box this year"'
        means:
          - { tool: detect_sarcasm, arguments: { texts: [{ has: third empty box }] } }
      - user: "Ha, our customers do have a way with words"
        means: []
      - user: "Pull up the one-star chat tickets, I'm coaching that team tomorrow"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [rating=1, channel=chat] } }
  - name: "email mood"
    turns:
      - user: "whats the overall mood of the emails in tickets.csv"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, where: [channel=email] } }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=email] },
              arguments: { group_by: [sentiment] },
            }
      - user: "now everything that isnt email"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, where: [channel!=email] } }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel!=email] },
              arguments: { group_by: [sentiment] },
            }
      - user: "show me 6 negative ones from that lot"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel!=email, sentiment=negative] },
              arguments: { limit: 6 },
            }
      - user: "over all the tickets, does sentiment really differ by channel or am i imagining it"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: channel, of: sentiment } }
      - user: "any tickets at all about the grinder breaking? got a supplier call at 2"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: grinder }, all: { any_of: [true, null] } },
            }
  - name: "area manager"
    turns:
      - user: "What are guests complaining about most in Diner Feedback 2026.csv?"
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [sentiment=negative] } }
      - user: "Do those complaints vary by branch? I'm visiting all four next week."
        means:
          - {
              tool: compare_groups,
              rows: { file: Diner Feedback 2026.csv, where: [feedback_kinds=problem] },
              arguments: { by: Branch, of: topic },
            }
          - {
              tool: compare_groups,
              rows: { file: Diner Feedback 2026.csv, where: [sentiment=negative] },
              arguments: { by: Branch, of: topic },
            }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [feedback_kinds=problem] },
              arguments:
                {
                  group_by: { any_of: [[Branch, topic], [topic, Branch]] },
                  share_of: { any_of: [Branch, topic, null] },
                },
            }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [sentiment=negative] },
              arguments:
                {
                  group_by: { any_of: [[Branch, topic], [topic, Branch]] },
                  share_of: { any_of: [Branch, topic, null] },
                },
            }
      - user: "Let me read the Leeds ones in topic 1."
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [feedback_kinds=problem, Branch=Leeds, topic=1] },
            }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [sentiment=negative, Branch=Leeds, topic=1] },
            }
      - user: "Using all the responses, what's the average NPS at each branch?"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { group_by: [Branch], mean: NPS, sort: { any_of: [$any, null] } },
            }
      - user: "Write a report on the full file comparing the branches."
        means:
          - {
              tool: write_report,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { by: [Branch], out: { any_of: [$any, null] } },
            }
      - user: "Great, I'll read it on the train."
        means: []
  - name: "not coming back"
    turns:
      - user: "In Diner Feedback 2026.csv, how many said they wouldn't come back?"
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
      - user: "Ouch, more than I'd hoped. What do those people talk about?"
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [Would you come back?=No] } }
      - user: "Add in the maybes and do that again"
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [Would you come back?=No|Maybe] } }
      - user: "How many of that group are regulars? They're the ones we can't afford to lose."
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Would you come back?=No|Maybe, Customer type=Regular] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Would you come back?=No|Maybe] },
              arguments: { group_by: [Customer type] },
            }
      - user: "Put those regulars in a spreadsheet called winback.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Would you come back?=No|Maybe, Customer type=Regular] },
              arguments: { out: { has: winback.xlsx } },
            }
  - name: "marketing quotes"
    turns:
      - user: "Hiya! Need some quotes for Instagram, can you show me the praise in Diner Feedback 2026.csv?"
        means:
          - { tool: read_rows, rows: { file: Diner Feedback 2026.csv, where: [feedback_kinds=praise] } }
          - { tool: read_rows, rows: { file: Diner Feedback 2026.csv, where: [sentiment=positive] } }
      - user: "Just the ones from Riverside please!"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [feedback_kinds=praise, Branch=Riverside] },
            }
          - { tool: read_rows, rows: { file: Diner Feedback 2026.csv, where: [sentiment=positive, Branch=Riverside] } }
      - user: "Does anyone mention desserts, at any branch?"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { query: { has: dessert }, all: { any_of: [true, null] } },
            }
      - user: "Ooh and what about wine or cocktails? We've got a drinks promo coming up"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { query: { any_of: [{ has: wine }, { has: cocktail }] }, all: { any_of: [true, null] } },
            }
      - user: "You're a star, thank you so much!!"
        means: []
  - name: "slow tables"
    turns:
      - user: "Count the comments about waiting too long in Diner Feedback 2026.csv."
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { query: { has: wait }, all: true },
            }
      - user: "Which branch do most of those come from?"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, found: true },
              arguments: { group_by: [Branch], sort: { any_of: [$any, null] } },
            }
      - user: "Show me York's. Their manager insists there's no problem."
        means:
          - { tool: read_rows, rows: { file: Diner Feedback 2026.csv, found: true, where: [Branch=York] } }
      - user: "Next, across all branches, how many mention rude staff?"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { query: { has: rude }, all: true },
            }
      - user: "Give me that by quarter."
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, found: true },
              arguments: { group_by: [Visit date], period: quarter },
            }
  - name: "diner demographics"
    turns:
      - user: "I've not opened Diner Feedback 2026.csv before, what columns does it have?"
        means:
          - { tool: inspect_file, rows: { file: Diner Feedback 2026.csv } }
      - user: "Can I get a table of age group against customer type?"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments:
                {
                  group_by: { any_of: [[Age group, Customer type], [Customer type, Age group]] },
                  share_of: { any_of: [Age group, Customer type, null] },
                },
            }
      - user: "Do the different ages bring up different things?"
        means:
          - { tool: compare_groups, rows: { file: Diner Feedback 2026.csv }, arguments: { by: Age group } }
      - user: "And is the sentiment any different between tourists, regulars and first-timers?"
        means:
          - {
              tool: compare_groups,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { by: Customer type, of: sentiment },
            }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments:
                {
                  group_by: { any_of: [[Customer type, sentiment], [sentiment, Customer type]] },
                  share_of: { any_of: [Customer type, sentiment, null] },
                },
            }
      - user: "Show me what the under 25s wrote, they're who the new campaign is aimed at"
        means:
          - { tool: read_rows, rows: { file: Diner Feedback 2026.csv, where: [Age group=18-24] } }
      - user: "Can you show the next ten?"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Age group=18-24] },
              arguments: { offset: 10 },
            }
  - name: "diner six topics"
    turns:
      - user: "group the comments in Diner Feedback 2026.csv into 6 topics, thats all i can fit on a page"
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv }, arguments: { topics: 6 } }
      - user: "1 and 3 look like the same thing, combine them"
        means:
          - {
              tool: label_topics,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { merge: { any_of: [[1+3], [3+1]] } },
            }
      - user: "change topic 0 to Dining experience"
        means:
          - {
              tool: label_topics,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { labels: [0=Dining experience] },
            }
      - user: "lemme see 8 comments from Dining experience"
        means:
          - { tool: read_rows, rows: { file: Diner Feedback 2026.csv, where: [topic=0] }, arguments: { limit: 8 } }
      - user: "which topics pull the nps down"
        means:
          - { tool: compare_groups, rows: { file: Diner Feedback 2026.csv }, arguments: { by: NPS } }
  - name: "detractors"
    turns:
      - user: "How many detractors are there in Diner Feedback 2026.csv? We count 6 and below on NPS."
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [NPS<=6] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "And promoters, so nines and tens?"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [NPS>=9] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Could you split the promoters by branch?"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [NPS>=9] },
              arguments: { group_by: [Branch] },
            }
      - user: "Leave out any visits from 2025, the bonus only covers 2026."
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [NPS>=9, Visit date=2026] },
              arguments: { group_by: [Branch] },
            }
      - user: "Please save that table as promoters.xlsx."
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [NPS>=9, Visit date=2026] },
              arguments: { group_by: [Branch], out: { has: promoters.xlsx } },
            }
      - user: "Would you email it to Sandra in payroll?"
        means: []
  - name: "chef categories"
    turns:
      - user: "Tag each comment in Diner Feedback 2026.csv as food, service, price or atmosphere"
        means:
          - {
              tool: classify_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { labels: [food, service, price, atmosphere] },
            }
      - user: "Chef only cares about the food ones. How positive are they?"
        means:
          - { tool: detect_sentiment, rows: { file: Diner Feedback 2026.csv, where: [predicted_label=food] } }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [predicted_label=food] },
              arguments: { group_by: [sentiment] },
            }
      - user: "Bring up the negative ones among those"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [predicted_label=food, sentiment=negative] },
            }
      - user: "Back to all four tags, what are the counts for Old Town?"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Old Town] },
              arguments: { group_by: [predicted_label] },
            }
      - user: "Make me a report on all the Old Town feedback, titled Old Town Review"
        means:
          - {
              tool: write_report,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Old Town] },
              arguments: { title: Old Town Review, out: { any_of: [$any, null] } },
            }
  - name: "roadmap"
    turns:
      - user: "Roadmap planning is on Monday. What are users asking for in app reviews.csv?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [feedback_kinds=request] } }
          - { tool: find_topics, rows: { file: app reviews.csv, where: [label=FEATURE] } }
      - user: "Show me some of the reviews behind topic 0"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [feedback_kinds=request, topic=0] },
              arguments: { limit: { any_of: [null, 3, 4, 5, 10] } },
            }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=FEATURE, topic=0] },
              arguments: { limit: { any_of: [null, 3, 4, 5, 10] } },
            }
      - user: "OK flip side, what are the biggest gripes overall?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: app reviews.csv, where: [sentiment=negative] } }
      - user: "How many reviews in the whole file talk about ads?"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { any_of: [{ has: ads }, { has: advert }] }, all: true },
            }
      - user: "What star ratings did those people give? Curious whether it actually costs us."
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, found: true }, arguments: { group_by: [stars] } }
  - name: "battery label"
    turns:
      - user: "label counts for app reviews.csv please"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [label] } }
      - user: "show the ENERGY ones, no idea what that tag means"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, where: [label=ENERGY] } }
      - user: "ah so its battery stuff, makes sense"
        means: []
      - user: "search everything not tagged ENERGY for battery drain, bet we missed some"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv, where: [label!=ENERGY] },
              arguments: { query: { has: batter }, all: { any_of: [true, null] } },
            }
      - user: "avg stars for each label?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { group_by: [label], mean: stars, sort: { any_of: [$any, null] } },
            }
      - user: "list the security reviews, lowest stars first"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=SECURITY] },
              arguments: { sort: { any_of: [[stars], [stars asc]] } },
            }
  - name: "learning the tags"
    turns:
      - user: "Our intern hand-tagged app reviews.csv. Can you train a classifier on the label column?"
        means:
          - {
              tool: train_classifier,
              rows: { file: app reviews.csv },
              arguments: { label_column: label, name: { any_of: [$any, null] } },
            }
      - user: "Try again without the OTHER rows, and name it review-tagger."
        means:
          - {
              tool: train_classifier,
              rows: { file: app reviews.csv, where: [label!=OTHER] },
              arguments: { label_column: label, name: review-tagger },
            }
      - user: 'What would it call "the app freezes whenever I open the camera"?'
        means:
          - { tool: classify_texts, arguments: { texts: [{ has: freezes whenever }], classifier: review-tagger } }
      - user: "Now run it on the OTHER rows, I think that became a dumping ground."
        means:
          - {
              tool: classify_texts,
              rows: { file: app reviews.csv, where: [label=OTHER] },
              arguments: { classifier: review-tagger },
            }
      - user: "Show me seven that it decided were bugs."
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=OTHER, predicted_label=BUG] },
              arguments: { limit: 7 },
            }
  - name: "stars versus words"
    turns:
      - user: "Could you run a sentiment check on app reviews.csv?"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv } }
      - user: "Cross that with the star rating for me"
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
          - { tool: compare_groups, rows: { file: app reviews.csv }, arguments: { by: stars, of: sentiment } }
      - user: "Which five-star reviews came out negative? That seems odd."
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, where: [stars=5, sentiment=negative] } }
      - user: "Are any of those just being sarcastic?"
        means:
          - { tool: detect_sarcasm, rows: { file: app reviews.csv, where: [stars=5, sentiment=negative] } }
      - user: "People are strange, aren't they"
        means: []
  - name: "qa crashes"
    turns:
      - user: "Find me reviews about crashing in app reviews.csv"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { has: crash }, all: { any_of: [true, null] } },
            }
      - user: "I need the total number, it's going in the QA summary"
        means:
          - { tool: search_texts, rows: { file: app reviews.csv }, arguments: { query: { has: crash }, all: true } }
      - user: "Which apps are those for, with counts?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, found: true },
              arguments: { group_by: [app], sort: { any_of: [$any, null] } },
            }
      - user: "How many of the crash reviews aren't labelled BUG?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, found: true, where: [label!=BUG] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Dump those into retag.csv so my colleague can fix them"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, found: true, where: [label!=BUG] },
              arguments: { out: { has: retag.csv } },
            }
  - name: "low star themes"
    turns:
      - user: "What themes come up in the one and two star reviews in app reviews.csv?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars<=2] } }
      - user: "Too fiddly for the exec team. Can you get it down to four?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars<=2] }, arguments: { topics: 4 } }
      - user: "Could you come up with clearer names for them?"
        means:
          - { tool: label_topics, rows: { file: app reviews.csv, where: [stars<=2] } }
      - user: "Show three reviews from topic 3, please."
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, where: [stars<=2, topic=3] }, arguments: { limit: 3 } }
      - user: "Write up these low-star findings as low_stars.docx."
        means:
          - {
              tool: write_report,
              rows: { file: app reviews.csv, where: [stars<=2] },
              arguments: { out: { has: low_stars.docx } },
            }
      - user: "Perfect, that's everything I needed today."
        means: []
  - name: "copy paste reviews"
    turns:
      - user: "Some of app reviews.csv looks copy-pasted to me. Are there repeats in there?"
        means:
          - { tool: find_duplicates, rows: { file: app reviews.csv } }
      - user: "Check among only the five star ones"
        means:
          - { tool: find_duplicates, rows: { file: app reviews.csv, where: [stars=5] } }
      - user: "Which five apps have the most reviews in the file?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { group_by: [app], limit: 5, sort: { any_of: [$any, null] } },
            }
      - user: 'How alike are "love this game" and "this game is awesome", out of 5?'
        means:
          - { tool: score_similarity, arguments: { a: love this game, b: this game is awesome } }
      - user: "Can you get the fake ones taken off the Play Store?"
        means: []
  - name: "app topic map"
    turns:
      - user: "hey, give me a quick rundown of the topics in app reviews.csv"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv } }
      - user: "topic 0 feels like a grab bag, can you break it up"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [topic=0] } }
      - user: "across the whole file, what tends to go with higher or lower stars"
        means:
          - { tool: compare_groups, rows: { file: app reviews.csv }, arguments: { by: stars } }
      - user: "anyone having trouble logging in? my lead keeps bringing it up"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { has: log }, all: { any_of: [true, null] } },
            }
      - user: "make an html report on the full file where people can browse every review"
        means:
          - {
              tool: write_report,
              rows: { file: app reviews.csv },
              arguments: { explorer: true, out: { any_of: [{ has: .html }, null] } },
            }
  - name: "contact reasons"
    turns:
      - user: "Why are customers contacting us, according to bank_chats.csv?"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv } }
      - user: "Does that differ between plans? Premium is supposed to be the smooth one."
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: plan, of: topic } }
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments:
                { group_by: { any_of: [[plan, topic], [topic, plan]] }, share_of: { any_of: [plan, topic, null] } },
            }
      - user: "What about from region to region?"
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: region, of: topic } }
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments:
                {
                  group_by: { any_of: [[region, topic], [topic, region]] },
                  share_of: { any_of: [region, topic, null] },
                },
            }
      - user: "Show me the unresolved chats in topic 1."
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv, where: [topic=1, resolved=no] } }
      - user: "Please call that topic Escalations, to match our internal wording."
        means:
          - { tool: label_topics, rows: { file: bank_chats.csv }, arguments: { labels: [1=Escalations] } }
      - user: "Produce a report on all chats, comparing by plan and region."
        means:
          - {
              tool: write_report,
              rows: { file: bank_chats.csv },
              arguments: { by: { any_of: [[plan, region], [region, plan]] }, out: { any_of: [$any, null] } },
            }
  - name: "waiting times bank"
    turns:
      - user: "Average wait by region in bank_chats.csv, please. Ops review is in an hour."
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments: { group_by: [region], mean: wait_minutes, sort: { any_of: [$any, null] } },
            }
      - user: "Same thing but by priority"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments: { group_by: [priority], mean: wait_minutes, sort: { any_of: [$any, null] } },
            }
      - user: "How many urgent chats waited more than 30 minutes?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [priority=Urgent, wait_minutes>30] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "That's not good. List the five longest waits among them."
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [priority=Urgent, wait_minutes>30] },
              arguments: { sort: [wait_minutes desc], limit: 5 },
            }
      - user: "Right, heading into the meeting, wish me luck"
        means: []
  - name: "stolen cards"
    turns:
      - user: "Hi, fraud team here. How many chats in bank_chats.csv are about lost or stolen cards?"
        means:
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv },
              arguments: { query: { any_of: [{ has: stolen }, { has: lost }] }, all: true },
            }
      - user: "Which of those haven't been resolved yet?"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv, found: true, where: [resolved=no] } }
      - user: "Export the unresolved ones to Excel, we'll ring them today."
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, found: true, where: [resolved=no] },
              arguments: { out: { has: .xlsx } },
            }
      - user: "Could you freeze those cards in the meantime?"
        means: []
      - user: "Understood. Search all the chats for payments people don't recognise."
        means:
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv },
              arguments: { query: { has: recogni }, all: { any_of: [true, null] } },
            }
  - name: "faq writer"
    turns:
      - user: "I'm rewriting our FAQ page. Which messages in bank_chats.csv ask basically the same thing?"
        means:
          - { tool: find_duplicates, rows: { file: bank_chats.csv } }
      - user: 'Are "Where is my refund?" and "Why hasn''t my refund arrived?" the same question?'
        means:
          - { tool: compare_questions, arguments: { a: { has: Where is my refund }, b: { has: my refund arrived } } }
      - user: "Let me see how people word their exchange rate questions"
        means:
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv },
              arguments: { query: { has: exchange }, all: { any_of: [true, null] } },
            }
      - user: "Now the same for pending top-ups, about twenty examples"
        means:
          - { tool: search_texts, rows: { file: bank_chats.csv }, arguments: { query: { has: top }, limit: 20 } }
      - user: "What's the word for money you get back after returning something? Total brain freeze."
        means:
          - { tool: guess_word, arguments: { definitions: [{ has: money }] } }
  - name: "backlog"
    turns:
      - user: "bank_chats.csv - resolved vs not, how many of each"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { group_by: [resolved] } }
      - user: "whats the unresolved pile mostly about"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [resolved=no] } }
      - user: "count them by month opened, worried some are ancient"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no] },
              arguments: { group_by: [opened_at], period: month },
            }
      - user: "show the ones from before april"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv, where: [resolved=no, opened_at<2026-04] } }
      - user: "only high or urgent, we cant get to them all"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no, opened_at<2026-04, priority=High|Urgent] },
            }
      - user: "ok save those to oldest_open.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no, opened_at<2026-04, priority=High|Urgent] },
              arguments: { out: { has: oldest_open.csv } },
            }
  - name: "csat drivers"
    turns:
      - user: "What seems to drive the csat score in bank_chats.csv?"
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: csat } }
      - user: "Are any subjects becoming more common over the year?"
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: { any_of: [opened_at, null] } } }
      - user: "Try that quarter by quarter, since that's how we report."
        means:
          - {
              tool: compare_groups,
              rows: { file: bank_chats.csv },
              arguments: { by: { any_of: [opened_at, null] }, period: quarter },
            }
      - user: "What's the mean csat on each plan?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments: { group_by: [plan], mean: csat, sort: { any_of: [$any, null] } },
            }
      - user: "I'd like to read the Premium customers who scored us a 1."
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv, where: [plan=Premium, csat=1] } }
  - name: "bank team split"
    turns:
      - user: "Can you bucket bank_chats.csv into cards, transfers, refunds and top-ups?"
        means:
          - {
              tool: classify_texts,
              rows: { file: bank_chats.csv },
              arguments: { labels: [cards, transfers, refunds, top-ups] },
            }
      - user: "Which bucket has the longest average wait? We've got one extra hire to place."
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments: { group_by: [predicted_label], mean: wait_minutes, sort: { any_of: [$any, null] } },
            }
      - user: "What are the transfers ones actually about, in more detail?"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [predicted_label=transfers] } }
      - user: "How many refunds chats came from London?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [predicted_label=refunds, region=London] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Sorry, I meant everywhere except London"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [predicted_label=refunds, region!=London] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "northern lead"
    turns:
      - user: "I look after the North region. How are my customers feeling in bank_chats.csv?"
        means:
          - { tool: detect_sentiment, rows: { file: bank_chats.csv, where: [region=North] } }
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [region=North] },
              arguments: { group_by: [sentiment] },
            }
      - user: "Can I have a look at the unhappy ones?"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv, where: [region=North, sentiment=negative] } }
      - user: "How many chats in my region mention a failed transfer?"
        means:
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv, where: [region=North] },
              arguments: { query: { has: transfer }, all: true },
            }
      - user: "Do me a Word write-up of all the North chats, my director won't open anything else"
        means:
          - {
              tool: write_report,
              rows: { file: bank_chats.csv, where: [region=North] },
              arguments: { out: { has: .docx } },
            }
      - user: "Cheers, that'll do nicely for now"
        means: []
  - name: "programme manager"
    turns:
      - user: "How many issues does each repo have in issues.csv?"
        means:
          - { tool: read_rows, rows: { file: issues.csv }, arguments: { group_by: [repo] } }
      - user: "Add the label to that breakdown too"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv },
              arguments:
                { group_by: { any_of: [[repo, label], [label, repo]] }, share_of: { any_of: [repo, label, null] } },
            }
      - user: "What are the main themes in the vscode bugs? I'm not technical, so it's all Greek to me."
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [repo=microsoft/vscode, label=bug] } }
      - user: "Now do the same for react"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [repo=facebook/react, label=bug] } }
      - user: "Could I see a few titles from topic 0?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=facebook/react, label=bug, topic=0] },
              arguments: { limit: { any_of: [null, 3, 4, 5, 10] } },
            }
  - name: "triage duplicates"
    turns:
      - user: "dedupe issues.csv for me, backlog grooming is tomorrow"
        means:
          - { tool: find_duplicates, rows: { file: issues.csv }, arguments: { out: { any_of: [$any, null] } } }
      - user: "redo it keeping the oldest one in each group"
        means:
          - {
              tool: find_duplicates,
              rows: { file: issues.csv },
              arguments: { sort: [created], out: { any_of: [$any, null] } },
            }
      - user: 'has "terminal does not show any output" been reported in there already'
        means:
          - {
              tool: find_duplicates,
              arguments: { texts: [{ has: terminal does not show }], against: { has: issues.csv } },
            }
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: terminal }, all: { any_of: [true, null] } },
            }
      - user: "how many issues are about the terminal in general"
        means:
          - { tool: search_texts, rows: { file: issues.csv }, arguments: { query: { has: terminal }, all: true } }
      - user: "of those, just list the bugs"
        means:
          - { tool: read_rows, rows: { file: issues.csv, found: true, where: [label=bug] } }
      - user: "cool, that's plenty to go on"
        means: []
  - name: "docs writer"
    turns:
      - user: "I write our help docs. What do the issues labelled question in issues.csv tend to cover?"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [label=question] } }
      - user: "Narrow that to tensorflow and find the topics again."
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [label=question, repo=tensorflow/tensorflow] } }
      - user: "Do any of those questions concern installation?"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [label=question, repo=tensorflow/tensorflow] },
              arguments: { query: { has: install }, all: { any_of: [true, null] } },
            }
      - user: "How about converting models to tflite? That guide is overdue for a rewrite."
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [label=question, repo=tensorflow/tensorflow] },
              arguments: { query: { has: lite }, all: { any_of: [true, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow] },
              arguments: { query: { has: lite }, all: { any_of: [true, null] } },
            }
      - user: "Thank you, I know where to start now."
        means: []
  - name: "issue volumes"
    turns:
      - user: "Give me a count per year for issues.csv"
        means:
          - { tool: read_rows, rows: { file: issues.csv }, arguments: { group_by: [created], period: year } }
      - user: "Zoom in on 2023, month by month"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [created=2023] },
              arguments: { group_by: [created], period: month },
            }
      - user: "Only the bugs please, features don't count toward our target"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [created=2023, label=bug] },
              arguments: { group_by: [created], period: month },
            }
      - user: "Save that summary as markdown so I can paste it in the wiki"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [created=2023, label=bug] },
              arguments: { group_by: [created], period: month, out: { has: .md } },
            }
      - user: "What are the 15 newest issues in the whole file?"
        means:
          - { tool: read_rows, rows: { file: issues.csv }, arguments: { sort: [created desc], limit: 15 } }
  - name: "auto triage"
    turns:
      - user: "Could you learn to predict the label column in issues.csv? Save the model as triage."
        means:
          - { tool: train_classifier, rows: { file: issues.csv }, arguments: { label_column: label, name: triage } }
      - user: 'Test it on "Please add a dark theme for the settings page"'
        means:
          - { tool: classify_texts, arguments: { texts: [{ has: dark theme }], classifier: triage } }
      - user: 'Here''s a trickier one from this morning: "Why does the build hang on Windows?"'
        means:
          - { tool: classify_texts, arguments: { texts: [{ has: build hang }], classifier: triage } }
      - user: "Apply it to all the vscode issues and write the results to vscode_triaged.csv"
        means:
          - {
              tool: classify_texts,
              rows: { file: issues.csv, where: [repo=microsoft/vscode] },
              arguments: { classifier: triage, out: { has: vscode_triaged.csv } },
            }
      - user: "Which of those did we label question but it predicts bug?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=microsoft/vscode, label=question, predicted_label=bug] },
            }
  - name: "feature wishlist"
    turns:
      - user: "Summarise the issues tagged feature in issues.csv into eight topics"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [label=feature] }, arguments: { topics: 8 } }
      - user: "Fold 2 and 3 together, I can't tell them apart"
        means:
          - {
              tool: label_topics,
              rows: { file: issues.csv, where: [label=feature] },
              arguments: { merge: { any_of: [[2+3], [3+2]] } },
            }
      - user: "Let's name topic 1 Quick wins"
        means:
          - {
              tool: label_topics,
              rows: { file: issues.csv, where: [label=feature] },
              arguments: { labels: [1=Quick wins] },
            }
      - user: "Which repos do the Quick wins come from?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [label=feature, topic=1] },
              arguments: { group_by: [repo] },
            }
      - user: "Turn the feature analysis into a report with the title Community Wishlist"
        means:
          - {
              tool: write_report,
              rows: { file: issues.csv, where: [label=feature] },
              arguments: { title: Community Wishlist, out: { any_of: [$any, null] } },
            }
  - name: "performance hunt"
    turns:
      - user: "Any memory leak reports in issues.csv? A client asked and I said I'd check."
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: memory }, all: { any_of: [true, null] } },
            }
      - user: "Widen it out, how many are about slow performance?"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { any_of: [{ has: slow }, { has: performance }] }, all: true },
            }
      - user: "Show those without the tensorflow ones, the client doesn't use it"
        means:
          - { tool: read_rows, rows: { file: issues.csv, found: true, where: [repo!=tensorflow/tensorflow] } }
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [repo!=tensorflow/tensorflow] },
              arguments: { query: { any_of: [{ has: slow }, { has: performance }] }, all: { any_of: [true, null] } },
            }
      - user: "Separately, which titles in the file literally contain DevTools?"
        means:
          - { tool: read_rows, rows: { file: issues.csv, where: [title~DevTools] } }
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: DevTools }, all: { any_of: [true, null] } },
            }
      - user: "Can you assign those to Kenji on GitHub?"
        means: []
  - name: "issue trends"
    turns:
      - user: "Which subjects have been growing or fading over time in issues.csv?"
        means:
          - { tool: compare_groups, rows: { file: issues.csv }, arguments: { by: { any_of: [created, null] } } }
      - user: "Compare by year instead, anything finer is just noise to me."
        means:
          - {
              tool: compare_groups,
              rows: { file: issues.csv },
              arguments: { by: { any_of: [created, null] }, period: year },
            }
      - user: "Is the mix of bugs, features and questions shifting as well?"
        means:
          - {
              tool: compare_groups,
              rows: { file: issues.csv },
              arguments: { by: { any_of: [created, null] }, of: label, period: { any_of: [year, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: issues.csv },
              arguments:
                {
                  group_by: { any_of: [[created, label], [label, created]] },
                  share_of: { any_of: [created, label, null] },
                  period: year,
                },
            }
      - user: "Do the react people word their titles differently from the vscode people?"
        means:
          - {
              tool: compare_styles,
              rows: { file: issues.csv, where: [repo=facebook/react] },
              arguments: { other_where: [{ has: vscode }], other_path: { any_of: [null, { has: issues.csv }] } },
            }
          - {
              tool: compare_styles,
              rows: { file: issues.csv, where: [repo=microsoft/vscode] },
              arguments: { other_where: [{ has: react }], other_path: { any_of: [null, { has: issues.csv }] } },
            }
      - user: "Show me whatever was filed before 2018."
        means:
          - { tool: read_rows, rows: { file: issues.csv, where: [created<2018] } }
  - name: "procurement"
    turns:
      - user: "We're buying forty laptops for the office. Which product has the best average score in laptops.csv?"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments: { group_by: [product], mean: score, sort: { any_of: [$any, null] } },
            }
      - user: "Redo that using verified buyers only."
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [verified=true] },
              arguments: { group_by: [product], mean: score, sort: { any_of: [$any, null] } },
            }
      - user: "What do people complain about with the Slate? Include unverified reviews this time."
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [product=Slate, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: laptops.csv, where: [product=Slate, sentiment=negative] } }
      - user: "And with the Titan X?"
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [product=Titan X, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: laptops.csv, where: [product=Titan X, sentiment=negative] } }
      - user: "Does anybody mention the warranty, on any model?"
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv },
              arguments: { query: { has: warrant }, all: { any_of: [true, null] } },
            }
      - user: "Thanks, I'll take this to our IT manager."
        means: []
  - name: "battery life"
    turns:
      - user: "how many reviews in laptops.csv bring up the battery"
        means:
          - { tool: search_texts, rows: { file: laptops.csv }, arguments: { query: { has: batter }, all: true } }
      - user: "are they mostly happy or unhappy"
        means:
          - { tool: detect_sentiment, rows: { file: laptops.csv, found: true } }
          - { tool: read_rows, rows: { file: laptops.csv, found: true }, arguments: { group_by: [sentiment] } }
      - user: "count the negative ones per product, engineering wants a culprit"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, found: true, where: [sentiment=negative] },
              arguments: { group_by: [product] },
            }
      - user: "ok now screen problems, show me some from the whole file"
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv },
              arguments: { query: { has: screen }, all: { any_of: [true, null] }, limit: { any_of: [null, 5] } },
            }
      - user: "stick those results in screens.xlsx"
        means:
          - { tool: read_rows, rows: { file: laptops.csv, found: true }, arguments: { out: { has: screens.xlsx } } }
          - {
              tool: search_texts,
              rows: { file: laptops.csv },
              arguments: { query: { has: screen }, all: { any_of: [true, null] }, out: { has: screens.xlsx } },
            }
  - name: "website quotes"
    turns:
      - user: "Show me the five reviews with the most helpful votes in laptops.csv"
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { sort: [helpful_votes desc], limit: 5 } }
      - user: "Same again but only positive ones, these are for the product page"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [sentiment=positive] },
              arguments: { sort: [helpful_votes desc], limit: 5 },
            }
      - user: "Legal says they have to be verified purchases as well"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [sentiment=positive, verified=true] },
              arguments: { sort: [helpful_votes desc], limit: 5 },
            }
      - user: "What do people love most, across all the reviews?"
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [feedback_kinds=praise] } }
          - { tool: find_topics, rows: { file: laptops.csv, where: [sentiment=positive] } }
      - user: 'Does "not bad at all for the price" read as positive?'
        means:
          - { tool: detect_sentiment, arguments: { texts: [{ has: not bad at all }] } }
  - name: "country sales"
    turns:
      - user: "Hello, please show how many reviews we have from each country in laptops.csv."
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { group_by: [country] } }
      - user: "Is the sentiment different depending on the country?"
        means:
          - { tool: compare_groups, rows: { file: laptops.csv }, arguments: { by: country, of: sentiment } }
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments:
                {
                  group_by: { any_of: [[country, sentiment], [sentiment, country]] },
                  share_of: { any_of: [country, sentiment, null] },
                },
            }
      - user: "I am responsible for Germany. What are the topics there?"
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [country=Germany] } }
      - user: "Please show German reviews with score 2 or lower."
        means:
          - { tool: read_rows, rows: { file: laptops.csv, where: [country=Germany, score<=2] } }
      - user: "Kindly prepare a report for all of Germany, as an Excel file."
        means:
          - {
              tool: write_report,
              rows: { file: laptops.csv, where: [country=Germany] },
              arguments: { out: { has: .xlsx } },
            }
      - user: "Very good, many thanks and happy new year."
        means: []
  - name: "laptop topics tidy"
    turns:
      - user: "Just been handed laptops.csv with zero context. What's in it?"
        means:
          - { tool: inspect_file, rows: { file: laptops.csv } }
      - user: "OK so what do the reviews talk about?"
        means:
          - { tool: find_topics, rows: { file: laptops.csv } }
      - user: "Call topic 2 Everyday use and topic 3 Hardware"
        means:
          - { tool: label_topics, rows: { file: laptops.csv }, arguments: { labels: [2=Everyday use, 3=Hardware] } }
      - user: "Do some models get certain topics more than others?"
        means:
          - { tool: compare_groups, rows: { file: laptops.csv }, arguments: { by: product, of: topic } }
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments:
                {
                  group_by: { any_of: [[product, topic], [topic, product]] },
                  share_of: { any_of: [product, topic, null] },
                },
            }
      - user: "Can you draw the topics as a map? My boss likes a picture."
        means:
          - { tool: find_topics, rows: { file: laptops.csv }, arguments: { map: { has: .html } } }
  - name: "price points"
    turns:
      - user: "In laptops.csv, what's the average score at each price point?"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments: { group_by: [price], mean: score, sort: { any_of: [$any, null] } },
            }
      - user: "What do buyers of the ones under 500 talk about?"
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [price<500] } }
      - user: "Do any of them say it's good value for money?"
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv, where: [price<500] },
              arguments: { query: { has: value }, all: { any_of: [true, null] } },
            }
      - user: "Now the 1499 crowd, how do they feel? I'd expect them to be pickier."
        means:
          - { tool: detect_sentiment, rows: { file: laptops.csv, where: [price=1499] } }
          - { tool: read_rows, rows: { file: laptops.csv, where: [price=1499] }, arguments: { group_by: [sentiment] } }
      - user: "Can you look up what Dell is charging at the moment?"
        means: []
  - name: "aero range"
    turns:
      - user: "How many reviews did the two Aero models get in 2026? It's in laptops.csv"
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
      - user: "and the year before that?"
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
      - user: "Forget the dates, classify all the Aero reviews as keyboard, screen, battery or speed"
        means:
          - {
              tool: classify_texts,
              rows: { file: laptops.csv, where: [product=Aero 13|Aero 15] },
              arguments: { labels: [keyboard, screen, battery, speed] },
            }
      - user: "Show me the keybaord ones, we changed supplier and I'm nervous"
        means:
          - { tool: read_rows, rows: { file: laptops.csv, where: [product=Aero 13|Aero 15, predicted_label=keyboard] } }
      - user: "Put the most recent first"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [product=Aero 13|Aero 15, predicted_label=keyboard] },
              arguments: { sort: [review_date desc] },
            }
  - name: "unverified reviews"
    turns:
      - user: "What share of laptops.csv is unverified? Compliance is asking about fake reviews."
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { group_by: [verified] } }
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [verified=false] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Look for near-identical wording among the unverified ones."
        means:
          - { tool: find_duplicates, rows: { file: laptops.csv, where: [verified=false] } }
      - user: "Do verified and unverified reviewers raise different topics?"
        means:
          - { tool: compare_groups, rows: { file: laptops.csv }, arguments: { by: verified } }
      - user: "Has overall sentiment moved at all over time?"
        means:
          - {
              tool: compare_groups,
              rows: { file: laptops.csv },
              arguments:
                {
                  by: { any_of: [review_date, null] },
                  of: sentiment,
                  period: { any_of: [null, year, quarter, month] },
                },
            }
      - user: "Export every unverified five-out-of-five review to audit.csv."
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [verified=false, score=5] },
              arguments: { out: { has: audit.csv } },
            }
  - name: "board paper"
    turns:
      - user: "I have a board paper due Friday. What are the main themes in patients.csv?"
        means:
          - { tool: find_topics, rows: { file: patients.csv } }
      - user: "Are there real differences between the two trusts on those?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: trust } }
      - user: "May I see six comments from topic 3?"
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [topic=3] }, arguments: { limit: 6 } }
      - user: "That belongs with topic 1, I think. Please merge the two."
        means:
          - { tool: label_topics, rows: { file: patients.csv }, arguments: { merge: { any_of: [[1+3], [3+1]] } } }
      - user: "Now write the whole thing up as board_paper.docx."
        means:
          - { tool: write_report, rows: { file: patients.csv }, arguments: { out: { has: board_paper.docx } } }
      - user: "Much appreciated, I'll proofread it tonight."
        means: []
  - name: "ambulance delays"
    turns:
      - user: "How many NEAS comments in patients.csv are about long waits for an ambulance?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NEAS] },
              arguments: { query: { has: wait }, all: true },
            }
      - user: "What ratings did those people give us?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, found: true, where: [trust=NEAS] },
              arguments: { group_by: [rating] },
            }
      - user: "Show the ones rated 4 or 5, that's the bad end of our scale"
        means:
          - { tool: read_rows, rows: { file: patients.csv, found: true, where: [trust=NEAS, rating=4|5] } }
      - user: "Does anyone at NEAS talk about the call handlers?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NEAS] },
              arguments: { query: { has: call }, all: { any_of: [true, null] } },
            }
      - user: "Save what you just found for the control room manager"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, found: true, where: [trust=NEAS] },
              arguments: { out: $any },
            }
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NEAS] },
              arguments: { query: { has: call }, all: { any_of: [true, null] }, out: $any },
            }
  - name: "by question"
    turns:
      - user: "Which questions were asked in patients.csv, and how many answers did each get?"
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [question] } }
      - user: 'Find the themes in the answers to "How could we improve?"'
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [question=How could we improve?] } }
      - user: 'Include "What could we do better?" as well, it''s really the same question'
        means:
          - {
              tool: find_topics,
              rows: { file: patients.csv, where: [question=How could we improve?|What could we do better?] },
            }
      - user: "Read me a handful from topic 2"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [question=How could we improve?|What could we do better?, topic=2] },
              arguments: { limit: { any_of: [null, 3, 4, 5, 10] } },
            }
      - user: 'I need cheering up now. Show me answers to "What was good?"'
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [question=What was good?] } }
  - name: "data tidy"
    turns:
      - user: "how many rows in patients.csv have no text at all"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [text=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and how many just say Did not answer"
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
      - user: "is that mostly one trust? might be how they key in the paper forms"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [text=Did not answer] },
              arguments: { group_by: [trust] },
            }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [text~Did not answer] },
              arguments: { group_by: [trust] },
            }
      - user: "save a copy of the file without the blanks or the did not answers, call it patients_clean.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [text!=, text!=Did not answer] },
              arguments: { out: { has: patients_clean.csv } },
            }
      - user: "ta, been meaning to do that for months"
        means: []
  - name: "ward manager"
    turns:
      - user: "What are NHFT patients unhappy about in patients.csv?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NHFT, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NHFT, sentiment=negative] } }
      - user: "Is there anything from NHFT about the food? The catering contract is up for renewal."
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NHFT] },
              arguments: { query: { has: food }, all: { any_of: [true, null] } },
            }
      - user: "How about activities on the ward?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NHFT] },
              arguments: { query: { has: activit }, all: { any_of: [true, null] } },
            }
      - user: "What are our NHFT patients actually requesting, in general?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NHFT, feedback_kinds=request] } }
      - user: "Let me read the ones under topic 0."
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [trust=NHFT, topic=0, feedback_kinds=request] } }
  - name: "staff newsletter"
    turns:
      - user: "Hi there, how much of patients.csv is positive versus negative?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv } }
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [sentiment] } }
      - user: "Can you split that out by trust?"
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
      - user: "Show me 12 positive NEAS comments, I'm putting together the staff newsletter"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NEAS, sentiment=positive] },
              arguments: { limit: 12 },
            }
      - user: "Any more after those? Another twelve would be lovely"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NEAS, sentiment=positive] },
              arguments: { limit: 12, offset: 12 },
            }
      - user: "Aww, the crews are going to love these"
        means: []
      - user: "One more, how many comments across both trusts mention kind or caring staff?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { any_of: [{ has: kind }, { has: caring }] }, all: true },
            }
  - name: "quality coding"
    turns:
      - user: "Code patients.csv under staff attitude, waiting times, communication and facilities. Those are our standard headings."
        means:
          - {
              tool: classify_texts,
              rows: { file: patients.csv },
              arguments: { labels: [staff attitude, waiting times, communication, facilities] },
            }
      - user: "Give me a table of heading by trust."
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
      - user: "How many of the communication comments are negative?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [predicted_label=communication, sentiment=negative] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [predicted_label=communication] },
              arguments: { group_by: [sentiment] },
            }
      - user: "I'd better read those before the governance meeting."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [predicted_label=communication, sentiment=negative] },
            }
      - user: "Save the entire coded file as coded_feedback.xlsx."
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { out: { has: coded_feedback.xlsx } } }
          - {
              tool: classify_texts,
              rows: { file: patients.csv },
              arguments:
                {
                  labels: [staff attitude, waiting times, communication, facilities],
                  out: { has: coded_feedback.xlsx },
                },
            }
  - name: "111 service"
    turns:
      - user: "Pull up the answers to the question about the 111 service in patients.csv"
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [question~111] } }
      - user: "What's the general feeling in those?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, where: [question~111] } }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [question~111] },
              arguments: { group_by: [sentiment] },
            }
      - user: "Going back to everyone, which topics are linked to the rating?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: rating } }
      - user: "Someone apparently wrote about dementia and needing an escort, can you find it?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments:
                { query: { has: dementia }, all: { any_of: [true, null] }, limit: { any_of: [null, 1, 3, 5] } },
            }
      - user: 'Who is "she" in "The nurse rang my mother because she had missed the appointment"?'
        means:
          - {
              tool: resolve_pronoun,
              arguments:
                {
                  text: { has: The nurse rang my mother },
                  pronoun: { any_of: [she, null] },
                  candidates: { any_of: [$any, null] },
                },
            }
  - name: "do better"
    turns:
      - user: "In visit-survey.csv, what do people say we could have done better?"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?] },
            }
      - user: "Give me five answers from topic 1, the summary alone doesn't tell me much"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: [topic=1] }, arguments: { limit: 5 } }
      - user: "Rename that one to Needs follow-up"
        means:
          - { tool: label_topics, rows: { file: visit-survey.csv }, arguments: { labels: [1=Needs follow-up] } }
      - user: "Now the themes for the what was good question"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What was good about your visit?] },
            }
      - user: "Write a report on the good answers, we never share the nice stuff"
        means:
          - {
              tool: write_report,
              rows: { file: visit-survey.csv },
              arguments: { out: { any_of: [$any, null] }, column: [What was good about your visit?] },
            }
  - name: "survey first look"
    turns:
      - user: "Sorry, new to this. Can you tell me what columns visit-survey.csv has?"
        means:
          - { tool: inspect_file, rows: { file: visit-survey.csv } }
      - user: "How many people gave each overall experience score?"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv },
              arguments: { group_by: ["Overall, how was your experience?"] },
            }
      - user: "Oh I see, so 1 must be the best score. Confusing!"
        means: []
      - user: "Could you show me the people who put 5?"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=5"] } }
      - user: "And the 7s please, I don't think that was even on the form"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=7"] } }
      - user: "Can you save everyone apart from the 7s to survey_valid.xlsx?"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?!=7"] },
              arguments: { out: { has: survey_valid.xlsx } },
            }
  - name: "survey waits"
    turns:
      - user: "Search the done better column of visit-survey.csv for waiting times."
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                { query: { has: wait }, all: { any_of: [true, null] }, column: [What could we have done better?] },
            }
      - user: "How many is that altogether? I need a figure for the commissioners."
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: wait }, all: true, column: [What could we have done better?] },
            }
      - user: "Break them down by overall score."
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, found: true },
              arguments: { group_by: ["Overall, how was your experience?"] },
            }
      - user: "Same column, all respondents: how many want more staff?"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: staff }, all: true, column: [What could we have done better?] },
            }
      - user: "Write those out to staffing.csv."
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, found: true },
              arguments: { out: { has: staffing.csv } },
            }
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  query: { has: staff },
                  all: true,
                  out: { has: staffing.csv },
                  column: [What could we have done better?],
                },
            }
  - name: "survey kudos"
    turns:
      - user: "doing staff awards! find mentions of nurses in the what was good answers in visit-survey.csv"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                { query: { has: nurse }, all: { any_of: [true, null] }, column: [What was good about your visit?] },
            }
      - user: "what about physio or exercises, same column"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  query: { any_of: [{ has: physio }, { has: exercise }] },
                  all: { any_of: [true, null] },
                  column: [What was good about your visit?],
                },
            }
      - user: "how many of the good answers talk about feeling listened to"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: listen }, all: true, column: [What was good about your visit?] },
            }
      - user: "show me just 3 of them, the certificate is tiny"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, found: true }, arguments: { limit: 3 } }
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: listen }, limit: 3, column: [What was good about your visit?] },
            }
      - user: "brill, could you print them for me too"
        means: []
  - name: "survey tone"
    turns:
      - user: 'What''s the tone of the "could have done better" answers in visit-survey.csv?'
        means:
          - {
              tool: detect_sentiment,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?] },
            }
      - user: "Let me see the negative ones."
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: [sentiment=negative] } }
      - user: "Group those into three topics, as we can only take on three actions."
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv, where: [sentiment=negative] },
              arguments: { topics: 3, column: [What could we have done better?] },
            }
      - user: "Which responses are in topic 0?"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: [sentiment=negative, topic=0] } }
      - user: "Put together a Word report on those negative answers, called Action Plan."
        means:
          - {
              tool: write_report,
              rows: { file: visit-survey.csv, where: [sentiment=negative] },
              arguments:
                {
                  title: { any_of: [Action Plan, null] },
                  out: { has: .docx },
                  column: [What could we have done better?],
                },
            }
  - name: "both answers"
    turns:
      - user: "Find topics in visit-survey.csv using both comment columns together"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What was good about your visit?, What could we have done better?] },
            }
      - user: "Do any of them go with a better or worse overall score?"
        means:
          - {
              tool: compare_groups,
              rows: { file: visit-survey.csv },
              arguments: { by: "Overall, how was your experience?" },
            }
      - user: "Topics 0 and 2 overlap a lot, so join them up"
        means:
          - { tool: label_topics, rows: { file: visit-survey.csv }, arguments: { merge: { any_of: [[0+2], [2+0]] } } }
      - user: "What's the sentiment like for each topic now?"
        means:
          - { tool: detect_sentiment, rows: { file: visit-survey.csv } }
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  group_by: { any_of: [[topic, sentiment], [sentiment, topic]] },
                  share_of: { any_of: [topic, sentiment, null] },
                },
            }
      - user: "Export the responses with their topics to Excel, Dan wants to do his own pivots"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv }, arguments: { out: { has: .xlsx } } }
  - name: "survey blanks"
    turns:
      - user: "How many people left the what was good question empty in visit-survey.csv?"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [What was good about your visit?=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "And how many of all the done better answers contain the word nothing?"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [What could we have done better?~nothing] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: othing }, all: true, column: [What could we have done better?] },
            }
      - user: "Lots of these look identical. Check the whole done better column for duplicates."
        means:
          - {
              tool: find_duplicates,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?] },
            }
      - user: "Is anyone being sarcastic in that column?"
        means:
          - {
              tool: detect_sarcasm,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?] },
            }
      - user: "Bring up respondent 42, they've phoned in about their form."
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: [Respondent ID=42] } }
  - name: "survey categories"
    turns:
      - user: "Please sort the what was good answers in visit-survey.csv into friendliness, expertise and speed."
        means:
          - {
              tool: classify_texts,
              rows: { file: visit-survey.csv },
              arguments: { labels: [friendliness, expertise, speed], column: [What was good about your visit?] },
            }
      - user: "Which answers went under speed? I wasn't expecting any, frankly."
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: [predicted_label=speed] } }
      - user: "Swap speed for clear explanations and have another go."
        means:
          - {
              tool: classify_texts,
              rows: { file: visit-survey.csv },
              arguments:
                { labels: [friendliness, expertise, clear explanations], column: [What was good about your visit?] },
            }
      - user: "Give me the category counts for just the people who scored 1 overall."
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=1"] },
              arguments: { group_by: [predicted_label] },
            }
      - user: "Save that little table as top_scorers.csv for the team meeting."
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=1"] },
              arguments: { group_by: [predicted_label], out: { has: top_scorers.csv } },
            }
      - user: "That's me done, have a good weekend."
        means: []
