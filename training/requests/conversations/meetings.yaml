# Model-written and model-labelled, from the tools' schemas and the files alone.
conversations:
  - name: "diner managers monday"
    turns:
      - user: "I'm meeting the branch managers on Monday. Could you tell me what guests write about in Diner Feedback 2026.csv?"
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv } }
      - user: "And what are their main complaints?"
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [sentiment=negative] } }
      - user: "Do those complaints differ from one branch to the next?"
        means:
          - {
              tool: compare_groups,
              rows: { file: Diner Feedback 2026.csv, where: [feedback_kinds=problem] },
              arguments: { by: Branch, of: { any_of: [topic, null] } },
            }
          - {
              tool: compare_groups,
              rows: { file: Diner Feedback 2026.csv, where: [sentiment=negative] },
              arguments: { by: Branch, of: { any_of: [topic, null] } },
            }
      - user: "Please call complaint topic 0 Table service, that's our term for it."
        means:
          - {
              tool: label_topics,
              rows: { file: Diner Feedback 2026.csv, where: [feedback_kinds=problem] },
              arguments: { labels: [0=Table service] },
            }
          - {
              tool: label_topics,
              rows: { file: Diner Feedback 2026.csv, where: [sentiment=negative] },
              arguments: { labels: [0=Table service] },
            }
      - user: "Lovely. Now a Word report on just the complaints, if you would."
        means:
          - {
              tool: write_report,
              rows: { file: Diner Feedback 2026.csv, where: [feedback_kinds=problem] },
              arguments: { out: { has: .docx }, by: { any_of: [[Branch], null] } },
            }
          - {
              tool: write_report,
              rows: { file: Diner Feedback 2026.csv, where: [sentiment=negative] },
              arguments: { out: { has: .docx }, by: { any_of: [[Branch], null] } },
            }
      - user: "That's my Sunday evening saved, thank you."
        means: []
  - name: "diner york review"
    turns:
      - user: "Diner Feedback 2026.csv, York branch only. Topics."
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [Branch=York] } }
      - user: "How do they feel about each one?"
        means:
          - { tool: detect_sentiment, rows: { file: Diner Feedback 2026.csv, where: [Branch=York] } }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=York] },
              arguments:
                {
                  group_by: { any_of: [[topic, sentiment], [sentiment, topic]] },
                  share_of: { any_of: [topic, sentiment, null] },
                },
            }
          - {
              tool: compare_groups,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=York] },
              arguments: { by: topic, of: sentiment },
            }
      - user: "Give me four comments from topic 1."
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=York, topic=1] },
              arguments: { limit: 4 },
            }
      - user: "1 and 2 are the same thing. Join them."
        means:
          - {
              tool: label_topics,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=York] },
              arguments: { merge: { any_of: [[1+2], [2+1]] } },
            }
      - user: "Dump the York rows with their topics into york.xlsx."
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=York] },
              arguments: { out: { has: york.xlsx }, limit: { any_of: [0, null] } },
            }
          - {
              tool: find_topics,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=York] },
              arguments: { out: { has: york.xlsx } },
            }
  - name: "diner nps board"
    turns:
      - user: "The owners will ask why our NPS is so low. Which topics in Diner Feedback 2026.csv go with bad scores?"
        means:
          - {
              tool: compare_groups,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { by: NPS, of: { any_of: [topic, null] } },
            }
      - user: "What's the average score for each branch?"
        means:
          - { tool: read_rows, rows: { file: Diner Feedback 2026.csv }, arguments: { group_by: [Branch], mean: NPS } }
      - user: "Take only the people who scored 6 or under. What are they talking about?"
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [NPS<=6] } }
      - user: "Is any of that getting more common over time?"
        means:
          - {
              tool: compare_groups,
              rows: { file: Diner Feedback 2026.csv, where: [NPS<=6] },
              arguments: { by: { any_of: [Visit date, null] }, of: { any_of: [topic, null] } },
            }
      - user: "Write up those low scorers for me, titled Why we lose guests."
        means:
          - {
              tool: write_report,
              rows: { file: Diner Feedback 2026.csv, where: [NPS<=6] },
              arguments: { out: { any_of: [$any, null] }, title: Why we lose guests },
            }
  - name: "diner regulars loyalty"
    turns:
      - user: "We're discussing a loyalty scheme at 3. What do the regulars bring up in Diner Feedback 2026.csv?"
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [Customer type=Regular] } }
      - user: "What do they wish we'd do?"
        means:
          - {
              tool: find_topics,
              rows: { file: Diner Feedback 2026.csv, where: [Customer type=Regular, feedback_kinds=request] },
            }
      - user: "Back to all guests please: are regulars any happier in their comments than tourists and first-timers?"
        means:
          - {
              tool: compare_groups,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { by: Customer type, of: sentiment },
            }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments:
                {
                  group_by: { any_of: [[Customer type, sentiment], [sentiment, Customer type]] },
                  share_of: { any_of: [Customer type, sentiment, null] },
                },
            }
      - user: "How many regulars said No to coming back?"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Customer type=Regular, Would you come back?=No] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Put those in lost-regulars.csv so I can hand them round."
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Customer type=Regular, Would you come back?=No] },
              arguments: { out: { has: lost-regulars.csv }, limit: { any_of: [0, null] } },
            }
      - user: "Could you move the meeting to 4 in my calendar as well?"
        means: []
  - name: "diner front of house"
    turns:
      - user: "Front of house huddle in twenty minutes. How many comments in Diner Feedback 2026.csv are about rude staff?"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { query: { has: rude }, all: true },
            }
      - user: "Which branches are they from? Counts will do."
        means:
          - { tool: read_rows, rows: { file: Diner Feedback 2026.csv, found: true }, arguments: { group_by: [Branch] } }
      - user: "Save those comments as an Excel file."
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, found: true },
              arguments: { out: { has: .xlsx }, limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { query: { has: rude }, all: true, out: { has: .xlsx } },
            }
      - user: "I can't only tell them off. Across the whole file, what do guests praise?"
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [feedback_kinds=praise] } }
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [sentiment=positive] } }
      - user: "Read me three positive ones from Leeds, any subject."
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Leeds, sentiment=positive] },
              arguments: { limit: 3 },
            }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Leeds, feedback_kinds=praise] },
              arguments: { limit: 3 },
            }
  - name: "diner year in review"
    turns:
      - user: "For the annual review I need the topics in Diner Feedback 2026.csv, but only visits in 2026. Some older ones crept in."
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [Visit date=2026] } }
      - user: "Too fiddly for a slide. Make it exactly five."
        means:
          - {
              tool: find_topics,
              rows: { file: Diner Feedback 2026.csv, where: [Visit date=2026] },
              arguments: { topics: 5 },
            }
      - user: "Which of the five went up or down, quarter by quarter?"
        means:
          - {
              tool: compare_groups,
              rows: { file: Diner Feedback 2026.csv, where: [Visit date=2026] },
              arguments: { by: { any_of: [Visit date, null] }, period: quarter, of: { any_of: [topic, null] } },
            }
      - user: "Do the age groups care about different ones?"
        means:
          - {
              tool: compare_groups,
              rows: { file: Diner Feedback 2026.csv, where: [Visit date=2026] },
              arguments: { by: Age group, of: { any_of: [topic, null] } },
            }
      - user: "Would you rename 2 to Menu choice and 3 to Atmosphere?"
        means:
          - {
              tool: label_topics,
              rows: { file: Diner Feedback 2026.csv, where: [Visit date=2026] },
              arguments: { labels: { any_of: [[2=Menu choice, 3=Atmosphere], [3=Atmosphere, 2=Menu choice]] } },
            }
      - user: "Finish with a report on that year comparing the branches."
        means:
          - {
              tool: write_report,
              rows: { file: Diner Feedback 2026.csv, where: [Visit date=2026] },
              arguments: { out: { any_of: [$any, null] }, by: [Branch] },
            }
  - name: "diner chef catchup"
    turns:
      - user: "Seeing the head chef tomorrow. What's the overall mood in Diner Feedback 2026.csv?"
        means:
          - { tool: detect_sentiment, rows: { file: Diner Feedback 2026.csv } }
          - { tool: read_rows, rows: { file: Diner Feedback 2026.csv }, arguments: { group_by: [sentiment] } }
      - user: "Please sort the comments into food, service, price and ambience."
        means:
          - {
              tool: classify_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { labels: [food, service, price, ambience] },
            }
      - user: "He only cares about the food ones. Show me those that are negative."
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [predicted_label=food, sentiment=negative] },
            }
      - user: "he's not going to enjoy this"
        means: []
      - user: "Export that list to chef.xlsx anyway."
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [predicted_label=food, sentiment=negative] },
              arguments: { out: { has: chef.xlsx }, limit: { any_of: [0, null] } },
            }
  - name: "apps product sync"
    turns:
      - user: "Product sync is at ten and I haven't read a thing. What's in app reviews.csv, topic-wise?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv } }
      - user: "Which of those drag the stars down?"
        means:
          - {
              tool: compare_groups,
              rows: { file: app reviews.csv },
              arguments: { by: stars, of: { any_of: [topic, null] } },
            }
      - user: "Topic 0 is a grab bag, break it up."
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [topic=0] } }
      - user: "Separately, out of all the reviews, what are users asking us to add?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [feedback_kinds=request] } }
          - { tool: find_topics, rows: { file: app reviews.csv, where: [label=FEATURE] } }
      - user: "Save those requests with their topics to wishlist.xlsx please."
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [feedback_kinds=request] },
              arguments: { out: { has: wishlist.xlsx }, limit: { any_of: [0, null] } },
            }
          - {
              tool: find_topics,
              rows: { file: app reviews.csv, where: [feedback_kinds=request] },
              arguments: { out: { has: wishlist.xlsx } },
            }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=FEATURE] },
              arguments: { out: { has: wishlist.xlsx }, limit: { any_of: [0, null] } },
            }
          - {
              tool: find_topics,
              rows: { file: app reviews.csv, where: [label=FEATURE] },
              arguments: { out: { has: wishlist.xlsx } },
            }
  - name: "apps bug triage"
    turns:
      - user: "Need an agenda for bug triage. Group the rows labelled BUG in app reviews.csv into topics."
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [label=BUG] } }
      - user: "Let me see six from number 2."
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, where: [label=BUG, topic=2] }, arguments: { limit: 6 } }
      - user: "Name that one Launch failures."
        means:
          - {
              tool: label_topics,
              rows: { file: app reviews.csv, where: [label=BUG] },
              arguments: { labels: [2=Launch failures] },
            }
      - user: "Among all the BUG rows, are any just the same report twice?"
        means:
          - { tool: find_duplicates, rows: { file: app reviews.csv, where: [label=BUG] } }
      - user: "Markdown report on the BUG rows, duplicates and all. It's going on the wiki."
        means:
          - {
              tool: write_report,
              rows: { file: app reviews.csv, where: [label=BUG] },
              arguments: { out: { has: .md } },
            }
      - user: "Good enough. Bye."
        means: []
  - name: "apps exec briefing"
    turns:
      - user: "Hello! Would you mind finding the top complaints in app reviews.csv for our leadership briefing?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: app reviews.csv, where: [sentiment=negative] } }
      - user: "I think 0 and 3 describe one problem, so could you combine them?"
        means:
          - {
              tool: label_topics,
              rows: { file: app reviews.csv, where: [feedback_kinds=problem] },
              arguments: { merge: { any_of: [[0+3], [3+0]] } },
            }
          - {
              tool: label_topics,
              rows: { file: app reviews.csv, where: [sentiment=negative] },
              arguments: { merge: { any_of: [[0+3], [3+0]] } },
            }
      - user: "For balance, how does the whole file split between positive and negative?"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv } }
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [sentiment] } }
      - user: "May I also have the number of reviews at each star level?"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [stars] } }
      - user: "Please turn all the reviews into a report called State of the apps."
        means:
          - {
              tool: write_report,
              rows: { file: app reviews.csv },
              arguments: { out: { any_of: [$any, null] }, title: State of the apps },
            }
  - name: "apps ads argument"
    turns:
      - user: "Marketing will claim nobody minds the ads. Count the reviews about ads in app reviews.csv."
        means:
          - { tool: search_texts, rows: { file: app reviews.csv }, arguments: { query: { has: ad }, all: true } }
      - user: "What do those people give us on average, in stars?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, found: true },
              arguments: { mean: stars, limit: { any_of: [0, null] } },
            }
      - user: "Are they angry or just mentioning it?"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv, found: true } }
          - { tool: read_rows, rows: { file: app reviews.csv, found: true }, arguments: { group_by: [sentiment] } }
      - user: "Now search the full file for battery drain, I want to read some."
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { has: batter }, all: { any_of: [true, null] } },
            }
      - user: "Who do you reckon wins the argument, me or marketing? Kidding."
        means: []
  - name: "apps nearly happy"
    turns:
      - user: "Our workshop is on winning over the lukewarm users. What do the 3 and 4 star reviews in app reviews.csv talk about?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars>=3, stars<=4] } }
      - user: "What would that lot like changed or added?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars>=3, stars<=4, feedback_kinds=request] } }
      - user: "Fine. Now the topics for one-star reviews instead."
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars=1] } }
      - user: "Any sarcasm in those? I don't want to quote one straight and look daft."
        means:
          - { tool: detect_sarcasm, rows: { file: app reviews.csv, where: [stars=1] } }
      - user: "Give me a Word write-up of the one-star reviews."
        means:
          - {
              tool: write_report,
              rows: { file: app reviews.csv, where: [stars=1] },
              arguments: { out: { has: .docx } },
            }
  - name: "apps qa planning"
    turns:
      - user: "What columns has app reviews.csv got? I have to present it to QA after lunch."
        means:
          - { tool: inspect_file, rows: { file: app reviews.csv } }
      - user: "Count by label."
        means:
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [label] } }
      - user: "Does sentiment differ between the labels?"
        means:
          - { tool: compare_groups, rows: { file: app reviews.csv }, arguments: { by: label, of: sentiment } }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments:
                {
                  group_by: { any_of: [[label, sentiment], [sentiment, label]] },
                  share_of: { any_of: [label, sentiment, null] },
                },
            }
      - user: "Drop OTHER and find the topics in what's left."
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [label!=OTHER] } }
      - user: "Draw those as a map I can project, qa-map.html."
        means:
          - {
              tool: find_topics,
              rows: { file: app reviews.csv, where: [label!=OTHER] },
              arguments: { map: { has: qa-map.html } },
            }
      - user: "And the rows behind topic 1 in a csv."
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label!=OTHER, topic=1] },
              arguments: { out: { has: .csv }, limit: { any_of: [0, null] } },
            }
  - name: "apps investor call"
    turns:
      - user: "Investor call tonight, so I want good news first: what do five-star reviewers in app reviews.csv go on about?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars=5] } }
      - user: "Pull a few quotes out of topic 0."
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [stars=5, topic=0] },
              arguments: { limit: { any_of: [3, 4, 5, 6, 10, null] } },
            }
      - user: "Do even the five-star people have complaints? Which ones?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars=5, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars=5, sentiment=negative] } }
      - user: "Which ten apps have the most reviews in the entire file?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { group_by: [app], limit: 10, sort: { any_of: [[count desc], null] } },
            }
      - user: "I'd like one HTML report on everything, with all the rows browsable in case they dig."
        means:
          - {
              tool: write_report,
              rows: { file: app reviews.csv },
              arguments: { out: { any_of: [$any, null] }, explorer: true },
            }
  - name: "bank ops weekly"
    turns:
      - user: "Why are customers contacting us, going by bank_chats.csv? It's for the ops meeting."
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv } }
      - user: "Anything on the rise?"
        means:
          - {
              tool: compare_groups,
              rows: { file: bank_chats.csv },
              arguments: { by: { any_of: [opened_at, null] }, of: { any_of: [topic, null] } },
            }
      - user: "Do the regions get different sorts of chat?"
        means:
          - {
              tool: compare_groups,
              rows: { file: bank_chats.csv },
              arguments: { by: region, of: { any_of: [topic, null] } },
            }
      - user: "Topic 1 should read Pending payments."
        means:
          - { tool: label_topics, rows: { file: bank_chats.csv }, arguments: { labels: [1=Pending payments] } }
      - user: "How many Pending payments chats are still unresolved?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [topic=1, resolved=no] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Right, write the report on all the chats and compare by region and plan."
        means:
          - {
              tool: write_report,
              rows: { file: bank_chats.csv },
              arguments: { out: { any_of: [$any, null] }, by: { any_of: [[region, plan], [plan, region]] } },
            }
  - name: "bank premium account team"
    turns:
      - user: "Good morning. I'm briefing the Premium team, so could you find what Premium customers complain about in bank_chats.csv?"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [plan=Premium, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [plan=Premium, sentiment=negative] } }
      - user: "Sorry, they look after Plus too. Same again with both plans, please."
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [plan=Premium|Plus, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [plan=Premium|Plus, sentiment=negative] } }
      - user: "Could I read five of the chats in topic 0?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [plan=Premium|Plus, feedback_kinds=problem, topic=0] },
              arguments: { limit: 5 },
            }
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [plan=Premium|Plus, sentiment=negative, topic=0] },
              arguments: { limit: 5 },
            }
      - user: "Have any of these complaints been growing month by month?"
        means:
          - {
              tool: compare_groups,
              rows: { file: bank_chats.csv, where: [plan=Premium|Plus, feedback_kinds=problem] },
              arguments: { by: { any_of: [opened_at, null] }, period: month, of: { any_of: [topic, null] } },
            }
          - {
              tool: compare_groups,
              rows: { file: bank_chats.csv, where: [plan=Premium|Plus, sentiment=negative] },
              arguments: { by: { any_of: [opened_at, null] }, period: month, of: { any_of: [topic, null] } },
            }
      - user: "Kindly save all of those complaints, topics included, as paid-plans.xlsx."
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [plan=Premium|Plus, feedback_kinds=problem] },
              arguments: { out: { has: paid-plans.xlsx }, limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [plan=Premium|Plus, sentiment=negative] },
              arguments: { out: { has: paid-plans.xlsx }, limit: { any_of: [0, null] } },
            }
          - {
              tool: find_topics,
              rows: { file: bank_chats.csv, where: [plan=Premium|Plus, feedback_kinds=problem] },
              arguments: { out: { has: paid-plans.xlsx } },
            }
          - {
              tool: find_topics,
              rows: { file: bank_chats.csv, where: [plan=Premium|Plus, sentiment=negative] },
              arguments: { out: { has: paid-plans.xlsx } },
            }
      - user: "Much obliged, you've been very patient."
        means: []
  - name: "bank backlog escalation"
    turns:
      - user: "bank_chats.csv. I get grilled on the backlog in an hour, what are the unresolved ones about?"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [resolved=no] } }
      - user: "Break the unresolved down by priority."
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no] },
              arguments: { group_by: [priority] },
            }
      - user: "List the urgent ones, longest wait first."
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no, priority=Urgent] },
              arguments: { sort: [wait_minutes desc] },
            }
      - user: "All of those into escalate.csv, same order."
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no, priority=Urgent] },
              arguments: { sort: [wait_minutes desc], out: { has: escalate.csv }, limit: { any_of: [0, null] } },
            }
      - user: "Email it to my colleague."
        means: []
  - name: "bank csat steering"
    turns:
      - user: "The steering group wants to know which subjects go with poor csat. Can you check bank_chats.csv?"
        means:
          - {
              tool: compare_groups,
              rows: { file: bank_chats.csv },
              arguments: { by: csat, of: { any_of: [topic, null] } },
            }
      - user: "What about the tone of the messages, topic by topic?"
        means:
          - { tool: detect_sentiment, rows: { file: bank_chats.csv } }
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments:
                {
                  group_by: { any_of: [[topic, sentiment], [sentiment, topic]] },
                  share_of: { any_of: [topic, sentiment, null] },
                },
            }
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: topic, of: sentiment } }
      - user: "Is the tone worse on some plans than others?"
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: plan, of: sentiment } }
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments:
                {
                  group_by: { any_of: [[plan, sentiment], [sentiment, plan]] },
                  share_of: { any_of: [plan, sentiment, null] },
                },
            }
      - user: "I'd also like the mean wait in each region."
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { group_by: [region], mean: wait_minutes } }
      - user: "Save that little table as waits.md for the pre-read."
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments: { group_by: [region], mean: wait_minutes, out: { has: waits.md } },
            }
  - name: "bank refunds deep dive"
    turns:
      - user: "Refunds are item one on tomorrow's agenda. How many chats in bank_chats.csv concern them?"
        means:
          - { tool: search_texts, rows: { file: bank_chats.csv }, arguments: { query: { has: refund }, all: true } }
      - user: "Give me those per month."
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, found: true },
              arguments: { group_by: [opened_at], period: month },
            }
      - user: "How many of them got resolved and how many didn't?"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv, found: true }, arguments: { group_by: [resolved] } }
      - user: "Item two is exchange rates. Show me what people say on that, from all the chats."
        means:
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv },
              arguments: { query: { has: exchange }, all: { any_of: [true, null] } },
            }
      - user: "Every exchange rate chat in fx.xlsx, please."
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, found: true },
              arguments: { out: { has: fx.xlsx }, limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv },
              arguments: { query: { has: exchange }, all: true, out: { has: fx.xlsx } },
            }
  - name: "bank london half year"
    turns:
      - user: "I'm off to see the London team. Topics for their region in bank_chats.csv please."
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [region=London] } }
      - user: "That's a thin sample. Use every region, but only from July 2026 onwards."
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [opened_at>=2026-07] } }
      - user: "No need for both 2 and 3, fold them together."
        means:
          - {
              tool: label_topics,
              rows: { file: bank_chats.csv, where: [opened_at>=2026-07] },
              arguments: { merge: { any_of: [[2+3], [3+2]] } },
            }
      - user: "Does the mix change with priority?"
        means:
          - {
              tool: compare_groups,
              rows: { file: bank_chats.csv, where: [opened_at>=2026-07] },
              arguments: { by: priority, of: { any_of: [topic, null] } },
            }
      - user: "Report on that half year, as a docx."
        means:
          - {
              tool: write_report,
              rows: { file: bank_chats.csv, where: [opened_at>=2026-07] },
              arguments: { out: { has: .docx }, by: { any_of: [[priority], null] } },
            }
  - name: "bank help centre workshop"
    turns:
      - user: "We're planning new help articles on Thursday. Of the chats in bank_chats.csv that are questions, what are the common subjects?"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [feedback_kinds=question] } }
      - user: "And where people are making a request, what do they want?"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [feedback_kinds=request] } }
      - user: "Our help centre has four sections: cards, transfers, top-ups, refunds. File every chat in the file under one of them."
        means:
          - {
              tool: classify_texts,
              rows: { file: bank_chats.csv },
              arguments: { labels: [cards, transfers, top-ups, refunds] },
            }
      - user: "Cross those sections with plan."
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
      - user: "Hm, about what I expected."
        means: []
      - user: "The transfers ones go to my colleague, so make me a spreadsheet of only them, xlsx."
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [predicted_label=transfers] },
              arguments: { out: { has: .xlsx }, limit: { any_of: [0, null] } },
            }
  - name: "issues maintainers call"
    turns:
      - user: "Maintainers' call is tonight. What are the big themes in issues.csv?"
        means:
          - { tool: find_topics, rows: { file: issues.csv } }
      - user: "Which are specific to one repo?"
        means:
          - { tool: compare_groups, rows: { file: issues.csv }, arguments: { by: repo, of: { any_of: [topic, null] } } }
      - user: "What's been picking up, year on year?"
        means:
          - {
              tool: compare_groups,
              rows: { file: issues.csv },
              arguments: { by: { any_of: [created, null] }, period: year, of: { any_of: [topic, null] } },
            }
      - user: "Those auto names are awful. Come up with better ones."
        means:
          - { tool: label_topics, rows: { file: issues.csv } }
      - user: "Make topic 3 Build and install, whatever it's called now."
        means:
          - { tool: label_topics, rows: { file: issues.csv }, arguments: { labels: [3=Build and install] } }
      - user: "Ship it as a markdown report."
        means:
          - {
              tool: write_report,
              rows: { file: issues.csv },
              arguments: { out: { has: .md }, by: { any_of: [[repo], null] } },
            }
  - name: "issues vscode roadmap"
    turns:
      - user: "For roadmap planning, could you group the vscode issues labelled feature in issues.csv by subject?"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [repo=microsoft/vscode, label=feature] } }
      - user: "Now do the same for its bug label, please."
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [repo=microsoft/vscode, label=bug] } }
      - user: "Could I see what's in topic 0 of those bugs?"
        means:
          - { tool: read_rows, rows: { file: issues.csv, where: [repo=microsoft/vscode, label=bug, topic=0] } }
      - user: "Someone's bound to raise the terminal. Find any vscode issues on it, whatever the label."
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [repo=microsoft/vscode] },
              arguments: { query: { has: erminal }, all: { any_of: [true, null] } },
            }
      - user: "Thanks, I feel a lot better prepared."
        means: []
  - name: "issues tensorflow sig"
    turns:
      - user: "tensorflow only, issues.csv. what are ppl filing, need it for standup"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [repo=tensorflow/tensorflow] } }
      - user: "split 1 further"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [repo=tensorflow/tensorflow, topic=1] } }
      - user: "how many of all the tensorflow issues are about GPU"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow] },
              arguments: { query: { has: GPU }, all: true },
            }
      - user: "bug vs feature vs question for those"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow], found: true },
              arguments: { group_by: [label] },
            }
      - user: "stick the gpu ones in gpu.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow], found: true },
              arguments: { out: { has: gpu.csv }, limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow] },
              arguments: { query: { has: GPU }, all: true, out: { has: gpu.csv } },
            }
  - name: "issues react retro"
    turns:
      - user: "I'm running the React retro. What do people complain about most in the facebook/react rows of issues.csv?"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [repo=facebook/react, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: issues.csv, where: [repo=facebook/react, sentiment=negative] } }
          - { tool: find_topics, rows: { file: issues.csv, where: [repo=facebook/react, label=bug] } }
      - user: "And what are React users wishing for?"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [repo=facebook/react, feedback_kinds=request] } }
          - { tool: find_topics, rows: { file: issues.csv, where: [repo=facebook/react, label=feature] } }
      - user: "How negative are the React titles overall?"
        means:
          - { tool: detect_sentiment, rows: { file: issues.csv, where: [repo=facebook/react] } }
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=facebook/react] },
              arguments: { group_by: [sentiment] },
            }
      - user: "Is that any different from the other two repos?"
        means:
          - { tool: compare_groups, rows: { file: issues.csv }, arguments: { by: repo, of: sentiment } }
          - {
              tool: read_rows,
              rows: { file: issues.csv },
              arguments:
                {
                  group_by: { any_of: [[repo, sentiment], [sentiment, repo]] },
                  share_of: { any_of: [repo, sentiment, null] },
                },
            }
      - user: "Write a report on React alone, with the title React retro."
        means:
          - {
              tool: write_report,
              rows: { file: issues.csv, where: [repo=facebook/react] },
              arguments: { out: { any_of: [$any, null] }, title: React retro },
            }
  - name: "issues backlog grooming"
    turns:
      - user: "Before grooming, check issues.csv for duplicates so we don't discuss anything twice."
        means:
          - { tool: find_duplicates, rows: { file: issues.csv } }
      - user: 'Dan wants to raise "DevTools does not work in Firefox". Is there anything like that in there already?'
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: Firefox }, all: { any_of: [true, null] } },
            }
          - {
              tool: find_duplicates,
              arguments: { texts: [DevTools does not work in Firefox], against: { has: issues.csv } },
            }
      - user: "Close the duplicates on GitHub for me."
        means: []
      - user: "Fine. Table of repo against label, whole file."
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv },
              arguments:
                { group_by: { any_of: [[repo, label], [label, repo]] }, share_of: { any_of: [repo, label, null] } },
            }
      - user: "Export the table to grooming.xlsx."
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv },
              arguments:
                {
                  group_by: { any_of: [[repo, label], [label, repo]] },
                  share_of: { any_of: [repo, label, null] },
                  out: { has: grooming.xlsx },
                },
            }
  - name: "issues 2023 review"
    turns:
      - user: "My director only wants to hear about 2023. Please find eight topics in that year's rows of issues.csv."
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [created=2023] }, arguments: { topics: 8 } }
      - user: "Were any of them climbing as the year went on?"
        means:
          - {
              tool: compare_groups,
              rows: { file: issues.csv, where: [created=2023] },
              arguments:
                { by: { any_of: [created, null] }, period: { any_of: [month, null] }, of: { any_of: [topic, null] } },
            }
      - user: "Do bugs, features and questions land in different topics?"
        means:
          - {
              tool: compare_groups,
              rows: { file: issues.csv, where: [created=2023] },
              arguments: { by: label, of: { any_of: [topic, null] } },
            }
      - user: "She won't see a difference between topics 0 and 1, so please merge the two."
        means:
          - {
              tool: label_topics,
              rows: { file: issues.csv, where: [created=2023] },
              arguments: { merge: { any_of: [[0+1], [1+0]] } },
            }
      - user: "She lives in Excel. Can the full report on 2023 be a workbook?"
        means:
          - {
              tool: write_report,
              rows: { file: issues.csv, where: [created=2023] },
              arguments: { out: { has: .xlsx }, by: { any_of: [[label], null] } },
            }
  - name: "issues docs meeting"
    turns:
      - user: "Docs team meets Friday. What are the issues labelled question in issues.csv mostly about?"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [label=question] } }
      - user: "Newest five in topic 2, please."
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [label=question, topic=2] },
              arguments: { sort: [created desc], limit: 5 },
            }
      - user: "I'd label that topic Setup help."
        means:
          - {
              tool: label_topics,
              rows: { file: issues.csv, where: [label=question] },
              arguments: { labels: [2=Setup help] },
            }
      - user: "Are we getting more questions than we used to? Just count all of them per year."
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [label=question] },
              arguments: { group_by: [created], period: year },
            }
      - user: "One sec, someone's at my desk."
        means: []
      - user: "Back. Save the Setup help issues to setup.csv."
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [label=question, topic=2] },
              arguments: { out: { has: setup.csv }, limit: { any_of: [0, null] } },
            }
  - name: "laptops category review"
    turns:
      - user: "Could you give me the main subjects in laptops.csv? I'm chairing the category review on Wednesday."
        means:
          - { tool: find_topics, rows: { file: laptops.csv } }
      - user: "Which of them do buyers like, and which do they hate?"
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
          - { tool: compare_groups, rows: { file: laptops.csv }, arguments: { by: topic, of: sentiment } }
      - user: "Do our four products get talked about differently?"
        means:
          - {
              tool: compare_groups,
              rows: { file: laptops.csv },
              arguments: { by: product, of: { any_of: [topic, null] } },
            }
      - user: "Please change the name of topic 2 to Everyday use."
        means:
          - { tool: label_topics, rows: { file: laptops.csv }, arguments: { labels: [2=Everyday use] } }
      - user: "Is anything coming up more lately than it used to?"
        means:
          - {
              tool: compare_groups,
              rows: { file: laptops.csv },
              arguments: { by: { any_of: [review_date, null] }, of: { any_of: [topic, null] } },
            }
      - user: "I'll need a Word document for the attendees, comparing products."
        means:
          - { tool: write_report, rows: { file: laptops.csv }, arguments: { out: { has: .docx }, by: [product] } }
  - name: "laptops slate supplier"
    turns:
      - user: "Supplier meeting about the Slate. Give me its worst problems from laptops.csv."
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [product=Slate, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: laptops.csv, where: [product=Slate, sentiment=negative] } }
      - user: "They'll say the reviews are fake. Redo it with verified buyers only."
        means:
          - {
              tool: find_topics,
              rows: { file: laptops.csv, where: [product=Slate, verified=true, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: laptops.csv, where: [product=Slate, verified=true, sentiment=negative] },
            }
      - user: "Three quotes, topic 0."
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [product=Slate, verified=true, feedback_kinds=problem, topic=0] },
              arguments: { limit: 3 },
            }
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [product=Slate, verified=true, sentiment=negative, topic=0] },
              arguments: { limit: 3 },
            }
      - user: "Put all the verified Slate complaints in slate-evidence.xlsx."
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [product=Slate, verified=true, feedback_kinds=problem] },
              arguments: { out: { has: slate-evidence.xlsx }, limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [product=Slate, verified=true, sentiment=negative] },
              arguments: { out: { has: slate-evidence.xlsx }, limit: { any_of: [0, null] } },
            }
          - {
              tool: find_topics,
              rows: { file: laptops.csv, where: [product=Slate, verified=true, feedback_kinds=problem] },
              arguments: { out: { has: slate-evidence.xlsx } },
            }
          - {
              tool: find_topics,
              rows: { file: laptops.csv, where: [product=Slate, verified=true, sentiment=negative] },
              arguments: { out: { has: slate-evidence.xlsx } },
            }
      - user: "That'll shut them up."
        means: []
  - name: "laptops aero design"
    turns:
      - user: "The designers want input for the next Aero. What do Aero 13 and Aero 15 owners discuss in laptops.csv?"
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [product=Aero 13|Aero 15] } }
      - user: "Is one size better liked than the other, judging by the sentiment?"
        means:
          - {
              tool: compare_groups,
              rows: { file: laptops.csv, where: [product=Aero 13|Aero 15] },
              arguments: { by: product, of: sentiment },
            }
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [product=Aero 13|Aero 15] },
              arguments:
                {
                  group_by: { any_of: [[product, sentiment], [sentiment, product]] },
                  share_of: { any_of: [product, sentiment, null] },
                },
            }
      - user: "Is there anything these owners are asking for?"
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [product=Aero 13|Aero 15, feedback_kinds=request] } }
      - user: "Look through all the Aero reviews for comments on the keyboard."
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv, where: [product=Aero 13|Aero 15] },
              arguments: { query: { has: keyboard }, all: { any_of: [true, null] } },
            }
      - user: "Then a report covering every review of both Aeros, headed Aero design input."
        means:
          - {
              tool: write_report,
              rows: { file: laptops.csv, where: [product=Aero 13|Aero 15] },
              arguments: { out: { any_of: [$any, null] }, title: Aero design input, by: { any_of: [[product], null] } },
            }
  - name: "laptops country leads"
    turns:
      - user: "I have the country leads on a call shortly. Does what people write in laptops.csv vary by country?"
        means:
          - {
              tool: compare_groups,
              rows: { file: laptops.csv },
              arguments: { by: country, of: { any_of: [topic, null] } },
            }
      - user: "Average score per country too."
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { group_by: [country], mean: score } }
      - user: "Germany's lead always pushes back. How do the German reviews feel?"
        means:
          - { tool: detect_sentiment, rows: { file: laptops.csv, where: [country=Germany] } }
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [country=Germany] },
              arguments: { group_by: [sentiment] },
            }
      - user: "Show the negative ones there, most helpful votes on top."
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [country=Germany, sentiment=negative] },
              arguments: { sort: [helpful_votes desc] },
            }
      - user: "Everyone except the US will be on the call, so report on those countries only."
        means:
          - {
              tool: write_report,
              rows: { file: laptops.csv, where: [country!=US] },
              arguments: { out: { any_of: [$any, null] }, by: { any_of: [[country], null] } },
            }
  - name: "laptops battery engineering"
    turns:
      - user: "Engineering asked me to bring numbers on battery life. How many reviews in laptops.csv touch on it?"
        means:
          - { tool: search_texts, rows: { file: laptops.csv }, arguments: { query: { has: batter }, all: true } }
      - user: "Per model?"
        means:
          - { tool: read_rows, rows: { file: laptops.csv, found: true }, arguments: { group_by: [product] } }
      - user: "Are those mostly happy or unhappy?"
        means:
          - { tool: detect_sentiment, rows: { file: laptops.csv, found: true } }
          - { tool: read_rows, rows: { file: laptops.csv, found: true }, arguments: { group_by: [sentiment] } }
      - user: "Save just the unhappy ones as battery-bad.csv."
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [sentiment=negative], found: true },
              arguments: { out: { has: battery-bad.csv }, limit: { any_of: [0, null] } },
            }
      - user: "While I'm there they'll ask about the screen. Count that as well, over all reviews."
        means:
          - { tool: search_texts, rows: { file: laptops.csv }, arguments: { query: { has: screen }, all: true } }
      - user: "Great, that's two slides done."
        means: []
  - name: "laptops pricing committee"
    turns:
      - user: "Pricing committee prep: what do people who paid 999 or more say in laptops.csv?"
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [price>=999] } }
      - user: "Lump 3 in with 1."
        means:
          - {
              tool: label_topics,
              rows: { file: laptops.csv, where: [price>=999] },
              arguments: { merge: { any_of: [[1+3], [3+1]] } },
            }
      - user: "Now the cheaper ones, under 999. Complaints only."
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [price<999, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: laptops.csv, where: [price<999, sentiment=negative] } }
      - user: "Over the whole range, does sentiment move with price?"
        means:
          - { tool: compare_groups, rows: { file: laptops.csv }, arguments: { by: price, of: sentiment } }
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments:
                {
                  group_by: { any_of: [[price, sentiment], [sentiment, price]] },
                  share_of: { any_of: [price, sentiment, null] },
                },
            }
      - user: "Give me every review with its sentiment in priced.xlsx."
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments: { out: { has: priced.xlsx }, limit: { any_of: [0, null] } },
            }
          - { tool: detect_sentiment, rows: { file: laptops.csv }, arguments: { out: { has: priced.xlsx } } }
  - name: "laptops quality quarterly"
    turns:
      - user: "I'd be grateful for six topics from the 2026 reviews in laptops.csv, for our quality meeting."
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [review_date=2026] }, arguments: { topics: 6 } }
      - user: "Do any of them go with a higher or lower score?"
        means:
          - {
              tool: compare_groups,
              rows: { file: laptops.csv, where: [review_date=2026] },
              arguments: { by: score, of: { any_of: [topic, null] } },
            }
      - user: "Topic 1 looks like two things mixed up. Would you divide it in two?"
        means:
          - {
              tool: find_topics,
              rows: { file: laptops.csv, where: [review_date=2026, topic=1] },
              arguments: { topics: 2 },
            }
      - user: "Taking all years now, has the mood been getting better or worse?"
        means:
          - {
              tool: compare_groups,
              rows: { file: laptops.csv },
              arguments: { by: { any_of: [review_date, null] }, of: sentiment },
            }
      - user: "And how many reviews came in each quarter, from the start?"
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { group_by: [review_date], period: quarter } }
  - name: "patients board paper"
    turns:
      - user: "I'm presenting patient feedback to the board next week. What themes come up in patients.csv?"
        means:
          - { tool: find_topics, rows: { file: patients.csv } }
      - user: "Please leave out the rows that just say Did not answer and try again."
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [text!=Did not answer] } }
      - user: "Do the two trusts hear about different things?"
        means:
          - {
              tool: compare_groups,
              rows: { file: patients.csv, where: [text!=Did not answer] },
              arguments: { by: trust, of: { any_of: [topic, null] } },
            }
      - user: "Could topic 1 be called Staff kindness?"
        means:
          - {
              tool: label_topics,
              rows: { file: patients.csv, where: [text!=Did not answer] },
              arguments: { labels: [1=Staff kindness] },
            }
      - user: "How do patients feel under each of these headings?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, where: [text!=Did not answer] } }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [text!=Did not answer] },
              arguments:
                {
                  group_by: { any_of: [[topic, sentiment], [sentiment, topic]] },
                  share_of: { any_of: [topic, sentiment, null] },
                },
            }
          - {
              tool: compare_groups,
              rows: { file: patients.csv, where: [text!=Did not answer] },
              arguments: { by: topic, of: sentiment },
            }
      - user: "Please write it up as board-paper.docx."
        means:
          - {
              tool: write_report,
              rows: { file: patients.csv, where: [text!=Did not answer] },
              arguments: { out: { has: board-paper.docx }, by: { any_of: [[trust], null] } },
            }
  - name: "patients ambulance governance"
    turns:
      - user: "NEAS governance meeting at two. Top complaints for that trust in patients.csv."
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NEAS, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NEAS, sentiment=negative] } }
      - user: "Examples of topic 1. Eight of them."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NEAS, feedback_kinds=problem, topic=1] },
              arguments: { limit: 8 },
            }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NEAS, sentiment=negative, topic=1] },
              arguments: { limit: 8 },
            }
      - user: "How many of all the NEAS comments are about waiting?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NEAS] },
              arguments: { query: { has: wait }, all: true },
            }
      - user: "Those go in neas-waits.xlsx."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NEAS], found: true },
              arguments: { out: { has: neas-waits.xlsx }, limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NEAS] },
              arguments: { query: { has: wait }, all: true, out: { has: neas-waits.xlsx } },
            }
      - user: "Print twelve copies."
        means: []
  - name: "patients improvement group"
    turns:
      - user: "Our improvement group needs ideas. What are patients asking for in patients.csv?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [feedback_kinds=request] } }
      - user: "Does one trust get different requests from the other?"
        means:
          - {
              tool: compare_groups,
              rows: { file: patients.csv, where: [feedback_kinds=request] },
              arguments: { by: trust, of: { any_of: [topic, null] } },
            }
      - user: "Requests 0 and 2 overlap a lot, can you make them a single topic?"
        means:
          - {
              tool: label_topics,
              rows: { file: patients.csv, where: [feedback_kinds=request] },
              arguments: { merge: { any_of: [[0+2], [2+0]] } },
            }
      - user: 'Different angle: take every answer to the question "How could we improve?" and find the topics in those.'
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [question=How could we improve?] } }
      - user: "I prefer this version. Make the report from it."
        means:
          - {
              tool: write_report,
              rows: { file: patients.csv, where: [question=How could we improve?] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "patients staff awards"
    turns:
      - user: "It's the NHFT staff forum on Friday and I'd love to open with something nice. What does that trust get praised for in patients.csv?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NHFT, feedback_kinds=praise] } }
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NHFT, sentiment=positive] } }
      - user: "Find me NHFT comments that mention the nurses."
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NHFT] },
              arguments: { query: { has: nurs }, all: { any_of: [true, null] } },
            }
      - user: "Aw, those are lovely."
        means: []
      - user: "I suppose I must cover the grumbles too. What are they for NHFT?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NHFT, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NHFT, sentiment=negative] } }
      - user: "Rename the first, topic 0, to Life on the ward."
        means:
          - {
              tool: label_topics,
              rows: { file: patients.csv, where: [trust=NHFT, feedback_kinds=problem] },
              arguments: { labels: [0=Life on the ward] },
            }
          - {
              tool: label_topics,
              rows: { file: patients.csv, where: [trust=NHFT, sentiment=negative] },
              arguments: { labels: [0=Life on the ward] },
            }
      - user: "Could I have these grumbles and their topics as a CSV?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NHFT, feedback_kinds=problem] },
              arguments: { out: { has: .csv }, limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NHFT, sentiment=negative] },
              arguments: { out: { has: .csv }, limit: { any_of: [0, null] } },
            }
          - {
              tool: find_topics,
              rows: { file: patients.csv, where: [trust=NHFT, feedback_kinds=problem] },
              arguments: { out: { has: .csv } },
            }
          - {
              tool: find_topics,
              rows: { file: patients.csv, where: [trust=NHFT, sentiment=negative] },
              arguments: { out: { has: .csv } },
            }
  - name: "patients commissioners"
    turns:
      - user: "Commissioners are visiting. How many responses does each trust have in patients.csv?"
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [trust] } }
      - user: "Positive, neutral, negative: what's the split?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv } }
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [sentiment] } }
      - user: "Is one trust doing better on that?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: trust, of: sentiment } }
          - {
              tool: read_rows,
              rows: { file: patients.csv },
              arguments:
                {
                  group_by: { any_of: [[trust, sentiment], [sentiment, trust]] },
                  share_of: { any_of: [trust, sentiment, null] },
                },
            }
      - user: "Rating 1 is best here, so 4 and 5 are the poor ones. What did those patients write about?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [rating=4|5] } }
      - user: "Report on the poor ratings only. Title it Where we fell short."
        means:
          - {
              tool: write_report,
              rows: { file: patients.csv, where: [rating=4|5] },
              arguments: { out: { any_of: [$any, null] }, title: Where we fell short },
            }
  - name: "patients call centre"
    turns:
      - user: "I'm sitting down with the 111 call centre manager. Show me the rows of patients.csv where the question mentions 111."
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [question~111] } }
      - user: "What's the feeling in those?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, where: [question~111] } }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [question~111] },
              arguments: { group_by: [sentiment] },
            }
      - user: "Anything about call handlers anywhere in the file, not just that question?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: handler }, all: { any_of: [true, null] } },
            }
      - user: "Sort the whole file into waiting, communication, staff attitude and transport."
        means:
          - {
              tool: classify_texts,
              rows: { file: patients.csv },
              arguments: { labels: [waiting, communication, staff attitude, transport] },
            }
      - user: "Export the communication pile for her as comms.xlsx."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [predicted_label=communication] },
              arguments: { out: { has: comms.xlsx }, limit: { any_of: [0, null] } },
            }
  - name: "patients experience committee"
    turns:
      - user: "Ten topics from patients.csv, no more. The committee has a short attention span."
        means:
          - { tool: find_topics, rows: { file: patients.csv }, arguments: { topics: 10 } }
      - user: "Which go with the rating?"
        means:
          - {
              tool: compare_groups,
              rows: { file: patients.csv },
              arguments: { by: rating, of: { any_of: [topic, null] } },
            }
      - user: "Does it depend on which question they were asked?"
        means:
          - {
              tool: compare_groups,
              rows: { file: patients.csv },
              arguments: { by: question, of: { any_of: [topic, null] } },
            }
      - user: "Show topic 3, NEAS only."
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [topic=3, trust=NEAS] } }
      - user: "Noted. I'll bring that up under any other business."
        means: []
      - user: "Full report now, all rows, broken down by trust."
        means:
          - {
              tool: write_report,
              rows: { file: patients.csv },
              arguments: { out: { any_of: [$any, null] }, by: [trust] },
            }
  - name: "tickets support qbr"
    turns:
      - user: "I'm putting together the support review. What do customers write in about in tickets.csv?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "What's growing?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: { any_of: [created, null] }, of: { any_of: [topic, null] } },
            }
      - user: "Is it the same stuff on chat, email and the web form?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: channel, of: { any_of: [topic, null] } },
            }
      - user: "Put topics 3 and 2 together, one team handles both."
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { merge: { any_of: [[2+3], [3+2]] } } }
      - user: "Which topics have the angriest customers?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv } }
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments:
                {
                  group_by: { any_of: [[topic, sentiment], [sentiment, topic]] },
                  share_of: { any_of: [topic, sentiment, null] },
                },
            }
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: topic, of: sentiment } }
      - user: "Make that a report named support-review.html."
        means:
          - {
              tool: write_report,
              rows: { file: tickets.csv },
              arguments: { out: { has: support-review.html }, by: { any_of: [[channel], null] } },
            }
  - name: "tickets courier meeting"
    turns:
      - user: "The courier's account manager is coming in. How many tickets in tickets.csv are about late deliveries?"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: late }, all: true } }
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: deliver }, all: true } }
      - user: "Month by month, please, so I can see if it got worse."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: month },
            }
      - user: "Show me the ones among them that rated us 1."
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [rating=1], found: true } }
      - user: "Save all the late delivery tickets, whatever the rating, to courier.xlsx."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { out: { has: courier.xlsx }, limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: late }, all: true, out: { has: courier.xlsx } },
            }
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: deliver }, all: true, out: { has: courier.xlsx } },
            }
      - user: "Perfect, let's see him talk his way out of that."
        means: []
  - name: "tickets founder q2"
    turns:
      - user: "Founder wants the top complaints for Q2 2026. tickets.csv, go."
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [created=2026-Q2, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: [created=2026-Q2, sentiment=negative] } }
      - user: "Any of them spiking week to week?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv, where: [created=2026-Q2, feedback_kinds=problem] },
              arguments: { by: { any_of: [created, null] }, period: week, of: { any_of: [topic, null] } },
            }
          - {
              tool: compare_groups,
              rows: { file: tickets.csv, where: [created=2026-Q2, sentiment=negative] },
              arguments: { by: { any_of: [created, null] }, period: week, of: { any_of: [topic, null] } },
            }
      - user: "Call 0 Fix first."
        means:
          - {
              tool: label_topics,
              rows: { file: tickets.csv, where: [created=2026-Q2, feedback_kinds=problem] },
              arguments: { labels: [0=Fix first] },
            }
          - {
              tool: label_topics,
              rows: { file: tickets.csv, where: [created=2026-Q2, sentiment=negative] },
              arguments: { labels: [0=Fix first] },
            }
      - user: "Five tickets from Fix first."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [created=2026-Q2, feedback_kinds=problem, topic=0] },
              arguments: { limit: 5 },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [created=2026-Q2, sentiment=negative, topic=0] },
              arguments: { limit: 5 },
            }
      - user: "Word report. Those Q2 complaints, nothing else."
        means:
          - {
              tool: write_report,
              rows: { file: tickets.csv, where: [created=2026-Q2, feedback_kinds=problem] },
              arguments: { out: { has: .docx } },
            }
          - {
              tool: write_report,
              rows: { file: tickets.csv, where: [created=2026-Q2, sentiment=negative] },
              arguments: { out: { has: .docx } },
            }
  - name: "tickets subscription ideas"
    turns:
      - user: "Hi there, we have an ideas session this afternoon. Could you find out what customers are requesting in tickets.csv?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [feedback_kinds=request] } }
      - user: "Would you break request topic 1 into smaller pieces?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [feedback_kinds=request, topic=1] } }
      - user: "I have a hunch about pausing subscriptions. How often does that come up in the whole file?"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: paus }, all: true } }
      - user: "Which channels did those arrive through?"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { group_by: [channel] } }
      - user: "And what do we get compliments on, over all tickets? It'd be nice to end on a high."
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [feedback_kinds=praise] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: [sentiment=positive] } }
  - name: "tickets chat team one to one"
    turns:
      - user: "I've got a one-to-one with the chat lead. What comes in through chat in tickets.csv?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [channel=chat] } }
      - user: "How many chat tickets got a 2 or lower?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=chat, rating<=2] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "To be fair to her, what's the mean rating on every channel?"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [channel], mean: rating } }
      - user: "Are people simply grumpier on some channels?"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: channel, of: sentiment } }
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments:
                {
                  group_by: { any_of: [[channel, sentiment], [sentiment, channel]] },
                  share_of: { any_of: [channel, sentiment, null] },
                },
            }
      - user: "OK, so I'll go easy on her."
        means: []
      - user: "Just give me a chat-only report to take in."
        means:
          - {
              tool: write_report,
              rows: { file: tickets.csv, where: [channel=chat] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "tickets staffing plan"
    turns:
      - user: "For the headcount meeting, classify tickets.csv as billing, delivery, account or product."
        means:
          - {
              tool: classify_texts,
              rows: { file: tickets.csv },
              arguments: { labels: [billing, delivery, account, product] },
            }
      - user: "Is any of those four taking a bigger share over time?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: { any_of: [created, null] }, of: predicted_label },
            }
      - user: "What's going on inside billing? Find its topics."
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [predicted_label=billing] } }
      - user: "Finance will say we double count. Check the billing ones for repeats."
        means:
          - { tool: find_duplicates, rows: { file: tickets.csv, where: [predicted_label=billing] } }
      - user: "Send all the billing tickets to a file, billing.csv, repeats included."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [predicted_label=billing] },
              arguments: { out: { has: billing.csv }, limit: { any_of: [0, null] } },
            }
  - name: "tickets all hands"
    turns:
      - user: "What pulls the ratings down in tickets.csv? I'm speaking at the all-hands."
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: rating, of: { any_of: [topic, null] } },
            }
      - user: "Let me read topic 2, lowest ratings first."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [topic=2] },
              arguments: { sort: { any_of: [[rating], [rating asc]] } },
            }
      - user: 'I want to put "Easier to leave a cult" on a slide. Does that come across as sarcastic?'
        means:
          - { tool: detect_sarcasm, arguments: { texts: [Easier to leave a cult] } }
      - user: "How many tickets in the file have no rating at all? Somebody always asks."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Please produce a report on the rated tickets only, with the heading What customers told us."
        means:
          - {
              tool: write_report,
              rows: { file: tickets.csv, where: [rating!=] },
              arguments:
                { out: { any_of: [$any, null] }, title: What customers told us, by: { any_of: [[rating], null] } },
            }
  - name: "visit team day"
    turns:
      - user: "It's our team day tomorrow. In visit-survey.csv, what did people say was good about their visit?"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What was good about your visit?] },
            }
      - user: "May I have five quotes from topic 0 to read aloud?"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: [topic=0] }, arguments: { limit: 5 } }
      - user: "Let's name that one Feeling cared for."
        means:
          - { tool: label_topics, rows: { file: visit-survey.csv }, arguments: { labels: [0=Feeling cared for] } }
      - user: "Now the other side, please: the themes in what we could have done better."
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?] },
            }
      - user: "Could you write up that second set as a Word file?"
        means:
          - { tool: write_report, rows: { file: visit-survey.csv }, arguments: { out: { has: .docx } } }
      - user: "Wonderful, the team will appreciate it."
        means: []
  - name: "visit service manager"
    turns:
      - user: "visit-survey.csv, the done better column. Main topics, I'm due in with the service manager."
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?] },
            }
      - user: "Half of that is Did not answer. Get rid of those and rerun."
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv, where: [What could we have done better?!=Did not answer] },
            }
      - user: "Merge 1 with 0, both say nothing's wrong."
        means:
          - {
              tool: label_topics,
              rows: { file: visit-survey.csv, where: [What could we have done better?!=Did not answer] },
              arguments: { merge: { any_of: [[0+1], [1+0]] } },
            }
      - user: "Do the topics line up with the overall experience score?"
        means:
          - {
              tool: compare_groups,
              rows: { file: visit-survey.csv, where: [What could we have done better?!=Did not answer] },
              arguments: { by: "Overall, how was your experience?", of: { any_of: [topic, null] } },
            }
      - user: "Rows plus topics to better.xlsx."
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [What could we have done better?!=Did not answer] },
              arguments: { out: { has: better.xlsx }, limit: { any_of: [0, null] } },
            }
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv, where: [What could we have done better?!=Did not answer] },
              arguments: { out: { has: better.xlsx } },
            }
  - name: "visit first look"
    turns:
      - user: "I've been handed visit-survey.csv for a meeting and have no idea what's in it. Can you describe it?"
        means:
          - { tool: inspect_file, rows: { file: visit-survey.csv } }
      - user: "How many people gave each overall score?"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv },
              arguments: { group_by: ["Overall, how was your experience?"] },
            }
      - user: "Apparently 5 means very poor. Show me what those people wrote."
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=5"] } }
      - user: "Oof, that's hard reading."
        means: []
      - user: "Across everyone, what are the real complaints in the could-have-done-better answers?"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv, where: [feedback_kinds=problem] },
              arguments: { column: [What could we have done better?] },
            }
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv, where: [sentiment=negative] },
              arguments: { column: [What could we have done better?] },
            }
      - user: "Turn those complaints into a report for me."
        means:
          - {
              tool: write_report,
              rows: { file: visit-survey.csv, where: [feedback_kinds=problem] },
              arguments: { out: { any_of: [$any, null] } },
            }
          - {
              tool: write_report,
              rows: { file: visit-survey.csv, where: [sentiment=negative] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "visit waiting action plan"
    turns:
      - user: 'We''re agreeing an action plan on waits. How many of the "What could we have done better?" answers in visit-survey.csv are about waiting?'
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: wait }, all: true, column: [What could we have done better?] },
            }
      - user: "What overall scores did they give? A tally is fine."
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, found: true },
              arguments: { group_by: ["Overall, how was your experience?"] },
            }
      - user: "Keep those answers in waiting.csv for the minutes."
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, found: true },
              arguments: { out: { has: waiting.csv }, limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: wait }, all: true, out: { has: waiting.csv } },
            }
      - user: "Same column, all respondents: does anyone bring up communication?"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                { query: { has: ommunicat }, all: { any_of: [true, null] }, column: [What could we have done better?] },
            }
      - user: "And what do people actually suggest we do in that column? Group the suggestions."
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv, where: [feedback_kinds=request] },
              arguments: { column: [What could we have done better?] },
            }
  - name: "visit patient panel"
    turns:
      - user: "For the patient panel, would you find topics in visit-survey.csv using both written answers together?"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  column:
                    {
                      any_of:
                        [
                          [What was good about your visit?, What could we have done better?],
                          [What could we have done better?, What was good about your visit?],
                        ],
                    },
                },
            }
      - user: "That's more than we can get through. Could you bring it down to four?"
        means:
          - { tool: find_topics, rows: { file: visit-survey.csv }, arguments: { topics: 4 } }
      - user: "What's the sentiment like within each of the four?"
        means:
          - { tool: detect_sentiment, rows: { file: visit-survey.csv } }
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  group_by: { any_of: [[topic, sentiment], [sentiment, topic]] },
                  share_of: { any_of: [topic, sentiment, null] },
                },
            }
          - { tool: compare_groups, rows: { file: visit-survey.csv }, arguments: { by: topic, of: sentiment } }
      - user: "Please retitle 1 as Clear explanations, and 2 as Getting seen."
        means:
          - {
              tool: label_topics,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  labels: { any_of: [[1=Clear explanations, 2=Getting seen], [2=Getting seen, 1=Clear explanations]] },
                },
            }
      - user: "How many people are in Getting seen?"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [topic=2] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "A report titled Patient panel January would finish things off nicely."
        means:
          - {
              tool: write_report,
              rows: { file: visit-survey.csv },
              arguments: { out: { any_of: [$any, null] }, title: Patient panel January },
            }
  - name: "visit matron briefing"
    turns:
      - user: "Matron wants a mood check by noon. Run sentiment on the what was good answers in visit-survey.csv."
        means:
          - {
              tool: detect_sentiment,
              rows: { file: visit-survey.csv },
              arguments: { column: [What was good about your visit?] },
            }
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv },
              arguments: { group_by: [sentiment], column: [What was good about your visit?] },
            }
      - user: "Negative answers to that question? Show me."
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: [sentiment=negative] } }
      - user: "Does the tone track the overall score they gave?"
        means:
          - {
              tool: compare_groups,
              rows: { file: visit-survey.csv },
              arguments: { by: "Overall, how was your experience?", of: sentiment },
            }
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  group_by:
                    {
                      any_of:
                        [
                          ["Overall, how was your experience?", sentiment],
                          [sentiment, "Overall, how was your experience?"],
                        ],
                    },
                  share_of: { any_of: ["Overall, how was your experience?", sentiment, null] },
                },
            }
      - user: "Themes in the positive ones."
        means:
          - { tool: find_topics, rows: { file: visit-survey.csv, where: [sentiment=positive] } }
      - user: "Export the positive answers, Excel, she wants them for the noticeboard."
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [sentiment=positive] },
              arguments: { out: { has: .xlsx }, limit: { any_of: [0, null] } },
            }
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv, where: [sentiment=positive] },
              arguments: { out: { has: .xlsx } },
            }
  - name: "visit inspection prep"
    turns:
      - user: "We have a pre-inspection meeting. Please code the done-better answers in visit-survey.csv as waiting, staffing, food, information or nothing."
        means:
          - {
              tool: classify_texts,
              rows: { file: visit-survey.csv },
              arguments:
                { labels: [waiting, staffing, food, information, nothing], column: [What could we have done better?] },
            }
      - user: "I'd like to read the staffing ones."
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: [predicted_label=staffing] } }
      - user: "Save the count for each code as codes.md."
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv },
              arguments: { group_by: [predicted_label], out: { has: codes.md } },
            }
      - user: "Forget the codes. Among people who scored us 1 overall, what themes are there in what was good?"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=1"] },
              arguments: { column: [What was good about your visit?] },
            }
      - user: "Make a markdown report out of that group."
        means:
          - {
              tool: write_report,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=1"] },
              arguments: { out: { has: .md } },
            }
      - user: "Wish me luck with the inspectors!"
        means: []
