# Model-written and model-labelled, from the tools' schemas and the files alone.
conversations:
  - name: "tickets first look"
    turns:
      - user: "Hi, I've never used this before, so where do I begin?"
        means: []
      - user: "Okay, what sort of thing do customers write in about in tickets.csv?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "Could I read a few from topic 1?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [topic=1] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "No, I meant topic 2."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [topic=2] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Unrelated, but how many tickets came in each month?"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [created], period: month } }
      - user: "Back to that topic I was reading, please call it Check first."
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { labels: [2=Check first] } }
  - name: "tickets late parcels"
    turns:
      - user: "Is anybody in tickets.csv going on about late deliveries?"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { any_of: [{ has: late }, { has: deliver }] }, all: { any_of: [true, null] } },
            }
      - user: "How many is that altogether?"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { any_of: [{ has: late }, { has: deliver }] }, all: true },
            }
      - user: "Which channels did those people use?"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { group_by: [channel] } }
      - user: "Never mind deliveries, what's the average rating across the whole file?"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { mean: rating, limit: { any_of: [0, null] } } }
      - user: "Oh, can you still put the late delivery ones in late.csv for me?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { out: { has: late.csv }, limit: { any_of: [$any, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { any_of: [{ has: late }, { has: deliver }] }, all: true, out: { has: late.csv } },
            }
  - name: "tickets not email"
    turns:
      - user: "How many in tickets.csv didn't come by email?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel!=email] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "And of those, how many never left a rating?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel!=email, rating=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Let me have a look at them."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel!=email, rating=] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Do they sound cross even though they didn't rate us?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, where: [channel!=email, rating=] } }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel!=email, rating=] },
              arguments: { group_by: [sentiment] },
            }
      - user: "Huh, wouldn't have guessed that."
        means: []
  - name: "tickets gripes"
    turns:
      - user: "What annoys people the most in tickets.csv?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: [sentiment=negative] } }
      - user: "Is there anything they actually like?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [feedback_kinds=praise] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: [sentiment=positive] } }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [feedback_kinds=praise] },
              arguments: { limit: { any_of: [$any, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [sentiment=positive] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Taking all the tickets, is any subject getting more common?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: { any_of: [created, null] }, period: { any_of: [$any, null] } },
            }
      - user: "Did anyone send the same thing twice?"
        means:
          - { tool: find_duplicates, rows: { file: tickets.csv } }
      - user: "Can I get a write-up of the whole file that opens in Word?"
        means:
          - { tool: write_report, rows: { file: tickets.csv }, arguments: { out: { has: .docx } } }
  - name: "tickets buckets"
    turns:
      - user: "Can you sort tickets.csv into billing, delivery, account and coffee?"
        means:
          - {
              tool: classify_texts,
              rows: { file: tickets.csv },
              arguments: { labels: [billing, delivery, account, coffee] },
            }
      - user: "Oops, I forgot grinder, so redo it with that as a fifth."
        means:
          - {
              tool: classify_texts,
              rows: { file: tickets.csv },
              arguments: { labels: [billing, delivery, account, coffee, grinder] },
            }
      - user: "What ended up under grinder?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [predicted_label=grinder] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Which of the five piles gets the worst ratings on average?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: [predicted_label], mean: rating, sort: { any_of: [$any, null] } },
            }
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: rating, of: predicted_label } }
      - user: "I'd like the billing pile on its own as billing.xlsx."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [predicted_label=billing] },
              arguments: { out: { has: billing.xlsx }, limit: { any_of: [$any, null] } },
            }
      - user: "Could you refund those customers while you're at it?"
        means: []
  - name: "tickets spring"
    turns:
      - user: "How busy was March, going by the number of rows in tickets.csv?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [created=2026-03] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Sorry, April, not March."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [created=2026-04] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "What was that month mostly about?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [created=2026-04] } }
      - user: 'Does "brilliant, another empty box" come across as sarcastic?'
        means:
          - { tool: detect_sarcasm, arguments: { texts: ["brilliant, another empty box"] } }
      - user: "Going back to April, how did the count split over the channels?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [created=2026-04] },
              arguments: { group_by: [channel] },
            }
  - name: "tickets grinder"
    turns:
      - user: "Dig out whatever tickets.csv has on the grinder."
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: grinder }, all: { any_of: [true, null] } },
            }
      - user: "Do that again without the chat ones."
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: [channel!=chat] },
              arguments: { query: { has: grinder }, all: { any_of: [true, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel!=chat], found: true },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Different thing: out of everyone, how many want to cancel?"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: cancel }, all: true } }
      - user: "Were those spread evenly from month to month?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: month },
            }
      - user: "What reasons do the cancellers give?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, found: true } }
  - name: "tickets mood"
    turns:
      - user: "Are the folks in tickets.csv happy or not?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv } }
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [sentiment] } }
      - user: "Does that depend on how they got in touch?"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: channel, of: sentiment } }
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: [channel, sentiment], share_of: { any_of: [channel, sentiment, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: [sentiment, channel], share_of: { any_of: [channel, sentiment, null] } },
            }
      - user: "Give me three of the unhappy ones."
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [sentiment=negative] }, arguments: { limit: 3 } }
      - user: "Not those, the next three."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [sentiment=negative] },
              arguments: { limit: 3, offset: 3 },
            }
      - user: "Did anyone sound negative but still rate us 4 or more?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [sentiment=negative, rating>=4] },
              arguments: { limit: { any_of: [$any, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [sentiment=negative, rating>=4] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "diner overview"
    turns:
      - user: "What have I even got in Diner Feedback 2026.csv?"
        means:
          - { tool: inspect_file, rows: { file: Diner Feedback 2026.csv } }
      - user: "What do the guests keep bringing up?"
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv } }
      - user: "That's more than I can take in, can you make it just five?"
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv }, arguments: { topics: 5 } }
      - user: "Is it the same story at every restaurant?"
        means:
          - { tool: compare_groups, rows: { file: Diner Feedback 2026.csv }, arguments: { by: Branch } }
      - user: "Topics 0 and 3 look like one thing to me, so join them."
        means:
          - {
              tool: label_topics,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { merge: { any_of: [[0+3], [3+0]] } },
            }
      - user: "Lovely, that's tidier."
        means: []
  - name: "diner not returning"
    turns:
      - user: "How many people in Diner Feedback 2026.csv said they wouldn't come back?"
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
      - user: "What put them off?"
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [Would you come back?=No] } }
          - {
              tool: find_topics,
              rows: { file: Diner Feedback 2026.csv, where: [Would you come back?=No, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: Diner Feedback 2026.csv, where: [Would you come back?=No, sentiment=negative] },
            }
      - user: "Try it with the maybes included too."
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [Would you come back?=No|Maybe] } }
          - {
              tool: find_topics,
              rows: { file: Diner Feedback 2026.csv, where: [Would you come back?=No|Maybe, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: Diner Feedback 2026.csv, where: [Would you come back?=No|Maybe, sentiment=negative] },
            }
      - user: "By the way, which branch has the best average NPS over all guests?"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { group_by: [Branch], mean: NPS, sort: { any_of: [$any, null] } },
            }
      - user: "Those flat no's from the start, how old are they?"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Would you come back?=No] },
              arguments: { group_by: [Age group] },
            }
  - name: "diner york leeds"
    turns:
      - user: "Let me read what the York customers said in Diner Feedback 2026.csv."
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=York] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Wrong branch, I wanted Leeds."
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Leeds] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Leave the tourists out of it."
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Leeds, Customer type!=Tourist] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "What's the mood among that lot?"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Leeds, Customer type!=Tourist] },
            }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Leeds, Customer type!=Tourist] },
              arguments: { group_by: [sentiment] },
            }
      - user: "Now write a report for the Leeds manager, with the tourists back in."
        means:
          - {
              tool: write_report,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Leeds] },
              arguments: { out: { any_of: [$any, null] }, title: { any_of: [$any, null] } },
            }
  - name: "diner rude staff"
    turns:
      - user: "Does anyone in Diner Feedback 2026.csv say the staff were rude?"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { query: { has: rude }, all: { any_of: [true, null] } },
            }
      - user: "What about the prices?"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { query: { has: pric }, all: { any_of: [true, null] } },
            }
      - user: "I don't need examples, just the number who talk about that."
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { query: { has: pric }, all: true },
            }
      - user: "Where did they eat, branch by branch?"
        means:
          - { tool: read_rows, rows: { file: Diner Feedback 2026.csv, found: true }, arguments: { group_by: [Branch] } }
      - user: "What's the word for the person in a restaurant who serves the wine?"
        means:
          - { tool: guess_word, arguments: { definitions: $any } }
      - user: "Return to the rudeness thing and count it for Riverside only."
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Riverside] },
              arguments: { query: { has: rude }, all: true },
            }
  - name: "diner scores"
    turns:
      - user: "What seems to drag the NPS down in Diner Feedback 2026.csv?"
        means:
          - { tool: compare_groups, rows: { file: Diner Feedback 2026.csv }, arguments: { by: NPS } }
      - user: "Who gave us a zero?"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [NPS=0] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "How many gave anything under 7?"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [NPS<7] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Are they mostly regulars or what?"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [NPS<7] },
              arguments: { group_by: [Customer type] },
            }
      - user: "Stick that little table in detractors.csv."
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [NPS<7] },
              arguments: { group_by: [Customer type], out: { has: detractors.csv } },
            }
  - name: "diner last year"
    turns:
      - user: "Ignoring anything before 2026, what are the main moans in Diner Feedback 2026.csv?"
        means:
          - {
              tool: find_topics,
              rows: { file: Diner Feedback 2026.csv, where: [Visit date>=2026, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: Diner Feedback 2026.csv, where: [Visit date>=2026, sentiment=negative] },
            }
      - user: "And what were they in 2025?"
        means:
          - {
              tool: find_topics,
              rows: { file: Diner Feedback 2026.csv, where: [Visit date=2025, feedback_kinds=problem] },
            }
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [Visit date=2025, sentiment=negative] } }
      - user: "Over the whole period, are people getting any happier?"
        means:
          - {
              tool: compare_groups,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { by: { any_of: [Visit date, null] }, period: { any_of: [$any, null] }, of: sentiment },
            }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments:
                {
                  group_by: [Visit date, sentiment],
                  share_of: { any_of: [Visit date, sentiment, null] },
                  period: $any,
                },
            }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments:
                {
                  group_by: [sentiment, Visit date],
                  share_of: { any_of: [Visit date, sentiment, null] },
                  period: $any,
                },
            }
      - user: "Will it rain in York tomorrow?"
        means: []
      - user: "Fine, just tell me the number of responses per quarter in the full file."
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { group_by: [Visit date], period: quarter },
            }
  - name: "diner categories"
    turns:
      - user: "I want each comment in Diner Feedback 2026.csv tagged as food, service or atmosphere."
        means:
          - {
              tool: classify_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { labels: [food, service, atmosphere] },
            }
      - user: "How do those tags stack up per branch?"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { group_by: [Branch, predicted_label], share_of: { any_of: [Branch, predicted_label, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { group_by: [predicted_label, Branch], share_of: { any_of: [Branch, predicted_label, null] } },
            }
          - {
              tool: compare_groups,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { by: Branch, of: predicted_label },
            }
      - user: "Pull up the service ones from Old Town."
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [predicted_label=service, Branch=Old Town] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "No no, everywhere except Old Town."
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [predicted_label=service, Branch!=Old Town] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Is any of that sarcasm?"
        means:
          - {
              tool: detect_sarcasm,
              rows: { file: Diner Feedback 2026.csv, where: [predicted_label=service, Branch!=Old Town] },
            }
  - name: "diner ages"
    turns:
      - user: "Do older and younger people talk about different things in Diner Feedback 2026.csv?"
        means:
          - { tool: compare_groups, rows: { file: Diner Feedback 2026.csv }, arguments: { by: Age group } }
      - user: "How do the 55+ crowd feel in general?"
        means:
          - { tool: detect_sentiment, rows: { file: Diner Feedback 2026.csv, where: [Age group=55+] } }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Age group=55+] },
              arguments: { group_by: [sentiment] },
            }
      - user: "And the youngest group?"
        means:
          - { tool: detect_sentiment, rows: { file: Diner Feedback 2026.csv, where: [Age group=18-24] } }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Age group=18-24] },
              arguments: { group_by: [sentiment] },
            }
      - user: "Who wrote the five most recent comments, any age?"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { sort: [Visit date desc], limit: 5 },
            }
      - user: "Make a report on everyone that compares the age groups, like we did first."
        means:
          - {
              tool: write_report,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { by: [Age group], out: { any_of: [$any, null] }, title: { any_of: [$any, null] } },
            }
  - name: "apps stars"
    turns:
      - user: "How are the stars spread out in app reviews.csv?"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [stars] } }
      - user: "What are the one-star people on about?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars=1] } }
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars=1, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars=1, sentiment=negative] } }
      - user: "Actually I meant one and two stars together."
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars<=2] } }
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars<=2, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars<=2, sentiment=negative] } }
      - user: "Gimme four examples of topic 0."
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, where: [stars<=2, topic=0] }, arguments: { limit: 4 } }
      - user: "Let's name that one Dealbreakers."
        means:
          - {
              tool: label_topics,
              rows: { file: app reviews.csv, where: [stars<=2] },
              arguments: { labels: [0=Dealbreakers] },
            }
      - user: "Does renaming it change my original file?"
        means: []
  - name: "apps crashes"
    turns:
      - user: "Roughly how many in app reviews.csv are about crashing?"
        means:
          - { tool: search_texts, rows: { file: app reviews.csv }, arguments: { query: { has: crash }, all: true } }
      - user: "Which apps are they for?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, found: true },
              arguments: { group_by: [app], sort: { any_of: [$any, null] } },
            }
      - user: "Surely none of them gave five stars?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [stars=5], found: true },
              arguments: { limit: { any_of: [$any, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [stars=5], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Switching gears, find me reviews about adverts."
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { has: ad }, all: { any_of: [true, null] } },
            }
      - user: "Was it more people on adverts than on crashes, if you count them all?"
        means:
          - { tool: search_texts, rows: { file: app reviews.csv }, arguments: { query: { has: ad }, all: true } }
  - name: "apps wishes"
    turns:
      - user: "What do users wish they had, according to app reviews.csv?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [feedback_kinds=request] } }
      - user: "What labels are already in the file, and how many of each?"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [label] } }
      - user: "I'm not interested in OTHER, so drop it from that count."
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label!=OTHER] },
              arguments: { group_by: [label] },
            }
      - user: "What do the SECURITY ones say?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=SECURITY] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Same for ENERGY please."
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=ENERGY] },
              arguments: { limit: { any_of: [$any, null] } },
            }
  - name: "apps learning"
    turns:
      - user: "Can you learn to label reviews the way the label column in app reviews.csv does?"
        means:
          - {
              tool: train_classifier,
              rows: { file: app reviews.csv },
              arguments: { label_column: label, name: { any_of: [$any, null] } },
            }
      - user: 'What would it make of "drains my battery in an hour"?'
        means:
          - { tool: classify_texts, arguments: { classifier: $any, texts: [drains my battery in an hour] } }
      - user: 'Now try "please add a dark mode".'
        means:
          - { tool: classify_texts, arguments: { classifier: $any, texts: [please add a dark mode] } }
      - user: "Train it over without the OTHER rows and call it strict."
        means:
          - {
              tool: train_classifier,
              rows: { file: app reviews.csv, where: [label!=OTHER] },
              arguments: { label_column: label, name: strict },
            }
      - user: "Neat, I didn't think it'd be that easy."
        means: []
  - name: "apps keyboard"
    turns:
      - user: "Which app turns up most often in app reviews.csv?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { group_by: [app], sort: { any_of: [$any, null] }, limit: { any_of: [$any, null] } },
            }
      - user: "Can I see the reviews of com.touchtype.swiftkey?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [app=com.touchtype.swiftkey] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "What does it average in stars?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [app=com.touchtype.swiftkey] },
              arguments: { mean: stars, limit: { any_of: [0, null] } },
            }
      - user: "Forget that app, are there copy-paste reviews anywhere in the file?"
        means:
          - { tool: find_duplicates, rows: { file: app reviews.csv } }
      - user: "On second thoughts I do want the swiftkey reviews, saved as keyboard.csv."
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [app=com.touchtype.swiftkey] },
              arguments: { out: { has: keyboard.csv }, limit: { any_of: [$any, null] } },
            }
  - name: "apps vibe"
    turns:
      - user: "What's the general vibe of app reviews.csv?"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv } }
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [sentiment] } }
      - user: "Does that line up with the stars they gave?"
        means:
          - { tool: compare_groups, rows: { file: app reviews.csv }, arguments: { by: stars, of: sentiment } }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { group_by: [stars, sentiment], share_of: { any_of: [stars, sentiment, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { group_by: [sentiment, stars], share_of: { any_of: [stars, sentiment, null] } },
            }
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [sentiment], mean: stars } }
      - user: "Show me ones that read as positive but only got a single star."
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [sentiment=positive, stars=1] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Could they be being ironic?"
        means:
          - { tool: detect_sarcasm, rows: { file: app reviews.csv, where: [sentiment=positive, stars=1] } }
      - user: "Now the opposite, negative words with five stars."
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [sentiment=negative, stars=5] },
              arguments: { limit: { any_of: [$any, null] } },
            }
  - name: "apps bugs"
    turns:
      - user: "Group the BUG rows of app reviews.csv by what they're about."
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [label=BUG] } }
      - user: "Can topic 1 be broken down any further?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [label=BUG, topic=1] } }
      - user: "Does anyone in the whole file mention Samsung?"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { has: amsung }, all: { any_of: [true, null] } },
            }
      - user: "How many reviews aren't marked BUG?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label!=BUG] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Go back to the BUG ones and turn them into a report called bugs.html."
        means:
          - {
              tool: write_report,
              rows: { file: app reviews.csv, where: [label=BUG] },
              arguments: { out: { has: bugs.html } },
            }
  - name: "apps picture"
    turns:
      - user: "Give me the gist of what gets talked about in app reviews.csv."
        means:
          - { tool: find_topics, rows: { file: app reviews.csv } }
      - user: "Is there a way to see that as a picture?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv }, arguments: { map: $any } }
      - user: "Which of those go with bad ratings?"
        means:
          - { tool: compare_groups, rows: { file: app reviews.csv }, arguments: { by: stars } }
      - user: "Just for fun, make up three reviews that sound like the ones in this file."
        means:
          - { tool: generate_text, rows: { file: app reviews.csv }, arguments: { count: 3 } }
      - user: "Ha, please post them to the Play Store."
        means: []
  - name: "bank overview"
    turns:
      - user: "Why do people contact us, judging from bank_chats.csv?"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv } }
      - user: "Do Premium customers want different things from the other plans?"
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: plan } }
      - user: "I should have said regions, not plans."
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: region } }
      - user: "Is anything on the rise?"
        means:
          - {
              tool: compare_groups,
              rows: { file: bank_chats.csv },
              arguments: { by: { any_of: [opened_at, null] }, period: { any_of: [$any, null] } },
            }
      - user: "Remind me what's in topic 3, with actual messages."
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [topic=3] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Wrap it all up in something I can send my boss."
        means:
          - {
              tool: write_report,
              rows: { file: bank_chats.csv },
              arguments: { out: { any_of: [$any, null] }, title: { any_of: [$any, null] } },
            }
  - name: "bank unresolved"
    turns:
      - user: "How many chats in bank_chats.csv never got sorted out?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { group_by: [resolved] } }
      - user: "Were any of them urgent?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no, priority=Urgent] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no, priority=Urgent] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "List those with the longest wait at the top."
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no, priority=Urgent] },
              arguments: { limit: { any_of: [$any, null] }, sort: [wait_minutes desc] },
            }
      - user: "Export that list to chase.xlsx."
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no, priority=Urgent] },
              arguments:
                {
                  out: { has: chase.xlsx },
                  limit: { any_of: [$any, null] },
                  sort: { any_of: [[wait_minutes desc], null] },
                },
            }
      - user: "Can you mark them as resolved in our helpdesk?"
        means: []
  - name: "bank waits"
    turns:
      - user: "How long do people typically wait in bank_chats.csv?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments: { mean: wait_minutes, limit: { any_of: [0, null] } },
            }
      - user: "Per region?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments: { group_by: [region], mean: wait_minutes, sort: { any_of: [$any, null] } },
            }
      - user: "Not the wait, I want the satisfaction score per region."
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments: { group_by: [region], mean: csat, sort: { any_of: [$any, null] } },
            }
      - user: "Has anybody lost their card?"
        means:
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv },
              arguments: { query: { any_of: [{ has: lost }, { has: los }] }, all: { any_of: [true, null] } },
            }
      - user: "About the waiting again, how many of all the chats went over half an hour?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [wait_minutes>30] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "bank exchange"
    turns:
      - user: "Tally up the exchange rate questions in bank_chats.csv."
        means:
          - { tool: search_texts, rows: { file: bank_chats.csv }, arguments: { query: { has: exchange }, all: true } }
      - user: "What plans are those customers on?"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv, found: true }, arguments: { group_by: [plan] } }
      - user: "Show the ones who aren't on Basic."
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [plan!=Basic], found: true },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Now do a fresh count over everything for top-ups."
        means:
          - { tool: search_texts, rows: { file: bank_chats.csv }, arguments: { query: { has: top }, all: true } }
      - user: "Did those get resolved or not?"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv, found: true }, arguments: { group_by: [resolved] } }
  - name: "bank repeats"
    turns:
      - user: "Do people keep asking the same question in bank_chats.csv?"
        means:
          - { tool: find_duplicates, rows: { file: bank_chats.csv } }
      - user: 'Are "Where is my card?" and "Has my card been sent?" the same question?'
        means:
          - { tool: compare_questions, arguments: { a: { has: Where is my card }, b: { has: Has my card been sent } } }
      - user: 'Has "my refund has not arrived" already been asked in that file?'
        means:
          - { tool: find_duplicates, arguments: { texts: [my refund has not arrived], against: { has: bank_chats } } }
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv },
              arguments: { query: { has: refund }, all: { any_of: [true, null] } },
            }
      - user: "Run the repeats check again but only for London."
        means:
          - { tool: find_duplicates, rows: { file: bank_chats.csv, where: [region=London] } }
      - user: "Cheers, that'll help with the FAQ."
        means: []
  - name: "bank routing"
    turns:
      - user: "Split bank_chats.csv into cards, transfers, refunds and fees."
        means:
          - {
              tool: classify_texts,
              rows: { file: bank_chats.csv },
              arguments: { labels: [cards, transfers, refunds, fees] },
            }
      - user: "Hmm, take fees away and use just the other three."
        means:
          - { tool: classify_texts, rows: { file: bank_chats.csv }, arguments: { labels: [cards, transfers, refunds] } }
      - user: "How many of the transfers ones are still unresolved?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [predicted_label=transfers, resolved=no] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "What's the priority mix for the file as a whole?"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { group_by: [priority] } }
      - user: "Those unresolved transfers from before, can I read them?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [predicted_label=transfers, resolved=no] },
              arguments: { limit: { any_of: [$any, null] } },
            }
  - name: "bank december"
    turns:
      - user: "What came in last month in bank_chats.csv?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [opened_at=2026-12] },
              arguments: { limit: { any_of: [$any, null] } },
            }
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [opened_at=2026-12] } }
      - user: "How many were there the month before that?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [opened_at=2026-11] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Just lay out the volume for every month."
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { group_by: [opened_at], period: month } }
      - user: "Too fiddly, do quarters."
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { group_by: [opened_at], period: quarter } }
      - user: "What were people asking about in the last of those quarters?"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [opened_at=2026-Q4] } }
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [opened_at=2026-Q4, feedback_kinds=question] } }
  - name: "bank outside london"
    turns:
      - user: "How do customers outside London come across in bank_chats.csv, upset or fine?"
        means:
          - { tool: detect_sentiment, rows: { file: bank_chats.csv, where: [region!=London] } }
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [region!=London] },
              arguments: { group_by: [sentiment] },
            }
      - user: "What about the ones in London?"
        means:
          - { tool: detect_sentiment, rows: { file: bank_chats.csv, where: [region=London] } }
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [region=London] },
              arguments: { group_by: [sentiment] },
            }
      - user: "Across all regions, which subjects leave people with a low csat?"
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: csat } }
      - user: "Can I get plan against priority in one table?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments: { group_by: [plan, priority], share_of: { any_of: [plan, priority, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments: { group_by: [priority, plan], share_of: { any_of: [plan, priority, null] } },
            }
      - user: "How many are neither Low nor Medium?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [priority!=Low|Medium] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "issues overview"
    turns:
      - user: "I've been handed issues.csv and have no idea what columns it has."
        means:
          - { tool: inspect_file, rows: { file: issues.csv } }
      - user: "Which projects do they come from?"
        means:
          - { tool: read_rows, rows: { file: issues.csv }, arguments: { group_by: [repo] } }
      - user: "What are the React ones broadly about?"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [repo=facebook/react] } }
      - user: "Do the same for vscode."
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [repo=microsoft/vscode] } }
      - user: "In that vscode list, topic 1 should be called Editor stuff."
        means:
          - {
              tool: label_topics,
              rows: { file: issues.csv, where: [repo=microsoft/vscode] },
              arguments: { labels: [1=Editor stuff] },
            }
      - user: "Back in the React topics, what sits in number 0?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=facebook/react, topic=0] },
              arguments: { limit: { any_of: [$any, null] } },
            }
  - name: "issues duplicates"
    turns:
      - user: "Has the same thing been filed more than once in issues.csv?"
        means:
          - { tool: find_duplicates, rows: { file: issues.csv } }
      - user: "Only check the bugs."
        means:
          - { tool: find_duplicates, rows: { file: issues.csv, where: [label=bug] } }
      - user: "Be stricter about it, say 0.95."
        means:
          - { tool: find_duplicates, rows: { file: issues.csv, where: [label=bug] }, arguments: { threshold: 0.95 } }
      - user: "Would you close the extra ones on GitHub for me?"
        means: []
      - user: "Then at least save that result to dupes.csv."
        means:
          - {
              tool: find_duplicates,
              rows: { file: issues.csv, where: [label=bug] },
              arguments: { threshold: 0.95, out: { has: dupes.csv } },
            }
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [label=bug] },
              arguments: { out: { has: dupes.csv }, limit: { any_of: [$any, null] } },
            }
  - name: "issues gpu"
    turns:
      - user: "Anything on GPUs in issues.csv?"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { any_of: [{ has: GPU }, { has: gpu }] }, all: { any_of: [true, null] } },
            }
      - user: "I need the full count, not a sample."
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { any_of: [{ has: GPU }, { has: gpu }] }, all: true },
            }
      - user: "Are they bugs or questions or what?"
        means:
          - { tool: read_rows, rows: { file: issues.csv, found: true }, arguments: { group_by: [label] } }
      - user: "What's the very oldest issue in the whole file?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv },
              arguments: { sort: { any_of: [[created], [created asc]] }, limit: { any_of: [1, null] } },
            }
      - user: "Of the GPU ones, let me see whatever isn't a question."
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [label!=question], found: true },
              arguments: { limit: { any_of: [$any, null] } },
            }
  - name: "issues years"
    turns:
      - user: "How many issues a year are there in issues.csv?"
        means:
          - { tool: read_rows, rows: { file: issues.csv }, arguments: { group_by: [created], period: year } }
      - user: "Without tensorflow, please."
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo!=tensorflow/tensorflow] },
              arguments: { group_by: [created], period: year },
            }
      - user: "No wait, I meant only tensorflow."
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow] },
              arguments: { group_by: [created], period: year },
            }
      - user: "What are that project's five newest?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow] },
              arguments: { sort: [created desc], limit: 5 },
            }
      - user: "Looking at all three projects, which topics have died down over time?"
        means:
          - {
              tool: compare_groups,
              rows: { file: issues.csv },
              arguments: { by: { any_of: [created, null] }, period: { any_of: [$any, null] } },
            }
  - name: "issues features"
    turns:
      - user: "What are the rows labelled feature in issues.csv after, in broad strokes?"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [label=feature] } }
      - user: "Six groups would suit me better."
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [label=feature] }, arguments: { topics: 6 } }
      - user: "Fold 2 into 1."
        means:
          - {
              tool: label_topics,
              rows: { file: issues.csv, where: [label=feature] },
              arguments: { merge: { any_of: [[1+2], [2+1]] } },
            }
      - user: "Does one repo get a bigger share of bugs than the others?"
        means:
          - { tool: compare_groups, rows: { file: issues.csv }, arguments: { by: repo, of: label } }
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
      - user: "Write up those feature groups from earlier as roadmap.md."
        means:
          - {
              tool: write_report,
              rows: { file: issues.csv, where: [label=feature] },
              arguments: { out: { has: roadmap.md }, title: { any_of: [$any, null] } },
            }
  - name: "issues triage"
    turns:
      - user: "Could you teach yourself to predict the label from the title in issues.csv?"
        means:
          - {
              tool: train_classifier,
              rows: { file: issues.csv },
              arguments: { label_column: label, name: { any_of: [$any, null] } },
            }
      - user: "In plain words, what does held-out mean?"
        means: []
      - user: 'So what is "Terminal freezes after paste" according to that model?'
        means:
          - { tool: classify_texts, arguments: { classifier: $any, texts: [Terminal freezes after paste] } }
      - user: "Are there real issues about the terminal?"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: erminal }, all: { any_of: [true, null] } },
            }
      - user: "And on accessibility?"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: ccessib }, all: { any_of: [true, null] } },
            }
  - name: "issues wording"
    turns:
      - user: "Which titles in issues.csv literally contain the word DevTools?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [title~DevTools] },
              arguments: { limit: { any_of: [$any, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: DevTools }, all: { any_of: [true, null] } },
            }
      - user: "Scrap that, how many issues in the file are from before 2022?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [created<2022] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Which repos are those from?"
        means:
          - { tool: read_rows, rows: { file: issues.csv, where: [created<2022] }, arguments: { group_by: [repo] } }
      - user: "Over all years, do React people word their titles differently from vscode people?"
        means:
          - {
              tool: compare_styles,
              rows: { file: issues.csv, where: [repo=facebook/react] },
              arguments: { other_where: [repo=microsoft/vscode], other_path: { any_of: [{ has: issues }, null] } },
            }
          - {
              tool: compare_styles,
              rows: { file: issues.csv, where: [repo=microsoft/vscode] },
              arguments: { other_where: [repo=facebook/react], other_path: { any_of: [{ has: issues }, null] } },
            }
      - user: 'How alike in meaning are "build fails on Windows" and "cannot compile on Windows", out of 5?'
        means:
          - { tool: score_similarity, arguments: { a: { has: build fails }, b: { has: cannot compile } } }
  - name: "issues questions"
    turns:
      - user: "Count everything in issues.csv that isn't a bug."
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [label!=bug] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Narrow it to the ones labelled question."
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [label=question] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "What are those people confused about?"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [label=question] } }
      - user: "Those names don't mean much to me, can you come up with clearer ones?"
        means:
          - { tool: label_topics, rows: { file: issues.csv, where: [label=question] } }
          - { tool: label_topics, rows: { file: issues.csv, where: [label=question] }, arguments: { labels: $any } }
      - user: "Oh, and how many rows does tickets.csv have?"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { limit: { any_of: [0, null] } } }
          - { tool: inspect_file, rows: { file: tickets.csv } }
      - user: "Back in the issues file, how many bugs were opened in 2023?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [label=bug, created=2023] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "laptops overview"
    turns:
      - user: "What do buyers go on about in laptops.csv?"
        means:
          - { tool: find_topics, rows: { file: laptops.csv } }
      - user: "Which of those things are they pleased with and which not?"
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
          - { tool: compare_groups, rows: { file: laptops.csv }, arguments: { by: topic, of: sentiment } }
      - user: "Let me see just the negative ones in topic 0."
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [topic=0, sentiment=negative] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Does it vary by model, what they talk about?"
        means:
          - { tool: compare_groups, rows: { file: laptops.csv }, arguments: { by: product } }
      - user: "Put the whole analysis in an Excel report."
        means:
          - { tool: write_report, rows: { file: laptops.csv }, arguments: { out: { has: .xlsx } } }
      - user: "That's me done for today, bye."
        means: []
  - name: "laptops battery"
    turns:
      - user: "What's said about the battery in laptops.csv?"
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv },
              arguments: { query: { has: batter }, all: { any_of: [true, null] } },
            }
      - user: "For the Slate alone?"
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv, where: [product=Slate] },
              arguments: { query: { has: batter }, all: { any_of: [true, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [product=Slate], found: true },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "My mistake, it's the Titan X I care about."
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv, where: [product=Titan X] },
              arguments: { query: { has: batter }, all: { any_of: [true, null] } },
            }
      - user: "Same laptop, but the screen this time."
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv, where: [product=Titan X] },
              arguments: { query: { has: screen }, all: { any_of: [true, null] } },
            }
      - user: "What does that model score on average, over all its reviews?"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [product=Titan X] },
              arguments: { mean: score, limit: { any_of: [0, null] } },
            }
  - name: "laptops unverified"
    turns:
      - user: "How many reviews in laptops.csv aren't verified?"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [verified=false] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { group_by: [verified] } }
      - user: "Do they score any differently from the verified ones?"
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { group_by: [verified], mean: score } }
          - { tool: compare_groups, rows: { file: laptops.csv }, arguments: { by: verified, of: score } }
          - { tool: compare_groups, rows: { file: laptops.csv }, arguments: { by: score, of: verified } }
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments: { group_by: [verified, score], share_of: { any_of: [verified, score, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments: { group_by: [score, verified], share_of: { any_of: [verified, score, null] } },
            }
      - user: "I don't trust them, so find the top complaints without them."
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [verified=true, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: laptops.csv, where: [verified=true, sentiment=negative] } }
      - user: "Which countries do all the reviewers live in?"
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { group_by: [country] } }
      - user: "Dump the unverified ones into suspicious.csv."
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [verified=false] },
              arguments: { out: { has: suspicious.csv }, limit: { any_of: [$any, null] } },
            }
  - name: "laptops helpful"
    turns:
      - user: "Which five reviews in laptops.csv did people find most useful?"
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { sort: [helpful_votes desc], limit: 5 } }
      - user: "Keep going, five more."
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments: { sort: [helpful_votes desc], limit: 5, offset: 5 },
            }
      - user: "How many got no votes at all?"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [helpful_votes=0] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: 'What does "it" refer to in "The laptop did not fit in the bag because it was too small"?'
        means:
          - {
              tool: resolve_pronoun,
              arguments:
                {
                  text: { has: did not fit in the bag },
                  pronoun: { any_of: [it, null] },
                  candidates: { any_of: [$any, null] },
                },
            }
      - user: "Do that most-useful top five again, UK only."
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [country=UK] },
              arguments: { sort: [helpful_votes desc], limit: 5 },
            }
  - name: "laptops price"
    turns:
      - user: "Are people who paid over 900 in laptops.csv pleased with what they got?"
        means:
          - { tool: detect_sentiment, rows: { file: laptops.csv, where: [price>900] } }
          - { tool: read_rows, rows: { file: laptops.csv, where: [price>900] }, arguments: { group_by: [sentiment] } }
      - user: "And the ones who paid less than 500?"
        means:
          - { tool: detect_sentiment, rows: { file: laptops.csv, where: [price<500] } }
          - { tool: read_rows, rows: { file: laptops.csv, where: [price<500] }, arguments: { group_by: [sentiment] } }
      - user: "What goes wrong with those cheaper ones?"
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [price<500, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: laptops.csv, where: [price<500, sentiment=negative] } }
      - user: "Which laptop should I buy for my nephew, is that something you do?"
        means: []
      - user: "Alright, rank the four models by average score."
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments: { group_by: [product], mean: score, sort: { any_of: [$any, null] } },
            }
  - name: "laptops aero"
    turns:
      - user: "How many reviews do the two Aeros have between them in laptops.csv?"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [product=Aero 13|Aero 15] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [product=Aero 13|Aero 15] },
              arguments: { group_by: [product] },
            }
      - user: "Take out Germany and India."
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [product=Aero 13|Aero 15, country!=Germany|India] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Of what's left, show the ones scoring 2 or lower."
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [product=Aero 13|Aero 15, country!=Germany|India, score<=2] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Start over with all the laptops and count mentions of the keyboard."
        means:
          - { tool: search_texts, rows: { file: laptops.csv }, arguments: { query: { has: keyboard }, all: true } }
      - user: "Are those mostly kind or unkind?"
        means:
          - { tool: detect_sentiment, rows: { file: laptops.csv, found: true } }
          - { tool: read_rows, rows: { file: laptops.csv, found: true }, arguments: { group_by: [sentiment] } }
  - name: "laptops parts"
    turns:
      - user: "File each review in laptops.csv under screen, battery, keyboard or speed."
        means:
          - {
              tool: classify_texts,
              rows: { file: laptops.csv },
              arguments: { labels: [screen, battery, keyboard, speed] },
            }
      - user: "I'd like to check a few of the speed ones."
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [predicted_label=speed] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Does any review in there look like it was posted twice, across the whole file?"
        means:
          - { tool: find_duplicates, rows: { file: laptops.csv } }
      - user: "Those four categories again, how do they divide up by product?"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments:
                { group_by: [product, predicted_label], share_of: { any_of: [product, predicted_label, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments:
                { group_by: [predicted_label, product], share_of: { any_of: [product, predicted_label, null] } },
            }
          - { tool: compare_groups, rows: { file: laptops.csv }, arguments: { by: product, of: predicted_label } }
      - user: "Save the battery category as a spreadsheet."
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [predicted_label=battery] },
              arguments: { out: { any_of: [{ has: .xlsx }, { has: .csv }] }, limit: { any_of: [$any, null] } },
            }
  - name: "laptops trend"
    turns:
      - user: "Has what people mention in laptops.csv shifted over time?"
        means:
          - {
              tool: compare_groups,
              rows: { file: laptops.csv },
              arguments: { by: { any_of: [review_date, null] }, period: { any_of: [$any, null] } },
            }
      - user: "Look at it year by year instead."
        means:
          - {
              tool: compare_groups,
              rows: { file: laptops.csv },
              arguments: { by: { any_of: [review_date, null] }, period: year },
            }
      - user: "What makes the difference between a good score and a bad one?"
        means:
          - { tool: compare_groups, rows: { file: laptops.csv }, arguments: { by: score } }
      - user: "Write a report on just the 2026 reviews."
        means:
          - {
              tool: write_report,
              rows: { file: laptops.csv, where: [review_date=2026] },
              arguments: { out: { any_of: [$any, null] }, title: { any_of: [$any, null] } },
            }
      - user: "No, I wanted it as a Word file with the title Laptop Year."
        means:
          - {
              tool: write_report,
              rows: { file: laptops.csv, where: [review_date=2026] },
              arguments: { out: { has: .docx }, title: Laptop Year },
            }
  - name: "patients overview"
    turns:
      - user: "What are patients telling us in patients.csv?"
        means:
          - { tool: find_topics, rows: { file: patients.csv } }
      - user: "Can you redo that without the ones that just say Did not answer?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [text!=Did not answer] } }
      - user: "How many of those non-answers were there, anyway?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [text=Did not answer] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Back to the cleaned-up topics, show me six from topic 1."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [text!=Did not answer, topic=1] },
              arguments: { limit: 6 },
            }
      - user: "Who decides what counts as a topic, you or me?"
        means: []
  - name: "patients trusts"
    turns:
      - user: "How many responses has each trust got in patients.csv?"
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [trust] } }
      - user: "Is one of them getting warmer comments than the other?"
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
      - user: "What's going wrong at NEAS?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NEAS, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NEAS, sentiment=negative] } }
      - user: "And at the other one?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NHFT, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NHFT, sentiment=negative] } }
      - user: "I need a report that sets the two side by side."
        means:
          - {
              tool: write_report,
              rows: { file: patients.csv },
              arguments: { by: [trust], out: { any_of: [$any, null] }, title: { any_of: [$any, null] } },
            }
  - name: "patients waiting"
    turns:
      - user: "Is waiting a big deal in patients.csv, numbers-wise?"
        means:
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: wait }, all: true } }
      - user: "What ratings did those patients give?"
        means:
          - { tool: read_rows, rows: { file: patients.csv, found: true }, arguments: { group_by: [rating] } }
      - user: "Does anybody bring up the food?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: food }, all: { any_of: [true, null] } },
            }
      - user: "No, not food, I was thinking of medication."
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: medic }, all: { any_of: [true, null] } },
            }
      - user: "Get me every one of the waiting comments from before in waits.xlsx."
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: wait }, all: true, out: { has: waits.xlsx } },
            }
      - user: "Perfect, ta."
        means: []
  - name: "patients questions"
    turns:
      - user: "Which questions were people asked in patients.csv, and how often?"
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [question] } }
      - user: 'Sum up the themes in the answers to "How could we improve?"'
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [question=How could we improve?] } }
      - user: 'Add in the "What could we do better?" answers, since it''s the same thing really.'
        means:
          - {
              tool: find_topics,
              rows: { file: patients.csv, where: [question=How could we improve?|What could we do better?] },
            }
      - user: "Now something cheerful, let me read the answers to what was good."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [question=What was good?] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Are any of those actually negative?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [question=What was good?, sentiment=negative] },
              arguments: { limit: { any_of: [$any, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [question=What was good?, sentiment=negative] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - { tool: detect_sentiment, rows: { file: patients.csv, where: [question=What was good?] } }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [question=What was good?] },
              arguments: { group_by: [sentiment] },
            }
  - name: "patients ratings"
    turns:
      - user: "Can I see the people who gave a 5 in patients.csv?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [rating=5] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Oh, so 1 is the good end, show me those instead."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [rating=1] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "How many gave something other than 1?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [rating!=1] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Break that number down by trust."
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [rating!=1] }, arguments: { group_by: [trust] } }
      - user: "Over everybody, do certain subjects go with certain ratings?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: rating } }
  - name: "patients praise"
    turns:
      - user: "What do we get thanked for in patients.csv?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [feedback_kinds=praise] } }
          - { tool: find_topics, rows: { file: patients.csv, where: [sentiment=positive] } }
      - user: "Flip it round, what would they like us to start doing?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [feedback_kinds=request] } }
      - user: "I want to read topic 0 of those suggestions."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [feedback_kinds=request, topic=0] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "How many rows in the file have no text at all?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [text=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Can you phone those patients and ask them why?"
        means: []
  - name: "patients sorting"
    turns:
      - user: "Put the NHFT comments in patients.csv into staff attitude, waiting or communication."
        means:
          - {
              tool: classify_texts,
              rows: { file: patients.csv, where: [trust=NHFT] },
              arguments: { labels: [staff attitude, waiting, communication] },
            }
      - user: "Sorry, that should have been NEAS."
        means:
          - {
              tool: classify_texts,
              rows: { file: patients.csv, where: [trust=NEAS] },
              arguments: { labels: [staff attitude, waiting, communication] },
            }
      - user: "What landed in communication?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NEAS, predicted_label=communication] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Is the file all in English, by the way?"
        means:
          - { tool: inspect_file, rows: { file: patients.csv } }
      - user: "Anyway, how does the staff attitude group feel?"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: patients.csv, where: [trust=NEAS, predicted_label=staff attitude] },
            }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NEAS, predicted_label=staff attitude] },
              arguments: { group_by: [sentiment] },
            }
  - name: "patients eight"
    turns:
      - user: "Boil patients.csv down to eight topics for me."
        means:
          - { tool: find_topics, rows: { file: patients.csv }, arguments: { topics: 8 } }
      - user: "Call 0 Everyday care and 2 Follow up."
        means:
          - { tool: label_topics, rows: { file: patients.csv }, arguments: { labels: [0=Everyday care, 2=Follow up] } }
      - user: "Is anyone being sarky in this file?"
        means:
          - { tool: detect_sarcasm, rows: { file: patients.csv } }
      - user: "Which trust do the Follow up ones belong to?"
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [topic=2] }, arguments: { group_by: [trust] } }
      - user: "Everyday care is too broad, so cut it into smaller bits."
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [topic=0] } }
  - name: "survey two boxes"
    turns:
      - user: "What did visit-survey.csv ask people?"
        means:
          - { tool: inspect_file, rows: { file: visit-survey.csv } }
      - user: "What comes up in the one about what was good?"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What was good about your visit?] },
            }
      - user: "And in the other box?"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?] },
            }
      - user: "Show me some answers from topic 2 of that."
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [topic=2] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "How did everyone answer the overall question?"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv },
              arguments: { group_by: ["Overall, how was your experience?"] },
            }
      - user: "Right, that makes sense now."
        means: []
  - name: "survey ambulance"
    turns:
      - user: "Find me ambulance comments in visit-survey.csv."
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: mbulance }, all: { any_of: [true, null] } },
            }
      - user: "I only meant in the could-have-done-better answers."
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                { query: { has: mbulance }, all: { any_of: [true, null] }, column: [What could we have done better?] },
            }
      - user: "In that same column, how many are about waiting too long?"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: wait }, all: true, column: [What could we have done better?] },
            }
      - user: "What overall scores did they put?"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, found: true },
              arguments: { group_by: ["Overall, how was your experience?"] },
            }
      - user: "Keep those people in a file named slow.csv."
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, found: true },
              arguments: { out: { has: slow.csv }, limit: { any_of: [$any, null] } },
            }
  - name: "survey scores"
    turns:
      - user: "How many people filled in visit-survey.csv?"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv }, arguments: { limit: { any_of: [0, null] } } }
          - { tool: inspect_file, rows: { file: visit-survey.csv } }
      - user: "What's the mean of the overall score?"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv },
              arguments: { mean: "Overall, how was your experience?", limit: { any_of: [0, null] } },
            }
      - user: "I think 7 means don't know, so work it out without those."
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?!=7"] },
              arguments: { mean: "Overall, how was your experience?", limit: { any_of: [0, null] } },
            }
      - user: "What did the 4s and 5s write?"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=4|5"] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "And the 7s I threw out earlier?"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=7"] },
              arguments: { limit: { any_of: [$any, null] } },
            }
  - name: "survey tone"
    turns:
      - user: "How positive are the what-was-good answers in visit-survey.csv?"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: visit-survey.csv },
              arguments: { column: [What was good about your visit?] },
            }
      - user: "Show me any that weren't positive."
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [sentiment!=positive] },
              arguments: { limit: { any_of: [$any, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [sentiment=negative] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Now check the tone of the improvement answers."
        means:
          - {
              tool: detect_sentiment,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?] },
            }
      - user: 'Is "I couldn''t have asked for more" a good thing or a bad thing to you?'
        means:
          - { tool: detect_sentiment, arguments: { texts: [I couldn't have asked for more] } }
      - user: "Good, I was only checking you understood."
        means: []
  - name: "survey fixes"
    turns:
      - user: "Going by the done-better column of visit-survey.csv, what are the biggest complaints?"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv, where: [feedback_kinds=problem] },
              arguments: { column: [What could we have done better?] },
            }
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv, where: [sentiment=negative] },
              arguments: { column: [What could we have done better?] },
            }
      - user: "How many people put Did not answer in that column?"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [What could we have done better?=Did not answer] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Is there anything about parking in it?"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                { query: { has: park }, all: { any_of: [true, null] }, column: [What could we have done better?] },
            }
      - user: "Then how about communication?"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                { query: { has: ommunicat }, all: { any_of: [true, null] }, column: [What could we have done better?] },
            }
      - user: "Do me a report on that whole column, not the nice one."
        means:
          - {
              tool: write_report,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  column: [What could we have done better?],
                  out: { any_of: [$any, null] },
                  title: { any_of: [$any, null] },
                },
            }
  - name: "survey staff"
    turns:
      - user: "How often do kind staff get a mention in the what-was-good part of visit-survey.csv?"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  query: { any_of: [{ has: kind }, { has: staff }] },
                  all: true,
                  column: [What was good about your visit?],
                },
            }
      - user: "Give me two of them for the newsletter."
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, found: true }, arguments: { limit: 2 } }
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { any_of: [{ has: kind }, { has: staff }] }, limit: 2 },
            }
      - user: "What did respondent 42 say?"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [Respondent ID=42] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Typo, 24."
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [Respondent ID=24] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Can you tell me that person's real name?"
        means: []
      - user: "Back to the kind staff lot, how many of them gave a 1 overall?"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=1"], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "survey coding"
    turns:
      - user: "Label the done-better answers in visit-survey.csv as speed, staffing, information or nothing."
        means:
          - {
              tool: classify_texts,
              rows: { file: visit-survey.csv },
              arguments: { labels: [speed, staffing, information, nothing], column: [What could we have done better?] },
            }
      - user: "Let me check the staffing ones."
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [predicted_label=staffing] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "What's the average overall score for each of the labels?"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv },
              arguments: { group_by: [predicted_label], mean: "Overall, how was your experience?" },
            }
      - user: "Write the rows labelled speed or staffing to actions.xlsx."
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [predicted_label=speed|staffing] },
              arguments: { out: { has: actions.xlsx }, limit: { any_of: [$any, null] } },
            }
      - user: 'Totally off topic, but what different meanings does the word "ward" have?'
        means:
          - { tool: measure_ambiguity, arguments: { words: { any_of: [[en:ward], [ward]] } } }
  - name: "survey four themes"
    turns:
      - user: "Find four topics in what people said was good in visit-survey.csv."
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { topics: 4, column: [What was good about your visit?] },
            }
      - user: "I can't see the difference between 1 and 3, so make them one."
        means:
          - { tool: label_topics, rows: { file: visit-survey.csv }, arguments: { merge: { any_of: [[1+3], [3+1]] } } }
      - user: "Do the topics have anything to do with the overall score?"
        means:
          - {
              tool: compare_groups,
              rows: { file: visit-survey.csv },
              arguments: { by: "Overall, how was your experience?" },
            }
      - user: "Lots of the done-better answers look identical, are they?"
        means:
          - {
              tool: find_duplicates,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?] },
            }
      - user: "Go back to the good-visit topics and save a report on them as praise.docx."
        means:
          - {
              tool: write_report,
              rows: { file: visit-survey.csv },
              arguments: { out: { has: praise.docx }, title: { any_of: [$any, null] } },
            }
