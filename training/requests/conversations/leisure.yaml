# Model-written and model-labelled, from the tools' schemas and the tables alone.
conversations:
  - name: "t5 air first look"
    turns:
      - user: "hiya, whats in airline_reviews.csv?"
        means:
          - { tool: inspect_file, rows: { file: airline_reviews.csv } }
      - user: "ok so what are passengers going on about"
        means:
          - { tool: find_topics, rows: { file: airline_reviews.csv } }
      - user: "gimme 5 from topic 1"
        means:
          - { tool: read_rows, rows: { file: airline_reviews.csv, where: [topic=1] }, arguments: { limit: 5 } }
      - user: "lets call that one Onboard service"
        means:
          - { tool: label_topics, rows: { file: airline_reviews.csv }, arguments: { labels: [1=Onboard service] } }
      - user: "do the topics change depending on which cabin ppl sat in"
        means:
          - { tool: compare_groups, rows: { file: airline_reviews.csv }, arguments: { by: cabin_class } }
      - user: "lovely, ta"
        means: []
  - name: "t5 air delays"
    turns:
      - user: "airline_reviews.csv - how many flights left more than 2 hours late?"
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv, where: [dep_delay_mins>120] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and out of those, how many wouldnt recommend us"
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv, where: [dep_delay_mins>120, would_recommend=no] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "split that lot by airport"
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv, where: [dep_delay_mins>120, would_recommend=no] },
              arguments: { group_by: [dep_airport] },
            }
      - user: "let me read the gatwick ones"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: airline_reviews.csv,
                  where: [dep_delay_mins>120, would_recommend=no, dep_airport=LGW - Gatwick],
                },
            }
      - user: "chuck them in gatwick_late.xlsx for ops"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: airline_reviews.csv,
                  where: [dep_delay_mins>120, would_recommend=no, dep_airport=LGW - Gatwick],
                },
              arguments: { out: { has: gatwick_late.xlsx } },
            }
  - name: "t5 air front cabins"
    turns:
      - user: "im redoing the premium brochure. what do business and first class flyers love in airline_reviews.csv"
        means:
          - {
              tool: find_topics,
              rows: { file: airline_reviews.csv, where: [cabin_class=Business|First, feedback_kinds=praise] },
            }
          - {
              tool: find_topics,
              rows: { file: airline_reviews.csv, where: [cabin_class=Business|First, sentiment=positive] },
            }
      - user: "and their gripes?"
        means:
          - {
              tool: find_topics,
              rows: { file: airline_reviews.csv, where: [cabin_class=Business|First, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: airline_reviews.csv, where: [cabin_class=Business|First, sentiment=negative] },
            }
      - user: "do any of those two cabins mention the lounge"
        means:
          - {
              tool: search_texts,
              rows: { file: airline_reviews.csv, where: [cabin_class=Business|First] },
              arguments: { query: { has: lounge }, all: { any_of: [true, null] } },
            }
      - user: "what about flat beds"
        means:
          - {
              tool: search_texts,
              rows: { file: airline_reviews.csv, where: [cabin_class=Business|First] },
              arguments: { query: { has: bed }, all: { any_of: [true, null] } },
            }
      - user: "whats the avg score per cabin, all of them this time"
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv },
              arguments: { group_by: [cabin_class], mean: overall_score },
            }
      - user: "hm ok i'll have to tone the copy down then"
        means: []
  - name: "t5 air loyalty"
    turns:
      - user: "breakdown of frequent flyer status in airline_reviews.csv pls"
        means:
          - { tool: read_rows, rows: { file: airline_reviews.csv }, arguments: { group_by: [ff_tier] } }
      - user: "the ones with no status at all, what do they write about"
        means:
          - { tool: find_topics, rows: { file: airline_reviews.csv, where: [ff_tier=] } }
      - user: "now golds"
        means:
          - { tool: find_topics, rows: { file: airline_reviews.csv, where: [ff_tier=Gold] } }
      - user: "what does a gold member pay for a ticket on average"
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv, where: [ff_tier=Gold] },
              arguments: { mean: fare_usd, limit: { any_of: [0, null] } },
            }
      - user: "show me golds who scored us 3 or less, i want to send them something"
        means:
          - { tool: read_rows, rows: { file: airline_reviews.csv, where: [ff_tier=Gold, overall_score<=3] } }
      - user: "can you add 5000 miles to each of their accounts"
        means: []
  - name: "t5 air bags"
    turns:
      - user: "how many ppl in airline_reviews.csv talk about lost luggage"
        means:
          - {
              tool: search_texts,
              rows: { file: airline_reviews.csv },
              arguments: { query: { has: luggage }, all: true },
            }
      - user: "which airports did they fly out of"
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv, found: true },
              arguments: { group_by: [dep_airport] },
            }
      - user: "month by month?"
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv, found: true },
              arguments: { period: month, group_by: [flight_date] },
            }
      - user: "different thing, count everyone who brings up legroom"
        means:
          - { tool: search_texts, rows: { file: airline_reviews.csv }, arguments: { query: { has: leg }, all: true } }
      - user: "only the long haul ones"
        means:
          - {
              tool: search_texts,
              rows: { file: airline_reviews.csv, where: [route_type=Long-haul] },
              arguments: { query: { has: leg }, all: true },
            }
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv, found: true, where: [route_type=Long-haul] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "t5 air score drivers"
    turns:
      - user: "what drags the score down in airline_reviews.csv?"
        means:
          - { tool: compare_groups, rows: { file: airline_reviews.csv }, arguments: { by: overall_score } }
      - user: "is anything getting more common over time"
        means:
          - {
              tool: compare_groups,
              rows: { file: airline_reviews.csv },
              arguments: { by: { any_of: [flight_date, null] } },
            }
      - user: "avg score by quarter"
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv },
              arguments: { period: quarter, group_by: [flight_date], mean: overall_score },
            }
      - user: "same but leave out domestic"
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv, where: [route_type!=Domestic] },
              arguments: { period: quarter, group_by: [flight_date], mean: overall_score },
            }
      - user: "right, do me a word doc on the whole file for the exec meeting"
        means:
          - { tool: write_report, rows: { file: airline_reviews.csv }, arguments: { out: { has: .docx } } }
  - name: "t5 air families"
    turns:
      - user: "how are families feeling in airline_reviews.csv"
        means:
          - { tool: detect_sentiment, rows: { file: airline_reviews.csv, where: [traveller_type=Family Leisure] } }
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv, where: [traveller_type=Family Leisure] },
              arguments: { group_by: [sentiment] },
            }
      - user: "what are they asking us for"
        means:
          - {
              tool: find_topics,
              rows: { file: airline_reviews.csv, where: [traveller_type=Family Leisure, feedback_kinds=request] },
            }
      - user: "search the family reviews for sitting together"
        means:
          - {
              tool: search_texts,
              rows: { file: airline_reviews.csv, where: [traveller_type=Family Leisure] },
              arguments: { query: { has: together }, all: { any_of: [true, null] } },
            }
      - user: "how many families paid under 300 dollars"
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv, where: [traveller_type=Family Leisure, fare_usd<300] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "oops i meant couples"
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv, where: [traveller_type=Couple Leisure, fare_usd<300] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and what did those couples score us on avg"
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv, where: [traveller_type=Couple Leisure, fare_usd<300] },
              arguments: { mean: overall_score, limit: { any_of: [0, null] } },
            }
  - name: "t5 air buckets"
    turns:
      - user: "sort airline_reviews.csv into crew, food, seats and punctuality"
        means:
          - {
              tool: classify_texts,
              rows: { file: airline_reviews.csv },
              arguments: { labels: [crew, food, seats, punctuality] },
            }
      - user: "lemme see the food ones"
        means:
          - { tool: read_rows, rows: { file: airline_reviews.csv, where: [predicted_label=food] } }
      - user: "how many of them were in premium econ"
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv, where: [predicted_label=food, cabin_class=Premium Economy] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "cross all the buckets with type of route"
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv },
              arguments:
                {
                  group_by: { any_of: [[predicted_label, route_type], [route_type, predicted_label]] },
                  share_of: { any_of: [predicted_label, route_type, null] },
                },
            }
      - user: "export just the crew bucket to crew.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv, where: [predicted_label=crew] },
              arguments: { out: { has: crew.csv } },
            }
  - name: "t5 air extremes"
    turns:
      - user: "5 worst delays in airline_reviews.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv },
              arguments: { limit: 5, sort: [dep_delay_mins desc] },
            }
      - user: "yikes"
        means: []
      - user: "which airport runs latest on average"
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv },
              arguments: { group_by: [dep_airport], mean: dep_delay_mins, sort: { any_of: [[mean desc], null] } },
            }
      - user: "just for 2026 flights"
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv, where: [flight_date=2026] },
              arguments: { group_by: [dep_airport], mean: dep_delay_mins, sort: { any_of: [[mean desc], null] } },
            }
      - user: "new q: the 3 priciest tickets in the whole file"
        means:
          - { tool: read_rows, rows: { file: airline_reviews.csv }, arguments: { limit: 3, sort: [fare_usd desc] } }
      - user: "now the 3 cheapest"
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv },
              arguments: { limit: 3, sort: { any_of: [[fare_usd], [fare_usd asc]] } },
            }
  - name: "t5 air snark"
    turns:
      - user: "i reckon half the compliments in airline_reviews.csv are sarcastic, can you check"
        means:
          - { tool: detect_sarcasm, rows: { file: airline_reviews.csv } }
      - user: "run it only on people who said they'd not recommend"
        means:
          - { tool: detect_sarcasm, rows: { file: airline_reviews.csv, where: [would_recommend=no] } }
      - user: 'is "love spending my birthday on the tarmac" sarcasm lol'
        means:
          - { tool: detect_sarcasm, arguments: { texts: [{ has: tarmac }] } }
      - user: "back to the file, anyone give 9 or 10 but still say they wouldnt recommend?"
        means:
          - { tool: read_rows, rows: { file: airline_reviews.csv, where: [overall_score>=9, would_recommend=no] } }
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv, where: [overall_score>=9, would_recommend=no] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "people are weird"
        means: []
  - name: "t5 air north"
    turns:
      - user: "i look after manchester and edinburgh. find 6 topics for those in airline_reviews.csv"
        means:
          - {
              tool: find_topics,
              rows: { file: airline_reviews.csv, where: [dep_airport=MAN - Manchester|EDI - Edinburgh] },
              arguments: { topics: 6 },
            }
      - user: "0 and 3 are basically the same, join them"
        means:
          - {
              tool: label_topics,
              rows: { file: airline_reviews.csv, where: [dep_airport=MAN - Manchester|EDI - Edinburgh] },
              arguments: { merge: { any_of: [[0+3], [3+0]] } },
            }
      - user: "whats the mood on each one"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: airline_reviews.csv, where: [dep_airport=MAN - Manchester|EDI - Edinburgh] },
            }
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv, where: [dep_airport=MAN - Manchester|EDI - Edinburgh] },
              arguments:
                {
                  group_by: { any_of: [[topic, sentiment], [sentiment, topic]] },
                  share_of: { any_of: [topic, sentiment, null] },
                },
            }
      - user: "do my two airports differ in what gets raised"
        means:
          - {
              tool: compare_groups,
              rows: { file: airline_reviews.csv, where: [dep_airport=MAN - Manchester|EDI - Edinburgh] },
              arguments: { by: dep_airport },
            }
      - user: 'write it up, title it "Northern bases review"'
        means:
          - {
              tool: write_report,
              rows: { file: airline_reviews.csv, where: [dep_airport=MAN - Manchester|EDI - Edinburgh] },
              arguments: { out: { any_of: [$any, null] }, title: Northern bases review },
            }
  - name: "t5 air work trips"
    turns:
      - user: "in airline_reviews.csv how many were flying for work"
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv, where: [traveller_type=Work Trip] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what cabins do they book"
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv, where: [traveller_type=Work Trip] },
              arguments: { group_by: [cabin_class] },
            }
      - user: "moans from the ones stuck in plain economy?"
        means:
          - {
              tool: find_topics,
              rows:
                {
                  file: airline_reviews.csv,
                  where: [traveller_type=Work Trip, cabin_class=Economy, feedback_kinds=problem],
                },
            }
          - {
              tool: find_topics,
              rows:
                {
                  file: airline_reviews.csv,
                  where: [traveller_type=Work Trip, cabin_class=Economy, sentiment=negative],
                },
            }
      - user: "does wifi come up with work travellers, any cabin"
        means:
          - {
              tool: search_texts,
              rows: { file: airline_reviews.csv, where: [traveller_type=Work Trip] },
              arguments: { query: { has: wi }, all: { any_of: [true, null] } },
            }
      - user: "zooming out to everybody, recommend yes/no against traveller type"
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv },
              arguments:
                {
                  group_by: { any_of: [[would_recommend, traveller_type], [traveller_type, would_recommend]] },
                  share_of: { any_of: [would_recommend, traveller_type, null] },
                },
            }
      - user: "is that a real difference or just noise"
        means:
          - {
              tool: compare_groups,
              rows: { file: airline_reviews.csv },
              arguments: { by: traveller_type, of: would_recommend },
            }
          - {
              tool: compare_groups,
              rows: { file: airline_reviews.csv },
              arguments: { by: would_recommend, of: traveller_type },
            }
  - name: "t5 lets private notes"
    turns:
      - user: "what do guests say in the private notes in holiday lets.csv"
        means:
          - { tool: find_topics, rows: { file: holiday lets.csv }, arguments: { column: [Private Note to Host] } }
      - user: "just the complaints pls"
        means:
          - {
              tool: find_topics,
              rows: { file: holiday lets.csv, where: [feedback_kinds=problem] },
              arguments: { column: [Private Note to Host] },
            }
          - {
              tool: find_topics,
              rows: { file: holiday lets.csv, where: [sentiment=negative] },
              arguments: { column: [Private Note to Host] },
            }
      - user: "narrow to cornwall"
        means:
          - {
              tool: find_topics,
              rows: { file: holiday lets.csv, where: [Area=Cornwall, feedback_kinds=problem] },
              arguments: { column: [Private Note to Host] },
            }
          - {
              tool: find_topics,
              rows: { file: holiday lets.csv, where: [Area=Cornwall, sentiment=negative] },
              arguments: { column: [Private Note to Host] },
            }
      - user: "how many cornwall guests mention damp"
        means:
          - {
              tool: search_texts,
              rows: { file: holiday lets.csv, where: [Area=Cornwall] },
              arguments: { query: { has: damp }, all: true, column: [Private Note to Host] },
            }
      - user: "and do they say it in the public reviews too?"
        means:
          - {
              tool: search_texts,
              rows: { file: holiday lets.csv, where: [Area=Cornwall] },
              arguments: { query: { has: damp }, all: { any_of: [true, null] }, column: [Public Review] },
            }
      - user: "ok i'll have a word with housekeeping"
        means: []
  - name: "t5 lets channels"
    turns:
      - user: "holiday lets.csv: where are our bookings coming from, which sites"
        means:
          - { tool: read_rows, rows: { file: holiday lets.csv }, arguments: { group_by: [Booked Via] } }
      - user: "avg spend for each"
        means:
          - {
              tool: read_rows,
              rows: { file: holiday lets.csv },
              arguments: { group_by: [Booked Via], mean: Total Paid (GBP) },
            }
      - user: "how many didnt come thru airbnb"
        means:
          - {
              tool: read_rows,
              rows: { file: holiday lets.csv, where: [Booked Via!=Airbnb] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what do the ppl who booked direct say in their public review"
        means:
          - {
              tool: find_topics,
              rows: { file: holiday lets.csv, where: [Booked Via=Direct (own site)] },
              arguments: { column: [Public Review] },
            }
      - user: "and are they happy overall, going by the wording"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: holiday lets.csv, where: [Booked Via=Direct (own site)] },
              arguments: { column: [Public Review] },
            }
          - {
              tool: read_rows,
              rows: { file: holiday lets.csv, where: [Booked Via=Direct (own site)] },
              arguments: { group_by: [sentiment] },
            }
  - name: "t5 lets dogs"
    turns:
      - user: "how many guests brought a dog or whatever in holiday lets.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: holiday lets.csv, where: [Brought Pet?=Y] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what kind of places do they stay in"
        means:
          - {
              tool: read_rows,
              rows: { file: holiday lets.csv, where: [Brought Pet?=Y] },
              arguments: { group_by: [Property Type] },
            }
      - user: "look thru pet owners' notes to the host for anything on fenced gardens"
        means:
          - {
              tool: search_texts,
              rows: { file: holiday lets.csv, where: [Brought Pet?=Y] },
              arguments:
                {
                  query: { any_of: [{ has: fence }, { has: garden }] },
                  all: { any_of: [true, null] },
                  column: [Private Note to Host],
                },
            }
      - user: "now guests WITHOUT pets who mention dog hair"
        means:
          - {
              tool: search_texts,
              rows: { file: holiday lets.csv, where: [Brought Pet?=N] },
              arguments: { query: { has: hair }, all: { any_of: [true, null] }, column: [Private Note to Host] },
            }
      - user: "star average, pets vs no pets"
        means:
          - { tool: read_rows, rows: { file: holiday lets.csv }, arguments: { group_by: [Brought Pet?], mean: Stars } }
      - user: "should we put the pet fee up do you think? just gut feel, dont run anything"
        means: []
  - name: "t5 lets hot tubs"
    turns:
      - user: "need testimonials. show me 5 star stays at the hot tub lodges in holiday lets.csv"
        means:
          - { tool: read_rows, rows: { file: holiday lets.csv, where: [Property Type=Lodge with Hot Tub, Stars=5] } }
      - user: "4 stars is fine too"
        means:
          - { tool: read_rows, rows: { file: holiday lets.csv, where: [Property Type=Lodge with Hot Tub, Stars>=4] } }
      - user: "newest first"
        means:
          - {
              tool: read_rows,
              rows: { file: holiday lets.csv, where: [Property Type=Lodge with Hot Tub, Stars>=4] },
              arguments: { sort: [Check-out Date desc] },
            }
      - user: "any of them say romantic in the public bit?"
        means:
          - {
              tool: search_texts,
              rows: { file: holiday lets.csv, where: [Property Type=Lodge with Hot Tub, Stars>=4] },
              arguments: { query: { has: romantic }, all: { any_of: [true, null] }, column: [Public Review] },
            }
      - user: "save those hits as quotes.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: holiday lets.csv, found: true, where: [Property Type=Lodge with Hot Tub, Stars>=4] },
              arguments: { out: { has: quotes.xlsx } },
            }
          - {
              tool: search_texts,
              rows: { file: holiday lets.csv, where: [Property Type=Lodge with Hot Tub, Stars>=4] },
              arguments:
                {
                  query: { has: romantic },
                  all: { any_of: [true, null] },
                  out: { has: quotes.xlsx },
                  column: [Public Review],
                },
            }
  - name: "t5 lets topics tidy"
    turns:
      - user: "pull 5 themes out of the public reviews in holiday lets.csv"
        means:
          - { tool: find_topics, rows: { file: holiday lets.csv }, arguments: { topics: 5, column: [Public Review] } }
      - user: "rename 0 to Location and 2 to Cleanliness"
        means:
          - { tool: label_topics, rows: { file: holiday lets.csv }, arguments: { labels: [0=Location, 2=Cleanliness] } }
      - user: "show me a few Cleanliness ones"
        means:
          - {
              tool: read_rows,
              rows: { file: holiday lets.csv, where: [topic=2] },
              arguments: { limit: { any_of: [3, 4, 5, null] } },
            }
      - user: "which areas are they in"
        means:
          - { tool: read_rows, rows: { file: holiday lets.csv, where: [topic=2] }, arguments: { group_by: [Area] } }
      - user: "which of the themes go with bad star ratings"
        means:
          - { tool: compare_groups, rows: { file: holiday lets.csv }, arguments: { by: Stars } }
      - user: "stick it all in a report for the owners, compared by property type"
        means:
          - {
              tool: write_report,
              rows: { file: holiday lets.csv },
              arguments: { out: { any_of: [$any, null] }, by: [Property Type] },
            }
  - name: "t5 lets long stays"
    turns:
      - user: "count stays of a week or longer in holiday lets.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: holiday lets.csv, where: [No. of Nights>=7] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "of which paid over £1500?"
        means:
          - {
              tool: read_rows,
              rows: { file: holiday lets.csv, where: [No. of Nights>=7, Total Paid (GBP)>1500] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "any of those give us 1 or 2 stars? show me"
        means:
          - {
              tool: read_rows,
              rows: { file: holiday lets.csv, where: [No. of Nights>=7, Total Paid (GBP)>1500, Stars<=2] },
            }
      - user: "ouch. ok forget all that, typical number of nights by area"
        means:
          - { tool: read_rows, rows: { file: holiday lets.csv }, arguments: { group_by: [Area], mean: No. of Nights } }
      - user: "and by booking site"
        means:
          - {
              tool: read_rows,
              rows: { file: holiday lets.csv },
              arguments: { group_by: [Booked Via], mean: No. of Nights },
            }
  - name: "t5 lets big groups"
    turns:
      - user: "what do groups of 6+ ask for in holiday lets.csv? use the private notes"
        means:
          - {
              tool: find_topics,
              rows: { file: holiday lets.csv, where: [Party Size>=6, feedback_kinds=request] },
              arguments: { column: [Private Note to Host] },
            }
      - user: "vs parties of two, what do they want"
        means:
          - {
              tool: find_topics,
              rows: { file: holiday lets.csv, where: [Party Size=2, feedback_kinds=request] },
              arguments: { column: [Private Note to Host] },
            }
      - user: "across all guests how many bring up parking"
        means:
          - {
              tool: search_texts,
              rows: { file: holiday lets.csv },
              arguments: { query: { has: parking }, all: true, column: [Private Note to Host] },
            }
      - user: "by property type pls"
        means:
          - { tool: read_rows, rows: { file: holiday lets.csv, found: true }, arguments: { group_by: [Property Type] } }
      - user: "read me the ones from the seafront flats"
        means:
          - {
              tool: read_rows,
              rows: { file: holiday lets.csv, found: true, where: [Property Type=Seafront Apartment] },
            }
      - user: "yep thats what i figured"
        means: []
  - name: "t5 lets seasons"
    turns:
      - user: "checkouts per month in holiday lets.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: holiday lets.csv },
              arguments: { period: month, group_by: [Check-out Date] },
            }
      - user: "just the lakes"
        means:
          - {
              tool: read_rows,
              rows: { file: holiday lets.csv, where: [Area=Lake District] },
              arguments: { period: month, group_by: [Check-out Date] },
            }
      - user: "what did lakes guests moan about june to august 2026, public reviews"
        means:
          - {
              tool: find_topics,
              rows:
                {
                  file: holiday lets.csv,
                  where: [Area=Lake District, Check-out Date>=2026-06, Check-out Date<=2026-08, feedback_kinds=problem],
                },
              arguments: { column: [Public Review] },
            }
          - {
              tool: find_topics,
              rows:
                {
                  file: holiday lets.csv,
                  where: [Area=Lake District, Check-out Date>=2026-06, Check-out Date<=2026-08, sentiment=negative],
                },
              arguments: { column: [Public Review] },
            }
      - user: "same months but wales"
        means:
          - {
              tool: find_topics,
              rows:
                {
                  file: holiday lets.csv,
                  where: [Area=North Wales, Check-out Date>=2026-06, Check-out Date<=2026-08, feedback_kinds=problem],
                },
              arguments: { column: [Public Review] },
            }
          - {
              tool: find_topics,
              rows:
                {
                  file: holiday lets.csv,
                  where: [Area=North Wales, Check-out Date>=2026-06, Check-out Date<=2026-08, sentiment=negative],
                },
              arguments: { column: [Public Review] },
            }
      - user: "for the whole file, any subjects on the up?"
        means:
          - {
              tool: compare_groups,
              rows: { file: holiday lets.csv },
              arguments: { by: { any_of: [Check-out Date, null] }, column: [Public Review] },
            }
  - name: "t5 lets maintenance"
    turns:
      - user: "tag the host notes in holiday lets.csv as repairs, cleaning, check-in or noise"
        means:
          - {
              tool: classify_texts,
              rows: { file: holiday lets.csv },
              arguments: { labels: [repairs, cleaning, check-in, noise], column: [Private Note to Host] },
            }
      - user: "repairs per area"
        means:
          - {
              tool: read_rows,
              rows: { file: holiday lets.csv, where: [predicted_label=repairs] },
              arguments: { group_by: [Area] },
            }
      - user: "list the norfolk ones"
        means:
          - { tool: read_rows, rows: { file: holiday lets.csv, where: [predicted_label=repairs, Area=Norfolk Coast] } }
      - user: "put them in a spreadsheet for the maintenance team"
        means:
          - {
              tool: read_rows,
              rows: { file: holiday lets.csv, where: [predicted_label=repairs, Area=Norfolk Coast] },
              arguments: { out: { any_of: [{ has: .xlsx }, { has: .csv }] } },
            }
      - user: "and book a plumber for tuesday"
        means: []
  - name: "t5 lets copy paste"
    turns:
      - user: "are there copy-pasted public reviews in holiday lets.csv"
        means:
          - { tool: find_duplicates, rows: { file: holiday lets.csv }, arguments: { column: [Public Review] } }
      - user: "check the private ones as well"
        means:
          - { tool: find_duplicates, rows: { file: holiday lets.csv }, arguments: { column: [Private Note to Host] } }
      - user: "how close is each guest's public review to their private note? score them"
        means:
          - {
              tool: score_similarity,
              rows: { file: holiday lets.csv },
              arguments: { column_a: Public Review, column_b: Private Note to Host },
            }
      - user: "pull up booking HL42"
        means:
          - { tool: read_rows, rows: { file: holiday lets.csv, where: [Booking Ref=HL42] } }
      - user: "cheers thats all for now"
        means: []
  - name: "t5 lets huts"
    turns:
      - user: "what cols have i got in holiday lets.csv"
        means:
          - { tool: inspect_file, rows: { file: holiday lets.csv } }
      - user: "hows the shepherds hut doing, avg stars"
        means:
          - {
              tool: read_rows,
              rows: { file: holiday lets.csv, where: [Property Type=Shepherd's Hut] },
              arguments: { mean: Stars, limit: { any_of: [0, null] } },
            }
      - user: "sentiment of what hut guests told us privately"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: holiday lets.csv, where: [Property Type=Shepherd's Hut] },
              arguments: { column: [Private Note to Host] },
            }
          - {
              tool: read_rows,
              rows: { file: holiday lets.csv, where: [Property Type=Shepherd's Hut] },
              arguments: { group_by: [sentiment] },
            }
      - user: "show the negative ones"
        means:
          - {
              tool: read_rows,
              rows: { file: holiday lets.csv, where: [Property Type=Shepherd's Hut, sentiment=negative] },
            }
      - user: "of those just the ones who still gave 4 or 5 stars"
        means:
          - {
              tool: read_rows,
              rows: { file: holiday lets.csv, where: [Property Type=Shepherd's Hut, sentiment=negative, Stars>=4] },
            }
      - user: "do any hut guests at all talk about being cold"
        means:
          - {
              tool: search_texts,
              rows: { file: holiday lets.csv, where: [Property Type=Shepherd's Hut] },
              arguments: { query: { has: cold }, all: { any_of: [true, null] }, column: [Private Note to Host] },
            }
  - name: "t5 lets both texts"
    turns:
      - user: "use both the review and the private note together and tell me the main subjects in holiday lets.csv"
        means:
          - {
              tool: find_topics,
              rows: { file: holiday lets.csv },
              arguments: { column: [Public Review, Private Note to Host] },
            }
      - user: "do they vary by where people booked"
        means:
          - { tool: compare_groups, rows: { file: holiday lets.csv }, arguments: { by: Booked Via } }
      - user: "topic 3 looks like a mixed bag, break it up"
        means:
          - { tool: find_topics, rows: { file: holiday lets.csv, where: [topic=3] } }
      - user: "unrelated but whats our single biggest booking by value"
        means:
          - {
              tool: read_rows,
              rows: { file: holiday lets.csv },
              arguments: { limit: { any_of: [1, null] }, sort: [Total Paid (GBP) desc] },
            }
      - user: "biggest 5 on vrbo or booking.com"
        means:
          - {
              tool: read_rows,
              rows: { file: holiday lets.csv, where: [Booked Via=Vrbo|Booking.com] },
              arguments: { limit: 5, sort: [Total Paid (GBP) desc] },
            }
  - name: "t5 museum overview"
    turns:
      - user: "we finally typed up museum visitor book.csv! whats the general vibe of the comments"
        means:
          - { tool: detect_sentiment, rows: { file: museum visitor book.csv } }
          - { tool: read_rows, rows: { file: museum visitor book.csv }, arguments: { group_by: [sentiment] } }
      - user: "biggest grumbles?"
        means:
          - { tool: find_topics, rows: { file: museum visitor book.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: museum visitor book.csv, where: [sentiment=negative] } }
      - user: "and what do ppl wish we had"
        means:
          - { tool: find_topics, rows: { file: museum visitor book.csv, where: [feedback_kinds=request] } }
      - user: "how many comments are about the cafe"
        means:
          - {
              tool: search_texts,
              rows: { file: museum visitor book.csv },
              arguments: { query: { has: caf }, all: true },
            }
      - user: "are those positive or negative mostly"
        means:
          - { tool: detect_sentiment, rows: { file: museum visitor book.csv, found: true } }
          - {
              tool: read_rows,
              rows: { file: museum visitor book.csv, found: true },
              arguments: { group_by: [sentiment] },
            }
      - user: "the catering lot will be thrilled"
        means: []
  - name: "t5 museum marketing"
    turns:
      - user: "how did people find out about us, museum visitor book.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: museum visitor book.csv },
              arguments: { group_by: [How did you hear about us?] },
            }
      - user: "first timers only"
        means:
          - {
              tool: read_rows,
              rows: { file: museum visitor book.csv, where: [Is this your first visit?=Yes] },
              arguments: { group_by: [How did you hear about us?] },
            }
      - user: "how old are the newbies who saw the bus ads"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: museum visitor book.csv,
                  where: [Is this your first visit?=Yes, How did you hear about us?=Bus poster],
                },
              arguments: { group_by: [Age band] },
            }
      - user: "ok for all visitors, age against how they heard"
        means:
          - {
              tool: read_rows,
              rows: { file: museum visitor book.csv },
              arguments:
                {
                  group_by:
                    { any_of: [[Age band, How did you hear about us?], [How did you hear about us?, Age band]] },
                  share_of: { any_of: [Age band, How did you hear about us?, null] },
                },
            }
      - user: "save that table as reach.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: museum visitor book.csv },
              arguments:
                {
                  out: { has: reach.xlsx },
                  group_by:
                    { any_of: [[Age band, How did you hear about us?], [How did you hear about us?, Age band]] },
                  share_of: { any_of: [Age band, How did you hear about us?, null] },
                },
            }
  - name: "t5 museum dinos"
    turns:
      - user: "what do the dino gallery people write in museum visitor book.csv"
        means:
          - {
              tool: find_topics,
              rows:
                {
                  file: museum visitor book.csv,
                  where: [Which gallery did you spend longest in?=Dinosaurs and Fossils],
                },
            }
      - user: "examples of topic 0 pls"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: museum visitor book.csv,
                  where: [Which gallery did you spend longest in?=Dinosaurs and Fossils, topic=0],
                },
              arguments: { limit: { any_of: [3, 4, 5, null] } },
            }
      - user: "name it Kids loved it"
        means:
          - {
              tool: label_topics,
              rows:
                {
                  file: museum visitor book.csv,
                  where: [Which gallery did you spend longest in?=Dinosaurs and Fossils],
                },
              arguments: { labels: [0=Kids loved it] },
            }
      - user: "now do the egypt crowd"
        means:
          - {
              tool: find_topics,
              rows: { file: museum visitor book.csv, where: [Which gallery did you spend longest in?=Ancient Egypt] },
            }
      - user: "which gallery's visitors stay with us longest on average"
        means:
          - {
              tool: read_rows,
              rows: { file: museum visitor book.csv },
              arguments:
                {
                  group_by: [Which gallery did you spend longest in?],
                  mean: Time on site (min),
                  sort: { any_of: [[mean desc], null] },
                },
            }
      - user: "and whose spend most in the shop"
        means:
          - {
              tool: read_rows,
              rows: { file: museum visitor book.csv },
              arguments:
                {
                  group_by: [Which gallery did you spend longest in?],
                  mean: Gift shop spend,
                  sort: { any_of: [[mean desc], null] },
                },
            }
  - name: "t5 museum unhappy"
    turns:
      - user: "museum visitor book.csv, how many rated their visit poor or worse"
        means:
          - {
              tool: read_rows,
              rows: { file: museum visitor book.csv, where: [How was your visit?=Poor|Very poor] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what are they on about"
        means:
          - { tool: find_topics, rows: { file: museum visitor book.csv, where: [How was your visit?=Poor|Very poor] } }
          - {
              tool: find_topics,
              rows:
                { file: museum visitor book.csv, where: [How was your visit?=Poor|Very poor, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: museum visitor book.csv, where: [How was your visit?=Poor|Very poor, sentiment=negative] },
            }
      - user: "take the school trips out of that"
        means:
          - {
              tool: find_topics,
              rows:
                { file: museum visitor book.csv, where: [How was your visit?=Poor|Very poor, Ticket!=School group] },
            }
          - {
              tool: find_topics,
              rows:
                {
                  file: museum visitor book.csv,
                  where: [How was your visit?=Poor|Very poor, Ticket!=School group, feedback_kinds=problem],
                },
            }
          - {
              tool: find_topics,
              rows:
                {
                  file: museum visitor book.csv,
                  where: [How was your visit?=Poor|Very poor, Ticket!=School group, sentiment=negative],
                },
            }
      - user: "show me members who ticked very poor"
        means:
          - {
              tool: read_rows,
              rows: { file: museum visitor book.csv, where: [Ticket=Annual member, How was your visit?=Very poor] },
            }
      - user: "can you get me their phone numbers off the membership system"
        means: []
  - name: "t5 museum access"
    turns:
      - user: "find anything about wheelchair access in museum visitor book.csv"
        means:
          - {
              tool: search_texts,
              rows: { file: museum visitor book.csv },
              arguments: { query: { has: wheelchair }, all: { any_of: [true, null] } },
            }
      - user: "also lifts being out of order"
        means:
          - {
              tool: search_texts,
              rows: { file: museum visitor book.csv },
              arguments: { query: { has: lift }, all: { any_of: [true, null] } },
            }
      - user: "what do visitors 55 and up complain about"
        means:
          - {
              tool: find_topics,
              rows: { file: museum visitor book.csv, where: [Age band=55-69|70 plus, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: museum visitor book.csv, where: [Age band=55-69|70 plus, sentiment=negative] },
            }
      - user: "count how many of that age group mention seating"
        means:
          - {
              tool: search_texts,
              rows: { file: museum visitor book.csv, where: [Age band=55-69|70 plus] },
              arguments: { query: { has: seat }, all: true },
            }
      - user: "i need a word report on just the 55 and overs for the access committee"
        means:
          - {
              tool: write_report,
              rows: { file: museum visitor book.csv, where: [Age band=55-69|70 plus] },
              arguments: { out: { has: .docx } },
            }
  - name: "t5 museum shop"
    turns:
      - user: "average shop spend in museum visitor book.csv?"
        means:
          - {
              tool: read_rows,
              rows: { file: museum visitor book.csv },
              arguments: { mean: Gift shop spend, limit: { any_of: [0, null] } },
            }
      - user: "by ticket type"
        means:
          - {
              tool: read_rows,
              rows: { file: museum visitor book.csv },
              arguments: { group_by: [Ticket], mean: Gift shop spend },
            }
      - user: "how many spent a tenner or less"
        means:
          - {
              tool: read_rows,
              rows: { file: museum visitor book.csv, where: [Gift shop spend<=10] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "top 10 spenders"
        means:
          - {
              tool: read_rows,
              rows: { file: museum visitor book.csv },
              arguments: { limit: { any_of: [10, null] }, sort: [Gift shop spend desc] },
            }
      - user: "what do people who spent over 40 quid like about us"
        means:
          - {
              tool: find_topics,
              rows: { file: museum visitor book.csv, where: [Gift shop spend>40, feedback_kinds=praise] },
            }
          - {
              tool: find_topics,
              rows: { file: museum visitor book.csv, where: [Gift shop spend>40, sentiment=positive] },
            }
      - user: "great stuff, v helpful"
        means: []
  - name: "t5 museum members"
    turns:
      - user: "are members saying different things from other ticket types in museum visitor book.csv"
        means:
          - { tool: compare_groups, rows: { file: museum visitor book.csv }, arguments: { by: Ticket } }
      - user: "what about new vs returning visitors"
        means:
          - {
              tool: compare_groups,
              rows: { file: museum visitor book.csv },
              arguments: { by: Is this your first visit? },
            }
      - user: "and in how positive they sound?"
        means:
          - {
              tool: compare_groups,
              rows: { file: museum visitor book.csv },
              arguments: { by: Is this your first visit?, of: sentiment },
            }
          - {
              tool: read_rows,
              rows: { file: museum visitor book.csv },
              arguments:
                {
                  group_by:
                    { any_of: [[Is this your first visit?, sentiment], [sentiment, Is this your first visit?]] },
                  share_of: { any_of: [Is this your first visit?, sentiment, null] },
                },
            }
      - user: "show me comments from members that are questions"
        means:
          - {
              tool: read_rows,
              rows: { file: museum visitor book.csv, where: [Ticket=Annual member, feedback_kinds=question] },
            }
      - user: "how many members came last month"
        means:
          - {
              tool: read_rows,
              rows: { file: museum visitor book.csv, where: [Ticket=Annual member, Date of visit=2026-12] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and the month before"
        means:
          - {
              tool: read_rows,
              rows: { file: museum visitor book.csv, where: [Ticket=Annual member, Date of visit=2026-11] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "t5 museum quick visits"
    turns:
      - user: "who left in under an hour? museum visitor book.csv"
        means:
          - { tool: read_rows, rows: { file: museum visitor book.csv, where: [Time on site (min)<60] } }
          - {
              tool: read_rows,
              rows: { file: museum visitor book.csv, where: [Time on site (min)<60] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how did they rate the visit"
        means:
          - {
              tool: read_rows,
              rows: { file: museum visitor book.csv, where: [Time on site (min)<60] },
              arguments: { group_by: [How was your visit?] },
            }
      - user: "compare with folk who stayed 3 hrs or more, same breakdown"
        means:
          - {
              tool: read_rows,
              rows: { file: museum visitor book.csv, where: [Time on site (min)>=180] },
              arguments: { group_by: [How was your visit?] },
            }
      - user: "do the long stayers mention getting tired"
        means:
          - {
              tool: search_texts,
              rows: { file: museum visitor book.csv, where: [Time on site (min)>=180] },
              arguments: { query: { has: tired }, all: { any_of: [true, null] } },
            }
      - user: "btw how many in the whole book skipped the age question"
        means:
          - {
              tool: read_rows,
              rows: { file: museum visitor book.csv, where: [Age band=] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "t5 museum trustees"
    turns:
      - user: "topics for 2026 in museum visitor book.csv"
        means:
          - { tool: find_topics, rows: { file: museum visitor book.csv, where: [Date of visit=2026] } }
      - user: "those names are a bit naff, can you do better ones"
        means:
          - { tool: label_topics, rows: { file: museum visitor book.csv, where: [Date of visit=2026] } }
      - user: "fold 2 into 1"
        means:
          - {
              tool: label_topics,
              rows: { file: museum visitor book.csv, where: [Date of visit=2026] },
              arguments: { merge: { any_of: [[1+2], [2+1]] } },
            }
      - user: "draw me a map of them i can show the trustees"
        means:
          - {
              tool: find_topics,
              rows: { file: museum visitor book.csv, where: [Date of visit=2026] },
              arguments: { map: $any },
            }
      - user: "and a report to go with it, broken down by gallery"
        means:
          - {
              tool: write_report,
              rows: { file: museum visitor book.csv, where: [Date of visit=2026] },
              arguments: { out: { any_of: [$any, null] }, by: [Which gallery did you spend longest in?] },
            }
      - user: "how do i print that double sided"
        means: []
  - name: "t5 museum departments"
    turns:
      - user: "can u file the comments in museum visitor book.csv under exhibits, staff, facilities, prices"
        means:
          - {
              tool: classify_texts,
              rows: { file: museum visitor book.csv },
              arguments: { labels: [exhibits, staff, facilities, prices] },
            }
      - user: "redo it with a fifth one, signage"
        means:
          - {
              tool: classify_texts,
              rows: { file: museum visitor book.csv },
              arguments: { labels: [exhibits, staff, facilities, prices, signage] },
            }
      - user: "what tickets did the prices people have"
        means:
          - {
              tool: read_rows,
              rows: { file: museum visitor book.csv, where: [predicted_label=prices] },
              arguments: { group_by: [Ticket] },
            }
      - user: "show the concession ones"
        means:
          - {
              tool: read_rows,
              rows: { file: museum visitor book.csv, where: [predicted_label=prices, Ticket=Concession] },
            }
      - user: "now staff comments where the visit was excellent, for the noticeboard"
        means:
          - {
              tool: read_rows,
              rows: { file: museum visitor book.csv, where: [predicted_label=staff, How was your visit?=Excellent] },
            }
  - name: "t5 museum wording"
    turns:
      - user: "whats the word for a person who looks after a museum's collection"
        means:
          - { tool: guess_word, arguments: { definitions: [{ has: collection }] } }
      - user: 'are "is the museum free on sundays?" and "do i have to pay on a sunday?" the same question? tidying our faq'
        means:
          - { tool: compare_questions, arguments: { a: { has: free on sundays }, b: { has: pay on a sunday } } }
      - user: "how many in museum visitor book.csv bring up opening hours"
        means:
          - {
              tool: search_texts,
              rows: { file: museum visitor book.csv },
              arguments: { query: { has: opening }, all: true },
            }
      - user: "have they been before or not"
        means:
          - {
              tool: read_rows,
              rows: { file: museum visitor book.csv, found: true },
              arguments: { group_by: [Is this your first visit?] },
            }
      - user: "ok it stays in the faq"
        means: []
  - name: "t5 museum young"
    turns:
      - user: "we want more under 35s. how many have we got in museum visitor book.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: museum visitor book.csv, where: [Age band=Under 18|18-34] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "which rooms do they hang out in"
        means:
          - {
              tool: read_rows,
              rows: { file: museum visitor book.csv, where: [Age band=Under 18|18-34] },
              arguments: { group_by: [Which gallery did you spend longest in?] },
            }
      - user: "how many of them came via socials"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: museum visitor book.csv,
                  where: [Age band=Under 18|18-34, How did you hear about us?=Social media],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what did the under 35s enjoy, however they heard of us"
        means:
          - {
              tool: find_topics,
              rows: { file: museum visitor book.csv, where: [Age band=Under 18|18-34, feedback_kinds=praise] },
            }
          - {
              tool: find_topics,
              rows: { file: museum visitor book.csv, where: [Age band=Under 18|18-34, sentiment=positive] },
            }
      - user: "show 8 from that age group who said good or excellent"
        means:
          - {
              tool: read_rows,
              rows:
                { file: museum visitor book.csv, where: [Age band=Under 18|18-34, How was your visit?=Good|Excellent] },
              arguments: { limit: 8 },
            }
      - user: "next 8"
        means:
          - {
              tool: read_rows,
              rows:
                { file: museum visitor book.csv, where: [Age band=Under 18|18-34, How was your visit?=Good|Excellent] },
              arguments: { offset: 8, limit: 8 },
            }
  - name: "t5 games refunds"
    turns:
      - user: "how many refunds in game-reviews.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: [wasRefunded=true] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "per game"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: [wasRefunded=true] },
              arguments: { group_by: [gameTitle] },
            }
      - user: "why are they refunding tho"
        means:
          - { tool: find_topics, rows: { file: game-reviews.csv, where: [wasRefunded=true] } }
          - { tool: find_topics, rows: { file: game-reviews.csv, where: [wasRefunded=true, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: game-reviews.csv, where: [wasRefunded=true, sentiment=negative] } }
      - user: "show me refunders with less than 50 hours in"
        means:
          - { tool: read_rows, rows: { file: game-reviews.csv, where: [wasRefunded=true, hrsPlayed<50] } }
      - user: "and ppl who kept it but scored it under 30"
        means:
          - { tool: read_rows, rows: { file: game-reviews.csv, where: [wasRefunded=false, userScore<30] } }
      - user: "stubborn bunch haha"
        means: []
  - name: "t5 games switch"
    turns:
      - user: "top complaints from switch players, game-reviews.csv"
        means:
          - {
              tool: find_topics,
              rows: { file: game-reviews.csv, where: [platform=Nintendo Switch, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: game-reviews.csv, where: [platform=Nintendo Switch, sentiment=negative] },
            }
      - user: "how many switch reviews mention frame rate"
        means:
          - {
              tool: search_texts,
              rows: { file: game-reviews.csv, where: [platform=Nintendo Switch] },
              arguments: { query: { has: frame }, all: true },
            }
      - user: "same on playstation?"
        means:
          - {
              tool: search_texts,
              rows: { file: game-reviews.csv, where: [platform=PS5] },
              arguments: { query: { has: frame }, all: true },
            }
      - user: "and steam"
        means:
          - {
              tool: search_texts,
              rows: { file: game-reviews.csv, where: [platform=PC (Steam)] },
              arguments: { query: { has: frame }, all: true },
            }
      - user: "does sentiment actually differ between platforms"
        means:
          - { tool: compare_groups, rows: { file: game-reviews.csv }, arguments: { by: platform, of: sentiment } }
  - name: "t5 games kart"
    turns:
      - user: "what are people saying about the kart game in game-reviews.csv"
        means:
          - { tool: find_topics, rows: { file: game-reviews.csv, where: [gameTitle=Turbo Kart League] } }
      - user: "anything growing or dying off?"
        means:
          - {
              tool: compare_groups,
              rows: { file: game-reviews.csv, where: [gameTitle=Turbo Kart League] },
              arguments: { by: { any_of: [postedAt, null] } },
            }
      - user: "topic 2, most upvoted first"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: [gameTitle=Turbo Kart League, topic=2] },
              arguments: { sort: [helpfulVotes desc] },
            }
      - user: "call it Matchmaking"
        means:
          - {
              tool: label_topics,
              rows: { file: game-reviews.csv, where: [gameTitle=Turbo Kart League] },
              arguments: { labels: [2=Matchmaking] },
            }
      - user: "hows the kart score moved month to month"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: [gameTitle=Turbo Kart League] },
              arguments: { period: month, group_by: [postedAt], mean: userScore },
            }
      - user: "write up the kart stuff as markdown so i can paste it in the wiki"
        means:
          - {
              tool: write_report,
              rows: { file: game-reviews.csv, where: [gameTitle=Turbo Kart League] },
              arguments: { out: { has: .md } },
            }
  - name: "t5 games community"
    turns:
      - user: "game-reviews.csv how many have had no response from the devs"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: [devResponse=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "show the 5 of those with the most helpful votes"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: [devResponse=] },
              arguments: { limit: 5, sort: [helpfulVotes desc] },
            }
      - user: "all the unanswered ones scoring below 40 into to_reply.csv please"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: [devResponse=, userScore<40] },
              arguments: { out: { has: to_reply.csv } },
            }
      - user: "what's the stuff we sent to QA about"
        means:
          - { tool: find_topics, rows: { file: game-reviews.csv, where: [devResponse=Escalated to QA] } }
      - user: "any dupes among those? dont want them chasing one bug twice"
        means:
          - { tool: find_duplicates, rows: { file: game-reviews.csv, where: [devResponse=Escalated to QA] } }
      - user: "can you raise jira tickets for them"
        means: []
  - name: "t5 games editions"
    turns:
      - user: "do the fancy editions score better in game-reviews.csv? avg by edition"
        means:
          - { tool: read_rows, rows: { file: game-reviews.csv }, arguments: { group_by: [edition], mean: userScore } }
      - user: "among deluxe and collectors buyers, who talks about value for money"
        means:
          - {
              tool: search_texts,
              rows: { file: game-reviews.csv, where: [edition=Deluxe|Collector's] },
              arguments: { query: { any_of: [{ has: value }, { has: money }] }, all: { any_of: [true, null] } },
            }
      - user: "how many of those buyers in total got their money back"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: [edition=Deluxe|Collector's, wasRefunded=true] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "table of edition vs refunded for everyone"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv },
              arguments:
                {
                  group_by: { any_of: [[edition, wasRefunded], [wasRefunded, edition]] },
                  share_of: { any_of: [edition, wasRefunded, null] },
                },
            }
      - user: "just for starfall"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: [gameTitle=Starfall Tactics] },
              arguments:
                {
                  group_by: { any_of: [[edition, wasRefunded], [wasRefunded, edition]] },
                  share_of: { any_of: [edition, wasRefunded, null] },
                },
            }
  - name: "t5 games review bomb"
    turns:
      - user: "think we got review bombed. reviews per week for hollow harbour in game-reviews.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: [gameTitle=Hollow Harbour] },
              arguments: { period: week, group_by: [postedAt] },
            }
      - user: "only the ones scoring 20 or lower"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: [gameTitle=Hollow Harbour, userScore<=20] },
              arguments: { period: week, group_by: [postedAt] },
            }
      - user: "what regions are they from"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: [gameTitle=Hollow Harbour, userScore<=20] },
              arguments: { group_by: [storeRegion] },
            }
      - user: "look for repeated reviews across the entire file"
        means:
          - { tool: find_duplicates, rows: { file: game-reviews.csv } }
      - user: "be stricter, 0.95"
        means:
          - { tool: find_duplicates, rows: { file: game-reviews.csv }, arguments: { threshold: 0.95 } }
      - user: "ok maybe i was being paranoid"
        means: []
  - name: "t5 games veterans"
    turns:
      - user: "what do players with 200+ hours want added? game-reviews.csv"
        means:
          - { tool: find_topics, rows: { file: game-reviews.csv, where: [hrsPlayed>=200, feedback_kinds=request] } }
      - user: "make it 100+"
        means:
          - { tool: find_topics, rows: { file: game-reviews.csv, where: [hrsPlayed>=100, feedback_kinds=request] } }
      - user: "do topics shift with playtime, over all players"
        means:
          - { tool: compare_groups, rows: { file: game-reviews.csv }, arguments: { by: hrsPlayed } }
      - user: "which title gets played the most on average"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv },
              arguments: { group_by: [gameTitle], mean: hrsPlayed, sort: { any_of: [[mean desc], null] } },
            }
      - user: "show me the review with the most hours of anyone"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv },
              arguments: { limit: { any_of: [1, null] }, sort: [hrsPlayed desc] },
            }
  - name: "t5 games trailer"
    turns:
      - user: "need pull quotes for the tiny farm trailer, reviews scoring 80 and up from game-reviews.csv"
        means:
          - { tool: read_rows, rows: { file: game-reviews.csv, where: [gameTitle=Tiny Farm Tales, userScore>=80] } }
      - user: "not the pc ones, its a console trailer"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: [gameTitle=Tiny Farm Tales, userScore>=80, platform!=PC (Steam)] },
            }
      - user: "search all the farm reviews for relaxing or cosy"
        means:
          - {
              tool: search_texts,
              rows: { file: game-reviews.csv, where: [gameTitle=Tiny Farm Tales] },
              arguments: { query: { any_of: [{ has: relax }, { has: cos }] }, all: { any_of: [true, null] } },
            }
      - user: "for a laugh generate 3 made up reviews in the style of the farm ones"
        means:
          - {
              tool: generate_text,
              rows: { file: game-reviews.csv, where: [gameTitle=Tiny Farm Tales] },
              arguments: { count: 3 },
            }
      - user: "lol no we are not using those"
        means: []
  - name: "t5 games regions"
    turns:
      - user: "score by region from game-reviews.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv },
              arguments: { group_by: [storeRegion], mean: userScore },
            }
      - user: "what are asia pacific players unhappy with"
        means:
          - { tool: find_topics, rows: { file: game-reviews.csv, where: [storeRegion=APAC, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: game-reviews.csv, where: [storeRegion=APAC, sentiment=negative] } }
      - user: "latin america?"
        means:
          - { tool: find_topics, rows: { file: game-reviews.csv, where: [storeRegion=LATAM, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: game-reviews.csv, where: [storeRegion=LATAM, sentiment=negative] } }
      - user: "how many from those two regions mention translation"
        means:
          - {
              tool: search_texts,
              rows: { file: game-reviews.csv, where: [storeRegion=APAC|LATAM] },
              arguments: { query: { has: translat }, all: true },
            }
      - user: "report on all the reviews, comparing region and platform"
        means:
          - {
              tool: write_report,
              rows: { file: game-reviews.csv },
              arguments:
                { out: { any_of: [$any, null] }, by: { any_of: [[storeRegion, platform], [platform, storeRegion]] } },
            }
  - name: "t5 games triage"
    turns:
      - user: "label game-reviews.csv with bugs, gameplay, story, price"
        means:
          - {
              tool: classify_texts,
              rows: { file: game-reviews.csv },
              arguments: { labels: [bugs, gameplay, story, price] },
            }
      - user: "which label has the lowest avg score"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv },
              arguments: { group_by: [predicted_label], mean: userScore, sort: { any_of: [[mean], [mean asc], null] } },
            }
      - user: "bugs on xbox, show me"
        means:
          - { tool: read_rows, rows: { file: game-reviews.csv, where: [predicted_label=bugs, platform=Xbox Series X] } }
      - user: "since october only"
        means:
          - {
              tool: read_rows,
              rows:
                { file: game-reviews.csv, where: [predicted_label=bugs, platform=Xbox Series X, postedAt>=2026-10] },
            }
      - user: 'has anyone in the whole file already reported "save file corrupted after update"'
        means:
          - {
              tool: search_texts,
              rows: { file: game-reviews.csv },
              arguments: { query: { has: corrupt }, all: { any_of: [true, null] } },
            }
          - { tool: find_duplicates, arguments: { texts: [{ has: corrupt }], against: { has: game-reviews } } }
      - user: "k will pass it on"
        means: []
  - name: "t5 games predict"
    turns:
      - user: "can you train something on game-reviews.csv to spot from the text whether they refunded"
        means:
          - { tool: train_classifier, rows: { file: game-reviews.csv }, arguments: { label_column: wasRefunded } }
      - user: "try it for guessing the game instead, name it whichgame"
        means:
          - {
              tool: train_classifier,
              rows: { file: game-reviews.csv },
              arguments: { label_column: gameTitle, name: whichgame },
            }
      - user: 'what does whichgame make of "the drifting feels amazing"'
        means:
          - { tool: classify_texts, arguments: { classifier: whichgame, texts: [{ has: drifting }] } }
      - user: "do steam reviewers write differently to ps5 ones? like style wise"
        means:
          - {
              tool: compare_styles,
              rows: { file: game-reviews.csv, where: [platform=PC (Steam)] },
              arguments: { other_where: [platform=PS5] },
            }
      - user: "which of the steam reviews are being snarky"
        means:
          - { tool: detect_sarcasm, rows: { file: game-reviews.csv, where: [platform=PC (Steam)] } }
  - name: "t5 games quarter"
    turns:
      - user: "how many reviews landed in q4 2026 in game-reviews.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: [postedAt=2026-Q4] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "good or bad on the whole?"
        means:
          - { tool: detect_sentiment, rows: { file: game-reviews.csv, where: [postedAt=2026-Q4] } }
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: [postedAt=2026-Q4] },
              arguments: { group_by: [sentiment] },
            }
      - user: "split the mood by title"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: [postedAt=2026-Q4] },
              arguments:
                {
                  group_by: { any_of: [[gameTitle, sentiment], [sentiment, gameTitle]] },
                  share_of: { any_of: [gameTitle, sentiment, null] },
                },
            }
          - {
              tool: compare_groups,
              rows: { file: game-reviews.csv, where: [postedAt=2026-Q4] },
              arguments: { by: gameTitle, of: sentiment },
            }
      - user: "read me 4 angry starfall ones"
        means:
          - {
              tool: read_rows,
              rows:
                { file: game-reviews.csv, where: [postedAt=2026-Q4, gameTitle=Starfall Tactics, sentiment=negative] },
              arguments: { limit: 4 },
            }
      - user: "and 4 happy"
        means:
          - {
              tool: read_rows,
              rows:
                { file: game-reviews.csv, where: [postedAt=2026-Q4, gameTitle=Starfall Tactics, sentiment=positive] },
              arguments: { limit: 4 },
            }
      - user: "what was the q3 average score, all games"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: [postedAt=2026-Q3] },
              arguments: { mean: userScore, limit: { any_of: [0, null] } },
            }
  - name: "t5 social winners"
    turns:
      - user: "top 5 posts by likes in social_posts_export.csv"
        means:
          - { tool: read_rows, rows: { file: social_posts_export.csv }, arguments: { limit: 5, sort: [Likes desc] } }
      - user: "by shares instead"
        means:
          - { tool: read_rows, rows: { file: social_posts_export.csv }, arguments: { limit: 5, sort: [Shares desc] } }
      - user: "insta only"
        means:
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv, where: [Network=Instagram] },
              arguments: { limit: 5, sort: [Shares desc] },
            }
      - user: "and nothing we paid for"
        means:
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv, where: [Network=Instagram, Paid/Organic=Organic] },
              arguments: { limit: 5, sort: [Shares desc] },
            }
      - user: "save those five to best_insta.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv, where: [Network=Instagram, Paid/Organic=Organic] },
              arguments: { out: { has: best_insta.csv }, limit: 5, sort: [Shares desc] },
            }
      - user: "ur a star"
        means: []
  - name: "t5 social formats"
    turns:
      - user: "which format gets the best engagement in social_posts_export.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv },
              arguments: { group_by: [Media Fmt], mean: Eng. Rate (%), sort: { any_of: [[mean desc], null] } },
            }
      - user: "on tiktok?"
        means:
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv, where: [Network=TikTok] },
              arguments: { group_by: [Media Fmt], mean: Eng. Rate (%), sort: { any_of: [[mean desc], null] } },
            }
      - user: "avg impressions paid vs organic, all networks"
        means:
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv },
              arguments: { group_by: [Paid/Organic], mean: Impr. },
            }
      - user: "how many paid posts got under 1000 likes"
        means:
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv, where: [Paid/Organic=Paid, Likes<1000] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "which campaigns were those flops from"
        means:
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv, where: [Paid/Organic=Paid, Likes<1000] },
              arguments: { group_by: [Campaign] },
            }
  - name: "t5 social subjects"
    turns:
      - user: "what are the posts in social_posts_export.csv actually about"
        means:
          - { tool: find_topics, rows: { file: social_posts_export.csv } }
      - user: "too fiddly, give me 4"
        means:
          - { tool: find_topics, rows: { file: social_posts_export.csv }, arguments: { topics: 4 } }
      - user: "which subjects get more likes"
        means:
          - { tool: compare_groups, rows: { file: social_posts_export.csv }, arguments: { by: Likes } }
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv },
              arguments: { group_by: [topic], mean: Likes, sort: { any_of: [[mean desc], null] } },
            }
      - user: "and shares"
        means:
          - { tool: compare_groups, rows: { file: social_posts_export.csv }, arguments: { by: Shares } }
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv },
              arguments: { group_by: [topic], mean: Shares, sort: { any_of: [[mean desc], null] } },
            }
      - user: "show me the carousels in topic 3"
        means:
          - { tool: read_rows, rows: { file: social_posts_export.csv, where: [topic=3, Media Fmt=Carousel] } }
      - user: "3 should be called Deals and offers"
        means:
          - { tool: label_topics, rows: { file: social_posts_export.csv }, arguments: { labels: [3=Deals and offers] } }
  - name: "t5 social black friday"
    turns:
      - user: "how many black friday posts are there in social_posts_export.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv, where: [Campaign=C04 Black Friday] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "where did they go out"
        means:
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv, where: [Campaign=C04 Black Friday] },
              arguments: { group_by: [Network] },
            }
      - user: "tone of them?"
        means:
          - { tool: detect_sentiment, rows: { file: social_posts_export.csv, where: [Campaign=C04 Black Friday] } }
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv, where: [Campaign=C04 Black Friday] },
              arguments: { group_by: [sentiment] },
            }
      - user: "hows winter sun on that front"
        means:
          - { tool: detect_sentiment, rows: { file: social_posts_export.csv, where: [Campaign=C02 Winter Sun] } }
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv, where: [Campaign=C02 Winter Sun] },
              arguments: { group_by: [sentiment] },
            }
      - user: 'do a wrap up report on winter sun called "Winter Sun wash-up"'
        means:
          - {
              tool: write_report,
              rows: { file: social_posts_export.csv, where: [Campaign=C02 Winter Sun] },
              arguments: { out: { any_of: [$any, null] }, title: Winter Sun wash-up },
            }
      - user: "email it to the agency for me"
        means: []
  - name: "t5 social influencers"
    turns:
      - user: "social_posts_export.csv, do smaller accounts get better engagement? give me the mean per size"
        means:
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv },
              arguments: { group_by: [Acct Size], mean: Eng. Rate (%) },
            }
      - user: "what do the micro influencers post about"
        means:
          - { tool: find_topics, rows: { file: social_posts_export.csv, where: [Acct Size=Micro (10k-100k)] } }
      - user: "and the biggest accounts"
        means:
          - { tool: find_topics, rows: { file: social_posts_export.csv, where: [Acct Size=Macro (100k+)] } }
      - user: "show nano posts with over 500 shares"
        means:
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv, where: [Acct Size=Nano (under 10k), Shares>500] },
            }
      - user: "just videos"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: social_posts_export.csv,
                  where: [Acct Size=Nano (under 10k), Shares>500, Media Fmt=Short video],
                },
            }
  - name: "t5 social brand risk"
    turns:
      - user: "any negative posts in social_posts_export.csv? show me"
        means:
          - { tool: read_rows, rows: { file: social_posts_export.csv, where: [sentiment=negative] } }
      - user: "the ones seen more than 50k times are what worry me"
        means:
          - { tool: read_rows, rows: { file: social_posts_export.csv, where: [sentiment=negative, Impr.>50000] } }
      - user: "count those per network"
        means:
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv, where: [sentiment=negative, Impr.>50000] },
              arguments: { group_by: [Network] },
            }
      - user: "search everything for cancelled holidays"
        means:
          - {
              tool: search_texts,
              rows: { file: social_posts_export.csv },
              arguments: { query: { has: cancel }, all: { any_of: [true, null] } },
            }
      - user: "how many likes do those get on avg"
        means:
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv, found: true },
              arguments: { mean: Likes, limit: { any_of: [0, null] } },
            }
      - user: "hang on, phone's ringing"
        means: []
  - name: "t5 social cadence"
    turns:
      - user: "how often did we post each month in social_posts_export.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv },
              arguments: { period: month, group_by: [Published] },
            }
      - user: "quarters are easier actually"
        means:
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv },
              arguments: { period: quarter, group_by: [Published] },
            }
      - user: "fb and linkedin only"
        means:
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv, where: [Network=Facebook|LinkedIn] },
              arguments: { period: quarter, group_by: [Published] },
            }
      - user: "whats the latest linkedin post"
        means:
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv, where: [Network=LinkedIn] },
              arguments: { limit: { any_of: [1, null] }, sort: [Published desc] },
            }
      - user: "across all networks, what are we talking about more than we used to"
        means:
          - {
              tool: compare_groups,
              rows: { file: social_posts_export.csv },
              arguments: { by: { any_of: [Published, null] } },
            }
  - name: "t5 social recycling"
    turns:
      - user: "are we recycling captions? check social_posts_export.csv"
        means:
          - { tool: find_duplicates, rows: { file: social_posts_export.csv } }
      - user: "when theres a repeat keep whichever has most likes, and write it to deduped.csv"
        means:
          - {
              tool: find_duplicates,
              rows: { file: social_posts_export.csv },
              arguments: { sort: { any_of: [[-Likes], [Likes desc]] }, out: { has: deduped.csv } },
            }
      - user: 'how alike are "escape the grey this january" and "swap drizzle for sunshine this winter"'
        means:
          - { tool: score_similarity, arguments: { a: { has: escape the grey }, b: { has: swap drizzle } } }
      - user: "knock up 6 new captions that sound like our instagram posts"
        means:
          - {
              tool: generate_text,
              rows: { file: social_posts_export.csv, where: [Network=Instagram] },
              arguments: { count: 6 },
            }
      - user: 'again but start them with "pack your"'
        means:
          - {
              tool: generate_text,
              rows: { file: social_posts_export.csv, where: [Network=Instagram] },
              arguments: { count: 6, start: { has: pack your } },
            }
  - name: "t5 social untagged"
    turns:
      - user: "how many posts in social_posts_export.csv arent tagged to any campaign"
        means:
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv, where: [Campaign=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "whats in them, subject wise"
        means:
          - { tool: find_topics, rows: { file: social_posts_export.csv, where: [Campaign=] } }
      - user: "sort them into inspiration, offers, competitions and customer service"
        means:
          - {
              tool: classify_texts,
              rows: { file: social_posts_export.csv, where: [Campaign=] },
              arguments: { labels: [inspiration, offers, competitions, customer service] },
            }
      - user: "show me what landed in offers"
        means:
          - { tool: read_rows, rows: { file: social_posts_export.csv, where: [Campaign=, predicted_label=offers] } }
      - user: "export to retag.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv, where: [Campaign=, predicted_label=offers] },
              arguments: { out: { has: retag.xlsx } },
            }
      - user: "brill, thats the intern's afternoon sorted"
        means: []
  - name: "t5 social beach"
    turns:
      - user: "how many summer escapes posts mention the beach in social_posts_export.csv"
        means:
          - {
              tool: search_texts,
              rows: { file: social_posts_export.csv, where: [Campaign=C01 Summer Escapes] },
              arguments: { query: { has: beach }, all: true },
            }
      - user: "try pool"
        means:
          - {
              tool: search_texts,
              rows: { file: social_posts_export.csv, where: [Campaign=C01 Summer Escapes] },
              arguments: { query: { has: pool }, all: true },
            }
      - user: "switching to city breaks, list posts with engagement of 8% or better"
        means:
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv, where: [Campaign=C03 City Breaks, Eng. Rate (%)>=8] },
            }
      - user: "how many of those were boosted"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: social_posts_export.csv,
                  where: [Campaign=C03 City Breaks, Eng. Rate (%)>=8, Paid/Organic=Paid],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "do the campaigns really differ in what they talk about"
        means:
          - { tool: compare_groups, rows: { file: social_posts_export.csv }, arguments: { by: Campaign } }
  - name: "t5 social voice"
    turns:
      - user: "does our tiktok copy read differently from linkedin in social_posts_export.csv? phrases etc"
        means:
          - {
              tool: compare_styles,
              rows: { file: social_posts_export.csv, where: [Network=TikTok] },
              arguments: { other_where: [Network=LinkedIn] },
            }
      - user: "what formats do we use on which network"
        means:
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv },
              arguments:
                {
                  group_by: { any_of: [[Media Fmt, Network], [Network, Media Fmt]] },
                  share_of: { any_of: [Media Fmt, Network, null] },
                },
            }
      - user: "show the text only posts from the second half of 2026"
        means:
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv, where: [Media Fmt=Text only, Published>=2026-07] },
            }
      - user: "least liked at the top"
        means:
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv, where: [Media Fmt=Text only, Published>=2026-07] },
              arguments: { sort: { any_of: [[Likes], [Likes asc]] } },
            }
      - user: "sorry whats an impression again, is it the same as reach"
        means: []
  - name: "t5 social year review"
    turns:
      - user: "boss wants a year in review from social_posts_export.csv, can you make a report"
        means:
          - {
              tool: write_report,
              rows: { file: social_posts_export.csv },
              arguments: { out: { any_of: [$any, null] } },
            }
      - user: "have it compare the networks"
        means:
          - {
              tool: write_report,
              rows: { file: social_posts_export.csv },
              arguments: { out: { any_of: [$any, null] }, by: [Network] },
            }
      - user: "can it include all the posts so they can browse"
        means:
          - {
              tool: write_report,
              rows: { file: social_posts_export.csv },
              arguments: { out: { any_of: [$any, null] }, explorer: true, by: [Network] },
            }
      - user: "quick stat for the cover note: how many posts broke 4k likes"
        means:
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv, where: [Likes>4000] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and how many of them also had at least 400 shares"
        means:
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv, where: [Likes>4000, Shares>=400] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "perfect, happy new year!"
        means: []
