# Model-written and model-labelled, from the tools' schemas and the tables alone.
conversations:
  - name: "t7 garage first look"
    turns:
      - user: "what's in garage_jobs.csv?"
        means:
          - { tool: inspect_file, rows: { file: garage_jobs.csv } }
      - user: "show me the first 5 rows"
        means:
          - { tool: read_rows, rows: { file: garage_jobs.csv }, arguments: { limit: 5 } }
      - user: "how many jobs per workshop"
        means:
          - { tool: read_rows, rows: { file: garage_jobs.csv }, arguments: { group_by: [Workshop] } }
      - user: "and by type of job?"
        means:
          - { tool: read_rows, rows: { file: garage_jobs.csv }, arguments: { group_by: [Job Type] } }
          - {
              tool: read_rows,
              rows: { file: garage_jobs.csv },
              arguments:
                {
                  group_by: { any_of: [[Workshop, Job Type], [Job Type, Workshop]] },
                  share_of: { any_of: [Workshop, Job Type, null] },
                },
            }
      - user: "what are customers talking about"
        means:
          - { tool: find_topics, rows: { file: garage_jobs.csv } }
      - user: "ok thanks"
        means: []
  - name: "t7 garage complaints"
    turns:
      - user: "top complaints in garage_jobs.csv"
        means:
          - { tool: find_topics, rows: { file: garage_jobs.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: garage_jobs.csv, where: [sentiment=negative] } }
      - user: "just Mill Lane please"
        means:
          - { tool: find_topics, rows: { file: garage_jobs.csv, where: [Workshop=Mill Lane, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: garage_jobs.csv, where: [Workshop=Mill Lane, sentiment=negative] } }
      - user: "now the airport one"
        means:
          - {
              tool: find_topics,
              rows: { file: garage_jobs.csv, where: [Workshop=Airport Road, feedback_kinds=problem] },
            }
          - { tool: find_topics, rows: { file: garage_jobs.csv, where: [Workshop=Airport Road, sentiment=negative] } }
      - user: "how many jobs there got 1 star?"
        means:
          - {
              tool: read_rows,
              rows: { file: garage_jobs.csv, where: [Workshop=Airport Road, Stars=1] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "let me see them"
        means:
          - { tool: read_rows, rows: { file: garage_jobs.csv, where: [Workshop=Airport Road, Stars=1] } }
  - name: "t7 garage bills"
    turns:
      - user: "average invoice in garage_jobs.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: garage_jobs.csv },
              arguments: { limit: { any_of: [0, null] }, mean: Invoice Total },
            }
      - user: "split that by make"
        means:
          - {
              tool: read_rows,
              rows: { file: garage_jobs.csv },
              arguments: { group_by: [Vehicle Make], mean: Invoice Total },
            }
      - user: "show the 5 most expensive jobs"
        means:
          - { tool: read_rows, rows: { file: garage_jobs.csv }, arguments: { sort: [Invoice Total desc], limit: 5 } }
      - user: "how many paid over 500"
        means:
          - {
              tool: read_rows,
              rows: { file: garage_jobs.csv, where: [Invoice Total>500] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "are those customers happy?"
        means:
          - { tool: detect_sentiment, rows: { file: garage_jobs.csv, where: [Invoice Total>500] } }
          - {
              tool: read_rows,
              rows: { file: garage_jobs.csv, where: [Invoice Total>500] },
              arguments: { group_by: [sentiment] },
            }
      - user: "not cheap running a car is it"
        means: []
  - name: "t7 garage waiting"
    turns:
      - user: "search garage_jobs.csv for long waits"
        means:
          - {
              tool: search_texts,
              rows: { file: garage_jobs.csv },
              arguments: { query: { has: wait }, all: { any_of: [true, null] } },
            }
      - user: "which workshops are those from"
        means:
          - { tool: read_rows, rows: { file: garage_jobs.csv, found: true }, arguments: { group_by: [Workshop] } }
      - user: "does anyone mention being overcharged?"
        means:
          - {
              tool: search_texts,
              rows: { file: garage_jobs.csv },
              arguments: { query: { has: charg }, all: { any_of: [true, null] } },
            }
      - user: "save those to overcharged.csv"
        means:
          - { tool: read_rows, rows: { file: garage_jobs.csv, found: true }, arguments: { out: overcharged.csv } }
          - {
              tool: search_texts,
              rows: { file: garage_jobs.csv },
              arguments: { query: { has: charg }, all: { any_of: [true, null] }, out: overcharged.csv },
            }
      - user: "can you email it to the service manager"
        means: []
  - name: "t7 garage topics tidy"
    turns:
      - user: "find the topics in garage_jobs.csv"
        means:
          - { tool: find_topics, rows: { file: garage_jobs.csv } }
      - user: "show me a few from topic 1"
        means:
          - {
              tool: read_rows,
              rows: { file: garage_jobs.csv, where: [topic=1] },
              arguments: { limit: { any_of: [3, 4, 5, null] } },
            }
      - user: "call that one Booking problems"
        means:
          - { tool: label_topics, rows: { file: garage_jobs.csv }, arguments: { labels: [1=Booking problems] } }
      - user: "merge 2 and 3"
        means:
          - { tool: label_topics, rows: { file: garage_jobs.csv }, arguments: { merge: { any_of: [[2+3], [3+2]] } } }
      - user: "do the topics differ by workshop?"
        means:
          - { tool: compare_groups, rows: { file: garage_jobs.csv }, arguments: { by: Workshop } }
      - user: "write it up as a report"
        means:
          - { tool: write_report, rows: { file: garage_jobs.csv }, arguments: { out: { any_of: [$any, null] } } }
          - {
              tool: write_report,
              rows: { file: garage_jobs.csv },
              arguments: { by: [Workshop], out: { any_of: [$any, null] } },
            }
  - name: "t7 garage mots"
    turns:
      - user: "How many MOTs are in garage_jobs.csv?"
        means:
          - {
              tool: read_rows,
              rows: { file: garage_jobs.csv, where: [Job Type=MOT] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "How many of them were in 2026?"
        means:
          - {
              tool: read_rows,
              rows: { file: garage_jobs.csv, where: [Job Type=MOT, Date In=2026] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Month by month please"
        means:
          - {
              tool: read_rows,
              rows: { file: garage_jobs.csv, where: [Job Type=MOT, Date In=2026] },
              arguments: { group_by: [Date In], period: month },
            }
      - user: "Same for tyres"
        means:
          - {
              tool: read_rows,
              rows: { file: garage_jobs.csv, where: [Job Type=Tyre change, Date In=2026] },
              arguments: { group_by: [Date In], period: month },
            }
      - user: "Lovely, thank you."
        means: []
  - name: "t7 garage electric"
    turns:
      - user: "garage_jobs.csv count by fuel"
        means:
          - { tool: read_rows, rows: { file: garage_jobs.csv }, arguments: { group_by: [Fuel] } }
      - user: "what do the electric car owners say"
        means:
          - { tool: find_topics, rows: { file: garage_jobs.csv, where: [Fuel=Electric] } }
          - { tool: read_rows, rows: { file: garage_jobs.csv, where: [Fuel=Electric] } }
      - user: "sentiment for electric and hybrid together"
        means:
          - { tool: detect_sentiment, rows: { file: garage_jobs.csv, where: [Fuel=Electric|Hybrid] } }
          - {
              tool: read_rows,
              rows: { file: garage_jobs.csv, where: [Fuel=Electric|Hybrid] },
              arguments: { group_by: [sentiment] },
            }
      - user: "show the negative ones"
        means:
          - { tool: read_rows, rows: { file: garage_jobs.csv, where: [Fuel=Electric|Hybrid, sentiment=negative] } }
      - user: "put them in an excel file"
        means:
          - {
              tool: read_rows,
              rows: { file: garage_jobs.csv, where: [Fuel=Electric|Hybrid, sentiment=negative] },
              arguments: { out: { has: .xlsx } },
            }
  - name: "t7 garage stars"
    turns:
      - user: "hi there"
        means: []
      - user: "which workshop has the best rating in garage_jobs.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: garage_jobs.csv },
              arguments: { group_by: [Workshop], mean: Stars, sort: { any_of: [null, [mean desc]] } },
            }
      - user: "what's behind the low stars?"
        means:
          - { tool: compare_groups, rows: { file: garage_jobs.csv }, arguments: { by: Stars } }
          - { tool: find_topics, rows: { file: garage_jobs.csv, where: [Stars<=2] } }
      - user: "average stars with and without a courtesy car"
        means:
          - { tool: read_rows, rows: { file: garage_jobs.csv }, arguments: { group_by: [Courtesy Car?], mean: Stars } }
      - user: "how many got a loan car at harbourside"
        means:
          - {
              tool: read_rows,
              rows: { file: garage_jobs.csv, where: [Courtesy Car?=Yes, Workshop=Harbourside] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and how many didn't"
        means:
          - {
              tool: read_rows,
              rows: { file: garage_jobs.csv, where: [Courtesy Car?=No, Workshop=Harbourside] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "t7 garage sorting"
    turns:
      - user: "sort the comments in garage_jobs.csv into price, staff, repair quality"
        means:
          - {
              tool: classify_texts,
              rows: { file: garage_jobs.csv },
              arguments: { labels: [price, staff, repair quality] },
            }
      - user: "show me the price ones"
        means:
          - { tool: read_rows, rows: { file: garage_jobs.csv, where: [predicted_label=price] } }
      - user: "count them by workshop"
        means:
          - {
              tool: read_rows,
              rows: { file: garage_jobs.csv, where: [predicted_label=price] },
              arguments: { group_by: [Workshop] },
            }
      - user: "how many of the staff ones gave 5 stars"
        means:
          - {
              tool: read_rows,
              rows: { file: garage_jobs.csv, where: [predicted_label=staff, Stars=5] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "save all the labelled rows as sorted.xlsx"
        means:
          - { tool: read_rows, rows: { file: garage_jobs.csv }, arguments: { out: sorted.xlsx } }
          - {
              tool: classify_texts,
              rows: { file: garage_jobs.csv },
              arguments: { labels: [price, staff, repair quality], out: sorted.xlsx },
            }
  - name: "t7 garage brakes"
    turns:
      - user: "list the brake jobs in garage_jobs.csv"
        means:
          - { tool: read_rows, rows: { file: garage_jobs.csv, where: [Job Type=Brake repair] } }
      - user: "next 10"
        means:
          - {
              tool: read_rows,
              rows: { file: garage_jobs.csv, where: [Job Type=Brake repair] },
              arguments: { offset: 10, limit: { any_of: [10, null] } },
            }
      - user: "only the ones that took more than 4 hours"
        means:
          - { tool: read_rows, rows: { file: garage_jobs.csv, where: [Job Type=Brake repair, Labour (hrs)>4] } }
      - user: "sorry, 6 hours"
        means:
          - { tool: read_rows, rows: { file: garage_jobs.csv, where: [Job Type=Brake repair, Labour (hrs)>6] } }
      - user: "average labour time for each job type, whole file"
        means:
          - {
              tool: read_rows,
              rows: { file: garage_jobs.csv },
              arguments: { group_by: [Job Type], mean: Labour (hrs) },
            }
      - user: "how often should brake pads be changed?"
        means: []
  - name: "t7 garage trends"
    turns:
      - user: "is anything getting more common over time in garage_jobs.csv"
        means:
          - { tool: compare_groups, rows: { file: garage_jobs.csv }, arguments: { by: { any_of: [Date In, null] } } }
      - user: "number of jobs per quarter"
        means:
          - { tool: read_rows, rows: { file: garage_jobs.csv }, arguments: { group_by: [Date In], period: quarter } }
      - user: "what were the main gripes in 2026"
        means:
          - { tool: find_topics, rows: { file: garage_jobs.csv, where: [Date In=2026, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: garage_jobs.csv, where: [Date In=2026, sentiment=negative] } }
      - user: "and 2025?"
        means:
          - { tool: find_topics, rows: { file: garage_jobs.csv, where: [Date In=2025, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: garage_jobs.csv, where: [Date In=2025, sentiment=negative] } }
      - user: "make a word report on all the jobs, both years"
        means:
          - { tool: write_report, rows: { file: garage_jobs.csv }, arguments: { out: { has: .docx } } }
          - {
              tool: write_report,
              rows: { file: garage_jobs.csv, where: [Date In=2025|2026] },
              arguments: { out: { has: .docx } },
            }
  - name: "t7 garage makes"
    turns:
      - user: "how many VWs in garage_jobs.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: garage_jobs.csv, where: [Vehicle Make=Volkswagen] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "diesel ones?"
        means:
          - {
              tool: read_rows,
              rows: { file: garage_jobs.csv, where: [Vehicle Make=Volkswagen, Fuel=Diesel] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "ok all cars now. any duplicate comments?"
        means:
          - { tool: find_duplicates, rows: { file: garage_jobs.csv } }
      - user: "any sarcastic ones"
        means:
          - { tool: detect_sarcasm, rows: { file: garage_jobs.csv } }
      - user: "show the 3 cheapest jobs at town centre"
        means:
          - {
              tool: read_rows,
              rows: { file: garage_jobs.csv, where: [Workshop=Town Centre] },
              arguments: { sort: [Invoice Total], limit: 3 },
            }
      - user: "what do customers like about us, across all workshops"
        means:
          - { tool: find_topics, rows: { file: garage_jobs.csv, where: [feedback_kinds=praise] } }
          - { tool: find_topics, rows: { file: garage_jobs.csv, where: [sentiment=positive] } }
  - name: "t7 takeaway mood"
    turns:
      - user: "are the reviews in takeaway-orders.csv positive or negative"
        means:
          - { tool: detect_sentiment, rows: { file: takeaway-orders.csv } }
          - { tool: read_rows, rows: { file: takeaway-orders.csv }, arguments: { group_by: [sentiment] } }
      - user: "by store"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv },
              arguments:
                {
                  group_by: { any_of: [[store_name, sentiment], [sentiment, store_name]] },
                  share_of: { any_of: [store_name, sentiment, null] },
                },
            }
          - { tool: compare_groups, rows: { file: takeaway-orders.csv }, arguments: { by: store_name, of: sentiment } }
      - user: "show me 5 bad ones"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv, where: [sentiment=negative] },
              arguments: { limit: 5 },
            }
      - user: "what are the negative reviews mostly about"
        means:
          - { tool: find_topics, rows: { file: takeaway-orders.csv, where: [sentiment=negative] } }
      - user: "cheers"
        means: []
  - name: "t7 takeaway cold food"
    turns:
      - user: "how many people mention cold food in takeaway-orders.csv"
        means:
          - { tool: search_texts, rows: { file: takeaway-orders.csv }, arguments: { query: { has: cold }, all: true } }
      - user: "how many of those got a refund"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv, where: [refund_issued=true], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv, found: true },
              arguments: { group_by: [refund_issued] },
            }
      - user: "what about missing items, how many mention that"
        means:
          - {
              tool: search_texts,
              rows: { file: takeaway-orders.csv },
              arguments: { query: { has: missing }, all: true },
            }
      - user: "break those down by shop"
        means:
          - { tool: read_rows, rows: { file: takeaway-orders.csv, found: true }, arguments: { group_by: [store_name] } }
      - user: "find reviews about rude drivers"
        means:
          - {
              tool: search_texts,
              rows: { file: takeaway-orders.csv },
              arguments: { query: { has: rude }, all: { any_of: [true, null] } },
            }
  - name: "t7 takeaway waits"
    turns:
      - user: "takeaway-orders.csv average wait"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv },
              arguments: { limit: { any_of: [0, null] }, mean: wait_mins },
            }
      - user: "delivery vs collection"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv },
              arguments: { group_by: [fulfilment], mean: wait_mins },
            }
      - user: "how many deliveries took over an hour"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv, where: [fulfilment=Delivery, wait_mins>60] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "which store has most of them"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv, where: [fulfilment=Delivery, wait_mins>60] },
              arguments: { group_by: [store_name], sort: { any_of: [null, [count desc]] } },
            }
      - user: "export those late orders to late.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv, where: [fulfilment=Delivery, wait_mins>60] },
              arguments: { out: late.csv },
            }
      - user: "I'll have a word with them on Monday"
        means: []
  - name: "t7 takeaway refunds"
    turns:
      - user: "how many refunds in takeaway-orders.csv?"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv, where: [refund_issued=true] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "per month"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv, where: [refund_issued=true] },
              arguments: { group_by: [ordered_at], period: month },
            }
      - user: "what did those people complain about"
        means:
          - {
              tool: find_topics,
              rows: { file: takeaway-orders.csv, where: [refund_issued=true, feedback_kinds=problem] },
            }
          - { tool: find_topics, rows: { file: takeaway-orders.csv, where: [refund_issued=true, sentiment=negative] } }
          - { tool: find_topics, rows: { file: takeaway-orders.csv, where: [refund_issued=true] } }
      - user: "show the three biggest refunded orders"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv, where: [refund_issued=true] },
              arguments: { sort: [basket_value desc], limit: 3 },
            }
      - user: "send the first customer a voucher"
        means: []
  - name: "t7 takeaway menu"
    turns:
      - user: "whats the most ordered item in takeaway-orders.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv },
              arguments: { group_by: [main_item], sort: { any_of: [null, [count desc]] } },
            }
      - user: "which one is rated worst"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv },
              arguments: { group_by: [main_item], mean: food_rating, sort: { any_of: [null, [mean]] } },
            }
      - user: "themes in the pizza reviews"
        means:
          - { tool: find_topics, rows: { file: takeaway-orders.csv, where: [main_item=Pizza] } }
      - user: "do the chicken too"
        means:
          - { tool: find_topics, rows: { file: takeaway-orders.csv, where: [main_item=Fried chicken] } }
          - { tool: find_topics, rows: { file: takeaway-orders.csv, where: [main_item=Pizza|Fried chicken] } }
      - user: "how many burger orders were rated 4 or more"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv, where: [main_item=Burger meal, food_rating>=4] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "read me 3 of those"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv, where: [main_item=Burger meal, food_rating>=4] },
              arguments: { limit: 3 },
            }
  - name: "t7 takeaway promos"
    turns:
      - user: "what columns does takeaway-orders.csv have"
        means:
          - { tool: inspect_file, rows: { file: takeaway-orders.csv } }
      - user: "how many orders used a promo code"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv, where: [promo_code!=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "which codes?"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv, where: [promo_code!=] },
              arguments: { group_by: [promo_code], sort: { any_of: [null, [count desc]] } },
            }
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv },
              arguments: { group_by: [promo_code], sort: { any_of: [null, [count desc]] } },
            }
      - user: "average spend with the student code"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv, where: [promo_code=STUDENT15] },
              arguments: { limit: { any_of: [0, null] }, mean: basket_value },
            }
      - user: "and with no code"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv, where: [promo_code=] },
              arguments: { limit: { any_of: [0, null] }, mean: basket_value },
            }
      - user: "huh, interesting"
        means: []
  - name: "t7 takeaway six themes"
    turns:
      - user: "give me 6 topics from takeaway-orders.csv"
        means:
          - { tool: find_topics, rows: { file: takeaway-orders.csv }, arguments: { topics: 6 } }
      - user: "too many, make it 4"
        means:
          - { tool: find_topics, rows: { file: takeaway-orders.csv }, arguments: { topics: 4 } }
      - user: "rename topic 0 to Food quality"
        means:
          - { tool: label_topics, rows: { file: takeaway-orders.csv }, arguments: { labels: [0=Food quality] } }
      - user: "how many Food quality reviews per store"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv, where: [topic=0] },
              arguments: { group_by: [store_name] },
            }
      - user: "how do people feel about each topic"
        means:
          - { tool: detect_sentiment, rows: { file: takeaway-orders.csv } }
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv },
              arguments:
                {
                  group_by: { any_of: [[topic, sentiment], [sentiment, topic]] },
                  share_of: { any_of: [topic, sentiment, null] },
                },
            }
      - user: "save everything to excel"
        means:
          - { tool: read_rows, rows: { file: takeaway-orders.csv }, arguments: { out: { has: .xlsx } } }
          - { tool: detect_sentiment, rows: { file: takeaway-orders.csv }, arguments: { out: { has: .xlsx } } }
  - name: "t7 takeaway channels"
    turns:
      - user: "orders by channel in takeaway-orders.csv"
        means:
          - { tool: read_rows, rows: { file: takeaway-orders.csv }, arguments: { group_by: [order_channel] } }
      - user: "table of channel against store"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv },
              arguments:
                {
                  group_by: { any_of: [[order_channel, store_name], [store_name, order_channel]] },
                  share_of: { any_of: [order_channel, store_name, null] },
                },
            }
      - user: "what are app customers asking for"
        means:
          - {
              tool: find_topics,
              rows: { file: takeaway-orders.csv, where: [order_channel=Own app, feedback_kinds=request] },
            }
      - user: "website customers?"
        means:
          - {
              tool: find_topics,
              rows: { file: takeaway-orders.csv, where: [order_channel=Website, feedback_kinds=request] },
            }
      - user: "how many orders weren't by phone"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv, where: [order_channel!=Phone] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "t7 takeaway december"
    turns:
      - user: "show last month's orders from takeaway-orders.csv"
        means:
          - { tool: read_rows, rows: { file: takeaway-orders.csv, where: [ordered_at=2026-12] } }
      - user: "newest first"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv, where: [ordered_at=2026-12] },
              arguments: { sort: [ordered_at desc] },
            }
      - user: "average food rating for those"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv, where: [ordered_at=2026-12] },
              arguments: { limit: { any_of: [0, null] }, mean: food_rating },
            }
      - user: "what was it in november"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv, where: [ordered_at=2026-11] },
              arguments: { limit: { any_of: [0, null] }, mean: food_rating },
            }
      - user: "which topics went up or down over the year"
        means:
          - {
              tool: compare_groups,
              rows: { file: takeaway-orders.csv },
              arguments: { by: { any_of: [ordered_at, null] } },
            }
          - {
              tool: compare_groups,
              rows: { file: takeaway-orders.csv, where: [ordered_at=2026] },
              arguments: { by: { any_of: [ordered_at, null] } },
            }
      - user: "great, that'll do"
        means: []
  - name: "t7 takeaway one store"
    turns:
      - user: "I run the station shop. How many orders in takeaway-orders.csv are mine?"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv, where: [store_name=Station Parade] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "What do my customers write about?"
        means:
          - { tool: find_topics, rows: { file: takeaway-orders.csv, where: [store_name=Station Parade] } }
      - user: "Examples of topic 0 please"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv, where: [store_name=Station Parade, topic=0] },
              arguments: { limit: { any_of: [3, 4, 5, null] } },
            }
      - user: "Do any of my reviews mention portion size?"
        means:
          - {
              tool: search_texts,
              rows: { file: takeaway-orders.csv, where: [store_name=Station Parade] },
              arguments: { query: { has: portion }, all: { any_of: [true, null] } },
            }
      - user: "Make a report for my shop"
        means:
          - {
              tool: write_report,
              rows: { file: takeaway-orders.csv, where: [store_name=Station Parade] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "t7 takeaway quoted"
    turns:
      - user: 'is "brilliant, only 90 minutes for a cold pizza" sarcastic?'
        means:
          - { tool: detect_sarcasm, arguments: { texts: ["brilliant, only 90 minutes for a cold pizza"] } }
      - user: "check takeaway-orders.csv for sarcasm"
        means:
          - { tool: detect_sarcasm, rows: { file: takeaway-orders.csv } }
      - user: "are there repeated reviews in it"
        means:
          - { tool: find_duplicates, rows: { file: takeaway-orders.csv } }
      - user: "label the reviews as taste, speed, packaging or price"
        means:
          - {
              tool: classify_texts,
              rows: { file: takeaway-orders.csv },
              arguments: { labels: [taste, speed, packaging, price] },
            }
      - user: "show 4 speed ones"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv, where: [predicted_label=speed] },
              arguments: { limit: 4 },
            }
      - user: "how many packaging ones were deliveries"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv, where: [predicted_label=packaging, fulfilment=Delivery] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "t7 takeaway ratings"
    turns:
      - user: "what can you help me with?"
        means: []
      - user: "ratings breakdown for takeaway-orders.csv"
        means:
          - { tool: read_rows, rows: { file: takeaway-orders.csv }, arguments: { group_by: [food_rating] } }
      - user: "which topics go with bad ratings"
        means:
          - { tool: compare_groups, rows: { file: takeaway-orders.csv }, arguments: { by: food_rating } }
      - user: "show 1 star orders from the uni store"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv, where: [food_rating=1, store_name=University Quarter] },
            }
      - user: "include 2 stars as well"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv, where: [food_rating<=2, store_name=University Quarter] },
            }
      - user: "now a report on the whole file comparing the stores"
        means:
          - {
              tool: write_report,
              rows: { file: takeaway-orders.csv },
              arguments: { by: [store_name], out: { any_of: [$any, null] } },
            }
  - name: "t7 helpdesk start"
    turns:
      - user: "describe helpdesk_export.csv"
        means:
          - { tool: inspect_file, rows: { file: helpdesk_export.csv } }
      - user: "how many tickets are still open"
        means:
          - {
              tool: read_rows,
              rows: { file: helpdesk_export.csv, where: [ticketStatus=Open] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: helpdesk_export.csv, where: [ticketStatus!=Closed] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "count all tickets by status"
        means:
          - { tool: read_rows, rows: { file: helpdesk_export.csv }, arguments: { group_by: [ticketStatus] } }
      - user: "find the main topics in the descriptions"
        means:
          - { tool: find_topics, rows: { file: helpdesk_export.csv }, arguments: { column: [issueDescription] } }
      - user: "show some tickets from topic 2"
        means:
          - {
              tool: read_rows,
              rows: { file: helpdesk_export.csv, where: [topic=2] },
              arguments: { limit: { any_of: [3, 4, 5, null] } },
            }
      - user: "which departments raised those"
        means:
          - {
              tool: read_rows,
              rows: { file: helpdesk_export.csv, where: [topic=2] },
              arguments: { group_by: [requesterDept], sort: { any_of: [null, [count desc]] } },
            }
  - name: "t7 helpdesk sla"
    turns:
      - user: "how many tickets breached SLA in helpdesk_export.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: helpdesk_export.csv, where: [slaBreached=Y] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "by team please"
        means:
          - {
              tool: read_rows,
              rows: { file: helpdesk_export.csv, where: [slaBreached=Y] },
              arguments: { group_by: [assignedTeam] },
            }
      - user: "just the P1 breaches, list them"
        means:
          - { tool: read_rows, rows: { file: helpdesk_export.csv, where: [slaBreached=Y, priority=P1 - Critical] } }
      - user: "save as p1_breaches.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: helpdesk_export.csv, where: [slaBreached=Y, priority=P1 - Critical] },
              arguments: { out: p1_breaches.xlsx },
            }
      - user: "perfect ta"
        means: []
  - name: "t7 helpdesk feedback"
    turns:
      - user: "sentiment of the user feedback in helpdesk_export.csv"
        means:
          - { tool: detect_sentiment, rows: { file: helpdesk_export.csv }, arguments: { column: [userFeedback] } }
      - user: "is it different between teams?"
        means:
          - {
              tool: read_rows,
              rows: { file: helpdesk_export.csv },
              arguments:
                {
                  group_by: { any_of: [[assignedTeam, sentiment], [sentiment, assignedTeam]] },
                  share_of: { any_of: [assignedTeam, sentiment, null] },
                },
            }
          - {
              tool: compare_groups,
              rows: { file: helpdesk_export.csv },
              arguments: { by: assignedTeam, of: sentiment },
            }
      - user: "what are the biggest complaints"
        means:
          - {
              tool: find_topics,
              rows: { file: helpdesk_export.csv, where: [feedback_kinds=problem] },
              arguments: { column: [userFeedback] },
            }
          - {
              tool: find_topics,
              rows: { file: helpdesk_export.csv, where: [sentiment=negative] },
              arguments: { column: [userFeedback] },
            }
      - user: "only from finance"
        means:
          - {
              tool: find_topics,
              rows: { file: helpdesk_export.csv, where: [requesterDept=Finance, feedback_kinds=problem] },
              arguments: { column: [userFeedback] },
            }
          - {
              tool: find_topics,
              rows: { file: helpdesk_export.csv, where: [requesterDept=Finance, sentiment=negative] },
              arguments: { column: [userFeedback] },
            }
      - user: "what do people praise? all departments"
        means:
          - {
              tool: find_topics,
              rows: { file: helpdesk_export.csv, where: [feedback_kinds=praise] },
              arguments: { column: [userFeedback] },
            }
          - {
              tool: find_topics,
              rows: { file: helpdesk_export.csv, where: [sentiment=positive] },
              arguments: { column: [userFeedback] },
            }
  - name: "t7 helpdesk passwords"
    turns:
      - user: "search the issue descriptions in helpdesk_export.csv for password resets"
        means:
          - {
              tool: search_texts,
              rows: { file: helpdesk_export.csv },
              arguments: { query: { has: password }, all: { any_of: [true, null] }, column: [issueDescription] },
            }
      - user: "now VPN"
        means:
          - {
              tool: search_texts,
              rows: { file: helpdesk_export.csv },
              arguments: { query: { has: VPN }, all: { any_of: [true, null] }, column: [issueDescription] },
            }
      - user: "how many are about printers"
        means:
          - {
              tool: search_texts,
              rows: { file: helpdesk_export.csv },
              arguments: { query: { has: printer }, all: true, column: [issueDescription] },
            }
      - user: "split those by priority"
        means:
          - { tool: read_rows, rows: { file: helpdesk_export.csv, found: true }, arguments: { group_by: [priority] } }
      - user: "how do I fix a paper jam"
        means: []
      - user: "anything about wifi from the warehouse?"
        means:
          - {
              tool: search_texts,
              rows: { file: helpdesk_export.csv, where: [requesterDept=Warehouse] },
              arguments: { query: { has: wifi }, all: { any_of: [true, null] }, column: [issueDescription] },
            }
  - name: "t7 helpdesk csat"
    turns:
      - user: "avg csat in helpdesk_export.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: helpdesk_export.csv },
              arguments: { limit: { any_of: [0, null] }, mean: csat },
            }
      - user: "per team"
        means:
          - {
              tool: read_rows,
              rows: { file: helpdesk_export.csv },
              arguments: { group_by: [assignedTeam], mean: csat },
            }
      - user: "which department is least satisfied"
        means:
          - {
              tool: read_rows,
              rows: { file: helpdesk_export.csv },
              arguments: { group_by: [requesterDept], mean: csat, sort: { any_of: [null, [mean]] } },
            }
      - user: "show tickets that scored 2 or less"
        means:
          - { tool: read_rows, rows: { file: helpdesk_export.csv, where: [csat<=2] } }
      - user: "what themes come up in their feedback"
        means:
          - {
              tool: find_topics,
              rows: { file: helpdesk_export.csv, where: [csat<=2] },
              arguments: { column: [userFeedback] },
            }
  - name: "t7 helpdesk backlog"
    turns:
      - user: "any tickets with no team assigned in helpdesk_export.csv?"
        means:
          - { tool: read_rows, rows: { file: helpdesk_export.csv, where: [assignedTeam=] } }
          - {
              tool: read_rows,
              rows: { file: helpdesk_export.csv, where: [assignedTeam=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "list them without the closed ones"
        means:
          - { tool: read_rows, rows: { file: helpdesk_export.csv, where: [assignedTeam=, ticketStatus!=Closed] } }
      - user: "oldest first"
        means:
          - {
              tool: read_rows,
              rows: { file: helpdesk_export.csv, where: [assignedTeam=, ticketStatus!=Closed] },
              arguments: { sort: [openedOn] },
            }
      - user: "assign them to the service desk"
        means: []
      - user: "ok, how many tickets are on hold in total"
        means:
          - {
              tool: read_rows,
              rows: { file: helpdesk_export.csv, where: [ticketStatus=On hold] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and how many of those are with networks"
        means:
          - {
              tool: read_rows,
              rows: { file: helpdesk_export.csv, where: [ticketStatus=On hold, assignedTeam=Networks] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "t7 helpdesk duplicates"
    turns:
      - user: "find duplicate tickets in helpdesk_export.csv, use the description"
        means:
          - { tool: find_duplicates, rows: { file: helpdesk_export.csv }, arguments: { column: [issueDescription] } }
      - user: "only check the ones with status open"
        means:
          - {
              tool: find_duplicates,
              rows: { file: helpdesk_export.csv, where: [ticketStatus=Open] },
              arguments: { column: [issueDescription] },
            }
      - user: "how many tickets in the whole file were reopened"
        means:
          - {
              tool: read_rows,
              rows: { file: helpdesk_export.csv, where: [reopenCount>0] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "more than once?"
        means:
          - {
              tool: read_rows,
              rows: { file: helpdesk_export.csv, where: [reopenCount>1] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what topics are those about"
        means:
          - {
              tool: find_topics,
              rows: { file: helpdesk_export.csv, where: [reopenCount>1] },
              arguments: { column: [issueDescription] },
            }
  - name: "t7 helpdesk routing"
    turns:
      - user: "classify the descriptions in helpdesk_export.csv as hardware, software, network or access"
        means:
          - {
              tool: classify_texts,
              rows: { file: helpdesk_export.csv },
              arguments: { labels: [hardware, software, network, access], column: [issueDescription] },
            }
      - user: "list the access tickets"
        means:
          - { tool: read_rows, rows: { file: helpdesk_export.csv, where: [predicted_label=access] } }
      - user: "labels by department"
        means:
          - {
              tool: read_rows,
              rows: { file: helpdesk_export.csv },
              arguments:
                {
                  group_by: { any_of: [[predicted_label, requesterDept], [requesterDept, predicted_label]] },
                  share_of: { any_of: [predicted_label, requesterDept, null] },
                },
            }
      - user: "can you train a classifier to predict the team?"
        means:
          - {
              tool: train_classifier,
              rows: { file: helpdesk_export.csv },
              arguments: { label_column: assignedTeam, column: [issueDescription] },
            }
      - user: "neat, didn't know you could do that"
        means: []
  - name: "t7 helpdesk volume"
    turns:
      - user: "tickets per month in helpdesk_export.csv"
        means:
          - { tool: read_rows, rows: { file: helpdesk_export.csv }, arguments: { group_by: [openedOn], period: month } }
      - user: "only high and critical"
        means:
          - {
              tool: read_rows,
              rows: { file: helpdesk_export.csv, where: [priority=P1 - Critical|P2 - High] },
              arguments: { group_by: [openedOn], period: month },
            }
      - user: "how many tickets of any priority since October 2026"
        means:
          - {
              tool: read_rows,
              rows: { file: helpdesk_export.csv, where: [openedOn>=2026-10] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "using the descriptions, which issues are rising over the whole period?"
        means:
          - {
              tool: compare_groups,
              rows: { file: helpdesk_export.csv },
              arguments: { by: { any_of: [openedOn, null] }, column: [issueDescription] },
            }
      - user: "put that in a report for my boss"
        means:
          - {
              tool: write_report,
              rows: { file: helpdesk_export.csv },
              arguments: { column: [issueDescription], out: { any_of: [$any, null] } },
            }
          - {
              tool: write_report,
              rows: { file: helpdesk_export.csv },
              arguments: { by: [openedOn], column: [issueDescription], out: { any_of: [$any, null] } },
            }
  - name: "t7 helpdesk switch column"
    turns:
      - user: "helpdesk_export.csv topics from issueDescription"
        means:
          - { tool: find_topics, rows: { file: helpdesk_export.csv }, arguments: { column: [issueDescription] } }
      - user: "oops I meant the feedback column"
        means:
          - { tool: find_topics, rows: { file: helpdesk_export.csv }, arguments: { column: [userFeedback] } }
      - user: "0 and 1 look the same, combine them"
        means:
          - {
              tool: label_topics,
              rows: { file: helpdesk_export.csv },
              arguments: { merge: { any_of: [[0+1], [1+0]] } },
            }
      - user: "name topic 0 Slow response"
        means:
          - { tool: label_topics, rows: { file: helpdesk_export.csv }, arguments: { labels: [0=Slow response] } }
      - user: "is any topic more common in one department"
        means:
          - { tool: compare_groups, rows: { file: helpdesk_export.csv }, arguments: { by: requesterDept } }
      - user: "report as helpdesk.docx"
        means:
          - {
              tool: write_report,
              rows: { file: helpdesk_export.csv },
              arguments: { out: helpdesk.docx, column: [userFeedback] },
            }
          - {
              tool: write_report,
              rows: { file: helpdesk_export.csv },
              arguments: { out: helpdesk.docx, by: [requesterDept], column: [userFeedback] },
            }
  - name: "t7 helpdesk effort"
    turns:
      - user: "which 5 tickets took longest in helpdesk_export.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: helpdesk_export.csv },
              arguments: { sort: [timeSpentMins desc], limit: 5 },
            }
      - user: "average time spent by priority"
        means:
          - {
              tool: read_rows,
              rows: { file: helpdesk_export.csv },
              arguments: { group_by: [priority], mean: timeSpentMins },
            }
      - user: "how many took under half an hour"
        means:
          - {
              tool: read_rows,
              rows: { file: helpdesk_export.csv, where: [timeSpentMins<30] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how many did desktop support close"
        means:
          - {
              tool: read_rows,
              rows: { file: helpdesk_export.csv, where: [assignedTeam=Desktop Support, ticketStatus=Closed] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "show me ticket INC42"
        means:
          - { tool: read_rows, rows: { file: helpdesk_export.csv, where: [ticketId=INC42] } }
      - user: "got it"
        means: []
  - name: "t7 helpdesk questions"
    turns:
      - user: 'are "how do I reset my password?" and "how can I change my password?" the same question'
        means:
          - { tool: compare_questions, arguments: { a: how do I reset my password?, b: how can I change my password? } }
      - user: "open helpdesk_export.csv"
        means:
          - { tool: inspect_file, rows: { file: helpdesk_export.csv } }
          - { tool: read_rows, rows: { file: helpdesk_export.csv } }
      - user: "tickets from HR or legal"
        means:
          - { tool: read_rows, rows: { file: helpdesk_export.csv, where: [requesterDept=HR|Legal] } }
      - user: "how positive is their feedback"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: helpdesk_export.csv, where: [requesterDept=HR|Legal] },
              arguments: { column: [userFeedback] },
            }
          - {
              tool: read_rows,
              rows: { file: helpdesk_export.csv, where: [requesterDept=HR|Legal] },
              arguments: { group_by: [sentiment] },
            }
      - user: "show the positive ones"
        means:
          - {
              tool: read_rows,
              rows: { file: helpdesk_export.csv, where: [requesterDept=HR|Legal, sentiment=positive] },
            }
  - name: "t7 vet overview"
    turns:
      - user: "Hello, I'm new to this"
        means: []
      - user: "Can you look at vet clients.csv?"
        means:
          - { tool: inspect_file, rows: { file: vet clients.csv } }
      - user: "How many of each animal?"
        means:
          - { tool: read_rows, rows: { file: vet clients.csv }, arguments: { group_by: [Species] } }
      - user: "What are owners saying?"
        means:
          - { tool: find_topics, rows: { file: vet clients.csv } }
      - user: "What about just the cat owners?"
        means:
          - { tool: find_topics, rows: { file: vet clients.csv, where: [Species=Cat] } }
      - user: "Are they mostly happy?"
        means:
          - { tool: detect_sentiment, rows: { file: vet clients.csv, where: [Species=Cat] } }
          - {
              tool: read_rows,
              rows: { file: vet clients.csv, where: [Species=Cat] },
              arguments: { group_by: [sentiment] },
            }
  - name: "t7 vet cost"
    turns:
      - user: "find comments about cost in vet clients.csv"
        means:
          - {
              tool: search_texts,
              rows: { file: vet clients.csv },
              arguments: { query: { has: cost }, all: { any_of: [true, null] } },
            }
      - user: "are those people insured"
        means:
          - { tool: read_rows, rows: { file: vet clients.csv, found: true }, arguments: { group_by: [Insured] } }
          - {
              tool: read_rows,
              rows: { file: vet clients.csv, where: [Insured=Yes], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "average bill for all clients by reason for visit"
        means:
          - { tool: read_rows, rows: { file: vet clients.csv }, arguments: { group_by: [Appt Reason], mean: Bill Amt } }
      - user: "show uninsured clients who paid more than £400"
        means:
          - { tool: read_rows, rows: { file: vet clients.csv, where: [Insured=No, Bill Amt>400] } }
      - user: "highest bill first"
        means:
          - {
              tool: read_rows,
              rows: { file: vet clients.csv, where: [Insured=No, Bill Amt>400] },
              arguments: { sort: [Bill Amt desc] },
            }
      - user: "save that list"
        means:
          - {
              tool: read_rows,
              rows: { file: vet clients.csv, where: [Insured=No, Bill Amt>400] },
              arguments: { sort: { any_of: [[Bill Amt desc], null] }, out: $any },
            }
  - name: "t7 vet nps"
    turns:
      - user: "average nps score by surgery in vet clients.csv"
        means:
          - { tool: read_rows, rows: { file: vet clients.csv }, arguments: { group_by: [Surgery], mean: NPS (0-10) } }
      - user: "how many gave 9 or 10"
        means:
          - {
              tool: read_rows,
              rows: { file: vet clients.csv, where: [NPS (0-10)>=9] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "6 or below?"
        means:
          - {
              tool: read_rows,
              rows: { file: vet clients.csv, where: [NPS (0-10)<=6] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what are that lot unhappy about"
        means:
          - { tool: find_topics, rows: { file: vet clients.csv, where: [NPS (0-10)<=6, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: vet clients.csv, where: [NPS (0-10)<=6, sentiment=negative] } }
          - { tool: find_topics, rows: { file: vet clients.csv, where: [NPS (0-10)<=6] } }
      - user: "what does NPS stand for again"
        means: []
  - name: "t7 vet plans"
    turns:
      - user: "vet clients.csv - how many are on each plan"
        means:
          - { tool: read_rows, rows: { file: vet clients.csv }, arguments: { group_by: [Health Plan] } }
      - user: "dogs only"
        means:
          - {
              tool: read_rows,
              rows: { file: vet clients.csv, where: [Species=Dog] },
              arguments: { group_by: [Health Plan] },
            }
      - user: "list the dogs that aren't on a plan"
        means:
          - { tool: read_rows, rows: { file: vet clients.csv, where: [Species=Dog, Health Plan=No plan] } }
      - user: "export to no_plan_dogs.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: vet clients.csv, where: [Species=Dog, Health Plan=No plan] },
              arguments: { out: no_plan_dogs.csv },
            }
      - user: "what do gold members want from us"
        means:
          - {
              tool: find_topics,
              rows: { file: vet clients.csv, where: [Health Plan=Gold plan, feedback_kinds=request] },
            }
  - name: "t7 vet emergencies"
    turns:
      - user: "how many emergency visits in vet clients.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: vet clients.csv, where: [Appt Reason=Emergency] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "at which branches"
        means:
          - {
              tool: read_rows,
              rows: { file: vet clients.csv, where: [Appt Reason=Emergency] },
              arguments: { group_by: [Surgery] },
            }
      - user: "how did those owners feel"
        means:
          - { tool: detect_sentiment, rows: { file: vet clients.csv, where: [Appt Reason=Emergency] } }
          - {
              tool: read_rows,
              rows: { file: vet clients.csv, where: [Appt Reason=Emergency] },
              arguments: { group_by: [sentiment] },
            }
      - user: "show me the unhappy ones"
        means:
          - { tool: read_rows, rows: { file: vet clients.csv, where: [Appt Reason=Emergency, sentiment=negative] } }
      - user: "only riverside"
        means:
          - {
              tool: read_rows,
              rows: { file: vet clients.csv, where: [Appt Reason=Emergency, sentiment=negative, Surgery=Riverside] },
            }
      - user: "oh dear, poor things"
        means: []
  - name: "t7 vet older pets"
    turns:
      - user: "how many pets are over 10 in vet clients.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: vet clients.csv, where: [Pet Age (yrs)>10] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what species are they"
        means:
          - {
              tool: read_rows,
              rows: { file: vet clients.csv, where: [Pet Age (yrs)>10] },
              arguments: { group_by: [Species] },
            }
      - user: "show the 3 oldest"
        means:
          - { tool: read_rows, rows: { file: vet clients.csv }, arguments: { sort: [Pet Age (yrs) desc], limit: 3 } }
          - {
              tool: read_rows,
              rows: { file: vet clients.csv, where: [Pet Age (yrs)>10] },
              arguments: { sort: [Pet Age (yrs) desc], limit: 3 },
            }
      - user: "average age of the rabbits"
        means:
          - {
              tool: read_rows,
              rows: { file: vet clients.csv, where: [Species=Rabbit] },
              arguments: { limit: { any_of: [0, null] }, mean: Pet Age (yrs) },
            }
      - user: "and the guinea pigs"
        means:
          - {
              tool: read_rows,
              rows: { file: vet clients.csv, where: [Species=Guinea pig] },
              arguments: { limit: { any_of: [0, null] }, mean: Pet Age (yrs) },
            }
  - name: "t7 vet lapsed"
    turns:
      - user: "who in vet clients.csv hasn't been in since before 2026"
        means:
          - { tool: read_rows, rows: { file: vet clients.csv, where: [Last Visit<2026] } }
      - user: "how many is that"
        means:
          - {
              tool: read_rows,
              rows: { file: vet clients.csv, where: [Last Visit<2026] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how many of them last came for jabs"
        means:
          - {
              tool: read_rows,
              rows: { file: vet clients.csv, where: [Last Visit<2026, Appt Reason=Vaccination] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "put those in reminders.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: vet clients.csv, where: [Last Visit<2026, Appt Reason=Vaccination] },
              arguments: { out: reminders.xlsx },
            }
      - user: "text them all a reminder"
        means: []
  - name: "t7 vet themes"
    turns:
      - user: "main themes in vet clients.csv please"
        means:
          - { tool: find_topics, rows: { file: vet clients.csv } }
      - user: "break topic 0 down further"
        means:
          - { tool: find_topics, rows: { file: vet clients.csv, where: [topic=0] } }
      - user: "does anybody in the file talk about parking"
        means:
          - {
              tool: search_texts,
              rows: { file: vet clients.csv },
              arguments: { query: { has: parking }, all: { any_of: [true, null] } },
            }
      - user: "count the comments about reception staff"
        means:
          - { tool: search_texts, rows: { file: vet clients.csv }, arguments: { query: { has: reception }, all: true } }
      - user: "are they positive or negative on the whole"
        means:
          - { tool: detect_sentiment, rows: { file: vet clients.csv, found: true } }
          - { tool: read_rows, rows: { file: vet clients.csv, found: true }, arguments: { group_by: [sentiment] } }
      - user: "show me two of them"
        means:
          - { tool: read_rows, rows: { file: vet clients.csv, found: true }, arguments: { limit: 2 } }
  - name: "t7 vet compare"
    turns:
      - user: "do dog and cat owners talk about different things in vet clients.csv"
        means:
          - {
              tool: compare_groups,
              rows: { file: vet clients.csv, where: [Species=Dog|Cat] },
              arguments: { by: Species },
            }
          - { tool: compare_groups, rows: { file: vet clients.csv }, arguments: { by: Species } }
      - user: "compare the surgeries instead, all animals"
        means:
          - { tool: compare_groups, rows: { file: vet clients.csv }, arguments: { by: Surgery } }
      - user: "what about sentiment between them"
        means:
          - {
              tool: read_rows,
              rows: { file: vet clients.csv },
              arguments:
                {
                  group_by: { any_of: [[Surgery, sentiment], [sentiment, Surgery]] },
                  share_of: { any_of: [Surgery, sentiment, null] },
                },
            }
          - { tool: compare_groups, rows: { file: vet clients.csv }, arguments: { by: Surgery, of: sentiment } }
      - user: "write a report comparing them"
        means:
          - {
              tool: write_report,
              rows: { file: vet clients.csv },
              arguments: { by: [Surgery], out: { any_of: [$any, null] } },
            }
      - user: "can I have it in Word"
        means:
          - { tool: write_report, rows: { file: vet clients.csv }, arguments: { by: [Surgery], out: { has: .docx } } }
  - name: "t7 vet categories"
    turns:
      - user: "put the feedback in vet clients.csv into these groups: care, fees, appointments"
        means:
          - { tool: classify_texts, rows: { file: vet clients.csv }, arguments: { labels: [care, fees, appointments] } }
      - user: "add a waiting room group too"
        means:
          - {
              tool: classify_texts,
              rows: { file: vet clients.csv },
              arguments: { labels: [care, fees, appointments, waiting room] },
            }
      - user: "let me read the fees ones"
        means:
          - { tool: read_rows, rows: { file: vet clients.csv, where: [predicted_label=fees] } }
      - user: "what's their average bill"
        means:
          - {
              tool: read_rows,
              rows: { file: vet clients.csv, where: [predicted_label=fees] },
              arguments: { limit: { any_of: [0, null] }, mean: Bill Amt },
            }
      - user: "how many appointments comments came from oakfield"
        means:
          - {
              tool: read_rows,
              rows: { file: vet clients.csv, where: [predicted_label=appointments, Surgery=Oakfield] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "very helpful, thanks a lot"
        means: []
  - name: "t7 vet questions"
    turns:
      - user: "did any owners ask questions in vet clients.csv?"
        means:
          - { tool: read_rows, rows: { file: vet clients.csv, where: [feedback_kinds=question] } }
          - {
              tool: read_rows,
              rows: { file: vet clients.csv, where: [feedback_kinds=question] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how many reported a problem"
        means:
          - {
              tool: read_rows,
              rows: { file: vet clients.csv, where: [feedback_kinds=problem] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "group those into topics"
        means:
          - { tool: find_topics, rows: { file: vet clients.csv, where: [feedback_kinds=problem] } }
      - user: "topic 1 should be called Aftercare"
        means:
          - {
              tool: label_topics,
              rows: { file: vet clients.csv, where: [feedback_kinds=problem] },
              arguments: { labels: [1=Aftercare] },
            }
      - user: "show me the Aftercare comments"
        means:
          - { tool: read_rows, rows: { file: vet clients.csv, where: [feedback_kinds=problem, topic=1] } }
  - name: "t7 vet wall quotes"
    turns:
      - user: "I need 5 nice comments from vet clients.csv for our website"
        means:
          - { tool: read_rows, rows: { file: vet clients.csv, where: [sentiment=positive] }, arguments: { limit: 5 } }
          - {
              tool: read_rows,
              rows: { file: vet clients.csv, where: [feedback_kinds=praise] },
              arguments: { limit: 5 },
            }
      - user: "5 more"
        means:
          - {
              tool: read_rows,
              rows: { file: vet clients.csv, where: [sentiment=positive] },
              arguments: { limit: 5, offset: 5 },
            }
          - {
              tool: read_rows,
              rows: { file: vet clients.csv, where: [feedback_kinds=praise] },
              arguments: { limit: 5, offset: 5 },
            }
      - user: 'is "the vet was kind but we waited ages" positive?'
        means:
          - { tool: detect_sentiment, arguments: { texts: [the vet was kind but we waited ages] } }
      - user: "how many dental visits did market square have"
        means:
          - {
              tool: read_rows,
              rows: { file: vet clients.csv, where: [Appt Reason=Dental, Surgery=Market Square] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "whats the word for a doctor who treats animals"
        means:
          - { tool: guess_word, arguments: { definitions: $any } }
      - user: "of course it is, silly me"
        means: []
  - name: "t7 festival start"
    turns:
      - user: "how many responses in festival_survey_2026.csv"
        means:
          - { tool: read_rows, rows: { file: festival_survey_2026.csv }, arguments: { limit: { any_of: [0, null] } } }
          - { tool: inspect_file, rows: { file: festival_survey_2026.csv } }
      - user: "what questions did we ask"
        means:
          - { tool: inspect_file, rows: { file: festival_survey_2026.csv } }
      - user: "summarise the comments"
        means:
          - { tool: find_topics, rows: { file: festival_survey_2026.csv } }
      - user: "what did people moan about most"
        means:
          - { tool: find_topics, rows: { file: festival_survey_2026.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: festival_survey_2026.csv, where: [sentiment=negative] } }
      - user: "and what did they love"
        means:
          - { tool: find_topics, rows: { file: festival_survey_2026.csv, where: [feedback_kinds=praise] } }
          - { tool: find_topics, rows: { file: festival_survey_2026.csv, where: [sentiment=positive] } }
      - user: "nice one"
        means: []
  - name: "t7 festival toilets"
    turns:
      - user: "how were the toilets rated in festival_survey_2026.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: festival_survey_2026.csv },
              arguments: { group_by: [How would you rate the toilets?] },
            }
      - user: "how many said poor or very poor"
        means:
          - {
              tool: read_rows,
              rows: { file: festival_survey_2026.csv, where: [How would you rate the toilets?=Poor|Very poor] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "where were they staying"
        means:
          - {
              tool: read_rows,
              rows: { file: festival_survey_2026.csv, where: [How would you rate the toilets?=Poor|Very poor] },
              arguments: { group_by: [Where did you stay?] },
            }
      - user: "search everyone's comments for queues"
        means:
          - {
              tool: search_texts,
              rows: { file: festival_survey_2026.csv },
              arguments: { query: { has: queue }, all: { any_of: [true, null] } },
            }
      - user: "same for showers"
        means:
          - {
              tool: search_texts,
              rows: { file: festival_survey_2026.csv },
              arguments: { query: { has: shower }, all: { any_of: [true, null] } },
            }
  - name: "t7 festival returning"
    turns:
      - user: "festival_survey_2026.csv are people coming back next year?"
        means:
          - {
              tool: read_rows,
              rows: { file: festival_survey_2026.csv },
              arguments: { group_by: [Will you come back next year?] },
            }
      - user: "split by ticket type"
        means:
          - {
              tool: read_rows,
              rows: { file: festival_survey_2026.csv },
              arguments:
                {
                  group_by:
                    {
                      any_of:
                        [
                          [Will you come back next year?, Which ticket did you buy?],
                          [Which ticket did you buy?, Will you come back next year?],
                        ],
                    },
                  share_of: { any_of: [Will you come back next year?, Which ticket did you buy?, null] },
                },
            }
      - user: "show me the ones who said no"
        means:
          - { tool: read_rows, rows: { file: festival_survey_2026.csv, where: [Will you come back next year?=No] } }
      - user: "what are their main issues"
        means:
          - { tool: find_topics, rows: { file: festival_survey_2026.csv, where: [Will you come back next year?=No] } }
          - {
              tool: find_topics,
              rows:
                { file: festival_survey_2026.csv, where: [Will you come back next year?=No, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: festival_survey_2026.csv, where: [Will you come back next year?=No, sentiment=negative] },
            }
      - user: "add the not sures in"
        means:
          - {
              tool: find_topics,
              rows: { file: festival_survey_2026.csv, where: [Will you come back next year?=No|Not sure] },
            }
          - {
              tool: find_topics,
              rows:
                {
                  file: festival_survey_2026.csv,
                  where: [Will you come back next year?=No|Not sure, feedback_kinds=problem],
                },
            }
          - {
              tool: find_topics,
              rows:
                {
                  file: festival_survey_2026.csv,
                  where: [Will you come back next year?=No|Not sure, sentiment=negative],
                },
            }
      - user: "who should we book to headline?"
        means: []
  - name: "t7 festival ages"
    turns:
      - user: "age breakdown of festival_survey_2026.csv"
        means:
          - { tool: read_rows, rows: { file: festival_survey_2026.csv }, arguments: { group_by: [Age band] } }
      - user: "how many left age blank"
        means:
          - {
              tool: read_rows,
              rows: { file: festival_survey_2026.csv, where: [Age band=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "average score for each age group"
        means:
          - {
              tool: read_rows,
              rows: { file: festival_survey_2026.csv },
              arguments: { group_by: [Age band], mean: Overall score (1-10) },
            }
      - user: "do different ages bring up different things"
        means:
          - { tool: compare_groups, rows: { file: festival_survey_2026.csv }, arguments: { by: Age band } }
      - user: "what do the under 25s want"
        means:
          - {
              tool: find_topics,
              rows: { file: festival_survey_2026.csv, where: [Age band=18-24, feedback_kinds=request] },
            }
  - name: "t7 festival spend"
    turns:
      - user: "how much did people spend on average in festival_survey_2026.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: festival_survey_2026.csv },
              arguments: { limit: { any_of: [0, null] }, mean: Spend on site (£) },
            }
      - user: "VIPs only"
        means:
          - {
              tool: read_rows,
              rows: { file: festival_survey_2026.csv, where: [Which ticket did you buy?=VIP] },
              arguments: { limit: { any_of: [0, null] }, mean: Spend on site (£) },
            }
      - user: "and day tickets?"
        means:
          - {
              tool: read_rows,
              rows: { file: festival_survey_2026.csv, where: [Which ticket did you buy?=Day ticket] },
              arguments: { limit: { any_of: [0, null] }, mean: Spend on site (£) },
            }
      - user: "top 5 spenders overall"
        means:
          - {
              tool: read_rows,
              rows: { file: festival_survey_2026.csv },
              arguments: { sort: [Spend on site (£) desc], limit: 5 },
            }
      - user: "how many people spent less than 50 quid"
        means:
          - {
              tool: read_rows,
              rows: { file: festival_survey_2026.csv, where: [Spend on site (£)<50] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how many comments in the survey are about drink prices"
        means:
          - {
              tool: search_texts,
              rows: { file: festival_survey_2026.csv },
              arguments: { query: { has: drink }, all: true },
            }
  - name: "t7 festival travel"
    turns:
      - user: "how did people travel? file is festival_survey_2026.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: festival_survey_2026.csv },
              arguments: { group_by: [How did you get here?] },
            }
      - user: "show comments from people who took the shuttle"
        means:
          - { tool: read_rows, rows: { file: festival_survey_2026.csv, where: [How did you get here?=Shuttle bus] } }
      - user: "did the people who drove mention traffic"
        means:
          - {
              tool: search_texts,
              rows: { file: festival_survey_2026.csv, where: [How did you get here?=Car] },
              arguments: { query: { has: traffic }, all: { any_of: [true, null] } },
            }
      - user: "how many didn't come by car"
        means:
          - {
              tool: read_rows,
              rows: { file: festival_survey_2026.csv, where: [How did you get here?!=Car] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what was their average score"
        means:
          - {
              tool: read_rows,
              rows: { file: festival_survey_2026.csv, where: [How did you get here?!=Car] },
              arguments: { limit: { any_of: [0, null] }, mean: Overall score (1-10) },
            }
  - name: "t7 festival first timers"
    turns:
      - user: "how many first timers in festival_survey_2026.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: festival_survey_2026.csv, where: [Was this your first time?=Yes] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what's the mood of their comments"
        means:
          - { tool: detect_sentiment, rows: { file: festival_survey_2026.csv, where: [Was this your first time?=Yes] } }
          - {
              tool: read_rows,
              rows: { file: festival_survey_2026.csv, where: [Was this your first time?=Yes] },
              arguments: { group_by: [sentiment] },
            }
      - user: "compare that with people who've been before"
        means:
          - {
              tool: read_rows,
              rows: { file: festival_survey_2026.csv },
              arguments:
                {
                  group_by:
                    { any_of: [[Was this your first time?, sentiment], [sentiment, Was this your first time?]] },
                  share_of: { any_of: [Was this your first time?, sentiment, null] },
                },
            }
          - {
              tool: compare_groups,
              rows: { file: festival_survey_2026.csv },
              arguments: { by: Was this your first time?, of: sentiment },
            }
          - { tool: detect_sentiment, rows: { file: festival_survey_2026.csv, where: [Was this your first time?=No] } }
          - {
              tool: read_rows,
              rows: { file: festival_survey_2026.csv, where: [Was this your first time?=No] },
              arguments: { group_by: [sentiment] },
            }
      - user: "how many first timers will definitely return"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: festival_survey_2026.csv,
                  where: [Was this your first time?=Yes, Will you come back next year?=Definitely],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "that's good to know"
        means: []
  - name: "t7 festival topic edits"
    turns:
      - user: "5 topics for festival_survey_2026.csv"
        means:
          - { tool: find_topics, rows: { file: festival_survey_2026.csv }, arguments: { topics: 5 } }
      - user: "what's in topic 3"
        means:
          - { tool: read_rows, rows: { file: festival_survey_2026.csv, where: [topic=3] } }
      - user: "rename it Line-up"
        means:
          - { tool: label_topics, rows: { file: festival_survey_2026.csv }, arguments: { labels: [3=Line-up] } }
      - user: "join topics 1 and 2"
        means:
          - {
              tool: label_topics,
              rows: { file: festival_survey_2026.csv },
              arguments: { merge: { any_of: [[1+2], [2+1]] } },
            }
      - user: "which topics affect the overall score"
        means:
          - { tool: compare_groups, rows: { file: festival_survey_2026.csv }, arguments: { by: Overall score (1-10) } }
      - user: 'make a report called "Festival 2026 feedback"'
        means:
          - {
              tool: write_report,
              rows: { file: festival_survey_2026.csv },
              arguments: { title: Festival 2026 feedback, out: { any_of: [$any, null] } },
            }
          - {
              tool: write_report,
              rows: { file: festival_survey_2026.csv },
              arguments: { title: Festival 2026 feedback, by: [Overall score (1-10)], out: { any_of: [$any, null] } },
            }
  - name: "t7 festival campers"
    turns:
      - user: "show the glampers in festival_survey_2026.csv"
        means:
          - { tool: read_rows, rows: { file: festival_survey_2026.csv, where: [Where did you stay?=Glamping] } }
      - user: "lowest scores first"
        means:
          - {
              tool: read_rows,
              rows: { file: festival_survey_2026.csv, where: [Where did you stay?=Glamping] },
              arguments: { sort: [Overall score (1-10)] },
            }
      - user: "complaints from general camping"
        means:
          - {
              tool: find_topics,
              rows:
                {
                  file: festival_survey_2026.csv,
                  where: [Where did you stay?=General camping, feedback_kinds=problem],
                },
            }
          - {
              tool: find_topics,
              rows:
                { file: festival_survey_2026.csv, where: [Where did you stay?=General camping, sentiment=negative] },
            }
      - user: "any of those campers mention noise at night?"
        means:
          - {
              tool: search_texts,
              rows: { file: festival_survey_2026.csv, where: [Where did you stay?=General camping] },
              arguments: { query: { has: nois }, all: { any_of: [true, null] } },
            }
          - {
              tool: search_texts,
              rows:
                {
                  file: festival_survey_2026.csv,
                  where: [Where did you stay?=General camping, feedback_kinds=problem],
                },
              arguments: { query: { has: nois }, all: { any_of: [true, null] } },
            }
      - user: "save the results as noise.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: festival_survey_2026.csv, where: [Where did you stay?=General camping], found: true },
              arguments: { out: noise.xlsx },
            }
          - {
              tool: search_texts,
              rows: { file: festival_survey_2026.csv, where: [Where did you stay?=General camping] },
              arguments: { query: { has: nois }, all: { any_of: [true, null] }, out: noise.xlsx },
            }
  - name: "t7 festival timing"
    turns:
      - user: "responses per week in festival_survey_2026.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: festival_survey_2026.csv },
              arguments: { group_by: [Submitted], period: week },
            }
      - user: "how many came in during august"
        means:
          - {
              tool: read_rows,
              rows: { file: festival_survey_2026.csv, where: [Submitted=2026-08] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "did anyone send the same comment twice? check the whole survey"
        means:
          - { tool: find_duplicates, rows: { file: festival_survey_2026.csv } }
      - user: "count everyone by ticket"
        means:
          - {
              tool: read_rows,
              rows: { file: festival_survey_2026.csv },
              arguments: { group_by: [Which ticket did you buy?] },
            }
      - user: "save that table as tickets.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: festival_survey_2026.csv },
              arguments: { group_by: [Which ticket did you buy?], out: tickets.csv },
            }
      - user: "all done, bye"
        means: []
  - name: "t7 festival teams"
    turns:
      - user: "tag the comments in festival_survey_2026.csv as music, food, camping, security"
        means:
          - {
              tool: classify_texts,
              rows: { file: festival_survey_2026.csv },
              arguments: { labels: [music, food, camping, security] },
            }
      - user: "security ones please"
        means:
          - { tool: read_rows, rows: { file: festival_survey_2026.csv, where: [predicted_label=security] } }
      - user: "how many food comments are negative"
        means:
          - {
              tool: read_rows,
              rows: { file: festival_survey_2026.csv, where: [predicted_label=food, sentiment=negative] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "save them for the catering team as food.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: festival_survey_2026.csv, where: [predicted_label=food, sentiment=negative] },
              arguments: { out: food.csv },
            }
      - user: "average score for each tag"
        means:
          - {
              tool: read_rows,
              rows: { file: festival_survey_2026.csv },
              arguments: { group_by: [predicted_label], mean: Overall score (1-10) },
            }
  - name: "t7 festival then takeaway"
    turns:
      - user: "report on festival_survey_2026.csv"
        means:
          - {
              tool: write_report,
              rows: { file: festival_survey_2026.csv },
              arguments: { out: { any_of: [$any, null] } },
            }
      - user: "another one just for weekend passes"
        means:
          - {
              tool: write_report,
              rows: { file: festival_survey_2026.csv, where: [Which ticket did you buy?=Weekend pass] },
              arguments: { out: { any_of: [$any, null] } },
            }
      - user: "print it for me"
        means: []
      - user: "different file now, takeaway-orders.csv. what do people suggest we add or change?"
        means:
          - { tool: find_topics, rows: { file: takeaway-orders.csv, where: [feedback_kinds=request] } }
      - user: "how many orders were £40 or more"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv, where: [basket_value>=40] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how many of those were picked up rather than delivered"
        means:
          - {
              tool: read_rows,
              rows: { file: takeaway-orders.csv, where: [basket_value>=40, fulfilment=Collection] },
              arguments: { limit: { any_of: [0, null] } },
            }
