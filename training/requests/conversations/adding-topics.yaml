# Model-written and model-labelled: a topic that was missed is added, among other corrections.
conversations:
  - name: "adding diner"
    turns:
      - user: 'what do guests raise in "diner cards.csv"?'
        means:
          - { tool: find_topics, rows: { file: diner cards.csv } }
      - user: "there's nothing on draughts, add a topic for draughts"
        means:
          - { tool: label_topics, rows: { file: diner cards.csv }, arguments: { add: [{ has: draughts }] } }
      - user: "which of those are the bad ones"
        means:
          - { tool: detect_sentiment, rows: { file: diner cards.csv } }
      - user: "how many mention the toilets"
        means:
          - { tool: search_texts, rows: { file: diner cards.csv }, arguments: { query: { has: toilets }, all: true } }
      - user: "make that a topic"
        means:
          - { tool: label_topics, rows: { file: diner cards.csv }, arguments: { add: [{ has: toilets }] } }
      - user: "combine 1+2, 3+4 and 5+6"
        means:
          - { tool: label_topics, rows: { file: diner cards.csv }, arguments: { merge: [1+2, 3+4, 5+6] } }
      - user: "short report in word please"
        means:
          - { tool: write_report, rows: { file: diner cards.csv }, arguments: { out: { has: .docx } } }
      - user: "dont include the quotes"
        means:
          - {
              tool: write_report,
              rows: { file: diner cards.csv },
              arguments: { out: { has: .docx }, without_quotes: true },
            }
  - name: "adding game"
    turns:
      - user: "main themes in game-reviews.csv"
        means:
          - { tool: find_topics, rows: { file: game-reviews.csv } }
      - user: "I need a topic for matchmaking"
        means:
          - { tool: label_topics, rows: { file: game-reviews.csv }, arguments: { add: [{ has: matchmaking }] } }
      - user: "and add one for loot boxes too"
        means:
          - { tool: label_topics, rows: { file: game-reviews.csv }, arguments: { add: [{ has: loot }] } }
      - user: "remove topics 6 and 7"
        means:
          - { tool: label_topics, rows: { file: game-reviews.csv }, arguments: { remove: [6, 7] } }
      - user: "whats in 3?"
        means:
          - { tool: read_rows, rows: { file: game-reviews.csv, where: [topic=3] } }
      - user: "3 isnt lag at all, its cheating"
        means:
          - { tool: label_topics, rows: { file: game-reviews.csv }, arguments: { labels: [{ has: cheating }] } }
      - user: "has userScore dropped over the year"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv },
              arguments: { mean: userScore, group_by: [postedAt], period: month },
            }
  - name: "adding housing"
    turns:
      - user: "top complaints in housing_repairs.csv"
        means:
          - { tool: find_topics, rows: { file: housing_repairs.csv, where: [feedback_kinds=problem] } }
      - user: "get rid of topics 4 and 5, they arent real issues"
        means:
          - {
              tool: label_topics,
              rows: { file: housing_repairs.csv, where: [feedback_kinds=problem] },
              arguments: { remove: [4, 5] },
            }
      - user: "missed appointments deserves its own topic"
        means:
          - {
              tool: label_topics,
              rows: { file: housing_repairs.csv, where: [feedback_kinds=problem] },
              arguments: { add: [{ has: appointments }] },
            }
      - user: "remove topics 6 and 7"
        means:
          - {
              tool: label_topics,
              rows: { file: housing_repairs.csv, where: [feedback_kinds=problem] },
              arguments: { remove: [6, 7] },
            }
      - user: "1, 2 and 3 are all just leaks"
        means:
          - {
              tool: label_topics,
              rows: { file: housing_repairs.csv, where: [feedback_kinds=problem] },
              arguments: { merge: [1+2+3], labels: { any_of: [null, [{ has: leaks }]] } },
            }
      - user: "write it up as one page i can email to the contractor"
        means:
          - { tool: write_report, rows: { file: housing_repairs.csv }, arguments: { out: $any } }
  - name: "adding airline"
    turns:
      - user: "how many in airline_reviews.csv mention legroom"
        means:
          - {
              tool: search_texts,
              rows: { file: airline_reviews.csv },
              arguments: { query: { has: legroom }, all: true },
            }
      - user: "and whats their overall_score vs everyone else"
        means:
          - { tool: compare_groups, rows: { file: airline_reviews.csv, found: true }, arguments: { by: overall_score } }
      - user: "ok what are the topics in the whole file"
        means:
          - { tool: find_topics, rows: { file: airline_reviews.csv } }
      - user: "add legroom as a topic"
        means:
          - { tool: label_topics, rows: { file: airline_reviews.csv }, arguments: { add: [{ has: legroom }] } }
      - user: "create a topic called Bags for lost luggage"
        means:
          - { tool: label_topics, rows: { file: airline_reviews.csv }, arguments: { add: [{ has: Bags }] } }
      - user: "how negative is each one"
        means:
          - { tool: detect_sentiment, rows: { file: airline_reviews.csv } }
      - user: "is the overall score slipping?"
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv },
              arguments: { mean: overall_score, group_by: [flight_date], period: month },
            }
  - name: "adding taxi"
    turns:
      - user: "taxi-trips.csv: what are riders on about"
        means:
          - { tool: find_topics, rows: { file: taxi-trips.csv } }
      - user: "how many talk about child seats"
        means:
          - { tool: search_texts, rows: { file: taxi-trips.csv }, arguments: { query: { has: child }, all: true } }
      - user: "turn those into a topic called Families"
        means:
          - { tool: label_topics, rows: { file: taxi-trips.csv }, arguments: { add: [{ has: Families }] } }
      - user: "new topic: surge fares"
        means:
          - { tool: label_topics, rows: { file: taxi-trips.csv }, arguments: { add: [{ has: surge }] } }
      - user: "now write it up, no quotes"
        means:
          - { tool: write_report, rows: { file: taxi-trips.csv }, arguments: { without_quotes: true, out: $any } }
  - name: "adding leavers"
    turns:
      - user: "why are people leaving? exit_interviews.csv"
        means:
          - { tool: find_topics, rows: { file: exit_interviews.csv } }
      - user: "bullying isn't in the list and it should be. add it as a topic"
        means:
          - { tool: label_topics, rows: { file: exit_interviews.csv }, arguments: { add: [{ has: bullying }] } }
      - user: "which of these are the negative ones"
        means:
          - { tool: detect_sentiment, rows: { file: exit_interviews.csv } }
      - user: "can we have a separate topic for remote working?"
        means:
          - { tool: label_topics, rows: { file: exit_interviews.csv }, arguments: { add: [{ has: remote }] } }
      - user: "merge 1 with 2 and 3 with 4"
        means:
          - { tool: label_topics, rows: { file: exit_interviews.csv }, arguments: { merge: [1+2, 3+4] } }
      - user: "has the mgr_rating gone down over time"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv },
              arguments: { mean: mgr_rating, group_by: [last_day], period: month },
            }
  - name: "adding broadband"
    turns:
      - user: "router complaints by region in broadband-calls.csv"
        means:
          - { tool: read_rows, rows: { file: broadband-calls.csv, found: true }, arguments: { group_by: [region] } }
      - user: "and desserts?"
        means:
          - { tool: read_rows, rows: { file: broadband-calls.csv, found: true }, arguments: { group_by: [region] } }
      - user: "and whats their csat vs everyone else"
        means:
          - { tool: compare_groups, rows: { file: broadband-calls.csv, found: true }, arguments: { by: csat } }
      - user: "whats growing over the year"
        means:
          - { tool: compare_groups, rows: { file: broadband-calls.csv }, arguments: { by: callDate } }
      - user: "add a topic about engineers not turning up"
        means:
          - { tool: label_topics, rows: { file: broadband-calls.csv }, arguments: { add: [{ has: engineers }] } }
      - user: "has csat fallen"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv },
              arguments: { mean: csat, group_by: [callDate], period: month },
            }
  - name: "adding claims"
    turns:
      - user: "list the themes in claims_feedback.csv"
        means:
          - { tool: find_topics, rows: { file: claims_feedback.csv } }
      - user: "give excess fees a topic of their own"
        means:
          - { tool: label_topics, rows: { file: claims_feedback.csv }, arguments: { add: [{ has: excess }] } }
      - user: "how many mention the loss of a pet"
        means:
          - { tool: search_texts, rows: { file: claims_feedback.csv }, arguments: { query: { has: pet }, all: true } }
      - user: "those should be a topic"
        means:
          - { tool: label_topics, rows: { file: claims_feedback.csv }, arguments: { add: [{ has: pet }] } }
      - user: "drop topics 2 and 5"
        means:
          - { tool: label_topics, rows: { file: claims_feedback.csv }, arguments: { remove: [2, 5] } }
      - user: "sentiment by policy_type"
        means:
          - { tool: read_rows, rows: { file: claims_feedback.csv }, arguments: { group_by: [policy_type, sentiment] } }
      - user: "ok but do they complain about different things"
        means:
          - { tool: compare_groups, rows: { file: claims_feedback.csv }, arguments: { by: policy_type } }
  - name: "adding desk"
    turns:
      - user: "sort zendesk_export.csv into login, invoices and shipping"
        means:
          - {
              tool: classify_texts,
              rows: { file: zendesk_export.csv },
              arguments: { labels: [login, invoices, shipping] },
            }
      - user: "add a refunds bucket too"
        means:
          - {
              tool: classify_texts,
              rows: { file: zendesk_export.csv },
              arguments: { labels: [login, invoices, shipping, refunds] },
            }
      - user: "average Reopens per label"
        means:
          - {
              tool: read_rows,
              rows: { file: zendesk_export.csv },
              arguments: { group_by: [predicted_label], mean: Reopens },
            }
      - user: "how negative is each one"
        means:
          - {
              tool: read_rows,
              rows: { file: zendesk_export.csv },
              arguments: { group_by: [predicted_label, sentiment] },
            }
      - user: "now find the topics"
        means:
          - { tool: find_topics, rows: { file: zendesk_export.csv } }
      - user: "add a topic for single sign-on"
        means:
          - { tool: label_topics, rows: { file: zendesk_export.csv }, arguments: { add: [{ has: sign }] } }
      - user: "also pull the password resets into their own topic"
        means:
          - { tool: label_topics, rows: { file: zendesk_export.csv }, arguments: { add: [{ has: password }] } }
