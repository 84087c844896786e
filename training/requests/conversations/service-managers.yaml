# Model-written and model-labelled, from the tools' schemas and the files alone.
conversations:
  - name: "fresh brisk head of patient experience"
    turns:
      - user: "Quality committee is at 9 tomorrow. What are the main things coming through in patients.csv?"
        means:
          - { tool: find_topics, rows: { file: patients.csv } }
      - user: "Give me a flavour of number 2, half a dozen will do."
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [topic=2] }, arguments: { limit: 6 } }
      - user: "That belongs with 0. Combine them."
        means:
          - { tool: label_topics, rows: { file: patients.csv }, arguments: { merge: { any_of: [["0+2"], ["2+0"]] } } }
      - user: "Do the two trusts hear about different things?"
        means:
          - {
              tool: compare_groups,
              rows: { file: patients.csv },
              arguments: { by: trust, of: { any_of: [topic, null] } },
            }
      - user: "How many people bring up waiting?"
        means:
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: wait }, all: true } }
      - user: "Which trust are they with?"
        means:
          - { tool: read_rows, rows: { file: patients.csv, found: true }, arguments: { group_by: [trust] } }
      - user: "Leave waiting aside now. Overall mood, everybody."
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv } }
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [sentiment] } }
      - user: "One side of A4 for the committee, in Word."
        means:
          - { tool: write_report, rows: { file: patients.csv }, arguments: { out: { has: ".docx" }, one_page: true } }
  - name: "fresh lowercase support lead on the train"
    turns:
      - user: "tickets.csv whats everyone writing in about"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "anything on the up"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: { any_of: [created, null] }, of: { any_of: [topic, null] } },
            }
      - user: "how many r about being charged twice"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: twice }, all: true } }
      - user: "month by month"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: month },
            }
      - user: "sorry weekly not monthly"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: week },
            }
      - user: "ok diffrent thing, avg rating for each channel"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [channel], mean: rating } }
      - user: "without chat"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["channel!=chat"] },
              arguments: { group_by: [channel], mean: rating },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["channel=email|web form"] },
              arguments: { group_by: [channel], mean: rating },
            }
      - user: "call topic 1 Billing errors"
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { labels: ["1=Billing errors"] } }
      - user: "do us a report, all channels"
        means:
          - { tool: write_report, rows: { file: tickets.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "fresh apologetic ward sister"
    turns:
      - user: "Sorry, I'm new to this. I've been sent visit-survey.csv and I'm not sure what's even in it?"
        means:
          - { tool: inspect_file, rows: { file: visit-survey.csv } }
      - user: "Oh I see. Could you tell me what comes up in the answers about what we could have done better?"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: ["What could we have done better?"] },
            }
      - user: "Would you mind showing me a few from topic 0?"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [topic=0] },
              arguments: { limit: { any_of: [null, 3, 4, 5] } },
            }
      - user: "Those aren't really suggestions, are they. Could we take that topic out?"
        means:
          - { tool: label_topics, rows: { file: visit-survey.csv }, arguments: { remove: [0] } }
      - user: "And what about the other question, the one on what was good?"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: ["What was good about your visit?"] },
            }
      - user: "How many of them mention being listened to?"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                { query: { has: listen }, all: true, column: { any_of: [["What was good about your visit?"], null] } },
            }
      - user: "Could I have just three of those to read out at handover?"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, found: true }, arguments: { limit: 3 } }
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                { query: { has: listen }, limit: 3, column: { any_of: [["What was good about your visit?"], null] } },
            }
      - user: "How many people gave each overall score? Everyone I mean, not only those"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv },
              arguments: { group_by: ["Overall, how was your experience?"] },
            }
      - user: "You've been very patient with me, thank you"
        means: []
  - name: "fresh ambulance operations manager"
    turns:
      - user: "patients.csv - I only look after NEAS. What are our patients saying?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NEAS] } }
      - user: "How do they feel on each of those"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, where: [trust=NEAS] } }
      - user: "Number who mention the crew"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NEAS] },
              arguments: { query: { has: crew }, all: true },
            }
      - user: "And call handlers"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NEAS] },
              arguments: { query: { has: "call handler" }, all: true },
            }
      - user: "Ratings spread for NEAS, all comments"
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [trust=NEAS] }, arguments: { group_by: [rating] } }
      - user: "Drop the 6s and 7s, they aren't real scores"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NEAS, "rating<=5"] },
              arguments: { group_by: [rating] },
            }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NEAS, "rating<6"] },
              arguments: { group_by: [rating] },
            }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NEAS, "rating!=6|7"] },
              arguments: { group_by: [rating] },
            }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NEAS, "rating!=6", "rating!=7"] },
              arguments: { group_by: [rating] },
            }
      - user: "Let me read the ones who gave us a 5"
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [trust=NEAS, rating=5] } }
      - user: "Now the same for NHFT out of interest"
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [trust=NHFT, rating=5] } }
      - user: "Write up NEAS only, any rating. Call it Ambulance feedback review"
        means:
          - {
              tool: write_report,
              rows: { file: patients.csv, where: [trust=NEAS] },
              arguments: { title: "Ambulance feedback review", out: { any_of: [$any, null] } },
            }
  - name: "fresh formal customer services director"
    turns:
      - user: "I should be grateful for an overview of the issues customers raise in tickets.csv."
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "That is rather more than the board will absorb. Six headings, please."
        means:
          - { tool: find_topics, rows: { file: tickets.csv }, arguments: { topics: 6 } }
      - user: 'Kindly retitle the heading numbered 3 as "Account access".'
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { labels: ["3=Account access"] } }
      - user: "Which of these attract the greatest dissatisfaction?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv } }
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: { any_of: [[topic, sentiment], [sentiment, topic]] } },
            }
      - user: "Is there any connection between the subject raised and the rating given?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: rating, of: { any_of: [topic, null] } },
            }
      - user: "How many tickets did we receive in the second quarter, other than by email?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [created=2026-Q2, "channel!=email"] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["created>=2026-04-01", "created<=2026-06-30", "channel!=email"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "I beg your pardon, I meant the first quarter."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [created=2026-Q1, "channel!=email"] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["created>=2026-01-01", "created<=2026-03-31", "channel!=email"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Please prepare a paper on the whole six months. No customer should be quoted."
        means:
          - {
              tool: write_report,
              rows: { file: tickets.csv },
              arguments: { without_quotes: true, out: { any_of: [$any, null] } },
            }
          - {
              tool: write_report,
              rows: { file: tickets.csv, where: ["created>=2026-01-01", "created<=2026-06-30"] },
              arguments: { without_quotes: true, out: { any_of: [$any, null] } },
            }
  - name: "fresh dental practice manager"
    turns:
      - user: "Partners meeting tomorrow! How many replies did each surgery get in dental survey.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: "dental survey.csv" },
              arguments: { group_by: ["Which surgery did you visit?"] },
            }
      - user: "where do people sit in reception longest, on average"
        means:
          - {
              tool: read_rows,
              rows: { file: "dental survey.csv" },
              arguments:
                {
                  group_by: ["Which surgery did you visit?"],
                  mean: "Wait in reception (min)",
                  sort: { any_of: [null, ["mean desc"]] },
                },
            }
      - user: "NHS patients only"
        means:
          - {
              tool: read_rows,
              rows: { file: "dental survey.csv", where: ["Patient type=NHS"] },
              arguments:
                {
                  group_by: ["Which surgery did you visit?"],
                  mean: "Wait in reception (min)",
                  sort: { any_of: [null, ["mean desc"]] },
                },
            }
      - user: "no hang on, everyone BUT the NHS ones"
        means:
          - {
              tool: read_rows,
              rows: { file: "dental survey.csv", where: ["Patient type!=NHS"] },
              arguments:
                {
                  group_by: ["Which surgery did you visit?"],
                  mean: "Wait in reception (min)",
                  sort: { any_of: [null, ["mean desc"]] },
                },
            }
          - {
              tool: read_rows,
              rows: { file: "dental survey.csv", where: ["Patient type=Private|Monthly plan"] },
              arguments:
                {
                  group_by: ["Which surgery did you visit?"],
                  mean: "Wait in reception (min)",
                  sort: { any_of: [null, ["mean desc"]] },
                },
            }
      - user: "Back to all patients. Which treatment hurts most?"
        means:
          - {
              tool: read_rows,
              rows: { file: "dental survey.csv" },
              arguments:
                {
                  group_by: ["Treatment received"],
                  mean: "Pain score (0-10)",
                  sort: { any_of: [null, ["mean desc"]] },
                },
            }
      - user: "how many were kept waiting over half an hour"
        means:
          - {
              tool: read_rows,
              rows: { file: "dental survey.csv", where: ["Wait in reception (min)>30"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and how many of that lot are nervous patients"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: "dental survey.csv",
                  where: ["Wait in reception (min)>30", "Are you nervous about dental visits?=Yes"],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Do the three surgeries really differ on how the visit was overall, or is it noise?"
        means:
          - {
              tool: compare_groups,
              rows: { file: "dental survey.csv" },
              arguments: { by: "Which surgery did you visit?", of: "How was your visit overall?" },
            }
      - user: "pop it all in a word doc comparing the surgeries"
        means:
          - {
              tool: write_report,
              rows: { file: "dental survey.csv" },
              arguments: { out: { has: ".docx" }, by: ["Which surgery did you visit?"] },
            }
  - name: "fresh dictating matron"
    turns:
      - user: "okay so I've got this file patients.csv and what I really want to know is what are people unhappy about"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: patients.csv, where: [sentiment=negative] } }
      - user: "right no actually don't just do the unhappy ones do the whole lot"
        means:
          - { tool: find_topics, rows: { file: patients.csv } }
      - user: "so um topics one and four look like the same thing to me can you make them one"
        means:
          - { tool: label_topics, rows: { file: patients.csv }, arguments: { merge: { any_of: [["1+4"], ["4+1"]] } } }
      - user: "and there's nothing in there for medication so can we have a topic for that"
        means:
          - { tool: label_topics, rows: { file: patients.csv }, arguments: { add: [{ has: medication }] } }
      - user: "now is one trust more negative than the other or not really"
        means:
          - { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: trust, of: sentiment } }
          - {
              tool: read_rows,
              rows: { file: patients.csv },
              arguments: { group_by: { any_of: [[trust, sentiment], [sentiment, trust]] } },
            }
      - user: "has anybody said anything about the food at all"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: food }, all: { any_of: [true, null] } },
            }
      - user: "what about feeling safe"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: safe }, all: { any_of: [true, null] } },
            }
      - user: "okay forget that just put the whole thing together as something I can send to Karen"
        means:
          - { tool: write_report, rows: { file: patients.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "fresh sceptical performance manager"
    turns:
      - user: "My team claims app crashes are the big problem. How many tickets in tickets.csv are really about that?"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: crash }, all: true } }
      - user: "Don't just give me a number, let me see them"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, found: true } }
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: crash }, all: { any_of: [true, null] } },
            }
      - user: "When did they come in? By week."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: week },
            }
      - user: "And late deliveries, how many of those, for comparison?"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: late }, all: true } }
      - user: "How many of them didn't come through chat?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["channel!=chat"], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Fine. Stop taking my word for the subjects: what does the whole file say they are?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "Is any of that actually increasing, or does it only feel that way?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: { any_of: [created, null] }, of: { any_of: [topic, null] } },
            }
      - user: "I suspect we're double counting. Any repeats among the tickets?"
        means:
          - { tool: find_duplicates, rows: { file: tickets.csv } }
      - user: "Short version for the ops meeting, a page at most."
        means:
          - {
              tool: write_report,
              rows: { file: tickets.csv },
              arguments: { one_page: true, out: { any_of: [$any, null] } },
            }
  - name: "fresh terse improvement lead"
    turns:
      - user: "visit-survey.csv. Themes, both free text questions together."
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  column:
                    {
                      any_of:
                        [
                          ["What was good about your visit?", "What could we have done better?"],
                          ["What could we have done better?", "What was good about your visit?"],
                          null,
                        ],
                    },
                },
            }
      - user: "Fewer. 5."
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  topics: 5,
                  column:
                    {
                      any_of:
                        [
                          ["What was good about your visit?", "What could we have done better?"],
                          ["What could we have done better?", "What was good about your visit?"],
                          null,
                        ],
                    },
                },
            }
      - user: "Sentiment per topic."
        means:
          - { tool: detect_sentiment, rows: { file: visit-survey.csv } }
      - user: "Topic 3, examples."
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: [topic=3] } }
      - user: "Not 3. 4."
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: [topic=4] } }
      - user: "Rename it Communication."
        means:
          - { tool: label_topics, rows: { file: visit-survey.csv }, arguments: { labels: ["4=Communication"] } }
      - user: "Topics vs overall score."
        means:
          - {
              tool: compare_groups,
              rows: { file: visit-survey.csv },
              arguments: { by: "Overall, how was your experience?", of: { any_of: [topic, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv },
              arguments: { group_by: [topic], mean: "Overall, how was your experience?" },
            }
      - user: "Report. Excel."
        means:
          - { tool: write_report, rows: { file: visit-survey.csv }, arguments: { out: { has: ".xlsx" } } }
      - user: "Word instead."
        means:
          - { tool: write_report, rows: { file: visit-survey.csv }, arguments: { out: { has: ".docx" } } }
  - name: "fresh mental health service manager"
    turns:
      - user: "Can you pull out the themes from patients.csv, leaving out the ambulance trust (NEAS)?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: ["trust!=NEAS"] } }
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NHFT] } }
      - user: "I'd like to hear topic 1 in their own words"
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: ["trust!=NEAS", topic=1] } }
          - { tool: read_rows, rows: { file: patients.csv, where: [trust=NHFT, topic=1] } }
      - user: "Let's name that one Being heard"
        means:
          - {
              tool: label_topics,
              rows: { file: patients.csv, where: ["trust!=NEAS"] },
              arguments: { labels: ["1=Being heard"] },
            }
          - {
              tool: label_topics,
              rows: { file: patients.csv, where: [trust=NHFT] },
              arguments: { labels: ["1=Being heard"] },
            }
      - user: "How many of our people talk about appointments?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: ["trust!=NEAS"] },
              arguments: { query: { has: appointment }, all: true },
            }
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NHFT] },
              arguments: { query: { has: appointment }, all: true },
            }
      - user: "Are they mostly upset or mostly ok?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, found: true } }
          - { tool: read_rows, rows: { file: patients.csv, found: true }, arguments: { group_by: [sentiment] } }
          - { tool: detect_sentiment, rows: { file: patients.csv, where: [trust=NHFT], found: true } }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NHFT], found: true },
              arguments: { group_by: [sentiment] },
            }
          - { tool: detect_sentiment, rows: { file: patients.csv, where: ["trust!=NEAS"], found: true } }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: ["trust!=NEAS"], found: true },
              arguments: { group_by: [sentiment] },
            }
      - user: "Across both trusts now, does anyone mention family or carers?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: carer }, all: { any_of: [true, null] } },
            }
      - user: "Save all of those to carers.xlsx so I can go through them tonight"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, found: true },
              arguments: { out: { has: carers.xlsx }, limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: carer }, all: true, out: { has: carers.xlsx } },
            }
      - user: "Then a report for NHFT, with no verbatims as people could be recognised"
        means:
          - {
              tool: write_report,
              rows: { file: patients.csv, where: [trust=NHFT] },
              arguments: { without_quotes: true, out: { any_of: [$any, null] } },
            }
          - {
              tool: write_report,
              rows: { file: patients.csv, where: ["trust!=NEAS"] },
              arguments: { without_quotes: true, out: { any_of: [$any, null] } },
            }
  - name: "fresh fast typist with typos"
    turns:
      - user: "waht are the main complaitns in tickets.csv"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: [sentiment=negative] } }
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "now topics for evrything not only complaints"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "mrege 0 and 3"
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { merge: { any_of: [["0+3"], ["3+0"]] } } }
      - user: "get rid of 5, but dont touch 4"
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { remove: [5] } }
      - user: "do emailers rasie different stuff to the other channels"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: channel, of: { any_of: [topic, null] } },
            }
      - user: "how mnay tickets have no rating"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how many poeple want to cancel"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: cancel }, all: true } }
      - user: "show me the ones of those form june"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [created=2026-06], found: true } }
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: [created=2026-06] },
              arguments: { query: { has: cancel }, all: { any_of: [true, null] } },
            }
      - user: "full reprot on all tickets, save as service-review.docx"
        means:
          - { tool: write_report, rows: { file: tickets.csv }, arguments: { out: { has: service-review.docx } } }
  - name: "fresh deputy chief nurse"
    turns:
      - user: "From inpatient_survey.csv I need the mean nursing score at each site."
        means:
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv },
              arguments: { group_by: [hosp_site], mean: nursing_score },
            }
      - user: "By specialty rather than site."
        means:
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv },
              arguments: { group_by: [specialty], mean: nursing_score },
            }
      - user: "Take Maternity out, they report separately."
        means:
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv, where: ["specialty!=Maternity"] },
              arguments: { group_by: [specialty], mean: nursing_score },
            }
      - user: "New question, all specialties: how many said their pain wasn't controlled?"
        means:
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv, where: [pain_controlled=No] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Where were they treated? Which hospital I mean."
        means:
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv, where: [pain_controlled=No] },
              arguments: { group_by: [hosp_site] },
            }
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv, where: [pain_controlled=No] },
              arguments: { group_by: [hosp_site], sort: ["count desc"] },
            }
      - user: "Is pain control significantly different between the sites?"
        means:
          - {
              tool: compare_groups,
              rows: { file: inpatient_survey.csv },
              arguments: { by: hosp_site, of: pain_controlled },
            }
      - user: "How many emergency admissions waited more than 12 hours for a bed?"
        means:
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv, where: [admission_type=Emergency, "wait_for_bed_hrs>12"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Just last year's discharges."
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: inpatient_survey.csv,
                  where: [admission_type=Emergency, "wait_for_bed_hrs>12", discharge_date=2026],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Board report on the entire survey, broken down by site and specialty."
        means:
          - {
              tool: write_report,
              rows: { file: inpatient_survey.csv },
              arguments:
                { by: { any_of: [[hosp_site, specialty], [specialty, hosp_site]] }, out: { any_of: [$any, null] } },
            }
  - name: "fresh cheerful engagement officer"
    turns:
      - user: "Hiya! I'm doing the good news slot tomorrow 😊 what do people praise in patients.csv?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [feedback_kinds=praise] } }
          - { tool: find_topics, rows: { file: patients.csv, where: [sentiment=positive] } }
      - user: "Lovely!! Can I have the five warmest comments in the whole file?"
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { sort: ["sentiment_score desc"], limit: 5 } }
      - user: "Ooh and 4 quotes about paramedics"
        means:
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: paramedic }, limit: 4 } }
      - user: "How many say staff were kind, altogether?"
        means:
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: kind }, all: true } }
      - user: "Is that more one trust than the other?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: trust, of: mentions } }
          - { tool: read_rows, rows: { file: patients.csv, found: true }, arguments: { group_by: [trust] } }
          - { tool: compare_groups, rows: { file: patients.csv, found: true }, arguments: { by: trust, of: mentions } }
      - user: "I suppose I can't only do the nice bits. How many of all the comments are negative?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [sentiment=negative] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - { tool: detect_sentiment, rows: { file: patients.csv } }
      - user: "Show me those, but not the NEAS ones"
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [sentiment=negative, "trust!=NEAS"] } }
          - { tool: read_rows, rows: { file: patients.csv, where: [sentiment=negative, trust=NHFT] } }
      - user: "Right, one write-up of everything, good and bad, titled You said, we did"
        means:
          - {
              tool: write_report,
              rows: { file: patients.csv },
              arguments: { title: "You said, we did", out: { any_of: [$any, null] } },
            }
      - user: "Can you email it to Priya for me?"
        means: []
  - name: "fresh topic tidier"
    turns:
      - user: "Sort tickets.csv into eight topics for me, I'll tidy them afterwards."
        means:
          - { tool: find_topics, rows: { file: tickets.csv }, arguments: { topics: 8 } }
      - user: "What's actually in 4?"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [topic=4] } }
      - user: "4 is really part of 1"
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { merge: { any_of: [["1+4"], ["4+1"]] } } }
      - user: "0 should read Delivery problems and 2 should read Payments"
        means:
          - {
              tool: label_topics,
              rows: { file: tickets.csv },
              arguments: { labels: ["0=Delivery problems", "2=Payments"] },
            }
      - user: "Hmm, not Payments. Make it Billing."
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { labels: ["2=Billing"] } }
      - user: "I can't see gift orders anywhere. Put that in as its own topic."
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { add: [{ has: gift }] } }
      - user: "We don't need 5."
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { remove: [5] } }
      - user: "Which tickets ended up without a topic?"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [topic=-1] } }
      - user: "Give me the topic counts against channel"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: { any_of: [[topic, channel], [channel, topic]] } },
            }
      - user: "Happy with that. Turn it into a document and keep my names."
        means:
          - { tool: write_report, rows: { file: tickets.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "fresh complaints and PALS lead"
    turns:
      - user: "In visit-survey.csv, how many people mention waiting when asked what we could have done better?"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: wait }, all: true, column: ["What could we have done better?"] },
            }
      - user: "I'd like to read them."
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, found: true } }
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  query: { has: wait },
                  all: { any_of: [true, null] },
                  column: { any_of: [["What could we have done better?"], null] },
                },
            }
      - user: "Only the ones who didn't give a 1 overall."
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?!=1"], found: true },
            }
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?!=1"] },
              arguments:
                {
                  query: { has: wait },
                  all: { any_of: [true, null] },
                  column: { any_of: [["What could we have done better?"], null] },
                },
            }
      - user: "Moving on. Out of everybody, how many raise communication?"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  query: { has: communication },
                  all: true,
                  column: { any_of: [["What could we have done better?"], null] },
                },
            }
      - user: "What's the tone of the 'what was good' answers, across the full survey?"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: visit-survey.csv },
              arguments: { column: ["What was good about your visit?"] },
            }
      - user: "And the 'done better' ones?"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: visit-survey.csv },
              arguments: { column: ["What could we have done better?"] },
            }
      - user: "What do those answers boil down to?"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: { any_of: [["What could we have done better?"], null] } },
            }
      - user: "Topics 2 and 3 are one issue as far as I'm concerned."
        means:
          - {
              tool: label_topics,
              rows: { file: visit-survey.csv },
              arguments: { merge: { any_of: [["2+3"], ["3+2"]] } },
            }
      - user: "Draft that as a Word report for the governance meeting."
        means:
          - {
              tool: write_report,
              rows: { file: visit-survey.csv },
              arguments: { out: { has: ".docx" }, column: { any_of: [["What could we have done better?"], null] } },
            }
  - name: "fresh second-language service coordinator"
    turns:
      - user: "Hello, I have the file patients.csv. Please how many answers has each trust?"
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [trust] } }
      - user: "And for each question how many?"
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [question] } }
      - user: 'Which are the subjects for the question "How could we improve?"'
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: ["question=How could we improve?"] } }
      - user: 'No sorry, I am wanting the question "What could we do better?"'
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: ["question=What could we do better?"] } }
      - user: "These people are feeling how?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, where: ["question=What could we do better?"] } }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: ["question=What could we do better?"] },
              arguments: { group_by: [sentiment] },
            }
      - user: "Now from all the file, how many persons speak of pain?"
        means:
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: pain }, all: true } }
      - user: "It is not pain I need, it is discharge"
        means:
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: discharge }, all: true } }
      - user: "Make please the report of all answers, with comparison of the trusts"
        means:
          - {
              tool: write_report,
              rows: { file: patients.csv },
              arguments: { by: [trust], out: { any_of: [$any, null] } },
            }
  - name: "fresh contact centre manager watching trends"
    turns:
      - user: "Has anything got worse over the months in tickets.csv?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments:
                { by: { any_of: [created, null] }, period: { any_of: [month, null] }, of: { any_of: [topic, null] } },
            }
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: { any_of: [created, null] }, of: sentiment, period: { any_of: [month, null] } },
            }
      - user: "What about plain volume, how many came in each month?"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [created], period: month } }
      - user: "Web form alone"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["channel=web form"] },
              arguments: { group_by: [created], period: month },
            }
      - user: "Never mind the web form. What were people contacting us about in April?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [created=2026-04] } }
          - { tool: read_rows, rows: { file: tickets.csv, where: [created=2026-04] }, arguments: { group_by: [topic] } }
      - user: "and the month after?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [created=2026-05] } }
          - { tool: read_rows, rows: { file: tickets.csv, where: [created=2026-05] }, arguments: { group_by: [topic] } }
      - user: "Over the full period, are customers getting grumpier?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: { any_of: [created, null] }, of: sentiment },
            }
      - user: "Count the password tickets for me"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: password }, all: true } }
      - user: "Are those becoming more common?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: { any_of: [created, null] }, of: mentions },
            }
          - {
              tool: compare_groups,
              rows: { file: tickets.csv, found: true },
              arguments: { by: { any_of: [created, null] }, of: mentions },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: month },
            }
      - user: "I need a write-up covering March onwards, all subjects"
        means:
          - {
              tool: write_report,
              rows: { file: tickets.csv, where: ["created>=2026-03"] },
              arguments: { out: { any_of: [$any, null] } },
            }
          - {
              tool: write_report,
              rows: { file: tickets.csv, where: ["created>=2026-03-01"] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "fresh late night general manager"
    turns:
      - user: "ugh. 11pm. patients.csv. just tell me what they're on about"
        means:
          - { tool: find_topics, rows: { file: patients.csv } }
      - user: "0 looks like people saying nothing. lose it"
        means:
          - { tool: label_topics, rows: { file: patients.csv }, arguments: { remove: [0] } }
      - user: "which of whats left is going to get me shouted at, ie most negative"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv } }
          - {
              tool: read_rows,
              rows: { file: patients.csv },
              arguments: { group_by: { any_of: [[topic, sentiment], [sentiment, topic]] } },
            }
      - user: "3 worst comments"
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { sort: [sentiment_score], limit: 3 } }
      - user: "more than that, 15"
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { sort: [sentiment_score], limit: 15 } }
      - user: "anyone moaning about parking"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: parking }, all: { any_of: [true, null] }, kind: { any_of: [problem, null] } },
            }
      - user: "rude staff?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: rude }, all: { any_of: [true, null] }, kind: { any_of: [problem, null] } },
            }
      - user: "whatever, write the thing. all of it not just the rude ones"
        means:
          - { tool: write_report, rows: { file: patients.csv }, arguments: { out: { any_of: [$any, null] } } }
      - user: "nobody will read all that. one pager"
        means:
          - {
              tool: write_report,
              rows: { file: patients.csv },
              arguments: { one_page: true, out: { any_of: [$any, null] } },
            }
  - name: "fresh regional dental operations lead"
    turns:
      - user: "Could you remind me which questions we asked in dental survey.csv?"
        means:
          - { tool: inspect_file, rows: { file: "dental survey.csv" } }
      - user: "Let's have the tally for how the visit was overall."
        means:
          - {
              tool: read_rows,
              rows: { file: "dental survey.csv" },
              arguments: { group_by: ["How was your visit overall?"] },
            }
      - user: "Same again for Riverside."
        means:
          - {
              tool: read_rows,
              rows: { file: "dental survey.csv", where: ["Which surgery did you visit?=Riverside"] },
              arguments: { group_by: ["How was your visit overall?"] },
            }
      - user: "Apologies - Mill Lane is the one under review, not Riverside."
        means:
          - {
              tool: read_rows,
              rows: { file: "dental survey.csv", where: ["Which surgery did you visit?=Mill Lane"] },
              arguments: { group_by: ["How was your visit overall?"] },
            }
      - user: "Pull up the Mill Lane responses marked Poor or Very poor."
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: "dental survey.csv",
                  where: ["Which surgery did you visit?=Mill Lane", "How was your visit overall?=Poor|Very poor"],
                },
            }
      - user: "Across all surgeries, do nervous patients report more pain on average than the rest?"
        means:
          - {
              tool: read_rows,
              rows: { file: "dental survey.csv" },
              arguments: { group_by: ["Are you nervous about dental visits?"], mean: "Pain score (0-10)" },
            }
          - {
              tool: compare_groups,
              rows: { file: "dental survey.csv" },
              arguments: { by: "Are you nervous about dental visits?", of: "Pain score (0-10)" },
            }
      - user: "Check-ups shouldn't count towards that."
        means:
          - {
              tool: read_rows,
              rows: { file: "dental survey.csv", where: ["Treatment received!=Check-up"] },
              arguments: { group_by: ["Are you nervous about dental visits?"], mean: "Pain score (0-10)" },
            }
          - {
              tool: compare_groups,
              rows: { file: "dental survey.csv", where: ["Treatment received!=Check-up"] },
              arguments: { by: "Are you nervous about dental visits?", of: "Pain score (0-10)" },
            }
      - user: "How many responses did we get per quarter, with nothing excluded?"
        means:
          - {
              tool: read_rows,
              rows: { file: "dental survey.csv" },
              arguments: { group_by: ["Appointment date"], period: quarter },
            }
      - user: "I'll need a report on Mill Lane by itself."
        means:
          - {
              tool: write_report,
              rows: { file: "dental survey.csv", where: ["Which surgery did you visit?=Mill Lane"] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "fresh thinks aloud in long sentences"
    turns:
      - user: "We've a staff away day tomorrow and I'd like to open with what patients value, so could you go through the what was good answers in visit-survey.csv and group them?"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: ["What was good about your visit?"] },
            }
      - user: "I was going to ask you to delete topic 2, but on reflection I'd rather read some of it first."
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: [topic=2] } }
      - user: "Yes, it's worth keeping, so don't remove it, just call it Caring staff."
        means:
          - { tool: label_topics, rows: { file: visit-survey.csv }, arguments: { labels: ["2=Caring staff"] } }
      - user: "The physios will be in the room and they always feel forgotten, so I wonder how many answers mention physiotherapy."
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                { query: { has: physio }, all: true, column: { any_of: [["What was good about your visit?"], null] } },
            }
      - user: "It would be nice for them if Physiotherapy were a topic in its own right, if you can add one."
        means:
          - { tool: label_topics, rows: { file: visit-survey.csv }, arguments: { add: [{ has: physio }] } }
      - user: "Somebody is bound to ask whether the people who scored us differently overall talk about different things."
        means:
          - {
              tool: compare_groups,
              rows: { file: visit-survey.csv },
              arguments: { by: "Overall, how was your experience?", of: { any_of: [topic, null] } },
            }
      - user: "While I think of it, how many respondents gave a 4 or a 5 overall?"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=4|5"] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows:
                {
                  file: visit-survey.csv,
                  where: ["Overall, how was your experience?>=4", "Overall, how was your experience?<=5"],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "I think that's plenty, so let's have a handout on all the respondents, in Word if possible, with the title What our patients value."
        means:
          - {
              tool: write_report,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  out: { has: ".docx" },
                  title: "What our patients value",
                  column: { any_of: [["What was good about your visit?"], null] },
                },
            }
  - name: "fresh retention manager"
    turns:
      - user: "Looking at tickets.csv, what are the customers who rated us 1 or 2 writing about?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: ["rating<=2"] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: ["rating=1|2"] } }
      - user: "vs the 4s and 5s?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: ["rating>=4"] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: ["rating=4|5"] } }
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: rating, of: { any_of: [topic, null] } },
            }
      - user: "Scrap the rating filter. How big is the refund issue, in tickets?"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: refund }, all: true } }
      - user: "What channels are they using?"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { group_by: [channel] } }
      - user: "What's their average rating?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { mean: rating, limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [channel], mean: rating },
            }
      - user: "How do customers feel about the subscription?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, found: true } }
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { group_by: [sentiment] } }
      - user: "Find me people who never got their parcel"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments:
                { query: { has: parcel }, all: { any_of: [true, null] }, kind: { any_of: [problem, absent, null] } },
            }
      - user: "Export the lot of them as missing-parcels.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { out: { has: missing-parcels.csv }, limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments:
                {
                  query: { has: parcel },
                  all: true,
                  out: { has: missing-parcels.csv },
                  kind: { any_of: [problem, absent, null] },
                },
            }
      - user: "Last thing: exec report on the full file, split by channel rather than rating"
        means:
          - {
              tool: write_report,
              rows: { file: tickets.csv },
              arguments: { by: [channel], out: { any_of: [$any, null] } },
            }
  - name: "fresh commissioner with numbered asks"
    turns:
      - user: "Contract review tomorrow, source is patients.csv. Q1: volume of responses by provider (trust column)."
        means:
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [trust] } }
      - user: "Q2: trust against rating, as a table."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv },
              arguments: { group_by: { any_of: [[trust, rating], [rating, trust]] } },
            }
      - user: 'Q3: key themes. Exclude rows where the text is "Did not answer".'
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: ["text!=Did not answer"] } }
          - { tool: find_topics, rows: { file: patients.csv, where: ["text!~Did not answer"] } }
      - user: "Q4: any variation in those themes by provider?"
        means:
          - {
              tool: compare_groups,
              rows: { file: patients.csv, where: ["text!=Did not answer"] },
              arguments: { by: trust, of: { any_of: [topic, null] } },
            }
          - {
              tool: compare_groups,
              rows: { file: patients.csv, where: ["text!~Did not answer"] },
              arguments: { by: trust, of: { any_of: [topic, null] } },
            }
          - {
              tool: compare_groups,
              rows: { file: patients.csv },
              arguments: { by: trust, of: { any_of: [topic, null] } },
            }
      - user: "Q5: using all rows again, number of comments re delays."
        means:
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: delay }, all: true } }
      - user: "Correction to Q5: NEAS only."
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NEAS] },
              arguments: { query: { has: delay }, all: true },
            }
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NEAS], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Q6: both providers, all comments - is sentiment shifting over time?"
        means:
          - {
              tool: compare_groups,
              rows: { file: patients.csv },
              arguments: { by: { any_of: [date, null] }, of: sentiment, date_order: { any_of: [dmy, null] } },
            }
      - user: "Q7: how does that compare with the national average?"
        means: []
      - user: "Output: full report on all rows, contract-review.docx."
        means:
          - { tool: write_report, rows: { file: patients.csv }, arguments: { out: { has: contract-review.docx } } }
  - name: "fresh hospital site manager"
    turns:
      - user: "inpatient_survey.csv - how's the food rated at Westmoor General?"
        means:
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv, where: ["hosp_site=Westmoor General"] },
              arguments: { group_by: ["How would you rate the food?"] },
            }
      - user: "what about the other two hospitals, not us"
        means:
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv, where: ["hosp_site!=Westmoor General"] },
              arguments: { group_by: ["How would you rate the food?"] },
            }
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv, where: ["hosp_site!=Westmoor General"] },
              arguments:
                {
                  group_by:
                    {
                      any_of:
                        [[hosp_site, "How would you rate the food?"], ["How would you rate the food?", hosp_site]],
                    },
                },
            }
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv, where: ["hosp_site=Royal Infirmary|Lakeside Community Hospital"] },
              arguments: { group_by: ["How would you rate the food?"] },
            }
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv, where: ["hosp_site=Royal Infirmary|Lakeside Community Hospital"] },
              arguments:
                {
                  group_by:
                    {
                      any_of:
                        [[hosp_site, "How would you rate the food?"], ["How would you rate the food?", hosp_site]],
                    },
                },
            }
      - user: "average bed wait, all three sites side by side"
        means:
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv },
              arguments: { group_by: [hosp_site], mean: wait_for_bed_hrs },
            }
      - user: "ignoring transfers"
        means:
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv, where: ["admission_type!=Transfer"] },
              arguments: { group_by: [hosp_site], mean: wait_for_bed_hrs },
            }
      - user: "length of stay instead of bed wait"
        means:
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv, where: ["admission_type!=Transfer"] },
              arguments: { group_by: [hosp_site], mean: "LOS (nights)" },
            }
      - user: "start afresh. list the 5 patients who waited longest for a bed"
        means:
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv },
              arguments: { sort: ["wait_for_bed_hrs desc"], limit: 5 },
            }
      - user: "are the comments any more positive at one site than another"
        means:
          - { tool: compare_groups, rows: { file: inpatient_survey.csv }, arguments: { by: hosp_site, of: sentiment } }
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv },
              arguments: { group_by: { any_of: [[hosp_site, sentiment], [sentiment, hosp_site]] } },
            }
      - user: "one page summary for Westmoor General please"
        means:
          - {
              tool: write_report,
              rows: { file: inpatient_survey.csv, where: ["hosp_site=Westmoor General"] },
              arguments: { one_page: true, out: { any_of: [$any, null] } },
            }
  - name: "fresh stand-in covering for a colleague"
    turns:
      - user: "Dan's off sick and I'm presenting his numbers. No idea what tickets.csv is, can you describe it?"
        means:
          - { tool: inspect_file, rows: { file: tickets.csv } }
      - user: "Let me see the first few, say 5"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { limit: 5 } }
      - user: "ok so what's the gist, what keeps coming up"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "The first one, topic 0, is a bit of a catch-all. Can it be broken down further?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [topic=0] } }
      - user: "Going back to all the tickets, are people mostly cross or mostly fine?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv } }
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [sentiment] } }
      - user: "Does that depend on how they got in touch?"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: channel, of: sentiment } }
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: { any_of: [[channel, sentiment], [sentiment, channel]] } },
            }
      - user: "He said something about discount codes not working. Is that many people?"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: discount }, all: true, kind: { any_of: [problem, null] } },
            }
      - user: "or it might have been stale coffee, try that"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: stale }, all: true, kind: { any_of: [problem, null] } },
            }
      - user: "Just make me something on the whole file that I can circulate"
        means:
          - { tool: write_report, rows: { file: tickets.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "fresh patient transport lead"
    turns:
      - user: "how many comments in patients.csv are about transport"
        means:
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: transport }, all: true } }
      - user: "good or bad on the whole?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, found: true } }
          - { tool: read_rows, rows: { file: patients.csv, found: true }, arguments: { group_by: [sentiment] } }
      - user: "show me the ones that aren't positive"
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: ["sentiment!=positive"], found: true } }
          - { tool: read_rows, rows: { file: patients.csv, where: ["sentiment=negative|neutral"], found: true } }
      - user: "separate search, whole file: people needing an escort"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: escort }, all: { any_of: [true, null] } },
            }
      - user: "ok step back, what are the topics across everything"
        means:
          - { tool: find_topics, rows: { file: patients.csv } }
      - user: "add one called Escorts"
        means:
          - { tool: label_topics, rows: { file: patients.csv }, arguments: { add: [{ has: escort }] } }
      - user: "1, 3 and 5 can all go together"
        means:
          - {
              tool: label_topics,
              rows: { file: patients.csv },
              arguments: { merge: { any_of: [["1+3+5"], ["1+3", "1+5"], ["1+3", "3+5"]] } },
            }
      - user: "do the topics change depending on which question was asked"
        means:
          - {
              tool: compare_groups,
              rows: { file: patients.csv },
              arguments: { by: question, of: { any_of: [topic, null] } },
            }
      - user: "report please, and I want to be able to browse all the comments in it"
        means:
          - {
              tool: write_report,
              rows: { file: patients.csv },
              arguments: { explorer: true, out: { any_of: [$any, null] } },
            }
  - name: "fresh changes mind constantly"
    turns:
      - user: "Report on visit-survey.csv please. Actually no, not yet, first show me the themes in what we could have done better."
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: ["What could we have done better?"] },
            }
      - user: "Merge 1 and 2. Wait, 1 and 3."
        means:
          - {
              tool: label_topics,
              rows: { file: visit-survey.csv },
              arguments: { merge: { any_of: [["1+3"], ["3+1"]] } },
            }
      - user: "Rename 0 to No suggestions, or no, Nothing to improve"
        means:
          - { tool: label_topics, rows: { file: visit-survey.csv }, arguments: { labels: ["0=Nothing to improve"] } }
      - user: "How many are in each topic, not counting topic 0?"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: ["topic!=0"] }, arguments: { group_by: [topic] } }
      - user: "Oh just delete 0 altogether"
        means:
          - { tool: label_topics, rows: { file: visit-survey.csv }, arguments: { remove: [0] } }
      - user: "How many ask for more staff? I don't need to see them, only the number"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                { query: { has: staff }, all: true, column: { any_of: [["What could we have done better?"], null] } },
            }
      - user: "Actually I do want to see them"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, found: true } }
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  query: { has: staff },
                  all: { any_of: [true, null] },
                  column: { any_of: [["What could we have done better?"], null] },
                },
            }
      - user: "Now the report, on everyone. Not a web page, Word."
        means:
          - {
              tool: write_report,
              rows: { file: visit-survey.csv },
              arguments: { out: { has: ".docx" }, column: { any_of: [["What could we have done better?"], null] } },
            }
      - user: "Same but take the quotes out"
        means:
          - {
              tool: write_report,
              rows: { file: visit-survey.csv },
              arguments:
                {
                  out: { has: ".docx" },
                  without_quotes: true,
                  column: { any_of: [["What could we have done better?"], null] },
                },
            }
  - name: "fresh live chat team leader"
    turns:
      - user: "hey, my lot do the chat channel. what are we getting asked about? tickets.csv"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [channel=chat] } }
      - user: "vibe on each of them?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, where: [channel=chat] } }
      - user: "topic 2 = Login trouble, thats a better name"
        means:
          - {
              tool: label_topics,
              rows: { file: tickets.csv, where: [channel=chat] },
              arguments: { labels: ["2=Login trouble"] },
            }
      - user: "how many chats got a 5"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=chat, rating=5] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and emails?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=email, rating=5] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "any sarky ones in the chats? any rating"
        means:
          - { tool: detect_sarcasm, rows: { file: tickets.csv, where: [channel=chat] } }
      - user: "bring up T-1042, someone flagged it"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [id=T-1042] } }
      - user: "across every channel what are people asking us to do or add, like requests not moans"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [feedback_kinds=request] } }
          - { tool: read_rows, rows: { file: tickets.csv, where: [feedback_kinds=request] } }
      - user: "sweet. write up all the chat tickets for my 1:1, markdown is fine"
        means:
          - {
              tool: write_report,
              rows: { file: tickets.csv, where: [channel=chat] },
              arguments: { out: { has: ".md" } },
            }
  - name: "fresh non-executive who wants the headline"
    turns:
      - user: "I chair the patient panel and have ten minutes. Broadly, are the people in patients.csv content?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv } }
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [sentiment] } }
      - user: "And those who are not, what is troubling them?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: patients.csv, where: [sentiment=negative] } }
          - { tool: find_topics, rows: { file: patients.csv, where: ["sentiment!=positive"] } }
      - user: "Put everyone back in and give me the seven main subjects."
        means:
          - { tool: find_topics, rows: { file: patients.csv }, arguments: { topics: 7 } }
      - user: "Neither 4 nor 5 means anything to me. Strike them out."
        means:
          - { tool: label_topics, rows: { file: patients.csv }, arguments: { remove: [4, 5] } }
      - user: "Are any of the rest on the increase?"
        means:
          - {
              tool: compare_groups,
              rows: { file: patients.csv },
              arguments:
                { by: { any_of: [date, null] }, date_order: { any_of: [dmy, null] }, of: { any_of: [topic, null] } },
            }
      - user: "A member wrote to me about nobody returning phone calls. Is she alone in that?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments:
                { query: { has: call }, all: { any_of: [true, null] }, kind: { any_of: [problem, absent, null] } },
            }
      - user: "Two examples would suffice."
        means:
          - { tool: read_rows, rows: { file: patients.csv, found: true }, arguments: { limit: 2 } }
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: call }, limit: 2, kind: { any_of: [problem, absent, null] } },
            }
      - user: "Now a single page on the survey as a whole, headed Patient Panel January 2027."
        means:
          - {
              tool: write_report,
              rows: { file: patients.csv },
              arguments: { one_page: true, title: "Patient Panel January 2027", out: { any_of: [$any, null] } },
            }
      - user: "Splendid, that will do."
        means: []
