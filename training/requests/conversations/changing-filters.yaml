# Model-written and model-labelled, from the tools' schemas and the tables alone.
conversations:
  - name: "harbour sellers"
    turns:
      - user: "how many harbour quarter listings are in property_sales.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: property_sales.csv, where: [Branch=Harbour Quarter] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "split by type of property"
        means:
          - {
              tool: read_rows,
              rows: { file: property_sales.csv, where: [Branch=Harbour Quarter] },
              arguments: { group_by: [Property Type], sort: { any_of: [[count desc], null] } },
            }
      - user: "what do the sellers talk about"
        means:
          - { tool: find_topics, rows: { file: property_sales.csv, where: [Branch=Harbour Quarter] } }
      - user: "same for west end"
        means:
          - { tool: find_topics, rows: { file: property_sales.csv, where: [Branch=West End] } }
      - user: "are they happy there?"
        means:
          - { tool: detect_sentiment, rows: { file: property_sales.csv, where: [Branch=West End] } }
      - user: "and across all branches?"
        means:
          - { tool: detect_sentiment, rows: { file: property_sales.csv } }
  - name: "slow houses"
    turns:
      - user: "property_sales.csv, show me homes on the market over 200 days"
        means:
          - { tool: read_rows, rows: { file: property_sales.csv, where: [Days on Market>200] } }
      - user: "make that 150"
        means:
          - { tool: read_rows, rows: { file: property_sales.csv, where: [Days on Market>150] } }
      - user: "only ones still for sale"
        means:
          - { tool: read_rows, rows: { file: property_sales.csv, where: [Days on Market>150, Sale Stage=For sale] } }
      - user: "average asking price of those"
        means:
          - {
              tool: read_rows,
              rows: { file: property_sales.csv, where: [Days on Market>150, Sale Stage=For sale] },
              arguments: { mean: Asking Price (£k), limit: { any_of: [0, null] } },
            }
      - user: "how many listings does each branch have in total"
        means:
          - {
              tool: read_rows,
              rows: { file: property_sales.csv },
              arguments: { group_by: [Branch], sort: { any_of: [[count desc], null] } },
            }
      - user: "ok cheers"
        means: []
  - name: "bungalows"
    turns:
      - user: "count the bungalows in property_sales.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: property_sales.csv, where: [Property Type=Bungalow] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "plus the terraces"
        means:
          - {
              tool: read_rows,
              rows: { file: property_sales.csv, where: [Property Type=Bungalow|Terraced house] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how many of them have no chain"
        means:
          - {
              tool: read_rows,
              rows: { file: property_sales.csv, where: [Property Type=Bungalow|Terraced house, Chain Free?=Yes] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "3 cheapest please"
        means:
          - {
              tool: read_rows,
              rows: { file: property_sales.csv, where: [Property Type=Bungalow|Terraced house, Chain Free?=Yes] },
              arguments: { sort: { any_of: [[Asking Price (£k)], [Asking Price (£k) asc]] }, limit: 3 },
            }
      - user: "whats the most expensive listing in the whole file"
        means:
          - {
              tool: read_rows,
              rows: { file: property_sales.csv },
              arguments: { sort: [Asking Price (£k) desc], limit: { any_of: [1, null] } },
            }
  - name: "withdrawn"
    turns:
      - user: "I need the withdrawn listings from property_sales.csv"
        means:
          - { tool: read_rows, rows: { file: property_sales.csv, where: [Sale Stage=Withdrawn] } }
      - user: "do any mention fees"
        means:
          - {
              tool: search_texts,
              rows: { file: property_sales.csv, where: [Sale Stage=Withdrawn] },
              arguments: { query: { has: fee }, all: { any_of: [true, null] } },
            }
      - user: "what about the completed ones"
        means:
          - {
              tool: search_texts,
              rows: { file: property_sales.csv, where: [Sale Stage=Completed] },
              arguments: { query: { has: fee }, all: { any_of: [true, null] } },
            }
      - user: "how long were completed sales on the market on average"
        means:
          - {
              tool: read_rows,
              rows: { file: property_sales.csv, where: [Sale Stage=Completed] },
              arguments: { mean: Days on Market, limit: { any_of: [0, null] } },
            }
      - user: "per branch"
        means:
          - {
              tool: read_rows,
              rows: { file: property_sales.csv, where: [Sale Stage=Completed] },
              arguments: { group_by: [Branch], mean: Days on Market, sort: { any_of: [[mean desc], null] } },
            }
      - user: "can you ring the vendors for me"
        means: []
  - name: "big homes"
    turns:
      - user: "how many have 4 or more beds in property_sales.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: property_sales.csv, where: [Bedrooms>=4] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "under 500k?"
        means:
          - {
              tool: read_rows,
              rows: { file: property_sales.csv, where: [Bedrooms>=4, Asking Price (£k)<500] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "tenure breakdown for these"
        means:
          - {
              tool: read_rows,
              rows: { file: property_sales.csv, where: [Bedrooms>=4, Asking Price (£k)<500] },
              arguments: { group_by: [Tenure], sort: { any_of: [[count desc], null] } },
            }
      - user: "forget the price limit"
        means:
          - {
              tool: read_rows,
              rows: { file: property_sales.csv, where: [Bedrooms>=4] },
              arguments: { group_by: [Tenure], sort: { any_of: [[count desc], null] } },
            }
      - user: "save those homes to big_homes.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: property_sales.csv, where: [Bedrooms>=4] },
              arguments: { out: { has: big_homes.xlsx } },
            }
      - user: "now a report on everything"
        means:
          - { tool: write_report, rows: { file: property_sales.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "boathouse"
    turns:
      - user: "what are people saying about the boathouse in diner cards.csv"
        means:
          - { tool: find_topics, rows: { file: diner cards.csv, where: [venue=The Boathouse] } }
      - user: "call topic 0 Service"
        means:
          - {
              tool: label_topics,
              rows: { file: diner cards.csv, where: [venue=The Boathouse] },
              arguments: { labels: [0=Service] },
            }
      - user: "show me 5 from that topic"
        means:
          - {
              tool: read_rows,
              rows: { file: diner cards.csv, where: [venue=The Boathouse, topic=0] },
              arguments: { limit: 5 },
            }
      - user: "whats the boathouse's average food score"
        means:
          - {
              tool: read_rows,
              rows: { file: diner cards.csv, where: [venue=The Boathouse] },
              arguments: { mean: foodScore, limit: { any_of: [0, null] } },
            }
      - user: "rooftop?"
        means:
          - {
              tool: read_rows,
              rows: { file: diner cards.csv, where: [venue=Rooftop Terrace] },
              arguments: { mean: foodScore, limit: { any_of: [0, null] } },
            }
      - user: "now for each restaurant"
        means:
          - {
              tool: read_rows,
              rows: { file: diner cards.csv },
              arguments: { group_by: [venue], mean: foodScore, sort: { any_of: [[mean desc], null] } },
            }
  - name: "diets"
    turns:
      - user: "hi there"
        means: []
      - user: "how many vegans in diner cards.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: diner cards.csv, where: [dietaryReq=Vegan] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "count veggies too"
        means:
          - {
              tool: read_rows,
              rows: { file: diner cards.csv, where: [dietaryReq=Vegan|Vegetarian] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "would they recommend us"
        means:
          - {
              tool: read_rows,
              rows: { file: diner cards.csv, where: [dietaryReq=Vegan|Vegetarian] },
              arguments: { group_by: [wouldRecommend], sort: { any_of: [[count desc], null] } },
            }
      - user: "let me read the ones who wouldnt"
        means:
          - {
              tool: read_rows,
              rows: { file: diner cards.csv, where: [dietaryReq=Vegan|Vegetarian, wouldRecommend=false] },
            }
      - user: "how many cards did we get altogether"
        means:
          - { tool: read_rows, rows: { file: diner cards.csv }, arguments: { limit: { any_of: [0, null] } } }
          - { tool: inspect_file, rows: { file: diner cards.csv } }
  - name: "big tables"
    turns:
      - user: "diner cards.csv average bill for parties of 8 or more"
        means:
          - {
              tool: read_rows,
              rows: { file: diner cards.csv, where: [partySize>=8] },
              arguments: { mean: billTotal, limit: { any_of: [0, null] } },
            }
      - user: "and tip"
        means:
          - {
              tool: read_rows,
              rows: { file: diner cards.csv, where: [partySize>=8] },
              arguments: { mean: gratuityPct, limit: { any_of: [0, null] } },
            }
      - user: "how did they book"
        means:
          - {
              tool: read_rows,
              rows: { file: diner cards.csv, where: [partySize>=8] },
              arguments: { group_by: [bookedVia], sort: { any_of: [[count desc], null] } },
            }
      - user: "what about tables of two"
        means:
          - {
              tool: read_rows,
              rows: { file: diner cards.csv, where: [partySize=2] },
              arguments: { group_by: [bookedVia], sort: { any_of: [[count desc], null] } },
            }
      - user: "did anyone at all mention noise, any table size"
        means:
          - {
              tool: search_texts,
              rows: { file: diner cards.csv },
              arguments: { query: { has: nois }, all: { any_of: [true, null] } },
            }
  - name: "low food scores"
    turns:
      - user: "show food scores of 4 or less in diner cards.csv"
        means:
          - { tool: read_rows, rows: { file: diner cards.csv, where: [foodScore<=4] } }
      - user: "which venues are those from"
        means:
          - {
              tool: read_rows,
              rows: { file: diner cards.csv, where: [foodScore<=4] },
              arguments: { group_by: [venue], sort: { any_of: [[count desc], null] } },
            }
      - user: "leave out breakfast"
        means:
          - {
              tool: read_rows,
              rows: { file: diner cards.csv, where: [foodScore<=4, sitting!=Breakfast] },
              arguments: { group_by: [venue], sort: { any_of: [[count desc], null] } },
            }
      - user: "main themes in their comments"
        means:
          - { tool: find_topics, rows: { file: diner cards.csv, where: [foodScore<=4, sitting!=Breakfast] } }
      - user: "write that up in word"
        means:
          - {
              tool: write_report,
              rows: { file: diner cards.csv, where: [foodScore<=4, sitting!=Breakfast] },
              arguments: { out: { has: .docx } },
            }
      - user: "lovely, the chef will want this"
        means: []
  - name: "dinner service"
    turns:
      - user: "sentiment for evening dinner in diner cards.csv"
        means:
          - { tool: detect_sentiment, rows: { file: diner cards.csv, where: [sitting=Evening dinner] } }
      - user: "2026 only"
        means:
          - { tool: detect_sentiment, rows: { file: diner cards.csv, where: [sitting=Evening dinner, dinedOn=2026] } }
      - user: "show the negative ones"
        means:
          - {
              tool: read_rows,
              rows: { file: diner cards.csv, where: [sitting=Evening dinner, dinedOn=2026, sentiment=negative] },
            }
      - user: "same but sunday roast"
        means:
          - {
              tool: read_rows,
              rows: { file: diner cards.csv, where: [sitting=Sunday roast, dinedOn=2026, sentiment=negative] },
            }
      - user: "start over. top complaints from all the cards"
        means:
          - { tool: find_topics, rows: { file: diner cards.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: diner cards.csv, where: [sentiment=negative] } }
  - name: "long waits"
    turns:
      - user: "RX_COLLECTIONS.csv how many waited more than 30 minutes"
        means:
          - {
              tool: read_rows,
              rows: { file: RX_COLLECTIONS.csv, where: [WAIT_MINS>30] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "at which sites"
        means:
          - {
              tool: read_rows,
              rows: { file: RX_COLLECTIONS.csv, where: [WAIT_MINS>30] },
              arguments: { group_by: [SITE], sort: { any_of: [[count desc], null] } },
            }
      - user: "just the over 65s"
        means:
          - {
              tool: read_rows,
              rows: { file: RX_COLLECTIONS.csv, where: [WAIT_MINS>30, PT_AGE_GRP=65+] },
              arguments: { group_by: [SITE], sort: { any_of: [[count desc], null] } },
            }
      - user: "show me what they wrote"
        means:
          - { tool: read_rows, rows: { file: RX_COLLECTIONS.csv, where: [WAIT_MINS>30, PT_AGE_GRP=65+] } }
      - user: "all ages again, how many is that per month"
        means:
          - {
              tool: read_rows,
              rows: { file: RX_COLLECTIONS.csv, where: [WAIT_MINS>30] },
              arguments: { group_by: [DISP_DT], period: month },
            }
      - user: "whats the average wait overall"
        means:
          - {
              tool: read_rows,
              rows: { file: RX_COLLECTIONS.csv },
              arguments: { mean: WAIT_MINS, limit: { any_of: [0, null] } },
            }
  - name: "stock outs"
    turns:
      - user: "list the out of stock prescriptions in RX_COLLECTIONS.csv"
        means:
          - { tool: read_rows, rows: { file: RX_COLLECTIONS.csv, where: [STOCK_STATE=Out of stock] } }
      - user: "include part supplied"
        means:
          - { tool: read_rows, rows: { file: RX_COLLECTIONS.csv, where: [STOCK_STATE=Out of stock|Part supplied] } }
      - user: "which drug types are they"
        means:
          - {
              tool: read_rows,
              rows: { file: RX_COLLECTIONS.csv, where: [STOCK_STATE=Out of stock|Part supplied] },
              arguments: { group_by: [DRUG_CLASS], sort: { any_of: [[count desc], null] } },
            }
      - user: "how do those patients feel"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: RX_COLLECTIONS.csv, where: [STOCK_STATE=Out of stock|Part supplied] },
            }
      - user: "and the ones who got everything?"
        means:
          - { tool: detect_sentiment, rows: { file: RX_COLLECTIONS.csv, where: [STOCK_STATE=Fully supplied] } }
      - user: "makes sense"
        means: []
  - name: "home delivery"
    turns:
      - user: "themes for home delivery in RX_COLLECTIONS.csv"
        means:
          - { tool: find_topics, rows: { file: RX_COLLECTIONS.csv, where: [FULFIL_METHOD=Home delivery] } }
      - user: "merge 0 and 1"
        means:
          - {
              tool: label_topics,
              rows: { file: RX_COLLECTIONS.csv, where: [FULFIL_METHOD=Home delivery] },
              arguments: { merge: { any_of: [[0+1], [1+0]] } },
            }
      - user: "how many of the deliveries are repeats"
        means:
          - {
              tool: read_rows,
              rows: { file: RX_COLLECTIONS.csv, where: [FULFIL_METHOD=Home delivery, IS_REPEAT=Y] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and for the locker"
        means:
          - {
              tool: read_rows,
              rows: { file: RX_COLLECTIONS.csv, where: [FULFIL_METHOD=24h locker, IS_REPEAT=Y] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "export those as lockers.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: RX_COLLECTIONS.csv, where: [FULFIL_METHOD=24h locker, IS_REPEAT=Y] },
              arguments: { out: { has: lockers.csv } },
            }
      - user: "do topics differ between the collection methods"
        means:
          - { tool: compare_groups, rows: { file: RX_COLLECTIONS.csv }, arguments: { by: FULFIL_METHOD } }
  - name: "mall branch"
    turns:
      - user: "I run the mall pharmacy. how many of RX_COLLECTIONS.csv are ours"
        means:
          - {
              tool: read_rows,
              rows: { file: RX_COLLECTIONS.csv, where: [SITE=PH2 Shopping Mall] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how do our patients pay"
        means:
          - {
              tool: read_rows,
              rows: { file: RX_COLLECTIONS.csv, where: [SITE=PH2 Shopping Mall] },
              arguments: { group_by: [PAY_STATUS], sort: { any_of: [[count desc], null] } },
            }
      - user: "any comments on rude staff"
        means:
          - {
              tool: search_texts,
              rows: { file: RX_COLLECTIONS.csv, where: [SITE=PH2 Shopping Mall] },
              arguments: { query: { has: rude }, all: { any_of: [true, null] } },
            }
      - user: "our 5 longest waits"
        means:
          - {
              tool: read_rows,
              rows: { file: RX_COLLECTIONS.csv, where: [SITE=PH2 Shopping Mall] },
              arguments: { sort: [WAIT_MINS desc], limit: 5 },
            }
      - user: "average wait at all the other sites together"
        means:
          - {
              tool: read_rows,
              rows: { file: RX_COLLECTIONS.csv, where: [SITE!=PH2 Shopping Mall] },
              arguments: { mean: WAIT_MINS, limit: { any_of: [0, null] } },
            }
      - user: "make a report for my site"
        means:
          - {
              tool: write_report,
              rows: { file: RX_COLLECTIONS.csv, where: [SITE=PH2 Shopping Mall] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "last quarter scripts"
    turns:
      - user: "whats in RX_COLLECTIONS.csv"
        means:
          - { tool: inspect_file, rows: { file: RX_COLLECTIONS.csv } }
      - user: "show october to december"
        means:
          - { tool: read_rows, rows: { file: RX_COLLECTIONS.csv, where: [DISP_DT=2026-Q4] } }
      - user: "how many were antibiotics"
        means:
          - {
              tool: read_rows,
              rows: { file: RX_COLLECTIONS.csv, where: [DISP_DT=2026-Q4, DRUG_CLASS=Antibiotics] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "for the whole year?"
        means:
          - {
              tool: read_rows,
              rows: { file: RX_COLLECTIONS.csv, where: [DRUG_CLASS=Antibiotics] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "by age"
        means:
          - {
              tool: read_rows,
              rows: { file: RX_COLLECTIONS.csv, where: [DRUG_CLASS=Antibiotics] },
              arguments: { group_by: [PT_AGE_GRP], sort: { any_of: [[count desc], null] } },
            }
      - user: "please order more amoxicillin"
        means: []
  - name: "airport pickups"
    turns:
      - user: "average fare from the airport in taxi-trips.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: taxi-trips.csv, where: [pickup_zone=Intl Airport] },
              arguments: { mean: fare_gbp, limit: { any_of: [0, null] } },
            }
      - user: "by car type"
        means:
          - {
              tool: read_rows,
              rows: { file: taxi-trips.csv, where: [pickup_zone=Intl Airport] },
              arguments: { group_by: [car_class], mean: fare_gbp, sort: { any_of: [[mean desc], null] } },
            }
      - user: "how many of those trips were prebooked"
        means:
          - {
              tool: read_rows,
              rows: { file: taxi-trips.csv, where: [pickup_zone=Intl Airport, pre_booked=TRUE] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "from the station?"
        means:
          - {
              tool: read_rows,
              rows: { file: taxi-trips.csv, where: [pickup_zone=Railway Station, pre_booked=TRUE] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "booked or not, what do station passengers talk about"
        means:
          - { tool: find_topics, rows: { file: taxi-trips.csv, where: [pickup_zone=Railway Station] } }
      - user: "which zone is busiest"
        means:
          - {
              tool: read_rows,
              rows: { file: taxi-trips.csv },
              arguments: { group_by: [pickup_zone], sort: { any_of: [[count desc], null] } },
            }
  - name: "one star rides"
    turns:
      - user: "show 1 star rides in taxi-trips.csv"
        means:
          - { tool: read_rows, rows: { file: taxi-trips.csv, where: [passenger_stars=1] } }
      - user: "2 stars as well"
        means:
          - { tool: read_rows, rows: { file: taxi-trips.csv, where: [passenger_stars<=2] } }
      - user: "how many are about the driver"
        means:
          - {
              tool: search_texts,
              rows: { file: taxi-trips.csv, where: [passenger_stars<=2] },
              arguments: { query: { has: driver }, all: true },
            }
      - user: "sort all the 1 and 2 star notes into late, price, driver"
        means:
          - {
              tool: classify_texts,
              rows: { file: taxi-trips.csv, where: [passenger_stars<=2] },
              arguments: { labels: [late, price, driver] },
            }
      - user: "show me the price ones"
        means:
          - { tool: read_rows, rows: { file: taxi-trips.csv, where: [passenger_stars<=2, predicted_label=price] } }
      - user: "what drives the star rating in general"
        means:
          - { tool: compare_groups, rows: { file: taxi-trips.csv }, arguments: { by: passenger_stars } }
  - name: "night shift"
    turns:
      - user: "taxi-trips.csv count overnight trips"
        means:
          - {
              tool: read_rows,
              rows: { file: taxi-trips.csv, where: [shift=Overnight (21-05)] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how do they pay"
        means:
          - {
              tool: read_rows,
              rows: { file: taxi-trips.csv, where: [shift=Overnight (21-05)] },
              arguments: { group_by: [payment_type], sort: { any_of: [[count desc], null] } },
            }
      - user: "without cash, whats the avg fare"
        means:
          - {
              tool: read_rows,
              rows: { file: taxi-trips.csv, where: [shift=Overnight (21-05), payment_type!=Cash] },
              arguments: { mean: fare_gbp, limit: { any_of: [0, null] } },
            }
      - user: "early shift now"
        means:
          - {
              tool: read_rows,
              rows: { file: taxi-trips.csv, where: [shift=Early (05-13), payment_type!=Cash] },
              arguments: { mean: fare_gbp, limit: { any_of: [0, null] } },
            }
      - user: "put cash back in"
        means:
          - {
              tool: read_rows,
              rows: { file: taxi-trips.csv, where: [shift=Early (05-13)] },
              arguments: { mean: fare_gbp, limit: { any_of: [0, null] } },
            }
      - user: "got it thx"
        means: []
  - name: "accessible cars"
    turns:
      - user: "how do wheelchair passengers feel in taxi-trips.csv"
        means:
          - { tool: detect_sentiment, rows: { file: taxi-trips.csv, where: [car_class=Wheelchair accessible] } }
      - user: "how late are we for them on average"
        means:
          - {
              tool: read_rows,
              rows: { file: taxi-trips.csv, where: [car_class=Wheelchair accessible] },
              arguments: { mean: pickup_delay_min, limit: { any_of: [0, null] } },
            }
      - user: "show the ones 20 mins late or worse"
        means:
          - {
              tool: read_rows,
              rows: { file: taxi-trips.csv, where: [car_class=Wheelchair accessible, pickup_delay_min>=20] },
            }
      - user: "how many are that late in any vehicle"
        means:
          - {
              tool: read_rows,
              rows: { file: taxi-trips.csv, where: [pickup_delay_min>=20] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "by quarter"
        means:
          - {
              tool: read_rows,
              rows: { file: taxi-trips.csv, where: [pickup_delay_min>=20] },
              arguments: { group_by: [trip_date], period: quarter },
            }
      - user: "put these trips in a spreadsheet"
        means:
          - {
              tool: read_rows,
              rows: { file: taxi-trips.csv, where: [pickup_delay_min>=20] },
              arguments: { out: { has: .xlsx } },
            }
  - name: "taxi years"
    turns:
      - user: "trips per month for 2026 in taxi-trips.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: taxi-trips.csv, where: [trip_date=2026] },
              arguments: { group_by: [trip_date], period: month },
            }
      - user: "what were the complaints"
        means:
          - { tool: find_topics, rows: { file: taxi-trips.csv, where: [trip_date=2026, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: taxi-trips.csv, where: [trip_date=2026, sentiment=negative] } }
      - user: "and the year before"
        means:
          - { tool: find_topics, rows: { file: taxi-trips.csv, where: [trip_date=2025, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: taxi-trips.csv, where: [trip_date=2025, sentiment=negative] } }
      - user: "longest 3 journeys that year"
        means:
          - {
              tool: read_rows,
              rows: { file: taxi-trips.csv, where: [trip_date=2025] },
              arguments: { sort: [distance_km desc], limit: 3 },
            }
      - user: "using both years, which topics are growing"
        means:
          - { tool: compare_groups, rows: { file: taxi-trips.csv }, arguments: { by: { any_of: [trip_date, null] } } }
      - user: 'is "great, only 40 minutes late" sarcastic'
        means:
          - { tool: detect_sarcasm, arguments: { texts: ["great, only 40 minutes late"] } }
  - name: "baby room"
    turns:
      - user: "Nursery Parent Survey.csv what do baby room parents want changed"
        means:
          - {
              tool: find_topics,
              rows: { file: Nursery Parent Survey.csv, where: [Which room is your child in?=Baby Room] },
              arguments: { column: [What should we change?] },
            }
      - user: "toddlers?"
        means:
          - {
              tool: find_topics,
              rows: { file: Nursery Parent Survey.csv, where: [Which room is your child in?=Toddler Room] },
              arguments: { column: [What should we change?] },
            }
      - user: "do any of them bring up food"
        means:
          - {
              tool: search_texts,
              rows: { file: Nursery Parent Survey.csv, where: [Which room is your child in?=Toddler Room] },
              arguments: { query: { has: food }, all: { any_of: [true, null] }, column: [What should we change?] },
            }
      - user: "check all rooms"
        means:
          - {
              tool: search_texts,
              rows: { file: Nursery Parent Survey.csv },
              arguments: { query: { has: food }, all: { any_of: [true, null] }, column: [What should we change?] },
            }
      - user: "how many forms came from each nursery"
        means:
          - {
              tool: read_rows,
              rows: { file: Nursery Parent Survey.csv },
              arguments: { group_by: [Setting], sort: { any_of: [[count desc], null] } },
            }
      - user: "thank you, very useful"
        means: []
  - name: "poor comms"
    turns:
      - user: "how many rated communication poor or very poor in Nursery Parent Survey.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: Nursery Parent Survey.csv, where: [How would you rate our communication?=Poor|Very poor] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "which rooms"
        means:
          - {
              tool: read_rows,
              rows: { file: Nursery Parent Survey.csv, where: [How would you rate our communication?=Poor|Very poor] },
              arguments: { group_by: [Which room is your child in?], sort: { any_of: [[count desc], null] } },
            }
      - user: "only church lane"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: Nursery Parent Survey.csv,
                  where: [How would you rate our communication?=Poor|Very poor, Setting=Church Lane],
                },
              arguments: { group_by: [Which room is your child in?], sort: { any_of: [[count desc], null] } },
            }
      - user: "let me see their forms"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: Nursery Parent Survey.csv,
                  where: [How would you rate our communication?=Poor|Very poor, Setting=Church Lane],
                },
            }
      - user: "how many there said excellent"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: Nursery Parent Survey.csv,
                  where: [Setting=Church Lane, How would you rate our communication?=Excellent],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "give me the communication ratings for everyone"
        means:
          - {
              tool: read_rows,
              rows: { file: Nursery Parent Survey.csv },
              arguments: { group_by: [How would you rate our communication?], sort: { any_of: [[count desc], null] } },
            }
  - name: "nursery fees"
    turns:
      - user: "avg fees for self funded families in Nursery Parent Survey.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: Nursery Parent Survey.csv, where: [How is the place funded?=Self-funded] },
              arguments: { mean: Monthly fees, limit: { any_of: [0, null] } },
            }
      - user: "and those on government hours"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: Nursery Parent Survey.csv,
                  where: [How is the place funded?=Government 15 hours|Government 30 hours],
                },
              arguments: { mean: Monthly fees, limit: { any_of: [0, null] } },
            }
      - user: "just the 30"
        means:
          - {
              tool: read_rows,
              rows: { file: Nursery Parent Survey.csv, where: [How is the place funded?=Government 30 hours] },
              arguments: { mean: Monthly fees, limit: { any_of: [0, null] } },
            }
      - user: "how many of them pay over 1000"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: Nursery Parent Survey.csv,
                  where: [How is the place funded?=Government 30 hours, Monthly fees>1000],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "different question, how many parents left funding blank"
        means:
          - {
              tool: read_rows,
              rows: { file: Nursery Parent Survey.csv, where: [How is the place funded?=] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "acorn house"
    turns:
      - user: "what do kids enjoy most at acorn house? Nursery Parent Survey.csv"
        means:
          - {
              tool: find_topics,
              rows: { file: Nursery Parent Survey.csv, where: [Setting=Acorn House] },
              arguments: { column: [What does your child enjoy most?] },
            }
      - user: "rename topic 1 to Outdoor play"
        means:
          - {
              tool: label_topics,
              rows: { file: Nursery Parent Survey.csv, where: [Setting=Acorn House] },
              arguments: { labels: [1=Outdoor play] },
            }
      - user: "now the topics in what we should change"
        means:
          - {
              tool: find_topics,
              rows: { file: Nursery Parent Survey.csv, where: [Setting=Acorn House] },
              arguments: { column: [What should we change?] },
            }
      - user: "how negative are those answers"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: Nursery Parent Survey.csv, where: [Setting=Acorn House] },
              arguments: { column: [What should we change?] },
            }
      - user: "do little meadows too"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: Nursery Parent Survey.csv, where: [Setting=Little Meadows] },
              arguments: { column: [What should we change?] },
            }
      - user: "one report on that question for all three settings"
        means:
          - {
              tool: write_report,
              rows: { file: Nursery Parent Survey.csv },
              arguments: { out: { any_of: [$any, null] }, column: [What should we change?] },
            }
          - {
              tool: write_report,
              rows: { file: Nursery Parent Survey.csv },
              arguments: { by: [Setting], out: { any_of: [$any, null] }, column: [What should we change?] },
            }
  - name: "settling in"
    turns:
      - user: "Nursery Parent Survey.csv show kids who took more than 6 weeks to settle"
        means:
          - { tool: read_rows, rows: { file: Nursery Parent Survey.csv, where: [Settling-in time (weeks)>6] } }
      - user: "how many have a sibling here"
        means:
          - {
              tool: read_rows,
              rows:
                { file: Nursery Parent Survey.csv, where: [Settling-in time (weeks)>6, Does a sibling attend?=Yes] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and how many dont"
        means:
          - {
              tool: read_rows,
              rows: { file: Nursery Parent Survey.csv, where: [Settling-in time (weeks)>6, Does a sibling attend?=No] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how many days a week do those come on average"
        means:
          - {
              tool: read_rows,
              rows: { file: Nursery Parent Survey.csv, where: [Settling-in time (weeks)>6, Does a sibling attend?=No] },
              arguments: { mean: Days attended per week, limit: { any_of: [0, null] } },
            }
      - user: "hmm I expected something else"
        means: []
      - user: "average settling time per room, all children"
        means:
          - {
              tool: read_rows,
              rows: { file: Nursery Parent Survey.csv },
              arguments:
                {
                  group_by: [Which room is your child in?],
                  mean: Settling-in time (weeks),
                  sort: { any_of: [[mean desc], null] },
                },
            }
  - name: "damaged"
    turns:
      - user: "how many arrived badly damaged in furniture orders.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: furniture orders.csv, where: [Condition on Arrival=Badly damaged] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "who delivered them"
        means:
          - {
              tool: read_rows,
              rows: { file: furniture orders.csv, where: [Condition on Arrival=Badly damaged] },
              arguments: { group_by: [Delivery Crew], sort: { any_of: [[count desc], null] } },
            }
      - user: "add missing parts"
        means:
          - {
              tool: read_rows,
              rows: { file: furniture orders.csv, where: [Condition on Arrival=Badly damaged|Parts missing] },
              arguments: { group_by: [Delivery Crew], sort: { any_of: [[count desc], null] } },
            }
      - user: "actually anything that wasnt perfect"
        means:
          - {
              tool: read_rows,
              rows: { file: furniture orders.csv, where: [Condition on Arrival!=Perfect] },
              arguments: { group_by: [Delivery Crew], sort: { any_of: [[count desc], null] } },
            }
      - user: "what do these customers write about"
        means:
          - { tool: find_topics, rows: { file: furniture orders.csv, where: [Condition on Arrival!=Perfect] } }
      - user: "save the orders to claims.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: furniture orders.csv, where: [Condition on Arrival!=Perfect] },
              arguments: { out: { has: claims.csv } },
            }
  - name: "sofas"
    turns:
      - user: "sofa reviews in furniture orders.csv, good or bad?"
        means:
          - { tool: detect_sentiment, rows: { file: furniture orders.csv, where: [Product Line=Sofas & Armchairs] } }
      - user: "find ones about comfort"
        means:
          - {
              tool: search_texts,
              rows: { file: furniture orders.csv, where: [Product Line=Sofas & Armchairs] },
              arguments: { query: { has: comfort }, all: { any_of: [true, null] } },
            }
      - user: "try beds"
        means:
          - {
              tool: search_texts,
              rows: { file: furniture orders.csv, where: [Product Line=Beds & Mattresses] },
              arguments: { query: { has: comfort }, all: { any_of: [true, null] } },
            }
      - user: "how long do beds take to arrive on average"
        means:
          - {
              tool: read_rows,
              rows: { file: furniture orders.csv, where: [Product Line=Beds & Mattresses] },
              arguments: { mean: Lead Time (days), limit: { any_of: [0, null] } },
            }
      - user: "which product is slowest"
        means:
          - {
              tool: read_rows,
              rows: { file: furniture orders.csv },
              arguments: { group_by: [Product Line], mean: Lead Time (days), sort: { any_of: [[mean desc], null] } },
            }
      - user: "wow ok"
        means: []
  - name: "online orders"
    turns:
      - user: "furniture orders.csv online orders by product"
        means:
          - {
              tool: read_rows,
              rows: { file: furniture orders.csv, where: [Sales Channel=Online store] },
              arguments: { group_by: [Product Line], sort: { any_of: [[count desc], null] } },
            }
      - user: "only over $1000"
        means:
          - {
              tool: read_rows,
              rows: { file: furniture orders.csv, where: [Sales Channel=Online store, Order Val.>1000] },
              arguments: { group_by: [Product Line], sort: { any_of: [[count desc], null] } },
            }
      - user: "average discount on them"
        means:
          - {
              tool: read_rows,
              rows: { file: furniture orders.csv, where: [Sales Channel=Online store, Order Val.>1000] },
              arguments: { mean: Disc. %, limit: { any_of: [0, null] } },
            }
      - user: "showroom instead"
        means:
          - {
              tool: read_rows,
              rows: { file: furniture orders.csv, where: [Sales Channel=Showroom, Order Val.>1000] },
              arguments: { mean: Disc. %, limit: { any_of: [0, null] } },
            }
      - user: "any order size"
        means:
          - {
              tool: read_rows,
              rows: { file: furniture orders.csv, where: [Sales Channel=Showroom] },
              arguments: { mean: Disc. %, limit: { any_of: [0, null] } },
            }
      - user: "are there duplicate reviews anywhere in the file"
        means:
          - { tool: find_duplicates, rows: { file: furniture orders.csv } }
  - name: "own fleet"
    turns:
      - user: "show subcontractor deliveries in furniture orders.csv"
        means:
          - { tool: read_rows, rows: { file: furniture orders.csv, where: [Delivery Crew=Subcontractor] } }
      - user: "what state did they arrive in"
        means:
          - {
              tool: read_rows,
              rows: { file: furniture orders.csv, where: [Delivery Crew=Subcontractor] },
              arguments: { group_by: [Condition on Arrival], sort: { any_of: [[count desc], null] } },
            }
      - user: "and with our own two fleets"
        means:
          - {
              tool: read_rows,
              rows: { file: furniture orders.csv, where: [Delivery Crew=Own fleet A|Own fleet B] },
              arguments: { group_by: [Condition on Arrival], sort: { any_of: [[count desc], null] } },
            }
      - user: "just B"
        means:
          - {
              tool: read_rows,
              rows: { file: furniture orders.csv, where: [Delivery Crew=Own fleet B] },
              arguments: { group_by: [Condition on Arrival], sort: { any_of: [[count desc], null] } },
            }
      - user: "how many of theirs included assembly"
        means:
          - {
              tool: read_rows,
              rows: { file: furniture orders.csv, where: [Delivery Crew=Own fleet B, Assembly Incl.=Yes] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "does sentiment differ by crew"
        means:
          - {
              tool: compare_groups,
              rows: { file: furniture orders.csv },
              arguments: { by: Delivery Crew, of: sentiment },
            }
  - name: "wooden"
    turns:
      - user: "count oak orders in furniture orders.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: furniture orders.csv, where: [Main Material=Solid oak] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "sorry i meant oak and pine"
        means:
          - {
              tool: read_rows,
              rows: { file: furniture orders.csv, where: [Main Material=Solid oak|Pine] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "label their reviews as quality, delivery or price"
        means:
          - {
              tool: classify_texts,
              rows: { file: furniture orders.csv, where: [Main Material=Solid oak|Pine] },
              arguments: { labels: [quality, delivery, price] },
            }
      - user: "3 examples of quality"
        means:
          - {
              tool: read_rows,
              rows: { file: furniture orders.csv, where: [Main Material=Solid oak|Pine, predicted_label=quality] },
              arguments: { limit: 3 },
            }
      - user: "now show leather orders"
        means:
          - { tool: read_rows, rows: { file: furniture orders.csv, where: [Main Material=Leather] } }
      - user: "can you refund the first one"
        means: []
  - name: "prod bugs"
    turns:
      - user: "how many bugs in jira_export.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: jira_export.csv, where: [Issue Type=Bug] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "in prod"
        means:
          - {
              tool: read_rows,
              rows: { file: jira_export.csv, where: [Issue Type=Bug, Environment=Production] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "by priority"
        means:
          - {
              tool: read_rows,
              rows: { file: jira_export.csv, where: [Issue Type=Bug, Environment=Production] },
              arguments: { group_by: [Priority], sort: { any_of: [[count desc], null] } },
            }
      - user: "staging?"
        means:
          - {
              tool: read_rows,
              rows: { file: jira_export.csv, where: [Issue Type=Bug, Environment=Staging] },
              arguments: { group_by: [Priority], sort: { any_of: [[count desc], null] } },
            }
      - user: "any dupes among the bugs, whatever the environment"
        means:
          - { tool: find_duplicates, rows: { file: jira_export.csv, where: [Issue Type=Bug] } }
      - user: "what issue types are there"
        means:
          - {
              tool: read_rows,
              rows: { file: jira_export.csv },
              arguments: { group_by: [Issue Type], sort: { any_of: [[count desc], null] } },
            }
  - name: "blocked"
    turns:
      - user: "list blocked tickets in jira_export.csv"
        means:
          - { tool: read_rows, rows: { file: jira_export.csv, where: [isBlocked=true] } }
      - user: "hide done and wont fix"
        means:
          - {
              tool: read_rows,
              rows: { file: jira_export.csv, where: [isBlocked=true, Workflow Status!=Done|Won't Fix] },
            }
      - user: "which squads have them"
        means:
          - {
              tool: read_rows,
              rows: { file: jira_export.csv, where: [isBlocked=true, Workflow Status!=Done|Won't Fix] },
              arguments: { group_by: [Squad], sort: { any_of: [[count desc], null] } },
            }
      - user: "oldest 5"
        means:
          - {
              tool: read_rows,
              rows: { file: jira_export.csv, where: [isBlocked=true, Workflow Status!=Done|Won't Fix] },
              arguments: { sort: { any_of: [[Created], [Created asc]] }, limit: 5 },
            }
      - user: "export the full blocked-and-open list to blocked.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: jira_export.csv, where: [isBlocked=true, Workflow Status!=Done|Won't Fix] },
              arguments: { out: { has: blocked.xlsx } },
            }
      - user: "great thats standup sorted"
        means: []
  - name: "growth squad"
    turns:
      - user: "what are the growth squad's tickets about in jira_export.csv"
        means:
          - { tool: find_topics, rows: { file: jira_export.csv, where: [Squad=Growth] } }
      - user: "show topic 1"
        means:
          - { tool: read_rows, rows: { file: jira_export.csv, where: [Squad=Growth, topic=1] } }
      - user: "status breakdown for the whole squad"
        means:
          - {
              tool: read_rows,
              rows: { file: jira_export.csv, where: [Squad=Growth] },
              arguments: { group_by: [Workflow Status], sort: { any_of: [[count desc], null] } },
            }
      - user: "avg story points"
        means:
          - {
              tool: read_rows,
              rows: { file: jira_export.csv, where: [Squad=Growth] },
              arguments: { mean: Custom field (Story Points), limit: { any_of: [0, null] } },
            }
      - user: "and mobile"
        means:
          - {
              tool: read_rows,
              rows: { file: jira_export.csv, where: [Squad=Mobile Apps] },
              arguments: { mean: Custom field (Story Points), limit: { any_of: [0, null] } },
            }
      - user: "compare topics across squads"
        means:
          - { tool: compare_groups, rows: { file: jira_export.csv }, arguments: { by: Squad } }
  - name: "criticals"
    turns:
      - user: "jira_export.csv show the P0s"
        means:
          - { tool: read_rows, rows: { file: jira_export.csv, where: [Priority=P0 - Critical] } }
      - user: "P1 too"
        means:
          - { tool: read_rows, rows: { file: jira_export.csv, where: [Priority=P0 - Critical|P1 - High] } }
      - user: "how many were raised since july 2026"
        means:
          - {
              tool: read_rows,
              rows: { file: jira_export.csv, where: [Priority=P0 - Critical|P1 - High, Created>=2026-07] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "per component"
        means:
          - {
              tool: read_rows,
              rows: { file: jira_export.csv, where: [Priority=P0 - Critical|P1 - High, Created>=2026-07] },
              arguments: { group_by: [Component/s], sort: { any_of: [[count desc], null] } },
            }
      - user: "drop the date thing"
        means:
          - {
              tool: read_rows,
              rows: { file: jira_export.csv, where: [Priority=P0 - Critical|P1 - High] },
              arguments: { group_by: [Component/s], sort: { any_of: [[count desc], null] } },
            }
      - user: "search every ticket for timeouts"
        means:
          - {
              tool: search_texts,
              rows: { file: jira_export.csv },
              arguments: { query: { has: time }, all: { any_of: [true, null] } },
            }
  - name: "hours logged"
    turns:
      - user: "which tickets took over 40 hours in jira_export.csv"
        means:
          - { tool: read_rows, rows: { file: jira_export.csv, where: [Time Spent (h)>40] } }
      - user: "no epics"
        means:
          - { tool: read_rows, rows: { file: jira_export.csv, where: [Time Spent (h)>40, Issue Type!=Epic] } }
      - user: "how many is that"
        means:
          - {
              tool: read_rows,
              rows: { file: jira_export.csv, where: [Time Spent (h)>40, Issue Type!=Epic] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "of those how many are payments"
        means:
          - {
              tool: read_rows,
              rows:
                { file: jira_export.csv, where: [Time Spent (h)>40, Issue Type!=Epic, Component/s=Payments Gateway] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "separately, count all tickets with no component"
        means:
          - {
              tool: read_rows,
              rows: { file: jira_export.csv, where: [Component/s=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "assign them to core platform in jira"
        means: []
  - name: "whatsapp"
    turns:
      - user: "outcomes for whatsapp in chatbot_sessions.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: chatbot_sessions.csv, where: [entry_channel=WhatsApp] },
              arguments: { group_by: [outcome], sort: { any_of: [[count desc], null] } },
            }
      - user: "what do they come to us for, by intent"
        means:
          - {
              tool: read_rows,
              rows: { file: chatbot_sessions.csv, where: [entry_channel=WhatsApp] },
              arguments: { group_by: [detected_intent], sort: { any_of: [[count desc], null] } },
            }
      - user: "messenger"
        means:
          - {
              tool: read_rows,
              rows: { file: chatbot_sessions.csv, where: [entry_channel=Facebook Messenger] },
              arguments: { group_by: [detected_intent], sort: { any_of: [[count desc], null] } },
            }
      - user: "both together"
        means:
          - {
              tool: read_rows,
              rows: { file: chatbot_sessions.csv, where: [entry_channel=WhatsApp|Facebook Messenger] },
              arguments: { group_by: [detected_intent], sort: { any_of: [[count desc], null] } },
            }
      - user: "how long do those chats last on average"
        means:
          - {
              tool: read_rows,
              rows: { file: chatbot_sessions.csv, where: [entry_channel=WhatsApp|Facebook Messenger] },
              arguments: { mean: duration_sec, limit: { any_of: [0, null] } },
            }
      - user: "channel vs outcome for all sessions"
        means:
          - {
              tool: read_rows,
              rows: { file: chatbot_sessions.csv },
              arguments: { group_by: [entry_channel, outcome], share_of: { any_of: [entry_channel, outcome, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: chatbot_sessions.csv },
              arguments: { group_by: [outcome, entry_channel], share_of: { any_of: [outcome, entry_channel, null] } },
            }
  - name: "escalations"
    turns:
      - user: "how many chats got escalated in chatbot_sessions.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: chatbot_sessions.csv, where: [escalated_to_agent=yes] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "monthly"
        means:
          - {
              tool: read_rows,
              rows: { file: chatbot_sessions.csv, where: [escalated_to_agent=yes] },
              arguments: { group_by: [started_ts], period: month },
            }
      - user: "find topics in them"
        means:
          - { tool: find_topics, rows: { file: chatbot_sessions.csv, where: [escalated_to_agent=yes] } }
      - user: "fewer, just 3"
        means:
          - {
              tool: find_topics,
              rows: { file: chatbot_sessions.csv, where: [escalated_to_agent=yes] },
              arguments: { topics: 3 },
            }
      - user: "and 3 for the chats that werent escalated"
        means:
          - {
              tool: find_topics,
              rows: { file: chatbot_sessions.csv, where: [escalated_to_agent=no] },
              arguments: { topics: 3 },
            }
      - user: "nice one"
        means: []
  - name: "thumbs"
    turns:
      - user: "chatbot_sessions.csv show thumbs down"
        means:
          - { tool: read_rows, rows: { file: chatbot_sessions.csv, where: [user_vote=Thumbs down] } }
      - user: "english only"
        means:
          - { tool: read_rows, rows: { file: chatbot_sessions.csv, where: [user_vote=Thumbs down, lang=English] } }
      - user: "any sarcasm in there"
        means:
          - { tool: detect_sarcasm, rows: { file: chatbot_sessions.csv, where: [user_vote=Thumbs down, lang=English] } }
      - user: "count the thumbs down in the other languages"
        means:
          - {
              tool: read_rows,
              rows: { file: chatbot_sessions.csv, where: [user_vote=Thumbs down, lang!=English] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how many people didnt vote at all, any language"
        means:
          - {
              tool: read_rows,
              rows: { file: chatbot_sessions.csv, where: [user_vote=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what was their outcome"
        means:
          - {
              tool: read_rows,
              rows: { file: chatbot_sessions.csv, where: [user_vote=] },
              arguments: { group_by: [outcome], sort: { any_of: [[count desc], null] } },
            }
  - name: "low confidence"
    turns:
      - user: "sessions with confidence under 50 in chatbot_sessions.csv, how many"
        means:
          - {
              tool: read_rows,
              rows: { file: chatbot_sessions.csv, where: [nlu_confidence_pct<50] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "under 30?"
        means:
          - {
              tool: read_rows,
              rows: { file: chatbot_sessions.csv, where: [nlu_confidence_pct<30] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "which languages are they in"
        means:
          - {
              tool: read_rows,
              rows: { file: chatbot_sessions.csv, where: [nlu_confidence_pct<30] },
              arguments: { group_by: [lang], sort: { any_of: [[count desc], null] } },
            }
      - user: "show the abandoned ones"
        means:
          - { tool: read_rows, rows: { file: chatbot_sessions.csv, where: [nlu_confidence_pct<30, outcome=Abandoned] } }
      - user: "all abandoned chats, regardless of confidence"
        means:
          - { tool: read_rows, rows: { file: chatbot_sessions.csv, where: [outcome=Abandoned] } }
      - user: "save as dropoffs.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: chatbot_sessions.csv, where: [outcome=Abandoned] },
              arguments: { out: { has: dropoffs.csv } },
            }
  - name: "refund chats"
    turns:
      - user: "mood of the refund intent chats in chatbot_sessions.csv"
        means:
          - { tool: detect_sentiment, rows: { file: chatbot_sessions.csv, where: [detected_intent=refund_request] } }
      - user: "avg number of turns"
        means:
          - {
              tool: read_rows,
              rows: { file: chatbot_sessions.csv, where: [detected_intent=refund_request] },
              arguments: { mean: n_turns, limit: { any_of: [0, null] } },
            }
      - user: "what about cancellations"
        means:
          - {
              tool: read_rows,
              rows: { file: chatbot_sessions.csv, where: [detected_intent=cancel_subscription] },
              arguments: { mean: n_turns, limit: { any_of: [0, null] } },
            }
      - user: "how many of these did the bot solve"
        means:
          - {
              tool: read_rows,
              rows:
                { file: chatbot_sessions.csv, where: [detected_intent=cancel_subscription, outcome=Resolved by bot] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "train a classifier on the intent column with all the rows"
        means:
          - {
              tool: train_classifier,
              rows: { file: chatbot_sessions.csv },
              arguments: { label_column: detected_intent },
            }
      - user: "what can you do besides this"
        means: []
  - name: "prototype a"
    turns:
      - user: "Qualtrics checkout study.csv what was confusing in prototype A"
        means:
          - {
              tool: find_topics,
              rows: { file: Qualtrics checkout study.csv, where: [Condition=Prototype A] },
              arguments: { column: [Q7 What was confusing?] },
            }
      - user: "and B"
        means:
          - {
              tool: find_topics,
              rows: { file: Qualtrics checkout study.csv, where: [Condition=Prototype B] },
              arguments: { column: [Q7 What was confusing?] },
            }
      - user: "what did they like"
        means:
          - {
              tool: find_topics,
              rows: { file: Qualtrics checkout study.csv, where: [Condition=Prototype B] },
              arguments: { column: [Q8 What did you like most?] },
            }
      - user: "their average SUS"
        means:
          - {
              tool: read_rows,
              rows: { file: Qualtrics checkout study.csv, where: [Condition=Prototype B] },
              arguments: { mean: SUS_total, limit: { any_of: [0, null] } },
            }
      - user: "control?"
        means:
          - {
              tool: read_rows,
              rows: { file: Qualtrics checkout study.csv, where: [Condition=Control] },
              arguments: { mean: SUS_total, limit: { any_of: [0, null] } },
            }
      - user: "put all three side by side"
        means:
          - {
              tool: read_rows,
              rows: { file: Qualtrics checkout study.csv },
              arguments: { group_by: [Condition], mean: SUS_total, sort: { any_of: [[mean desc], null] } },
            }
  - name: "failed task"
    turns:
      - user: "how many didnt finish the task in Qualtrics checkout study.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: Qualtrics checkout study.csv, where: [Task completed=False] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how old are they"
        means:
          - {
              tool: read_rows,
              rows: { file: Qualtrics checkout study.csv, where: [Task completed=False] },
              arguments: { group_by: [Q1 What is your age?], sort: { any_of: [[count desc], null] } },
            }
      - user: "search their Q7 answers for payment"
        means:
          - {
              tool: search_texts,
              rows: { file: Qualtrics checkout study.csv, where: [Task completed=False] },
              arguments: { query: { has: pay }, all: { any_of: [true, null] }, column: [Q7 What was confusing?] },
            }
      - user: "now the people who finished"
        means:
          - {
              tool: search_texts,
              rows: { file: Qualtrics checkout study.csv, where: [Task completed=True] },
              arguments: { query: { has: pay }, all: { any_of: [true, null] }, column: [Q7 What was confusing?] },
            }
      - user: "how long did finishers take on average"
        means:
          - {
              tool: read_rows,
              rows: { file: Qualtrics checkout study.csv, where: [Task completed=True] },
              arguments: { mean: Time on task (seconds), limit: { any_of: [0, null] } },
            }
      - user: "ok good to know"
        means: []
  - name: "older shoppers"
    turns:
      - user: "satisfaction for 55 and older in Qualtrics checkout study.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: Qualtrics checkout study.csv, where: [Q1 What is your age?=55 or older] },
              arguments:
                { group_by: [Q3 How satisfied were you with the checkout?], sort: { any_of: [[count desc], null] } },
            }
      - user: "widen to 35 and up"
        means:
          - {
              tool: read_rows,
              rows: { file: Qualtrics checkout study.csv, where: [Q1 What is your age?=35-54|55 or older] },
              arguments:
                { group_by: [Q3 How satisfied were you with the checkout?], sort: { any_of: [[count desc], null] } },
            }
      - user: "exclude the panel people"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: Qualtrics checkout study.csv,
                  where: [Q1 What is your age?=35-54|55 or older, Recruitment source!=Research panel],
                },
              arguments:
                { group_by: [Q3 How satisfied were you with the checkout?], sort: { any_of: [[count desc], null] } },
            }
      - user: "how often do they shop"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: Qualtrics checkout study.csv,
                  where: [Q1 What is your age?=35-54|55 or older, Recruitment source!=Research panel],
                },
              arguments: { group_by: [Q2 How often do you shop online?], sort: { any_of: [[count desc], null] } },
            }
      - user: "where did our whole sample come from"
        means:
          - {
              tool: read_rows,
              rows: { file: Qualtrics checkout study.csv },
              arguments: { group_by: [Recruitment source], sort: { any_of: [[count desc], null] } },
            }
  - name: "dissatisfied"
    turns:
      - user: "show everyone dissatisfied in Qualtrics checkout study.csv"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: Qualtrics checkout study.csv,
                  where: [Q3 How satisfied were you with the checkout?=Extremely dissatisfied|Somewhat dissatisfied],
                },
            }
      - user: "which version did they see"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: Qualtrics checkout study.csv,
                  where: [Q3 How satisfied were you with the checkout?=Extremely dissatisfied|Somewhat dissatisfied],
                },
              arguments: { group_by: [Condition], sort: { any_of: [[count desc], null] } },
            }
      - user: "themes in what confused them"
        means:
          - {
              tool: find_topics,
              rows:
                {
                  file: Qualtrics checkout study.csv,
                  where: [Q3 How satisfied were you with the checkout?=Extremely dissatisfied|Somewhat dissatisfied],
                },
              arguments: { column: [Q7 What was confusing?] },
            }
      - user: "topic 2 should be called Delivery options"
        means:
          - {
              tool: label_topics,
              rows:
                {
                  file: Qualtrics checkout study.csv,
                  where: [Q3 How satisfied were you with the checkout?=Extremely dissatisfied|Somewhat dissatisfied],
                },
              arguments: { labels: [2=Delivery options] },
            }
      - user: "report on this as unhappy.docx"
        means:
          - {
              tool: write_report,
              rows:
                {
                  file: Qualtrics checkout study.csv,
                  where: [Q3 How satisfied were you with the checkout?=Extremely dissatisfied|Somewhat dissatisfied],
                },
              arguments: { out: { has: unhappy.docx }, column: [Q7 What was confusing?] },
            }
      - user: "how many responses are there in all"
        means:
          - {
              tool: read_rows,
              rows: { file: Qualtrics checkout study.csv },
              arguments: { limit: { any_of: [0, null] } },
            }
          - { tool: inspect_file, rows: { file: Qualtrics checkout study.csv } }
  - name: "slow testers"
    turns:
      - user: "who took longer than 5 minutes in Qualtrics checkout study.csv"
        means:
          - { tool: read_rows, rows: { file: Qualtrics checkout study.csv, where: [Time on task (seconds)>300] } }
      - user: "count the ones with SUS below 50"
        means:
          - {
              tool: read_rows,
              rows: { file: Qualtrics checkout study.csv, where: [Time on task (seconds)>300, SUS_total<50] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "by condition pls"
        means:
          - {
              tool: read_rows,
              rows: { file: Qualtrics checkout study.csv, where: [Time on task (seconds)>300, SUS_total<50] },
              arguments: { group_by: [Condition], sort: { any_of: [[count desc], null] } },
            }
      - user: "ignore the time"
        means:
          - {
              tool: read_rows,
              rows: { file: Qualtrics checkout study.csv, where: [SUS_total<50] },
              arguments: { group_by: [Condition], sort: { any_of: [[count desc], null] } },
            }
      - user: "the 5 lowest scores"
        means:
          - {
              tool: read_rows,
              rows: { file: Qualtrics checkout study.csv, where: [SUS_total<50] },
              arguments: { sort: { any_of: [[SUS_total], [SUS_total asc]] }, limit: 5 },
            }
          - {
              tool: read_rows,
              rows: { file: Qualtrics checkout study.csv },
              arguments: { sort: { any_of: [[SUS_total], [SUS_total asc]] }, limit: 5 },
            }
      - user: "i'll look at the rest on monday"
        means: []
  - name: "lost deals"
    turns:
      - user: "objections on lost deals in sales call notes.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: sales call notes.csv, where: [Opportunity Stage=Closed Lost] },
              arguments: { group_by: [Main Objection], sort: { any_of: [[count desc], null] } },
            }
      - user: "do the notes mention competitors"
        means:
          - {
              tool: search_texts,
              rows: { file: sales call notes.csv, where: [Opportunity Stage=Closed Lost] },
              arguments: { query: { has: compet }, all: { any_of: [true, null] } },
            }
      - user: "average deal size for all the lost ones"
        means:
          - {
              tool: read_rows,
              rows: { file: sales call notes.csv, where: [Opportunity Stage=Closed Lost] },
              arguments: { mean: Est. ACV, limit: { any_of: [0, null] } },
            }
      - user: "vs won"
        means:
          - {
              tool: read_rows,
              rows: { file: sales call notes.csv, where: [Opportunity Stage=Closed Won] },
              arguments: { mean: Est. ACV, limit: { any_of: [0, null] } },
            }
      - user: "which team won most"
        means:
          - {
              tool: read_rows,
              rows: { file: sales call notes.csv, where: [Opportunity Stage=Closed Won] },
              arguments: { group_by: [Owner Team], sort: { any_of: [[count desc], null] } },
            }
      - user: "how many calls at each stage"
        means:
          - {
              tool: read_rows,
              rows: { file: sales call notes.csv },
              arguments: { group_by: [Opportunity Stage], sort: { any_of: [[count desc], null] } },
            }
  - name: "big deals"
    turns:
      - user: "sales call notes.csv deals over 100k"
        means:
          - { tool: read_rows, rows: { file: sales call notes.csv, where: [Est. ACV>100000] } }
      - user: "not the closed ones"
        means:
          - {
              tool: read_rows,
              rows: { file: sales call notes.csv, where: [Est. ACV>100000, Opportunity Stage!=Closed Won|Closed Lost] },
            }
      - user: "lower it to 50k"
        means:
          - {
              tool: read_rows,
              rows: { file: sales call notes.csv, where: [Est. ACV>50000, Opportunity Stage!=Closed Won|Closed Lost] },
            }
      - user: "top 5 by chance of winning"
        means:
          - {
              tool: read_rows,
              rows: { file: sales call notes.csv, where: [Est. ACV>50000, Opportunity Stage!=Closed Won|Closed Lost] },
              arguments: { sort: [Win Probability % desc], limit: 5 },
            }
      - user: "how many of the open 50k+ ones had the decision maker on"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: sales call notes.csv,
                  where: [Est. ACV>50000, Opportunity Stage!=Closed Won|Closed Lost, Decision Maker Present=Y],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows:
                {
                  file: sales call notes.csv,
                  where: [Est. ACV>=50000, Opportunity Stage!=Closed Won|Closed Lost, Decision Maker Present=Y],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "email that to my boss"
        means: []
  - name: "sdr desk"
    turns:
      - user: "how did the SDR calls go in sales call notes.csv, by disposition"
        means:
          - {
              tool: read_rows,
              rows: { file: sales call notes.csv, where: [Owner Team=SDR Desk] },
              arguments: { group_by: [Disposition], sort: { any_of: [[count desc], null] } },
            }
      - user: "avg talk time when they connected"
        means:
          - {
              tool: read_rows,
              rows: { file: sales call notes.csv, where: [Owner Team=SDR Desk, Disposition=Connected] },
              arguments: { mean: Talk Time (mins), limit: { any_of: [0, null] } },
            }
      - user: "mid market?"
        means:
          - {
              tool: read_rows,
              rows: { file: sales call notes.csv, where: [Owner Team=Mid-Market AEs, Disposition=Connected] },
              arguments: { mean: Talk Time (mins), limit: { any_of: [0, null] } },
            }
      - user: "how many no shows did that team have"
        means:
          - {
              tool: read_rows,
              rows: { file: sales call notes.csv, where: [Owner Team=Mid-Market AEs, Disposition=No Show] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "company wide"
        means:
          - {
              tool: read_rows,
              rows: { file: sales call notes.csv, where: [Disposition=No Show] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "which industries do that most"
        means:
          - {
              tool: read_rows,
              rows: { file: sales call notes.csv, where: [Disposition=No Show] },
              arguments: { group_by: [Industry], sort: { any_of: [[count desc], null] } },
            }
  - name: "healthcare calls"
    turns:
      - user: "what comes up on healthcare calls in sales call notes.csv"
        means:
          - { tool: find_topics, rows: { file: sales call notes.csv, where: [Industry=Healthcare] } }
      - user: "combine topics 1 and 2"
        means:
          - {
              tool: label_topics,
              rows: { file: sales call notes.csv, where: [Industry=Healthcare] },
              arguments: { merge: { any_of: [[1+2], [2+1]] } },
            }
      - user: "whats the tone like"
        means:
          - { tool: detect_sentiment, rows: { file: sales call notes.csv, where: [Industry=Healthcare] } }
      - user: "how about finance"
        means:
          - { tool: detect_sentiment, rows: { file: sales call notes.csv, where: [Industry=Financial Services] } }
      - user: "write a report for that sector"
        means:
          - {
              tool: write_report,
              rows: { file: sales call notes.csv, where: [Industry=Financial Services] },
              arguments: { out: { any_of: [$any, null] } },
            }
      - user: "do different industries talk about different things"
        means:
          - { tool: compare_groups, rows: { file: sales call notes.csv }, arguments: { by: Industry } }
  - name: "no budget"
    turns:
      - user: "morning!"
        means: []
      - user: "count calls where the objection was budget in sales call notes.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: sales call notes.csv, where: [Main Objection=No budget] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "just last year, 2026"
        means:
          - {
              tool: read_rows,
              rows: { file: sales call notes.csv, where: [Main Objection=No budget, Call Date=2026] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "quarter by quarter"
        means:
          - {
              tool: read_rows,
              rows: { file: sales call notes.csv, where: [Main Objection=No budget, Call Date=2026] },
              arguments: { group_by: [Call Date], period: quarter },
            }
      - user: "same for timing"
        means:
          - {
              tool: read_rows,
              rows: { file: sales call notes.csv, where: [Main Objection=Bad timing, Call Date=2026] },
              arguments: { group_by: [Call Date], period: quarter },
            }
      - user: "download those calls as excel"
        means:
          - {
              tool: read_rows,
              rows: { file: sales call notes.csv, where: [Main Objection=Bad timing, Call Date=2026] },
              arguments: { out: { has: .xlsx } },
            }
  - name: "troubleshooting"
    turns:
      - user: "topics on the troubleshooting board in forum-threads.csv"
        means:
          - { tool: find_topics, rows: { file: forum-threads.csv, where: [boardName=Troubleshooting] } }
      - user: "how many there have no accepted answer"
        means:
          - {
              tool: read_rows,
              rows: { file: forum-threads.csv, where: [boardName=Troubleshooting, hasAcceptedAnswer=false] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "show the 5 most viewed"
        means:
          - {
              tool: read_rows,
              rows: { file: forum-threads.csv, where: [boardName=Troubleshooting, hasAcceptedAnswer=false] },
              arguments: { sort: [viewCount desc], limit: 5 },
            }
      - user: "do that for getting started"
        means:
          - {
              tool: read_rows,
              rows: { file: forum-threads.csv, where: [boardName=Getting Started, hasAcceptedAnswer=false] },
              arguments: { sort: [viewCount desc], limit: 5 },
            }
      - user: "and on any board"
        means:
          - {
              tool: read_rows,
              rows: { file: forum-threads.csv, where: [hasAcceptedAnswer=false] },
              arguments: { sort: [viewCount desc], limit: 5 },
            }
      - user: "perfect ty"
        means: []
  - name: "newcomers"
    turns:
      - user: "where do newcomers post in forum-threads.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: forum-threads.csv, where: [authorTrustLevel=TL0 Newcomer] },
              arguments: { group_by: [boardName], sort: { any_of: [[count desc], null] } },
            }
      - user: "how many replies do they get on average"
        means:
          - {
              tool: read_rows,
              rows: { file: forum-threads.csv, where: [authorTrustLevel=TL0 Newcomer] },
              arguments: { mean: replyCount, limit: { any_of: [0, null] } },
            }
      - user: "lump in the basic users"
        means:
          - {
              tool: read_rows,
              rows: { file: forum-threads.csv, where: [authorTrustLevel=TL0 Newcomer|TL1 Basic] },
              arguments: { mean: replyCount, limit: { any_of: [0, null] } },
            }
      - user: "what are they asking for"
        means:
          - {
              tool: find_topics,
              rows:
                { file: forum-threads.csv, where: [authorTrustLevel=TL0 Newcomer|TL1 Basic, feedback_kinds=request] },
            }
      - user: "are mods more positive? just give me their sentiment"
        means:
          - { tool: detect_sentiment, rows: { file: forum-threads.csv, where: [authorTrustLevel=TL3 Moderator] } }
      - user: "threads per trust level"
        means:
          - {
              tool: read_rows,
              rows: { file: forum-threads.csv },
              arguments: { group_by: [authorTrustLevel], sort: { any_of: [[count desc], null] } },
            }
  - name: "moderation"
    turns:
      - user: "forum-threads.csv show what was hidden as spam"
        means:
          - { tool: read_rows, rows: { file: forum-threads.csv, where: [modAction=Hidden as spam] } }
      - user: "are any of them duplicates"
        means:
          - { tool: find_duplicates, rows: { file: forum-threads.csv, where: [modAction=Hidden as spam] } }
      - user: "how many threads had any mod action"
        means:
          - {
              tool: read_rows,
              rows: { file: forum-threads.csv, where: [modAction!=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "break that down by board"
        means:
          - {
              tool: read_rows,
              rows: { file: forum-threads.csv, where: [modAction!=] },
              arguments: { group_by: [boardName], sort: { any_of: [[count desc], null] } },
            }
      - user: "2025 only please"
        means:
          - {
              tool: read_rows,
              rows: { file: forum-threads.csv, where: [modAction!=, createdOn=2025] },
              arguments: { group_by: [boardName], sort: { any_of: [[count desc], null] } },
            }
      - user: "ban those users"
        means: []
  - name: "popular threads"
    turns:
      - user: "threads with 100+ likes in forum-threads.csv"
        means:
          - { tool: read_rows, rows: { file: forum-threads.csv, where: [likesReceived>=100] } }
      - user: "skip pinned"
        means:
          - { tool: read_rows, rows: { file: forum-threads.csv, where: [likesReceived>=100, isPinned=false] } }
      - user: "and skip off topic"
        means:
          - {
              tool: read_rows,
              rows: { file: forum-threads.csv, where: [likesReceived>=100, isPinned=false, boardName!=Off Topic] },
            }
      - user: "what are they about"
        means:
          - {
              tool: find_topics,
              rows: { file: forum-threads.csv, where: [likesReceived>=100, isPinned=false, boardName!=Off Topic] },
            }
      - user: "search the entire forum for login problems"
        means:
          - {
              tool: search_texts,
              rows: { file: forum-threads.csv },
              arguments: { query: { has: log }, all: { any_of: [true, null] } },
            }
      - user: "save what you found to login.csv"
        means:
          - { tool: read_rows, rows: { file: forum-threads.csv, found: true }, arguments: { out: { has: login.csv } } }
          - {
              tool: search_texts,
              rows: { file: forum-threads.csv },
              arguments: { query: { has: log }, all: { any_of: [true, null] }, out: { has: login.csv } },
            }
  - name: "recent threads"
    turns:
      - user: "how many threads since june 2026 in forum-threads.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: forum-threads.csv, where: [createdOn>=2026-06] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how many of them talk about updates"
        means:
          - {
              tool: search_texts,
              rows: { file: forum-threads.csv, where: [createdOn>=2026-06] },
              arguments: { query: { has: update }, all: true },
            }
      - user: "and before june 2026?"
        means:
          - {
              tool: search_texts,
              rows: { file: forum-threads.csv, where: [createdOn<2026-06] },
              arguments: { query: { has: update }, all: true },
            }
      - user: "show all threads per year"
        means:
          - { tool: read_rows, rows: { file: forum-threads.csv }, arguments: { group_by: [createdOn], period: year } }
      - user: "whats rising over time"
        means:
          - {
              tool: compare_groups,
              rows: { file: forum-threads.csv },
              arguments: { by: { any_of: [createdOn, null] } },
            }
  - name: "enterprise ideas"
    turns:
      - user: "what does enterprise want in feature votes.csv"
        means:
          - { tool: find_topics, rows: { file: feature votes.csv, where: [Requester Segment=Enterprise] } }
          - {
              tool: find_topics,
              rows: { file: feature votes.csv, where: [Requester Segment=Enterprise, feedback_kinds=request] },
            }
      - user: "status of all their ideas"
        means:
          - {
              tool: read_rows,
              rows: { file: feature votes.csv, where: [Requester Segment=Enterprise] },
              arguments: { group_by: [Roadmap Status], sort: { any_of: [[count desc], null] } },
            }
      - user: "show the declined"
        means:
          - {
              tool: read_rows,
              rows: { file: feature votes.csv, where: [Requester Segment=Enterprise, Roadmap Status=Declined] },
            }
      - user: "small business ones?"
        means:
          - {
              tool: read_rows,
              rows: { file: feature votes.csv, where: [Requester Segment=Small Business, Roadmap Status=Declined] },
            }
      - user: "how many did we decline from anyone"
        means:
          - {
              tool: read_rows,
              rows: { file: feature votes.csv, where: [Roadmap Status=Declined] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "ouch"
        means: []
  - name: "quick wins"
    turns:
      - user: "feature votes.csv list small effort ideas"
        means:
          - { tool: read_rows, rows: { file: feature votes.csv, where: [Effort (T-shirt)=Small] } }
      - user: "medium is fine too"
        means:
          - { tool: read_rows, rows: { file: feature votes.csv, where: [Effort (T-shirt)=Small|Medium] } }
      - user: "still under consideration"
        means:
          - {
              tool: read_rows,
              rows:
                { file: feature votes.csv, where: [Effort (T-shirt)=Small|Medium, Roadmap Status=Under Consideration] },
            }
      - user: "just the 5 with most votes"
        means:
          - {
              tool: read_rows,
              rows:
                { file: feature votes.csv, where: [Effort (T-shirt)=Small|Medium, Roadmap Status=Under Consideration] },
              arguments: { sort: [Upvotes desc], limit: 5 },
            }
      - user: "now the 5 with most revenue at stake"
        means:
          - {
              tool: read_rows,
              rows:
                { file: feature votes.csv, where: [Effort (T-shirt)=Small|Medium, Roadmap Status=Under Consideration] },
              arguments: { sort: [ARR at stake (EUR) desc], limit: 5 },
            }
      - user: "how many ideas in the file have no estimate"
        means:
          - {
              tool: read_rows,
              rows: { file: feature votes.csv, where: [Effort (T-shirt)=] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "mobile ideas"
    turns:
      - user: "any duplicates in the mobile app ideas in feature votes.csv"
        means:
          - { tool: find_duplicates, rows: { file: feature votes.csv, where: [Product Area=Mobile App] } }
      - user: "anything about offline mode"
        means:
          - {
              tool: search_texts,
              rows: { file: feature votes.csv, where: [Product Area=Mobile App] },
              arguments: { query: { has: offline }, all: { any_of: [true, null] } },
            }
      - user: "look in the other areas"
        means:
          - {
              tool: search_texts,
              rows: { file: feature votes.csv, where: [Product Area!=Mobile App] },
              arguments: { query: { has: offline }, all: { any_of: [true, null] } },
            }
      - user: "average upvotes for integrations"
        means:
          - {
              tool: read_rows,
              rows: { file: feature votes.csv, where: [Product Area=Third-party Integrations] },
              arguments: { mean: Upvotes, limit: { any_of: [0, null] } },
            }
      - user: "by segment"
        means:
          - {
              tool: read_rows,
              rows: { file: feature votes.csv, where: [Product Area=Third-party Integrations] },
              arguments: { group_by: [Requester Segment], mean: Upvotes, sort: { any_of: [[mean desc], null] } },
            }
      - user: "which area gets the most ideas"
        means:
          - {
              tool: read_rows,
              rows: { file: feature votes.csv },
              arguments: { group_by: [Product Area], sort: { any_of: [[count desc], null] } },
            }
  - name: "roadmap"
    turns:
      - user: "count shipped ideas in feature votes.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: feature votes.csv, where: [Roadmap Status=Shipped] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what about planned or in dev"
        means:
          - {
              tool: read_rows,
              rows: { file: feature votes.csv, where: [Roadmap Status=Planned|In Development] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "only the public ones"
        means:
          - {
              tool: read_rows,
              rows: { file: feature votes.csv, where: [Roadmap Status=Planned|In Development, Publicly visible?=Yes] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "save them to roadmap.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: feature votes.csv, where: [Roadmap Status=Planned|In Development, Publicly visible?=Yes] },
              arguments: { out: { has: roadmap.xlsx } },
            }
      - user: "and the hidden ones to internal.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: feature votes.csv, where: [Roadmap Status=Planned|In Development, Publicly visible?=No] },
              arguments: { out: { has: internal.xlsx } },
            }
      - user: "thats all for today"
        means: []
  - name: "high votes"
    turns:
      - user: "which columns does feature votes.csv have"
        means:
          - { tool: inspect_file, rows: { file: feature votes.csv } }
      - user: "how many got more than 300 votes"
        means:
          - {
              tool: read_rows,
              rows: { file: feature votes.csv, where: [Upvotes>300] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "take out free tier"
        means:
          - {
              tool: read_rows,
              rows: { file: feature votes.csv, where: [Upvotes>300, Requester Segment!=Free tier] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "group them into 4 topics"
        means:
          - {
              tool: find_topics,
              rows: { file: feature votes.csv, where: [Upvotes>300, Requester Segment!=Free tier] },
              arguments: { topics: 4 },
            }
      - user: "read me a few from topic 0"
        means:
          - {
              tool: read_rows,
              rows: { file: feature votes.csv, where: [Upvotes>300, Requester Segment!=Free tier, topic=0] },
              arguments: { limit: { any_of: [3, 4, 5, null] } },
            }
      - user: "report on all ideas, comparing segments"
        means:
          - {
              tool: write_report,
              rows: { file: feature votes.csv },
              arguments: { by: [Requester Segment], out: { any_of: [$any, null] } },
            }
