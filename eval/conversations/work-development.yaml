# Model-written and model-labelled, from the tools' schemas and the files alone.
threshold: 0
conversations:
  - name: board pack from patient comments
    turns:
      - user: "Morning! I've got the quality board tomorrow and all I have is patients.csv. Could you tell me what people are going on about in there?"
        means:
          - tool: find_topics
            rows: { file: patients.csv }
      - user: "Lovely. And do the two trusts hear different things from their patients, or is it much of a muchness?"
        means:
          - tool: compare_groups
            rows: { file: patients.csv }
            arguments: { by: trust }
      - user: "The board won't understand the name on topic 1, so let's call it Kind staff"
        means:
          - tool: label_topics
            rows: { file: patients.csv }
            arguments: { labels: ["1=Kind staff"] }
      - user: "Pop the number of comments per topic into board-topics.xlsx for me would you"
        means:
          - tool: read_rows
            rows: { file: patients.csv }
            arguments: { group_by: [topic], out: board-topics.xlsx }
      - user: "You're a lifesaver, thank you"
        means: []

  - name: poor scores narrowed and widened
    turns:
      - user: "patients.csv n where rating 4 to 5"
        means:
          - tool: read_rows
            rows: { file: patients.csv, where: ["rating>=4", "rating<=5"] }
            arguments: { limit: { any_of: [0, null] } }
      - user: "of which NEAS"
        means:
          - tool: read_rows
            rows: { file: patients.csv, where: ["rating>=4", "rating<=5", "trust=NEAS"] }
            arguments: { limit: { any_of: [0, null] } }
      - user: "other trust"
        means:
          - tool: read_rows
            rows: { file: patients.csv, where: ["rating>=4", "rating<=5", "trust=NHFT"] }
            arguments: { limit: { any_of: [0, null] } }
      - user: "both trusts again, split by question"
        means:
          - tool: read_rows
            rows: { file: patients.csv, where: ["rating>=4", "rating<=5"] }
            arguments: { group_by: [question] }
      - user: "drop the rating filter"
        means:
          - tool: read_rows
            rows: { file: patients.csv }
            arguments: { group_by: [question] }

  - name: waiting mentions by trust
    turns:
      - user: "how many ppl in patients.csv talk about waiting"
        means:
          - tool: search_texts
            rows: { file: patients.csv }
            arguments: { query: { has: wait }, all: true }
      - user: "which trust r those from"
        means:
          - tool: read_rows
            rows: { file: patients.csv, found: true }
            arguments: { group_by: [trust] }
      - user: "stick the matching comments in waiting.csv"
        means:
          - tool: read_rows
            rows: { file: patients.csv, found: true }
            arguments: { out: waiting.csv }
          - tool: search_texts
            rows: { file: patients.csv }
            arguments: { query: { has: wait }, all: true, out: waiting.csv }
      - user: "new q, whole file: how many bring up food"
        means:
          - tool: search_texts
            rows: { file: patients.csv }
            arguments: { query: { has: food }, all: true }

  - name: improvement questions only
    turns:
      - user: "Hello, please tell me which are the different questions in patients.csv and how many answers has each"
        means:
          - tool: read_rows
            rows: { file: patients.csv }
            arguments: { group_by: [question] }
      - user: "I want the themes only for the two questions of improvement, the 'improve' one and the 'do better' one"
        means:
          - tool: find_topics
            rows: { file: patients.csv, where: ["question=How could we improve?|What could we do better?"] }
      - user: "There is many rows that say only Did not answer. Please make it again without them"
        means:
          - tool: find_topics
            rows:
              {
                file: patients.csv,
                where: ["question=How could we improve?|What could we do better?", "text!=Did not answer"],
              }
      - user: "Show to me 5 comments from the topic 2"
        means:
          - tool: read_rows
            rows:
              {
                file: patients.csv,
                where: ["question=How could we improve?|What could we do better?", "text!=Did not answer", "topic=2"],
              }
            arguments: { limit: 5 }
      - user: "Can you translate them in Polish and send to my colleague by e-mail?"
        means: []

  - name: mood of the two trusts
    turns:
      - user: "Is the feedback in patients.csv mostly happy or mostly unhappy?"
        means:
          - tool: detect_sentiment
            rows: { file: patients.csv }
          - tool: read_rows
            rows: { file: patients.csv }
            arguments: { group_by: [sentiment] }
      - user: "Break that down by trust."
        means:
          - tool: read_rows
            rows: { file: patients.csv }
            arguments: { group_by: [trust, sentiment], share_of: { any_of: [trust, sentiment, null] } }
          - tool: read_rows
            rows: { file: patients.csv }
            arguments: { group_by: [sentiment, trust], share_of: { any_of: [trust, sentiment, null] } }
          - tool: compare_groups
            rows: { file: patients.csv }
            arguments: { by: trust, of: sentiment }
      - user: "Is the gap between them more than chance?"
        means:
          - tool: compare_groups
            rows: { file: patients.csv }
            arguments: { by: trust, of: sentiment }
      - user: "Let me read the negative NHFT ones."
        means:
          - tool: read_rows
            rows: { file: patients.csv, where: ["sentiment=negative", "trust=NHFT"] }
      - user: "Only where they nevertheless gave a rating of 1 or 2."
        means:
          - tool: read_rows
            rows: { file: patients.csv, where: ["sentiment=negative", "trust=NHFT", "rating=1|2"] }

  - name: monthly returns for one trust
    turns:
      - user: "For NHFT in patients.csv, how many responses came in each month? Dates are day first."
        means:
          - tool: read_rows
            rows: { file: patients.csv, where: ["trust=NHFT"] }
            arguments: { group_by: [date], period: month, date_order: { any_of: [dmy, null] } }
      - user: "quarters would be neater actually"
        means:
          - tool: read_rows
            rows: { file: patients.csv, where: ["trust=NHFT"] }
            arguments: { group_by: [date], period: quarter, date_order: { any_of: [dmy, null] } }
      - user: "add the average rating to that"
        means:
          - tool: read_rows
            rows: { file: patients.csv, where: ["trust=NHFT"] }
            arguments: { group_by: [date], period: quarter, mean: rating, date_order: { any_of: [dmy, null] } }
      - user: "hmm the 7s look like a don't-know code, leave those out"
        means:
          - tool: read_rows
            rows: { file: patients.csv, where: ["trust=NHFT", "rating!=7"] }
            arguments: { group_by: [date], period: quarter, mean: rating, date_order: { any_of: [dmy, null] } }
      - user: "good. that table -> nhft_quarters.md"
        means:
          - tool: read_rows
            rows: { file: patients.csv, where: ["trust=NHFT", "rating!=7"] }
            arguments:
              {
                group_by: [date],
                period: quarter,
                mean: rating,
                out: nhft_quarters.md,
                date_order: { any_of: [dmy, null] },
              }

  - name: checking the export first
    turns:
      - user: "someone sent me patients.csv and i have no clue whats in it"
        means:
          - tool: inspect_file
            rows: { file: patients.csv }
          - tool: read_rows
            rows: { file: patients.csv }
            arguments: { limit: { any_of: [3, 4, 5, 10, null] } }
      - user: "how many have nothing at all in the text column"
        means:
          - tool: read_rows
            rows: { file: patients.csv, where: ["text="] }
            arguments: { limit: { any_of: [0, null] } }
      - user: "and how many literally say Did not answer"
        means:
          - tool: read_rows
            rows: { file: patients.csv, where: ["text=Did not answer"] }
            arguments: { limit: { any_of: [0, null] } }
          - tool: read_rows
            rows: { file: patients.csv, where: ["text~Did not answer"] }
            arguments: { limit: { any_of: [0, null] } }
      - user: "which question gets that reply most"
        means:
          - tool: read_rows
            rows: { file: patients.csv, where: ["text=Did not answer"] }
            arguments: { group_by: [question], sort: { any_of: [["count desc"], null] } }
          - tool: read_rows
            rows: { file: patients.csv, where: ["text~Did not answer"] }
            arguments: { group_by: [question], sort: { any_of: [["count desc"], null] } }

  - name: ambulance topics tidied
    turns:
      - user: "Give me 8 topics for the NEAS comments in patients.csv"
        means:
          - tool: find_topics
            rows: { file: patients.csv, where: ["trust=NEAS"] }
            arguments: { topics: 8 }
      - user: "0 and 3 look like the same thing to me. Join them."
        means:
          - tool: label_topics
            rows: { file: patients.csv, where: ["trust=NEAS"] }
            arguments: { merge: { any_of: [["0+3"], ["3+0"]] } }
      - user: "Name topic 1 'Response time' and topic 2 'Crew manner'"
        means:
          - tool: label_topics
            rows: { file: patients.csv, where: ["trust=NEAS"] }
            arguments: { labels: ["1=Response time", "2=Crew manner"] }
      - user: "What's the sentiment like for each of them?"
        means:
          - tool: detect_sentiment
            rows: { file: patients.csv, where: ["trust=NEAS"] }
          - tool: read_rows
            rows: { file: patients.csv, where: ["trust=NEAS"] }
            arguments: { group_by: [topic, sentiment], share_of: { any_of: [topic, sentiment, null] } }
          - tool: read_rows
            rows: { file: patients.csv, where: ["trust=NEAS"] }
            arguments: { group_by: [sentiment, topic], share_of: { any_of: [topic, sentiment, null] } }
      - user: "Do any of the topics go along with better or worse ratings?"
        means:
          - tool: compare_groups
            rows: { file: patients.csv, where: ["trust=NEAS"] }
            arguments: { by: rating }
      - user: "Pull out everything in topic 1 to response-time.xlsx"
        means:
          - tool: read_rows
            rows: { file: patients.csv, where: ["trust=NEAS", "topic=1"] }
            arguments: { out: response-time.xlsx }

  - name: own coding frame for patients
    turns:
      - user: "We already have a coding frame. Sort patients.csv into: staff attitude, waiting, communication, facilities"
        means:
          - tool: classify_texts
            rows: { file: patients.csv }
            arguments: { labels: ["staff attitude", waiting, communication, facilities] }
      - user: "cross those codes with trust"
        means:
          - tool: read_rows
            rows: { file: patients.csv }
            arguments: { group_by: [predicted_label, trust], share_of: { any_of: [predicted_label, trust, null] } }
          - tool: read_rows
            rows: { file: patients.csv }
            arguments: { group_by: [trust, predicted_label], share_of: { any_of: [predicted_label, trust, null] } }
      - user: "I'd like to spot check 15 of the communication ones"
        means:
          - tool: read_rows
            rows: { file: patients.csv, where: ["predicted_label=communication"] }
            arguments: { limit: 15 }
      - user: "how many rows ended up as either waiting or facilities?"
        means:
          - tool: read_rows
            rows: { file: patients.csv, where: ["predicted_label=waiting|facilities"] }
            arguments: { limit: { any_of: [0, null] } }
          - tool: read_rows
            rows: { file: patients.csv, where: ["predicted_label=waiting|facilities"] }
            arguments: { group_by: [predicted_label] }

  - name: quotes for a slide
    turns:
      - user: "I need 3 quotes about feeling listened to, from patients.csv"
        means:
          - tool: search_texts
            rows: { file: patients.csv }
            arguments: { query: { has: listen }, limit: 3 }
      - user: "now three on pain relief"
        means:
          - tool: search_texts
            rows: { file: patients.csv }
            arguments: { query: { has: pain }, limit: 3 }
      - user: "sorry should have said, pain relief ones must be NEAS only"
        means:
          - tool: search_texts
            rows: { file: patients.csv, where: ["trust=NEAS"] }
            arguments: { query: { has: pain }, limit: 3 }
      - user: "could you drop them onto slide 4 of my powerpoint"
        means: []
      - user: "no worries, I'll paste them. How many responses does each trust have in total, for the footnote?"
        means:
          - tool: read_rows
            rows: { file: patients.csv }
            arguments: { group_by: [trust] }

  - name: one year against another
    turns:
      - user: "patients.csv - count of responses dated 2021 (uk dates)"
        means:
          - tool: read_rows
            rows: { file: patients.csv, where: ["date=2021"] }
            arguments: { limit: { any_of: [0, null] }, date_order: { any_of: [dmy, null] } }
      - user: "2022?"
        means:
          - tool: read_rows
            rows: { file: patients.csv, where: ["date=2022"] }
            arguments: { limit: { any_of: [0, null] }, date_order: { any_of: [dmy, null] } }
      - user: "what were the main subjects in that year"
        means:
          - tool: find_topics
            rows: { file: patients.csv, where: ["date=2022"] }
            arguments: { date_order: { any_of: [dmy, null] } }
      - user: "do those subjects depend on which question was asked"
        means:
          - tool: compare_groups
            rows: { file: patients.csv, where: ["date=2022"] }
            arguments: { by: question, date_order: { any_of: [dmy, null] } }

  - name: wording of two survey questions
    turns:
      - user: "list the question wordings in patients.csv with counts"
        means:
          - tool: read_rows
            rows: { file: patients.csv }
            arguments: { group_by: [question] }
      - user: 'Do "How could we improve?" and "What could we do better?" ask the same thing? I''m thinking of pooling them'
        means:
          - tool: compare_questions
            arguments: { a: "How could we improve?", b: "What could we do better?" }
      - user: "ok. how many rows are there if I exclude FFT Why?"
        means:
          - tool: read_rows
            rows: { file: patients.csv, where: ["question!=FFT Why?"] }
            arguments: { limit: { any_of: [0, null] } }
      - user: "and exclude What was good? as well"
        means:
          - tool: read_rows
            rows: { file: patients.csv, where: ["question!=FFT Why?", "question!=What was good?"] }
            arguments: { limit: { any_of: [0, null] } }

  - name: a comment that puzzles a nurse
    turns:
      - user: "Show me the patients.csv comments with a rating of exactly 5"
        means:
          - tool: read_rows
            rows: { file: patients.csv, where: ["rating=5"] }
      - user: "keep going, next ten"
        means:
          - tool: read_rows
            rows: { file: patients.csv, where: ["rating=5"] }
            arguments: { offset: 10 }
      - user: 'A paper card came in saying "The nurse told my mother that she needed to rest." Who is "she"?'
        means:
          - tool: resolve_pronoun
            arguments:
              { text: { has: "The nurse told my mother" }, pronoun: { any_of: [she, null] }, candidates: "$any" }
          - tool: resolve_pronoun
            arguments: { text: { has: "The nurse told my mother" }, pronoun: { any_of: [she, null] } }
          - tool: resolve_pronoun
            arguments:
              { texts: ["The nurse told my mother that she needed to rest."], pronoun: { any_of: [she, null] } }
      - user: "Back to the rating 5 rows. How do they divide between the trusts?"
        means:
          - tool: read_rows
            rows: { file: patients.csv, where: ["rating=5"] }
            arguments: { group_by: [trust] }
      - user: "Can you get me those patients' phone numbers from the hospital system so we can ring them"
        means: []

  - name: top gripes in app reviews
    turns:
      - user: "what are the biggest complaints in app reviews.csv"
        means:
          - tool: find_topics
            rows: { file: "app reviews.csv", where: ["feedback_kinds=problem"] }
      - user: "gimme examples from #0"
        means:
          - tool: read_rows
            rows: { file: "app reviews.csv", where: ["feedback_kinds=problem", "topic=0"] }
            arguments: { limit: { any_of: [3, 4, 5, 10, null] } }
      - user: "rename it Crashes"
        means:
          - tool: label_topics
            rows: { file: "app reviews.csv", where: ["feedback_kinds=problem"] }
            arguments: { labels: ["0=Crashes"] }
      - user: "avg stars for each of the complaint topics"
        means:
          - tool: read_rows
            rows: { file: "app reviews.csv", where: ["feedback_kinds=problem"] }
            arguments: { group_by: [topic], mean: stars }
      - user: "export that as gripes.csv"
        means:
          - tool: read_rows
            rows: { file: "app reviews.csv", where: ["feedback_kinds=problem"] }
            arguments: { group_by: [topic], mean: stars, out: gripes.csv }

  - name: stars and labels
    turns:
      - user: 'Star distribution for "app reviews.csv", please.'
        means:
          - tool: read_rows
            rows: { file: "app reviews.csv" }
            arguments: { group_by: [stars] }
      - user: "Restrict to BUG."
        means:
          - tool: read_rows
            rows: { file: "app reviews.csv", where: ["label=BUG"] }
            arguments: { group_by: [stars] }
      - user: "BUG or PERFORMANCE."
        means:
          - tool: read_rows
            rows: { file: "app reviews.csv", where: ["label=BUG|PERFORMANCE"] }
            arguments: { group_by: [stars] }
      - user: "Now every label except OTHER."
        means:
          - tool: read_rows
            rows: { file: "app reviews.csv", where: ["label!=OTHER"] }
            arguments: { group_by: [stars] }
      - user: "Same rows, but count by label instead of stars."
        means:
          - tool: read_rows
            rows: { file: "app reviews.csv", where: ["label!=OTHER"] }
            arguments: { group_by: [label] }
      - user: "Largest first."
        means:
          - tool: read_rows
            rows: { file: "app reviews.csv", where: ["label!=OTHER"] }
            arguments: { group_by: [label], sort: { any_of: [["count desc"], ["-count"], [count]] } }

  - name: battery hunt
    turns:
      - user: "Hey! Our PM swears everybody is moaning about battery drain. Can you count how many in app reviews.csv actually do?"
        means:
          - tool: search_texts
            rows: { file: "app reviews.csv" }
            arguments: { query: { has: batter }, all: true }
      - user: "Ha, interesting. What star ratings did those folks leave?"
        means:
          - tool: read_rows
            rows: { file: "app reviews.csv", found: true }
            arguments: { group_by: [stars] }
      - user: "Let me see just the 1 and 2 star ones out of that lot"
        means:
          - tool: read_rows
            rows: { file: "app reviews.csv", where: ["stars<=2"], found: true }
      - user: "OK forget battery and forget the stars. Across everything, how many mention ads?"
        means:
          - tool: search_texts
            rows: { file: "app reviews.csv" }
            arguments: { query: { has: ad }, all: true }
      - user: "which apps are they about?"
        means:
          - tool: read_rows
            rows: { file: "app reviews.csv", found: true }
            arguments: { group_by: [app] }

  - name: one app at a time
    turns:
      - user: "wich 5 apps hav the most reviews in app reviews.csv"
        means:
          - tool: read_rows
            rows: { file: "app reviews.csv" }
            arguments: { group_by: [app], limit: 5, sort: { any_of: [["count desc"], ["-count"], null] } }
      - user: "show me com.eterno ones"
        means:
          - tool: read_rows
            rows: { file: "app reviews.csv", where: ["app=com.eterno"] }
      - user: "r they positve or negative"
        means:
          - tool: detect_sentiment
            rows: { file: "app reviews.csv", where: ["app=com.eterno"] }
          - tool: read_rows
            rows: { file: "app reviews.csv", where: ["app=com.eterno"] }
            arguments: { group_by: [sentiment] }
      - user: "same for the transparentclockweather app"
        means:
          - tool: detect_sentiment
            rows: { file: "app reviews.csv", where: ["app=com.droid27.transparentclockweather"] }
          - tool: read_rows
            rows: { file: "app reviews.csv", where: ["app=com.droid27.transparentclockweather"] }
            arguments: { group_by: [sentiment] }
      - user: "whats its avg stars"
        means:
          - tool: read_rows
            rows: { file: "app reviews.csv", where: ["app=com.droid27.transparentclockweather"] }
            arguments: { mean: stars, limit: { any_of: [0, null] } }
          - tool: read_rows
            rows: { file: "app reviews.csv", where: ["app=com.droid27.transparentclockweather"] }
            arguments: { group_by: [app], mean: stars }

  - name: what drives the stars
    turns:
      - user: "In app reviews.csv, which subjects go with low stars and which with high?"
        means:
          - tool: compare_groups
            rows: { file: "app reviews.csv" }
            arguments: { by: stars }
      - user: "I would like to read the lowest-starred reviews of topic 1."
        means:
          - tool: read_rows
            rows: { file: "app reviews.csv", where: ["topic=1"] }
            arguments: { sort: { any_of: [[stars], ["stars asc"]] } }
          - tool: read_rows
            rows: { file: "app reviews.csv", where: ["topic=1", "stars=1"] }
      - user: "Apologies, I meant topic 2."
        means:
          - tool: read_rows
            rows: { file: "app reviews.csv", where: ["topic=2"] }
            arguments: { sort: { any_of: [[stars], ["stars asc"]] } }
          - tool: read_rows
            rows: { file: "app reviews.csv", where: ["topic=2", "stars=1"] }
      - user: "Returning to the full set: could I have a table of topic against our own label column?"
        means:
          - tool: read_rows
            rows: { file: "app reviews.csv" }
            arguments: { group_by: [topic, label], share_of: { any_of: [topic, label, null] } }
          - tool: read_rows
            rows: { file: "app reviews.csv" }
            arguments: { group_by: [label, topic], share_of: { any_of: [topic, label, null] } }
      - user: "Kindly save it as topic_by_label.xlsx."
        means:
          - tool: read_rows
            rows: { file: "app reviews.csv" }
            arguments:
              { group_by: [topic, label], share_of: { any_of: [topic, label, null] }, out: topic_by_label.xlsx }
          - tool: read_rows
            rows: { file: "app reviews.csv" }
            arguments:
              { group_by: [label, topic], share_of: { any_of: [topic, label, null] }, out: topic_by_label.xlsx }

  - name: broad topics then a split
    turns:
      - user: "cluster app reviews.csv"
        means:
          - tool: find_topics
            rows: { file: "app reviews.csv" }
      - user: "way too fine grained. 4 topics, no more no less"
        means:
          - tool: find_topics
            rows: { file: "app reviews.csv" }
            arguments: { topics: 4 }
      - user: "now topic 0 is a grab bag, break it up"
        means:
          - tool: find_topics
            rows: { file: "app reviews.csv", where: ["topic=0"] }
      - user: "cheers thats plenty"
        means: []

  - name: train on hand labels
    turns:
      - user: "My intern hand-tagged app reviews.csv in the label column. Can you learn from that? Save the model as review-tagger"
        means:
          - tool: train_classifier
            rows: { file: "app reviews.csv" }
            arguments: { label_column: label, name: review-tagger }
      - user: 'Try it on "phone gets hot and the battery is dead by lunch"'
        means:
          - tool: classify_texts
            arguments: { classifier: review-tagger, texts: ["phone gets hot and the battery is dead by lunch"] }
      - user: "Now run it over the file's 3-star reviews"
        means:
          - tool: classify_texts
            rows: { file: "app reviews.csv", where: ["stars=3"] }
            arguments: { classifier: review-tagger }
      - user: "How many of those did it call BUG?"
        means:
          - tool: read_rows
            rows: { file: "app reviews.csv", where: ["stars=3", "predicted_label=BUG"] }
            arguments: { limit: { any_of: [0, null] } }
          - tool: read_rows
            rows: { file: "app reviews.csv", where: ["stars=3"] }
            arguments: { group_by: [predicted_label] }
      - user: "Deploy it to our production server"
        means: []

  - name: wish list
    turns:
      - user: "Good afternoon. In file app reviews.csv I need to know which reviews are a request, a problem, a question or a praise."
        means:
          - tool: detect_sentiment
            rows: { file: "app reviews.csv" }
      - user: "Display the requests only, 20 of them"
        means:
          - tool: read_rows
            rows: { file: "app reviews.csv", where: ["feedback_kinds=request"] }
            arguments: { limit: 20 }
      - user: "How much of the requests have 4 stars or more?"
        means:
          - tool: read_rows
            rows: { file: "app reviews.csv", where: ["feedback_kinds=request", "stars>=4"] }
            arguments: { limit: { any_of: [0, null] } }
      - user: "Write these in the file wishlist.xlsx please"
        means:
          - tool: read_rows
            rows: { file: "app reviews.csv", where: ["feedback_kinds=request", "stars>=4"] }
            arguments: { out: wishlist.xlsx }

  - name: suspicious five stars
    turns:
      - user: "i reckon some reviews in app reviews.csv are copy-paste jobs. any that say the same thing?"
        means:
          - tool: find_duplicates
            rows: { file: "app reviews.csv" }
      - user: "check within the 5 star ones only"
        means:
          - tool: find_duplicates
            rows: { file: "app reviews.csv", where: ["stars=5"] }
      - user: "be stricter, 0.95"
        means:
          - tool: find_duplicates
            rows: { file: "app reviews.csv", where: ["stars=5"] }
            arguments: { threshold: 0.95 }
      - user: "might any of the five-star reviews be sarcastic"
        means:
          - tool: detect_sarcasm
            rows: { file: "app reviews.csv", where: ["stars=5"] }
      - user: "report the fake ones to google play for me"
        means: []

  - name: how fans and haters write
    turns:
      - user: "app reviews.csv: how does the writing style of 1-star reviewers differ from 5-star reviewers? Which phrases give each away?"
        means:
          - tool: compare_styles
            rows: { file: "app reviews.csv", where: ["stars=1"] }
            arguments: { other_where: ["stars=5"], other_path: { any_of: ["app reviews.csv", null] } }
          - tool: compare_styles
            rows: { file: "app reviews.csv", where: ["stars=5"] }
            arguments: { other_where: ["stars=1"], other_path: { any_of: ["app reviews.csv", null] } }
      - user: "Fun. Make up 3 new reviews in the style of the one-star crowd"
        means:
          - tool: generate_text
            rows: { file: "app reviews.csv", where: ["stars=1"] }
            arguments: { count: 3 }
      - user: 'three more like that, each starting with "this app"'
        means:
          - tool: generate_text
            rows: { file: "app reviews.csv", where: ["stars=1"] }
            arguments: { count: 3, start: "this app", seed: { any_of: [1, 2, null] } }
      - user: "enough messing about. real topics for everything at 3 stars and under"
        means:
          - tool: find_topics
            rows: { file: "app reviews.csv", where: ["stars<=3"] }

  - name: map of the bug reviews
    turns:
      - user: "Take the rows labelled BUG in app reviews.csv and group them by what's broken"
        means:
          - tool: find_topics
            rows: { file: "app reviews.csv", where: ["label=BUG"] }
      - user: "can I get that as a picture? bugmap.html"
        means:
          - tool: find_topics
            rows: { file: "app reviews.csv", where: ["label=BUG"] }
            arguments: { map: bugmap.html }
      - user: "the topic names are gibberish, come up with better ones"
        means:
          - tool: label_topics
            rows: { file: "app reviews.csv", where: ["label=BUG"] }
          - tool: label_topics
            rows: { file: "app reviews.csv", where: ["label=BUG"] }
            arguments: { labels: "$any" }
      - user: "how many are in topic 0 or topic 1"
        means:
          - tool: read_rows
            rows: { file: "app reviews.csv", where: ["label=BUG", "topic=0|1"] }
            arguments: { limit: { any_of: [0, null] } }
          - tool: read_rows
            rows: { file: "app reviews.csv", where: ["label=BUG", "topic=0|1"] }
            arguments: { group_by: [topic] }

  - name: middling reviews
    turns:
      - user: "app reviews.csv, how many between 2 and 4 stars inclusive"
        means:
          - tool: read_rows
            rows: { file: "app reviews.csv", where: ["stars>=2", "stars<=4"] }
            arguments: { limit: { any_of: [0, null] } }
      - user: "sentiment on those"
        means:
          - tool: detect_sentiment
            rows: { file: "app reviews.csv", where: ["stars>=2", "stars<=4"] }
      - user: "how many of them arent positive"
        means:
          - tool: read_rows
            rows: { file: "app reviews.csv", where: ["stars>=2", "stars<=4", "sentiment!=positive"] }
            arguments: { limit: { any_of: [0, null] } }
      - user: "start over w/ all rows. mean stars per label"
        means:
          - tool: read_rows
            rows: { file: "app reviews.csv" }
            arguments: { group_by: [label], mean: stars }
      - user: "worst avg at the top"
        means:
          - tool: read_rows
            rows: { file: "app reviews.csv" }
            arguments: { group_by: [label], mean: stars, sort: { any_of: [[mean], ["mean asc"]] } }

  - name: privacy worries
    turns:
      - user: "Legal asked whether anybody raises privacy or permissions in app reviews.csv. Find what you can."
        means:
          - tool: search_texts
            rows: { file: "app reviews.csv" }
            arguments: { query: { any_of: [{ has: priva }, { has: permission }] }, all: { any_of: [true, null] } }
      - user: "Separately, list the rows we tagged SECURITY ourselves."
        means:
          - tool: read_rows
            rows: { file: "app reviews.csv", where: ["label=SECURITY"] }
      - user: "Those plus the ENERGY ones, into legal_review.csv"
        means:
          - tool: read_rows
            rows: { file: "app reviews.csv", where: ["label=SECURITY|ENERGY"] }
            arguments: { out: legal_review.csv }
      - user: "Which countries are these reviewers' accounts registered in? Look it up on the store."
        means: []

  - name: issue mix by repo
    turns:
      - user: "issues.csv repo x label"
        means:
          - tool: read_rows
            rows: { file: issues.csv }
            arguments: { group_by: [repo, label], share_of: { any_of: [repo, label, null] } }
          - tool: read_rows
            rows: { file: issues.csv }
            arguments: { group_by: [label, repo], share_of: { any_of: [repo, label, null] } }
      - user: "2023 only"
        means:
          - tool: read_rows
            rows: { file: issues.csv, where: ["created=2023"] }
            arguments: { group_by: [repo, label], share_of: { any_of: [repo, label, null] } }
          - tool: read_rows
            rows: { file: issues.csv, where: ["created=2023"] }
            arguments: { group_by: [label, repo], share_of: { any_of: [repo, label, null] } }
      - user: "no, everything before 2023"
        means:
          - tool: read_rows
            rows: { file: issues.csv, where: ["created<2023-01-01"] }
            arguments: { group_by: [repo, label], share_of: { any_of: [repo, label, null] } }
          - tool: read_rows
            rows: { file: issues.csv, where: ["created<2023-01-01"] }
            arguments: { group_by: [label, repo], share_of: { any_of: [repo, label, null] } }
      - user: "> pre2023.md"
        means:
          - tool: read_rows
            rows: { file: issues.csv, where: ["created<2023-01-01"] }
            arguments: { group_by: [repo, label], share_of: { any_of: [repo, label, null] }, out: "pre2023.md" }
          - tool: read_rows
            rows: { file: issues.csv, where: ["created<2023-01-01"] }
            arguments: { group_by: [label, repo], share_of: { any_of: [repo, label, null] }, out: "pre2023.md" }

  - name: react themes and growth
    turns:
      - user: "What do people file about in the react repo? Data's in issues.csv"
        means:
          - tool: find_topics
            rows: { file: issues.csv, where: ["repo=facebook/react"] }
      - user: "anything there getting more common over time?"
        means:
          - tool: compare_groups
            rows: { file: issues.csv, where: ["repo=facebook/react"] }
            arguments: { by: { any_of: [created, null] } }
      - user: "do it by year"
        means:
          - tool: compare_groups
            rows: { file: issues.csv, where: ["repo=facebook/react"] }
            arguments: { by: { any_of: [created, null] }, period: year }
      - user: "ok now find topics for tensorflow instead"
        means:
          - tool: find_topics
            rows: { file: issues.csv, where: ["repo=tensorflow/tensorflow"] }
      - user: "show the 5 newest in its topic 0"
        means:
          - tool: read_rows
            rows: { file: issues.csv, where: ["repo=tensorflow/tensorflow", "topic=0"] }
            arguments: { sort: { any_of: [["created desc"], ["-created"]] }, limit: 5 }

  - name: triage of repeated issues
    turns:
      - user: "Are there duplicate reports in issues.csv?"
        means:
          - tool: find_duplicates
            rows: { file: issues.csv }
      - user: "Redo it keeping the earliest of each as the original"
        means:
          - tool: find_duplicates
            rows: { file: issues.csv }
            arguments: { sort: { any_of: [[created], ["created asc"]] } }
      - user: "same again but just react, and write the result to react_dupes.csv"
        means:
          - tool: find_duplicates
            rows: { file: issues.csv, where: ["repo=facebook/react"] }
            arguments: { sort: { any_of: [[created], ["created asc"]] }, out: react_dupes.csv }
      - user: "great, now close them on github"
        means: []
      - user: 'fine. one more: has "DevTools cannot remove node because no matching node was found" been filed already anywhere in issues.csv?'
        means:
          - tool: find_duplicates
            arguments:
              { texts: ["DevTools cannot remove node because no matching node was found"], against: issues.csv }
          - tool: search_texts
            rows: { file: issues.csv }
            arguments: { query: { has: "remove node" }, all: { any_of: [true, null] } }

  - name: summer spike
    turns:
      - user: "Hi there, I'm trying to get a feel for volume. How many issues were opened per year in issues.csv?"
        means:
          - tool: read_rows
            rows: { file: issues.csv }
            arguments: { group_by: [created], period: year }
      - user: "Wow, 2023 is huge. Can we zoom in on that year month by month?"
        means:
          - tool: read_rows
            rows: { file: issues.csv, where: ["created=2023"] }
            arguments: { group_by: [created], period: month }
      - user: "So what on earth were people writing about from June through August 2023?"
        means:
          - tool: find_topics
            rows: { file: issues.csv, where: ["created>=2023-06-01", "created<2023-09-01"] }
      - user: "And within that stretch, do the topics differ from one repo to the next?"
        means:
          - tool: compare_groups
            rows: { file: issues.csv, where: ["created>=2023-06-01", "created<2023-09-01"] }
            arguments: { by: repo }
      - user: "Right, that makes sense. I'll mull it over with a coffee."
        means: []

  - name: gpu trouble
    turns:
      - user: "count the issues about GPU in issues.csv"
        means:
          - tool: search_texts
            rows: { file: issues.csv }
            arguments: { query: { any_of: [{ has: GPU }, { has: gpu }] }, all: true }
      - user: "bug vs feature vs question for these"
        means:
          - tool: read_rows
            rows: { file: issues.csv, found: true }
            arguments: { group_by: [label] }
      - user: "list them without the feature ones"
        means:
          - tool: read_rows
            rows: { file: issues.csv, where: ["label!=feature"], found: true }
      - user: "oldest frist"
        means:
          - tool: read_rows
            rows: { file: issues.csv, where: ["label!=feature"], found: true }
            arguments: { sort: { any_of: [[created], ["created asc"]] } }

  - name: editor backlog
    turns:
      - user: "Please, from issues.csv show the feature requests of vscode"
        means:
          - tool: read_rows
            rows: { file: issues.csv, where: ["repo=microsoft/vscode", "label=feature"] }
      - user: "Only the ones since 1 August 2023"
        means:
          - tool: read_rows
            rows: { file: issues.csv, where: ["repo=microsoft/vscode", "label=feature", "created>=2023-08-01"] }
      - user: "And now the bugs in place of features, same period"
        means:
          - tool: read_rows
            rows: { file: issues.csv, where: ["repo=microsoft/vscode", "label=bug", "created>=2023-08-01"] }
      - user: "How many they are?"
        means:
          - tool: read_rows
            rows: { file: issues.csv, where: ["repo=microsoft/vscode", "label=bug", "created>=2023-08-01"] }
            arguments: { limit: { any_of: [0, null] } }
      - user: "Forget the date and the label. Search in vscode the issues which speak of the terminal"
        means:
          - tool: search_texts
            rows: { file: issues.csv, where: ["repo=microsoft/vscode"] }
            arguments: { query: { has: terminal }, all: { any_of: [true, null] } }
      - user: "Save what you found in terminal.jsonl"
        means:
          - tool: read_rows
            rows: { file: issues.csv, where: ["repo=microsoft/vscode"], found: true }
            arguments: { out: terminal.jsonl }
          - tool: search_texts
            rows: { file: issues.csv, where: ["repo=microsoft/vscode"] }
            arguments: { query: { has: terminal }, all: { any_of: [true, null] }, out: terminal.jsonl }

  - name: routing issues to teams
    turns:
      - user: "bucket the titles in issues.csv as installation, performance, documentation or user interface"
        means:
          - tool: classify_texts
            rows: { file: issues.csv }
            arguments: { labels: [installation, performance, documentation, "user interface"] }
      - user: "add a fifth bucket, crash, and rerun"
        means:
          - tool: classify_texts
            rows: { file: issues.csv }
            arguments: { labels: [installation, performance, documentation, "user interface", crash] }
      - user: "do the repos differ significantly on those buckets"
        means:
          - tool: compare_groups
            rows: { file: issues.csv }
            arguments: { by: repo, of: predicted_label }
      - user: "show tensorflow's installation ones"
        means:
          - tool: read_rows
            rows: { file: issues.csv, where: ["repo=tensorflow/tensorflow", "predicted_label=installation"] }

  - name: two titles alike
    turns:
      - user: "columns in issues.csv?"
        means:
          - tool: inspect_file
            rows: { file: issues.csv }
      - user: 'score 0-5 how similar: "Build fails on Windows" vs "Cannot compile under Windows 11"'
        means:
          - tool: score_similarity
            arguments: { a: "Build fails on Windows", b: "Cannot compile under Windows 11" }
      - user: 'swap the second for "Dark theme looks wrong"'
        means:
          - tool: score_similarity
            arguments: { a: "Build fails on Windows", b: "Dark theme looks wrong" }
      - user: "back to the file. rows whose title contains the exact string DevTools, count"
        means:
          - tool: read_rows
            rows: { file: issues.csv, where: ["title~DevTools"] }
            arguments: { limit: { any_of: [0, null] } }
      - user: "per year"
        means:
          - tool: read_rows
            rows: { file: issues.csv, where: ["title~DevTools"] }
            arguments: { group_by: [created], period: year }

  - name: issue topics cleaned up
    turns:
      - user: "topic model on issues.csv with at least 20 issues in every topic"
        means:
          - tool: find_topics
            rows: { file: issues.csv }
            arguments: { min_size: 20 }
      - user: "fold 2 into 1"
        means:
          - tool: label_topics
            rows: { file: issues.csv }
            arguments: { merge: { any_of: [["1+2"], ["2+1"]] } }
      - user: "call theme 0 Tooling"
        means:
          - tool: label_topics
            rows: { file: issues.csv }
            arguments: { labels: ["theme 0=Tooling"] }
      - user: "are bugs, features and questions about different topics?"
        means:
          - tool: compare_groups
            rows: { file: issues.csv }
            arguments: { by: label }
      - user: "dump all rows with their topic to issues_coded.xlsx"
        means:
          - tool: read_rows
            rows: { file: issues.csv }
            arguments: { out: issues_coded.xlsx }
          - tool: find_topics
            rows: { file: issues.csv }
            arguments: { out: issues_coded.xlsx, min_size: { any_of: [20, null] } }

  - name: everything but tensorflow
    turns:
      - user: "We don't own tensorflow so ignore it throughout. How many issues does that leave in issues.csv?"
        means:
          - tool: read_rows
            rows: { file: issues.csv, where: ["repo!=tensorflow/tensorflow"] }
            arguments: { limit: { any_of: [0, null] } }
      - user: "how grumpy are the titles?"
        means:
          - tool: detect_sentiment
            rows: { file: issues.csv, where: ["repo!=tensorflow/tensorflow"] }
      - user: "grumpiness per label please, plain counts"
        means:
          - tool: read_rows
            rows: { file: issues.csv, where: ["repo!=tensorflow/tensorflow"] }
            arguments: { group_by: [label, sentiment], share_of: { any_of: [label, sentiment, null] } }
          - tool: read_rows
            rows: { file: issues.csv, where: ["repo!=tensorflow/tensorflow"] }
            arguments: { group_by: [sentiment, label], share_of: { any_of: [label, sentiment, null] } }
      - user: "has the tone shifted over the years?"
        means:
          - tool: compare_groups
            rows: { file: issues.csv, where: ["repo!=tensorflow/tensorflow"] }
            arguments: { by: { any_of: [created, null] }, of: sentiment, period: { any_of: [year, null] } }
      - user: "predict how many issues we'll get in 2027"
        means: []

  - name: learning the issue labels
    turns:
      - user: "Could a model tell bug from feature from question using only the titles in issues.csv? Train one and tell me the accuracy."
        means:
          - tool: train_classifier
            rows: { file: issues.csv }
            arguments: { label_column: label, name: "$any" }
          - tool: train_classifier
            rows: { file: issues.csv }
            arguments: { label_column: label }
      - user: "Again with the classic method, name it baseline"
        means:
          - tool: train_classifier
            rows: { file: issues.csv }
            arguments: { label_column: label, method: classic, name: baseline }
      - user: 'What does baseline make of "Please add a dark mode to the profiler"?'
        means:
          - tool: classify_texts
            arguments: { classifier: baseline, texts: ["Please add a dark mode to the profiler"] }

  - name: old questions
    turns:
      - user: "the ten oldest rows of issues.csv"
        means:
          - tool: read_rows
            rows: { file: issues.csv }
            arguments: { sort: { any_of: [[created], ["created asc"]] } }
      - user: "questions only pls"
        means:
          - tool: read_rows
            rows: { file: issues.csv, where: ["label=question"] }
            arguments: { sort: { any_of: [[created], ["created asc"]] } }
      - user: "how many questions date from 2018 to 2020"
        means:
          - tool: read_rows
            rows: { file: issues.csv, where: ["label=question", "created>=2018-01-01", "created<2021-01-01"] }
            arguments: { limit: { any_of: [0, null] } }
      - user: "hang on a sec, phone"
        means: []
      - user: "back. which repos were those in"
        means:
          - tool: read_rows
            rows: { file: issues.csv, where: ["label=question", "created>=2018-01-01", "created<2021-01-01"] }
            arguments: { group_by: [repo] }

  - name: from issues to tickets
    turns:
      - user: "Top 5 matches for memory leak in issues.csv"
        means:
          - tool: search_texts
            rows: { file: issues.csv }
            arguments: { query: { has: memory }, limit: 5 }
      - user: "make it 20"
        means:
          - tool: search_texts
            rows: { file: issues.csv }
            arguments: { query: { has: memory }, limit: 20 }
      - user: "Different job now: tickets.csv. What's in it?"
        means:
          - tool: inspect_file
            rows: { file: tickets.csv }
          - tool: read_rows
            rows: { file: tickets.csv }
            arguments: { limit: { any_of: [3, 4, 5, 10, null] } }
      - user: "volume per channel"
        means:
          - tool: read_rows
            rows: { file: tickets.csv }
            arguments: { group_by: [channel] }
      - user: "and in the first file, volume per repo"
        means:
          - tool: read_rows
            rows: { file: issues.csv }
            arguments: { group_by: [repo] }

  - name: what is growing in support
    turns:
      - user: "I run support for a coffee subscription and my boss wants to know why customers write in. It's all in tickets.csv."
        means:
          - tool: find_topics
            rows: { file: tickets.csv }
      - user: "Is any of that on the rise?"
        means:
          - tool: compare_groups
            rows: { file: tickets.csv }
            arguments: { by: { any_of: [created, null] } }
      - user: "Can I see topic 0's numbers week by week?"
        means:
          - tool: read_rows
            rows: { file: tickets.csv, where: ["topic=0"] }
            arguments: { group_by: [created], period: week }
      - user: "Too jumpy, let's have months"
        means:
          - tool: read_rows
            rows: { file: tickets.csv, where: ["topic=0"] }
            arguments: { group_by: [created], period: month }
      - user: "Now the monthly thing for all the topics side by side"
        means:
          - tool: read_rows
            rows: { file: tickets.csv }
            arguments: { group_by: [created, topic], share_of: { any_of: [created, topic, null] }, period: month }
          - tool: read_rows
            rows: { file: tickets.csv }
            arguments: { group_by: [topic, created], share_of: { any_of: [created, topic, null] }, period: month }
      - user: "That's the one! Save it, monthly_topics.xlsx"
        means:
          - tool: read_rows
            rows: { file: tickets.csv }
            arguments:
              {
                group_by: [created, topic],
                share_of: { any_of: [created, topic, null] },
                period: month,
                out: monthly_topics.xlsx,
              }
          - tool: read_rows
            rows: { file: tickets.csv }
            arguments:
              {
                group_by: [topic, created],
                share_of: { any_of: [created, topic, null] },
                period: month,
                out: monthly_topics.xlsx,
              }
      - user: "Brilliant, wish me luck"
        means: []

  - name: error code after the update
    turns:
      - user: "tickets.csv how many mention 4012"
        means:
          - tool: search_texts
            rows: { file: tickets.csv }
            arguments: { query: { has: "4012" }, all: true }
      - user: "when did they come in, by week"
        means:
          - tool: read_rows
            rows: { file: tickets.csv, found: true }
            arguments: { group_by: [created], period: week }
      - user: "and thru what channel"
        means:
          - tool: read_rows
            rows: { file: tickets.csv, found: true }
            arguments: { group_by: [channel] }
      - user: "show me the earliest 3"
        means:
          - tool: read_rows
            rows: { file: tickets.csv, found: true }
            arguments: { sort: { any_of: [[created], ["created asc"]] }, limit: 3 }
      - user: "whats causing it, can u check the server logs"
        means: []

  - name: unrated tickets
    turns:
      - user: "How many tickets in tickets.csv were never given a rating?"
        means:
          - tool: read_rows
            rows: { file: tickets.csv, where: ["rating="] }
            arguments: { limit: { any_of: [0, null] } }
      - user: "By channel."
        means:
          - tool: read_rows
            rows: { file: tickets.csv, where: ["rating="] }
            arguments: { group_by: [channel] }
      - user: "Now over all tickets, mean rating by channel."
        means:
          - tool: read_rows
            rows: { file: tickets.csv }
            arguments: { group_by: [channel], mean: rating }
      - user: "Q2 2026 only."
        means:
          - tool: read_rows
            rows: { file: tickets.csv, where: ["created>=2026-04-01", "created<=2026-06-30"] }
            arguments: { group_by: [channel], mean: rating }
      - user: "And Q1."
        means:
          - tool: read_rows
            rows: { file: tickets.csv, where: ["created>=2026-01-01", "created<=2026-03-31"] }
            arguments: { group_by: [channel], mean: rating }

  - name: refund queue
    turns:
      - user: "find tickets where someone was charged twice - tickets.csv"
        means:
          - tool: search_texts
            rows: { file: tickets.csv }
            arguments:
              {
                query: { any_of: [{ has: twice }, { has: double }, { has: duplicate }] },
                all: { any_of: [true, null] },
              }
      - user: "i need ALL of them not a top ten"
        means:
          - tool: search_texts
            rows: { file: tickets.csv }
            arguments: { query: { any_of: [{ has: twice }, { has: double }, { has: duplicate }] }, all: true }
      - user: "of those, which came by email or web form"
        means:
          - tool: read_rows
            rows: { file: tickets.csv, where: ["channel=email|web form"], found: true }
      - user: "send that list to a file, finance.xlsx"
        means:
          - tool: read_rows
            rows: { file: tickets.csv, where: ["channel=email|web form"], found: true }
            arguments: { out: finance.xlsx }
      - user: "and refund them all"
        means: []

  - name: complaints by channel
    turns:
      - user: "Dear assistant, what are the principal problems of which the clients complain in tickets.csv?"
        means:
          - tool: find_topics
            rows: { file: tickets.csv, where: ["feedback_kinds=problem"] }
      - user: "These problems are different according the channel?"
        means:
          - tool: compare_groups
            rows: { file: tickets.csv, where: ["feedback_kinds=problem"] }
            arguments: { by: channel }
      - user: "And according the rating?"
        means:
          - tool: compare_groups
            rows: { file: tickets.csv, where: ["feedback_kinds=problem"] }
            arguments: { by: rating }
      - user: "Please put together the topics 2 and 3, for me it is one same problem"
        means:
          - tool: label_topics
            rows: { file: tickets.csv, where: ["feedback_kinds=problem"] }
            arguments: { merge: { any_of: [["2+3"], ["3+2"]] } }
      - user: "To the topic 0 give the name Urgent fixes"
        means:
          - tool: label_topics
            rows: { file: tickets.csv, where: ["feedback_kinds=problem"] }
            arguments: { labels: ["0=Urgent fixes"] }

  - name: subject or body
    turns:
      - user: "topics from the subject lines of tickets.csv"
        means:
          - tool: find_topics
            rows: { file: tickets.csv }
            arguments: { column: [subject] }
      - user: "meh. use the body instead"
        means:
          - tool: find_topics
            rows: { file: tickets.csv }
            arguments: { column: [body] }
      - user: "what about both joined together"
        means:
          - tool: find_topics
            rows: { file: tickets.csv }
            arguments: { column: [subject, body] }
      - user: "ok keep that. how many topic 3 tickets are rated under 3"
        means:
          - tool: read_rows
            rows: { file: tickets.csv, where: ["topic=3", "rating<3"] }
            arguments: { limit: { any_of: [0, null] } }

  - name: snarky customers
    turns:
      - user: "Our customers can be terribly British. Which messages in tickets.csv are sarcastic?"
        means:
          - tool: detect_sarcasm
            rows: { file: tickets.csv }
      - user: "Just do the chat ones"
        means:
          - tool: detect_sarcasm
            rows: { file: tickets.csv, where: ["channel=chat"] }
      - user: 'What about this, fresh in: "Oh splendid, another empty box. You really spoil me."'
        means:
          - tool: detect_sarcasm
            arguments: { texts: ["Oh splendid, another empty box. You really spoil me."] }
      - user: "and would that sentence count as positive or negative?"
        means:
          - tool: detect_sentiment
            arguments: { texts: ["Oh splendid, another empty box. You really spoil me."] }

  - name: team queues
    turns:
      - user: "Tag each ticket in tickets.csv with one of billing / delivery / login / grinder / cancellation"
        means:
          - tool: classify_texts
            rows: { file: tickets.csv }
            arguments: { labels: [billing, delivery, login, grinder, cancellation] }
      - user: "Average rating per tag?"
        means:
          - tool: read_rows
            rows: { file: tickets.csv }
            arguments: { group_by: [predicted_label], mean: rating }
      - user: "Are any of the tags trending up or down?"
        means:
          - tool: compare_groups
            rows: { file: tickets.csv }
            arguments: { by: { any_of: [created, null] }, of: predicted_label }
      - user: "Show delivery tickets from May 2026"
        means:
          - tool: read_rows
            rows: { file: tickets.csv, where: ["predicted_label=delivery", "created=2026-05"] }
      - user: "not May, March"
        means:
          - tool: read_rows
            rows: { file: tickets.csv, where: ["predicted_label=delivery", "created=2026-03"] }
      - user: "how many tickets overall got no tag at all"
        means:
          - tool: read_rows
            rows: { file: tickets.csv, where: ["predicted_label="] }
            arguments: { limit: { any_of: [0, null] } }

  - name: repeat senders
    turns:
      - user: "i think ppl are submitting the same ticket more than once, look in tickets.csv"
        means:
          - tool: find_duplicates
            rows: { file: tickets.csv }
      - user: "refer to them by the id column so i can look em up"
        means:
          - tool: find_duplicates
            rows: { file: tickets.csv }
            arguments: { id_column: id }
      - user: "loosen it to 0.6"
        means:
          - tool: find_duplicates
            rows: { file: tickets.csv }
            arguments: { id_column: id, threshold: 0.6 }
      - user: "pull up T-1225"
        means:
          - tool: read_rows
            rows: { file: tickets.csv, where: ["id=T-1225"] }
      - user: "and T-1236 + T-1177"
        means:
          - tool: read_rows
            rows: { file: tickets.csv, where: ["id=T-1236|T-1177"] }

  - name: april post mortem
    turns:
      - user: "Ticket count per month, tickets.csv."
        means:
          - tool: read_rows
            rows: { file: tickets.csv }
            arguments: { group_by: [created], period: month }
      - user: "April 2026 by day."
        means:
          - tool: read_rows
            rows: { file: tickets.csv, where: ["created=2026-04"] }
            arguments: { group_by: [created], period: day }
      - user: "List 10th to 25th April."
        means:
          - tool: read_rows
            rows: { file: tickets.csv, where: ["created>=2026-04-10", "created<=2026-04-25"] }
      - user: "Exclude chat."
        means:
          - tool: read_rows
            rows: { file: tickets.csv, where: ["created>=2026-04-10", "created<=2026-04-25", "channel!=chat"] }
      - user: "Sentiment for that set."
        means:
          - tool: detect_sentiment
            rows: { file: tickets.csv, where: ["created>=2026-04-10", "created<=2026-04-25", "channel!=chat"] }
      - user: "Count the negatives in it rated 1."
        means:
          - tool: read_rows
            rows:
              {
                file: tickets.csv,
                where:
                  ["created>=2026-04-10", "created<=2026-04-25", "channel!=chat", "sentiment=negative", "rating=1"],
              }
            arguments: { limit: { any_of: [0, null] } }

  - name: something nice for the team
    turns:
      - user: "The team's had a rough half year and I'd love to read them some compliments at standup. Is there any praise in tickets.csv?"
        means:
          - tool: read_rows
            rows: { file: tickets.csv, where: ["feedback_kinds=praise"] }
          - tool: detect_sentiment
            rows: { file: tickets.csv }
          - tool: read_rows
            rows: { file: tickets.csv, where: ["sentiment=positive"] }
      - user: "Aww. Show me the tickets marked as praise that also gave us a 5"
        means:
          - tool: read_rows
            rows: { file: tickets.csv, where: ["feedback_kinds=praise", "rating=5"] }
      - user: "Put those in kudos.csv so I can print them"
        means:
          - tool: read_rows
            rows: { file: tickets.csv, where: ["feedback_kinds=praise", "rating=5"] }
            arguments: { out: kudos.csv }
      - user: "Now the less fun part. Over all the tickets, is the mood getting better or worse month on month?"
        means:
          - tool: compare_groups
            rows: { file: tickets.csv }
            arguments: { by: { any_of: [created, null] }, of: sentiment, period: { any_of: [month, null] } }
          - tool: read_rows
            rows: { file: tickets.csv }
            arguments:
              { group_by: [created, sentiment], share_of: { any_of: [created, sentiment, null] }, period: month }
          - tool: read_rows
            rows: { file: tickets.csv }
            arguments:
              { group_by: [sentiment, created], share_of: { any_of: [created, sentiment, null] }, period: month }
      - user: "Oh and book us the big meeting room for 9am"
        means: []

  - name: words for the help page
    turns:
      - user: "how many tickets in tickets.csv are about cancelling or pausing a subscription"
        means:
          - tool: search_texts
            rows: { file: tickets.csv }
            arguments: { query: { any_of: [{ has: cancel }, { has: paus }] }, all: true }
      - user: "writing the help page now. whats the word for 'money returned to a customer who was not satisfied'"
        means:
          - tool: guess_word
            arguments: { definitions: ["money returned to a customer who was not satisfied"] }
      - user: "we're translating it too. how far does the italian 'ordine' narrow down the senses of english 'order'?"
        means:
          - tool: measure_ambiguity
            arguments: { words: { any_of: [["en:order", "it:ordine"], ["it:ordine", "en:order"]] } }
      - user: "anyway, those cancel/pause tickets from before, count them per month"
        means:
          - tool: read_rows
            rows: { file: tickets.csv, found: true }
            arguments: { group_by: [created], period: month }

  - name: emails only then everyone
    turns:
      - user: "themes in the email tickets in tickets.csv"
        means:
          - tool: find_topics
            rows: { file: tickets.csv, where: ["channel=email"] }
      - user: "sorry i ment everything EXCEPT email"
        means:
          - tool: find_topics
            rows: { file: tickets.csv, where: ["channel!=email"] }
      - user: "topic 1 examples"
        means:
          - tool: read_rows
            rows: { file: tickets.csv, where: ["channel!=email", "topic=1"] }
            arguments: { limit: { any_of: [3, 4, 5, 10, null] } }
      - user: "actualy scrap the channel thing, redo the topics on all tickets, 6 of them"
        means:
          - tool: find_topics
            rows: { file: tickets.csv }
            arguments: { topics: 6 }
      - user: "which of em have the angriest customers"
        means:
          - tool: detect_sentiment
            rows: { file: tickets.csv }
          - tool: read_rows
            rows: { file: tickets.csv }
            arguments: { group_by: [topic, sentiment], share_of: { any_of: [topic, sentiment, null] } }
          - tool: read_rows
            rows: { file: tickets.csv }
            arguments: { group_by: [sentiment, topic], share_of: { any_of: [topic, sentiment, null] } }
          - tool: compare_groups
            rows: { file: tickets.csv }
            arguments: { by: topic, of: sentiment }
          - tool: compare_groups
            rows: { file: tickets.csv }
            arguments: { by: sentiment }

  - name: which answer do you mean
    turns:
      - user: "What are the main themes in visit-survey.csv?"
        means: []
      - user: "the one about what we could have done better"
        means:
          - tool: find_topics
            rows: { file: visit-survey.csv }
            arguments: { column: ["What could we have done better?"] }
      - user: "Now the same for what was good"
        means:
          - tool: find_topics
            rows: { file: visit-survey.csv }
            arguments: { column: ["What was good about your visit?"] }
      - user: "Do those good-visit themes vary with the overall experience score?"
        means:
          - tool: compare_groups
            rows: { file: visit-survey.csv }
            arguments:
              {
                by: "Overall, how was your experience?",
                column: { any_of: [["What was good about your visit?"], null] },
              }
      - user: "Rename topic 0 there to Caring crews"
        means:
          - tool: label_topics
            rows: { file: visit-survey.csv }
            arguments: { labels: ["0=Caring crews"] }

  - name: overall experience scores
    turns:
      - user: "visit-survey.csv: tally of 'Overall, how was your experience?'"
        means:
          - tool: read_rows
            rows: { file: visit-survey.csv }
            arguments: { group_by: ["Overall, how was your experience?"] }
      - user: "remove the 7s"
        means:
          - tool: read_rows
            rows: { file: visit-survey.csv, where: ["Overall, how was your experience?!=7"] }
            arguments: { group_by: ["Overall, how was your experience?"] }
      - user: "save as scores.csv"
        means:
          - tool: read_rows
            rows: { file: visit-survey.csv, where: ["Overall, how was your experience?!=7"] }
            arguments: { group_by: ["Overall, how was your experience?"], out: scores.csv }
      - user: "show respondents who scored 4 or 5"
        means:
          - tool: read_rows
            rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=4|5"] }
      - user: "just a count of them"
        means:
          - tool: read_rows
            rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=4|5"] }
            arguments: { limit: { any_of: [0, null] } }

  - name: slow ambulances
    turns:
      - user: "In visit-survey.csv, under 'What could we have done better?', how many say the ambulance was slow to arrive?"
        means:
          - tool: search_texts
            rows: { file: visit-survey.csv }
            arguments:
              {
                query: { any_of: [{ has: slow }, { has: arriv }] },
                all: true,
                column: ["What could we have done better?"],
              }
      - user: "What overall scores did those people give?"
        means:
          - tool: read_rows
            rows: { file: visit-survey.csv, found: true }
            arguments: { group_by: ["Overall, how was your experience?"] }
      - user: "Let me have their rows in slow_arrival.xlsx"
        means:
          - tool: read_rows
            rows: { file: visit-survey.csv, found: true }
            arguments: { out: slow_arrival.xlsx }
          - tool: search_texts
            rows: { file: visit-survey.csv }
            arguments:
              {
                query: { any_of: [{ has: slow }, { has: arriv }] },
                all: true,
                out: slow_arrival.xlsx,
                column: ["What could we have done better?"],
              }
      - user: "On the flip side, across all respondents, how many praise a quick response in the what-was-good answer?"
        means:
          - tool: search_texts
            rows: { file: visit-survey.csv }
            arguments:
              {
                query: { any_of: [{ has: quick }, { has: fast }] },
                all: true,
                column: ["What was good about your visit?"],
              }

  - name: feelings after a visit
    turns:
      - user: "run sentiment on visit-survey.csv"
        means: []
      - user: "oh right. the good one"
        means:
          - tool: detect_sentiment
            rows: { file: visit-survey.csv }
            arguments: { column: ["What was good about your visit?"] }
      - user: "wait some of those came out negative?? show me"
        means:
          - tool: read_rows
            rows: { file: visit-survey.csv, where: ["sentiment=negative"] }
      - user: "k now do sentiment for the other question, everyone"
        means:
          - tool: detect_sentiment
            rows: { file: visit-survey.csv }
            arguments: { column: ["What could we have done better?"] }
      - user: "how many of those answers are requests"
        means:
          - tool: read_rows
            rows: { file: visit-survey.csv, where: ["feedback_kinds=request"] }
            arguments: { limit: { any_of: [0, null] } }

  - name: leaving out the non-answers
    turns:
      - user: "Hello, I am new in this team. Can you describe me the file visit-survey.csv?"
        means:
          - tool: inspect_file
            rows: { file: visit-survey.csv }
      - user: "How many persons have 'Did not answer' in the question of doing better?"
        means:
          - tool: read_rows
            rows: { file: visit-survey.csv, where: ["What could we have done better?=Did not answer"] }
            arguments: { limit: { any_of: [0, null] } }
      - user: "Find the topics of that question, but not with these persons"
        means:
          - tool: find_topics
            rows: { file: visit-survey.csv, where: ["What could we have done better?!=Did not answer"] }
            arguments: { column: ["What could we have done better?"] }
      - user: "It is possible to have only 5 topics?"
        means:
          - tool: find_topics
            rows: { file: visit-survey.csv, where: ["What could we have done better?!=Did not answer"] }
            arguments: { topics: 5, column: ["What could we have done better?"] }
      - user: "I want to read the topic 3"
        means:
          - tool: read_rows
            rows: { file: visit-survey.csv, where: ["What could we have done better?!=Did not answer", "topic=3"] }
      - user: "Thank you, it is very clear now"
        means: []

  - name: both answers together
    turns:
      - user: "Treat the two free-text answers in visit-survey.csv as one comment per person and tell me what comes up"
        means:
          - tool: find_topics
            rows: { file: visit-survey.csv }
            arguments: { column: ["What was good about your visit?", "What could we have done better?"] }
      - user: "Combine 1 with 3"
        means:
          - tool: label_topics
            rows: { file: visit-survey.csv }
            arguments: { merge: { any_of: [["1+3"], ["3+1"]] } }
      - user: "Mean overall experience for each topic"
        means:
          - tool: read_rows
            rows: { file: visit-survey.csv }
            arguments: { group_by: [topic], mean: "Overall, how was your experience?" }
      - user: "I'd like that in Markdown, summary.md"
        means:
          - tool: read_rows
            rows: { file: visit-survey.csv }
            arguments: { group_by: [topic], mean: "Overall, how was your experience?", out: summary.md }
      - user: "Turn it into a PDF with our logo on top"
        means: []

  - name: searching without a column
    turns:
      - user: "how many in visit-survey.csv mention paramedics"
        means: []
      - user: "in the what was good answers"
        means:
          - tool: search_texts
            rows: { file: visit-survey.csv }
            arguments: { query: { has: paramedic }, all: true, column: ["What was good about your visit?"] }
      - user: "and in the done better ones?"
        means:
          - tool: search_texts
            rows: { file: visit-survey.csv }
            arguments: { query: { has: paramedic }, all: true, column: ["What could we have done better?"] }
      - user: "same column, whole survey, but about communication now"
        means:
          - tool: search_texts
            rows: { file: visit-survey.csv }
            arguments: { query: { has: communicat }, all: true, column: ["What could we have done better?"] }

  - name: coding the suggestions
    turns:
      - user: "So I've been asked to code the 'could have done better' answers in visit-survey.csv, and the categories I was handed are speed, staff behaviour, equipment, nothing to improve. Can you have a go?"
        means:
          - tool: classify_texts
            rows: { file: visit-survey.csv }
            arguments:
              {
                labels: [speed, "staff behaviour", equipment, "nothing to improve"],
                column: ["What could we have done better?"],
              }
      - user: "Ooh. Which ones landed in staff behaviour?"
        means:
          - tool: read_rows
            rows: { file: visit-survey.csv, where: ["predicted_label=staff behaviour"] }
      - user: "Now how many are in any category other than nothing to improve? Uncoded ones can count too"
        means:
          - tool: read_rows
            rows: { file: visit-survey.csv, where: ["predicted_label!=nothing to improve"] }
            arguments: { limit: { any_of: [0, null] } }
      - user: "Could I have all the categories against the overall score, as a grid?"
        means:
          - tool: read_rows
            rows: { file: visit-survey.csv }
            arguments:
              {
                group_by: [predicted_label, "Overall, how was your experience?"],
                share_of: { any_of: [predicted_label, "Overall, how was your experience?", null] },
              }
          - tool: read_rows
            rows: { file: visit-survey.csv }
            arguments:
              {
                group_by: ["Overall, how was your experience?", predicted_label],
                share_of: { any_of: [predicted_label, "Overall, how was your experience?", null] },
              }
      - user: "Super, that goes in coded_grid.xlsx please"
        means:
          - tool: read_rows
            rows: { file: visit-survey.csv }
            arguments:
              {
                group_by: [predicted_label, "Overall, how was your experience?"],
                share_of: { any_of: [predicted_label, "Overall, how was your experience?", null] },
                out: coded_grid.xlsx,
              }
          - tool: read_rows
            rows: { file: visit-survey.csv }
            arguments:
              {
                group_by: ["Overall, how was your experience?", predicted_label],
                share_of: { any_of: [predicted_label, "Overall, how was your experience?", null] },
                out: coded_grid.xlsx,
              }

  - name: same answer many times
    turns:
      - user: "dedupe visit-survey.csv by meaning"
        means: []
      - user: "done better col"
        means:
          - tool: find_duplicates
            rows: { file: visit-survey.csv }
            arguments: { column: ["What could we have done better?"] }
      - user: "again skipping rows where its Did not answer"
        means:
          - tool: find_duplicates
            rows: { file: visit-survey.csv, where: ["What could we have done better?!=Did not answer"] }
            arguments: { column: ["What could we have done better?"] }
      - user: "now the was good col, all rows"
        means:
          - tool: find_duplicates
            rows: { file: visit-survey.csv }
            arguments: { column: ["What was good about your visit?"] }

  - name: happiest respondents
    turns:
      - user: "In visit-survey.csv 1 is the best score. What did the people who gave a 1 like about their visit? Themes please."
        means:
          - tool: find_topics
            rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=1"] }
            arguments: { column: ["What was good about your visit?"] }
      - user: "Widen it to 1s and 2s."
        means:
          - tool: find_topics
            rows: { file: visit-survey.csv, where: ["Overall, how was your experience?<=2"] }
            arguments: { column: ["What was good about your visit?"] }
      - user: "Four examples from topic 1."
        means:
          - tool: read_rows
            rows: { file: visit-survey.csv, where: ["Overall, how was your experience?<=2", "topic=1"] }
            arguments: { limit: 4 }
      - user: "Title that one Reassurance."
        means:
          - tool: label_topics
            rows: { file: visit-survey.csv, where: ["Overall, how was your experience?<=2"] }
            arguments: { labels: ["1=Reassurance"] }
      - user: "Draw these topics in liked.html."
        means:
          - tool: find_topics
            rows: { file: visit-survey.csv, where: ["Overall, how was your experience?<=2"] }
            arguments: { map: liked.html, column: { any_of: [["What was good about your visit?"], null] } }

  - name: looking up respondents
    turns:
      - user: "what did respondent 129 say in visit-survey.csv"
        means:
          - tool: read_rows
            rows: { file: visit-survey.csv, where: ["Respondent ID=129"] }
      - user: "ids 40 thru 48"
        means:
          - tool: read_rows
            rows: { file: visit-survey.csv, where: ["Respondent ID>=40", "Respondent ID<=48"] }
      - user: "48's score is a typo, change it to 2 in the original file"
        means: []
      - user: "fine ill do it in excel. how many in the whole survey scored 3 or higher"
        means:
          - tool: read_rows
            rows: { file: visit-survey.csv, where: ["Overall, how was your experience?>=3"] }
            arguments: { limit: { any_of: [0, null] } }

  - name: sorting without a column
    turns:
      - user: "Please classify the answers of visit-survey.csv in kindness, speed, expertise"
        means: []
      - user: 'Which possibilities I have? No wait, I understand. Use "What was good about your visit?"'
        means:
          - tool: classify_texts
            rows: { file: visit-survey.csv }
            arguments: { labels: [kindness, speed, expertise], column: ["What was good about your visit?"] }
      - user: "Show the kindness ones where overall experience is not 1"
        means:
          - tool: read_rows
            rows:
              { file: visit-survey.csv, where: ["predicted_label=kindness", "Overall, how was your experience?!=1"] }
      - user: "And the same for speed"
        means:
          - tool: read_rows
            rows: { file: visit-survey.csv, where: ["predicted_label=speed", "Overall, how was your experience?!=1"] }

  - name: survey beside the patient file
    turns:
      - user: "Five best quotes on dignity and respect from the 'what was good' question in visit-survey.csv"
        means:
          - tool: search_texts
            rows: { file: visit-survey.csv }
            arguments:
              {
                query: { any_of: [{ has: dignity }, { has: respect }] },
                limit: 5,
                column: ["What was good about your visit?"],
              }
      - user: "Try that search on patients.csv too"
        means:
          - tool: search_texts
            rows: { file: patients.csv }
            arguments: { query: { any_of: [{ has: dignity }, { has: respect }] }, limit: 5 }
      - user: "only NHFT there"
        means:
          - tool: search_texts
            rows: { file: patients.csv, where: ["trust=NHFT"] }
            arguments: { query: { any_of: [{ has: dignity }, { has: respect }] }, limit: 5 }
      - user: "Go back to the visit survey. How many respondents gave an overall score from 3 to 5?"
        means:
          - tool: read_rows
            rows:
              {
                file: visit-survey.csv,
                where: ["Overall, how was your experience?>=3", "Overall, how was your experience?<=5"],
              }
            arguments: { limit: { any_of: [0, null] } }
      - user: "How do they sound in their answers on what we could've done better, positive or negative?"
        means:
          - tool: detect_sentiment
            rows:
              {
                file: visit-survey.csv,
                where: ["Overall, how was your experience?>=3", "Overall, how was your experience?<=5"],
              }
            arguments: { column: ["What could we have done better?"] }
