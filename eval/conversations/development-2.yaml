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
      - user: I need a sense of what the recurring issues are in tickets.csv
        calls:
          - { tool: find_topics, arguments: { path: tickets.csv } }
        facts: ["360"]
      - user: give me 6 examples of topic 5
        calls:
          - { tool: read_rows, arguments: { path: $output, where: [topic=5], limit: 6 } }
  - name: follow-up - topics, then own labels
    turns:
      - user: which themes show up in tickets.csv
        calls:
          - { tool: find_topics, arguments: { path: tickets.csv } }
      - user: rename topic 2 to Refunds
        calls:
          - { tool: label_topics, arguments: { path: $output, labels: ["2=Refunds"] } }
  - name: follow-up - topics, then better names
    turns:
      - user: Please run a topic analysis of tickets.csv.
        calls:
          - { tool: find_topics, arguments: { path: tickets.csv } }
      - user: Can you come up with nicer titles for those? Zero-shot is fine.
        calls:
          - { tool: label_topics, arguments: { path: $output, strategy: zero-shot } }
  - name: follow-up - split a topic
    turns:
      - user: tickets.csv - what do folks talk about?
        calls:
          - { tool: find_topics, arguments: { path: tickets.csv } }
      - user: topic 1 looks broad, split it into smaller ones
        calls:
          - { tool: find_topics, arguments: { path: $output, where: [topic=1] } }
  - name: follow-up - save topics
    turns:
      - user: bucket similar tickets in tickets.csv into themes
        calls:
          - { tool: find_topics, arguments: { path: tickets.csv } }
      - user: export the result to xlsx please
        calls:
          - { tool: read_rows, arguments: { path: $output, out: $any } }
  - name: follow-up - topics, then duplicates
    turns:
      - user: What are the most common reasons people get in touch, going by tickets.csv?
        calls:
          - { tool: find_topics, arguments: { path: tickets.csv } }
      - user: check that file for repeated tickets too
        calls:
          - { tool: find_duplicates, arguments: { path: { any_of: [$output, tickets.csv] } } }
  - name: follow-up - by rating, then by month
    turns:
      - user: give me a breakdown of tickets.csv by rating
        calls:
          - { tool: read_rows, arguments: { path: tickets.csv, group_by: [rating] } }
      - user: make it monthly counts instead
        calls:
          - {
              tool: read_rows,
              arguments: { path: { any_of: [$output, tickets.csv] }, group_by: [created], period: month },
            }
  - name: follow-up - inspect, then search
    turns:
      - user: take a quick look at tickets.csv and tell me how it is laid out
        calls:
          - { tool: inspect_file, arguments: { path: tickets.csv } }
        facts: ["360"]
      - user: anything in there about burnt coffee?
        calls:
          - { tool: search_texts, arguments: { path: { any_of: [$output, tickets.csv] }, query: burnt coffee } }
  - name: follow-up - next page
    turns:
      - user: print 10 rows from tickets.csv
        calls:
          - { tool: read_rows, arguments: { path: tickets.csv, limit: 10, offset: { any_of: [0, null] } } }
      - user: and the 10 after those
        calls:
          - { tool: read_rows, arguments: { path: { any_of: [$output, tickets.csv] }, limit: 10, offset: 10 } }
  - name: follow-up - train, then classify
    turns:
      - user: I would like a model called inbox that predicts the team column in labelled.csv
        calls:
          - { tool: train_classifier, arguments: { path: labelled.csv, label_column: team, name: inbox } }
      - user: good, apply that to new.csv
        calls:
          - { tool: classify_texts, arguments: { path: new.csv, classifier: inbox } }
  - name: follow-up - another sarcastic line
    turns:
      - user: Does "Fantastic, cold coffee is just what I paid for" sound like sarcasm to you?
        calls:
          - { tool: detect_sarcasm, arguments: { texts: ["Fantastic, cold coffee is just what I paid for"] } }
      - user: and this one? "I enjoyed the new blend"
        calls:
          - { tool: detect_sarcasm, arguments: { texts: [I enjoyed the new blend] } }
  - name: follow-up - other words
    turns:
      - user: "ambiguity reduction for en:spring and it:primavera"
        calls:
          - { tool: measure_ambiguity, arguments: { words: ["en:spring", "it:primavera"] } }
      - user: "now try en:bank and es:banco"
        calls:
          - { tool: measure_ambiguity, arguments: { words: ["en:bank", "es:banco"] } }
  - name: follow-up - generate from another file
    turns:
      - user: invent 4 sentences that sound like notices.txt
        calls:
          - { tool: generate_text, arguments: { path: notices.txt, count: 4 } }
      - user: do that for posts.txt as well
        calls:
          - { tool: generate_text, arguments: { path: posts.txt, count: 4 } }
  - name: follow-up - looser duplicates
    turns:
      - user: Are there tickets in tickets.csv that are near copies of each other?
        calls:
          - { tool: find_duplicates, arguments: { path: tickets.csv } }
      - user: lower the threshold to 0.7
        calls:
          - { tool: find_duplicates, arguments: { path: { any_of: [$output, tickets.csv] }, threshold: 0.7 } }
  - name: follow-up - a second search
    turns:
      - user: look up "locked out" in tickets.csv
        calls:
          - { tool: search_texts, arguments: { path: tickets.csv, query: locked out } }
      - user: how about "missing parcel"
        calls:
          - { tool: search_texts, arguments: { path: { any_of: [$output, tickets.csv] }, query: missing parcel } }
  - name: compound - topics and names
    turns:
      - user: pull the topics out of tickets.csv and afterwards give them proper labels, few-shot
        calls:
          - { tool: find_topics, arguments: { path: tickets.csv } }
          - { tool: label_topics, arguments: { path: $output, strategy: few-shot } }
  - name: compound - topics and rows
    turns:
      - user: Identify the themes in tickets.csv. Then list three tickets from topic 6.
        calls:
          - { tool: find_topics, arguments: { path: tickets.csv } }
          - { tool: read_rows, arguments: { path: $output, where: [topic=6], limit: 3 } }
  - name: compound - train and classify
    turns:
      - user: build a classifier called sorter from labelled.csv with team as the label and then classify new.csv with it
        calls:
          - { tool: train_classifier, arguments: { path: labelled.csv, label_column: team, name: sorter } }
          - { tool: classify_texts, arguments: { path: new.csv, classifier: sorter } }
  - name: compound - inspect and duplicates
    turns:
      - user: describe the structure of tickets.csv, then see if it has any dupes
        calls:
          - { tool: inspect_file, arguments: { path: tickets.csv } }
          - { tool: find_duplicates, arguments: { path: { any_of: [$output, tickets.csv] } } }
  - name: compound - generate and styles
    turns:
      - user: Produce 2 lines imitating posts.txt, and once that's done contrast the style of posts.txt and notices.txt
        calls:
          - { tool: generate_text, arguments: { path: posts.txt, count: 2 } }
          - { tool: compare_styles, arguments: { path: posts.txt, other_path: notices.txt } }
  - name: typo - topics
    turns:
      - user: find teh comon thmes in tickets.csv
        calls:
          - { tool: find_topics, arguments: { path: tickets.csv } }
  - name: typo - count
    turns:
      - user: how mnay tickets in tickets.csv for each chanel
        calls:
          - { tool: read_rows, arguments: { path: tickets.csv, group_by: [channel] } }
  - name: typo - duplicates
    turns:
      - user: chekc tickets.csv for duplicats pls
        calls:
          - { tool: find_duplicates, arguments: { path: tickets.csv } }
  - name: typo - sarcasm
    turns:
      - user: is there any sarcasim in new.csv
        calls:
          - { tool: detect_sarcasm, arguments: { path: new.csv } }
  - name: typo - search
    turns:
      - user: seach for gift subscription in tickets.csv
        calls:
          - { tool: search_texts, arguments: { path: tickets.csv, query: gift subscription } }
  - name: typo - similarity
    turns:
      - user: rate the simliarity of "The train left late" and "The train was delayed"
        calls:
          - { tool: score_similarity, arguments: { a: The train left late, b: The train was delayed } }
  - name: spaces - unquoted, topics
    turns:
      - user: main themes in Q2 support export.csv please
        calls:
          - { tool: find_topics, arguments: { path: Q2 support export.csv } }
  - name: spaces - double quotes
    turns:
      - user: Which fields does "Q2 support export.csv" contain?
        calls:
          - { tool: inspect_file, arguments: { path: Q2 support export.csv } }
        facts: ["360"]
  - name: spaces - unquoted, rows
    turns:
      - user: let me see 4 rows of Q2 support export.csv with rating 5
        calls:
          - { tool: read_rows, arguments: { path: Q2 support export.csv, where: [rating=5], limit: 4 } }
  - name: spaces - single quotes
    turns:
      - user: does 'Q2 support export.csv' have duplicated entries
        calls:
          - { tool: find_duplicates, arguments: { path: Q2 support export.csv } }
  - name: missing - the file
    turns:
      - user: I'd like to know what themes come up in my data
        calls: []
      - user: it's in tickets.csv
        calls:
          - { tool: find_topics, arguments: { path: tickets.csv } }
  - name: missing - the other file
    turns:
      - user: how different is notices.txt in style from my other file?
        calls: []
      - user: the other one is posts.txt
        calls:
          - { tool: compare_styles, arguments: { path: notices.txt, other_path: posts.txt } }
  - name: missing - the query
    turns:
      - user: run a search on tickets.csv
        calls: []
      - user: for "express postage"
        calls:
          - { tool: search_texts, arguments: { path: tickets.csv, query: express postage } }
  - name: missing - the text
    turns:
      - user: could you check a sentence for sarcasm
        calls: []
      - user: 'here it is: "What a treat, another hour on hold"'
        calls:
          - { tool: detect_sarcasm, arguments: { texts: ["What a treat, another hour on hold"] } }
  - name: declines - arithmetic on money
    turns:
      - user: what's 40 euros in yen today
        calls: []
  - name: declines - audio
    turns:
      - user: read posts.txt out loud to me
        calls: []
  - name: declines - refunds
    turns:
      - user: issue a refund to the customer who sent T-1006
        calls: []
  - name: declines - uploading
    turns:
      - user: upload new.csv to our shared drive
        calls: []
  - name: declines - recipe
    turns:
      - user: How do I make a decent flat white at home?
        calls: []
  - name: declines - reminder
    turns:
      - user: remind me at 5 to ring the supplier
        calls: []
  - name: inspect - size and columns
    turns:
      - user: before we do anything clever, I just want the basics on tickets.csv, like the headers and the number of rows
        calls:
          - { tool: inspect_file, arguments: { path: tickets.csv } }
        facts: ["360"]
  - name: rows - sorted
    turns:
      - user: the 8 most recent tickets in tickets.csv
        calls:
          - { tool: read_rows, arguments: { path: tickets.csv, sort: [created desc], limit: 8 } }
  - name: rows - mean
    turns:
      - user: In tickets.csv, what is the mean rating month by month?
        calls:
          - { tool: read_rows, arguments: { path: tickets.csv, group_by: [created], period: month, mean: rating } }
  - name: rows - two filters
    turns:
      - user: list tickets.csv rows that came by chat and are rated above 3
        calls:
          - {
              tool: read_rows,
              arguments:
                {
                  path: tickets.csv,
                  where:
                    {
                      any_of:
                        [
                          [channel=chat, "rating>3"],
                          ["rating>3", channel=chat],
                          [channel=chat, "rating>=4"],
                          ["rating>=4", channel=chat],
                        ],
                    },
                },
            }
  - name: rows - tick boxes
    turns:
      - user: 'Features in survey.csv holds several ticked options separated by ";". How often was each one picked?'
        calls:
          - { tool: read_rows, arguments: { path: survey.csv, group_by: [Features], split: $any } }
  - name: topics - a number and a column
    turns:
      - user: I want exactly five themes from the subject column of tickets.csv
        calls:
          - { tool: find_topics, arguments: { path: tickets.csv, topics: 5, column: [subject] } }
  - name: search - a limit
    turns:
      - user: top 3 matches for "change my address" in tickets.csv
        calls:
          - { tool: search_texts, arguments: { path: tickets.csv, query: change my address, limit: 3 } }
  - name: questions - same thing
    turns:
      - user: Someone asked "How can I sleep better?" and someone else asked "What helps you get a good night of sleep?". Is that the same question?
        calls:
          - {
              tool: compare_questions,
              arguments: { a: "How can I sleep better?", b: "What helps you get a good night of sleep?" },
            }
  - name: questions - duplicates
    turns:
      - user: would "How do I boil an egg?" count as a duplicate of "How do I fry an egg?"
        calls:
          - { tool: compare_questions, arguments: { a: "How do I boil an egg?", b: "How do I fry an egg?" } }
  - name: questions - a file
    turns:
      - user: Which of the question pairs in pairs.csv ask the same thing? The columns are first and second.
        calls:
          - { tool: compare_questions, arguments: { path: pairs.csv, column_a: first, column_b: second } }
  - name: similarity - a scale
    turns:
      - user: Give "A child is drawing a horse" and "A kid sketches a pony" a score out of 5 for how alike they are
        calls:
          - { tool: score_similarity, arguments: { a: A child is drawing a horse, b: A kid sketches a pony } }
  - name: similarity - a file
    turns:
      - user: how semantically similar is first to second in every row of pairs.csv
        calls:
          - { tool: score_similarity, arguments: { path: pairs.csv, column_a: first, column_b: second } }
  - name: similarity - terse
    turns:
      - user: '"prices rose sharply" vs "the cat is asleep" - how similar?'
        calls:
          - { tool: score_similarity, arguments: { a: prices rose sharply, b: the cat is asleep } }
  - name: train - rambling
    turns:
      - user: so labelled.csv has a bunch of old messages and which team dealt with each (that's the team column), can you teach a classifier to do that and save it as helpdesk
        calls:
          - { tool: train_classifier, arguments: { path: labelled.csv, label_column: team, name: helpdesk } }
  - name: classify - a file, own labels
    turns:
      - user: Categorise the tickets in new.csv using the labels payment, shipping, account and quality.
        calls:
          - { tool: classify_texts, arguments: { path: new.csv, labels: [payment, shipping, account, quality] } }
  - name: classify - one text
    turns:
      - user: 'which category fits "The beans smell wonderful": praise, complaint or question?'
        calls:
          - {
              tool: classify_texts,
              arguments: { texts: [The beans smell wonderful], labels: [praise, complaint, question] },
            }
  - name: classify - a column
    turns:
      - user: mark each Comment in survey.csv as either happy or unhappy
        calls:
          - { tool: detect_sentiment, arguments: { path: survey.csv } }
  - name: sarcasm - a column
    turns:
      - user: flag the sarcastic answers in survey.csv, column Comment
        calls:
          - { tool: detect_sarcasm, arguments: { path: survey.csv, column: [Comment] } }
  - name: sarcasm - with context
    turns:
      - user: Given the context "Our flight has been cancelled", is "Best holiday ever" meant ironically?
        calls:
          - { tool: detect_sarcasm, arguments: { texts: [Best holiday ever], context: Our flight has been cancelled } }
  - name: pronoun - two candidates
    turns:
      - user: '"The hammer broke the vase because it was fragile" - does "it" mean the hammer or the vase?'
        calls:
          - {
              tool: resolve_pronoun,
              arguments:
                {
                  text: The hammer broke the vase because it was fragile,
                  pronoun: it,
                  candidates: { any_of: [[the hammer, the vase], [hammer, vase]] },
                },
            }
  - name: pronoun - who
    turns:
      - user: Is "he" the landlord or the tenant in the sentence "The landlord phoned the tenant because he had not paid the rent"?
        calls:
          - {
              tool: resolve_pronoun,
              arguments:
                {
                  text: The landlord phoned the tenant because he had not paid the rent,
                  pronoun: he,
                  candidates: { any_of: [[the landlord, the tenant], [landlord, tenant]] },
                },
            }
  - name: pronoun - terse
    turns:
      - user: antecedent of "they" in "The teachers praised the pupils because they had worked hard", teachers or pupils
        calls:
          - {
              tool: resolve_pronoun,
              arguments:
                {
                  text: The teachers praised the pupils because they had worked hard,
                  pronoun: they,
                  candidates: { any_of: [[teachers, pupils], [teachers, pupils]] },
                },
            }
  - name: ambiguity - natural wording
    turns:
      - user: Does knowing the French "banque" help disambiguate the English word "bank"?
        calls:
          - {
              tool: measure_ambiguity,
              arguments: { words: { any_of: [["en:bank", "fr:banque"], ["fr:banque", "en:bank"]] } },
            }
  - name: ambiguity - three words
    turns:
      - user: "What meanings are common to en:spring, it:primavera and fr:printemps?"
        calls:
          - { tool: measure_ambiguity, arguments: { words: ["en:spring", "it:primavera", "fr:printemps"] } }
  - name: ambiguity - bank
    turns:
      - user: take "bank" in English and "banco" in Spanish, how ambiguous are they together
        calls:
          - { tool: measure_ambiguity, arguments: { words: ["en:bank", "es:banco"] } }
  - name: word - quoted
    turns:
      - user: Which word means "a place where bees are kept"?
        calls:
          - { tool: guess_word, arguments: { definitions: [a place where bees are kept] } }
  - name: word - two definitions
    turns:
      - user: two people defined the same thing as "a device that shows the time" and "it has hands and hangs on the wall". what word is it
        calls:
          - {
              tool: guess_word,
              arguments: { definitions: [a device that shows the time, it has hands and hangs on the wall] },
            }
  - name: word - tip of the tongue
    turns:
      - user: I can't remember the word for a doctor who treats animals
        calls:
          - {
              tool: guess_word,
              arguments: { definitions: { any_of: [[a doctor who treats animals], [doctor who treats animals]] } },
            }
  - name: generate - order and seed
    turns:
      - user: with seed 42, sample 6 lines from a bigram model trained on posts.txt
        calls:
          - { tool: generate_text, arguments: { path: posts.txt, count: 6, order: 2, seed: 42 } }
  - name: generate - a start
    turns:
      - user: give me three made-up notices based on notices.txt that begin with "Please note"
        calls:
          - { tool: generate_text, arguments: { path: notices.txt, count: 3, start: Please note } }
  - name: styles - how they differ
    turns:
      - user: What sets the tone and phrasing of posts.txt apart from notices.txt?
        calls:
          - { tool: compare_styles, arguments: { path: posts.txt, other_path: notices.txt } }
  - name: styles - trigrams
    turns:
      - user: do a trigram style comparison between notices.txt and posts.txt
        calls:
          - { tool: compare_styles, arguments: { path: notices.txt, other_path: posts.txt, order: 3 } }
  - name: duplicates - a column and a threshold
    turns:
      - user: Spot repeats in the subject column of tickets.csv, threshold 0.85
        calls:
          - { tool: find_duplicates, arguments: { path: tickets.csv, column: [subject], threshold: 0.85 } }
  - name: search - natural wording
    turns:
      - user: which tickets in tickets.csv talk about auto-renewal
        calls:
          - { tool: search_texts, arguments: { path: tickets.csv, query: auto-renewal } }
  - name: inspect - text column
    turns:
      - user: which column holds the actual text in tickets.csv?
        calls:
          - { tool: inspect_file, arguments: { path: tickets.csv } }
