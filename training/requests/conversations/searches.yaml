# Model-written and model-labelled, from the tools' schemas and the files alone.
conversations:
  - name: "coffee refunds"
    turns:
      - user: "how many people in tickets.csv are after a refund?"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: refund }, all: true } }
      - user: "which channels did they use?"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { group_by: [channel] } }
      - user: "and what mood are they in"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, found: true } }
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { group_by: [sentiment] } }
      - user: "how does that compare with the mood of the whole inbox?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv } }
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [sentiment] } }
      - user: "total tickets per month please"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [created], period: month } }
      - user: "lovely, ta"
        means: []
  - name: "chat logins"
    turns:
      - user: "tickets.csv, chat only: count the ones about passwords"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: [channel=chat] },
              arguments: { query: { has: password }, all: true },
            }
      - user: "same for crashes"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: [channel=chat] },
              arguments: { query: { has: crash }, all: true },
            }
      - user: "let me read three of them"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=chat], found: true },
              arguments: { limit: 3 },
            }
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: [channel=chat] },
              arguments: { query: { has: crash }, all: { any_of: [true, null] }, limit: 3 },
            }
      - user: "and if you count crashes on every channel?"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: crash }, all: true } }
      - user: "ok enough about the app. what do our customers write in about generally?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
  - name: "one star coffee"
    turns:
      - user: "How many tickets got a rating of 1 in tickets.csv?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating=1] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Any of them about burnt beans?"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: [rating=1] },
              arguments: { query: { has: burnt }, all: { any_of: [true, null] } },
            }
      - user: "Look for burnt taste whatever the rating, I need a number for the roaster"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: burnt }, all: true } }
      - user: "Month by month?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: month },
            }
      - user: "Put those in burnt.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { out: { has: burnt.xlsx }, limit: { any_of: [$any, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: burnt }, all: true, out: { has: burnt.xlsx } },
            }
      - user: "Last thing, average rating over all tickets"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { mean: rating, limit: { any_of: [0, null] } } }
  - name: "june parcels"
    turns:
      - user: "what came up in June 2026 in tickets.csv"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [created=2026-06] } }
      - user: "how many that month were about late deliveries"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: [created=2026-06] },
              arguments: { query: { has: late }, all: true },
            }
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: [created=2026-06] },
              arguments: { query: { has: deliver }, all: true },
            }
      - user: "and since the start of the year?"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: late }, all: true } }
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: deliver }, all: true } }
      - user: "show just the emails among those"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=email], found: true },
              arguments: { limit: { any_of: [$any, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: [channel=email] },
              arguments: { query: { has: deliver }, all: { any_of: [true, null] } },
            }
      - user: "zooming out, is any topic growing across the tickets?"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: { any_of: [created, null] } } }
      - user: "hm, I should warn the warehouse"
        means: []
  - name: "grinder trouble"
    turns:
      - user: "find all the grinder tickets in tickets.csv"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: grinder }, all: true } }
      - user: "what do they rate us on average?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { mean: rating, limit: { any_of: [0, null] } },
            }
      - user: "are any being sarcastic"
        means:
          - { tool: detect_sarcasm, rows: { file: tickets.csv, found: true } }
      - user: "check the entire file for sarcasm actually"
        means:
          - { tool: detect_sarcasm, rows: { file: tickets.csv } }
      - user: "how many tickets have no rating at all?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating=] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "web form moods"
    turns:
      - user: "are the web form people in tickets.csv happy or not?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, where: [channel=web form] } }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=web form] },
              arguments: { group_by: [sentiment] },
            }
      - user: "read me 5 unhappy ones"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=web form, sentiment=negative] },
              arguments: { limit: 5 },
            }
      - user: "is any channel really grumpier than the others?"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: channel, of: sentiment } }
      - user: "top complaints from everybody"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: [sentiment=negative] } }
      - user: "call topic 0 Fix first"
        means:
          - {
              tool: label_topics,
              rows: { file: tickets.csv, where: [feedback_kinds=problem] },
              arguments: { labels: [0=Fix first] },
            }
          - {
              tool: label_topics,
              rows: { file: tickets.csv, where: [sentiment=negative] },
              arguments: { labels: [0=Fix first] },
            }
      - user: "can you email that to my colleague?"
        means: []
  - name: "cancellations q2"
    turns:
      - user: "In tickets.csv how many wanted to cancel, from April onwards?"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: [created>=2026-04] },
              arguments: { query: { has: cancel }, all: true },
            }
      - user: "what about pausing, same period"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: [created>=2026-04] },
              arguments: { query: { has: paus }, all: true },
            }
      - user: "drop the date limit"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: paus }, all: true } }
      - user: "break that down by rating"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { group_by: [rating] } }
      - user: "now write up all the tickets as a report"
        means:
          - { tool: write_report, rows: { file: tickets.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "pending top ups"
    turns:
      - user: "bank_chats.csv - how many chats are about top ups?"
        means:
          - { tool: search_texts, rows: { file: bank_chats.csv }, arguments: { query: { has: top }, all: true } }
      - user: "how many of those never got resolved"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv, where: [resolved=no] },
              arguments: { query: { has: top }, all: true },
            }
      - user: "what plans are the unresolved ones on?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no], found: true },
              arguments: { group_by: [plan] },
            }
      - user: "and our total unresolved, on any subject?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what are they about"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [resolved=no] } }
      - user: "yeah that matches what the agents tell me"
        means: []
  - name: "london cards"
    turns:
      - user: "show me London chats about a card not arriving in bank_chats.csv"
        means:
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv, where: [region=London] },
              arguments: { query: { has: card }, all: { any_of: [true, null] } },
            }
      - user: "anything on exchange rates there?"
        means:
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv, where: [region=London] },
              arguments: { query: { has: exchange }, all: { any_of: [true, null] } },
            }
      - user: "how many raise that nationwide?"
        means:
          - { tool: search_texts, rows: { file: bank_chats.csv }, arguments: { query: { has: exchange }, all: true } }
      - user: "per region pls"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv, found: true }, arguments: { group_by: [region] } }
      - user: "for comparison, how many chats does each region have in total"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { group_by: [region] } }
  - name: "premium urgent"
    turns:
      - user: "Count the urgent Premium chats in bank_chats.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [priority=Urgent, plan=Premium] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "How long did they wait on average?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [priority=Urgent, plan=Premium] },
              arguments: { mean: wait_minutes, limit: { any_of: [0, null] } },
            }
      - user: "And urgent ones on any plan?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [priority=Urgent] },
              arguments: { mean: wait_minutes, limit: { any_of: [0, null] } },
            }
      - user: "How many of these are about transfers?"
        means:
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv, where: [priority=Urgent] },
              arguments: { query: { has: transfer }, all: true },
            }
      - user: "Start over with all chats. Do the plans ask about different things?"
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: plan } }
  - name: "bank refund tone"
    turns:
      - user: "pull every refund chat out of bank_chats.csv"
        means:
          - { tool: search_texts, rows: { file: bank_chats.csv }, arguments: { query: { has: refund }, all: true } }
      - user: "do they sound angry?"
        means:
          - { tool: detect_sentiment, rows: { file: bank_chats.csv, found: true } }
          - { tool: read_rows, rows: { file: bank_chats.csv, found: true }, arguments: { group_by: [sentiment] } }
      - user: "the 3 who waited longest"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, found: true },
              arguments: { limit: 3, sort: [wait_minutes desc] },
            }
      - user: "who waited longest in the whole file? top 5"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { limit: 5, sort: [wait_minutes desc] } }
      - user: "an hour, ouch"
        means: []
      - user: "what topics go with low csat overall"
        means:
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: csat } }
  - name: "low csat"
    turns:
      - user: "what do people with csat 2 or under talk about in bank_chats.csv"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [csat<=2] } }
      - user: "give me 4 from topic 1"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv, where: [csat<=2, topic=1] }, arguments: { limit: 4 } }
      - user: "leave the topics. among all the low scorers how many mention contactless?"
        means:
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv, where: [csat<=2] },
              arguments: { query: { has: contactless }, all: true },
            }
      - user: "and regardless of score"
        means:
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv },
              arguments: { query: { has: contactless }, all: true },
            }
      - user: "save em as contactless.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, found: true },
              arguments: { out: { has: contactless.csv }, limit: { any_of: [$any, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv },
              arguments: { query: { has: contactless }, all: true, out: { has: contactless.csv } },
            }
  - name: "north basic"
    turns:
      - user: "How do Basic customers in the North feel? Its bank_chats.csv"
        means:
          - { tool: detect_sentiment, rows: { file: bank_chats.csv, where: [plan=Basic, region=North] } }
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [plan=Basic, region=North] },
              arguments: { group_by: [sentiment] },
            }
      - user: "sorry I meant the South"
        means:
          - { tool: detect_sentiment, rows: { file: bank_chats.csv, where: [plan=Basic, region=South] } }
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [plan=Basic, region=South] },
              arguments: { group_by: [sentiment] },
            }
      - user: "list their chats"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [plan=Basic, region=South] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "too few. take Basic everywhere and count questions about disposable cards"
        means:
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv, where: [plan=Basic] },
              arguments: { query: { has: disposable }, all: true },
            }
      - user: "separate question: sentiment by priority for the full log"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments: { group_by: [priority, sentiment], share_of: { any_of: [priority, sentiment, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments: { group_by: [sentiment, priority], share_of: { any_of: [priority, sentiment, null] } },
            }
          - { tool: compare_groups, rows: { file: bank_chats.csv }, arguments: { by: priority, of: sentiment } }
      - user: "great, off to my meeting"
        means: []
  - name: "declined payments"
    turns:
      - user: "number of declined payment chats in bank_chats.csv?"
        means:
          - { tool: search_texts, rows: { file: bank_chats.csv }, arguments: { query: { has: declin }, all: true } }
      - user: "by quarter"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, found: true },
              arguments: { group_by: [opened_at], period: quarter },
            }
      - user: "only the ones since July, let me see them"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [opened_at>=2026-07], found: true },
              arguments: { limit: { any_of: [$any, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: bank_chats.csv, where: [opened_at>=2026-07] },
              arguments: { query: { has: declin }, all: { any_of: [true, null] } },
            }
      - user: "how many chats did we handle altogether last year?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [opened_at=2026] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { limit: { any_of: [0, null] } } }
          - { tool: inspect_file, rows: { file: bank_chats.csv } }
      - user: "sort the lot into cards, transfers, top-ups and refunds"
        means:
          - {
              tool: classify_texts,
              rows: { file: bank_chats.csv },
              arguments: { labels: [cards, transfers, top-ups, refunds] },
            }
      - user: "open up the transfers pile"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [predicted_label=transfers] },
              arguments: { limit: { any_of: [$any, null] } },
            }
  - name: "rude staff"
    turns:
      - user: "How many diners mention rude staff in Diner Feedback 2026.csv?"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { query: { has: rude }, all: true },
            }
      - user: "Which branches?"
        means:
          - { tool: read_rows, rows: { file: Diner Feedback 2026.csv, found: true }, arguments: { group_by: [Branch] } }
      - user: "Show me the York ones"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=York], found: true },
              arguments: { limit: { any_of: [$any, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=York] },
              arguments: { query: { has: rude }, all: { any_of: [true, null] } },
            }
      - user: "What is the mood at York generally, not just those?"
        means:
          - { tool: detect_sentiment, rows: { file: Diner Feedback 2026.csv, where: [Branch=York] } }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=York] },
              arguments: { group_by: [sentiment] },
            }
      - user: "And for the chain as a whole?"
        means:
          - { tool: detect_sentiment, rows: { file: Diner Feedback 2026.csv } }
          - { tool: read_rows, rows: { file: Diner Feedback 2026.csv }, arguments: { group_by: [sentiment] } }
      - user: "I'll have a word with the manager"
        means: []
  - name: "leeds waits"
    turns:
      - user: "Diner Feedback 2026.csv, Leeds branch. what are the main gripes"
        means:
          - {
              tool: find_topics,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Leeds, feedback_kinds=problem] },
            }
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [Branch=Leeds, sentiment=negative] } }
      - user: "out of all the Leeds comments how many are about waiting"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Leeds] },
              arguments: { query: { has: wait }, all: true },
            }
      - user: "would those people come back?"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Leeds], found: true },
              arguments: { group_by: [Would you come back?] },
            }
      - user: "what did all our guests answer to that question"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { group_by: [Would you come back?] },
            }
      - user: "average NPS for each of the four branches"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { group_by: [Branch], mean: NPS, sort: { any_of: [$any, null] } },
            }
  - name: "tourist prices"
    turns:
      - user: "do tourists say anything about prices in Diner Feedback 2026.csv"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv, where: [Customer type=Tourist] },
              arguments: { query: { has: pric }, all: { any_of: [true, null] } },
            }
      - user: "or portions?"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv, where: [Customer type=Tourist] },
              arguments: { query: { has: portion }, all: { any_of: [true, null] } },
            }
      - user: "what about the regulars, same subject"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv, where: [Customer type=Regular] },
              arguments: { query: { has: portion }, all: { any_of: [true, null] } },
            }
      - user: "count portion comments from every type of customer"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { query: { has: portion }, all: true },
            }
      - user: "good or bad mostly?"
        means:
          - { tool: detect_sentiment, rows: { file: Diner Feedback 2026.csv, found: true } }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, found: true },
              arguments: { group_by: [sentiment] },
            }
      - user: "moving on - do the age groups talk about different stuff? use the full survey"
        means:
          - { tool: compare_groups, rows: { file: Diner Feedback 2026.csv }, arguments: { by: Age group } }
  - name: "never again"
    turns:
      - user: "in Diner Feedback 2026.csv how many said No to coming back"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Would you come back?=No] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how old are they"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Would you come back?=No] },
              arguments: { group_by: [Age group] },
            }
      - user: "did any of them bring up noise"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv, where: [Would you come back?=No] },
              arguments: { query: { has: nois }, all: { any_of: [true, null] } },
            }
      - user: "did anyone at all?"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { query: { has: nois }, all: { any_of: [true, null] } },
            }
      - user: "is it normal for restaurants to get this much stick? just curious"
        means: []
  - name: "wine list"
    turns:
      - user: "I need every comment on wine from Diner Feedback 2026.csv"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { query: { has: wine }, all: true },
            }
      - user: "whats their average NPS"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, found: true },
              arguments: { mean: NPS, limit: { any_of: [0, null] } },
            }
      - user: "vs everyone's?"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { mean: NPS, limit: { any_of: [0, null] } },
            }
      - user: "how many responses have we had from each customer type"
        means:
          - { tool: read_rows, rows: { file: Diner Feedback 2026.csv }, arguments: { group_by: [Customer type] } }
      - user: "do a Word report on the whole survey"
        means:
          - { tool: write_report, rows: { file: Diner Feedback 2026.csv }, arguments: { out: { has: .docx } } }
  - name: "riverside young"
    turns:
      - user: "Sentiment for the 18-24s at Riverside, from Diner Feedback 2026.csv"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: Diner Feedback 2026.csv, where: [Age group=18-24, Branch=Riverside] },
            }
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Age group=18-24, Branch=Riverside] },
              arguments: { group_by: [sentiment] },
            }
      - user: "show the negative comments"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Age group=18-24, Branch=Riverside, sentiment=negative] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "now Riverside at any age, good and bad: how many talk about the waiters?"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Riverside] },
              arguments: { query: { has: waiter }, all: true },
            }
      - user: "four examples"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Riverside], found: true },
              arguments: { limit: 4 },
            }
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=Riverside] },
              arguments: { query: { has: waiter }, all: { any_of: [true, null] }, limit: 4 },
            }
      - user: "Do the branches really differ in how people feel?"
        means:
          - { tool: compare_groups, rows: { file: Diner Feedback 2026.csv }, arguments: { by: Branch, of: sentiment } }
      - user: "right, good to know"
        means: []
  - name: "promoters"
    turns:
      - user: "what do the 9s and 10s on NPS talk about? Diner Feedback 2026.csv"
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [NPS>=9] } }
      - user: "how many of them mention dessert"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv, where: [NPS>=9] },
              arguments: { query: { has: dessert }, all: true },
            }
      - user: "any score, how many on dessert"
        means:
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { query: { has: dessert }, all: true },
            }
      - user: "export these for the pastry chef, desserts.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, found: true },
              arguments: { out: { has: desserts.xlsx }, limit: { any_of: [$any, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { query: { has: dessert }, all: true, out: { has: desserts.xlsx } },
            }
      - user: "and the main themes in the entire file?"
        means:
          - { tool: find_topics, rows: { file: Diner Feedback 2026.csv } }
      - user: "merge topics 1 and 2"
        means:
          - {
              tool: label_topics,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { merge: { any_of: [[1+2], [2+1]] } },
            }
  - name: "battery drain"
    turns:
      - user: "count battery drain reviews in app reviews.csv"
        means:
          - { tool: search_texts, rows: { file: app reviews.csv }, arguments: { query: { has: battery }, all: true } }
      - user: "stars for those?"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, found: true }, arguments: { group_by: [stars] } }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, found: true },
              arguments: { mean: stars, limit: { any_of: [0, null] } },
            }
      - user: "who gave 4 or 5 anyway? show me"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [stars>=4], found: true },
              arguments: { limit: { any_of: [$any, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: app reviews.csv, where: [stars>=4] },
              arguments: { query: { has: battery }, all: { any_of: [true, null] } },
            }
      - user: "star breakdown for the whole dataset"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [stars] } }
      - user: "what are users asking for, across all reviews"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [feedback_kinds=request] } }
  - name: "bug label freezes"
    turns:
      - user: "app reviews.csv: of the ones labelled BUG, how many are about freezing?"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv, where: [label=BUG] },
              arguments: { query: { has: freez }, all: true },
            }
      - user: "and force closing?"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv, where: [label=BUG] },
              arguments: { query: { has: clos }, all: true },
            }
      - user: "the labels might be off, ignore them and count that again"
        means:
          - { tool: search_texts, rows: { file: app reviews.csv }, arguments: { query: { has: clos }, all: true } }
      - user: "so what labels did these get"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, found: true }, arguments: { group_by: [label] } }
      - user: "thought so"
        means: []
      - user: "how many reviews are there under each label in total"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [label] } }
  - name: "one star ads"
    turns:
      - user: "show 1 star reviews that moan about ads in app reviews.csv"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv, where: [stars=1] },
              arguments: { query: { has: ad }, all: { any_of: [true, null] } },
            }
      - user: "include 2 stars too"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv, where: [stars<=2] },
              arguments: { query: { has: ad }, all: { any_of: [true, null] } },
            }
      - user: "in that same range, how many blame an update?"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv, where: [stars<=2] },
              arguments: { query: { has: update }, all: true },
            }
      - user: "read me six"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [stars<=2], found: true },
              arguments: { limit: 6 },
            }
          - {
              tool: search_texts,
              rows: { file: app reviews.csv, where: [stars<=2] },
              arguments: { query: { has: update }, all: { any_of: [true, null] }, limit: 6 },
            }
      - user: "done with the bad ones. overall sentiment of the file?"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv } }
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [sentiment] } }
  - name: "five star feelings"
    turns:
      - user: "How many five-star reviews does app reviews.csv have?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [stars=5] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Are they all actually positive?"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv, where: [stars=5] } }
          - { tool: read_rows, rows: { file: app reviews.csv, where: [stars=5] }, arguments: { group_by: [sentiment] } }
      - user: "Let's see the ones that aren't"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [stars=5, sentiment!=positive] },
              arguments: { limit: { any_of: [$any, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [stars=5, sentiment=negative] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Cross sentiment with stars for everything"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { group_by: [stars, sentiment], share_of: { any_of: [stars, sentiment, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { group_by: [sentiment, stars], share_of: { any_of: [stars, sentiment, null] } },
            }
      - user: "Are there duplicate reviews anywhere in the file?"
        means:
          - { tool: find_duplicates, rows: { file: app reviews.csv } }
      - user: "Thanks, that helps a lot."
        means: []
  - name: "app crashes"
    turns:
      - user: "how big a deal are crashes in app reviews.csv? give me a count"
        means:
          - { tool: search_texts, rows: { file: app reviews.csv }, arguments: { query: { has: crash }, all: true } }
      - user: "which apps"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, found: true },
              arguments: { group_by: [app], sort: { any_of: [$any, null] } },
            }
      - user: "group the crash reviews into 3 topics"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, found: true }, arguments: { topics: 3 } }
      - user: "now 8 topics for all 500"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv }, arguments: { topics: 8 } }
      - user: "how do ppl feel about each"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv } }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { group_by: [topic, sentiment], share_of: { any_of: [topic, sentiment, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { group_by: [sentiment, topic], share_of: { any_of: [topic, sentiment, null] } },
            }
  - name: "feature wishes"
    turns:
      - user: "show me ten FEATURE rows from app reviews.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=FEATURE] },
              arguments: { limit: { any_of: [10, null] } },
            }
      - user: "next ten"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=FEATURE] },
              arguments: { limit: { any_of: [10, null] }, offset: 10 },
            }
      - user: "any of the feature ones about syncing?"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv, where: [label=FEATURE] },
              arguments: { query: { has: sync }, all: { any_of: [true, null] } },
            }
      - user: "try it on the whole thing"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { has: sync }, all: { any_of: [true, null] } },
            }
      - user: "can you reply to them on the Play Store for me"
        means: []
      - user: "fine. mean stars per label, all reviews"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { group_by: [label], mean: stars, sort: { any_of: [$any, null] } },
            }
  - name: "privacy worry"
    turns:
      - user: "what do the SECURITY reviews say in app reviews.csv? just show them"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=SECURITY] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "surely theres more. count anything about permissions under any label"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { has: permission }, all: true },
            }
      - user: "how many of those are negative"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [sentiment=negative], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
          - { tool: detect_sentiment, rows: { file: app reviews.csv, found: true } }
          - { tool: read_rows, rows: { file: app reviews.csv, found: true }, arguments: { group_by: [sentiment] } }
      - user: "and how many negative reviews are there altogether?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [sentiment=negative] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - { tool: detect_sentiment, rows: { file: app reviews.csv } }
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [sentiment] } }
      - user: "dump them to negative.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [sentiment=negative] },
              arguments: { out: { has: negative.csv }, limit: { any_of: [$any, null] } },
            }
  - name: "react devtools"
    turns:
      - user: "how many react issues in issues.csv are about devtools"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [repo=facebook/react] },
              arguments: { query: { has: tools }, all: true },
            }
      - user: "split by label"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=facebook/react], found: true },
              arguments: { group_by: [label] },
            }
      - user: "any dupes among them?"
        means:
          - { tool: find_duplicates, rows: { file: issues.csv, where: [repo=facebook/react], found: true } }
      - user: "run the dupe check over all three repos, every issue"
        means:
          - { tool: find_duplicates, rows: { file: issues.csv } }
      - user: "issue count per repo"
        means:
          - { tool: read_rows, rows: { file: issues.csv }, arguments: { group_by: [repo] } }
      - user: "cool cool"
        means: []
  - name: "tensorflow gpu"
    turns:
      - user: "issues.csv, tensorflow bugs only. find GPU stuff"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow, label=bug] },
              arguments: { query: { has: gpu }, all: { any_of: [true, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow, label=bug] },
              arguments: { query: { has: GPU }, all: { any_of: [true, null] } },
            }
      - user: "now crashes, how many"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow, label=bug] },
              arguments: { query: { has: crash }, all: true },
            }
      - user: "still tensorflow but any label"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow] },
              arguments: { query: { has: crash }, all: true },
            }
      - user: "and across the whole tracker?"
        means:
          - { tool: search_texts, rows: { file: issues.csv }, arguments: { query: { has: crash }, all: true } }
      - user: "which repo has most of them"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, found: true },
              arguments: { group_by: [repo], sort: { any_of: [$any, null] } },
            }
  - name: "vscode features"
    turns:
      - user: "What are the vscode feature requests about in issues.csv?"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [repo=microsoft/vscode, label=feature] } }
      - user: "How many of them involve the terminal?"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [repo=microsoft/vscode, label=feature] },
              arguments: { query: { has: terminal }, all: true },
            }
      - user: "Show those"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=microsoft/vscode, label=feature], found: true },
              arguments: { limit: { any_of: [$any, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [repo=microsoft/vscode, label=feature] },
              arguments: { query: { has: terminal }, all: { any_of: [true, null] } },
            }
      - user: "How many feature requests do we have over all repos, on anything?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [label=feature] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Per year?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [label=feature] },
              arguments: { group_by: [created], period: year },
            }
  - name: "install pain"
    turns:
      - user: "count installation problems in issues.csv"
        means:
          - { tool: search_texts, rows: { file: issues.csv }, arguments: { query: { has: install }, all: true } }
      - user: "newest 5"
        means:
          - { tool: read_rows, rows: { file: issues.csv, found: true }, arguments: { limit: 5, sort: [created desc] } }
      - user: "whats the tone of the install ones"
        means:
          - { tool: detect_sentiment, rows: { file: issues.csv, found: true } }
          - { tool: read_rows, rows: { file: issues.csv, found: true }, arguments: { group_by: [sentiment] } }
      - user: "forget installs, does tone differ between the repos?"
        means:
          - { tool: compare_groups, rows: { file: issues.csv }, arguments: { by: repo, of: sentiment } }
      - user: "makes sense, titles are pretty dry"
        means: []
      - user: "whats rising over time in the file as a whole"
        means:
          - { tool: compare_groups, rows: { file: issues.csv }, arguments: { by: { any_of: [created, null] } } }
  - name: "questions 2023"
    turns:
      - user: "how many issues labelled question were opened in 2023? issues.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [label=question, created=2023] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "where were they filed"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [label=question, created=2023] },
              arguments: { group_by: [repo] },
            }
      - user: "search them for python"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [label=question, created=2023] },
              arguments: { query: { has: ython }, all: { any_of: [true, null] } },
            }
      - user: "search everything for it, any year any label"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: ython }, all: { any_of: [true, null] } },
            }
      - user: "give me a repo by label table of the full export"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv },
              arguments: { group_by: [repo, label], share_of: { any_of: [repo, label, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: issues.csv },
              arguments: { group_by: [label, repo], share_of: { any_of: [repo, label, null] } },
            }
  - name: "hooks history"
    turns:
      - user: "all issues about hooks in issues.csv please"
        means:
          - { tool: search_texts, rows: { file: issues.csv }, arguments: { query: { has: hook }, all: true } }
      - user: "when were they raised, by year"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, found: true },
              arguments: { group_by: [created], period: year },
            }
      - user: "hide the bugs and list the rest"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [label!=bug], found: true },
              arguments: { limit: { any_of: [$any, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [label!=bug] },
              arguments: { query: { has: hook }, all: { any_of: [true, null] } },
            }
      - user: "whats the oldest issue in the entire file"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv },
              arguments: { limit: { any_of: [1, null] }, sort: { any_of: [[created], [created asc]] } },
            }
      - user: "wow, 2016"
        means: []
      - user: "markdown report on all issues, comparing repos"
        means:
          - { tool: write_report, rows: { file: issues.csv }, arguments: { out: { has: .md }, by: [repo] } }
  - name: "not react"
    turns:
      - user: "main themes in issues.csv, leaving out react"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [repo!=facebook/react] } }
      - user: "show some from topic 2"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo!=facebook/react, topic=2] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "put react back in and count build failures over everything"
        means:
          - { tool: search_texts, rows: { file: issues.csv }, arguments: { query: { has: build }, all: true } }
      - user: "how many of these are tagged bug"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [label=bug], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [label=bug] },
              arguments: { query: { has: build }, all: true },
            }
      - user: "could you train a classifier on the label column, all 400 rows"
        means:
          - {
              tool: train_classifier,
              rows: { file: issues.csv },
              arguments: { label_column: label, name: { any_of: [$any, null] } },
            }
  - name: "laptop battery"
    turns:
      - user: "How many reviews in laptops.csv talk about battery life?"
        means:
          - { tool: search_texts, rows: { file: laptops.csv }, arguments: { query: { has: battery }, all: true } }
      - user: "Are they happy with it?"
        means:
          - { tool: detect_sentiment, rows: { file: laptops.csv, found: true } }
          - { tool: read_rows, rows: { file: laptops.csv, found: true }, arguments: { group_by: [sentiment] } }
      - user: "Split that by model"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, found: true },
              arguments: { group_by: [product, sentiment], share_of: { any_of: [product, sentiment, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: laptops.csv, found: true },
              arguments: { group_by: [sentiment, product], share_of: { any_of: [product, sentiment, null] } },
            }
          - {
              tool: compare_groups,
              rows: { file: laptops.csv, found: true },
              arguments: { by: product, of: sentiment },
            }
      - user: "Now the same split for all reviews, not only battery"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments: { group_by: [product, sentiment], share_of: { any_of: [product, sentiment, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments: { group_by: [sentiment, product], share_of: { any_of: [product, sentiment, null] } },
            }
          - { tool: compare_groups, rows: { file: laptops.csv }, arguments: { by: product, of: sentiment } }
      - user: "How many reviews per country do we have in all?"
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { group_by: [country] } }
      - user: "More from India than I expected."
        means: []
  - name: "slate keyboard"
    turns:
      - user: "what do Slate owners say about the keyboard? laptops.csv"
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv, where: [product=Slate] },
              arguments: { query: { has: keyboard }, all: { any_of: [true, null] } },
            }
      - user: "and the screen"
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv, where: [product=Slate] },
              arguments: { query: { has: screen }, all: { any_of: [true, null] } },
            }
      - user: "Titan X?"
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv, where: [product=Titan X] },
              arguments: { query: { has: screen }, all: { any_of: [true, null] } },
            }
      - user: "how many screen comments over the whole range"
        means:
          - { tool: search_texts, rows: { file: laptops.csv }, arguments: { query: { has: screen }, all: true } }
      - user: "avg score on those"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, found: true },
              arguments: { mean: score, limit: { any_of: [0, null] } },
            }
      - user: "and the avg for the full file"
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { mean: score, limit: { any_of: [0, null] } } }
  - name: "verified uk"
    turns:
      - user: "laptops.csv: number of verified UK reviews"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [verified=true, country=UK] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how do they feel"
        means:
          - { tool: detect_sentiment, rows: { file: laptops.csv, where: [verified=true, country=UK] } }
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [verified=true, country=UK] },
              arguments: { group_by: [sentiment] },
            }
      - user: "widen to verified buyers worldwide"
        means:
          - { tool: detect_sentiment, rows: { file: laptops.csv, where: [verified=true] } }
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [verified=true] },
              arguments: { group_by: [sentiment] },
            }
      - user: "how many of them mention customer support"
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv, where: [verified=true] },
              arguments: { query: { has: support }, all: true },
            }
      - user: "taking every review now, do verified and unverified write about different things?"
        means:
          - { tool: compare_groups, rows: { file: laptops.csv }, arguments: { by: verified } }
  - name: "fan noise"
    turns:
      - user: "find every mention of fan noise in laptops.csv"
        means:
          - { tool: search_texts, rows: { file: laptops.csv }, arguments: { query: { has: fan }, all: true } }
      - user: "which laptops are those"
        means:
          - { tool: read_rows, rows: { file: laptops.csv, found: true }, arguments: { group_by: [product] } }
      - user: "most helpful one first, list them"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, found: true },
              arguments: { limit: { any_of: [$any, null] }, sort: [helpful_votes desc] },
            }
      - user: "what are the 3 most upvoted reviews on any subject"
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { limit: 3, sort: [helpful_votes desc] } }
      - user: "biggest complaints overall?"
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: laptops.csv, where: [sentiment=negative] } }
      - user: "ok thats plenty for today"
        means: []
  - name: "cheap models"
    turns:
      - user: "For laptops under 500 in laptops.csv, what gets talked about?"
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [price<500] } }
      - user: "how many of those buyers say its slow"
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv, where: [price<500] },
              arguments: { query: { has: slow }, all: true },
            }
      - user: "and for the ones at 999 and up?"
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv, where: [price>=999] },
              arguments: { query: { has: slow }, all: true },
            }
      - user: "at any price"
        means:
          - { tool: search_texts, rows: { file: laptops.csv }, arguments: { query: { has: slow }, all: true } }
      - user: "save that list to slow.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, found: true },
              arguments: { out: { has: slow.csv }, limit: { any_of: [$any, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: laptops.csv },
              arguments: { query: { has: slow }, all: true, out: { has: slow.csv } },
            }
  - name: "charging 2026"
    turns:
      - user: "count charging problems in last years reviews, laptops.csv"
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv, where: [review_date=2026] },
              arguments: { query: { has: charg }, all: true },
            }
      - user: "where are those customers"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [review_date=2026], found: true },
              arguments: { group_by: [country] },
            }
      - user: "how many reviews came in that year in total?"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [review_date=2026] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "show me the count for every year"
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { group_by: [review_date], period: year } }
      - user: "has sentiment shifted over the whole period"
        means:
          - {
              tool: compare_groups,
              rows: { file: laptops.csv },
              arguments: { by: { any_of: [review_date, null] }, of: sentiment, period: { any_of: [year, null] } },
            }
      - user: "what laptop would you buy lol"
        means: []
  - name: "aero germany"
    turns:
      - user: "read me the German reviews of the Aero 13 in laptops.csv (country I mean)"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [country=Germany, product=Aero 13] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "add the Aero 15"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [country=Germany, product=Aero 13|Aero 15] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "anything about the trackpad in there"
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv, where: [country=Germany, product=Aero 13|Aero 15] },
              arguments: { query: { has: pad }, all: { any_of: [true, null] } },
            }
      - user: "clear the filters, how many trackpad reviews exist"
        means:
          - { tool: search_texts, rows: { file: laptops.csv }, arguments: { query: { has: pad }, all: true } }
      - user: "only want to read the negative ones"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [sentiment=negative], found: true },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "make my boss a report covering the complete file"
        means:
          - { tool: write_report, rows: { file: laptops.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "ambulance waits"
    turns:
      - user: "How many comments in patients.csv are about waiting for an ambulance?"
        means:
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: ambulance }, all: true } }
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: wait }, all: true } }
      - user: "What ratings did they give?"
        means:
          - { tool: read_rows, rows: { file: patients.csv, found: true }, arguments: { group_by: [rating] } }
      - user: "Could I read five?"
        means:
          - { tool: read_rows, rows: { file: patients.csv, found: true }, arguments: { limit: 5 } }
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: ambulance }, all: { any_of: [true, null] }, limit: 5 },
            }
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: wait }, all: { any_of: [true, null] }, limit: 5 },
            }
      - user: "Those are hard to read."
        means: []
      - user: "How do patients feel on the whole, across every response?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv } }
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [sentiment] } }
      - user: "Is there a real difference in that between the two trusts?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: trust, of: sentiment } }
  - name: "nhft food"
    turns:
      - user: "patients.csv, NHFT only - anything on food?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NHFT] },
              arguments: { query: { has: food }, all: { any_of: [true, null] } },
            }
      - user: "how many there talk about being listened to"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NHFT] },
              arguments: { query: { has: listen }, all: true },
            }
      - user: "both trusts together?"
        means:
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: listen }, all: true } }
      - user: "which question were they answering"
        means:
          - { tool: read_rows, rows: { file: patients.csv, found: true }, arguments: { group_by: [question] } }
      - user: "how many rows does each question have in the file overall"
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [question] } }
  - name: "improve answers"
    turns:
      - user: 'themes in the answers to "How could we improve?" in patients.csv'
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [question=How could we improve?] } }
      - user: "show me a few in topic 0"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [question=How could we improve?, topic=0] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "across all the answers to that question, how many mention transport"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [question=How could we improve?] },
              arguments: { query: { has: transport }, all: true },
            }
      - user: "now whichever question it was"
        means:
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: transport }, all: true } }
      - user: "positive or negative?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, found: true } }
          - { tool: read_rows, rows: { file: patients.csv, found: true }, arguments: { group_by: [sentiment] } }
      - user: "ok, noted for the board"
        means: []
  - name: "poor ratings"
    turns:
      - user: "In patients.csv 4 and 5 are the poor ratings. how many of those are there"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [rating=4|5] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "by trust"
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [rating=4|5] }, arguments: { group_by: [trust] } }
      - user: "do any mention pain"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [rating=4|5] },
              arguments: { query: { has: pain }, all: { any_of: [true, null] } },
            }
      - user: "what about pain across all ratings, how many"
        means:
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: pain }, all: true } }
      - user: "Stepping back to the full set, which topics go with which rating?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: rating } }
  - name: "kind staff"
    turns:
      - user: "I want some good news. Count the comments on kind staff in patients.csv"
        means:
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: kind }, all: true } }
      - user: "how many are NEAS"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NEAS], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NEAS] },
              arguments: { query: { has: kind }, all: true },
            }
          - { tool: read_rows, rows: { file: patients.csv, found: true }, arguments: { group_by: [trust] } }
      - user: "save the NEAS ones to thanks.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NEAS], found: true },
              arguments: { out: { has: thanks.xlsx }, limit: { any_of: [$any, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NEAS] },
              arguments: { query: { has: kind }, all: true, out: { has: thanks.xlsx } },
            }
      - user: "how many responses does NEAS have in total, about anything"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NEAS] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what are their top complaints"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NEAS, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NEAS, sentiment=negative] } }
      - user: "so much for good news"
        means: []
  - name: "call handlers"
    turns:
      - user: "find NEAS comments about call handlers in patients.csv"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NEAS] },
              arguments: { query: { has: call }, all: { any_of: [true, null] } },
            }
      - user: "and paramedics, a count this time"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NEAS] },
              arguments: { query: { has: paramedic }, all: true },
            }
      - user: "how many of those are positive"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NEAS, sentiment=positive], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
          - { tool: detect_sentiment, rows: { file: patients.csv, where: [trust=NEAS], found: true } }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NEAS], found: true },
              arguments: { group_by: [sentiment] },
            }
      - user: "how many positive comments in the whole survey, both trusts?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [sentiment=positive] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - { tool: detect_sentiment, rows: { file: patients.csv } }
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [sentiment] } }
      - user: "what are those about"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [sentiment=positive] } }
  - name: "skip non answers"
    turns:
      - user: "sentiment for patients.csv but skip rows that just say Did not answer"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, where: [text!=Did not answer] } }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [text!=Did not answer] },
              arguments: { group_by: [sentiment] },
            }
      - user: "per trust"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [text!=Did not answer] },
              arguments: { group_by: [trust, sentiment], share_of: { any_of: [trust, sentiment, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [text!=Did not answer] },
              arguments: { group_by: [sentiment, trust], share_of: { any_of: [trust, sentiment, null] } },
            }
          - {
              tool: compare_groups,
              rows: { file: patients.csv, where: [text!=Did not answer] },
              arguments: { by: trust, of: sentiment },
            }
      - user: "how many rows is it with nothing skipped?"
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { limit: { any_of: [0, null] } } }
          - { tool: inspect_file, rows: { file: patients.csv } }
      - user: "look for comments on mental health"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: mental }, all: { any_of: [true, null] } },
            }
      - user: "just 3 will do"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: mental }, all: { any_of: [true, null] }, limit: 3 },
            }
          - { tool: read_rows, rows: { file: patients.csv, found: true }, arguments: { limit: 3 } }
      - user: "write up the entire survey, title it Patient voice"
        means:
          - {
              tool: write_report,
              rows: { file: patients.csv },
              arguments: { out: { any_of: [$any, null] }, title: Patient voice },
            }
  - name: "visit waiting"
    turns:
      - user: "visit-survey.csv: in the could have done better answers, how many mention waiting?"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: wait }, all: true, column: [What could we have done better?] },
            }
      - user: "how did those people score us overall"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, found: true },
              arguments: { group_by: ["Overall, how was your experience?"] },
            }
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, found: true },
              arguments: { mean: "Overall, how was your experience?", limit: { any_of: [0, null] } },
            }
      - user: "show me 5 of their answers"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, found: true }, arguments: { limit: 5 } }
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: wait }, all: { any_of: [true, null] }, limit: 5 },
            }
      - user: "now the score breakdown for all respondents"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv },
              arguments: { group_by: ["Overall, how was your experience?"] },
            }
      - user: "what themes does everyone raise under what was good"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: [What was good about your visit?] },
            }
      - user: "that's nice to hear"
        means: []
  - name: "top scorers"
    turns:
      - user: "How many gave a 1 for overall experience in visit-survey.csv? 1 is the best"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=1"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "How many of them mention friendly staff in the what was good column?"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=1"] },
              arguments: { query: { has: friendly }, all: true, column: [What was good about your visit?] },
            }
      - user: "And feeling listened to?"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=1"] },
              arguments: { query: { has: listen }, all: true },
            }
      - user: "Same search, but whatever score they gave"
        means:
          - { tool: search_texts, rows: { file: visit-survey.csv }, arguments: { query: { has: listen }, all: true } }
      - user: "How many people filled in the survey altogether?"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv }, arguments: { limit: { any_of: [0, null] } } }
          - { tool: inspect_file, rows: { file: visit-survey.csv } }
  - name: "visit food"
    turns:
      - user: "get me all the comments about food in the what was good answers of visit-survey.csv"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: food }, all: true, column: [What was good about your visit?] },
            }
      - user: "are those really positive?"
        means:
          - { tool: detect_sentiment, rows: { file: visit-survey.csv, found: true } }
          - { tool: read_rows, rows: { file: visit-survey.csv, found: true }, arguments: { group_by: [sentiment] } }
      - user: "stick them in food.csv for catering"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, found: true },
              arguments: { out: { has: food.csv }, limit: { any_of: [$any, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: food }, all: true, out: { has: food.csv } },
            }
      - user: "ok, food aside. sentiment of all the done better answers"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: visit-survey.csv },
              arguments: { column: [What could we have done better?] },
            }
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv },
              arguments: { group_by: [sentiment], column: [What could we have done better?] },
            }
      - user: "show the negative ones pls"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [sentiment=negative] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "thank you, very useful"
        means: []
  - name: "unhappy visitors"
    turns:
      - user: "show people who put 4 or 5 for overall experience in visit-survey.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=4|5"] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "search their done better answers for ambulance delays"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=4|5"] },
              arguments:
                { query: { has: ambulance }, all: { any_of: [true, null] }, column: [What could we have done better?] },
            }
      - user: "how many say that in the whole survey?"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: ambulance }, all: true },
            }
      - user: "any of them still give us a 1? list them"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=1"], found: true },
              arguments: { limit: { any_of: [$any, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=1"] },
              arguments: { query: { has: ambulance }, all: { any_of: [true, null] } },
            }
      - user: "for all 250, do the done better topics vary with the overall score?"
        means:
          - {
              tool: compare_groups,
              rows: { file: visit-survey.csv },
              arguments: { by: "Overall, how was your experience?", column: [What could we have done better?] },
            }
  - name: "visit communication"
    turns:
      - user: "whats in visit-survey.csv"
        means:
          - { tool: inspect_file, rows: { file: visit-survey.csv } }
      - user: "count suggestions about communication in the last column"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: communicat }, all: true, column: [What could we have done better?] },
            }
      - user: "lemme see them"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, found: true },
              arguments: { limit: { any_of: [$any, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: communicat }, all: { any_of: [true, null] }, limit: { any_of: [$any, null] } },
            }
      - user: "how upset are they"
        means:
          - { tool: detect_sentiment, rows: { file: visit-survey.csv, found: true } }
          - { tool: read_rows, rows: { file: visit-survey.csv, found: true }, arguments: { group_by: [sentiment] } }
      - user: "now find 6 topics in that column, using everyones answers"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { topics: 6, column: [What could we have done better?] },
            }
      - user: "rename topic 3 to Follow up"
        means:
          - { tool: label_topics, rows: { file: visit-survey.csv }, arguments: { labels: [3=Follow up] } }
  - name: "score seven"
    turns:
      - user: "some rows in visit-survey.csv have 7 as the overall score, how many?"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=7"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "show me eight"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=7"] },
              arguments: { limit: 8 },
            }
      - user: "I think 7 means they skipped it, I will ask Jo"
        means: []
      - user: "how do they sound in the what was good answer"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=7"] },
              arguments: { column: [What was good about your visit?] },
            }
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=7"] },
              arguments: { group_by: [sentiment], column: [What was good about your visit?] },
            }
      - user: "and the whole sample on that question?"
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
  - name: "visit groups"
    turns:
      - user: "among overall scores 1 and 2 in visit-survey.csv, how many praise the activities in what was good"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?<=2"] },
              arguments: { query: { has: activit }, all: true, column: [What was good about your visit?] },
            }
      - user: "what about things being explained clearly"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?<=2"] },
              arguments: { query: { has: expla }, all: true },
            }
      - user: "take the score filter off"
        means:
          - { tool: search_texts, rows: { file: visit-survey.csv }, arguments: { query: { has: expla }, all: true } }
      - user: "count those by overall score"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, found: true },
              arguments: { group_by: ["Overall, how was your experience?"] },
            }
      - user: "finally a report on the survey as a whole, as visits.html"
        means:
          - { tool: write_report, rows: { file: visit-survey.csv }, arguments: { out: { has: visits.html } } }
      - user: "perfect, bye"
        means: []
