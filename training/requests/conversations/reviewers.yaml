# Model-written and model-labelled, from the tools' schemas and the files alone.
conversations:
  - name: "returns counted and recounted"
    turns:
      - user: "I haven't used this before, so let's start gently. What is in returns_2026.csv?"
        means: [{ tool: inspect_file, rows: { file: returns_2026.csv } }]
      - user: "That seems right. How many of the returns were footwear or menswear?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: returns_2026.csv, where: [product_category=Footwear|Menswear] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Of those, I only care about the ones where the item was worth between £50 and £150. How many is that?"
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: returns_2026.csv,
                  where: [product_category=Footwear|Menswear, item_value>=50, item_value<=150],
                },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Keep the price range, but look at small electricals instead."
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: returns_2026.csv,
                  where: [product_category=Small Electricals, item_value>=50, item_value<=150],
                },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Now I'd like to see how those were resolved, as a table of counts."
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: returns_2026.csv,
                  where: [product_category=Small Electricals, item_value>=50, item_value<=150],
                },
              arguments: { group_by: [resolution] },
            },
          ]
      - user: "Enough arithmetic. Across the whole file, what are customers actually saying in their comments?"
        means: [{ tool: find_topics, rows: { file: returns_2026.csv } }]
  - name: "rejected returns"
    turns:
      - user: "I'm told you can find themes in free text. Please do that for returns_2026.csv, but leave out the people who simply changed their mind."
        means: [{ tool: find_topics, rows: { file: returns_2026.csv, where: [reason_code!=R4 - Changed mind] } }]
      - user: "I don't take labels on trust. Let me read four of the comments you put in topic 1."
        means:
          [
            {
              tool: read_rows,
              rows: { file: returns_2026.csv, where: [reason_code!=R4 - Changed mind, topic=1] },
              arguments: { limit: 4 },
            },
          ]
      - user: 'Having read them, I think "Refund delays" would be a more honest name for that one.'
        means:
          [
            {
              tool: label_topics,
              rows: { file: returns_2026.csv, where: [reason_code!=R4 - Changed mind] },
              arguments: { labels: [1=Refund delays] },
            },
          ]
      - user: "On a different note, how many returns in the entire file did we reject even though they were in the original packaging?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: returns_2026.csv, where: [resolution=Rejected, original_packaging=Y] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "That's more than I'm comfortable with. Could you save them as rejected-but-boxed.xlsx?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: returns_2026.csv, where: [resolution=Rejected, original_packaging=Y] },
              arguments: { out: rejected-but-boxed.xlsx },
            },
          ]
      - user: "And can you go ahead and issue those customers their refunds?"
        means: []
  - name: "late parcels by depot"
    turns:
      - user: "Here's an easy one to begin with. In courier feedback.csv, how many parcels did not arrive on time?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: courier feedback.csv, where: [onTime=false] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Which depots did they go out from? I'd like a count for each."
        means:
          [
            {
              tool: read_rows,
              rows: { file: courier feedback.csv, where: [onTime=false] },
              arguments: { group_by: [depot] },
            },
          ]
      - user: "Economy is slow by design, so take that service out and give me the same table."
        means:
          [
            {
              tool: read_rows,
              rows: { file: courier feedback.csv, where: [onTime=false, serviceLevel!=Economy 3-5 days] },
              arguments: { group_by: [depot] },
            },
          ]
      - user: "Sorry, I should have asked for it by vehicle type rather than by depot."
        means:
          [
            {
              tool: read_rows,
              rows: { file: courier feedback.csv, where: [onTime=false, serviceLevel!=Economy 3-5 days] },
              arguments: { group_by: [vehicleType] },
            },
          ]
      - user: "Fine. What are the recipients of those late parcels writing about?"
        means:
          [
            {
              tool: find_topics,
              rows: { file: courier feedback.csv, where: [onTime=false, serviceLevel!=Economy 3-5 days] },
            },
          ]
      - user: "Let's step back from lateness altogether. What is the average driver rating at each depot?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: courier feedback.csv },
              arguments: { group_by: [depot], mean: driverRating },
            },
          ]
  - name: "damaged parcels"
    turns:
      - user: "I have a hunch that damage is a bigger problem than we admit. How many people in courier feedback.csv talk about damaged parcels?"
        means:
          [
            {
              tool: search_texts,
              rows: { file: courier feedback.csv },
              arguments: { query: { has: damage }, all: true },
            },
          ]
      - user: "Where were those parcels left? Please break them down by drop location."
        means:
          [
            {
              tool: read_rows,
              rows: { file: courier feedback.csv, found: true },
              arguments: { group_by: [dropLocation] },
            },
          ]
      - user: "Show me the ones among them that weighed more than 15 kg."
        means: [{ tool: read_rows, rows: { file: courier feedback.csv, found: true, where: [weightKg>15] } }]
      - user: "Now run a fresh search of the whole file, and count the comments about rude drivers."
        means:
          [{ tool: search_texts, rows: { file: courier feedback.csv }, arguments: { query: { has: rude }, all: true } }]
      - user: "I'd like that same search again, but only for Leeds and Glasgow."
        means:
          [
            {
              tool: search_texts,
              rows: { file: courier feedback.csv, where: [depot=Leeds LS1|Glasgow GL3] },
              arguments: { query: { has: rude }, all: true },
            },
          ]
      - user: "Thank you, that was clearer than I expected."
        means: []
  - name: "low star marketplace reviews"
    turns:
      - user: "Let's see how you cope with real reviews. What do the one- and two-star reviews in marketplace-reviews.csv talk about?"
        means: [{ tool: find_topics, rows: { file: marketplace-reviews.csv, where: [Stars<=2] } }]
      - user: "I should have said that I don't trust unverified purchases. Please redo it without them."
        means:
          [{ tool: find_topics, rows: { file: marketplace-reviews.csv, where: [Stars<=2, Verified Purchase=Yes] } }]
      - user: "Do those themes differ according to the type of seller?"
        means:
          [
            {
              tool: compare_groups,
              rows: { file: marketplace-reviews.csv, where: [Stars<=2, Verified Purchase=Yes] },
              arguments: { by: Seller Type },
            },
          ]
      - user: "To my eye, topics 0 and 2 are the same grievance. Would you combine them?"
        means:
          [
            {
              tool: label_topics,
              rows: { file: marketplace-reviews.csv, where: [Stars<=2, Verified Purchase=Yes] },
              arguments: { merge: { any_of: [[0+2], [2+0]] } },
            },
          ]
      - user: "For balance, find the themes in the five-star reviews too, still using verified purchases only."
        means: [{ tool: find_topics, rows: { file: marketplace-reviews.csv, where: [Stars=5, Verified Purchase=Yes] } }]
      - user: "Finally, I'd like a report on all of the reviews, whatever their rating or verification, saved as marketplace.docx."
        means: [{ tool: write_report, rows: { file: marketplace-reviews.csv }, arguments: { out: marketplace.docx } }]
  - name: "suspicious reviews"
    turns:
      - user: "I suspect that some of the reviews in marketplace-reviews.csv were copied and pasted. Can you check for duplicates?"
        means: [{ tool: find_duplicates, rows: { file: marketplace-reviews.csv } }]
      - user: "Would you repeat that check for overseas sellers alone?"
        means:
          [{ tool: find_duplicates, rows: { file: marketplace-reviews.csv, where: [Seller Type=Overseas seller] } }]
      - user: "Moving on from that, show me the five reviews with the most helpful votes in the whole file."
        means:
          [
            {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv },
              arguments: { sort: [Helpful Votes desc], limit: 5 },
            },
          ]
      - user: "Could I have the same top five, but from buyers outside the United States?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv, where: [Buyer Country!=United States] },
              arguments: { sort: [Helpful Votes desc], limit: 5 },
            },
          ]
      - user: 'Here is a small test for you. Is "Wonderful, it lasted a whole afternoon" meant sarcastically?'
        means: [{ tool: detect_sarcasm, arguments: { texts: ["Wonderful, it lasted a whole afternoon"] } }]
      - user: "Not bad. Now look for sarcasm in all of the Electronics reviews, from any country."
        means: [{ tool: detect_sarcasm, rows: { file: marketplace-reviews.csv, where: [Dept=Electronics] } }]
  - name: "supermarket improvements"
    turns:
      - user: "There are two open questions in supermarket_survey.csv, and I only want the one about what we could improve. What are the main themes?"
        means:
          [
            {
              tool: find_topics,
              rows: { file: supermarket_survey.csv },
              arguments: { column: [What could we improve?] },
            },
          ]
      - user: "That's plausible. Do they vary from one store to another?"
        means:
          [
            {
              tool: compare_groups,
              rows: { file: supermarket_survey.csv },
              arguments: { by: Which store did you visit?, column: { any_of: [[What could we improve?], null] } },
            },
          ]
      - user: "I'd like a few examples from topic 2, but not from anyone who used a staffed till."
        means:
          [
            {
              tool: read_rows,
              rows: { file: supermarket_survey.csv, where: [topic=2, Checkout used!=Staffed till] },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            },
          ]
      - user: "Keep that checkout condition and show me a few from topic 0 instead."
        means:
          [
            {
              tool: read_rows,
              rows: { file: supermarket_survey.csv, where: [topic=0, Checkout used!=Staffed till] },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            },
          ]
      - user: "It can't all be bad. Taking every shopper, what themes come up in the question about what they liked?"
        means:
          [
            {
              tool: find_topics,
              rows: { file: supermarket_survey.csv },
              arguments: { column: [What did you like about your visit?] },
            },
          ]
  - name: "supermarket queues"
    turns:
      - user: "I want to check a claim from our store managers. How many shoppers in supermarket_survey.csv queued for ten minutes or longer?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: supermarket_survey.csv, where: [Queue time (mins)>=10] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "And how many of them said they were either dissatisfied or very dissatisfied?"
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: supermarket_survey.csv,
                  where: [Queue time (mins)>=10, "Overall, how satisfied were you?=Dissatisfied|Very dissatisfied"],
                },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "For comparison, give me the same count for people who queued for less than five minutes."
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: supermarket_survey.csv,
                  where: [Queue time (mins)<5, "Overall, how satisfied were you?=Dissatisfied|Very dissatisfied"],
                },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Leaving queues aside, what does the average basket come to in each age band?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: supermarket_survey.csv },
              arguments: { group_by: [Age band], mean: Basket total },
            },
          ]
      - user: "Would you mind limiting that to people who don't have a loyalty card?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: supermarket_survey.csv, where: [Do you have a loyalty card?=No] },
              arguments: { group_by: [Age band], mean: Basket total },
            },
          ]
      - user: "Good. Please put that table in baskets.csv."
        means:
          [
            {
              tool: read_rows,
              rows: { file: supermarket_survey.csv, where: [Do you have a loyalty card?=No] },
              arguments: { group_by: [Age band], mean: Basket total, out: baskets.csv },
            },
          ]
  - name: "lapsed box subscribers"
    turns:
      - user: "The headers in BoxSubscribers.csv are rather cryptic, I'm afraid. Can you tell me how many subscribers there are in each status?"
        means: [{ tool: read_rows, rows: { file: BoxSubscribers.csv }, arguments: { group_by: [STATUS] } }]
      - user: "It's the ones who are no longer active that worry me, both paused and cancelled. What do they write about?"
        means: [{ tool: find_topics, rows: { file: BoxSubscribers.csv, where: [STATUS=Paused|Cancelled] } }]
      - user: "That is too many themes to present. Could you make it exactly four?"
        means:
          [
            {
              tool: find_topics,
              rows: { file: BoxSubscribers.csv, where: [STATUS=Paused|Cancelled] },
              arguments: { topics: 4 },
            },
          ]
      - user: "Better. Does the kind of box make any difference to which of them people raise?"
        means:
          [
            {
              tool: compare_groups,
              rows: { file: BoxSubscribers.csv, where: [STATUS=Paused|Cancelled] },
              arguments: { by: BOX_TYPE },
            },
          ]
      - user: "And what about how often they are billed?"
        means:
          [
            {
              tool: compare_groups,
              rows: { file: BoxSubscribers.csv, where: [STATUS=Paused|Cancelled] },
              arguments: { by: BILLING_FREQ },
            },
          ]
      - user: "Here's an unrelated question. Among all subscribers, what is the mean NPS for each acquisition channel?"
        means:
          [{ tool: read_rows, rows: { file: BoxSubscribers.csv }, arguments: { group_by: [ACQ_CHANNEL], mean: NPS } }]
      - user: "Gift recipients never chose us, so please exclude the gifts from that."
        means:
          [
            {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv, where: [IS_GIFT=FALSE] },
              arguments: { group_by: [ACQ_CHANNEL], mean: NPS },
            },
          ]
  - name: "box subscribers mood"
    turns:
      - user: "Before I look at any scores, I'd like to know the tone of the comments in BoxSubscribers.csv. Are they mostly positive or negative?"
        means: [{ tool: detect_sentiment, rows: { file: BoxSubscribers.csv } }]
      - user: "I'm curious about the contradictions. Show me negative comments from people who gave an NPS of 9 or 10."
        means: [{ tool: read_rows, rows: { file: BoxSubscribers.csv, where: [sentiment=negative, NPS>=9] } }]
      - user: "Now turn it around, so that I see positive comments from those who scored us 0 to 6."
        means: [{ tool: read_rows, rows: { file: BoxSubscribers.csv, where: [sentiment=positive, NPS<=6] } }]
      - user: "Over all the subscribers, has the sentiment changed from quarter to quarter?"
        means:
          [
            {
              tool: compare_groups,
              rows: { file: BoxSubscribers.csv },
              arguments: { of: sentiment, period: quarter, by: { any_of: [SURVEY_DT, null] } },
            },
          ]
      - user: "I see. I'll need a moment to think about what that means for us."
        means: []
  - name: "zendesk backlog"
    turns:
      - user: "I run a support desk, and I'd like to see whether you get the basics right. How many tickets in zendesk_export.csv are neither solved nor closed?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: zendesk_export.csv, where: [Status!=Solved, Status!=Closed] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "How many of those are high priority or urgent?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: zendesk_export.csv, where: [Status!=Solved, Status!=Closed, Priority=High|Urgent] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "That's uncomfortable. List the ten oldest of them for me."
        means:
          [
            {
              tool: read_rows,
              rows: { file: zendesk_export.csv, where: [Status!=Solved, Status!=Closed, Priority=High|Urgent] },
              arguments: { sort: { any_of: [[Created at], [Created at asc]] }, limit: { any_of: [10, null] } },
            },
          ]
      - user: "Forget about priority now, and count all the unfinished tickets by assignee group."
        means:
          [
            {
              tool: read_rows,
              rows: { file: zendesk_export.csv, where: [Status!=Solved, Status!=Closed] },
              arguments: { group_by: [Assignee group] },
            },
          ]
      - user: "Could you reassign the Tier 1 ones to Tier 2 in Zendesk for me?"
        means: []
      - user: "Fair enough, I didn't really expect so. Looking at every ticket we received, which subjects are on the rise?"
        means: [{ tool: compare_groups, rows: { file: zendesk_export.csv } }]
  - name: "zendesk routing"
    turns:
      - user: "We already have our own categories, so please don't invent any. Sort the tickets in zendesk_export.csv into billing, login and performance."
        means:
          [
            {
              tool: classify_texts,
              rows: { file: zendesk_export.csv },
              arguments: { labels: [billing, login, performance] },
            },
          ]
      - user: 'I left one out, which is my fault. Do it again with "data export" as a fourth category.'
        means:
          [
            {
              tool: classify_texts,
              rows: { file: zendesk_export.csv },
              arguments: { labels: [billing, login, performance, data export] },
            },
          ]
      - user: "Let me try another approach. Can you train a classifier on the tickets that predicts the Priority column?"
        means: [{ tool: train_classifier, rows: { file: zendesk_export.csv }, arguments: { label_column: Priority } }]
      - user: "I'll judge that later. How many tickets breached the SLA between April and June 2026, inclusive?"
        means:
          [
            {
              tool: read_rows,
              rows:
                { file: zendesk_export.csv, where: [SLA breached=Yes, Created at>=2026-04-01, Created at<=2026-06-30] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "And in the three months after that?"
        means:
          [
            {
              tool: read_rows,
              rows:
                { file: zendesk_export.csv, where: [SLA breached=Yes, Created at>=2026-07-01, Created at<=2026-09-30] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Please go back to April to June, and split those breaches by the channel they came in through."
        means:
          [
            {
              tool: read_rows,
              rows:
                { file: zendesk_export.csv, where: [SLA breached=Yes, Created at>=2026-04-01, Created at<=2026-06-30] },
              arguments: { group_by: [Via] },
            },
          ]
  - name: "nps detractors"
    turns:
      - user: "I'd like to understand our detractors in nps survey 2026.csv, meaning anyone who scored 6 or below. What themes are in the main reason they gave for their score?"
        means:
          [
            {
              tool: find_topics,
              rows: { file: nps survey 2026.csv, where: [How likely are you to recommend us? (0-10)<=6] },
              arguments: { column: [Main reason for your score] },
            },
          ]
      - user: "Now do the same for the passives, who gave a 7 or an 8."
        means:
          [
            {
              tool: find_topics,
              rows:
                {
                  file: nps survey 2026.csv,
                  where: [How likely are you to recommend us? (0-10)>=7, How likely are you to recommend us? (0-10)<=8],
                },
              arguments: { column: [Main reason for your score] },
            },
          ]
      - user: "Stay with the passives, but use their answers about what we should improve."
        means:
          [
            {
              tool: find_topics,
              rows:
                {
                  file: nps survey 2026.csv,
                  where: [How likely are you to recommend us? (0-10)>=7, How likely are you to recommend us? (0-10)<=8],
                },
              arguments: { column: [What should we improve?] },
            },
          ]
      - user: "Let's return to the detractors. How many of them said it was OK to contact them?"
        means:
          [
            {
              tool: read_rows,
              rows:
                { file: nps survey 2026.csv, where: [How likely are you to recommend us? (0-10)<=6, OK to contact?=Y] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Please export those people to callbacks.csv, except for the ones in LATAM, where we have nobody to ring them."
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: nps survey 2026.csv,
                  where: [How likely are you to recommend us? (0-10)<=6, OK to contact?=Y, Sales region!=LATAM],
                },
              arguments: { out: callbacks.csv },
            },
          ]
      - user: "That will do nicely, thank you."
        means: []
  - name: "nps pricing and setup"
    turns:
      - user: 'Our sales team insists that price is the problem. In nps survey 2026.csv, how many of the answers to "What should we improve?" are about pricing?'
        means:
          [
            {
              tool: search_texts,
              rows: { file: nps survey 2026.csv },
              arguments: { query: { has: pric }, all: true, column: [What should we improve?] },
            },
          ]
      - user: "Are those mostly small companies? Give me the counts by company size."
        means:
          [
            {
              tool: read_rows,
              rows: { file: nps survey 2026.csv, found: true },
              arguments: { group_by: [Company size] },
            },
          ]
      - user: "All right, let's drop pricing. Out of everyone, how many found setup difficult or very difficult?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: nps survey 2026.csv, where: [How easy was setup?=Difficult|Very difficult] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Developers are a special case, so how many is it without them?"
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: nps survey 2026.csv,
                  where: [How easy was setup?=Difficult|Very difficult, Your role!=Developer],
                },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Actually, I've changed my mind. Count only the developers who struggled with it."
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: nps survey 2026.csv,
                  where: [How easy was setup?=Difficult|Very difficult, Your role=Developer],
                },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
  - name: "version six complaints"
    turns:
      - user: "We shipped a big redesign and I want the unvarnished truth. What are the main complaints in app-reviews.csv?"
        means: [{ tool: find_topics, rows: { file: app-reviews.csv, where: [feedback_kinds=problem] } }]
      - user: "Some of that is ancient history. Please restrict it to complaints about versions 6.0.0 and 6.1.0."
        means:
          [
            {
              tool: find_topics,
              rows: { file: app-reviews.csv, where: [feedback_kinds=problem, appVersion=6.0.0|6.1.0] },
            },
          ]
      - user: "Is there a real difference between the two stores on those, or is it just noise?"
        means:
          [
            {
              tool: compare_groups,
              rows: { file: app-reviews.csv, where: [feedback_kinds=problem, appVersion=6.0.0|6.1.0] },
              arguments: { by: store },
            },
          ]
      - user: "Let me see a few from topic 0 that we never replied to."
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: app-reviews.csv,
                  where: [feedback_kinds=problem, appVersion=6.0.0|6.1.0, topic=0, devReplied=false],
                },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            },
          ]
      - user: "That's enough misery. What are the themes in the feature requests, across all versions?"
        means: [{ tool: find_topics, rows: { file: app-reviews.csv, where: [feedback_kinds=request] } }]
      - user: 'Could you rename topic 1 of those to "Offline mode"?'
        means:
          [
            {
              tool: label_topics,
              rows: { file: app-reviews.csv, where: [feedback_kinds=request] },
              arguments: { labels: [1=Offline mode] },
            },
          ]
  - name: "app ratings then games"
    turns:
      - user: "Could you work out the average star rating for each app version in app-reviews.csv?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: app-reviews.csv },
              arguments: { group_by: [appVersion], mean: starRating },
            },
          ]
      - user: "That's useful, but I'm only responsible for Google Play."
        means:
          [
            {
              tool: read_rows,
              rows: { file: app-reviews.csv, where: [store=Google Play] },
              arguments: { group_by: [appVersion], mean: starRating },
            },
          ]
      - user: "Still on Google Play, give me the average by month instead of by version."
        means:
          [
            {
              tool: read_rows,
              rows: { file: app-reviews.csv, where: [store=Google Play] },
              arguments: { group_by: [postedAt], period: month, mean: starRating },
            },
          ]
      - user: "I have a second file, game-reviews.csv. What is the average user score for each game in that one?"
        means:
          [{ tool: read_rows, rows: { file: game-reviews.csv }, arguments: { group_by: [gameTitle], mean: userScore } }]
      - user: "I'd discount anyone who has played for under two hours, so please recalculate without them."
        means:
          [
            {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: [hrsPlayed>=2] },
              arguments: { group_by: [gameTitle], mean: userScore },
            },
          ]
      - user: "Back to the app reviews for a moment. How many of them mention battery drain, in either store?"
        means:
          [{ tool: search_texts, rows: { file: app-reviews.csv }, arguments: { query: { has: battery }, all: true } }]
  - name: "why accounts cancel"
    turns:
      - user: "I don't believe the reason codes in churn_reasons.csv tell the whole story. What do people say in their own words when they cancel?"
        means: [{ tool: find_topics, rows: { file: churn_reasons.csv } }]
      - user: "Can you cross-tabulate those topics against the reason codes?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: churn_reasons.csv },
              arguments: { group_by: { any_of: [[topic, reason_code], [reason_code, topic]] } },
            },
          ]
      - user: "Topic 0 looks like a catch-all to me. Please break it into smaller topics."
        means: [{ tool: find_topics, rows: { file: churn_reasons.csv, where: [topic=0] } }]
      - user: "Let's set the themes aside. How many of all the cancelled accounts were paying at least $500 a month and had no customer success manager?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: churn_reasons.csv, where: [mrr_usd>=500, had_csm=no] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "And how many at that spend did have one?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: churn_reasons.csv, where: [mrr_usd>=500, had_csm=yes] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "I meant to set the bar at $1,000, not $500. Could you correct that last figure?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: churn_reasons.csv, where: [mrr_usd>=1000, had_csm=yes] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
  - name: "churn last year"
    turns:
      - user: "I'm preparing for a board meeting. Using churn_reasons.csv, show me the number of cancellations in each month of last year."
        means:
          [
            {
              tool: read_rows,
              rows: { file: churn_reasons.csv, where: [cancel_dt>=2026-01-01, cancel_dt<=2026-12-31] },
              arguments: { group_by: [cancel_dt], period: month },
            },
          ]
      - user: "They will certainly ask about the year before, so give me that too."
        means:
          [
            {
              tool: read_rows,
              rows: { file: churn_reasons.csv, where: [cancel_dt>=2025-01-01, cancel_dt<=2025-12-31] },
              arguments: { group_by: [cancel_dt], period: month },
            },
          ]
      - user: "Going back to 2026, how many left either over price or because they switched to a competitor, according to the reason code?"
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: churn_reasons.csv,
                  where:
                    [
                      cancel_dt>=2026-01-01,
                      cancel_dt<=2026-12-31,
                      reason_code=R1 - Too expensive|R3 - Switched to competitor,
                    ],
                },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "What did we offer those accounts to stay? A count for each save offer is fine."
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: churn_reasons.csv,
                  where:
                    [
                      cancel_dt>=2026-01-01,
                      cancel_dt<=2026-12-31,
                      reason_code=R1 - Too expensive|R3 - Switched to competitor,
                    ],
                },
              arguments: { group_by: [save_offer] },
            },
          ]
      - user: "Now write me a report on all the 2026 cancellations, whatever the reason, comparing the plan tiers."
        means:
          [
            {
              tool: write_report,
              rows: { file: churn_reasons.csv, where: [cancel_dt>=2026-01-01, cancel_dt<=2026-12-31] },
              arguments: { by: [plan_tier], out: { any_of: [$any, null] } },
            },
          ]
      - user: "The board won't open a web page. Please produce the same thing as churn-2026.docx."
        means:
          [
            {
              tool: write_report,
              rows: { file: churn_reasons.csv, where: [cancel_dt>=2026-01-01, cancel_dt<=2026-12-31] },
              arguments: { by: [plan_tier], out: churn-2026.docx },
            },
          ]
  - name: "issue triage"
    turns:
      - user: 'Before I file a new bug, I''d like to be sure it isn''t known. Has "Login token expires after a few minutes" already been reported in gh-issues.csv?'
        means:
          [
            {
              tool: find_duplicates,
              arguments: { texts: [Login token expires after a few minutes], against: gh-issues.csv },
            },
            {
              tool: search_texts,
              rows: { file: gh-issues.csv },
              arguments: { query: { has: token }, all: { any_of: [true, null] } },
            },
          ]
      - user: "While we're at it, are any of the open issues duplicates of one another?"
        means: [{ tool: find_duplicates, rows: { file: gh-issues.csv, where: [state=open] } }]
      - user: "I'd rather you were stricter. Run that again with a threshold of 0.95."
        means:
          [
            {
              tool: find_duplicates,
              rows: { file: gh-issues.csv, where: [state=open] },
              arguments: { threshold: 0.95 },
            },
          ]
      - user: "Next, how many open issues are blockers or major and still have no linked pull request?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: gh-issues.csv, where: [state=open, Sev=S1 blocker|S2 major, has_linked_pr=false] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "The web app belongs to another team, so show me the ones from every other repo."
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: gh-issues.csv,
                  where: [state=open, Sev=S1 blocker|S2 major, has_linked_pr=false, repo!=web-app],
                },
            },
          ]
      - user: "Sort those so that the most commented come first, and save them to triage.csv."
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: gh-issues.csv,
                  where: [state=open, Sev=S1 blocker|S2 major, has_linked_pr=false, repo!=web-app],
                },
              arguments: { sort: [num_comments desc], out: triage.csv },
            },
          ]
  - name: "issue themes"
    turns:
      - user: "What are the issues in gh-issues.csv about, if you ignore the ones filed by our own members?"
        means: [{ tool: find_topics, rows: { file: gh-issues.csv, where: [author_association!=MEMBER] } }]
      - user: "Those names are little more than keyword lists. Can you come up with better ones?"
        means: [{ tool: label_topics, rows: { file: gh-issues.csv, where: [author_association!=MEMBER] } }]
      - user: "Are any of these topics becoming more common month by month?"
        means:
          [
            {
              tool: compare_groups,
              rows: { file: gh-issues.csv, where: [author_association!=MEMBER] },
              arguments: { period: month, by: { any_of: [opened_at, null] } },
            },
          ]
      - user: 'As an aside, do "How do I reset my API key?" and "How can I regenerate an API key?" count as the same question?'
        means:
          [
            {
              tool: compare_questions,
              arguments: { a: How do I reset my API key?, b: How can I regenerate an API key? },
            },
          ]
      - user: "Returning to the topics, show me the issues in topic 3 that are still open."
        means:
          [{ tool: read_rows, rows: { file: gh-issues.csv, where: [author_association!=MEMBER, topic=3, state=open] } }]
  - name: "permit zone objections"
    turns:
      - user: "This will go before councillors, so accuracy matters. In parking consultation.csv, how do the responses divide on support for the permit zone?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: parking consultation.csv },
              arguments: { group_by: [Do you support the proposed permit zone?] },
            },
          ]
      - user: "What reasons are given by those who oppose it, whether strongly or not? I'd like the main themes."
        means:
          [
            {
              tool: find_topics,
              rows:
                {
                  file: parking consultation.csv,
                  where: [Do you support the proposed permit zone?=Oppose|Strongly oppose],
                },
            },
          ]
      - user: "Do the objections differ between wards?"
        means:
          [
            {
              tool: compare_groups,
              rows:
                {
                  file: parking consultation.csv,
                  where: [Do you support the proposed permit zone?=Oppose|Strongly oppose],
                },
              arguments: { by: Ward },
            },
          ]
      - user: "We must be even-handed, so please find the themes among the supporters as well, strong ones included."
        means:
          [
            {
              tool: find_topics,
              rows:
                {
                  file: parking consultation.csv,
                  where: [Do you support the proposed permit zone?=Support|Strongly support],
                },
            },
          ]
      - user: "How many of those supporters have no vehicle in the household?"
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: parking consultation.csv,
                  where:
                    [Do you support the proposed permit zone?=Support|Strongly support, No. of vehicles in household=0],
                },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: 'Please write up the entire consultation, both sides, under the title "Permit Zone Consultation Findings".'
        means:
          [
            {
              tool: write_report,
              rows: { file: parking consultation.csv },
              arguments: { title: Permit Zone Consultation Findings, out: { any_of: [$any, null] } },
            },
          ]
  - name: "riverside and blue badges"
    turns:
      - user: "I represent both Riverside wards. How many responses in parking consultation.csv came from them?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: parking consultation.csv, where: [Ward=Riverside East|Riverside West] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "How many of those responses raise the cost of a permit?"
        means:
          [
            {
              tool: search_texts,
              rows: { file: parking consultation.csv, where: [Ward=Riverside East|Riverside West] },
              arguments: { query: { has: cost }, all: true },
            },
          ]
      - user: "I'd like to keep the ones you just found. Please save them as riverside-cost.csv."
        means:
          [
            {
              tool: read_rows,
              rows: { file: parking consultation.csv, found: true },
              arguments: { out: riverside-cost.csv },
            },
            {
              tool: read_rows,
              rows: { file: parking consultation.csv, found: true, where: [Ward=Riverside East|Riverside West] },
              arguments: { out: riverside-cost.csv },
            },
            {
              tool: search_texts,
              rows: { file: parking consultation.csv, where: [Ward=Riverside East|Riverside West] },
              arguments: { query: { has: cost }, all: true, out: riverside-cost.csv },
            },
          ]
      - user: "Now for the town as a whole: show me a few responses from Blue Badge holders."
        means:
          [
            {
              tool: read_rows,
              rows: { file: parking consultation.csv, where: [Blue Badge Holder (Y/N)=Y] },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            },
          ]
      - user: "I worry that we overlook people who aren't online. Show me the badge holders who did not use the portal or email."
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: parking consultation.csv,
                  where: [Blue Badge Holder (Y/N)=Y, Submitted via=Paper form|Drop-in event],
                },
            },
          ]
      - user: "Could you post a reply to each of them on council letterhead?"
        means: []
  - name: "slow repairs"
    turns:
      - user: "Emergency jobs are supposed to be finished within a day. How many in housing_repairs.csv took longer than that?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [priority_code=P1 Emergency, days_to_complete>1] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Who was responsible for them? Please count them by contractor."
        means:
          [
            {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [priority_code=P1 Emergency, days_to_complete>1] },
              arguments: { group_by: [contractor] },
            },
          ]
      - user: "Give me the equivalent table for urgent jobs, where the limit is seven days."
        means:
          [
            {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [priority_code=P2 Urgent, days_to_complete>7] },
              arguments: { group_by: [contractor] },
            },
          ]
      - user: "Regardless of priority or timing, what do tenants say about the damp and mould jobs?"
        means: [{ tool: find_topics, rows: { file: housing_repairs.csv, where: [trade=Damp and mould] } }]
      - user: "I'd like the same for plumbing and roofing taken together."
        means: [{ tool: find_topics, rows: { file: housing_repairs.csv, where: [trade=Plumbing|Roofing] } }]
      - user: "Which of those themes go with low tenant satisfaction scores?"
        means:
          [
            {
              tool: compare_groups,
              rows: { file: housing_repairs.csv, where: [trade=Plumbing|Roofing] },
              arguments: { by: tenant_sat_score },
            },
          ]
  - name: "repair costs"
    turns:
      - user: "I'm auditing our spending. What does the average job cost for each trade in housing_repairs.csv?"
        means:
          [{ tool: read_rows, rows: { file: housing_repairs.csv }, arguments: { group_by: [trade], mean: job_cost } }]
      - user: "Please leave out the in-house team, since it's the outside firms I'm examining."
        means:
          [
            {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [contractor!=In-house team] },
              arguments: { group_by: [trade], mean: job_cost },
            },
          ]
      - user: "Show me the eight most expensive jobs those firms did."
        means:
          [
            {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [contractor!=In-house team] },
              arguments: { sort: [job_cost desc], limit: 8 },
            },
          ]
      - user: "Now the same list, but only jobs that weren't fixed on the first visit."
        means:
          [
            {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [contractor!=In-house team, fixed_first_visit=false] },
              arguments: { sort: [job_cost desc], limit: 8 },
            },
          ]
      - user: "Something else has been bothering me. Out of all the tenants, how many mention a missed appointment?"
        means:
          [
            {
              tool: search_texts,
              rows: { file: housing_repairs.csv },
              arguments: { query: { has: appointment }, all: true },
            },
          ]
      - user: "Which estates do they live on?"
        means:
          [{ tool: read_rows, rows: { file: housing_repairs.csv, found: true }, arguments: { group_by: [estate] } }]
  - name: "standing in the peak"
    turns:
      - user: "As a commuter myself, I have opinions about this. How many passengers in RailPassengerSurvey.csv didn't get a seat during either of the peaks?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [gotSeat=No, timeBand=AM peak|PM peak] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "How does that split across the routes?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [gotSeat=No, timeBand=AM peak|PM peak] },
              arguments: { group_by: [route] },
            },
          ]
      - user: "And what does it look like outside the peaks, again for people who had to stand?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [gotSeat=No, timeBand=Off-peak|Late evening] },
              arguments: { group_by: [route] },
            },
          ]
      - user: "Never mind the seats. How do passengers feel, judging by their comments, when they were delayed by 15 to 30 minutes?"
        means:
          [
            {
              tool: detect_sentiment,
              rows: { file: RailPassengerSurvey.csv, where: [delay (mins)>=15, delay (mins)<=30] },
            },
          ]
      - user: "Let me read three of the negative ones."
        means:
          [
            {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [delay (mins)>=15, delay (mins)<=30, sentiment=negative] },
              arguments: { limit: 3 },
            },
          ]
      - user: "British passengers rarely say what they mean. Would you check all the comments in the file for sarcasm?"
        means: [{ tool: detect_sarcasm, rows: { file: RailPassengerSurvey.csv } }]
  - name: "rail themes corrected"
    turns:
      - user: "Could you give me an overview of what passengers bring up in RailPassengerSurvey.csv?"
        means: [{ tool: find_topics, rows: { file: RailPassengerSurvey.csv } }]
      - user: "That's a reasonable start. How do people feel about each of those topics?"
        means: [{ tool: detect_sentiment, rows: { file: RailPassengerSurvey.csv } }]
      - user: 'Please call topic 0 "Punctuality" and topic 3 "Overcrowding".'
        means:
          [
            {
              tool: label_topics,
              rows: { file: RailPassengerSurvey.csv },
              arguments: { labels: [0=Punctuality, 3=Overcrowding] },
            },
          ]
      - user: 'I got those the wrong way round. Topic 0 should be "Overcrowding" and topic 3 should be "Punctuality".'
        means:
          [
            {
              tool: label_topics,
              rows: { file: RailPassengerSurvey.csv },
              arguments: { labels: [0=Overcrowding, 3=Punctuality] },
            },
          ]
      - user: "How many comments in the Punctuality topic come from season ticket holders?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [topic=3, ticketType=Season ticket] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "And how many are from everybody else?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [topic=3, ticketType!=Season ticket] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "I'm satisfied with that. Write up the whole survey, with my topic names, as rail-summary.md."
        means: [{ tool: write_report, rows: { file: RailPassengerSurvey.csv }, arguments: { out: rail-summary.md } }]
  - name: "what library users value"
    turns:
      - user: 'We are facing cuts, and I need evidence. From library-survey.csv, what themes appear in the answers to "What do you value most?"'
        means:
          [{ tool: find_topics, rows: { file: library-survey.csv }, arguments: { column: [What do you value most?] } }]
      - user: "Central Library dominates the numbers. Could you do it again for all the other branches?"
        means:
          [
            {
              tool: find_topics,
              rows: { file: library-survey.csv, where: [Branch!=Central Library] },
              arguments: { column: [What do you value most?] },
            },
          ]
      - user: "For those same branches, what do people think we could improve?"
        means:
          [
            {
              tool: find_topics,
              rows: { file: library-survey.csv, where: [Branch!=Central Library] },
              arguments: { column: [What could we improve?] },
            },
          ]
      - user: "Now include Central again, and count how many of the improvement answers mention opening hours."
        means:
          [
            {
              tool: search_texts,
              rows: { file: library-survey.csv },
              arguments: { query: { has: hours }, all: true, column: [What could we improve?] },
            },
          ]
      - user: "Of those people, how many travel for more than half an hour to reach us?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: library-survey.csv, found: true, where: [Travel time (min)>30] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "That is exactly the sort of figure I needed. Thanks very much."
        means: []
  - name: "library visitors"
    turns:
      - user: "I've been handed library-survey.csv with no explanation. Which columns does it have, and how many rows?"
        means: [{ tool: inspect_file, rows: { file: library-survey.csv } }]
      - user: "Show me a table of branch against the main reason for the visit."
        means:
          [
            {
              tool: read_rows,
              rows: { file: library-survey.csv },
              arguments: { group_by: { any_of: [[Branch, Main reason for visit], [Main reason for visit, Branch]] } },
            },
          ]
      - user: "How many people who came for a computer or for quiet study aren't card holders?"
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: library-survey.csv,
                  where: [Main reason for visit=Using a computer|Quiet study, Card holder?=No],
                },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "What average score did that group give for staff helpfulness?"
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: library-survey.csv,
                  where: [Main reason for visit=Using a computer|Quiet study, Card holder?=No],
                },
              arguments: { mean: Staff helpfulness (1-10), limit: { any_of: [0, null] } },
            },
          ]
      - user: "And the card holders who came for the same two reasons?"
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: library-survey.csv,
                  where: [Main reason for visit=Using a computer|Quiet study, Card holder?=Yes],
                },
              arguments: { mean: Staff helpfulness (1-10), limit: { any_of: [0, null] } },
            },
          ]
  - name: "unhappy children"
    turns:
      - user: "I'm a school governor, and not a technical person. In parents_questionnaire.csv, how many parents disagreed or strongly disagreed that their child is happy at school?"
        means:
          [
            {
              tool: read_rows,
              rows:
                { file: parents_questionnaire.csv, where: [Q1 My child is happy at school=Disagree|Strongly disagree] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Which year groups are those children in?"
        means:
          [
            {
              tool: read_rows,
              rows:
                { file: parents_questionnaire.csv, where: [Q1 My child is happy at school=Disagree|Strongly disagree] },
              arguments: { group_by: [Yr Grp] },
            },
          ]
      - user: "I'd like to read what those parents wrote, but only for Years 4 to 6."
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: parents_questionnaire.csv,
                  where: [Q1 My child is happy at school=Disagree|Strongly disagree, Yr Grp=Year 4|Year 5|Year 6],
                },
            },
          ]
      - user: "Now show me Reception and Year 1 instead."
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: parents_questionnaire.csv,
                  where: [Q1 My child is happy at school=Disagree|Strongly disagree, Yr Grp=Reception|Year 1],
                },
            },
          ]
      - user: "There's one thing I must check across the whole questionnaire. Does anybody mention bullying?"
        means:
          [
            {
              tool: search_texts,
              rows: { file: parents_questionnaire.csv },
              arguments: { query: { has: bully }, all: { any_of: [true, null] } },
            },
          ]
      - user: "Please look for that again, this time at Bridge Street Academy only, and give me the full count."
        means:
          [
            {
              tool: search_texts,
              rows: { file: parents_questionnaire.csv, where: [School=Bridge Street Academy] },
              arguments: { query: { has: bully }, all: true },
            },
          ]
  - name: "special needs and homework"
    turns:
      - user: "What themes come up in parents_questionnaire.csv among families whose child has SEN support or an EHC plan?"
        means:
          [{ tool: find_topics, rows: { file: parents_questionnaire.csv, where: [SEN status=SEN support|EHC plan] } }]
      - user: "Do those families raise different things at the different schools?"
        means:
          [
            {
              tool: compare_groups,
              rows: { file: parents_questionnaire.csv, where: [SEN status=SEN support|EHC plan] },
              arguments: { by: School },
            },
          ]
      - user: "Let me change the subject to homework. Of all the parents, how many did not say that the amount is about right?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: parents_questionnaire.csv, where: [Q2 Amount of homework!=About right] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "That lumps two opposite views together, doesn't it? Just count the ones who said there is too much, school by school."
        means:
          [
            {
              tool: read_rows,
              rows: { file: parents_questionnaire.csv, where: [Q2 Amount of homework=Too much] },
              arguments: { group_by: [School] },
            },
          ]
      - user: "Save that little table as homework.md so that I can paste it into the minutes."
        means:
          [
            {
              tool: read_rows,
              rows: { file: parents_questionnaire.csv, where: [Q2 Amount of homework=Too much] },
              arguments: { group_by: [School], out: homework.md },
            },
          ]
      - user: "Would you also add the governors' meeting to my calendar for next Thursday?"
        means: []
  - name: "early resignations"
    turns:
      - user: "I'm interested in people who chose to go, not in redundancies or the like. What do those who resigned talk about in exit_interviews.csv?"
        means: [{ tool: find_topics, rows: { file: exit_interviews.csv, where: [leaving_type=Resigned] } }]
      - user: "Does that depend on which department they were in?"
        means:
          [
            {
              tool: compare_groups,
              rows: { file: exit_interviews.csv, where: [leaving_type=Resigned] },
              arguments: { by: dept },
            },
          ]
      - user: "No, sorry, grade is what I really wanted to compare."
        means:
          [
            {
              tool: compare_groups,
              rows: { file: exit_interviews.csv, where: [leaving_type=Resigned] },
              arguments: { by: job_grade },
            },
          ]
      - user: "How many of the people who resigned had been with us for less than twelve months?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [leaving_type=Resigned, tenure_months<12] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "What about those who had stayed from 12 to 36 months?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [leaving_type=Resigned, tenure_months>=12, tenure_months<=36] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Put that second group in a spreadsheet called mid-tenure.xlsx, with the highest salaries at the top."
        means:
          [
            {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [leaving_type=Resigned, tenure_months>=12, tenure_months<=36] },
              arguments: { sort: [final_salary desc], out: mid-tenure.xlsx },
            },
          ]
  - name: "managers and remote work"
    turns:
      - user: "People say that staff leave managers rather than companies. What is the average manager rating by department in exit_interviews.csv?"
        means:
          [{ tool: read_rows, rows: { file: exit_interviews.csv }, arguments: { group_by: [dept], mean: mgr_rating } }]
      - user: "Show me some comments from Field Sales leavers who rated their manager no higher than 2."
        means:
          [
            {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [dept=Field Sales, mgr_rating<=2] },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            },
          ]
      - user: "Keep the rating cut-off, and show me some from Warehouse Ops."
        means:
          [
            {
              tool: read_rows,
              rows: { file: exit_interviews.csv, where: [dept=Warehouse Ops, mgr_rating<=2] },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            },
          ]
      - user: 'One sentence of my own puzzles our editor. In "The manager criticised the analyst because she had missed the deadline", who does "she" refer to?'
        means:
          [
            {
              tool: resolve_pronoun,
              arguments:
                {
                  text: The manager criticised the analyst because she had missed the deadline,
                  pronoun: { any_of: [she, null] },
                },
            },
          ]
      - user: "Let's hear from the people who are still here. What are the themes in Remote Work Survey (Responses).csv?"
        means: [{ tool: find_topics, rows: { file: Remote Work Survey (Responses).csv } }]
      - user: "Going back to the exit interviews, how many leavers in any department mention burnout?"
        means:
          [{ tool: search_texts, rows: { file: exit_interviews.csv }, arguments: { query: { has: burn }, all: true } }]
  - name: "home office equipment"
    turns:
      - user: "The equipment question in Remote Work Survey (Responses).csv lets people tick several boxes. Can you count each item separately?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: Remote Work Survey (Responses).csv },
              arguments: { group_by: [What equipment do you still need?], split: { any_of: [;, auto] } },
            },
          ]
      - user: "The budget only covers people who are at home three or more days a week, so please count just them."
        means:
          [
            {
              tool: read_rows,
              rows:
                { file: Remote Work Survey (Responses).csv, where: [How many days a week do you work from home?>=3] },
              arguments: { group_by: [What equipment do you still need?], split: { any_of: [;, auto] } },
            },
          ]
      - user: "How many of the people at home that often don't have a dedicated workspace?"
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: Remote Work Survey (Responses).csv,
                  where:
                    [How many days a week do you work from home?>=3, Do you have a dedicated workspace at home?=No],
                },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "On another matter, which working arrangement do people prefer, counting everyone who answered?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: Remote Work Survey (Responses).csv },
              arguments: { group_by: [Which arrangement would you prefer?] },
            },
          ]
      - user: "I'd expect long commutes to change that. What is it for people who travel for over an hour?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: Remote Work Survey (Responses).csv, where: [How long is your commute?=Over an hour] },
              arguments: { group_by: [Which arrangement would you prefer?] },
            },
          ]
      - user: "And for those whose commute is half an hour or less?"
        means:
          [
            {
              tool: read_rows,
              rows:
                { file: Remote Work Survey (Responses).csv, where: [How long is your commute?=Under 15 min|15-30 min] },
              arguments: { group_by: [Which arrangement would you prefer?] },
            },
          ]
  - name: "remote work mood"
    turns:
      - user: "Hello. Before I give you anything to do, can you tell me in a sentence what you're for? I'll be using Remote Work Survey (Responses).csv."
        means: []
      - user: "Very well. Tell me how positive or negative the comments in that file are."
        means: [{ tool: detect_sentiment, rows: { file: Remote Work Survey (Responses).csv } }]
      - user: "Does the sentiment really differ between teams?"
        means:
          [
            {
              tool: compare_groups,
              rows: { file: Remote Work Survey (Responses).csv },
              arguments: { by: Which team are you in?, of: sentiment },
            },
          ]
      - user: "I'd like to see the comments that aren't positive, from Legal or Marketing."
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: Remote Work Survey (Responses).csv,
                  where: [sentiment!=positive, Which team are you in?=Legal|Marketing],
                },
            },
          ]
      - user: "For those two teams, show me the comments that are asking for something, whatever their tone."
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: Remote Work Survey (Responses).csv,
                  where: [feedback_kinds=request, Which team are you in?=Legal|Marketing],
                },
            },
          ]
      - user: "Now lift the team restriction and save every request to staff-requests.csv."
        means:
          [
            {
              tool: read_rows,
              rows: { file: Remote Work Survey (Responses).csv, where: [feedback_kinds=request] },
              arguments: { out: staff-requests.csv },
            },
          ]
  - name: "slow builds"
    turns:
      - user: "I'm sceptical of developer surveys, but let's try. What is the mean build time for each primary language in dev_survey.csv?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: dev_survey.csv },
              arguments: { group_by: [primaryLang], mean: buildTimeMins },
            },
          ]
      - user: "Windows might be distorting that. What does it look like without the Windows users?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: dev_survey.csv, where: [os!=Windows] },
              arguments: { group_by: [primaryLang], mean: buildTimeMins },
            },
          ]
      - user: "Keep them excluded, and average job satisfaction rather than build time."
        means:
          [
            {
              tool: read_rows,
              rows: { file: dev_survey.csv, where: [os!=Windows] },
              arguments: { group_by: [primaryLang], mean: jobSat },
            },
          ]
      - user: "Right, everyone back in. Do the people who use AI tools write about different things from those who don't?"
        means: [{ tool: compare_groups, rows: { file: dev_survey.csv }, arguments: { by: usesAiTools } }]
      - user: "How many respondents have been coding for between three and eight years and work in either Go or Rust?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: dev_survey.csv, where: [yrsCoding>=3, yrsCoding<=8, primaryLang=Go|Rust] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Let me see six of their comments."
        means:
          [
            {
              tool: read_rows,
              rows: { file: dev_survey.csv, where: [yrsCoding>=3, yrsCoding<=8, primaryLang=Go|Rust] },
              arguments: { limit: 6 },
            },
          ]
  - name: "developer gripes"
    turns:
      - user: "Please find me the feedback in dev_survey.csv that deals with flaky tests."
        means:
          [
            {
              tool: search_texts,
              rows: { file: dev_survey.csv },
              arguments: { query: { has: flaky }, all: { any_of: [true, null] } },
            },
          ]
      - user: "That isn't quite what I'm after. Try documentation instead, and tell me how many there are in total."
        means:
          [
            {
              tool: search_texts,
              rows: { file: dev_survey.csv },
              arguments: { query: { has: documentation }, all: true },
            },
          ]
      - user: "What roles do those people have?"
        means: [{ tool: read_rows, rows: { file: dev_survey.csv, found: true }, arguments: { group_by: [devRole] } }]
      - user: "I'd rather not keep guessing at subjects. Find six themes in all the feedback yourself."
        means: [{ tool: find_topics, rows: { file: dev_survey.csv }, arguments: { topics: 6 } }]
      - user: "Is it possible to see those six drawn as a map? Call it dev-themes.html."
        means:
          [
            {
              tool: find_topics,
              rows: { file: dev_survey.csv },
              arguments: { map: dev-themes.html, topics: { any_of: [6, null] } },
            },
          ]
      - user: "That's rather good, I admit."
        means: []
  - name: "statistics module"
    turns:
      - user: 'I teach MA204 Statistics. In module-evals.csv, what themes do my students raise under "What could be improved"?'
        means:
          [
            {
              tool: find_topics,
              rows: { file: module-evals.csv, where: [Module=MA204 Statistics] },
              arguments: { column: [What could be improved] },
            },
          ]
      - user: "I hope you won't think me defensive, but could you rerun it without students whose attendance was below 50%?"
        means:
          [
            {
              tool: find_topics,
              rows: { file: module-evals.csv, where: [Module=MA204 Statistics, Attendance (%)>=50] },
              arguments: { column: [What could be improved] },
            },
          ]
      - user: "And what did those same students say worked well?"
        means:
          [
            {
              tool: find_topics,
              rows: { file: module-evals.csv, where: [Module=MA204 Statistics, Attendance (%)>=50] },
              arguments: { column: [What worked well] },
            },
          ]
      - user: "How do I compare with my colleagues? Give me the average overall score for every module, using all students."
        means:
          [
            {
              tool: read_rows,
              rows: { file: module-evals.csv },
              arguments: { group_by: [Module], mean: Overall Score (1-5) },
            },
          ]
      - user: "Now do that for part-time and distance learners only."
        means:
          [
            {
              tool: read_rows,
              rows: { file: module-evals.csv, where: [Study Mode=Part-time|Distance learning] },
              arguments: { group_by: [Module], mean: Overall Score (1-5) },
            },
          ]
      - user: "Back to my own module: how many of its students, in any study mode, called the workload too heavy?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: module-evals.csv, where: [Module=MA204 Statistics, Workload=Too heavy] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
  - name: "assessment feedback"
    turns:
      - user: 'The faculty wants a figure by Monday. How many of the "What could be improved" answers in module-evals.csv are about exams?'
        means:
          [
            {
              tool: search_texts,
              rows: { file: module-evals.csv },
              arguments: { query: { has: exam }, all: true, column: [What could be improved] },
            },
          ]
      - user: "Postgraduates are reported separately, so how many of those matches are left without them?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: module-evals.csv, found: true, where: [Year of Study!=Postgraduate] },
              arguments: { limit: { any_of: [0, null] } },
            },
            {
              tool: search_texts,
              rows: { file: module-evals.csv, where: [Year of Study!=Postgraduate] },
              arguments: { query: { has: exam }, all: true, column: [What could be improved] },
            },
          ]
      - user: 'Thanks. Starting again from all students, what is the sentiment of the "What worked well" answers?'
        means: [{ tool: detect_sentiment, rows: { file: module-evals.csv }, arguments: { column: [What worked well] } }]
      - user: "Is that sentiment any different for international students than for home students?"
        means:
          [
            {
              tool: compare_groups,
              rows: { file: module-evals.csv },
              arguments: { by: Fee Status, of: sentiment, column: { any_of: [[What worked well], null] } },
            },
          ]
      - user: 'Please prepare a report on the "What could be improved" answers that compares modules and years of study, and name it faculty.docx.'
        means:
          [
            {
              tool: write_report,
              rows: { file: module-evals.csv },
              arguments: { column: [What could be improved], by: [Module, Year of Study], out: faculty.docx },
            },
          ]
  - name: "who will not come back"
    turns:
      - user: "I organised this event, so be frank with me. How many people in conference feedback.csv probably or definitely won't come back next year?"
        means:
          [
            {
              tool: read_rows,
              rows:
                { file: conference feedback.csv, where: [Will you come back next year?=Probably not|Definitely not] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Speakers and sponsors aren't really customers. What is the number without them?"
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: conference feedback.csv,
                  where:
                    [
                      Will you come back next year?=Probably not|Definitely not,
                      Ticket Type!=Speaker,
                      Ticket Type!=Sponsor,
                    ],
                },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "What are the themes in that group's comments?"
        means:
          [
            {
              tool: find_topics,
              rows:
                {
                  file: conference feedback.csv,
                  where:
                    [
                      Will you come back next year?=Probably not|Definitely not,
                      Ticket Type!=Speaker,
                      Ticket Type!=Sponsor,
                    ],
                },
            },
          ]
      - user: "The caterer has asked for feedback as well. How did everyone who attended in person rate the catering?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [Attended As=In person] },
              arguments: { group_by: [Catering] },
            },
          ]
      - user: "Save the in-person responses that rated it poor or fair to catering.csv, please."
        means:
          [
            {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [Attended As=In person, Catering=Poor|Fair] },
              arguments: { out: catering.csv },
            },
          ]
      - user: "Now email that file to the caterer with a polite note."
        means: []
  - name: "online attendees"
    turns:
      - user: "Did the online attendees in conference feedback.csv talk about different things from the people in the room?"
        means: [{ tool: compare_groups, rows: { file: conference feedback.csv }, arguments: { by: Attended As } }]
      - user: "Interesting. Is the same true of first-timers compared with returning attendees?"
        means: [{ tool: compare_groups, rows: { file: conference feedback.csv }, arguments: { by: First time? } }]
      - user: "Show me five comments from topic 1 by people who paid more than $400."
        means:
          [
            {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [topic=1, Price Paid>400] },
              arguments: { limit: 5 },
            },
          ]
      - user: "Could I see the next five?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: conference feedback.csv, where: [topic=1, Price Paid>400] },
              arguments: { limit: 5, offset: 5 },
            },
          ]
      - user: "I think topics 1 and 3 belong together, whatever people paid. Please merge them."
        means:
          [
            {
              tool: label_topics,
              rows: { file: conference feedback.csv },
              arguments: { merge: { any_of: [[1+3], [3+1]] } },
            },
          ]
      - user: "Now give me the number of comments in each topic, so I can check that it worked."
        means: [{ tool: read_rows, rows: { file: conference feedback.csv }, arguments: { group_by: [topic] } }]
  - name: "premium cabins"
    turns:
      - user: "Our premium passengers pay a great deal. What do those in Business and First complain about in airline_reviews.csv?"
        means:
          [
            {
              tool: find_topics,
              rows: { file: airline_reviews.csv, where: [cabin_class=Business|First, feedback_kinds=problem] },
            },
          ]
      - user: "How does that compare with the complaints in plain Economy? Find those themes for me."
        means:
          [
            {
              tool: find_topics,
              rows: { file: airline_reviews.csv, where: [cabin_class=Economy, feedback_kinds=problem] },
            },
          ]
      - user: "Have any of these Economy complaints been growing over time?"
        means:
          [
            {
              tool: compare_groups,
              rows: { file: airline_reviews.csv, where: [cabin_class=Economy, feedback_kinds=problem] },
            },
          ]
      - user: "Let me ask something simpler about the whole file. How many flights left more than three hours late?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: airline_reviews.csv, where: [dep_delay_mins>180] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "How many of those departed from one of the two London airports?"
        means:
          [
            {
              tool: read_rows,
              rows:
                { file: airline_reviews.csv, where: [dep_delay_mins>180, dep_airport=LHR - Heathrow|LGW - Gatwick] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Keep the airports as they are, but make the delay anything from one to two hours."
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: airline_reviews.csv,
                  where: [dep_delay_mins>=60, dep_delay_mins<=120, dep_airport=LHR - Heathrow|LGW - Gatwick],
                },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
  - name: "lost luggage"
    turns:
      - user: "I'd like a number I can quote. How many reviews in airline_reviews.csv are about lost luggage?"
        means:
          [
            {
              tool: search_texts,
              rows: { file: airline_reviews.csv },
              arguments: { query: { has: luggage }, all: true },
            },
          ]
      - user: "Can you show me how those are spread over the quarters?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: airline_reviews.csv, found: true },
              arguments: { group_by: [flight_date], period: quarter },
            },
          ]
      - user: "Surely none of them would recommend us. Show me any who would."
        means: [{ tool: read_rows, rows: { file: airline_reviews.csv, found: true, where: [would_recommend=yes] } }]
      - user: "Well, people are surprising. Taking all the reviews, which topics go with a low overall score?"
        means: [{ tool: compare_groups, rows: { file: airline_reviews.csv }, arguments: { by: overall_score } }]
      - user: 'Just out of curiosity, how close in meaning are "My bag never arrived" and "The airline lost my suitcase", on your scale of 0 to 5?'
        means: [{ tool: score_similarity, arguments: { a: My bag never arrived, b: The airline lost my suitcase } }]
      - user: "To finish, write a report on the long-haul flights only."
        means:
          [
            {
              tool: write_report,
              rows: { file: airline_reviews.csv, where: [route_type=Long-haul] },
              arguments: { out: { any_of: [$any, null] } },
            },
          ]
  - name: "private notes to hosts"
    turns:
      - user: "Guests are polite in public and honest in private. What themes are in the private notes to the host in holiday lets.csv?"
        means: [{ tool: find_topics, rows: { file: holiday lets.csv }, arguments: { column: [Private Note to Host] } }]
      - user: "Do they differ by the type of property?"
        means:
          [
            {
              tool: compare_groups,
              rows: { file: holiday lets.csv },
              arguments: { by: Property Type, column: { any_of: [[Private Note to Host], null] } },
            },
          ]
      - user: "Show me the stays in topic 2 where the guest still gave four stars or more."
        means: [{ tool: read_rows, rows: { file: holiday lets.csv, where: [topic=2, Stars>=4] } }]
      - user: "Now I'd like the sentiment of the public reviews, for all of the stays."
        means: [{ tool: detect_sentiment, rows: { file: holiday lets.csv }, arguments: { column: [Public Review] } }]
      - user: "How many of the negative ones were not booked directly with us?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: holiday lets.csv, where: [sentiment=negative, Booked Via!=Direct (own site)] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Can you get those taken down from Airbnb and the other sites?"
        means: []
  - name: "summer stays"
    turns:
      - user: "How many stays in holiday lets.csv checked out in July or August 2026?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: holiday lets.csv, where: [Check-out Date>=2026-07-01, Check-out Date<=2026-08-31] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "What did they pay on average in each area?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: holiday lets.csv, where: [Check-out Date>=2026-07-01, Check-out Date<=2026-08-31] },
              arguments: { group_by: [Area], mean: Total Paid (GBP) },
            },
          ]
      - user: "I'd like to set that beside the same two months of 2025."
        means:
          [
            {
              tool: read_rows,
              rows: { file: holiday lets.csv, where: [Check-out Date>=2025-07-01, Check-out Date<=2025-08-31] },
              arguments: { group_by: [Area], mean: Total Paid (GBP) },
            },
          ]
      - user: "Forget the dates now. How many parties of five or more brought a pet?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: holiday lets.csv, where: [Party Size>=5, Brought Pet?=Y] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Among pet owners of any party size, how many public reviews mention the garden?"
        means:
          [
            {
              tool: search_texts,
              rows: { file: holiday lets.csv, where: [Brought Pet?=Y] },
              arguments: { query: { has: garden }, all: true, column: [Public Review] },
            },
          ]
      - user: "Try the same search on their private notes."
        means:
          [
            {
              tool: search_texts,
              rows: { file: holiday lets.csv, where: [Brought Pet?=Y] },
              arguments: { query: { has: garden }, all: true, column: [Private Note to Host] },
            },
          ]
  - name: "museum galleries"
    turns:
      - user: "We have finally typed up our visitor book. Would you tell me what people write about in museum visitor book.csv?"
        means: [{ tool: find_topics, rows: { file: museum visitor book.csv } }]
      - user: "Does it make a difference which gallery they spent longest in?"
        means:
          [
            {
              tool: compare_groups,
              rows: { file: museum visitor book.csv },
              arguments: { by: Which gallery did you spend longest in? },
            },
          ]
      - user: "I'd like some examples of topic 1, but please skip the school groups."
        means:
          [
            {
              tool: read_rows,
              rows: { file: museum visitor book.csv, where: [topic=1, Ticket!=School group] },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            },
          ]
      - user: 'They read like remarks about the café, so let''s name that topic "Café and refreshments".'
        means:
          [
            {
              tool: label_topics,
              rows: { file: museum visitor book.csv },
              arguments: { labels: [1=Café and refreshments] },
            },
          ]
      - user: "Our marketing officer has a separate question. How did first-time visitors hear about us?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: museum visitor book.csv, where: [Is this your first visit?=Yes] },
              arguments: { group_by: [How did you hear about us?] },
            },
          ]
      - user: "She's particularly after first-timers aged 55 and over, if you can narrow it."
        means:
          [
            {
              tool: read_rows,
              rows: { file: museum visitor book.csv, where: [Is this your first visit?=Yes, Age band=55-69|70 plus] },
              arguments: { group_by: [How did you hear about us?] },
            },
          ]
      - user: "And the under-35s?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: museum visitor book.csv, where: [Is this your first visit?=Yes, Age band=Under 18|18-34] },
              arguments: { group_by: [How did you hear about us?] },
            },
          ]
  - name: "museum labels and words"
    turns:
      - user: "I need a few quotations for a leaflet. Show me some entries in museum visitor book.csv from people who rated their visit excellent."
        means:
          [
            {
              tool: read_rows,
              rows: { file: museum visitor book.csv, where: [How was your visit?=Excellent] },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            },
          ]
      - user: "The leaflet is about the dinosaurs, so keep to visitors who spent longest in that gallery."
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: museum visitor book.csv,
                  where: [How was your visit?=Excellent, Which gallery did you spend longest in?=Dinosaurs and Fossils],
                },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            },
          ]
      - user: "There's a word on the tip of my tongue. What do you call a scientist who studies fossils?"
        means: [{ tool: guess_word, arguments: { definitions: [{ has: fossils }] } }]
      - user: 'And while I''m editing, what different senses does the word "gallery" have?'
        means: [{ tool: measure_ambiguity, arguments: { words: [en:gallery] } }]
      - user: "Back to the visitor book. How many of all our visitors stayed for at least two hours but spent nothing in the gift shop?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: museum visitor book.csv, where: [Time on site (min)>=120, Gift shop spend=0] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
  - name: "refunded games"
    turns:
      - user: "I'd like to know why people give up on our games. What are the themes in game-reviews.csv among players who got a refund?"
        means: [{ tool: find_topics, rows: { file: game-reviews.csv, where: [wasRefunded=true] } }]
      - user: "Do those reasons vary by platform?"
        means:
          [
            {
              tool: compare_groups,
              rows: { file: game-reviews.csv, where: [wasRefunded=true] },
              arguments: { by: platform },
            },
          ]
      - user: "Now look at the opposite end: what do players with over 100 hours, who didn't get a refund, write about?"
        means: [{ tool: find_topics, rows: { file: game-reviews.csv, where: [wasRefunded=false, hrsPlayed>100] } }]
      - user: "Changing tack, how many Hollow Harbour reviews mention crashes? Count all its players."
        means:
          [
            {
              tool: search_texts,
              rows: { file: game-reviews.csv, where: [gameTitle=Hollow Harbour] },
              arguments: { query: { has: crash }, all: true },
            },
          ]
      - user: "Please run the same count for Starfall Tactics."
        means:
          [
            {
              tool: search_texts,
              rows: { file: game-reviews.csv, where: [gameTitle=Starfall Tactics] },
              arguments: { query: { has: crash }, all: true },
            },
          ]
      - user: "Make it Starfall Tactics on consoles only, so anything other than PC."
        means:
          [
            {
              tool: search_texts,
              rows: { file: game-reviews.csv, where: [gameTitle=Starfall Tactics, platform!=PC (Steam)] },
              arguments: { query: { has: crash }, all: true },
            },
          ]
  - name: "middling game scores"
    turns:
      - user: "The lukewarm reviews are usually the most instructive. Show me those in game-reviews.csv with a score from 40 to 60."
        means: [{ tool: read_rows, rows: { file: game-reviews.csv, where: [userScore>=40, userScore<=60] } }]
      - user: "I'd prefer to see them in order of helpful votes, highest first."
        means:
          [
            {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: [userScore>=40, userScore<=60] },
              arguments: { sort: [helpfulVotes desc] },
            },
          ]
      - user: "How many in that score range are for an edition other than Standard?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: [userScore>=40, userScore<=60, edition!=Standard] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Gamers are fond of irony. Which of the reviews scoring 90 or above, in any edition, look sarcastic?"
        means: [{ tool: detect_sarcasm, rows: { file: game-reviews.csv, where: [userScore>=90] } }]
      - user: "I'm not convinced by all of those, but I appreciate the attempt."
        means: []
  - name: "social campaigns"
    turns:
      - user: "I'm reviewing our agency's work. What is the average engagement rate on each network in social_posts_export.csv?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: social_posts_export.csv },
              arguments: { group_by: [Network], mean: Eng. Rate (%) },
            },
          ]
      - user: "Paid posts flatter the numbers, so please use the organic ones only."
        means:
          [
            {
              tool: read_rows,
              rows: { file: social_posts_export.csv, where: [Paid/Organic=Organic] },
              arguments: { group_by: [Network], mean: Eng. Rate (%) },
            },
          ]
      - user: "Keep it organic, but break it down by media format instead."
        means:
          [
            {
              tool: read_rows,
              rows: { file: social_posts_export.csv, where: [Paid/Organic=Organic] },
              arguments: { group_by: [Media Fmt], mean: Eng. Rate (%) },
            },
          ]
      - user: "Which three posts got the most likes, paid or not?"
        means:
          [{ tool: read_rows, rows: { file: social_posts_export.csv }, arguments: { sort: [Likes desc], limit: 3 } }]
      - user: "They claim to tailor the writing to each network. Can you compare the style of the LinkedIn posts with that of the TikTok posts?"
        means:
          [
            {
              tool: compare_styles,
              rows: { file: social_posts_export.csv, where: [Network=LinkedIn] },
              arguments: { other_where: [Network=TikTok], other_path: { any_of: [social_posts_export.csv, null] } },
            },
          ]
      - user: "Let's see whether you could replace them. Generate four new posts in the style of our Instagram ones."
        means:
          [
            {
              tool: generate_text,
              rows: { file: social_posts_export.csv, where: [Network=Instagram] },
              arguments: { count: 4 },
            },
          ]
  - name: "recycled posts"
    turns:
      - user: "I have a feeling we keep publishing the same copy. Are there near-identical posts in social_posts_export.csv?"
        means: [{ tool: find_duplicates, rows: { file: social_posts_export.csv } }]
      - user: "What subjects did the posts cover in the second half of 2026?"
        means: [{ tool: find_topics, rows: { file: social_posts_export.csv, where: [Published>=2026-07-01] } }]
      - user: "Do any of those subjects go with a higher number of shares?"
        means:
          [
            {
              tool: compare_groups,
              rows: { file: social_posts_export.csv, where: [Published>=2026-07-01] },
              arguments: { by: Shares },
            },
          ]
      - user: "Across the full year, how many posts belonged to either the Winter Sun or the Black Friday campaign?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: social_posts_export.csv, where: [Campaign=C02 Winter Sun|C04 Black Friday] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "I said Winter Sun, but I was thinking of City Breaks. Please swap that one and leave Black Friday in."
        means:
          [
            {
              tool: read_rows,
              rows: { file: social_posts_export.csv, where: [Campaign=C03 City Breaks|C04 Black Friday] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
  - name: "declined claims"
    turns:
      - user: "I'd like to test you on something we already know well. What do customers with declined claims say in claims_feedback.csv?"
        means: [{ tool: find_topics, rows: { file: claims_feedback.csv, where: [claim_outcome=Declined] } }]
      - user: "Please widen that to include the partially paid claims too."
        means:
          [{ tool: find_topics, rows: { file: claims_feedback.csv, where: [claim_outcome=Declined|Partially paid] } }]
      - user: "Is any handling team hearing more of one theme than the others are?"
        means:
          [
            {
              tool: compare_groups,
              rows: { file: claims_feedback.csv, where: [claim_outcome=Declined|Partially paid] },
              arguments: { by: handling_team },
            },
          ]
      - user: "Here's what really puzzles me. How many people were paid in full and yet say they won't renew?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: claims_feedback.csv, where: [claim_outcome=Paid in full, renewal_intent=Will not renew] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Show me the ones who waited more than 60 days to be settled."
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: claims_feedback.csv,
                  where: [claim_outcome=Paid in full, renewal_intent=Will not renew, days_to_settle>60],
                },
            },
          ]
      - user: "Add in the undecided customers, with everything else unchanged, and save the list as winback.xlsx."
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: claims_feedback.csv,
                  where: [claim_outcome=Paid in full, renewal_intent=Will not renew|Undecided, days_to_settle>60],
                },
              arguments: { out: winback.xlsx },
            },
          ]
  - name: "settlement times"
    turns:
      - user: "How long do we take to settle, on average, for each type of policy in claims_feedback.csv?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: claims_feedback.csv },
              arguments: { group_by: [policy_type], mean: days_to_settle },
            },
          ]
      - user: "Withdrawn claims shouldn't count towards that, should they? Please take them out."
        means:
          [
            {
              tool: read_rows,
              rows: { file: claims_feedback.csv, where: [claim_outcome!=Withdrawn] },
              arguments: { group_by: [policy_type], mean: days_to_settle },
            },
          ]
      - user: "Now narrow it further, to claims of between £1,000 and £5,000."
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: claims_feedback.csv,
                  where: [claim_outcome!=Withdrawn, amount_claimed_gbp>=1000, amount_claimed_gbp<=5000],
                },
              arguments: { group_by: [policy_type], mean: days_to_settle },
            },
          ]
      - user: "On reflection, I preferred the very first table, with nothing excluded. Save that one as settlement.csv."
        means:
          [
            {
              tool: read_rows,
              rows: { file: claims_feedback.csv },
              arguments: { group_by: [policy_type], mean: days_to_settle, out: settlement.csv },
            },
          ]
      - user: "Lastly, how do the customers with either kind of home policy feel in their comments?"
        means:
          [
            {
              tool: detect_sentiment,
              rows: { file: claims_feedback.csv, where: [policy_type=Home Buildings|Home Contents] },
            },
          ]
  - name: "vulnerable complainants"
    turns:
      - user: "I work in compliance, so I'll be checking your figures. How many cases in Complaints Log.csv are still open and involve a vulnerable customer?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: Complaints Log.csv, where: [Case Status=Open, Vuln. Customer=Y] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "How many of them were received before October 2026?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: Complaints Log.csv, where: [Case Status=Open, Vuln. Customer=Y, Date Received<2026-10-01] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Please list those, oldest first."
        means:
          [
            {
              tool: read_rows,
              rows: { file: Complaints Log.csv, where: [Case Status=Open, Vuln. Customer=Y, Date Received<2026-10-01] },
              arguments: { sort: { any_of: [[Date Received], [Date Received asc]] } },
            },
          ]
      - user: "Now consider all vulnerable customers, whatever the date or status. What themes run through their complaint summaries?"
        means:
          [
            {
              tool: find_topics,
              rows: { file: Complaints Log.csv, where: [Vuln. Customer=Y] },
              arguments: { column: [Complaint Summary] },
            },
          ]
      - user: "I'd like the same analysis for the customers who aren't flagged as vulnerable."
        means:
          [
            {
              tool: find_topics,
              rows: { file: Complaints Log.csv, where: [Vuln. Customer=N] },
              arguments: { column: [Complaint Summary] },
            },
          ]
      - user: "Are any of those themes increasing from one quarter to the next?"
        means:
          [
            {
              tool: compare_groups,
              rows: { file: Complaints Log.csv, where: [Vuln. Customer=N] },
              arguments:
                {
                  period: quarter,
                  by: { any_of: [Date Received, null] },
                  column: { any_of: [[Complaint Summary], null] },
                },
            },
          ]
  - name: "ombudsman referrals"
    turns:
      - user: "Using Complaints Log.csv, please count the cases referred to the Ombudsman for each product."
        means:
          [
            {
              tool: read_rows,
              rows: { file: Complaints Log.csv, where: [Referred to Ombudsman=Y] },
              arguments: { group_by: [Product] },
            },
          ]
      - user: "I'm more interested in the root cause than the product, as it happens."
        means:
          [
            {
              tool: read_rows,
              rows: { file: Complaints Log.csv, where: [Referred to Ombudsman=Y] },
              arguments: { group_by: [Root Cause] },
            },
          ]
      - user: "How many of the resolution notes on those referred cases mention an apology?"
        means:
          [
            {
              tool: search_texts,
              rows: { file: Complaints Log.csv, where: [Referred to Ombudsman=Y] },
              arguments: { query: { has: apolog }, all: true, column: [Resolution Notes] },
            },
          ]
      - user: "Here's a new question about the full log. Were there any cases we rejected where we nevertheless paid some redress? Show me them."
        means:
          [
            {
              tool: read_rows,
              rows: { file: Complaints Log.csv, where: [Case Status=Closed - Rejected, Redress Paid>0] },
            },
          ]
      - user: "Leave the mortgages and personal loans out of that list."
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: Complaints Log.csv,
                  where: [Case Status=Closed - Rejected, Redress Paid>0, Product!=Mortgage, Product!=Personal Loan],
                },
            },
          ]
      - user: "Noted. I'll take that up with the team myself."
        means: []
  - name: "long holds"
    turns:
      - user: "Customers keep telling me that our phone lines are dreadful. What is the average hold time for each queue in broadband-calls.csv?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: broadband-calls.csv },
              arguments: { group_by: [agentQueue], mean: holdTime (mins) },
            },
          ]
      - user: "Could I see that for last month alone?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: broadband-calls.csv, where: [callDate>=2026-12-01, callDate<=2026-12-31] },
              arguments: { group_by: [agentQueue], mean: holdTime (mins) },
            },
          ]
      - user: "Over the whole year, what were the calls about when we didn't resolve them first time?"
        means: [{ tool: find_topics, rows: { file: broadband-calls.csv, where: [resolvedFirstCall=false] } }]
      - user: "Do those subjects differ by region?"
        means:
          [
            {
              tool: compare_groups,
              rows: { file: broadband-calls.csv, where: [resolvedFirstCall=false] },
              arguments: { by: region },
            },
          ]
      - user: "How many of the topic 0 calls came from Scotland or Wales?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: broadband-calls.csv, where: [resolvedFirstCall=false, topic=0, region=Scotland|Wales] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "And how many of those ended without an engineer being booked?"
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: broadband-calls.csv,
                  where: [resolvedFirstCall=false, topic=0, region=Scotland|Wales, engineerBooked=false],
                },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Please reboot those customers' routers remotely while you're there."
        means: []
  - name: "router calls"
    turns:
      - user: "Could you count the calls in broadband-calls.csv in which the router comes up?"
        means:
          [
            {
              tool: search_texts,
              rows: { file: broadband-calls.csv },
              arguments: { query: { has: router }, all: true },
            },
          ]
      - user: "Which packages are those callers on?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: broadband-calls.csv, found: true },
              arguments: { group_by: [packageName] },
            },
          ]
      - user: "What average satisfaction score did they give us?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: broadband-calls.csv, found: true },
              arguments: { mean: csat, limit: { any_of: [0, null] } },
            },
          ]
      - user: "That means nothing without a baseline. What is the average across all calls?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: broadband-calls.csv },
              arguments: { mean: csat, limit: { any_of: [0, null] } },
            },
          ]
      - user: "Good. Now write a report on every call except those in the Retentions queue, as a spreadsheet named calls-review.xlsx."
        means:
          [
            {
              tool: write_report,
              rows: { file: broadband-calls.csv, where: [agentQueue!=Retentions] },
              arguments: { out: calls-review.xlsx },
            },
          ]
  - name: "nervous patients"
    turns:
      - user: "We pride ourselves on looking after anxious people. What do the nervous patients in dental survey.csv tell us?"
        means:
          [{ tool: find_topics, rows: { file: dental survey.csv, where: [Are you nervous about dental visits?=Yes] } }]
      - user: "And how do they feel about each of those things?"
        means:
          [
            {
              tool: detect_sentiment,
              rows: { file: dental survey.csv, where: [Are you nervous about dental visits?=Yes] },
            },
          ]
      - user: "Show me the negative comments from the nervous patients who had an extraction or a root canal."
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: dental survey.csv,
                  where:
                    [
                      Are you nervous about dental visits?=Yes,
                      sentiment=negative,
                      Treatment received=Extraction|Root canal,
                    ],
                },
            },
          ]
      - user: "Now, for all patients, nervous or not, what is the average pain score for each treatment?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: dental survey.csv },
              arguments: { group_by: [Treatment received], mean: Pain score (0-10) },
            },
          ]
      - user: "A check-up really shouldn't hurt. How many check-ups had a pain score above 3?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: dental survey.csv, where: [Treatment received=Check-up, Pain score (0-10)>3] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Which surgeries were those at?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: dental survey.csv, where: [Treatment received=Check-up, Pain score (0-10)>3] },
              arguments: { group_by: [Which surgery did you visit?] },
            },
          ]
  - name: "lapsed donors"
    turns:
      - user: "I'm a trustee, and I'd like to know why supporters drift away. What do the lapsed donors in donor_survey.csv write about?"
        means: [{ tool: find_topics, rows: { file: donor_survey.csv, where: [Donor Type=Lapsed] } }]
      - user: "How many of the lapsed donors said that we contact them too much?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: donor_survey.csv, where: [Donor Type=Lapsed, How often we contact you=Too much] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "What is the corresponding number for regular givers?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: donor_survey.csv, where: [Donor Type=Regular giver, How often we contact you=Too much] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "The treasurer has a different concern. How many supporters of any type gave £100 or more last time without Gift Aid?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: donor_survey.csv, where: [Last Gift>=100, Gift Aid=No] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Lower that to £50, and write the list to gift-aid-prospects.csv."
        means:
          [
            {
              tool: read_rows,
              rows: { file: donor_survey.csv, where: [Last Gift>=50, Gift Aid=No] },
              arguments: { out: gift-aid-prospects.csv },
            },
          ]
      - user: 'Returning to the lapsed donors'' themes, please rename topic 2 to "Too many appeals".'
        means:
          [
            {
              tool: label_topics,
              rows: { file: donor_survey.csv, where: [Donor Type=Lapsed] },
              arguments: { labels: [2=Too many appeals] },
            },
          ]
  - name: "stale listings"
    turns:
      - user: "Some of our listings have gone stale. How many in property_sales.csv are still for sale after more than 180 days on the market?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: property_sales.csv, where: [Sale Stage=For sale, Days on Market>180] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Let me read what those vendors have said."
        means:
          [{ tool: read_rows, rows: { file: property_sales.csv, where: [Sale Stage=For sale, Days on Market>180] } }]
      - user: "Starting afresh, how many properties have three or four bedrooms and an asking price under £400,000?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: property_sales.csv, where: [Bedrooms>=3, Bedrooms<=4, Asking Price (£k)<400] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "The buyer won't consider a flat, and it has to be chain free. How many does that leave?"
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: property_sales.csv,
                  where:
                    [Bedrooms>=3, Bedrooms<=4, Asking Price (£k)<400, Property Type!=Flat / Apartment, Chain Free?=Yes],
                },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "She can stretch to anything under £500,000 now, but the rest still applies."
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: property_sales.csv,
                  where:
                    [Bedrooms>=3, Bedrooms<=4, Asking Price (£k)<500, Property Type!=Flat / Apartment, Chain Free?=Yes],
                },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "That's all for her. Across the whole business, do vendors raise different issues at different branches?"
        means: [{ tool: compare_groups, rows: { file: property_sales.csv }, arguments: { by: Branch } }]
  - name: "diners and then taxis"
    turns:
      - user: "I own four restaurants, and I rarely have time to read the cards. What do the guests who wouldn't recommend us say in diner cards.csv?"
        means: [{ tool: find_topics, rows: { file: diner cards.csv, where: [wouldRecommend=false] } }]
      - user: "The airport site is a world of its own. Please do that again without it."
        means:
          [
            {
              tool: find_topics,
              rows: { file: diner cards.csv, where: [wouldRecommend=false, venue!=Airport T2 Grill] },
            },
          ]
      - user: "Out of all our guests, how many were vegan or gluten free and scored the food below 5?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: diner cards.csv, where: [dietaryReq=Vegan|Gluten free, foodScore<5] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "My brother has asked me to try his file too. What do passengers complain about in taxi-trips.csv?"
        means: [{ tool: find_topics, rows: { file: taxi-trips.csv, where: [feedback_kinds=problem] } }]
      - user: "He wonders whether those complaints change with the shift."
        means:
          [
            {
              tool: compare_groups,
              rows: { file: taxi-trips.csv, where: [feedback_kinds=problem] },
              arguments: { by: shift },
            },
          ]
      - user: "That's enough of his business. Go back to my low-scoring vegan and gluten-free guests, and save them to dietary.csv."
        means:
          [
            {
              tool: read_rows,
              rows: { file: diner cards.csv, where: [dietaryReq=Vegan|Gluten free, foodScore<5] },
              arguments: { out: dietary.csv },
            },
          ]
  - name: "pharmacy shortages"
    turns:
      - user: "This export is not pretty, I know. How many prescriptions in RX_COLLECTIONS.csv were not fully supplied?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: RX_COLLECTIONS.csv, where: [STOCK_STATE!=Fully supplied] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Please show me those by month, as I suspect a winter peak."
        means:
          [
            {
              tool: read_rows,
              rows: { file: RX_COLLECTIONS.csv, where: [STOCK_STATE!=Fully supplied] },
              arguments: { group_by: [DISP_DT], period: month },
            },
          ]
      - user: "Could you do the same for just the antibiotics and respiratory medicines?"
        means:
          [
            {
              tool: read_rows,
              rows:
                { file: RX_COLLECTIONS.csv, where: [STOCK_STATE!=Fully supplied, DRUG_CLASS=Antibiotics|Respiratory] },
              arguments: { group_by: [DISP_DT], period: month },
            },
          ]
      - user: "Stock aside, what do patients aged 65 and over talk about in their comments?"
        means: [{ tool: find_topics, rows: { file: RX_COLLECTIONS.csv, where: [PT_AGE_GRP=65+] } }]
      - user: "Give me a handful from topic 1, though not the home deliveries."
        means:
          [
            {
              tool: read_rows,
              rows: { file: RX_COLLECTIONS.csv, where: [PT_AGE_GRP=65+, topic=1, FULFIL_METHOD!=Home delivery] },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            },
          ]
      - user: "Thank you. You've been more careful than some of my colleagues."
        means: []
  - name: "nursery changes"
    turns:
      - user: "I manage three nurseries. From Nursery Parent Survey.csv, what are the themes in what parents think we should change?"
        means:
          [
            {
              tool: find_topics,
              rows: { file: Nursery Parent Survey.csv },
              arguments: { column: [What should we change?] },
            },
          ]
      - user: "Are they the same in every room, or do some rooms stand out?"
        means:
          [
            {
              tool: compare_groups,
              rows: { file: Nursery Parent Survey.csv },
              arguments: { by: Which room is your child in?, column: { any_of: [[What should we change?], null] } },
            },
          ]
      - user: "How many parents in topic 0 receive government hours, whether 15 or 30?"
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: Nursery Parent Survey.csv,
                  where: [topic=0, How is the place funded?=Government 15 hours|Government 30 hours],
                },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "I'd like something cheerful for the newsletter. What do the children at Acorn House enjoy most?"
        means:
          [
            {
              tool: find_topics,
              rows: { file: Nursery Parent Survey.csv, where: [Setting=Acorn House] },
              arguments: { column: [What does your child enjoy most?] },
            },
          ]
      - user: "Oh, it's the Church Lane newsletter this month, not Acorn House. Would you redo it?"
        means:
          [
            {
              tool: find_topics,
              rows: { file: Nursery Parent Survey.csv, where: [Setting=Church Lane] },
              arguments: { column: [What does your child enjoy most?] },
            },
          ]
  - name: "damaged furniture"
    turns:
      - user: "I'd like to find out who is damaging our stock. In furniture orders.csv, count the orders that didn't arrive in perfect condition, by delivery crew."
        means:
          [
            {
              tool: read_rows,
              rows: { file: furniture orders.csv, where: [Condition on Arrival!=Perfect] },
              arguments: { group_by: [Delivery Crew] },
            },
          ]
      - user: "Missing parts are hardly the driver's fault. Count only the scuffed or badly damaged ones."
        means:
          [
            {
              tool: read_rows,
              rows: { file: furniture orders.csv, where: [Condition on Arrival=Minor scuffs|Badly damaged] },
              arguments: { group_by: [Delivery Crew] },
            },
          ]
      - user: "Show me the five highest-value orders among those that the subcontractor delivered."
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: furniture orders.csv,
                  where: [Condition on Arrival=Minor scuffs|Badly damaged, Delivery Crew=Subcontractor],
                },
              arguments: { sort: [Order Val. desc], limit: 5 },
            },
          ]
      - user: "Now let's go back to the missing parts that I excluded. Which product lines do they affect?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: furniture orders.csv, where: [Condition on Arrival=Parts missing] },
              arguments: { group_by: [Product Line] },
            },
          ]
      - user: "In the reviews as a whole, how many people mention the assembly instructions?"
        means:
          [
            {
              tool: search_texts,
              rows: { file: furniture orders.csv },
              arguments: { query: { has: instructions }, all: true },
            },
          ]
      - user: "Please save those reviews as instructions.csv for the product team."
        means:
          [
            {
              tool: read_rows,
              rows: { file: furniture orders.csv, found: true },
              arguments: { out: instructions.csv },
            },
            {
              tool: search_texts,
              rows: { file: furniture orders.csv },
              arguments: { query: { has: instructions }, all: true, out: instructions.csv },
            },
          ]
      - user: "One last thing: is anything in the reviews getting noticeably more common, taking all orders together?"
        means: [{ tool: compare_groups, rows: { file: furniture orders.csv } }]
