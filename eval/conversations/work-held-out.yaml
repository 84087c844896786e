# Model-written and model-labelled, from the tools' schemas and the files alone.
threshold: 0
conversations:
  - name: new support lead gets her bearings
    turns:
      - user: "I took over the support desk this week and was handed tickets.csv. What do customers actually write to us about?"
        means:
          - tool: find_topics
            rows: { "file": "tickets.csv" }
      - user: "is any of that on the way up"
        means:
          - tool: compare_groups
            rows: { "file": "tickets.csv" }
            arguments: { "by": { "any_of": ["created", null] } }
      - user: "let me read a handful from topic 2"
        means:
          - tool: read_rows
            rows: { "file": "tickets.csv", "where": ["topic=2"] }
            arguments: { "limit": { "any_of": [3, 4, 5, 10, null] } }
      - user: "ok call that one Follow up first"
        means:
          - tool: label_topics
            rows: { "file": "tickets.csv" }
            arguments: { "labels": { "any_of": [["2=Follow up first"]] } }
      - user: "and across everything, do the chat people raise different stuff from the email and form people?"
        means:
          - tool: compare_groups
            rows: { "file": "tickets.csv" }
            arguments: { "by": "channel" }
          - tool: read_rows
            rows: { "file": "tickets.csv" }
            arguments:
              {
                "group_by": { "any_of": [["channel", "topic"], ["topic", "channel"]] },
                "share_of": { "any_of": ["channel", "topic", null] },
              }
      - user: "brilliant, that's my Monday sorted"
        means: []
  - name: terse counting
    turns:
      - user: "tickets.csv count per channel"
        means:
          - tool: read_rows
            rows: { "file": "tickets.csv" }
            arguments: { "group_by": ["channel"] }
      - user: "april only"
        means:
          - tool: read_rows
            rows: { "file": "tickets.csv", "where": ["created=2026-04"] }
            arguments: { "group_by": ["channel"] }
      - user: "may too"
        means:
          - tool: read_rows
            rows: { "file": "tickets.csv", "where": ["created>=2026-04-01", "created<=2026-05-31"] }
            arguments: { "group_by": ["channel"] }
      - user: "drop the unrated ones"
        means:
          - tool: read_rows
            rows: { "file": "tickets.csv", "where": ["created>=2026-04-01", "created<=2026-05-31", "rating!="] }
            arguments: { "group_by": ["channel"] }
      - user: "same table -> spring.xlsx"
        means:
          - tool: read_rows
            rows: { "file": "tickets.csv", "where": ["created>=2026-04-01", "created<=2026-05-31", "rating!="] }
            arguments: { "group_by": ["channel"], "out": { "has": "spring.xlsx" } }
  - name: billing hunt
    turns:
      - user: "Finance reckons we keep charging people twice. How many in tickets.csv say so?"
        means:
          - tool: search_texts
            rows: { "file": "tickets.csv" }
            arguments: { "query": { "has": "twice" }, "all": true }
          - tool: search_texts
            rows: { "file": "tickets.csv" }
            arguments: { "query": { "has": "double" }, "all": true }
          - tool: search_texts
            rows: { "file": "tickets.csv" }
            arguments: { "query": { "has": "duplicate" }, "all": true }
      - user: "which months were those in"
        means:
          - tool: read_rows
            rows: { "file": "tickets.csv", "found": true }
            arguments: { "group_by": ["created"], "period": "month" }
      - user: "any of them not come by email? show me"
        means:
          - tool: read_rows
            rows: { "file": "tickets.csv", "where": ["channel!=email"], "found": true }
            arguments: { "limit": "$any" }
          - tool: read_rows
            rows: { "file": "tickets.csv", "where": ["channel!=email"], "found": true }
      - user: "can you refund them all"
        means: []
      - user: "fine. different thing, whole file: how many are about discount codes"
        means:
          - tool: search_texts
            rows: { "file": "tickets.csv" }
            arguments: { "query": { "has": "discount" }, "all": true }
  - name: polite quarterly report
    turns:
      - user: "Good morning. I am preparing a short paper for our directors and would be most grateful if you could tell me the main complaints in tickets.csv."
        means:
          - tool: find_topics
            rows: { "file": "tickets.csv", "where": ["feedback_kinds=problem"] }
      - user: "Thank you. Would it be possible to repeat that for the second quarter of last year alone?"
        means:
          - tool: find_topics
            rows:
              {
                "file": "tickets.csv",
                "where": ["feedback_kinds=problem", "created>=2026-04-01", "created<=2026-06-30"],
              }
      - user: "Leaving complaints and that quarter aside now, might I have the average rating for each month, over all of the tickets?"
        means:
          - tool: read_rows
            rows: { "file": "tickets.csv" }
            arguments: { "group_by": ["created"], "period": "month", "mean": "rating" }
      - user: "If it is no trouble, please save that as monthly-ratings.md."
        means:
          - tool: read_rows
            rows: { "file": "tickets.csv" }
            arguments:
              { "group_by": ["created"], "period": "month", "mean": "rating", "out": { "has": "monthly-ratings.md" } }
      - user: "You have been very kind. That will be all for today."
        means: []
  - name: mood of the inbox
    turns:
      - user: "how cheesed off are the people in tickets.csv"
        means:
          - tool: detect_sentiment
            rows: { "file": "tickets.csv" }
      - user: "split that by how they contacted us"
        means:
          - tool: read_rows
            rows: { "file": "tickets.csv" }
            arguments:
              {
                "group_by": { "any_of": [["channel", "sentiment"], ["sentiment", "channel"]] },
                "share_of": { "any_of": ["channel", "sentiment", null] },
              }
          - tool: compare_groups
            rows: { "file": "tickets.csv" }
            arguments: { "by": "channel", "of": "sentiment" }
      - user: "anyone who sounds negative but still gave a 4 or 5? show 5"
        means:
          - tool: read_rows
            rows: { "file": "tickets.csv", "where": ["sentiment=negative", "rating>=4"] }
            arguments: { "limit": 5 }
      - user: "no i meant the other way round, sounds positive but gave 1 or 2"
        means:
          - tool: read_rows
            rows: { "file": "tickets.csv", "where": ["sentiment=positive", "rating<=2"] }
            arguments: { "limit": { "any_of": [5, null] } }
      - user: "hm some of our customers are very dry. run a sarcasm check on the whole file"
        means:
          - tool: detect_sarcasm
            rows: { "file": "tickets.csv" }
  - name: tidying the topics
    turns:
      - user: "group tickets.csv into 12 topics pls"
        means:
          - tool: find_topics
            rows: { "file": "tickets.csv" }
            arguments: { "topics": 12 }
      - user: "too many for a slide. 6"
        means:
          - tool: find_topics
            rows: { "file": "tickets.csv" }
            arguments: { "topics": 6 }
      - user: "1 and 3 look like the same thing to me, put them together"
        means:
          - tool: label_topics
            rows: { "file": "tickets.csv" }
            arguments: { "merge": { "any_of": [["1+3"], ["3+1"]] } }
      - user: "rename 0 to Main queue"
        means:
          - tool: label_topics
            rows: { "file": "tickets.csv" }
            arguments: { "labels": ["0=Main queue"] }
      - user: "whats the avg rating for each of them now"
        means:
          - tool: read_rows
            rows: { "file": "tickets.csv" }
            arguments: { "group_by": ["topic"], "mean": "rating" }
      - user: "break topic 0 down further"
        means:
          - tool: find_topics
            rows: { "file": "tickets.csv", "where": ["topic=0"] }
  - name: second-language warehouse
    turns:
      - user: "Hello, in file tickets.csv I want find the clients who their parcel is not arrived"
        means:
          - tool: search_texts
            rows: { "file": "tickets.csv" }
            arguments: { "query": { "has": "parcel" }, "all": { "any_of": [true, null] } }
          - tool: search_texts
            rows: { "file": "tickets.csv" }
            arguments: { "query": { "has": "arriv" }, "all": { "any_of": [true, null] } }
          - tool: search_texts
            rows: { "file": "tickets.csv" }
            arguments: { "query": { "has": "deliver" }, "all": { "any_of": [true, null] } }
      - user: "how much they are in total? not only this ten"
        means:
          - tool: search_texts
            rows: { "file": "tickets.csv" }
            arguments: { "query": { "has": "parcel" }, "all": true }
          - tool: search_texts
            rows: { "file": "tickets.csv" }
            arguments: { "query": { "has": "arriv" }, "all": true }
          - tool: search_texts
            rows: { "file": "tickets.csv" }
            arguments: { "query": { "has": "deliver" }, "all": true }
          - tool: read_rows
            rows: { "file": "tickets.csv", "found": true }
            arguments: { "limit": { "any_of": [0, null] } }
      - user: "from these, give me the 3 more recent"
        means:
          - tool: read_rows
            rows: { "file": "tickets.csv", "found": true }
            arguments: { "sort": { "any_of": [["created desc"], ["-created"]] }, "limit": 3 }
      - user: "please put all the found ones in excel, name lost.xlsx"
        means:
          - tool: read_rows
            rows: { "file": "tickets.csv", "found": true }
            arguments: { "out": { "has": "lost.xlsx" }, "sort": { "any_of": [["created desc"], ["-created"], null] } }
          - tool: search_texts
            rows: { "file": "tickets.csv" }
            arguments: { "query": { "has": "parcel" }, "all": true, "out": { "has": "lost.xlsx" } }
          - tool: search_texts
            rows: { "file": "tickets.csv" }
            arguments: { "query": { "has": "arriv" }, "all": true, "out": { "has": "lost.xlsx" } }
          - tool: search_texts
            rows: { "file": "tickets.csv" }
            arguments: { "query": { "has": "deliver" }, "all": true, "out": { "has": "lost.xlsx" } }
  - name: gaps in the export
    turns:
      - user: "what columns has tickets.csv got"
        means:
          - tool: inspect_file
            rows: { "file": "tickets.csv" }
      - user: "how many never left a score"
        means:
          - tool: read_rows
            rows: { "file": "tickets.csv", "where": ["rating="] }
            arguments: { "limit": { "any_of": [0, null] } }
          - tool: read_rows
            rows: { "file": "tickets.csv" }
            arguments: { "group_by": ["rating"] }
      - user: "where do the no-score ones come in from"
        means:
          - tool: read_rows
            rows: { "file": "tickets.csv", "where": ["rating="] }
            arguments: { "group_by": ["channel"] }
      - user: "forget the scores. any tickets with an empty subject line? list them"
        means:
          - tool: read_rows
            rows: { "file": "tickets.csv", "where": ["subject="] }
      - user: "pull up T-1246"
        means:
          - tool: read_rows
            rows: { "file": "tickets.csv", "where": ["id=T-1246"] }
      - user: "does anybody else in the file say their coffee tastes burnt"
        means:
          - tool: search_texts
            rows: { "file": "tickets.csv" }
            arguments: { "query": { "has": "burnt" }, "all": { "any_of": [true, null] } }
  - name: the april spike
    turns:
      - user: "tickets.csv - volume by week please"
        means:
          - tool: read_rows
            rows: { "file": "tickets.csv" }
            arguments: { "group_by": ["created"], "period": "week" }
      - user: "what on earth were people writing about between 10 and 30 April"
        means:
          - tool: find_topics
            rows: { "file": "tickets.csv", "where": ["created>=2026-04-10", "created<=2026-04-30"] }
      - user: "how many in that stretch mention the app crashing"
        means:
          - tool: search_texts
            rows: { "file": "tickets.csv", "where": ["created>=2026-04-10", "created<=2026-04-30"] }
            arguments: { "query": { "has": "crash" }, "all": true }
      - user: "and before April?"
        means:
          - tool: search_texts
            rows: { "file": "tickets.csv", "where": ["created<2026-04-01"] }
            arguments: { "query": { "has": "crash" }, "all": true }
      - user: "back to all the tickets. which subjects rose or fell, month on month"
        means:
          - tool: compare_groups
            rows: { "file": "tickets.csv" }
            arguments: { "by": { "any_of": ["created", null] }, "period": "month" }
  - name: routing buckets
    turns:
      - user: "Sort tickets.csv into billing, delivery, login, coffee quality"
        means:
          - tool: classify_texts
            rows: { "file": "tickets.csv" }
            arguments: { "labels": ["billing", "delivery", "login", "coffee quality"] }
      - user: "show me a few it put under login"
        means:
          - tool: read_rows
            rows: { "file": "tickets.csv", "where": ["predicted_label=login"] }
            arguments: { "limit": { "any_of": [3, 4, 5, 10, null] } }
      - user: "billing or delivery with a rating under 3, how many"
        means:
          - tool: read_rows
            rows: { "file": "tickets.csv", "where": ["predicted_label=billing|delivery", "rating<3"] }
            arguments: { "limit": { "any_of": [0, null] } }
          - tool: read_rows
            rows: { "file": "tickets.csv", "where": ["predicted_label=billing|delivery", "rating<3"] }
            arguments: { "group_by": ["predicted_label"] }
      - user: "now for everything, bucket vs channel"
        means:
          - tool: read_rows
            rows: { "file": "tickets.csv" }
            arguments:
              {
                "group_by": { "any_of": [["predicted_label", "channel"], ["channel", "predicted_label"]] },
                "share_of": { "any_of": ["predicted_label", "channel", null] },
              }
      - user: "set it up so new ones get assigned in our helpdesk automatically every morning"
        means: []
  - name: repeat senders
    turns:
      - user: "i think ppl are sending the same ticket more than once, can u check tickets.csv"
        means:
          - tool: find_duplicates
            rows: { "file": "tickets.csv" }
            arguments: { "id_column": { "any_of": ["id", null] } }
      - user: "be stricter, 95% sure or more"
        means:
          - tool: find_duplicates
            rows: { "file": "tickets.csv" }
            arguments: { "threshold": 0.95, "id_column": { "any_of": ["id", null] } }
      - user: "ok never mind dupes. how many tickets total since 15 may"
        means:
          - tool: read_rows
            rows: { "file": "tickets.csv", "where": ["created>=2026-05-15"] }
            arguments: { "limit": { "any_of": [0, null] } }
      - user: "just chat or web form"
        means:
          - tool: read_rows
            rows: { "file": "tickets.csv", "where": ["created>=2026-05-15", "channel=chat|web form"] }
            arguments: { "limit": { "any_of": [0, null] } }
          - tool: read_rows
            rows: { "file": "tickets.csv", "where": ["created>=2026-05-15", "channel=chat|web form"] }
            arguments: { "group_by": ["channel"] }
      - user: "what r they about"
        means:
          - tool: find_topics
            rows: { "file": "tickets.csv", "where": ["created>=2026-05-15", "channel=chat|web form"] }
  - name: what drags the score
    turns:
      - user: "Which kinds of issue go with bad ratings in tickets.csv?"
        means:
          - tool: compare_groups
            rows: { "file": "tickets.csv" }
            arguments: { "by": "rating" }
      - user: "Does that hold if you leave out chat?"
        means:
          - tool: compare_groups
            rows: { "file": "tickets.csv", "where": ["channel!=chat"] }
            arguments: { "by": "rating" }
      - user: "Chat back in. Give me the five oldest one-star tickets."
        means:
          - tool: read_rows
            rows: { "file": "tickets.csv", "where": ["rating=1"] }
            arguments: { "sort": { "any_of": [["created"], ["created asc"]] }, "limit": 5 }
      - user: "Next five."
        means:
          - tool: read_rows
            rows: { "file": "tickets.csv", "where": ["rating=1"] }
            arguments: { "sort": { "any_of": [["created"], ["created asc"]] }, "limit": 5, "offset": 5 }
  - name: subject lines and a picture
    turns:
      - user: "Using only the subject lines in tickets.csv, what are the main themes?"
        means:
          - tool: find_topics
            rows: { "file": "tickets.csv" }
            arguments: { "column": ["subject"] }
      - user: "bit thin. use subject and body together"
        means:
          - tool: find_topics
            rows: { "file": "tickets.csv" }
            arguments: { "column": ["subject", "body"] }
      - user: "can I get that as a picture, desk-map.html"
        means:
          - tool: find_topics
            rows: { "file": "tickets.csv" }
            arguments: { "column": { "any_of": [["subject", "body"], null] }, "map": { "has": "desk-map.html" } }
      - user: "how many tickets in topic 1 came in during Feb"
        means:
          - tool: read_rows
            rows: { "file": "tickets.csv", "where": ["topic=1", "created=2026-02"] }
            arguments: { "limit": { "any_of": [0, null] } }
  - name: relative dates
    turns:
      - user: "how many tickets did we get last June? its in tickets.csv"
        means:
          - tool: read_rows
            rows: { "file": "tickets.csv", "where": ["created=2026-06"] }
            arguments: { "limit": { "any_of": [0, null] } }
      - user: "and the month before"
        means:
          - tool: read_rows
            rows: { "file": "tickets.csv", "where": ["created=2026-05"] }
            arguments: { "limit": { "any_of": [0, null] } }
      - user: "what was the mood like that month"
        means:
          - tool: detect_sentiment
            rows: { "file": "tickets.csv", "where": ["created=2026-05"] }
      - user: "what were the negative ones on about"
        means:
          - tool: find_topics
            rows: { "file": "tickets.csv", "where": ["created=2026-05", "sentiment=negative"] }
      - user: "ta"
        means: []
  - name: voice of each channel
    turns:
      - user: "In tickets.csv, do people word things differently on chat than in emails? I mean the style of writing, not the subject."
        means:
          - tool: compare_styles
            rows: { "file": "tickets.csv", "where": ["channel=chat"] }
            arguments:
              { "other_where": ["channel=email"], "other_path": { "any_of": [{ "has": "tickets.csv" }, null] } }
          - tool: compare_styles
            rows: { "file": "tickets.csv", "where": ["channel=email"] }
            arguments: { "other_where": ["channel=chat"], "other_path": { "any_of": [{ "has": "tickets.csv" }, null] } }
      - user: "Make up 8 fake messages in the style of the chat ones, for training new starters"
        means:
          - tool: generate_text
            rows: { "file": "tickets.csv", "where": ["channel=chat"] }
            arguments: { "count": 8 }
      - user: "Those are a bit garbled. Just show me 8 real ones"
        means:
          - tool: read_rows
            rows: { "file": "tickets.csv", "where": ["channel=chat"] }
            arguments: { "limit": 8 }
      - user: "with a 2 or a 3 as the rating"
        means:
          - tool: read_rows
            rows: { "file": "tickets.csv", "where": ["channel=chat", "rating=2|3"] }
            arguments: { "limit": { "any_of": [8, null] } }
  - name: two trusts
    turns:
      - user: "What are patients telling us in patients.csv?"
        means:
          - tool: find_topics
            rows: { "file": "patients.csv" }
      - user: "Do the two trusts hear different things?"
        means:
          - tool: compare_groups
            rows: { "file": "patients.csv" }
            arguments: { "by": "trust" }
      - user: "A few quotes from topic 1, NHFT only"
        means:
          - tool: read_rows
            rows: { "file": "patients.csv", "where": ["topic=1", "trust=NHFT"] }
            arguments: { "limit": { "any_of": [3, 4, 5, 10, null] } }
      - user: "and the other trust"
        means:
          - tool: read_rows
            rows: { "file": "patients.csv", "where": ["topic=1", "trust=NEAS"] }
            arguments: { "limit": { "any_of": [3, 4, 5, 10, null] } }
      - user: "Save the full table of topic by trust, all topics and both trusts, as board.xlsx"
        means:
          - tool: read_rows
            rows: { "file": "patients.csv" }
            arguments:
              {
                "group_by": { "any_of": [["topic", "trust"], ["trust", "topic"]] },
                "share_of": { "any_of": ["topic", "trust", null] },
                "out": { "has": "board.xlsx" },
              }
  - name: backwards scale
    turns:
      - user: "patients.csv - how are the ratings spread"
        means:
          - tool: read_rows
            rows: { "file": "patients.csv" }
            arguments: { "group_by": ["rating"] }
      - user: "careful, 1 is very good and 5 is very poor here, 6 and 7 are don't knows. what do the poor and very poor ones talk about"
        means:
          - tool: find_topics
            rows: { "file": "patients.csv", "where": ["rating=4|5"] }
      - user: "how many of them are NEAS"
        means:
          - tool: read_rows
            rows: { "file": "patients.csv", "where": ["rating=4|5", "trust=NEAS"] }
            arguments: { "limit": { "any_of": [0, null] } }
          - tool: read_rows
            rows: { "file": "patients.csv", "where": ["rating=4|5"] }
            arguments: { "group_by": ["trust"] }
      - user: "now average score per trust for everybody, without the don't knows obviously"
        means:
          - tool: read_rows
            rows: { "file": "patients.csv", "where": ["rating<=5"] }
            arguments: { "group_by": ["trust"], "mean": "rating" }
      - user: "just 2022"
        means:
          - tool: read_rows
            rows: { "file": "patients.csv", "where": ["rating<=5", "date=2022"] }
            arguments: { "group_by": ["trust"], "mean": "rating" }
  - name: ambulance waits
    turns:
      - user: "How many comments in patients.csv are about long waits?"
        means:
          - tool: search_texts
            rows: { "file": "patients.csv" }
            arguments: { "query": { "has": "wait" }, "all": true }
      - user: "by trust?"
        means:
          - tool: read_rows
            rows: { "file": "patients.csv", "found": true }
            arguments: { "group_by": ["trust"] }
      - user: "and how do those people feel"
        means:
          - tool: detect_sentiment
            rows: { "file": "patients.csv", "found": true }
      - user: "go back to the whole file. anything on dementia?"
        means:
          - tool: search_texts
            rows: { "file": "patients.csv" }
            arguments: { "query": { "has": "dementia" }, "all": { "any_of": [true, null] } }
      - user: "what's the national target for ambulance response these days, can you look it up online"
        means: []
  - name: filler answers
    turns:
      - user: "how many rows in patients.csv literally just say Did not answer"
        means:
          - tool: read_rows
            rows: { "file": "patients.csv", "where": ["text=Did not answer"] }
            arguments: { "limit": { "any_of": [0, null] } }
          - tool: read_rows
            rows: { "file": "patients.csv", "where": ["text~Did not answer"] }
            arguments: { "limit": { "any_of": [0, null] } }
      - user: "which questions get that the most"
        means:
          - tool: read_rows
            rows: { "file": "patients.csv", "where": ["text=Did not answer"] }
            arguments: { "group_by": ["question"], "sort": { "any_of": [["count desc"], ["-count"], null] } }
          - tool: read_rows
            rows: { "file": "patients.csv", "where": ["text~Did not answer"] }
            arguments: { "group_by": ["question"], "sort": { "any_of": [["count desc"], ["-count"], null] } }
      - user: "leave those out and give me the themes for the rest"
        means:
          - tool: find_topics
            rows: { "file": "patients.csv", "where": ["text!=Did not answer"] }
          - tool: find_topics
            rows: { "file": "patients.csv", "where": ["text!=Did not answer", "text!="] }
      - user: "sorry, only for the 'How could we improve?' question"
        means:
          - tool: find_topics
            rows: { "file": "patients.csv", "where": ["text!=Did not answer", "question=How could we improve?"] }
          - tool: find_topics
            rows:
              { "file": "patients.csv", "where": ["text!=Did not answer", "text!=", "question=How could we improve?"] }
  - name: praise for the newsletter
    turns:
      - user: "I do the staff newsletter and want something cheerful. What do people praise in patients.csv?"
        means:
          - tool: find_topics
            rows: { "file": "patients.csv", "where": ["feedback_kinds=praise"] }
          - tool: find_topics
            rows: { "file": "patients.csv", "where": ["sentiment=positive"] }
      - user: "lovely. give me 4 of the praising comments from NHFT"
        means:
          - tool: read_rows
            rows: { "file": "patients.csv", "where": ["feedback_kinds=praise", "trust=NHFT"] }
            arguments: { "limit": 4 }
          - tool: read_rows
            rows: { "file": "patients.csv", "where": ["sentiment=positive", "trust=NHFT"] }
            arguments: { "limit": 4 }
      - user: "is there anything about feeling listened to? search all the comments, both trusts"
        means:
          - tool: search_texts
            rows: { "file": "patients.csv" }
            arguments: { "query": { "has": "listen" }, "all": { "any_of": [true, null] } }
      - user: "perfect, thank you so much x"
        means: []
  - name: year on year
    turns:
      - user: "patients.csv responses per year"
        means:
          - tool: read_rows
            rows: { "file": "patients.csv" }
            arguments: { "group_by": ["date"], "period": "year" }
      - user: "per quater, and only NEAS"
        means:
          - tool: read_rows
            rows: { "file": "patients.csv", "where": ["trust=NEAS"] }
            arguments: { "group_by": ["date"], "period": "quarter" }
      - user: "run sentimint on those"
        means:
          - tool: detect_sentiment
            rows: { "file": "patients.csv", "where": ["trust=NEAS"] }
      - user: "is it getting worse over time or is that noise"
        means:
          - tool: compare_groups
            rows: { "file": "patients.csv", "where": ["trust=NEAS"] }
            arguments:
              { "of": "sentiment", "by": { "any_of": ["date", null] }, "period": { "any_of": ["quarter", null] } }
      - user: "show me some negative ones from 2021"
        means:
          - tool: read_rows
            rows: { "file": "patients.csv", "where": ["trust=NEAS", "sentiment=negative", "date=2021"] }
            arguments: { "limit": { "any_of": [3, 4, 5, 10, null] } }
  - name: improvement questions
    turns:
      - user: "Which questions were asked in patients.csv and how many answers does each have?"
        means:
          - tool: read_rows
            rows: { "file": "patients.csv" }
            arguments: { "group_by": ["question"] }
      - user: "Take the two about improving or doing better. What comes up?"
        means:
          - tool: find_topics
            rows: { "file": "patients.csv", "where": ["question=How could we improve?|What could we do better?"] }
      - user: "Could you give those topics more readable names?"
        means:
          - tool: label_topics
            rows: { "file": "patients.csv", "where": ["question=How could we improve?|What could we do better?"] }
      - user: "Topic 3 should be 'For the ops meeting'"
        means:
          - tool: label_topics
            rows: { "file": "patients.csv", "where": ["question=How could we improve?|What could we do better?"] }
            arguments: { "labels": ["3=For the ops meeting"] }
      - user: "Export the comments in that one to ops.csv"
        means:
          - tool: read_rows
            rows:
              {
                "file": "patients.csv",
                "where": ["question=How could we improve?|What could we do better?", "topic=3"],
              }
            arguments: { "out": { "has": "ops.csv" } }
  - name: student on placement
    turns:
      - user: "hi i am student nurse, my teacher give me patients.csv. what is inside this file?"
        means:
          - tool: inspect_file
            rows: { "file": "patients.csv" }
      - user: "what is the biggest problems the patients say"
        means:
          - tool: find_topics
            rows: { "file": "patients.csv", "where": ["feedback_kinds=problem"] }
      - user: 'one sentence I not understand: "The paramedic spoke to the doctor because he was worried about the patient." who is he?'
        means:
          - tool: resolve_pronoun
            arguments:
              { "text": { "has": "paramedic spoke" }, "pronoun": { "any_of": ["he", null] }, "candidates": "$any" }
          - tool: resolve_pronoun
            arguments: { "text": { "has": "paramedic spoke" }, "pronoun": { "any_of": ["he", null] } }
      - user: "and what is english word for: a vehicle that takes sick people to hospital"
        means:
          - tool: guess_word
            arguments: { "definitions": "$any" }
          - tool: guess_word
            arguments: { "texts": "$any" }
      - user: "ok return to file. how many answers in total are not from NEAS"
        means:
          - tool: read_rows
            rows: { "file": "patients.csv", "where": ["trust!=NEAS"] }
            arguments: { "limit": { "any_of": [0, null] } }
          - tool: read_rows
            rows: { "file": "patients.csv" }
            arguments: { "group_by": ["trust"] }
  - name: the 111 question
    turns:
      - user: "From patients.csv show me the answers to that long question about the 111 service"
        means:
          - tool: read_rows
            rows: { "file": "patients.csv", "where": ["question~111"] }
            arguments: { "limit": { "any_of": [10, 28, 30, 50, null] } }
      - user: "good or bad on the whole?"
        means:
          - tool: detect_sentiment
            rows: { "file": "patients.csv", "where": ["question~111"] }
      - user: "now the same for the FFT one"
        means:
          - tool: detect_sentiment
            rows: { "file": "patients.csv", "where": ["question=FFT Why?"] }
      - user: "how many of those are asking us for something"
        means:
          - tool: read_rows
            rows: { "file": "patients.csv", "where": ["question=FFT Why?", "feedback_kinds=request"] }
            arguments: { "limit": { "any_of": [0, null] } }
          - tool: read_rows
            rows: { "file": "patients.csv", "where": ["question=FFT Why?"] }
            arguments: { "group_by": ["feedback_kinds"], "split": { "any_of": ["auto", null] } }
      - user: "write those requests out to fft-requests.csv"
        means:
          - tool: read_rows
            rows: { "file": "patients.csv", "where": ["question=FFT Why?", "feedback_kinds=request"] }
            arguments: { "out": { "has": "fft-requests.csv" } }
  - name: triage across repos
    turns:
      - user: "issues.csv: label breakdown per repo"
        means:
          - tool: read_rows
            rows: { "file": "issues.csv" }
            arguments:
              {
                "group_by": { "any_of": [["repo", "label"], ["label", "repo"]] },
                "share_of": { "any_of": ["repo", "label", null] },
              }
      - user: "what are the react bugs about"
        means:
          - tool: find_topics
            rows: { "file": "issues.csv", "where": ["repo=facebook/react", "label=bug"] }
      - user: "same for vscode"
        means:
          - tool: find_topics
            rows: { "file": "issues.csv", "where": ["repo=microsoft/vscode", "label=bug"] }
      - user: "actually everything there that isn't a bug"
        means:
          - tool: find_topics
            rows: { "file": "issues.csv", "where": ["repo=microsoft/vscode", "label!=bug"] }
      - user: "newest 5 of those"
        means:
          - tool: read_rows
            rows: { "file": "issues.csv", "where": ["repo=microsoft/vscode", "label!=bug"] }
            arguments: { "sort": { "any_of": [["created desc"], ["-created"]] }, "limit": 5 }
  - name: duplicate issues
    turns:
      - user: "find dupes in issues.csv, keep the oldest of each"
        means:
          - tool: find_duplicates
            rows: { "file": "issues.csv" }
            arguments: { "sort": { "any_of": [["created"], ["created asc"]] } }
      - user: "react only, and write it to react-dupes.csv"
        means:
          - tool: find_duplicates
            rows: { "file": "issues.csv", "where": ["repo=facebook/react"] }
            arguments: { "sort": { "any_of": [["created"], ["created asc"]] }, "out": { "has": "react-dupes.csv" } }
      - user: 'are these two the same question? "How do I install TensorFlow with GPU support?" / "How can I get TensorFlow installed for my GPU?"'
        means:
          - tool: compare_questions
            arguments: { "a": { "has": "How do I install" }, "b": { "has": "How can I get" } }
      - user: "close the duplicates on github for me"
        means: []
      - user: "figured. how many react titles have the literal string DevTools in them"
        means:
          - tool: read_rows
            rows: { "file": "issues.csv", "where": ["repo=facebook/react", "title~DevTools"] }
            arguments: { "limit": { "any_of": [0, null] } }
          - tool: search_texts
            rows: { "file": "issues.csv", "where": ["repo=facebook/react"] }
            arguments: { "query": { "has": "DevTools" }, "all": true }
  - name: auto-labeller
    turns:
      - user: "Can you learn to predict the label column from the titles in issues.csv? Call it triage."
        means:
          - tool: train_classifier
            rows: { "file": "issues.csv" }
            arguments: { "label_column": "label", "name": "triage", "column": { "any_of": [["title"], null] } }
      - user: 'try it on "Add an option to pin tabs to the sidebar"'
        means:
          - tool: classify_texts
            arguments: { "classifier": "triage", "texts": ["Add an option to pin tabs to the sidebar"] }
      - user: "how balanced were the labels in the file anyway"
        means:
          - tool: read_rows
            rows: { "file": "issues.csv" }
            arguments: { "group_by": ["label"] }
      - user: "and before 2022?"
        means:
          - tool: read_rows
            rows: { "file": "issues.csv", "where": ["created<2022-01-01"] }
            arguments: { "group_by": ["label"] }
      - user: "let me see some of the questions from back then"
        means:
          - tool: read_rows
            rows: { "file": "issues.csv", "where": ["created<2022-01-01", "label=question"] }
            arguments: { "limit": { "any_of": [3, 4, 5, 10, null] } }
  - name: tensorflow maintainer
    turns:
      - user: "I only care about the tensorflow rows in issues.csv. Main themes?"
        means:
          - tool: find_topics
            rows: { "file": "issues.csv", "where": ["repo=tensorflow/tensorflow"] }
      - user: "which of them are growing"
        means:
          - tool: compare_groups
            rows: { "file": "issues.csv", "where": ["repo=tensorflow/tensorflow"] }
            arguments: { "by": { "any_of": ["created", null] } }
      - user: "do they differ between bugs, features and questions"
        means:
          - tool: compare_groups
            rows: { "file": "issues.csv", "where": ["repo=tensorflow/tensorflow"] }
            arguments: { "by": "label" }
      - user: "merge 0 and 2"
        means:
          - tool: label_topics
            rows: { "file": "issues.csv", "where": ["repo=tensorflow/tensorflow"] }
            arguments: { "merge": { "any_of": [["0+2"], ["2+0"]] } }
      - user: "how many of our issues mention tflite"
        means:
          - tool: search_texts
            rows: { "file": "issues.csv", "where": ["repo=tensorflow/tensorflow"] }
            arguments: { "query": { "has": "lite" }, "all": true }
          - tool: read_rows
            rows: { "file": "issues.csv", "where": ["repo=tensorflow/tensorflow", "title~tflite"] }
            arguments: { "limit": { "any_of": [0, null] } }
  - name: date ranges on issues
    turns:
      - user: "How many issues in issues.csv were opened from 2019 through 2021?"
        means:
          - tool: read_rows
            rows: { "file": "issues.csv", "where": ["created>=2019-01-01", "created<2022-01-01"] }
            arguments: { "limit": { "any_of": [0, null] } }
      - user: "per repo"
        means:
          - tool: read_rows
            rows: { "file": "issues.csv", "where": ["created>=2019-01-01", "created<2022-01-01"] }
            arguments: { "group_by": ["repo"] }
      - user: "oops wrong years, I wanted June to August 2023"
        means:
          - tool: read_rows
            rows: { "file": "issues.csv", "where": ["created>=2023-06-01", "created<2023-09-01"] }
            arguments: { "group_by": ["repo"] }
      - user: "features or questions only"
        means:
          - tool: read_rows
            rows:
              { "file": "issues.csv", "where": ["created>=2023-06-01", "created<2023-09-01", "label=feature|question"] }
            arguments: { "group_by": ["repo"] }
      - user: "clear all that and give me the total per year"
        means:
          - tool: read_rows
            rows: { "file": "issues.csv" }
            arguments: { "group_by": ["created"], "period": "year" }
  - name: accessibility audit
    turns:
      - user: "anything on accessibility or screen readers in issues.csv?"
        means:
          - tool: search_texts
            rows: { "file": "issues.csv" }
            arguments: { "query": { "has": "accessib" }, "all": { "any_of": [true, null] } }
      - user: "how are those labelled"
        means:
          - tool: read_rows
            rows: { "file": "issues.csv", "found": true }
            arguments: { "group_by": ["label"] }
      - user: "new search over the lot: build failures, best 20"
        means:
          - tool: search_texts
            rows: { "file": "issues.csv" }
            arguments: { "query": { "has": "build" }, "limit": 20 }
      - user: "same search but skip tensorflow"
        means:
          - tool: search_texts
            rows: { "file": "issues.csv", "where": ["repo!=tensorflow/tensorflow"] }
            arguments: { "query": { "has": "build" }, "limit": { "any_of": [20, null] } }
      - user: 'out of 5, how close are "build fails on Windows" and "cannot compile under Windows 11"'
        means:
          - tool: score_similarity
            arguments: { "a": "build fails on Windows", "b": "cannot compile under Windows 11" }
  - name: roadmap from feature requests
    turns:
      - user: "We're planning a roadmap workshop. Could you cluster the issues labelled feature in issues.csv into five groups?"
        means:
          - tool: find_topics
            rows: { "file": "issues.csv", "where": ["label=feature"] }
            arguments: { "topics": 5 }
      - user: "How do those groups fall across the three projects?"
        means:
          - tool: read_rows
            rows: { "file": "issues.csv", "where": ["label=feature"] }
            arguments:
              {
                "group_by": { "any_of": [["topic", "repo"], ["repo", "topic"]] },
                "share_of": { "any_of": ["topic", "repo", null] },
              }
          - tool: compare_groups
            rows: { "file": "issues.csv", "where": ["label=feature"] }
            arguments: { "by": "repo" }
      - user: "Name 0 Quick wins and 1 Later"
        means:
          - tool: label_topics
            rows: { "file": "issues.csv", "where": ["label=feature"] }
            arguments: { "labels": ["0=Quick wins", "1=Later"] }
      - user: "Show me the Quick wins that were opened in 2023"
        means:
          - tool: read_rows
            rows: { "file": "issues.csv", "where": ["label=feature", "topic=0", "created=2023"] }
      - user: "Great, I think we have enough to go on."
        means: []
  - name: product manager and reviews
    turns:
      - user: "top gripes in app reviews.csv"
        means:
          - tool: find_topics
            rows: { "file": "app reviews.csv", "where": ["feedback_kinds=problem"] }
      - user: "and what are they asking us to add"
        means:
          - tool: find_topics
            rows: { "file": "app reviews.csv", "where": ["feedback_kinds=request"] }
          - tool: find_topics
            rows: { "file": "app reviews.csv", "where": ["label=FEATURE"] }
      - user: "ok whole file again, stars breakdown"
        means:
          - tool: read_rows
            rows: { "file": "app reviews.csv" }
            arguments: { "group_by": ["stars"] }
      - user: "avg stars for each label, worst first"
        means:
          - tool: read_rows
            rows: { "file": "app reviews.csv" }
            arguments: { "group_by": ["label"], "mean": "stars", "sort": { "any_of": [["mean"], ["mean asc"]] } }
      - user: "stick that in stars-by-label.csv"
        means:
          - tool: read_rows
            rows: { "file": "app reviews.csv" }
            arguments:
              {
                "group_by": ["label"],
                "mean": "stars",
                "sort": { "any_of": [["mean"], ["mean asc"], null] },
                "out": { "has": "stars-by-label.csv" },
              }
  - name: battery drain
    turns:
      - user: 'how many people in "app reviews.csv" moan about battery'
        means:
          - tool: search_texts
            rows: { "file": "app reviews.csv" }
            arguments: { "query": { "has": "batter" }, "all": true }
      - user: "what stars did they give"
        means:
          - tool: read_rows
            rows: { "file": "app reviews.csv", "found": true }
            arguments: { "group_by": ["stars"] }
      - user: "show the ones of those that werent tagged ENERGY"
        means:
          - tool: read_rows
            rows: { "file": "app reviews.csv", "where": ["label!=ENERGY"], "found": true }
      - user: "and how many ARE tagged ENERGY in the file overall"
        means:
          - tool: read_rows
            rows: { "file": "app reviews.csv", "where": ["label=ENERGY"] }
            arguments: { "limit": { "any_of": [0, null] } }
      - user: "plus performance"
        means:
          - tool: read_rows
            rows: { "file": "app reviews.csv", "where": ["label=ENERGY|PERFORMANCE"] }
            arguments: { "limit": { "any_of": [0, null] } }
          - tool: read_rows
            rows: { "file": "app reviews.csv", "where": ["label=ENERGY|PERFORMANCE"] }
            arguments: { "group_by": ["label"] }
  - name: one app at a time
    turns:
      - user: "Which 5 apps have the most reviews in app reviews.csv?"
        means:
          - tool: read_rows
            rows: { "file": "app reviews.csv" }
            arguments: { "group_by": ["app"], "limit": 5, "sort": { "any_of": [["count desc"], ["-count"], null] } }
      - user: "how do people feel about com.eterno"
        means:
          - tool: detect_sentiment
            rows: { "file": "app reviews.csv", "where": ["app=com.eterno"] }
      - user: "what about the slots vacation one"
        means:
          - tool: detect_sentiment
            rows: { "file": "app reviews.csv", "where": ["app=com.scopely.slotsvacation"] }
      - user: "show me its lowest rated reviews, 3 will do"
        means:
          - tool: read_rows
            rows: { "file": "app reviews.csv", "where": ["app=com.scopely.slotsvacation"] }
            arguments: { "sort": { "any_of": [["stars"], ["stars asc"]] }, "limit": 3 }
      - user: "how many downloads does it have"
        means: []
  - name: middling reviews
    turns:
      - user: "app reviews.csv, the 2 to 4 star ones, wat do they talk abuot"
        means:
          - tool: find_topics
            rows: { "file": "app reviews.csv", "where": ["stars>=2", "stars<=4"] }
      - user: "get rid of the OTHER label and redo"
        means:
          - tool: find_topics
            rows: { "file": "app reviews.csv", "where": ["stars>=2", "stars<=4", "label!=OTHER"] }
      - user: "exmaples of topic 0"
        means:
          - tool: read_rows
            rows: { "file": "app reviews.csv", "where": ["stars>=2", "stars<=4", "label!=OTHER", "topic=0"] }
            arguments: { "limit": { "any_of": [3, 4, 5, 10, null] } }
      - user: "start over with all reviews, 8 topics"
        means:
          - tool: find_topics
            rows: { "file": "app reviews.csv" }
            arguments: { "topics": 8 }
      - user: "wich ones go with high or low stars"
        means:
          - tool: compare_groups
            rows: { "file": "app reviews.csv" }
            arguments: { "by": "stars" }
  - name: stars against words
    turns:
      - user: "Please run sentiment over app reviews.csv and save the result to reviews-scored.xlsx"
        means:
          - tool: detect_sentiment
            rows: { "file": "app reviews.csv" }
            arguments: { "out": { "has": "reviews-scored.xlsx" } }
      - user: "Cross it with the stars"
        means:
          - tool: read_rows
            rows: { "file": "app reviews.csv" }
            arguments:
              {
                "group_by": { "any_of": [["sentiment", "stars"], ["stars", "sentiment"]] },
                "share_of": { "any_of": ["sentiment", "stars", null] },
              }
      - user: "How many five-star reviews still report a problem?"
        means:
          - tool: read_rows
            rows: { "file": "app reviews.csv", "where": ["stars=5", "feedback_kinds=problem"] }
            arguments: { "limit": { "any_of": [0, null] } }
          - tool: read_rows
            rows: { "file": "app reviews.csv", "where": ["stars=5", "label=BUG"] }
            arguments: { "limit": { "any_of": [0, null] } }
      - user: 'Is this one sarcastic: "Oh great, another update that wipes my saves. Love it."'
        means:
          - tool: detect_sarcasm
            arguments: { "texts": ["Oh great, another update that wipes my saves. Love it."] }
      - user: "Back in the file, list the security ones"
        means:
          - tool: read_rows
            rows: { "file": "app reviews.csv", "where": ["label=SECURITY"] }
  - name: localiser between jobs
    turns:
      - user: "Bonjour, in app reviews.csv I search the reviews who speak of crash"
        means:
          - tool: search_texts
            rows: { "file": "app reviews.csv" }
            arguments: { "query": { "has": "crash" }, "all": { "any_of": [true, null] } }
      - user: "redo the search only on the 1 star"
        means:
          - tool: search_texts
            rows: { "file": "app reviews.csv", "where": ["stars=1"] }
            arguments: { "query": { "has": "crash" }, "all": { "any_of": [true, null] } }
      - user: "I must translate this word. Between english 'crash' and french 'accident', how much the translation reduces the ambiguity?"
        means:
          - tool: measure_ambiguity
            arguments: { "words": { "any_of": [["en:crash", "fr:accident"], ["fr:accident", "en:crash"]] } }
      - user: "and what are all the senses of the english word 'bug'"
        means:
          - tool: measure_ambiguity
            arguments: { "words": ["en:bug"] }
      - user: "can you translate all the file in french and save it"
        means: []
  - name: model for review tags
    turns:
      - user: "train a tagger on the label column of app reviews.csv"
        means:
          - tool: train_classifier
            rows: { "file": "app reviews.csv" }
            arguments: { "label_column": "label", "name": "$any" }
          - tool: train_classifier
            rows: { "file": "app reviews.csv" }
            arguments: { "label_column": "label" }
      - user: "again without OTHER, name it review-tags"
        means:
          - tool: train_classifier
            rows: { "file": "app reviews.csv", "where": ["label!=OTHER"] }
            arguments: { "label_column": "label", "name": "review-tags" }
      - user: "use that on tickets.csv"
        means:
          - tool: classify_texts
            rows: { "file": "tickets.csv" }
            arguments: { "classifier": "review-tags" }
      - user: "show me a few tickets it called BUG"
        means:
          - tool: read_rows
            rows: { "file": "tickets.csv", "where": ["predicted_label=BUG"] }
            arguments: { "limit": { "any_of": [3, 4, 5, 10, null] } }
      - user: "when did those come in, monthly"
        means:
          - tool: read_rows
            rows: { "file": "tickets.csv", "where": ["predicted_label=BUG"] }
            arguments: { "group_by": ["created"], "period": "month" }
  - name: survey with two questions
    turns:
      - user: "What are the main themes in visit-survey.csv?"
        means: []
      - user: "the one about what we could do better"
        means:
          - tool: find_topics
            rows: { "file": "visit-survey.csv" }
            arguments: { "column": ["What could we have done better?"] }
      - user: "now the other question"
        means:
          - tool: find_topics
            rows: { "file": "visit-survey.csv" }
            arguments: { "column": ["What was good about your visit?"] }
      - user: "do those vary with the overall score"
        means:
          - tool: compare_groups
            rows: { "file": "visit-survey.csv" }
            arguments:
              {
                "by": "Overall, how was your experience?",
                "column": { "any_of": [["What was good about your visit?"], null] },
              }
      - user: "three examples from topic 1"
        means:
          - tool: read_rows
            rows: { "file": "visit-survey.csv", "where": ["topic=1"] }
            arguments: { "limit": 3, "column": { "any_of": [["What was good about your visit?"], null] } }
  - name: practice manager and the survey
    turns:
      - user: "Could you have a look at visit-survey.csv and tell me what sort of data it holds?"
        means:
          - tool: inspect_file
            rows: { "file": "visit-survey.csv" }
      - user: "How many gave each overall score?"
        means:
          - tool: read_rows
            rows: { "file": "visit-survey.csv" }
            arguments: { "group_by": ["Overall, how was your experience?"] }
      - user: "4 and 5 are the bad scores. Show me what those people said we could have done better."
        means:
          - tool: read_rows
            rows: { "file": "visit-survey.csv", "where": ["Overall, how was your experience?=4|5"] }
            arguments:
              {
                "column": { "any_of": [["What could we have done better?"], null] },
                "limit": { "any_of": [10, 32, 40, 50, null] },
              }
      - user: "Over all respondents, how many bring up waiting in that same question?"
        means:
          - tool: search_texts
            rows: { "file": "visit-survey.csv" }
            arguments: { "query": { "has": "wait" }, "all": true, "column": ["What could we have done better?"] }
      - user: "Please email that to the clinical lead."
        means: []
  - name: survey mood
    turns:
      - user: "sentiment on visit-survey.csv"
        means: []
      - user: "what was good"
        means:
          - tool: detect_sentiment
            rows: { "file": "visit-survey.csv" }
            arguments: { "column": ["What was good about your visit?"] }
      - user: "negative answers to THAT? show me some"
        means:
          - tool: read_rows
            rows: { "file": "visit-survey.csv", "where": ["sentiment=negative"] }
            arguments:
              {
                "limit": { "any_of": [3, 4, 5, 10, null] },
                "column": { "any_of": [["What was good about your visit?"], null] },
              }
      - user: "how many left that box completely empty"
        means:
          - tool: read_rows
            rows: { "file": "visit-survey.csv", "where": ["What was good about your visit?="] }
            arguments:
              { "limit": { "any_of": [0, null] }, "column": { "any_of": [["What was good about your visit?"], null] } }
      - user: "ok take both written answers together, everyone, and give me 6 topics"
        means:
          - tool: find_topics
            rows: { "file": "visit-survey.csv" }
            arguments: { "column": ["What was good about your visit?", "What could we have done better?"], "topics": 6 }
  - name: hopping between files
    turns:
      - user: "In visit-survey.csv, find answers about friendly staff in the what-was-good column"
        means:
          - tool: search_texts
            rows: { "file": "visit-survey.csv" }
            arguments:
              {
                "query": { "has": "friendly" },
                "all": { "any_of": [true, null] },
                "column": ["What was good about your visit?"],
              }
      - user: "do the same search in patients.csv"
        means:
          - tool: search_texts
            rows: { "file": "patients.csv" }
            arguments: { "query": { "has": "friendly" }, "all": { "any_of": [true, null] } }
      - user: "enough of that. biggest complaints in that file for NEAS in 2022"
        means:
          - tool: find_topics
            rows: { "file": "patients.csv", "where": ["trust=NEAS", "date=2022", "feedback_kinds=problem"] }
      - user: "and the year before"
        means:
          - tool: find_topics
            rows: { "file": "patients.csv", "where": ["trust=NEAS", "date=2021", "feedback_kinds=problem"] }
      - user: "give me a few of those complaints word for word"
        means:
          - tool: read_rows
            rows: { "file": "patients.csv", "where": ["trust=NEAS", "date=2021", "feedback_kinds=problem"] }
            arguments: { "limit": { "any_of": [3, 4, 5, 10, null] } }
  - name: feeling by topic
    turns:
      - user: "need a quick overview of tickets.csv, emails only - what's it all about"
        means:
          - tool: find_topics
            rows: { "file": "tickets.csv", "where": ["channel=email"] }
      - user: "which of those topics are people angriest about"
        means:
          - tool: detect_sentiment
            rows: { "file": "tickets.csv", "where": ["channel=email"] }
          - tool: read_rows
            rows: { "file": "tickets.csv", "where": ["channel=email"] }
            arguments:
              {
                "group_by": { "any_of": [["topic", "sentiment"], ["sentiment", "topic"]] },
                "share_of": { "any_of": ["topic", "sentiment", null] },
              }
          - tool: compare_groups
            rows: { "file": "tickets.csv", "where": ["channel=email"] }
            arguments: { "by": "topic", "of": "sentiment" }
          - tool: compare_groups
            rows: { "file": "tickets.csv", "where": ["channel=email"] }
            arguments: { "by": "sentiment" }
      - user: "count the ones in topic 0 or 1 that aren't positive"
        means:
          - tool: read_rows
            rows: { "file": "tickets.csv", "where": ["channel=email", "topic=0|1", "sentiment!=positive"] }
            arguments: { "limit": { "any_of": [0, null] } }
          - tool: read_rows
            rows: { "file": "tickets.csv", "where": ["channel=email", "topic=0|1", "sentiment!=positive"] }
            arguments: { "group_by": ["topic"] }
      - user: "dump them to callbacks.csv, newest at the top"
        means:
          - tool: read_rows
            rows: { "file": "tickets.csv", "where": ["channel=email", "topic=0|1", "sentiment!=positive"] }
            arguments: { "sort": { "any_of": [["created desc"], ["-created"]] }, "out": { "has": "callbacks.csv" } }
  - name: odd jobs on the reviews
    turns:
      - user: "are there copy-paste reviews in app reviews.csv"
        means:
          - tool: find_duplicates
            rows: { "file": "app reviews.csv" }
            arguments: { "id_column": { "any_of": ["id", null] } }
      - user: "which of the 1 and 2 star reviews are being sarcastic"
        means:
          - tool: detect_sarcasm
            rows: { "file": "app reviews.csv", "where": ["stars<=2"] }
      - user: "tag those same low star reviews as ads, crashes or price"
        means:
          - tool: classify_texts
            rows: { "file": "app reviews.csv", "where": ["stars<=2"] }
            arguments: { "labels": ["ads", "crashes", "price"] }
      - user: "for fun, invent three reviews that sound like the 5 star ones"
        means:
          - tool: generate_text
            rows: { "file": "app reviews.csv", "where": ["stars=5"] }
            arguments: { "count": 3 }
      - user: "again but starting with 'love this'"
        means:
          - tool: generate_text
            rows: { "file": "app reviews.csv", "where": ["stars=5"] }
            arguments: { "count": { "any_of": [3, null] }, "start": "love this", "seed": { "any_of": [0, 1, 2, null] } }
      - user: "tip of my tongue, whats the word for money paid back to an unhappy customer"
        means:
          - tool: guess_word
            arguments: { "definitions": "$any" }
          - tool: guess_word
            arguments: { "texts": "$any" }
