# Model-written and model-labelled, from the tools' schemas and the tables alone.
conversations:
  - name: "coffee first look"
    turns:
      - user: "whats in tickets.csv"
        means:
          - { tool: inspect_file, rows: { file: tickets.csv } }
      - user: "what are people writing in about?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "show me a few from topic 2"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [topic=2] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "how many of those came by chat?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [topic=2, channel=chat] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "no, chat in the whole file"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=chat] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "ok got it"
        means: []
  - name: "coffee not email"
    turns:
      - user: "how many in tickets.csv did not come by email?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel!=email] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and rated 1 or 2?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel!=email, rating<=2] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "let me read five"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel!=email, rating<=2] },
              arguments: { limit: 5 },
            }
      - user: "put all of those in unhappy.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel!=email, rating<=2] },
              arguments: { out: { has: unhappy.xlsx }, limit: { any_of: [0, null] } },
            }
      - user: "different question, how many tickets overall have no rating"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating=] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "coffee spring"
    turns:
      - user: "tickets.csv per month please"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [created], period: month } }
      - user: "what was going on in april?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [created=2026-04] } }
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: { any_of: [created, null] }, period: { any_of: [$any, null] } },
            }
      - user: "count tickets from feb to april"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [created>=2026-02, created<=2026-04] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "sorry i meant march to may"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [created>=2026-03, created<=2026-05] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "split that by channel"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [created>=2026-03, created<=2026-05] },
              arguments: { group_by: [channel] },
            }
      - user: "is any subject growing over the full six months?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: { any_of: [created, null] }, period: { any_of: [$any, null] } },
            }
  - name: "coffee grinder"
    turns:
      - user: "anything about the grinder in tickets.csv?"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: grinder }, all: { any_of: [true, null] } },
            }
      - user: "how many is that altogether"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: grinder }, all: true } }
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { limit: { any_of: [0, null] } } }
      - user: "which channel do they use"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments:
                { group_by: [channel], sort: { any_of: [null, [count desc], [-count], [count], [count asc]] } },
            }
      - user: "now count the ones about cancelling"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: cancel }, all: true } }
      - user: "save those as cancels.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { out: { has: cancels.csv }, limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: cancel }, all: true, out: { has: cancels.csv } },
            }
      - user: "can you refund them for me"
        means: []
  - name: "coffee complaints"
    turns:
      - user: "top complaints in tickets.csv"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: [sentiment=negative] } }
      - user: "just for email"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [channel=email, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: [channel=email, sentiment=negative] } }
      - user: "what about chat or web form"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [channel=chat|web form, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: [channel=chat|web form, sentiment=negative] } }
      - user: "back to everyone. what do they ask for?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [feedback_kinds=request] } }
      - user: "write a report on all the tickets"
        means:
          - { tool: write_report, rows: { file: tickets.csv }, arguments: { out: { any_of: [$any, null] } } }
      - user: "as a word doc pls"
        means:
          - { tool: write_report, rows: { file: tickets.csv }, arguments: { out: { has: .docx } } }
  - name: "coffee tidy topics"
    turns:
      - user: "group tickets.csv into topics"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "too many, make it 6"
        means:
          - { tool: find_topics, rows: { file: tickets.csv }, arguments: { topics: 6 } }
      - user: "call topic 0 Deliveries"
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { labels: [0=Deliveries] } }
      - user: "2 and 3 are the same thing"
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { merge: { any_of: [[2+3], [3+2]] } } }
      - user: "how many Deliveries tickets got 1 star?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [topic=0, rating=1] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "nice one"
        means: []
  - name: "coffee routing"
    turns:
      - user: "sort tickets.csv into billing, delivery, account or quality"
        means:
          - {
              tool: classify_texts,
              rows: { file: tickets.csv },
              arguments: { labels: [billing, delivery, account, quality] },
            }
      - user: "add cancellation too"
        means:
          - {
              tool: classify_texts,
              rows: { file: tickets.csv },
              arguments: { labels: [billing, delivery, account, quality, cancellation] },
            }
      - user: "show the billing ones"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [predicted_label=billing] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "only since the start of may"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [predicted_label=billing, created>=2026-05] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "average rating for each category, all dates"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [predicted_label], mean: rating } }
  - name: "coffee repeats"
    turns:
      - user: "are there repeats in tickets.csv"
        means:
          - { tool: find_duplicates, rows: { file: tickets.csv } }
      - user: "check only the emails"
        means:
          - { tool: find_duplicates, rows: { file: tickets.csv, where: [channel=email] } }
      - user: "is anyone being sarcastic? look at all tickets"
        means:
          - { tool: detect_sarcasm, rows: { file: tickets.csv } }
      - user: "haha brutal"
        means: []
      - user: "pull up T-1043"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [id=T-1043] },
              arguments: { limit: { any_of: [$any, null] } },
            }
  - name: "coffee mood"
    turns:
      - user: "are the customers in tickets.csv happy or not"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv } }
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [sentiment] } }
      - user: "read me 3 angry ones"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [sentiment=negative] }, arguments: { limit: 3 } }
      - user: "3 more"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [sentiment=negative] },
              arguments: { limit: 3, offset: 3 },
            }
      - user: "how many are negative but rated 4 or more?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [sentiment=negative, rating>=4] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "in general, does the mood differ by channel"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: channel, of: sentiment } }
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: [channel, sentiment], share_of: { any_of: [channel, sentiment, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: [sentiment, channel], share_of: { any_of: [channel, sentiment, null] } },
            }
      - user: "which topics drag the rating down?"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: rating } }
  - name: "bank last month"
    turns:
      - user: "how many chats last month in bank_chats.csv?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [opened_at=2026-12] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and the month before?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [opened_at=2026-11] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how many of them werent resolved"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [opened_at=2026-11, resolved=no] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "show me"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [opened_at=2026-11, resolved=no] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "what were the main topics last quarter, resolved or not?"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [opened_at=2026-Q4] } }
      - user: "no do the whole year"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv } }
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [opened_at=2026] } }
  - name: "bank waits"
    turns:
      - user: "average wait in bank_chats.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments: { limit: { any_of: [0, null] }, mean: wait_minutes },
            }
      - user: "by region?"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { group_by: [region], mean: wait_minutes } }
      - user: "by plan instead"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { group_by: [plan], mean: wait_minutes } }
      - user: "how many waited over half an hour"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [wait_minutes>30] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "between 10 and 20 minutes?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [wait_minutes>=10, wait_minutes<=20] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "list the 5 longest waits of all"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments: { limit: 5, sort: { any_of: [[wait_minutes desc], [-wait_minutes]] } },
            }
      - user: "yikes"
        means: []
  - name: "bank urgent"
    turns:
      - user: "show urgent or high priority chats in bank_chats.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [priority=Urgent|High] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "drop the resolved ones"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [priority=Urgent|High, resolved=no] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "and nothing from London"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [priority=Urgent|High, resolved=no, region!=London] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "oldest first"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [priority=Urgent|High, resolved=no, region!=London] },
              arguments: { limit: { any_of: [$any, null] }, sort: { any_of: [[opened_at], [opened_at asc]] } },
            }
      - user: "export that list to excel"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [priority=Urgent|High, resolved=no, region!=London] },
              arguments:
                {
                  out: { has: .xlsx },
                  limit: { any_of: [0, null] },
                  sort: { any_of: [[opened_at], [opened_at asc], null] },
                },
            }
      - user: "email it to my colleague"
        means: []
  - name: "bank refunds"
    turns:
      - user: "how many people ask about refunds in bank_chats.csv"
        means:
          - { tool: search_texts, rows: { file: bank_chats.csv }, arguments: { query: { has: refund }, all: true } }
      - user: "what plans are they on?"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv, found: true }, arguments: { group_by: [plan] } }
      - user: "ok what about contactless, how many"
        means:
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv },
              arguments: { query: { has: contactless }, all: true },
            }
      - user: "are those getting resolved?"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv, found: true }, arguments: { group_by: [resolved] } }
      - user: "find premium customers talking about transfers"
        means:
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv, where: [plan=Premium] },
              arguments: { query: { has: transfer }, all: { any_of: [true, null] } },
            }
      - user: "oops, basic not premium"
        means:
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv, where: [plan=Basic] },
              arguments: { query: { has: transfer }, all: { any_of: [true, null] } },
            }
  - name: "bank regions"
    turns:
      - user: "main reasons people contact us, bank_chats.csv"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv } }
      - user: "is it different by region"
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: region } }
      - user: "and plan?"
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: plan } }
      - user: "anything going up or down lately"
        means:
          - {
              tool: compare_groups,
              rows: { file: bank_chats.csv },
              arguments: { by: { any_of: [opened_at, null] }, period: { any_of: [$any, null] } },
            }
      - user: "break topic 1 down further"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [topic=1] } }
      - user: "thats plenty for today"
        means: []
  - name: "bank csat"
    turns:
      - user: "bank_chats.csv csat breakdown"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { group_by: [csat] } }
      - user: "what are the 1s and 2s about"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [csat<=2] } }
      - user: "same for 4 and up"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [csat>=4] } }
      - user: "mean csat for resolved vs unresolved, all chats"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { group_by: [resolved], mean: csat } }
      - user: "table of priority against region"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments: { group_by: [priority, region], share_of: { any_of: [priority, region, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments: { group_by: [region, priority], share_of: { any_of: [priority, region, null] } },
            }
  - name: "bank second half"
    turns:
      - user: "count bank_chats.csv chats since July"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [opened_at>=2026-07] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "north or south only"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [opened_at>=2026-07, region=North|South] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "month by month"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [opened_at>=2026-07, region=North|South] },
              arguments: { group_by: [opened_at], period: month },
            }
      - user: "make a report on just those chats"
        means:
          - {
              tool: write_report,
              rows: { file: bank_chats.csv, where: [opened_at>=2026-07, region=North|South] },
              arguments: { out: { any_of: [$any, null] } },
            }
      - user: "actually use the whole file"
        means:
          - { tool: write_report, rows: { file: bank_chats.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "bank buckets"
    turns:
      - user: "hi"
        means: []
      - user: "label bank_chats.csv as cards, transfers, refunds, top ups"
        means:
          - {
              tool: classify_texts,
              rows: { file: bank_chats.csv },
              arguments: { labels: [cards, transfers, refunds, top ups] },
            }
      - user: "how many card ones are still unresolved"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [predicted_label=cards, resolved=no] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and for transfers?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [predicted_label=transfers, resolved=no] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "give me 4 of them"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [predicted_label=transfers, resolved=no] },
              arguments: { limit: 4 },
            }
      - user: "are any chats in the file duplicates?"
        means:
          - { tool: find_duplicates, rows: { file: bank_chats.csv } }
  - name: "bank neither"
    turns:
      - user: "bank_chats.csv: how many are neither low nor medium priority"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [priority!=Low|Medium] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "of those, who waited under 5 mins?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [priority!=Low|Medium, wait_minutes<5] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "start over. chats from the last 3 months, how many"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [opened_at>=2026-10-02] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [opened_at>=2026-10] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [opened_at>=2026-10-03] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and before March?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [opened_at<2026-03] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "which month was busiest last year"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments:
                {
                  group_by: [opened_at],
                  period: month,
                  sort: { any_of: [null, [count desc], [-count], [count], [count asc]] },
                  limit: { any_of: [1, 12, null] },
                },
            }
  - name: "diner branches"
    turns:
      - user: "what do guests say in Diner Feedback 2026.csv"
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv } }
      - user: "only York"
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [Branch=York] } }
      - user: "now everywhere except York"
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [Branch!=York] } }
      - user: "do the four branches differ in what comes up?"
        means:
          - { tool: compare_groups, rows: { file: Diner Feedback 2026.csv }, arguments: { by: Branch } }
      - user: "which one has the best average NPS"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments:
                { group_by: [Branch], mean: NPS, sort: { any_of: [null, [mean desc], [-mean], [mean], [mean asc]] } },
            }
      - user: "I'll pass that on to the managers"
        means: []
  - name: "diner detractors"
    turns:
      - user: "how many gave NPS 0 to 6 in Diner Feedback 2026.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [NPS<=6] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "7 or 8?"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [NPS=7|8] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "show the 9s and 10s"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [NPS>=9] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "any of them who wouldn't come back?"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [NPS>=9, Would you come back?=No] },
              arguments: { limit: { any_of: [$any, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [NPS>=9, Would you come back?=No] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "odd. what drives NPS across everyone?"
        means:
          - { tool: compare_groups, rows: { file: Diner Feedback 2026.csv }, arguments: { by: NPS } }
  - name: "diner waiters"
    turns:
      - user: "find comments on rude staff in Diner Feedback 2026.csv"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { query: { has: rude }, all: { any_of: [true, null] } },
            }
      - user: "just Leeds or Riverside"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Leeds|Riverside] },
              arguments: { query: { has: rude }, all: { any_of: [true, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Leeds|Riverside], found: true },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "how many mention wine, any branch"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { query: { has: wine }, all: true },
            }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Comment~wine] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "do they sound pleased?"
        means:
          - { tool: detect_sentiment, rows: { file: Diner Feedback 2026.csv, found: true } }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, found: true },
              arguments: { group_by: [sentiment] },
            }
      - user: "anyone talk about noise in the whole file"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { query: { has: nois }, all: { any_of: [true, null] } },
            }
      - user: "should we turn the music down?"
        means: []
  - name: "diner last year"
    turns:
      - user: "Diner Feedback 2026.csv sentiment"
        means:
          - { tool: detect_sentiment, rows: { file: Diner Feedback 2026.csv } }
          - { tool: read_rows, rows: { file: Diner Feedback 2026.csv }, arguments: { group_by: [sentiment] } }
      - user: "just last year"
        means:
          - { tool: detect_sentiment, rows: { file: Diner Feedback 2026.csv, where: [Visit date=2026] } }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Visit date=2026] },
              arguments: { group_by: [sentiment] },
            }
      - user: "and the year before that"
        means:
          - { tool: detect_sentiment, rows: { file: Diner Feedback 2026.csv, where: [Visit date=2025] } }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Visit date=2025] },
              arguments: { group_by: [sentiment] },
            }
      - user: "biggest gripes across both years"
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [sentiment=negative] } }
      - user: "leave out the tourists"
        means:
          - {
              tool: find_topics,
              rows: { file: Diner Feedback 2026.csv, where: [Customer type!=Tourist, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: Diner Feedback 2026.csv, where: [Customer type!=Tourist, sentiment=negative] },
            }
      - user: "ta"
        means: []
  - name: "diner ages"
    turns:
      - user: "age breakdown for Diner Feedback 2026.csv"
        means:
          - { tool: read_rows, rows: { file: Diner Feedback 2026.csv }, arguments: { group_by: [Age group] } }
      - user: "how many are under 35"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Age group=18-24|25-34] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "would they come back?"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Age group=18-24|25-34] },
              arguments: { group_by: [Would you come back?] },
            }
      - user: "what about the 55+ crowd"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Age group=55+] },
              arguments: { group_by: [Would you come back?] },
            }
      - user: "show me what that age group wrote"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Age group=55+] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "regulars only"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Age group=55+, Customer type=Regular] },
              arguments: { limit: { any_of: [$any, null] } },
            }
  - name: "diner categories"
    turns:
      - user: "put Diner Feedback 2026.csv into food, service, price, atmosphere"
        means:
          - {
              tool: classify_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { labels: [food, service, price, atmosphere] },
            }
      - user: "counts of those per branch"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { group_by: [predicted_label, Branch], share_of: { any_of: [predicted_label, Branch, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { group_by: [Branch, predicted_label], share_of: { any_of: [predicted_label, Branch, null] } },
            }
      - user: "service comments from Old Town please"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [predicted_label=service, Branch=Old Town] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "not Old Town, Leeds"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [predicted_label=service, Branch=Leeds] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "save as leeds_service.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [predicted_label=service, Branch=Leeds] },
              arguments: { out: { has: leeds_service.csv }, limit: { any_of: [0, null] } },
            }
  - name: "diner report"
    turns:
      - user: "need a report on Diner Feedback 2026.csv"
        means:
          - {
              tool: write_report,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { out: { any_of: [$any, null] } },
            }
      - user: "make it compare branches"
        means:
          - {
              tool: write_report,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { out: { any_of: [$any, null] }, by: [Branch] },
            }
      - user: "title it Guest Voice"
        means:
          - {
              tool: write_report,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { out: { any_of: [$any, null] }, by: [Branch], title: Guest Voice },
            }
      - user: "can you print it"
        means: []
      - user: "how many said no or maybe to coming back?"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Would you come back?=No|Maybe] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what are they unhappy about"
        means:
          - {
              tool: find_topics,
              rows: { file: Diner Feedback 2026.csv, where: [Would you come back?=No|Maybe, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: Diner Feedback 2026.csv, where: [Would you come back?=No|Maybe, sentiment=negative] },
            }
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [Would you come back?=No|Maybe] } }
  - name: "diner summer"
    turns:
      - user: "show June to August 2026 visits in Diner Feedback 2026.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Visit date>=2026-06, Visit date<=2026-08] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "avg NPS for those"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Visit date>=2026-06, Visit date<=2026-08] },
              arguments: { limit: { any_of: [0, null] }, mean: NPS },
            }
      - user: "vs last month?"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Visit date=2026-12] },
              arguments: { limit: { any_of: [0, null] }, mean: NPS },
            }
      - user: "what do people praise, all dates"
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [feedback_kinds=praise] } }
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [sentiment=positive] } }
      - user: "lovely, the chef will be chuffed"
        means: []
  - name: "laptop models"
    turns:
      - user: "reviews per product in laptops.csv"
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { group_by: [product] } }
      - user: "whats wrong with the Slate"
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [product=Slate, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: laptops.csv, where: [product=Slate, sentiment=negative] } }
      - user: "and the titan?"
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [product=Titan X, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: laptops.csv, where: [product=Titan X, sentiment=negative] } }
      - user: "both Aeros together"
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [product=Aero 13|Aero 15, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: laptops.csv, where: [product=Aero 13|Aero 15, sentiment=negative] } }
      - user: "average score of each model"
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { group_by: [product], mean: score } }
      - user: "again without the unverified reviews"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [verified=true] },
              arguments: { group_by: [product], mean: score },
            }
  - name: "laptop battery"
    turns:
      - user: "search laptops.csv for battery life"
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv },
              arguments: { query: { has: battery }, all: { any_of: [true, null] } },
            }
      - user: "total number?"
        means:
          - { tool: search_texts, rows: { file: laptops.csv }, arguments: { query: { has: battery }, all: true } }
          - { tool: read_rows, rows: { file: laptops.csv, found: true }, arguments: { limit: { any_of: [0, null] } } }
      - user: "which models are those"
        means:
          - { tool: read_rows, rows: { file: laptops.csv, found: true }, arguments: { group_by: [product] } }
      - user: "same count for keyboard"
        means:
          - { tool: search_texts, rows: { file: laptops.csv }, arguments: { query: { has: keyboard }, all: true } }
      - user: "show the ones scoring under 3"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [score<3], found: true },
              arguments: { limit: { any_of: [$any, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: laptops.csv, where: [score<3] },
              arguments: { query: { has: keyboard }, all: { any_of: [true, null] } },
            }
      - user: "which laptop should I buy for my son"
        means: []
  - name: "laptop prices"
    turns:
      - user: "how many laptops.csv reviews have price between 400 and 1000"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [price>=400, price<=1000] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "not counting the US"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [price>=400, price<=1000, country!=US] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how do they feel"
        means:
          - { tool: detect_sentiment, rows: { file: laptops.csv, where: [price>=400, price<=1000, country!=US] } }
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [price>=400, price<=1000, country!=US] },
              arguments: { group_by: [sentiment] },
            }
      - user: "forget the filters, 3 most helpful reviews"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments: { limit: 3, sort: { any_of: [[helpful_votes desc], [-helpful_votes]] } },
            }
      - user: "how many got no helpful votes"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [helpful_votes=0] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "do topics change with price?"
        means:
          - { tool: compare_groups, rows: { file: laptops.csv }, arguments: { by: price } }
  - name: "laptop years"
    turns:
      - user: "laptops.csv, number of reviews each year"
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { group_by: [review_date], period: year } }
      - user: "by quarter rather"
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { group_by: [review_date], period: quarter } }
      - user: "last year's main themes"
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [review_date=2026] } }
      - user: "no, all years"
        means:
          - { tool: find_topics, rows: { file: laptops.csv } }
      - user: "whats on the rise"
        means:
          - {
              tool: compare_groups,
              rows: { file: laptops.csv },
              arguments: { by: { any_of: [review_date, null] }, period: { any_of: [$any, null] } },
            }
      - user: "is sentiment getting worse?"
        means:
          - {
              tool: compare_groups,
              rows: { file: laptops.csv },
              arguments: { by: { any_of: [review_date, null] }, period: { any_of: [$any, null] }, of: sentiment },
            }
  - name: "laptop topics"
    turns:
      - user: "give me 5 topics for laptops.csv"
        means:
          - { tool: find_topics, rows: { file: laptops.csv }, arguments: { topics: 5 } }
      - user: "how do buyers feel about each"
        means:
          - { tool: detect_sentiment, rows: { file: laptops.csv } }
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments: { group_by: [topic, sentiment], share_of: { any_of: [topic, sentiment, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments: { group_by: [sentiment, topic], share_of: { any_of: [topic, sentiment, null] } },
            }
      - user: "negative ones in topic 3"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [topic=3, sentiment=negative] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "rename that topic to Hardware faults"
        means:
          - { tool: label_topics, rows: { file: laptops.csv }, arguments: { labels: [3=Hardware faults] } }
      - user: "combine 0 and 1"
        means:
          - { tool: label_topics, rows: { file: laptops.csv }, arguments: { merge: { any_of: [[0+1], [1+0]] } } }
      - user: "write it all up for my boss"
        means:
          - { tool: write_report, rows: { file: laptops.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "laptop countries"
    turns:
      - user: "show UK or Germany reviews from laptops.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [country=UK|Germany] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "newest first please"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [country=UK|Germany] },
              arguments: { limit: { any_of: [$any, null] }, sort: { any_of: [[review_date desc], [-review_date]] } },
            }
      - user: "how many of these are older than 2025"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [country=UK|Germany, review_date<2025] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "hm ok"
        means: []
      - user: "do countries talk about different things? use every review"
        means:
          - { tool: compare_groups, rows: { file: laptops.csv }, arguments: { by: country } }
  - name: "apps stars"
    turns:
      - user: "star counts for app reviews.csv"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [stars] } }
      - user: "why the one stars?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars=1] } }
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars=1, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars=1, sentiment=negative] } }
      - user: "include two stars as well"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars<=2] } }
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars<=2, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars<=2, sentiment=negative] } }
      - user: "how many 5 star reviews are labelled BUG"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [stars=5, label=BUG] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "weird, show them"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [stars=5, label=BUG] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "are they sarcastic?"
        means:
          - { tool: detect_sarcasm, rows: { file: app reviews.csv, where: [stars=5, label=BUG] } }
  - name: "apps crashes"
    turns:
      - user: "how many complain of crashes in app reviews.csv"
        means:
          - { tool: search_texts, rows: { file: app reviews.csv }, arguments: { query: { has: crash }, all: true } }
      - user: "average stars on those"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, found: true },
              arguments: { limit: { any_of: [0, null] }, mean: stars },
            }
      - user: "what about ads, how many"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { any_of: [{ has: ads }, { has: advert }] }, all: true },
            }
      - user: "stick them in a spreadsheet"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, found: true },
              arguments: { out: $any, limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { any_of: [{ has: ads }, { has: advert }] }, all: true, out: $any },
            }
      - user: "what features do people want, whole file"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [feedback_kinds=request] } }
          - { tool: find_topics, rows: { file: app reviews.csv, where: [label=FEATURE] } }
      - user: "great stuff"
        means: []
  - name: "apps labels"
    turns:
      - user: "what labels does app reviews.csv have"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [label] } }
      - user: "hide OTHER"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label!=OTHER] },
              arguments: { group_by: [label] },
            }
      - user: "show security or energy reviews"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=SECURITY|ENERGY] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "only 2 to 4 stars"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=SECURITY|ENERGY, stars>=2, stars<=4] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "train a classifier on the label column, all rows"
        means:
          - { tool: train_classifier, rows: { file: app reviews.csv }, arguments: { label_column: label } }
      - user: 'try it on "freezes every time I open it"'
        means:
          - { tool: classify_texts, arguments: { texts: [freezes every time I open it], classifier: $any } }
  - name: "apps which"
    turns:
      - user: "which 5 apps have most reviews in app reviews.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { group_by: [app], limit: 5, sort: { any_of: [null, [count desc], [-count]] } },
            }
      - user: "show the com.facebook.katana ones"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [app=com.facebook.katana] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "overall mood of the entire file?"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv } }
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [sentiment] } }
      - user: "how many are not positive"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [sentiment!=positive] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "find topics in those"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [sentiment!=positive] } }
  - name: "apps columns"
    turns:
      - user: "what can you do?"
        means: []
      - user: "list the columns in app reviews.csv"
        means:
          - { tool: inspect_file, rows: { file: app reviews.csv } }
      - user: "first 15 rows"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { limit: 15 } }
      - user: "next 15"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { limit: 15, offset: 15 } }
      - user: "any copy-paste reviews in there?"
        means:
          - { tool: find_duplicates, rows: { file: app reviews.csv } }
      - user: "summarise the main subjects"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv } }
  - name: "issues repos"
    turns:
      - user: "issues.csv count by repo"
        means:
          - { tool: read_rows, rows: { file: issues.csv }, arguments: { group_by: [repo] } }
      - user: "how many react ones are bugs"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=facebook/react, label=bug] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and vscode"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=microsoft/vscode, label=bug] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what are those about?"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [repo=microsoft/vscode, label=bug] } }
      - user: "no, features not bugs"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [repo=microsoft/vscode, label=feature] } }
      - user: "can you fix them too"
        means: []
  - name: "issues dupes"
    turns:
      - user: "find duplicate issues in issues.csv"
        means:
          - { tool: find_duplicates, rows: { file: issues.csv } }
      - user: "tensorflow only"
        means:
          - { tool: find_duplicates, rows: { file: issues.csv, where: [repo=tensorflow/tensorflow] } }
      - user: "write the result to dupes.csv"
        means:
          - {
              tool: find_duplicates,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow] },
              arguments: { out: { has: dupes.csv } },
            }
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow] },
              arguments: { out: { has: dupes.csv }, limit: { any_of: [0, null] } },
            }
      - user: 'has "useEffect runs twice" been reported in issues.csv before?'
        means:
          - { tool: find_duplicates, arguments: { texts: [useEffect runs twice], against: { has: issues.csv } } }
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: useEffect }, all: { any_of: [true, null] } },
            }
      - user: "look for GPU problems in any repo"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: GPU }, all: { any_of: [true, null] } },
            }
  - name: "issues years"
    turns:
      - user: "how many in issues.csv were opened before 2022"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [created<2022] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "2022 through 2023?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [created>=2022, created<=2023] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "skip the ones labelled question"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [created>=2022, created<=2023, label!=question] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "per repo"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [created>=2022, created<=2023, label!=question] },
              arguments: { group_by: [repo] },
            }
      - user: "show the latest 5 issues in the file"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv },
              arguments: { limit: 5, sort: { any_of: [[created desc], [-created]] } },
            }
      - user: "oh so this export is old"
        means: []
  - name: "issues terminal"
    turns:
      - user: "anything on the terminal in issues.csv"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: terminal }, all: { any_of: [true, null] } },
            }
      - user: "bugs only"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [label=bug] },
              arguments: { query: { has: terminal }, all: { any_of: [true, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [label=bug], found: true },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "new question: label by repo for everything"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv },
              arguments: { group_by: [label, repo], share_of: { any_of: [label, repo, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: issues.csv },
              arguments: { group_by: [repo, label], share_of: { any_of: [label, repo, null] } },
            }
      - user: "topics for all repos but tensorflow"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [repo!=tensorflow/tensorflow] } }
      - user: "examples of topic 0"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo!=tensorflow/tensorflow, topic=0] },
              arguments: { limit: { any_of: [$any, null] } },
            }
  - name: "patients trusts"
    turns:
      - user: "how big is patients.csv"
        means:
          - { tool: inspect_file, rows: { file: patients.csv } }
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { limit: { any_of: [0, null] } } }
      - user: "how many from each trust"
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [trust] } }
      - user: "what do NEAS patients talk about"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NEAS] } }
      - user: "the other trust?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NHFT] } }
      - user: "compare the two"
        means:
          - { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: trust } }
      - user: "put that in a word report"
        means:
          - {
              tool: write_report,
              rows: { file: patients.csv },
              arguments: { out: { has: .docx }, by: { any_of: [[trust], null] } },
            }
  - name: "patients waiting"
    turns:
      - user: "count comments about waiting in patients.csv"
        means:
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: wait }, all: true } }
      - user: "split by trust"
        means:
          - { tool: read_rows, rows: { file: patients.csv, found: true }, arguments: { group_by: [trust] } }
      - user: "anything about food?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: food }, all: { any_of: [true, null] } },
            }
      - user: "and parking"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: parking }, all: { any_of: [true, null] } },
            }
      - user: "how many rows have no text at all"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [text=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "fair enough"
        means: []
  - name: "patients questions"
    turns:
      - user: "which questions were asked in patients.csv"
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [question] } }
      - user: 'show answers to "What was good?"'
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [question=What was good?] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: 'themes in the "How could we improve?" answers'
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [question=How could we improve?] } }
      - user: 'add "What could we do better?" in too'
        means:
          - {
              tool: find_topics,
              rows: { file: patients.csv, where: [question=How could we improve?|What could we do better?] },
            }
      - user: "now sentiment for the whole lot, every question"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv } }
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [sentiment] } }
  - name: "patients negative"
    turns:
      - user: "show negative comments in patients.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [sentiment=negative] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "not NHFT"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [sentiment=negative, trust!=NHFT] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "how many is it"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [sentiment=negative, trust!=NHFT] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "save them for me"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [sentiment=negative, trust!=NHFT] },
              arguments: { out: $any, limit: { any_of: [0, null] } },
            }
      - user: "cheer me up, five nice ones from either trust"
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [sentiment=positive] }, arguments: { limit: 5 } }
          - { tool: read_rows, rows: { file: patients.csv, where: [feedback_kinds=praise] }, arguments: { limit: 5 } }
      - user: "aww"
        means: []
  - name: "patients ratings"
    turns:
      - user: "patients.csv ratings 3 to 5, how many"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [rating>=3, rating<=5] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "anything other than 1?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [rating!=1] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what do that group bring up"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [rating!=1] } }
      - user: "main problems across all patients"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: patients.csv, where: [sentiment=negative] } }
      - user: "and their suggestions?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [feedback_kinds=request] } }
  - name: "survey two questions"
    turns:
      - user: "take a look at visit-survey.csv"
        means:
          - { tool: inspect_file, rows: { file: visit-survey.csv } }
      - user: "themes in what was good"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What was good about your visit?] },
            }
      - user: "now the done better question"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?] },
            }
      - user: "5 examples from topic 1"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: [topic=1] }, arguments: { limit: 5 } }
      - user: "name it Waiting times"
        means:
          - { tool: label_topics, rows: { file: visit-survey.csv }, arguments: { labels: [1=Waiting times] } }
      - user: "perfect thank you"
        means: []
  - name: "survey scores"
    turns:
      - user: "visit-survey.csv, counts for the overall experience score"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv },
              arguments: { group_by: ["Overall, how was your experience?"] },
            }
      - user: "show people who put 4 or 5"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=4|5"] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "how many didnt put 1"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?!=1"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "search everyone's done better answers for ambulance delays"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                { query: { has: ambulance }, all: { any_of: [true, null] }, column: [What could we have done better?] },
            }
      - user: "any mention of nurses in the what was good column?"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                { query: { has: nurse }, all: { any_of: [true, null] }, column: [What was good about your visit?] },
            }
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [What was good about your visit?~nurse] },
              arguments: { limit: { any_of: [$any, null] } },
            }
  - name: "survey mood"
    turns:
      - user: 'sentiment of the "done better" answers in visit-survey.csv'
        means:
          - {
              tool: detect_sentiment,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?] },
            }
      - user: "wrong column sorry, the what was good one"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: visit-survey.csv },
              arguments: { column: [What was good about your visit?] },
            }
      - user: "show the neutral or negative ones"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [sentiment=neutral|negative] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "bring up respondent 57"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [Respondent ID=57] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "can you get me their phone number"
        means: []
  - name: "hopping files"
    turns:
      - user: "how many tickets.csv rows are rated above 3"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating>3] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "same for score in laptops.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [score>3] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what do they like?"
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [score>3] } }
          - { tool: find_topics, rows: { file: laptops.csv, where: [score>3, feedback_kinds=praise] } }
          - { tool: find_topics, rows: { file: laptops.csv, where: [score>3, sentiment=positive] } }
      - user: "back to the tickets, how many mention being charged twice"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { any_of: [{ has: twice }, { has: double }] }, all: true },
            }
      - user: "by month?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: month },
            }
  - name: "wrong file"
    turns:
      - user: "find the topics in patients.csv"
        means:
          - { tool: find_topics, rows: { file: patients.csv } }
      - user: "oops wrong file, I meant bank_chats.csv"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv } }
      - user: "how many in topic 0 or 1"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [topic=0|1] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "excluding premium"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [topic=0|1, plan!=Premium] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "hang on, phone"
        means: []
      - user: "back. save every chat with its topic to tagged.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments: { out: { has: tagged.xlsx }, limit: { any_of: [0, null] } },
            }
          - { tool: find_topics, rows: { file: bank_chats.csv }, arguments: { out: { has: tagged.xlsx } } }
  - name: "quoted bits"
    turns:
      - user: 'is "oh good, another late box" sarcastic'
        means:
          - { tool: detect_sarcasm, arguments: { texts: ["oh good, another late box"] } }
      - user: 'is "not bad at all" positive or negative'
        means:
          - { tool: detect_sentiment, arguments: { texts: [not bad at all] } }
      - user: 'are "where is my order?" and "has it shipped?" the same question'
        means:
          - { tool: compare_questions, arguments: { a: { has: where is my order }, b: { has: has it shipped } } }
      - user: "whats the word for money paid back to a customer"
        means:
          - { tool: guess_word, arguments: { definitions: { any_of: [[money paid back to a customer], $any] } } }
      - user: "anyway, late deliveries in tickets.csv, how many"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: late }, all: true } }
  - name: "odd jobs"
    turns:
      - user: 'how similar are "screen is dim" and "display is too dark"'
        means:
          - { tool: score_similarity, arguments: { a: screen is dim, b: display is too dark } }
      - user: "find reviews like that in laptops.csv"
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv },
              arguments: { query: { any_of: [{ has: dim }, { has: dark }] }, all: { any_of: [true, null] } },
            }
      - user: "make up 3 reviews in the style of the whole file"
        means:
          - { tool: generate_text, rows: { file: laptops.csv }, arguments: { count: 3 } }
      - user: "lol those are awful"
        means: []
      - user: "how many real ones from India or Canada last year"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [country=India|Canada, review_date=2026] },
              arguments: { limit: { any_of: [0, null] } },
            }
