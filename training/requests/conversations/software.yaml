# Model-written and model-labelled, from the tools' schemas and the tables alone.
conversations:
  - name: "zd monday queue"
    turns:
      - user: "zendesk_export.csv status counts"
        means:
          - { tool: read_rows, rows: { file: zendesk_export.csv }, arguments: { group_by: [Status] } }
      - user: "open ones by prio"
        means:
          - {
              tool: read_rows,
              rows: { file: zendesk_export.csv, where: [Status=Open] },
              arguments: { group_by: [Priority] },
            }
      - user: "show me the urgents"
        means:
          - { tool: read_rows, rows: { file: zendesk_export.csv, where: [Status=Open, Priority=Urgent] } }
      - user: "high too, oldest first"
        means:
          - {
              tool: read_rows,
              rows: { file: zendesk_export.csv, where: [Status=Open, Priority=Urgent|High] },
              arguments: { sort: [Created at] },
            }
      - user: "dump all those to fire.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: zendesk_export.csv, where: [Status=Open, Priority=Urgent|High] },
              arguments: { sort: { any_of: [[Created at], null] }, out: { has: fire.csv } },
            }
      - user: "ty, standup in 2"
        means: []
  - name: "zd themes tidy"
    turns:
      - user: "what r ppl writing in about, zendesk_export.csv"
        means:
          - { tool: find_topics, rows: { file: zendesk_export.csv } }
      - user: "5 from topic 1"
        means:
          - { tool: read_rows, rows: { file: zendesk_export.csv, where: [topic=1] }, arguments: { limit: 5 } }
      - user: "call it Login trouble"
        means:
          - { tool: label_topics, rows: { file: zendesk_export.csv }, arguments: { labels: [1=Login trouble] } }
      - user: "2 and 3 look the same, combine"
        means:
          - { tool: label_topics, rows: { file: zendesk_export.csv }, arguments: { merge: { any_of: [[2+3], [3+2]] } } }
      - user: "any of these growing?"
        means:
          - {
              tool: compare_groups,
              rows: { file: zendesk_export.csv },
              arguments: { by: { any_of: [Created at, null] } },
            }
      - user: "write it up, word doc"
        means:
          - { tool: write_report, rows: { file: zendesk_export.csv }, arguments: { out: { has: .docx } } }
  - name: "zd sla misses"
    turns:
      - user: "how many tix missed sla in zendesk_export.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: zendesk_export.csv, where: [SLA breached=Yes] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "which teams"
        means:
          - {
              tool: read_rows,
              rows: { file: zendesk_export.csv, where: [SLA breached=Yes] },
              arguments: { group_by: [Assignee group] },
            }
      - user: "monthly instead"
        means:
          - {
              tool: read_rows,
              rows: { file: zendesk_export.csv, where: [SLA breached=Yes] },
              arguments: { group_by: [Created at], period: month },
            }
      - user: "avg first reply on those"
        means:
          - {
              tool: read_rows,
              rows: { file: zendesk_export.csv, where: [SLA breached=Yes] },
              arguments: { mean: First reply time (min), limit: { any_of: [0, null] } },
            }
      - user: "and the ones that didnt breach"
        means:
          - {
              tool: read_rows,
              rows: { file: zendesk_export.csv, where: [SLA breached=No] },
              arguments: { mean: First reply time (min), limit: { any_of: [0, null] } },
            }
      - user: "ok roughly what i figured"
        means: []
  - name: "zd refunds"
    turns:
      - user: "count refund tickets in zendesk_export.csv"
        means:
          - { tool: search_texts, rows: { file: zendesk_export.csv }, arguments: { query: { has: refund }, all: true } }
      - user: "split by plan"
        means:
          - { tool: read_rows, rows: { file: zendesk_export.csv, found: true }, arguments: { group_by: [Org plan] } }
      - user: "any of em not solved or closed? list"
        means:
          - { tool: read_rows, rows: { file: zendesk_export.csv, found: true, where: [Status!=Solved|Closed] } }
      - user: "different thing. search the whole export for double charges"
        means:
          - {
              tool: search_texts,
              rows: { file: zendesk_export.csv },
              arguments: { query: { has: charge }, all: { any_of: [true, null] } },
            }
      - user: "save hits > dbl.xlsx"
        means:
          - { tool: read_rows, rows: { file: zendesk_export.csv, found: true }, arguments: { out: { has: dbl.xlsx } } }
          - {
              tool: search_texts,
              rows: { file: zendesk_export.csv },
              arguments: { query: { has: charge }, all: { any_of: [true, null] }, out: { has: dbl.xlsx } },
            }
  - name: "zd bad csat"
    turns:
      - user: "csat breakdown for zendesk_export.csv"
        means:
          - { tool: read_rows, rows: { file: zendesk_export.csv }, arguments: { group_by: [Satisfaction Score] } }
      - user: "themes in the bad ones"
        means:
          - { tool: find_topics, rows: { file: zendesk_export.csv, where: [Satisfaction Score=Bad] } }
      - user: "too granular. exactly 4"
        means:
          - {
              tool: find_topics,
              rows: { file: zendesk_export.csv, where: [Satisfaction Score=Bad] },
              arguments: { topics: 4 },
            }
      - user: "examples of 0"
        means:
          - { tool: read_rows, rows: { file: zendesk_export.csv, where: [Satisfaction Score=Bad, topic=0] } }
      - user: "rename 0 -> Slow replies"
        means:
          - {
              tool: label_topics,
              rows: { file: zendesk_export.csv, where: [Satisfaction Score=Bad] },
              arguments: { labels: [0=Slow replies] },
            }
      - user: "all tickets now, csat x channel"
        means:
          - {
              tool: read_rows,
              rows: { file: zendesk_export.csv },
              arguments:
                {
                  group_by: { any_of: [[Satisfaction Score, Via], [Via, Satisfaction Score]] },
                  share_of: { any_of: [Satisfaction Score, Via, null] },
                },
            }
  - name: "zd reply times"
    turns:
      - user: "zendesk_export.csv avg FRT per channel"
        means:
          - {
              tool: read_rows,
              rows: { file: zendesk_export.csv },
              arguments: { group_by: [Via], mean: First reply time (min) },
            }
      - user: "per team"
        means:
          - {
              tool: read_rows,
              rows: { file: zendesk_export.csv },
              arguments: { group_by: [Assignee group], mean: First reply time (min) },
            }
      - user: "same, q4 only"
        means:
          - {
              tool: read_rows,
              rows: { file: zendesk_export.csv, where: [Created at=2026-Q4] },
              arguments: { group_by: [Assignee group], mean: First reply time (min) },
            }
      - user: "5 slowest first replies that quarter"
        means:
          - {
              tool: read_rows,
              rows: { file: zendesk_export.csv, where: [Created at=2026-Q4] },
              arguments: { sort: [First reply time (min) desc], limit: 5 },
            }
      - user: "whole year, how many waited over 4h"
        means:
          - {
              tool: read_rows,
              rows: { file: zendesk_export.csv, where: [First reply time (min)>240] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "of those how many enterprise"
        means:
          - {
              tool: read_rows,
              rows: { file: zendesk_export.csv, where: [First reply time (min)>240, Org plan=Enterprise] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "zd routing buckets"
    turns:
      - user: "bucket zendesk_export.csv into billing, bug, how-to, account access"
        means:
          - {
              tool: classify_texts,
              rows: { file: zendesk_export.csv },
              arguments: { labels: [billing, bug, how-to, account access] },
            }
      - user: "lemme see the bug ones"
        means:
          - { tool: read_rows, rows: { file: zendesk_export.csv, where: [predicted_label=bug] } }
      - user: "who are they assigned to, counts by group"
        means:
          - {
              tool: read_rows,
              rows: { file: zendesk_export.csv, where: [predicted_label=bug] },
              arguments: { group_by: [Assignee group] },
            }
      - user: "redo the buckets on everything, add shipping"
        means:
          - {
              tool: classify_texts,
              rows: { file: zendesk_export.csv },
              arguments: { labels: [billing, bug, how-to, account access, shipping] },
            }
      - user: "export as routed.csv"
        means:
          - { tool: read_rows, rows: { file: zendesk_export.csv }, arguments: { out: { has: routed.csv } } }
          - {
              tool: classify_texts,
              rows: { file: zendesk_export.csv },
              arguments: { labels: [billing, bug, how-to, account access, shipping], out: { has: routed.csv } },
            }
      - user: "can u push those tags back into zendesk"
        means: []
  - name: "zd unassigned"
    turns:
      - user: "tickets w no group in zendesk_export.csv, how many"
        means:
          - {
              tool: read_rows,
              rows: { file: zendesk_export.csv, where: [Assignee group=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "newest 8"
        means:
          - {
              tool: read_rows,
              rows: { file: zendesk_export.csv, where: [Assignee group=] },
              arguments: { sort: [Created at desc], limit: 8 },
            }
      - user: "train a model on the assigned ones to predict the group, name it router"
        means:
          - {
              tool: train_classifier,
              rows: { file: zendesk_export.csv },
              arguments: { label_column: Assignee group, name: router },
            }
          - {
              tool: train_classifier,
              rows: { file: zendesk_export.csv, where: [Assignee group!=] },
              arguments: { label_column: Assignee group, name: router },
            }
      - user: "run it on the unassigned"
        means:
          - {
              tool: classify_texts,
              rows: { file: zendesk_export.csv, where: [Assignee group=] },
              arguments: { classifier: router },
            }
      - user: "neat"
        means: []
  - name: "zd mood"
    turns:
      - user: "sentiment zendesk_export.csv"
        means:
          - { tool: detect_sentiment, rows: { file: zendesk_export.csv } }
      - user: "really different by channel or just noise"
        means:
          - { tool: compare_groups, rows: { file: zendesk_export.csv }, arguments: { by: Via, of: sentiment } }
      - user: "negative chats pls"
        means:
          - { tool: read_rows, rows: { file: zendesk_export.csv, where: [sentiment=negative, Via=Live chat] } }
      - user: "email rather"
        means:
          - { tool: read_rows, rows: { file: zendesk_export.csv, where: [sentiment=negative, Via=Email] } }
      - user: "topics across all the negatives, any channel"
        means:
          - { tool: find_topics, rows: { file: zendesk_export.csv, where: [sentiment=negative] } }
      - user: "flag sarcasm in the full file"
        means:
          - { tool: detect_sarcasm, rows: { file: zendesk_export.csv } }
  - name: "zd enterprise qbr"
    turns:
      - user: "qbr prep. top complaints from enterprise orgs in zendesk_export.csv"
        means:
          - {
              tool: find_topics,
              rows: { file: zendesk_export.csv, where: [Org plan=Enterprise, feedback_kinds=problem] },
            }
          - { tool: find_topics, rows: { file: zendesk_export.csv, where: [Org plan=Enterprise, sentiment=negative] } }
      - user: "what are they asking for"
        means:
          - {
              tool: find_topics,
              rows: { file: zendesk_export.csv, where: [Org plan=Enterprise, feedback_kinds=request] },
            }
      - user: "same q for business plan"
        means:
          - {
              tool: find_topics,
              rows: { file: zendesk_export.csv, where: [Org plan=Business, feedback_kinds=request] },
            }
      - user: "total ent tickets per quarter"
        means:
          - {
              tool: read_rows,
              rows: { file: zendesk_export.csv, where: [Org plan=Enterprise] },
              arguments: { group_by: [Created at], period: quarter },
            }
      - user: 'report on all the ent tickets, title "Enterprise QBR"'
        means:
          - {
              tool: write_report,
              rows: { file: zendesk_export.csv, where: [Org plan=Enterprise] },
              arguments: { out: { any_of: [$any, null] }, title: Enterprise QBR },
            }
      - user: "mail it to the account team"
        means: []
  - name: "zd reopened"
    turns:
      - user: "cols in zendesk_export.csv?"
        means:
          - { tool: inspect_file, rows: { file: zendesk_export.csv } }
      - user: "how many got reopened at all"
        means:
          - {
              tool: read_rows,
              rows: { file: zendesk_export.csv, where: [Reopens>0] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "3+ times"
        means:
          - {
              tool: read_rows,
              rows: { file: zendesk_export.csv, where: [Reopens>=3] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what r those about"
        means:
          - { tool: find_topics, rows: { file: zendesk_export.csv, where: [Reopens>=3] } }
      - user: "mean reopens by priority, all tix"
        means:
          - { tool: read_rows, rows: { file: zendesk_export.csv }, arguments: { group_by: [Priority], mean: Reopens } }
      - user: "leave out phone"
        means:
          - {
              tool: read_rows,
              rows: { file: zendesk_export.csv, where: [Via!=Phone call] },
              arguments: { group_by: [Priority], mean: Reopens },
            }
  - name: "zd dupes"
    turns:
      - user: "dupes in zendesk_export.csv"
        means:
          - { tool: find_duplicates, rows: { file: zendesk_export.csv } }
      - user: "only care about open + pending"
        means:
          - { tool: find_duplicates, rows: { file: zendesk_export.csv, where: [Status=Open|Pending] } }
      - user: "stricter, 0.9"
        means:
          - {
              tool: find_duplicates,
              rows: { file: zendesk_export.csv, where: [Status=Open|Pending] },
              arguments: { threshold: 0.9 },
            }
      - user: 'are "how do i reset my password" and "forgot pw, how do i get back in" the same q'
        means:
          - { tool: compare_questions, arguments: { a: { has: reset my password }, b: { has: forgot pw } } }
      - user: "k will make one macro"
        means: []
  - name: "zd tier two"
    turns:
      - user: "pull t2 tickets from zendesk_export.csv"
        means:
          - { tool: read_rows, rows: { file: zendesk_export.csv, where: [Assignee group=Tier 2 Technical] } }
      - user: "next 10"
        means:
          - {
              tool: read_rows,
              rows: { file: zendesk_export.csv, where: [Assignee group=Tier 2 Technical] },
              arguments: { offset: 10, limit: { any_of: [10, null] } },
            }
      - user: "any about timeouts"
        means:
          - {
              tool: search_texts,
              rows: { file: zendesk_export.csv, where: [Assignee group=Tier 2 Technical] },
              arguments: { query: { has: time }, all: { any_of: [true, null] } },
            }
      - user: "check t1 for that too, just t1"
        means:
          - {
              tool: search_texts,
              rows: { file: zendesk_export.csv, where: [Assignee group=Tier 1 Support] },
              arguments: { query: { has: time }, all: { any_of: [true, null] } },
            }
      - user: "across the whole export do teams get different topics"
        means:
          - { tool: compare_groups, rows: { file: zendesk_export.csv }, arguments: { by: Assignee group } }
      - user: "what about by plan"
        means:
          - { tool: compare_groups, rows: { file: zendesk_export.csv }, arguments: { by: Org plan } }
  - name: "nps headline"
    turns:
      - user: "score distribution in nps survey 2026.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: nps survey 2026.csv },
              arguments:
                {
                  group_by: [How likely are you to recommend us? (0-10)],
                  sort:
                    {
                      any_of:
                        [
                          [How likely are you to recommend us? (0-10)],
                          [How likely are you to recommend us? (0-10) desc],
                          null,
                        ],
                    },
                },
            }
      - user: "# of promoters"
        means:
          - {
              tool: read_rows,
              rows: { file: nps survey 2026.csv, where: [How likely are you to recommend us? (0-10)>=9] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "detractors?"
        means:
          - {
              tool: read_rows,
              rows: { file: nps survey 2026.csv, where: [How likely are you to recommend us? (0-10)<=6] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "those by region"
        means:
          - {
              tool: read_rows,
              rows: { file: nps survey 2026.csv, where: [How likely are you to recommend us? (0-10)<=6] },
              arguments: { group_by: [Sales region] },
            }
      - user: "why are they unhappy, themes from the reason col"
        means:
          - {
              tool: find_topics,
              rows: { file: nps survey 2026.csv, where: [How likely are you to recommend us? (0-10)<=6] },
              arguments: { column: [Main reason for your score] },
            }
      - user: "now promoters"
        means:
          - {
              tool: find_topics,
              rows: { file: nps survey 2026.csv, where: [How likely are you to recommend us? (0-10)>=9] },
              arguments: { column: [Main reason for your score] },
            }
  - name: "nps improve"
    turns:
      - user: "nps survey 2026.csv, topics in the improve question"
        means:
          - { tool: find_topics, rows: { file: nps survey 2026.csv }, arguments: { column: [What should we improve?] } }
      - user: "differ by role?"
        means:
          - { tool: compare_groups, rows: { file: nps survey 2026.csv }, arguments: { by: Your role } }
      - user: "company size?"
        means:
          - { tool: compare_groups, rows: { file: nps survey 2026.csv }, arguments: { by: Company size } }
      - user: "read me 3 of topic 2"
        means:
          - { tool: read_rows, rows: { file: nps survey 2026.csv, where: [topic=2] }, arguments: { limit: 3 } }
      - user: "2 = Reporting, 0 = Pricing"
        means:
          - {
              tool: label_topics,
              rows: { file: nps survey 2026.csv },
              arguments: { labels: { any_of: [[2=Reporting, 0=Pricing], [0=Pricing, 2=Reporting]] } },
            }
      - user: "how many devs in Reporting"
        means:
          - {
              tool: read_rows,
              rows: { file: nps survey 2026.csv, where: [topic=2, Your role=Developer] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "cool cool"
        means: []
  - name: "nps callbacks"
    turns:
      - user: "need a callback list. nps survey 2026.csv, scored 6 or under and ok to contact"
        means:
          - {
              tool: read_rows,
              rows:
                { file: nps survey 2026.csv, where: [How likely are you to recommend us? (0-10)<=6, OK to contact?=Y] },
            }
          - {
              tool: read_rows,
              rows:
                { file: nps survey 2026.csv, where: [How likely are you to recommend us? (0-10)<=6, OK to contact?=Y] },
              arguments: { out: $any },
            }
      - user: "lowest first"
        means:
          - {
              tool: read_rows,
              rows:
                { file: nps survey 2026.csv, where: [How likely are you to recommend us? (0-10)<=6, OK to contact?=Y] },
              arguments: { sort: [How likely are you to recommend us? (0-10)] },
            }
      - user: "drop apac, nobody covers it rn"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: nps survey 2026.csv,
                  where: [How likely are you to recommend us? (0-10)<=6, OK to contact?=Y, Sales region!=APAC],
                },
              arguments: { sort: { any_of: [[How likely are you to recommend us? (0-10)], null] } },
            }
      - user: "callbacks.xlsx pls"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: nps survey 2026.csv,
                  where: [How likely are you to recommend us? (0-10)<=6, OK to contact?=Y, Sales region!=APAC],
                },
              arguments:
                {
                  sort: { any_of: [[How likely are you to recommend us? (0-10)], null] },
                  out: { has: callbacks.xlsx },
                },
            }
      - user: "how many in the whole survey skipped the contact q"
        means:
          - {
              tool: read_rows,
              rows: { file: nps survey 2026.csv, where: [OK to contact?=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "book the calls for tues"
        means: []
  - name: "nps setup"
    turns:
      - user: "how did ppl rate setup in nps survey 2026.csv"
        means:
          - { tool: read_rows, rows: { file: nps survey 2026.csv }, arguments: { group_by: [How easy was setup?] } }
      - user: "avg recommend score for each"
        means:
          - {
              tool: read_rows,
              rows: { file: nps survey 2026.csv },
              arguments: { group_by: [How easy was setup?], mean: How likely are you to recommend us? (0-10) },
            }
      - user: "ppl who found it hard or v hard, count by company size"
        means:
          - {
              tool: read_rows,
              rows: { file: nps survey 2026.csv, where: [How easy was setup?=Difficult|Very difficult] },
              arguments: { group_by: [Company size] },
            }
      - user: "what do they want improved, cluster that col"
        means:
          - {
              tool: find_topics,
              rows: { file: nps survey 2026.csv, where: [How easy was setup?=Difficult|Very difficult] },
              arguments: { column: [What should we improve?] },
            }
      - user: "any of them mention docs"
        means:
          - {
              tool: search_texts,
              rows: { file: nps survey 2026.csv, where: [How easy was setup?=Difficult|Very difficult] },
              arguments: { query: { has: doc }, all: { any_of: [true, null] }, column: [What should we improve?] },
            }
  - name: "nps drivers"
    turns:
      - user: "find themes in the main reason answers of nps survey 2026.csv"
        means:
          - {
              tool: find_topics,
              rows: { file: nps survey 2026.csv },
              arguments: { column: [Main reason for your score] },
            }
      - user: "which ones drag the score down"
        means:
          - {
              tool: compare_groups,
              rows: { file: nps survey 2026.csv },
              arguments: { by: How likely are you to recommend us? (0-10) },
            }
      - user: "sentiment per theme"
        means:
          - { tool: detect_sentiment, rows: { file: nps survey 2026.csv } }
          - {
              tool: read_rows,
              rows: { file: nps survey 2026.csv },
              arguments:
                {
                  group_by: { any_of: [[topic, sentiment], [sentiment, topic]] },
                  share_of: { any_of: [topic, sentiment, null] },
                },
            }
      - user: "break topic 0 down further"
        means:
          - { tool: find_topics, rows: { file: nps survey 2026.csv, where: [topic=0] } }
      - user: "hm interesting, hold on"
        means: []
      - user: "plain numbers now: mean score by quarter, everyone"
        means:
          - {
              tool: read_rows,
              rows: { file: nps survey 2026.csv },
              arguments: { group_by: [Submitted], mean: How likely are you to recommend us? (0-10), period: quarter },
            }
  - name: "nps tenure"
    turns:
      - user: "nps survey 2026.csv how many been with us under a year"
        means:
          - {
              tool: read_rows,
              rows: { file: nps survey 2026.csv, where: [Tenure (months)<12] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "their avg score"
        means:
          - {
              tool: read_rows,
              rows: { file: nps survey 2026.csv, where: [Tenure (months)<12] },
              arguments: { mean: How likely are you to recommend us? (0-10), limit: { any_of: [0, null] } },
            }
      - user: "vs more than 3 yrs"
        means:
          - {
              tool: read_rows,
              rows: { file: nps survey 2026.csv, where: [Tenure (months)>36] },
              arguments: { mean: How likely are you to recommend us? (0-10), limit: { any_of: [0, null] } },
            }
      - user: "sentiment of the old timers, use the reason field"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: nps survey 2026.csv, where: [Tenure (months)>36] },
              arguments: { column: [Main reason for your score] },
            }
      - user: "show the neg ones"
        means:
          - { tool: read_rows, rows: { file: nps survey 2026.csv, where: [Tenure (months)>36, sentiment=negative] } }
      - user: "just admins"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: nps survey 2026.csv,
                  where: [Tenure (months)>36, sentiment=negative, Your role=Workspace admin],
                },
            }
  - name: "nps price talk"
    turns:
      - user: "how many bring up price as their score reason, nps survey 2026.csv"
        means:
          - {
              tool: search_texts,
              rows: { file: nps survey 2026.csv },
              arguments: { query: { has: pric }, all: true, column: [Main reason for your score] },
            }
      - user: "what do they score us on avg"
        means:
          - {
              tool: read_rows,
              rows: { file: nps survey 2026.csv, found: true },
              arguments: { mean: How likely are you to recommend us? (0-10), limit: { any_of: [0, null] } },
            }
      - user: "same search in the improve answers, everyone"
        means:
          - {
              tool: search_texts,
              rows: { file: nps survey 2026.csv },
              arguments: { query: { has: pric }, all: true, column: [What should we improve?] },
            }
      - user: "roles of those"
        means:
          - { tool: read_rows, rows: { file: nps survey 2026.csv, found: true }, arguments: { group_by: [Your role] } }
      - user: "new search, integrations, all respondents, need a count"
        means:
          - {
              tool: search_texts,
              rows: { file: nps survey 2026.csv },
              arguments: { query: { has: integration }, all: true, column: [What should we improve?] },
            }
      - user: "thx thats the slide done"
        means: []
  - name: "nps emea report"
    turns:
      - user: "responses per region, nps survey 2026.csv"
        means:
          - { tool: read_rows, rows: { file: nps survey 2026.csv }, arguments: { group_by: [Sales region] } }
      - user: "region x role"
        means:
          - {
              tool: read_rows,
              rows: { file: nps survey 2026.csv },
              arguments:
                {
                  group_by: { any_of: [[Sales region, Your role], [Your role, Sales region]] },
                  share_of: { any_of: [Sales region, Your role, null] },
                },
            }
      - user: "emea only, topics from the why-that-score col"
        means:
          - {
              tool: find_topics,
              rows: { file: nps survey 2026.csv, where: [Sales region=EMEA] },
              arguments: { column: [Main reason for your score] },
            }
      - user: "better names pls"
        means:
          - { tool: label_topics, rows: { file: nps survey 2026.csv, where: [Sales region=EMEA] } }
      - user: "make that a report, emea.html"
        means:
          - {
              tool: write_report,
              rows: { file: nps survey 2026.csv, where: [Sales region=EMEA] },
              arguments: { out: { has: emea.html } },
            }
      - user: "another for north america, na.html"
        means:
          - {
              tool: write_report,
              rows: { file: nps survey 2026.csv, where: [Sales region=North America] },
              arguments: { out: { has: na.html }, column: [Main reason for your score] },
            }
  - name: "nps passives"
    turns:
      - user: "whats in nps survey 2026.csv"
        means:
          - { tool: inspect_file, rows: { file: nps survey 2026.csv } }
      - user: "list the 7s and 8s"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: nps survey 2026.csv,
                  where: [How likely are you to recommend us? (0-10)>=7, How likely are you to recommend us? (0-10)<=8],
                },
            }
      - user: "tag their improve answers as speed / price / features / support"
        means:
          - {
              tool: classify_texts,
              rows:
                {
                  file: nps survey 2026.csv,
                  where: [How likely are you to recommend us? (0-10)>=7, How likely are you to recommend us? (0-10)<=8],
                },
              arguments: { labels: [speed, price, features, support], column: [What should we improve?] },
            }
      - user: "features ones"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: nps survey 2026.csv,
                  where:
                    [
                      How likely are you to recommend us? (0-10)>=7,
                      How likely are you to recommend us? (0-10)<=8,
                      predicted_label=features,
                    ],
                },
            }
      - user: "whats a good nps for b2b saas btw"
        means: []
  - name: "nps big accounts"
    turns:
      - user: "avg score for the biggest companies in nps survey 2026.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: nps survey 2026.csv, where: [Company size=251+ employees] },
              arguments: { mean: How likely are you to recommend us? (0-10), limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: nps survey 2026.csv },
              arguments: { group_by: [Company size], mean: How likely are you to recommend us? (0-10) },
            }
      - user: "count everyone w 50 staff or fewer"
        means:
          - {
              tool: read_rows,
              rows: { file: nps survey 2026.csv, where: [Company size=1-10 employees|11-50 employees] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "their topics, both text cols together"
        means:
          - {
              tool: find_topics,
              rows: { file: nps survey 2026.csv, where: [Company size=1-10 employees|11-50 employees] },
              arguments:
                {
                  column:
                    {
                      any_of:
                        [
                          [Main reason for your score, What should we improve?],
                          [What should we improve?, Main reason for your score],
                        ],
                    },
                },
            }
      - user: "fold 3 into 1"
        means:
          - {
              tool: label_topics,
              rows: { file: nps survey 2026.csv, where: [Company size=1-10 employees|11-50 employees] },
              arguments: { merge: { any_of: [[1+3], [3+1]] } },
            }
      - user: "save w topics as smb.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: nps survey 2026.csv, where: [Company size=1-10 employees|11-50 employees] },
              arguments: { out: { has: smb.csv } },
            }
  - name: "nps execs"
    turns:
      - user: "exec responses from nps survey 2026.csv, latest first"
        means:
          - {
              tool: read_rows,
              rows: { file: nps survey 2026.csv, where: [Your role=Executive sponsor] },
              arguments: { sort: [Submitted desc] },
            }
      - user: "how many since july"
        means:
          - {
              tool: read_rows,
              rows: { file: nps survey 2026.csv, where: [Your role=Executive sponsor, Submitted>=2026-07] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "all roles all year: tone of the improve answers"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: nps survey 2026.csv },
              arguments: { column: [What should we improve?] },
            }
      - user: "shifting over time?"
        means:
          - {
              tool: compare_groups,
              rows: { file: nps survey 2026.csv },
              arguments: { by: { any_of: [Submitted, null] }, of: sentiment },
            }
      - user: "cluster just the requests"
        means:
          - {
              tool: find_topics,
              rows: { file: nps survey 2026.csv, where: [feedback_kinds=request] },
              arguments: { column: [What should we improve?] },
            }
      - user: "great"
        means: []
  - name: "nps quotes"
    turns:
      - user: "marketing wants quotes. 10s from nps survey 2026.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: nps survey 2026.csv, where: [How likely are you to recommend us? (0-10)=10] },
            }
      - user: "9s as well, but only if we can contact them"
        means:
          - {
              tool: read_rows,
              rows:
                { file: nps survey 2026.csv, where: [How likely are you to recommend us? (0-10)>=9, OK to contact?=Y] },
            }
      - user: "search their reasons for easy to use"
        means:
          - {
              tool: search_texts,
              rows:
                { file: nps survey 2026.csv, where: [How likely are you to recommend us? (0-10)>=9, OK to contact?=Y] },
              arguments: { query: { has: easy }, all: { any_of: [true, null] }, column: [Main reason for your score] },
            }
      - user: "put the matches in quotes.csv"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: nps survey 2026.csv,
                  found: true,
                  where: [How likely are you to recommend us? (0-10)>=9, OK to contact?=Y],
                },
              arguments: { out: { has: quotes.csv } },
            }
          - {
              tool: search_texts,
              rows:
                { file: nps survey 2026.csv, where: [How likely are you to recommend us? (0-10)>=9, OK to contact?=Y] },
              arguments:
                {
                  query: { has: easy },
                  all: { any_of: [true, null] },
                  column: [Main reason for your score],
                  out: { has: quotes.csv },
                },
            }
      - user: 'is "oh sure, love waiting a week for a reply" sarcasm'
        means:
          - { tool: detect_sarcasm, arguments: { texts: [{ has: love waiting }] } }
  - name: "app v6 fallout"
    turns:
      - user: "avg stars by version app-reviews.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: app-reviews.csv },
              arguments: { group_by: [appVersion], mean: starRating },
            }
      - user: "complaints on 6.0.0"
        means:
          - { tool: find_topics, rows: { file: app-reviews.csv, where: [appVersion=6.0.0, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: app-reviews.csv, where: [appVersion=6.0.0, sentiment=negative] } }
      - user: "and 6.1?"
        means:
          - { tool: find_topics, rows: { file: app-reviews.csv, where: [appVersion=6.1.0, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: app-reviews.csv, where: [appVersion=6.1.0, sentiment=negative] } }
      - user: "how many reviews mention crashing, any version"
        means:
          - { tool: search_texts, rows: { file: app-reviews.csv }, arguments: { query: { has: crash }, all: true } }
      - user: "ios vs android"
        means:
          - { tool: read_rows, rows: { file: app-reviews.csv, found: true }, arguments: { group_by: [store] } }
      - user: "by build"
        means:
          - { tool: read_rows, rows: { file: app-reviews.csv, found: true }, arguments: { group_by: [appVersion] } }
      - user: "file a jira for it"
        means: []
  - name: "app reply backlog"
    turns:
      - user: "app-reviews.csv 1 and 2 stars we havent answered, count"
        means:
          - {
              tool: read_rows,
              rows: { file: app-reviews.csv, where: [starRating<=2, devReplied=false] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "5 most upvoted"
        means:
          - {
              tool: read_rows,
              rows: { file: app-reviews.csv, where: [starRating<=2, devReplied=false] },
              arguments: { sort: [thumbsUpCount desc], limit: 5 },
            }
      - user: "play store only"
        means:
          - {
              tool: read_rows,
              rows: { file: app-reviews.csv, where: [starRating<=2, devReplied=false, store=Google Play] },
              arguments: { sort: [thumbsUpCount desc], limit: 5 },
            }
      - user: "make it 15"
        means:
          - {
              tool: read_rows,
              rows: { file: app-reviews.csv, where: [starRating<=2, devReplied=false, store=Google Play] },
              arguments: { sort: [thumbsUpCount desc], limit: 15 },
            }
      - user: "replied vs not per store, all reviews"
        means:
          - {
              tool: read_rows,
              rows: { file: app-reviews.csv },
              arguments:
                {
                  group_by: { any_of: [[store, devReplied], [devReplied, store]] },
                  share_of: { any_of: [store, devReplied, null] },
                },
            }
  - name: "app overview"
    turns:
      - user: "main themes app-reviews.csv"
        means:
          - { tool: find_topics, rows: { file: app-reviews.csv } }
      - user: "which go w low stars"
        means:
          - { tool: compare_groups, rows: { file: app-reviews.csv }, arguments: { by: starRating } }
      - user: "do the two stores differ"
        means:
          - { tool: compare_groups, rows: { file: app-reviews.csv }, arguments: { by: store } }
      - user: "topic 3, germany"
        means:
          - { tool: read_rows, rows: { file: app-reviews.csv, where: [topic=3, territory=DE] } }
      - user: "sry meant uk"
        means:
          - { tool: read_rows, rows: { file: app-reviews.csv, where: [topic=3, territory=GB] } }
      - user: "label 3 Sync issues"
        means:
          - { tool: label_topics, rows: { file: app-reviews.csv }, arguments: { labels: [3=Sync issues] } }
      - user: "report w all rows browsable"
        means:
          - {
              tool: write_report,
              rows: { file: app-reviews.csv },
              arguments: { out: { any_of: [$any, null] }, explorer: true },
            }
  - name: "app countries"
    turns:
      - user: "reviews per country in app-reviews.csv"
        means:
          - { tool: read_rows, rows: { file: app-reviews.csv }, arguments: { group_by: [territory] } }
      - user: "which rates us worst on avg"
        means:
          - {
              tool: read_rows,
              rows: { file: app-reviews.csv },
              arguments: { group_by: [territory], mean: starRating, sort: { any_of: [[mean desc], [mean], null] } },
            }
      - user: "mood in india + brazil"
        means:
          - { tool: detect_sentiment, rows: { file: app-reviews.csv, where: [territory=IN|BR] } }
      - user: "now everyone outside the us"
        means:
          - { tool: detect_sentiment, rows: { file: app-reviews.csv, where: [territory!=US] } }
      - user: "show 4 positive from that lot"
        means:
          - {
              tool: read_rows,
              rows: { file: app-reviews.csv, where: [territory!=US, sentiment=positive] },
              arguments: { limit: 4 },
            }
      - user: "lol ok"
        means: []
  - name: "app tablets"
    turns:
      - user: "how many tablet reviews in app-reviews.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: app-reviews.csv, where: [deviceType=Tablet] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "star spread for those"
        means:
          - {
              tool: read_rows,
              rows: { file: app-reviews.csv, where: [deviceType=Tablet] },
              arguments: { group_by: [starRating] },
            }
      - user: "anything on landscape mode"
        means:
          - {
              tool: search_texts,
              rows: { file: app-reviews.csv, where: [deviceType=Tablet] },
              arguments: { query: { has: landscape }, all: { any_of: [true, null] } },
            }
      - user: "try split screen"
        means:
          - {
              tool: search_texts,
              rows: { file: app-reviews.csv, where: [deviceType=Tablet] },
              arguments: { query: { has: split }, all: { any_of: [true, null] } },
            }
      - user: "how many rows in the file have no device"
        means:
          - {
              tool: read_rows,
              rows: { file: app-reviews.csv, where: [deviceType=] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "app wishlist"
    turns:
      - user: "feature requests in app-reviews.csv, grouped"
        means:
          - { tool: find_topics, rows: { file: app-reviews.csv, where: [feedback_kinds=request] } }
      - user: "quotes for topic 1"
        means:
          - { tool: read_rows, rows: { file: app-reviews.csv, where: [feedback_kinds=request, topic=1] } }
      - user: "name it Offline mode"
        means:
          - {
              tool: label_topics,
              rows: { file: app-reviews.csv, where: [feedback_kinds=request] },
              arguments: { labels: [1=Offline mode] },
            }
      - user: "how many reviews overall talk about dark mode"
        means:
          - { tool: search_texts, rows: { file: app-reviews.csv }, arguments: { query: { has: dark }, all: true } }
      - user: "widgets?"
        means:
          - { tool: search_texts, rows: { file: app-reviews.csv }, arguments: { query: { has: widget }, all: true } }
      - user: "enough for the roadmap doc, cheers"
        means: []
  - name: "app trend"
    turns:
      - user: "app-reviews.csv volume by month"
        means:
          - { tool: read_rows, rows: { file: app-reviews.csv }, arguments: { group_by: [postedAt], period: month } }
      - user: "add avg rating"
        means:
          - {
              tool: read_rows,
              rows: { file: app-reviews.csv },
              arguments: { group_by: [postedAt], mean: starRating, period: month },
            }
      - user: "apple only"
        means:
          - {
              tool: read_rows,
              rows: { file: app-reviews.csv, where: [store=App Store] },
              arguments: { group_by: [postedAt], mean: starRating, period: month },
            }
      - user: "table to ios_monthly.md"
        means:
          - {
              tool: read_rows,
              rows: { file: app-reviews.csv, where: [store=App Store] },
              arguments: { group_by: [postedAt], mean: starRating, period: month, out: { has: ios_monthly.md } },
            }
      - user: "both stores, what topics are rising or falling"
        means:
          - { tool: compare_groups, rows: { file: app-reviews.csv }, arguments: { by: { any_of: [postedAt, null] } } }
      - user: "do it quarterly"
        means:
          - {
              tool: compare_groups,
              rows: { file: app-reviews.csv },
              arguments: { by: { any_of: [postedAt, null] }, period: quarter },
            }
  - name: "app spam"
    turns:
      - user: "think we got botted. copy paste reviews in app-reviews.csv?"
        means:
          - { tool: find_duplicates, rows: { file: app-reviews.csv } }
      - user: "just among 5 stars"
        means:
          - { tool: find_duplicates, rows: { file: app-reviews.csv, where: [starRating=5] } }
      - user: "1 stars"
        means:
          - { tool: find_duplicates, rows: { file: app-reviews.csv, where: [starRating=1] } }
      - user: "how many 1 stars have 50+ thumbs up"
        means:
          - {
              tool: read_rows,
              rows: { file: app-reviews.csv, where: [starRating=1, thumbsUpCount>=50] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "report them to google for me"
        means: []
  - name: "app mismatch"
    turns:
      - user: "run sentiment on app-reviews.csv"
        means:
          - { tool: detect_sentiment, rows: { file: app-reviews.csv } }
      - user: "cross w stars"
        means:
          - {
              tool: read_rows,
              rows: { file: app-reviews.csv },
              arguments:
                {
                  group_by: { any_of: [[sentiment, starRating], [starRating, sentiment]] },
                  share_of: { any_of: [sentiment, starRating, null] },
                },
            }
      - user: "4-5 stars but negative text, show"
        means:
          - { tool: read_rows, rows: { file: app-reviews.csv, where: [starRating>=4, sentiment=negative] } }
      - user: "those sarcastic?"
        means:
          - { tool: detect_sarcasm, rows: { file: app-reviews.csv, where: [starRating>=4, sentiment=negative] } }
      - user: "whole file again, list reviews that ask a question"
        means:
          - { tool: read_rows, rows: { file: app-reviews.csv, where: [feedback_kinds=question] } }
      - user: "only unreplied"
        means:
          - { tool: read_rows, rows: { file: app-reviews.csv, where: [feedback_kinds=question, devReplied=false] } }
  - name: "app squads"
    turns:
      - user: "sort 2026 reviews in app-reviews.csv under performance, ads, login, payments"
        means:
          - {
              tool: classify_texts,
              rows: { file: app-reviews.csv, where: [postedAt=2026] },
              arguments: { labels: [performance, ads, login, payments] },
            }
      - user: "mean stars per bucket"
        means:
          - {
              tool: read_rows,
              rows: { file: app-reviews.csv, where: [postedAt=2026] },
              arguments: { group_by: [predicted_label], mean: starRating },
            }
      - user: "worst 3 in login"
        means:
          - {
              tool: read_rows,
              rows: { file: app-reviews.csv, where: [postedAt=2026, predicted_label=login] },
              arguments: { sort: [starRating], limit: 3 },
            }
      - user: "all the payments ones to a spreadsheet for that squad"
        means:
          - {
              tool: read_rows,
              rows: { file: app-reviews.csv, where: [postedAt=2026, predicted_label=payments] },
              arguments: { out: { any_of: [{ has: .xlsx }, { has: .csv }] } },
            }
      - user: "perfect ta"
        means: []
  - name: "app aso copy"
    turns:
      - user: "what do 5 star reviewers talk about in app-reviews.csv"
        means:
          - { tool: find_topics, rows: { file: app-reviews.csv, where: [starRating=5] } }
      - user: "draw it as a map, love.html"
        means:
          - {
              tool: find_topics,
              rows: { file: app-reviews.csv, where: [starRating=5] },
              arguments: { map: { has: love.html } },
            }
      - user: "gen 3 dummy reviews in that style for a mockup"
        means:
          - { tool: generate_text, rows: { file: app-reviews.csv, where: [starRating=5] }, arguments: { count: 3 } }
      - user: "do ios and android ppl write differently? phrasing i mean, all ratings"
        means:
          - {
              tool: compare_styles,
              rows: { file: app-reviews.csv, where: [store=App Store] },
              arguments: { other_where: [store=Google Play], other_path: { any_of: [{ has: app-reviews }, null] } },
            }
          - {
              tool: compare_styles,
              rows: { file: app-reviews.csv, where: [store=Google Play] },
              arguments: { other_where: [store=App Store], other_path: { any_of: [{ has: app-reviews }, null] } },
            }
      - user: 'how similar are "fast and simple" and "quick, easy to use", 0-5'
        means:
          - { tool: score_similarity, arguments: { a: { has: fast and simple }, b: { has: easy to use } } }
  - name: "app old builds then zendesk"
    turns:
      - user: "count reviews on any 5.x build, app-reviews.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: app-reviews.csv, where: [appVersion=5.8.2|5.9.0|5.10.1] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "battery mentions in those"
        means:
          - {
              tool: search_texts,
              rows: { file: app-reviews.csv, where: [appVersion=5.8.2|5.9.0|5.10.1] },
              arguments: { query: { has: battery }, all: { any_of: [true, null] } },
            }
      - user: "is that in zendesk_export.csv too"
        means:
          - {
              tool: search_texts,
              rows: { file: zendesk_export.csv },
              arguments: { query: { has: battery }, all: { any_of: [true, null] } },
            }
      - user: "how many tickets came in last month, total"
        means:
          - {
              tool: read_rows,
              rows: { file: zendesk_export.csv, where: [Created at=2026-12] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and app reviews"
        means:
          - {
              tool: read_rows,
              rows: { file: app-reviews.csv, where: [postedAt=2026-12] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "churn codes"
    turns:
      - user: "churn_reasons.csv count by reason code"
        means:
          - { tool: read_rows, rows: { file: churn_reasons.csv }, arguments: { group_by: [reason_code] } }
      - user: "avg mrr each"
        means:
          - {
              tool: read_rows,
              rows: { file: churn_reasons.csv },
              arguments: { group_by: [reason_code], mean: mrr_usd },
            }
      - user: "too expensive crowd, which plans"
        means:
          - {
              tool: read_rows,
              rows: { file: churn_reasons.csv, where: [reason_code=R1 - Too expensive] },
              arguments: { group_by: [plan_tier] },
            }
      - user: "did we offer them anything, breakdown"
        means:
          - {
              tool: read_rows,
              rows: { file: churn_reasons.csv, where: [reason_code=R1 - Too expensive] },
              arguments: { group_by: [save_offer] },
            }
      - user: "read the ones that got a discount n still left"
        means:
          - {
              tool: read_rows,
              rows: { file: churn_reasons.csv, where: [reason_code=R1 - Too expensive, save_offer=Discount] },
            }
      - user: "ouch"
        means: []
  - name: "churn whales"
    turns:
      - user: "10 biggest accts we lost by revenue, churn_reasons.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: churn_reasons.csv },
              arguments: { sort: [mrr_usd desc], limit: { any_of: [10, null] } },
            }
      - user: "by seats instead"
        means:
          - {
              tool: read_rows,
              rows: { file: churn_reasons.csv },
              arguments: { sort: [seats desc], limit: { any_of: [10, null] } },
            }
      - user: "how many paid over 1k a month"
        means:
          - {
              tool: read_rows,
              rows: { file: churn_reasons.csv, where: [mrr_usd>1000] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "of them, no csm?"
        means:
          - {
              tool: read_rows,
              rows: { file: churn_reasons.csv, where: [mrr_usd>1000, had_csm=no] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "themes in comments for all the 1k+ ones, csm or not"
        means:
          - { tool: find_topics, rows: { file: churn_reasons.csv, where: [mrr_usd>1000] } }
          - { tool: find_topics, rows: { file: churn_reasons.csv, where: [mrr_usd>=1000] } }
      - user: "docx of that for the board"
        means:
          - {
              tool: write_report,
              rows: { file: churn_reasons.csv, where: [mrr_usd>1000] },
              arguments: { out: { has: .docx } },
            }
          - {
              tool: write_report,
              rows: { file: churn_reasons.csv, where: [mrr_usd>=1000] },
              arguments: { out: { has: .docx } },
            }
  - name: "churn comments"
    turns:
      - user: "cluster the exit comments in churn_reasons.csv, 6 topics"
        means:
          - { tool: find_topics, rows: { file: churn_reasons.csv }, arguments: { topics: 6 } }
      - user: "monthly vs annual any diff"
        means:
          - { tool: compare_groups, rows: { file: churn_reasons.csv }, arguments: { by: billing_cycle } }
      - user: "by how long they were customers"
        means:
          - { tool: compare_groups, rows: { file: churn_reasons.csv }, arguments: { by: acct_age_band } }
      - user: "topic 2 from annual payers"
        means:
          - { tool: read_rows, rows: { file: churn_reasons.csv, where: [topic=2, billing_cycle=Annual] } }
      - user: "merge 0+2"
        means:
          - { tool: label_topics, rows: { file: churn_reasons.csv }, arguments: { merge: { any_of: [[0+2], [2+0]] } } }
      - user: "crosstab topics against the coded reason"
        means:
          - {
              tool: read_rows,
              rows: { file: churn_reasons.csv },
              arguments:
                {
                  group_by: { any_of: [[topic, reason_code], [reason_code, topic]] },
                  share_of: { any_of: [topic, reason_code, null] },
                },
            }
      - user: "save that table, xtab.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: churn_reasons.csv },
              arguments:
                {
                  group_by: { any_of: [[topic, reason_code], [reason_code, topic]] },
                  share_of: { any_of: [topic, reason_code, null] },
                  out: { has: xtab.xlsx },
                },
            }
  - name: "churn competitor"
    turns:
      - user: "who left for a competitor per the reason code? churn_reasons.csv"
        means:
          - { tool: read_rows, rows: { file: churn_reasons.csv, where: [reason_code=R3 - Switched to competitor] } }
      - user: "per quarter"
        means:
          - {
              tool: read_rows,
              rows: { file: churn_reasons.csv, where: [reason_code=R3 - Switched to competitor] },
              arguments: { group_by: [cancel_dt], period: quarter },
            }
      - user: "any of them say cheaper"
        means:
          - {
              tool: search_texts,
              rows: { file: churn_reasons.csv, where: [reason_code=R3 - Switched to competitor] },
              arguments: { query: { has: cheap }, all: { any_of: [true, null] } },
            }
      - user: "ignore the code, count that across everyone"
        means:
          - { tool: search_texts, rows: { file: churn_reasons.csv }, arguments: { query: { has: cheap }, all: true } }
      - user: "mean seats for those"
        means:
          - {
              tool: read_rows,
              rows: { file: churn_reasons.csv, found: true },
              arguments: { mean: seats, limit: { any_of: [0, null] } },
            }
      - user: "what does the competition charge these days"
        means: []
  - name: "churn early"
    turns:
      - user: "how many bailed in their first 3 months, churn_reasons.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: churn_reasons.csv, where: [acct_age_band=Under 3 months] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "where did we acquire them"
        means:
          - {
              tool: read_rows,
              rows: { file: churn_reasons.csv, where: [acct_age_band=Under 3 months] },
              arguments: { group_by: [acq_source] },
            }
      - user: "widen to anyone under a year"
        means:
          - {
              tool: read_rows,
              rows: { file: churn_reasons.csv, where: [acct_age_band=Under 3 months|3-12 months] },
              arguments: { group_by: [acq_source] },
            }
      - user: "their top gripes"
        means:
          - {
              tool: find_topics,
              rows:
                { file: churn_reasons.csv, where: [acct_age_band=Under 3 months|3-12 months, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: churn_reasons.csv, where: [acct_age_band=Under 3 months|3-12 months, sentiment=negative] },
            }
      - user: "onboarding come up? count among all the under a year accts"
        means:
          - {
              tool: search_texts,
              rows: { file: churn_reasons.csv, where: [acct_age_band=Under 3 months|3-12 months] },
              arguments: { query: { has: onboard }, all: true },
            }
  - name: "churn uncoded"
    turns:
      - user: "rows missing a reason code in churn_reasons.csv"
        means:
          - { tool: read_rows, rows: { file: churn_reasons.csv, where: [reason_code=] } }
      - user: "learn the codes from the filled in rows"
        means:
          - {
              tool: train_classifier,
              rows: { file: churn_reasons.csv },
              arguments: { label_column: reason_code, name: { any_of: [$any, null] } },
            }
          - {
              tool: train_classifier,
              rows: { file: churn_reasons.csv, where: [reason_code!=] },
              arguments: { label_column: reason_code, name: { any_of: [$any, null] } },
            }
      - user: "apply to the blanks"
        means:
          - {
              tool: classify_texts,
              rows: { file: churn_reasons.csv, where: [reason_code=] },
              arguments: { classifier: $any },
            }
      - user: "meh. just use price, product, service as labels on those"
        means:
          - {
              tool: classify_texts,
              rows: { file: churn_reasons.csv, where: [reason_code=] },
              arguments: { labels: [price, product, service] },
            }
      - user: "write to backfill.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: churn_reasons.csv, where: [reason_code=] },
              arguments: { out: { has: backfill.csv } },
            }
          - {
              tool: classify_texts,
              rows: { file: churn_reasons.csv, where: [reason_code=] },
              arguments: { labels: [price, product, service], out: { has: backfill.csv } },
            }
      - user: "good enough"
        means: []
  - name: "churn year on year"
    turns:
      - user: "cancels per year churn_reasons.csv"
        means:
          - { tool: read_rows, rows: { file: churn_reasons.csv }, arguments: { group_by: [cancel_dt], period: year } }
      - user: "2026 by tier"
        means:
          - {
              tool: read_rows,
              rows: { file: churn_reasons.csv, where: [cancel_dt=2026] },
              arguments: { group_by: [plan_tier] },
            }
      - user: "2025"
        means:
          - {
              tool: read_rows,
              rows: { file: churn_reasons.csv, where: [cancel_dt=2025] },
              arguments: { group_by: [plan_tier] },
            }
      - user: "over both yrs is the reason code mix really changing"
        means:
          - {
              tool: compare_groups,
              rows: { file: churn_reasons.csv },
              arguments: { by: { any_of: [cancel_dt, null] }, of: reason_code },
            }
      - user: "does it depend on having a csm"
        means:
          - { tool: compare_groups, rows: { file: churn_reasons.csv }, arguments: { by: had_csm, of: reason_code } }
      - user: "full report comparing plans"
        means:
          - {
              tool: write_report,
              rows: { file: churn_reasons.csv },
              arguments: { out: { any_of: [$any, null] }, by: [plan_tier] },
            }
  - name: "churn winback"
    turns:
      - user: "winback list from churn_reasons.csv: never got a save offer"
        means:
          - { tool: read_rows, rows: { file: churn_reasons.csv, where: [save_offer=Not offered] } }
          - {
              tool: read_rows,
              rows: { file: churn_reasons.csv, where: [save_offer=Not offered] },
              arguments: { out: $any },
            }
      - user: "no solo plans"
        means:
          - { tool: read_rows, rows: { file: churn_reasons.csv, where: [save_offer=Not offered, plan_tier!=Solo] } }
      - user: "and cancelled in 2026. count?"
        means:
          - {
              tool: read_rows,
              rows: { file: churn_reasons.csv, where: [save_offer=Not offered, plan_tier!=Solo, cancel_dt=2026] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how sour are their comments"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: churn_reasons.csv, where: [save_offer=Not offered, plan_tier!=Solo, cancel_dt=2026] },
            }
      - user: "export the non negative ones, winback.csv"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: churn_reasons.csv,
                  where: [save_offer=Not offered, plan_tier!=Solo, cancel_dt=2026, sentiment!=negative],
                },
              arguments: { out: { has: winback.csv } },
            }
      - user: "handing to sales, thx"
        means: []
  - name: "churn feature gaps"
    turns:
      - user: "churn_reasons.csv, R2s. what are the comments about"
        means:
          - { tool: find_topics, rows: { file: churn_reasons.csv, where: [reason_code=R2 - Missing features] } }
      - user: "fewer, give me 3"
        means:
          - {
              tool: find_topics,
              rows: { file: churn_reasons.csv, where: [reason_code=R2 - Missing features] },
              arguments: { topics: 3 },
            }
      - user: "topic 0 sorted by mrr, high to low"
        means:
          - {
              tool: read_rows,
              rows: { file: churn_reasons.csv, where: [reason_code=R2 - Missing features, topic=0] },
              arguments: { sort: [mrr_usd desc] },
            }
      - user: "sso mentions in the entire file, how many"
        means:
          - {
              tool: search_texts,
              rows: { file: churn_reasons.csv },
              arguments: { query: { any_of: [{ has: sso }, { has: SSO }, { has: sign }] }, all: true },
            }
      - user: "tiers?"
        means:
          - { tool: read_rows, rows: { file: churn_reasons.csv, found: true }, arguments: { group_by: [plan_tier] } }
  - name: "churn partners"
    turns:
      - user: "quick look at churn_reasons.csv, what fields"
        means:
          - { tool: inspect_file, rows: { file: churn_reasons.csv } }
      - user: "avg mrr by source"
        means:
          - { tool: read_rows, rows: { file: churn_reasons.csv }, arguments: { group_by: [acq_source], mean: mrr_usd } }
      - user: "partner accts, reason split"
        means:
          - {
              tool: read_rows,
              rows: { file: churn_reasons.csv, where: [acq_source=Partner referral] },
              arguments: { group_by: [reason_code] },
            }
      - user: "outbound"
        means:
          - {
              tool: read_rows,
              rows: { file: churn_reasons.csv, where: [acq_source=Outbound sales] },
              arguments: { group_by: [reason_code] },
            }
      - user: "all sources, 20 to 50 seats, how many"
        means:
          - {
              tool: read_rows,
              rows: { file: churn_reasons.csv, where: [seats>=20, seats<=50] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "cheapest 3 of them"
        means:
          - {
              tool: read_rows,
              rows: { file: churn_reasons.csv, where: [seats>=20, seats<=50] },
              arguments: { sort: [mrr_usd], limit: 3 },
            }
  - name: "churn support blame"
    turns:
      - user: "how many churned w the poor support code in churn_reasons.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: churn_reasons.csv, where: [reason_code=R5 - Poor support] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "show 6"
        means:
          - {
              tool: read_rows,
              rows: { file: churn_reasons.csv, where: [reason_code=R5 - Poor support] },
              arguments: { limit: 6 },
            }
      - user: "hang on, pinged"
        means: []
      - user: "back. sentiment for every cancel in the file"
        means:
          - { tool: detect_sentiment, rows: { file: churn_reasons.csv } }
      - user: "counts by tier"
        means:
          - {
              tool: read_rows,
              rows: { file: churn_reasons.csv },
              arguments:
                {
                  group_by: { any_of: [[plan_tier, sentiment], [sentiment, plan_tier]] },
                  share_of: { any_of: [plan_tier, sentiment, null] },
                },
            }
      - user: "angry pro plus ones"
        means:
          - { tool: read_rows, rows: { file: churn_reasons.csv, where: [sentiment=negative, plan_tier=Pro Plus] } }
  - name: "gh triage"
    turns:
      - user: "gh-issues.csv open bugs count"
        means:
          - {
              tool: read_rows,
              rows: { file: gh-issues.csv, where: [state=open, "label=type: bug"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "by sev"
        means:
          - {
              tool: read_rows,
              rows: { file: gh-issues.csv, where: [state=open, "label=type: bug"] },
              arguments: { group_by: [Sev] },
            }
      - user: "list s1 + s2"
        means:
          - {
              tool: read_rows,
              rows: { file: gh-issues.csv, where: [state=open, "label=type: bug", Sev=S1 blocker|S2 major] },
            }
      - user: "w/o a pr"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: gh-issues.csv,
                  where: [state=open, "label=type: bug", Sev=S1 blocker|S2 major, has_linked_pr=false],
                },
            }
      - user: "-> triage.csv"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: gh-issues.csv,
                  where: [state=open, "label=type: bug", Sev=S1 blocker|S2 major, has_linked_pr=false],
                },
              arguments: { out: { has: triage.csv } },
            }
      - user: "assign them all to platform team"
        means: []
  - name: "gh dupes"
    turns:
      - user: "duplicate issues in gh-issues.csv, open only"
        means:
          - { tool: find_duplicates, rows: { file: gh-issues.csv, where: [state=open] } }
      - user: "keep the oldest of each"
        means:
          - {
              tool: find_duplicates,
              rows: { file: gh-issues.csv, where: [state=open] },
              arguments: { sort: [opened_at] },
            }
      - user: "actually keep whichever has most comments"
        means:
          - {
              tool: find_duplicates,
              rows: { file: gh-issues.csv, where: [state=open] },
              arguments: { sort: { any_of: [[-num_comments], [num_comments desc]] } },
            }
      - user: 'has "cli hangs on login behind proxy" been filed before, open or closed'
        means:
          - { tool: find_duplicates, arguments: { texts: [{ has: hangs on login }], against: { has: gh-issues.csv } } }
          - {
              tool: search_texts,
              rows: { file: gh-issues.csv },
              arguments: { query: { has: proxy }, all: { any_of: [true, null] } },
            }
      - user: "check zendesk_export.csv against the issues file for stuff already filed"
        means:
          - {
              tool: find_duplicates,
              rows: { file: zendesk_export.csv },
              arguments: { against: { has: gh-issues.csv } },
            }
  - name: "gh demand"
    turns:
      - user: "top 5 enhancements by thumbs up, gh-issues.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: gh-issues.csv, where: ["label=type: enhancement"] },
              arguments: { sort: [Reactions (thumbs up) desc], limit: 5 },
            }
      - user: "still open only"
        means:
          - {
              tool: read_rows,
              rows: { file: gh-issues.csv, where: ["label=type: enhancement", state=open] },
              arguments: { sort: [Reactions (thumbs up) desc], limit: 5 },
            }
      - user: "most discussed instead"
        means:
          - {
              tool: read_rows,
              rows: { file: gh-issues.csv, where: ["label=type: enhancement", state=open] },
              arguments: { sort: [num_comments desc], limit: 5 },
            }
      - user: "group all enhancements into themes, closed too"
        means:
          - { tool: find_topics, rows: { file: gh-issues.csv, where: ["label=type: enhancement"] } }
      - user: "avg reactions per topic"
        means:
          - {
              tool: read_rows,
              rows: { file: gh-issues.csv, where: ["label=type: enhancement"] },
              arguments: { group_by: [topic], mean: Reactions (thumbs up) },
            }
      - user: "nice, thats planning sorted"
        means: []
  - name: "gh release"
    turns:
      - user: "issues per milestone in gh-issues.csv"
        means:
          - { tool: read_rows, rows: { file: gh-issues.csv }, arguments: { group_by: [milestone] } }
      - user: "whats left open for 3.0"
        means:
          - { tool: read_rows, rows: { file: gh-issues.csv, where: [milestone=v3.0, state=open] } }
      - user: "3.1"
        means:
          - { tool: read_rows, rows: { file: gh-issues.csv, where: [milestone=v3.1, state=open] } }
      - user: "repo counts for that"
        means:
          - {
              tool: read_rows,
              rows: { file: gh-issues.csv, where: [milestone=v3.1, state=open] },
              arguments: { group_by: [repo] },
            }
      - user: "open w no milestone at all, how many"
        means:
          - {
              tool: read_rows,
              rows: { file: gh-issues.csv, where: [milestone=, state=open] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "the 7 stalest, by open date"
        means:
          - {
              tool: read_rows,
              rows: { file: gh-issues.csv, where: [milestone=, state=open] },
              arguments: { sort: [opened_at], limit: 7 },
            }
  - name: "gh topics"
    turns:
      - user: "topic model on gh-issues.csv"
        means:
          - { tool: find_topics, rows: { file: gh-issues.csv } }
      - user: "broader, min 20 issues each"
        means:
          - { tool: find_topics, rows: { file: gh-issues.csv }, arguments: { min_size: 20 } }
      - user: "vary by repo?"
        means:
          - { tool: compare_groups, rows: { file: gh-issues.csv }, arguments: { by: repo } }
      - user: "which get the most comments, beyond chance"
        means:
          - { tool: compare_groups, rows: { file: gh-issues.csv }, arguments: { by: num_comments } }
      - user: "1 should be Auth errors"
        means:
          - { tool: label_topics, rows: { file: gh-issues.csv }, arguments: { labels: [1=Auth errors] } }
      - user: "open vs closed for auth errors"
        means:
          - { tool: read_rows, rows: { file: gh-issues.csv, where: [topic=1] }, arguments: { group_by: [state] } }
      - user: "markdown writeup of the whole thing for the wiki"
        means:
          - { tool: write_report, rows: { file: gh-issues.csv }, arguments: { out: { has: .md } } }
  - name: "gh community"
    turns:
      - user: "gh-issues.csv who files these, members vs contributors etc"
        means:
          - { tool: read_rows, rows: { file: gh-issues.csv }, arguments: { group_by: [author_association] } }
      - user: "tone of the non member ones"
        means:
          - { tool: detect_sentiment, rows: { file: gh-issues.csv, where: [author_association!=MEMBER] } }
      - user: "their main pain points"
        means:
          - {
              tool: find_topics,
              rows: { file: gh-issues.csv, where: [author_association!=MEMBER, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: gh-issues.csv, where: [author_association!=MEMBER, sentiment=negative] },
            }
      - user: "count of all non member issues w zero or one comment"
        means:
          - {
              tool: read_rows,
              rows: { file: gh-issues.csv, where: [author_association!=MEMBER, num_comments<=1] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "we should do better there tbh"
        means: []
  - name: "gh api"
    turns:
      - user: "rate limit issues in gh-issues.csv"
        means:
          - {
              tool: search_texts,
              rows: { file: gh-issues.csv },
              arguments: { query: { has: rate limit }, all: { any_of: [true, null] } },
            }
      - user: "only the api repo"
        means:
          - {
              tool: search_texts,
              rows: { file: gh-issues.csv, where: [repo=public-api] },
              arguments: { query: { has: rate limit }, all: { any_of: [true, null] } },
            }
          - { tool: read_rows, rows: { file: gh-issues.csv, found: true, where: [repo=public-api] } }
      - user: "now 429, same repo"
        means:
          - {
              tool: search_texts,
              rows: { file: gh-issues.csv, where: [repo=public-api] },
              arguments: { query: { has: "429" }, all: { any_of: [true, null] } },
            }
      - user: "webhooks, api + sdk repos, top 5 hits"
        means:
          - {
              tool: search_texts,
              rows: { file: gh-issues.csv, where: [repo=public-api|python-sdk] },
              arguments: { query: { has: webhook }, limit: 5 },
            }
      - user: "how many total on that"
        means:
          - {
              tool: search_texts,
              rows: { file: gh-issues.csv, where: [repo=public-api|python-sdk] },
              arguments: { query: { has: webhook }, all: true },
            }
  - name: "gh unlabelled"
    turns:
      - user: "label counts gh-issues.csv"
        means:
          - { tool: read_rows, rows: { file: gh-issues.csv }, arguments: { group_by: [label] } }
      - user: "peek at the unlabeled"
        means:
          - { tool: read_rows, rows: { file: gh-issues.csv, where: [label=] } }
      - user: "classify them bug / feature / docs"
        means:
          - {
              tool: classify_texts,
              rows: { file: gh-issues.csv, where: [label=] },
              arguments: { labels: [bug, feature, docs] },
            }
      - user: "which came out as docs"
        means:
          - { tool: read_rows, rows: { file: gh-issues.csv, where: [label=, predicted_label=docs] } }
      - user: "unrelated, word for a bug that comes back after it was fixed"
        means:
          - { tool: guess_word, arguments: { definitions: [{ has: fixed }] } }
      - user: "duh. thanks"
        means: []
  - name: "gh inflow"
    turns:
      - user: "new issues per month, gh-issues.csv"
        means:
          - { tool: read_rows, rows: { file: gh-issues.csv }, arguments: { group_by: [opened_at], period: month } }
      - user: "weekly, since oct 2026"
        means:
          - {
              tool: read_rows,
              rows: { file: gh-issues.csv, where: [opened_at>=2026-10] },
              arguments: { group_by: [opened_at], period: week },
            }
      - user: "minus cosmetic"
        means:
          - {
              tool: read_rows,
              rows: { file: gh-issues.csv, where: [opened_at>=2026-10, Sev!=S4 cosmetic] },
              arguments: { group_by: [opened_at], period: week },
            }
      - user: "clear filters. repo by severity"
        means:
          - {
              tool: read_rows,
              rows: { file: gh-issues.csv },
              arguments: { group_by: { any_of: [[repo, Sev], [Sev, repo]] }, share_of: { any_of: [repo, Sev, null] } },
            }
      - user: "is that gap significant"
        means:
          - { tool: compare_groups, rows: { file: gh-issues.csv }, arguments: { by: repo, of: Sev } }
          - { tool: compare_groups, rows: { file: gh-issues.csv }, arguments: { by: Sev, of: repo } }
  - name: "gh cli"
    turns:
      - user: "whats the cli repo getting issues about, gh-issues.csv"
        means:
          - { tool: find_topics, rows: { file: gh-issues.csv, where: [repo=cli] } }
      - user: "web app?"
        means:
          - { tool: find_topics, rows: { file: gh-issues.csv, where: [repo=web-app] } }
      - user: "subtopics of 0"
        means:
          - { tool: find_topics, rows: { file: gh-issues.csv, where: [repo=web-app, topic=0] } }
      - user: "how many web app issues overall are closed with a linked pr"
        means:
          - {
              tool: read_rows,
              rows: { file: gh-issues.csv, where: [repo=web-app, state=closed, has_linked_pr=true] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: 'in "the sdk calls the api but it times out" whats "it"'
        means:
          - {
              tool: resolve_pronoun,
              arguments:
                { text: { has: times out }, pronoun: { any_of: [it, null] }, candidates: { any_of: [$any, null] } },
            }
      - user: "eod, bye"
        means: []
