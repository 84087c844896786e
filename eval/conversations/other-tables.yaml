# Model-written and model-labelled, from the tools' schemas and the tables alone.
# The planner is not trained or tuned on these, or on their tables.
threshold: 0
conversations:
  - name: bike first look
    turns:
      - user: "hi, what's in bike-hire.csv?"
        means:
          - { "tool": "inspect_file", "rows": { "file": "bike-hire.csv" } }
      - user: "what do riders talk about"
        means:
          - { "tool": "find_topics", "rows": { "file": "bike-hire.csv" } }
      - user: "show me 5 from topic 1"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "bike-hire.csv", "where": ["topic=1"] },
              "arguments": { "limit": 5 },
            }
      - user: "call that one Docking trouble"
        means:
          - {
              "tool": "label_topics",
              "rows": { "file": "bike-hire.csv" },
              "arguments": { "labels": ["1=Docking trouble"] },
            }
      - user: "are any of the topics going up over time?"
        means:
          - {
              "tool": "compare_groups",
              "rows": { "file": "bike-hire.csv" },
              "arguments": { "by": { "any_of": ["ride_date", null] } },
            }
      - user: "great thanks"
        means: []
  - name: bike refunds
    turns:
      - user: "How many rides in bike-hire.csv got a refund?"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "bike-hire.csv", "where": ["refund_issued=yes"] },
              "arguments": { "limit": { "any_of": [0, null] } },
            }
      - user: "split that by dock"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "bike-hire.csv", "where": ["refund_issued=yes"] },
              "arguments": { "group_by": ["start_dock"], "sort": { "any_of": [["count desc"], null] } },
            }
      - user: "show the ones from the harbour"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "bike-hire.csv", "where": ["refund_issued=yes", "start_dock=Harbour Front"] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "save them as harbour-refunds.csv"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "bike-hire.csv", "where": ["refund_issued=yes", "start_dock=Harbour Front"] },
              "arguments": { "out": { "has": "harbour-refunds.csv" }, "limit": { "any_of": [0, null] } },
            }
      - user: "can you email it to finance"
        means: []
  - name: bike electric
    turns:
      - user: "bike-hire.csv top complaints please"
        means:
          - { "tool": "find_topics", "rows": { "file": "bike-hire.csv", "where": ["feedback_kinds=problem"] } }
          - { "tool": "find_topics", "rows": { "file": "bike-hire.csv", "where": ["sentiment=negative"] } }
      - user: "just for the electric bikes"
        means:
          - {
              "tool": "find_topics",
              "rows": { "file": "bike-hire.csv", "where": ["bike_type=E-bike", "feedback_kinds=problem"] },
            }
          - {
              "tool": "find_topics",
              "rows": { "file": "bike-hire.csv", "where": ["bike_type=E-bike", "sentiment=negative"] },
            }
      - user: "how many ebike riders mention the battery?"
        means:
          - {
              "tool": "search_texts",
              "rows": { "file": "bike-hire.csv", "where": ["bike_type=E-bike"] },
              "arguments": { "query": { "has": "batter" }, "all": true },
            }
      - user: "average stars for each kind of bike, whole file"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "bike-hire.csv" },
              "arguments":
                { "group_by": ["bike_type"], "mean": "stars", "sort": { "any_of": [["mean desc"], ["mean"], null] } },
            }
      - user: "is that a real difference?"
        means:
          - {
              "tool": "compare_groups",
              "rows": { "file": "bike-hire.csv" },
              "arguments": { "by": "bike_type", "of": "stars" },
            }
          - {
              "tool": "compare_groups",
              "rows": { "file": "bike-hire.csv" },
              "arguments": { "by": "stars", "of": "bike_type" },
            }
  - name: bike fares
    turns:
      - user: "average fare in bike-hire.csv"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "bike-hire.csv" },
              "arguments": { "limit": { "any_of": [0, null] }, "mean": "fare_paid" },
            }
      - user: "and per pass?"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "bike-hire.csv" },
              "arguments":
                {
                  "group_by": ["pass_type"],
                  "mean": "fare_paid",
                  "sort": { "any_of": [["mean desc"], ["mean"], null] },
                },
            }
      - user: "how many people paid more than £20"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "bike-hire.csv", "where": ["fare_paid>20"] },
              "arguments": { "limit": { "any_of": [0, null] } },
            }
      - user: "any of them say it's too expensive?"
        means:
          - {
              "tool": "search_texts",
              "rows": { "file": "bike-hire.csv", "where": ["fare_paid>20"] },
              "arguments": { "query": { "has": "expensive" }, "all": { "any_of": [true, null] } },
            }
      - user: "show the 5 longest rides in the file"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "bike-hire.csv" },
              "arguments": { "limit": 5, "sort": ["duration_mins desc"] },
            }
      - user: "now the shortest 5"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "bike-hire.csv" },
              "arguments": { "limit": 5, "sort": { "any_of": [["duration_mins"], ["duration_mins asc"]] } },
            }
  - name: bike mood
    turns:
      - user: "are the comments in bike-hire.csv mostly good or bad"
        means:
          - { "tool": "detect_sentiment", "rows": { "file": "bike-hire.csv" } }
      - user: "let me see some bad ones"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "bike-hire.csv", "where": ["sentiment=negative"] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "only from students"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "bike-hire.csv", "where": ["sentiment=negative", "pass_type=Student"] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "sorry I meant annual members"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "bike-hire.csv", "where": ["sentiment=negative", "pass_type=Annual member"] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "does the mood differ between all the pass types?"
        means:
          - {
              "tool": "compare_groups",
              "rows": { "file": "bike-hire.csv" },
              "arguments": { "by": "pass_type", "of": "sentiment" },
            }
      - user: "ok makes sense"
        means: []
  - name: bike brakes
    turns:
      - user: "search bike-hire.csv for brakes"
        means:
          - {
              "tool": "search_texts",
              "rows": { "file": "bike-hire.csv" },
              "arguments": { "query": { "has": "brake" }, "all": { "any_of": [true, null] } },
            }
      - user: "count all of them"
        means:
          - {
              "tool": "search_texts",
              "rows": { "file": "bike-hire.csv" },
              "arguments": { "query": { "has": "brake" }, "all": true },
            }
      - user: "which docks did those start from?"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "bike-hire.csv", "found": true },
              "arguments": { "group_by": ["start_dock"], "sort": { "any_of": [["count desc"], null] } },
            }
      - user: "put those rides in an excel file for the workshop"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "bike-hire.csv", "found": true },
              "arguments": { "out": { "has": ".xlsx" }, "limit": { "any_of": [0, null] } },
            }
      - user: "now look for flat tyres"
        means:
          - {
              "tool": "search_texts",
              "rows": { "file": "bike-hire.csv" },
              "arguments": { "query": { "has": "flat" }, "all": { "any_of": [true, null] } },
            }
  - name: bike months
    turns:
      - user: "rides per month in bike-hire.csv"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "bike-hire.csv" },
              "arguments": { "group_by": ["ride_date"], "period": "month" },
            }
      - user: "only 2026"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "bike-hire.csv", "where": ["ride_date=2026"] },
              "arguments": { "group_by": ["ride_date"], "period": "month" },
            }
      - user: "quarters instead"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "bike-hire.csv", "where": ["ride_date=2026"] },
              "arguments": { "group_by": ["ride_date"], "period": "quarter" },
            }
      - user: "add the average rating to that"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "bike-hire.csv", "where": ["ride_date=2026"] },
              "arguments": { "group_by": ["ride_date"], "period": "quarter", "mean": "stars" },
            }
      - user: "what were the topics in 2026?"
        means:
          - { "tool": "find_topics", "rows": { "file": "bike-hire.csv", "where": ["ride_date=2026"] } }
      - user: "write that year up as a report"
        means:
          - {
              "tool": "write_report",
              "rows": { "file": "bike-hire.csv", "where": ["ride_date=2026"] },
              "arguments": { "out": { "any_of": ["$any", null] } },
            }
  - name: bike buckets
    turns:
      - user: "Sort the comments in bike-hire.csv into app, bike condition, price and docking"
        means:
          - {
              "tool": "classify_texts",
              "rows": { "file": "bike-hire.csv" },
              "arguments": { "labels": ["app", "bike condition", "price", "docking"] },
            }
      - user: "show the price ones"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "bike-hire.csv", "where": ["predicted_label=price"] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "how many of those are pay as you go"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "bike-hire.csv", "where": ["predicted_label=price", "pass_type=Pay as you go"] },
              "arguments": { "limit": { "any_of": [0, null] } },
            }
      - user: "table of all four categories by bike type"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "bike-hire.csv" },
              "arguments":
                {
                  "group_by": ["predicted_label", "bike_type"],
                  "share_of": { "any_of": ["predicted_label", "bike_type", null] },
                },
            }
          - {
              "tool": "read_rows",
              "rows": { "file": "bike-hire.csv" },
              "arguments":
                {
                  "group_by": ["bike_type", "predicted_label"],
                  "share_of": { "any_of": ["predicted_label", "bike_type", null] },
                },
            }
      - user: "cheers, that's what I needed"
        means: []
  - name: bike low stars
    turns:
      - user: "show me the 1 star rides in bike-hire.csv"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "bike-hire.csv", "where": ["stars=1"] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "include 2 stars as well"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "bike-hire.csv", "where": ["stars<=2"] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "main themes in those?"
        means:
          - { "tool": "find_topics", "rows": { "file": "bike-hire.csv", "where": ["stars<=2"] } }
      - user: "too many, give me 4"
        means:
          - {
              "tool": "find_topics",
              "rows": { "file": "bike-hire.csv", "where": ["stars<=2"] },
              "arguments": { "topics": 4 },
            }
      - user: "merge 2 and 3"
        means:
          - {
              "tool": "label_topics",
              "rows": { "file": "bike-hire.csv", "where": ["stars<=2"] },
              "arguments": { "merge": { "any_of": [["2+3"], ["3+2"]] } },
            }
      - user: "3 examples of topic 0"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "bike-hire.csv", "where": ["stars<=2", "topic=0"] },
              "arguments": { "limit": 3 },
            }
  - name: bike station
    turns:
      - user: "what do people starting at central station say? file is bike-hire.csv"
        means:
          - { "tool": "find_topics", "rows": { "file": "bike-hire.csv", "where": ["start_dock=Central Station"] } }
      - user: "and everywhere else?"
        means:
          - { "tool": "find_topics", "rows": { "file": "bike-hire.csv", "where": ["start_dock!=Central Station"] } }
      - user: "across all rides, what goes with low ratings"
        means:
          - { "tool": "compare_groups", "rows": { "file": "bike-hire.csv" }, "arguments": { "by": "stars" } }
      - user: "what does 'beyond chance' mean"
        means: []
      - user: "how many rides lasted over an hour?"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "bike-hire.csv", "where": ["duration_mins>60"] },
              "arguments": { "limit": { "any_of": [0, null] } },
            }
      - user: "of those how many on cargo bikes"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "bike-hire.csv", "where": ["duration_mins>60", "bike_type=Cargo"] },
              "arguments": { "limit": { "any_of": [0, null] } },
            }
  - name: bike wishes
    turns:
      - user: "hello"
        means: []
      - user: "I want to know what riders are asking for in bike-hire.csv"
        means:
          - { "tool": "find_topics", "rows": { "file": "bike-hire.csv", "where": ["feedback_kinds=request"] } }
      - user: "list ten of the requests"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "bike-hire.csv", "where": ["feedback_kinds=request"] },
              "arguments": { "limit": { "any_of": [10, null] } },
            }
      - user: "what do they love about us?"
        means:
          - { "tool": "find_topics", "rows": { "file": "bike-hire.csv", "where": ["feedback_kinds=praise"] } }
          - { "tool": "find_topics", "rows": { "file": "bike-hire.csv", "where": ["sentiment=positive"] } }
      - user: "any sarcastic comments in the file?"
        means:
          - { "tool": "detect_sarcasm", "rows": { "file": "bike-hire.csv" } }
  - name: bike repeats
    turns:
      - user: "check bike-hire.csv for duplicate comments"
        means:
          - { "tool": "find_duplicates", "rows": { "file": "bike-hire.csv" } }
      - user: "how many rows are there altogether"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "bike-hire.csv" },
              "arguments": { "limit": { "any_of": [0, null] } },
            }
          - { "tool": "inspect_file", "rows": { "file": "bike-hire.csv" } }
      - user: "show ride R42"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "bike-hire.csv", "where": ["ride_id=R42"] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "refund that rider"
        means: []
      - user: "fine. how many one-star rides had no refund?"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "bike-hire.csv", "where": ["stars=1", "refund_issued=no"] },
              "arguments": { "limit": { "any_of": [0, null] } },
            }
      - user: "list them, highest fare first"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "bike-hire.csv", "where": ["stars=1", "refund_issued=no"] },
              "arguments": { "limit": { "any_of": ["$any", null] }, "sort": ["fare_paid desc"] },
            }
  - name: course overview
    turns:
      - user: "find the main topics in course reviews.csv"
        means:
          - { "tool": "find_topics", "rows": { "file": "course reviews.csv" } }
      - user: "how do learners feel about each one"
        means:
          - { "tool": "detect_sentiment", "rows": { "file": "course reviews.csv" } }
          - {
              "tool": "read_rows",
              "rows": { "file": "course reviews.csv" },
              "arguments":
                { "group_by": ["topic", "sentiment"], "share_of": { "any_of": ["topic", "sentiment", null] } },
            }
          - {
              "tool": "read_rows",
              "rows": { "file": "course reviews.csv" },
              "arguments":
                { "group_by": ["sentiment", "topic"], "share_of": { "any_of": ["topic", "sentiment", null] } },
            }
      - user: "do they differ by course?"
        means:
          - { "tool": "compare_groups", "rows": { "file": "course reviews.csv" }, "arguments": { "by": "courseTitle" } }
      - user: "rename topic 0 to Video quality"
        means:
          - {
              "tool": "label_topics",
              "rows": { "file": "course reviews.csv" },
              "arguments": { "labels": ["0=Video quality"] },
            }
      - user: "show a few from Video quality"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "course reviews.csv", "where": ["topic=0"] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "make me a Word report of everything"
        means:
          - {
              "tool": "write_report",
              "rows": { "file": "course reviews.csv" },
              "arguments": { "out": { "has": ".docx" } },
            }
  - name: course python
    turns:
      - user: "how many reviews does each course have in course reviews.csv"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "course reviews.csv" },
              "arguments": { "group_by": ["courseTitle"], "sort": { "any_of": [["count desc"], null] } },
            }
      - user: "what do the python students complain about"
        means:
          - {
              "tool": "find_topics",
              "rows":
                { "file": "course reviews.csv", "where": ["courseTitle=Intro to Python", "feedback_kinds=problem"] },
            }
          - {
              "tool": "find_topics",
              "rows": { "file": "course reviews.csv", "where": ["courseTitle=Intro to Python", "sentiment=negative"] },
            }
      - user: "do any of the python reviews mention quizzes"
        means:
          - {
              "tool": "search_texts",
              "rows": { "file": "course reviews.csv", "where": ["courseTitle=Intro to Python"] },
              "arguments": { "query": { "has": "quiz" }, "all": { "any_of": [true, null] } },
            }
      - user: "same for the excel course"
        means:
          - {
              "tool": "search_texts",
              "rows": { "file": "course reviews.csv", "where": ["courseTitle=Excel for Business"] },
              "arguments": { "query": { "has": "quiz" }, "all": { "any_of": [true, null] } },
            }
      - user: "thx"
        means: []
  - name: course nps
    turns:
      - user: "course reviews.csv - what's the average NPS score?"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "course reviews.csv" },
              "arguments": { "limit": { "any_of": [0, null] }, "mean": "npsScore" },
            }
      - user: "by plan"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "course reviews.csv" },
              "arguments":
                {
                  "group_by": ["billingPlan"],
                  "mean": "npsScore",
                  "sort": { "any_of": [["mean desc"], ["mean"], null] },
                },
            }
      - user: "how many gave 6 or less"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "course reviews.csv", "where": ["npsScore<=6"] },
              "arguments": { "limit": { "any_of": [0, null] } },
            }
      - user: "what are they writing about?"
        means:
          - { "tool": "find_topics", "rows": { "file": "course reviews.csv", "where": ["npsScore<=6"] } }
      - user: "and the 9s and 10s?"
        means:
          - { "tool": "find_topics", "rows": { "file": "course reviews.csv", "where": ["npsScore>=9"] } }
      - user: "give me 3 reviews from that group to read"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "course reviews.csv", "where": ["npsScore>=9"] },
              "arguments": { "limit": 3 },
            }
  - name: course dropouts
    turns:
      - user: "In course reviews.csv how many people did less than half the course?"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "course reviews.csv", "where": ["pctComplete<50"] },
              "arguments": { "limit": { "any_of": [0, null] } },
            }
      - user: "which courses were they on"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "course reviews.csv", "where": ["pctComplete<50"] },
              "arguments": { "group_by": ["courseTitle"], "sort": { "any_of": [["count desc"], null] } },
            }
      - user: "how do they feel"
        means:
          - { "tool": "detect_sentiment", "rows": { "file": "course reviews.csv", "where": ["pctComplete<50"] } }
      - user: "do they say it's too hard?"
        means:
          - {
              "tool": "search_texts",
              "rows": { "file": "course reviews.csv", "where": ["pctComplete<50"] },
              "arguments": { "query": { "has": "hard" }, "all": { "any_of": [true, null] } },
            }
          - {
              "tool": "search_texts",
              "rows": { "file": "course reviews.csv", "where": ["pctComplete<50"] },
              "arguments": { "query": { "has": "difficult" }, "all": { "any_of": [true, null] } },
            }
      - user: "export everyone under 50% to dropouts.xlsx"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "course reviews.csv", "where": ["pctComplete<50"] },
              "arguments": { "out": { "has": "dropouts.xlsx" }, "limit": { "any_of": [0, null] } },
            }
  - name: course certificates
    turns:
      - user: "what columns are in course reviews.csv"
        means:
          - { "tool": "inspect_file", "rows": { "file": "course reviews.csv" } }
      - user: "how many got a certificate?"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "course reviews.csv", "where": ["certEarned=true"] },
              "arguments": { "limit": { "any_of": [0, null] } },
            }
          - {
              "tool": "read_rows",
              "rows": { "file": "course reviews.csv" },
              "arguments": { "group_by": ["certEarned"], "sort": { "any_of": [["count desc"], null] } },
            }
      - user: "certificate or not, by study time"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "course reviews.csv" },
              "arguments":
                {
                  "group_by": ["certEarned", "studyTime"],
                  "share_of": { "any_of": ["certEarned", "studyTime", null] },
                },
            }
          - {
              "tool": "read_rows",
              "rows": { "file": "course reviews.csv" },
              "arguments":
                {
                  "group_by": ["studyTime", "certEarned"],
                  "share_of": { "any_of": ["certEarned", "studyTime", null] },
                },
            }
      - user: "are people with a certificate more positive?"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "course reviews.csv" },
              "arguments":
                {
                  "group_by": ["certEarned", "sentiment"],
                  "share_of": { "any_of": ["certEarned", "sentiment", null] },
                },
            }
          - {
              "tool": "read_rows",
              "rows": { "file": "course reviews.csv" },
              "arguments":
                {
                  "group_by": ["sentiment", "certEarned"],
                  "share_of": { "any_of": ["certEarned", "sentiment", null] },
                },
            }
          - {
              "tool": "compare_groups",
              "rows": { "file": "course reviews.csv" },
              "arguments": { "by": "certEarned", "of": "sentiment" },
            }
      - user: "interesting, I wouldn't have guessed"
        means: []
      - user: "show negative reviews from people who didn't get one"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "course reviews.csv", "where": ["sentiment=negative", "certEarned=false"] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
  - name: course regions
    turns:
      - user: "break down course reviews.csv by region"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "course reviews.csv" },
              "arguments": { "group_by": ["learnerRegion"], "sort": { "any_of": [["count desc"], null] } },
            }
      - user: "show the ones with no region"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "course reviews.csv", "where": ["learnerRegion="] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "ok now APAC and LATAM reviews"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "course reviews.csv", "where": ["learnerRegion=APAC|LATAM"] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "how many of these talk about subtitles"
        means:
          - {
              "tool": "search_texts",
              "rows": { "file": "course reviews.csv", "where": ["learnerRegion=APAC|LATAM"] },
              "arguments": { "query": { "has": "subtitle" }, "all": true },
            }
      - user: "translate them into French"
        means: []
      - user: "do a report on the whole file comparing regions"
        means:
          - {
              "tool": "write_report",
              "rows": { "file": "course reviews.csv" },
              "arguments": { "by": ["learnerRegion"], "out": { "any_of": ["$any", null] } },
            }
  - name: course trial
    turns:
      - user: "show free trial reviews from course reviews.csv"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "course reviews.csv", "where": ["billingPlan=Free trial"] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "next 10"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "course reviews.csv", "where": ["billingPlan=Free trial"] },
              "arguments": { "limit": { "any_of": [10, null] }, "offset": 10 },
            }
      - user: "newest first please, from the top"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "course reviews.csv", "where": ["billingPlan=Free trial"] },
              "arguments": { "limit": { "any_of": ["$any", null] }, "sort": ["submittedAt desc"] },
            }
      - user: "what features do people not on the trial ask for?"
        means:
          - {
              "tool": "find_topics",
              "rows": { "file": "course reviews.csv", "where": ["billingPlan!=Free trial", "feedback_kinds=request"] },
            }
      - user: "how many monthly subscribers talk about cancelling"
        means:
          - {
              "tool": "search_texts",
              "rows": { "file": "course reviews.csv", "where": ["billingPlan=Monthly"] },
              "arguments": { "query": { "has": "cancel" }, "all": true },
            }
  - name: course trends
    turns:
      - user: "what's rising or falling in course reviews.csv?"
        means:
          - {
              "tool": "compare_groups",
              "rows": { "file": "course reviews.csv" },
              "arguments": { "by": { "any_of": ["submittedAt", null] } },
            }
      - user: "try it by quarter"
        means:
          - {
              "tool": "compare_groups",
              "rows": { "file": "course reviews.csv" },
              "arguments": { "by": { "any_of": ["submittedAt", null] }, "period": "quarter" },
            }
      - user: "is sentiment changing too?"
        means:
          - {
              "tool": "compare_groups",
              "rows": { "file": "course reviews.csv" },
              "arguments":
                {
                  "by": { "any_of": ["submittedAt", null] },
                  "of": "sentiment",
                  "period": { "any_of": ["quarter", null] },
                },
            }
      - user: "how many reviews came in last month"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "course reviews.csv", "where": ["submittedAt=2026-12"] },
              "arguments": { "limit": { "any_of": [0, null] } },
            }
      - user: "and November?"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "course reviews.csv", "where": ["submittedAt=2026-11"] },
              "arguments": { "limit": { "any_of": [0, null] } },
            }
      - user: "show both months' reviews"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "course reviews.csv", "where": ["submittedAt>=2026-11", "submittedAt<=2026-12"] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
  - name: course tagging
    turns:
      - user: "tag each review in course reviews.csv as content, instructor, billing or technical"
        means:
          - {
              "tool": "classify_texts",
              "rows": { "file": "course reviews.csv" },
              "arguments": { "labels": ["content", "instructor", "billing", "technical"] },
            }
      - user: "add a support category too"
        means:
          - {
              "tool": "classify_texts",
              "rows": { "file": "course reviews.csv" },
              "arguments": { "labels": ["content", "instructor", "billing", "technical", "support"] },
            }
      - user: "5 examples of instructor"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "course reviews.csv", "where": ["predicted_label=instructor"] },
              "arguments": { "limit": 5 },
            }
      - user: "which tag has the lowest average nps"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "course reviews.csv" },
              "arguments":
                {
                  "group_by": ["predicted_label"],
                  "mean": "npsScore",
                  "sort": { "any_of": [["mean desc"], ["mean"], null] },
                },
            }
      - user: "save all the tagged reviews to tagged.csv"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "course reviews.csv" },
              "arguments": { "out": { "has": "tagged.csv" }, "limit": { "any_of": [0, null] } },
            }
          - {
              "tool": "classify_texts",
              "rows": { "file": "course reviews.csv" },
              "arguments":
                {
                  "labels": ["content", "instructor", "billing", "technical", "support"],
                  "out": { "has": "tagged.csv" },
                },
            }
      - user: "perfect"
        means: []
  - name: course tidy topics
    turns:
      - user: "give me 6 topics for course reviews.csv"
        means:
          - { "tool": "find_topics", "rows": { "file": "course reviews.csv" }, "arguments": { "topics": 6 } }
      - user: "1 and 3 look the same, combine them"
        means:
          - {
              "tool": "label_topics",
              "rows": { "file": "course reviews.csv" },
              "arguments": { "merge": { "any_of": [["1+3"], ["3+1"]] } },
            }
      - user: "the names aren't great, can you improve them"
        means:
          - { "tool": "label_topics", "rows": { "file": "course reviews.csv" } }
      - user: "break topic 0 down further"
        means:
          - { "tool": "find_topics", "rows": { "file": "course reviews.csv", "where": ["topic=0"] } }
      - user: "how do you come up with these?"
        means: []
  - name: course quotes
    turns:
      - user: "I need nice quotes for the website. show positive reviews in course reviews.csv"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "course reviews.csv", "where": ["sentiment=positive"] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
          - {
              "tool": "read_rows",
              "rows": { "file": "course reviews.csv", "where": ["feedback_kinds=praise"] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "only photography"
        means:
          - {
              "tool": "read_rows",
              "rows":
                { "file": "course reviews.csv", "where": ["sentiment=positive", "courseTitle=Digital Photography"] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
          - {
              "tool": "read_rows",
              "rows":
                { "file": "course reviews.csv", "where": ["feedback_kinds=praise", "courseTitle=Digital Photography"] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "spanish now"
        means:
          - {
              "tool": "read_rows",
              "rows":
                { "file": "course reviews.csv", "where": ["sentiment=positive", "courseTitle=Conversational Spanish"] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
          - {
              "tool": "read_rows",
              "rows":
                {
                  "file": "course reviews.csv",
                  "where": ["feedback_kinds=praise", "courseTitle=Conversational Spanish"],
                },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: 'is "well that was ten hours well spent, not" sarcastic?'
        means:
          - { "tool": "detect_sarcasm", "arguments": { "texts": ["well that was ten hours well spent, not"] } }
      - user: "are any reviews in the file copies of each other?"
        means:
          - { "tool": "find_duplicates", "rows": { "file": "course reviews.csv" } }
  - name: course ux
    turns:
      - user: "average completion per course, course reviews.csv"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "course reviews.csv" },
              "arguments":
                {
                  "group_by": ["courseTitle"],
                  "mean": "pctComplete",
                  "sort": { "any_of": [["mean desc"], ["mean"], null] },
                },
            }
      - user: "how many UX learners study more than 5 hours a week?"
        means:
          - {
              "tool": "read_rows",
              "rows":
                {
                  "file": "course reviews.csv",
                  "where": ["courseTitle=UX Design Basics", "studyTime=Over 5 hrs a week"],
                },
              "arguments": { "limit": { "any_of": [0, null] } },
            }
      - user: "read me their reviews"
        means:
          - {
              "tool": "read_rows",
              "rows":
                {
                  "file": "course reviews.csv",
                  "where": ["courseTitle=UX Design Basics", "studyTime=Over 5 hrs a week"],
                },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "different thing: which reviews in the file ask a question?"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "course reviews.csv", "where": ["feedback_kinds=question"] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "post a reply to each of them on the site"
        means: []
      - user: "ok just save them to questions.csv"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "course reviews.csv", "where": ["feedback_kinds=question"] },
              "arguments": { "out": { "has": "questions.csv" }, "limit": { "any_of": [0, null] } },
            }
  - name: tenant start
    turns:
      - user: "Can you open tenant survey 2026.csv and tell me what it has"
        means:
          - { "tool": "inspect_file", "rows": { "file": "tenant survey 2026.csv" } }
      - user: "themes in the do better question"
        means:
          - {
              "tool": "find_topics",
              "rows": { "file": "tenant survey 2026.csv" },
              "arguments": { "column": ["What could we do better?"] },
            }
      - user: "do they vary by estate?"
        means:
          - {
              "tool": "compare_groups",
              "rows": { "file": "tenant survey 2026.csv" },
              "arguments": { "by": "Estate", "column": { "any_of": [["What could we do better?"], null] } },
            }
      - user: "show me answers in topic 2"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "tenant survey 2026.csv", "where": ["topic=2"] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "name it Repairs backlog"
        means:
          - {
              "tool": "label_topics",
              "rows": { "file": "tenant survey 2026.csv" },
              "arguments": { "labels": ["2=Repairs backlog"] },
            }
      - user: "write it up for the board"
        means:
          - {
              "tool": "write_report",
              "rows": { "file": "tenant survey 2026.csv" },
              "arguments":
                { "column": { "any_of": [["What could we do better?"], null] }, "out": { "any_of": ["$any", null] } },
            }
  - name: tenant satisfaction
    turns:
      - user: "satisfaction breakdown for tenant survey 2026.csv"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "tenant survey 2026.csv" },
              "arguments":
                {
                  "group_by": ["How satisfied are you with your landlord?"],
                  "sort": { "any_of": [["count desc"], null] },
                },
            }
      - user: "by estate as well"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "tenant survey 2026.csv" },
              "arguments":
                {
                  "group_by": ["How satisfied are you with your landlord?", "Estate"],
                  "share_of": { "any_of": ["How satisfied are you with your landlord?", "Estate", null] },
                },
            }
          - {
              "tool": "read_rows",
              "rows": { "file": "tenant survey 2026.csv" },
              "arguments":
                {
                  "group_by": ["Estate", "How satisfied are you with your landlord?"],
                  "share_of": { "any_of": ["How satisfied are you with your landlord?", "Estate", null] },
                },
            }
      - user: "how many are dissatisfied or very dissatisfied?"
        means:
          - {
              "tool": "read_rows",
              "rows":
                {
                  "file": "tenant survey 2026.csv",
                  "where": ["How satisfied are you with your landlord?=Dissatisfied|Very dissatisfied"],
                },
              "arguments": { "limit": { "any_of": [0, null] } },
            }
      - user: "what do those people say we could do better"
        means:
          - {
              "tool": "find_topics",
              "rows":
                {
                  "file": "tenant survey 2026.csv",
                  "where": ["How satisfied are you with your landlord?=Dissatisfied|Very dissatisfied"],
                },
              "arguments": { "column": ["What could we do better?"] },
            }
      - user: "save those tenants to a spreadsheet"
        means:
          - {
              "tool": "read_rows",
              "rows":
                {
                  "file": "tenant survey 2026.csv",
                  "where": ["How satisfied are you with your landlord?=Dissatisfied|Very dissatisfied"],
                },
              "arguments": { "out": { "has": ".xlsx" }, "limit": { "any_of": [0, null] } },
            }
          - {
              "tool": "read_rows",
              "rows":
                {
                  "file": "tenant survey 2026.csv",
                  "where": ["How satisfied are you with your landlord?=Dissatisfied|Very dissatisfied"],
                },
              "arguments": { "out": { "has": ".csv" }, "limit": { "any_of": [0, null] } },
            }
      - user: "thank you very much"
        means: []
  - name: tenant damp
    turns:
      - user: "how many tenants mention damp in the 'do better' answers in tenant survey 2026.csv"
        means:
          - {
              "tool": "search_texts",
              "rows": { "file": "tenant survey 2026.csv" },
              "arguments": { "query": { "has": "damp" }, "all": true, "column": ["What could we do better?"] },
            }
      - user: "what sort of property are they in?"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "tenant survey 2026.csv", "found": true },
              "arguments": { "group_by": ["Property Type"], "sort": { "any_of": [["count desc"], null] } },
            }
      - user: "have they reported a repair?"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "tenant survey 2026.csv", "found": true },
              "arguments":
                { "group_by": ["Have you reported a repair this year?"], "sort": { "any_of": [["count desc"], null] } },
            }
          - {
              "tool": "read_rows",
              "rows":
                {
                  "file": "tenant survey 2026.csv",
                  "where": ["Have you reported a repair this year?=Yes"],
                  "found": true,
                },
              "arguments": { "limit": { "any_of": [0, null] } },
            }
      - user: "show those who haven't"
        means:
          - {
              "tool": "read_rows",
              "rows":
                {
                  "file": "tenant survey 2026.csv",
                  "where": ["Have you reported a repair this year?=No"],
                  "found": true,
                },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "book an inspection for them"
        means: []
      - user: "new search over everyone: heating"
        means:
          - {
              "tool": "search_texts",
              "rows": { "file": "tenant survey 2026.csv" },
              "arguments":
                {
                  "query": { "has": "heating" },
                  "all": { "any_of": [true, null] },
                  "column": { "any_of": [["What could we do better?"], null] },
                },
            }
  - name: tenant likes
    turns:
      - user: "what do people like about their home? use tenant survey 2026.csv"
        means:
          - {
              "tool": "find_topics",
              "rows": { "file": "tenant survey 2026.csv" },
              "arguments": { "column": ["What do you like about your home?"] },
            }
      - user: "just Millbrook"
        means:
          - {
              "tool": "find_topics",
              "rows": { "file": "tenant survey 2026.csv", "where": ["Estate=Millbrook"] },
              "arguments": { "column": { "any_of": [["What do you like about your home?"], null] } },
            }
      - user: "now the improvements question for the same estate"
        means:
          - {
              "tool": "find_topics",
              "rows": { "file": "tenant survey 2026.csv", "where": ["Estate=Millbrook"] },
              "arguments": { "column": ["What could we do better?"] },
            }
      - user: "four from topic 1"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "tenant survey 2026.csv", "where": ["Estate=Millbrook", "topic=1"] },
              "arguments": { "limit": 4 },
            }
      - user: "is parking mentioned on that estate?"
        means:
          - {
              "tool": "search_texts",
              "rows": { "file": "tenant survey 2026.csv", "where": ["Estate=Millbrook"] },
              "arguments":
                {
                  "query": { "has": "parking" },
                  "all": { "any_of": [true, null] },
                  "column": { "any_of": [["What could we do better?"], null] },
                },
            }
  - name: tenant rent
    turns:
      - user: "what's the average rent in tenant survey 2026.csv"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "tenant survey 2026.csv" },
              "arguments": { "limit": { "any_of": [0, null] }, "mean": "Weekly Rent (£)" },
            }
      - user: "by number of bedrooms"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "tenant survey 2026.csv" },
              "arguments":
                {
                  "group_by": ["No. of Bedrooms"],
                  "mean": "Weekly Rent (£)",
                  "sort": { "any_of": [["No. of Bedrooms"], null] },
                },
            }
      - user: "who pays the most? top 5"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "tenant survey 2026.csv" },
              "arguments": { "limit": 5, "sort": ["Weekly Rent (£) desc"] },
            }
      - user: "how many pay under 100 a week"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "tenant survey 2026.csv", "where": ["Weekly Rent (£)<100"] },
              "arguments": { "limit": { "any_of": [0, null] } },
            }
      - user: "is that cheap compared to other landlords?"
        means: []
      - user: "never mind. count the 3 and 4 beds at Canal Wharf"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "tenant survey 2026.csv", "where": ["No. of Bedrooms>=3", "Estate=Canal Wharf"] },
              "arguments": { "limit": { "any_of": [0, null] } },
            }
          - {
              "tool": "read_rows",
              "rows": { "file": "tenant survey 2026.csv", "where": ["No. of Bedrooms>=3", "Estate=Canal Wharf"] },
              "arguments": { "group_by": ["No. of Bedrooms"], "sort": { "any_of": [["count desc"], null] } },
            }
  - name: tenant ages
    turns:
      - user: "tenant survey 2026.csv, responses by age"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "tenant survey 2026.csv" },
              "arguments": { "group_by": ["Age Band"], "sort": { "any_of": [["count desc"], null] } },
            }
      - user: "how many left age blank"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "tenant survey 2026.csv", "where": ["Age Band="] },
              "arguments": { "limit": { "any_of": [0, null] } },
            }
      - user: "show the 75+ tenants who live in bungalows"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "tenant survey 2026.csv", "where": ["Age Band=75+", "Property Type=Bungalow"] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "what does everyone 55 and up want us to do better?"
        means:
          - {
              "tool": "find_topics",
              "rows": { "file": "tenant survey 2026.csv", "where": ["Age Band=55-74|75+"] },
              "arguments": { "column": ["What could we do better?"] },
            }
      - user: "and the under 35s"
        means:
          - {
              "tool": "find_topics",
              "rows": { "file": "tenant survey 2026.csv", "where": ["Age Band=18-34"] },
              "arguments": { "column": { "any_of": [["What could we do better?"], null] } },
            }
  - name: tenant flats
    turns:
      - user: "how many people in tenant survey 2026.csv live in flats"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "tenant survey 2026.csv", "where": ["Property Type=Flat (high-rise)|Flat (low-rise)"] },
              "arguments": { "limit": { "any_of": [0, null] } },
            }
      - user: "how satisfied are they?"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "tenant survey 2026.csv", "where": ["Property Type=Flat (high-rise)|Flat (low-rise)"] },
              "arguments":
                {
                  "group_by": ["How satisfied are you with your landlord?"],
                  "sort": { "any_of": [["count desc"], null] },
                },
            }
      - user: "high rise only"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "tenant survey 2026.csv", "where": ["Property Type=Flat (high-rise)"] },
              "arguments":
                {
                  "group_by": ["How satisfied are you with your landlord?"],
                  "sort": { "any_of": [["count desc"], null] },
                },
            }
      - user: "search their do-better comments for lifts"
        means:
          - {
              "tool": "search_texts",
              "rows": { "file": "tenant survey 2026.csv", "where": ["Property Type=Flat (high-rise)"] },
              "arguments":
                {
                  "query": { "has": "lift" },
                  "all": { "any_of": [true, null] },
                  "column": ["What could we do better?"],
                },
            }
      - user: "and noise"
        means:
          - {
              "tool": "search_texts",
              "rows": { "file": "tenant survey 2026.csv", "where": ["Property Type=Flat (high-rise)"] },
              "arguments":
                {
                  "query": { "has": "nois" },
                  "all": { "any_of": [true, null] },
                  "column": { "any_of": [["What could we do better?"], null] },
                },
            }
      - user: "right, I'll raise it at the meeting"
        means: []
  - name: tenant tone
    turns:
      - user: "run sentiment on the What could we do better? column of tenant survey 2026.csv"
        means:
          - {
              "tool": "detect_sentiment",
              "rows": { "file": "tenant survey 2026.csv" },
              "arguments": { "column": ["What could we do better?"] },
            }
      - user: "which estate is most negative?"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "tenant survey 2026.csv" },
              "arguments":
                { "group_by": ["Estate", "sentiment"], "share_of": { "any_of": ["Estate", "sentiment", null] } },
            }
          - {
              "tool": "read_rows",
              "rows": { "file": "tenant survey 2026.csv" },
              "arguments":
                { "group_by": ["sentiment", "Estate"], "share_of": { "any_of": ["Estate", "sentiment", null] } },
            }
          - {
              "tool": "compare_groups",
              "rows": { "file": "tenant survey 2026.csv" },
              "arguments": { "by": "Estate", "of": "sentiment" },
            }
          - {
              "tool": "read_rows",
              "rows": { "file": "tenant survey 2026.csv", "where": ["sentiment=negative"] },
              "arguments": { "group_by": ["Estate"], "sort": { "any_of": [["count desc"], null] } },
            }
      - user: "show the negative ones from Foundry"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "tenant survey 2026.csv", "where": ["sentiment=negative", "Estate=Foundry Court"] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "biggest complaints across all estates"
        means:
          - {
              "tool": "find_topics",
              "rows": { "file": "tenant survey 2026.csv", "where": ["feedback_kinds=problem"] },
              "arguments": { "column": { "any_of": [["What could we do better?"], null] } },
            }
          - {
              "tool": "find_topics",
              "rows": { "file": "tenant survey 2026.csv", "where": ["sentiment=negative"] },
              "arguments": { "column": { "any_of": [["What could we do better?"], null] } },
            }
      - user: "do sentiment on the likes column too, for everybody"
        means:
          - {
              "tool": "detect_sentiment",
              "rows": { "file": "tenant survey 2026.csv" },
              "arguments": { "column": ["What do you like about your home?"] },
            }
  - name: tenant coding
    turns:
      - user: "put the 'do better' answers in tenant survey 2026.csv into repairs, safety, cleaning, communication"
        means:
          - {
              "tool": "classify_texts",
              "rows": { "file": "tenant survey 2026.csv" },
              "arguments":
                {
                  "labels": ["repairs", "safety", "cleaning", "communication"],
                  "column": ["What could we do better?"],
                },
            }
      - user: "categories per estate"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "tenant survey 2026.csv" },
              "arguments":
                {
                  "group_by": ["predicted_label", "Estate"],
                  "share_of": { "any_of": ["predicted_label", "Estate", null] },
                },
            }
          - {
              "tool": "read_rows",
              "rows": { "file": "tenant survey 2026.csv" },
              "arguments":
                {
                  "group_by": ["Estate", "predicted_label"],
                  "share_of": { "any_of": ["predicted_label", "Estate", null] },
                },
            }
      - user: "save that table as estates.xlsx"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "tenant survey 2026.csv" },
              "arguments":
                {
                  "group_by": ["predicted_label", "Estate"],
                  "share_of": { "any_of": ["predicted_label", "Estate", null] },
                  "out": { "has": "estates.xlsx" },
                },
            }
          - {
              "tool": "read_rows",
              "rows": { "file": "tenant survey 2026.csv" },
              "arguments":
                {
                  "group_by": ["Estate", "predicted_label"],
                  "share_of": { "any_of": ["predicted_label", "Estate", null] },
                  "out": { "has": "estates.xlsx" },
                },
            }
      - user: "let me read the safety answers"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "tenant survey 2026.csv", "where": ["predicted_label=safety"] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "leave out Orchard Rise"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "tenant survey 2026.csv", "where": ["predicted_label=safety", "Estate!=Orchard Rise"] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "how many is that"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "tenant survey 2026.csv", "where": ["predicted_label=safety", "Estate!=Orchard Rise"] },
              "arguments": { "limit": { "any_of": [0, null] } },
            }
  - name: tenant returns
    turns:
      - user: "how many surveys came back each month? tenant survey 2026.csv"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "tenant survey 2026.csv" },
              "arguments": { "group_by": ["Date Returned"], "period": "month" },
            }
      - user: "total since 1 July"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "tenant survey 2026.csv", "where": ["Date Returned>=2026-07-01"] },
              "arguments": { "limit": { "any_of": [0, null] } },
            }
      - user: "topics in those, from the could do better column"
        means:
          - {
              "tool": "find_topics",
              "rows": { "file": "tenant survey 2026.csv", "where": ["Date Returned>=2026-07-01"] },
              "arguments": { "column": ["What could we do better?"] },
            }
      - user: "what about before July"
        means:
          - {
              "tool": "find_topics",
              "rows": { "file": "tenant survey 2026.csv", "where": ["Date Returned<2026-07-01"] },
              "arguments": { "column": { "any_of": [["What could we do better?"], null] } },
            }
      - user: "over the full year has satisfaction changed?"
        means:
          - {
              "tool": "compare_groups",
              "rows": { "file": "tenant survey 2026.csv" },
              "arguments":
                {
                  "by": { "any_of": ["Date Returned", null] },
                  "of": "How satisfied are you with your landlord?",
                  "period": { "any_of": ["month", "quarter", null] },
                },
            }
  - name: tenant repairs
    turns:
      - user: "what can you help me with?"
        means: []
      - user: "ok. in tenant survey 2026.csv how many reported a repair"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "tenant survey 2026.csv", "where": ["Have you reported a repair this year?=Yes"] },
              "arguments": { "limit": { "any_of": [0, null] } },
            }
          - {
              "tool": "read_rows",
              "rows": { "file": "tenant survey 2026.csv" },
              "arguments":
                { "group_by": ["Have you reported a repair this year?"], "sort": { "any_of": [["count desc"], null] } },
            }
      - user: "are they less satisfied than the rest?"
        means:
          - {
              "tool": "compare_groups",
              "rows": { "file": "tenant survey 2026.csv" },
              "arguments":
                { "by": "Have you reported a repair this year?", "of": "How satisfied are you with your landlord?" },
            }
          - {
              "tool": "read_rows",
              "rows": { "file": "tenant survey 2026.csv" },
              "arguments":
                {
                  "group_by": ["Have you reported a repair this year?", "How satisfied are you with your landlord?"],
                  "share_of":
                    {
                      "any_of":
                        ["Have you reported a repair this year?", "How satisfied are you with your landlord?", null],
                    },
                },
            }
          - {
              "tool": "read_rows",
              "rows": { "file": "tenant survey 2026.csv" },
              "arguments":
                {
                  "group_by": ["How satisfied are you with your landlord?", "Have you reported a repair this year?"],
                  "share_of":
                    {
                      "any_of":
                        ["Have you reported a repair this year?", "How satisfied are you with your landlord?", null],
                    },
                },
            }
      - user: "show very dissatisfied people who reported one"
        means:
          - {
              "tool": "read_rows",
              "rows":
                {
                  "file": "tenant survey 2026.csv",
                  "where":
                    [
                      "Have you reported a repair this year?=Yes",
                      "How satisfied are you with your landlord?=Very dissatisfied",
                    ],
                },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "oldest response first"
        means:
          - {
              "tool": "read_rows",
              "rows":
                {
                  "file": "tenant survey 2026.csv",
                  "where":
                    [
                      "Have you reported a repair this year?=Yes",
                      "How satisfied are you with your landlord?=Very dissatisfied",
                    ],
                },
              "arguments":
                {
                  "limit": { "any_of": ["$any", null] },
                  "sort": { "any_of": [["Date Returned"], ["Date Returned asc"]] },
                },
            }
      - user: "export that list to callbacks.csv"
        means:
          - {
              "tool": "read_rows",
              "rows":
                {
                  "file": "tenant survey 2026.csv",
                  "where":
                    [
                      "Have you reported a repair this year?=Yes",
                      "How satisfied are you with your landlord?=Very dissatisfied",
                    ],
                },
              "arguments":
                {
                  "out": { "has": "callbacks.csv" },
                  "limit": { "any_of": [0, null] },
                  "sort": { "any_of": [["Date Returned"], ["Date Returned asc"], null] },
                },
            }
  - name: tenant both questions
    turns:
      - user: "find topics in tenant survey 2026.csv using both comment columns together"
        means:
          - {
              "tool": "find_topics",
              "rows": { "file": "tenant survey 2026.csv" },
              "arguments":
                {
                  "column":
                    {
                      "any_of":
                        [
                          ["What do you like about your home?", "What could we do better?"],
                          ["What could we do better?", "What do you like about your home?"],
                        ],
                    },
                },
            }
      - user: "join topics 0 and 2"
        means:
          - {
              "tool": "label_topics",
              "rows": { "file": "tenant survey 2026.csv" },
              "arguments": { "merge": { "any_of": [["0+2"], ["2+0"]] } },
            }
      - user: "compare the topics by type of home"
        means:
          - {
              "tool": "compare_groups",
              "rows": { "file": "tenant survey 2026.csv" },
              "arguments":
                {
                  "by": "Property Type",
                  "column":
                    {
                      "any_of":
                        [
                          ["What do you like about your home?", "What could we do better?"],
                          ["What could we do better?", "What do you like about your home?"],
                          null,
                        ],
                    },
                },
            }
      - user: "report please, title it Tenant Voice 2026"
        means:
          - {
              "tool": "write_report",
              "rows": { "file": "tenant survey 2026.csv" },
              "arguments":
                {
                  "title": "Tenant Voice 2026",
                  "by": { "any_of": [["Property Type"], null] },
                  "column":
                    {
                      "any_of":
                        [
                          ["What do you like about your home?", "What could we do better?"],
                          ["What could we do better?", "What do you like about your home?"],
                          null,
                        ],
                    },
                  "out": { "any_of": ["$any", null] },
                },
            }
      - user: "can I have that as a docx"
        means:
          - {
              "tool": "write_report",
              "rows": { "file": "tenant survey 2026.csv" },
              "arguments":
                {
                  "title": "Tenant Voice 2026",
                  "by": { "any_of": [["Property Type"], null] },
                  "out": { "has": ".docx" },
                  "column":
                    {
                      "any_of":
                        [
                          ["What do you like about your home?", "What could we do better?"],
                          ["What could we do better?", "What do you like about your home?"],
                          null,
                        ],
                    },
                },
            }
  - name: cinema complaints
    turns:
      - user: "What are guests complaining about in cinema_guests.csv?"
        means:
          - { "tool": "find_topics", "rows": { "file": "cinema_guests.csv", "where": ["feedback_kinds=problem"] } }
          - { "tool": "find_topics", "rows": { "file": "cinema_guests.csv", "where": ["sentiment=negative"] } }
      - user: "Manchester only"
        means:
          - {
              "tool": "find_topics",
              "rows": { "file": "cinema_guests.csv", "where": ["Site=MAN02 Manchester", "feedback_kinds=problem"] },
            }
          - {
              "tool": "find_topics",
              "rows": { "file": "cinema_guests.csv", "where": ["Site=MAN02 Manchester", "sentiment=negative"] },
            }
      - user: "average score for every cinema"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "cinema_guests.csv" },
              "arguments":
                {
                  "group_by": ["Site"],
                  "mean": "Overall (1-10)",
                  "sort": { "any_of": [["mean desc"], ["mean"], null] },
                },
            }
      - user: "show Leeds visits that scored 3 or lower"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "cinema_guests.csv", "where": ["Site=LDS01 Leeds", "Overall (1-10)<=3"] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "same for glasgow"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "cinema_guests.csv", "where": ["Site=GLA04 Glasgow", "Overall (1-10)<=3"] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "oh dear"
        means: []
  - name: cinema snacks
    turns:
      - user: "how much do people spend on food and drink on average in cinema_guests.csv"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "cinema_guests.csv" },
              "arguments": { "limit": { "any_of": [0, null] }, "mean": "F&B Spend" },
            }
      - user: "loyalty members vs non members"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "cinema_guests.csv" },
              "arguments":
                {
                  "group_by": ["Loyalty Member"],
                  "mean": "F&B Spend",
                  "sort": { "any_of": [["mean desc"], ["mean"], null] },
                },
            }
      - user: "how many comments are about popcorn"
        means:
          - {
              "tool": "search_texts",
              "rows": { "file": "cinema_guests.csv" },
              "arguments": { "query": { "has": "popcorn" }, "all": true },
            }
      - user: "are those positive or negative?"
        means:
          - { "tool": "detect_sentiment", "rows": { "file": "cinema_guests.csv", "found": true } }
          - {
              "tool": "read_rows",
              "rows": { "file": "cinema_guests.csv", "found": true },
              "arguments": { "group_by": ["sentiment"], "sort": { "any_of": [["count desc"], null] } },
            }
      - user: "show the 10 biggest spenders in the whole file"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "cinema_guests.csv" },
              "arguments": { "limit": { "any_of": [10, null] }, "sort": ["F&B Spend desc"] },
            }
  - name: cinema imax
    turns:
      - user: "count cinema_guests.csv by screen type"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "cinema_guests.csv" },
              "arguments": { "group_by": ["Screen Format"], "sort": { "any_of": [["count desc"], null] } },
            }
      - user: "what do imax customers talk about?"
        means:
          - { "tool": "find_topics", "rows": { "file": "cinema_guests.csv", "where": ["Screen Format=IMAX"] } }
      - user: "find imax comments about the sound being too loud"
        means:
          - {
              "tool": "search_texts",
              "rows": { "file": "cinema_guests.csv", "where": ["Screen Format=IMAX"] },
              "arguments": { "query": { "has": "loud" }, "all": { "any_of": [true, null] } },
            }
      - user: "try all screens"
        means:
          - {
              "tool": "search_texts",
              "rows": { "file": "cinema_guests.csv" },
              "arguments": { "query": { "has": "loud" }, "all": { "any_of": [true, null] } },
            }
      - user: "does anyone in the recliners mention broken seats"
        means:
          - {
              "tool": "search_texts",
              "rows": { "file": "cinema_guests.csv", "where": ["Screen Format=Recliner Lounge"] },
              "arguments": { "query": { "has": "seat" }, "all": { "any_of": [true, null] } },
            }
      - user: "what's showing tonight?"
        means: []
  - name: cinema cleaning
    turns:
      - user: "cleanliness ratings in cinema_guests.csv"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "cinema_guests.csv" },
              "arguments": { "group_by": ["Cleanliness"], "sort": { "any_of": [["count desc"], null] } },
            }
      - user: "which site has the most poor ones"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "cinema_guests.csv", "where": ["Cleanliness=Poor"] },
              "arguments": { "group_by": ["Site"], "sort": { "any_of": [["count desc"], null] } },
            }
          - {
              "tool": "read_rows",
              "rows": { "file": "cinema_guests.csv" },
              "arguments":
                { "group_by": ["Site", "Cleanliness"], "share_of": { "any_of": ["Site", "Cleanliness", null] } },
            }
          - {
              "tool": "read_rows",
              "rows": { "file": "cinema_guests.csv" },
              "arguments":
                { "group_by": ["Cleanliness", "Site"], "share_of": { "any_of": ["Site", "Cleanliness", null] } },
            }
      - user: "count poor and fair together, per site"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "cinema_guests.csv", "where": ["Cleanliness=Poor|Fair"] },
              "arguments": { "group_by": ["Site"], "sort": { "any_of": [["count desc"], null] } },
            }
      - user: "show me those for Bristol"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "cinema_guests.csv", "where": ["Cleanliness=Poor|Fair", "Site=BRS03 Bristol"] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "download as bristol-cleaning.xlsx"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "cinema_guests.csv", "where": ["Cleanliness=Poor|Fair", "Site=BRS03 Bristol"] },
              "arguments": { "out": { "has": "bristol-cleaning.xlsx" }, "limit": { "any_of": [0, null] } },
            }
      - user: "how many guests overall skipped the cleanliness question?"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "cinema_guests.csv", "where": ["Cleanliness="] },
              "arguments": { "limit": { "any_of": [0, null] } },
            }
  - name: cinema booking
    turns:
      - user: "how do people book? see cinema_guests.csv"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "cinema_guests.csv" },
              "arguments": { "group_by": ["Booked Via"], "sort": { "any_of": [["count desc"], null] } },
            }
      - user: "cross that with loyalty"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "cinema_guests.csv" },
              "arguments":
                {
                  "group_by": ["Booked Via", "Loyalty Member"],
                  "share_of": { "any_of": ["Booked Via", "Loyalty Member", null] },
                },
            }
          - {
              "tool": "read_rows",
              "rows": { "file": "cinema_guests.csv" },
              "arguments":
                {
                  "group_by": ["Loyalty Member", "Booked Via"],
                  "share_of": { "any_of": ["Booked Via", "Loyalty Member", null] },
                },
            }
      - user: "sentiment for people who used the app"
        means:
          - { "tool": "detect_sentiment", "rows": { "file": "cinema_guests.csv", "where": ["Booked Via=Mobile app"] } }
      - user: "and the website"
        means:
          - { "tool": "detect_sentiment", "rows": { "file": "cinema_guests.csv", "where": ["Booked Via=Website"] } }
      - user: "app or website, how many mention a booking fee"
        means:
          - {
              "tool": "search_texts",
              "rows": { "file": "cinema_guests.csv", "where": ["Booked Via=Mobile app|Website"] },
              "arguments": { "query": { "has": "fee" }, "all": true },
            }
  - name: cinema topics
    turns:
      - user: "summarise the comments in cinema_guests.csv into topics"
        means:
          - { "tool": "find_topics", "rows": { "file": "cinema_guests.csv" } }
      - user: "which ones drive the overall score?"
        means:
          - {
              "tool": "compare_groups",
              "rows": { "file": "cinema_guests.csv" },
              "arguments": { "by": "Overall (1-10)" },
            }
      - user: "examples of topic 3 pls"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "cinema_guests.csv", "where": ["topic=3"] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "rename 3 to Queues and 1 to Staff"
        means:
          - {
              "tool": "label_topics",
              "rows": { "file": "cinema_guests.csv" },
              "arguments": { "labels": { "any_of": [["3=Queues", "1=Staff"], ["1=Staff", "3=Queues"]] } },
            }
      - user: "Queues by time of showing"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "cinema_guests.csv", "where": ["topic=3"] },
              "arguments": { "group_by": ["Showing"], "sort": { "any_of": [["count desc"], null] } },
            }
      - user: "draw me a map of all the topics"
        means:
          - {
              "tool": "find_topics",
              "rows": { "file": "cinema_guests.csv" },
              "arguments": { "map": { "has": ".html" } },
            }
  - name: cinema groups
    turns:
      - user: "how many bookings in cinema_guests.csv were for 5 or more people"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "cinema_guests.csv", "where": ["Party Size>=5"] },
              "arguments": { "limit": { "any_of": [0, null] } },
            }
      - user: "what do they write about"
        means:
          - { "tool": "find_topics", "rows": { "file": "cinema_guests.csv", "where": ["Party Size>=5"] } }
      - user: "show people who came alone"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "cinema_guests.csv", "where": ["Party Size=1"] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "just matinees"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "cinema_guests.csv", "where": ["Party Size=1", "Showing=Matinee"] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "good, that's all for today"
        means: []
  - name: cinema christmas
    turns:
      - user: "show December 2026 visits in cinema_guests.csv"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "cinema_guests.csv", "where": ["Visit Date=2026-12"] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "what was the average score then?"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "cinema_guests.csv", "where": ["Visit Date=2026-12"] },
              "arguments": { "limit": { "any_of": [0, null] }, "mean": "Overall (1-10)" },
            }
      - user: "and the December before"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "cinema_guests.csv", "where": ["Visit Date=2025-12"] },
              "arguments": { "limit": { "any_of": [0, null] }, "mean": "Overall (1-10)" },
            }
      - user: "give me the monthly average score for all the data"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "cinema_guests.csv" },
              "arguments": { "group_by": ["Visit Date"], "period": "month", "mean": "Overall (1-10)" },
            }
      - user: "save it to scores.csv"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "cinema_guests.csv" },
              "arguments":
                {
                  "group_by": ["Visit Date"],
                  "period": "month",
                  "mean": "Overall (1-10)",
                  "out": { "has": "scores.csv" },
                },
            }
      - user: "any topics growing?"
        means:
          - {
              "tool": "compare_groups",
              "rows": { "file": "cinema_guests.csv" },
              "arguments": { "by": { "any_of": ["Visit Date", null] }, "period": { "any_of": ["month", null] } },
            }
  - name: cinema report
    turns:
      - user: "report on cinema_guests.csv"
        means:
          - {
              "tool": "write_report",
              "rows": { "file": "cinema_guests.csv" },
              "arguments": { "out": { "any_of": ["$any", null] } },
            }
      - user: "redo it comparing sites and screen formats"
        means:
          - {
              "tool": "write_report",
              "rows": { "file": "cinema_guests.csv" },
              "arguments":
                {
                  "by": { "any_of": [["Site", "Screen Format"], ["Screen Format", "Site"]] },
                  "out": { "any_of": ["$any", null] },
                },
            }
      - user: "now a plain one for just the Manchester cinema, no need for those comparisons"
        means:
          - {
              "tool": "write_report",
              "rows": { "file": "cinema_guests.csv", "where": ["Site=MAN02 Manchester"] },
              "arguments": { "out": { "any_of": ["$any", null] } },
            }
      - user: "print it"
        means: []
      - user: "ok, how many Manchester guests are loyalty members"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "cinema_guests.csv", "where": ["Site=MAN02 Manchester", "Loyalty Member=Y"] },
              "arguments": { "limit": { "any_of": [0, null] } },
            }
          - {
              "tool": "read_rows",
              "rows": { "file": "cinema_guests.csv", "where": ["Site=MAN02 Manchester"] },
              "arguments": { "group_by": ["Loyalty Member"], "sort": { "any_of": [["count desc"], null] } },
            }
  - name: cinema late shows
    turns:
      - user: "how do late night guests feel in cinema_guests.csv"
        means:
          - { "tool": "detect_sentiment", "rows": { "file": "cinema_guests.csv", "where": ["Showing=Late night"] } }
      - user: "show the unhappy ones"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "cinema_guests.csv", "where": ["Showing=Late night", "sentiment=negative"] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "is sentiment different between matinee, evening and late?"
        means:
          - {
              "tool": "compare_groups",
              "rows": { "file": "cinema_guests.csv" },
              "arguments": { "by": "Showing", "of": "sentiment" },
            }
      - user: "find 5 comments about rude staff, any showing"
        means:
          - {
              "tool": "search_texts",
              "rows": { "file": "cinema_guests.csv" },
              "arguments": { "query": { "has": "rude" }, "limit": 5 },
            }
      - user: "make it 20"
        means:
          - {
              "tool": "search_texts",
              "rows": { "file": "cinema_guests.csv" },
              "arguments": { "query": { "has": "rude" }, "limit": 20 },
            }
      - user: "save those to staff.csv"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "cinema_guests.csv", "found": true },
              "arguments": { "out": { "has": "staff.csv" }, "limit": { "any_of": [0, null] } },
            }
          - {
              "tool": "search_texts",
              "rows": { "file": "cinema_guests.csv" },
              "arguments": { "query": { "has": "rude" }, "limit": 20, "out": { "has": "staff.csv" } },
            }
  - name: cinema sorting
    turns:
      - user: "classify cinema_guests.csv: seats, food, staff, picture, prices"
        means:
          - {
              "tool": "classify_texts",
              "rows": { "file": "cinema_guests.csv" },
              "arguments": { "labels": ["seats", "food", "staff", "picture", "prices"] },
            }
      - user: "food ones by cinema"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "cinema_guests.csv", "where": ["predicted_label=food"] },
              "arguments": { "group_by": ["Site"], "sort": { "any_of": [["count desc"], null] } },
            }
      - user: "read the food comments from non members"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "cinema_guests.csv", "where": ["predicted_label=food", "Loyalty Member=N"] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "flag sarcasm in all the comments"
        means:
          - { "tool": "detect_sarcasm", "rows": { "file": "cinema_guests.csv" } }
      - user: 'is "the seats were fine I suppose" positive or negative'
        means:
          - { "tool": "detect_sentiment", "arguments": { "texts": ["the seats were fine I suppose"] } }
  - name: cinema praise
    turns:
      - user: "first 3 rows of cinema_guests.csv"
        means:
          - { "tool": "read_rows", "rows": { "file": "cinema_guests.csv" }, "arguments": { "limit": 3 } }
      - user: "what gets praised most?"
        means:
          - { "tool": "find_topics", "rows": { "file": "cinema_guests.csv", "where": ["feedback_kinds=praise"] } }
          - { "tool": "find_topics", "rows": { "file": "cinema_guests.csv", "where": ["sentiment=positive"] } }
      - user: "and what do guests want us to add"
        means:
          - { "tool": "find_topics", "rows": { "file": "cinema_guests.csv", "where": ["feedback_kinds=request"] } }
      - user: "how many gave 10 out of 10"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "cinema_guests.csv", "where": ["Overall (1-10)=10"] },
              "arguments": { "limit": { "any_of": [0, null] } },
            }
      - user: "what's the word for someone who shows you to your seat"
        means:
          - {
              "tool": "guess_word",
              "arguments": { "definitions": { "any_of": [["someone who shows you to your seat"], { "has": "seat" }] } },
            }
      - user: "ha yes, that's it"
        means: []
  - name: beta triage
    turns:
      - user: "how many open reports in beta-reports.csv"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "beta-reports.csv", "where": ["Status=Open"] },
              "arguments": { "limit": { "any_of": [0, null] } },
            }
      - user: "by severity"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "beta-reports.csv", "where": ["Status=Open"] },
              "arguments": { "group_by": ["Sev"], "sort": { "any_of": [["count desc"], null] } },
            }
      - user: "list the blockers"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "beta-reports.csv", "where": ["Status=Open", "Sev=S1 - Blocker"] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "include in progress ones"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "beta-reports.csv", "where": ["Status=Open|In progress", "Sev=S1 - Blocker"] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "most upvoted first"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "beta-reports.csv", "where": ["Status=Open|In progress", "Sev=S1 - Blocker"] },
              "arguments": { "limit": { "any_of": ["$any", null] }, "sort": ["Upvotes desc"] },
            }
      - user: "create jira tickets for these"
        means: []
  - name: beta duplicates
    turns:
      - user: "find dupes in beta-reports.csv"
        means:
          - { "tool": "find_duplicates", "rows": { "file": "beta-reports.csv" } }
      - user: "only among the open ones"
        means:
          - { "tool": "find_duplicates", "rows": { "file": "beta-reports.csv", "where": ["Status=Open"] } }
      - user: "save the result as open-dupes.csv"
        means:
          - {
              "tool": "find_duplicates",
              "rows": { "file": "beta-reports.csv", "where": ["Status=Open"] },
              "arguments": { "out": { "has": "open-dupes.csv" } },
            }
          - {
              "tool": "read_rows",
              "rows": { "file": "beta-reports.csv", "where": ["Status=Open"] },
              "arguments": { "out": { "has": "open-dupes.csv" }, "limit": { "any_of": [0, null] } },
            }
      - user: 'has "app freezes when I upload a photo" been reported already, open or not?'
        means:
          - {
              "tool": "find_duplicates",
              "arguments": { "texts": ["app freezes when I upload a photo"], "against": { "has": "beta-reports" } },
            }
          - {
              "tool": "search_texts",
              "rows": { "file": "beta-reports.csv" },
              "arguments": { "query": { "has": "freez" }, "all": { "any_of": [true, null] } },
            }
      - user: "cool ty"
        means: []
  - name: beta crashes
    turns:
      - user: "how many testers talk about crashes in beta-reports.csv?"
        means:
          - {
              "tool": "search_texts",
              "rows": { "file": "beta-reports.csv" },
              "arguments": { "query": { "has": "crash" }, "all": true },
            }
      - user: "which OS are they on"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "beta-reports.csv", "found": true },
              "arguments": { "group_by": ["OS"], "sort": { "any_of": [["count desc"], null] } },
            }
      - user: "and which build?"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "beta-reports.csv", "found": true },
              "arguments": { "group_by": ["Build"], "sort": { "any_of": [["count desc"], null] } },
            }
      - user: "show the android ones"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "beta-reports.csv", "where": ["OS=Android"], "found": true },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "search the whole file for ERR_503"
        means:
          - {
              "tool": "search_texts",
              "rows": { "file": "beta-reports.csv" },
              "arguments": { "query": { "has": "ERR_503" }, "all": { "any_of": [true, null] } },
            }
      - user: "what about login problems"
        means:
          - {
              "tool": "search_texts",
              "rows": { "file": "beta-reports.csv" },
              "arguments": { "query": { "has": "log" }, "all": { "any_of": [true, null] } },
            }
  - name: beta topics
    turns:
      - user: "group the reports in beta-reports.csv by what they're about"
        means:
          - { "tool": "find_topics", "rows": { "file": "beta-reports.csv" } }
      - user: "any difference between builds?"
        means:
          - { "tool": "compare_groups", "rows": { "file": "beta-reports.csv" }, "arguments": { "by": "Build" } }
      - user: "between platforms?"
        means:
          - { "tool": "compare_groups", "rows": { "file": "beta-reports.csv" }, "arguments": { "by": "OS" } }
      - user: "show topic 2 reports that aren't marked Fixed"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "beta-reports.csv", "where": ["topic=2", "Status!=Fixed"] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "topic 2 should be called Slow loading"
        means:
          - {
              "tool": "label_topics",
              "rows": { "file": "beta-reports.csv" },
              "arguments": { "labels": ["2=Slow loading"] },
            }
      - user: "markdown report on all of it for the devs"
        means:
          - { "tool": "write_report", "rows": { "file": "beta-reports.csv" }, "arguments": { "out": { "has": ".md" } } }
  - name: beta teams
    turns:
      - user: "reports per team in beta-reports.csv"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "beta-reports.csv" },
              "arguments": { "group_by": ["Assigned Team"], "sort": { "any_of": [["count desc"], null] } },
            }
      - user: "show unassigned"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "beta-reports.csv", "where": ["Assigned Team="] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "which of those are S1 or S2"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "beta-reports.csv", "where": ["Assigned Team=", "Sev=S1 - Blocker|S2 - Major"] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "train a classifier on the whole file to predict the team"
        means:
          - {
              "tool": "train_classifier",
              "rows": { "file": "beta-reports.csv" },
              "arguments": { "label_column": "Assigned Team", "name": { "any_of": ["$any", null] } },
            }
      - user: "use it on the unassigned reports"
        means:
          - {
              "tool": "classify_texts",
              "rows": { "file": "beta-reports.csv", "where": ["Assigned Team="] },
              "arguments": { "classifier": "$any" },
            }
  - name: beta candidate
    turns:
      - user: "beta-reports.csv: how many came from rc1"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "beta-reports.csv", "where": ["Build=4.0-rc1"] },
              "arguments": { "limit": { "any_of": [0, null] } },
            }
      - user: "what are they about?"
        means:
          - { "tool": "find_topics", "rows": { "file": "beta-reports.csv", "where": ["Build=4.0-rc1"] } }
      - user: "now beta 3"
        means:
          - { "tool": "find_topics", "rows": { "file": "beta-reports.csv", "where": ["Build=4.0-beta3"] } }
      - user: "how many in that build can always be reproduced"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "beta-reports.csv", "where": ["Build=4.0-beta3", "Repro?=Always"] },
              "arguments": { "limit": { "any_of": [0, null] } },
            }
      - user: "status by build for everything"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "beta-reports.csv" },
              "arguments": { "group_by": ["Status", "Build"], "share_of": { "any_of": ["Status", "Build", null] } },
            }
          - {
              "tool": "read_rows",
              "rows": { "file": "beta-reports.csv" },
              "arguments": { "group_by": ["Build", "Status"], "share_of": { "any_of": ["Status", "Build", null] } },
            }
      - user: "hm, I'll talk to the release team first"
        means: []
  - name: beta testers
    turns:
      - user: "sentiment of beta-reports.csv"
        means:
          - { "tool": "detect_sentiment", "rows": { "file": "beta-reports.csv" } }
      - user: "are staff more positive than the other tester groups?"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "beta-reports.csv" },
              "arguments":
                {
                  "group_by": ["Tester Group", "sentiment"],
                  "share_of": { "any_of": ["Tester Group", "sentiment", null] },
                },
            }
          - {
              "tool": "read_rows",
              "rows": { "file": "beta-reports.csv" },
              "arguments":
                {
                  "group_by": ["sentiment", "Tester Group"],
                  "share_of": { "any_of": ["Tester Group", "sentiment", null] },
                },
            }
          - {
              "tool": "compare_groups",
              "rows": { "file": "beta-reports.csv" },
              "arguments": { "by": "Tester Group", "of": "sentiment" },
            }
      - user: "what are public testers requesting"
        means:
          - {
              "tool": "find_topics",
              "rows": { "file": "beta-reports.csv", "where": ["Tester Group=Public beta", "feedback_kinds=request"] },
            }
      - user: "and their main problems?"
        means:
          - {
              "tool": "find_topics",
              "rows": { "file": "beta-reports.csv", "where": ["Tester Group=Public beta", "feedback_kinds=problem"] },
            }
          - {
              "tool": "find_topics",
              "rows": { "file": "beta-reports.csv", "where": ["Tester Group=Public beta", "sentiment=negative"] },
            }
      - user: "show 8 reports from partners"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "beta-reports.csv", "where": ["Tester Group=Partner"] },
              "arguments": { "limit": 8 },
            }
  - name: beta votes
    turns:
      - user: "top 10 by votes in beta-reports.csv"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "beta-reports.csv" },
              "arguments": { "limit": { "any_of": [10, null] }, "sort": ["Upvotes desc"] },
            }
      - user: "without the cosmetic stuff"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "beta-reports.csv", "where": ["Sev!=S4 - Cosmetic"] },
              "arguments": { "limit": { "any_of": [10, null] }, "sort": ["Upvotes desc"] },
            }
      - user: "how many won't fix reports have over 40 votes, any severity?"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "beta-reports.csv", "where": ["Status=Won't fix", "Upvotes>40"] },
              "arguments": { "limit": { "any_of": [0, null] } },
            }
      - user: "let's see them"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "beta-reports.csv", "where": ["Status=Won't fix", "Upvotes>40"] },
              "arguments": { "limit": { "any_of": ["$any", null] }, "sort": { "any_of": [["Upvotes desc"], null] } },
            }
      - user: "reopen the first one"
        means: []
      - user: "average upvotes per severity across the file"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "beta-reports.csv" },
              "arguments":
                { "group_by": ["Sev"], "mean": "Upvotes", "sort": { "any_of": [["mean desc"], ["mean"], null] } },
            }
  - name: beta weekly
    turns:
      - user: "weekly count of reports in beta-reports.csv"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "beta-reports.csv" },
              "arguments": { "group_by": ["Filed"], "period": "week" },
            }
      - user: "monthly is better"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "beta-reports.csv" },
              "arguments": { "group_by": ["Filed"], "period": "month" },
            }
      - user: "blockers only"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "beta-reports.csv", "where": ["Sev=S1 - Blocker"] },
              "arguments": { "group_by": ["Filed"], "period": "month" },
            }
      - user: "show blockers filed before September that are still open"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "beta-reports.csv", "where": ["Sev=S1 - Blocker", "Filed<2026-09", "Status=Open"] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "for all reports, which issues are getting more common?"
        means:
          - {
              "tool": "compare_groups",
              "rows": { "file": "beta-reports.csv" },
              "arguments": { "by": { "any_of": ["Filed", null] }, "period": { "any_of": ["month", null] } },
            }
  - name: beta apple
    turns:
      - user: "show me iphone reports in beta-reports.csv"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "beta-reports.csv", "where": ["OS=iOS"] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "mac too"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "beta-reports.csv", "where": ["OS=iOS|macOS"] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "give me 5 themes for those"
        means:
          - {
              "tool": "find_topics",
              "rows": { "file": "beta-reports.csv", "where": ["OS=iOS|macOS"] },
              "arguments": { "topics": 5 },
            }
      - user: "fold topic 1 into topic 0"
        means:
          - {
              "tool": "label_topics",
              "rows": { "file": "beta-reports.csv", "where": ["OS=iOS|macOS"] },
              "arguments": { "merge": { "any_of": [["0+1"], ["1+0"]] } },
            }
      - user: "export with the topics to apple.xlsx"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "beta-reports.csv", "where": ["OS=iOS|macOS"] },
              "arguments": { "out": { "has": "apple.xlsx" }, "limit": { "any_of": [0, null] } },
            }
      - user: "nice one"
        means: []
  - name: beta labels
    turns:
      - user: "label beta-reports.csv as bug, idea or question"
        means:
          - {
              "tool": "classify_texts",
              "rows": { "file": "beta-reports.csv" },
              "arguments": { "labels": ["bug", "idea", "question"] },
            }
      - user: "show me the ideas"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "beta-reports.csv", "where": ["predicted_label=idea"] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "how many of the bugs are on windows"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "beta-reports.csv", "where": ["predicted_label=bug", "OS=Windows"] },
              "arguments": { "limit": { "any_of": [0, null] } },
            }
      - user: 'are "how do I turn off sync?" and "can sync be disabled?" the same question'
        means:
          - {
              "tool": "compare_questions",
              "arguments": { "a": "how do I turn off sync?", "b": "can sync be disabled?" },
            }
      - user: 'how similar are "screen goes black" and "display turns off"'
        means:
          - { "tool": "score_similarity", "arguments": { "a": "screen goes black", "b": "display turns off" } }
  - name: beta payments
    turns:
      - user: "describe beta-reports.csv"
        means:
          - { "tool": "inspect_file", "rows": { "file": "beta-reports.csv" } }
      - user: "whats on the payments team's plate? just list their reports"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "beta-reports.csv", "where": ["Assigned Team=Payments"] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "how many has that team fixed"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "beta-reports.csv", "where": ["Assigned Team=Payments", "Status=Fixed"] },
              "arguments": { "limit": { "any_of": [0, null] } },
            }
      - user: "and the sync team?"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "beta-reports.csv", "where": ["Assigned Team=Sync", "Status=Fixed"] },
              "arguments": { "limit": { "any_of": [0, null] } },
            }
      - user: "pull up BETA17"
        means:
          - {
              "tool": "read_rows",
              "rows": { "file": "beta-reports.csv", "where": ["Key=BETA17"] },
              "arguments": { "limit": { "any_of": ["$any", null] } },
            }
      - user: "bye"
        means: []
