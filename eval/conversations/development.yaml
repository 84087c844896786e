files:
  tickets.csv: ../../examples/tickets.csv
  Q2 support export.csv: ../../examples/tickets.csv
  pairs.csv: files/pairs.csv
  labelled.csv: files/labelled.csv
  survey.csv: files/survey.csv
  new.csv: files/new.csv
  posts.txt: files/posts.txt
  notices.txt: files/notices.txt
threshold: 1
conversations:
  - name: follow-up - topics, then rows of one
    turns:
      - user: what are customers mostly contacting us about in tickets.csv?
        calls:
          - { tool: find_topics, arguments: { path: tickets.csv } }
        facts: ["360"]
      - user: pull up four from topic 1
        calls:
          - { tool: read_rows, arguments: { path: $output, where: [topic=1], limit: 4 } }
  - name: follow-up - topics, then own labels
    turns:
      - user: group tickets.csv by theme
        calls:
          - { tool: find_topics, arguments: { path: tickets.csv } }
      - user: call topic 0 Delivery and topic 3 Billing
        calls:
          - { tool: label_topics, arguments: { path: $output, labels: ["0=Delivery", "3=Billing"] } }
  - name: follow-up - topics, then better names
    turns:
      - user: Could you give me an overview of the main themes in tickets.csv?
        calls:
          - { tool: find_topics, arguments: { path: tickets.csv } }
      - user: Those names are hard to read. Please rename them with few-shot prompting.
        calls:
          - { tool: label_topics, arguments: { path: $output, strategy: few-shot } }
  - name: follow-up - split a topic
    turns:
      - user: topics tickets.csv
        calls:
          - { tool: find_topics, arguments: { path: tickets.csv } }
      - user: break topic 0 down into subtopics
        calls:
          - { tool: find_topics, arguments: { path: $output, where: [topic=0] } }
  - name: follow-up - save topics
    turns:
      - user: cluster the tickets in tickets.csv
        calls:
          - { tool: find_topics, arguments: { path: tickets.csv } }
      - user: can i have that as an excel file
        calls:
          - { tool: read_rows, arguments: { path: $output, out: $any } }
  - name: follow-up - topics, then duplicates
    turns:
      - user: What problems keep coming up in tickets.csv?
        calls:
          - { tool: detect_sentiment, arguments: { path: tickets.csv } }
          - { tool: find_topics, arguments: { path: $output, where: [feedback_kinds=problem] } }
      - user: are any of them duplicates?
        calls:
          - { tool: find_duplicates, arguments: { path: { any_of: [$output, tickets.csv] } } }
  - name: follow-up - by channel, then by month
    turns:
      - user: how many tickets per channel in tickets.csv
        calls:
          - { tool: read_rows, arguments: { path: tickets.csv, group_by: [channel] } }
      - user: and per month instead?
        calls:
          - {
              tool: read_rows,
              arguments: { path: { any_of: [$output, tickets.csv] }, group_by: [created], period: month },
            }
  - name: follow-up - inspect, then search
    turns:
      - user: what's in tickets.csv
        calls:
          - { tool: inspect_file, arguments: { path: tickets.csv } }
        facts: ["360"]
      - user: look in it for anything about late delivery
        calls:
          - { tool: search_texts, arguments: { path: { any_of: [$output, tickets.csv] }, query: late delivery } }
  - name: follow-up - next page
    turns:
      - user: show the first 5 rows of tickets.csv
        calls:
          - { tool: read_rows, arguments: { path: tickets.csv, limit: 5, offset: { any_of: [0, null] } } }
      - user: next 5
        calls:
          - { tool: read_rows, arguments: { path: { any_of: [$output, tickets.csv] }, limit: 5, offset: 5 } }
  - name: follow-up - train, then classify
    turns:
      - user: Train a classifier on labelled.csv to predict team, and call it router
        calls:
          - { tool: train_classifier, arguments: { path: labelled.csv, label_column: team, name: router } }
      - user: now use it on new.csv
        calls:
          - { tool: classify_texts, arguments: { path: new.csv, classifier: router } }
  - name: follow-up - another sarcastic line
    turns:
      - user: is "Lovely, a third week without my order" sarcastic?
        calls:
          - { tool: detect_sarcasm, arguments: { texts: ["Lovely, a third week without my order"] } }
      - user: what about "The parcel came a day early, thank you"
        calls:
          - { tool: detect_sarcasm, arguments: { texts: ["The parcel came a day early, thank you"] } }
  - name: follow-up - other words
    turns:
      - user: "how much ambiguity goes away if I pair en:bank with it:banca"
        calls:
          - { tool: measure_ambiguity, arguments: { words: ["en:bank", "it:banca"] } }
      - user: "and en:spring with fr:printemps?"
        calls:
          - { tool: measure_ambiguity, arguments: { words: ["en:spring", "fr:printemps"] } }
  - name: follow-up - generate from another file
    turns:
      - user: make up 3 lines in the style of posts.txt
        calls:
          - { tool: generate_text, arguments: { path: posts.txt, count: 3 } }
      - user: same again but from notices.txt
        calls:
          - { tool: generate_text, arguments: { path: notices.txt, count: 3 } }
  - name: follow-up - stricter duplicates
    turns:
      - user: did the same ticket get sent in more than once in tickets.csv
        calls:
          - { tool: find_duplicates, arguments: { path: tickets.csv } }
      - user: try again with a threshold of 0.9
        calls:
          - { tool: find_duplicates, arguments: { path: { any_of: [$output, tickets.csv] }, threshold: 0.9 } }
  - name: follow-up - a second search
    turns:
      - user: search tickets.csv for "charged twice"
        calls:
          - { tool: search_texts, arguments: { path: tickets.csv, query: charged twice } }
      - user: ok now look for "stale beans"
        calls:
          - { tool: search_texts, arguments: { path: { any_of: [$output, tickets.csv] }, query: stale beans } }
  - name: compound - topics and names
    turns:
      - user: Find the themes in tickets.csv, then name them using chain-of-thought.
        calls:
          - { tool: find_topics, arguments: { path: tickets.csv } }
          - { tool: label_topics, arguments: { path: $output, strategy: chain-of-thought } }
  - name: compound - topics and rows
    turns:
      - user: work out the topics in tickets.csv and then show me 2 rows from topic 4
        calls:
          - { tool: find_topics, arguments: { path: tickets.csv } }
          - { tool: read_rows, arguments: { path: $output, where: [topic=4], limit: 2 } }
  - name: compound - train and classify
    turns:
      - user: learn the team column of labelled.csv as a classifier named desk, then run it over new.csv
        calls:
          - { tool: train_classifier, arguments: { path: labelled.csv, label_column: team, name: desk } }
          - { tool: classify_texts, arguments: { path: new.csv, classifier: desk } }
  - name: compound - inspect and duplicates
    turns:
      - user: First tell me what columns tickets.csv has, then check it for repeats.
        calls:
          - { tool: inspect_file, arguments: { path: tickets.csv } }
          - { tool: find_duplicates, arguments: { path: { any_of: [$output, tickets.csv] } } }
  - name: compound - styles and generate
    turns:
      - user: compare the style of posts.txt with notices.txt, and after that generate 4 lines from notices.txt
        calls:
          - { tool: compare_styles, arguments: { path: posts.txt, other_path: notices.txt } }
          - { tool: generate_text, arguments: { path: notices.txt, count: 4 } }
  - name: typo - topics
    turns:
      - user: waht are the main topcis in tickets.csv
        calls:
          - { tool: find_topics, arguments: { path: tickets.csv } }
  - name: typo - count
    turns:
      - user: cuont the rows in tickets.csv by ratign
        calls:
          - { tool: read_rows, arguments: { path: tickets.csv, group_by: [rating] } }
  - name: typo - duplicates
    turns:
      - user: any dupilcates in tickets.csv?
        calls:
          - { tool: find_duplicates, arguments: { path: tickets.csv } }
  - name: typo - sarcasm
    turns:
      - user: wich lines in posts.txt are sarcastc
        calls:
          - { tool: detect_sarcasm, arguments: { path: posts.txt } }
  - name: typo - search
    turns:
      - user: serach tickets.csv for password reset
        calls:
          - { tool: search_texts, arguments: { path: tickets.csv, query: password reset } }
  - name: typo - similarity
    turns:
      - user: how similiar are "A dog runs across the park" and "A puppy is running on the grass"
        calls:
          - { tool: score_similarity, arguments: { a: A dog runs across the park, b: A puppy is running on the grass } }
  - name: spaces - double quotes
    turns:
      - user: What are people writing about in "Q2 support export.csv"?
        calls:
          - { tool: find_topics, arguments: { path: Q2 support export.csv } }
  - name: spaces - unquoted, inspect
    turns:
      - user: describe Q2 support export.csv for me
        calls:
          - { tool: inspect_file, arguments: { path: Q2 support export.csv } }
        facts: ["360"]
  - name: spaces - single quotes
    turns:
      - user: show 3 rows from 'Q2 support export.csv' where channel is chat
        calls:
          - { tool: read_rows, arguments: { path: Q2 support export.csv, where: [channel=chat], limit: 3 } }
  - name: spaces - unquoted, duplicates
    turns:
      - user: please check Q2 support export.csv for duplicate tickets
        calls:
          - { tool: find_duplicates, arguments: { path: Q2 support export.csv } }
  - name: missing - the file
    turns:
      - user: can you find the main topics for me
        calls: []
      - user: tickets.csv
        calls:
          - { tool: find_topics, arguments: { path: tickets.csv } }
  - name: missing - the other file
    turns:
      - user: compare the writing style of posts.txt with another file
        calls: []
      - user: notices.txt
        calls:
          - { tool: compare_styles, arguments: { path: posts.txt, other_path: notices.txt } }
  - name: missing - the query
    turns:
      - user: I want to search tickets.csv
        calls: []
      - user: '"wrong address"'
        calls:
          - { tool: search_texts, arguments: { path: tickets.csv, query: wrong address } }
  - name: missing - the text
    turns:
      - user: tell me if this is sarcastic
        calls: []
      - user: '"Oh good, the price went up again"'
        calls:
          - { tool: detect_sarcasm, arguments: { texts: ["Oh good, the price went up again"] } }
  - name: declines - weather
    turns:
      - user: will it rain tomorrow?
        calls: []
  - name: declines - translation
    turns:
      - user: translate notices.txt into German
        calls: []
  - name: declines - email
    turns:
      - user: email tickets.csv to my manager
        calls: []
  - name: declines - deleting
    turns:
      - user: delete survey.csv, I no longer need it
        calls: []
  - name: declines - code
    turns:
      - user: write me a function that reverses a linked list
        calls: []
  - name: declines - booking
    turns:
      - user: Could you book a meeting room for Thursday at two?
        calls: []
  - name: inspect - size and columns
    turns:
      - user: Someone just handed me tickets.csv and I have no idea what it looks like. Which columns does it have, and how big is it?
        calls:
          - { tool: inspect_file, arguments: { path: tickets.csv } }
        facts: ["360"]
  - name: rows - sorted
    turns:
      - user: list the 6 highest rated tickets in tickets.csv
        calls:
          - { tool: read_rows, arguments: { path: tickets.csv, sort: [rating desc], limit: 6 } }
  - name: rows - mean
    turns:
      - user: average rating for each channel in tickets.csv
        calls:
          - { tool: read_rows, arguments: { path: tickets.csv, group_by: [channel], mean: rating } }
  - name: rows - two filters
    turns:
      - user: From tickets.csv, show me the email tickets with a rating of 1.
        calls:
          - {
              tool: read_rows,
              arguments:
                { path: tickets.csv, where: { any_of: [[channel=email, rating=1], [rating=1, channel=email]] } },
            }
  - name: rows - tick boxes
    turns:
      - user: count the Features in survey.csv, splitting the answers on the semicolons
        calls:
          - { tool: read_rows, arguments: { path: survey.csv, group_by: [Features], split: $any } }
  - name: topics - a number and a column
    turns:
      - user: sort tickets.csv into 6 topics using the body column
        calls:
          - { tool: find_topics, arguments: { path: tickets.csv, topics: 6, column: [body] } }
  - name: search - a limit
    turns:
      - user: find the 5 tickets in tickets.csv that best match "pause my subscription"
        calls:
          - { tool: search_texts, arguments: { path: tickets.csv, query: pause my subscription, limit: 5 } }
  - name: questions - same thing
    turns:
      - user: Are "How do I cancel my plan?" and "What is the way to end my subscription?" asking the same thing?
        calls:
          - {
              tool: compare_questions,
              arguments: { a: "How do I cancel my plan?", b: "What is the way to end my subscription?" },
            }
  - name: questions - duplicates
    turns:
      - user: 'duplicate questions or not: "Why do cats purr?" vs "Why do dogs bark?"'
        calls:
          - { tool: compare_questions, arguments: { a: "Why do cats purr?", b: "Why do dogs bark?" } }
  - name: questions - a file
    turns:
      - user: for each row of pairs.csv, tell me whether first and second are the same question
        calls:
          - { tool: compare_questions, arguments: { path: pairs.csv, column_a: first, column_b: second } }
  - name: similarity - a scale
    turns:
      - user: On a scale of 0 to 5, how close in meaning are "The shop is shut" and "The store is closed"?
        calls:
          - { tool: score_similarity, arguments: { a: The shop is shut, b: The store is closed } }
  - name: similarity - a file
    turns:
      - user: score the similarity between columns first and second in pairs.csv
        calls:
          - { tool: score_similarity, arguments: { path: pairs.csv, column_a: first, column_b: second } }
  - name: similarity - terse
    turns:
      - user: 'similarity: "he is slicing bread" / "she is tuning a guitar"'
        calls:
          - { tool: score_similarity, arguments: { a: he is slicing bread, b: she is tuning a guitar } }
  - name: train - rambling
    turns:
      - user: We have sorted some messages by hand in labelled.csv, and the answer is in the team column. Could you build a model from that? Name it triage.
        calls:
          - { tool: train_classifier, arguments: { path: labelled.csv, label_column: team, name: triage } }
  - name: classify - a file, own labels
    turns:
      - user: "put each row of new.csv into one of these categories: billing, delivery, login, other"
        calls:
          - { tool: classify_texts, arguments: { path: new.csv, labels: [billing, delivery, login, other] } }
  - name: classify - one text
    turns:
      - user: classify "My box never turned up" as shipping or payment
        calls:
          - { tool: classify_texts, arguments: { texts: [My box never turned up], labels: [shipping, payment] } }
  - name: classify - a column
    turns:
      - user: Please tag the Comment column of survey.csv as positive, negative or neutral.
        calls:
          - { tool: detect_sentiment, arguments: { path: survey.csv, column: [Comment] } }
  - name: sarcasm - a column
    turns:
      - user: Is anyone being ironic in the Comment column of survey.csv?
        calls:
          - { tool: detect_sarcasm, arguments: { path: survey.csv, column: [Comment] } }
  - name: sarcasm - with context
    turns:
      - user: is "Well that went brilliantly" sarcastic as a reply to "The server crashed during the demo"?
        calls:
          - {
              tool: detect_sarcasm,
              arguments: { texts: [Well that went brilliantly], context: The server crashed during the demo },
            }
  - name: pronoun - two candidates
    turns:
      - user: In "The piano would not go through the door because it was too wide", what does "it" refer to, the piano or the door?
        calls:
          - {
              tool: resolve_pronoun,
              arguments:
                {
                  text: The piano would not go through the door because it was too wide,
                  pronoun: it,
                  candidates: { any_of: [[the piano, the door], [piano, door]] },
                },
            }
  - name: pronoun - who
    turns:
      - user: 'who is "she" in "The nurse thanked the baker because she had brought a cake": the nurse or the baker'
        calls:
          - {
              tool: resolve_pronoun,
              arguments:
                {
                  text: The nurse thanked the baker because she had brought a cake,
                  pronoun: she,
                  candidates: { any_of: [[the nurse, the baker], [nurse, baker]] },
                },
            }
  - name: pronoun - terse
    turns:
      - user: 'resolve "they" in "The farmers chased the crows because they were eating the seed". candidates: farmers, crows'
        calls:
          - {
              tool: resolve_pronoun,
              arguments:
                {
                  text: The farmers chased the crows because they were eating the seed,
                  pronoun: they,
                  candidates: { any_of: [[farmers, crows], [farmers, crows]] },
                },
            }
  - name: ambiguity - natural wording
    turns:
      - user: How much does the Italian "banca" narrow down the meaning of the English "bank"?
        calls:
          - {
              tool: measure_ambiguity,
              arguments: { words: { any_of: [["en:bank", "it:banca"], ["it:banca", "en:bank"]] } },
            }
  - name: ambiguity - three words
    turns:
      - user: "which senses do en:bank, fr:banque and es:banco share"
        calls:
          - { tool: measure_ambiguity, arguments: { words: ["en:bank", "fr:banque", "es:banco"] } }
  - name: ambiguity - spring
    turns:
      - user: is English "spring" less ambiguous once you know it is "primavera" in Italian?
        calls:
          - { tool: measure_ambiguity, arguments: { words: ["en:spring", "it:primavera"] } }
  - name: word - quoted
    turns:
      - user: what's the word for "a person who repairs shoes"
        calls:
          - { tool: guess_word, arguments: { definitions: [a person who repairs shoes] } }
  - name: word - two definitions
    turns:
      - user: 'Guess the thing from these two definitions: "an opening in a wall that lets in light" and "a framed pane of glass in a house"'
        calls:
          - {
              tool: guess_word,
              arguments: { definitions: [an opening in a wall that lets in light, a framed pane of glass in a house] },
            }
  - name: word - tip of the tongue
    turns:
      - user: it's on the tip of my tongue, what do you call a tool for digging holes
        calls:
          - {
              tool: guess_word,
              arguments: { definitions: { any_of: [[a tool for digging holes], [tool for digging holes]] } },
            }
  - name: generate - order and seed
    turns:
      - user: generate 5 sentences from a trigram model of notices.txt, seed 7
        calls:
          - { tool: generate_text, arguments: { path: notices.txt, count: 5, order: 3, seed: 7 } }
  - name: generate - a start
    turns:
      - user: Write two new lines like the ones in posts.txt, starting with "ok so"
        calls:
          - { tool: generate_text, arguments: { path: posts.txt, count: 2, start: ok so } }
  - name: styles - how they differ
    turns:
      - user: How does the writing in notices.txt differ from posts.txt?
        calls:
          - { tool: compare_styles, arguments: { path: notices.txt, other_path: posts.txt } }
  - name: styles - bigrams
    turns:
      - user: posts.txt vs notices.txt, compare their styles with bigrams
        calls:
          - { tool: compare_styles, arguments: { path: posts.txt, other_path: notices.txt, order: 2 } }
  - name: duplicates - a column and an id
    turns:
      - user: dedupe tickets.csv on the body column, using id as the id column
        calls:
          - { tool: find_duplicates, arguments: { path: tickets.csv, column: [body], id_column: id } }
  - name: search - natural wording
    turns:
      - user: does anyone in tickets.csv mention damaged packaging?
        calls:
          - { tool: search_texts, arguments: { path: tickets.csv, query: damaged packaging } }
  - name: inspect - language
    turns:
      - user: what language is tickets.csv written in
        calls:
          - { tool: inspect_file, arguments: { path: tickets.csv } }
