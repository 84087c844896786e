# Model-written and model-labelled: requests that the other conversations seldom have.
conversations:
  - name: "a report after a glance 1"
    turns:
      - user: "what comes up in laptops.csv"
        means:
          - { tool: find_topics, rows: { file: "laptops.csv", where: [] }, arguments: {} }
      - user: "show me four from topic 2"
        means:
          - {
              tool: read_rows,
              rows: { file: "laptops.csv", where: ["topic=2"] },
              arguments: { limit: { any_of: ["$any", null] } },
            }
      - user: "write this up"
        means:
          - {
              tool: write_report,
              rows: { file: "laptops.csv", where: [] },
              arguments: { out: { any_of: ["$any", null] } },
            }
  - name: "a report after a glance 2"
    turns:
      - user: "topics in bank_chats.csv"
        means:
          - { tool: find_topics, rows: { file: "bank_chats.csv", where: [] }, arguments: {} }
      - user: "give me two examples of topic 1"
        means:
          - {
              tool: read_rows,
              rows: { file: "bank_chats.csv", where: ["topic=1"] },
              arguments: { limit: { any_of: ["$any", null] } },
            }
      - user: "write that up for me"
        means:
          - {
              tool: write_report,
              rows: { file: "bank_chats.csv", where: [] },
              arguments: { out: { any_of: ["$any", null] } },
            }
  - name: "a report after a glance 3"
    turns:
      - user: "main themes of issues.csv"
        means:
          - { tool: find_topics, rows: { file: "issues.csv", where: [] }, arguments: {} }
      - user: "show five from topic 0"
        means:
          - {
              tool: read_rows,
              rows: { file: "issues.csv", where: ["topic=0"] },
              arguments: { limit: { any_of: ["$any", null] } },
            }
      - user: "ok, write this up as a report"
        means:
          - {
              tool: write_report,
              rows: { file: "issues.csv", where: [] },
              arguments: { out: { any_of: ["$any", null] } },
            }
  - name: "a report after a glance 4"
    turns:
      - user: "find the topics in tickets.csv"
        means:
          - { tool: find_topics, rows: { file: "tickets.csv", where: [] }, arguments: {} }
      - user: "three from topic 3 please"
        means:
          - {
              tool: read_rows,
              rows: { file: "tickets.csv", where: ["topic=3"] },
              arguments: { limit: { any_of: ["$any", null] } },
            }
      - user: "now write it up"
        means:
          - {
              tool: write_report,
              rows: { file: "tickets.csv", where: [] },
              arguments: { out: { any_of: ["$any", null] } },
            }
  - name: "a report after a glance 5"
    turns:
      - user: "what do people raise in patients.csv"
        means:
          - { tool: find_topics, rows: { file: "patients.csv", where: [] }, arguments: {} }
      - user: "let me see six from topic 2"
        means:
          - {
              tool: read_rows,
              rows: { file: "patients.csv", where: ["topic=2"] },
              arguments: { limit: { any_of: ["$any", null] } },
            }
      - user: "write this up please"
        means:
          - {
              tool: write_report,
              rows: { file: "patients.csv", where: [] },
              arguments: { out: { any_of: ["$any", null] } },
            }
  - name: "who is gloomier 1"
    turns:
      - user: "show the rows scored 1 in laptops.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: "laptops.csv", where: ["score=1"] },
              arguments: { limit: { any_of: ["$any", null] } },
            }
      - user: "which product is more negative?"
        means:
          - {
              tool: read_rows,
              rows: { file: "laptops.csv", where: [] },
              arguments: { group_by: [product, sentiment], share_of: { any_of: [product, null] } },
            }
          - {
              tool: compare_groups,
              rows: { file: "laptops.csv", where: [] },
              arguments: { by: product, of: sentiment },
            }
  - name: "who is gloomier 2"
    turns:
      - user: "list the urgent chats in bank_chats.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: "bank_chats.csv", where: ["priority=Urgent"] },
              arguments: { limit: { any_of: ["$any", null] } },
            }
      - user: "which region is more negative?"
        means:
          - {
              tool: read_rows,
              rows: { file: "bank_chats.csv", where: [] },
              arguments: { group_by: [region, sentiment], share_of: { any_of: [region, null] } },
            }
          - {
              tool: compare_groups,
              rows: { file: "bank_chats.csv", where: [] },
              arguments: { by: region, of: sentiment },
            }
  - name: "who is gloomier 3"
    turns:
      - user: "show me the tourists in Diner Feedback 2026.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: "Diner Feedback 2026.csv", where: ["Customer type=Tourist"] },
              arguments: { limit: { any_of: ["$any", null] } },
            }
      - user: "which branch is most positive?"
        means:
          - {
              tool: read_rows,
              rows: { file: "Diner Feedback 2026.csv", where: [] },
              arguments: { group_by: [Branch, sentiment], share_of: { any_of: [Branch, null] } },
            }
          - {
              tool: compare_groups,
              rows: { file: "Diner Feedback 2026.csv", where: [] },
              arguments: { by: Branch, of: sentiment },
            }
  - name: "who is gloomier 4"
    turns:
      - user: "show me the rows rated 5 in patients.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: "patients.csv", where: ["rating=5"] },
              arguments: { limit: { any_of: ["$any", null] } },
            }
      - user: "which trust is more negative"
        means:
          - {
              tool: read_rows,
              rows: { file: "patients.csv", where: [] },
              arguments: { group_by: [trust, sentiment], share_of: { any_of: [trust, null] } },
            }
          - { tool: compare_groups, rows: { file: "patients.csv", where: [] }, arguments: { by: trust, of: sentiment } }
  - name: "the other side 1"
    turns:
      - user: "how many were resolved in bank_chats.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: "bank_chats.csv", where: ["resolved=yes"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and how many weren't?"
        means:
          - {
              tool: read_rows,
              rows: { file: "bank_chats.csv", where: ["resolved=no"] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "the other side 2"
    turns:
      - user: "how many reviews in laptops.csv are verified"
        means:
          - {
              tool: read_rows,
              rows: { file: "laptops.csv", where: ["verified=true"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how many aren't?"
        means:
          - {
              tool: read_rows,
              rows: { file: "laptops.csv", where: ["verified=false"] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "the other side 3"
    turns:
      - user: "how many were on time in courier feedback.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: "courier feedback.csv", where: ["onTime=true"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and how many weren't"
        means:
          - {
              tool: read_rows,
              rows: { file: "courier feedback.csv", where: ["onTime=false"] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "the other side 4"
    turns:
      - user: "how many brought a pet in holiday lets.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: "holiday lets.csv", where: ["Brought Pet?=Y"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and how many didn't?"
        means:
          - {
              tool: read_rows,
              rows: { file: "holiday lets.csv", where: ["Brought Pet?=N"] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "the other side 5"
    turns:
      - user: "how many in game-reviews.csv were refunded"
        means:
          - {
              tool: read_rows,
              rows: { file: "game-reviews.csv", where: ["wasRefunded=true"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and the ones that weren't?"
        means:
          - {
              tool: read_rows,
              rows: { file: "game-reviews.csv", where: ["wasRefunded=false"] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "tick boxes 1"
    turns:
      - user: "The equipment question in Remote Work Survey (Responses).csv has several ticked options separated by ';'. Count each option."
        means:
          - {
              tool: read_rows,
              rows: { file: "Remote Work Survey (Responses).csv", where: [] },
              arguments:
                {
                  group_by: ["What equipment do you still need?"],
                  split: "$any",
                  sort: { any_of: [null, [count desc]] },
                },
            }
  - name: "tick boxes 2"
    turns:
      - user: "In Remote Work Survey (Responses).csv people ticked several kinds of equipment. How often was each ticked?"
        means:
          - {
              tool: read_rows,
              rows: { file: "Remote Work Survey (Responses).csv", where: [] },
              arguments:
                {
                  group_by: ["What equipment do you still need?"],
                  split: "$any",
                  sort: { any_of: [null, [count desc]] },
                },
            }
  - name: "tick boxes 3"
    turns:
      - user: "survey.csv has multi-select answers under Features. How many times was each chosen?"
        means:
          - {
              tool: read_rows,
              rows: { file: "survey.csv", where: [] },
              arguments: { group_by: ["Features"], split: "$any", sort: { any_of: [null, [count desc]] } },
            }
  - name: "tick boxes 4"
    turns:
      - user: "Count each of the Features in survey.csv; they are separated by ';'"
        means:
          - {
              tool: read_rows,
              rows: { file: "survey.csv", where: [] },
              arguments: { group_by: ["Features"], split: "$any", sort: { any_of: [null, [count desc]] } },
            }
  - name: "tick boxes 5"
    turns:
      - user: "Features in survey.csv is a tick box question. Which option was picked most often?"
        means:
          - {
              tool: read_rows,
              rows: { file: "survey.csv", where: [] },
              arguments: { group_by: ["Features"], split: "$any", sort: { any_of: [null, [count desc]] } },
            }
  - name: "a codebook is saved 1"
    turns:
      - user: "find the topics in laptops.csv"
        means: [{ tool: find_topics, rows: { file: laptops.csv } }]
      - user: "save the codebook as laptop-codes.csv"
        means: [{ tool: read_rows, arguments: { out: laptop-codes.csv } }]
  - name: "a codebook is saved 2"
    turns:
      - user: "what comes up in bank_chats.csv?"
        means: [{ tool: find_topics, rows: { file: bank_chats.csv } }]
      - user: "export the codebook to frame.xlsx"
        means: [{ tool: read_rows, arguments: { out: frame.xlsx } }]
  - name: "a codebook is saved 3"
    turns:
      - user: "themes in patients.csv please"
        means: [{ tool: find_topics, rows: { file: patients.csv } }]
      - user: "save the code frame as scheme.csv"
        means: [{ tool: read_rows, arguments: { out: scheme.csv } }]
  - name: "a codebook is saved 4"
    turns:
      - user: "what do people raise in tickets.csv"
        means: [{ tool: find_topics, rows: { file: tickets.csv } }]
      - user: "write the codebook to book.csv"
        means: [{ tool: read_rows, arguments: { out: book.csv } }]
  - name: "a codebook is saved 5"
    turns:
      - user: "cluster issues.csv"
        means: [{ tool: find_topics, rows: { file: issues.csv } }]
      - user: "can you save the list of topics as topic-list.csv"
        means: [{ tool: read_rows, arguments: { out: topic-list.csv } }]
  - name: "back from one topic 1"
    turns:
      - user: "themes in laptops.csv please"
        means: [{ tool: find_topics, rows: { file: laptops.csv } }]
      - user: "summarise topic 1"
        means:
          [
            {
              tool: read_rows,
              rows: { file: laptops.csv, where: [topic=1] },
              arguments: { limit: { any_of: ["$any", null] } },
            },
          ]
      - user: "go back to the topics"
        means: [{ tool: find_topics, rows: { file: laptops.csv } }]
  - name: "back from one topic 2"
    turns:
      - user: "what do people raise in bank_chats.csv"
        means: [{ tool: find_topics, rows: { file: bank_chats.csv } }]
      - user: "rename topic 3 to Lost cards"
        means: [{ tool: label_topics, rows: { file: bank_chats.csv }, arguments: { labels: ["3=Lost cards"] } }]
      - user: "what is topic 2 about?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [topic=2] },
              arguments: { limit: { any_of: ["$any", null] } },
            },
          ]
      - user: "back to all the topics please"
        means: [{ tool: find_topics, rows: { file: bank_chats.csv } }]
  - name: "back from one topic 3"
    turns:
      - user: "cluster patients.csv"
        means: [{ tool: find_topics, rows: { file: patients.csv } }]
      - user: "show me five from topic 3"
        means:
          [
            {
              tool: read_rows,
              rows: { file: patients.csv, where: [topic=3] },
              arguments: { limit: { any_of: ["$any", null] } },
            },
          ]
      - user: "ok, return to the main topics"
        means: [{ tool: find_topics, rows: { file: patients.csv } }]
  - name: "back from one topic 4"
    turns:
      - user: "find the topics in tickets.csv"
        means: [{ tool: find_topics, rows: { file: tickets.csv } }]
      - user: "rename topic 5 to Refunds"
        means: [{ tool: label_topics, rows: { file: tickets.csv }, arguments: { labels: ["5=Refunds"] } }]
      - user: "sum up topic 4 for me"
        means:
          [
            {
              tool: read_rows,
              rows: { file: tickets.csv, where: [topic=4] },
              arguments: { limit: { any_of: ["$any", null] } },
            },
          ]
      - user: "back to the list of topics"
        means: [{ tool: find_topics, rows: { file: tickets.csv } }]
  - name: "back from one topic 5"
    turns:
      - user: "what comes up in issues.csv?"
        means: [{ tool: find_topics, rows: { file: issues.csv } }]
      - user: "read me some of topic 1"
        means:
          [
            {
              tool: read_rows,
              rows: { file: issues.csv, where: [topic=1] },
              arguments: { limit: { any_of: ["$any", null] } },
            },
          ]
      - user: "take me back to all of the themes"
        means: [{ tool: find_topics, rows: { file: issues.csv } }]
  - name: "back from one topic 6"
    turns:
      - user: "themes in laptops.csv please"
        means: [{ tool: find_topics, rows: { file: laptops.csv } }]
      - user: "rename topic 3 to Lost cards"
        means: [{ tool: label_topics, rows: { file: laptops.csv }, arguments: { labels: ["3=Lost cards"] } }]
      - user: "summarise topic 2"
        means:
          [
            {
              tool: read_rows,
              rows: { file: laptops.csv, where: [topic=2] },
              arguments: { limit: { any_of: ["$any", null] } },
            },
          ]
      - user: "now back to the topics."
        means: [{ tool: find_topics, rows: { file: laptops.csv } }]
  - name: "back from one topic 7"
    turns:
      - user: "what do people raise in bank_chats.csv"
        means: [{ tool: find_topics, rows: { file: bank_chats.csv } }]
      - user: "what is topic 3 about?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [topic=3] },
              arguments: { limit: { any_of: ["$any", null] } },
            },
          ]
      - user: "let's go back to the full list of topics"
        means: [{ tool: find_topics, rows: { file: bank_chats.csv } }]
  - name: "back from one topic 8"
    turns:
      - user: "cluster patients.csv"
        means: [{ tool: find_topics, rows: { file: patients.csv } }]
      - user: "rename topic 5 to Refunds"
        means: [{ tool: label_topics, rows: { file: patients.csv }, arguments: { labels: ["5=Refunds"] } }]
      - user: "show me five from topic 4"
        means:
          [
            {
              tool: read_rows,
              rows: { file: patients.csv, where: [topic=4] },
              arguments: { limit: { any_of: ["$any", null] } },
            },
          ]
      - user: "go back to all topics"
        means: [{ tool: find_topics, rows: { file: patients.csv } }]
  - name: "groups that feel differently 1"
    turns:
      - user: "find the topics in tickets.csv"
        means: [{ tool: find_topics, rows: { file: tickets.csv } }]
      - user: "Does the mood differ between channels?"
        means:
          [
            { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: channel, of: sentiment } },
            {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: [channel, sentiment], share_of: { any_of: ["$any", null] } },
            },
          ]
  - name: "groups that feel differently 2"
    turns:
      - user: "what comes up in issues.csv?"
        means: [{ tool: find_topics, rows: { file: issues.csv } }]
      - user: "do the repos feel differently?"
        means:
          [
            { tool: compare_groups, rows: { file: issues.csv }, arguments: { by: repo, of: sentiment } },
            {
              tool: read_rows,
              rows: { file: issues.csv },
              arguments: { group_by: [repo, sentiment], share_of: { any_of: ["$any", null] } },
            },
          ]
  - name: "groups that feel differently 3"
    turns:
      - user: "themes in patients.csv please"
        means: [{ tool: find_topics, rows: { file: patients.csv } }]
      - user: "Who stands out? Do people feel differently by question?"
        means:
          [
            { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: question, of: sentiment } },
            {
              tool: read_rows,
              rows: { file: patients.csv },
              arguments: { group_by: [question, sentiment], share_of: { any_of: ["$any", null] } },
            },
          ]
  - name: "groups that feel differently 4"
    turns:
      - user: "what do people raise in tickets.csv"
        means: [{ tool: find_topics, rows: { file: tickets.csv } }]
      - user: "Any gaps? Does one channel feel worse than the others?"
        means:
          [
            { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: channel, of: sentiment } },
            {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: [channel, sentiment], share_of: { any_of: ["$any", null] } },
            },
          ]
  - name: "groups that feel differently 5"
    turns:
      - user: "cluster issues.csv"
        means: [{ tool: find_topics, rows: { file: issues.csv } }]
      - user: "who differs? do the labels feel the same?"
        means:
          [
            { tool: compare_groups, rows: { file: issues.csv }, arguments: { by: label, of: sentiment } },
            {
              tool: read_rows,
              rows: { file: issues.csv },
              arguments: { group_by: [label, sentiment], share_of: { any_of: ["$any", null] } },
            },
          ]
  - name: "the dearest rows 1"
    turns:
      - user: "show the 4 most expensive invoices in garage_jobs.csv"
        means:
          [{ tool: read_rows, rows: { file: garage_jobs.csv }, arguments: { sort: [Invoice Total desc], limit: 4 } }]
  - name: "the dearest rows 2"
    turns:
      - user: "garage_jobs.csv: list the 6 most expensive ones"
        means:
          [{ tool: read_rows, rows: { file: garage_jobs.csv }, arguments: { sort: [Invoice Total desc], limit: 6 } }]
  - name: "the dearest rows 3"
    turns:
      - user: "show the 2 cheapest invoices in garage_jobs.csv"
        means: [{ tool: read_rows, rows: { file: garage_jobs.csv }, arguments: { sort: [Invoice Total], limit: 2 } }]
  - name: "the dearest rows 4"
    turns:
      - user: "phone-reviews.csv: show the 3 most expensive purchases"
        means: [{ tool: read_rows, rows: { file: phone-reviews.csv }, arguments: { sort: [pricePaid desc], limit: 3 } }]
  - name: "the dearest rows 5"
    turns:
      - user: "show the 5 most expensive items in phone-reviews.csv"
        means: [{ tool: read_rows, rows: { file: phone-reviews.csv }, arguments: { sort: [pricePaid desc], limit: 5 } }]
  - name: "the dearest rows 6"
    turns:
      - user: "claims_feedback.csv: show the 4 most expensive policies"
        means:
          [
            {
              tool: read_rows,
              rows: { file: claims_feedback.csv },
              arguments: { sort: [amount_claimed_gbp desc], limit: 4 },
            },
          ]
