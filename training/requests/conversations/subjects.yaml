# Model-written and model-labelled: wordings that name a subject without "about", put to several files.
conversations:
  - name: "tickets.csv subjects 1a"
    turns:
      - user: "how do people feel in tickets.csv"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv } }
      - user: "refund complaints"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: refund }, all: true } }
  - name: "tickets.csv subjects 1b"
    turns:
      - user: "how do people feel in tickets.csv"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv } }
      - user: "what do people like about the subscription?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, found: true } }
  - name: "tickets.csv subjects 2a"
    turns:
      - user: "open tickets.csv"
        means:
          - { tool: inspect_file, rows: { file: tickets.csv } }
      - user: "parcel sentiment"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, found: true } }
  - name: "tickets.csv subjects 2b"
    turns:
      - user: "open tickets.csv"
        means:
          - { tool: inspect_file, rows: { file: tickets.csv } }
      - user: "is packaging a problem?"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: packaging }, all: true } }
  - name: "tickets.csv subjects 3a"
    turns:
      - user: "what do people raise in tickets.csv?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "are they happy with delivery?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, found: true } }
  - name: "tickets.csv subjects 3b"
    turns:
      - user: "what do people raise in tickets.csv?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "how many are unhappy with the coffee?"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: coffee }, all: true } }
  - name: "tickets.csv subjects 4a"
    turns:
      - user: "how do people feel in tickets.csv"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv } }
      - user: "what do people dislike about the subscription"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, found: true } }
  - name: "tickets.csv subjects 4b"
    turns:
      - user: "how do people feel in tickets.csv"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv } }
      - user: "password complaints by channel"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [channel], sort: { any_of: [$any, null] } },
            }
  - name: "tickets.csv subjects 5a"
    turns:
      - user: "open tickets.csv"
        means:
          - { tool: inspect_file, rows: { file: tickets.csv } }
      - user: "topics in the packaging comments"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, found: true } }
  - name: "tickets.csv subjects 5b"
    turns:
      - user: "open tickets.csv"
        means:
          - { tool: inspect_file, rows: { file: tickets.csv } }
      - user: "average rating for people who mention the grinder"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { mean: rating } }
  - name: "tickets.csv subjects 6a"
    turns:
      - user: "what do people raise in tickets.csv?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "how many liked the coffee"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: coffee }, all: true } }
  - name: "tickets.csv subjects 6b"
    turns:
      - user: "what do people raise in tickets.csv?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "is the refund getting worse?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv, found: true },
              arguments: { of: sentiment, by: { any_of: [$any, null] } },
            }
  - name: "tickets.csv subjects 7a"
    turns:
      - user: "how do people feel in tickets.csv"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv } }
      - user: "how many complain about the password"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: password }, all: true } }
  - name: "tickets.csv subjects 7b"
    turns:
      - user: "how do people feel in tickets.csv"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv } }
      - user: "are mentions of the parcel rising?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: $any },
            }
  - name: "tickets.csv subjects 8a"
    turns:
      - user: "open tickets.csv"
        means:
          - { tool: inspect_file, rows: { file: tickets.csv } }
      - user: "which channel has the most grinder complaints?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [channel], sort: { any_of: [$any, null] } },
            }
  - name: "tickets.csv subjects 8b"
    turns:
      - user: "open tickets.csv"
        means:
          - { tool: inspect_file, rows: { file: tickets.csv } }
      - user: "is delivery a growing problem?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: $any },
            }
  - name: "tickets.csv subjects 9a"
    turns:
      - user: "what do people raise in tickets.csv?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "write a report on the refund"
        means:
          - {
              tool: write_report,
              rows: { file: tickets.csv, found: true },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "tickets.csv subjects 9b"
    turns:
      - user: "what do people raise in tickets.csv?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "sentiment on the subscription"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, found: true } }
  - name: "tickets.csv subjects 10a"
    turns:
      - user: "how do people feel in tickets.csv"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv } }
      - user: "has the parcel improved?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv, found: true },
              arguments: { of: sentiment, by: { any_of: [$any, null] } },
            }
  - name: "tickets.csv subjects 10b"
    turns:
      - user: "how do people feel in tickets.csv"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv } }
      - user: "what do people think of packaging?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, found: true } }
  - name: "tickets.csv subjects 11a"
    turns:
      - user: "open tickets.csv"
        means:
          - { tool: inspect_file, rows: { file: tickets.csv } }
      - user: "are complaints about delivery going up?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: $any },
            }
  - name: "tickets.csv subjects 11b"
    turns:
      - user: "open tickets.csv"
        means:
          - { tool: inspect_file, rows: { file: tickets.csv } }
      - user: "what's wrong with the coffee?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, found: true } }
  - name: "tickets.csv complaints 1"
    turns:
      - user: "open tickets.csv"
        means:
          - { tool: inspect_file, rows: { file: tickets.csv } }
      - user: "top 3 complaints"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: [sentiment=negative] } }
  - name: "tickets.csv complaints 2"
    turns:
      - user: "what do people raise in tickets.csv?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "top five complaints"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: [sentiment=negative] } }
  - name: "tickets.csv complaints 3"
    turns:
      - user: "how do people feel in tickets.csv"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv } }
      - user: "what should we fix first?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: [sentiment=negative] } }
  - name: "patients.csv subjects 1a"
    turns:
      - user: "open patients.csv"
        means:
          - { tool: inspect_file, rows: { file: patients.csv } }
      - user: "appointment complaints"
        means:
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: appointment }, all: true } }
  - name: "patients.csv subjects 1b"
    turns:
      - user: "open patients.csv"
        means:
          - { tool: inspect_file, rows: { file: patients.csv } }
      - user: "what do people like about parking?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, found: true } }
  - name: "patients.csv subjects 2a"
    turns:
      - user: "what do people raise in patients.csv?"
        means:
          - { tool: find_topics, rows: { file: patients.csv } }
      - user: "ambulance sentiment"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, found: true } }
  - name: "patients.csv subjects 2b"
    turns:
      - user: "what do people raise in patients.csv?"
        means:
          - { tool: find_topics, rows: { file: patients.csv } }
      - user: "is the food a problem?"
        means:
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: food }, all: true } }
  - name: "patients.csv subjects 3a"
    turns:
      - user: "how do people feel in patients.csv"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv } }
      - user: "are they happy with the doctors?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, found: true } }
  - name: "patients.csv subjects 3b"
    turns:
      - user: "how do people feel in patients.csv"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv } }
      - user: "how many are unhappy with communication?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: communication }, all: true },
            }
  - name: "patients.csv subjects 4a"
    turns:
      - user: "open patients.csv"
        means:
          - { tool: inspect_file, rows: { file: patients.csv } }
      - user: "what do people dislike about parking"
        means:
          - { tool: find_topics, rows: { file: patients.csv, found: true } }
  - name: "patients.csv subjects 4b"
    turns:
      - user: "open patients.csv"
        means:
          - { tool: inspect_file, rows: { file: patients.csv } }
      - user: "ward complaints by trust"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, found: true },
              arguments: { group_by: [trust], sort: { any_of: [$any, null] } },
            }
  - name: "patients.csv subjects 5a"
    turns:
      - user: "what do people raise in patients.csv?"
        means:
          - { tool: find_topics, rows: { file: patients.csv } }
      - user: "topics in the food comments"
        means:
          - { tool: find_topics, rows: { file: patients.csv, found: true } }
  - name: "patients.csv subjects 5b"
    turns:
      - user: "what do people raise in patients.csv?"
        means:
          - { tool: find_topics, rows: { file: patients.csv } }
      - user: "average rating for people who mention the nurses"
        means:
          - { tool: read_rows, rows: { file: patients.csv, found: true }, arguments: { mean: rating } }
  - name: "patients.csv subjects 6a"
    turns:
      - user: "how do people feel in patients.csv"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv } }
      - user: "how many liked communication"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: communication }, all: true },
            }
  - name: "patients.csv subjects 6b"
    turns:
      - user: "how do people feel in patients.csv"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv } }
      - user: "is the appointment getting worse?"
        means:
          - {
              tool: compare_groups,
              rows: { file: patients.csv, found: true },
              arguments: { of: sentiment, by: { any_of: [$any, null] } },
            }
  - name: "patients.csv subjects 7a"
    turns:
      - user: "open patients.csv"
        means:
          - { tool: inspect_file, rows: { file: patients.csv } }
      - user: "how many complain about the ward"
        means:
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: ward }, all: true } }
  - name: "patients.csv subjects 7b"
    turns:
      - user: "open patients.csv"
        means:
          - { tool: inspect_file, rows: { file: patients.csv } }
      - user: "are mentions of the ambulance rising?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, found: true },
              arguments: { group_by: [date], period: $any },
            }
  - name: "patients.csv subjects 8a"
    turns:
      - user: "what do people raise in patients.csv?"
        means:
          - { tool: find_topics, rows: { file: patients.csv } }
      - user: "which trust has the most nurses complaints?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, found: true },
              arguments: { group_by: [trust], sort: { any_of: [$any, null] } },
            }
  - name: "patients.csv subjects 8b"
    turns:
      - user: "what do people raise in patients.csv?"
        means:
          - { tool: find_topics, rows: { file: patients.csv } }
      - user: "are the doctors a growing problem?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, found: true },
              arguments: { group_by: [date], period: $any },
            }
  - name: "patients.csv subjects 9a"
    turns:
      - user: "how do people feel in patients.csv"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv } }
      - user: "write a report on the appointment"
        means:
          - {
              tool: write_report,
              rows: { file: patients.csv, found: true },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "patients.csv subjects 9b"
    turns:
      - user: "how do people feel in patients.csv"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv } }
      - user: "sentiment on parking"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, found: true } }
  - name: "patients.csv subjects 10a"
    turns:
      - user: "open patients.csv"
        means:
          - { tool: inspect_file, rows: { file: patients.csv } }
      - user: "has the ambulance improved?"
        means:
          - {
              tool: compare_groups,
              rows: { file: patients.csv, found: true },
              arguments: { of: sentiment, by: { any_of: [$any, null] } },
            }
  - name: "patients.csv subjects 10b"
    turns:
      - user: "open patients.csv"
        means:
          - { tool: inspect_file, rows: { file: patients.csv } }
      - user: "what do people think of the food?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, found: true } }
  - name: "patients.csv subjects 11a"
    turns:
      - user: "what do people raise in patients.csv?"
        means:
          - { tool: find_topics, rows: { file: patients.csv } }
      - user: "are complaints about the doctors going up?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, found: true },
              arguments: { group_by: [date], period: $any },
            }
  - name: "patients.csv subjects 11b"
    turns:
      - user: "what do people raise in patients.csv?"
        means:
          - { tool: find_topics, rows: { file: patients.csv } }
      - user: "what's wrong with communication?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, found: true } }
  - name: "patients.csv complaints 1"
    turns:
      - user: "open patients.csv"
        means:
          - { tool: inspect_file, rows: { file: patients.csv } }
      - user: "top 3 complaints"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: patients.csv, where: [sentiment=negative] } }
  - name: "patients.csv complaints 2"
    turns:
      - user: "what do people raise in patients.csv?"
        means:
          - { tool: find_topics, rows: { file: patients.csv } }
      - user: "top five complaints"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: patients.csv, where: [sentiment=negative] } }
  - name: "patients.csv complaints 3"
    turns:
      - user: "how do people feel in patients.csv"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv } }
      - user: "what should we fix first?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: patients.csv, where: [sentiment=negative] } }
  - name: "app reviews.csv subjects 1a"
    turns:
      - user: "open app reviews.csv"
        means:
          - { tool: inspect_file, rows: { file: app reviews.csv } }
      - user: "notifications complaints"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { has: notification }, all: true },
            }
  - name: "app reviews.csv subjects 1b"
    turns:
      - user: "open app reviews.csv"
        means:
          - { tool: inspect_file, rows: { file: app reviews.csv } }
      - user: "what do people like about the camera?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, found: true } }
  - name: "app reviews.csv subjects 2a"
    turns:
      - user: "what do people raise in app reviews.csv?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv } }
      - user: "ads sentiment"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv, found: true } }
  - name: "app reviews.csv subjects 2b"
    turns:
      - user: "what do people raise in app reviews.csv?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv } }
      - user: "is the update a problem?"
        means:
          - { tool: search_texts, rows: { file: app reviews.csv }, arguments: { query: { has: update }, all: true } }
  - name: "app reviews.csv subjects 3a"
    turns:
      - user: "how do people feel in app reviews.csv"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv } }
      - user: "are they happy with the graphics?"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv, found: true } }
  - name: "app reviews.csv subjects 3b"
    turns:
      - user: "how do people feel in app reviews.csv"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv } }
      - user: "how many are unhappy with the interface?"
        means:
          - { tool: search_texts, rows: { file: app reviews.csv }, arguments: { query: { has: interface }, all: true } }
  - name: "app reviews.csv subjects 4a"
    turns:
      - user: "open app reviews.csv"
        means:
          - { tool: inspect_file, rows: { file: app reviews.csv } }
      - user: "what do people dislike about the camera"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, found: true } }
  - name: "app reviews.csv subjects 4b"
    turns:
      - user: "open app reviews.csv"
        means:
          - { tool: inspect_file, rows: { file: app reviews.csv } }
      - user: "levels complaints by app"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, found: true },
              arguments: { group_by: [app], sort: { any_of: [$any, null] } },
            }
  - name: "app reviews.csv subjects 5a"
    turns:
      - user: "what do people raise in app reviews.csv?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv } }
      - user: "topics in the update comments"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, found: true } }
  - name: "app reviews.csv subjects 5b"
    turns:
      - user: "what do people raise in app reviews.csv?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv } }
      - user: "average stars for people who mention the battery"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, found: true }, arguments: { mean: stars } }
  - name: "app reviews.csv subjects 6a"
    turns:
      - user: "how do people feel in app reviews.csv"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv } }
      - user: "how many liked the interface"
        means:
          - { tool: search_texts, rows: { file: app reviews.csv }, arguments: { query: { has: interface }, all: true } }
  - name: "app reviews.csv subjects 6b"
    turns:
      - user: "how do people feel in app reviews.csv"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv } }
      - user: "notifications complaints"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { has: notification }, all: true },
            }
  - name: "app reviews.csv subjects 7a"
    turns:
      - user: "open app reviews.csv"
        means:
          - { tool: inspect_file, rows: { file: app reviews.csv } }
      - user: "how many complain about the levels"
        means:
          - { tool: search_texts, rows: { file: app reviews.csv }, arguments: { query: { has: level }, all: true } }
  - name: "app reviews.csv subjects 7b"
    turns:
      - user: "open app reviews.csv"
        means:
          - { tool: inspect_file, rows: { file: app reviews.csv } }
      - user: "ads sentiment"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv, found: true } }
  - name: "app reviews.csv subjects 8a"
    turns:
      - user: "what do people raise in app reviews.csv?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv } }
      - user: "which app has the most battery complaints?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, found: true },
              arguments: { group_by: [app], sort: { any_of: [$any, null] } },
            }
  - name: "app reviews.csv subjects 8b"
    turns:
      - user: "what do people raise in app reviews.csv?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv } }
      - user: "are they happy with the graphics?"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv, found: true } }
  - name: "app reviews.csv subjects 9a"
    turns:
      - user: "how do people feel in app reviews.csv"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv } }
      - user: "write a report on notifications"
        means:
          - {
              tool: write_report,
              rows: { file: app reviews.csv, found: true },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "app reviews.csv subjects 9b"
    turns:
      - user: "how do people feel in app reviews.csv"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv } }
      - user: "what do people dislike about the camera"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, found: true } }
  - name: "app reviews.csv complaints 1"
    turns:
      - user: "open app reviews.csv"
        means:
          - { tool: inspect_file, rows: { file: app reviews.csv } }
      - user: "top 3 complaints"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: app reviews.csv, where: [sentiment=negative] } }
  - name: "app reviews.csv complaints 2"
    turns:
      - user: "what do people raise in app reviews.csv?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv } }
      - user: "top five complaints"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: app reviews.csv, where: [sentiment=negative] } }
  - name: "app reviews.csv complaints 3"
    turns:
      - user: "how do people feel in app reviews.csv"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv } }
      - user: "what should we fix first?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: app reviews.csv, where: [sentiment=negative] } }
  - name: "two groups 1"
    turns:
      - user: "do email and chat differ in tickets.csv?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv, where: [channel=email|chat] },
              arguments: { by: channel },
            }
  - name: "two groups 2"
    turns:
      - user: "tickets.csv: do chat and email differ"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv, where: [channel=email|chat] },
              arguments: { by: channel },
            }
  - name: "two groups 3"
    turns:
      - user: "do NEAS and NHFT differ in patients.csv?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv, where: [trust=NEAS|NHFT] }, arguments: { by: trust } }
  - name: "two groups 4"
    turns:
      - user: "issues.csv, do bug and feature differ?"
        means:
          - { tool: compare_groups, rows: { file: issues.csv, where: [label=bug|feature] }, arguments: { by: label } }
