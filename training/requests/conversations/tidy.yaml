# Model-written and model-labelled, from the tools' schemas and the tables alone.
conversations:
  - name: "cross-1"
    turns:
      - user: "count bank_chats.csv by plan and csat"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments:
                { group_by: { any_of: [[plan, csat], [csat, plan]] }, share_of: { any_of: [plan, csat, null] } },
            }
  - name: "cross-2"
    turns:
      - user: "Count the tickets in tickets.csv by channel and rating."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments:
                {
                  group_by: { any_of: [[channel, rating], [rating, channel]] },
                  share_of: { any_of: [channel, rating, null] },
                },
            }
  - name: "cross-3"
    turns:
      - user: "cross-tabulate product and score in laptops.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments:
                {
                  group_by: { any_of: [[product, score], [score, product]] },
                  share_of: { any_of: [product, score, null] },
                },
            }
      - user: "save that table as product_scores.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments:
                {
                  group_by: { any_of: [[product, score], [score, product]] },
                  share_of: { any_of: [product, score, null] },
                  out: product_scores.csv,
                },
            }
  - name: "cross-4"
    turns:
      - user: 'how many rows of "app reviews.csv" are there for each label and number of stars?'
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments:
                { group_by: { any_of: [[label, stars], [stars, label]] }, share_of: { any_of: [label, stars, null] } },
            }
  - name: "cross-5"
    turns:
      - user: "show the first 5 rows of bank_chats.csv"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { limit: 5 } }
      - user: "count by region and csat"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments:
                { group_by: { any_of: [[region, csat], [csat, region]] }, share_of: { any_of: [region, csat, null] } },
            }
  - name: "cross-6"
    turns:
      - user: "give me counts by country and score for laptops.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments:
                {
                  group_by: { any_of: [[country, score], [score, country]] },
                  share_of: { any_of: [country, score, null] },
                },
            }
  - name: "cross-7"
    turns:
      - user: "make a cross-table of priority against csat from bank_chats.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments:
                {
                  group_by: { any_of: [[priority, csat], [csat, priority]] },
                  share_of: { any_of: [priority, csat, null] },
                },
            }
  - name: "cross-8"
    turns:
      - user: "in laptops.csv, tally the reviews by verified and score"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments:
                {
                  group_by: { any_of: [[verified, score], [score, verified]] },
                  share_of: { any_of: [verified, score, null] },
                },
            }
  - name: "cross-9"
    turns:
      - user: "number of chats by resolved and csat in bank_chats.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments:
                {
                  group_by: { any_of: [[resolved, csat], [csat, resolved]] },
                  share_of: { any_of: [resolved, csat, null] },
                },
            }
      - user: "do the same for the Premium plan only"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [plan=Premium] },
              arguments:
                {
                  group_by: { any_of: [[resolved, csat], [csat, resolved]] },
                  share_of: { any_of: [resolved, csat, null] },
                },
            }
  - name: "cross-10"
    turns:
      - user: 'describe "app reviews.csv"'
        means:
          - { tool: inspect_file, rows: { file: app reviews.csv } }
      - user: "count by stars and label"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments:
                { group_by: { any_of: [[stars, label], [label, stars]] }, share_of: { any_of: [stars, label, null] } },
            }
  - name: "cross-11"
    turns:
      - user: "count tickets.csv by channel"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [channel] } }
      - user: "now count by rating and channel"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments:
                {
                  group_by: { any_of: [[rating, channel], [channel, rating]] },
                  share_of: { any_of: [rating, channel, null] },
                },
            }
  - name: "cross-12"
    turns:
      - user: "count the UK reviews in laptops.csv by product and score"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [country=UK] },
              arguments:
                {
                  group_by: { any_of: [[product, score], [score, product]] },
                  share_of: { any_of: [product, score, null] },
                },
            }
  - name: "count-1"
    turns:
      - user: "how many tickets in tickets.csv came by email?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=email] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "count-2"
    turns:
      - user: "count issues.csv by label"
        means:
          - { tool: read_rows, rows: { file: issues.csv }, arguments: { group_by: [label] } }
      - user: "and by repo?"
        means:
          - { tool: read_rows, rows: { file: issues.csv }, arguments: { group_by: [repo] } }
      - user: "now by repo and label together"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv },
              arguments:
                { group_by: { any_of: [[repo, label], [label, repo]] }, share_of: { any_of: [repo, label, null] } },
            }
  - name: "count-3"
    turns:
      - user: 'how many one-star reviews are in "app reviews.csv"?'
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [stars=1] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "count-4"
    turns:
      - user: "how many reviews does each product have in laptops.csv?"
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { group_by: [product] } }
  - name: "count-5"
    turns:
      - user: "count the unresolved chats in bank_chats.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how many of those are urgent?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no, priority=Urgent] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "show them"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv, where: [resolved=no, priority=Urgent] } }
  - name: "count-6"
    turns:
      - user: "count tickets per month in tickets.csv"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [created], period: month } }
  - name: "count-7"
    turns:
      - user: "how many issues in issues.csv were created each year?"
        means:
          - { tool: read_rows, rows: { file: issues.csv }, arguments: { group_by: [created], period: year } }
  - name: "count-8"
    turns:
      - user: "give the number of reviews per quarter in laptops.csv"
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { group_by: [review_date], period: quarter } }
  - name: "count-9"
    turns:
      - user: "how many chats in bank_chats.csv waited more than 30 minutes?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [wait_minutes>30] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "break those down by region"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [wait_minutes>30] },
              arguments: { group_by: [region] },
            }
  - name: "count-10"
    turns:
      - user: "how many rows of tickets.csv have a blank rating?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating=] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "count-11"
    turns:
      - user: 'show the distribution of stars in "app reviews.csv"'
        means:
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [stars] } }
  - name: "count-12"
    turns:
      - user: "count bank_chats.csv by region and plan"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments:
                { group_by: { any_of: [[region, plan], [plan, region]] }, share_of: { any_of: [region, plan, null] } },
            }
  - name: "count-13"
    turns:
      - user: "count the reviews from Germany or Canada in laptops.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [country=Germany|Canada] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "count-14"
    turns:
      - user: "how many rows in issues.csv have the label bug?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [label=bug] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "count them by repo"
        means:
          - { tool: read_rows, rows: { file: issues.csv, where: [label=bug] }, arguments: { group_by: [repo] } }
  - name: "count-15"
    turns:
      - user: "what share of bank_chats.csv falls under each priority?"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { group_by: [priority] } }
  - name: "average-1"
    turns:
      - user: "what is the average rating in tickets.csv?"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { limit: { any_of: [0, null] }, mean: rating } }
      - user: "give it for each channel"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [channel], mean: rating } }
  - name: "average-2"
    turns:
      - user: "average csat by plan in bank_chats.csv"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { group_by: [plan], mean: csat } }
  - name: "average-3"
    turns:
      - user: "what is the mean score of each product in laptops.csv?"
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { group_by: [product], mean: score } }
      - user: "and of each country?"
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { group_by: [country], mean: score } }
  - name: "average-4"
    turns:
      - user: 'give the average stars per label in "app reviews.csv"'
        means:
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [label], mean: stars } }
  - name: "average-5"
    turns:
      - user: "calculate the mean of wait_minutes in bank_chats.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments: { limit: { any_of: [0, null] }, mean: wait_minutes },
            }
      - user: "break it down by priority"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { group_by: [priority], mean: wait_minutes } }
      - user: "save that as waits.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments: { group_by: [priority], mean: wait_minutes, out: waits.xlsx },
            }
  - name: "average-6"
    turns:
      - user: "what is the average price in laptops.csv?"
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { limit: { any_of: [0, null] }, mean: price } }
  - name: "average-7"
    turns:
      - user: "show the average rating by month for tickets.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: [created], mean: rating, period: month },
            }
  - name: "average-8"
    turns:
      - user: "what is the average csat of the London chats in bank_chats.csv?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [region=London] },
              arguments: { limit: { any_of: [0, null] }, mean: csat },
            }
  - name: "average-9"
    turns:
      - user: "average helpful_votes for each score in laptops.csv"
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { group_by: [score], mean: helpful_votes } }
  - name: "average-10"
    turns:
      - user: "how long is the average wait in each region in bank_chats.csv?"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { group_by: [region], mean: wait_minutes } }
  - name: "show-1"
    turns:
      - user: "display the first 20 rows of tickets.csv"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { limit: 20 } }
      - user: "show the next 20"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { limit: 20, offset: 20 } }
  - name: "show-2"
    turns:
      - user: "show the 5 reviews with the most helpful votes in laptops.csv"
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { sort: [helpful_votes desc], limit: 5 } }
  - name: "show-3"
    turns:
      - user: "sort bank_chats.csv by wait_minutes, longest first"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { sort: [wait_minutes desc] } }
  - name: "show-4"
    turns:
      - user: "list the 10 newest issues in issues.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv },
              arguments: { sort: [created desc], limit: { any_of: [10, null] } },
            }
  - name: "show-5"
    turns:
      - user: 'show three five-star reviews from "app reviews.csv"'
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, where: [stars=5] }, arguments: { limit: 3 } }
  - name: "show-6"
    turns:
      - user: "list the rows of tickets.csv where channel is web form"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [channel=web form] } }
      - user: "keep only those rated 1"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [channel=web form, rating=1] } }
      - user: "sort them newest first"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=web form, rating=1] },
              arguments: { sort: [created desc] },
            }
  - name: "show-7"
    turns:
      - user: "show the Titan X reviews in laptops.csv"
        means:
          - { tool: read_rows, rows: { file: laptops.csv, where: [product=Titan X] } }
      - user: "order them by score, highest first"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [product=Titan X] },
              arguments: { sort: [score desc] },
            }
  - name: "show-8"
    turns:
      - user: "show chat C42 in bank_chats.csv"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv, where: [chat_id=C42] } }
  - name: "show-9"
    turns:
      - user: "show 8 rows of issues.csv where repo is facebook/react"
        means:
          - { tool: read_rows, rows: { file: issues.csv, where: [repo=facebook/react] }, arguments: { limit: 8 } }
  - name: "show-10"
    turns:
      - user: "show the five oldest tickets in tickets.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { sort: { any_of: [[created], [created asc]] }, limit: 5 },
            }
  - name: "show-11"
    turns:
      - user: "list the reviews in laptops.csv with a price above 1000"
        means:
          - { tool: read_rows, rows: { file: laptops.csv, where: [price>1000] } }
  - name: "show-12"
    turns:
      - user: "show the chats opened in November 2026 in bank_chats.csv"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv, where: [opened_at=2026-11] } }
  - name: "save-1"
    turns:
      - user: "save the rows of tickets.csv rated 2 or lower to low.csv"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [rating<=2] }, arguments: { out: low.csv } }
  - name: "save-2"
    turns:
      - user: "convert laptops.csv to laptops.xlsx"
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { out: laptops.xlsx } }
  - name: "save-3"
    turns:
      - user: "show the urgent chats in bank_chats.csv"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv, where: [priority=Urgent] } }
      - user: "export them to Excel"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [priority=Urgent] },
              arguments: { out: { has: .xlsx } },
            }
  - name: "save-4"
    turns:
      - user: "write the issues labelled feature in issues.csv to features.jsonl"
        means:
          - { tool: read_rows, rows: { file: issues.csv, where: [label=feature] }, arguments: { out: features.jsonl } }
  - name: "save-5"
    turns:
      - user: 'count the reviews per label in "app reviews.csv"'
        means:
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [label] } }
      - user: "save the counts as labels.md"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [label], out: labels.md } }
  - name: "save-6"
    turns:
      - user: "export the Basic plan rows of bank_chats.csv as basic.tsv"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv, where: [plan=Basic] }, arguments: { out: basic.tsv } }
  - name: "save-7"
    turns:
      - user: "write a report on tickets.csv and save it as summary.docx"
        means:
          - { tool: write_report, rows: { file: tickets.csv }, arguments: { out: summary.docx } }
  - name: "save-8"
    turns:
      - user: "list the verified reviews in laptops.csv"
        means:
          - { tool: read_rows, rows: { file: laptops.csv, where: [verified=true] } }
      - user: "how many are there?"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [verified=true] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "put them in verified.csv"
        means:
          - { tool: read_rows, rows: { file: laptops.csv, where: [verified=true] }, arguments: { out: verified.csv } }
  - name: "search-1"
    turns:
      - user: 'search tickets.csv for "damaged package"'
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: damaged }, all: { any_of: [true, null] } },
            }
  - name: "search-2"
    turns:
      - user: "how many reviews in laptops.csv talk about the battery?"
        means:
          - { tool: search_texts, rows: { file: laptops.csv }, arguments: { query: { has: batter }, all: true } }
      - user: "count those by product"
        means:
          - { tool: read_rows, rows: { file: laptops.csv, found: true }, arguments: { group_by: [product] } }
  - name: "search-3"
    turns:
      - user: "find messages about exchange rates in bank_chats.csv"
        means:
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv },
              arguments: { query: { has: exchange }, all: { any_of: [true, null] } },
            }
  - name: "search-4"
    turns:
      - user: "which issues in issues.csv mention DevTools?"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: DevTools }, all: { any_of: [true, null] } },
            }
          - { tool: read_rows, rows: { file: issues.csv, where: [title~DevTools] } }
  - name: "search-5"
    turns:
      - user: 'count the reviews about crashes in "app reviews.csv"'
        means:
          - { tool: search_texts, rows: { file: app reviews.csv }, arguments: { query: { has: crash }, all: true } }
      - user: "what are their average stars?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, found: true },
              arguments: { limit: { any_of: [0, null] }, mean: stars },
            }
  - name: "search-6"
    turns:
      - user: "find all the tickets about refunds in tickets.csv"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: refund }, all: true } }
      - user: "break them down by channel"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { group_by: [channel] } }
      - user: "save the refund tickets as refunds.csv"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { out: refunds.csv } }
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: refund }, all: true, out: refunds.csv },
            }
  - name: "search-7"
    turns:
      - user: 'give the 5 best matches for "keyboard" in laptops.csv'
        means:
          - { tool: search_texts, rows: { file: laptops.csv }, arguments: { query: { has: keyboard }, limit: 5 } }
  - name: "search-8"
    turns:
      - user: 'search the Premium plan chats in bank_chats.csv for "lost card"'
        means:
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv, where: [plan=Premium] },
              arguments: { query: { has: lost }, all: { any_of: [true, null] } },
            }
  - name: "search-9"
    turns:
      - user: "look for issues about GPU support in issues.csv"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: GPU }, all: { any_of: [true, null] } },
            }
      - user: 'now search for "terminal"'
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: terminal }, all: { any_of: [true, null] } },
            }
  - name: "search-10"
    turns:
      - user: 'find reviews about ads in "app reviews.csv"'
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { has: ad }, all: { any_of: [true, null] } },
            }
  - name: "search-11"
    turns:
      - user: "how many people ask about transfers in bank_chats.csv?"
        means:
          - { tool: search_texts, rows: { file: bank_chats.csv }, arguments: { query: { has: transfer }, all: true } }
  - name: "search-12"
    turns:
      - user: "which tickets in tickets.csv are about resetting a password?"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: password }, all: { any_of: [true, null] } },
            }
  - name: "topics-1"
    turns:
      - user: "what are the main topics in tickets.csv?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "show five rows from topic 2"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [topic=2] }, arguments: { limit: 5 } }
      - user: "rename topic 2 to Delivery"
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { labels: [2=Delivery] } }
  - name: "topics-2"
    turns:
      - user: "find 8 topics in bank_chats.csv"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv }, arguments: { topics: 8 } }
      - user: "merge topics 1 and 3"
        means:
          - { tool: label_topics, rows: { file: bank_chats.csv }, arguments: { merge: { any_of: [[1+3], [3+1]] } } }
  - name: "topics-3"
    turns:
      - user: "find topics in laptops.csv with at least 15 rows each"
        means:
          - { tool: find_topics, rows: { file: laptops.csv }, arguments: { min_size: 15 } }
  - name: "topics-4"
    turns:
      - user: "find topics in issues.csv using the classic method"
        means:
          - { tool: find_topics, rows: { file: issues.csv }, arguments: { method: classic } }
  - name: "topics-5"
    turns:
      - user: 'what do people write about in "app reviews.csv"?'
        means:
          - { tool: find_topics, rows: { file: app reviews.csv } }
      - user: "split topic 0 into subtopics"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [topic=0] } }
  - name: "topics-6"
    turns:
      - user: "find topics in the subject column of tickets.csv"
        means:
          - { tool: find_topics, rows: { file: tickets.csv }, arguments: { column: [subject] } }
  - name: "topics-7"
    turns:
      - user: "what are the top complaints in laptops.csv?"
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: laptops.csv, where: [sentiment=negative] } }
  - name: "topics-8"
    turns:
      - user: "identify the themes in bank_chats.csv"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv } }
      - user: "give the topics better names"
        means:
          - { tool: label_topics, rows: { file: bank_chats.csv } }
      - user: "how do the topics differ by plan?"
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: plan } }
  - name: "topics-9"
    turns:
      - user: "group issues.csv into exactly 6 topics"
        means:
          - { tool: find_topics, rows: { file: issues.csv }, arguments: { topics: 6 } }
      - user: "label them with few-shot prompting"
        means:
          - { tool: label_topics, rows: { file: issues.csv }, arguments: { strategy: few-shot } }
  - name: "topics-10"
    turns:
      - user: 'find the topics of the one-star reviews in "app reviews.csv"'
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars=1] } }
  - name: "topics-11"
    turns:
      - user: "find 5 topics in tickets.csv and save the result as topics.xlsx"
        means:
          - { tool: find_topics, rows: { file: tickets.csv }, arguments: { topics: 5, out: topics.xlsx } }
  - name: "topics-12"
    turns:
      - user: "extract the topics from laptops.csv"
        means:
          - { tool: find_topics, rows: { file: laptops.csv } }
      - user: "redo it with 4 topics"
        means:
          - { tool: find_topics, rows: { file: laptops.csv }, arguments: { topics: 4 } }
      - user: "name each topic using chain of thought"
        means:
          - { tool: label_topics, rows: { file: laptops.csv }, arguments: { strategy: chain-of-thought } }
  - name: "topics-13"
    turns:
      - user: "run topic modelling on bank_chats.csv with a minimum topic size of 20"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv }, arguments: { min_size: 20 } }
  - name: "topics-14"
    turns:
      - user: 'what features do people ask for in "app reviews.csv"?'
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [feedback_kinds=request] } }
          - { tool: find_topics, rows: { file: app reviews.csv, where: [label=FEATURE] } }
  - name: "topics-15"
    turns:
      - user: "discover the topics in tickets.csv"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "which topics are rising over time?"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: { any_of: [created, null] } } }
  - name: "topics-16"
    turns:
      - user: "find the topics of the microsoft/vscode issues in issues.csv"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [repo=microsoft/vscode] } }
      - user: "how many rows are in topic 1?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=microsoft/vscode, topic=1] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "map-1"
    turns:
      - user: "draw a map of the topics in tickets.csv"
        means:
          - { tool: find_topics, rows: { file: tickets.csv }, arguments: { map: $any } }
  - name: "map-2"
    turns:
      - user: "map the topics of laptops.csv to laptop_map.html"
        means:
          - { tool: find_topics, rows: { file: laptops.csv }, arguments: { map: laptop_map.html } }
  - name: "map-3"
    turns:
      - user: "what topics come up in bank_chats.csv?"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv } }
      - user: "show them on a map"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv }, arguments: { map: $any } }
  - name: "map-4"
    turns:
      - user: "find 7 topics in issues.csv and draw a map of them"
        means:
          - { tool: find_topics, rows: { file: issues.csv }, arguments: { topics: 7, map: $any } }
  - name: "map-5"
    turns:
      - user: 'make an interactive topic map for "app reviews.csv"'
        means:
          - { tool: find_topics, rows: { file: app reviews.csv }, arguments: { map: $any } }
  - name: "map-6"
    turns:
      - user: "create a topic map of the unresolved chats in bank_chats.csv"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [resolved=no] }, arguments: { map: $any } }
  - name: "map-7"
    turns:
      - user: "list the topics in laptops.csv"
        means:
          - { tool: find_topics, rows: { file: laptops.csv } }
      - user: "draw the topic map in overview.html"
        means:
          - { tool: find_topics, rows: { file: laptops.csv }, arguments: { map: overview.html } }
      - user: "show three reviews from topic 1"
        means:
          - { tool: read_rows, rows: { file: laptops.csv, where: [topic=1] }, arguments: { limit: 3 } }
  - name: "duplicates-1"
    turns:
      - user: "are there any duplicate tickets in tickets.csv?"
        means:
          - { tool: find_duplicates, rows: { file: tickets.csv } }
      - user: "run it again with a threshold of 0.9"
        means:
          - { tool: find_duplicates, rows: { file: tickets.csv }, arguments: { threshold: 0.9 } }
  - name: "duplicates-2"
    turns:
      - user: "find duplicate issues in issues.csv"
        means:
          - { tool: find_duplicates, rows: { file: issues.csv } }
      - user: "save the result as dupes.csv"
        means:
          - { tool: find_duplicates, rows: { file: issues.csv }, arguments: { out: dupes.csv } }
          - { tool: read_rows, rows: { file: issues.csv }, arguments: { out: dupes.csv } }
  - name: "duplicates-3"
    turns:
      - user: "which messages in bank_chats.csv say the same thing?"
        means:
          - { tool: find_duplicates, rows: { file: bank_chats.csv } }
  - name: "duplicates-4"
    turns:
      - user: "check laptops.csv for duplicates with threshold 0.7"
        means:
          - { tool: find_duplicates, rows: { file: laptops.csv }, arguments: { threshold: 0.7 } }
  - name: "duplicates-5"
    turns:
      - user: 'detect repeated reviews in "app reviews.csv"'
        means:
          - { tool: find_duplicates, rows: { file: app reviews.csv } }
  - name: "duplicates-6"
    turns:
      - user: "find duplicates in tickets.csv, keeping the earliest by created"
        means:
          - {
              tool: find_duplicates,
              rows: { file: tickets.csv },
              arguments: { sort: { any_of: [[created], [created asc]] } },
            }
  - name: "duplicates-7"
    turns:
      - user: "look for duplicates among the facebook/react rows of issues.csv"
        means:
          - { tool: find_duplicates, rows: { file: issues.csv, where: [repo=facebook/react] } }
  - name: "duplicates-8"
    turns:
      - user: "check bank_chats.csv against tickets.csv for things we already have"
        means:
          - { tool: find_duplicates, rows: { file: bank_chats.csv }, arguments: { against: tickets.csv } }
  - name: "duplicates-9"
    turns:
      - user: 'has "the editor freezes on startup" been reported before in issues.csv?'
        means:
          - { tool: find_duplicates, arguments: { texts: [the editor freezes on startup], against: issues.csv } }
  - name: "classify-1"
    turns:
      - user: "classify tickets.csv as billing, shipping or product"
        means:
          - { tool: classify_texts, rows: { file: tickets.csv }, arguments: { labels: [billing, shipping, product] } }
      - user: "show the ones labelled billing"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [predicted_label=billing] } }
      - user: "save those to billing.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [predicted_label=billing] },
              arguments: { out: billing.csv },
            }
  - name: "classify-2"
    turns:
      - user: "sort the messages in bank_chats.csv into cards, transfers and fees"
        means:
          - { tool: classify_texts, rows: { file: bank_chats.csv }, arguments: { labels: [cards, transfers, fees] } }
      - user: "count the predicted labels by plan"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments:
                {
                  group_by: { any_of: [[predicted_label, plan], [plan, predicted_label]] },
                  share_of: { any_of: [predicted_label, plan, null] },
                },
            }
  - name: "classify-3"
    turns:
      - user: "label each review in laptops.csv as battery, screen, keyboard or price"
        means:
          - {
              tool: classify_texts,
              rows: { file: laptops.csv },
              arguments: { labels: [battery, screen, keyboard, price] },
            }
  - name: "classify-4"
    turns:
      - user: "train a classifier on issues.csv using the label column"
        means:
          - { tool: train_classifier, rows: { file: issues.csv }, arguments: { label_column: label } }
  - name: "classify-5"
    turns:
      - user: 'train a classifier called triage on the label column of "app reviews.csv"'
        means:
          - {
              tool: train_classifier,
              rows: { file: app reviews.csv },
              arguments: { label_column: label, name: triage },
            }
      - user: "label laptops.csv with the triage classifier"
        means:
          - { tool: classify_texts, rows: { file: laptops.csv }, arguments: { classifier: triage } }
  - name: "classify-6"
    turns:
      - user: 'categorise "app reviews.csv" as bug, request or praise'
        means:
          - { tool: classify_texts, rows: { file: app reviews.csv }, arguments: { labels: [bug, request, praise] } }
      - user: "how many got the predicted label praise?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [predicted_label=praise] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "classify-7"
    turns:
      - user: 'classify "I was charged twice" as billing or delivery'
        means:
          - { tool: classify_texts, arguments: { texts: [I was charged twice], labels: [billing, delivery] } }
  - name: "classify-8"
    turns:
      - user: "assign the issues in issues.csv to the categories installation, performance and documentation"
        means:
          - {
              tool: classify_texts,
              rows: { file: issues.csv },
              arguments: { labels: [installation, performance, documentation] },
            }
  - name: "classify-9"
    turns:
      - user: "classify the email tickets in tickets.csv as refund, login or delivery"
        means:
          - {
              tool: classify_texts,
              rows: { file: tickets.csv, where: [channel=email] },
              arguments: { labels: [refund, login, delivery] },
            }
  - name: "classify-10"
    turns:
      - user: "train a classic classifier to predict repo in issues.csv"
        means:
          - { tool: train_classifier, rows: { file: issues.csv }, arguments: { label_column: repo, method: classic } }
  - name: "sentiment-1"
    turns:
      - user: "analyse the sentiment of tickets.csv"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv } }
      - user: "show five negative ones"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [sentiment=negative] }, arguments: { limit: 5 } }
      - user: "export all the negative tickets to negative.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [sentiment=negative] },
              arguments: { out: negative.xlsx },
            }
  - name: "sentiment-2"
    turns:
      - user: "how do the reviewers in laptops.csv feel?"
        means:
          - { tool: detect_sentiment, rows: { file: laptops.csv } }
      - user: "count by product and sentiment"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments:
                {
                  group_by: { any_of: [[product, sentiment], [sentiment, product]] },
                  share_of: { any_of: [product, sentiment, null] },
                },
            }
  - name: "sentiment-3"
    turns:
      - user: 'run sentiment analysis on "app reviews.csv"'
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv } }
      - user: "give the average stars for each sentiment"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [sentiment], mean: stars } }
  - name: "sentiment-4"
    turns:
      - user: "detect the sentiment in bank_chats.csv"
        means:
          - { tool: detect_sentiment, rows: { file: bank_chats.csv } }
      - user: "does sentiment differ between regions?"
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: region, of: sentiment } }
  - name: "sentiment-5"
    turns:
      - user: 'is "the delivery was quick and the coffee is great" positive?'
        means:
          - { tool: detect_sentiment, arguments: { texts: [the delivery was quick and the coffee is great] } }
  - name: "sentiment-6"
    turns:
      - user: "what is the sentiment of the Slate reviews in laptops.csv?"
        means:
          - { tool: detect_sentiment, rows: { file: laptops.csv, where: [product=Slate] } }
  - name: "sentiment-7"
    turns:
      - user: "score the sentiment of issues.csv and save it as mood.csv"
        means:
          - { tool: detect_sentiment, rows: { file: issues.csv }, arguments: { out: mood.csv } }
  - name: "sentiment-8"
    turns:
      - user: "find the themes in laptops.csv"
        means:
          - { tool: find_topics, rows: { file: laptops.csv } }
      - user: "what is the sentiment of each topic?"
        means:
          - { tool: detect_sentiment, rows: { file: laptops.csv } }
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments:
                {
                  group_by: { any_of: [[topic, sentiment], [sentiment, topic]] },
                  share_of: { any_of: [topic, sentiment, null] },
                },
            }
      - user: "write this up as a report"
        means:
          - { tool: write_report, rows: { file: laptops.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "sentiment-9"
    turns:
      - user: 'what is the sentiment of "my laptop died after a week"?'
        means:
          - { tool: detect_sentiment, arguments: { texts: [my laptop died after a week] } }
  - name: "sentiment-10"
    turns:
      - user: "are the chat tickets in tickets.csv positive or negative?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, where: [channel=chat] } }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=chat] },
              arguments: { group_by: [sentiment] },
            }
  - name: "describe-1"
    turns:
      - user: "describe tickets.csv"
        means:
          - { tool: inspect_file, rows: { file: tickets.csv } }
      - user: "show its first three rows"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { limit: 3 } }
  - name: "describe-2"
    turns:
      - user: "which columns are in issues.csv?"
        means:
          - { tool: inspect_file, rows: { file: issues.csv } }
      - user: "count the rows for each repo"
        means:
          - { tool: read_rows, rows: { file: issues.csv }, arguments: { group_by: [repo] } }
  - name: "describe-3"
    turns:
      - user: 'what language is "app reviews.csv" written in?'
        means:
          - { tool: inspect_file, rows: { file: app reviews.csv } }
  - name: "describe-4"
    turns:
      - user: "give me an overview of the structure of laptops.csv"
        means:
          - { tool: inspect_file, rows: { file: laptops.csv } }
      - user: "count the reviews by country"
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { group_by: [country] } }
      - user: "what is the average score for India?"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [country=India] },
              arguments: { limit: { any_of: [0, null] }, mean: score },
            }
  - name: "describe-5"
    turns:
      - user: "inspect bank_chats.csv"
        means:
          - { tool: inspect_file, rows: { file: bank_chats.csv } }
      - user: "how many chats are on each plan?"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { group_by: [plan] } }
  - name: "describe-6"
    turns:
      - user: "which column of bank_chats.csv holds the text?"
        means:
          - { tool: inspect_file, rows: { file: bank_chats.csv } }
  - name: "describe-7"
    turns:
      - user: "how many rows does issues.csv have?"
        means:
          - { tool: inspect_file, rows: { file: issues.csv } }
          - { tool: read_rows, rows: { file: issues.csv }, arguments: { limit: { any_of: [0, null] } } }
  - name: "describe-8"
    turns:
      - user: "what fields does laptops.csv contain?"
        means:
          - { tool: inspect_file, rows: { file: laptops.csv } }
      - user: "show four reviews with a score of 1"
        means:
          - { tool: read_rows, rows: { file: laptops.csv, where: [score=1] }, arguments: { limit: 4 } }
  - name: "describe-9"
    turns:
      - user: "tell me the size and columns of tickets.csv"
        means:
          - { tool: inspect_file, rows: { file: tickets.csv } }
      - user: "count the tickets by week"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [created], period: week } }
  - name: "describe-10"
    turns:
      - user: 'list the column names of "app reviews.csv"'
        means:
          - { tool: inspect_file, rows: { file: app reviews.csv } }
      - user: "show the rows where label is SECURITY"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, where: [label=SECURITY] } }
      - user: "write them to security.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=SECURITY] },
              arguments: { out: security.xlsx },
            }
  - name: "describe-11"
    turns:
      - user: "give a description of the file bank_chats.csv"
        means:
          - { tool: inspect_file, rows: { file: bank_chats.csv } }
  - name: "impossible-1"
    turns:
      - user: "email tickets.csv to the support team"
        means: []
  - name: "impossible-2"
    turns:
      - user: "translate laptops.csv into French"
        means: []
  - name: "impossible-3"
    turns:
      - user: "delete issues.csv"
        means: []
  - name: "impossible-4"
    turns:
      - user: "what will the weather be tomorrow?"
        means: []
  - name: "impossible-5"
    turns:
      - user: "count the chats in bank_chats.csv by region"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { group_by: [region] } }
      - user: "post that table to Slack"
        means: []
  - name: "impossible-6"
    turns:
      - user: "show the tickets rated 1 in tickets.csv"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [rating=1] } }
      - user: "issue a refund to each of those customers"
        means: []
  - name: "impossible-7"
    turns:
      - user: "download the latest reviews from the Play Store"
        means: []
  - name: "impossible-8"
    turns:
      - user: "schedule a team meeting for Monday at 10"
        means: []
