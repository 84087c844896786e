# Model-written and model-labelled, from the tools' schemas and the tables alone.
conversations:
  - name: "inspect_file 1"
    turns:
      - user: "What columns does laptops.csv have?"
        means:
          - { tool: inspect_file, rows: { file: laptops.csv } }
  - name: "inspect_file 2"
    turns:
      - user: "Describe the file issues.csv."
        means:
          - { tool: inspect_file, rows: { file: issues.csv } }
  - name: "inspect_file 3"
    turns:
      - user: "Which language is app reviews.csv written in?"
        means:
          - { tool: inspect_file, rows: { file: app reviews.csv } }
  - name: "inspect_file 4"
    turns:
      - user: "Give me an overview of the structure of tickets.csv."
        means:
          - { tool: inspect_file, rows: { file: tickets.csv } }
      - user: "Now do the same for laptops.csv."
        means:
          - { tool: inspect_file, rows: { file: laptops.csv } }
  - name: "inspect_file 5"
    turns:
      - user: "Inspect laptops.csv using the latin1 encoding."
        means:
          - { tool: inspect_file, rows: { file: laptops.csv }, arguments: { encoding: { has: latin } } }
  - name: "inspect_file 6"
    turns:
      - user: "Inspect tickets.csv with subject as the text column."
        means:
          - { tool: inspect_file, rows: { file: tickets.csv }, arguments: { column: [subject] } }
  - name: "inspect_file 7"
    turns:
      - user: "Which column of app reviews.csv holds the text?"
        means:
          - { tool: inspect_file, rows: { file: app reviews.csv } }
  - name: "inspect_file 8"
    turns:
      - user: "Inspect only the email rows of tickets.csv."
        means:
          - { tool: inspect_file, rows: { file: tickets.csv, where: [channel=email] } }
  - name: "read_rows 1"
    turns:
      - user: "Show the first 15 rows of issues.csv."
        means:
          - { tool: read_rows, rows: { file: issues.csv }, arguments: { limit: 15 } }
      - user: "Show the next 15."
        means:
          - { tool: read_rows, rows: { file: issues.csv }, arguments: { limit: 15, offset: 15 } }
  - name: "read_rows 2"
    turns:
      - user: "Count the rows of tickets.csv by channel."
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [channel] } }
      - user: "Add the mean rating for each channel."
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [channel], mean: rating } }
  - name: "read_rows 3"
    turns:
      - user: "List the 5 rows of laptops.csv with the most helpful votes."
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { sort: [helpful_votes desc], limit: 5 } }
  - name: "read_rows 4"
    turns:
      - user: "How many rows in app reviews.csv have 5 stars?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [stars=5] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "read_rows 5"
    turns:
      - user: "Count issues.csv by quarter of creation."
        means:
          - { tool: read_rows, rows: { file: issues.csv }, arguments: { group_by: [created], period: quarter } }
  - name: "read_rows 6"
    turns:
      - user: "Cross-tabulate app and stars in app reviews.csv."
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { group_by: [app, stars], share_of: { any_of: [app, stars, null] } },
            }
  - name: "read_rows 7"
    turns:
      - user: "Save the average score per country in laptops.csv to countries.md."
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments: { group_by: [country], mean: score, out: countries.md },
            }
  - name: "read_rows 8"
    turns:
      - user: "Display 20 chat rows from tickets.csv, newest first."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=chat] },
              arguments: { limit: 20, sort: [created desc] },
            }
  - name: "find_topics 1"
    turns:
      - user: "What do customers write about in tickets.csv?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "Split topic 2 into subtopics."
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [topic=2] } }
  - name: "find_topics 2"
    turns:
      - user: "Find exactly 8 topics in app reviews.csv."
        means:
          - { tool: find_topics, rows: { file: app reviews.csv }, arguments: { topics: 8 } }
  - name: "find_topics 3"
    turns:
      - user: "Find topics in issues.csv with at least 25 rows each."
        means:
          - { tool: find_topics, rows: { file: issues.csv }, arguments: { min_size: 25 } }
  - name: "find_topics 4"
    turns:
      - user: "Draw the topics of laptops.csv in map.html."
        means:
          - { tool: find_topics, rows: { file: laptops.csv }, arguments: { map: map.html } }
  - name: "find_topics 5"
    turns:
      - user: "Run the classic topic model on tickets.csv with 6 topics."
        means:
          - { tool: find_topics, rows: { file: tickets.csv }, arguments: { method: classic, topics: 6 } }
  - name: "find_topics 6"
    turns:
      - user: "Discover the topics in the one-star rows of app reviews.csv."
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars=1] } }
      - user: "Redo that with 4 topics and save to low.xlsx."
        means:
          - {
              tool: find_topics,
              rows: { file: app reviews.csv, where: [stars=1] },
              arguments: { topics: 4, out: low.xlsx },
            }
  - name: "find_topics 7"
    turns:
      - user: "Extract topics from the subject column of tickets.csv."
        means:
          - { tool: find_topics, rows: { file: tickets.csv }, arguments: { column: [subject] } }
  - name: "find_topics 8"
    turns:
      - user: "Model the topics of issues.csv and write the rows to grouped.jsonl."
        means:
          - { tool: find_topics, rows: { file: issues.csv }, arguments: { out: grouped.jsonl } }
  - name: "label_topics 1"
    turns:
      - user: "Find the topics in tickets.csv."
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "Rename topic 1 to Billing."
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { labels: [1=Billing] } }
  - name: "label_topics 2"
    turns:
      - user: "Group issues.csv into topics."
        means:
          - { tool: find_topics, rows: { file: issues.csv } }
      - user: "Merge topics 0 and 3."
        means:
          - { tool: label_topics, rows: { file: issues.csv }, arguments: { merge: { any_of: [[0+3], [3+0]] } } }
  - name: "label_topics 3"
    turns:
      - user: "Which topics come up in laptops.csv?"
        means:
          - { tool: find_topics, rows: { file: laptops.csv } }
      - user: "Label them with few-shot prompting."
        means:
          - { tool: label_topics, rows: { file: laptops.csv }, arguments: { strategy: few-shot } }
  - name: "label_topics 4"
    turns:
      - user: "List the main topics of app reviews.csv."
        means:
          - { tool: find_topics, rows: { file: app reviews.csv } }
      - user: "Name each topic using chain of thought."
        means:
          - { tool: label_topics, rows: { file: app reviews.csv }, arguments: { strategy: chain-of-thought } }
  - name: "label_topics 5"
    turns:
      - user: "Run topic discovery on laptops.csv."
        means:
          - { tool: find_topics, rows: { file: laptops.csv } }
      - user: "Give the topics better names."
        means:
          - { tool: label_topics, rows: { file: laptops.csv } }
  - name: "label_topics 6"
    turns:
      - user: "Identify the themes in tickets.csv."
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "Call theme 0 Money."
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { labels: [theme 0=Money] } }
  - name: "label_topics 7"
    turns:
      - user: "What is issues.csv about?"
        means:
          - { tool: find_topics, rows: { file: issues.csv } }
      - user: "Name topic 0 Crashes and topic 2 Documentation."
        means:
          - { tool: label_topics, rows: { file: issues.csv }, arguments: { labels: [0=Crashes, 2=Documentation] } }
  - name: "label_topics 8"
    turns:
      - user: "Show the topics people raise in app reviews.csv."
        means:
          - { tool: find_topics, rows: { file: app reviews.csv } }
      - user: "Join topics 1 and 2, and save the result as merged.csv."
        means:
          - {
              tool: label_topics,
              rows: { file: app reviews.csv },
              arguments: { merge: { any_of: [[1+2], [2+1]] }, out: merged.csv },
            }
  - name: "detect_sentiment 1"
    turns:
      - user: "What is the sentiment of laptops.csv?"
        means:
          - { tool: detect_sentiment, rows: { file: laptops.csv } }
      - user: "Show five of the negative rows."
        means:
          - { tool: read_rows, rows: { file: laptops.csv, where: [sentiment=negative] }, arguments: { limit: 5 } }
  - name: "detect_sentiment 2"
    turns:
      - user: 'Is "the delivery was quick and the box was intact" positive?'
        means:
          - { tool: detect_sentiment, arguments: { texts: [the delivery was quick and the box was intact] } }
  - name: "detect_sentiment 3"
    turns:
      - user: "Score the sentiment of app reviews.csv and save it to mood.xlsx."
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv }, arguments: { out: mood.xlsx } }
  - name: "detect_sentiment 4"
    turns:
      - user: "How do people feel in the chat rows of tickets.csv?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, where: [channel=chat] } }
      - user: "And in the email rows?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, where: [channel=email] } }
  - name: "detect_sentiment 5"
    turns:
      - user: "Run sentiment analysis on the subject column of tickets.csv."
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv }, arguments: { column: [subject] } }
  - name: "detect_sentiment 6"
    turns:
      - user: 'Give the sentiment of "I love the screen" and "The fan is awful".'
        means:
          - { tool: detect_sentiment, arguments: { texts: [I love the screen, The fan is awful] } }
  - name: "detect_sentiment 7"
    turns:
      - user: "Detect the feedback kinds in issues.csv: problem, request, question or praise."
        means:
          - { tool: detect_sentiment, rows: { file: issues.csv } }
  - name: "detect_sentiment 8"
    turns:
      - user: "Are the three-star texts in app reviews.csv mostly positive or negative?"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv, where: [stars=3] } }
  - name: "compare_groups 1"
    turns:
      - user: "How do the topics in tickets.csv differ by channel?"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: channel } }
      - user: "Does sentiment differ by channel too?"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: channel, of: sentiment } }
  - name: "compare_groups 2"
    turns:
      - user: "Which topics go with low stars in app reviews.csv?"
        means:
          - { tool: compare_groups, rows: { file: app reviews.csv }, arguments: { by: stars } }
  - name: "compare_groups 3"
    turns:
      - user: "Which topics are rising month by month in issues.csv?"
        means:
          - {
              tool: compare_groups,
              rows: { file: issues.csv },
              arguments: { by: { any_of: [created, null] }, period: month },
            }
  - name: "compare_groups 4"
    turns:
      - user: "Does sentiment differ between countries in laptops.csv?"
        means:
          - { tool: compare_groups, rows: { file: laptops.csv }, arguments: { by: country, of: sentiment } }
  - name: "compare_groups 5"
    turns:
      - user: "Test whether label differs by repo in issues.csv."
        means:
          - { tool: compare_groups, rows: { file: issues.csv }, arguments: { by: repo, of: label } }
  - name: "compare_groups 6"
    turns:
      - user: "Compare topics across products in laptops.csv and save to differences.csv."
        means:
          - { tool: compare_groups, rows: { file: laptops.csv }, arguments: { by: product, out: differences.csv } }
  - name: "compare_groups 7"
    turns:
      - user: "Is sentiment in tickets.csv changing significantly from quarter to quarter?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: { any_of: [created, null] }, of: sentiment, period: quarter },
            }
  - name: "compare_groups 8"
    turns:
      - user: "Which topics set each app apart in app reviews.csv?"
        means:
          - { tool: compare_groups, rows: { file: app reviews.csv }, arguments: { by: app } }
  - name: "write_report 1"
    turns:
      - user: "Write a report on tickets.csv."
        means:
          - { tool: write_report, rows: { file: tickets.csv }, arguments: { out: { any_of: [$any, null] } } }
      - user: "Make a Word version called summary.docx."
        means:
          - { tool: write_report, rows: { file: tickets.csv }, arguments: { out: summary.docx } }
  - name: "write_report 2"
    turns:
      - user: "Create a report on laptops.csv comparing countries."
        means:
          - {
              tool: write_report,
              rows: { file: laptops.csv },
              arguments: { by: [country], out: { any_of: [$any, null] } },
            }
  - name: "write_report 3"
    turns:
      - user: 'Make a report on issues.csv titled "Issue Review".'
        means:
          - {
              tool: write_report,
              rows: { file: issues.csv },
              arguments: { title: Issue Review, out: { any_of: [$any, null] } },
            }
  - name: "write_report 4"
    turns:
      - user: "Build an HTML report on app reviews.csv with every row included to browse."
        means:
          - {
              tool: write_report,
              rows: { file: app reviews.csv },
              arguments: { explorer: true, out: { any_of: [{ has: .html }, null] } },
            }
  - name: "write_report 5"
    turns:
      - user: "Write up tickets.csv as findings.md, compared by channel and rating."
        means:
          - { tool: write_report, rows: { file: tickets.csv }, arguments: { out: findings.md, by: [channel, rating] } }
  - name: "write_report 6"
    turns:
      - user: "Prepare a report on the rows of app reviews.csv with 2 stars or fewer."
        means:
          - {
              tool: write_report,
              rows: { file: app reviews.csv, where: [stars<=2] },
              arguments: { out: { any_of: [$any, null] } },
            }
      - user: 'Write it again with the title "Unhappy Users".'
        means:
          - {
              tool: write_report,
              rows: { file: app reviews.csv, where: [stars<=2] },
              arguments: { title: Unhappy Users, out: { any_of: [$any, null] } },
            }
  - name: "write_report 7"
    turns:
      - user: "Produce an Excel report on laptops.csv."
        means:
          - { tool: write_report, rows: { file: laptops.csv }, arguments: { out: { has: .xlsx } } }
  - name: "write_report 8"
    turns:
      - user: "Report on issues.csv by repo, saved as repos.html."
        means:
          - { tool: write_report, rows: { file: issues.csv }, arguments: { by: [repo], out: repos.html } }
  - name: "search_texts 1"
    turns:
      - user: 'Search tickets.csv for "cannot log in".'
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: log in } } }
      - user: "Now count every row on that subject."
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: log }, all: true } }
  - name: "search_texts 2"
    turns:
      - user: "How many rows in app reviews.csv talk about crashes?"
        means:
          - { tool: search_texts, rows: { file: app reviews.csv }, arguments: { query: { has: crash }, all: true } }
  - name: "search_texts 3"
    turns:
      - user: "Find the 5 best matches for battery life in laptops.csv."
        means:
          - { tool: search_texts, rows: { file: laptops.csv }, arguments: { query: { has: battery }, limit: 5 } }
  - name: "search_texts 4"
    turns:
      - user: "Which rows in issues.csv mention TypeError?"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: TypeError }, all: { any_of: [true, null] } },
            }
  - name: "search_texts 5"
    turns:
      - user: "Save all rows about refunds in tickets.csv to refunds.csv."
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: refund }, all: true, out: refunds.csv },
            }
  - name: "search_texts 6"
    turns:
      - user: "Look for texts about adverts among the one-star rows of app reviews.csv."
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv, where: [stars=1] },
              arguments: { query: { has: ad }, all: { any_of: [true, null] } },
            }
  - name: "search_texts 7"
    turns:
      - user: "Give me 20 rows about overheating from laptops.csv."
        means:
          - { tool: search_texts, rows: { file: laptops.csv }, arguments: { query: { has: overheat }, limit: 20 } }
      - user: "Now 3 about the keyboard."
        means:
          - { tool: search_texts, rows: { file: laptops.csv }, arguments: { query: { has: keyboard }, limit: 3 } }
  - name: "search_texts 8"
    turns:
      - user: "Search the subject column of tickets.csv for invoices."
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: invoice }, column: [subject], all: { any_of: [true, null] } },
            }
  - name: "find_duplicates 1"
    turns:
      - user: "Find duplicates in issues.csv."
        means:
          - { tool: find_duplicates, rows: { file: issues.csv } }
      - user: "Repeat with a threshold of 0.9."
        means:
          - { tool: find_duplicates, rows: { file: issues.csv }, arguments: { threshold: 0.9 } }
  - name: "find_duplicates 2"
    turns:
      - user: 'Has "the app crashes on start" been reported before in issues.csv?'
        means:
          - { tool: find_duplicates, arguments: { texts: [the app crashes on start], against: issues.csv } }
  - name: "find_duplicates 3"
    turns:
      - user: "Check tickets.csv against issues.csv for things we already have."
        means:
          - { tool: find_duplicates, rows: { file: tickets.csv }, arguments: { against: issues.csv } }
  - name: "find_duplicates 4"
    turns:
      - user: "Deduplicate tickets.csv, keeping the earliest by created."
        means:
          - { tool: find_duplicates, rows: { file: tickets.csv }, arguments: { sort: [created] } }
  - name: "find_duplicates 5"
    turns:
      - user: "Find repeated reviews in laptops.csv, naming rows by review_id."
        means:
          - { tool: find_duplicates, rows: { file: laptops.csv }, arguments: { id_column: review_id } }
  - name: "find_duplicates 6"
    turns:
      - user: "Which rows of app reviews.csv already appear in tickets.csv? Use a threshold of 0.7."
        means:
          - {
              tool: find_duplicates,
              rows: { file: app reviews.csv },
              arguments: { against: tickets.csv, threshold: 0.7 },
            }
      - user: "Save that check to overlap.csv."
        means:
          - {
              tool: find_duplicates,
              rows: { file: app reviews.csv },
              arguments: { against: tickets.csv, threshold: 0.7, out: overlap.csv },
            }
  - name: "find_duplicates 7"
    turns:
      - user: 'Is "I was charged twice" already in tickets.csv?'
        means:
          - { tool: find_duplicates, arguments: { texts: [I was charged twice], against: tickets.csv } }
  - name: "find_duplicates 8"
    turns:
      - user: "Remove duplicates from laptops.csv, keeping the one with the most helpful votes."
        means:
          - {
              tool: find_duplicates,
              rows: { file: laptops.csv },
              arguments: { sort: { any_of: [[-helpful_votes], [helpful_votes desc]] } },
            }
  - name: "find_duplicates 9"
    turns:
      - user: "Flag the duplicates in app reviews.csv and write them to repeats.xlsx."
        means:
          - { tool: find_duplicates, rows: { file: app reviews.csv }, arguments: { out: repeats.xlsx } }
  - name: "compare_questions 1"
    turns:
      - user: 'Are "why do cats purr?" and "how do cats purr?" the same question?'
        means:
          - { tool: compare_questions, arguments: { a: why do cats purr?, b: how do cats purr? } }
      - user: "Show the model's features for that pair."
        means:
          - { tool: compare_questions, arguments: { a: why do cats purr?, b: how do cats purr?, explain: true } }
  - name: "compare_questions 2"
    turns:
      - user: 'Do "How do I cancel?" and "How can I end my plan?" ask the same thing?'
        means:
          - { tool: compare_questions, arguments: { a: How do I cancel?, b: How can I end my plan? } }
  - name: "compare_questions 3"
    turns:
      - user: 'Use the classic model to compare the questions "What is rain?" and "What causes rain?".'
        means:
          - { tool: compare_questions, arguments: { a: What is rain?, b: What causes rain?, method: classic } }
  - name: "compare_questions 4"
    turns:
      - user: "Check whether subject and body ask the same question in each row of tickets.csv."
        means:
          - { tool: compare_questions, rows: { file: tickets.csv }, arguments: { column_a: subject, column_b: body } }
      - user: "Save the results to pairs.csv."
        means:
          - {
              tool: compare_questions,
              rows: { file: tickets.csv },
              arguments: { column_a: subject, column_b: body, out: pairs.csv },
            }
  - name: "compare_questions 5"
    turns:
      - user: 'Are "Is tea healthy?" and "Is tea good for you?" duplicate questions? Include the features.'
        means:
          - { tool: compare_questions, arguments: { a: Is tea healthy?, b: Is tea good for you?, explain: true } }
  - name: "compare_questions 6"
    turns:
      - user: 'What differs between the questions "Can I pay by card?" and "Can I pay by cheque?"'
        means:
          - { tool: compare_questions, arguments: { a: Can I pay by card?, b: Can I pay by cheque? } }
  - name: "compare_questions 7"
    turns:
      - user: "For chat rows in tickets.csv, compare subject and body as question pairs."
        means:
          - {
              tool: compare_questions,
              rows: { file: tickets.csv, where: [channel=chat] },
              arguments: { column_a: subject, column_b: body },
            }
  - name: "compare_questions 8"
    turns:
      - user: 'Give the probability that "Where is my order?" duplicates the question "Has my parcel shipped?".'
        means:
          - { tool: compare_questions, arguments: { a: Where is my order?, b: Has my parcel shipped? } }
  - name: "compare_questions 9"
    turns:
      - user: "Run classic question matching on the subject and body columns of tickets.csv."
        means:
          - {
              tool: compare_questions,
              rows: { file: tickets.csv },
              arguments: { column_a: subject, column_b: body, method: classic },
            }
  - name: "score_similarity 1"
    turns:
      - user: 'How similar are "a dog runs in the park" and "a puppy plays outside"?'
        means:
          - { tool: score_similarity, arguments: { a: a dog runs in the park, b: a puppy plays outside } }
      - user: "Score them with the classic method."
        means:
          - {
              tool: score_similarity,
              arguments: { a: a dog runs in the park, b: a puppy plays outside, method: classic },
            }
  - name: "score_similarity 2"
    turns:
      - user: "Score the similarity of subject and body in tickets.csv."
        means:
          - { tool: score_similarity, rows: { file: tickets.csv }, arguments: { column_a: subject, column_b: body } }
      - user: "Write those scores to alike.xlsx."
        means:
          - {
              tool: score_similarity,
              rows: { file: tickets.csv },
              arguments: { column_a: subject, column_b: body, out: alike.xlsx },
            }
  - name: "score_similarity 3"
    turns:
      - user: 'Rate "the screen is dim" against "the display is dark" from 0 to 5.'
        means:
          - { tool: score_similarity, arguments: { a: the screen is dim, b: the display is dark } }
  - name: "score_similarity 4"
    turns:
      - user: 'How alike are "prices rose" and "costs went up"? Show the features.'
        means:
          - { tool: score_similarity, arguments: { a: prices rose, b: costs went up, explain: true } }
  - name: "score_similarity 5"
    turns:
      - user: "Compute semantic textual similarity between product and review in laptops.csv."
        means:
          - { tool: score_similarity, rows: { file: laptops.csv }, arguments: { column_a: product, column_b: review } }
  - name: "score_similarity 6"
    turns:
      - user: 'With the textbook model, score how close "the bus is late" is to "the train is early".'
        means:
          - { tool: score_similarity, arguments: { a: the bus is late, b: the train is early, method: classic } }
  - name: "score_similarity 7"
    turns:
      - user: "Measure how close subject is to body in meaning for the email rows of tickets.csv."
        means:
          - {
              tool: score_similarity,
              rows: { file: tickets.csv, where: [channel=email] },
              arguments: { column_a: subject, column_b: body },
            }
  - name: "score_similarity 8"
    turns:
      - user: 'Give a similarity score for "snow is falling" and "it is winter".'
        means:
          - { tool: score_similarity, arguments: { a: snow is falling, b: it is winter } }
  - name: "score_similarity 9"
    turns:
      - user: "Use the classic model to score similarity of title and label in issues.csv."
        means:
          - {
              tool: score_similarity,
              rows: { file: issues.csv },
              arguments: { column_a: title, column_b: label, method: classic },
            }
  - name: "train_classifier 1"
    turns:
      - user: "Train a classifier on issues.csv using the label column."
        means:
          - { tool: train_classifier, rows: { file: issues.csv }, arguments: { label_column: label } }
      - user: "Retrain it with the classic method."
        means:
          - { tool: train_classifier, rows: { file: issues.csv }, arguments: { label_column: label, method: classic } }
  - name: "train_classifier 2"
    turns:
      - user: "Learn to predict label in app reviews.csv, and name the model reviews."
        means:
          - {
              tool: train_classifier,
              rows: { file: app reviews.csv },
              arguments: { label_column: label, name: reviews },
            }
  - name: "train_classifier 3"
    turns:
      - user: "Train a Rocchio classifier on the label column of issues.csv with beta 12 and gamma 2."
        means:
          - {
              tool: train_classifier,
              rows: { file: issues.csv },
              arguments: { label_column: label, method: classic, beta: 12, gamma: 2 },
            }
  - name: "train_classifier 4"
    turns:
      - user: "Build a classifier that predicts channel from the body column of tickets.csv."
        means:
          - {
              tool: train_classifier,
              rows: { file: tickets.csv },
              arguments: { label_column: channel, column: [body] },
            }
  - name: "train_classifier 5"
    turns:
      - user: "Fit a classifier for stars on app reviews.csv."
        means:
          - { tool: train_classifier, rows: { file: app reviews.csv }, arguments: { label_column: stars } }
      - user: "Train it again under the name starmodel."
        means:
          - {
              tool: train_classifier,
              rows: { file: app reviews.csv },
              arguments: { label_column: stars, name: starmodel },
            }
  - name: "train_classifier 6"
    turns:
      - user: "Train a model called routing to predict repo in issues.csv."
        means:
          - { tool: train_classifier, rows: { file: issues.csv }, arguments: { label_column: repo, name: routing } }
  - name: "train_classifier 7"
    turns:
      - user: "Train a textbook classifier on laptops.csv with product as the label."
        means:
          - {
              tool: train_classifier,
              rows: { file: laptops.csv },
              arguments: { label_column: product, method: classic },
            }
  - name: "train_classifier 8"
    turns:
      - user: "Using rows of app reviews.csv with at most 3 stars, train a classifier on label."
        means:
          - {
              tool: train_classifier,
              rows: { file: app reviews.csv, where: [stars<=3] },
              arguments: { label_column: label },
            }
  - name: "train_classifier 9"
    turns:
      - user: "Teach a Rocchio model the label column of app reviews.csv, with gamma 8."
        means:
          - {
              tool: train_classifier,
              rows: { file: app reviews.csv },
              arguments: { label_column: label, method: classic, gamma: 8 },
            }
  - name: "classify_texts 1"
    turns:
      - user: "Classify tickets.csv as billing, delivery or account."
        means:
          - { tool: classify_texts, rows: { file: tickets.csv }, arguments: { labels: [billing, delivery, account] } }
      - user: "Show 5 of the rows labelled billing."
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [predicted_label=billing] }, arguments: { limit: 5 } }
  - name: "classify_texts 2"
    turns:
      - user: "Train a classifier named triage on the label column of issues.csv."
        means:
          - { tool: train_classifier, rows: { file: issues.csv }, arguments: { label_column: label, name: triage } }
      - user: "Label tickets.csv with the triage classifier."
        means:
          - { tool: classify_texts, rows: { file: tickets.csv }, arguments: { classifier: triage } }
  - name: "classify_texts 3"
    turns:
      - user: "Sort laptops.csv into battery, screen and keyboard, and save to parts.csv."
        means:
          - {
              tool: classify_texts,
              rows: { file: laptops.csv },
              arguments: { labels: [battery, screen, keyboard], out: parts.csv },
            }
  - name: "classify_texts 4"
    turns:
      - user: 'Classify "my parcel never came" as shipping or payment.'
        means:
          - { tool: classify_texts, arguments: { texts: [my parcel never came], labels: [shipping, payment] } }
  - name: "classify_texts 5"
    turns:
      - user: "Tag each row of issues.csv as bug, feature or question."
        means:
          - { tool: classify_texts, rows: { file: issues.csv }, arguments: { labels: [bug, feature, question] } }
  - name: "classify_texts 6"
    turns:
      - user: "Categorise the one-star rows of app reviews.csv as ads, crashes or price."
        means:
          - {
              tool: classify_texts,
              rows: { file: app reviews.csv, where: [stars=1] },
              arguments: { labels: [ads, crashes, price] },
            }
  - name: "classify_texts 7"
    turns:
      - user: "Learn the label column of app reviews.csv and save the classifier as kinds."
        means:
          - { tool: train_classifier, rows: { file: app reviews.csv }, arguments: { label_column: label, name: kinds } }
      - user: 'Apply it to "please add a dark mode".'
        means:
          - { tool: classify_texts, arguments: { texts: [please add a dark mode], classifier: kinds } }
  - name: "classify_texts 8"
    turns:
      - user: "Assign urgent or routine to tickets.csv using only the subject column."
        means:
          - {
              tool: classify_texts,
              rows: { file: tickets.csv },
              arguments: { labels: [urgent, routine], column: [subject] },
            }
  - name: "classify_texts 9"
    turns:
      - user: "Code laptops.csv with the labels hardware and software."
        means:
          - { tool: classify_texts, rows: { file: laptops.csv }, arguments: { labels: [hardware, software] } }
  - name: "detect_sarcasm 1"
    turns:
      - user: 'Is "wonderful, it broke again" sarcastic?'
        means:
          - { tool: detect_sarcasm, arguments: { texts: ["wonderful, it broke again"] } }
      - user: "Check it with the classic model."
        means:
          - { tool: detect_sarcasm, arguments: { texts: ["wonderful, it broke again"], method: classic } }
  - name: "detect_sarcasm 2"
    turns:
      - user: "Which reviews in laptops.csv are ironic?"
        means:
          - { tool: detect_sarcasm, rows: { file: laptops.csv } }
  - name: "detect_sarcasm 3"
    turns:
      - user: 'Is "best news all day" sarcastic as a reply to "your flight is cancelled"?'
        means:
          - { tool: detect_sarcasm, arguments: { texts: [best news all day], context: your flight is cancelled } }
  - name: "detect_sarcasm 4"
    turns:
      - user: "Flag sarcasm in the body column of tickets.csv, using subject as context."
        means:
          - {
              tool: detect_sarcasm,
              rows: { file: tickets.csv },
              arguments: { column: [body], context_column: subject },
            }
  - name: "detect_sarcasm 5"
    turns:
      - user: "Detect sarcasm in app reviews.csv and save to snark.csv."
        means:
          - { tool: detect_sarcasm, rows: { file: app reviews.csv }, arguments: { out: snark.csv } }
  - name: "detect_sarcasm 6"
    turns:
      - user: "How many five-star rows of app reviews.csv are sarcastic?"
        means:
          - { tool: detect_sarcasm, rows: { file: app reviews.csv, where: [stars=5] } }
      - user: "And the one-star rows?"
        means:
          - { tool: detect_sarcasm, rows: { file: app reviews.csv, where: [stars=1] } }
  - name: "detect_sarcasm 7"
    turns:
      - user: "Run the classic sarcasm detector on issues.csv."
        means:
          - { tool: detect_sarcasm, rows: { file: issues.csv }, arguments: { method: classic } }
  - name: "detect_sarcasm 8"
    turns:
      - user: 'Test "I just love waiting" and "thanks for the help" for sarcasm.'
        means:
          - { tool: detect_sarcasm, arguments: { texts: [I just love waiting, thanks for the help] } }
  - name: "detect_sarcasm 9"
    turns:
      - user: "Estimate how snarky the chat rows in tickets.csv are."
        means:
          - { tool: detect_sarcasm, rows: { file: tickets.csv, where: [channel=chat] } }
  - name: "resolve_pronoun 1"
    turns:
      - user: 'What does "it" refer to in "The ball broke the window because it was fragile"?'
        means:
          - {
              tool: resolve_pronoun,
              arguments: { text: The ball broke the window because it was fragile, pronoun: { any_of: [it, null] } },
            }
      - user: "Try that with the classic method."
        means:
          - {
              tool: resolve_pronoun,
              arguments:
                {
                  text: The ball broke the window because it was fragile,
                  pronoun: { any_of: [it, null] },
                  method: classic,
                },
            }
  - name: "resolve_pronoun 2"
    turns:
      - user: 'Who is "she" in "The pilot called the engineer because she needed advice"?'
        means:
          - {
              tool: resolve_pronoun,
              arguments:
                { text: The pilot called the engineer because she needed advice, pronoun: { any_of: [she, null] } },
            }
  - name: "resolve_pronoun 3"
    turns:
      - user: 'Resolve "they" in "The cats chased the mice because they were hungry", with candidates cats and mice.'
        means:
          - {
              tool: resolve_pronoun,
              arguments:
                {
                  text: The cats chased the mice because they were hungry,
                  pronoun: { any_of: [they, null] },
                  candidates: [{ has: cats }, { has: mice }],
                },
            }
  - name: "resolve_pronoun 4"
    turns:
      - user: 'Resolve the pronoun in "The van passed the bus because it was faster".'
        means:
          - {
              tool: resolve_pronoun,
              arguments: { text: The van passed the bus because it was faster, pronoun: { any_of: [it, null] } },
            }
  - name: "resolve_pronoun 5"
    turns:
      - user: 'Using the classic method with textrank keywords, resolve "he" in "The chef paid the farmer after he delivered".'
        means:
          - {
              tool: resolve_pronoun,
              arguments:
                {
                  text: The chef paid the farmer after he delivered,
                  pronoun: { any_of: [he, null] },
                  method: classic,
                  keywords: textrank,
                },
            }
  - name: "resolve_pronoun 6"
    turns:
      - user: 'In "The key did not fit the lock because it was bent", is "it" the key or the lock?'
        means:
          - {
              tool: resolve_pronoun,
              arguments:
                {
                  text: The key did not fit the lock because it was bent,
                  pronoun: { any_of: [it, null] },
                  candidates: { any_of: [[key, lock], [the key, the lock], [The key, the lock], null] },
                },
            }
  - name: "resolve_pronoun 7"
    turns:
      - user: 'Find the antecedent of "them" in "The teachers praised the pupils and gave them prizes".'
        means:
          - {
              tool: resolve_pronoun,
              arguments:
                { text: The teachers praised the pupils and gave them prizes, pronoun: { any_of: [them, null] } },
            }
  - name: "resolve_pronoun 8"
    turns:
      - user: 'Solve this Winograd schema with the textbook model: "The shelf held the box because it was strong".'
        means:
          - {
              tool: resolve_pronoun,
              arguments:
                {
                  text: The shelf held the box because it was strong,
                  pronoun: { any_of: [it, null] },
                  method: classic,
                },
            }
  - name: "resolve_pronoun 9"
    turns:
      - user: 'Who does "his" point to in "The tailor thanked the driver for his patience"?'
        means:
          - {
              tool: resolve_pronoun,
              arguments: { text: The tailor thanked the driver for his patience, pronoun: { any_of: [his, null] } },
            }
  - name: "measure_ambiguity 1"
    turns:
      - user: 'What senses does the word "crane" have?'
        means:
          - { tool: measure_ambiguity, arguments: { words: [en:crane] } }
  - name: "measure_ambiguity 2"
    turns:
      - user: "How much does it:pianta disambiguate en:plant?"
        means:
          - { tool: measure_ambiguity, arguments: { words: [en:plant, it:pianta] } }
      - user: "Count nouns only."
        means:
          - { tool: measure_ambiguity, arguments: { words: [en:plant, it:pianta], pos: noun } }
  - name: "measure_ambiguity 3"
    turns:
      - user: 'List the verb senses of "run".'
        means:
          - { tool: measure_ambiguity, arguments: { words: [en:run], pos: verb } }
  - name: "measure_ambiguity 4"
    turns:
      - user: "How far do fr:banque and es:banco narrow en:bank?"
        means:
          - { tool: measure_ambiguity, arguments: { words: [en:bank, fr:banque, es:banco] } }
  - name: "measure_ambiguity 5"
    turns:
      - user: "Use BabelNet to measure the ambiguity reduction for en:key and pt:chave."
        means:
          - { tool: measure_ambiguity, arguments: { words: [en:key, pt:chave], source: babelnet } }
  - name: "measure_ambiguity 6"
    turns:
      - user: 'Which senses do English "book" and Romanian "carte" share?'
        means:
          - { tool: measure_ambiguity, arguments: { words: [en:book, ro:carte] } }
  - name: "measure_ambiguity 7"
    turns:
      - user: 'Show the meanings of the adjective "light".'
        means:
          - { tool: measure_ambiguity, arguments: { words: [en:light], pos: adjective } }
      - user: "Now its noun senses."
        means:
          - { tool: measure_ambiguity, arguments: { words: [en:light], pos: noun } }
  - name: "measure_ambiguity 8"
    turns:
      - user: 'Give the senses and translations of the Italian word "campo".'
        means:
          - { tool: measure_ambiguity, arguments: { words: [it:campo] } }
  - name: "measure_ambiguity 9"
    turns:
      - user: "Measure how much es:bien narrows en:well, adverbs only."
        means:
          - { tool: measure_ambiguity, arguments: { words: [en:well, es:bien], pos: adverb } }
  - name: "guess_word 1"
    turns:
      - user: "What is the word for a tool used to tighten bolts?"
        means:
          - { tool: guess_word, arguments: { definitions: [{ has: tighten bolts }] } }
      - user: "Try again with few-shot prompting."
        means:
          - { tool: guess_word, arguments: { definitions: [{ has: tighten bolts }], strategy: few-shot } }
  - name: "guess_word 2"
    turns:
      - user: "What do you call someone who keeps bees?"
        means:
          - { tool: guess_word, arguments: { definitions: [{ has: keeps bees }] } }
  - name: "guess_word 3"
    turns:
      - user: 'Guess the one word defined by both "a frozen dessert" and "a treat served in a cone".'
        means:
          - { tool: guess_word, arguments: { definitions: [{ has: frozen dessert }, { has: cone }] } }
  - name: "guess_word 4"
    turns:
      - user: "Use chain of thought to guess the word for a fear of heights."
        means:
          - { tool: guess_word, arguments: { definitions: [{ has: fear of heights }], strategy: chain-of-thought } }
  - name: "guess_word 5"
    turns:
      - user: 'With the classic method, find the word meaning "a young horse".'
        means:
          - { tool: guess_word, arguments: { definitions: [{ has: young horse }], method: classic } }
  - name: "guess_word 6"
    turns:
      - user: "Reverse dictionary: a room where food is cooked."
        means:
          - { tool: guess_word, arguments: { definitions: [{ has: food is cooked }] } }
  - name: "guess_word 7"
    turns:
      - user: "Guess a word for each row of issues.csv, treating the text as a definition, and save to words.csv."
        means:
          - { tool: guess_word, rows: { file: issues.csv }, arguments: { out: words.csv } }
  - name: "guess_word 8"
    turns:
      - user: 'Prompt the language model zero-shot for the word meaning "a map of the stars".'
        means:
          - { tool: guess_word, arguments: { definitions: [{ has: map of the stars }], strategy: zero-shot } }
  - name: "guess_word 9"
    turns:
      - user: 'Which word means "a long journey by sea"?'
        means:
          - { tool: guess_word, arguments: { definitions: [{ has: journey by sea }] } }
  - name: "generate_text 1"
    turns:
      - user: "Generate 8 reviews in the style of app reviews.csv."
        means:
          - { tool: generate_text, rows: { file: app reviews.csv }, arguments: { count: 8 } }
      - user: "Do it again with seed 7."
        means:
          - { tool: generate_text, rows: { file: app reviews.csv }, arguments: { count: 8, seed: 7 } }
  - name: "generate_text 2"
    turns:
      - user: 'Continue "the battery" in the style of laptops.csv.'
        means:
          - { tool: generate_text, rows: { file: laptops.csv }, arguments: { start: the battery } }
  - name: "generate_text 3"
    turns:
      - user: "Train a bigram model on issues.csv and sample from it."
        means:
          - { tool: generate_text, rows: { file: issues.csv }, arguments: { order: 2 } }
  - name: "generate_text 4"
    turns:
      - user: "Write 3 new texts like the body column of tickets.csv."
        means:
          - { tool: generate_text, rows: { file: tickets.csv }, arguments: { count: 3, column: [body] } }
  - name: "generate_text 5"
    turns:
      - user: "Make up 10 single sentences in the style of laptops.csv."
        means:
          - { tool: generate_text, rows: { file: laptops.csv }, arguments: { count: 10, unit: sentence } }
  - name: "generate_text 6"
    turns:
      - user: "Sample texts from a classic 4-gram model of tickets.csv."
        means:
          - { tool: generate_text, rows: { file: tickets.csv }, arguments: { order: 4, method: classic } }
  - name: "generate_text 7"
    turns:
      - user: "Imitate the one-star rows of app reviews.csv with 6 new texts."
        means:
          - { tool: generate_text, rows: { file: app reviews.csv, where: [stars=1] }, arguments: { count: 6 } }
      - user: 'Generate 6 more of those, each starting with "this app".'
        means:
          - {
              tool: generate_text,
              rows: { file: app reviews.csv, where: [stars=1] },
              arguments: { count: 6, start: this app, seed: { any_of: [$any, null] } },
            }
  - name: "generate_text 8"
    turns:
      - user: "Invent 12 texts modelled on issues.csv, using seed 42."
        means:
          - { tool: generate_text, rows: { file: issues.csv }, arguments: { count: 12, seed: 42 } }
  - name: "generate_text 9"
    turns:
      - user: 'Produce two texts beginning "I need" in the style of tickets.csv.'
        means:
          - { tool: generate_text, rows: { file: tickets.csv }, arguments: { count: 2, start: I need } }
  - name: "compare_styles 1"
    turns:
      - user: "Compare the style of tickets.csv and issues.csv."
        means:
          - { tool: compare_styles, rows: { file: tickets.csv }, arguments: { other_path: issues.csv } }
      - user: "Repeat with bigrams."
        means:
          - { tool: compare_styles, rows: { file: tickets.csv }, arguments: { other_path: issues.csv, order: 2 } }
  - name: "compare_styles 2"
    turns:
      - user: "Which phrases set laptops.csv apart from app reviews.csv?"
        means:
          - { tool: compare_styles, rows: { file: laptops.csv }, arguments: { other_path: app reviews.csv } }
  - name: "compare_styles 3"
    turns:
      - user: "Compare the writing style of chat and email rows in tickets.csv."
        means:
          - {
              tool: compare_styles,
              rows: { file: tickets.csv, where: [channel=chat] },
              arguments: { other_where: [channel=email], other_path: { any_of: [tickets.csv, null] } },
            }
  - name: "compare_styles 4"
    turns:
      - user: "How does the style of one-star rows differ from five-star rows in app reviews.csv?"
        means:
          - {
              tool: compare_styles,
              rows: { file: app reviews.csv, where: [stars=1] },
              arguments: { other_where: [stars=5], other_path: { any_of: [app reviews.csv, null] } },
            }
  - name: "compare_styles 5"
    turns:
      - user: "Contrast how issues.csv and laptops.csv are written, using classic n-gram models."
        means:
          - {
              tool: compare_styles,
              rows: { file: issues.csv },
              arguments: { other_path: laptops.csv, method: classic },
            }
  - name: "compare_styles 6"
    turns:
      - user: "Compare the styles of laptops.csv and tickets.csv sentence by sentence."
        means:
          - {
              tool: compare_styles,
              rows: { file: laptops.csv },
              arguments: { other_path: tickets.csv, unit: sentence },
            }
  - name: "compare_styles 7"
    turns:
      - user: "Compare the style of issues.csv with the subject column of tickets.csv."
        means:
          - {
              tool: compare_styles,
              rows: { file: issues.csv },
              arguments: { other_path: tickets.csv, other_column: [subject] },
            }
  - name: "compare_styles 8"
    turns:
      - user: "Give the cross-perplexity of app reviews.csv and tickets.csv with 4-grams."
        means:
          - { tool: compare_styles, rows: { file: app reviews.csv }, arguments: { other_path: tickets.csv, order: 4 } }
  - name: "compare_styles 9"
    turns:
      - user: "Run a style comparison of app reviews.csv and issues.csv with seed 3."
        means:
          - { tool: compare_styles, rows: { file: app reviews.csv }, arguments: { other_path: issues.csv, seed: 3 } }
  - name: "compare_groups 9"
    turns:
      - user: "Which topics drive the score in laptops.csv?"
        means:
          - { tool: compare_groups, rows: { file: laptops.csv }, arguments: { by: score } }
