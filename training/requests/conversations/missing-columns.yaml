# Model-written and model-labelled, from the tools' schemas and the files alone.
conversations:
  - name: "q-tickets-1"
    turns:
      - user: "count everything in tickets.csv by trust"
        means: []
  - name: "q-tickets-2"
    turns:
      - user: "Which agent is slowest in tickets.csv?"
        means: []
  - name: "q-tickets-3"
    turns:
      - user: 'Search tickets.csv for "charged twice", top 5'
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: charged twice }, limit: 5 } }
      - user: "same for the gold tier"
        means: []
  - name: "q-tickets-4"
    turns:
      - user: "How many tickets in tickets.csv came by email?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=email] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "And how many came in by fax?"
        means: []
  - name: "q-tickets-5"
    turns:
      - user: "Count tickets.csv by channel"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [channel] } }
      - user: "now by department"
        means: []
  - name: "q-tickets-6"
    turns:
      - user: "What are the main topics in tickets.csv?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "Do men and women differ?"
        means: []
  - name: "q-tickets-7"
    turns:
      - user: "What is the sentiment of tickets.csv?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv } }
      - user: "Break that down by region please"
        means: []
  - name: "q-tickets-8"
    turns:
      - user: "Average rating per channel in tickets.csv"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [channel], mean: rating } }
      - user: "average age per team"
        means: []
  - name: "q-tickets-9"
    turns:
      - user: "Show the first 5 rows of tickets.csv"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { limit: 5 } }
      - user: "Next 5 please"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { limit: 5, offset: 5 } }
      - user: "Sort them by time to first reply"
        means: []
  - name: "q-tickets-10"
    turns:
      - user: "How many tickets per month are there in tickets.csv?"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [created], period: month } }
      - user: "How many tickets have a rating of 1?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating=1] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "How many of those have priority set to P1?"
        means: []
  - name: "q-tickets-11"
    turns:
      - user: "Find the top complaints in tickets.csv"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: [sentiment=negative] } }
      - user: 'Search the whole file for "grinder jammed" and give me 3 results'
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: grinder jammed }, limit: 3 } }
      - user: "Who is the assignee on each of these?"
        means: []
  - name: "q-tickets-12"
    turns:
      - user: "Find the topics in tickets.csv"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "Do the topics differ by channel?"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: channel } }
      - user: "Write a report on all the tickets"
        means:
          - {
              tool: write_report,
              rows: { file: tickets.csv },
              arguments: { out: { any_of: [$any, null] }, by: { any_of: [null, [channel]] } },
            }
      - user: "Make another that compares the warehouses"
        means: []
  - name: "q-bank_chats-1"
    turns:
      - user: "In bank_chats.csv, what is the mean account balance per plan?"
        means: []
  - name: "q-bank_chats-2"
    turns:
      - user: "How many chats in bank_chats.csv are on the Platinum plan?"
        means: []
  - name: "q-bank_chats-3"
    turns:
      - user: "How many chats in bank_chats.csv are from London?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [region=London] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "What about the Midlands region?"
        means: []
  - name: "q-bank_chats-4"
    turns:
      - user: 'Find 6 messages like "card not arrived" in bank_chats.csv'
        means:
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv },
              arguments: { query: { has: card not arrived }, limit: 6 },
            }
      - user: "Just the ones handled by the night shift"
        means: []
  - name: "q-bank_chats-5"
    turns:
      - user: "Give me the average csat by plan in bank_chats.csv"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { group_by: [plan], mean: csat } }
      - user: "And per advisor?"
        means: []
  - name: "q-bank_chats-6"
    turns:
      - user: "What do Premium plan customers write about in bank_chats.csv?"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [plan=Premium] } }
      - user: "Repeat that for the Student plan"
        means: []
  - name: "q-bank_chats-7"
    turns:
      - user: "Break bank_chats.csv down by priority"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { group_by: [priority] } }
      - user: "Could I get the same by age band?"
        means: []
  - name: "q-bank_chats-8"
    turns:
      - user: "Run sentiment on bank_chats.csv"
        means:
          - { tool: detect_sentiment, rows: { file: bank_chats.csv } }
      - user: "Is it worse for customers with a low credit score?"
        means: []
  - name: "q-bank_chats-9"
    turns:
      - user: "Count the chats in bank_chats.csv where resolved is no"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Split those by region"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv, where: [resolved=no] }, arguments: { group_by: [region] } }
      - user: "Split them by channel instead"
        means: []
  - name: "q-bank_chats-10"
    turns:
      - user: "List 8 chats with Urgent priority from bank_chats.csv"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv, where: [priority=Urgent] }, arguments: { limit: 8 } }
      - user: "Show the next 8"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [priority=Urgent] },
              arguments: { limit: 8, offset: 8 },
            }
      - user: "Order these by closing date"
        means: []
  - name: "q-bank_chats-11"
    turns:
      - user: "What subjects come up in bank_chats.csv?"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv } }
      - user: "Compare the topics across plans"
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: plan } }
      - user: "Now compare across income brackets"
        means: []
  - name: "q-bank_chats-12"
    turns:
      - user: "How many messages in bank_chats.csv are about exchange rates?"
        means:
          - { tool: search_texts, rows: { file: bank_chats.csv }, arguments: { query: { has: exchange }, all: true } }
      - user: "Across the whole file, what is the average wait_minutes by region?"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { group_by: [region], mean: wait_minutes } }
      - user: "What's the average NPS for each?"
        means: []
  - name: "q-laptops-1"
    turns:
      - user: "Show the laptops.csv reviews where the country is Brazil"
        means: []
  - name: "q-laptops-2"
    turns:
      - user: "laptops.csv: units sold per product, please"
        means: []
  - name: "q-laptops-3"
    turns:
      - user: 'Search laptops.csv for "battery life" and show 7'
        means:
          - { tool: search_texts, rows: { file: laptops.csv }, arguments: { query: { has: battery life }, limit: 7 } }
      - user: "only the ones from Portugal"
        means: []
  - name: "q-laptops-4"
    turns:
      - user: "How many reviews does each product have in laptops.csv?"
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { group_by: [product] } }
      - user: "How many does each retailer have?"
        means: []
  - name: "q-laptops-5"
    turns:
      - user: "What is the mean score by country in laptops.csv?"
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { group_by: [country], mean: score } }
      - user: "Go down to city level"
        means: []
  - name: "q-laptops-6"
    turns:
      - user: "How do reviewers of the Slate feel in laptops.csv?"
        means:
          - { tool: detect_sentiment, rows: { file: laptops.csv, where: [product=Slate] } }
      - user: "Do that for the product Aero 17 too"
        means: []
  - name: "q-laptops-7"
    turns:
      - user: "Find 6 topics in laptops.csv"
        means:
          - { tool: find_topics, rows: { file: laptops.csv }, arguments: { topics: 6 } }
      - user: "Do they vary with the reviewer's age?"
        means: []
  - name: "q-laptops-8"
    turns:
      - user: "Count the verified reviews in laptops.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [verified=true] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Group those by payment method"
        means: []
  - name: "q-laptops-9"
    turns:
      - user: "Show the 5 reviews with the most helpful votes in laptops.csv"
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { sort: [helpful_votes desc], limit: 5 } }
      - user: "And the following 5"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments: { sort: [helpful_votes desc], limit: 5, offset: 5 },
            }
      - user: "Which reviewers have the most followers?"
        means: []
  - name: "q-laptops-10"
    turns:
      - user: "Get the sentiment for laptops.csv"
        means:
          - { tool: detect_sentiment, rows: { file: laptops.csv } }
      - user: "Does sentiment differ by product?"
        means:
          - { tool: compare_groups, rows: { file: laptops.csv }, arguments: { by: product, of: sentiment } }
      - user: "Does it differ by sales channel?"
        means: []
  - name: "q-laptops-11"
    turns:
      - user: "How many reviews in laptops.csv are from Germany?"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [country=Germany] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "And from Canada?"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [country=Canada] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "And from Australia?"
        means: []
  - name: "q-laptops-12"
    turns:
      - user: "What are people talking about in laptops.csv?"
        means:
          - { tool: find_topics, rows: { file: laptops.csv } }
      - user: "Show me 4 reviews from topic 1"
        means:
          - { tool: read_rows, rows: { file: laptops.csv, where: [topic=1] }, arguments: { limit: 4 } }
      - user: 'Search all the reviews for "keyboard backlight", limit 3'
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv },
              arguments: { query: { has: keyboard backlight }, limit: 3 },
            }
      - user: "What was the profit margin on those?"
        means: []
  - name: "q-diner-feedback-2026-1"
    turns:
      - user: "What is the average spend per head in Diner Feedback 2026.csv?"
        means: []
  - name: "q-diner-feedback-2026-2"
    turns:
      - user: "Summarise the Manchester branch in Diner Feedback 2026.csv"
        means: []
  - name: "q-diner-feedback-2026-3"
    turns:
      - user: "Count Diner Feedback 2026.csv by branch"
        means:
          - { tool: read_rows, rows: { file: Diner Feedback 2026.csv }, arguments: { group_by: [Branch] } }
      - user: "Tally it by table number as well"
        means: []
  - name: "q-diner-feedback-2026-4"
    turns:
      - user: 'Look for "slow service" in Diner Feedback 2026.csv, 5 results'
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { query: { has: slow service }, limit: 5 },
            }
      - user: "Narrow it to the Bristol branch"
        means: []
  - name: "q-diner-feedback-2026-5"
    turns:
      - user: "Average NPS for each age group in Diner Feedback 2026.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { group_by: [Age group], mean: NPS },
            }
      - user: "Same thing by gender"
        means: []
  - name: "q-diner-feedback-2026-6"
    turns:
      - user: "What topics come up for the York branch in Diner Feedback 2026.csv?"
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [Branch=York] } }
      - user: "Let's see Harbourside next"
        means: []
  - name: "q-diner-feedback-2026-7"
    turns:
      - user: "How many responses in Diner Feedback 2026.csv have customer type Tourist?"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Customer type=Tourist] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Which nationalities are they, with counts?"
        means: []
  - name: "q-diner-feedback-2026-8"
    turns:
      - user: "Write a report on Diner Feedback 2026.csv"
        means:
          - {
              tool: write_report,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { out: { any_of: [$any, null] } },
            }
      - user: "Redo it broken down by shift manager"
        means: []
  - name: "q-diner-feedback-2026-9"
    turns:
      - user: "How positive or negative are the comments in Diner Feedback 2026.csv?"
        means:
          - { tool: detect_sentiment, rows: { file: Diner Feedback 2026.csv } }
      - user: "Compare sentiment between the branches"
        means:
          - { tool: compare_groups, rows: { file: Diner Feedback 2026.csv }, arguments: { by: Branch, of: sentiment } }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments:
                {
                  group_by: { any_of: [[Branch, sentiment], [sentiment, Branch]] },
                  share_of: { any_of: [Branch, sentiment, null] },
                },
            }
      - user: "And between loyalty card levels?"
        means: []
  - name: "q-diner-feedback-2026-10"
    turns:
      - user: "Show 6 rows from the Leeds branch in Diner Feedback 2026.csv"
        means:
          - { tool: read_rows, rows: { file: Diner Feedback 2026.csv, where: [Branch=Leeds] }, arguments: { limit: 6 } }
      - user: "Next page of 6"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Leeds] },
              arguments: { limit: 6, offset: 6 },
            }
      - user: "Put the highest bill total first"
        means: []
  - name: "q-diner-feedback-2026-11"
    turns:
      - user: "Find the themes in Diner Feedback 2026.csv"
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv } }
      - user: "Which topics go with a low NPS?"
        means:
          - { tool: compare_groups, rows: { file: Diner Feedback 2026.csv }, arguments: { by: NPS } }
      - user: "Which go with a higher tip percentage?"
        means: []
  - name: "q-app-reviews-1"
    turns:
      - user: "Plot app reviews.csv by month of posting"
        means: []
  - name: "q-app-reviews-2"
    turns:
      - user: 'Give me 4 matches for "too many ads" in app reviews.csv'
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { has: too many ads }, limit: 4 },
            }
      - user: "Keep just the verified purchases"
        means: []
  - name: "q-app-reviews-3"
    turns:
      - user: "Count app reviews.csv by stars"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [stars] } }
      - user: "Count by country too"
        means: []
  - name: "q-app-reviews-4"
    turns:
      - user: "How many rows in app reviews.csv have the label BUG?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=BUG] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "How many have the label PRICING?"
        means: []
  - name: "q-app-reviews-5"
    turns:
      - user: "What are the biggest complaints in app reviews.csv?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: app reviews.csv, where: [sentiment=negative] } }
      - user: "Have they gone up since last quarter?"
        means: []
  - name: "q-app-reviews-6"
    turns:
      - user: "Mean stars per label in app reviews.csv"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [label], mean: stars } }
      - user: "Mean number of installs per app"
        means: []
  - name: "q-app-reviews-7"
    turns:
      - user: "Analyse the sentiment in app reviews.csv"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv } }
      - user: "Cross that with store category"
        means: []
  - name: "q-app-reviews-8"
    turns:
      - user: "Show ten 1-star reviews from app reviews.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [stars=1] },
              arguments: { limit: { any_of: [10, null] } },
            }
      - user: "Ten more"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [stars=1] },
              arguments: { limit: { any_of: [10, null] }, offset: 10 },
            }
      - user: "Rank them by thumbs-up count"
        means: []
  - name: "q-app-reviews-9"
    turns:
      - user: "How many reviews in app reviews.csv talk about battery drain?"
        means:
          - { tool: search_texts, rows: { file: app reviews.csv }, arguments: { query: { has: battery }, all: true } }
      - user: 'Search the full file for "keeps freezing", top 8'
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { has: keeps freezing }, limit: 8 },
            }
      - user: "Which of those got a developer reply?"
        means: []
  - name: "q-app-reviews-10"
    turns:
      - user: "What do people ask for in app reviews.csv?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [feedback_kinds=request] } }
      - user: "How many reviews in the entire file have 5 stars?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [stars=5] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "List the usernames behind them"
        means: []
  - name: "q-app-reviews-11"
    turns:
      - user: "Group app reviews.csv into topics"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv } }
      - user: "Which topics go with low stars?"
        means:
          - { tool: compare_groups, rows: { file: app reviews.csv }, arguments: { by: stars } }
      - user: "Save a report as apps.docx"
        means:
          - {
              tool: write_report,
              rows: { file: app reviews.csv },
              arguments: { out: { has: apps.docx }, by: { any_of: [null, [stars]] } },
            }
      - user: "I also need one comparing age groups"
        means: []
  - name: "q-issues-1"
    turns:
      - user: "Who has opened the most issues in issues.csv?"
        means: []
  - name: "q-issues-2"
    turns:
      - user: "How many issues per repo in issues.csv?"
        means:
          - { tool: read_rows, rows: { file: issues.csv }, arguments: { group_by: [repo] } }
      - user: "Per milestone?"
        means: []
  - name: "q-issues-3"
    turns:
      - user: 'Search issues.csv for "memory leak" with a limit of 5'
        means:
          - { tool: search_texts, rows: { file: issues.csv }, arguments: { query: { has: memory leak }, limit: 5 } }
      - user: "Leave out the closed ones"
        means: []
  - name: "q-issues-4"
    turns:
      - user: "Count the issues labelled bug in issues.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [label=bug] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Give me a breakdown of their severity levels"
        means: []
  - name: "q-issues-5"
    turns:
      - user: "Find topics for the microsoft/vscode repo in issues.csv"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [repo=microsoft/vscode] } }
      - user: "Now the golang/go repo"
        means: []
  - name: "q-issues-6"
    turns:
      - user: "Number of issues by year in issues.csv"
        means:
          - { tool: read_rows, rows: { file: issues.csv }, arguments: { group_by: [created], period: year } }
      - user: "Average days to close for each year"
        means: []
  - name: "q-issues-7"
    turns:
      - user: "Are there duplicates in issues.csv?"
        means:
          - { tool: find_duplicates, rows: { file: issues.csv } }
      - user: "Show how many comments each one has"
        means: []
  - name: "q-issues-8"
    turns:
      - user: "List 5 issues with the label feature in issues.csv"
        means:
          - { tool: read_rows, rows: { file: issues.csv, where: [label=feature] }, arguments: { limit: 5 } }
      - user: "Show me the 5 after those"
        means:
          - { tool: read_rows, rows: { file: issues.csv, where: [label=feature] }, arguments: { limit: 5, offset: 5 } }
      - user: "Most upvoted first, please"
        means: []
  - name: "q-issues-9"
    turns:
      - user: "What are the issues in issues.csv about?"
        means:
          - { tool: find_topics, rows: { file: issues.csv } }
      - user: "How do the topics differ between repos?"
        means:
          - { tool: compare_groups, rows: { file: issues.csv }, arguments: { by: repo } }
      - user: "How about between maintainers and outside contributors?"
        means: []
  - name: "q-issues-10"
    turns:
      - user: 'Top 3 hits for "build fails" in issues.csv'
        means:
          - { tool: search_texts, rows: { file: issues.csv }, arguments: { query: { has: build fails }, limit: 3 } }
      - user: "Count all the rows in the file by label"
        means:
          - { tool: read_rows, rows: { file: issues.csv }, arguments: { group_by: [label] } }
      - user: "Total story points for each?"
        means: []
  - name: "q-issues-11"
    turns:
      - user: "How many issues in issues.csv were created in 2023?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [created=2023] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Break those down by repo"
        means:
          - { tool: read_rows, rows: { file: issues.csv, where: [created=2023] }, arguments: { group_by: [repo] } }
      - user: "Filter to sprint 14"
        means: []
  - name: "q-patients-1"
    turns:
      - user: "median wait in patients.csv"
        means: []
  - name: "q-patients-2"
    turns:
      - user: "Count patients.csv by trust"
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [trust] } }
      - user: "Go one level down, by ward"
        means: []
  - name: "q-patients-3"
    turns:
      - user: 'Search patients.csv for "ambulance was late" and return 5'
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: ambulance was late }, limit: 5 },
            }
      - user: "Restrict that to postcode NE4"
        means: []
  - name: "q-patients-4"
    turns:
      - user: "How many responses in patients.csv are from the trust NHFT?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NHFT] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "And the trust UCLH?"
        means: []
  - name: "q-patients-5"
    turns:
      - user: "What themes are there in patients.csv?"
        means:
          - { tool: find_topics, rows: { file: patients.csv } }
      - user: "Are they different across ethnic groups?"
        means: []
  - name: "q-patients-6"
    turns:
      - user: "Show the average rating by trust in patients.csv"
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [trust], mean: rating } }
      - user: "What is the average length of stay at each?"
        means: []
  - name: "q-patients-7"
    turns:
      - user: "Check the sentiment of the NEAS rows in patients.csv"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, where: [trust=NEAS] } }
      - user: "Only respondents aged 65 to 74"
        means: []
  - name: "q-patients-8"
    turns:
      - user: "Display 7 rows of patients.csv"
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { limit: 7 } }
      - user: "The next seven, please"
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { limit: 7, offset: 7 } }
      - user: "Add each patient's date of birth"
        means: []
  - name: "q-patients-9"
    turns:
      - user: "How do people feel in patients.csv?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv } }
      - user: "Is there a difference in sentiment between the trusts?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: trust, of: sentiment } }
      - user: "Is there one between deprivation deciles?"
        means: []
  - name: "q-patients-10"
    turns:
      - user: "How many answers does each question have in patients.csv?"
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [question] } }
      - user: 'Find 4 comments in the file matching "friendly staff"'
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: friendly staff }, limit: 4 },
            }
      - user: "What triage category were they given?"
        means: []
  - name: "q-patients-11"
    turns:
      - user: "Identify 8 topics in patients.csv"
        means:
          - { tool: find_topics, rows: { file: patients.csv }, arguments: { topics: 8 } }
      - user: "Show 3 examples from topic 2"
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [topic=2] }, arguments: { limit: 3 } }
      - user: "How many rows are in topic 0?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [topic=0] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Split that count by marital status"
        means: []
  - name: "q-visit-survey-1"
    turns:
      - user: "Responses per clinic in visit-survey.csv, please"
        means: []
  - name: "q-visit-survey-2"
    turns:
      - user: "How many rows does visit-survey.csv have?"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv }, arguments: { limit: { any_of: [0, null] } } }
          - { tool: inspect_file, rows: { file: visit-survey.csv } }
      - user: "How many were submitted in March?"
        means: []
  - name: "q-visit-survey-3"
    turns:
      - user: 'Find topics in the "What could we have done better?" column of visit-survey.csv'
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: { any_of: [[What could we have done better?], What could we have done better?] } },
            }
      - user: "Compare them by site"
        means: []
  - name: "q-visit-survey-4"
    turns:
      - user: 'Count visit-survey.csv by "Overall, how was your experience?"'
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv },
              arguments: { group_by: ["Overall, how was your experience?"] },
            }
      - user: "Show female respondents separately"
        means: []
  - name: "q-visit-survey-5"
    turns:
      - user: 'Search visit-survey.csv for "waiting time", 6 results only'
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: waiting time }, limit: 6 },
            }
      - user: "Limit it to the NEAS trust"
        means: []
  - name: "q-visit-survey-6"
    turns:
      - user: 'Sentiment of the "What was good about your visit?" column in visit-survey.csv'
        means:
          - {
              tool: detect_sentiment,
              rows: { file: visit-survey.csv },
              arguments: { column: { any_of: [[What was good about your visit?], What was good about your visit?] } },
            }
      - user: "How has it changed week by week?"
        means: []
  - name: "q-visit-survey-7"
    turns:
      - user: "Make a report from visit-survey.csv"
        means:
          - { tool: write_report, rows: { file: visit-survey.csv }, arguments: { out: { any_of: [$any, null] } } }
      - user: "Can you do a version split by employment status?"
        means: []
  - name: "q-visit-survey-8"
    turns:
      - user: "Let me see the first 4 rows of visit-survey.csv"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv }, arguments: { limit: 4 } }
      - user: "Now the next 4"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv }, arguments: { limit: 4, offset: 4 } }
      - user: "How long did each take to fill in the survey?"
        means: []
  - name: "q-visit-survey-9"
    turns:
      - user: "What columns are in visit-survey.csv?"
        means:
          - { tool: inspect_file, rows: { file: visit-survey.csv } }
      - user: 'Search it for "felt listened to" and show the best 5'
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: felt listened to }, limit: 5 },
            }
      - user: "Get me their email addresses"
        means: []
  - name: "q-visit-survey-10"
    turns:
      - user: 'Pull up 3 answers matching "kind nurses" from visit-survey.csv'
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: kind nurses }, limit: 3 },
            }
      - user: "Find the topics in the whole file"
        means:
          - { tool: find_topics, rows: { file: visit-survey.csv } }
      - user: "Contrast the paper forms with the online ones"
        means: []
