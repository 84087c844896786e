# Model-written and model-labelled: the user's own labels and names carry on into later questions and the report.
conversations:
  - name: "own labels diner"
    turns:
      - user: 'sort "diner cards.csv" into food, drinks, noise and waiting'
        means:
          - {
              tool: classify_texts,
              rows: { file: diner cards.csv },
              arguments: { labels: [food, drinks, noise, waiting] },
            }
      - user: "good. how do they feel about each"
        means:
          - { tool: read_rows, rows: { file: diner cards.csv }, arguments: { group_by: [predicted_label, sentiment] } }
      - user: "add a toilets bucket too"
        means:
          - {
              tool: classify_texts,
              rows: { file: diner cards.csv },
              arguments: { labels: [food, drinks, noise, waiting, toilets] },
            }
      - user: "by venue"
        means:
          - { tool: read_rows, rows: { file: diner cards.csv }, arguments: { group_by: [predicted_label, venue] } }
      - user: "sentiment for my five categories"
        means:
          - { tool: read_rows, rows: { file: diner cards.csv }, arguments: { group_by: [predicted_label, sentiment] } }
      - user: "write it up with no quotes"
        means:
          - { tool: write_report, rows: { file: diner cards.csv }, arguments: { without_quotes: true, out: $any } }
  - name: "own labels game"
    turns:
      - user: "main themes in game-reviews.csv"
        means:
          - { tool: find_topics, rows: { file: game-reviews.csv } }
      - user: "rename topic 1 to Breakdowns"
        means:
          - { tool: label_topics, rows: { file: game-reviews.csv }, arguments: { labels: [1=Breakdowns] } }
      - user: "Breakdowns by platform"
        means:
          - { tool: read_rows, rows: { file: game-reviews.csv, where: [topic=1] }, arguments: { group_by: [platform] } }
      - user: "how many PS5 reviews are breakdowns"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: [platform=PS5, topic=1] },
              arguments: { limit: { any_of: [0, 1, null] } },
            }
      - user: "2 and 3 are the same thing, matchmaking"
        means:
          - {
              tool: label_topics,
              rows: { file: game-reviews.csv },
              arguments: { merge: [2+3], labels: [{ has: matchmaking }] },
            }
      - user: "topic 6 is just a typo, stick it under topic 4"
        means:
          - { tool: label_topics, rows: { file: game-reviews.csv }, arguments: { merge: { any_of: [[6+4], [4+6]] } } }
      - user: "report please, without the quotes"
        means:
          - { tool: write_report, rows: { file: game-reviews.csv }, arguments: { without_quotes: true, out: $any } }
  - name: "own labels housing"
    turns:
      - user: "what do tenants hate in housing_repairs.csv"
        means:
          - { tool: find_topics, rows: { file: housing_repairs.csv, where: [feedback_kinds=problem] } }
      - user: "bin topic 4"
        means:
          - {
              tool: label_topics,
              rows: { file: housing_repairs.csv, where: [feedback_kinds=problem] },
              arguments: { remove: [4] },
            }
      - user: "average tenant_sat_score by estate, whole file"
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv },
              arguments: { group_by: [estate], mean: tenant_sat_score },
            }
      - user: "go back to the complaint topics i tidied up"
        means:
          - { tool: find_topics, rows: { file: housing_repairs.csv, where: [feedback_kinds=problem] } }
      - user: "write that up, no quotes"
        means:
          - {
              tool: write_report,
              rows: { file: housing_repairs.csv, where: [feedback_kinds=problem] },
              arguments: { without_quotes: true, out: $any },
            }
  - name: "own labels airline"
    turns:
      - user: "in airline_reviews.csv, baggage complaints by cabin_class"
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv, found: true },
              arguments: { group_by: [cabin_class] },
            }
      - user: "same for the wine"
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv, found: true },
              arguments: { group_by: [cabin_class] },
            }
      - user: "and desserts?"
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv, found: true },
              arguments: { group_by: [cabin_class] },
            }
      - user: "which route_type do people like best"
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv },
              arguments: { group_by: [route_type], mean: overall_score, sort: { any_of: [null, [mean desc]] } },
            }
      - user: "give me 3 bad quotes on the wine for a slide"
        means:
          - {
              tool: search_texts,
              rows: { file: airline_reviews.csv, where: [sentiment=negative] },
              arguments: { query: { has: wine }, limit: 3 },
            }
  - name: "own labels taxi"
    turns:
      - user: "main themes in taxi-trips.csv, keep it to about 10"
        means:
          - { tool: find_topics, rows: { file: taxi-trips.csv }, arguments: { topics: 10 } }
      - user: "what drags the stars down most"
        means:
          - { tool: compare_groups, rows: { file: taxi-trips.csv }, arguments: { by: passenger_stars } }
      - user: "how many mention the app"
        means:
          - { tool: search_texts, rows: { file: taxi-trips.csv }, arguments: { query: { has: app }, all: true } }
      - user: "how many don't?"
        means:
          - {
              tool: search_texts,
              rows: { file: taxi-trips.csv },
              arguments: { query: { has: app }, kind: absent, all: true },
            }
      - user: "write a report with no quotes in it"
        means:
          - { tool: write_report, rows: { file: taxi-trips.csv }, arguments: { without_quotes: true, out: $any } }
      - user: "put the quotes back"
        means:
          - { tool: write_report, rows: { file: taxi-trips.csv }, arguments: { without_quotes: false, out: $any } }
  - name: "own labels leavers"
    turns:
      - user: "classify exit_interviews.csv as pay, manager, workload or commute"
        means:
          - {
              tool: classify_texts,
              rows: { file: exit_interviews.csv },
              arguments: { labels: [pay, manager, workload, commute] },
            }
      - user: "how negative is each one"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv },
              arguments: { group_by: [predicted_label, sentiment] },
            }
      - user: "add a training bucket as well"
        means:
          - {
              tool: classify_texts,
              rows: { file: exit_interviews.csv },
              arguments: { labels: [pay, manager, workload, commute, training] },
            }
      - user: "now a word report using my categories, by dept"
        means:
          - { tool: write_report, rows: { file: exit_interviews.csv }, arguments: { by: [dept], out: { has: .docx } } }
      - user: "leave the quotes out, HR won't allow them"
        means:
          - {
              tool: write_report,
              rows: { file: exit_interviews.csv },
              arguments: { by: [dept], out: { has: .docx }, without_quotes: true },
            }
  - name: "own labels broadband"
    turns:
      - user: "broadband-calls.csv: refund complaints by region"
        means:
          - { tool: read_rows, rows: { file: broadband-calls.csv, found: true }, arguments: { group_by: [region] } }
      - user: "and the music?"
        means:
          - { tool: read_rows, rows: { file: broadband-calls.csv, found: true }, arguments: { group_by: [region] } }
      - user: "same for the bar"
        means:
          - { tool: read_rows, rows: { file: broadband-calls.csv, found: true }, arguments: { group_by: [region] } }
      - user: "save the waiting comments to a spreadsheet for the billing team"
        means:
          - {
              tool: search_texts,
              rows: { file: broadband-calls.csv },
              arguments: { query: { has: waiting }, all: true, out: { has: .xlsx } },
            }
      - user: "sentiment over the whole file, jan-jun 2026 against jul-dec 2026"
        means:
          - { tool: compare_groups, rows: { file: broadband-calls.csv }, arguments: { by: callDate, of: sentiment } }
  - name: "own labels claims"
    turns:
      - user: "how many in claims_feedback.csv mention a refund"
        means:
          - {
              tool: search_texts,
              rows: { file: claims_feedback.csv },
              arguments: { query: { has: refund }, all: true },
            }
      - user: "how many don't"
        means:
          - {
              tool: search_texts,
              rows: { file: claims_feedback.csv },
              arguments: { query: { has: refund }, kind: absent, all: true },
            }
      - user: "export the dessert comments to excel"
        means:
          - {
              tool: search_texts,
              rows: { file: claims_feedback.csv },
              arguments: { query: { has: dessert }, all: true, out: { has: .xlsx } },
            }
      - user: "what are the themes overall"
        means:
          - { tool: find_topics, rows: { file: claims_feedback.csv } }
      - user: "write this up but do not quote anyone, no quotes"
        means:
          - { tool: write_report, rows: { file: claims_feedback.csv }, arguments: { without_quotes: true, out: $any } }
