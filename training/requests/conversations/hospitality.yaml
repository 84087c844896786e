# Model-written and model-labelled, from the tools' schemas and the files alone.
conversations:
  - name: "fresh-4 group owner before the investors"
    turns:
      - user: "I've got the investors in at nine tomorrow and haven't read a word of Diner Feedback 2026.csv. What keeps coming up?"
        means:
          - { tool: find_topics, rows: { file: "Diner Feedback 2026.csv" } }
      - user: "Are they cross about those things or just mentioning them?"
        means:
          - { tool: detect_sentiment, rows: { file: "Diner Feedback 2026.csv" } }
      - user: "I can't tell what 2 is from the name. Let me hear a few in their own words."
        means:
          - {
              tool: read_rows,
              rows: { file: "Diner Feedback 2026.csv", where: ["topic=2"] },
              arguments: { limit: { any_of: [null, 3, 4, 5] } },
            }
      - user: "Right, I'd call that one Looking After Guests"
        means:
          - {
              tool: label_topics,
              rows: { file: "Diner Feedback 2026.csv" },
              arguments: { labels: ["2=Looking After Guests"] },
            }
      - user: "Do the four restaurants get the same sort of comments or does each have its own thing?"
        means:
          - {
              tool: compare_groups,
              rows: { file: "Diner Feedback 2026.csv" },
              arguments: { by: "Branch", of: { any_of: ["topic", null] } },
            }
      - user: "Never mind the restaurants, is any of it creeping up as time goes on?"
        means:
          - {
              tool: compare_groups,
              rows: { file: "Diner Feedback 2026.csv" },
              arguments: { by: { any_of: ["Visit date", null] } },
            }
      - user: "They're bound to ask about prices. How many bring that up?"
        means:
          - {
              tool: search_texts,
              rows: { file: "Diner Feedback 2026.csv" },
              arguments: { query: { has: "price" }, all: true },
            }
      - user: "And is that lot mainly regulars or tourists or what"
        means:
          - {
              tool: read_rows,
              rows: { file: "Diner Feedback 2026.csv", found: true },
              arguments: { group_by: ["Customer type"] },
            }
      - user: "Good. Put the whole picture in a Word document, not just the price bit."
        means:
          - { tool: write_report, rows: { file: "Diner Feedback 2026.csv" }, arguments: { out: { has: ".docx" } } }
  - name: "fresh-4 area manager on the train"
    turns:
      - user: "on train, bad signal. diner cards.csv - biggest moans"
        means:
          - { tool: find_topics, rows: { file: "diner cards.csv", where: ["feedback_kinds=problem"] } }
          - { tool: find_topics, rows: { file: "diner cards.csv", where: ["sentiment=negative"] } }
      - user: "boathouse only"
        means:
          - {
              tool: find_topics,
              rows: { file: "diner cards.csv", where: ["venue=The Boathouse", "feedback_kinds=problem"] },
            }
          - {
              tool: find_topics,
              rows: { file: "diner cards.csv", where: ["venue=The Boathouse", "sentiment=negative"] },
            }
      - user: "sorry not boathouse, the airport one"
        means:
          - {
              tool: find_topics,
              rows: { file: "diner cards.csv", where: ["venue=Airport T2 Grill", "feedback_kinds=problem"] },
            }
          - {
              tool: find_topics,
              rows: { file: "diner cards.csv", where: ["venue=Airport T2 Grill", "sentiment=negative"] },
            }
      - user: "how many cards did each site hand in altogether"
        means:
          - { tool: read_rows, rows: { file: "diner cards.csv" }, arguments: { group_by: ["venue"] } }
      - user: "food mark for each, avg"
        means:
          - {
              tool: read_rows,
              rows: { file: "diner cards.csv" },
              arguments: { group_by: ["venue"], mean: "foodScore", sort: { any_of: [null, ["mean"], ["mean desc"]] } },
            }
      - user: "w/o breakfast"
        means:
          - {
              tool: read_rows,
              rows: { file: "diner cards.csv", where: ["sitting!=Breakfast"] },
              arguments: { group_by: ["venue"], mean: "foodScore", sort: { any_of: [null, ["mean"], ["mean desc"]] } },
            }
      - user: "anyone on about noise? need a number, all sittings"
        means:
          - { tool: search_texts, rows: { file: "diner cards.csv" }, arguments: { query: { has: "nois" }, all: true } }
      - user: "2 of them i can read out"
        means:
          - { tool: read_rows, rows: { file: "diner cards.csv", found: true }, arguments: { limit: 2 } }
          - { tool: search_texts, rows: { file: "diner cards.csv" }, arguments: { query: { has: "nois" }, limit: 2 } }
      - user: "one pager on the lot for my boss"
        means:
          - {
              tool: write_report,
              rows: { file: "diner cards.csv" },
              arguments: { out: { any_of: [$any, null] }, one_page: true },
            }
  - name: "fresh-4 contract caterer with a renewal"
    turns:
      - user: "Good afternoon. Our catering contract is up for review tomorrow. Would you kindly summarise what staff have raised in Canteen survey export.csv?"
        means:
          - { tool: find_topics, rows: { file: "Canteen survey export.csv" } }
      - user: "That is rather more than the client will sit through. Six headings would be ample."
        means:
          - { tool: find_topics, rows: { file: "Canteen survey export.csv" }, arguments: { topics: 6 } }
      - user: "I see no real distinction between 1 and 4. Please treat them as one."
        means:
          - {
              tool: label_topics,
              rows: { file: "Canteen survey export.csv" },
              arguments: { merge: { any_of: [["1+4"], ["4+1"]] } },
            }
      - user: "Would you retitle the one numbered 0 as Standard of Cooking?"
        means:
          - {
              tool: label_topics,
              rows: { file: "Canteen survey export.csv" },
              arguments: { labels: ["0=Standard of Cooking"] },
            }
      - user: "How warmly, or otherwise, is each of them spoken of?"
        means:
          - { tool: detect_sentiment, rows: { file: "Canteen survey export.csv" } }
      - user: "What is the typical time spent queuing at each of our outlets?"
        means:
          - {
              tool: read_rows,
              rows: { file: "Canteen survey export.csv" },
              arguments:
                { group_by: ["Outlet"], mean: "Queue time (mins)", sort: { any_of: [null, ["mean"], ["mean desc"]] } },
            }
      - user: "The kiosk is not ours to run, so kindly leave it aside."
        means:
          - {
              tool: read_rows,
              rows: { file: "Canteen survey export.csv", where: ["Outlet!=Grab & Go Kiosk"] },
              arguments:
                { group_by: ["Outlet"], mean: "Queue time (mins)", sort: { any_of: [null, ["mean"], ["mean desc"]] } },
            }
      - user: "Across the entire survey, how many ticked that the portions are too small?"
        means:
          - {
              tool: read_rows,
              rows: { file: "Canteen survey export.csv", where: ["Portion size=Too small"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: 'Please prepare the full paper, every outlet included, under the title "Catering Review 2026".'
        means:
          - {
              tool: write_report,
              rows: { file: "Canteen survey export.csv" },
              arguments: { out: { any_of: [$any, null] }, title: "Catering Review 2026" },
            }
  - name: "fresh-4 chip shop franchisee"
    turns:
      - user: "alright mate whats everyone banging on about in takeaway-orders.csv"
        means:
          - { tool: find_topics, rows: { file: "takeaway-orders.csv" } }
      - user: "5 is neither use nor ornament, chuck it"
        means:
          - { tool: label_topics, rows: { file: "takeaway-orders.csv" }, arguments: { remove: [5] } }
      - user: "how many did we end up refunding"
        means:
          - {
              tool: read_rows,
              rows: { file: "takeaway-orders.csv", where: ["refund_issued=true"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "which shop was that mostly"
        means:
          - {
              tool: read_rows,
              rows: { file: "takeaway-orders.csv", where: ["refund_issued=true"] },
              arguments: { group_by: [store_name] },
            }
      - user: "and what were them lot saying"
        means:
          - { tool: find_topics, rows: { file: "takeaway-orders.csv", where: ["refund_issued=true"] } }
          - { tool: read_rows, rows: { file: "takeaway-orders.csv", where: ["refund_issued=true"] } }
      - user: "forget refunds. do delivery punters go on about diffrent stuff to the ones who collect"
        means:
          - {
              tool: compare_groups,
              rows: { file: "takeaway-orders.csv" },
              arguments: { by: "fulfilment", of: { any_of: ["topic", null] } },
            }
      - user: "how long are folk waiting on average shop by shop"
        means:
          - {
              tool: read_rows,
              rows: { file: "takeaway-orders.csv" },
              arguments: { group_by: [store_name], mean: wait_mins, sort: { any_of: [null, ["mean"], ["mean desc"]] } },
            }
      - user: "not collections tho they dont count"
        means:
          - {
              tool: read_rows,
              rows: { file: "takeaway-orders.csv", where: ["fulfilment!=Collection"] },
              arguments: { group_by: [store_name], mean: wait_mins, sort: { any_of: [null, ["mean"], ["mean desc"]] } },
            }
          - {
              tool: read_rows,
              rows: { file: "takeaway-orders.csv", where: ["fulfilment=Delivery"] },
              arguments: { group_by: [store_name], mean: wait_mins, sort: { any_of: [null, ["mean"], ["mean desc"]] } },
            }
      - user: "sound. do us a write up of everything for head office"
        means:
          - { tool: write_report, rows: { file: "takeaway-orders.csv" }, arguments: { out: { any_of: [$any, null] } } }
  - name: "fresh-4 hotel group director"
    turns:
      - user: "GM meeting tomorrow. hotel_guest_reviews.csv. Headlines."
        means:
          - { tool: find_topics, rows: { file: "hotel_guest_reviews.csv" } }
      - user: "Mood by property."
        means:
          - {
              tool: compare_groups,
              rows: { file: "hotel_guest_reviews.csv" },
              arguments: { by: hotel_name, of: "sentiment" },
            }
          - {
              tool: read_rows,
              rows: { file: "hotel_guest_reviews.csv" },
              arguments: { group_by: [hotel_name, "sentiment"] },
            }
      - user: "Not mood. What each property gets talked about for."
        means:
          - {
              tool: compare_groups,
              rows: { file: "hotel_guest_reviews.csv" },
              arguments: { by: hotel_name, of: { any_of: ["topic", null] } },
            }
          - {
              tool: read_rows,
              rows: { file: "hotel_guest_reviews.csv" },
              arguments: { group_by: [hotel_name, "topic"] },
            }
      - user: "Anything on the way up?"
        means:
          - {
              tool: compare_groups,
              rows: { file: "hotel_guest_reviews.csv" },
              arguments: { by: { any_of: [stay_date, null] } },
            }
      - user: "Ignore 2025."
        means:
          - {
              tool: compare_groups,
              rows: { file: "hotel_guest_reviews.csv", where: ["stay_date=2026"] },
              arguments: { by: { any_of: [stay_date, null] } },
            }
          - {
              tool: compare_groups,
              rows: { file: "hotel_guest_reviews.csv", where: ["stay_date>=2026"] },
              arguments: { by: { any_of: [stay_date, null] } },
            }
          - {
              tool: compare_groups,
              rows: { file: "hotel_guest_reviews.csv", where: ["stay_date!=2025"] },
              arguments: { by: { any_of: [stay_date, null] } },
            }
      - user: "Rude staff. How many, both years."
        means:
          - {
              tool: search_texts,
              rows: { file: "hotel_guest_reviews.csv" },
              arguments: { query: { has: "rude" }, all: true },
            }
      - user: "Which hotels."
        means:
          - {
              tool: read_rows,
              rows: { file: "hotel_guest_reviews.csv", found: true },
              arguments: { group_by: [hotel_name] },
            }
      - user: "Board paper on all reviews. One page. No guest quotes."
        means:
          - {
              tool: write_report,
              rows: { file: "hotel_guest_reviews.csv" },
              arguments: { out: { any_of: [$any, null] }, one_page: true, without_quotes: true },
            }
  - name: "fresh-4 in-store cafe manager"
    turns:
      - user: "Hiya! I look after the cafés in our stores. In supermarket_survey.csv there's a question on what we could do better, can you boil the answers down for me?"
        means:
          - {
              tool: find_topics,
              rows: { file: "supermarket_survey.csv" },
              arguments: { column: ["What could we improve?"] },
            }
      - user: "Ooh ok. Can I peek at four from number 1?"
        means:
          - { tool: read_rows, rows: { file: "supermarket_survey.csv", where: ["topic=1"] }, arguments: { limit: 4 } }
      - user: "Those sound just like number 3 to me, pop them in together"
        means:
          - {
              tool: label_topics,
              rows: { file: "supermarket_survey.csv" },
              arguments: { merge: { any_of: [["1+3"], ["3+1"]] } },
            }
      - user: "Do older customers want different things from the younger ones?"
        means:
          - {
              tool: compare_groups,
              rows: { file: "supermarket_survey.csv" },
              arguments: { by: "Age band", of: { any_of: ["topic", null] } },
            }
      - user: "How many answers have we actually got from each shop?"
        means:
          - {
              tool: read_rows,
              rows: { file: "supermarket_survey.csv" },
              arguments: { group_by: ["Which store did you visit?"] },
            }
      - user: "Same but only the ones who haven't got our loyalty card"
        means:
          - {
              tool: read_rows,
              rows: { file: "supermarket_survey.csv", where: ["Do you have a loyalty card?=No"] },
              arguments: { group_by: ["Which store did you visit?"] },
            }
      - user: "Enough doom and gloom! Back to everyone, what comes up in the what did you like question?"
        means:
          - {
              tool: find_topics,
              rows: { file: "supermarket_survey.csv" },
              arguments: { column: ["What did you like about your visit?"] },
            }
      - user: "Lovely, could you turn that into something I can email to Priya? Word if poss x"
        means:
          - { tool: write_report, rows: { file: "supermarket_survey.csv" }, arguments: { out: { has: ".docx" } } }
  - name: "fresh-4 worried new owner"
    turns:
      - user: "I only bought the business in the autumn and honestly I'm a bit scared to look. Overall, are the comments in Diner Feedback 2026.csv nice or nasty?"
        means:
          - { tool: detect_sentiment, rows: { file: "Diner Feedback 2026.csv" } }
      - user: "Okay. Deep breath. What are the nasty ones about?"
        means:
          - { tool: find_topics, rows: { file: "Diner Feedback 2026.csv", where: ["feedback_kinds=problem"] } }
          - { tool: find_topics, rows: { file: "Diner Feedback 2026.csv", where: ["sentiment=negative"] } }
      - user: "Is there anything they actually like?"
        means:
          - { tool: find_topics, rows: { file: "Diner Feedback 2026.csv", where: ["feedback_kinds=praise"] } }
          - { tool: find_topics, rows: { file: "Diner Feedback 2026.csv", where: ["sentiment=positive"] } }
      - user: "How many of everyone said they wouldn't come back?"
        means:
          - {
              tool: read_rows,
              rows: { file: "Diner Feedback 2026.csv", where: ["Would you come back?=No"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Please tell me they aren't all from one branch"
        means:
          - {
              tool: read_rows,
              rows: { file: "Diner Feedback 2026.csv", where: ["Would you come back?=No"] },
              arguments: { group_by: ["Branch"] },
            }
      - user: "Can you count the maybes in with them as well"
        means:
          - {
              tool: read_rows,
              rows: { file: "Diner Feedback 2026.csv", where: ["Would you come back?=No|Maybe"] },
              arguments: { group_by: ["Branch"] },
            }
          - {
              tool: read_rows,
              rows: { file: "Diner Feedback 2026.csv", where: ["Would you come back?!=Yes"] },
              arguments: { group_by: ["Branch"] },
            }
      - user: "Taking all the comments again, has the mood got better or worse over time?"
        means:
          - {
              tool: compare_groups,
              rows: { file: "Diner Feedback 2026.csv" },
              arguments: { by: { any_of: ["Visit date", null] }, of: "sentiment" },
            }
      - user: "Do you think I made a mistake buying it?"
        means: []
      - user: "Never mind. Just give me a full report I can take to the bank."
        means:
          - {
              tool: write_report,
              rows: { file: "Diner Feedback 2026.csv" },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "fresh-4 chef patron defends the kitchen"
    turns:
      - user: "Front of house keep blaming my kitchen. Go through diner cards.csv and tell me what guests really write about."
        means:
          - { tool: find_topics, rows: { file: "diner cards.csv" } }
      - user: "Which of those take the most stick?"
        means:
          - { tool: detect_sentiment, rows: { file: "diner cards.csv" } }
      - user: "Count me the ones about slow service"
        means:
          - { tool: search_texts, rows: { file: "diner cards.csv" }, arguments: { query: { has: "slow" }, all: true } }
      - user: "What sitting were they at?"
        means:
          - { tool: read_rows, rows: { file: "diner cards.csv", found: true }, arguments: { group_by: ["sitting"] } }
      - user: "Now the ones who say the food was bland. Number, out of all the cards."
        means:
          - { tool: search_texts, rows: { file: "diner cards.csv" }, arguments: { query: { has: "bland" }, all: true } }
      - user: "Show me the cards where the food got less than 4, never mind what they wrote about"
        means:
          - { tool: read_rows, rows: { file: "diner cards.csv", where: ["foodScore<4"] } }
      - user: "I don't do breakfasts, take those out"
        means:
          - { tool: read_rows, rows: { file: "diner cards.csv", where: ["foodScore<4", "sitting!=Breakfast"] } }
      - user: "Over all the cards, what do the high food marks talk about that the low ones don't?"
        means:
          - {
              tool: compare_groups,
              rows: { file: "diner cards.csv" },
              arguments: { by: "foodScore", of: { any_of: ["topic", null] } },
            }
      - user: "Write the whole thing up and make sure it compares the sittings."
        means:
          - {
              tool: write_report,
              rows: { file: "diner cards.csv" },
              arguments: { out: { any_of: [$any, null] }, by: ["sitting"] },
            }
  - name: "fresh-4 dictated in the car"
    turns:
      - user: "okay so um I'm driving the file is Canteen survey export.csv and I just need to know like the main things people are bringing up"
        means:
          - { tool: find_topics, rows: { file: "Canteen survey export.csv" } }
      - user: "right can you join up two and three no wait two and four"
        means:
          - {
              tool: label_topics,
              rows: { file: "Canteen survey export.csv" },
              arguments: { merge: { any_of: [["2+4"], ["4+2"]] } },
            }
      - user: "and there's nothing in there for drinks so put in a topic for drinks"
        means:
          - { tool: label_topics, rows: { file: "Canteen survey export.csv" }, arguments: { add: [{ has: "rinks" }] } }
      - user: "okay and is it the same story at breakfast lunch and evening or not really"
        means:
          - {
              tool: compare_groups,
              rows: { file: "Canteen survey export.csv" },
              arguments: { by: "Meal period", of: { any_of: ["topic", null] } },
            }
      - user: "how many vegans filled it in"
        means:
          - {
              tool: read_rows,
              rows: { file: "Canteen survey export.csv", where: ["Dietary req.=Vegan"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "sorry vegans and veggies together I should have said"
        means:
          - {
              tool: read_rows,
              rows: { file: "Canteen survey export.csv", where: ["Dietary req.=Vegan|Vegetarian"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and are they happy that lot"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: "Canteen survey export.csv", where: ["Dietary req.=Vegan|Vegetarian"] },
            }
          - {
              tool: read_rows,
              rows: { file: "Canteen survey export.csv", where: ["Dietary req.=Vegan|Vegetarian"] },
              arguments: { group_by: ["sentiment"] },
            }
      - user: "okay I'm nearly there just do me a short one page thing on everybody not only the veggies"
        means:
          - {
              tool: write_report,
              rows: { file: "Canteen survey export.csv" },
              arguments: { out: { any_of: [$any, null] }, one_page: true },
            }
  - name: "fresh-4 numbers-first franchise partner"
    turns:
      - user: "Need some figures off takeaway-orders.csv for the partners' meeting. Start with how many orders each way of ordering brought in."
        means:
          - { tool: read_rows, rows: { file: "takeaway-orders.csv" }, arguments: { group_by: [order_channel] } }
      - user: "Typical spend for each?"
        means:
          - {
              tool: read_rows,
              rows: { file: "takeaway-orders.csv" },
              arguments:
                { group_by: [order_channel], mean: basket_value, sort: { any_of: [null, ["mean"], ["mean desc"]] } },
            }
      - user: "Make that by dish rather than by how they ordered."
        means:
          - {
              tool: read_rows,
              rows: { file: "takeaway-orders.csv" },
              arguments:
                { group_by: [main_item], mean: basket_value, sort: { any_of: [null, ["mean"], ["mean desc"]] } },
            }
      - user: "Second half of the year only, July onwards."
        means:
          - {
              tool: read_rows,
              rows: { file: "takeaway-orders.csv", where: ["ordered_at>=2026-07"] },
              arguments:
                { group_by: [main_item], mean: basket_value, sort: { any_of: [null, ["mean"], ["mean desc"]] } },
            }
          - {
              tool: read_rows,
              rows: { file: "takeaway-orders.csv", where: ["ordered_at>=2026-07-01"] },
              arguments:
                { group_by: [main_item], mean: basket_value, sort: { any_of: [null, ["mean"], ["mean desc"]] } },
            }
      - user: "Whole year again: how many waited more than an hour?"
        means:
          - {
              tool: read_rows,
              rows: { file: "takeaway-orders.csv", where: ["wait_mins>60"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Month by month?"
        means:
          - {
              tool: read_rows,
              rows: { file: "takeaway-orders.csv", where: ["wait_mins>60"] },
              arguments: { group_by: [ordered_at], period: "month" },
            }
      - user: "Enough arithmetic. What do the written reviews cover, all 300 of them?"
        means:
          - { tool: find_topics, rows: { file: "takeaway-orders.csv" } }
      - user: "Do any of those subjects go hand in hand with a poor rating?"
        means:
          - {
              tool: compare_groups,
              rows: { file: "takeaway-orders.csv" },
              arguments: { by: food_rating, of: { any_of: ["topic", null] } },
            }
      - user: "I'd like the report as an Excel workbook, I don't get on with web pages."
        means:
          - { tool: write_report, rows: { file: "takeaway-orders.csv" }, arguments: { out: { has: ".xlsx" } } }
  - name: "fresh-4 resort manager minds her own hotel"
    turns:
      - user: "I run Lakeview and I don't care about the other three. What are my guests saying in hotel_guest_reviews.csv?"
        means:
          - { tool: find_topics, rows: { file: "hotel_guest_reviews.csv", where: ["hotel_name=Lakeview Spa Resort"] } }
      - user: "How do they feel about each of those?"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: "hotel_guest_reviews.csv", where: ["hotel_name=Lakeview Spa Resort"] },
            }
      - user: "Read me three out of topic 0"
        means:
          - {
              tool: read_rows,
              rows: { file: "hotel_guest_reviews.csv", where: ["hotel_name=Lakeview Spa Resort", "topic=0"] },
              arguments: { limit: 3 },
            }
      - user: "That label's not right, it ought to say Restaurant Service"
        means:
          - {
              tool: label_topics,
              rows: { file: "hotel_guest_reviews.csv", where: ["hotel_name=Lakeview Spa Resort"] },
              arguments: { labels: ["0=Restaurant Service"] },
            }
      - user: "How many of mine were here for a wedding?"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: "hotel_guest_reviews.csv",
                  where: ["hotel_name=Lakeview Spa Resort", "trip_purpose=Wedding or event"],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Fine, I do care about the other three a bit. How does our cleanliness mark stack up against theirs?"
        means:
          - {
              tool: read_rows,
              rows: { file: "hotel_guest_reviews.csv" },
              arguments:
                { group_by: [hotel_name], mean: cleanliness_score, sort: { any_of: [null, ["mean"], ["mean desc"]] } },
            }
          - {
              tool: compare_groups,
              rows: { file: "hotel_guest_reviews.csv" },
              arguments: { by: hotel_name, of: cleanliness_score },
            }
      - user: "Does anyone at Lakeview bring up the wine?"
        means:
          - {
              tool: search_texts,
              rows: { file: "hotel_guest_reviews.csv", where: ["hotel_name=Lakeview Spa Resort"] },
              arguments: { query: { has: "wine" }, all: { any_of: [true, null] } },
            }
      - user: "A Word report please, all the Lakeview reviews and nobody else's"
        means:
          - {
              tool: write_report,
              rows: { file: "hotel_guest_reviews.csv", where: ["hotel_name=Lakeview Spa Resort"] },
              arguments: { out: { has: ".docx" } },
            }
  - name: "fresh-4 tidy-minded operations lead"
    turns:
      - user: "Could you sort the comments in Diner Feedback 2026.csv into eight piles for tomorrow's ops review"
        means:
          - { tool: find_topics, rows: { file: "Diner Feedback 2026.csv" }, arguments: { topics: 8 } }
      - user: "Two name changes: 0 becomes Food and 1 becomes Front of House"
        means:
          - {
              tool: label_topics,
              rows: { file: "Diner Feedback 2026.csv" },
              arguments: { labels: ["0=Food", "1=Front of House"] },
            }
      - user: "Keep 4, but I've no use for 5"
        means:
          - { tool: label_topics, rows: { file: "Diner Feedback 2026.csv" }, arguments: { remove: [5] } }
      - user: "There isn't a pile for noise and there should be"
        means:
          - { tool: label_topics, rows: { file: "Diner Feedback 2026.csv" }, arguments: { add: [{ has: "oise" }] } }
      - user: "Don't delete 3, just tuck it under 1"
        means:
          - {
              tool: label_topics,
              rows: { file: "Diner Feedback 2026.csv" },
              arguments: { merge: { any_of: [["1+3"], ["3+1"]] } },
            }
      - user: "Where does that leave the list?"
        means:
          - { tool: find_topics, rows: { file: "Diner Feedback 2026.csv" } }
      - user: "Topic 0 is a bit of a catch-all. What's inside it, if you break it into smaller ones?"
        means:
          - { tool: find_topics, rows: { file: "Diner Feedback 2026.csv", where: ["topic=0"] } }
      - user: "Back to the main list. Does age make any difference to what gets raised?"
        means:
          - {
              tool: compare_groups,
              rows: { file: "Diner Feedback 2026.csv" },
              arguments: { by: "Age group", of: { any_of: ["topic", null] } },
            }
      - user: "Happy with that. Save the report as ops-review.docx"
        means:
          - {
              tool: write_report,
              rows: { file: "Diner Feedback 2026.csv" },
              arguments: { out: { has: "ops-review.docx" } },
            }
  - name: "fresh-4 sceptical publican"
    turns:
      - user: "My daughter says you can read diner cards.csv. I doubt it. What's even in there?"
        means:
          - { tool: inspect_file, rows: { file: "diner cards.csv" } }
      - user: "Go on then, what are they all saying."
        means:
          - { tool: find_topics, rows: { file: "diner cards.csv" } }
      - user: "I don't believe that many are in number 1. Show me them."
        means:
          - { tool: read_rows, rows: { file: "diner cards.csv", where: ["topic=1"] } }
      - user: "Hm. And which of my places has the grumpiest customers?"
        means:
          - { tool: compare_groups, rows: { file: "diner cards.csv" }, arguments: { by: "venue", of: "sentiment" } }
          - { tool: read_rows, rows: { file: "diner cards.csv" }, arguments: { group_by: ["venue", "sentiment"] } }
      - user: "That's not just the luck of who filled a card in?"
        means:
          - { tool: compare_groups, rows: { file: "diner cards.csv" }, arguments: { by: "venue", of: "sentiment" } }
      - user: "Staff reckon walk-ins don't tip. What's the average tip by how they booked?"
        means:
          - {
              tool: read_rows,
              rows: { file: "diner cards.csv" },
              arguments:
                { group_by: ["bookedVia"], mean: "gratuityPct", sort: { any_of: [null, ["mean"], ["mean desc"]] } },
            }
      - user: "Leave out the big tables, anything over 8 gets service added anyway."
        means:
          - {
              tool: read_rows,
              rows: { file: "diner cards.csv", where: ["partySize<=8"] },
              arguments:
                { group_by: ["bookedVia"], mean: "gratuityPct", sort: { any_of: [null, ["mean"], ["mean desc"]] } },
            }
          - {
              tool: read_rows,
              rows: { file: "diner cards.csv", where: ["partySize<9"] },
              arguments:
                { group_by: ["bookedVia"], mean: "gratuityPct", sort: { any_of: [null, ["mean"], ["mean desc"]] } },
            }
      - user: "Out of the whole lot, how many wouldn't recommend us?"
        means:
          - {
              tool: read_rows,
              rows: { file: "diner cards.csv", where: ["wouldRecommend=false"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "All right, you've earned your keep. Report on every card, and keep people's actual words out of it."
        means:
          - {
              tool: write_report,
              rows: { file: "diner cards.csv" },
              arguments: { out: { any_of: [$any, null] }, without_quotes: true },
            }
  - name: "fresh-4 Italian owner writing English"
    turns:
      - user: "Buongiorno, tomorrow I have reunion with my socio. In takeaway-orders.csv, of what things speak the clients?"
        means:
          - { tool: find_topics, rows: { file: "takeaway-orders.csv" } }
      - user: "The 0 and the 2 for me is the same thing, make only one"
        means:
          - {
              tool: label_topics,
              rows: { file: "takeaway-orders.csv" },
              arguments: { merge: { any_of: [["0+2"], ["2+0"]] } },
            }
      - user: "Who has taken the pizza, they are content or no?"
        means:
          - { tool: detect_sentiment, rows: { file: "takeaway-orders.csv", where: ["main_item=Pizza"] } }
          - {
              tool: read_rows,
              rows: { file: "takeaway-orders.csv", where: ["main_item=Pizza"] },
              arguments: { group_by: ["sentiment"] },
            }
      - user: "And who has not taken the pizza?"
        means:
          - { tool: detect_sentiment, rows: { file: "takeaway-orders.csv", where: ["main_item!=Pizza"] } }
          - {
              tool: read_rows,
              rows: { file: "takeaway-orders.csv", where: ["main_item!=Pizza"] },
              arguments: { group_by: ["sentiment"] },
            }
      - user: "In all the orders, how many persons say it is too expensive?"
        means:
          - {
              tool: search_texts,
              rows: { file: "takeaway-orders.csv" },
              arguments: { query: { has: "expensive" }, all: true },
            }
      - user: "Make me see three of these"
        means:
          - { tool: read_rows, rows: { file: "takeaway-orders.csv", found: true }, arguments: { limit: 3 } }
          - {
              tool: search_texts,
              rows: { file: "takeaway-orders.csv" },
              arguments: { query: { has: "expensive" }, limit: 3 },
            }
      - user: "In general there is some argument that grows in the last months?"
        means:
          - {
              tool: compare_groups,
              rows: { file: "takeaway-orders.csv" },
              arguments: { by: { any_of: [ordered_at, null] } },
            }
      - user: "Perfect, now one document with all, for my socio. Not long, one page is enough"
        means:
          - {
              tool: write_report,
              rows: { file: "takeaway-orders.csv" },
              arguments: { out: { any_of: [$any, null] }, one_page: true },
            }
  - name: "fresh-4 campus catering lead in a rush"
    turns:
      - user: "Canteen survey export.csv whats the jist"
        means:
          - { tool: find_topics, rows: { file: "Canteen survey export.csv" } }
      - user: "renmae 3 to Value for money"
        means:
          - {
              tool: label_topics,
              rows: { file: "Canteen survey export.csv" },
              arguments: { labels: ["3=Value for money"] },
            }
      - user: "argh wrong one, its 2 that should be Value for money"
        means:
          - {
              tool: label_topics,
              rows: { file: "Canteen survey export.csv" },
              arguments: { labels: ["2=Value for money"] },
            }
      - user: "and 3 can be Other bits"
        means:
          - { tool: label_topics, rows: { file: "Canteen survey export.csv" }, arguments: { labels: ["3=Other bits"] } }
      - user: "do ppl who eat here all the time say diffrent things to the ones who hardly come"
        means:
          - {
              tool: compare_groups,
              rows: { file: "Canteen survey export.csv" },
              arguments: { by: "How often do you eat here?", of: { any_of: ["topic", null] } },
            }
          - {
              tool: compare_groups,
              rows: { file: "Canteen survey export.csv", where: ["How often do you eat here?=Every day|Rarely"] },
              arguments: { by: "How often do you eat here?", of: { any_of: ["topic", null] } },
            }
      - user: "avg taste per outlet"
        means:
          - {
              tool: read_rows,
              rows: { file: "Canteen survey export.csv" },
              arguments:
                { group_by: ["Outlet"], mean: "Taste score", sort: { any_of: [null, ["mean"], ["mean desc"]] } },
            }
      - user: "lunchtimes"
        means:
          - {
              tool: read_rows,
              rows: { file: "Canteen survey export.csv", where: ["Meal period=Lunch"] },
              arguments:
                { group_by: ["Outlet"], mean: "Taste score", sort: { any_of: [null, ["mean"], ["mean desc"]] } },
            }
      - user: "how many metnion portion sizes in what they wrote, any meal"
        means:
          - {
              tool: search_texts,
              rows: { file: "Canteen survey export.csv" },
              arguments: { query: { has: "portion" }, all: true },
            }
      - user: "k full report all of it, word not html"
        means:
          - { tool: write_report, rows: { file: "Canteen survey export.csv" }, arguments: { out: { has: ".docx" } } }
  - name: "fresh-4 marketing partner hunts for quotes"
    turns:
      - user: "Hello hello! Putting slides together for the owners' away day and I want sunshine. What do guests love, going by hotel_guest_reviews.csv?"
        means:
          - { tool: find_topics, rows: { file: "hotel_guest_reviews.csv", where: ["feedback_kinds=praise"] } }
          - { tool: find_topics, rows: { file: "hotel_guest_reviews.csv", where: ["sentiment=positive"] } }
      - user: "Pull me the five most gushing reviews in the file"
        means:
          - {
              tool: read_rows,
              rows: { file: "hotel_guest_reviews.csv" },
              arguments: { sort: ["sentiment_score desc"], limit: 5 },
            }
      - user: "Gorgeous, but none from the airport hotel please, we're selling it"
        means:
          - {
              tool: read_rows,
              rows: { file: "hotel_guest_reviews.csv", where: ["hotel_name!=Airport Express Inn"] },
              arguments: { sort: ["sentiment_score desc"], limit: 5 },
            }
      - user: "Got three about the atmosphere? Any hotel's fine for these"
        means:
          - {
              tool: search_texts,
              rows: { file: "hotel_guest_reviews.csv" },
              arguments: { query: { has: "atmosphere" }, limit: 3 },
            }
      - user: "And a couple on desserts"
        means:
          - {
              tool: search_texts,
              rows: { file: "hotel_guest_reviews.csv" },
              arguments: { query: { has: "dessert" }, limit: 2 },
            }
      - user: "I suppose I need some balance. Which are the three most brutal reviews we had?"
        means:
          - {
              tool: read_rows,
              rows: { file: "hotel_guest_reviews.csv" },
              arguments: { sort: [sentiment_score], limit: 3 },
            }
      - user: "Ouch. Are the guests we upgraded any cheerier than the ones we didn't, in general?"
        means:
          - {
              tool: compare_groups,
              rows: { file: "hotel_guest_reviews.csv" },
              arguments: { by: was_upgraded, of: "sentiment" },
            }
          - {
              tool: read_rows,
              rows: { file: "hotel_guest_reviews.csv" },
              arguments: { group_by: [was_upgraded, "sentiment"] },
            }
      - user: 'Wrap everything up in a report called "What Our Guests Told Us"'
        means:
          - {
              tool: write_report,
              rows: { file: "hotel_guest_reviews.csv" },
              arguments: { out: { any_of: [$any, null] }, title: "What Our Guests Told Us" },
            }
      - user: "You're a star, night night"
        means: []
  - name: "fresh-4 regional concessions manager"
    turns:
      - user: "Re: supermarket_survey.csv. Regional call is at 8. First, how did the overall satisfaction question come out?"
        means:
          - {
              tool: read_rows,
              rows: { file: "supermarket_survey.csv" },
              arguments: { group_by: ["Overall, how satisfied were you?"] },
            }
      - user: "Store by store please."
        means:
          - {
              tool: read_rows,
              rows: { file: "supermarket_survey.csv" },
              arguments: { group_by: ["Which store did you visit?", "Overall, how satisfied were you?"] },
            }
          - {
              tool: read_rows,
              rows: { file: "supermarket_survey.csv" },
              arguments: { group_by: ["Overall, how satisfied were you?", "Which store did you visit?"] },
            }
      - user: "Average queue for each type of till?"
        means:
          - {
              tool: read_rows,
              rows: { file: "supermarket_survey.csv" },
              arguments:
                {
                  group_by: ["Checkout used"],
                  mean: "Queue time (mins)",
                  sort: { any_of: [null, ["mean"], ["mean desc"]] },
                },
            }
      - user: "Excluding Station Local, it was being refitted."
        means:
          - {
              tool: read_rows,
              rows: { file: "supermarket_survey.csv", where: ["Which store did you visit?!=Station Local"] },
              arguments:
                {
                  group_by: ["Checkout used"],
                  mean: "Queue time (mins)",
                  sort: { any_of: [null, ["mean"], ["mean desc"]] },
                },
            }
      - user: "All stores again. Main themes in the improvement answers, not the likes."
        means:
          - {
              tool: find_topics,
              rows: { file: "supermarket_survey.csv" },
              arguments: { column: ["What could we improve?"] },
            }
      - user: "4 and 5 aren't anything we can act on. Drop both."
        means:
          - { tool: label_topics, rows: { file: "supermarket_survey.csv" }, arguments: { remove: [4, 5] } }
      - user: "Are any of the rest picking up, quarter on quarter?"
        means:
          - {
              tool: compare_groups,
              rows: { file: "supermarket_survey.csv" },
              arguments: { by: { any_of: ["Date of visit", null] }, period: "quarter" },
            }
      - user: "Do card holders raise anything the others don't?"
        means:
          - {
              tool: compare_groups,
              rows: { file: "supermarket_survey.csv" },
              arguments: { by: "Do you have a loyalty card?", of: { any_of: ["topic", null] } },
            }
      - user: "Write this up with a comparison of the stores."
        means:
          - {
              tool: write_report,
              rows: { file: "supermarket_survey.csv" },
              arguments: { out: { any_of: [$any, null] }, by: ["Which store did you visit?"] },
            }
  - name: "fresh-4 two northern branches"
    turns:
      - user: "I cover Leeds and York, the other two are Martin's. From Diner Feedback 2026.csv what are people saying at my two?"
        means:
          - { tool: find_topics, rows: { file: "Diner Feedback 2026.csv", where: ["Branch=Leeds|York"] } }
      - user: "Is one of mine getting a rougher ride than the other?"
        means:
          - {
              tool: compare_groups,
              rows: { file: "Diner Feedback 2026.csv", where: ["Branch=Leeds|York"] },
              arguments: { by: "Branch", of: "sentiment" },
            }
          - {
              tool: read_rows,
              rows: { file: "Diner Feedback 2026.csv", where: ["Branch=Leeds|York"] },
              arguments: { group_by: ["Branch", "sentiment"] },
            }
      - user: "What's the average NPS for each of mine?"
        means:
          - {
              tool: read_rows,
              rows: { file: "Diner Feedback 2026.csv", where: ["Branch=Leeds|York"] },
              arguments: { group_by: ["Branch"], mean: "NPS", sort: { any_of: [null, ["mean"], ["mean desc"]] } },
            }
      - user: "Out of nosiness, what about Martin's?"
        means:
          - {
              tool: read_rows,
              rows: { file: "Diner Feedback 2026.csv", where: ["Branch=Old Town|Riverside"] },
              arguments: { group_by: ["Branch"], mean: "NPS", sort: { any_of: [null, ["mean"], ["mean desc"]] } },
            }
          - {
              tool: read_rows,
              rows: { file: "Diner Feedback 2026.csv", where: ["Branch!=Leeds|York"] },
              arguments: { group_by: ["Branch"], mean: "NPS", sort: { any_of: [null, ["mean"], ["mean desc"]] } },
            }
      - user: "Back to York. How many there talk about waiting for a table?"
        means:
          - {
              tool: search_texts,
              rows: { file: "Diner Feedback 2026.csv", where: ["Branch=York"] },
              arguments: { query: { any_of: [{ has: "table" }, { has: "wait" }] }, all: true },
            }
      - user: "And Leeds?"
        means:
          - {
              tool: search_texts,
              rows: { file: "Diner Feedback 2026.csv", where: ["Branch=Leeds"] },
              arguments: { query: { any_of: [{ has: "table" }, { has: "wait" }] }, all: true },
            }
      - user: "Show us everything from Leeds in November just gone, whatever it's about"
        means:
          - {
              tool: read_rows,
              rows: { file: "Diner Feedback 2026.csv", where: ["Branch=Leeds", "Visit date=2026-11"] },
            }
      - user: "I need a report for Leeds and York together, all dates, nothing of Martin's in it"
        means:
          - {
              tool: write_report,
              rows: { file: "Diner Feedback 2026.csv", where: ["Branch=Leeds|York"] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "fresh-4 bar manager and the drinks list"
    turns:
      - user: "We're redoing the drinks list and I have to pitch it tomorrow. How many people in diner cards.csv even mention drinks?"
        means:
          - { tool: search_texts, rows: { file: "diner cards.csv" }, arguments: { query: { has: "drink" }, all: true } }
      - user: "are they positive about them?"
        means:
          - { tool: detect_sentiment, rows: { file: "diner cards.csv", found: true } }
          - { tool: read_rows, rows: { file: "diner cards.csv", found: true }, arguments: { group_by: ["sentiment"] } }
      - user: "which of our places are those coming from"
        means:
          - { tool: read_rows, rows: { file: "diner cards.csv", found: true }, arguments: { group_by: ["venue"] } }
      - user: "let me read the rooftop ones"
        means:
          - { tool: read_rows, rows: { file: "diner cards.csv", where: ["venue=Rooftop Terrace"], found: true } }
          - {
              tool: search_texts,
              rows: { file: "diner cards.csv", where: ["venue=Rooftop Terrace"] },
              arguments: { query: { has: "drink" }, all: { any_of: [true, null] } },
            }
      - user: "actually it's wine I care about more than drinks in general. how many on wine, everywhere"
        means:
          - { tool: search_texts, rows: { file: "diner cards.csv" }, arguments: { query: { has: "wine" }, all: true } }
      - user: "ok zoom right out, what else is on the cards, all subjects"
        means:
          - { tool: find_topics, rows: { file: "diner cards.csv" } }
      - user: "can wine have a heading of its own in that list"
        means:
          - { tool: label_topics, rows: { file: "diner cards.csv" }, arguments: { add: [{ has: "ine" }] } }
      - user: "does the size of the bill have any bearing on what they write about"
        means:
          - {
              tool: compare_groups,
              rows: { file: "diner cards.csv" },
              arguments: { by: "billTotal", of: { any_of: ["topic", null] } },
            }
      - user: "make it into a doc I can forward"
        means:
          - { tool: write_report, rows: { file: "diner cards.csv" }, arguments: { out: { any_of: [$any, null] } } }
  - name: "fresh-4 long-winded family hotelier"
    turns:
      - user: "My brother and I have run these hotels since Dad retired and we never agree on what guests mind about, so before we sit down tomorrow I thought I'd let hotel_guest_reviews.csv settle it. What do they bring up most?"
        means:
          - { tool: find_topics, rows: { file: "hotel_guest_reviews.csv" } }
      - user: "Now he'll say that people mentioning a thing doesn't mean they're unhappy with it, and for once he'd be right, so which of these are praise and which are grumbles?"
        means:
          - { tool: detect_sentiment, rows: { file: "hotel_guest_reviews.csv" } }
      - user: "Looking at it again, I don't think we need both 1 and 2, they're two ways of saying the same thing, so could they be rolled into one."
        means:
          - {
              tool: label_topics,
              rows: { file: "hotel_guest_reviews.csv" },
              arguments: { merge: { any_of: [["1+2"], ["2+1"]] } },
            }
      - user: "He has a theory that the people here for work want quite different things from the holidaymakers and the wedding crowd. Anything in that?"
        means:
          - {
              tool: compare_groups,
              rows: { file: "hotel_guest_reviews.csv" },
              arguments: { by: trip_purpose, of: { any_of: ["topic", null] } },
            }
      - user: "I'm not asking about the price of the rooms here, mind, but how many of them say the meal was overpriced?"
        means:
          - {
              tool: search_texts,
              rows: { file: "hotel_guest_reviews.csv" },
              arguments: { query: { has: "overpriced" }, all: true },
            }
      - user: "It would help to know whether those were on half board or bed and breakfast or what, if you can count them up that way."
        means:
          - {
              tool: read_rows,
              rows: { file: "hotel_guest_reviews.csv", found: true },
              arguments: { group_by: [board_basis] },
            }
      - user: "On another matter altogether, what do we get per night on average for each sort of room?"
        means:
          - {
              tool: read_rows,
              rows: { file: "hotel_guest_reviews.csv" },
              arguments:
                { group_by: [room_cat], mean: nightly_rate_eur, sort: { any_of: [null, ["mean"], ["mean desc"]] } },
            }
      - user: "He won't read anything longer than a side of A4 and he only has Word, so could you do the overall findings like that."
        means:
          - {
              tool: write_report,
              rows: { file: "hotel_guest_reviews.csv" },
              arguments: { out: { has: ".docx" }, one_page: true },
            }
  - name: "fresh-4 ex-forces area manager"
    turns:
      - user: "Briefing at 0800. Source is takeaway-orders.csv. Give me the state of play on customer comments, five headings, no more."
        means:
          - { tool: find_topics, rows: { file: "takeaway-orders.csv" }, arguments: { topics: 5 } }
      - user: "Redesignate 0 as Food Standards."
        means:
          - { tool: label_topics, rows: { file: "takeaway-orders.csv" }, arguments: { labels: ["0=Food Standards"] } }
      - user: "Strike 4."
        means:
          - { tool: label_topics, rows: { file: "takeaway-orders.csv" }, arguments: { remove: [4] } }
      - user: "Differences between shops?"
        means:
          - {
              tool: compare_groups,
              rows: { file: "takeaway-orders.csv" },
              arguments: { by: store_name, of: { any_of: ["topic", null] } },
            }
      - user: "Number of one-star ratings per shop."
        means:
          - {
              tool: read_rows,
              rows: { file: "takeaway-orders.csv", where: ["food_rating=1"] },
              arguments: { group_by: [store_name] },
            }
      - user: "Correction: ones and twos."
        means:
          - {
              tool: read_rows,
              rows: { file: "takeaway-orders.csv", where: ["food_rating<=2"] },
              arguments: { group_by: [store_name] },
            }
          - {
              tool: read_rows,
              rows: { file: "takeaway-orders.csv", where: ["food_rating=1|2"] },
              arguments: { group_by: [store_name] },
            }
      - user: "New question. All orders. How many used no promo code?"
        means:
          - {
              tool: read_rows,
              rows: { file: "takeaway-orders.csv", where: ["promo_code="] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Five worst comments from Station Parade, verbatim."
        means:
          - {
              tool: read_rows,
              rows: { file: "takeaway-orders.csv", where: ["store_name=Station Parade"] },
              arguments: { sort: [sentiment_score], limit: 5 },
            }
          - {
              tool: read_rows,
              rows: { file: "takeaway-orders.csv", where: ["store_name=Station Parade", "promo_code="] },
              arguments: { sort: [sentiment_score], limit: 5 },
            }
      - user: "Full written report, all shops. File name briefing.html."
        means:
          - { tool: write_report, rows: { file: "takeaway-orders.csv" }, arguments: { out: { has: "briefing.html" } } }
      - user: "Text the shop managers and tell them to be in early."
        means: []
  - name: "fresh-4 apologetic stand-in"
    turns:
      - user: "Sorry, I'm covering for Denise and have never done this. She said to find out what people are unhappy about in Canteen survey export.csv?"
        means:
          - { tool: find_topics, rows: { file: "Canteen survey export.csv", where: ["feedback_kinds=problem"] } }
          - { tool: find_topics, rows: { file: "Canteen survey export.csv", where: ["sentiment=negative"] } }
      - user: "Oh sorry, I've reread her note, it's everything people said, not only the unhappy ones"
        means:
          - { tool: find_topics, rows: { file: "Canteen survey export.csv" } }
      - user: "Would it be a pain to see six of the comments under 3?"
        means:
          - {
              tool: read_rows,
              rows: { file: "Canteen survey export.csv", where: ["topic=3"] },
              arguments: { limit: 6 },
            }
      - user: "I think maybe Dining Room would be a clearer name for that one, if that's allowed"
        means:
          - {
              tool: label_topics,
              rows: { file: "Canteen survey export.csv" },
              arguments: { labels: ["3=Dining Room"] },
            }
      - user: 'She''s also put "trend??" so I guess whether any of the subjects are going up or down?'
        means:
          - {
              tool: compare_groups,
              rows: { file: "Canteen survey export.csv" },
              arguments: { by: { any_of: ["Visit date", null] } },
            }
      - user: "And how many people didn't bring their own cup? Sorry, random"
        means:
          - {
              tool: read_rows,
              rows: { file: "Canteen survey export.csv", where: ["Brought reusable cup?=no"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Is there a way to have that for each of the cafes"
        means:
          - {
              tool: read_rows,
              rows: { file: "Canteen survey export.csv", where: ["Brought reusable cup?=no"] },
              arguments: { group_by: ["Outlet"] },
            }
      - user: "Last thing I promise. She wants a report on the whole survey, but without anybody being quoted"
        means:
          - {
              tool: write_report,
              rows: { file: "Canteen survey export.csv" },
              arguments: { out: { any_of: [$any, null] }, without_quotes: true },
            }
  - name: "fresh-4 service trainer plans a session"
    turns:
      - user: "I'm running waiter training with the branch managers tomorrow. How much of Diner Feedback 2026.csv is about the waiting staff?"
        means:
          - {
              tool: search_texts,
              rows: { file: "Diner Feedback 2026.csv" },
              arguments: { query: { any_of: [{ has: "wait" }, { has: "staff" }] }, all: true },
            }
      - user: "What's the split of good and bad in those?"
        means:
          - { tool: detect_sentiment, rows: { file: "Diner Feedback 2026.csv", found: true } }
          - {
              tool: read_rows,
              rows: { file: "Diner Feedback 2026.csv", found: true },
              arguments: { group_by: ["sentiment"] },
            }
      - user: "Give me four of the bad ones to put on the wall"
        means:
          - {
              tool: read_rows,
              rows: { file: "Diner Feedback 2026.csv", where: ["sentiment=negative"], found: true },
              arguments: { limit: 4 },
            }
          - {
              tool: search_texts,
              rows: { file: "Diner Feedback 2026.csv" },
              arguments: { query: { any_of: [{ has: "wait" }, { has: "staff" }] }, limit: 4, kind: "problem" },
            }
      - user: "Now four good ones so they don't all resign"
        means:
          - {
              tool: read_rows,
              rows: { file: "Diner Feedback 2026.csv", where: ["sentiment=positive"], found: true },
              arguments: { limit: 4 },
            }
          - {
              tool: search_texts,
              rows: { file: "Diner Feedback 2026.csv" },
              arguments: { query: { any_of: [{ has: "wait" }, { has: "staff" }] }, limit: 4, kind: "praise" },
            }
      - user: "Park the waiters. What do first-timers write about generally?"
        means:
          - { tool: find_topics, rows: { file: "Diner Feedback 2026.csv", where: ["Customer type=First visit"] } }
      - user: "And everybody who isn't a first-timer?"
        means:
          - { tool: find_topics, rows: { file: "Diner Feedback 2026.csv", where: ["Customer type!=First visit"] } }
          - { tool: find_topics, rows: { file: "Diner Feedback 2026.csv", where: ["Customer type=Regular|Tourist"] } }
      - user: "Across all guests, which subjects drag the NPS down?"
        means:
          - {
              tool: compare_groups,
              rows: { file: "Diner Feedback 2026.csv" },
              arguments: { by: "NPS", of: { any_of: ["topic", null] } },
            }
          - {
              tool: read_rows,
              rows: { file: "Diner Feedback 2026.csv" },
              arguments: { group_by: ["topic"], mean: "NPS", sort: { any_of: [null, ["mean"], ["mean desc"]] } },
            }
      - user: "Handout time: full report, everyone in it, compared by branch and by type of customer"
        means:
          - {
              tool: write_report,
              rows: { file: "Diner Feedback 2026.csv" },
              arguments:
                {
                  out: { any_of: [$any, null] },
                  by: { any_of: [["Branch", "Customer type"], ["Customer type", "Branch"]] },
                },
            }
  - name: "fresh-4 year-end finance-minded owner"
    turns:
      - user: "Year-end review tomorrow. Using just last year's cards in diner cards.csv, 2026 that is, what did guests raise?"
        means:
          - { tool: find_topics, rows: { file: "diner cards.csv", where: ["dinedOn=2026"] } }
      - user: "Sentiment on each, please."
        means:
          - { tool: detect_sentiment, rows: { file: "diner cards.csv", where: ["dinedOn=2026"] } }
      - user: "3 is a subset of 0 as far as I'm concerned; consolidate."
        means:
          - {
              tool: label_topics,
              rows: { file: "diner cards.csv", where: ["dinedOn=2026"] },
              arguments: { merge: { any_of: [["0+3"], ["3+0"]] } },
            }
      - user: "Which of them gained ground over the year?"
        means:
          - {
              tool: compare_groups,
              rows: { file: "diner cards.csv", where: ["dinedOn=2026"] },
              arguments: { by: { any_of: ["dinedOn", null] } },
            }
      - user: "Average bill per restaurant for the same period."
        means:
          - {
              tool: read_rows,
              rows: { file: "diner cards.csv", where: ["dinedOn=2026"] },
              arguments: { group_by: ["venue"], mean: "billTotal", sort: { any_of: [null, ["mean"], ["mean desc"]] } },
            }
      - user: "And the prior year, for comparison?"
        means:
          - {
              tool: read_rows,
              rows: { file: "diner cards.csv", where: ["dinedOn=2025"] },
              arguments: { group_by: ["venue"], mean: "billTotal", sort: { any_of: [null, ["mean"], ["mean desc"]] } },
            }
      - user: "How many bills came to over £300? Both years, not only 2025."
        means:
          - {
              tool: read_rows,
              rows: { file: "diner cards.csv", where: ["billTotal>300"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Produce the report for 2026 alone, in Word."
        means:
          - {
              tool: write_report,
              rows: { file: "diner cards.csv", where: ["dinedOn=2026"] },
              arguments: { out: { has: ".docx" } },
            }
  - name: "fresh-4 young owner who changes her mind"
    turns:
      - user: "ok so takeaway-orders.csv, are we loved or hated lol"
        means:
          - { tool: detect_sentiment, rows: { file: "takeaway-orders.csv" } }
      - user: "wait no thats useless on its own, i need WHAT theyre talking about"
        means:
          - { tool: find_topics, rows: { file: "takeaway-orders.csv" } }
      - user: "smush 1 and 5 together and call it Service"
        means:
          - {
              tool: label_topics,
              rows: { file: "takeaway-orders.csv" },
              arguments: { merge: { any_of: [["1+5"], ["5+1"]] }, labels: { any_of: [["1=Service"], ["5=Service"]] } },
            }
      - user: "can we get one for value for money too"
        means:
          - {
              tool: label_topics,
              rows: { file: "takeaway-orders.csv" },
              arguments: { add: [{ has: "alue for money" }] },
            }
      - user: "is the vibe different depending on what they ordered? like burgers v wraps v the rest"
        means:
          - {
              tool: compare_groups,
              rows: { file: "takeaway-orders.csv" },
              arguments: { by: main_item, of: "sentiment" },
            }
          - {
              tool: read_rows,
              rows: { file: "takeaway-orders.csv" },
              arguments: { group_by: [main_item, "sentiment"] },
            }
      - user: "show me reviews from the uni shop"
        means:
          - { tool: read_rows, rows: { file: "takeaway-orders.csv", where: ["store_name=University Quarter"] } }
      - user: "ugh minus the ones we already refunded"
        means:
          - {
              tool: read_rows,
              rows: { file: "takeaway-orders.csv", where: ["store_name=University Quarter", "refund_issued=false"] },
            }
          - {
              tool: read_rows,
              rows: { file: "takeaway-orders.csv", where: ["store_name=University Quarter", "refund_issued!=true"] },
            }
      - user: "ok report!! every shop, the whole thing"
        means:
          - { tool: write_report, rows: { file: "takeaway-orders.csv" }, arguments: { out: { any_of: [$any, null] } } }
      - user: "hmm nobodys reading all that, one page version pls"
        means:
          - {
              tool: write_report,
              rows: { file: "takeaway-orders.csv" },
              arguments: { out: { any_of: [$any, null] }, one_page: true },
            }
  - name: "fresh-4 food and beverage head after a refit"
    turns:
      - user: "The designers are pitching a dining room refit tomorrow. Do guests in hotel_guest_reviews.csv say much about the decor? A count would help."
        means:
          - {
              tool: search_texts,
              rows: { file: "hotel_guest_reviews.csv" },
              arguments: { query: { has: "decor" }, all: true },
            }
      - user: "What about it being too loud"
        means:
          - {
              tool: search_texts,
              rows: { file: "hotel_guest_reviews.csv" },
              arguments: { query: { has: "loud" }, all: true },
            }
      - user: "Is that one hotel's problem or spread about?"
        means:
          - {
              tool: read_rows,
              rows: { file: "hotel_guest_reviews.csv", found: true },
              arguments: { group_by: [hotel_name] },
            }
          - {
              tool: compare_groups,
              rows: { file: "hotel_guest_reviews.csv" },
              arguments: { by: hotel_name, of: "mentions" },
            }
      - user: "And tables being crammed too close together, how many across the group?"
        means:
          - {
              tool: search_texts,
              rows: { file: "hotel_guest_reviews.csv" },
              arguments: { query: { has: "table" }, all: true },
            }
      - user: "Maybe the room isn't the issue at all. What are the top complaints, whatever the subject?"
        means:
          - { tool: find_topics, rows: { file: "hotel_guest_reviews.csv", where: ["feedback_kinds=problem"] } }
          - { tool: find_topics, rows: { file: "hotel_guest_reviews.csv", where: ["sentiment=negative"] } }
      - user: "Same again for Harbourside on its own"
        means:
          - {
              tool: find_topics,
              rows:
                { file: "hotel_guest_reviews.csv", where: ["hotel_name=Harbourside Grand", "feedback_kinds=problem"] },
            }
          - {
              tool: find_topics,
              rows: { file: "hotel_guest_reviews.csv", where: ["hotel_name=Harbourside Grand", "sentiment=negative"] },
            }
      - user: "How many reviews per quarter do we get, group-wide, good or bad?"
        means:
          - {
              tool: read_rows,
              rows: { file: "hotel_guest_reviews.csv" },
              arguments: { group_by: [stay_date], period: "quarter" },
            }
      - user: "Do me a report on all the hotels apart from Old Town, that one's already been done up"
        means:
          - {
              tool: write_report,
              rows: { file: "hotel_guest_reviews.csv", where: ["hotel_name!=Old Town Boutique"] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "fresh-4 deli counter concession owner"
    turns:
      - user: "We have the food counters in these shops and the landlord wants a chat tomorrow. What do people praise us for in the 'liked' answers in supermarket_survey.csv"
        means:
          - {
              tool: find_topics,
              rows: { file: "supermarket_survey.csv" },
              arguments: { column: ["What did you like about your visit?"] },
            }
          - {
              tool: find_topics,
              rows: { file: "supermarket_survey.csv", where: ["feedback_kinds=praise"] },
              arguments: { column: ["What did you like about your visit?"] },
            }
          - {
              tool: find_topics,
              rows: { file: "supermarket_survey.csv", where: ["sentiment=positive"] },
              arguments: { column: ["What did you like about your visit?"] },
            }
      - user: "scrap that, he'll only want the bad news. do the could improve answers instead"
        means:
          - {
              tool: find_topics,
              rows: { file: "supermarket_survey.csv" },
              arguments: { column: ["What could we improve?"] },
            }
      - user: "how strongly do they feel on each"
        means:
          - { tool: detect_sentiment, rows: { file: "supermarket_survey.csv" } }
      - user: "number 2 needs a plainer name. Prices"
        means:
          - { tool: label_topics, rows: { file: "supermarket_survey.csv" }, arguments: { labels: ["2=Prices"] } }
      - user: "which shops is topic 2 coming from"
        means:
          - {
              tool: read_rows,
              rows: { file: "supermarket_survey.csv", where: ["topic=2"] },
              arguments: { group_by: ["Which store did you visit?"] },
            }
      - user: "how many pensioners answered the survey at all, the over 65s"
        means:
          - {
              tool: read_rows,
              rows: { file: "supermarket_survey.csv", where: ["Age band=65+"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and how many never gave an age"
        means:
          - {
              tool: read_rows,
              rows: { file: "supermarket_survey.csv", where: ["Age band="] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "show me five who were very dissatisfied, any age"
        means:
          - {
              tool: read_rows,
              rows: { file: "supermarket_survey.csv", where: ["Overall, how satisfied were you?=Very dissatisfied"] },
              arguments: { limit: 5 },
            }
      - user: "thats plenty. one document for the landlord, whole survey, keep my topic names"
        means:
          - {
              tool: write_report,
              rows: { file: "supermarket_survey.csv" },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "fresh-4 hospital restaurant manager between shifts"
    turns:
      - user: "Got ten minutes before service. Canteen survey export.csv, what's being said? Skip breakfast, we've stopped doing it."
        means:
          - { tool: find_topics, rows: { file: "Canteen survey export.csv", where: ["Meal period!=Breakfast"] } }
          - {
              tool: find_topics,
              rows: { file: "Canteen survey export.csv", where: ["Meal period=Lunch|Evening meal"] },
            }
      - user: "On second thoughts put breakfast back in, they'll only ask why it's missing."
        means:
          - { tool: find_topics, rows: { file: "Canteen survey export.csv" } }
      - user: "Which ones are people sore about?"
        means:
          - { tool: detect_sentiment, rows: { file: "Canteen survey export.csv" } }
      - user: "Everything in 4 belongs with 2."
        means:
          - {
              tool: label_topics,
              rows: { file: "Canteen survey export.csv" },
              arguments: { merge: { any_of: [["2+4"], ["4+2"]] } },
            }
      - user: "Three real comments from 1, nothing fancy."
        means:
          - {
              tool: read_rows,
              rows: { file: "Canteen survey export.csv", where: ["topic=1"] },
              arguments: { limit: 3 },
            }
      - user: "Do people on different diets raise different things?"
        means:
          - {
              tool: compare_groups,
              rows: { file: "Canteen survey export.csv" },
              arguments: { by: "Dietary req.", of: { any_of: ["topic", null] } },
            }
      - user: "How many stood in line 20 minutes or longer?"
        means:
          - {
              tool: read_rows,
              rows: { file: "Canteen survey export.csv", where: ["Queue time (mins)>=20"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Where? By counter, not by meal."
        means:
          - {
              tool: read_rows,
              rows: { file: "Canteen survey export.csv", where: ["Queue time (mins)>=20"] },
              arguments: { group_by: ["Outlet"] },
            }
      - user: "Out of time. Whole survey, written up, ready to send."
        means:
          - {
              tool: write_report,
              rows: { file: "Canteen survey export.csv" },
              arguments: { out: { any_of: [$any, null] } },
            }
