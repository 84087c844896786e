# Model-written and model-labelled: hurried people who drill down, then move on without saying so.
conversations:
  - name: "moving on hotel overview to board"
    turns:
      - user: "what are guests saying in hotel_guest_reviews.csv"
        means:
          - { tool: find_topics, rows: { file: hotel_guest_reviews.csv } }
      - user: "mood overall?"
        means:
          - { tool: detect_sentiment, rows: { file: hotel_guest_reviews.csv } }
      - user: "do the hotels differ"
        means:
          - { tool: compare_groups, rows: { file: hotel_guest_reviews.csv }, arguments: { by: hotel_name } }
      - user: "which one has the unhappier guests"
        means:
          - {
              tool: compare_groups,
              rows: { file: hotel_guest_reviews.csv },
              arguments: { by: hotel_name, of: sentiment },
            }
      - user: "show me the angry ones in topic 3"
        means:
          - { tool: read_rows, rows: { file: hotel_guest_reviews.csv, where: [topic=3, sentiment=negative] } }
      - user: "just Harbourside Grand"
        means:
          - {
              tool: read_rows,
              rows:
                { file: hotel_guest_reviews.csv, where: [topic=3, sentiment=negative, hotel_name=Harbourside Grand] },
            }
      - user: "how many mention air conditioning?"
        means:
          - {
              tool: search_texts,
              rows: { file: hotel_guest_reviews.csv },
              arguments: { query: { has: air con }, all: true },
            }
      - user: "is that going up?"
        means:
          - { tool: compare_groups, rows: { file: hotel_guest_reviews.csv, found: true } }
      - user: "and bed bugs?"
        means:
          - {
              tool: search_texts,
              rows: { file: hotel_guest_reviews.csv },
              arguments: { query: { has: bed bugs }, all: true },
            }
      - user: "let me read them"
        means:
          - { tool: read_rows, rows: { file: hotel_guest_reviews.csv, found: true } }
      - user: "what do the all inclusive lot complain about"
        means:
          - {
              tool: find_topics,
              rows: { file: hotel_guest_reviews.csv, where: [board_basis=All inclusive, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: hotel_guest_reviews.csv, where: [board_basis=All inclusive, sentiment=negative] },
            }
      - user: "write this up as a word doc for the owners"
        means:
          - { tool: write_report, rows: { file: hotel_guest_reviews.csv }, arguments: { out: { has: .docx } } }
  - name: "moving on hotel two properties"
    turns:
      - user: "hotel_guest_reviews.csv main themes"
        means:
          - { tool: find_topics, rows: { file: hotel_guest_reviews.csv } }
      - user: "2 and 7 are both the lifts. merge them"
        means:
          - {
              tool: label_topics,
              rows: { file: hotel_guest_reviews.csv },
              arguments: { merge: { any_of: [[2+7], [7+2]] } },
            }
      - user: "what comes up at Old Town Boutique"
        means:
          - { tool: find_topics, rows: { file: hotel_guest_reviews.csv, where: [hotel_name=Old Town Boutique] } }
      - user: "how does that compare to Lakeview Spa Resort"
        means:
          - {
              tool: compare_groups,
              rows: { file: hotel_guest_reviews.csv, where: [hotel_name=Old Town Boutique|Lakeview Spa Resort] },
              arguments: { by: hotel_name },
            }
      - user: "and board basis?"
        means:
          - { tool: compare_groups, rows: { file: hotel_guest_reviews.csv }, arguments: { by: board_basis } }
      - user: "how many talk about the shower"
        means:
          - {
              tool: search_texts,
              rows: { file: hotel_guest_reviews.csv },
              arguments: { query: { has: shower }, all: true },
            }
      - user: "is that more on business trips than leisure?"
        means:
          - {
              tool: compare_groups,
              rows: { file: hotel_guest_reviews.csv, found: true },
              arguments: { by: trip_purpose },
            }
          - {
              tool: read_rows,
              rows: { file: hotel_guest_reviews.csv, found: true },
              arguments: { group_by: [trip_purpose] },
            }
          - {
              tool: compare_groups,
              rows: { file: hotel_guest_reviews.csv, where: [trip_purpose=Business|Leisure], found: true },
              arguments: { by: trip_purpose },
            }
          - {
              tool: read_rows,
              rows: { file: hotel_guest_reviews.csv, where: [trip_purpose=Business|Leisure], found: true },
              arguments: { group_by: [trip_purpose] },
            }
      - user: "any bad ones?"
        means:
          - { tool: read_rows, rows: { file: hotel_guest_reviews.csv, where: [sentiment=negative], found: true } }
      - user: "are upgraded guests happier than the rest?"
        means:
          - {
              tool: compare_groups,
              rows: { file: hotel_guest_reviews.csv },
              arguments: { by: was_upgraded, of: sentiment },
            }
      - user: "what are people asking us for"
        means:
          - { tool: find_topics, rows: { file: hotel_guest_reviews.csv, where: [feedback_kinds=request] } }
      - user: "put it all in a report"
        means:
          - {
              tool: write_report,
              rows: { file: hotel_guest_reviews.csv },
              arguments: { out: { any_of: [$any, null] } },
            }
      - user: "word then, and break it down by hotel"
        means:
          - {
              tool: write_report,
              rows: { file: hotel_guest_reviews.csv },
              arguments: { out: { has: .docx }, by: [hotel_name] },
            }
  - name: "moving on garage workshops"
    turns:
      - user: "got a managers meeting in an hour. what's in the comments in garage_jobs.csv"
        means:
          - { tool: find_topics, rows: { file: garage_jobs.csv } }
      - user: "anything on the rise"
        means:
          - { tool: compare_groups, rows: { file: garage_jobs.csv } }
      - user: "top complaints at Mill Lane"
        means:
          - { tool: find_topics, rows: { file: garage_jobs.csv, where: [Workshop=Mill Lane, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: garage_jobs.csv, where: [Workshop=Mill Lane, sentiment=negative] } }
      - user: "same for Airport Road"
        means:
          - {
              tool: find_topics,
              rows: { file: garage_jobs.csv, where: [Workshop=Airport Road, feedback_kinds=problem] },
            }
          - { tool: find_topics, rows: { file: garage_jobs.csv, where: [Workshop=Airport Road, sentiment=negative] } }
      - user: "how many people mention being kept waiting"
        means:
          - { tool: search_texts, rows: { file: garage_jobs.csv }, arguments: { query: { has: wait }, all: true } }
      - user: "and overcharging?"
        means:
          - { tool: search_texts, rows: { file: garage_jobs.csv }, arguments: { query: { has: overcharg }, all: true } }
      - user: "worst five"
        means:
          - { tool: read_rows, rows: { file: garage_jobs.csv, found: true }, arguments: { sort: [Stars], limit: 5 } }
          - {
              tool: read_rows,
              rows: { file: garage_jobs.csv, where: [sentiment=negative], found: true },
              arguments: { limit: 5 },
            }
      - user: "what are the 1 and 2 star people saying compared to the rest"
        means:
          - { tool: compare_groups, rows: { file: garage_jobs.csv }, arguments: { by: Stars } }
      - user: "how many BMW jobs got 1 star"
        means:
          - {
              tool: read_rows,
              rows: { file: garage_jobs.csv, where: [Vehicle Make=BMW, Stars=1] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "not BMW, Ford"
        means:
          - {
              tool: read_rows,
              rows: { file: garage_jobs.csv, where: [Vehicle Make=Ford, Stars=1] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "which comments have suggestions in them"
        means:
          - { tool: read_rows, rows: { file: garage_jobs.csv, where: [feedback_kinds=request] } }
          - { tool: find_topics, rows: { file: garage_jobs.csv, where: [feedback_kinds=request] } }
      - user: "ok write it up"
        means:
          - { tool: write_report, rows: { file: garage_jobs.csv }, arguments: { out: { any_of: [$any, null] } } }
      - user: "a report on just Town Centre too, html"
        means:
          - {
              tool: write_report,
              rows: { file: garage_jobs.csv, where: [Workshop=Town Centre] },
              arguments: { out: { has: .html } },
            }
  - name: "moving on garage except MOT"
    turns:
      - user: "biggest gripes in garage_jobs.csv"
        means:
          - { tool: find_topics, rows: { file: garage_jobs.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: garage_jobs.csv, where: [sentiment=negative] } }
      - user: "only MOT"
        means:
          - { tool: find_topics, rows: { file: garage_jobs.csv, where: [Job Type=MOT, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: garage_jobs.csv, where: [Job Type=MOT, sentiment=negative] } }
      - user: "no, I meant everything except MOT"
        means:
          - { tool: find_topics, rows: { file: garage_jobs.csv, where: [Job Type!=MOT, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: garage_jobs.csv, where: [Job Type!=MOT, sentiment=negative] } }
      - user: "how many mention scratches"
        means:
          - { tool: search_texts, rows: { file: garage_jobs.csv }, arguments: { query: { has: scratch }, all: true } }
      - user: "split that by workshop"
        means:
          - { tool: read_rows, rows: { file: garage_jobs.csv, found: true }, arguments: { group_by: [Workshop] } }
      - user: "is it getting more common?"
        means:
          - { tool: compare_groups, rows: { file: garage_jobs.csv, found: true } }
      - user: "just the negative ones"
        means:
          - { tool: read_rows, rows: { file: garage_jobs.csv, where: [sentiment=negative], found: true } }
      - user: "save those to scratches.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: garage_jobs.csv, where: [sentiment=negative], found: true },
              arguments: { out: { has: scratches.xlsx }, limit: { any_of: [$any, null] } },
            }
      - user: "are diesel drivers less happy than the rest"
        means:
          - { tool: compare_groups, rows: { file: garage_jobs.csv }, arguments: { by: Fuel, of: sentiment } }
      - user: "avg stars per workshop"
        means:
          - {
              tool: read_rows,
              rows: { file: garage_jobs.csv },
              arguments: { group_by: [Workshop], mean: Stars, sort: { any_of: [null, [mean], [mean desc]] } },
            }
      - user: "what do customers like about us"
        means:
          - { tool: find_topics, rows: { file: garage_jobs.csv, where: [feedback_kinds=praise] } }
          - { tool: find_topics, rows: { file: garage_jobs.csv, where: [sentiment=positive] } }
  - name: "moving on takeaway stores"
    turns:
      - user: "takeaway-orders.csv - what do reviews go on about"
        means:
          - { tool: find_topics, rows: { file: takeaway-orders.csv } }
      - user: "topic 5 is really about missing dips, call it Missing items"
        means:
          - { tool: label_topics, rows: { file: takeaway-orders.csv }, arguments: { labels: [5=Missing items] } }
      - user: "show me some of that one"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv, where: [topic=5] },
              arguments: { limit: { any_of: [null, 3, 4, 5, 6, 8, 10] } },
            }
      - user: "only delivery"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv, where: [topic=5, fulfilment=Delivery] },
              arguments: { limit: { any_of: [null, 3, 4, 5, 6, 8, 10] } },
            }
      - user: "how many say the food was cold?"
        means:
          - { tool: search_texts, rows: { file: takeaway-orders.csv }, arguments: { query: { has: cold }, all: true } }
      - user: "is that more for delivery than collection?"
        means:
          - { tool: compare_groups, rows: { file: takeaway-orders.csv, found: true }, arguments: { by: fulfilment } }
          - { tool: read_rows, rows: { file: takeaway-orders.csv, found: true }, arguments: { group_by: [fulfilment] } }
      - user: "and soggy chips?"
        means:
          - { tool: search_texts, rows: { file: takeaway-orders.csv }, arguments: { query: { has: soggy }, all: true } }
      - user: "worst three"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv, found: true },
              arguments: { sort: [food_rating], limit: 3 },
            }
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv, where: [sentiment=negative], found: true },
              arguments: { limit: 3 },
            }
      - user: "drop topic 9, it's just emojis"
        means:
          - { tool: label_topics, rows: { file: takeaway-orders.csv }, arguments: { remove: [9] } }
      - user: "which store is the unhappiest"
        means:
          - { tool: compare_groups, rows: { file: takeaway-orders.csv }, arguments: { by: store_name, of: sentiment } }
      - user: "what do the Retail Park customers want changed"
        means:
          - {
              tool: find_topics,
              rows: { file: takeaway-orders.csv, where: [store_name=Retail Park, feedback_kinds=request] },
            }
      - user: "stick it all in a report for the franchisee"
        means:
          - { tool: write_report, rows: { file: takeaway-orders.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "moving on takeaway buckets"
    turns:
      - user: "sort takeaway-orders.csv into food, driver, price or app"
        means:
          - {
              tool: classify_texts,
              rows: { file: takeaway-orders.csv },
              arguments: { labels: [food, driver, price, app] },
            }
      - user: "which of those is most negative?"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv },
              arguments:
                { group_by: [predicted_label, sentiment], share_of: { any_of: [predicted_label, sentiment, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv },
              arguments:
                { group_by: [sentiment, predicted_label], share_of: { any_of: [predicted_label, sentiment, null] } },
            }
      - user: "show me the driver ones"
        means:
          - { tool: read_rows, rows: { file: takeaway-orders.csv, where: [predicted_label=driver] } }
      - user: "just Station Parade"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv, where: [predicted_label=driver, store_name=Station Parade] },
            }
      - user: "how many mention allergies"
        means:
          - {
              tool: search_texts,
              rows: { file: takeaway-orders.csv },
              arguments: { query: { has: allerg }, all: true },
            }
      - user: "how many of those got a refund issued"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv, where: [refund_issued=true], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: takeaway-orders.csv, where: [refund_issued=true] },
              arguments: { query: { has: allerg }, all: true },
            }
      - user: "do pizza orders get different comments from fried chicken"
        means:
          - {
              tool: compare_groups,
              rows: { file: takeaway-orders.csv, where: [main_item=Pizza|Fried chicken] },
              arguments: { by: main_item },
            }
      - user: "and stores?"
        means:
          - { tool: compare_groups, rows: { file: takeaway-orders.csv }, arguments: { by: store_name } }
      - user: "which has the grumpier customers"
        means:
          - { tool: compare_groups, rows: { file: takeaway-orders.csv }, arguments: { by: store_name, of: sentiment } }
      - user: "food rating by month"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv },
              arguments: { group_by: [ordered_at], mean: food_rating, period: month },
            }
      - user: "report on just the price ones, in word"
        means:
          - {
              tool: write_report,
              rows: { file: takeaway-orders.csv, where: [predicted_label=price] },
              arguments: { out: { has: .docx } },
            }
      - user: "also one on the whole lot in markdown"
        means:
          - { tool: write_report, rows: { file: takeaway-orders.csv }, arguments: { out: { has: .md } } }
  - name: "moving on vet surgeries"
    turns:
      - user: "what are owners telling us in vet clients.csv"
        means:
          - { tool: find_topics, rows: { file: vet clients.csv } }
      - user: "how do they feel"
        means:
          - { tool: detect_sentiment, rows: { file: vet clients.csv } }
      - user: "cat owners only, what do they bring up"
        means:
          - { tool: find_topics, rows: { file: vet clients.csv, where: [Species=Cat] } }
      - user: "how's that compare with dog"
        means:
          - {
              tool: compare_groups,
              rows: { file: vet clients.csv, where: [Species=Cat|Dog] },
              arguments: { by: Species },
            }
      - user: "which of the two is unhappier"
        means:
          - {
              tool: compare_groups,
              rows: { file: vet clients.csv, where: [Species=Cat|Dog] },
              arguments: { by: Species, of: sentiment },
            }
      - user: "and surgeries?"
        means:
          - { tool: compare_groups, rows: { file: vet clients.csv }, arguments: { by: Surgery, of: sentiment } }
          - { tool: compare_groups, rows: { file: vet clients.csv }, arguments: { by: Surgery } }
      - user: "how many mention out of hours"
        means:
          - {
              tool: search_texts,
              rows: { file: vet clients.csv },
              arguments: { query: { has: out of hours }, all: true },
            }
      - user: "going up?"
        means:
          - { tool: compare_groups, rows: { file: vet clients.csv, found: true } }
      - user: "let me read those"
        means:
          - { tool: read_rows, rows: { file: vet clients.csv, found: true } }
      - user: "just Oakfield"
        means:
          - { tool: read_rows, rows: { file: vet clients.csv, where: [Surgery=Oakfield], found: true } }
      - user: "what are people asking for"
        means:
          - { tool: find_topics, rows: { file: vet clients.csv, where: [feedback_kinds=request] } }
      - user: "write this up for the partners"
        means:
          - { tool: write_report, rows: { file: vet clients.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "moving on vet bills"
    turns:
      - user: "vet clients.csv, what do people say about the bill"
        means:
          - {
              tool: search_texts,
              rows: { file: vet clients.csv },
              arguments: { query: { has: bill }, all: { any_of: [true, null] } },
            }
      - user: "any nasty ones?"
        means:
          - { tool: read_rows, rows: { file: vet clients.csv, where: [sentiment=negative], found: true } }
      - user: "now parking, but not Riverside"
        means:
          - {
              tool: search_texts,
              rows: { file: vet clients.csv, where: [Surgery!=Riverside] },
              arguments: { query: { has: parking }, all: { any_of: [true, null] } },
            }
      - user: "how many in total?"
        means:
          - {
              tool: search_texts,
              rows: { file: vet clients.csv, where: [Surgery!=Riverside] },
              arguments: { query: { has: parking }, all: true },
            }
      - user: "export them as parking.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: vet clients.csv, where: [Surgery!=Riverside], found: true },
              arguments: { out: { has: parking.csv }, limit: { any_of: [$any, null] } },
            }
      - user: "are insured owners happier than the others?"
        means:
          - { tool: compare_groups, rows: { file: vet clients.csv }, arguments: { by: Insured, of: sentiment } }
      - user: "what do the Emergency visits complain about"
        means:
          - {
              tool: find_topics,
              rows: { file: vet clients.csv, where: [Appt Reason=Emergency, feedback_kinds=problem] },
            }
          - { tool: find_topics, rows: { file: vet clients.csv, where: [Appt Reason=Emergency, sentiment=negative] } }
      - user: "just Gold plan"
        means:
          - {
              tool: find_topics,
              rows:
                {
                  file: vet clients.csv,
                  where: [Appt Reason=Emergency, Health Plan=Gold plan, feedback_kinds=problem],
                },
            }
          - {
              tool: find_topics,
              rows:
                { file: vet clients.csv, where: [Appt Reason=Emergency, Health Plan=Gold plan, sentiment=negative] },
            }
      - user: "sorry, I meant everyone except Gold plan"
        means:
          - {
              tool: find_topics,
              rows:
                {
                  file: vet clients.csv,
                  where: [Appt Reason=Emergency, Health Plan!=Gold plan, feedback_kinds=problem],
                },
            }
          - {
              tool: find_topics,
              rows:
                { file: vet clients.csv, where: [Appt Reason=Emergency, Health Plan!=Gold plan, sentiment=negative] },
            }
      - user: "how many people mention the receptionist"
        means:
          - {
              tool: search_texts,
              rows: { file: vet clients.csv },
              arguments: { query: { has: receptionist }, all: true },
            }
      - user: "and prescriptions?"
        means:
          - {
              tool: search_texts,
              rows: { file: vet clients.csv },
              arguments: { query: { has: prescription }, all: true },
            }
      - user: "a report on those please"
        means:
          - {
              tool: write_report,
              rows: { file: vet clients.csv, found: true },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "moving on festival debrief"
    turns:
      - user: "debrief is tomorrow. what did people say in festival_survey_2026.csv"
        means:
          - { tool: find_topics, rows: { file: festival_survey_2026.csv } }
      - user: "put 1 and 6 together, they're both queues"
        means:
          - {
              tool: label_topics,
              rows: { file: festival_survey_2026.csv },
              arguments: { merge: { any_of: [[1+6], [6+1]] } },
            }
      - user: "does it vary by ticket"
        means:
          - {
              tool: compare_groups,
              rows: { file: festival_survey_2026.csv },
              arguments: { by: "Which ticket did you buy?" },
            }
      - user: "and age?"
        means:
          - { tool: compare_groups, rows: { file: festival_survey_2026.csv }, arguments: { by: Age band } }
      - user: "what did the Glamping people moan about"
        means:
          - {
              tool: find_topics,
              rows: { file: festival_survey_2026.csv, where: ["Where did you stay?=Glamping", feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: festival_survey_2026.csv, where: ["Where did you stay?=Glamping", sentiment=negative] },
            }
      - user: "how many mention the sound quality"
        means:
          - {
              tool: search_texts,
              rows: { file: festival_survey_2026.csv },
              arguments: { query: { has: sound }, all: true },
            }
      - user: "is that more VIP than Day ticket?"
        means:
          - {
              tool: compare_groups,
              rows: { file: festival_survey_2026.csv, found: true },
              arguments: { by: "Which ticket did you buy?" },
            }
          - {
              tool: read_rows,
              rows: { file: festival_survey_2026.csv, found: true },
              arguments: { group_by: ["Which ticket did you buy?"] },
            }
          - {
              tool: compare_groups,
              rows:
                { file: festival_survey_2026.csv, where: ["Which ticket did you buy?=VIP|Day ticket"], found: true },
              arguments: { by: "Which ticket did you buy?" },
            }
          - {
              tool: read_rows,
              rows:
                { file: festival_survey_2026.csv, where: ["Which ticket did you buy?=VIP|Day ticket"], found: true },
              arguments: { group_by: ["Which ticket did you buy?"] },
            }
      - user: "and mud?"
        means:
          - {
              tool: search_texts,
              rows: { file: festival_survey_2026.csv },
              arguments: { query: { has: mud }, all: true },
            }
      - user: "gimme the worst five"
        means:
          - {
              tool: read_rows,
              rows: { file: festival_survey_2026.csv, found: true },
              arguments: { sort: [Overall score (1-10)], limit: 5 },
            }
          - {
              tool: read_rows,
              rows: { file: festival_survey_2026.csv, where: [sentiment=negative], found: true },
              arguments: { limit: 5 },
            }
      - user: "which answers contain actual ideas for next year"
        means:
          - { tool: read_rows, rows: { file: festival_survey_2026.csv, where: [feedback_kinds=request] } }
          - { tool: find_topics, rows: { file: festival_survey_2026.csv, where: [feedback_kinds=request] } }
      - user: "put all of this in a report"
        means:
          - {
              tool: write_report,
              rows: { file: festival_survey_2026.csv },
              arguments: { out: { any_of: [$any, null] } },
            }
      - user: "make it word and split it by age band"
        means:
          - {
              tool: write_report,
              rows: { file: festival_survey_2026.csv },
              arguments: { out: { has: .docx }, by: [Age band] },
            }
  - name: "moving on bank plans"
    turns:
      - user: "why are customers getting in touch? bank_chats.csv"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv } }
      - user: "what's growing"
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv } }
      - user: "do Basic customers raise different things from Premium"
        means:
          - {
              tool: compare_groups,
              rows: { file: bank_chats.csv, where: [plan=Basic|Premium] },
              arguments: { by: plan },
            }
      - user: "and regions?"
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: region } }
      - user: "show me urgent ones from topic 2"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv, where: [priority=Urgent, topic=2] } }
      - user: "just London"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv, where: [priority=Urgent, topic=2, region=London] } }
      - user: "topic 4 isn't transfers, it's mostly standing orders. rename it Standing orders"
        means:
          - { tool: label_topics, rows: { file: bank_chats.csv }, arguments: { labels: [4=Standing orders] } }
      - user: "how many chats mention fraud"
        means:
          - { tool: search_texts, rows: { file: bank_chats.csv }, arguments: { query: { has: fraud }, all: true } }
      - user: "is that rising?"
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv, found: true } }
      - user: "how many of those weren't resolved"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv, where: [resolved=no] },
              arguments: { query: { has: fraud }, all: true },
            }
      - user: "what do the csat 1 and 2 people say versus everyone else"
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: csat } }
      - user: "need a one pager for my director"
        means:
          - { tool: write_report, rows: { file: bank_chats.csv }, arguments: { out: { any_of: [$any, null] } } }
      - user: "word then, and break it down by plan"
        means:
          - { tool: write_report, rows: { file: bank_chats.csv }, arguments: { out: { has: .docx }, by: [plan] } }
  - name: "moving on bank fees"
    turns:
      - user: "bank_chats.csv anything on overdraft fees"
        means:
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv },
              arguments: { query: { has: overdraft }, all: { any_of: [true, null] } },
            }
      - user: "how many is that in total?"
        means:
          - { tool: search_texts, rows: { file: bank_chats.csv }, arguments: { query: { has: overdraft }, all: true } }
      - user: "is that more in the North than the South"
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv, found: true }, arguments: { by: region } }
          - { tool: read_rows, rows: { file: bank_chats.csv, found: true }, arguments: { group_by: [region] } }
          - {
              tool: compare_groups,
              rows: { file: bank_chats.csv, where: [region=North|South], found: true },
              arguments: { by: region },
            }
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [region=North|South], found: true },
              arguments: { group_by: [region] },
            }
      - user: "and declined cards?"
        means:
          - { tool: search_texts, rows: { file: bank_chats.csv }, arguments: { query: { has: declined }, all: true } }
      - user: "let me see them"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv, found: true } }
      - user: "only the Plus plan"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv, where: [plan=Plus], found: true } }
      - user: "what features are customers asking for"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [feedback_kinds=request] } }
      - user: "what do High priority chats talk about"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [priority=High] } }
      - user: "and how does that compare to Low?"
        means:
          - {
              tool: compare_groups,
              rows: { file: bank_chats.csv, where: [priority=High|Low] },
              arguments: { by: priority },
            }
      - user: "are London customers more negative than the rest?"
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: region, of: sentiment } }
      - user: "chats per month"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { group_by: [opened_at], period: month } }
      - user: "write a report on just Premium"
        means:
          - {
              tool: write_report,
              rows: { file: bank_chats.csv, where: [plan=Premium] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "moving on diner branches"
    turns:
      - user: "Diner Feedback 2026.csv, give me the gist"
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv } }
      - user: "happy or not overall"
        means:
          - { tool: detect_sentiment, rows: { file: Diner Feedback 2026.csv } }
      - user: "any difference between branches"
        means:
          - { tool: compare_groups, rows: { file: Diner Feedback 2026.csv }, arguments: { by: Branch } }
      - user: "which has the unhappiest diners"
        means:
          - { tool: compare_groups, rows: { file: Diner Feedback 2026.csv }, arguments: { by: Branch, of: sentiment } }
      - user: "negative ones from topic 1 pls"
        means:
          - { tool: read_rows, rows: { file: Diner Feedback 2026.csv, where: [topic=1, sentiment=negative] } }
      - user: "just York"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [topic=1, sentiment=negative, Branch=York] },
            }
      - user: "how many mention the music being too loud?"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { query: { has: music }, all: true },
            }
      - user: "is that more tourists than regulars?"
        means:
          - {
              tool: compare_groups,
              rows: { file: Diner Feedback 2026.csv, found: true },
              arguments: { by: Customer type },
            }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, found: true },
              arguments: { group_by: [Customer type] },
            }
          - {
              tool: compare_groups,
              rows: { file: Diner Feedback 2026.csv, where: [Customer type=Tourist|Regular], found: true },
              arguments: { by: Customer type },
            }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Customer type=Tourist|Regular], found: true },
              arguments: { group_by: [Customer type] },
            }
      - user: "3 and 8 look identical to me, combine them and call it Portions"
        means:
          - {
              tool: label_topics,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { merge: { any_of: [[3+8], [8+3]] }, labels: { any_of: [[3=Portions], [8=Portions]] } },
            }
      - user: "how many gave NPS 0 in Leeds since September"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [NPS=0, Branch=Leeds, Visit date>=2026-09] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "which comments have suggestions?"
        means:
          - { tool: read_rows, rows: { file: Diner Feedback 2026.csv, where: [feedback_kinds=request] } }
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [feedback_kinds=request] } }
      - user: "write it up for the branch managers, word"
        means:
          - { tool: write_report, rows: { file: Diner Feedback 2026.csv }, arguments: { out: { has: .docx } } }
  - name: "moving on diner service charge"
    turns:
      - user: "how many complain about the service charge in Diner Feedback 2026.csv"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { query: { has: service charge }, all: true },
            }
      - user: "by branch"
        means:
          - { tool: read_rows, rows: { file: Diner Feedback 2026.csv, found: true }, arguments: { group_by: [Branch] } }
      - user: "and dirty tables?"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { query: { has: dirty }, all: true },
            }
      - user: "read me them"
        means:
          - { tool: read_rows, rows: { file: Diner Feedback 2026.csv, found: true } }
      - user: "top complaints in Old Town"
        means:
          - {
              tool: find_topics,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Old Town, feedback_kinds=problem] },
            }
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [Branch=Old Town, sentiment=negative] } }
      - user: "regulars only"
        means:
          - {
              tool: find_topics,
              rows:
                {
                  file: Diner Feedback 2026.csv,
                  where: [Branch=Old Town, Customer type=Regular, feedback_kinds=problem],
                },
            }
          - {
              tool: find_topics,
              rows:
                { file: Diner Feedback 2026.csv, where: [Branch=Old Town, Customer type=Regular, sentiment=negative] },
            }
      - user: "no I meant everyone but regulars"
        means:
          - {
              tool: find_topics,
              rows:
                {
                  file: Diner Feedback 2026.csv,
                  where: [Branch=Old Town, Customer type!=Regular, feedback_kinds=problem],
                },
            }
          - {
              tool: find_topics,
              rows:
                { file: Diner Feedback 2026.csv, where: [Branch=Old Town, Customer type!=Regular, sentiment=negative] },
            }
      - user: "what gets praised"
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [feedback_kinds=praise] } }
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [sentiment=positive] } }
      - user: "tag each comment as food, staff or room"
        means:
          - {
              tool: classify_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { labels: [food, staff, room] },
            }
      - user: "which of the three is the most negative"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments:
                { group_by: [predicted_label, sentiment], share_of: { any_of: [predicted_label, sentiment, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments:
                { group_by: [sentiment, predicted_label], share_of: { any_of: [predicted_label, sentiment, null] } },
            }
      - user: "what do Riverside diners talk about"
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [Branch=Riverside] } }
      - user: "do a report on those"
        means:
          - {
              tool: write_report,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Riverside] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "moving on laptops models"
    turns:
      - user: "what do reviewers bring up in laptops.csv"
        means:
          - { tool: find_topics, rows: { file: laptops.csv } }
      - user: "0 and 3 are just brand names, remove them"
        means:
          - { tool: label_topics, rows: { file: laptops.csv }, arguments: { remove: [0, 3] } }
      - user: "did the Aero 15 make things worse?"
        means:
          - { tool: compare_groups, rows: { file: laptops.csv }, arguments: { by: product, of: sentiment } }
      - user: "what do people say about the hinge"
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv },
              arguments: { query: { has: hinge }, all: { any_of: [true, null] } },
            }
      - user: "just the negative ones"
        means:
          - { tool: read_rows, rows: { file: laptops.csv, where: [sentiment=negative], found: true } }
      - user: "which product are those from"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [sentiment=negative], found: true },
              arguments: { group_by: [product] },
            }
      - user: "now the fan, but leave out the Slate"
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv, where: [product!=Slate] },
              arguments: { query: { has: fan }, all: { any_of: [true, null] } },
            }
      - user: "how many altogether?"
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv, where: [product!=Slate] },
              arguments: { query: { has: fan }, all: true },
            }
      - user: "are buyers in Germany less happy than the rest?"
        means:
          - { tool: compare_groups, rows: { file: laptops.csv }, arguments: { by: country, of: sentiment } }
      - user: "what features do people want"
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [feedback_kinds=request] } }
      - user: "what do the 1 and 2 star reviews say that the others don't"
        means:
          - { tool: compare_groups, rows: { file: laptops.csv }, arguments: { by: score } }
      - user: "put it all in a report I can forward"
        means:
          - { tool: write_report, rows: { file: laptops.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "moving on laptops countries"
    turns:
      - user: "themes in laptops.csv, quick"
        means:
          - { tool: find_topics, rows: { file: laptops.csv } }
      - user: "Titan X only"
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [product=Titan X] } }
      - user: "how does that compare to the Aero 13"
        means:
          - {
              tool: compare_groups,
              rows: { file: laptops.csv, where: [product=Titan X|Aero 13] },
              arguments: { by: product },
            }
      - user: "which one has the unhappier owners"
        means:
          - {
              tool: compare_groups,
              rows: { file: laptops.csv, where: [product=Titan X|Aero 13] },
              arguments: { by: product, of: sentiment },
            }
      - user: "and countries?"
        means:
          - { tool: compare_groups, rows: { file: laptops.csv }, arguments: { by: country, of: sentiment } }
          - { tool: compare_groups, rows: { file: laptops.csv }, arguments: { by: country } }
      - user: "how many reviews mention the charger"
        means:
          - { tool: search_texts, rows: { file: laptops.csv }, arguments: { query: { has: charger }, all: true } }
      - user: "is that going up"
        means:
          - { tool: compare_groups, rows: { file: laptops.csv, found: true } }
      - user: "and dead pixels?"
        means:
          - { tool: search_texts, rows: { file: laptops.csv }, arguments: { query: { has: dead pixel }, all: true } }
      - user: "worst 5"
        means:
          - { tool: read_rows, rows: { file: laptops.csv, found: true }, arguments: { sort: [score], limit: 5 } }
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [sentiment=negative], found: true },
              arguments: { limit: 5 },
            }
      - user: "any duplicate reviews?"
        means:
          - { tool: find_duplicates, rows: { file: laptops.csv } }
      - user: "top problems in India"
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [country=India, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: laptops.csv, where: [country=India, sentiment=negative] } }
      - user: "write this up"
        means:
          - { tool: write_report, rows: { file: laptops.csv }, arguments: { out: { any_of: [$any, null] } } }
      - user: "and a report on just Canada, markdown"
        means:
          - {
              tool: write_report,
              rows: { file: laptops.csv, where: [country=Canada] },
              arguments: { out: { has: .md } },
            }
  - name: "moving on care homes"
    turns:
      - user: "what are families saying? relatives feedback.csv"
        means:
          - { tool: find_topics, rows: { file: relatives feedback.csv } }
      - user: "is anything getting worse"
        means:
          - { tool: compare_groups, rows: { file: relatives feedback.csv } }
      - user: "compare the homes"
        means:
          - { tool: compare_groups, rows: { file: relatives feedback.csv }, arguments: { by: Care home } }
      - user: "which one has the unhappier relatives"
        means:
          - {
              tool: compare_groups,
              rows: { file: relatives feedback.csv },
              arguments: { by: Care home, of: sentiment },
            }
      - user: "show me the complaints in topic 4"
        means:
          - { tool: read_rows, rows: { file: relatives feedback.csv, where: [topic=4, feedback_kinds=problem] } }
          - { tool: read_rows, rows: { file: relatives feedback.csv, where: [topic=4, sentiment=negative] } }
      - user: "just dementia care"
        means:
          - {
              tool: read_rows,
              rows:
                { file: relatives feedback.csv, where: [topic=4, Type of care=Dementia care, feedback_kinds=problem] },
            }
          - {
              tool: read_rows,
              rows: { file: relatives feedback.csv, where: [topic=4, Type of care=Dementia care, sentiment=negative] },
            }
      - user: "call topic 4 Laundry, that's what it's really about"
        means:
          - { tool: label_topics, rows: { file: relatives feedback.csv }, arguments: { labels: [4=Laundry] } }
      - user: "how many mention falls"
        means:
          - {
              tool: search_texts,
              rows: { file: relatives feedback.csv },
              arguments: { query: { has: falls }, all: true },
            }
      - user: "is that more at Oak Lodge than Meadow View?"
        means:
          - { tool: compare_groups, rows: { file: relatives feedback.csv, found: true }, arguments: { by: Care home } }
          - {
              tool: read_rows,
              rows: { file: relatives feedback.csv, found: true },
              arguments: { group_by: [Care home] },
            }
          - {
              tool: compare_groups,
              rows: { file: relatives feedback.csv, where: [Care home=Oak Lodge|Meadow View], found: true },
              arguments: { by: Care home },
            }
          - {
              tool: read_rows,
              rows: { file: relatives feedback.csv, where: [Care home=Oak Lodge|Meadow View], found: true },
              arguments: { group_by: [Care home] },
            }
      - user: "let me read them"
        means:
          - { tool: read_rows, rows: { file: relatives feedback.csv, found: true } }
      - user: "what are relatives asking us to change"
        means:
          - { tool: find_topics, rows: { file: relatives feedback.csv, where: [feedback_kinds=request] } }
      - user: "write this up for the trustees as a word document"
        means:
          - { tool: write_report, rows: { file: relatives feedback.csv }, arguments: { out: { has: .docx } } }
      - user: "short one on just Harbour House as well, html"
        means:
          - {
              tool: write_report,
              rows: { file: relatives feedback.csv, where: [Care home=Harbour House] },
              arguments: { out: { has: .html } },
            }
  - name: "moving on care funding"
    turns:
      - user: "main worries in relatives feedback.csv for Oak Lodge"
        means:
          - {
              tool: find_topics,
              rows: { file: relatives feedback.csv, where: [Care home=Oak Lodge, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: relatives feedback.csv, where: [Care home=Oak Lodge, sentiment=negative] },
            }
      - user: "only respite stays"
        means:
          - {
              tool: find_topics,
              rows:
                {
                  file: relatives feedback.csv,
                  where: [Care home=Oak Lodge, Type of care=Respite stay, feedback_kinds=problem],
                },
            }
          - {
              tool: find_topics,
              rows:
                {
                  file: relatives feedback.csv,
                  where: [Care home=Oak Lodge, Type of care=Respite stay, sentiment=negative],
                },
            }
      - user: "no, everyone except respite stays"
        means:
          - {
              tool: find_topics,
              rows:
                {
                  file: relatives feedback.csv,
                  where: [Care home=Oak Lodge, Type of care!=Respite stay, feedback_kinds=problem],
                },
            }
          - {
              tool: find_topics,
              rows:
                {
                  file: relatives feedback.csv,
                  where: [Care home=Oak Lodge, Type of care!=Respite stay, sentiment=negative],
                },
            }
      - user: "how many people mention agency staff?"
        means:
          - {
              tool: search_texts,
              rows: { file: relatives feedback.csv },
              arguments: { query: { has: agency }, all: true },
            }
      - user: "has that been increasing"
        means:
          - { tool: compare_groups, rows: { file: relatives feedback.csv, found: true } }
      - user: "and activities?"
        means:
          - {
              tool: search_texts,
              rows: { file: relatives feedback.csv },
              arguments: { query: { has: activities }, all: true },
            }
      - user: "any negative ones"
        means:
          - { tool: read_rows, rows: { file: relatives feedback.csv, where: [sentiment=negative], found: true } }
      - user: "put those in activities.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: relatives feedback.csv, where: [sentiment=negative], found: true },
              arguments: { out: { has: activities.xlsx }, limit: { any_of: [$any, null] } },
            }
      - user: "do self-funded families raise different things than local authority ones"
        means:
          - {
              tool: compare_groups,
              rows: { file: relatives feedback.csv, where: [Funding source=Self-funded|Local authority] },
              arguments: { by: Funding source },
            }
      - user: "and type of care?"
        means:
          - { tool: compare_groups, rows: { file: relatives feedback.csv }, arguments: { by: Type of care } }
      - user: "average meals score for each home"
        means:
          - {
              tool: read_rows,
              rows: { file: relatives feedback.csv },
              arguments:
                { group_by: [Care home], mean: Meals score (1-10), sort: { any_of: [null, [mean], [mean desc]] } },
            }
  - name: "moving on warranty products"
    turns:
      - user: "what are people claiming for in WARRANTY_CLAIMS.csv"
        means:
          - { tool: find_topics, rows: { file: WARRANTY_CLAIMS.csv } }
      - user: "anything trending up"
        means:
          - { tool: compare_groups, rows: { file: WARRANTY_CLAIMS.csv } }
      - user: "what about dishwashers on their own"
        means:
          - { tool: find_topics, rows: { file: WARRANTY_CLAIMS.csv, where: [PROD_CAT=Dishwasher] } }
      - user: "how does that compare to washing machines"
        means:
          - {
              tool: compare_groups,
              rows: { file: WARRANTY_CLAIMS.csv, where: [PROD_CAT=Dishwasher|Washing Machine] },
              arguments: { by: PROD_CAT },
            }
      - user: "and sales channels?"
        means:
          - { tool: compare_groups, rows: { file: WARRANTY_CLAIMS.csv }, arguments: { by: SALES_CHANNEL } }
      - user: "how many mention a burning smell"
        means:
          - {
              tool: search_texts,
              rows: { file: WARRANTY_CLAIMS.csv },
              arguments: { query: { has: burning }, all: true },
            }
      - user: "is that on the up?"
        means:
          - { tool: compare_groups, rows: { file: WARRANTY_CLAIMS.csv, found: true } }
      - user: "and sparks?"
        means:
          - {
              tool: search_texts,
              rows: { file: WARRANTY_CLAIMS.csv },
              arguments: { query: { has: sparks }, all: true },
            }
      - user: "show me them"
        means:
          - { tool: read_rows, rows: { file: WARRANTY_CLAIMS.csv, found: true } }
      - user: "just the rejected ones"
        means:
          - { tool: read_rows, rows: { file: WARRANTY_CLAIMS.csv, where: [DISPOSITION=Rejected], found: true } }
      - user: "are there repeat claims with the same wording"
        means:
          - { tool: find_duplicates, rows: { file: WARRANTY_CLAIMS.csv } }
      - user: "write it all up for quality"
        means:
          - { tool: write_report, rows: { file: WARRANTY_CLAIMS.csv }, arguments: { out: { any_of: [$any, null] } } }
      - user: "word, and break it down by PROD_CAT"
        means:
          - {
              tool: write_report,
              rows: { file: WARRANTY_CLAIMS.csv },
              arguments: { out: { has: .docx }, by: [PROD_CAT] },
            }
  - name: "moving on clothing fit"
    turns:
      - user: "clothing reviews.csv whats the chatter"
        means:
          - { tool: find_topics, rows: { file: clothing reviews.csv } }
      - user: 'bin topic 7, it''s nothing but "love it"'
        means:
          - { tool: label_topics, rows: { file: clothing reviews.csv }, arguments: { remove: [7] } }
      - user: "which topics pull the rating down"
        means:
          - { tool: compare_groups, rows: { file: clothing reviews.csv }, arguments: { by: Rating } }
      - user: "show me 1 star reviews in topic 2"
        means:
          - { tool: read_rows, rows: { file: clothing reviews.csv, where: [Rating=1, topic=2] } }
      - user: "only knitwear"
        means:
          - { tool: read_rows, rows: { file: clothing reviews.csv, where: [Rating=1, topic=2, Garment Type=Knitwear] } }
      - user: "2 and 5 are both shrinkage so merge them"
        means:
          - {
              tool: label_topics,
              rows: { file: clothing reviews.csv },
              arguments: { merge: { any_of: [[2+5], [5+2]] } },
            }
      - user: "how many mention the zip?"
        means:
          - { tool: search_texts, rows: { file: clothing reviews.csv }, arguments: { query: { has: zip }, all: true } }
      - user: "is that more menswear than womenswear"
        means:
          - { tool: compare_groups, rows: { file: clothing reviews.csv, found: true }, arguments: { by: Dept } }
          - { tool: read_rows, rows: { file: clothing reviews.csv, found: true }, arguments: { group_by: [Dept] } }
          - {
              tool: compare_groups,
              rows: { file: clothing reviews.csv, where: [Dept=Menswear|Womenswear], found: true },
              arguments: { by: Dept },
            }
          - {
              tool: read_rows,
              rows: { file: clothing reviews.csv, where: [Dept=Menswear|Womenswear], found: true },
              arguments: { group_by: [Dept] },
            }
      - user: "five worst"
        means:
          - {
              tool: read_rows,
              rows: { file: clothing reviews.csv, found: true },
              arguments: { sort: [Rating], limit: 5 },
            }
          - {
              tool: read_rows,
              rows: { file: clothing reviews.csv, where: [sentiment=negative], found: true },
              arguments: { limit: 5 },
            }
      - user: "are XL buyers less happy than everyone else"
        means:
          - {
              tool: compare_groups,
              rows: { file: clothing reviews.csv },
              arguments: { by: Size Ordered, of: sentiment },
            }
      - user: "what do people wish we made"
        means:
          - { tool: find_topics, rows: { file: clothing reviews.csv, where: [feedback_kinds=request] } }
      - user: "put it all in a report for the buyers"
        means:
          - { tool: write_report, rows: { file: clothing reviews.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "moving on clothing fabrics"
    turns:
      - user: "a few quotes about pockets from clothing reviews.csv"
        means:
          - {
              tool: search_texts,
              rows: { file: clothing reviews.csv },
              arguments:
                {
                  query: { has: pockets },
                  all: { any_of: [true, null] },
                  limit: { any_of: [null, 3, 4, 5, 6, 8, 10] },
                },
            }
      - user: "any bad ones?"
        means:
          - { tool: read_rows, rows: { file: clothing reviews.csv, where: [sentiment=negative], found: true } }
      - user: "how many say the colour faded"
        means:
          - { tool: search_texts, rows: { file: clothing reviews.csv }, arguments: { query: { has: fade }, all: true } }
      - user: "and pilling?"
        means:
          - {
              tool: search_texts,
              rows: { file: clothing reviews.csv },
              arguments: { query: { has: pilling }, all: true },
            }
      - user: "split that by fabric"
        means:
          - {
              tool: read_rows,
              rows: { file: clothing reviews.csv, found: true },
              arguments: { group_by: [Main Fabric] },
            }
      - user: "what do people say in Dresses"
        means:
          - { tool: find_topics, rows: { file: clothing reviews.csv, where: [Garment Type=Dresses] } }
      - user: "vs T-shirts?"
        means:
          - {
              tool: compare_groups,
              rows: { file: clothing reviews.csv, where: [Garment Type=Dresses|T-shirts] },
              arguments: { by: Garment Type },
            }
      - user: "what do the 1 and 2 star people go on about compared with the rest"
        means:
          - { tool: compare_groups, rows: { file: clothing reviews.csv }, arguments: { by: Rating } }
      - user: "label the reviews as fit, quality, delivery or other"
        means:
          - {
              tool: classify_texts,
              rows: { file: clothing reviews.csv },
              arguments: { labels: [fit, quality, delivery, other] },
            }
      - user: "which of those gets the most negative comments"
        means:
          - {
              tool: read_rows,
              rows: { file: clothing reviews.csv },
              arguments:
                { group_by: [predicted_label, sentiment], share_of: { any_of: [predicted_label, sentiment, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: clothing reviews.csv },
              arguments:
                { group_by: [sentiment, predicted_label], share_of: { any_of: [predicted_label, sentiment, null] } },
            }
      - user: "show me the fit ones that were returned"
        means:
          - { tool: read_rows, rows: { file: clothing reviews.csv, where: [predicted_label=fit, Returned=Yes] } }
      - user: "report on just Kids & Baby"
        means:
          - {
              tool: write_report,
              rows: { file: clothing reviews.csv, where: [Dept=Kids & Baby] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "moving on pension members"
    turns:
      - user: "what do members want us to know? Pension Member Survey.csv"
        means:
          - { tool: find_topics, rows: { file: Pension Member Survey.csv } }
      - user: "overall tone?"
        means:
          - { tool: detect_sentiment, rows: { file: Pension Member Survey.csv } }
      - user: "do deferred members say different things from active contributors"
        means:
          - {
              tool: compare_groups,
              rows: { file: Pension Member Survey.csv, where: [Membership Status=Deferred|Active contributor] },
              arguments: { by: Membership Status },
            }
      - user: "and age bands?"
        means:
          - { tool: compare_groups, rows: { file: Pension Member Survey.csv }, arguments: { by: Age Band } }
      - user: "which is the least happy"
        means:
          - {
              tool: compare_groups,
              rows: { file: Pension Member Survey.csv },
              arguments: { by: Age Band, of: sentiment },
            }
      - user: "what do the Under 35 group complain about"
        means:
          - {
              tool: find_topics,
              rows: { file: Pension Member Survey.csv, where: [Age Band=Under 35, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: Pension Member Survey.csv, where: [Age Band=Under 35, sentiment=negative] },
            }
      - user: "how many mention the annual statement"
        means:
          - {
              tool: search_texts,
              rows: { file: Pension Member Survey.csv },
              arguments: { query: { has: statement }, all: true },
            }
      - user: "is that growing"
        means:
          - { tool: compare_groups, rows: { file: Pension Member Survey.csv, found: true } }
      - user: "and jargon?"
        means:
          - {
              tool: search_texts,
              rows: { file: Pension Member Survey.csv },
              arguments: { query: { has: jargon }, all: true },
            }
      - user: "let me read some"
        means:
          - {
              tool: read_rows,
              rows: { file: Pension Member Survey.csv, found: true },
              arguments: { limit: { any_of: [null, 3, 4, 5, 6, 8, 10] } },
            }
      - user: "which responses make a suggestion"
        means:
          - { tool: read_rows, rows: { file: Pension Member Survey.csv, where: [feedback_kinds=request] } }
          - { tool: find_topics, rows: { file: Pension Member Survey.csv, where: [feedback_kinds=request] } }
      - user: "write this up for the trustee board"
        means:
          - {
              tool: write_report,
              rows: { file: Pension Member Survey.csv },
              arguments: { out: { any_of: [$any, null] } },
            }
      - user: "in word, broken down by scheme section"
        means:
          - {
              tool: write_report,
              rows: { file: Pension Member Survey.csv },
              arguments: { out: { has: .docx }, by: [Scheme Section] },
            }
  - name: "moving on energy tariffs"
    turns:
      - user: "energy_customers.csv top themes"
        means:
          - { tool: find_topics, rows: { file: energy_customers.csv } }
      - user: "the first lot are fine but topic 6 is rubbish, delete it"
        means:
          - { tool: label_topics, rows: { file: energy_customers.csv }, arguments: { remove: [6] } }
      - user: "did Green Tracker make things worse?"
        means:
          - {
              tool: compare_groups,
              rows: { file: energy_customers.csv },
              arguments: { by: tariff_name, of: sentiment },
            }
      - user: "what are prepayment customers unhappy about"
        means:
          - {
              tool: find_topics,
              rows: { file: energy_customers.csv, where: [pay_method=Prepayment, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: energy_customers.csv, where: [pay_method=Prepayment, sentiment=negative] },
            }
      - user: "just gas only"
        means:
          - {
              tool: find_topics,
              rows:
                { file: energy_customers.csv, where: [pay_method=Prepayment, fuel=Gas Only, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: energy_customers.csv, where: [pay_method=Prepayment, fuel=Gas Only, sentiment=negative] },
            }
      - user: "how many mention estimated bills?"
        means:
          - {
              tool: search_texts,
              rows: { file: energy_customers.csv },
              arguments: { query: { has: estimated }, all: true },
            }
      - user: "is that going up?"
        means:
          - { tool: compare_groups, rows: { file: energy_customers.csv, found: true } }
      - user: "is it more on Economy 7 than Standard Variable"
        means:
          - { tool: compare_groups, rows: { file: energy_customers.csv, found: true }, arguments: { by: tariff_name } }
          - {
              tool: read_rows,
              rows: { file: energy_customers.csv, found: true },
              arguments: { group_by: [tariff_name] },
            }
          - {
              tool: compare_groups,
              rows: { file: energy_customers.csv, where: [tariff_name=Economy 7|Standard Variable], found: true },
              arguments: { by: tariff_name },
            }
          - {
              tool: read_rows,
              rows: { file: energy_customers.csv, where: [tariff_name=Economy 7|Standard Variable], found: true },
              arguments: { group_by: [tariff_name] },
            }
      - user: "worst ten"
        means:
          - {
              tool: read_rows,
              rows: { file: energy_customers.csv, found: true },
              arguments: { sort: [csat_1_5], limit: { any_of: [10, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: energy_customers.csv, where: [sentiment=negative], found: true },
              arguments: { limit: { any_of: [10, null] } },
            }
      - user: "what do people who gave csat 1 or 2 say compared to the rest"
        means:
          - { tool: compare_groups, rows: { file: energy_customers.csv }, arguments: { by: csat_1_5 } }
      - user: "what are customers asking for"
        means:
          - { tool: find_topics, rows: { file: energy_customers.csv, where: [feedback_kinds=request] } }
      - user: "pull it all together in a report"
        means:
          - { tool: write_report, rows: { file: energy_customers.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "moving on energy meters"
    turns:
      - user: "how many in energy_customers.csv talk about meter readings"
        means:
          - {
              tool: search_texts,
              rows: { file: energy_customers.csv },
              arguments: { query: { has: meter reading }, all: true },
            }
      - user: "and standing charges?"
        means:
          - {
              tool: search_texts,
              rows: { file: energy_customers.csv },
              arguments: { query: { has: standing charge }, all: true },
            }
      - user: "just the negative ones"
        means:
          - { tool: read_rows, rows: { file: energy_customers.csv, where: [sentiment=negative], found: true } }
      - user: "and only flats"
        means:
          - {
              tool: read_rows,
              rows: { file: energy_customers.csv, where: [sentiment=negative, property_type=Flat], found: true },
            }
      - user: "save them, flats.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: energy_customers.csv, where: [sentiment=negative, property_type=Flat], found: true },
              arguments: { out: { has: flats.csv }, limit: { any_of: [$any, null] } },
            }
      - user: "are direct debit customers happier than the rest?"
        means:
          - { tool: compare_groups, rows: { file: energy_customers.csv }, arguments: { by: pay_method, of: sentiment } }
      - user: "what do Fixed 12M customers write about"
        means:
          - { tool: find_topics, rows: { file: energy_customers.csv, where: [tariff_name=Fixed 12M] } }
      - user: "leave out electricity only"
        means:
          - {
              tool: find_topics,
              rows: { file: energy_customers.csv, where: [tariff_name=Fixed 12M, fuel!=Electricity Only] },
            }
      - user: "report on those, word"
        means:
          - {
              tool: write_report,
              rows: { file: energy_customers.csv, where: [tariff_name=Fixed 12M, fuel!=Electricity Only] },
              arguments: { out: { has: .docx } },
            }
      - user: "how many mention the ombudsman"
        means:
          - {
              tool: search_texts,
              rows: { file: energy_customers.csv },
              arguments: { query: { has: ombudsman }, all: true },
            }
      - user: "average csat per tariff"
        means:
          - {
              tool: read_rows,
              rows: { file: energy_customers.csv },
              arguments: { group_by: [tariff_name], mean: csat_1_5, sort: { any_of: [null, [mean], [mean desc]] } },
            }
  - name: "moving on car hire desks"
    turns:
      - user: "what are renters saying in car_hire_returns.csv"
        means:
          - { tool: find_topics, rows: { file: car_hire_returns.csv } }
      - user: "differences by pickup location?"
        means:
          - { tool: compare_groups, rows: { file: car_hire_returns.csv }, arguments: { by: PICKUP_LOC } }
      - user: "where are they unhappiest"
        means:
          - { tool: compare_groups, rows: { file: car_hire_returns.csv }, arguments: { by: PICKUP_LOC, of: sentiment } }
      - user: "show me topic 0 for Malaga"
        means:
          - { tool: read_rows, rows: { file: car_hire_returns.csv, where: [topic=0, PICKUP_LOC=AGP Malaga Airport] } }
      - user: "the negative ones"
        means:
          - {
              tool: read_rows,
              rows: { file: car_hire_returns.csv, where: [topic=0, PICKUP_LOC=AGP Malaga Airport, sentiment=negative] },
            }
      - user: "rename topic 0 to Desk queues, the current name makes no sense"
        means:
          - { tool: label_topics, rows: { file: car_hire_returns.csv }, arguments: { labels: [0=Desk queues] } }
      - user: "how many mention the deposit"
        means:
          - {
              tool: search_texts,
              rows: { file: car_hire_returns.csv },
              arguments: { query: { has: deposit }, all: true },
            }
      - user: "is that getting more frequent?"
        means:
          - { tool: compare_groups, rows: { file: car_hire_returns.csv, found: true } }
      - user: "and hard selling?"
        means:
          - {
              tool: search_texts,
              rows: { file: car_hire_returns.csv },
              arguments: { query: { has: hard sell }, all: true },
            }
      - user: "let me read them"
        means:
          - { tool: read_rows, rows: { file: car_hire_returns.csv, found: true } }
      - user: "do SUV renters talk about different things from convertible"
        means:
          - {
              tool: compare_groups,
              rows: { file: car_hire_returns.csv, where: [VEH_CLASS=SUV|Convertible] },
              arguments: { by: VEH_CLASS },
            }
      - user: "and fuel?"
        means:
          - { tool: compare_groups, rows: { file: car_hire_returns.csv }, arguments: { by: FUEL } }
      - user: "write this up, I need to send it tonight"
        means:
          - { tool: write_report, rows: { file: car_hire_returns.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "moving on fans matchday"
    turns:
      - user: "fan-survey.csv what are the fans on about"
        means:
          - { tool: find_topics, rows: { file: fan-survey.csv } }
      - user: "how's the mood"
        means:
          - { tool: detect_sentiment, rows: { file: fan-survey.csv } }
      - user: "North Terrace, what do they bring up"
        means:
          - { tool: find_topics, rows: { file: fan-survey.csv, where: [Stand=North Terrace] } }
      - user: "how does that stack up against the Main Stand"
        means:
          - {
              tool: compare_groups,
              rows: { file: fan-survey.csv, where: [Stand=North Terrace|Main Stand] },
              arguments: { by: Stand },
            }
      - user: "which has the angrier fans"
        means:
          - {
              tool: compare_groups,
              rows: { file: fan-survey.csv, where: [Stand=North Terrace|Main Stand] },
              arguments: { by: Stand, of: sentiment },
            }
      - user: "how many mention stewards"
        means:
          - { tool: search_texts, rows: { file: fan-survey.csv }, arguments: { query: { has: steward }, all: true } }
      - user: "more in the FA Cup than the league?"
        means:
          - { tool: compare_groups, rows: { file: fan-survey.csv, found: true }, arguments: { by: Comp. } }
          - { tool: read_rows, rows: { file: fan-survey.csv, found: true }, arguments: { group_by: [Comp.] } }
          - {
              tool: compare_groups,
              rows: { file: fan-survey.csv, where: [Comp.=FA Cup|League], found: true },
              arguments: { by: Comp. },
            }
          - {
              tool: read_rows,
              rows: { file: fan-survey.csv, where: [Comp.=FA Cup|League], found: true },
              arguments: { group_by: [Comp.] },
            }
      - user: "and pies?"
        means:
          - { tool: search_texts, rows: { file: fan-survey.csv }, arguments: { query: { has: pies }, all: true } }
      - user: "any bad ones"
        means:
          - { tool: read_rows, rows: { file: fan-survey.csv, where: [sentiment=negative], found: true } }
      - user: "are season ticket holders less happy than the rest"
        means:
          - { tool: compare_groups, rows: { file: fan-survey.csv }, arguments: { by: Tkt Type, of: sentiment } }
      - user: "what are fans asking for"
        means:
          - { tool: find_topics, rows: { file: fan-survey.csv, where: [feedback_kinds=request] } }
      - user: "put it all in a report for the chairman"
        means:
          - { tool: write_report, rows: { file: fan-survey.csv }, arguments: { out: { any_of: [$any, null] } } }
      - user: "word then, split by stand"
        means:
          - { tool: write_report, rows: { file: fan-survey.csv }, arguments: { out: { has: .docx }, by: [Stand] } }
  - name: "moving on fans travel"
    turns:
      - user: "top complaints from fan-survey.csv"
        means:
          - { tool: find_topics, rows: { file: fan-survey.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: fan-survey.csv, where: [sentiment=negative] } }
      - user: "just people who came by car"
        means:
          - { tool: find_topics, rows: { file: fan-survey.csv, where: [Travel Mode=Car, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: fan-survey.csv, where: [Travel Mode=Car, sentiment=negative] } }
      - user: "no, I meant everyone who didn't come by car"
        means:
          - { tool: find_topics, rows: { file: fan-survey.csv, where: [Travel Mode!=Car, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: fan-survey.csv, where: [Travel Mode!=Car, sentiment=negative] } }
      - user: "how many talk about the turnstiles"
        means:
          - { tool: search_texts, rows: { file: fan-survey.csv }, arguments: { query: { has: turnstile }, all: true } }
      - user: "is that going up?"
        means:
          - { tool: compare_groups, rows: { file: fan-survey.csv, found: true } }
      - user: "show me those"
        means:
          - { tool: read_rows, rows: { file: fan-survey.csv, found: true } }
      - user: "just the Family Enclosure"
        means:
          - { tool: read_rows, rows: { file: fan-survey.csv, where: [Stand=Family Enclosure], found: true } }
      - user: "which comments have ideas we could use"
        means:
          - { tool: read_rows, rows: { file: fan-survey.csv, where: [feedback_kinds=request] } }
          - { tool: find_topics, rows: { file: fan-survey.csv, where: [feedback_kinds=request] } }
      - user: "put the feedback into catering, safety, tickets or football"
        means:
          - {
              tool: classify_texts,
              rows: { file: fan-survey.csv },
              arguments: { labels: [catering, safety, tickets, football] },
            }
      - user: "which of those four is most negative?"
        means:
          - {
              tool: read_rows,
              rows: { file: fan-survey.csv },
              arguments:
                { group_by: [predicted_label, sentiment], share_of: { any_of: [predicted_label, sentiment, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: fan-survey.csv },
              arguments:
                { group_by: [sentiment, predicted_label], share_of: { any_of: [predicted_label, sentiment, null] } },
            }
      - user: "report on just the safety ones"
        means:
          - {
              tool: write_report,
              rows: { file: fan-survey.csv, where: [predicted_label=safety] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "moving on podcast shows"
    turns:
      - user: "what are listeners telling us in podcast listener survey.csv"
        means:
          - { tool: find_topics, rows: { file: podcast listener survey.csv } }
      - user: "4 and 2 are the same thing really, join them up and name it Adverts"
        means:
          - {
              tool: label_topics,
              rows: { file: podcast listener survey.csv },
              arguments: { merge: { any_of: [[4+2], [2+4]] }, labels: { any_of: [[4=Adverts], [2=Adverts]] } },
            }
      - user: "do Spotify listeners say different things to Apple Podcasts"
        means:
          - {
              tool: compare_groups,
              rows: { file: podcast listener survey.csv, where: ["Which app do you use?=Spotify|Apple Podcasts"] },
              arguments: { by: "Which app do you use?" },
            }
      - user: "and age groups?"
        means:
          - { tool: compare_groups, rows: { file: podcast listener survey.csv }, arguments: { by: Age group } }
      - user: "what do Money Matters fans complain about"
        means:
          - {
              tool: find_topics,
              rows:
                {
                  file: podcast listener survey.csv,
                  where: ["Which show is your favourite?=Money Matters", feedback_kinds=problem],
                },
            }
          - {
              tool: find_topics,
              rows:
                {
                  file: podcast listener survey.csv,
                  where: ["Which show is your favourite?=Money Matters", sentiment=negative],
                },
            }
      - user: "same for The History Hour"
        means:
          - {
              tool: find_topics,
              rows:
                {
                  file: podcast listener survey.csv,
                  where: ["Which show is your favourite?=The History Hour", feedback_kinds=problem],
                },
            }
          - {
              tool: find_topics,
              rows:
                {
                  file: podcast listener survey.csv,
                  where: ["Which show is your favourite?=The History Hour", sentiment=negative],
                },
            }
      - user: "how many mention episode length"
        means:
          - {
              tool: search_texts,
              rows: { file: podcast listener survey.csv },
              arguments: { query: { has: length }, all: true },
            }
      - user: "and audio levels?"
        means:
          - {
              tool: search_texts,
              rows: { file: podcast listener survey.csv },
              arguments: { query: { has: audio }, all: true },
            }
      - user: "let me have a read of them"
        means:
          - { tool: read_rows, rows: { file: podcast listener survey.csv, found: true } }
      - user: "just 18-24"
        means:
          - { tool: read_rows, rows: { file: podcast listener survey.csv, where: [Age group=18-24], found: true } }
      - user: "what do people like about us"
        means:
          - { tool: find_topics, rows: { file: podcast listener survey.csv, where: [feedback_kinds=praise] } }
          - { tool: find_topics, rows: { file: podcast listener survey.csv, where: [sentiment=positive] } }
      - user: "write this up for the producers"
        means:
          - {
              tool: write_report,
              rows: { file: podcast listener survey.csv },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "moving on book reviews titles"
    turns:
      - user: "book reviews.csv, what do readers talk about"
        means:
          - { tool: find_topics, rows: { file: book reviews.csv } }
      - user: "any difference between formats"
        means:
          - { tool: compare_groups, rows: { file: book reviews.csv }, arguments: { by: Format } }
      - user: "which has the most disappointed readers"
        means:
          - { tool: compare_groups, rows: { file: book reviews.csv }, arguments: { by: Format, of: sentiment } }
      - user: "what do people say about the narrator"
        means:
          - {
              tool: search_texts,
              rows: { file: book reviews.csv },
              arguments: { query: { has: narrator }, all: { any_of: [true, null] } },
            }
      - user: "just the negative ones"
        means:
          - { tool: read_rows, rows: { file: book reviews.csv, where: [sentiment=negative], found: true } }
      - user: "how many mention the ending"
        means:
          - { tool: search_texts, rows: { file: book reviews.csv }, arguments: { query: { has: ending }, all: true } }
      - user: "is that more for Empire of Glass than The Salt Orchard"
        means:
          - { tool: compare_groups, rows: { file: book reviews.csv, found: true }, arguments: { by: Book Title } }
          - { tool: read_rows, rows: { file: book reviews.csv, found: true }, arguments: { group_by: [Book Title] } }
          - {
              tool: compare_groups,
              rows: { file: book reviews.csv, where: [Book Title=Empire of Glass|The Salt Orchard], found: true },
              arguments: { by: Book Title },
            }
          - {
              tool: read_rows,
              rows: { file: book reviews.csv, where: [Book Title=Empire of Glass|The Salt Orchard], found: true },
              arguments: { group_by: [Book Title] },
            }
      - user: "worst five please"
        means:
          - {
              tool: read_rows,
              rows: { file: book reviews.csv, found: true },
              arguments: { sort: [Rating (1-5)], limit: 5 },
            }
          - {
              tool: read_rows,
              rows: { file: book reviews.csv, where: [sentiment=negative], found: true },
              arguments: { limit: 5 },
            }
      - user: "topic 8 is only plot summary. get rid of it"
        means:
          - { tool: label_topics, rows: { file: book reviews.csv }, arguments: { remove: [8] } }
      - user: "what are the 1 and 2 star readers saying next to the rest"
        means:
          - { tool: compare_groups, rows: { file: book reviews.csv }, arguments: { by: Rating (1-5) } }
      - user: "what do Young Adult readers dislike"
        means:
          - { tool: find_topics, rows: { file: book reviews.csv, where: [Genre=Young Adult, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: book reviews.csv, where: [Genre=Young Adult, sentiment=negative] } }
      - user: "put everything in a report"
        means:
          - { tool: write_report, rows: { file: book reviews.csv }, arguments: { out: { any_of: [$any, null] } } }
      - user: "and one on just audiobooks"
        means:
          - {
              tool: write_report,
              rows: { file: book reviews.csv, where: [Format=Audiobook] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "moving on canteen outlets"
    turns:
      - user: "Canteen survey export.csv - main points"
        means:
          - { tool: find_topics, rows: { file: Canteen survey export.csv } }
      - user: "anything new creeping up"
        means:
          - { tool: compare_groups, rows: { file: Canteen survey export.csv } }
      - user: "what do vegans complain about"
        means:
          - {
              tool: find_topics,
              rows: { file: Canteen survey export.csv, where: [Dietary req.=Vegan, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: Canteen survey export.csv, where: [Dietary req.=Vegan, sentiment=negative] },
            }
      - user: "just at lunch"
        means:
          - {
              tool: find_topics,
              rows:
                {
                  file: Canteen survey export.csv,
                  where: [Dietary req.=Vegan, Meal period=Lunch, feedback_kinds=problem],
                },
            }
          - {
              tool: find_topics,
              rows:
                { file: Canteen survey export.csv, where: [Dietary req.=Vegan, Meal period=Lunch, sentiment=negative] },
            }
      - user: "no, every meal except lunch"
        means:
          - {
              tool: find_topics,
              rows:
                {
                  file: Canteen survey export.csv,
                  where: [Dietary req.=Vegan, Meal period!=Lunch, feedback_kinds=problem],
                },
            }
          - {
              tool: find_topics,
              rows:
                {
                  file: Canteen survey export.csv,
                  where: [Dietary req.=Vegan, Meal period!=Lunch, sentiment=negative],
                },
            }
      - user: "how many mention prices?"
        means:
          - {
              tool: search_texts,
              rows: { file: Canteen survey export.csv },
              arguments: { query: { has: price }, all: true },
            }
      - user: "is that more at the Rooftop Grill than the Main Dining Hall?"
        means:
          - { tool: compare_groups, rows: { file: Canteen survey export.csv, found: true }, arguments: { by: Outlet } }
          - {
              tool: read_rows,
              rows: { file: Canteen survey export.csv, found: true },
              arguments: { group_by: [Outlet] },
            }
          - {
              tool: compare_groups,
              rows: { file: Canteen survey export.csv, where: [Outlet=Rooftop Grill|Main Dining Hall], found: true },
              arguments: { by: Outlet },
            }
          - {
              tool: read_rows,
              rows: { file: Canteen survey export.csv, where: [Outlet=Rooftop Grill|Main Dining Hall], found: true },
              arguments: { group_by: [Outlet] },
            }
      - user: "and coffee?"
        means:
          - {
              tool: search_texts,
              rows: { file: Canteen survey export.csv },
              arguments: { query: { has: coffee }, all: true },
            }
      - user: "any grumpy ones?"
        means:
          - { tool: read_rows, rows: { file: Canteen survey export.csv, where: [sentiment=negative], found: true } }
      - user: "is breakfast more negative than the other meals"
        means:
          - {
              tool: compare_groups,
              rows: { file: Canteen survey export.csv },
              arguments: { by: Meal period, of: sentiment },
            }
      - user: "and outlets?"
        means:
          - {
              tool: compare_groups,
              rows: { file: Canteen survey export.csv },
              arguments: { by: Outlet, of: sentiment },
            }
          - { tool: compare_groups, rows: { file: Canteen survey export.csv }, arguments: { by: Outlet } }
      - user: "write it up for the caterer"
        means:
          - {
              tool: write_report,
              rows: { file: Canteen survey export.csv },
              arguments: { out: { any_of: [$any, null] } },
            }
      - user: "word please, and by outlet"
        means:
          - {
              tool: write_report,
              rows: { file: Canteen survey export.csv },
              arguments: { out: { has: .docx }, by: [Outlet] },
            }
  - name: "moving on alumni faculties"
    turns:
      - user: "what do graduates say in alumni_outcomes.csv"
        means:
          - { tool: find_topics, rows: { file: alumni_outcomes.csv } }
      - user: "what about Law"
        means:
          - { tool: find_topics, rows: { file: alumni_outcomes.csv, where: [FACULTY=Law] } }
      - user: "how does that compare to Engineering?"
        means:
          - {
              tool: compare_groups,
              rows: { file: alumni_outcomes.csv, where: [FACULTY=Law|Engineering] },
              arguments: { by: FACULTY },
            }
      - user: "and degree level?"
        means:
          - { tool: compare_groups, rows: { file: alumni_outcomes.csv }, arguments: { by: DEGREE_LVL } }
      - user: "which group is the unhappier"
        means:
          - { tool: compare_groups, rows: { file: alumni_outcomes.csv }, arguments: { by: DEGREE_LVL, of: sentiment } }
      - user: "how many mention debt"
        means:
          - { tool: search_texts, rows: { file: alumni_outcomes.csv }, arguments: { query: { has: debt }, all: true } }
      - user: "and the careers service?"
        means:
          - {
              tool: search_texts,
              rows: { file: alumni_outcomes.csv },
              arguments: { query: { has: careers }, all: true },
            }
      - user: "only the negative ones"
        means:
          - { tool: read_rows, rows: { file: alumni_outcomes.csv, where: [sentiment=negative], found: true } }
      - user: "just those seeking work"
        means:
          - {
              tool: read_rows,
              rows: { file: alumni_outcomes.csv, where: [sentiment=negative, EMP_STATUS=Seeking work], found: true },
            }
      - user: "are alumni in Europe less positive than the rest?"
        means:
          - {
              tool: compare_groups,
              rows: { file: alumni_outcomes.csv },
              arguments: { by: RESIDENCE_REGION, of: sentiment },
            }
      - user: "which reflections include a suggestion"
        means:
          - { tool: read_rows, rows: { file: alumni_outcomes.csv, where: [feedback_kinds=request] } }
          - { tool: find_topics, rows: { file: alumni_outcomes.csv, where: [feedback_kinds=request] } }
      - user: "write this up for the dean"
        means:
          - { tool: write_report, rows: { file: alumni_outcomes.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "moving on teachers workload"
    turns:
      - user: "teacher-voice-2026.csv, what's coming up most"
        means:
          - { tool: find_topics, rows: { file: teacher-voice-2026.csv } }
      - user: "topics 3 and 10 are both marking, merge"
        means:
          - {
              tool: label_topics,
              rows: { file: teacher-voice-2026.csv },
              arguments: { merge: { any_of: [[3+10], [10+3]] } },
            }
      - user: "show me topic 3 from secondary"
        means:
          - { tool: read_rows, rows: { file: teacher-voice-2026.csv, where: [topic=3, School phase=Secondary] } }
      - user: "just heads of department"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: teacher-voice-2026.csv,
                  where: [topic=3, School phase=Secondary, Career stage=Head of department],
                },
            }
      - user: "topic 1 should be Behaviour support, it's not about rules at all"
        means:
          - { tool: label_topics, rows: { file: teacher-voice-2026.csv }, arguments: { labels: [1=Behaviour support] } }
      - user: "how many mention inspections"
        means:
          - {
              tool: search_texts,
              rows: { file: teacher-voice-2026.csv },
              arguments: { query: { has: inspection }, all: true },
            }
      - user: "is that more primary than secondary?"
        means:
          - {
              tool: compare_groups,
              rows: { file: teacher-voice-2026.csv, found: true },
              arguments: { by: School phase },
            }
          - {
              tool: read_rows,
              rows: { file: teacher-voice-2026.csv, found: true },
              arguments: { group_by: [School phase] },
            }
          - {
              tool: compare_groups,
              rows: { file: teacher-voice-2026.csv, where: [School phase=Primary|Secondary], found: true },
              arguments: { by: School phase },
            }
          - {
              tool: read_rows,
              rows: { file: teacher-voice-2026.csv, where: [School phase=Primary|Secondary], found: true },
              arguments: { group_by: [School phase] },
            }
      - user: "and pay?"
        means:
          - {
              tool: search_texts,
              rows: { file: teacher-voice-2026.csv },
              arguments: { query: { has: pay }, all: true },
            }
      - user: "has that gone up over the year"
        means:
          - { tool: compare_groups, rows: { file: teacher-voice-2026.csv, found: true } }
      - user: "let me read a few"
        means:
          - {
              tool: read_rows,
              rows: { file: teacher-voice-2026.csv, found: true },
              arguments: { limit: { any_of: [null, 3, 4, 5, 6, 8, 10] } },
            }
      - user: "are early career teachers more negative than the rest"
        means:
          - {
              tool: compare_groups,
              rows: { file: teacher-voice-2026.csv },
              arguments: { by: Career stage, of: sentiment },
            }
      - user: "put it all in a word report"
        means:
          - { tool: write_report, rows: { file: teacher-voice-2026.csv }, arguments: { out: { has: .docx } } }
      - user: "break it down by school phase as well"
        means:
          - {
              tool: write_report,
              rows: { file: teacher-voice-2026.csv },
              arguments: { out: { has: .docx }, by: [School phase] },
            }
  - name: "moving on candidates stages"
    turns:
      - user: "what do candidates say about us? Candidate Experience.csv"
        means:
          - { tool: find_topics, rows: { file: Candidate Experience.csv } }
      - user: "how do they feel on the whole"
        means:
          - { tool: detect_sentiment, rows: { file: Candidate Experience.csv } }
      - user: "what do the rejected ones complain about"
        means:
          - {
              tool: find_topics,
              rows: { file: Candidate Experience.csv, where: [outcome=Rejected, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: Candidate Experience.csv, where: [outcome=Rejected, sentiment=negative] },
            }
      - user: "just software engineers"
        means:
          - {
              tool: find_topics,
              rows:
                {
                  file: Candidate Experience.csv,
                  where: [outcome=Rejected, jobReq=Software Engineer, feedback_kinds=problem],
                },
            }
          - {
              tool: find_topics,
              rows:
                {
                  file: Candidate Experience.csv,
                  where: [outcome=Rejected, jobReq=Software Engineer, sentiment=negative],
                },
            }
      - user: "how many mention being ghosted?"
        means:
          - {
              tool: search_texts,
              rows: { file: Candidate Experience.csv },
              arguments: { query: { has: ghost }, all: true },
            }
      - user: "is that getting more common"
        means:
          - { tool: compare_groups, rows: { file: Candidate Experience.csv, found: true } }
      - user: "which stage were those at"
        means:
          - {
              tool: read_rows,
              rows: { file: Candidate Experience.csv, found: true },
              arguments: { group_by: [lastStage] },
            }
      - user: "and salary?"
        means:
          - {
              tool: search_texts,
              rows: { file: Candidate Experience.csv },
              arguments: { query: { has: salary }, all: true },
            }
      - user: "the worst five"
        means:
          - {
              tool: read_rows,
              rows: { file: Candidate Experience.csv, found: true },
              arguments: { sort: [interviewerRating], limit: 5 },
            }
          - {
              tool: read_rows,
              rows: { file: Candidate Experience.csv, where: [sentiment=negative], found: true },
              arguments: { limit: 5 },
            }
      - user: "do LinkedIn applicants say different things from employee referrals"
        means:
          - {
              tool: compare_groups,
              rows: { file: Candidate Experience.csv, where: [sourceChannel=LinkedIn|Employee referral] },
              arguments: { by: sourceChannel },
            }
      - user: "and outcomes?"
        means:
          - { tool: compare_groups, rows: { file: Candidate Experience.csv }, arguments: { by: outcome } }
      - user: "write this up for the hiring managers"
        means:
          - {
              tool: write_report,
              rows: { file: Candidate Experience.csv },
              arguments: { out: { any_of: [$any, null] } },
            }
      - user: "a report on just Final panel"
        means:
          - {
              tool: write_report,
              rows: { file: Candidate Experience.csv, where: [lastStage=Final panel] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "moving on pulse offices"
    turns:
      - user: "engagement_pulse.csv what are staff raising"
        means:
          - { tool: find_topics, rows: { file: engagement_pulse.csv } }
      - user: "does it differ by office"
        means:
          - { tool: compare_groups, rows: { file: engagement_pulse.csv }, arguments: { by: office_loc } }
      - user: "which one has the unhappier staff"
        means:
          - { tool: compare_groups, rows: { file: engagement_pulse.csv }, arguments: { by: office_loc, of: sentiment } }
      - user: "what does Supply Chain talk about"
        means:
          - { tool: find_topics, rows: { file: engagement_pulse.csv, where: [business_unit=Supply Chain] } }
      - user: "how does that compare with Retail Operations"
        means:
          - {
              tool: compare_groups,
              rows: { file: engagement_pulse.csv, where: [business_unit=Supply Chain|Retail Operations] },
              arguments: { by: business_unit },
            }
      - user: "and contract types?"
        means:
          - { tool: compare_groups, rows: { file: engagement_pulse.csv }, arguments: { by: contract_type } }
      - user: "how many mention burnout"
        means:
          - {
              tool: search_texts,
              rows: { file: engagement_pulse.csv },
              arguments: { query: { has: burnout }, all: true },
            }
      - user: "is that going up"
        means:
          - { tool: compare_groups, rows: { file: engagement_pulse.csv, found: true } }
      - user: "and bullying?"
        means:
          - {
              tool: search_texts,
              rows: { file: engagement_pulse.csv },
              arguments: { query: { has: bullying }, all: true },
            }
      - user: "let me read them"
        means:
          - { tool: read_rows, rows: { file: engagement_pulse.csv, found: true } }
      - user: "just Glasgow Depot"
        means:
          - { tool: read_rows, rows: { file: engagement_pulse.csv, where: [office_loc=Glasgow Depot], found: true } }
      - user: "what are people asking for"
        means:
          - { tool: find_topics, rows: { file: engagement_pulse.csv, where: [feedback_kinds=request] } }
      - user: "put it all in a report for the exec"
        means:
          - { tool: write_report, rows: { file: engagement_pulse.csv }, arguments: { out: { any_of: [$any, null] } } }
      - user: "word then, and break it down by business unit"
        means:
          - {
              tool: write_report,
              rows: { file: engagement_pulse.csv },
              arguments: { out: { has: .docx }, by: [business_unit] },
            }
  - name: "moving on pulse temps"
    turns:
      - user: "top gripes at Leeds Hub in engagement_pulse.csv"
        means:
          - {
              tool: find_topics,
              rows: { file: engagement_pulse.csv, where: [office_loc=Leeds Hub, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: engagement_pulse.csv, where: [office_loc=Leeds Hub, sentiment=negative] },
            }
      - user: "agency temps only"
        means:
          - {
              tool: find_topics,
              rows:
                {
                  file: engagement_pulse.csv,
                  where: [office_loc=Leeds Hub, contract_type=Agency temp, feedback_kinds=problem],
                },
            }
          - {
              tool: find_topics,
              rows:
                {
                  file: engagement_pulse.csv,
                  where: [office_loc=Leeds Hub, contract_type=Agency temp, sentiment=negative],
                },
            }
      - user: "no no, everyone apart from agency temps"
        means:
          - {
              tool: find_topics,
              rows:
                {
                  file: engagement_pulse.csv,
                  where: [office_loc=Leeds Hub, contract_type!=Agency temp, feedback_kinds=problem],
                },
            }
          - {
              tool: find_topics,
              rows:
                {
                  file: engagement_pulse.csv,
                  where: [office_loc=Leeds Hub, contract_type!=Agency temp, sentiment=negative],
                },
            }
      - user: "how many people bring up shift patterns"
        means:
          - {
              tool: search_texts,
              rows: { file: engagement_pulse.csv },
              arguments: { query: { has: shift }, all: true },
            }
      - user: "any angry ones?"
        means:
          - { tool: read_rows, rows: { file: engagement_pulse.csv, where: [sentiment=negative], found: true } }
      - user: "are home-based staff happier than the rest?"
        means:
          - { tool: compare_groups, rows: { file: engagement_pulse.csv }, arguments: { by: office_loc, of: sentiment } }
      - user: "group the answers under pay, managers, tools or hours"
        means:
          - {
              tool: classify_texts,
              rows: { file: engagement_pulse.csv },
              arguments: { labels: [pay, managers, tools, hours] },
            }
      - user: "which of those is the most negative"
        means:
          - {
              tool: read_rows,
              rows: { file: engagement_pulse.csv },
              arguments:
                { group_by: [predicted_label, sentiment], share_of: { any_of: [predicted_label, sentiment, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: engagement_pulse.csv },
              arguments:
                { group_by: [sentiment, predicted_label], share_of: { any_of: [predicted_label, sentiment, null] } },
            }
      - user: "show me the tools ones"
        means:
          - { tool: read_rows, rows: { file: engagement_pulse.csv, where: [predicted_label=tools] } }
      - user: "just Corporate Finance"
        means:
          - {
              tool: read_rows,
              rows: { file: engagement_pulse.csv, where: [predicted_label=tools, business_unit=Corporate Finance] },
            }
      - user: "write a report on those"
        means:
          - {
              tool: write_report,
              rows: { file: engagement_pulse.csv, where: [predicted_label=tools, business_unit=Corporate Finance] },
              arguments: { out: { any_of: [$any, null] } },
            }
      - user: "how many mention promotion"
        means:
          - {
              tool: search_texts,
              rows: { file: engagement_pulse.csv },
              arguments: { query: { has: promotion }, all: true },
            }
  - name: "moving on farms counties"
    turns:
      - user: "what are farmers up against? farm survey.csv"
        means:
          - { tool: find_topics, rows: { file: farm survey.csv } }
      - user: "5 is a mishmash, drop it"
        means:
          - { tool: label_topics, rows: { file: farm survey.csv }, arguments: { remove: [5] } }
      - user: "dairy only"
        means:
          - { tool: find_topics, rows: { file: farm survey.csv, where: [Main enterprise=Dairy] } }
      - user: "how does that compare to upland sheep"
        means:
          - {
              tool: compare_groups,
              rows: { file: farm survey.csv, where: [Main enterprise=Dairy|Upland sheep] },
              arguments: { by: Main enterprise },
            }
      - user: "and counties?"
        means:
          - { tool: compare_groups, rows: { file: farm survey.csv }, arguments: { by: County } }
      - user: "how many mention flooding"
        means:
          - { tool: search_texts, rows: { file: farm survey.csv }, arguments: { query: { has: flood }, all: true } }
      - user: "is that more in Cumbria than Devon?"
        means:
          - { tool: compare_groups, rows: { file: farm survey.csv, found: true }, arguments: { by: County } }
          - { tool: read_rows, rows: { file: farm survey.csv, found: true }, arguments: { group_by: [County] } }
          - {
              tool: compare_groups,
              rows: { file: farm survey.csv, where: [County=Cumbria|Devon], found: true },
              arguments: { by: County },
            }
          - {
              tool: read_rows,
              rows: { file: farm survey.csv, where: [County=Cumbria|Devon], found: true },
              arguments: { group_by: [County] },
            }
      - user: "and fertiliser costs?"
        means:
          - {
              tool: search_texts,
              rows: { file: farm survey.csv },
              arguments: { query: { has: fertiliser }, all: true },
            }
      - user: "let me read them"
        means:
          - { tool: read_rows, rows: { file: farm survey.csv, found: true } }
      - user: "just tenanted"
        means:
          - { tool: read_rows, rows: { file: farm survey.csv, where: [Land tenure=Tenanted], found: true } }
      - user: "are Powys farmers gloomier than the rest"
        means:
          - { tool: compare_groups, rows: { file: farm survey.csv }, arguments: { by: County, of: sentiment } }
      - user: "write this up, word"
        means:
          - { tool: write_report, rows: { file: farm survey.csv }, arguments: { out: { has: .docx } } }
  - name: "moving on waste depots"
    turns:
      - user: "WASTE_COMPLAINTS.csv what are residents reporting"
        means:
          - { tool: find_topics, rows: { file: WASTE_COMPLAINTS.csv } }
      - user: "what's on the increase"
        means:
          - { tool: compare_groups, rows: { file: WASTE_COMPLAINTS.csv } }
      - user: "show me open cases in topic 2"
        means:
          - { tool: read_rows, rows: { file: WASTE_COMPLAINTS.csv, where: [STATUS=Open, topic=2] } }
      - user: "just Mondays"
        means:
          - { tool: read_rows, rows: { file: WASTE_COMPLAINTS.csv, where: [STATUS=Open, topic=2, COLL_DAY=Monday] } }
      - user: "these are all lids. call topic 2 Broken lids"
        means:
          - { tool: label_topics, rows: { file: WASTE_COMPLAINTS.csv }, arguments: { labels: [2=Broken lids] } }
      - user: "how many mention rats?"
        means:
          - { tool: search_texts, rows: { file: WASTE_COMPLAINTS.csv }, arguments: { query: { has: rats }, all: true } }
      - user: "is that going up?"
        means:
          - { tool: compare_groups, rows: { file: WASTE_COMPLAINTS.csv, found: true } }
      - user: "is that more for garden waste than food caddy"
        means:
          - { tool: compare_groups, rows: { file: WASTE_COMPLAINTS.csv, found: true }, arguments: { by: WASTE_STREAM } }
          - {
              tool: read_rows,
              rows: { file: WASTE_COMPLAINTS.csv, found: true },
              arguments: { group_by: [WASTE_STREAM] },
            }
          - {
              tool: compare_groups,
              rows: { file: WASTE_COMPLAINTS.csv, where: [WASTE_STREAM=Garden waste|Food caddy], found: true },
              arguments: { by: WASTE_STREAM },
            }
          - {
              tool: read_rows,
              rows: { file: WASTE_COMPLAINTS.csv, where: [WASTE_STREAM=Garden waste|Food caddy], found: true },
              arguments: { group_by: [WASTE_STREAM] },
            }
      - user: "and blocked driveways?"
        means:
          - {
              tool: search_texts,
              rows: { file: WASTE_COMPLAINTS.csv },
              arguments: { query: { has: driveway }, all: true },
            }
      - user: "how many of those are still open"
        means:
          - {
              tool: read_rows,
              rows: { file: WASTE_COMPLAINTS.csv, where: [STATUS=Open], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: WASTE_COMPLAINTS.csv, where: [STATUS=Open] },
              arguments: { query: { has: driveway }, all: true },
            }
      - user: "do the depots get different complaints"
        means:
          - { tool: compare_groups, rows: { file: WASTE_COMPLAINTS.csv }, arguments: { by: DEPOT } }
          - {
              tool: compare_groups,
              rows: { file: WASTE_COMPLAINTS.csv, where: [feedback_kinds=problem] },
              arguments: { by: DEPOT },
            }
      - user: "write this up for the councillors"
        means:
          - { tool: write_report, rows: { file: WASTE_COMPLAINTS.csv }, arguments: { out: { any_of: [$any, null] } } }
      - user: "also a report on just bulky items"
        means:
          - {
              tool: write_report,
              rows: { file: WASTE_COMPLAINTS.csv, where: [WASTE_STREAM=Bulky items] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "moving on police callers"
    turns:
      - user: "what do callers say in police contact feedback.csv"
        means:
          - { tool: find_topics, rows: { file: police contact feedback.csv } }
      - user: "how do they feel about it"
        means:
          - { tool: detect_sentiment, rows: { file: police contact feedback.csv } }
      - user: "is web chat any different from the front counter"
        means:
          - {
              tool: compare_groups,
              rows: { file: police contact feedback.csv, where: [Contact Channel=Web chat|Front counter] },
              arguments: { by: Contact Channel },
            }
      - user: "and policing areas?"
        means:
          - { tool: compare_groups, rows: { file: police contact feedback.csv }, arguments: { by: Policing Area } }
      - user: "which has the unhappier callers"
        means:
          - {
              tool: compare_groups,
              rows: { file: police contact feedback.csv },
              arguments: { by: Policing Area, of: sentiment },
            }
      - user: "what do burglary victims complain about"
        means:
          - {
              tool: find_topics,
              rows: { file: police contact feedback.csv, where: [Incident Category=Burglary, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: police contact feedback.csv, where: [Incident Category=Burglary, sentiment=negative] },
            }
      - user: "just Rural North"
        means:
          - {
              tool: find_topics,
              rows:
                {
                  file: police contact feedback.csv,
                  where: [Incident Category=Burglary, Policing Area=Rural North, feedback_kinds=problem],
                },
            }
          - {
              tool: find_topics,
              rows:
                {
                  file: police contact feedback.csv,
                  where: [Incident Category=Burglary, Policing Area=Rural North, sentiment=negative],
                },
            }
      - user: "how many mention never getting an update"
        means:
          - {
              tool: search_texts,
              rows: { file: police contact feedback.csv },
              arguments: { query: { has: update }, all: true },
            }
      - user: "worst five"
        means:
          - {
              tool: read_rows,
              rows: { file: police contact feedback.csv, found: true },
              arguments: { sort: [Confidence in Police (1-5)], limit: 5 },
            }
          - {
              tool: read_rows,
              rows: { file: police contact feedback.csv, where: [sentiment=negative], found: true },
              arguments: { limit: 5 },
            }
      - user: "what do people with confidence 1 or 2 say compared to the rest"
        means:
          - {
              tool: compare_groups,
              rows: { file: police contact feedback.csv },
              arguments: { by: Confidence in Police (1-5) },
            }
      - user: "which comments suggest something we could do"
        means:
          - { tool: read_rows, rows: { file: police contact feedback.csv, where: [feedback_kinds=request] } }
          - { tool: find_topics, rows: { file: police contact feedback.csv, where: [feedback_kinds=request] } }
      - user: "put it all in a report for the inspector"
        means:
          - {
              tool: write_report,
              rows: { file: police contact feedback.csv },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "moving on voters regions"
    turns:
      - user: "VoterPoll.csv what reasons do people give"
        means:
          - { tool: find_topics, rows: { file: VoterPoll.csv } }
      - user: "merge 0 and 4, both are about bills"
        means:
          - { tool: label_topics, rows: { file: VoterPoll.csv }, arguments: { merge: { any_of: [[0+4], [4+0]] } } }
      - user: "what do undecided voters say"
        means:
          - { tool: find_topics, rows: { file: VoterPoll.csv, where: [votingIntention=Undecided] } }
      - user: "how does that compare to Labour"
        means:
          - {
              tool: compare_groups,
              rows: { file: VoterPoll.csv, where: [votingIntention=Undecided|Labour] },
              arguments: { by: votingIntention },
            }
      - user: "and regions?"
        means:
          - { tool: compare_groups, rows: { file: VoterPoll.csv }, arguments: { by: region } }
      - user: "how many mention trust"
        means:
          - { tool: search_texts, rows: { file: VoterPoll.csv }, arguments: { query: { has: trust }, all: true } }
      - user: "is that rising"
        means:
          - { tool: compare_groups, rows: { file: VoterPoll.csv, found: true } }
      - user: "and potholes?"
        means:
          - { tool: search_texts, rows: { file: VoterPoll.csv }, arguments: { query: { has: pothole }, all: true } }
      - user: "let me see those"
        means:
          - { tool: read_rows, rows: { file: VoterPoll.csv, found: true } }
      - user: "just Scotland"
        means:
          - { tool: read_rows, rows: { file: VoterPoll.csv, where: [region=Scotland], found: true } }
      - user: "are private renters angrier than the rest?"
        means:
          - { tool: compare_groups, rows: { file: VoterPoll.csv }, arguments: { by: tenure, of: sentiment } }
      - user: "write it up"
        means:
          - { tool: write_report, rows: { file: VoterPoll.csv }, arguments: { out: { any_of: [$any, null] } } }
      - user: "word then, and break it down by region"
        means:
          - { tool: write_report, rows: { file: VoterPoll.csv }, arguments: { out: { has: .docx }, by: [region] } }
  - name: "moving on inpatients sites"
    turns:
      - user: "what are patients telling us in inpatient_survey.csv"
        means:
          - { tool: find_topics, rows: { file: inpatient_survey.csv } }
      - user: "any difference between the hospitals"
        means:
          - { tool: compare_groups, rows: { file: inpatient_survey.csv }, arguments: { by: hosp_site } }
      - user: "which one has the unhappier patients?"
        means:
          - { tool: compare_groups, rows: { file: inpatient_survey.csv }, arguments: { by: hosp_site, of: sentiment } }
      - user: "anything getting worse over the year"
        means:
          - { tool: compare_groups, rows: { file: inpatient_survey.csv } }
      - user: "read me the negative ones in topic 6"
        means:
          - { tool: read_rows, rows: { file: inpatient_survey.csv, where: [topic=6, sentiment=negative] } }
      - user: "just maternity"
        means:
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv, where: [topic=6, sentiment=negative, specialty=Maternity] },
            }
      - user: "topic 6 isn't about nurses, it's discharge. call it Discharge delays"
        means:
          - { tool: label_topics, rows: { file: inpatient_survey.csv }, arguments: { labels: [6=Discharge delays] } }
      - user: "how many people mention noise at night?"
        means:
          - {
              tool: search_texts,
              rows: { file: inpatient_survey.csv },
              arguments: { query: { has: noise }, all: true },
            }
      - user: "and call bells?"
        means:
          - {
              tool: search_texts,
              rows: { file: inpatient_survey.csv },
              arguments: { query: { has: call bell }, all: true },
            }
      - user: "is that more for emergency than elective"
        means:
          - {
              tool: compare_groups,
              rows: { file: inpatient_survey.csv, found: true },
              arguments: { by: admission_type },
            }
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv, found: true },
              arguments: { group_by: [admission_type] },
            }
          - {
              tool: compare_groups,
              rows: { file: inpatient_survey.csv, where: [admission_type=Emergency|Elective], found: true },
              arguments: { by: admission_type },
            }
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv, where: [admission_type=Emergency|Elective], found: true },
              arguments: { group_by: [admission_type] },
            }
      - user: "what do oncology patients complain about"
        means:
          - {
              tool: find_topics,
              rows: { file: inpatient_survey.csv, where: [specialty=Oncology, feedback_kinds=problem] },
            }
          - { tool: find_topics, rows: { file: inpatient_survey.csv, where: [specialty=Oncology, sentiment=negative] } }
      - user: "write this up as a word doc for the governors"
        means:
          - { tool: write_report, rows: { file: inpatient_survey.csv }, arguments: { out: { has: .docx } } }
      - user: "short report on just Westmoor General, html"
        means:
          - {
              tool: write_report,
              rows: { file: inpatient_survey.csv, where: [hosp_site=Westmoor General] },
              arguments: { out: { has: .html } },
            }
  - name: "moving on inpatients wards"
    turns:
      - user: "main complaints about cardiology in inpatient_survey.csv"
        means:
          - {
              tool: find_topics,
              rows: { file: inpatient_survey.csv, where: [specialty=Cardiology, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: inpatient_survey.csv, where: [specialty=Cardiology, sentiment=negative] },
            }
      - user: "how many of those mention medication"
        means:
          - {
              tool: search_texts,
              rows: { file: inpatient_survey.csv, where: [specialty=Cardiology, feedback_kinds=problem] },
              arguments: { query: { has: medication }, all: true },
            }
          - {
              tool: search_texts,
              rows: { file: inpatient_survey.csv, where: [specialty=Cardiology, sentiment=negative] },
              arguments: { query: { has: medication }, all: true },
            }
      - user: "how many patients mention visiting hours?"
        means:
          - {
              tool: search_texts,
              rows: { file: inpatient_survey.csv },
              arguments: { query: { has: visiting }, all: true },
            }
      - user: "save those to visiting.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv, found: true },
              arguments: { out: { has: visiting.xlsx }, limit: { any_of: [$any, null] } },
            }
      - user: "average nursing score for each specialty"
        means:
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv },
              arguments: { group_by: [specialty], mean: nursing_score, sort: { any_of: [null, [mean], [mean desc]] } },
            }
      - user: "what do Royal Infirmary patients talk about"
        means:
          - { tool: find_topics, rows: { file: inpatient_survey.csv, where: [hosp_site=Royal Infirmary] } }
      - user: "only transfers"
        means:
          - {
              tool: find_topics,
              rows: { file: inpatient_survey.csv, where: [hosp_site=Royal Infirmary, admission_type=Transfer] },
            }
      - user: "no, I meant all but transfers"
        means:
          - {
              tool: find_topics,
              rows: { file: inpatient_survey.csv, where: [hosp_site=Royal Infirmary, admission_type!=Transfer] },
            }
      - user: "what changes are patients asking for"
        means:
          - { tool: find_topics, rows: { file: inpatient_survey.csv, where: [feedback_kinds=request] } }
      - user: "some quotes on the porters"
        means:
          - {
              tool: search_texts,
              rows: { file: inpatient_survey.csv },
              arguments:
                {
                  query: { has: porters },
                  all: { any_of: [true, null] },
                  limit: { any_of: [null, 3, 4, 5, 6, 8, 10] },
                },
            }
      - user: "any bad ones?"
        means:
          - { tool: read_rows, rows: { file: inpatient_survey.csv, where: [sentiment=negative], found: true } }
      - user: "report on just General Surgery"
        means:
          - {
              tool: write_report,
              rows: { file: inpatient_survey.csv, where: [specialty=General Surgery] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "moving on feature votes segments"
    turns:
      - user: "what are the ideas about in feature votes.csv"
        means:
          - { tool: find_topics, rows: { file: feature votes.csv } }
      - user: "what's picking up"
        means:
          - { tool: compare_groups, rows: { file: feature votes.csv } }
      - user: "does Enterprise want different things from Free tier"
        means:
          - {
              tool: compare_groups,
              rows: { file: feature votes.csv, where: [Requester Segment=Enterprise|Free tier] },
              arguments: { by: Requester Segment },
            }
      - user: "and product areas?"
        means:
          - { tool: compare_groups, rows: { file: feature votes.csv }, arguments: { by: Product Area } }
      - user: "show me the declined ones in topic 1"
        means:
          - { tool: read_rows, rows: { file: feature votes.csv, where: [Roadmap Status=Declined, topic=1] } }
      - user: "1 and 7 are both exports. put them together as Exports"
        means:
          - {
              tool: label_topics,
              rows: { file: feature votes.csv },
              arguments: { merge: { any_of: [[1+7], [7+1]] }, labels: { any_of: [[1=Exports], [7=Exports]] } },
            }
      - user: "how many mention single sign-on"
        means:
          - { tool: search_texts, rows: { file: feature votes.csv }, arguments: { query: { has: sign-on }, all: true } }
      - user: "is that going up?"
        means:
          - { tool: compare_groups, rows: { file: feature votes.csv, found: true } }
      - user: "and dark mode?"
        means:
          - {
              tool: search_texts,
              rows: { file: feature votes.csv },
              arguments: { query: { has: dark mode }, all: true },
            }
      - user: "how many of those are already shipped"
        means:
          - {
              tool: read_rows,
              rows: { file: feature votes.csv, where: [Roadmap Status=Shipped], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: feature votes.csv, where: [Roadmap Status=Shipped] },
              arguments: { query: { has: dark mode }, all: true },
            }
      - user: "are any ideas duplicates"
        means:
          - { tool: find_duplicates, rows: { file: feature votes.csv } }
      - user: "put it all in a report for planning"
        means:
          - { tool: write_report, rows: { file: feature votes.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "moving on forum boards"
    turns:
      - user: "forum-threads.csv what do people post about"
        means:
          - { tool: find_topics, rows: { file: forum-threads.csv } }
      - user: "just Troubleshooting"
        means:
          - { tool: find_topics, rows: { file: forum-threads.csv, where: [boardName=Troubleshooting] } }
      - user: "how does that compare to Getting Started?"
        means:
          - {
              tool: compare_groups,
              rows: { file: forum-threads.csv, where: [boardName=Troubleshooting|Getting Started] },
              arguments: { by: boardName },
            }
      - user: "which of them has the more frustrated posters"
        means:
          - {
              tool: compare_groups,
              rows: { file: forum-threads.csv, where: [boardName=Troubleshooting|Getting Started] },
              arguments: { by: boardName, of: sentiment },
            }
      - user: "how many threads mention the installer"
        means:
          - {
              tool: search_texts,
              rows: { file: forum-threads.csv },
              arguments: { query: { has: installer }, all: true },
            }
      - user: "is that on the rise?"
        means:
          - { tool: compare_groups, rows: { file: forum-threads.csv, found: true } }
      - user: "just the negative ones"
        means:
          - { tool: read_rows, rows: { file: forum-threads.csv, where: [sentiment=negative], found: true } }
      - user: "what features are people asking for"
        means:
          - { tool: find_topics, rows: { file: forum-threads.csv, where: [feedback_kinds=request] } }
      - user: "sort the posts into question, bug, showcase or spam"
        means:
          - {
              tool: classify_texts,
              rows: { file: forum-threads.csv },
              arguments: { labels: [question, bug, showcase, spam] },
            }
      - user: "which of those is most negative?"
        means:
          - {
              tool: read_rows,
              rows: { file: forum-threads.csv },
              arguments:
                { group_by: [predicted_label, sentiment], share_of: { any_of: [predicted_label, sentiment, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: forum-threads.csv },
              arguments:
                { group_by: [sentiment, predicted_label], share_of: { any_of: [predicted_label, sentiment, null] } },
            }
      - user: "show me the bug ones"
        means:
          - { tool: read_rows, rows: { file: forum-threads.csv, where: [predicted_label=bug] } }
      - user: "write all this up in markdown"
        means:
          - { tool: write_report, rows: { file: forum-threads.csv }, arguments: { out: { has: .md } } }
  - name: "moving on sales objections"
    turns:
      - user: "what's coming up on calls? sales call notes.csv"
        means:
          - { tool: find_topics, rows: { file: sales call notes.csv } }
      - user: "topic 3 is just voicemail notes, lose it"
        means:
          - { tool: label_topics, rows: { file: sales call notes.csv }, arguments: { remove: [3] } }
      - user: "what about Closed Lost"
        means:
          - { tool: find_topics, rows: { file: sales call notes.csv, where: [Opportunity Stage=Closed Lost] } }
      - user: "and compared to Closed Won?"
        means:
          - {
              tool: compare_groups,
              rows: { file: sales call notes.csv, where: [Opportunity Stage=Closed Lost|Closed Won] },
              arguments: { by: Opportunity Stage },
            }
      - user: "and industries?"
        means:
          - { tool: compare_groups, rows: { file: sales call notes.csv }, arguments: { by: Industry } }
      - user: "how many calls mention a discount"
        means:
          - {
              tool: search_texts,
              rows: { file: sales call notes.csv },
              arguments: { query: { has: discount }, all: true },
            }
      - user: "is that more in Healthcare than Manufacturing?"
        means:
          - { tool: compare_groups, rows: { file: sales call notes.csv, found: true }, arguments: { by: Industry } }
          - { tool: read_rows, rows: { file: sales call notes.csv, found: true }, arguments: { group_by: [Industry] } }
          - {
              tool: compare_groups,
              rows: { file: sales call notes.csv, where: [Industry=Healthcare|Manufacturing], found: true },
              arguments: { by: Industry },
            }
          - {
              tool: read_rows,
              rows: { file: sales call notes.csv, where: [Industry=Healthcare|Manufacturing], found: true },
              arguments: { group_by: [Industry] },
            }
      - user: "and procurement?"
        means:
          - {
              tool: search_texts,
              rows: { file: sales call notes.csv },
              arguments: { query: { has: procurement }, all: true },
            }
      - user: "let me read them"
        means:
          - { tool: read_rows, rows: { file: sales call notes.csv, found: true } }
      - user: "just Strategic Accounts"
        means:
          - {
              tool: read_rows,
              rows: { file: sales call notes.csv, where: [Owner Team=Strategic Accounts], found: true },
            }
      - user: "what features are prospects asking for"
        means:
          - { tool: find_topics, rows: { file: sales call notes.csv, where: [feedback_kinds=request] } }
      - user: "write this up for the QBR"
        means:
          - { tool: write_report, rows: { file: sales call notes.csv }, arguments: { out: { any_of: [$any, null] } } }
      - user: "word then, broken down by owner team"
        means:
          - {
              tool: write_report,
              rows: { file: sales call notes.csv },
              arguments: { out: { has: .docx }, by: [Owner Team] },
            }
  - name: "moving on chatbot channels"
    turns:
      - user: "what do people open with in chatbot_sessions.csv"
        means:
          - { tool: find_topics, rows: { file: chatbot_sessions.csv } }
      - user: "did WhatsApp make things worse?"
        means:
          - {
              tool: compare_groups,
              rows: { file: chatbot_sessions.csv },
              arguments: { by: entry_channel, of: sentiment },
            }
      - user: "what are the abandoned sessions about"
        means:
          - { tool: find_topics, rows: { file: chatbot_sessions.csv, where: [outcome=Abandoned] } }
      - user: "only Spanish"
        means:
          - { tool: find_topics, rows: { file: chatbot_sessions.csv, where: [outcome=Abandoned, lang=Spanish] } }
      - user: "no, I meant every language except Spanish"
        means:
          - { tool: find_topics, rows: { file: chatbot_sessions.csv, where: [outcome=Abandoned, lang!=Spanish] } }
      - user: "how many ask for a human?"
        means:
          - {
              tool: search_texts,
              rows: { file: chatbot_sessions.csv },
              arguments: { query: { has: human }, all: true },
            }
      - user: "is that going up?"
        means:
          - { tool: compare_groups, rows: { file: chatbot_sessions.csv, found: true } }
      - user: "split that by channel"
        means:
          - {
              tool: read_rows,
              rows: { file: chatbot_sessions.csv, found: true },
              arguments: { group_by: [entry_channel] },
            }
      - user: "and vouchers?"
        means:
          - {
              tool: search_texts,
              rows: { file: chatbot_sessions.csv },
              arguments: { query: { has: voucher }, all: true },
            }
      - user: "any rude ones, negative I mean"
        means:
          - { tool: read_rows, rows: { file: chatbot_sessions.csv, where: [sentiment=negative], found: true } }
      - user: "are German users more annoyed than the rest"
        means:
          - { tool: compare_groups, rows: { file: chatbot_sessions.csv }, arguments: { by: lang, of: sentiment } }
      - user: "put it all in a report"
        means:
          - { tool: write_report, rows: { file: chatbot_sessions.csv }, arguments: { out: { any_of: [$any, null] } } }
      - user: "one on just In-app too"
        means:
          - {
              tool: write_report,
              rows: { file: chatbot_sessions.csv, where: [entry_channel=In-app] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "moving on checkout prototypes"
    turns:
      - user: "Qualtrics checkout study.csv, what did people find confusing"
        means:
          - { tool: find_topics, rows: { file: Qualtrics checkout study.csv } }
      - user: "did Prototype B make things worse?"
        means:
          - {
              tool: compare_groups,
              rows: { file: Qualtrics checkout study.csv },
              arguments: { by: Condition, of: sentiment },
            }
      - user: "what comes up in Control"
        means:
          - { tool: find_topics, rows: { file: Qualtrics checkout study.csv, where: [Condition=Control] } }
      - user: "how does that compare to Prototype A"
        means:
          - {
              tool: compare_groups,
              rows: { file: Qualtrics checkout study.csv, where: [Condition=Control|Prototype A] },
              arguments: { by: Condition },
            }
      - user: "and recruitment source?"
        means:
          - {
              tool: compare_groups,
              rows: { file: Qualtrics checkout study.csv },
              arguments: { by: Recruitment source },
            }
      - user: "how many mention the postcode field"
        means:
          - {
              tool: search_texts,
              rows: { file: Qualtrics checkout study.csv },
              arguments: { query: { has: postcode }, all: true },
            }
      - user: "is that more in Prototype A than Prototype B"
        means:
          - {
              tool: compare_groups,
              rows: { file: Qualtrics checkout study.csv, found: true },
              arguments: { by: Condition },
            }
          - {
              tool: read_rows,
              rows: { file: Qualtrics checkout study.csv, found: true },
              arguments: { group_by: [Condition] },
            }
          - {
              tool: compare_groups,
              rows: { file: Qualtrics checkout study.csv, where: [Condition=Prototype A|Prototype B], found: true },
              arguments: { by: Condition },
            }
          - {
              tool: read_rows,
              rows: { file: Qualtrics checkout study.csv, where: [Condition=Prototype A|Prototype B], found: true },
              arguments: { group_by: [Condition] },
            }
      - user: "and the promo box?"
        means:
          - {
              tool: search_texts,
              rows: { file: Qualtrics checkout study.csv },
              arguments: { query: { has: promo }, all: true },
            }
      - user: "let me read them"
        means:
          - { tool: read_rows, rows: { file: Qualtrics checkout study.csv, found: true } }
      - user: "just the 55 or older group"
        means:
          - {
              tool: read_rows,
              rows: { file: Qualtrics checkout study.csv, where: ["Q1 What is your age?=55 or older"], found: true },
            }
      - user: "average SUS_total per condition"
        means:
          - {
              tool: read_rows,
              rows: { file: Qualtrics checkout study.csv },
              arguments: { group_by: [Condition], mean: SUS_total, sort: { any_of: [null, [mean], [mean desc]] } },
            }
      - user: "write this up for the design review"
        means:
          - {
              tool: write_report,
              rows: { file: Qualtrics checkout study.csv },
              arguments: { out: { any_of: [$any, null] } },
            }
