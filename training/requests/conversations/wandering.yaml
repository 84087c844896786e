# Model-written and model-labelled, from the tools' schemas and the files alone.
conversations:
  - name: "wandering tickets before standup"
    turns:
      - user: "how many tickets in tickets.csv came by chat"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=chat] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and in May?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=chat, created=2026-05] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how many tickets talk about shipping"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: shipping }, all: true } }
      - user: "of those, how many are rated 1"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating=1], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "tickets per week pls"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [created], period: week } }
      - user: "only the email ones"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=email] },
              arguments: { group_by: [created], period: week },
            }
      - user: "just show me row 36"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [source_row=36] } }
      - user: "what are the angriest tickets"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { sort: [sentiment_score] } }
      - user: "How did June compare to May, subject wise"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv, where: [created=2026-05|2026-06] },
              arguments: { by: created, period: { any_of: [null, month] } },
            }
      - user: "write it all up"
        means:
          - { tool: write_report, rows: { file: tickets.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "wandering marketplace seller unease"
    turns:
      - user: "Morning! I've got marketplace-reviews.csv here. What are the unhappy buyers going on about?"
        means:
          - { tool: find_topics, rows: { file: marketplace-reviews.csv, where: [sentiment=negative] } }
      - user: "and the happy ones?"
        means:
          - { tool: find_topics, rows: { file: marketplace-reviews.csv, where: [sentiment=positive] } }
      - user: "What % mention packaging or postage?"
        means:
          - {
              tool: search_texts,
              rows: { file: marketplace-reviews.csv },
              arguments: { query: { has: postage }, all: true },
            }
      - user: "Split those by department for me"
        means:
          - { tool: read_rows, rows: { file: marketplace-reviews.csv, found: true }, arguments: { group_by: [Dept] } }
      - user: "Who gets more reviews, Electronics or Beauty?"
        means:
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv, where: [Dept=Electronics|Beauty] },
              arguments: { group_by: [Dept] },
            }
      - user: "Is Beauty rated worse than Electronics?"
        means:
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv, where: [Dept=Electronics|Beauty] },
              arguments: { group_by: [Dept], mean: Stars },
            }
      - user: "What do the 1-2 star people say that the 4-5 star ones don't?"
        means:
          - {
              tool: compare_groups,
              rows: { file: marketplace-reviews.csv },
              arguments: { by: Stars, of: { any_of: [topic, null] } },
            }
      - user: "Average helpful votes by seller type, ignore ones with 0"
        means:
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv, where: [Helpful Votes>0] },
              arguments: { group_by: [Seller Type], mean: Helpful Votes },
            }
      - user: "only the Canadian buyers"
        means:
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv, where: [Helpful Votes>0, Buyer Country=Canada] },
              arguments: { group_by: [Seller Type], mean: Helpful Votes },
            }
      - user: "find people who say they won't buy again"
        means:
          - {
              tool: search_texts,
              rows: { file: marketplace-reviews.csv },
              arguments: { query: { has: buy again }, all: { any_of: [true, null] } },
            }
      - user: "just the verified purchases"
        means:
          - {
              tool: search_texts,
              rows: { file: marketplace-reviews.csv, where: [Verified Purchase=Yes] },
              arguments: { query: { has: buy again }, all: { any_of: [true, null] } },
            }
          - { tool: read_rows, rows: { file: marketplace-reviews.csv, where: [Verified Purchase=Yes], found: true } }
  - name: "wandering courier depot grumbles"
    turns:
      - user: "courier feedback.csv which depot is unhappiest"
        means:
          - { tool: read_rows, rows: { file: courier feedback.csv }, arguments: { group_by: [depot, sentiment] } }
          - { tool: compare_groups, rows: { file: courier feedback.csv }, arguments: { by: depot, of: sentiment } }
      - user: "is that a real difference or just chance?"
        means:
          - { tool: compare_groups, rows: { file: courier feedback.csv }, arguments: { by: depot, of: sentiment } }
      - user: "show economy parcels"
        means:
          - { tool: read_rows, rows: { file: courier feedback.csv, where: [serviceLevel=Economy 3-5 days] } }
      - user: "exclude anything that mentions neighbour"
        means:
          - {
              tool: read_rows,
              rows:
                { file: courier feedback.csv, where: [serviceLevel=Economy 3-5 days, recipientFeedback!~neighbour] },
            }
      - user: "how many is that"
        means:
          - {
              tool: read_rows,
              rows:
                { file: courier feedback.csv, where: [serviceLevel=Economy 3-5 days, recipientFeedback!~neighbour] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how many comments mention dents or damage"
        means:
          - {
              tool: search_texts,
              rows: { file: courier feedback.csv },
              arguments: { query: { has: damage }, all: true },
            }
      - user: "per depot"
        means:
          - { tool: read_rows, rows: { file: courier feedback.csv, found: true }, arguments: { group_by: [depot] } }
      - user: "5 harshest comments"
        means:
          - { tool: read_rows, rows: { file: courier feedback.csv }, arguments: { sort: [sentiment_score], limit: 5 } }
      - user: "whats been growing in 2026"
        means:
          - {
              tool: compare_groups,
              rows: { file: courier feedback.csv, where: [deliveredAt=2026] },
              arguments: { by: { any_of: [deliveredAt, null] } },
            }
  - name: "wandering app store wander"
    turns:
      - user: "hey, count the 1 star reviews in app-reviews.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: app-reviews.csv, where: [starRating=1] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "just Google Play"
        means:
          - {
              tool: read_rows,
              rows: { file: app-reviews.csv, where: [starRating=1, store=Google Play] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how many reviews talk about ads"
        means:
          - { tool: search_texts, rows: { file: app-reviews.csv }, arguments: { query: { has: ads }, all: true } }
      - user: "reviews per territory"
        means:
          - { tool: read_rows, rows: { file: app-reviews.csv }, arguments: { group_by: [territory] } }
      - user: "no I meant the ones about ads, count them per territory"
        means:
          - { tool: read_rows, rows: { file: app-reviews.csv, found: true }, arguments: { group_by: [territory] } }
      - user: "only tablets"
        means:
          - {
              tool: read_rows,
              rows: { file: app-reviews.csv, where: [deviceType=Tablet], found: true },
              arguments: { group_by: [territory] },
            }
      - user: "how do people feel about the subscription"
        means:
          - { tool: detect_sentiment, rows: { file: app-reviews.csv, found: true } }
          - { tool: read_rows, rows: { file: app-reviews.csv, found: true }, arguments: { group_by: [sentiment] } }
      - user: "average thumbs up by store, ignore ones with 0"
        means:
          - {
              tool: read_rows,
              rows: { file: app-reviews.csv, where: [thumbsUpCount>0] },
              arguments: { group_by: [store], mean: thumbsUpCount },
            }
      - user: "same for version 6.1.0"
        means:
          - {
              tool: read_rows,
              rows: { file: app-reviews.csv, where: [thumbsUpCount>0, appVersion=6.1.0] },
              arguments: { group_by: [store], mean: thumbsUpCount },
            }
      - user: "three quotes about dark mode for a slide"
        means:
          - { tool: search_texts, rows: { file: app-reviews.csv }, arguments: { query: { has: dark mode }, limit: 3 } }
      - user: "what share of reviews are negative"
        means:
          - {
              tool: read_rows,
              rows: { file: app-reviews.csv, where: [sentiment=negative] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - { tool: detect_sentiment, rows: { file: app-reviews.csv } }
  - name: "wandering bank chats regions"
    turns:
      - user: "In bank_chats.csv, how many chats from the North are unresolved?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [region=North, resolved=no] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Break those down by priority."
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [region=North, resolved=no] },
              arguments: { group_by: [priority] },
            }
      - user: "Not in North, I meant across all regions."
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no] },
              arguments: { group_by: [priority] },
            }
      - user: "How many customers mention fraud or scams?"
        means:
          - { tool: search_texts, rows: { file: bank_chats.csv }, arguments: { query: { has: scam }, all: true } }
      - user: "And in October?"
        means:
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv, where: [opened_at=2026-10] },
              arguments: { query: { has: scam }, all: true },
            }
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [opened_at=2026-10], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Which plan has the unhappiest customers?"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { group_by: [plan, sentiment] } }
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: plan, of: sentiment } }
      - user: "Could that just be chance?"
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: plan, of: sentiment } }
      - user: "Is London rated worse than the South?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [region=London|South] },
              arguments: { group_by: [region], mean: csat },
            }
      - user: "And among Premium customers?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [region=London|South, plan=Premium] },
              arguments: { group_by: [region], mean: csat },
            }
      - user: "What do the complaints say about overdrafts?"
        means:
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv, where: [feedback_kinds=problem] },
              arguments: { query: { has: overdraft }, all: { any_of: [true, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv, where: [sentiment=negative] },
              arguments: { query: { has: overdraft }, all: { any_of: [true, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv },
              arguments: { query: { has: overdraft }, all: { any_of: [true, null] } },
            }
      - user: "Chats per month, please."
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { group_by: [opened_at], period: month } }
  - name: "wandering takeaway owner on phone"
    turns:
      - user: "takeaway-orders.csv show me the pizza orders"
        means:
          - { tool: read_rows, rows: { file: takeaway-orders.csv, where: [main_item=Pizza] } }
      - user: "but not the ones that say delivery"
        means:
          - { tool: read_rows, rows: { file: takeaway-orders.csv, where: [main_item=Pizza, review_text!~delivery] } }
      - user: "just the ones rated 2 or less"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv, where: [main_item=Pizza, review_text!~delivery, food_rating<=2] },
            }
      - user: "hw many ppl mention cold food"
        means:
          - { tool: search_texts, rows: { file: takeaway-orders.csv }, arguments: { query: { has: cold }, all: true } }
      - user: "wich shops are they from"
        means:
          - { tool: read_rows, rows: { file: takeaway-orders.csv, found: true }, arguments: { group_by: [store_name] } }
      - user: "who gets more orders high street or retail park"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv, where: [store_name=High Street|Retail Park] },
              arguments: { group_by: [store_name] },
            }
      - user: "and in august"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv, where: [store_name=High Street|Retail Park, ordered_at=2026-08] },
              arguments: { group_by: [store_name] },
            }
      - user: "gimme the most glowing reviews"
        means:
          - { tool: read_rows, rows: { file: takeaway-orders.csv }, arguments: { sort: [sentiment_score desc] } }
      - user: "orders per week"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv },
              arguments: { group_by: [ordered_at], period: week },
            }
      - user: "cheers"
        means: []
  - name: "wandering airline non-native analyst"
    turns:
      - user: "Good day. Please, in airline_reviews.csv how many reviews are from Business cabin?"
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv, where: [cabin_class=Business] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "From these, how many would not recommend?"
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv, where: [cabin_class=Business, would_recommend=no] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "How the passengers feel about legroom?"
        means:
          - { tool: detect_sentiment, rows: { file: airline_reviews.csv, found: true } }
          - { tool: read_rows, rows: { file: airline_reviews.csv, found: true }, arguments: { group_by: [sentiment] } }
      - user: "How many of them flew in Economy?"
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv, where: [cabin_class=Economy], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Please the average delay by departure airport"
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv },
              arguments: { group_by: [dep_airport], mean: dep_delay_mins },
            }
      - user: "No, you have left the zeros inside, I want only flights with delay at least 1"
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv, where: [dep_delay_mins>=1] },
              arguments: { group_by: [dep_airport], mean: dep_delay_mins },
            }
      - user: "And for the long-haul only?"
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv, where: [dep_delay_mins>=1, route_type=Long-haul] },
              arguments: { group_by: [dep_airport], mean: dep_delay_mins },
            }
      - user: "Which percent of reviews mention luggage or baggage?"
        means:
          - {
              tool: search_texts,
              rows: { file: airline_reviews.csv },
              arguments: { query: { has: baggage }, all: true },
            }
      - user: "Divide these by departure airport please"
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv, found: true },
              arguments: { group_by: [dep_airport] },
            }
      - user: "Which traveller type is the most happy?"
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv },
              arguments: { group_by: [traveller_type, sentiment] },
            }
          - {
              tool: compare_groups,
              rows: { file: airline_reviews.csv },
              arguments: { by: traveller_type, of: sentiment },
            }
      - user: "This difference is real or only by chance?"
        means:
          - {
              tool: compare_groups,
              rows: { file: airline_reviews.csv },
              arguments: { by: traveller_type, of: sentiment },
            }
      - user: "Show to me the 3 most angry reviews"
        means:
          - { tool: read_rows, rows: { file: airline_reviews.csv }, arguments: { sort: [sentiment_score], limit: 3 } }
  - name: "wandering hotel deck"
    turns:
      - user: "I'm pulling a deck together from hotel_guest_reviews.csv. Three quotes about breakfast for a slide?"
        means:
          - {
              tool: search_texts,
              rows: { file: hotel_guest_reviews.csv },
              arguments: { query: { has: breakfast }, limit: 3 },
            }
      - user: "Quotes praising the staff"
        means:
          - {
              tool: search_texts,
              rows: { file: hotel_guest_reviews.csv, where: [feedback_kinds=praise] },
              arguments: { query: { has: staff }, all: { any_of: [true, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: hotel_guest_reviews.csv, where: [sentiment=positive] },
              arguments: { query: { has: staff }, all: { any_of: [true, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: hotel_guest_reviews.csv },
              arguments: { query: { has: staff }, all: { any_of: [true, null] } },
            }
      - user: "How many negative comments about noise are there, by hotel?"
        means:
          - {
              tool: read_rows,
              rows: { file: hotel_guest_reviews.csv, where: [sentiment=negative], found: true },
              arguments: { group_by: [hotel_name] },
            }
      - user: "Only the 2026 stays"
        means:
          - {
              tool: read_rows,
              rows: { file: hotel_guest_reviews.csv, where: [sentiment=negative, stay_date=2026], found: true },
              arguments: { group_by: [hotel_name] },
            }
      - user: "Is Airport Express Inn rated worse than Harbourside Grand on cleanliness?"
        means:
          - {
              tool: read_rows,
              rows: { file: hotel_guest_reviews.csv, where: [hotel_name=Airport Express Inn|Harbourside Grand] },
              arguments: { group_by: [hotel_name], mean: cleanliness_score },
            }
      - user: "and for business trips?"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: hotel_guest_reviews.csv,
                  where: [hotel_name=Airport Express Inn|Harbourside Grand, trip_purpose=Business],
                },
              arguments: { group_by: [hotel_name], mean: cleanliness_score },
            }
      - user: "What are the four happiest comments we've had?"
        means:
          - {
              tool: read_rows,
              rows: { file: hotel_guest_reviews.csv },
              arguments: { sort: [sentiment_score desc], limit: 4 },
            }
      - user: "How did August 2026 compare to July 2026 in terms of subjects?"
        means:
          - {
              tool: compare_groups,
              rows: { file: hotel_guest_reviews.csv, where: [stay_date=2026-07|2026-08] },
              arguments: { by: stay_date, period: { any_of: [null, month] } },
            }
      - user: "Write the whole thing up in Word"
        means:
          - { tool: write_report, rows: { file: hotel_guest_reviews.csv }, arguments: { out: { has: .docx } } }
  - name: "wandering churn poking"
    turns:
      - user: "churn_reasons.csv, enterprise cancellations, count"
        means:
          - {
              tool: read_rows,
              rows: { file: churn_reasons.csv, where: [plan_tier=Enterprise] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "those by reason code"
        means:
          - {
              tool: read_rows,
              rows: { file: churn_reasons.csv, where: [plan_tier=Enterprise] },
              arguments: { group_by: [reason_code] },
            }
      - user: "2026 only"
        means:
          - {
              tool: read_rows,
              rows: { file: churn_reasons.csv, where: [plan_tier=Enterprise, cancel_dt=2026] },
              arguments: { group_by: [reason_code] },
            }
      - user: "how do customers feel about price"
        means:
          - { tool: detect_sentiment, rows: { file: churn_reasons.csv, found: true } }
          - { tool: read_rows, rows: { file: churn_reasons.csv, found: true }, arguments: { group_by: [sentiment] } }
      - user: "show 5 of those"
        means:
          - { tool: read_rows, rows: { file: churn_reasons.csv, found: true }, arguments: { limit: 5 } }
      - user: "who loses more accounts, Solo or Team"
        means:
          - {
              tool: read_rows,
              rows: { file: churn_reasons.csv, where: [plan_tier=Solo|Team] },
              arguments: { group_by: [plan_tier] },
            }
      - user: "annual billing only"
        means:
          - {
              tool: read_rows,
              rows: { file: churn_reasons.csv, where: [plan_tier=Solo|Team, billing_cycle=Annual] },
              arguments: { group_by: [plan_tier] },
            }
      - user: "percentage who mention onboarding in each plan tier"
        means:
          - { tool: read_rows, rows: { file: churn_reasons.csv, found: true }, arguments: { group_by: [plan_tier] } }
      - user: "and in 2025?"
        means:
          - {
              tool: read_rows,
              rows: { file: churn_reasons.csv, where: [cancel_dt=2025], found: true },
              arguments: { group_by: [plan_tier] },
            }
      - user: "find people who say they might come back"
        means:
          - {
              tool: search_texts,
              rows: { file: churn_reasons.csv },
              arguments: { query: { has: come back }, all: { any_of: [true, null] } },
            }
      - user: "harshest exit comments, top 8"
        means:
          - { tool: read_rows, rows: { file: churn_reasons.csv }, arguments: { sort: [sentiment_score], limit: 8 } }
  - name: "wandering rail passenger afternoon"
    turns:
      - user: "Could you show me what Valley Line passengers wrote in RailPassengerSurvey.csv?"
        means:
          - { tool: read_rows, rows: { file: RailPassengerSurvey.csv, where: [route=Valley Line] } }
      - user: "Just the ones who didn't get a seat."
        means:
          - { tool: read_rows, rows: { file: RailPassengerSurvey.csv, where: [route=Valley Line, gotSeat=No] } }
      - user: "Leave out anything that mentions crowded, I know about that already."
        means:
          - {
              tool: read_rows,
              rows:
                { file: RailPassengerSurvey.csv, where: [route=Valley Line, gotSeat=No, passengerComment!~crowded] },
            }
      - user: "How many passengers bring up toilets or wifi?"
        means:
          - {
              tool: search_texts,
              rows: { file: RailPassengerSurvey.csv },
              arguments: { query: { has: wifi }, all: true },
            }
      - user: "Which routes are those on?"
        means:
          - { tool: read_rows, rows: { file: RailPassengerSurvey.csv, found: true }, arguments: { group_by: [route] } }
      - user: "What's the average delay by time band? Ignore the ones with 0."
        means:
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [delay (mins)>0] },
              arguments: { group_by: [timeBand], mean: delay (mins) },
            }
      - user: "Now only the Coast Line."
        means:
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [delay (mins)>0, route=Coast Line] },
              arguments: { group_by: [timeBand], mean: delay (mins) },
            }
      - user: "Which ticket type has the grumpiest passengers?"
        means:
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv },
              arguments: { group_by: [ticketType, sentiment] },
            }
          - {
              tool: compare_groups,
              rows: { file: RailPassengerSurvey.csv },
              arguments: { by: ticketType, of: sentiment },
            }
      - user: "Hmm, is that gap real or is it noise?"
        means:
          - {
              tool: compare_groups,
              rows: { file: RailPassengerSurvey.csv },
              arguments: { by: ticketType, of: sentiment },
            }
      - user: "What's been growing in 2026?"
        means:
          - {
              tool: compare_groups,
              rows: { file: RailPassengerSurvey.csv, where: [journeyDate=2026] },
              arguments: { by: { any_of: [journeyDate, null] } },
            }
      - user: "Let me see row 112."
        means:
          - { tool: read_rows, rows: { file: RailPassengerSurvey.csv, where: [source_row=112] } }
  - name: "wandering game studio discord"
    turns:
      - user: "yo whats the negative reviews in game-reviews.csv about"
        means:
          - { tool: find_topics, rows: { file: game-reviews.csv, where: [sentiment=negative] } }
      - user: "show me 5 of em"
        means:
          - { tool: read_rows, rows: { file: game-reviews.csv, where: [sentiment=negative] }, arguments: { limit: 5 } }
      - user: "how many reviews talk about multiplayer"
        means:
          - {
              tool: search_texts,
              rows: { file: game-reviews.csv },
              arguments: { query: { has: multiplayer }, all: true },
            }
      - user: "only ps5"
        means:
          - {
              tool: search_texts,
              rows: { file: game-reviews.csv, where: [platform=PS5] },
              arguments: { query: { has: multiplayer }, all: true },
            }
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: [platform=PS5], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "nah not just ps5, i meant on all platforms"
        means:
          - {
              tool: search_texts,
              rows: { file: game-reviews.csv },
              arguments: { query: { has: multiplayer }, all: true },
            }
      - user: "is hollow harbour scored worse than tiny farm tales"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: [gameTitle=Hollow Harbour|Tiny Farm Tales] },
              arguments: { group_by: [gameTitle], mean: userScore },
            }
      - user: "what about on switch"
        means:
          - {
              tool: read_rows,
              rows:
                { file: game-reviews.csv, where: [gameTitle=Hollow Harbour|Tiny Farm Tales, platform=Nintendo Switch] },
              arguments: { group_by: [gameTitle], mean: userScore },
            }
      - user: "avg hours played per edition, skip anyone with 0"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: [hrsPlayed>0] },
              arguments: { group_by: [edition], mean: hrsPlayed },
            }
      - user: "per platform instead"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: [hrsPlayed>0] },
              arguments: { group_by: [platform], mean: hrsPlayed },
            }
      - user: "quotes praising the soundtrack"
        means:
          - {
              tool: search_texts,
              rows: { file: game-reviews.csv, where: [feedback_kinds=praise] },
              arguments: { query: { has: soundtrack }, all: { any_of: [true, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: game-reviews.csv, where: [sentiment=positive] },
              arguments: { query: { has: soundtrack }, all: { any_of: [true, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: game-reviews.csv },
              arguments: { query: { has: soundtrack }, all: { any_of: [true, null] } },
            }
      - user: "angriest 10 reviews lol"
        means:
          - { tool: read_rows, rows: { file: game-reviews.csv }, arguments: { sort: [sentiment_score], limit: 10 } }
  - name: "wandering housing repairs officer"
    turns:
      - user: "housing_repairs.csv - how many jobs were reported in January 2026?"
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [date_reported=2026-01] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and February?"
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [date_reported=2026-02] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "of those, how many at Mill Pond"
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [date_reported=2026-02, estate=Mill Pond] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how many tenants mention missed appointments"
        means:
          - {
              tool: search_texts,
              rows: { file: housing_repairs.csv },
              arguments: { query: { has: appointment }, all: true },
            }
      - user: "by contractor"
        means:
          - { tool: read_rows, rows: { file: housing_repairs.csv, found: true }, arguments: { group_by: [contractor] } }
      - user: "Is Brightfix rated worse than Keystone?"
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [contractor=Brightfix Ltd|Keystone Maintenance] },
              arguments: { group_by: [contractor], mean: tenant_sat_score },
            }
      - user: "for plumbing jobs?"
        means:
          - {
              tool: read_rows,
              rows:
                { file: housing_repairs.csv, where: [contractor=Brightfix Ltd|Keystone Maintenance, trade=Plumbing] },
              arguments: { group_by: [contractor], mean: tenant_sat_score },
            }
      - user: "average days to complete by trade"
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv },
              arguments: { group_by: [trade], mean: days_to_complete },
            }
      - user: "no, you left the zeros in, only ones with at least 1"
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [days_to_complete>=1] },
              arguments: { group_by: [trade], mean: days_to_complete },
            }
      - user: "what do the complaints say about scaffolding"
        means:
          - {
              tool: search_texts,
              rows: { file: housing_repairs.csv, where: [feedback_kinds=problem] },
              arguments: { query: { has: scaffolding }, all: { any_of: [true, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: housing_repairs.csv, where: [sentiment=negative] },
              arguments: { query: { has: scaffolding }, all: { any_of: [true, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: housing_repairs.csv },
              arguments: { query: { has: scaffolding }, all: { any_of: [true, null] } },
            }
  - name: "wandering social media tally"
    turns:
      - user: "social_posts_export.csv tiktok posts from march"
        means:
          - { tool: read_rows, rows: { file: social_posts_export.csv, where: [Network=TikTok, Published=2026-03] } }
      - user: "only the paid ones"
        means:
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv, where: [Network=TikTok, Published=2026-03, Paid/Organic=Paid] },
            }
      - user: "posts per week pls"
        means:
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv },
              arguments: { group_by: [Published], period: week },
            }
      - user: "exclude anything that mentions giveaway"
        means:
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv, where: [Post Copy!~giveaway] },
              arguments: { group_by: [Published], period: week },
            }
      - user: "monthly instead"
        means:
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv, where: [Post Copy!~giveaway] },
              arguments: { group_by: [Published], period: month },
            }
      - user: "who gets more posts, insta or facebook?"
        means:
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv, where: [Network=Instagram|Facebook] },
              arguments: { group_by: [Network] },
            }
      - user: "n in june?"
        means:
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv, where: [Network=Instagram|Facebook, Published=2026-06] },
              arguments: { group_by: [Network] },
            }
      - user: "avg shares by media format. dont count posts with 0 shares"
        means:
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv, where: [Shares>0] },
              arguments: { group_by: [Media Fmt], mean: Shares },
            }
      - user: "organic only"
        means:
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv, where: [Shares>0, Paid/Organic=Organic] },
              arguments: { group_by: [Media Fmt], mean: Shares },
            }
      - user: "what % of posts mention beaches or pools"
        means:
          - {
              tool: search_texts,
              rows: { file: social_posts_export.csv },
              arguments: { query: { has: pool }, all: true },
            }
      - user: "which campaigns are they in"
        means:
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv, found: true },
              arguments: { group_by: [Campaign] },
            }
  - name: "wandering museum volunteer"
    turns:
      - user: "Hello, I've typed up the visitors' book as museum visitor book.csv and I'd love to see the most glowing comments."
        means:
          - { tool: read_rows, rows: { file: museum visitor book.csv }, arguments: { sort: [sentiment_score desc] } }
      - user: "Oh, how nice. And the harshest three, I suppose I ought to look."
        means:
          - {
              tool: read_rows,
              rows: { file: museum visitor book.csv },
              arguments: { sort: [sentiment_score], limit: 3 },
            }
      - user: "How many people mention the cafe?"
        means:
          - {
              tool: search_texts,
              rows: { file: museum visitor book.csv },
              arguments: { query: { has: cafe }, all: true },
            }
      - user: "Were those mostly first visits or not?"
        means:
          - {
              tool: read_rows,
              rows: { file: museum visitor book.csv, found: true },
              arguments: { group_by: [Is this your first visit?] },
            }
      - user: "What's the average gift shop spend by ticket? Leave out the people who spent nothing."
        means:
          - {
              tool: read_rows,
              rows: { file: museum visitor book.csv, where: [Gift shop spend>0] },
              arguments: { group_by: [Ticket], mean: Gift shop spend },
            }
      - user: "Just for 2026, please."
        means:
          - {
              tool: read_rows,
              rows: { file: museum visitor book.csv, where: [Gift shop spend>0, Date of visit=2026] },
              arguments: { group_by: [Ticket], mean: Gift shop spend },
            }
      - user: "How do visitors feel about the signage?"
        means:
          - { tool: detect_sentiment, rows: { file: museum visitor book.csv, found: true } }
          - {
              tool: read_rows,
              rows: { file: museum visitor book.csv, found: true },
              arguments: { group_by: [sentiment] },
            }
      - user: "May I read four of those?"
        means:
          - { tool: read_rows, rows: { file: museum visitor book.csv, found: true }, arguments: { limit: 4 } }
      - user: "Which age band is happiest?"
        means:
          - { tool: read_rows, rows: { file: museum visitor book.csv }, arguments: { group_by: [Age band, sentiment] } }
          - {
              tool: compare_groups,
              rows: { file: museum visitor book.csv },
              arguments: { by: Age band, of: sentiment },
            }
      - user: "Would a statistician call that a real difference?"
        means:
          - {
              tool: compare_groups,
              rows: { file: museum visitor book.csv },
              arguments: { by: Age band, of: sentiment },
            }
      - user: "Do write it all up for the trustees."
        means:
          - {
              tool: write_report,
              rows: { file: museum visitor book.csv },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "wandering returns desk"
    turns:
      - user: "returns_2026.csv: list footwear returns"
        means:
          - { tool: read_rows, rows: { file: returns_2026.csv, where: [product_category=Footwear] } }
      - user: "exclude anything that mentions voucher"
        means:
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv, where: [product_category=Footwear, customer_comment!~voucher] },
            }
      - user: "save those as shoes.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv, where: [product_category=Footwear, customer_comment!~voucher] },
              arguments: { out: { has: shoes.xlsx }, limit: { any_of: [0, null] } },
            }
      - user: "returns per month"
        means:
          - { tool: read_rows, rows: { file: returns_2026.csv }, arguments: { group_by: [return_date], period: month } }
      - user: "how did November compare to October, topic wise"
        means:
          - {
              tool: compare_groups,
              rows: { file: returns_2026.csv, where: [return_date=2026-10|2026-11] },
              arguments: { by: return_date, period: { any_of: [null, month] } },
            }
      - user: "how many comments mention the label or the printer"
        means:
          - { tool: search_texts, rows: { file: returns_2026.csv }, arguments: { query: { has: printer }, all: true } }
      - user: "count by return method"
        means:
          - { tool: read_rows, rows: { file: returns_2026.csv }, arguments: { group_by: [return_method] } }
      - user: "no, that's everyone. I meant the printer ones, by return method"
        means:
          - { tool: read_rows, rows: { file: returns_2026.csv, found: true }, arguments: { group_by: [return_method] } }
      - user: "which gets more returns, menswear or womenswear"
        means:
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv, where: [product_category=Menswear|Womenswear] },
              arguments: { group_by: [product_category] },
            }
      - user: "only the rejected ones"
        means:
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv, where: [product_category=Menswear|Womenswear, resolution=Rejected] },
              arguments: { group_by: [product_category] },
            }
  - name: "wandering broadband team lead"
    turns:
      - user: "broadband-calls.csv how many calls from Scotland mention the router"
        means:
          - {
              tool: search_texts,
              rows: { file: broadband-calls.csv, where: [region=Scotland] },
              arguments: { query: { has: router }, all: true },
            }
      - user: "not in Scotland, I meant across all regions"
        means:
          - {
              tool: search_texts,
              rows: { file: broadband-calls.csv },
              arguments: { query: { has: router }, all: true },
            }
      - user: "count them per package"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv, found: true },
              arguments: { group_by: [packageName] },
            }
      - user: "what share of calls are negative"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv, where: [sentiment=negative] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - { tool: detect_sentiment, rows: { file: broadband-calls.csv } }
      - user: "and in July?"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv, where: [callDate=2026-07, sentiment=negative] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - { tool: detect_sentiment, rows: { file: broadband-calls.csv, where: [callDate=2026-07] } }
      - user: "average hold time by queue, ignore ones with 0"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv, where: [holdTime (mins)>0] },
              arguments: { group_by: [agentQueue], mean: holdTime (mins) },
            }
      - user: "and for Wales"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv, where: [holdTime (mins)>0, region=Wales] },
              arguments: { group_by: [agentQueue], mean: holdTime (mins) },
            }
      - user: "find customers who threaten to leave"
        means:
          - {
              tool: search_texts,
              rows: { file: broadband-calls.csv },
              arguments: { query: { has: leave }, all: { any_of: [true, null] } },
            }
      - user: "only the Gigabit Max ones"
        means:
          - {
              tool: search_texts,
              rows: { file: broadband-calls.csv, where: [packageName=Gigabit Max] },
              arguments: { query: { has: leave }, all: { any_of: [true, null] } },
            }
          - { tool: read_rows, rows: { file: broadband-calls.csv, where: [packageName=Gigabit Max], found: true } }
      - user: "what do the people scoring 1 or 2 say that the 4s and 5s don't"
        means:
          - {
              tool: compare_groups,
              rows: { file: broadband-calls.csv },
              arguments: { by: csat, of: { any_of: [topic, null] } },
            }
  - name: "wandering dentist between patients"
    turns:
      - user: "dental survey.csv, how many had a root canal"
        means:
          - {
              tool: read_rows,
              rows: { file: dental survey.csv, where: [Treatment received=Root canal] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how many of them were nervous"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: dental survey.csv,
                  where: [Treatment received=Root canal, Are you nervous about dental visits?=Yes],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how do patients feel about the receptionists"
        means:
          - { tool: detect_sentiment, rows: { file: dental survey.csv, found: true } }
          - { tool: read_rows, rows: { file: dental survey.csv, found: true }, arguments: { group_by: [sentiment] } }
      - user: "which surgeries are those from"
        means:
          - {
              tool: read_rows,
              rows: { file: dental survey.csv, found: true },
              arguments: { group_by: [Which surgery did you visit?] },
            }
      - user: "average pain score by treatment"
        means:
          - {
              tool: read_rows,
              rows: { file: dental survey.csv },
              arguments: { group_by: [Treatment received], mean: Pain score (0-10) },
            }
      - user: "that's got all the zeros in it, I only want scores of 1 or more"
        means:
          - {
              tool: read_rows,
              rows: { file: dental survey.csv, where: [Pain score (0-10)>=1] },
              arguments: { group_by: [Treatment received], mean: Pain score (0-10) },
            }
      - user: "private patients only"
        means:
          - {
              tool: read_rows,
              rows: { file: dental survey.csv, where: [Pain score (0-10)>=1, Patient type=Private] },
              arguments: { group_by: [Treatment received], mean: Pain score (0-10) },
            }
      - user: "two quotes about the hygienist for our website"
        means:
          - {
              tool: search_texts,
              rows: { file: dental survey.csv },
              arguments: { query: { has: hygienist }, limit: 2 },
            }
      - user: "which surgery has the unhappiest patients"
        means:
          - {
              tool: read_rows,
              rows: { file: dental survey.csv },
              arguments: { group_by: [Which surgery did you visit?, sentiment] },
            }
          - {
              tool: compare_groups,
              rows: { file: dental survey.csv },
              arguments: { by: Which surgery did you visit?, of: sentiment },
            }
      - user: "real or fluke?"
        means:
          - {
              tool: compare_groups,
              rows: { file: dental survey.csv },
              arguments: { by: Which surgery did you visit?, of: sentiment },
            }
  - name: "wandering parking consultation clerk"
    turns:
      - user: "How many responses in parking consultation.csv are from business owners?"
        means:
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv, where: [Responding as=Business owner] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Of those, how many are in Old Market?"
        means:
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv, where: [Responding as=Business owner, Ward=Old Market] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "What percentage of respondents mention carers or visitors?"
        means:
          - {
              tool: search_texts,
              rows: { file: parking consultation.csv },
              arguments: { query: { has: visitor }, all: true },
            }
      - user: "How many of them hold a blue badge?"
        means:
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv, where: [Blue Badge Holder (Y/N)=Y], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Give me the percentage who mention enforcement in each ward."
        means:
          - { tool: read_rows, rows: { file: parking consultation.csv, found: true }, arguments: { group_by: [Ward] } }
      - user: "Only the ones that came on a paper form."
        means:
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv, where: [Submitted via=Paper form], found: true },
              arguments: { group_by: [Ward] },
            }
      - user: "Responses per week, please."
        means:
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv },
              arguments: { group_by: [Date Received], period: week },
            }
      - user: "Which sent in more, Castle Hill or Abbey Fields?"
        means:
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv, where: [Ward=Castle Hill|Abbey Fields] },
              arguments: { group_by: [Ward] },
            }
      - user: "Counting local residents only?"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: parking consultation.csv,
                  where: [Ward=Castle Hill|Abbey Fields, Responding as=Local resident],
                },
              arguments: { group_by: [Ward] },
            }
      - user: "I need the six most hostile responses."
        means:
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv },
              arguments: { sort: [sentiment_score], limit: 6 },
            }
      - user: "Show me row 204."
        means:
          - { tool: read_rows, rows: { file: parking consultation.csv, where: [source_row=204] } }
  - name: "wandering exit interviews hr"
    turns:
      - user: "What are the unhappy leavers saying in exit_interviews.csv? Themes please"
        means:
          - { tool: find_topics, rows: { file: exit_interviews.csv, where: [sentiment=negative] } }
      - user: "ok and the happy ones"
        means:
          - { tool: find_topics, rows: { file: exit_interviews.csv, where: [sentiment=positive] } }
      - user: "How many leavers talk about burnout?"
        means:
          - {
              tool: search_texts,
              rows: { file: exit_interviews.csv },
              arguments: { query: { has: burnout }, all: true },
            }
      - user: "which departments were they in"
        means:
          - { tool: read_rows, rows: { file: exit_interviews.csv, found: true }, arguments: { group_by: [dept] } }
      - user: "just the resignations"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [leaving_type=Resigned], found: true },
              arguments: { group_by: [dept] },
            }
      - user: "Do Finance rate their managers worse than Engineering?"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [dept=Finance|Engineering] },
              arguments: { group_by: [dept], mean: mgr_rating },
            }
      - user: "How do people feel about promotion?"
        means:
          - { tool: detect_sentiment, rows: { file: exit_interviews.csv, found: true } }
          - { tool: read_rows, rows: { file: exit_interviews.csv, found: true }, arguments: { group_by: [sentiment] } }
      - user: "show me the three harshest of them"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv, found: true },
              arguments: { sort: [sentiment_score], limit: 3 },
            }
      - user: "what's been on the rise in 2026"
        means:
          - {
              tool: compare_groups,
              rows: { file: exit_interviews.csv, where: [last_day=2026] },
              arguments: { by: { any_of: [last_day, null] } },
            }
  - name: "wandering subscription box founder"
    turns:
      - user: "ok so BoxSubscribers.csv... how many have cancelled"
        means:
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv, where: [STATUS=Cancelled] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "lemme read a few, say 6"
        means:
          - { tool: read_rows, rows: { file: BoxSubscribers.csv, where: [STATUS=Cancelled] }, arguments: { limit: 6 } }
      - user: "not the ones that say expensive"
        means:
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv, where: [STATUS=Cancelled, VERBATIM!~expensive] },
              arguments: { limit: 6 },
            }
      - user: "how many subscribers mention recycling or plastic"
        means:
          - {
              tool: search_texts,
              rows: { file: BoxSubscribers.csv },
              arguments: { query: { has: plastic }, all: true },
            }
      - user: "what boxes are they on"
        means:
          - { tool: read_rows, rows: { file: BoxSubscribers.csv, found: true }, arguments: { group_by: [BOX_TYPE] } }
      - user: "is coffee club's nps worse than meal kit's"
        means:
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv, where: [BOX_TYPE=Coffee Club|Meal Kit] },
              arguments: { group_by: [BOX_TYPE], mean: NPS },
            }
      - user: "just among active subs"
        means:
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv, where: [BOX_TYPE=Coffee Club|Meal Kit, STATUS=Active] },
              arguments: { group_by: [BOX_TYPE], mean: NPS },
            }
      - user: "need some quotes praising the recipes for insta"
        means:
          - {
              tool: search_texts,
              rows: { file: BoxSubscribers.csv, where: [feedback_kinds=praise] },
              arguments: { query: { has: recipe }, all: { any_of: [true, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: BoxSubscribers.csv, where: [sentiment=positive] },
              arguments: { query: { has: recipe }, all: { any_of: [true, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: BoxSubscribers.csv },
              arguments: { query: { has: recipe }, all: { any_of: [true, null] } },
            }
      - user: "what share of subscribers are positive"
        means:
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv, where: [sentiment=positive] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - { tool: detect_sentiment, rows: { file: BoxSubscribers.csv } }
      - user: "which boxes do they get"
        means:
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv, where: [sentiment=positive] },
              arguments: { group_by: [BOX_TYPE] },
            }
      - user: "write it all up"
        means:
          - { tool: write_report, rows: { file: BoxSubscribers.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "wandering taxi dispatcher"
    turns:
      - user: "taxi-trips.csv airport pickups how many"
        means:
          - {
              tool: read_rows,
              rows: { file: taxi-trips.csv, where: [pickup_zone=Intl Airport] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "by shift"
        means:
          - {
              tool: read_rows,
              rows: { file: taxi-trips.csv, where: [pickup_zone=Intl Airport] },
              arguments: { group_by: [shift] },
            }
      - user: "no not just the airport, all zones"
        means:
          - { tool: read_rows, rows: { file: taxi-trips.csv }, arguments: { group_by: [shift] } }
      - user: "how many negative notes about the driver are there, by car class"
        means:
          - {
              tool: read_rows,
              rows: { file: taxi-trips.csv, where: [sentiment=negative], found: true },
              arguments: { group_by: [car_class] },
            }
      - user: "only prebooked"
        means:
          - {
              tool: read_rows,
              rows: { file: taxi-trips.csv, where: [sentiment=negative, pre_booked=TRUE], found: true },
              arguments: { group_by: [car_class] },
            }
      - user: "trips per month"
        means:
          - { tool: read_rows, rows: { file: taxi-trips.csv }, arguments: { group_by: [trip_date], period: month } }
      - user: "avg pickup delay by zone, leave out the 0s"
        means:
          - {
              tool: read_rows,
              rows: { file: taxi-trips.csv, where: [pickup_delay_min>0] },
              arguments: { group_by: [pickup_zone], mean: pickup_delay_min },
            }
      - user: "executive cars only"
        means:
          - {
              tool: read_rows,
              rows: { file: taxi-trips.csv, where: [pickup_delay_min>0, car_class=Executive] },
              arguments: { group_by: [pickup_zone], mean: pickup_delay_min },
            }
      - user: "what do 1 star passengers say that 5 star ones dont"
        means:
          - {
              tool: compare_groups,
              rows: { file: taxi-trips.csv },
              arguments: { by: passenger_stars, of: { any_of: [topic, null] } },
            }
      - user: "nastiest notes"
        means:
          - { tool: read_rows, rows: { file: taxi-trips.csv }, arguments: { sort: [sentiment_score] } }
  - name: "wandering book club publisher"
    turns:
      - user: "From book reviews.csv, pull up the reviews of The Salt Orchard."
        means:
          - { tool: read_rows, rows: { file: book reviews.csv, where: [Book Title=The Salt Orchard] } }
      - user: "Without any that mention ending, I haven't finished it."
        means:
          - { tool: read_rows, rows: { file: book reviews.csv, where: [Book Title=The Salt Orchard, Review!~ending] } }
      - user: "Of those, the three most glowing?"
        means:
          - {
              tool: read_rows,
              rows: { file: book reviews.csv, where: [Book Title=The Salt Orchard, Review!~ending] },
              arguments: { sort: [sentiment_score desc], limit: 3 },
            }
      - user: "How many reviews talk about the narrator?"
        means:
          - { tool: search_texts, rows: { file: book reviews.csv }, arguments: { query: { has: narrator }, all: true } }
      - user: "Are they kind or unkind, on the whole?"
        means:
          - { tool: detect_sentiment, rows: { file: book reviews.csv, found: true } }
          - { tool: read_rows, rows: { file: book reviews.csv, found: true }, arguments: { group_by: [sentiment] } }
      - user: "Which gets more reviews, paperback or hardcover?"
        means:
          - {
              tool: read_rows,
              rows: { file: book reviews.csv, where: [Format=Paperback|Hardcover] },
              arguments: { group_by: [Format] },
            }
      - user: "And within Young Adult?"
        means:
          - {
              tool: read_rows,
              rows: { file: book reviews.csv, where: [Format=Paperback|Hardcover, Genre=Young Adult] },
              arguments: { group_by: [Format] },
            }
      - user: "Topics by genre, as a table"
        means:
          - {
              tool: read_rows,
              rows: { file: book reviews.csv },
              arguments:
                { group_by: { any_of: [[topic, Genre], [Genre, topic]] }, share_of: { any_of: [Genre, topic, null] } },
            }
      - user: "Is that a real difference or just chance?"
        means:
          - {
              tool: compare_groups,
              rows: { file: book reviews.csv },
              arguments: { by: Genre, of: { any_of: [topic, null] } },
            }
      - user: "What do the four and five star readers talk about that the one and two star readers don't?"
        means:
          - {
              tool: compare_groups,
              rows: { file: book reviews.csv },
              arguments: { by: Rating (1-5), of: { any_of: [topic, null] } },
            }
  - name: "wandering energy supplier typos"
    turns:
      - user: "energy_customers.csv hwo many are on prepayment"
        means:
          - {
              tool: read_rows,
              rows: { file: energy_customers.csv, where: [pay_method=Prepayment] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and with a smart meter?"
        means:
          - {
              tool: read_rows,
              rows: { file: energy_customers.csv, where: [pay_method=Prepayment, smart_meter=Y] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how many custmers mention standing charges"
        means:
          - {
              tool: search_texts,
              rows: { file: energy_customers.csv },
              arguments: { query: { has: standing charge }, all: true },
            }
      - user: "in 2025?"
        means:
          - {
              tool: search_texts,
              rows: { file: energy_customers.csv, where: [contact_date=2025] },
              arguments: { query: { has: standing charge }, all: true },
            }
          - {
              tool: read_rows,
              rows: { file: energy_customers.csv, where: [contact_date=2025], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "avrage arrears by tariff"
        means:
          - {
              tool: read_rows,
              rows: { file: energy_customers.csv },
              arguments: { group_by: [tariff_name], mean: arrears_gbp },
            }
      - user: "no you included ppl who owe nothing, only arrears above 0"
        means:
          - {
              tool: read_rows,
              rows: { file: energy_customers.csv, where: [arrears_gbp>0] },
              arguments: { group_by: [tariff_name], mean: arrears_gbp },
            }
      - user: "jsut the bungalows"
        means:
          - {
              tool: read_rows,
              rows: { file: energy_customers.csv, where: [arrears_gbp>0, property_type=Bungalow] },
              arguments: { group_by: [tariff_name], mean: arrears_gbp },
            }
      - user: "what do the complaints say about meter readings"
        means:
          - {
              tool: search_texts,
              rows: { file: energy_customers.csv, where: [feedback_kinds=problem] },
              arguments: { query: { has: meter reading }, all: { any_of: [true, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: energy_customers.csv, where: [sentiment=negative] },
              arguments: { query: { has: meter reading }, all: { any_of: [true, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: energy_customers.csv },
              arguments: { query: { has: meter reading }, all: { any_of: [true, null] } },
            }
      - user: "contacts per quater"
        means:
          - {
              tool: read_rows,
              rows: { file: energy_customers.csv },
              arguments: { group_by: [contact_date], period: quarter },
            }
  - name: "wandering fan liaison"
    turns:
      - user: "Right then, fan-survey.csv. How many say they won't renew?"
        means:
          - {
              tool: read_rows,
              rows: { file: fan-survey.csv, where: [Will Renew?=N] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "What stands are that lot in?"
        means:
          - {
              tool: read_rows,
              rows: { file: fan-survey.csv, where: [Will Renew?=N] },
              arguments: { group_by: [Stand] },
            }
      - user: "How do the fans feel about the stewards?"
        means:
          - { tool: detect_sentiment, rows: { file: fan-survey.csv, found: true } }
          - { tool: read_rows, rows: { file: fan-survey.csv, found: true }, arguments: { group_by: [sentiment] } }
      - user: "Give us the five angriest of those"
        means:
          - {
              tool: read_rows,
              rows: { file: fan-survey.csv, found: true },
              arguments: { sort: [sentiment_score], limit: 5 },
            }
      - user: "What percent mention pies or beer?"
        means:
          - { tool: search_texts, rows: { file: fan-survey.csv }, arguments: { query: { has: beer }, all: true } }
      - user: "And how many of them are season ticket holders?"
        means:
          - {
              tool: read_rows,
              rows: { file: fan-survey.csv, where: [Tkt Type=Season ticket], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Who's got more responses, North Terrace or Main Stand?"
        means:
          - {
              tool: read_rows,
              rows: { file: fan-survey.csv, where: [Stand=North Terrace|Main Stand] },
              arguments: { group_by: [Stand] },
            }
      - user: "Only league games"
        means:
          - {
              tool: read_rows,
              rows: { file: fan-survey.csv, where: [Stand=North Terrace|Main Stand, Comp.=League] },
              arguments: { group_by: [Stand] },
            }
      - user: "Average queue time by stand, and ignore anyone who put 0"
        means:
          - {
              tool: read_rows,
              rows: { file: fan-survey.csv, where: [Queue Time (min)>0] },
              arguments: { group_by: [Stand], mean: Queue Time (min) },
            }
  - name: "wandering car hire malaga"
    turns:
      - user: "Hello, in car_hire_returns.csv I want see the rentals with damage flag"
        means:
          - { tool: read_rows, rows: { file: car_hire_returns.csv, where: [DAMAGE_FLAG=Y] } }
      - user: "only those of Malaga"
        means:
          - {
              tool: read_rows,
              rows: { file: car_hire_returns.csv, where: [DAMAGE_FLAG=Y, PICKUP_LOC=AGP Malaga Airport] },
            }
      - user: "remove the ones which contain the word scratch"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: car_hire_returns.csv,
                  where: [DAMAGE_FLAG=Y, PICKUP_LOC=AGP Malaga Airport, CUST_COMMENT!~scratch],
                },
            }
      - user: "how many clients speak about the deposit?"
        means:
          - {
              tool: search_texts,
              rows: { file: car_hire_returns.csv },
              arguments: { query: { has: deposit }, all: true },
            }
      - user: "how many rentals for each pickup location?"
        means:
          - { tool: read_rows, rows: { file: car_hire_returns.csv }, arguments: { group_by: [PICKUP_LOC] } }
      - user: "no, sorry, I was meaning the ones about deposit, count them for each location"
        means:
          - {
              tool: read_rows,
              rows: { file: car_hire_returns.csv, found: true },
              arguments: { group_by: [PICKUP_LOC] },
            }
      - user: "and only for the SUV?"
        means:
          - {
              tool: read_rows,
              rows: { file: car_hire_returns.csv, where: [VEH_CLASS=SUV], found: true },
              arguments: { group_by: [PICKUP_LOC] },
            }
      - user: "what part of the comments is negative?"
        means:
          - {
              tool: read_rows,
              rows: { file: car_hire_returns.csv, where: [sentiment=negative] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - { tool: detect_sentiment, rows: { file: car_hire_returns.csv } }
      - user: "show me five of these"
        means:
          - {
              tool: read_rows,
              rows: { file: car_hire_returns.csv, where: [sentiment=negative] },
              arguments: { limit: 5 },
            }
      - user: "which subjects are growing in 2026?"
        means:
          - {
              tool: compare_groups,
              rows: { file: car_hire_returns.csv, where: [RETURN_DT=2026] },
              arguments: { by: { any_of: [RETURN_DT, null] } },
            }
      - user: "show me please the row 9"
        means:
          - { tool: read_rows, rows: { file: car_hire_returns.csv, where: [source_row=9] } }
  - name: "wandering clothing buyer"
    turns:
      - user: "clothing reviews.csv - how many dresses got returned?"
        means:
          - {
              tool: read_rows,
              rows: { file: clothing reviews.csv, where: [Garment Type=Dresses, Returned=Yes] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "by size?"
        means:
          - {
              tool: read_rows,
              rows: { file: clothing reviews.csv, where: [Garment Type=Dresses, Returned=Yes] },
              arguments: { group_by: [Size Ordered] },
            }
      - user: "how many reviews mention shrinking or bobbling"
        means:
          - {
              tool: search_texts,
              rows: { file: clothing reviews.csv },
              arguments: { query: { has: bobbling }, all: true },
            }
      - user: "what fabrics are those"
        means:
          - {
              tool: read_rows,
              rows: { file: clothing reviews.csv, found: true },
              arguments: { group_by: [Main Fabric] },
            }
      - user: "is linen blend rated worse than merino wool?"
        means:
          - {
              tool: read_rows,
              rows: { file: clothing reviews.csv, where: [Main Fabric=Linen blend|Merino wool] },
              arguments: { group_by: [Main Fabric], mean: Rating },
            }
      - user: "just in womenswear"
        means:
          - {
              tool: read_rows,
              rows: { file: clothing reviews.csv, where: [Main Fabric=Linen blend|Merino wool, Dept=Womenswear] },
              arguments: { group_by: [Main Fabric], mean: Rating },
            }
      - user: "four quotes about pockets for the range review"
        means:
          - {
              tool: search_texts,
              rows: { file: clothing reviews.csv },
              arguments: { query: { has: pocket }, limit: 4 },
            }
      - user: "what do the low raters say that the high raters don't"
        means:
          - {
              tool: compare_groups,
              rows: { file: clothing reviews.csv },
              arguments: { by: Rating, of: { any_of: [topic, null] } },
            }
      - user: "happiest reviews, 5 of them"
        means:
          - {
              tool: read_rows,
              rows: { file: clothing reviews.csv },
              arguments: { sort: [sentiment_score desc], limit: 5 },
            }
  - name: "wandering garage owner"
    turns:
      - user: "garage_jobs.csv how many MOTs did we do in March 2026"
        means:
          - {
              tool: read_rows,
              rows: { file: garage_jobs.csv, where: [Job Type=MOT, Date In=2026-03] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and April"
        means:
          - {
              tool: read_rows,
              rows: { file: garage_jobs.csv, where: [Job Type=MOT, Date In=2026-04] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "find customers who say they were overcharged"
        means:
          - {
              tool: search_texts,
              rows: { file: garage_jobs.csv },
              arguments: { query: { has: overcharged }, all: { any_of: [true, null] } },
            }
      - user: "just Mill Lane"
        means:
          - {
              tool: search_texts,
              rows: { file: garage_jobs.csv, where: [Workshop=Mill Lane] },
              arguments: { query: { has: overcharged }, all: { any_of: [true, null] } },
            }
          - { tool: read_rows, rows: { file: garage_jobs.csv, where: [Workshop=Mill Lane], found: true } }
      - user: "no forget Mill Lane, I meant at any workshop"
        means:
          - {
              tool: search_texts,
              rows: { file: garage_jobs.csv },
              arguments: { query: { has: overcharged }, all: { any_of: [true, null] } },
            }
      - user: "average stars by workshop"
        means:
          - { tool: read_rows, rows: { file: garage_jobs.csv }, arguments: { group_by: [Workshop], mean: Stars } }
      - user: "is that a real difference or just luck"
        means:
          - {
              tool: compare_groups,
              rows: { file: garage_jobs.csv },
              arguments: { by: Workshop, of: { any_of: [topic, null] } },
            }
      - user: "who do we see more of, Ford or Toyota"
        means:
          - {
              tool: read_rows,
              rows: { file: garage_jobs.csv, where: [Vehicle Make=Ford|Toyota] },
              arguments: { group_by: [Vehicle Make] },
            }
      - user: "and for brake repairs"
        means:
          - {
              tool: read_rows,
              rows: { file: garage_jobs.csv, where: [Vehicle Make=Ford|Toyota, Job Type=Brake repair] },
              arguments: { group_by: [Vehicle Make] },
            }
      - user: "whats the single angriest comment"
        means:
          - { tool: read_rows, rows: { file: garage_jobs.csv }, arguments: { sort: [sentiment_score], limit: 1 } }
  - name: "wandering vet practice manager"
    turns:
      - user: "Hiya, what do the cat owners say in vet clients.csv? Just show me some rows."
        means:
          - { tool: read_rows, rows: { file: vet clients.csv, where: [Species=Cat] } }
      - user: "Only the emergencies"
        means:
          - { tool: read_rows, rows: { file: vet clients.csv, where: [Species=Cat, Appt Reason=Emergency] } }
      - user: "How do owners feel about the cost?"
        means:
          - { tool: detect_sentiment, rows: { file: vet clients.csv, found: true } }
          - { tool: read_rows, rows: { file: vet clients.csv, found: true }, arguments: { group_by: [sentiment] } }
      - user: "Count those by surgery"
        means:
          - { tool: read_rows, rows: { file: vet clients.csv, found: true }, arguments: { group_by: [Surgery] } }
      - user: "Is Oakfield's NPS lower than Riverside's?"
        means:
          - {
              tool: read_rows,
              rows: { file: vet clients.csv, where: [Surgery=Oakfield|Riverside] },
              arguments: { group_by: [Surgery], mean: NPS (0-10) },
            }
      - user: "What about in 2026?"
        means:
          - {
              tool: read_rows,
              rows: { file: vet clients.csv, where: [Surgery=Oakfield|Riverside, Last Visit=2026] },
              arguments: { group_by: [Surgery], mean: NPS (0-10) },
            }
      - user: "Have we got any quotes praising the nurses? It's for the staff room wall"
        means:
          - {
              tool: search_texts,
              rows: { file: vet clients.csv, where: [feedback_kinds=praise] },
              arguments: { query: { has: nurse }, all: { any_of: [true, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: vet clients.csv, where: [sentiment=positive] },
              arguments: { query: { has: nurse }, all: { any_of: [true, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: vet clients.csv },
              arguments: { query: { has: nurse }, all: { any_of: [true, null] } },
            }
      - user: "How many negative comments about waiting are there per appointment reason?"
        means:
          - {
              tool: read_rows,
              rows: { file: vet clients.csv, where: [sentiment=negative], found: true },
              arguments: { group_by: [Appt Reason] },
            }
      - user: "and just for dogs?"
        means:
          - {
              tool: read_rows,
              rows: { file: vet clients.csv, where: [sentiment=negative, Species=Dog], found: true },
              arguments: { group_by: [Appt Reason] },
            }
      - user: "Put it all in a report"
        means:
          - { tool: write_report, rows: { file: vet clients.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "wandering festival debrief"
    turns:
      - user: "festival_survey_2026.csv what are the negative comments about"
        means:
          - { tool: find_topics, rows: { file: festival_survey_2026.csv, where: [sentiment=negative] } }
      - user: "what about the positive ones"
        means:
          - { tool: find_topics, rows: { file: festival_survey_2026.csv, where: [sentiment=positive] } }
      - user: "how many ppl mention showers or water"
        means:
          - {
              tool: search_texts,
              rows: { file: festival_survey_2026.csv },
              arguments: { query: { has: water }, all: true },
            }
      - user: "where did they stay"
        means:
          - {
              tool: read_rows,
              rows: { file: festival_survey_2026.csv, found: true },
              arguments: { group_by: [Where did you stay?] },
            }
      - user: "only first timers"
        means:
          - {
              tool: read_rows,
              rows: { file: festival_survey_2026.csv, where: [Was this your first time?=Yes], found: true },
              arguments: { group_by: [Where did you stay?] },
            }
      - user: "do VIP score us lower than day ticket"
        means:
          - {
              tool: read_rows,
              rows: { file: festival_survey_2026.csv, where: [Which ticket did you buy?=VIP|Day ticket] },
              arguments: { group_by: [Which ticket did you buy?], mean: Overall score (1-10) },
            }
      - user: "3 quotes on the lineup for the sponsor deck"
        means:
          - {
              tool: search_texts,
              rows: { file: festival_survey_2026.csv },
              arguments: { query: { has: lineup }, limit: 3 },
            }
      - user: "can u book me a van for friday"
        means: []
  - name: "wandering diner chain drift"
    turns:
      - user: "Which branch has the unhappiest guests in Diner Feedback 2026.csv?"
        means:
          - { tool: read_rows, rows: { file: Diner Feedback 2026.csv }, arguments: { group_by: [Branch, sentiment] } }
          - { tool: compare_groups, rows: { file: Diner Feedback 2026.csv }, arguments: { by: Branch, of: sentiment } }
      - user: "Is that more than you'd expect by chance?"
        means:
          - { tool: compare_groups, rows: { file: Diner Feedback 2026.csv }, arguments: { by: Branch, of: sentiment } }
      - user: "Show me the comments from December 2026."
        means:
          - { tool: read_rows, rows: { file: Diner Feedback 2026.csv, where: [Visit date=2026-12] } }
      - user: "But not the ones that say Christmas."
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Visit date=2026-12, Comment!~Christmas] },
            }
      - user: "Only the regulars."
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: Diner Feedback 2026.csv,
                  where: [Visit date=2026-12, Comment!~Christmas, Customer type=Regular],
                },
            }
      - user: "How many guests talk about portion sizes?"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { query: { has: portion }, all: true },
            }
      - user: "Put those in portions.xlsx."
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, found: true },
              arguments: { out: { has: portions.xlsx }, limit: { any_of: [0, null] } },
            }
      - user: "Who gets more feedback, Leeds or York?"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Leeds|York] },
              arguments: { group_by: [Branch] },
            }
      - user: "From tourists, that is."
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Leeds|York, Customer type=Tourist] },
              arguments: { group_by: [Branch] },
            }
      - user: "How did June 2026 compare with May 2026, subject wise?"
        means:
          - {
              tool: compare_groups,
              rows: { file: Diner Feedback 2026.csv, where: [Visit date=2026-05|2026-06] },
              arguments: { by: Visit date, period: { any_of: [null, month] } },
            }
      - user: "Find people who say they'll never eat here again."
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { query: { has: never }, all: { any_of: [true, null] } },
            }
  - name: "wandering laptop product manager"
    turns:
      - user: "laptops.csv count Titan X reviews"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [product=Titan X] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "verified only"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [product=Titan X, verified=true] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what % mention the fan or overheating"
        means:
          - { tool: search_texts, rows: { file: laptops.csv }, arguments: { query: { has: overheating }, all: true } }
      - user: "those by product"
        means:
          - { tool: read_rows, rows: { file: laptops.csv, found: true }, arguments: { group_by: [product] } }
      - user: "percentage who mention battery in each country"
        means:
          - { tool: read_rows, rows: { file: laptops.csv, found: true }, arguments: { group_by: [country] } }
      - user: "only Aero 15"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [product=Aero 15], found: true },
              arguments: { group_by: [country] },
            }
      - user: "mean helpful votes by product"
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { group_by: [product], mean: helpful_votes } }
      - user: "zeros are still in there. only reviews with at least 1 vote"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [helpful_votes>=1] },
              arguments: { group_by: [product], mean: helpful_votes },
            }
      - user: "and for 2025?"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [helpful_votes>=1, review_date=2025] },
              arguments: { group_by: [product], mean: helpful_votes },
            }
      - user: "row 250"
        means:
          - { tool: read_rows, rows: { file: laptops.csv, where: [source_row=250] } }
  - name: "wandering zendesk support ops"
    turns:
      - user: "How many tickets in zendesk_export.csv breached SLA?"
        means:
          - {
              tool: read_rows,
              rows: { file: zendesk_export.csv, where: [SLA breached=Yes] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and in September?"
        means:
          - {
              tool: read_rows,
              rows: { file: zendesk_export.csv, where: [SLA breached=Yes, Created at=2026-09] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "which groups had them"
        means:
          - {
              tool: read_rows,
              rows: { file: zendesk_export.csv, where: [SLA breached=Yes, Created at=2026-09] },
              arguments: { group_by: [Assignee group] },
            }
      - user: "How many tickets are about SSO or SAML?"
        means:
          - { tool: search_texts, rows: { file: zendesk_export.csv }, arguments: { query: { has: SAML }, all: true } }
      - user: "how many of these are urgent?"
        means:
          - {
              tool: read_rows,
              rows: { file: zendesk_export.csv, where: [Priority=Urgent], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Average reopens by plan, ignoring tickets with 0"
        means:
          - {
              tool: read_rows,
              rows: { file: zendesk_export.csv, where: [Reopens>0] },
              arguments: { group_by: [Org plan], mean: Reopens },
            }
      - user: "and in November?"
        means:
          - {
              tool: read_rows,
              rows: { file: zendesk_export.csv, where: [Reopens>0, Created at=2026-11] },
              arguments: { group_by: [Org plan], mean: Reopens },
            }
      - user: "Which gets more tickets, live chat or email?"
        means:
          - {
              tool: read_rows,
              rows: { file: zendesk_export.csv, where: [Via=Live chat|Email] },
              arguments: { group_by: [Via] },
            }
      - user: "exclude tickets that mention password"
        means:
          - {
              tool: read_rows,
              rows: { file: zendesk_export.csv, where: [Via=Live chat|Email, Description!~password] },
              arguments: { group_by: [Via] },
            }
      - user: "Show me the 7 most furious tickets"
        means:
          - { tool: read_rows, rows: { file: zendesk_export.csv }, arguments: { sort: [sentiment_score], limit: 7 } }
      - user: "What did people write about in April versus March?"
        means:
          - {
              tool: compare_groups,
              rows: { file: zendesk_export.csv, where: [Created at=2026-03|2026-04] },
              arguments: { by: Created at, period: { any_of: [null, month] } },
            }
  - name: "wandering oss maintainer"
    turns:
      - user: "open cli issues in gh-issues.csv"
        means:
          - { tool: read_rows, rows: { file: gh-issues.csv, where: [state=open, repo=cli] } }
      - user: "drop anything mentioning windows"
        means:
          - { tool: read_rows, rows: { file: gh-issues.csv, where: [state=open, repo=cli, body!~windows] } }
      - user: "count those by severity"
        means:
          - {
              tool: read_rows,
              rows: { file: gh-issues.csv, where: [state=open, repo=cli, body!~windows] },
              arguments: { group_by: [Sev] },
            }
      - user: "how many issues talk about memory leaks"
        means:
          - { tool: search_texts, rows: { file: gh-issues.csv }, arguments: { query: { has: memory leak }, all: true } }
      - user: "issues per repo"
        means:
          - { tool: read_rows, rows: { file: gh-issues.csv }, arguments: { group_by: [repo] } }
      - user: "that's all of them, i wanted the memory leak ones per repo"
        means:
          - { tool: read_rows, rows: { file: gh-issues.csv, found: true }, arguments: { group_by: [repo] } }
      - user: "avg comments by label, ignore ones with 0"
        means:
          - {
              tool: read_rows,
              rows: { file: gh-issues.csv, where: [num_comments>0] },
              arguments: { group_by: [label], mean: num_comments },
            }
      - user: "closed ones only"
        means:
          - {
              tool: read_rows,
              rows: { file: gh-issues.csv, where: [num_comments>0, state=closed] },
              arguments: { group_by: [label], mean: num_comments },
            }
      - user: "what's been trending up in 2026"
        means:
          - {
              tool: compare_groups,
              rows: { file: gh-issues.csv, where: [opened_at=2026] },
              arguments: { by: { any_of: [opened_at, null] } },
            }
      - user: "most scathing issues"
        means:
          - { tool: read_rows, rows: { file: gh-issues.csv }, arguments: { sort: [sentiment_score] } }
  - name: "wandering insurer claims review"
    turns:
      - user: "Please count the declined claims in claims_feedback.csv."
        means:
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv, where: [claim_outcome=Declined] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "How do those divide by policy type?"
        means:
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv, where: [claim_outcome=Declined] },
              arguments: { group_by: [policy_type] },
            }
      - user: "What do the complaints say about the excess?"
        means:
          - {
              tool: search_texts,
              rows: { file: claims_feedback.csv, where: [feedback_kinds=problem] },
              arguments: { query: { has: excess }, all: { any_of: [true, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: claims_feedback.csv, where: [sentiment=negative] },
              arguments: { query: { has: excess }, all: { any_of: [true, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: claims_feedback.csv },
              arguments: { query: { has: excess }, all: { any_of: [true, null] } },
            }
      - user: "Which handling team leaves customers unhappiest?"
        means:
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv },
              arguments: { group_by: [handling_team, sentiment] },
            }
          - {
              tool: compare_groups,
              rows: { file: claims_feedback.csv },
              arguments: { by: handling_team, of: sentiment },
            }
      - user: "Is the difference statistically meaningful?"
        means:
          - {
              tool: compare_groups,
              rows: { file: claims_feedback.csv },
              arguments: { by: handling_team, of: sentiment },
            }
      - user: "How many customers mention a solicitor or the ombudsman?"
        means:
          - {
              tool: search_texts,
              rows: { file: claims_feedback.csv },
              arguments: { query: { has: ombudsman }, all: true },
            }
      - user: "Only motor policies, please."
        means:
          - {
              tool: search_texts,
              rows: { file: claims_feedback.csv, where: [policy_type=Motor] },
              arguments: { query: { has: ombudsman }, all: true },
            }
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv, where: [policy_type=Motor], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Export those to escalations.csv."
        means:
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv, where: [policy_type=Motor], found: true },
              arguments: { out: { has: escalations.csv }, limit: { any_of: [0, null] } },
            }
      - user: "Write everything up as claims-review.docx."
        means:
          - { tool: write_report, rows: { file: claims_feedback.csv }, arguments: { out: { has: claims-review.docx } } }
  - name: "wandering charity supporter care"
    turns:
      - user: "hi! could you show me the lapsed donors in donor_survey.csv"
        means:
          - { tool: read_rows, rows: { file: donor_survey.csv, where: [Donor Type=Lapsed] } }
      - user: "just the ones we got door to door"
        means:
          - { tool: read_rows, rows: { file: donor_survey.csv, where: [Donor Type=Lapsed, acq_channel=Door to door] } }
      - user: "how do supporters feel about our newsletters"
        means:
          - { tool: detect_sentiment, rows: { file: donor_survey.csv, found: true } }
          - { tool: read_rows, rows: { file: donor_survey.csv, found: true }, arguments: { group_by: [sentiment] } }
      - user: "how many of them are regular givers?"
        means:
          - {
              tool: read_rows,
              rows: { file: donor_survey.csv, where: [Donor Type=Regular giver], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "i'd love the five warmest comments for the thank-you mailing"
        means:
          - { tool: read_rows, rows: { file: donor_survey.csv }, arguments: { sort: [sentiment_score desc], limit: 5 } }
      - user: "skip any that mention money"
        means:
          - {
              tool: read_rows,
              rows: { file: donor_survey.csv, where: [Comments!~money] },
              arguments: { sort: [sentiment_score desc], limit: 5 },
            }
      - user: "what's the percentage who mention phone calls in each donor type"
        means:
          - { tool: read_rows, rows: { file: donor_survey.csv, found: true }, arguments: { group_by: [Donor Type] } }
      - user: "and for 2026?"
        means:
          - {
              tool: read_rows,
              rows: { file: donor_survey.csv, where: [submitted=2026], found: true },
              arguments: { group_by: [Donor Type] },
            }
      - user: "which appeal has more donors, Clean Water or School Meals?"
        means:
          - {
              tool: read_rows,
              rows: { file: donor_survey.csv, where: [Appeal=Clean Water|School Meals] },
              arguments: { group_by: [Appeal] },
            }
      - user: "lovely, thank you!!"
        means: []
  - name: "wandering pharmacy area manager"
    turns:
      - user: "RX_COLLECTIONS.csv OUT OF STOCK COUNT"
        means:
          - {
              tool: read_rows,
              rows: { file: RX_COLLECTIONS.csv, where: [STOCK_STATE=Out of stock] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "BY DRUG CLASS"
        means:
          - {
              tool: read_rows,
              rows: { file: RX_COLLECTIONS.csv, where: [STOCK_STATE=Out of stock] },
              arguments: { group_by: [DRUG_CLASS] },
            }
      - user: "ONLY IN NOVEMBER"
        means:
          - {
              tool: read_rows,
              rows: { file: RX_COLLECTIONS.csv, where: [STOCK_STATE=Out of stock, DISP_DT=2026-11] },
              arguments: { group_by: [DRUG_CLASS] },
            }
      - user: "HOW MANY PATIENTS MENTION PRIVACY"
        means:
          - {
              tool: search_texts,
              rows: { file: RX_COLLECTIONS.csv },
              arguments: { query: { has: privacy }, all: true },
            }
      - user: "WHICH SITES ARE THEY AT"
        means:
          - { tool: read_rows, rows: { file: RX_COLLECTIONS.csv, found: true }, arguments: { group_by: [SITE] } }
      - user: "AVERAGE WAIT BY SITE, IGNORE THE ZEROS"
        means:
          - {
              tool: read_rows,
              rows: { file: RX_COLLECTIONS.csv, where: [WAIT_MINS>0] },
              arguments: { group_by: [SITE], mean: WAIT_MINS },
            }
      - user: "AND IN MARCH"
        means:
          - {
              tool: read_rows,
              rows: { file: RX_COLLECTIONS.csv, where: [WAIT_MINS>0, DISP_DT=2026-03] },
              arguments: { group_by: [SITE], mean: WAIT_MINS },
            }
      - user: "WHICH SITE IS UNHAPPIEST"
        means:
          - { tool: read_rows, rows: { file: RX_COLLECTIONS.csv }, arguments: { group_by: [SITE, sentiment] } }
          - { tool: compare_groups, rows: { file: RX_COLLECTIONS.csv }, arguments: { by: SITE, of: sentiment } }
      - user: "HOW MANY NEGATIVE COMMENTS ABOUT TEXT REMINDERS, BY SITE"
        means:
          - {
              tool: read_rows,
              rows: { file: RX_COLLECTIONS.csv, where: [sentiment=negative], found: true },
              arguments: { group_by: [SITE] },
            }
      - user: "SHOW ME THEM"
        means:
          - { tool: read_rows, rows: { file: RX_COLLECTIONS.csv, where: [sentiment=negative], found: true } }
      - user: "PRESCRIPTIONS PER WEEK"
        means:
          - { tool: read_rows, rows: { file: RX_COLLECTIONS.csv }, arguments: { group_by: [DISP_DT], period: week } }
  - name: "wandering furniture customer care"
    turns:
      - user: 'So I''ve been handed furniture orders.csv and told to "find insights". What share of the reviews are negative?'
        means:
          - {
              tool: read_rows,
              rows: { file: furniture orders.csv, where: [sentiment=negative] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - { tool: detect_sentiment, rows: { file: furniture orders.csv } }
      - user: "ugh. What are those about?"
        means:
          - { tool: find_topics, rows: { file: furniture orders.csv, where: [sentiment=negative] } }
      - user: "and the happy customers?"
        means:
          - { tool: find_topics, rows: { file: furniture orders.csv, where: [sentiment=positive] } }
      - user: "How many reviews mention screws or instructions?"
        means:
          - {
              tool: search_texts,
              rows: { file: furniture orders.csv },
              arguments: { query: { has: instruction }, all: true },
            }
      - user: "what product lines are they for"
        means:
          - {
              tool: read_rows,
              rows: { file: furniture orders.csv, found: true },
              arguments: { group_by: [Product Line] },
            }
      - user: "average discount by sales channel"
        means:
          - {
              tool: read_rows,
              rows: { file: furniture orders.csv },
              arguments: { group_by: [Sales Channel], mean: Disc. % },
            }
      - user: "hang on, you've counted the orders with no discount. Only where it's at least 1"
        means:
          - {
              tool: read_rows,
              rows: { file: furniture orders.csv, where: [Disc. %>=1] },
              arguments: { group_by: [Sales Channel], mean: Disc. % },
            }
      - user: "better. now just wardrobes"
        means:
          - {
              tool: read_rows,
              rows: { file: furniture orders.csv, where: [Disc. %>=1, Product Line=Wardrobes] },
              arguments: { group_by: [Sales Channel], mean: Disc. % },
            }
      - user: "find people who say they'd never order from us again"
        means:
          - {
              tool: search_texts,
              rows: { file: furniture orders.csv },
              arguments: { query: { has: never }, all: { any_of: [true, null] } },
            }
      - user: "can I just see row 58"
        means:
          - { tool: read_rows, rows: { file: furniture orders.csv, where: [source_row=58] } }
  - name: "wandering hospital patient experience"
    turns:
      - user: "inpatient_survey.csv: how many Maternity patients said their pain wasn't controlled?"
        means:
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv, where: [specialty=Maternity, pain_controlled=No] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Split by hospital."
        means:
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv, where: [specialty=Maternity, pain_controlled=No] },
              arguments: { group_by: [hosp_site] },
            }
      - user: "Sorry, that's Maternity only, I meant across every specialty."
        means:
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv, where: [pain_controlled=No] },
              arguments: { group_by: [hosp_site] },
            }
      - user: "How do patients feel about visiting hours?"
        means:
          - { tool: detect_sentiment, rows: { file: inpatient_survey.csv, found: true } }
          - { tool: read_rows, rows: { file: inpatient_survey.csv, found: true }, arguments: { group_by: [sentiment] } }
      - user: "Break those down by specialty."
        means:
          - { tool: read_rows, rows: { file: inpatient_survey.csv, found: true }, arguments: { group_by: [specialty] } }
      - user: "Is nursing at Westmoor General scored lower than at the Royal Infirmary?"
        means:
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv, where: [hosp_site=Westmoor General|Royal Infirmary] },
              arguments: { group_by: [hosp_site], mean: nursing_score },
            }
      - user: "For emergency admissions?"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: inpatient_survey.csv,
                  where: [hosp_site=Westmoor General|Royal Infirmary, admission_type=Emergency],
                },
              arguments: { group_by: [hosp_site], mean: nursing_score },
            }
      - user: "Three quotes about sleep for the board paper."
        means:
          - { tool: search_texts, rows: { file: inpatient_survey.csv }, arguments: { query: { has: sleep }, limit: 3 } }
      - user: "Which specialty's patients are the most content?"
        means:
          - { tool: read_rows, rows: { file: inpatient_survey.csv }, arguments: { group_by: [specialty, sentiment] } }
          - { tool: compare_groups, rows: { file: inpatient_survey.csv }, arguments: { by: specialty, of: sentiment } }
  - name: "wandering pollster"
    turns:
      - user: "VoterPoll.csv, undecideds by region"
        means:
          - {
              tool: read_rows,
              rows: { file: VoterPoll.csv, where: [votingIntention=Undecided] },
              arguments: { group_by: [region] },
            }
      - user: "under 30s only"
        means:
          - {
              tool: read_rows,
              rows: { file: VoterPoll.csv, where: [votingIntention=Undecided, respAge<30] },
              arguments: { group_by: [region] },
            }
      - user: "what % mention rent or mortgages"
        means:
          - { tool: search_texts, rows: { file: VoterPoll.csv }, arguments: { query: { has: mortgage }, all: true } }
      - user: "those by voting intention"
        means:
          - { tool: read_rows, rows: { file: VoterPoll.csv, found: true }, arguments: { group_by: [votingIntention] } }
      - user: "who has more support, Labour or Conservative"
        means:
          - {
              tool: read_rows,
              rows: { file: VoterPoll.csv, where: [votingIntention=Labour|Conservative] },
              arguments: { group_by: [votingIntention] },
            }
      - user: "and in Scotland?"
        means:
          - {
              tool: read_rows,
              rows: { file: VoterPoll.csv, where: [votingIntention=Labour|Conservative, region=Scotland] },
              arguments: { group_by: [votingIntention] },
            }
      - user: "sentiment by tenure"
        means:
          - { tool: read_rows, rows: { file: VoterPoll.csv }, arguments: { group_by: [tenure, sentiment] } }
          - { tool: compare_groups, rows: { file: VoterPoll.csv }, arguments: { by: tenure, of: sentiment } }
      - user: "significant?"
        means:
          - { tool: compare_groups, rows: { file: VoterPoll.csv }, arguments: { by: tenure, of: sentiment } }
      - user: "how did September compare to August on what people talked about"
        means:
          - {
              tool: compare_groups,
              rows: { file: VoterPoll.csv, where: [fieldworkDate=2026-08|2026-09] },
              arguments: { by: fieldworkDate, period: { any_of: [null, month] } },
            }
      - user: "the 12 angriest verbatims"
        means:
          - { tool: read_rows, rows: { file: VoterPoll.csv }, arguments: { sort: [sentiment_score], limit: 12 } }
  - name: "wandering police feedback inspector"
    turns:
      - user: "Show the burglary feedback in police contact feedback.csv"
        means:
          - { tool: read_rows, rows: { file: police contact feedback.csv, where: [Incident Category=Burglary] } }
      - user: "Those where no officer attended"
        means:
          - {
              tool: read_rows,
              rows:
                { file: police contact feedback.csv, where: [Incident Category=Burglary, Officer Attended (Y/N)=N] },
            }
      - user: "Filter out any containing insurance"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: police contact feedback.csv,
                  where: [Incident Category=Burglary, Officer Attended (Y/N)=N, Caller Feedback!~insurance],
                },
            }
      - user: "How many callers talk about being kept on hold?"
        means:
          - {
              tool: search_texts,
              rows: { file: police contact feedback.csv },
              arguments: { query: { has: hold }, all: true },
            }
      - user: "By contact channel"
        means:
          - {
              tool: read_rows,
              rows: { file: police contact feedback.csv, found: true },
              arguments: { group_by: [Contact Channel] },
            }
      - user: "Is confidence lower in Eastfield than in Rural North?"
        means:
          - {
              tool: read_rows,
              rows: { file: police contact feedback.csv, where: [Policing Area=Eastfield|Rural North] },
              arguments: { group_by: [Policing Area], mean: Confidence in Police (1-5) },
            }
      - user: "For fraud cases?"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: police contact feedback.csv,
                  where: [Policing Area=Eastfield|Rural North, Incident Category=Fraud],
                },
              arguments: { group_by: [Policing Area], mean: Confidence in Police (1-5) },
            }
      - user: "What do callers with confidence 1-2 raise that those on 4-5 don't?"
        means:
          - {
              tool: compare_groups,
              rows: { file: police contact feedback.csv },
              arguments: { by: Confidence in Police (1-5), of: { any_of: [topic, null] } },
            }
      - user: "Quotes praising the call handlers"
        means:
          - {
              tool: search_texts,
              rows: { file: police contact feedback.csv, where: [feedback_kinds=praise] },
              arguments: { query: { has: call handler }, all: { any_of: [true, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: police contact feedback.csv, where: [sentiment=positive] },
              arguments: { query: { has: call handler }, all: { any_of: [true, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: police contact feedback.csv },
              arguments: { query: { has: call handler }, all: { any_of: [true, null] } },
            }
  - name: "wandering bins councillor"
    turns:
      - user: "how many garden waste cases are in WASTE_COMPLAINTS.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: WASTE_COMPLAINTS.csv, where: [WASTE_STREAM=Garden waste] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how many of them still open"
        means:
          - {
              tool: read_rows,
              rows: { file: WASTE_COMPLAINTS.csv, where: [WASTE_STREAM=Garden waste, STATUS=Open] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how many residents mention rats or foxes"
        means:
          - { tool: search_texts, rows: { file: WASTE_COMPLAINTS.csv }, arguments: { query: { has: fox }, all: true } }
      - user: "cases by depot"
        means:
          - { tool: read_rows, rows: { file: WASTE_COMPLAINTS.csv }, arguments: { group_by: [DEPOT] } }
      - user: "No no, the fox ones. Count those per depot"
        means:
          - { tool: read_rows, rows: { file: WASTE_COMPLAINTS.csv, found: true }, arguments: { group_by: [DEPOT] } }
      - user: "which day gets more cases, Monday or Friday"
        means:
          - {
              tool: read_rows,
              rows: { file: WASTE_COMPLAINTS.csv, where: [COLL_DAY=Monday|Friday] },
              arguments: { group_by: [COLL_DAY] },
            }
      - user: "only for missed collections"
        means:
          - {
              tool: read_rows,
              rows: { file: WASTE_COMPLAINTS.csv, where: [COLL_DAY=Monday|Friday, FAULT_TYPE=Missed collection] },
              arguments: { group_by: [COLL_DAY] },
            }
      - user: "average refund by fault type, don't include the ones that got 0"
        means:
          - {
              tool: read_rows,
              rows: { file: WASTE_COMPLAINTS.csv, where: [REFUND_GBP>0] },
              arguments: { group_by: [FAULT_TYPE], mean: REFUND_GBP },
            }
      - user: "just 2025"
        means:
          - {
              tool: read_rows,
              rows: { file: WASTE_COMPLAINTS.csv, where: [REFUND_GBP>0, LOGGED_DT=2025] },
              arguments: { group_by: [FAULT_TYPE], mean: REFUND_GBP },
            }
      - user: "what's been getting more common in 2026"
        means:
          - {
              tool: compare_groups,
              rows: { file: WASTE_COMPLAINTS.csv, where: [LOGGED_DT=2026] },
              arguments: { by: { any_of: [LOGGED_DT, null] } },
            }
  - name: "wandering farm researcher"
    turns:
      - user: "From farm survey.csv I would like to read the answers of the dairy farms."
        means:
          - { tool: read_rows, rows: { file: farm survey.csv, where: [Main enterprise=Dairy] } }
      - user: "But not those who say prices."
        means:
          - {
              tool: read_rows,
              rows: { file: farm survey.csv, where: [Main enterprise=Dairy, Biggest challenge!~prices] },
            }
      - user: "How many farmers are mentioning drought or flooding?"
        means:
          - { tool: search_texts, rows: { file: farm survey.csv }, arguments: { query: { has: flood }, all: true } }
      - user: "In which counties they are?"
        means:
          - { tool: read_rows, rows: { file: farm survey.csv, found: true }, arguments: { group_by: [County] } }
      - user: "What is average subsidy by land tenure? Farms with 0 should be ignored."
        means:
          - {
              tool: read_rows,
              rows: { file: farm survey.csv, where: [Annual subsidy>0] },
              arguments: { group_by: [Land tenure], mean: Annual subsidy },
            }
      - user: "Same for organic farms only."
        means:
          - {
              tool: read_rows,
              rows: { file: farm survey.csv, where: [Annual subsidy>0, Certified organic=Yes] },
              arguments: { group_by: [Land tenure], mean: Annual subsidy },
            }
      - user: "How do farmers feel about supermarkets?"
        means:
          - { tool: detect_sentiment, rows: { file: farm survey.csv, found: true } }
          - { tool: read_rows, rows: { file: farm survey.csv, found: true }, arguments: { group_by: [sentiment] } }
      - user: "From them, please show only the Devon farms."
        means:
          - { tool: read_rows, rows: { file: farm survey.csv, where: [County=Devon], found: true } }
      - user: "Which county is most unhappy in the comments?"
        means:
          - { tool: read_rows, rows: { file: farm survey.csv }, arguments: { group_by: [County, sentiment] } }
          - { tool: compare_groups, rows: { file: farm survey.csv }, arguments: { by: County, of: sentiment } }
      - user: "It can be only coincidence?"
        means:
          - { tool: compare_groups, rows: { file: farm survey.csv }, arguments: { by: County, of: sentiment } }
  - name: "wandering staff pulse"
    turns:
      - user: "engagement_pulse.csv, how many agency temps responded"
        means:
          - {
              tool: read_rows,
              rows: { file: engagement_pulse.csv, where: [contract_type=Agency temp] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what's their average eNPS"
        means:
          - {
              tool: read_rows,
              rows: { file: engagement_pulse.csv, where: [contract_type=Agency temp] },
              arguments: { mean: eNPS, limit: { any_of: [0, null] } },
            }
      - user: "how many staff talk about flexible working"
        means:
          - {
              tool: search_texts,
              rows: { file: engagement_pulse.csv },
              arguments: { query: { has: flexible }, all: true },
            }
      - user: "of those how many are in Leeds Hub"
        means:
          - {
              tool: read_rows,
              rows: { file: engagement_pulse.csv, where: [office_loc=Leeds Hub], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "overtime hours by business unit, average"
        means:
          - {
              tool: read_rows,
              rows: { file: engagement_pulse.csv },
              arguments: { group_by: [business_unit], mean: ot_hrs_month },
            }
      - user: "you've left in everyone who does none. only people with 1 or more"
        means:
          - {
              tool: read_rows,
              rows: { file: engagement_pulse.csv, where: [ot_hrs_month>=1] },
              arguments: { group_by: [business_unit], mean: ot_hrs_month },
            }
      - user: "how many negative comments about managers are there in each office"
        means:
          - {
              tool: read_rows,
              rows: { file: engagement_pulse.csv, where: [sentiment=negative], found: true },
              arguments: { group_by: [office_loc] },
            }
      - user: "permanent staff only"
        means:
          - {
              tool: read_rows,
              rows: { file: engagement_pulse.csv, where: [sentiment=negative, contract_type=Permanent], found: true },
              arguments: { group_by: [office_loc] },
            }
      - user: "show the most bitter comments"
        means:
          - { tool: read_rows, rows: { file: engagement_pulse.csv }, arguments: { sort: [sentiment_score] } }
      - user: "write it all up, title Pulse 2026"
        means:
          - {
              tool: write_report,
              rows: { file: engagement_pulse.csv },
              arguments: { out: { any_of: [$any, null] }, title: Pulse 2026 },
            }
  - name: "wandering recruiter curiosity"
    turns:
      - user: "What themes come up among the unhappy candidates in Candidate Experience.csv?"
        means:
          - { tool: find_topics, rows: { file: Candidate Experience.csv, where: [sentiment=negative] } }
      - user: "How many of them were rejected?"
        means:
          - {
              tool: read_rows,
              rows: { file: Candidate Experience.csv, where: [sentiment=negative, outcome=Rejected] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Find candidates who say they were ghosted"
        means:
          - {
              tool: search_texts,
              rows: { file: Candidate Experience.csv },
              arguments: { query: { has: ghost }, all: { any_of: [true, null] } },
            }
      - user: "only the software engineer ones"
        means:
          - {
              tool: search_texts,
              rows: { file: Candidate Experience.csv, where: [jobReq=Software Engineer] },
              arguments: { query: { has: ghost }, all: { any_of: [true, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: Candidate Experience.csv, where: [jobReq=Software Engineer], found: true },
            }
      - user: "Where do we get more applicants, LinkedIn or the careers site?"
        means:
          - {
              tool: read_rows,
              rows: { file: Candidate Experience.csv, where: [sourceChannel=LinkedIn|Careers site] },
              arguments: { group_by: [sourceChannel] },
            }
      - user: "And of the ones who accepted an offer?"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: Candidate Experience.csv,
                  where: [sourceChannel=LinkedIn|Careers site, outcome=Offer accepted],
                },
              arguments: { group_by: [sourceChannel] },
            }
      - user: "What do people who gave the interviewer 1 or 2 say that the 4-5 crowd doesn't?"
        means:
          - {
              tool: compare_groups,
              rows: { file: Candidate Experience.csv },
              arguments: { by: interviewerRating, of: { any_of: [topic, null] } },
            }
      - user: "A couple of quotes praising the recruiter, 2 is plenty"
        means:
          - {
              tool: search_texts,
              rows: { file: Candidate Experience.csv, where: [feedback_kinds=praise] },
              arguments: { query: { has: recruiter }, all: { any_of: [true, null] }, limit: 2 },
            }
          - {
              tool: search_texts,
              rows: { file: Candidate Experience.csv, where: [sentiment=positive] },
              arguments: { query: { has: recruiter }, all: { any_of: [true, null] }, limit: 2 },
            }
          - {
              tool: search_texts,
              rows: { file: Candidate Experience.csv },
              arguments: { query: { has: recruiter }, all: { any_of: [true, null] }, limit: 2 },
            }
      - user: "Applications per month"
        means:
          - {
              tool: read_rows,
              rows: { file: Candidate Experience.csv },
              arguments: { group_by: [appliedAt], period: month },
            }
      - user: "and only for product manager"
        means:
          - {
              tool: read_rows,
              rows: { file: Candidate Experience.csv, where: [jobReq=Product Manager] },
              arguments: { group_by: [appliedAt], period: month },
            }
  - name: "wandering canteen supervisor"
    turns:
      - user: "Canteen survey export.csv vegans, how many"
        means:
          - {
              tool: read_rows,
              rows: { file: Canteen survey export.csv, where: [Dietary req.=Vegan] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "at lunch?"
        means:
          - {
              tool: read_rows,
              rows: { file: Canteen survey export.csv, where: [Dietary req.=Vegan, Meal period=Lunch] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how do ppl feel about the coffee"
        means:
          - { tool: detect_sentiment, rows: { file: Canteen survey export.csv, found: true } }
          - {
              tool: read_rows,
              rows: { file: Canteen survey export.csv, found: true },
              arguments: { group_by: [sentiment] },
            }
      - user: "lemme see a few, like 4"
        means:
          - { tool: read_rows, rows: { file: Canteen survey export.csv, found: true }, arguments: { limit: 4 } }
      - user: "does the rooftop grill score worse than the main dining hall for taste"
        means:
          - {
              tool: read_rows,
              rows: { file: Canteen survey export.csv, where: [Outlet=Rooftop Grill|Main Dining Hall] },
              arguments: { group_by: [Outlet], mean: Taste score },
            }
      - user: "and in oct"
        means:
          - {
              tool: read_rows,
              rows:
                { file: Canteen survey export.csv, where: [Outlet=Rooftop Grill|Main Dining Hall, Visit date=2026-10] },
              arguments: { group_by: [Outlet], mean: Taste score },
            }
      - user: "what percent mention soup or salad"
        means:
          - {
              tool: search_texts,
              rows: { file: Canteen survey export.csv },
              arguments: { query: { has: salad }, all: true },
            }
      - user: "split em by outlet"
        means:
          - {
              tool: read_rows,
              rows: { file: Canteen survey export.csv, found: true },
              arguments: { group_by: [Outlet] },
            }
      - user: "list the suggestions, but leave out ones with the word chips"
        means:
          - { tool: read_rows, rows: { file: Canteen survey export.csv, where: [Suggestions!~chips] } }
      - user: "breakfast only"
        means:
          - {
              tool: read_rows,
              rows: { file: Canteen survey export.csv, where: [Suggestions!~chips, Meal period=Breakfast] },
            }
      - user: "how was may different from april, subject wise"
        means:
          - {
              tool: compare_groups,
              rows: { file: Canteen survey export.csv, where: [Visit date=2026-04|2026-05] },
              arguments: { by: Visit date, period: { any_of: [null, month] } },
            }
  - name: "wandering podcast host"
    turns:
      - user: "Okay, podcast listener survey.csv, be gentle: what are the five harshest things anyone wrote?"
        means:
          - {
              tool: read_rows,
              rows: { file: podcast listener survey.csv },
              arguments: { sort: [sentiment_score], limit: 5 },
            }
      - user: "Ouch. Now the five nicest, for my ego"
        means:
          - {
              tool: read_rows,
              rows: { file: podcast listener survey.csv },
              arguments: { sort: [sentiment_score desc], limit: 5 },
            }
      - user: "How many listeners go on about the ads?"
        means:
          - {
              tool: search_texts,
              rows: { file: podcast listener survey.csv },
              arguments: { query: { has: ads }, all: true },
            }
      - user: "Listeners by app?"
        means:
          - {
              tool: read_rows,
              rows: { file: podcast listener survey.csv },
              arguments: { group_by: [Which app do you use?] },
            }
      - user: "Ah no, I meant the ads people. Count them per app"
        means:
          - {
              tool: read_rows,
              rows: { file: podcast listener survey.csv, found: true },
              arguments: { group_by: [Which app do you use?] },
            }
      - user: "Just the 25-34s"
        means:
          - {
              tool: read_rows,
              rows: { file: podcast listener survey.csv, where: [Age group=25-34], found: true },
              arguments: { group_by: [Which app do you use?] },
            }
      - user: "Average monthly donation by favourite show, and ignore the zeros"
        means:
          - {
              tool: read_rows,
              rows: { file: podcast listener survey.csv, where: [Monthly donation>0] },
              arguments: { group_by: [Which show is your favourite?], mean: Monthly donation },
            }
      - user: "Same thing for Spotify listeners"
        means:
          - {
              tool: read_rows,
              rows: { file: podcast listener survey.csv, where: [Monthly donation>0, Which app do you use?=Spotify] },
              arguments: { group_by: [Which show is your favourite?], mean: Monthly donation },
            }
      - user: "What do the complaints say about audio quality?"
        means:
          - {
              tool: search_texts,
              rows: { file: podcast listener survey.csv, where: [feedback_kinds=problem] },
              arguments: { query: { has: audio }, all: { any_of: [true, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: podcast listener survey.csv, where: [sentiment=negative] },
              arguments: { query: { has: audio }, all: { any_of: [true, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: podcast listener survey.csv },
              arguments: { query: { has: audio }, all: { any_of: [true, null] } },
            }
  - name: "wandering pension trustee"
    turns:
      - user: "Would you kindly tell me how many deferred members answered in Pension Member Survey.csv?"
        means:
          - {
              tool: read_rows,
              rows: { file: Pension Member Survey.csv, where: [Membership Status=Deferred] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "And how many of those are registered for the portal?"
        means:
          - {
              tool: read_rows,
              rows: { file: Pension Member Survey.csv, where: [Membership Status=Deferred, Registered for portal=Yes] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "What proportion of members mention fees or charges?"
        means:
          - {
              tool: search_texts,
              rows: { file: Pension Member Survey.csv },
              arguments: { query: { has: charge }, all: true },
            }
      - user: "I should like to read eight of them."
        means:
          - { tool: read_rows, rows: { file: Pension Member Survey.csv, found: true }, arguments: { limit: 8 } }
      - user: "What is the average contribution rate by age band? Please disregard anybody on 0."
        means:
          - {
              tool: read_rows,
              rows: { file: Pension Member Survey.csv, where: [Contrib. Rate (%)>0] },
              arguments: { group_by: [Age Band], mean: Contrib. Rate (%) },
            }
      - user: "And for the Defined Contribution section alone?"
        means:
          - {
              tool: read_rows,
              rows:
                { file: Pension Member Survey.csv, where: [Contrib. Rate (%)>0, Scheme Section=Defined Contribution] },
              arguments: { group_by: [Age Band], mean: Contrib. Rate (%) },
            }
      - user: "Which investment fund has the most disgruntled members?"
        means:
          - {
              tool: read_rows,
              rows: { file: Pension Member Survey.csv },
              arguments: { group_by: [Investment Fund, sentiment] },
            }
          - {
              tool: compare_groups,
              rows: { file: Pension Member Survey.csv },
              arguments: { by: Investment Fund, of: sentiment },
            }
      - user: "Might that be down to chance alone?"
        means:
          - {
              tool: compare_groups,
              rows: { file: Pension Member Survey.csv },
              arguments: { by: Investment Fund, of: sentiment },
            }
      - user: "Row 17, if you please."
        means:
          - { tool: read_rows, rows: { file: Pension Member Survey.csv, where: [source_row=17] } }
  - name: "wandering warranty engineer"
    turns:
      - user: "WARRANTY_CLAIMS.csv dishwasher claims by fault code"
        means:
          - {
              tool: read_rows,
              rows: { file: WARRANTY_CLAIMS.csv, where: [PROD_CAT=Dishwasher] },
              arguments: { group_by: [FAULT_CODE] },
            }
      - user: "excluding descriptions that mention installer"
        means:
          - {
              tool: read_rows,
              rows: { file: WARRANTY_CLAIMS.csv, where: [PROD_CAT=Dishwasher, CUST_DESCRIPTION!~installer] },
              arguments: { group_by: [FAULT_CODE] },
            }
      - user: "only units under 12 months"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: WARRANTY_CLAIMS.csv,
                  where: [PROD_CAT=Dishwasher, CUST_DESCRIPTION!~installer, UNIT_AGE_MTHS<12],
                },
              arguments: { group_by: [FAULT_CODE] },
            }
      - user: "how many claims mention smoke or burning"
        means:
          - {
              tool: search_texts,
              rows: { file: WARRANTY_CLAIMS.csv },
              arguments: { query: { has: burning }, all: true },
            }
      - user: "per quarter"
        means:
          - {
              tool: read_rows,
              rows: { file: WARRANTY_CLAIMS.csv, found: true },
              arguments: { group_by: [LOGGED_DT], period: quarter },
            }
      - user: "mean parts cost by disposition"
        means:
          - {
              tool: read_rows,
              rows: { file: WARRANTY_CLAIMS.csv },
              arguments: { group_by: [DISPOSITION], mean: PARTS_COST },
            }
      - user: "wrong, the 0 cost ones are dragging it down. over 0 only"
        means:
          - {
              tool: read_rows,
              rows: { file: WARRANTY_CLAIMS.csv, where: [PARTS_COST>0] },
              arguments: { group_by: [DISPOSITION], mean: PARTS_COST },
            }
      - user: "more claims on fridge freezers or washing machines?"
        means:
          - {
              tool: read_rows,
              rows: { file: WARRANTY_CLAIMS.csv, where: [PROD_CAT=Fridge Freezer|Washing Machine] },
              arguments: { group_by: [PROD_CAT] },
            }
      - user: "with extended warranty?"
        means:
          - {
              tool: read_rows,
              rows: { file: WARRANTY_CLAIMS.csv, where: [PROD_CAT=Fridge Freezer|Washing Machine, EXT_WARRANTY=Y] },
              arguments: { group_by: [PROD_CAT] },
            }
      - user: "anything growing during 2026"
        means:
          - {
              tool: compare_groups,
              rows: { file: WARRANTY_CLAIMS.csv, where: [LOGGED_DT=2026] },
              arguments: { by: { any_of: [LOGGED_DT, null] } },
            }
  - name: "wandering care home group"
    turns:
      - user: "In relatives feedback.csv, how many at Oak Lodge mention laundry?"
        means:
          - {
              tool: search_texts,
              rows: { file: relatives feedback.csv, where: [Care home=Oak Lodge] },
              arguments: { query: { has: laundry }, all: true },
            }
      - user: "Oh, not only Oak Lodge, I meant in all the homes"
        means:
          - {
              tool: search_texts,
              rows: { file: relatives feedback.csv },
              arguments: { query: { has: laundry }, all: true },
            }
      - user: "How many of those wouldn't recommend us?"
        means:
          - {
              tool: read_rows,
              rows: { file: relatives feedback.csv, where: [Would you recommend us?=No], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Are the meals at Meadow View rated worse than at Harbour House?"
        means:
          - {
              tool: read_rows,
              rows: { file: relatives feedback.csv, where: [Care home=Meadow View|Harbour House] },
              arguments: { group_by: [Care home], mean: Meals score (1-10) },
            }
      - user: "For dementia care only"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: relatives feedback.csv,
                  where: [Care home=Meadow View|Harbour House, Type of care=Dementia care],
                },
              arguments: { group_by: [Care home], mean: Meals score (1-10) },
            }
      - user: "I need three quotes about activities for the open day leaflet"
        means:
          - {
              tool: search_texts,
              rows: { file: relatives feedback.csv },
              arguments: { query: { has: activities }, limit: 3 },
            }
      - user: "What share of families are negative?"
        means:
          - {
              tool: read_rows,
              rows: { file: relatives feedback.csv, where: [sentiment=negative] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - { tool: detect_sentiment, rows: { file: relatives feedback.csv } }
      - user: "Which homes are they at?"
        means:
          - {
              tool: read_rows,
              rows: { file: relatives feedback.csv, where: [sentiment=negative] },
              arguments: { group_by: [Care home] },
            }
      - user: "The percentage who mention agency staff in each home, please"
        means:
          - {
              tool: read_rows,
              rows: { file: relatives feedback.csv, found: true },
              arguments: { group_by: [Care home] },
            }
      - user: "Can you write all of it up for the directors"
        means:
          - { tool: write_report, rows: { file: relatives feedback.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "wandering chatbot tuning"
    turns:
      - user: "chatbot_sessions.csv whatsapp sessions that were abandoned"
        means:
          - {
              tool: read_rows,
              rows: { file: chatbot_sessions.csv, where: [entry_channel=WhatsApp, outcome=Abandoned] },
            }
      - user: "minus the ones that say hello"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: chatbot_sessions.csv,
                  where: [entry_channel=WhatsApp, outcome=Abandoned, first_utterance!~hello],
                },
            }
      - user: "by intent"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: chatbot_sessions.csv,
                  where: [entry_channel=WhatsApp, outcome=Abandoned, first_utterance!~hello],
                },
              arguments: { group_by: [detected_intent] },
            }
      - user: "find users asking for a human"
        means:
          - {
              tool: search_texts,
              rows: { file: chatbot_sessions.csv },
              arguments: { query: { has: human }, all: { any_of: [true, null] } },
            }
      - user: "only the in-app ones"
        means:
          - {
              tool: search_texts,
              rows: { file: chatbot_sessions.csv, where: [entry_channel=In-app] },
              arguments: { query: { has: human }, all: { any_of: [true, null] } },
            }
          - { tool: read_rows, rows: { file: chatbot_sessions.csv, where: [entry_channel=In-app], found: true } }
      - user: "sessions per day"
        means:
          - {
              tool: read_rows,
              rows: { file: chatbot_sessions.csv },
              arguments: { group_by: [started_ts], period: day },
            }
      - user: "just december"
        means:
          - {
              tool: read_rows,
              rows: { file: chatbot_sessions.csv, where: [started_ts=2026-12] },
              arguments: { group_by: [started_ts], period: day },
            }
      - user: "which entry channel has the angriest users"
        means:
          - {
              tool: read_rows,
              rows: { file: chatbot_sessions.csv },
              arguments: { group_by: [entry_channel, sentiment] },
            }
          - {
              tool: compare_groups,
              rows: { file: chatbot_sessions.csv },
              arguments: { by: entry_channel, of: sentiment },
            }
      - user: "is that real or just random variation"
        means:
          - {
              tool: compare_groups,
              rows: { file: chatbot_sessions.csv },
              arguments: { by: entry_channel, of: sentiment },
            }
      - user: "more sessions in spanish or german?"
        means:
          - {
              tool: read_rows,
              rows: { file: chatbot_sessions.csv, where: [lang=Spanish|German] },
              arguments: { group_by: [lang] },
            }
  - name: "wandering conference organiser"
    turns:
      - user: "conference feedback.csv is in! Most enthusiastic comments first please"
        means:
          - { tool: read_rows, rows: { file: conference feedback.csv }, arguments: { sort: [sentiment_score desc] } }
      - user: "only the students"
        means:
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [Ticket Type=Student] },
              arguments: { sort: [sentiment_score desc] },
            }
      - user: "how did people feel about the keynote"
        means:
          - { tool: detect_sentiment, rows: { file: conference feedback.csv, found: true } }
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, found: true },
              arguments: { group_by: [sentiment] },
            }
      - user: "which tracks were they on"
        means:
          - { tool: read_rows, rows: { file: conference feedback.csv, found: true }, arguments: { group_by: [Track] } }
      - user: "avg price paid by ticket type, ignore the ones at 0, those were comps"
        means:
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [Price Paid>0] },
              arguments: { group_by: [Ticket Type], mean: Price Paid },
            }
      - user: "is Security's NPS worse than Leadership's"
        means:
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [Track=Security|Leadership] },
              arguments: { group_by: [Track], mean: NPS },
            }
      - user: "in person only"
        means:
          - {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [Track=Security|Leadership, Attended As=In person] },
              arguments: { group_by: [Track], mean: NPS },
            }
      - user: "what do the complaints say about the venue"
        means:
          - {
              tool: search_texts,
              rows: { file: conference feedback.csv, where: [feedback_kinds=problem] },
              arguments: { query: { has: venue }, all: { any_of: [true, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: conference feedback.csv, where: [sentiment=negative] },
              arguments: { query: { has: venue }, all: { any_of: [true, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: conference feedback.csv },
              arguments: { query: { has: venue }, all: { any_of: [true, null] } },
            }
  - name: "wandering estate agent"
    turns:
      - user: "property_sales.csv how many withdrawn listings"
        means:
          - {
              tool: read_rows,
              rows: { file: property_sales.csv, where: [Sale Stage=Withdrawn] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "by branch"
        means:
          - {
              tool: read_rows,
              rows: { file: property_sales.csv, where: [Sale Stage=Withdrawn] },
              arguments: { group_by: [Branch] },
            }
      - user: "flats only"
        means:
          - {
              tool: read_rows,
              rows: { file: property_sales.csv, where: [Sale Stage=Withdrawn, Property Type=Flat / Apartment] },
              arguments: { group_by: [Branch] },
            }
      - user: "how many vendors talk about the photos"
        means:
          - { tool: search_texts, rows: { file: property_sales.csv }, arguments: { query: { has: photo }, all: true } }
      - user: "how many of those are still for sale"
        means:
          - {
              tool: read_rows,
              rows: { file: property_sales.csv, where: [Sale Stage=For sale], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "avg viewings per property type"
        means:
          - {
              tool: read_rows,
              rows: { file: property_sales.csv },
              arguments: { group_by: [Property Type], mean: Viewings Booked },
            }
      - user: "nope, thats with the no-viewing ones in. at least 1 viewing"
        means:
          - {
              tool: read_rows,
              rows: { file: property_sales.csv, where: [Viewings Booked>=1] },
              arguments: { group_by: [Property Type], mean: Viewings Booked },
            }
      - user: "who gets more listings, West End or Old Town"
        means:
          - {
              tool: read_rows,
              rows: { file: property_sales.csv, where: [Branch=West End|Old Town] },
              arguments: { group_by: [Branch] },
            }
      - user: "and in 2026"
        means:
          - {
              tool: read_rows,
              rows: { file: property_sales.csv, where: [Branch=West End|Old Town, Listed On=2026] },
              arguments: { group_by: [Branch] },
            }
      - user: "what are unhappy vendors on about"
        means:
          - { tool: find_topics, rows: { file: property_sales.csv, where: [sentiment=negative] } }
      - user: "and the pleased ones?"
        means:
          - { tool: find_topics, rows: { file: property_sales.csv, where: [sentiment=positive] } }
      - user: "show row 73"
        means:
          - { tool: read_rows, rows: { file: property_sales.csv, where: [source_row=73] } }
  - name: "wandering head teacher evening"
    turns:
      - user: "How many Year 6 parents replied in parents_questionnaire.csv?"
        means:
          - {
              tool: read_rows,
              rows: { file: parents_questionnaire.csv, where: [Yr Grp=Year 6] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "And at Larkfield?"
        means:
          - {
              tool: read_rows,
              rows: { file: parents_questionnaire.csv, where: [Yr Grp=Year 6, School=Larkfield Primary] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "How many parents mention bullying?"
        means:
          - {
              tool: search_texts,
              rows: { file: parents_questionnaire.csv },
              arguments: { query: { has: bullying }, all: true },
            }
      - user: "Which year groups are they?"
        means:
          - {
              tool: read_rows,
              rows: { file: parents_questionnaire.csv, found: true },
              arguments: { group_by: [Yr Grp] },
            }
      - user: "Sentiment by school, please."
        means:
          - { tool: read_rows, rows: { file: parents_questionnaire.csv }, arguments: { group_by: [School, sentiment] } }
          - {
              tool: compare_groups,
              rows: { file: parents_questionnaire.csv },
              arguments: { by: School, of: sentiment },
            }
      - user: "Is there really a difference there, or are the numbers too small to say?"
        means:
          - {
              tool: compare_groups,
              rows: { file: parents_questionnaire.csv },
              arguments: { by: School, of: sentiment },
            }
      - user: "Show me the Reception comments, apart from any that mention uniform."
        means:
          - {
              tool: read_rows,
              rows: { file: parents_questionnaire.csv, where: [Yr Grp=Reception, Q4 Any other comments!~uniform] },
            }
      - user: "How many negative comments about lunches are there, school by school?"
        means:
          - {
              tool: read_rows,
              rows: { file: parents_questionnaire.csv, where: [sentiment=negative], found: true },
              arguments: { group_by: [School] },
            }
      - user: "How did October compare to September in what parents raised?"
        means:
          - {
              tool: compare_groups,
              rows: { file: parents_questionnaire.csv, where: [Returned on=2026-09|2026-10] },
              arguments: { by: Returned on, period: { any_of: [null, month] } },
            }
  - name: "wandering forum moderator"
    turns:
      - user: "forum-threads.csv threads from the second quarter of 2026"
        means:
          - { tool: read_rows, rows: { file: forum-threads.csv, where: [createdOn=2026-Q2] } }
      - user: "only troubleshooting"
        means:
          - {
              tool: read_rows,
              rows: { file: forum-threads.csv, where: [createdOn=2026-Q2, boardName=Troubleshooting] },
            }
      - user: "get rid of any that say solved"
        means:
          - {
              tool: read_rows,
              rows:
                { file: forum-threads.csv, where: [createdOn=2026-Q2, boardName=Troubleshooting, openingPost!~solved] },
            }
      - user: "threads per week pls"
        means:
          - { tool: read_rows, rows: { file: forum-threads.csv }, arguments: { group_by: [createdOn], period: week } }
      - user: "what % mention firmware or drivers"
        means:
          - { tool: search_texts, rows: { file: forum-threads.csv }, arguments: { query: { has: driver }, all: true } }
      - user: "and in 2025?"
        means:
          - {
              tool: search_texts,
              rows: { file: forum-threads.csv, where: [createdOn=2025] },
              arguments: { query: { has: driver }, all: true },
            }
          - {
              tool: read_rows,
              rows: { file: forum-threads.csv, where: [createdOn=2025], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "average replies by board, ignoring 0 reply threads"
        means:
          - {
              tool: read_rows,
              rows: { file: forum-threads.csv, where: [replyCount>0] },
              arguments: { group_by: [boardName], mean: replyCount },
            }
      - user: "just the pinned ones"
        means:
          - {
              tool: read_rows,
              rows: { file: forum-threads.csv, where: [replyCount>0, isPinned=true] },
              arguments: { group_by: [boardName], mean: replyCount },
            }
      - user: "20 saltiest posts"
        means:
          - { tool: read_rows, rows: { file: forum-threads.csv }, arguments: { sort: [sentiment_score], limit: 20 } }
      - user: "how do users feel about the redesign"
        means:
          - { tool: detect_sentiment, rows: { file: forum-threads.csv, found: true } }
          - { tool: read_rows, rows: { file: forum-threads.csv, found: true }, arguments: { group_by: [sentiment] } }
  - name: "reports that follow the question"
    turns:
      - user: "find tickets about late parcels in tickets.csv"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: late } } }
      - user: "has this been filed before: the discount box rejects every code i try"
        means:
          - { tool: find_duplicates, arguments: { texts: $any, against: tickets.csv } }
      - user: "and this one: bag was split open in the box"
        means:
          - { tool: find_duplicates, arguments: { texts: $any, against: tickets.csv } }
      - user: "what about this one: reset link never arrives in my inbox"
        means:
          - { tool: find_duplicates, arguments: { texts: $any, against: tickets.csv } }
      - user: "what do they raise in the whole file"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "show me topic 4"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [topic=4] } }
      - user: "how many are not in this topic"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: ["topic!=4"] } }
      - user: "show me topic 1"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [topic=1] } }
      - user: "and how many aren't in that topic?"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: ["topic!=1"] } }
      - user: "what's the total rating"
        means: []
      - user: "what is the median rating"
        means: []
