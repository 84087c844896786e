# Model-written and model-labelled, from the tools' schemas and the files alone.
conversations:
  - name: "j tickets channel counts"
    turns:
      - user: "tickets.csv, count of email tickets rated 1"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=email, rating=1] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "include the 2s"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=email, rating<=2] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "same for chat"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=chat, rating<=2] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "q2 only"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=chat, rating<=2, created=2026-Q2] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how many tickets never got a rating?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "which channels did those come through"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [rating=] }, arguments: { group_by: [channel] } }
  - name: "j tickets late boxes"
    turns:
      - user: "need a number for late deliveries in tickets.csv"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { any_of: [{ has: late }, { has: deliver }] }, all: true },
            }
      - user: "split that by month"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: month },
            }
      - user: "and how many write in about the grinder"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: grinder }, all: true } }
      - user: "leave out web form"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: [channel!=web form] },
              arguments: { query: { has: grinder }, all: true },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel!=web form], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "ok that matches what the warehouse said"
        means: []
      - user: "average rating per channel"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [channel], mean: rating } }
  - name: "j tickets topic tidy"
    turns:
      - user: "main topics in tickets.csv pls"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "4 examples from topic 1"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [topic=1] }, arguments: { limit: 4 } }
      - user: "now from 3"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [topic=3] }, arguments: { limit: 4 } }
      - user: "those two are the same thing, combine"
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { merge: { any_of: [[1+3], [3+1]] } } }
      - user: "call topic 0 Tier one"
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { labels: [0=Tier one] } }
      - user: "anything on the rise?"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: { any_of: [created, null] } } }
  - name: "j tickets march"
    turns:
      - user: "what were people writing about in march? file is tickets.csv"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [created=2026-03] } }
      - user: "april instead"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [created=2026-04] } }
      - user: "both months together"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [created>=2026-03, created<=2026-04] } }
      - user: "any duplicate tickets in the file?"
        means:
          - { tool: find_duplicates, rows: { file: tickets.csv } }
      - user: "delete them from zendesk"
        means: []
  - name: "j tickets mood"
    turns:
      - user: "sentiment on the chat tickets in tickets.csv"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, where: [channel=chat] } }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=chat] },
              arguments: { group_by: [sentiment] },
            }
      - user: "and the other channels, as one group"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, where: [channel!=chat] } }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel!=chat] },
              arguments: { group_by: [sentiment] },
            }
      - user: "read me 5 of the negative ones"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel!=chat, sentiment=negative] },
              arguments: { limit: 5 },
            }
      - user: "monthly ticket volume for the ops deck"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [created], period: month } }
      - user: "save that table as volume.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: [created], period: month, out: { has: volume.xlsx } },
            }
  - name: "j tickets routing"
    turns:
      - user: "sort tickets.csv into billing, delivery, login, equipment"
        means:
          - {
              tool: classify_texts,
              rows: { file: tickets.csv },
              arguments: { labels: [billing, delivery, login, equipment] },
            }
      - user: "billing ones by channel"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [predicted_label=billing] },
              arguments: { group_by: [channel] },
            }
      - user: "how many of them rated 2 or under"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [predicted_label=billing, rating<=2] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "swap billing for delivery"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [predicted_label=delivery, rating<=2] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "export those to courier_escalations.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [predicted_label=delivery, rating<=2] },
              arguments: { out: { has: courier_escalations.csv } },
            }
      - user: "has anyone mentioned gift cards"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: gift }, all: { any_of: [true, null] } },
            }
  - name: "j tickets web form complaints"
    turns:
      - user: "Top complaints from the web form in tickets.csv."
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [channel=web form, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: [channel=web form, sentiment=negative] } }
      - user: "All channels."
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: [sentiment=negative] } }
      - user: "What are customers requesting?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [feedback_kinds=request] } }
      - user: 'Is "brilliant, charged twice again, love that for me" sarcastic?'
        means:
          - { tool: detect_sarcasm, arguments: { texts: [{ has: charged twice again }] } }
      - user: "Word report on the June tickets, please."
        means:
          - {
              tool: write_report,
              rows: { file: tickets.csv, where: [created=2026-06] },
              arguments: { out: { has: .docx } },
            }
  - name: "j tickets promo codes"
    turns:
      - user: "pull up discount code problems in tickets.csv"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { any_of: [{ has: code }, { has: discount }] }, all: { any_of: [true, null] } },
            }
      - user: "from may onward"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: [created>=2026-05] },
              arguments: { query: { any_of: [{ has: code }, { has: discount }] }, all: { any_of: [true, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [created>=2026-05], found: true },
              arguments: { limit: { any_of: [null, 5, 10, 15, 20, 25, 30, 50] } },
            }
      - user: "sorry, before may"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: [created<2026-05] },
              arguments: { query: { any_of: [{ has: code }, { has: discount }] }, all: { any_of: [true, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [created<2026-05], found: true },
              arguments: { limit: { any_of: [null, 5, 10, 15, 20, 25, 30, 50] } },
            }
      - user: "list the 3 newest tickets we have"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { limit: 3, sort: { any_of: [[created desc], [-created]] } },
            }
      - user: "cheers"
        means: []
  - name: "j bank backlog"
    turns:
      - user: "unresolved urgent chats in bank_chats.csv - how many"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no, priority=Urgent] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "high as well"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no, priority=Urgent|High] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "excl london"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no, priority=Urgent|High, region!=London] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "drop the priority filter"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no, region!=London] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "list the 5 that waited longest"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no, region!=London] },
              arguments: { limit: 5, sort: { any_of: [[wait_minutes desc], [-wait_minutes]] } },
            }
      - user: "what do customers contact us about"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv } }
  - name: "j bank waits"
    turns:
      - user: "avg wait by region, bank_chats.csv"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { group_by: [region], mean: wait_minutes } }
      - user: "premium customers only"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [plan=Premium] },
              arguments: { group_by: [region], mean: wait_minutes },
            }
      - user: "csat rather than wait"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [plan=Premium] },
              arguments: { group_by: [region], mean: csat },
            }
      - user: "now everyone who isnt premium"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [plan!=Premium] },
              arguments: { group_by: [region], mean: csat },
            }
      - user: "how many chats did we get in december"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [opened_at=2026-12] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "j bank exchange"
    turns:
      - user: "bank_chats.csv: how many are about exchange rates"
        means:
          - { tool: search_texts, rows: { file: bank_chats.csv }, arguments: { query: { has: exchange }, all: true } }
      - user: "of those, still unresolved?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv, where: [resolved=no] },
              arguments: { query: { has: exchange }, all: true },
            }
      - user: "total chats per plan"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { group_by: [plan] } }
      - user: "cross with resolved"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments:
                {
                  group_by: { any_of: [[plan, resolved], [resolved, plan]] },
                  share_of: { any_of: [plan, resolved, null] },
                },
            }
      - user: "one sec, on a call"
        means: []
      - user: "back. find me stolen card messages"
        means:
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv },
              arguments: { query: { has: stolen }, all: { any_of: [true, null] } },
            }
  - name: "j bank low csat"
    turns:
      - user: "themes for csat 1-2 in bank_chats.csv"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [csat<=2] } }
      - user: "too many, make it 4"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [csat<=2] }, arguments: { topics: 4 } }
      - user: "show whats in topic 2"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [csat<=2, topic=2] },
              arguments: { limit: { any_of: [null, 5, 10, 15, 20, 25, 30, 50] } },
            }
      - user: "rename it Follow up first"
        means:
          - {
              tool: label_topics,
              rows: { file: bank_chats.csv, where: [csat<=2] },
              arguments: { labels: [2=Follow up first] },
            }
      - user: "does the topic mix differ by plan across all chats"
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: plan } }
      - user: "by region?"
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: region } }
  - name: "j bank north"
    turns:
      - user: "show north region chats from bank_chats.csv with waits over 45 min"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [region=North, wait_minutes>45] },
              arguments: { limit: { any_of: [null, 5, 10, 15, 20, 25, 30, 50] } },
            }
      - user: "lower it to 30"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [region=North, wait_minutes>30] },
              arguments: { limit: { any_of: [null, 5, 10, 15, 20, 25, 30, 50] } },
            }
      - user: "add west, and just give me the count"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [region=North|West, wait_minutes>30] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "minus the low priority ones"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [region=North|West, wait_minutes>30, priority!=Low] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "to slow_queue.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [region=North|West, wait_minutes>30, priority!=Low] },
              arguments: { out: { has: slow_queue.xlsx } },
            }
      - user: "what's our mean csat"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { limit: { any_of: [0, null] }, mean: csat } }
  - name: "j bank faq"
    turns:
      - user: "building an faq. find the repeat questions in bank_chats.csv"
        means:
          - { tool: find_duplicates, rows: { file: bank_chats.csv } }
      - user: "basic plan only"
        means:
          - { tool: find_duplicates, rows: { file: bank_chats.csv, where: [plan=Basic] } }
      - user: 'are "where is my refund" and "why has my refund not arrived" the same question'
        means:
          - { tool: compare_questions, arguments: { a: { has: where is my refund }, b: { has: not arrived } } }
      - user: "tag every chat as cards, transfers, top-ups or refunds"
        means:
          - {
              tool: classify_texts,
              rows: { file: bank_chats.csv },
              arguments: { labels: [cards, transfers, top-ups, refunds] },
            }
      - user: "mean wait for each tag"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments: { group_by: [predicted_label], mean: wait_minutes },
            }
  - name: "j bank quarter pack"
    turns:
      - user: "Q4 2026 chats by priority from bank_chats.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [opened_at=2026-Q4] },
              arguments: { group_by: [priority] },
            }
      - user: "Q3?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [opened_at=2026-Q3] },
              arguments: { group_by: [priority] },
            }
      - user: "Only where we resolved it."
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [opened_at=2026-Q3, resolved=yes] },
              arguments: { group_by: [priority] },
            }
      - user: "Which topics drive CSAT?"
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: csat } }
      - user: "Write up the full year as a report comparing regions."
        means:
          - {
              tool: write_report,
              rows: { file: bank_chats.csv },
              arguments: { out: { any_of: [$any, null] }, by: [region] },
            }
      - user: "Schedule that to run every Monday."
        means: []
  - name: "j bank south tone"
    turns:
      - user: "how do plus customers in the south sound in bank_chats.csv, positive or negative"
        means:
          - { tool: detect_sentiment, rows: { file: bank_chats.csv, where: [plan=Plus, region=South] } }
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [plan=Plus, region=South] },
              arguments: { group_by: [sentiment] },
            }
      - user: "any region"
        means:
          - { tool: detect_sentiment, rows: { file: bank_chats.csv, where: [plan=Plus] } }
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [plan=Plus] },
              arguments: { group_by: [sentiment] },
            }
      - user: "number of negative ones still open"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [plan=Plus, sentiment=negative, resolved=no] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "did anybody wait under 5 minutes? count is fine"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [wait_minutes<5] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "good, thats all"
        means: []
  - name: "j diner leeds"
    turns:
      - user: "top complaints at leeds, Diner Feedback 2026.csv"
        means:
          - {
              tool: find_topics,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Leeds, feedback_kinds=problem] },
            }
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [Branch=Leeds, sentiment=negative] } }
      - user: "york next"
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [Branch=York, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [Branch=York, sentiment=negative] } }
      - user: "and what gets praised there"
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [Branch=York, feedback_kinds=praise] } }
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [Branch=York, sentiment=positive] } }
      - user: "average nps for each branch"
        means:
          - { tool: read_rows, rows: { file: Diner Feedback 2026.csv }, arguments: { group_by: [Branch], mean: NPS } }
      - user: "without tourists"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Customer type!=Tourist] },
              arguments: { group_by: [Branch], mean: NPS },
            }
  - name: "j diner detractors"
    turns:
      - user: "Diner Feedback 2026.csv how many scored nps 6 or below"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [NPS<=6] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "regulars among them"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [NPS<=6, Customer type=Regular] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "who also said no to coming back"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [NPS<=6, Customer type=Regular, Would you come back?=No] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "or maybe"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: Diner Feedback 2026.csv,
                  where: [NPS<=6, Customer type=Regular, Would you come back?=No|Maybe],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "forget the score"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Customer type=Regular, Would you come back?=No|Maybe] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "whats the age breakdown of our respondents"
        means:
          - { tool: read_rows, rows: { file: Diner Feedback 2026.csv }, arguments: { group_by: [Age group] } }
  - name: "j diner rude staff"
    turns:
      - user: "comments about rude staff in Diner Feedback 2026.csv"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { query: { has: rude }, all: { any_of: [true, null] } },
            }
      - user: "just riverside"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Riverside] },
              arguments: { query: { has: rude }, all: { any_of: [true, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Riverside], found: true },
              arguments: { limit: { any_of: [null, 5, 10, 15, 20, 25, 30, 50] } },
            }
      - user: "same branch, slow service"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Riverside] },
              arguments: { query: { has: slow }, all: { any_of: [true, null] } },
            }
      - user: "which waiter was on shift for those?"
        means: []
      - user: "how many diners mention prices, company wide"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { query: { has: pric }, all: true },
            }
      - user: "per branch"
        means:
          - { tool: read_rows, rows: { file: Diner Feedback 2026.csv, found: true }, arguments: { group_by: [Branch] } }
  - name: "j diner ages"
    turns:
      - user: "sentiment for the 18-24s in Diner Feedback 2026.csv"
        means:
          - { tool: detect_sentiment, rows: { file: Diner Feedback 2026.csv, where: [Age group=18-24] } }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Age group=18-24] },
              arguments: { group_by: [sentiment] },
            }
      - user: "widen to under 35"
        means:
          - { tool: detect_sentiment, rows: { file: Diner Feedback 2026.csv, where: [Age group=18-24|25-34] } }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Age group=18-24|25-34] },
              arguments: { group_by: [sentiment] },
            }
      - user: "first visits only"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: Diner Feedback 2026.csv, where: [Age group=18-24|25-34, Customer type=First visit] },
            }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Age group=18-24|25-34, Customer type=First visit] },
              arguments: { group_by: [sentiment] },
            }
      - user: "is there a real difference in sentiment between branches"
        means:
          - { tool: compare_groups, rows: { file: Diner Feedback 2026.csv }, arguments: { by: Branch, of: sentiment } }
      - user: "between customer types?"
        means:
          - {
              tool: compare_groups,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { by: Customer type, of: sentiment },
            }
  - name: "j diner topics"
    turns:
      - user: "Give me 6 topics for Diner Feedback 2026.csv"
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv }, arguments: { topics: 6 } }
      - user: "Break topic 0 down further."
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [topic=0] } }
      - user: "How many responses came from Old Town in 2025?"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Old Town, Visit date=2025] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "And 2026."
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Old Town, Visit date=2026] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Report on that set for the branch manager, as oldtown.docx"
        means:
          - {
              tool: write_report,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Old Town, Visit date=2026] },
              arguments: { out: { has: oldtown.docx } },
            }
      - user: "Great, thank you."
        means: []
  - name: "j diner quotes"
    turns:
      - user: "need quotes for marketing. 5 comments with nps 10 from Diner Feedback 2026.csv"
        means:
          - { tool: read_rows, rows: { file: Diner Feedback 2026.csv, where: [NPS=10] }, arguments: { limit: 5 } }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [NPS=10, sentiment=positive] },
              arguments: { limit: 5 },
            }
      - user: "9s are fine too, but the wording has to be positive"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [NPS>=9, sentiment=positive] },
              arguments: { limit: { any_of: [5, null] } },
            }
      - user: "none from leeds, its closing"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [NPS>=9, sentiment=positive, Branch!=Leeds] },
              arguments: { limit: { any_of: [5, null] } },
            }
      - user: "dump all that match into quotes.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [NPS>=9, sentiment=positive, Branch!=Leeds] },
              arguments: { out: { has: quotes.csv } },
            }
      - user: "responses per quarter?"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { group_by: [Visit date], period: quarter },
            }
  - name: "j diner categories"
    turns:
      - user: "code Diner Feedback 2026.csv as food, service, atmosphere, price"
        means:
          - {
              tool: classify_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { labels: [food, service, atmosphere, price] },
            }
      - user: "counts of those against branch"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments:
                {
                  group_by: { any_of: [[predicted_label, Branch], [Branch, predicted_label]] },
                  share_of: { any_of: [predicted_label, Branch, null] },
                },
            }
          - {
              tool: compare_groups,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { by: Branch, of: predicted_label },
            }
      - user: "show service comments from the 55+ group"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [predicted_label=service, Age group=55+] },
              arguments: { limit: { any_of: [null, 5, 10, 15, 20, 25, 30, 50] } },
            }
      - user: "everyone except that age group"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [predicted_label=service, Age group!=55+] },
              arguments: { limit: { any_of: [null, 5, 10, 15, 20, 25, 30, 50] } },
            }
      - user: "check the file for sarcasm"
        means:
          - { tool: detect_sarcasm, rows: { file: Diner Feedback 2026.csv } }
  - name: "j diner return intent"
    turns:
      - user: "would-you-come-back split in Diner Feedback 2026.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { group_by: [Would you come back?] },
            }
      - user: "visits since july 2026"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Visit date>=2026-07] },
              arguments: { group_by: [Would you come back?] },
            }
      - user: "tourists at york, same period"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Visit date>=2026-07, Customer type=Tourist, Branch=York] },
              arguments: { group_by: [Would you come back?] },
            }
      - user: "too few. take the date off"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Customer type=Tourist, Branch=York] },
              arguments: { group_by: [Would you come back?] },
            }
      - user: "what topics go with a low nps"
        means:
          - { tool: compare_groups, rows: { file: Diner Feedback 2026.csv }, arguments: { by: NPS } }
      - user: "no surprises there"
        means: []
  - name: "j apps bug stars"
    turns:
      - user: "app reviews.csv, star distribution for label BUG"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, where: [label=BUG] }, arguments: { group_by: [stars] } }
      - user: "plus performance"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=BUG|PERFORMANCE] },
              arguments: { group_by: [stars] },
            }
      - user: "show the 5 star ones, seems odd"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=BUG|PERFORMANCE, stars=5] },
              arguments: { limit: { any_of: [null, 5, 10, 15, 20, 25, 30, 50] } },
            }
      - user: "top 10 apps by number of reviews"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { group_by: [app], limit: 10, sort: { any_of: [$any, null] } },
            }
      - user: "counting 1 star reviews only"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [stars=1] },
              arguments: { group_by: [app], limit: 10, sort: { any_of: [$any, null] } },
            }
  - name: "j apps crashes"
    turns:
      - user: "how many reviews talk about crashing in app reviews.csv"
        means:
          - { tool: search_texts, rows: { file: app reviews.csv }, arguments: { query: { has: crash }, all: true } }
      - user: "what labels did they get"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, found: true }, arguments: { group_by: [label] } }
      - user: "list the ones not labelled bug"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label!=BUG], found: true },
              arguments: { limit: { any_of: [null, 5, 10, 15, 20, 25, 30, 50] } },
            }
      - user: "what features are users asking for"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [feedback_kinds=request] } }
          - { tool: find_topics, rows: { file: app reviews.csv, where: [label=FEATURE] } }
      - user: "put those on the jira board"
        means: []
  - name: "j apps low star themes"
    turns:
      - user: "topics in the 1 star reviews, app reviews.csv"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars=1] } }
      - user: "go up to 3 stars"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars<=3] } }
      - user: "skip anything labelled other"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars<=3, label!=OTHER] } }
      - user: "merge 0 and 2"
        means:
          - {
              tool: label_topics,
              rows: { file: app reviews.csv, where: [stars<=3, label!=OTHER] },
              arguments: { merge: { any_of: [[0+2], [2+0]] } },
            }
      - user: "html report of that"
        means:
          - {
              tool: write_report,
              rows: { file: app reviews.csv, where: [stars<=3, label!=OTHER] },
              arguments: { out: { any_of: [$any, null] } },
            }
      - user: "how many 5 star reviews are there"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [stars=5] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "j apps classifier"
    turns:
      - user: "Train a classifier on the label column of app reviews.csv"
        means:
          - {
              tool: train_classifier,
              rows: { file: app reviews.csv },
              arguments: { label_column: label, name: { any_of: [$any, null] } },
            }
      - user: "Again without OTHER. Name it triage."
        means:
          - {
              tool: train_classifier,
              rows: { file: app reviews.csv, where: [label!=OTHER] },
              arguments: { label_column: label, name: triage },
            }
      - user: 'Use it on "phone gets hot and dies by noon"'
        means:
          - { tool: classify_texts, arguments: { classifier: triage, texts: [{ has: phone gets hot }] } }
      - user: "Row count per label in the file?"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [label] } }
      - user: "Let me see the security ones."
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=SECURITY] },
              arguments: { limit: { any_of: [null, 5, 10, 15, 20, 25, 30, 50] } },
            }
  - name: "j apps mismatch"
    turns:
      - user: "run sentiment over app reviews.csv"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv } }
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [sentiment] } }
      - user: "count negative text with 4+ stars"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [sentiment=negative, stars>=4] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "the reverse, positive text with 2 or fewer"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [sentiment=positive, stars<=2] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "are they being sarcastic"
        means:
          - { tool: detect_sarcasm, rows: { file: app reviews.csv, where: [sentiment=positive, stars<=2] } }
      - user: "mean stars by label"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [label], mean: stars } }
      - user: "noted ty"
        means: []
  - name: "j apps battery"
    turns:
      - user: "search app reviews.csv for battery drain"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { has: batter }, all: { any_of: [true, null] } },
            }
      - user: "only 1 and 2 star"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv, where: [stars<=2] },
              arguments: { query: { has: batter }, all: { any_of: [true, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [stars<=2], found: true },
              arguments: { limit: { any_of: [null, 5, 10, 15, 20, 25, 30, 50] } },
            }
      - user: "try ads instead of battery"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv, where: [stars<=2] },
              arguments: { query: { any_of: [{ has: ads }, { has: advert }] }, all: { any_of: [true, null] } },
            }
      - user: "any rating, and i need the total"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { any_of: [{ has: ads }, { has: advert }] }, all: true },
            }
      - user: "save the hits as ads.xlsx"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, found: true }, arguments: { out: { has: ads.xlsx } } }
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { any_of: [{ has: ads }, { has: advert }] }, all: true, out: { has: ads.xlsx } },
            }
  - name: "j apps google"
    turns:
      - user: "what columns are in app reviews.csv"
        means:
          - { tool: inspect_file, rows: { file: app reviews.csv } }
      - user: "count rows where the app name contains google"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [app~google] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "their avg stars"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [app~google] },
              arguments: { limit: { any_of: [0, null] }, mean: stars },
            }
      - user: "how many reviews are labelled usability"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=USABILITY] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "energy?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=ENERGY] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "summarise the themes in both of those labels"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [label=USABILITY|ENERGY] } }
  - name: "j apps feature list"
    turns:
      - user: "first 8 FEATURE rows of app reviews.csv"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, where: [label=FEATURE] }, arguments: { limit: 8 } }
      - user: "next 8"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=FEATURE] },
              arguments: { limit: 8, offset: 8 },
            }
      - user: "any repeats among the feature ones"
        means:
          - { tool: find_duplicates, rows: { file: app reviews.csv, where: [label=FEATURE] } }
      - user: "what separates high star from low star reviews"
        means:
          - { tool: compare_groups, rows: { file: app reviews.csv }, arguments: { by: stars } }
      - user: "can you reply to the reviewers on the play store"
        means: []
  - name: "j issues counts"
    turns:
      - user: "react bug count in issues.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=facebook/react, label=bug] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "tensorflow"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow, label=bug] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "questions, not bugs"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow, label=question] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "opened in 2023"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow, label=question, created=2023] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "all three repos"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [label=question, created=2023] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "whats the oldest issue in the file"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv },
              arguments: { limit: { any_of: [1, null] }, sort: { any_of: [[created], [created asc]] } },
            }
  - name: "j issues vscode topics"
    turns:
      - user: "cluster the vscode issues in issues.csv"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [repo=microsoft/vscode] } }
      - user: "titles in topic 1"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=microsoft/vscode, topic=1] },
              arguments: { limit: { any_of: [null, 5, 10, 15, 20, 25, 30, 50] } },
            }
      - user: "just the bugs in there"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=microsoft/vscode, topic=1, label=bug] },
              arguments: { limit: { any_of: [null, 5, 10, 15, 20, 25, 30, 50] } },
            }
      - user: "name that topic Editor backlog"
        means:
          - {
              tool: label_topics,
              rows: { file: issues.csv, where: [repo=microsoft/vscode] },
              arguments: { labels: [1=Editor backlog] },
            }
      - user: "repo by label table"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv },
              arguments:
                { group_by: { any_of: [[repo, label], [label, repo]] }, share_of: { any_of: [repo, label, null] } },
            }
  - name: "j issues duplicates"
    turns:
      - user: "dedupe issues.csv"
        means:
          - { tool: find_duplicates, rows: { file: issues.csv } }
      - user: "react alone"
        means:
          - { tool: find_duplicates, rows: { file: issues.csv, where: [repo=facebook/react] } }
      - user: "stricter, 0.95"
        means:
          - {
              tool: find_duplicates,
              rows: { file: issues.csv, where: [repo=facebook/react] },
              arguments: { threshold: 0.95 },
            }
      - user: 'has "terminal freezes on paste" been filed before'
        means:
          - {
              tool: find_duplicates,
              arguments: { texts: [{ has: terminal freezes on paste }], against: { has: issues.csv } },
            }
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: terminal freez }, all: { any_of: [true, null] } },
            }
      - user: "fine, ill open a new one"
        means: []
  - name: "j issues gpu"
    turns:
      - user: "issues.csv - anything on gpu"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { any_of: [{ has: gpu }, { has: GPU }] }, all: { any_of: [true, null] } },
            }
      - user: "no feature requests"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [label!=feature] },
              arguments: { query: { any_of: [{ has: gpu }, { has: GPU }] }, all: { any_of: [true, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [label!=feature], found: true },
              arguments: { limit: { any_of: [null, 5, 10, 15, 20, 25, 30, 50] } },
            }
      - user: "issues per year"
        means:
          - { tool: read_rows, rows: { file: issues.csv }, arguments: { group_by: [created], period: year } }
      - user: "leave tensorflow out"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo!=tensorflow/tensorflow] },
              arguments: { group_by: [created], period: year },
            }
      - user: "monthly, 2023 only"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo!=tensorflow/tensorflow, created=2023] },
              arguments: { group_by: [created], period: month },
            }
      - user: "who is assigned to these"
        means: []
  - name: "j issues features"
    turns:
      - user: "Themes among the issues labelled feature in issues.csv?"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [label=feature] } }
      - user: "Restrict to 2022 and later."
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [label=feature, created>=2022] } }
      - user: "Do those themes differ by repo?"
        means:
          - {
              tool: compare_groups,
              rows: { file: issues.csv, where: [label=feature, created>=2022] },
              arguments: { by: repo },
            }
      - user: "How many issues are about installation or build failures?"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { any_of: [{ has: install }, { has: build }] }, all: true },
            }
      - user: "Break down by repository."
        means:
          - { tool: read_rows, rows: { file: issues.csv, found: true }, arguments: { group_by: [repo] } }
  - name: "j issues latest"
    turns:
      - user: "5 most recent bugs in issues.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [label=bug] },
              arguments: { limit: 5, sort: { any_of: [[created desc], [-created]] } },
            }
      - user: "not vscode"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [label=bug, repo!=microsoft/vscode] },
              arguments: { limit: 5, sort: { any_of: [[created desc], [-created]] } },
            }
      - user: "make it 15"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [label=bug, repo!=microsoft/vscode] },
              arguments: { limit: 15, sort: { any_of: [[created desc], [-created]] } },
            }
      - user: "oldest first instead"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [label=bug, repo!=microsoft/vscode] },
              arguments: { limit: 15, sort: { any_of: [[created], [created asc]] } },
            }
      - user: 'how many titles literally contain "DevTools"'
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [title~DevTools] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - { tool: search_texts, rows: { file: issues.csv }, arguments: { query: { has: DevTools }, all: true } }
  - name: "j issues areas"
    turns:
      - user: "bucket the tensorflow rows of issues.csv into install, training, performance, docs"
        means:
          - {
              tool: classify_texts,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow] },
              arguments: { labels: [install, training, performance, docs] },
            }
      - user: "show the install bucket"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow, predicted_label=install] },
              arguments: { limit: { any_of: [null, 5, 10, 15, 20, 25, 30, 50] } },
            }
      - user: "how many in it are labelled question"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow, predicted_label=install, label=question] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "which topics are growing over time across the repos"
        means:
          - { tool: compare_groups, rows: { file: issues.csv }, arguments: { by: { any_of: [created, null] } } }
      - user: "markdown report on everything"
        means:
          - { tool: write_report, rows: { file: issues.csv }, arguments: { out: { has: .md } } }
      - user: "perfect"
        means: []
  - name: "j issues old"
    turns:
      - user: "label split for anything before 2021 in issues.csv"
        means:
          - { tool: read_rows, rows: { file: issues.csv, where: [created<2021] }, arguments: { group_by: [label] } }
      - user: "2021 onwards"
        means:
          - { tool: read_rows, rows: { file: issues.csv, where: [created>=2021] }, arguments: { group_by: [label] } }
      - user: "export the non-question ones to active.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [created>=2021, label!=question] },
              arguments: { out: { has: active.csv } },
            }
      - user: 'similarity score for "editor hangs on save" vs "saving a file freezes the window"'
        means:
          - { tool: score_similarity, arguments: { a: { has: editor hangs }, b: { has: freezes the window } } }
      - user: "look for memory leak reports"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: memory }, all: { any_of: [true, null] } },
            }
  - name: "j laptops scores"
    turns:
      - user: "mean score per product in laptops.csv"
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { group_by: [product], mean: score } }
      - user: "verified buyers"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [verified=true] },
              arguments: { group_by: [product], mean: score },
            }
      - user: "uk and germany"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [verified=true, country=UK|Germany] },
              arguments: { group_by: [product], mean: score },
            }
      - user: "put the unverified back in"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [country=UK|Germany] },
              arguments: { group_by: [product], mean: score },
            }
      - user: "how many reviews have 10+ helpful votes"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [helpful_votes>=10] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "show the top 3"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [helpful_votes>=10] },
              arguments: { limit: 3, sort: { any_of: [[helpful_votes desc], [-helpful_votes]] } },
            }
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments: { limit: 3, sort: { any_of: [[helpful_votes desc], [-helpful_votes]] } },
            }
  - name: "j laptops slate"
    turns:
      - user: "what do slate owners complain about, laptops.csv"
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [product=Slate, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: laptops.csv, where: [product=Slate, sentiment=negative] } }
      - user: "same q for the two aeros"
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [product=Aero 13|Aero 15, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: laptops.csv, where: [product=Aero 13|Aero 15, sentiment=negative] } }
      - user: "only the 15"
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [product=Aero 15, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: laptops.csv, where: [product=Aero 15, sentiment=negative] } }
      - user: "which country sends the most reviews"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments: { group_by: [country], sort: { any_of: [$any, null] }, limit: { any_of: [null, 1, 5] } },
            }
      - user: "huh, wouldnt have guessed"
        means: []
  - name: "j laptops keyboard"
    turns:
      - user: "count keyboard mentions in laptops.csv"
        means:
          - { tool: search_texts, rows: { file: laptops.csv }, arguments: { query: { has: keyboard }, all: true } }
      - user: "are they happy or not"
        means:
          - { tool: detect_sentiment, rows: { file: laptops.csv, found: true } }
          - { tool: read_rows, rows: { file: laptops.csv, found: true }, arguments: { group_by: [sentiment] } }
      - user: "read me the unhappy ones"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [sentiment=negative], found: true },
              arguments: { limit: { any_of: [null, 5, 10, 15, 20, 25, 30, 50] } },
            }
      - user: "titan x reviews about the screen"
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv, where: [product=Titan X] },
              arguments: { query: { has: screen }, all: { any_of: [true, null] } },
            }
      - user: "every model but that one"
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv, where: [product!=Titan X] },
              arguments: { query: { has: screen }, all: { any_of: [true, null] } },
            }
  - name: "j laptops price bands"
    turns:
      - user: "laptops.csv reviews where price is 999 or more and score is 1 or 2, count"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [price>=999, score<=2] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "under 500 instead"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [price<500, score<=2] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "from last year, so 2026"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [price<500, score<=2, review_date=2026] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "whatever the score"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [price<500, review_date=2026] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "topics for that lot"
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [price<500, review_date=2026] } }
      - user: "verified vs unverified, whats the split in the dataset"
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { group_by: [verified] } }
  - name: "j laptops topic map"
    turns:
      - user: "Topic overview of laptops.csv"
        means:
          - { tool: find_topics, rows: { file: laptops.csv } }
      - user: "Sentiment for each?"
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
      - user: "Topic 3, Indian reviewers: how many?"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [topic=3, country=India] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Outside India."
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [topic=3, country!=India] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Do the products differ in what gets talked about?"
        means:
          - { tool: compare_groups, rows: { file: laptops.csv }, arguments: { by: product } }
      - user: "Excel report, by product and country."
        means:
          - {
              tool: write_report,
              rows: { file: laptops.csv },
              arguments: { out: { has: .xlsx }, by: { any_of: [[product, country], [country, product]] } },
            }
  - name: "j laptops unverified"
    turns:
      - user: "suspect fake reviews. list unverified 5s in laptops.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [verified=false, score=5] },
              arguments: { limit: { any_of: [null, 5, 10, 15, 20, 25, 30, 50] } },
            }
      - user: "with zero helpful votes"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [verified=false, score=5, helpful_votes=0] },
              arguments: { limit: { any_of: [null, 5, 10, 15, 20, 25, 30, 50] } },
            }
      - user: "can you get their ip addresses"
        means: []
      - user: "ok, look for duplicate text in all the unverified reviews"
        means:
          - { tool: find_duplicates, rows: { file: laptops.csv, where: [verified=false] } }
      - user: "does their writing style differ from the verified ones"
        means:
          - {
              tool: compare_styles,
              rows: { file: laptops.csv, where: [verified=false] },
              arguments: { other_where: [verified=true], other_path: { any_of: [null, { has: laptops.csv }] } },
            }
          - {
              tool: compare_styles,
              rows: { file: laptops.csv, where: [verified=true] },
              arguments: { other_where: [verified=false], other_path: { any_of: [null, { has: laptops.csv }] } },
            }
  - name: "j laptops yearly"
    turns:
      - user: "avg score by year from laptops.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments: { group_by: [review_date], mean: score, period: year },
            }
      - user: "aero 13"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [product=Aero 13] },
              arguments: { group_by: [review_date], mean: score, period: year },
            }
      - user: "without the US"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [product=Aero 13, country!=US] },
              arguments: { group_by: [review_date], mean: score, period: year },
            }
      - user: "does anyone report overheating"
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv },
              arguments: { query: { has: heat }, all: { any_of: [true, null] } },
            }
      - user: "wifi dropping?"
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv },
              arguments:
                { query: { any_of: [{ has: wifi }, { has: wi-fi }, { has: Wi-Fi }] }, all: { any_of: [true, null] } },
            }
  - name: "j laptops canada"
    turns:
      - user: "canadian reviews in laptops.csv, sentiment pls"
        means:
          - { tool: detect_sentiment, rows: { file: laptops.csv, where: [country=Canada] } }
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [country=Canada] },
              arguments: { group_by: [sentiment] },
            }
      - user: "north america, so add us"
        means:
          - { tool: detect_sentiment, rows: { file: laptops.csv, where: [country=Canada|US] } }
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [country=Canada|US] },
              arguments: { group_by: [sentiment] },
            }
      - user: "negatives by product"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [country=Canada|US, sentiment=negative] },
              arguments: { group_by: [product] },
            }
      - user: "write the underlying rows to na_negative.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [country=Canada|US, sentiment=negative] },
              arguments: { out: { has: na_negative.csv } },
            }
      - user: "what price points do we have and how many reviews each"
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { group_by: [price] } }
      - user: "done for today thx"
        means: []
  - name: "j patients ratings"
    turns:
      - user: "rating breakdown for neas in patients.csv"
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [trust=NEAS] }, arguments: { group_by: [rating] } }
      - user: "the other trust"
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [trust=NHFT] }, arguments: { group_by: [rating] } }
      - user: "show their 4s and 5s"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NHFT, rating=4|5] },
              arguments: { limit: { any_of: [null, 5, 10, 15, 20, 25, 30, 50] } },
            }
      - user: "count them for both trusts combined"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [rating=4|5] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how many rows have blank text"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [text=] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "j patients improve"
    turns:
      - user: 'patients.csv, themes in answers to "How could we improve?"'
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [question=How could we improve?] } }
      - user: 'strip out the "Did not answer" rows'
        means:
          - {
              tool: find_topics,
              rows: { file: patients.csv, where: [question=How could we improve?, text!=Did not answer] },
            }
      - user: 'bring in the "What could we do better?" answers too'
        means:
          - {
              tool: find_topics,
              rows:
                {
                  file: patients.csv,
                  where: [question=How could we improve?|What could we do better?, text!=Did not answer],
                },
            }
      - user: "6 from topic 0"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: patients.csv,
                  where: [question=How could we improve?|What could we do better?, text!=Did not answer, topic=0],
                },
              arguments: { limit: 6 },
            }
      - user: "how many responses does each trust have"
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [trust] } }
      - user: "right, makes sense"
        means: []
  - name: "j patients ambulance waits"
    turns:
      - user: "how many in patients.csv mention waiting for an ambulance"
        means:
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: wait }, all: true } }
      - user: "ratings for those"
        means:
          - { tool: read_rows, rows: { file: patients.csv, found: true }, arguments: { group_by: [rating] } }
          - {
              tool: read_rows,
              rows: { file: patients.csv, found: true },
              arguments: { limit: { any_of: [null, 5, 10, 15, 20, 25, 30, 50] } },
            }
      - user: "anything about food"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: food }, all: { any_of: [true, null] } },
            }
      - user: "limit to nhft"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NHFT] },
              arguments: { query: { has: food }, all: { any_of: [true, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NHFT], found: true },
              arguments: { limit: { any_of: [null, 5, 10, 15, 20, 25, 30, 50] } },
            }
      - user: "same trust, medication"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NHFT] },
              arguments: { query: { has: medic }, all: { any_of: [true, null] } },
            }
      - user: "get me phone numbers for those patients"
        means: []
  - name: "j patients tone"
    turns:
      - user: 'Sentiment of the "FFT Why?" answers in patients.csv'
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, where: [question=FFT Why?] } }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [question=FFT Why?] },
              arguments: { group_by: [sentiment] },
            }
      - user: "Every question except that one."
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, where: [question!=FFT Why?] } }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [question!=FFT Why?] },
              arguments: { group_by: [sentiment] },
            }
      - user: "Count the negatives that gave rating 1."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [question!=FFT Why?, sentiment=negative, rating=1] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Remove the question restriction."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [sentiment=negative, rating=1] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Do the two trusts raise different topics?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: trust } }
  - name: "j patients non answers"
    turns:
      - user: 'count of "Did not answer" in patients.csv'
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [text=Did not answer] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "per question"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [text=Did not answer] },
              arguments: { group_by: [question] },
            }
      - user: "save everything else as answered.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [text!=Did not answer] },
              arguments: { out: { has: answered.csv } },
            }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [text!=Did not answer, text!=] },
              arguments: { out: { has: answered.csv } },
            }
      - user: "show 5 responses to the 111 question"
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [question~111] }, arguments: { limit: 5 } }
      - user: "only ones not rated 1"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [question~111, rating!=1] },
              arguments: { limit: { any_of: [5, null] } },
            }
  - name: "j patients good"
    turns:
      - user: '5 topics from the "What was good?" rows of patients.csv'
        means:
          - {
              tool: find_topics,
              rows: { file: patients.csv, where: [question=What was good?] },
              arguments: { topics: 5 },
            }
      - user: "1 = Kind staff, 2 = Being listened to"
        means:
          - {
              tool: label_topics,
              rows: { file: patients.csv, where: [question=What was good?] },
              arguments: { labels: [1=Kind staff, 2=Being listened to] },
            }
      - user: "list some from kind staff"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [question=What was good?, topic=1] },
              arguments: { limit: { any_of: [null, 5, 10, 15, 20, 25, 30, 50] } },
            }
      - user: "biggest complaints patients have"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: patients.csv, where: [sentiment=negative] } }
      - user: "neas side only"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NEAS, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NEAS, sentiment=negative] } }
      - user: "thanks, will pass it on"
        means: []
  - name: "j patients coding"
    turns:
      - user: "label the nhft comments in patients.csv as staff, food, activities or communication"
        means:
          - {
              tool: classify_texts,
              rows: { file: patients.csv, where: [trust=NHFT] },
              arguments: { labels: [staff, food, activities, communication] },
            }
      - user: "how many staff ones are rated 1 or 2"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NHFT, predicted_label=staff, rating<=2] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "above 2"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NHFT, predicted_label=staff, rating>2] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "which questions does each trust ask? table with counts"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv },
              arguments:
                {
                  group_by: { any_of: [[trust, question], [question, trust]] },
                  share_of: { any_of: [trust, question, null] },
                },
            }
      - user: "save it, questions.md"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv },
              arguments:
                {
                  group_by: { any_of: [[trust, question], [question, trust]] },
                  share_of: { any_of: [trust, question, null] },
                  out: { has: questions.md },
                },
            }
  - name: "j patients board"
    turns:
      - user: "board report from patients.csv, neas only, word format"
        means:
          - {
              tool: write_report,
              rows: { file: patients.csv, where: [trust=NEAS] },
              arguments: { out: { has: .docx } },
            }
      - user: "one for nhft as well"
        means:
          - {
              tool: write_report,
              rows: { file: patients.csv, where: [trust=NHFT] },
              arguments: { out: { has: .docx } },
            }
      - user: "email both to the chair"
        means: []
      - user: "how many rows are rated 7"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [rating=7] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "6 or 7, and list them"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [rating>=6] },
              arguments: { limit: { any_of: [null, 5, 10, 15, 20, 25, 30, 50] } },
            }
      - user: "whats the word for someone who treats feet"
        means:
          - { tool: guess_word, arguments: { definitions: [{ has: feet }] } }
  - name: "j survey two columns"
    turns:
      - user: "visit-survey.csv, themes in the what was good column"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What was good about your visit?] },
            }
      - user: "now the done better column"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?] },
            }
      - user: "only people who put 3, 4 or 5 overall"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=3|4|5"] },
              arguments: { column: [What could we have done better?] },
            }
      - user: "how many respondents gave each overall score"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv },
              arguments: { group_by: ["Overall, how was your experience?"] },
            }
      - user: "ok ta"
        means: []
  - name: "j survey score counts"
    turns:
      - user: "how many gave a 1 overall in visit-survey.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=1"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "1 or 2"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?<=2"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "everyone else"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?>2"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "take out the 7s, thats dont know"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: visit-survey.csv,
                  where: ["Overall, how was your experience?>2", "Overall, how was your experience?!=7"],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "those rows to callbacks.xlsx"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: visit-survey.csv,
                  where: ["Overall, how was your experience?>2", "Overall, how was your experience?!=7"],
                },
              arguments: { out: { has: callbacks.xlsx } },
            }
      - user: "how many people left the what was good box empty"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [What was good about your visit?=] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "j survey waiting"
    turns:
      - user: "search the could have done better answers in visit-survey.csv for waiting times"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                { query: { has: wait }, all: { any_of: [true, null] }, column: [What could we have done better?] },
            }
      - user: "total number?"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: wait }, all: true, column: [What could we have done better?] },
            }
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "just those scoring 1 overall"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=1"] },
              arguments: { query: { has: wait }, all: true, column: [What could we have done better?] },
            }
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=1"], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "who mentions feeling listened to under what was good"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                { query: { has: listen }, all: { any_of: [true, null] }, column: [What was good about your visit?] },
            }
      - user: "and therapists, same column"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                { query: { has: therap }, all: { any_of: [true, null] }, column: [What was good about your visit?] },
            }
  - name: "j survey tone"
    turns:
      - user: 'Sentiment on "What was good about your visit?" in visit-survey.csv'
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
      - user: "Show the negative ones."
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [sentiment=negative] },
              arguments: { limit: { any_of: [null, 5, 10, 15, 20, 25, 30, 50] } },
            }
      - user: "Positive instead, 5 will do."
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: [sentiment=positive] }, arguments: { limit: 5 } }
      - user: "Pull up respondent 42."
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [Respondent ID=42] },
              arguments: { limit: { any_of: [null, 1] } },
            }
      - user: "And 43 to 46."
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [Respondent ID>=43, Respondent ID<=46] },
              arguments: { limit: { any_of: [null, 4] } },
            }
      - user: "Change 44 to a score of 2 in the original, it was mis-keyed."
        means: []
  - name: "j survey suggestions"
    turns:
      - user: "code the done better answers in visit-survey.csv: staffing, waiting, communication, nothing"
        means:
          - {
              tool: classify_texts,
              rows: { file: visit-survey.csv },
              arguments:
                { labels: [staffing, waiting, communication, nothing], column: [What could we have done better?] },
            }
      - user: "show staffing"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [predicted_label=staffing] },
              arguments: { limit: { any_of: [null, 5, 10, 15, 20, 25, 30, 50] } },
            }
      - user: "count that together with waiting"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [predicted_label=staffing|waiting] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "by overall score"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [predicted_label=staffing|waiting] },
              arguments: { group_by: ["Overall, how was your experience?"] },
            }
      - user: "how big is the survey, total rows"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv }, arguments: { limit: { any_of: [0, null] } } }
          - { tool: inspect_file, rows: { file: visit-survey.csv } }
  - name: "j survey tidy topics"
    turns:
      - user: "find 5 topics in what was good, visit-survey.csv"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What was good about your visit?], topics: 5 },
            }
      - user: "fold 3 into 2"
        means:
          - { tool: label_topics, rows: { file: visit-survey.csv }, arguments: { merge: { any_of: [[2+3], [3+2]] } } }
      - user: "topic 0 should read Quality of care"
        means:
          - { tool: label_topics, rows: { file: visit-survey.csv }, arguments: { labels: [0=Quality of care] } }
      - user: "how many in it gave 1 overall"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [topic=0, "Overall, how was your experience?=1"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "do the topics vary with the overall score"
        means:
          - {
              tool: compare_groups,
              rows: { file: visit-survey.csv },
              arguments: { by: "Overall, how was your experience?" },
            }
      - user: 'write it up, title "Visit survey 2026"'
        means:
          - {
              tool: write_report,
              rows: { file: visit-survey.csv },
              arguments: { out: { any_of: [$any, null] }, title: Visit survey 2026 },
            }
  - name: "j survey averages"
    turns:
      - user: "quick look at visit-survey.csv, whats in it"
        means:
          - { tool: inspect_file, rows: { file: visit-survey.csv } }
      - user: "mean of the overall question"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv },
              arguments: { limit: { any_of: [0, null] }, mean: "Overall, how was your experience?" },
            }
      - user: "ignoring 7s"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?!=7"] },
              arguments: { limit: { any_of: [0, null] }, mean: "Overall, how was your experience?" },
            }
      - user: "first 100 respondent ids only"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?!=7", Respondent ID<=100] },
              arguments: { limit: { any_of: [0, null] }, mean: "Overall, how was your experience?" },
            }
      - user: 'how many wrote exactly "Did not answer" for done better'
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [What could we have done better?=Did not answer] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "lot of those. ok"
        means: []
  - name: "j survey low scorers"
    turns:
      - user: "list everyone who answered 5 overall in visit-survey.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=5"] },
              arguments: { limit: { any_of: [null, 22, 25, 30, 50, 100] } },
            }
      - user: "sentiment of their done better answers"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=5"] },
              arguments: { column: [What could we have done better?] },
            }
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=5"] },
              arguments: { group_by: [sentiment], column: [What could we have done better?] },
            }
      - user: "include the 4s"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=4|5"] },
              arguments: { column: [What could we have done better?] },
            }
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=4|5"] },
              arguments: { group_by: [sentiment], column: [What could we have done better?] },
            }
      - user: "are there duplicate answers in the what was good column"
        means:
          - {
              tool: find_duplicates,
              rows: { file: visit-survey.csv },
              arguments: { column: [What was good about your visit?] },
            }
      - user: "count mentions of ambulances in done better"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: ambulance }, all: true, column: [What could we have done better?] },
            }
