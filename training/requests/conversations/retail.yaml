# Model-written and model-labelled, from the tools' schemas and the tables alone.
conversations:
  - name: "returns first look"
    turns:
      - user: "hi"
        means: []
      - user: "what's in returns_2026.csv?"
        means:
          - { tool: inspect_file, rows: { file: returns_2026.csv } }
      - user: "what are people saying in the comments"
        means:
          - { tool: find_topics, rows: { file: returns_2026.csv } }
      - user: "show me 5 from topic 1"
        means:
          - { tool: read_rows, rows: { file: returns_2026.csv, where: [topic=1] }, arguments: { limit: 5 } }
      - user: "call that topic Sizing"
        means:
          - { tool: label_topics, rows: { file: returns_2026.csv }, arguments: { labels: [1=Sizing] } }
      - user: "how do they feel about each topic?"
        means:
          - { tool: detect_sentiment, rows: { file: returns_2026.csv } }
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv },
              arguments:
                {
                  group_by: { any_of: [[topic, sentiment], [sentiment, topic]] },
                  share_of: { any_of: [topic, sentiment, null] },
                },
            }
  - name: "returns reason codes"
    turns:
      - user: "count returns_2026.csv by reason"
        means:
          - { tool: read_rows, rows: { file: returns_2026.csv }, arguments: { group_by: [reason_code] } }
      - user: "just shoes"
        means:
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv, where: [product_category=Footwear] },
              arguments: { group_by: [reason_code] },
            }
      - user: "and menswear?"
        means:
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv, where: [product_category=Menswear] },
              arguments: { group_by: [reason_code] },
            }
      - user: "show me the menswear ones that were the wrong size"
        means:
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv, where: [product_category=Menswear, reason_code=R1 - Wrong size] },
            }
      - user: "save them as mens_size.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv, where: [product_category=Menswear, reason_code=R1 - Wrong size] },
              arguments: { out: mens_size.csv },
            }
      - user: "great thanks"
        means: []
  - name: "returns processing time"
    turns:
      - user: "How long does a return take to process on average? File is returns_2026.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv },
              arguments: { mean: days_to_process, limit: { any_of: [0, null] } },
            }
      - user: "by team"
        means:
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv },
              arguments: { group_by: [handling_team], mean: days_to_process },
            }
      - user: "how many took more than two weeks"
        means:
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv, where: [days_to_process>14] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what are those customers complaining about"
        means:
          - { tool: find_topics, rows: { file: returns_2026.csv, where: [days_to_process>14, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: returns_2026.csv, where: [days_to_process>14, sentiment=negative] } }
      - user: "list the 5 slowest returns in the file"
        means:
          - { tool: read_rows, rows: { file: returns_2026.csv }, arguments: { sort: [days_to_process desc], limit: 5 } }
  - name: "returns rejected"
    turns:
      - user: "how many returns got rejected in returns_2026.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv, where: [resolution=Rejected] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how many of them didnt have the original packaging"
        means:
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv, where: [resolution=Rejected, original_packaging=N] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "let me read those"
        means:
          - { tool: read_rows, rows: { file: returns_2026.csv, where: [resolution=Rejected, original_packaging=N] } }
      - user: "can you refund them for me?"
        means: []
      - user: "ok, export all the rejected ones to excel, packaging or not"
        means:
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv, where: [resolution=Rejected] },
              arguments: { out: { has: .xlsx } },
            }
  - name: "returns broken items"
    turns:
      - user: "search returns_2026.csv for broken"
        means:
          - {
              tool: search_texts,
              rows: { file: returns_2026.csv },
              arguments: { query: { has: broken }, all: { any_of: [true, null] } },
            }
      - user: "how many is that in total?"
        means:
          - { tool: search_texts, rows: { file: returns_2026.csv }, arguments: { query: { has: broken }, all: true } }
      - user: "which categories are they in"
        means:
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv, found: true },
              arguments: { group_by: [product_category], sort: { any_of: [[count desc], null] } },
            }
      - user: "now look for comments about the return label"
        means:
          - {
              tool: search_texts,
              rows: { file: returns_2026.csv },
              arguments: { query: { has: label }, all: { any_of: [true, null] } },
            }
      - user: "anything on postage costs?"
        means:
          - {
              tool: search_texts,
              rows: { file: returns_2026.csv },
              arguments: { query: { has: postage }, all: { any_of: [true, null] } },
            }
  - name: "returns over the year"
    turns:
      - user: "returns per month from returns_2026.csv please"
        means:
          - { tool: read_rows, rows: { file: returns_2026.csv }, arguments: { group_by: [return_date], period: month } }
      - user: "quarterly is easier to read"
        means:
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv },
              arguments: { group_by: [return_date], period: quarter },
            }
      - user: "same but faulty items only"
        means:
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv, where: [reason_code=R2 - Faulty] },
              arguments: { group_by: [return_date], period: quarter },
            }
      - user: "back to all returns. are any topics going up?"
        means:
          - {
              tool: compare_groups,
              rows: { file: returns_2026.csv },
              arguments: { by: { any_of: [return_date, null] } },
            }
      - user: "how many came back last month"
        means:
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv, where: [return_date=2026-12] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "split December by how they were sent back"
        means:
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv, where: [return_date=2026-12] },
              arguments: { group_by: [return_method] },
            }
  - name: "returns pricey items"
    turns:
      - user: "10 most expensive items in returns_2026.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv },
              arguments: { sort: [item_value desc], limit: { any_of: [10, null] } },
            }
      - user: "how many returns were over £150?"
        means:
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv, where: [item_value>150] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "sorry I meant over 100"
        means:
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv, where: [item_value>100] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what was the outcome for those, refund, exchange etc"
        means:
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv, where: [item_value>100] },
              arguments: { group_by: [resolution] },
            }
      - user: "whats their sentiment"
        means:
          - { tool: detect_sentiment, rows: { file: returns_2026.csv, where: [item_value>100] } }
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv, where: [item_value>100] },
              arguments: { group_by: [sentiment] },
            }
      - user: "hm, good to know"
        means: []
  - name: "returns electricals"
    turns:
      - user: "top complaints about electricals in returns_2026.csv"
        means:
          - {
              tool: find_topics,
              rows: { file: returns_2026.csv, where: [product_category=Small Electricals, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: returns_2026.csv, where: [product_category=Small Electricals, sentiment=negative] },
            }
      - user: "what about kitchen stuff"
        means:
          - {
              tool: find_topics,
              rows: { file: returns_2026.csv, where: [product_category=Home & Kitchen, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: returns_2026.csv, where: [product_category=Home & Kitchen, sentiment=negative] },
            }
      - user: "now womenswear and menswear together"
        means:
          - {
              tool: find_topics,
              rows: { file: returns_2026.csv, where: [product_category=Womenswear|Menswear, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: returns_2026.csv, where: [product_category=Womenswear|Menswear, sentiment=negative] },
            }
      - user: "across the whole file, do topics differ by category?"
        means:
          - { tool: compare_groups, rows: { file: returns_2026.csv }, arguments: { by: product_category } }
      - user: "write it all up as a report"
        means:
          - { tool: write_report, rows: { file: returns_2026.csv }, arguments: { out: { any_of: [$any, null] } } }
          - {
              tool: write_report,
              rows: { file: returns_2026.csv },
              arguments: { out: { any_of: [$any, null] }, by: [product_category] },
            }
  - name: "returns buckets"
    turns:
      - user: "sort the comments in returns_2026.csv into sizing, quality, delivery"
        means:
          - {
              tool: classify_texts,
              rows: { file: returns_2026.csv },
              arguments: { labels: [sizing, quality, delivery] },
            }
      - user: "show the quality ones"
        means:
          - { tool: read_rows, rows: { file: returns_2026.csv, where: [predicted_label=quality] } }
      - user: "how many of those got a full refund"
        means:
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv, where: [predicted_label=quality, resolution=Full refund] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "redo the sorting on everything with price as a fourth option"
        means:
          - {
              tool: classify_texts,
              rows: { file: returns_2026.csv },
              arguments: { labels: [sizing, quality, delivery, price] },
            }
      - user: "save the result to sorted_returns.xlsx"
        means:
          - { tool: read_rows, rows: { file: returns_2026.csv }, arguments: { out: sorted_returns.xlsx } }
          - {
              tool: classify_texts,
              rows: { file: returns_2026.csv },
              arguments: { labels: [sizing, quality, delivery, price], out: sorted_returns.xlsx },
            }
  - name: "returns teams"
    turns:
      - user: "which team handled the most in returns_2026.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv },
              arguments: { group_by: [handling_team], sort: { any_of: [[count desc], null] } },
            }
      - user: "show the ones with no team"
        means:
          - { tool: read_rows, rows: { file: returns_2026.csv, where: [handling_team=] } }
      - user: "how many did the two warehouses do between them?"
        means:
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv, where: [handling_team=Warehouse North|Warehouse South] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "table of team against resolution, all rows"
        means:
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv },
              arguments:
                {
                  group_by: { any_of: [[handling_team, resolution], [resolution, handling_team]] },
                  share_of: { any_of: [handling_team, resolution, null] },
                },
            }
      - user: "does sentiment differ by team"
        means:
          - { tool: compare_groups, rows: { file: returns_2026.csv }, arguments: { by: handling_team, of: sentiment } }
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv },
              arguments:
                {
                  group_by: { any_of: [[handling_team, sentiment], [sentiment, handling_team]] },
                  share_of: { any_of: [handling_team, sentiment, null] },
                },
            }
      - user: "cheers"
        means: []
  - name: "returns tidy topics"
    turns:
      - user: "find 6 topics in returns_2026.csv"
        means:
          - { tool: find_topics, rows: { file: returns_2026.csv }, arguments: { topics: 6 } }
      - user: "0 and 2 look the same, merge them"
        means:
          - { tool: label_topics, rows: { file: returns_2026.csv }, arguments: { merge: { any_of: [[0+2], [2+0]] } } }
      - user: "rename topic 1 to Slow refunds"
        means:
          - { tool: label_topics, rows: { file: returns_2026.csv }, arguments: { labels: [1=Slow refunds] } }
      - user: "examples of slow refunds pls"
        means:
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv, where: [topic=1] },
              arguments: { limit: { any_of: [3, 4, 5, null] } },
            }
      - user: "make a Word report of the whole thing"
        means:
          - { tool: write_report, rows: { file: returns_2026.csv }, arguments: { out: { has: .docx } } }
  - name: "returns lockers"
    turns:
      - user: "We started using lockers this year. How many in returns_2026.csv used one?"
        means:
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv, where: [return_method=Parcel locker] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what do they talk about"
        means:
          - { tool: find_topics, rows: { file: returns_2026.csv, where: [return_method=Parcel locker] } }
      - user: "show me the negative locker comments"
        means:
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv, where: [return_method=Parcel locker, sentiment=negative] },
            }
      - user: "and the positive"
        means:
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv, where: [return_method=Parcel locker, sentiment=positive] },
            }
      - user: "any duplicate comments in the full file?"
        means:
          - { tool: find_duplicates, rows: { file: returns_2026.csv } }
      - user: "how many returns overall ended in an exchange or store credit"
        means:
          - {
              tool: read_rows,
              rows: { file: returns_2026.csv, where: [resolution=Exchange|Store credit] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "courier late parcels"
    turns:
      - user: "how many deliveries were late in courier feedback.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: courier feedback.csv, where: [onTime=false] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "by depot"
        means:
          - {
              tool: read_rows,
              rows: { file: courier feedback.csv, where: [onTime=false] },
              arguments: { group_by: [depot] },
            }
      - user: "show me the late Glasgow ones"
        means:
          - { tool: read_rows, rows: { file: courier feedback.csv, where: [onTime=false, depot=Glasgow GL3] } }
      - user: "only where the driver got 1 or 2"
        means:
          - {
              tool: read_rows,
              rows: { file: courier feedback.csv, where: [onTime=false, depot=Glasgow GL3, driverRating<=2] },
            }
      - user: "put those in glasgow_late.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: courier feedback.csv, where: [onTime=false, depot=Glasgow GL3, driverRating<=2] },
              arguments: { out: glasgow_late.xlsx },
            }
      - user: "email it to the depot manager"
        means: []
  - name: "courier ratings"
    turns:
      - user: "average driver rating in courier feedback.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: courier feedback.csv },
              arguments: { mean: driverRating, limit: { any_of: [0, null] } },
            }
      - user: "which depot scores best?"
        means:
          - {
              tool: read_rows,
              rows: { file: courier feedback.csv },
              arguments: { group_by: [depot], mean: driverRating, sort: { any_of: [[mean desc], null] } },
            }
      - user: "and by vehicle"
        means:
          - {
              tool: read_rows,
              rows: { file: courier feedback.csv },
              arguments: { group_by: [vehicleType], mean: driverRating },
            }
      - user: "what's behind the low ratings?"
        means:
          - { tool: compare_groups, rows: { file: courier feedback.csv }, arguments: { by: driverRating } }
          - { tool: find_topics, rows: { file: courier feedback.csv, where: [driverRating<=2] } }
      - user: "give me three 1 star comments"
        means:
          - { tool: read_rows, rows: { file: courier feedback.csv, where: [driverRating=1] }, arguments: { limit: 3 } }
  - name: "courier new user"
    turns:
      - user: "what can you do?"
        means: []
      - user: "ok open courier feedback.csv"
        means:
          - { tool: inspect_file, rows: { file: courier feedback.csv } }
          - { tool: read_rows, rows: { file: courier feedback.csv } }
      - user: "main themes?"
        means:
          - { tool: find_topics, rows: { file: courier feedback.csv } }
      - user: "break topic 0 down further"
        means:
          - { tool: find_topics, rows: { file: courier feedback.csv, where: [topic=0] } }
      - user: "what's the overall mood across all the feedback"
        means:
          - { tool: detect_sentiment, rows: { file: courier feedback.csv } }
          - { tool: read_rows, rows: { file: courier feedback.csv }, arguments: { group_by: [sentiment] } }
      - user: "how many are negative"
        means:
          - {
              tool: read_rows,
              rows: { file: courier feedback.csv, where: [sentiment=negative] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - { tool: read_rows, rows: { file: courier feedback.csv }, arguments: { group_by: [sentiment] } }
  - name: "courier damage"
    turns:
      - user: "how many people mention damaged parcels in courier feedback.csv?"
        means:
          - {
              tool: search_texts,
              rows: { file: courier feedback.csv },
              arguments: { query: { has: damage }, all: true },
            }
      - user: "which depots were those from"
        means:
          - {
              tool: read_rows,
              rows: { file: courier feedback.csv, found: true },
              arguments: { group_by: [depot], sort: { any_of: [[count desc], null] } },
            }
      - user: "save those matches to damaged.csv"
        means:
          - { tool: read_rows, rows: { file: courier feedback.csv, found: true }, arguments: { out: damaged.csv } }
          - {
              tool: search_texts,
              rows: { file: courier feedback.csv },
              arguments: { query: { has: damage }, all: { any_of: [true, null] }, out: damaged.csv },
            }
      - user: "find comments about rude drivers"
        means:
          - {
              tool: search_texts,
              rows: { file: courier feedback.csv },
              arguments: { query: { has: rude }, all: { any_of: [true, null] } },
            }
      - user: "same search, Leeds only"
        means:
          - {
              tool: search_texts,
              rows: { file: courier feedback.csv, where: [depot=Leeds LS1] },
              arguments: { query: { has: rude }, all: { any_of: [true, null] } },
            }
  - name: "courier drop spots"
    turns:
      - user: "courier feedback.csv - where do parcels get left? counts please"
        means:
          - { tool: read_rows, rows: { file: courier feedback.csv }, arguments: { group_by: [dropLocation] } }
      - user: "show the ones left with a neighbor"
        means:
          - { tool: read_rows, rows: { file: courier feedback.csv, where: [dropLocation=With neighbour] } }
      - user: "are those people happy or not"
        means:
          - { tool: detect_sentiment, rows: { file: courier feedback.csv, where: [dropLocation=With neighbour] } }
          - {
              tool: read_rows,
              rows: { file: courier feedback.csv, where: [dropLocation=With neighbour] },
              arguments: { group_by: [sentiment] },
            }
      - user: "what about the doorstep ones"
        means:
          - { tool: detect_sentiment, rows: { file: courier feedback.csv, where: [dropLocation=Doorstep] } }
          - {
              tool: read_rows,
              rows: { file: courier feedback.csv, where: [dropLocation=Doorstep] },
              arguments: { group_by: [sentiment] },
            }
      - user: "how many in total weren't handed to the recipient"
        means:
          - {
              tool: read_rows,
              rows: { file: courier feedback.csv, where: [dropLocation!=Handed to recipient] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "more than I thought"
        means: []
  - name: "courier same day"
    turns:
      - user: "what do same day customers complain about in courier feedback.csv"
        means:
          - {
              tool: find_topics,
              rows: { file: courier feedback.csv, where: [serviceLevel=Same Day, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: courier feedback.csv, where: [serviceLevel=Same Day, sentiment=negative] },
            }
      - user: "and economy?"
        means:
          - {
              tool: find_topics,
              rows: { file: courier feedback.csv, where: [serviceLevel=Economy 3-5 days, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: courier feedback.csv, where: [serviceLevel=Economy 3-5 days, sentiment=negative] },
            }
      - user: "compare topics across all the service levels"
        means:
          - { tool: compare_groups, rows: { file: courier feedback.csv }, arguments: { by: serviceLevel } }
      - user: "on time vs late counts for each service"
        means:
          - {
              tool: read_rows,
              rows: { file: courier feedback.csv },
              arguments:
                {
                  group_by: { any_of: [[serviceLevel, onTime], [onTime, serviceLevel]] },
                  share_of: { any_of: [serviceLevel, onTime, null] },
                },
            }
      - user: "save that table as punctuality.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: courier feedback.csv },
              arguments:
                {
                  group_by: { any_of: [[serviceLevel, onTime], [onTime, serviceLevel]] },
                  share_of: { any_of: [serviceLevel, onTime, null] },
                  out: punctuality.csv,
                },
            }
  - name: "courier heavy parcels"
    turns:
      - user: "show the 5 heaviest parcels in courier feedback.csv"
        means:
          - { tool: read_rows, rows: { file: courier feedback.csv }, arguments: { sort: [weightKg desc], limit: 5 } }
      - user: "how many are 20kg or more"
        means:
          - {
              tool: read_rows,
              rows: { file: courier feedback.csv, where: [weightKg>=20] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "avg rating for those"
        means:
          - {
              tool: read_rows,
              rows: { file: courier feedback.csv, where: [weightKg>=20] },
              arguments: { mean: driverRating, limit: { any_of: [0, null] } },
            }
      - user: "and for under 5 kilos"
        means:
          - {
              tool: read_rows,
              rows: { file: courier feedback.csv, where: [weightKg<5] },
              arguments: { mean: driverRating, limit: { any_of: [0, null] } },
            }
      - user: "different question, how many of all parcels needed more than one attempt"
        means:
          - {
              tool: read_rows,
              rows: { file: courier feedback.csv, where: [numAttempts>1] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what are they saying"
        means:
          - { tool: find_topics, rows: { file: courier feedback.csv, where: [numAttempts>1] } }
  - name: "courier peak"
    turns:
      - user: "how many deliveries in December 2026 in courier feedback.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: courier feedback.csv, where: [deliveredAt=2026-12] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and the december before?"
        means:
          - {
              tool: read_rows,
              rows: { file: courier feedback.csv, where: [deliveredAt=2025-12] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "monthly counts for all of 2026"
        means:
          - {
              tool: read_rows,
              rows: { file: courier feedback.csv, where: [deliveredAt=2026] },
              arguments: { group_by: [deliveredAt], period: month },
            }
      - user: "is sentiment changing over time? use all the dates"
        means:
          - {
              tool: compare_groups,
              rows: { file: courier feedback.csv },
              arguments: { by: { any_of: [deliveredAt, null] }, of: sentiment },
            }
      - user: "show the 10 latest deliveries"
        means:
          - {
              tool: read_rows,
              rows: { file: courier feedback.csv },
              arguments: { sort: [deliveredAt desc], limit: { any_of: [10, null] } },
            }
  - name: "courier Croydon"
    turns:
      - user: "I run the Croydon depot. What topics come up for us in courier feedback.csv?"
        means:
          - { tool: find_topics, rows: { file: courier feedback.csv, where: [depot=Croydon CR4] } }
      - user: "show topic 2"
        means:
          - { tool: read_rows, rows: { file: courier feedback.csv, where: [depot=Croydon CR4, topic=2] } }
      - user: "name it Missed slots"
        means:
          - {
              tool: label_topics,
              rows: { file: courier feedback.csv, where: [depot=Croydon CR4] },
              arguments: { labels: [2=Missed slots] },
            }
      - user: "what are our customers asking for"
        means:
          - {
              tool: find_topics,
              rows: { file: courier feedback.csv, where: [depot=Croydon CR4, feedback_kinds=request] },
            }
      - user: "make a report on all the Croydon feedback"
        means:
          - {
              tool: write_report,
              rows: { file: courier feedback.csv, where: [depot=Croydon CR4] },
              arguments: { out: { any_of: [$any, null] } },
            }
      - user: "perfect, that's all"
        means: []
  - name: "courier sarcasm"
    turns:
      - user: "any sarcastic comments in courier feedback.csv?"
        means:
          - { tool: detect_sarcasm, rows: { file: courier feedback.csv } }
      - user: 'is "lovely, my parcel enjoyed its night in the rain" sarcastic'
        means:
          - { tool: detect_sarcasm, arguments: { texts: [{ has: night in the rain }] } }
      - user: "check the file for repeated comments"
        means:
          - { tool: find_duplicates, rows: { file: courier feedback.csv } }
      - user: "show negative comments where the driver still got a 5"
        means:
          - { tool: read_rows, rows: { file: courier feedback.csv, where: [sentiment=negative, driverRating=5] } }
      - user: "how many like that?"
        means:
          - {
              tool: read_rows,
              rows: { file: courier feedback.csv, where: [sentiment=negative, driverRating=5] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "courier bikes"
    turns:
      - user: "how many were delivered by bike in courier feedback.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: courier feedback.csv, where: [vehicleType=Cargo bike] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how many of them arrived on time"
        means:
          - {
              tool: read_rows,
              rows: { file: courier feedback.csv, where: [vehicleType=Cargo bike, onTime=true] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "same for electric vans"
        means:
          - {
              tool: read_rows,
              rows: { file: courier feedback.csv, where: [vehicleType=Electric van, onTime=true] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how many rows in the file have the vehicle missing?"
        means:
          - {
              tool: read_rows,
              rows: { file: courier feedback.csv, where: [vehicleType=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "why would it be missing"
        means: []
      - user: "never mind. what do customers praise, overall?"
        means:
          - { tool: find_topics, rows: { file: courier feedback.csv, where: [feedback_kinds=praise] } }
          - { tool: find_topics, rows: { file: courier feedback.csv, where: [sentiment=positive] } }
  - name: "courier routing"
    turns:
      - user: "Label courier feedback.csv as late, lost, damaged or driver behaviour"
        means:
          - {
              tool: classify_texts,
              rows: { file: courier feedback.csv },
              arguments:
                {
                  labels: { any_of: [[late, lost, damaged, driver behaviour], [late, lost, damaged, driver behavior]] },
                },
            }
      - user: "count the labels per depot"
        means:
          - {
              tool: read_rows,
              rows: { file: courier feedback.csv },
              arguments:
                {
                  group_by: { any_of: [[depot, predicted_label], [predicted_label, depot]] },
                  share_of: { any_of: [depot, predicted_label, null] },
                },
            }
      - user: "list the lost ones"
        means:
          - { tool: read_rows, rows: { file: courier feedback.csv, where: [predicted_label=lost] } }
      - user: "leave out Bristol"
        means:
          - { tool: read_rows, rows: { file: courier feedback.csv, where: [predicted_label=lost, depot!=Bristol BS2] } }
      - user: "export that list, csv is fine"
        means:
          - {
              tool: read_rows,
              rows: { file: courier feedback.csv, where: [predicted_label=lost, depot!=Bristol BS2] },
              arguments: { out: { has: .csv } },
            }
  - name: "market stars"
    turns:
      - user: "star breakdown for marketplace-reviews.csv"
        means:
          - { tool: read_rows, rows: { file: marketplace-reviews.csv }, arguments: { group_by: [Stars] } }
      - user: "what are the one and two star reviews about"
        means:
          - { tool: find_topics, rows: { file: marketplace-reviews.csv, where: [Stars<=2] } }
      - user: "show me a few from topic 0"
        means:
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv, where: [Stars<=2, topic=0] },
              arguments: { limit: { any_of: [3, 4, 5, null] } },
            }
      - user: "now topics for the five star ones"
        means:
          - { tool: find_topics, rows: { file: marketplace-reviews.csv, where: [Stars=5] } }
      - user: "average stars per department, all reviews"
        means:
          - { tool: read_rows, rows: { file: marketplace-reviews.csv }, arguments: { group_by: [Dept], mean: Stars } }
      - user: "nice one"
        means: []
  - name: "market fakes"
    turns:
      - user: "are there copy-pasted reviews in marketplace-reviews.csv"
        means:
          - { tool: find_duplicates, rows: { file: marketplace-reviews.csv } }
      - user: "how many reviews aren't verified"
        means:
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv, where: [Verified Purchase=No] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how many of those gave 5 stars"
        means:
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv, where: [Verified Purchase=No, Stars=5] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "show them"
        means:
          - { tool: read_rows, rows: { file: marketplace-reviews.csv, where: [Verified Purchase=No, Stars=5] } }
      - user: "take them off the website"
        means: []
      - user: "fine, just save them to suspicious.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv, where: [Verified Purchase=No, Stars=5] },
              arguments: { out: suspicious.csv },
            }
  - name: "market sellers"
    turns:
      - user: "marketplace-reviews.csv: number of reviews for each kind of seller"
        means:
          - { tool: read_rows, rows: { file: marketplace-reviews.csv }, arguments: { group_by: [Seller Type] } }
      - user: "which kind has the worst rating"
        means:
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv },
              arguments: { group_by: [Seller Type], mean: Stars, sort: { any_of: [[mean], [mean asc], null] } },
            }
      - user: "biggest problems with overseas sellers?"
        means:
          - {
              tool: find_topics,
              rows: { file: marketplace-reviews.csv, where: [Seller Type=Overseas seller, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: marketplace-reviews.csv, where: [Seller Type=Overseas seller, sentiment=negative] },
            }
      - user: "do any overseas seller reviews mention customs"
        means:
          - {
              tool: search_texts,
              rows: { file: marketplace-reviews.csv, where: [Seller Type=Overseas seller] },
              arguments: { query: { has: customs }, all: { any_of: [true, null] } },
            }
      - user: "write a report on all reviews comparing seller types"
        means:
          - {
              tool: write_report,
              rows: { file: marketplace-reviews.csv },
              arguments: { out: { any_of: [$any, null] }, by: [Seller Type] },
            }
  - name: "market helpful"
    turns:
      - user: "top 5 most helpful reviews in marketplace-reviews.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv },
              arguments: { sort: [Helpful Votes desc], limit: 5 },
            }
      - user: "only toys"
        means:
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv, where: [Dept=Toys & Games] },
              arguments: { sort: [Helpful Votes desc], limit: 5 },
            }
      - user: "pets now"
        means:
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv, where: [Dept=Pet Supplies] },
              arguments: { sort: [Helpful Votes desc], limit: 5 },
            }
      - user: "how many reviews in any department got fewer than 5 votes"
        means:
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv, where: [Helpful Votes<5] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "show the 3 cheapest purchases in the file"
        means:
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv },
              arguments: { sort: { any_of: [[Price Paid (USD)], [Price Paid (USD) asc]] }, limit: 3 },
            }
  - name: "market countries"
    turns:
      - user: "which countries are the buyers from in marketplace-reviews.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv },
              arguments: { group_by: [Buyer Country], sort: { any_of: [[count desc], null] } },
            }
      - user: "sentiment for the UK"
        means:
          - { tool: detect_sentiment, rows: { file: marketplace-reviews.csv, where: [Buyer Country=United Kingdom] } }
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv, where: [Buyer Country=United Kingdom] },
              arguments: { group_by: [sentiment] },
            }
      - user: "canada?"
        means:
          - { tool: detect_sentiment, rows: { file: marketplace-reviews.csv, where: [Buyer Country=Canada] } }
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv, where: [Buyer Country=Canada] },
              arguments: { group_by: [sentiment] },
            }
      - user: "do the countries talk about different things"
        means:
          - { tool: compare_groups, rows: { file: marketplace-reviews.csv }, arguments: { by: Buyer Country } }
      - user: "how many reviews are from outside the US"
        means:
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv, where: [Buyer Country!=United States] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what do they pay on average"
        means:
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv, where: [Buyer Country!=United States] },
              arguments: { mean: Price Paid (USD), limit: { any_of: [0, null] } },
            }
  - name: "market refurbished"
    turns:
      - user: "show reviews of refurbished items from marketplace-reviews.csv"
        means:
          - { tool: read_rows, rows: { file: marketplace-reviews.csv, where: [Item Condition=Refurbished] } }
      - user: "next 10"
        means:
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv, where: [Item Condition=Refurbished] },
              arguments: { offset: 10, limit: { any_of: [10, null] } },
            }
      - user: "how many of the refurb reviews talk about the battery"
        means:
          - {
              tool: search_texts,
              rows: { file: marketplace-reviews.csv, where: [Item Condition=Refurbished] },
              arguments: { query: { has: batter }, all: true },
            }
      - user: "compare average stars for new, used and refurbished"
        means:
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv },
              arguments: { group_by: [Item Condition], mean: Stars },
            }
      - user: "how many used items cost over $200"
        means:
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv, where: [Item Condition=Used - Good, Price Paid (USD)>200] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "market topics"
    turns:
      - user: "what do people write about in marketplace-reviews.csv"
        means:
          - { tool: find_topics, rows: { file: marketplace-reviews.csv } }
      - user: "too many, give me 5"
        means:
          - { tool: find_topics, rows: { file: marketplace-reviews.csv }, arguments: { topics: 5 } }
      - user: "change the name of 3 to Value for money"
        means:
          - { tool: label_topics, rows: { file: marketplace-reviews.csv }, arguments: { labels: [3=Value for money] } }
      - user: "combine topics 1 and 2"
        means:
          - {
              tool: label_topics,
              rows: { file: marketplace-reviews.csv },
              arguments: { merge: { any_of: [[1+2], [2+1]] } },
            }
      - user: "which topics go with bad ratings"
        means:
          - { tool: compare_groups, rows: { file: marketplace-reviews.csv }, arguments: { by: Stars } }
      - user: "which ones are growing"
        means:
          - {
              tool: compare_groups,
              rows: { file: marketplace-reviews.csv },
              arguments: { by: { any_of: [Date Posted, null] } },
            }
      - user: "thank you, really useful"
        means: []
  - name: "market years"
    turns:
      - user: "reviews per year in marketplace-reviews.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv },
              arguments: { group_by: [Date Posted], period: year },
            }
      - user: "top complaints in 2026"
        means:
          - {
              tool: find_topics,
              rows: { file: marketplace-reviews.csv, where: [Date Posted=2026, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: marketplace-reviews.csv, where: [Date Posted=2026, sentiment=negative] },
            }
      - user: "vs 2025?"
        means:
          - {
              tool: find_topics,
              rows: { file: marketplace-reviews.csv, where: [Date Posted=2025, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: marketplace-reviews.csv, where: [Date Posted=2025, sentiment=negative] },
            }
      - user: "average stars by quarter over both years"
        means:
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv },
              arguments: { group_by: [Date Posted], period: quarter, mean: Stars },
            }
      - user: "how many reviews since the start of October 2026"
        means:
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv, where: [Date Posted>=2026-10-01] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "market beauty"
    turns:
      - user: "I need quotes for an ad. show 5 star beauty reviews from marketplace-reviews.csv"
        means:
          - { tool: read_rows, rows: { file: marketplace-reviews.csv, where: [Dept=Beauty, Stars=5] } }
      - user: "verified buyers only"
        means:
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv, where: [Dept=Beauty, Stars=5, Verified Purchase=Yes] },
            }
      - user: "save as quotes.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv, where: [Dept=Beauty, Stars=5, Verified Purchase=Yes] },
              arguments: { out: quotes.xlsx },
            }
      - user: 'is "does the job I suppose" positive or negative?'
        means:
          - { tool: detect_sentiment, arguments: { texts: [{ has: does the job }] } }
      - user: 'how similar are "great value" and "worth every penny"'
        means:
          - { tool: score_similarity, arguments: { a: great value, b: worth every penny } }
      - user: "ha ok"
        means: []
  - name: "market counterfeit"
    turns:
      - user: "find reviews about counterfeit products in marketplace-reviews.csv"
        means:
          - {
              tool: search_texts,
              rows: { file: marketplace-reviews.csv },
              arguments: { query: { has: counterfeit }, all: { any_of: [true, null] } },
            }
      - user: "give me the full count"
        means:
          - {
              tool: search_texts,
              rows: { file: marketplace-reviews.csv },
              arguments: { query: { has: counterfeit }, all: true },
            }
      - user: "split those by seller type"
        means:
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv, found: true },
              arguments: { group_by: [Seller Type] },
            }
      - user: "new search: missing parts, in garden and DIY"
        means:
          - {
              tool: search_texts,
              rows: { file: marketplace-reviews.csv, where: [Dept=Garden & DIY] },
              arguments: { query: { has: missing }, all: { any_of: [true, null] } },
            }
      - user: "try electronics instead"
        means:
          - {
              tool: search_texts,
              rows: { file: marketplace-reviews.csv, where: [Dept=Electronics] },
              arguments: { query: { has: missing }, all: { any_of: [true, null] } },
            }
  - name: "market classifier"
    turns:
      - user: "how many rows does marketplace-reviews.csv have"
        means:
          - { tool: inspect_file, rows: { file: marketplace-reviews.csv } }
          - { tool: read_rows, rows: { file: marketplace-reviews.csv }, arguments: { limit: { any_of: [0, null] } } }
      - user: "show the first 3"
        means:
          - { tool: read_rows, rows: { file: marketplace-reviews.csv }, arguments: { limit: 3 } }
      - user: "train a classifier to predict the department from the review"
        means:
          - {
              tool: train_classifier,
              rows: { file: marketplace-reviews.csv },
              arguments: { label_column: Dept, name: { any_of: [$any, null] } },
            }
      - user: "I'll come back to that later"
        means: []
      - user: "what features or changes do reviewers want?"
        means:
          - { tool: find_topics, rows: { file: marketplace-reviews.csv, where: [feedback_kinds=request] } }
  - name: "market questions"
    turns:
      - user: "sentiment of marketplace-reviews.csv"
        means:
          - { tool: detect_sentiment, rows: { file: marketplace-reviews.csv } }
          - { tool: read_rows, rows: { file: marketplace-reviews.csv }, arguments: { group_by: [sentiment] } }
      - user: "show reviews that ask a question"
        means:
          - { tool: read_rows, rows: { file: marketplace-reviews.csv, where: [feedback_kinds=question] } }
      - user: 'are "when will it ship?" and "has my order been sent yet?" the same question'
        means:
          - {
              tool: compare_questions,
              arguments: { a: { has: when will it ship }, b: { has: has my order been sent } },
            }
      - user: "how many negative reviews are from people who paid between 50 and 100 dollars"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: marketplace-reviews.csv,
                  where: [sentiment=negative, Price Paid (USD)>=50, Price Paid (USD)<=100],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "report on the whole file, title it Marketplace Review 2026"
        means:
          - {
              tool: write_report,
              rows: { file: marketplace-reviews.csv },
              arguments: { out: { any_of: [$any, null] }, title: Marketplace Review 2026 },
            }
  - name: "survey first look"
    turns:
      - user: "what questions are in supermarket_survey.csv"
        means:
          - { tool: inspect_file, rows: { file: supermarket_survey.csv } }
      - user: "find themes in the what could we improve answers"
        means:
          - {
              tool: find_topics,
              rows: { file: supermarket_survey.csv },
              arguments: { column: [What could we improve?] },
            }
      - user: "read me 4 from topic 2"
        means:
          - { tool: read_rows, rows: { file: supermarket_survey.csv, where: [topic=2] }, arguments: { limit: 4 } }
      - user: "do the themes vary by store?"
        means:
          - {
              tool: compare_groups,
              rows: { file: supermarket_survey.csv },
              arguments: { by: Which store did you visit?, column: [What could we improve?] },
            }
      - user: "now find themes in what they liked"
        means:
          - {
              tool: find_topics,
              rows: { file: supermarket_survey.csv },
              arguments: { column: [What did you like about your visit?] },
            }
      - user: "lovely, ta"
        means: []
  - name: "survey satisfaction"
    turns:
      - user: "how satisfied are people in supermarket_survey.csv? counts for each answer"
        means:
          - {
              tool: read_rows,
              rows: { file: supermarket_survey.csv },
              arguments: { group_by: ["Overall, how satisfied were you?"] },
            }
      - user: "per store"
        means:
          - {
              tool: read_rows,
              rows: { file: supermarket_survey.csv },
              arguments:
                {
                  group_by:
                    {
                      any_of:
                        [
                          [Which store did you visit?, "Overall, how satisfied were you?"],
                          ["Overall, how satisfied were you?", Which store did you visit?],
                        ],
                    },
                  share_of: { any_of: [Which store did you visit?, "Overall, how satisfied were you?", null] },
                },
            }
      - user: "how many said dissatisfied or very dissatisfied"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: supermarket_survey.csv,
                  where: ["Overall, how satisfied were you?=Dissatisfied|Very dissatisfied"],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what do they want improved? main topics"
        means:
          - {
              tool: find_topics,
              rows:
                {
                  file: supermarket_survey.csv,
                  where: ["Overall, how satisfied were you?=Dissatisfied|Very dissatisfied"],
                },
              arguments: { column: [What could we improve?] },
            }
      - user: "export all the dissatisfied and very dissatisfied to unhappy.xlsx"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: supermarket_survey.csv,
                  where: ["Overall, how satisfied were you?=Dissatisfied|Very dissatisfied"],
                },
              arguments: { out: unhappy.xlsx },
            }
  - name: "survey queues"
    turns:
      - user: "average queue time in supermarket_survey.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: supermarket_survey.csv },
              arguments: { mean: Queue time (mins), limit: { any_of: [0, null] } },
            }
      - user: "which shop has the longest wait"
        means:
          - {
              tool: read_rows,
              rows: { file: supermarket_survey.csv },
              arguments:
                {
                  group_by: [Which store did you visit?],
                  mean: Queue time (mins),
                  sort: { any_of: [[mean desc], null] },
                },
            }
      - user: "by checkout type instead"
        means:
          - {
              tool: read_rows,
              rows: { file: supermarket_survey.csv },
              arguments: { group_by: [Checkout used], mean: Queue time (mins) },
            }
      - user: "how many waited over 10 minutes"
        means:
          - {
              tool: read_rows,
              rows: { file: supermarket_survey.csv, where: [Queue time (mins)>10] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "search their improvement answers for more tills"
        means:
          - {
              tool: search_texts,
              rows: { file: supermarket_survey.csv, where: [Queue time (mins)>10] },
              arguments: { query: { has: till }, all: { any_of: [true, null] }, column: [What could we improve?] },
            }
      - user: "we really need more staff on saturdays"
        means: []
  - name: "survey self checkout"
    turns:
      - user: "how many used self checkout in supermarket_survey.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: supermarket_survey.csv, where: [Checkout used=Self-checkout] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "age breakdown of them"
        means:
          - {
              tool: read_rows,
              rows: { file: supermarket_survey.csv, where: [Checkout used=Self-checkout] },
              arguments: { group_by: [Age band] },
            }
      - user: "show the 65 and overs who used it"
        means:
          - {
              tool: read_rows,
              rows: { file: supermarket_survey.csv, where: [Checkout used=Self-checkout, Age band=65+] },
            }
      - user: "sentiment of the improve column for all self checkout users"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: supermarket_survey.csv, where: [Checkout used=Self-checkout] },
              arguments: { column: [What could we improve?] },
            }
          - {
              tool: read_rows,
              rows: { file: supermarket_survey.csv, where: [Checkout used=Self-checkout] },
              arguments: { group_by: [sentiment] },
            }
      - user: "same for scan and go"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: supermarket_survey.csv, where: [Checkout used=Scan & Go] },
              arguments: { column: [What could we improve?] },
            }
          - {
              tool: read_rows,
              rows: { file: supermarket_survey.csv, where: [Checkout used=Scan & Go] },
              arguments: { group_by: [sentiment] },
            }
  - name: "survey loyalty"
    turns:
      - user: "supermarket_survey.csv how many have a loyalty card"
        means:
          - {
              tool: read_rows,
              rows: { file: supermarket_survey.csv, where: [Do you have a loyalty card?=Yes] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: supermarket_survey.csv },
              arguments: { group_by: [Do you have a loyalty card?] },
            }
      - user: "do they spend more than people without one?"
        means:
          - {
              tool: read_rows,
              rows: { file: supermarket_survey.csv },
              arguments: { group_by: [Do you have a loyalty card?], mean: Basket total },
            }
      - user: "show the 5 biggest baskets"
        means:
          - {
              tool: read_rows,
              rows: { file: supermarket_survey.csv },
              arguments: { sort: [Basket total desc], limit: 5 },
            }
      - user: "how many weekly shoppers don't have a card"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: supermarket_survey.csv,
                  where: [How often do you shop with us?=Weekly, Do you have a loyalty card?=No],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "which stores do they use"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: supermarket_survey.csv,
                  where: [How often do you shop with us?=Weekly, Do you have a loyalty card?=No],
                },
              arguments: { group_by: [Which store did you visit?], sort: { any_of: [[count desc], null] } },
            }
      - user: "send them a voucher"
        means: []
  - name: "survey Riverside"
    turns:
      - user: "topics in the liked answers for Riverside in supermarket_survey.csv"
        means:
          - {
              tool: find_topics,
              rows: { file: supermarket_survey.csv, where: [Which store did you visit?=Riverside Superstore] },
              arguments: { column: [What did you like about your visit?] },
            }
      - user: "topic 0 should be called Friendly staff"
        means:
          - {
              tool: label_topics,
              rows: { file: supermarket_survey.csv, where: [Which store did you visit?=Riverside Superstore] },
              arguments: { labels: [0=Friendly staff] },
            }
      - user: "show some from that one"
        means:
          - {
              tool: read_rows,
              rows: { file: supermarket_survey.csv, where: [Which store did you visit?=Riverside Superstore, topic=0] },
              arguments: { limit: { any_of: [3, 4, 5, null] } },
            }
      - user: "find the topics for the high street shop too"
        means:
          - {
              tool: find_topics,
              rows: { file: supermarket_survey.csv, where: [Which store did you visit?=High Street Express] },
              arguments: { column: [What did you like about your visit?] },
            }
      - user: "Word report for High Street please"
        means:
          - {
              tool: write_report,
              rows: { file: supermarket_survey.csv, where: [Which store did you visit?=High Street Express] },
              arguments: { out: { has: .docx }, column: [What did you like about your visit?] },
            }
  - name: "survey parking"
    turns:
      - user: "in supermarket_survey.csv, how many mention parking under what could we improve"
        means:
          - {
              tool: search_texts,
              rows: { file: supermarket_survey.csv },
              arguments: { query: { has: parking }, all: true, column: [What could we improve?] },
            }
      - user: "by store please"
        means:
          - {
              tool: read_rows,
              rows: { file: supermarket_survey.csv, found: true },
              arguments: { group_by: [Which store did you visit?] },
            }
      - user: "how many in the whole survey bring up prices?"
        means:
          - {
              tool: search_texts,
              rows: { file: supermarket_survey.csv },
              arguments: { query: { has: price }, all: true, column: [What could we improve?] },
            }
      - user: "show me comments on empty shelves"
        means:
          - {
              tool: search_texts,
              rows: { file: supermarket_survey.csv },
              arguments: { query: { has: shel }, all: { any_of: [true, null] }, column: [What could we improve?] },
            }
      - user: "search the likes column for bakery"
        means:
          - {
              tool: search_texts,
              rows: { file: supermarket_survey.csv },
              arguments:
                {
                  query: { has: bakery },
                  all: { any_of: [true, null] },
                  column: [What did you like about your visit?],
                },
            }
      - user: "and fresh fruit"
        means:
          - {
              tool: search_texts,
              rows: { file: supermarket_survey.csv },
              arguments:
                { query: { has: fruit }, all: { any_of: [true, null] }, column: [What did you like about your visit?] },
            }
  - name: "survey newcomers"
    turns:
      - user: "how often do people shop with us? supermarket_survey.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: supermarket_survey.csv },
              arguments: { group_by: [How often do you shop with us?] },
            }
      - user: "list the first timers"
        means:
          - {
              tool: read_rows,
              rows: { file: supermarket_survey.csv, where: [How often do you shop with us?=First visit] },
            }
      - user: "what themes come up in what they liked"
        means:
          - {
              tool: find_topics,
              rows: { file: supermarket_survey.csv, where: [How often do you shop with us?=First visit] },
              arguments: { column: [What did you like about your visit?] },
            }
      - user: "whats their average spend"
        means:
          - {
              tool: read_rows,
              rows: { file: supermarket_survey.csv, where: [How often do you shop with us?=First visit] },
              arguments: { mean: Basket total, limit: { any_of: [0, null] } },
            }
      - user: "and for people who come most days"
        means:
          - {
              tool: read_rows,
              rows: { file: supermarket_survey.csv, where: [How often do you shop with us?=Most days] },
              arguments: { mean: Basket total, limit: { any_of: [0, null] } },
            }
  - name: "survey coding"
    turns:
      - user: "put the improve answers in supermarket_survey.csv into price, staff, stock and cleanliness"
        means:
          - {
              tool: classify_texts,
              rows: { file: supermarket_survey.csv },
              arguments: { labels: [price, staff, stock, cleanliness], column: [What could we improve?] },
            }
      - user: "see the staff ones"
        means:
          - { tool: read_rows, rows: { file: supermarket_survey.csv, where: [predicted_label=staff] } }
      - user: "just Station Local"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: supermarket_survey.csv,
                  where: [predicted_label=staff, Which store did you visit?=Station Local],
                },
            }
      - user: "count all four categories by age group, every store"
        means:
          - {
              tool: read_rows,
              rows: { file: supermarket_survey.csv },
              arguments:
                {
                  group_by: { any_of: [[predicted_label, Age band], [Age band, predicted_label]] },
                  share_of: { any_of: [predicted_label, Age band, null] },
                },
            }
      - user: "save all the coded rows as coded.csv"
        means:
          - { tool: read_rows, rows: { file: supermarket_survey.csv }, arguments: { out: coded.csv } }
          - {
              tool: classify_texts,
              rows: { file: supermarket_survey.csv },
              arguments:
                { labels: [price, staff, stock, cleanliness], out: coded.csv, column: [What could we improve?] },
            }
      - user: "brilliant"
        means: []
  - name: "survey seasons"
    turns:
      - user: "responses by month in supermarket_survey.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: supermarket_survey.csv },
              arguments: { group_by: [Date of visit], period: month },
            }
      - user: "how many from June to August"
        means:
          - {
              tool: read_rows,
              rows: { file: supermarket_survey.csv, where: [Date of visit>=2026-06-01, Date of visit<=2026-08-31] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "top complaints in those months, use the improve question"
        means:
          - {
              tool: find_topics,
              rows:
                {
                  file: supermarket_survey.csv,
                  where: [Date of visit>=2026-06-01, Date of visit<=2026-08-31, feedback_kinds=problem],
                },
              arguments: { column: [What could we improve?] },
            }
          - {
              tool: find_topics,
              rows:
                {
                  file: supermarket_survey.csv,
                  where: [Date of visit>=2026-06-01, Date of visit<=2026-08-31, sentiment=negative],
                },
              arguments: { column: [What could we improve?] },
            }
      - user: "over the full year is any topic rising or falling"
        means:
          - {
              tool: compare_groups,
              rows: { file: supermarket_survey.csv },
              arguments: { by: { any_of: [Date of visit, null] }, column: [What could we improve?] },
            }
      - user: "how many people skipped the age question"
        means:
          - {
              tool: read_rows,
              rows: { file: supermarket_survey.csv, where: [Age band=] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "survey ages"
    turns:
      - user: "do age groups want different things improved in supermarket_survey.csv?"
        means:
          - {
              tool: compare_groups,
              rows: { file: supermarket_survey.csv },
              arguments: { by: Age band, column: [What could we improve?] },
            }
      - user: "topics for under 30s only"
        means:
          - {
              tool: find_topics,
              rows: { file: supermarket_survey.csv, where: [Age band=18-29] },
              arguments: { column: [What could we improve?] },
            }
      - user: "now 45 and up"
        means:
          - {
              tool: find_topics,
              rows: { file: supermarket_survey.csv, where: [Age band=45-64|65+] },
              arguments: { column: [What could we improve?] },
            }
      - user: "any duplicate answers to that question, all ages?"
        means:
          - {
              tool: find_duplicates,
              rows: { file: supermarket_survey.csv },
              arguments: { column: [What could we improve?] },
            }
      - user: "I need a report on everyone, by age and store"
        means:
          - {
              tool: write_report,
              rows: { file: supermarket_survey.csv },
              arguments:
                {
                  out: { any_of: [$any, null] },
                  by: { any_of: [[Age band, Which store did you visit?], [Which store did you visit?, Age band]] },
                  column: [What could we improve?],
                },
            }
  - name: "survey Retail Park"
    turns:
      - user: "good morning, first time using this"
        means: []
      - user: "show me the retail park responses in supermarket_survey.csv"
        means:
          - { tool: read_rows, rows: { file: supermarket_survey.csv, where: [Which store did you visit?=Retail Park] } }
      - user: "sort by longest queue"
        means:
          - {
              tool: read_rows,
              rows: { file: supermarket_survey.csv, where: [Which store did you visit?=Retail Park] },
              arguments: { sort: [Queue time (mins) desc], limit: { any_of: [10, null] } },
            }
      - user: "how many there were very satisfied"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: supermarket_survey.csv,
                  where: [Which store did you visit?=Retail Park, "Overall, how satisfied were you?=Very satisfied"],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how many Retail Park shoppers spent under £20"
        means:
          - {
              tool: read_rows,
              rows: { file: supermarket_survey.csv, where: [Which store did you visit?=Retail Park, Basket total<20] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "run sentiment on what people liked, all stores"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: supermarket_survey.csv },
              arguments: { column: [What did you like about your visit?] },
            }
          - { tool: read_rows, rows: { file: supermarket_survey.csv }, arguments: { group_by: [sentiment] } }
  - name: "boxes churn"
    turns:
      - user: "how many have cancelled in BoxSubscribers.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv, where: [STATUS=Cancelled] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "why did they leave?"
        means:
          - { tool: find_topics, rows: { file: BoxSubscribers.csv, where: [STATUS=Cancelled] } }
          - { tool: find_topics, rows: { file: BoxSubscribers.csv, where: [STATUS=Cancelled, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: BoxSubscribers.csv, where: [STATUS=Cancelled, sentiment=negative] } }
      - user: "count the cancellations by box"
        means:
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv, where: [STATUS=Cancelled] },
              arguments: { group_by: [BOX_TYPE] },
            }
      - user: "how long had they been with us on average"
        means:
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv, where: [STATUS=Cancelled] },
              arguments: { mean: TENURE_MTHS, limit: { any_of: [0, null] } },
            }
      - user: "show the ones who cancelled with 6 months or less"
        means:
          - { tool: read_rows, rows: { file: BoxSubscribers.csv, where: [STATUS=Cancelled, TENURE_MTHS<=6] } }
      - user: "ouch"
        means: []
  - name: "boxes nps"
    turns:
      - user: "mean NPS score in BoxSubscribers.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv },
              arguments: { mean: NPS, limit: { any_of: [0, null] } },
            }
      - user: "for each box"
        means:
          - { tool: read_rows, rows: { file: BoxSubscribers.csv }, arguments: { group_by: [BOX_TYPE], mean: NPS } }
      - user: "how many gave 9 or 10"
        means:
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv, where: [NPS>=9] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and 6 or below?"
        means:
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv, where: [NPS<=6] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "looking at everyone, what drives the score"
        means:
          - { tool: compare_groups, rows: { file: BoxSubscribers.csv }, arguments: { by: NPS } }
      - user: "remind me what NPS stands for"
        means: []
  - name: "boxes meal kit"
    turns:
      - user: "what do meal kit subscribers say in BoxSubscribers.csv"
        means:
          - { tool: find_topics, rows: { file: BoxSubscribers.csv, where: [BOX_TYPE=Meal Kit] } }
      - user: "sentiment per topic"
        means:
          - { tool: detect_sentiment, rows: { file: BoxSubscribers.csv, where: [BOX_TYPE=Meal Kit] } }
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv, where: [BOX_TYPE=Meal Kit] },
              arguments:
                {
                  group_by: { any_of: [[topic, sentiment], [sentiment, topic]] },
                  share_of: { any_of: [topic, sentiment, null] },
                },
            }
      - user: "show the negative ones in topic 1"
        means:
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv, where: [BOX_TYPE=Meal Kit, topic=1, sentiment=negative] },
            }
      - user: "merge 2 and 3"
        means:
          - {
              tool: label_topics,
              rows: { file: BoxSubscribers.csv, where: [BOX_TYPE=Meal Kit] },
              arguments: { merge: { any_of: [[2+3], [3+2]] } },
            }
      - user: "write up the meal kit findings as mealkit.docx"
        means:
          - {
              tool: write_report,
              rows: { file: BoxSubscribers.csv, where: [BOX_TYPE=Meal Kit] },
              arguments: { out: mealkit.docx },
            }
  - name: "boxes channels"
    turns:
      - user: "where do our subscribers come from? BoxSubscribers.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv },
              arguments: { group_by: [ACQ_CHANNEL], sort: { any_of: [[count desc], null] } },
            }
      - user: "which channel has the longest average tenure"
        means:
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv },
              arguments: { group_by: [ACQ_CHANNEL], mean: TENURE_MTHS, sort: { any_of: [[mean desc], null] } },
            }
      - user: "how many from insta are still active"
        means:
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv, where: [ACQ_CHANNEL=Instagram ad, STATUS=Active] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and referred by a friend?"
        means:
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv, where: [ACQ_CHANNEL=Friend referral, STATUS=Active] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "list everyone where the channel is blank"
        means:
          - { tool: read_rows, rows: { file: BoxSubscribers.csv, where: [ACQ_CHANNEL=] } }
  - name: "boxes gifts"
    turns:
      - user: "how many subscriptions in BoxSubscribers.csv are gifts"
        means:
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv, where: [IS_GIFT=TRUE] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "which boxes get gifted most"
        means:
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv, where: [IS_GIFT=TRUE] },
              arguments: { group_by: [BOX_TYPE], sort: { any_of: [[count desc], null] } },
            }
      - user: "are the gift comments mostly positive?"
        means:
          - { tool: detect_sentiment, rows: { file: BoxSubscribers.csv, where: [IS_GIFT=TRUE] } }
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv, where: [IS_GIFT=TRUE] },
              arguments: { group_by: [sentiment] },
            }
      - user: "and the non gifts"
        means:
          - { tool: detect_sentiment, rows: { file: BoxSubscribers.csv, where: [IS_GIFT=FALSE] } }
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv, where: [IS_GIFT=FALSE] },
              arguments: { group_by: [sentiment] },
            }
      - user: "do gift and non gift subscribers raise different topics"
        means:
          - { tool: compare_groups, rows: { file: BoxSubscribers.csv }, arguments: { by: IS_GIFT } }
      - user: "ok makes sense"
        means: []
  - name: "boxes price"
    turns:
      - user: "does anyone say its too expensive in BoxSubscribers.csv"
        means:
          - {
              tool: search_texts,
              rows: { file: BoxSubscribers.csv },
              arguments: { query: { has: expensive }, all: { any_of: [true, null] } },
            }
      - user: "count them all"
        means:
          - {
              tool: search_texts,
              rows: { file: BoxSubscribers.csv },
              arguments: { query: { has: expensive }, all: true },
            }
      - user: "how many of them have cancelled"
        means:
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv, where: [STATUS=Cancelled], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
          - { tool: read_rows, rows: { file: BoxSubscribers.csv, found: true }, arguments: { group_by: [STATUS] } }
      - user: "average price by box type for the whole file"
        means:
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv },
              arguments: { group_by: [BOX_TYPE], mean: BOX_PRICE },
            }
      - user: "who pays more than 50 euros"
        means:
          - { tool: read_rows, rows: { file: BoxSubscribers.csv, where: [BOX_PRICE>50] } }
  - name: "boxes paused"
    turns:
      - user: "list paused subscribers in BoxSubscribers.csv"
        means:
          - { tool: read_rows, rows: { file: BoxSubscribers.csv, where: [STATUS=Paused] } }
      - user: "the ones who scored us 7 or higher"
        means:
          - { tool: read_rows, rows: { file: BoxSubscribers.csv, where: [STATUS=Paused, NPS>=7] } }
      - user: "save to winback.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv, where: [STATUS=Paused, NPS>=7] },
              arguments: { out: winback.csv },
            }
      - user: "oops, I need it as winback.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv, where: [STATUS=Paused, NPS>=7] },
              arguments: { out: winback.xlsx },
            }
      - user: "what are all the paused people unhappy about"
        means:
          - { tool: find_topics, rows: { file: BoxSubscribers.csv, where: [STATUS=Paused, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: BoxSubscribers.csv, where: [STATUS=Paused, sentiment=negative] } }
      - user: "can you unpause their accounts"
        means: []
  - name: "boxes wishes"
    turns:
      - user: "what are subscribers asking for in BoxSubscribers.csv"
        means:
          - { tool: find_topics, rows: { file: BoxSubscribers.csv, where: [feedback_kinds=request] } }
      - user: "coffee only"
        means:
          - {
              tool: find_topics,
              rows: { file: BoxSubscribers.csv, where: [BOX_TYPE=Coffee Club, feedback_kinds=request] },
            }
      - user: "do coffee people mention decaf"
        means:
          - {
              tool: search_texts,
              rows: { file: BoxSubscribers.csv, where: [BOX_TYPE=Coffee Club] },
              arguments: { query: { has: decaf }, all: { any_of: [true, null] } },
            }
      - user: "what do people love about the kids box"
        means:
          - {
              tool: find_topics,
              rows: { file: BoxSubscribers.csv, where: [BOX_TYPE=Kids Craft, feedback_kinds=praise] },
            }
          - { tool: find_topics, rows: { file: BoxSubscribers.csv, where: [BOX_TYPE=Kids Craft, sentiment=positive] } }
      - user: "3 positive comments about the beauty box"
        means:
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv, where: [BOX_TYPE=Beauty Edit, sentiment=positive] },
              arguments: { limit: 3 },
            }
  - name: "boxes billing"
    turns:
      - user: "BoxSubscribers.csv monthly vs quarterly vs annual, how many of each"
        means:
          - { tool: read_rows, rows: { file: BoxSubscribers.csv }, arguments: { group_by: [BILLING_FREQ] } }
      - user: "cross that with status"
        means:
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv },
              arguments:
                {
                  group_by: { any_of: [[BILLING_FREQ, STATUS], [STATUS, BILLING_FREQ]] },
                  share_of: { any_of: [BILLING_FREQ, STATUS, null] },
                },
            }
      - user: "is sentiment different between billing plans"
        means:
          - { tool: compare_groups, rows: { file: BoxSubscribers.csv }, arguments: { by: BILLING_FREQ, of: sentiment } }
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv },
              arguments:
                {
                  group_by: { any_of: [[BILLING_FREQ, sentiment], [sentiment, BILLING_FREQ]] },
                  share_of: { any_of: [BILLING_FREQ, sentiment, null] },
                },
            }
      - user: "show yearly payers who haven't cancelled"
        means:
          - { tool: read_rows, rows: { file: BoxSubscribers.csv, where: [BILLING_FREQ=Annual, STATUS!=Cancelled] } }
      - user: "longest standing first"
        means:
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv, where: [BILLING_FREQ=Annual, STATUS!=Cancelled] },
              arguments: { sort: [TENURE_MTHS desc], limit: { any_of: [10, null] } },
            }
  - name: "boxes topic map"
    turns:
      - user: "summarise the comments in BoxSubscribers.csv"
        means:
          - { tool: find_topics, rows: { file: BoxSubscribers.csv } }
      - user: "can you give the topics better names"
        means:
          - { tool: label_topics, rows: { file: BoxSubscribers.csv } }
      - user: "draw a map of them"
        means:
          - { tool: find_topics, rows: { file: BoxSubscribers.csv }, arguments: { map: $any } }
      - user: "what's in topic 3? show 6 comments"
        means:
          - { tool: read_rows, rows: { file: BoxSubscribers.csv, where: [topic=3] }, arguments: { limit: 6 } }
      - user: "split it into subtopics"
        means:
          - { tool: find_topics, rows: { file: BoxSubscribers.csv, where: [topic=3] } }
      - user: "that'll do for today, bye"
        means: []
  - name: "boxes last quarter"
    turns:
      - user: "how many answered the survey in Q4 2026 in BoxSubscribers.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv, where: [SURVEY_DT=2026-Q4] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "their average score?"
        means:
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv, where: [SURVEY_DT=2026-Q4] },
              arguments: { mean: NPS, limit: { any_of: [0, null] } },
            }
      - user: "compare with Q3"
        means:
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv, where: [SURVEY_DT=2026-Q3] },
              arguments: { mean: NPS, limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv },
              arguments: { group_by: [SURVEY_DT], period: quarter, mean: NPS },
            }
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv, where: [SURVEY_DT>=2026-07-01] },
              arguments: { group_by: [SURVEY_DT], period: quarter, mean: NPS },
            }
      - user: "any trends in the topics since the survey began"
        means:
          - {
              tool: compare_groups,
              rows: { file: BoxSubscribers.csv },
              arguments: { by: { any_of: [SURVEY_DT, null] } },
            }
      - user: "make a report for my boss on 2026 only"
        means:
          - {
              tool: write_report,
              rows: { file: BoxSubscribers.csv, where: [SURVEY_DT=2026] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "boxes long timers"
    turns:
      - user: "describe BoxSubscribers.csv"
        means:
          - { tool: inspect_file, rows: { file: BoxSubscribers.csv } }
      - user: "how many have been subscribed over two years"
        means:
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv, where: [TENURE_MTHS>24] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what do these long timers complain about"
        means:
          - { tool: find_topics, rows: { file: BoxSubscribers.csv, where: [TENURE_MTHS>24, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: BoxSubscribers.csv, where: [TENURE_MTHS>24, sentiment=negative] } }
      - user: "check all the comments for sarcasm"
        means:
          - { tool: detect_sarcasm, rows: { file: BoxSubscribers.csv } }
      - user: 'has anyone already said "my box arrived with items missing"?'
        means:
          - {
              tool: search_texts,
              rows: { file: BoxSubscribers.csv },
              arguments: { query: { has: missing }, all: { any_of: [true, null] } },
            }
          - {
              tool: find_duplicates,
              arguments: { texts: [{ has: items missing }], against: { has: BoxSubscribers.csv } },
            }
      - user: "whats the word for a person who receives a gift"
        means:
          - { tool: guess_word, arguments: { definitions: [{ has: receives a gift }] } }
