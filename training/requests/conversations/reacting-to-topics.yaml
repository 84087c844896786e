# Model-written and model-labelled, from the tools' schemas and the files alone.
conversations:
  - name: "reacting returns junk topic"
    turns:
      - user: "Why are people sending things back? It's all in returns_2026.csv"
        means:
          - { tool: find_topics, rows: { file: returns_2026.csv } }
      - user: "topic 4 is junk, get rid of it"
        means:
          - { tool: label_topics, rows: { file: returns_2026.csv }, arguments: { remove: [4] } }
      - user: "show me five from topic 1"
        means:
          - { tool: read_rows, rows: { file: returns_2026.csv, where: [topic=1] }, arguments: { limit: 5 } }
      - user: "ok and how do they feel about each of these topics"
        means:
          - { tool: detect_sentiment, rows: { file: returns_2026.csv } }
      - user: "topic 0 should be called Sizing"
        means:
          - { tool: label_topics, rows: { file: returns_2026.csv }, arguments: { labels: [0=Sizing] } }
      - user: "can I see the full list again"
        means:
          - { tool: find_topics, rows: { file: returns_2026.csv } }
      - user: "write it up in Word"
        means:
          - { tool: write_report, rows: { file: returns_2026.csv }, arguments: { out: { has: .docx } } }
  - name: "reacting courier missed one"
    turns:
      - user: "themes in courier feedback.csv pls"
        means:
          - { tool: find_topics, rows: { file: courier feedback.csv } }
      - user: "2 and 3 are both about late parcels, stick them together"
        means:
          - {
              tool: label_topics,
              rows: { file: courier feedback.csv },
              arguments: { merge: { any_of: [[2+3], [3+2]] } },
            }
      - user: "you missed 5, add it to topic 2"
        means:
          - {
              tool: label_topics,
              rows: { file: courier feedback.csv },
              arguments: { merge: { any_of: [[2+5], [5+2]] } },
            }
      - user: "bin 6"
        means:
          - { tool: label_topics, rows: { file: courier feedback.csv }, arguments: { remove: [6] } }
      - user: "which topics get the highest driverRating"
        means:
          - {
              tool: read_rows,
              rows: { file: courier feedback.csv },
              arguments: { group_by: [topic], mean: driverRating, sort: { any_of: [null, [mean desc]] } },
            }
      - user: "can I get a map of these"
        means:
          - { tool: find_topics, rows: { file: courier feedback.csv }, arguments: { map: $any } }
      - user: "ta"
        means: []
  - name: "reacting marketplace too many"
    turns:
      - user: "What are buyers talking about in marketplace-reviews.csv?"
        means:
          - { tool: find_topics, rows: { file: marketplace-reviews.csv } }
      - user: "26 is too many, get it down to about 10"
        means:
          - { tool: find_topics, rows: { file: marketplace-reviews.csv }, arguments: { topics: 10 } }
      - user: "Better. Which of them get the worst reaction?"
        means:
          - { tool: detect_sentiment, rows: { file: marketplace-reviews.csv } }
      - user: "Let me read topic 3."
        means:
          - { tool: read_rows, rows: { file: marketplace-reviews.csv, where: [topic=3] } }
      - user: 'That''s just people typing "ok" and "fine". Delete that topic.'
        means:
          - { tool: label_topics, rows: { file: marketplace-reviews.csv }, arguments: { remove: [3] } }
      - user: "What's in the rows that don't fit any topic?"
        means:
          - { tool: read_rows, rows: { file: marketplace-reviews.csv, where: [topic=-1] } }
      - user: "Save the rows with their topics to reviews-coded.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: marketplace-reviews.csv },
              arguments: { out: { has: reviews-coded.xlsx }, limit: { any_of: [0, null] } },
            }
          - {
              tool: find_topics,
              rows: { file: marketplace-reviews.csv },
              arguments: { out: { has: reviews-coded.xlsx } },
            }
  - name: "reacting box cancellers"
    turns:
      - user: "I need to know what the cancelled subscribers say in BoxSubscribers.csv"
        means:
          - { tool: find_topics, rows: { file: BoxSubscribers.csv, where: [STATUS=Cancelled] } }
      - user: "give me 4 examples of topic 2"
        means:
          - {
              tool: read_rows,
              rows: { file: BoxSubscribers.csv, where: [STATUS=Cancelled, topic=2] },
              arguments: { limit: 4 },
            }
      - user: "how do they feel about each topic?"
        means:
          - { tool: detect_sentiment, rows: { file: BoxSubscribers.csv, where: [STATUS=Cancelled] } }
      - user: "fold 4 into topic 0"
        means:
          - {
              tool: label_topics,
              rows: { file: BoxSubscribers.csv, where: [STATUS=Cancelled] },
              arguments: { merge: { any_of: [[0+4], [4+0]] } },
            }
      - user: "show me topic 1"
        means:
          - { tool: read_rows, rows: { file: BoxSubscribers.csv, where: [STATUS=Cancelled, topic=1] } }
      - user: "Right, I've seen enough. Write it up."
        means:
          - {
              tool: write_report,
              rows: { file: BoxSubscribers.csv, where: [STATUS=Cancelled] },
              arguments: { out: { any_of: [$any, null] } },
            }
      - user: "and what are the 3 main messages, in case nobody opens it"
        means:
          - { tool: find_topics, rows: { file: BoxSubscribers.csv, where: [STATUS=Cancelled] } }
  - name: "reacting zendesk leave out or delete"
    turns:
      - user: "What dates does zendesk_export.csv cover?"
        means:
          - { tool: inspect_file, rows: { file: zendesk_export.csv } }
      - user: "Fine. Group the tickets into topics."
        means:
          - { tool: find_topics, rows: { file: zendesk_export.csv } }
      - user: "Count the tickets by Priority, leaving out topic 4."
        means:
          - {
              tool: read_rows,
              rows: { file: zendesk_export.csv, where: [topic!=4] },
              arguments: { group_by: [Priority] },
            }
      - user: "Same again by Via."
        means:
          - { tool: read_rows, rows: { file: zendesk_export.csv, where: [topic!=4] }, arguments: { group_by: [Via] } }
      - user: "Actually topic 4 is only auto-replies. Remove it for good."
        means:
          - { tool: label_topics, rows: { file: zendesk_export.csv }, arguments: { remove: [4] } }
      - user: "List the topics once more."
        means:
          - { tool: find_topics, rows: { file: zendesk_export.csv } }
      - user: "Which topics have the highest average Reopens?"
        means:
          - {
              tool: read_rows,
              rows: { file: zendesk_export.csv },
              arguments: { group_by: [topic], mean: Reopens, sort: { any_of: [null, [mean desc]] } },
            }
      - user: "Markdown report please, it's going on the wiki."
        means:
          - { tool: write_report, rows: { file: zendesk_export.csv }, arguments: { out: { has: .md } } }
  - name: "reacting app reviews bin two"
    turns:
      - user: "app-reviews.csv, what are ppl on about"
        means:
          - { tool: find_topics, rows: { file: app-reviews.csv } }
      - user: "bin 2 and 6"
        means:
          - { tool: label_topics, rows: { file: app-reviews.csv }, arguments: { remove: [2, 6] } }
      - user: "3 n 5 are the same lol"
        means:
          - { tool: label_topics, rows: { file: app-reviews.csv }, arguments: { merge: { any_of: [[3+5], [5+3]] } } }
      - user: "1 should go in with 3 too"
        means:
          - { tool: label_topics, rows: { file: app-reviews.csv }, arguments: { merge: { any_of: [[1+3], [3+1]] } } }
      - user: "gimme 6 from topic 0"
        means:
          - { tool: read_rows, rows: { file: app-reviews.csv, where: [topic=0] }, arguments: { limit: 6 } }
      - user: "sentiment on that one?"
        means:
          - { tool: detect_sentiment, rows: { file: app-reviews.csv, where: [topic=0] } }
      - user: "no all of them, not just that one topic"
        means:
          - { tool: detect_sentiment, rows: { file: app-reviews.csv } }
  - name: "reacting churn board summary"
    turns:
      - user: "Please identify the themes in churn_reasons.csv."
        means:
          - { tool: find_topics, rows: { file: churn_reasons.csv } }
      - user: "Which themes carry the highest mrr_usd on average?"
        means:
          - {
              tool: read_rows,
              rows: { file: churn_reasons.csv },
              arguments: { group_by: [topic], mean: mrr_usd, sort: { any_of: [null, [mean desc]] } },
            }
          - {
              tool: read_rows,
              rows: { file: churn_reasons.csv },
              arguments: { group_by: [theme], mean: mrr_usd, sort: { any_of: [null, [mean desc]] } },
            }
      - user: "Topic 1 ought to be named Price rises."
        means:
          - { tool: label_topics, rows: { file: churn_reasons.csv }, arguments: { labels: [1=Price rises] } }
      - user: "Topic 7 is not a meaningful category; kindly discard it."
        means:
          - { tool: label_topics, rows: { file: churn_reasons.csv }, arguments: { remove: [7] } }
      - user: "Could you sum it up for my meeting?"
        means:
          - { tool: find_topics, rows: { file: churn_reasons.csv } }
      - user: "What period does this data span? The CFO is bound to ask."
        means:
          - { tool: inspect_file, rows: { file: churn_reasons.csv } }
      - user: "Please prepare a Word document of the findings."
        means:
          - { tool: write_report, rows: { file: churn_reasons.csv }, arguments: { out: { has: .docx } } }
  - name: "reacting github noise"
    turns:
      - user: "cluster the open issues in gh-issues.csv"
        means:
          - { tool: find_topics, rows: { file: gh-issues.csv, where: [state=open] } }
      - user: "print 3 rows from topic 5"
        means:
          - { tool: read_rows, rows: { file: gh-issues.csv, where: [state=open, topic=5] }, arguments: { limit: 3 } }
      - user: "yeah that cluster is template boilerplate. nuke topic 5"
        means:
          - { tool: label_topics, rows: { file: gh-issues.csv, where: [state=open] }, arguments: { remove: [5] } }
      - user: "which clusters have the highest num_comments on avg"
        means:
          - {
              tool: read_rows,
              rows: { file: gh-issues.csv, where: [state=open] },
              arguments: { group_by: [topic], mean: num_comments, sort: { any_of: [null, [mean desc]] } },
            }
      - user: "dump the rows plus their topics to triage.jsonl"
        means:
          - {
              tool: read_rows,
              rows: { file: gh-issues.csv, where: [state=open] },
              arguments: { out: { has: triage.jsonl }, limit: { any_of: [0, null] } },
            }
          - {
              tool: find_topics,
              rows: { file: gh-issues.csv, where: [state=open] },
              arguments: { out: { has: triage.jsonl } },
            }
      - user: "show the outliers, the ones with no topic"
        means:
          - { tool: read_rows, rows: { file: gh-issues.csv, where: [state=open, topic=-1] } }
      - user: "topic 0 lumps crashes together with slow builds, split it"
        means:
          - { tool: find_topics, rows: { file: gh-issues.csv, where: [state=open, topic=0] } }
  - name: "reacting parking councillor"
    turns:
      - user: "Good morning. What are the issues raised in parking consultation.csv?"
        means:
          - { tool: find_topics, rows: { file: parking consultation.csv } }
      - user: "I should like to read some responses under topic 2."
        means:
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv, where: [topic=2] },
              arguments: { limit: { any_of: [null, 3, 4, 5, 10] } },
            }
      - user: "How many of those are there for each ward?"
        means:
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv, where: [topic=2] },
              arguments: { group_by: [Ward] },
            }
      - user: "No, all of them, not just that one topic."
        means:
          - { tool: read_rows, rows: { file: parking consultation.csv }, arguments: { group_by: [Ward] } }
      - user: "Which of the topics provoke the most hostile reaction?"
        means:
          - { tool: detect_sentiment, rows: { file: parking consultation.csv } }
      - user: "What are the key messages for the committee?"
        means:
          - { tool: find_topics, rows: { file: parking consultation.csv } }
      - user: "Thank you. Please write it up as a Word file called committee-brief.docx."
        means:
          - {
              tool: write_report,
              rows: { file: parking consultation.csv },
              arguments: { out: { has: committee-brief.docx } },
            }
  - name: "reacting repairs damp"
    turns:
      - user: "what do tenants bring up in housing_repairs.csv"
        means:
          - { tool: find_topics, rows: { file: housing_repairs.csv } }
      - user: "topic 3 should be called Damp and leaks"
        means:
          - { tool: label_topics, rows: { file: housing_repairs.csv }, arguments: { labels: [3=Damp and leaks] } }
      - user: "and 6 belongs in there with 3"
        means:
          - {
              tool: label_topics,
              rows: { file: housing_repairs.csv },
              arguments: { merge: { any_of: [[3+6], [6+3]] } },
            }
      - user: "which topics have the highest days_to_complete"
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv },
              arguments: { group_by: [topic], mean: days_to_complete, sort: { any_of: [null, [mean desc]] } },
            }
      - user: "list the Mill Pond jobs but skip anything in topic 0"
        means:
          - { tool: read_rows, rows: { file: housing_repairs.csv, where: [estate=Mill Pond, topic!=0] } }
      - user: "back to the full topic list for the whole file"
        means:
          - { tool: find_topics, rows: { file: housing_repairs.csv } }
      - user: "topic 1 is a mix of missed appointments and rude workers, can you break it up"
        means:
          - { tool: find_topics, rows: { file: housing_repairs.csv, where: [topic=1] } }
  - name: "reacting rail map"
    turns:
      - user: "Topics for the Coast Line in RailPassengerSurvey.csv"
        means:
          - { tool: find_topics, rows: { file: RailPassengerSurvey.csv, where: [route=Coast Line] } }
      - user: "Can I see those on a map?"
        means:
          - {
              tool: find_topics,
              rows: { file: RailPassengerSurvey.csv, where: [route=Coast Line] },
              arguments: { map: $any },
            }
      - user: "4 sits right on top of 1. Make them one topic."
        means:
          - {
              tool: label_topics,
              rows: { file: RailPassengerSurvey.csv, where: [route=Coast Line] },
              arguments: { merge: { any_of: [[1+4], [4+1]] } },
            }
      - user: "Topic 5 is gibberish, throw it away."
        means:
          - {
              tool: label_topics,
              rows: { file: RailPassengerSurvey.csv, where: [route=Coast Line] },
              arguments: { remove: [5] },
            }
      - user: "Five comments from topic 2."
        means:
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [route=Coast Line, topic=2] },
              arguments: { limit: 5 },
            }
      - user: "How do passengers feel about each of these?"
        means:
          - { tool: detect_sentiment, rows: { file: RailPassengerSurvey.csv, where: [route=Coast Line] } }
      - user: "Turn it into a report."
        means:
          - {
              tool: write_report,
              rows: { file: RailPassengerSurvey.csv, where: [route=Coast Line] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "reacting exit interviews hr"
    turns:
      - user: "Hi! Could you pull out the main themes from exit_interviews.csv?"
        means:
          - { tool: find_topics, rows: { file: exit_interviews.csv } }
      - user: "Oh that's a lot. Could we have more like 8?"
        means:
          - { tool: find_topics, rows: { file: exit_interviews.csv }, arguments: { topics: 8 } }
      - user: "Lovely. What did people in topic 0 actually write?"
        means:
          - { tool: read_rows, rows: { file: exit_interviews.csv, where: [topic=0] } }
      - user: "Gosh. So what are the main takeaways overall?"
        means:
          - { tool: find_topics, rows: { file: exit_interviews.csv } }
      - user: 'Topic 6 is just "no comment" and "n/a", we can lose that one altogether'
        means:
          - { tool: label_topics, rows: { file: exit_interviews.csv }, arguments: { remove: [6] } }
      - user: "Which themes come with the highest final salary?"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv },
              arguments: { group_by: [topic], mean: final_salary, sort: { any_of: [null, [mean desc]] } },
            }
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv },
              arguments: { group_by: [theme], mean: final_salary, sort: { any_of: [null, [mean desc]] } },
            }
      - user: "Could I have every row with its theme in an Excel file?"
        means:
          - {
              tool: read_rows,
              rows: { file: exit_interviews.csv },
              arguments: { out: { has: .xlsx }, limit: { any_of: [0, null] } },
            }
          - { tool: find_topics, rows: { file: exit_interviews.csv }, arguments: { out: { has: .xlsx } } }
      - user: "You're a star, thanks!"
        means: []
  - name: "reacting remote work leftovers"
    turns:
      - user: "find topics in Remote Work Survey (Responses).csv"
        means:
          - { tool: find_topics, rows: { file: Remote Work Survey (Responses).csv } }
      - user: "what about the answers that didn't land in a topic, what do they say"
        means:
          - { tool: read_rows, rows: { file: Remote Work Survey (Responses).csv, where: [topic=-1] } }
      - user: "next ten"
        means:
          - {
              tool: read_rows,
              rows: { file: Remote Work Survey (Responses).csv, where: [topic=-1] },
              arguments: { offset: 10, limit: { any_of: [null, 10] } },
            }
      - user: "nothing much there. topics again please"
        means:
          - { tool: find_topics, rows: { file: Remote Work Survey (Responses).csv } }
      - user: "roll 5 up into 2"
        means:
          - {
              tool: label_topics,
              rows: { file: Remote Work Survey (Responses).csv },
              arguments: { merge: { any_of: [[2+5], [5+2]] } },
            }
      - user: "2 is really Home office kit, name it that"
        means:
          - {
              tool: label_topics,
              rows: { file: Remote Work Survey (Responses).csv },
              arguments: { labels: [2=Home office kit] },
            }
      - user: "which ones are people most negative about"
        means:
          - { tool: detect_sentiment, rows: { file: Remote Work Survey (Responses).csv } }
  - name: "reacting dev survey prune"
    turns:
      - user: "topic model dev_survey.csv"
        means:
          - { tool: find_topics, rows: { file: dev_survey.csv } }
      - user: "drop topics 3 and 7 permanently, they're noise"
        means:
          - { tool: label_topics, rows: { file: dev_survey.csv }, arguments: { remove: [3, 7] } }
      - user: "mean jobSat per topic, highest first"
        means:
          - {
              tool: read_rows,
              rows: { file: dev_survey.csv },
              arguments: { group_by: [topic], mean: jobSat, sort: [mean desc] },
            }
      - user: "row count by os excluding topic 0"
        means:
          - { tool: read_rows, rows: { file: dev_survey.csv, where: [topic!=0] }, arguments: { group_by: [os] } }
      - user: "show topic list"
        means:
          - { tool: find_topics, rows: { file: dev_survey.csv } }
      - user: "plot them to dev-map.html"
        means:
          - { tool: find_topics, rows: { file: dev_survey.csv }, arguments: { map: dev-map.html } }
      - user: "report, markdown"
        means:
          - { tool: write_report, rows: { file: dev_survey.csv }, arguments: { out: { has: .md } } }
  - name: "reacting conference debrief"
    turns:
      - user: "Debrief is at two. What came up in conference feedback.csv?"
        means:
          - { tool: find_topics, rows: { file: conference feedback.csv } }
      - user: "Open up topic 4 for me"
        means:
          - { tool: read_rows, rows: { file: conference feedback.csv, where: [topic=4] } }
      - user: "Write this up"
        means:
          - {
              tool: write_report,
              rows: { file: conference feedback.csv },
              arguments: { out: { any_of: [$any, null] } },
            }
      - user: "Hang on, 4 and 1 are both about the food. Combine."
        means:
          - {
              tool: label_topics,
              rows: { file: conference feedback.csv },
              arguments: { merge: { any_of: [[1+4], [4+1]] } },
            }
      - user: "So is 7. Put 7 in topic 1 as well."
        means:
          - {
              tool: label_topics,
              rows: { file: conference feedback.csv },
              arguments: { merge: { any_of: [[1+7], [7+1]] } },
            }
      - user: "Topic 1 should be called Food and drink"
        means:
          - { tool: label_topics, rows: { file: conference feedback.csv }, arguments: { labels: [1=Food and drink] } }
      - user: "Give me the three headlines I can say out loud"
        means:
          - { tool: find_topics, rows: { file: conference feedback.csv } }
  - name: "reacting airline long haul"
    turns:
      - user: "What do long-haul passengers write about in airline_reviews.csv?"
        means:
          - { tool: find_topics, rows: { file: airline_reviews.csv, where: [route_type=Long-haul] } }
      - user: "Which topics go down worst with them?"
        means:
          - { tool: detect_sentiment, rows: { file: airline_reviews.csv, where: [route_type=Long-haul] } }
      - user: "And which ones have the highest fare_usd?"
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv, where: [route_type=Long-haul] },
              arguments: { group_by: [topic], mean: fare_usd, sort: { any_of: [null, [mean desc]] } },
            }
      - user: "Pull up three reviews in topic 6."
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv, where: [route_type=Long-haul, topic=6] },
              arguments: { limit: 3 },
            }
      - user: "Those have nothing in common. Scrap topic 6."
        means:
          - {
              tool: label_topics,
              rows: { file: airline_reviews.csv, where: [route_type=Long-haul] },
              arguments: { remove: [6] },
            }
      - user: "Export these rows with the topic column to longhaul.csv."
        means:
          - {
              tool: read_rows,
              rows: { file: airline_reviews.csv, where: [route_type=Long-haul] },
              arguments: { out: { has: longhaul.csv }, limit: { any_of: [0, null] } },
            }
          - {
              tool: find_topics,
              rows: { file: airline_reviews.csv, where: [route_type=Long-haul] },
              arguments: { out: { has: longhaul.csv } },
            }
      - user: "Topic 2 covers both seats and legroom and the screens, and those are different teams. Split it."
        means:
          - { tool: find_topics, rows: { file: airline_reviews.csv, where: [route_type=Long-haul, topic=2] } }
  - name: "reacting museum volunteer"
    turns:
      - user: "I've typed up our visitor book, it's museum visitor book.csv. What do people say?"
        means:
          - { tool: find_topics, rows: { file: museum visitor book.csv } }
      - user: "how far back does the file go?"
        means:
          - { tool: inspect_file, rows: { file: museum visitor book.csv } }
      - user: "number 5 is just children's scribbles, please take that topic away"
        means:
          - { tool: label_topics, rows: { file: museum visitor book.csv }, arguments: { remove: [5] } }
      - user: "may I see what's under number 2"
        means:
          - { tool: read_rows, rows: { file: museum visitor book.csv, where: [topic=2] } }
      - user: "are they happy or cross in that one?"
        means:
          - { tool: detect_sentiment, rows: { file: museum visitor book.csv, where: [topic=2] } }
      - user: "sorry, I meant for every topic, not only number 2"
        means:
          - { tool: detect_sentiment, rows: { file: museum visitor book.csv } }
      - user: "could you make that into a Word report for the trustees"
        means:
          - { tool: write_report, rows: { file: museum visitor book.csv }, arguments: { out: { has: .docx } } }
  - name: "reacting game reviews spam"
    turns:
      - user: "what's everyone saying in game-reviews.csv"
        means:
          - { tool: find_topics, rows: { file: game-reviews.csv } }
      - user: "bruh 31 topics?? cut it to 12"
        means:
          - { tool: find_topics, rows: { file: game-reviews.csv }, arguments: { topics: 12 } }
      - user: "topic 7 is copypasta, yeet it"
        means:
          - { tool: label_topics, rows: { file: game-reviews.csv }, arguments: { remove: [7] } }
      - user: "chuck 4 in with 2"
        means:
          - { tool: label_topics, rows: { file: game-reviews.csv }, arguments: { merge: { any_of: [[2+4], [4+2]] } } }
      - user: "which topics get the most hate"
        means:
          - { tool: detect_sentiment, rows: { file: game-reviews.csv } }
      - user: "which have the most hrsPlayed on average"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv },
              arguments: { group_by: [topic], mean: hrsPlayed, sort: { any_of: [null, [mean desc]] } },
            }
      - user: "draw me the map"
        means:
          - { tool: find_topics, rows: { file: game-reviews.csv }, arguments: { map: $any } }
  - name: "reacting social posts"
    turns:
      - user: "Break social_posts_export.csv down into content themes"
        means:
          - { tool: find_topics, rows: { file: social_posts_export.csv } }
      - user: "Which themes get the highest Likes?"
        means:
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv },
              arguments: { group_by: [topic], mean: Likes, sort: { any_of: [null, [mean desc]] } },
            }
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv },
              arguments: { group_by: [theme], mean: Likes, sort: { any_of: [null, [mean desc]] } },
            }
      - user: "And the highest Shares?"
        means:
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv },
              arguments: { group_by: [topic], mean: Shares, sort: { any_of: [null, [mean desc]] } },
            }
      - user: "Average Likes by Network, but don't count topic 3, those were giveaways"
        means:
          - {
              tool: read_rows,
              rows: { file: social_posts_export.csv, where: [topic!=3] },
              arguments: { group_by: [Network], mean: Likes },
            }
      - user: "Remind me what all the themes were?"
        means:
          - { tool: find_topics, rows: { file: social_posts_export.csv } }
      - user: "Let's have topic 3 go by the name Giveaways"
        means:
          - { tool: label_topics, rows: { file: social_posts_export.csv }, arguments: { labels: [3=Giveaways] } }
      - user: "I'd love a visual map of those for the deck"
        means:
          - { tool: find_topics, rows: { file: social_posts_export.csv }, arguments: { map: $any } }
  - name: "reacting claims declined"
    turns:
      - user: "Topics among the declined claims in claims_feedback.csv, please."
        means:
          - { tool: find_topics, rows: { file: claims_feedback.csv, where: [claim_outcome=Declined] } }
      - user: "Show me topic 3."
        means:
          - { tool: read_rows, rows: { file: claims_feedback.csv, where: [claim_outcome=Declined, topic=3] } }
      - user: "Now put together a report."
        means:
          - {
              tool: write_report,
              rows: { file: claims_feedback.csv, where: [claim_outcome=Declined] },
              arguments: { out: { any_of: [$any, null] } },
            }
      - user: "Topics 0 and 5 are the same grievance in different words."
        means:
          - {
              tool: label_topics,
              rows: { file: claims_feedback.csv, where: [claim_outcome=Declined] },
              arguments: { merge: { any_of: [[0+5], [5+0]] } },
            }
      - user: "You've left out 2. That goes with topic 0 too."
        means:
          - {
              tool: label_topics,
              rows: { file: claims_feedback.csv, where: [claim_outcome=Declined] },
              arguments: { merge: { any_of: [[0+2], [2+0]] } },
            }
      - user: "Strike topic 4 from the list of topics, it's meaningless."
        means:
          - {
              tool: label_topics,
              rows: { file: claims_feedback.csv, where: [claim_outcome=Declined] },
              arguments: { remove: [4] },
            }
      - user: "What's the bottom line here?"
        means:
          - { tool: find_topics, rows: { file: claims_feedback.csv, where: [claim_outcome=Declined] } }
  - name: "reacting complaints log audit"
    turns:
      - user: "From when to when does Complaints Log.csv run?"
        means:
          - { tool: inspect_file, rows: { file: Complaints Log.csv } }
      - user: "How many cases per product?"
        means:
          - { tool: read_rows, rows: { file: Complaints Log.csv }, arguments: { group_by: [Product] } }
      - user: "And by case status?"
        means:
          - { tool: read_rows, rows: { file: Complaints Log.csv }, arguments: { group_by: [Case Status] } }
      - user: "How many were referred to the ombudsman?"
        means:
          - {
              tool: read_rows,
              rows: { file: Complaints Log.csv, where: [Referred to Ombudsman=Y] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "reacting broadband calls"
    turns:
      - user: "what are customers ringing about in broadband-calls.csv"
        means:
          - { tool: find_topics, rows: { file: broadband-calls.csv } }
      - user: "ten from topic 6"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv, where: [topic=6] },
              arguments: { limit: { any_of: [10, null] } },
            }
      - user: "thats all test calls. kill that topic"
        means:
          - { tool: label_topics, rows: { file: broadband-calls.csv }, arguments: { remove: [6] } }
      - user: "how many calls are there if you ignore topic 0"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv, where: [topic!=0] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "which topics have the highest monthly bill, all calls"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv },
              arguments: { group_by: [topic], mean: monthlyBill, sort: { any_of: [null, [mean desc]] } },
            }
      - user: "do the topics differ by region"
        means:
          - {
              tool: compare_groups,
              rows: { file: broadband-calls.csv },
              arguments: { by: region, of: { any_of: [topic, null] } },
            }
      - user: "save the calls with their topics as calls_tagged.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv },
              arguments: { out: { has: calls_tagged.csv }, limit: { any_of: [0, null] } },
            }
          - { tool: find_topics, rows: { file: broadband-calls.csv }, arguments: { out: { has: calls_tagged.csv } } }
  - name: "reacting dental practice"
    turns:
      - user: "Can you tell me what patients mention in dental survey.csv?"
        means:
          - { tool: find_topics, rows: { file: dental survey.csv } }
      - user: "I think topic 2 should be called Nervous patients."
        means:
          - { tool: label_topics, rows: { file: dental survey.csv }, arguments: { labels: [2=Nervous patients] } }
      - user: "Let's have a look at what's in 2."
        means:
          - { tool: read_rows, rows: { file: dental survey.csv, where: [topic=2] } }
      - user: "Save these to patients-coded.xlsx."
        means:
          - {
              tool: read_rows,
              rows: { file: dental survey.csv, where: [topic=2] },
              arguments: { out: { has: patients-coded.xlsx }, limit: { any_of: [0, null] } },
            }
      - user: "No, all the rows, not just that one topic."
        means:
          - {
              tool: read_rows,
              rows: { file: dental survey.csv },
              arguments: { out: { has: patients-coded.xlsx }, limit: { any_of: [0, null] } },
            }
          - { tool: find_topics, rows: { file: dental survey.csv }, arguments: { out: { has: patients-coded.xlsx } } }
      - user: "Which topics come with the highest pain score?"
        means:
          - {
              tool: read_rows,
              rows: { file: dental survey.csv },
              arguments: { group_by: [topic], mean: Pain score (0-10), sort: { any_of: [null, [mean desc]] } },
            }
      - user: "Boil it down to a few key points for the practice meeting."
        means:
          - { tool: find_topics, rows: { file: dental survey.csv } }
  - name: "reacting donors lapsed"
    turns:
      - user: "What are lapsed donors telling us in donor_survey.csv?"
        means:
          - { tool: find_topics, rows: { file: donor_survey.csv, where: [Donor Type=Lapsed] } }
      - user: "Hmm, 18 is more than I can present. Six would do."
        means:
          - {
              tool: find_topics,
              rows: { file: donor_survey.csv, where: [Donor Type=Lapsed] },
              arguments: { topics: 6 },
            }
      - user: "Read me a handful from topic 1"
        means:
          - {
              tool: read_rows,
              rows: { file: donor_survey.csv, where: [Donor Type=Lapsed, topic=1] },
              arguments: { limit: { any_of: [null, 3, 4, 5] } },
            }
      - user: "And what's the mood in each of the six?"
        means:
          - { tool: detect_sentiment, rows: { file: donor_survey.csv, where: [Donor Type=Lapsed] } }
      - user: "5 isn't a real theme. Ditch it."
        means:
          - {
              tool: label_topics,
              rows: { file: donor_survey.csv, where: [Donor Type=Lapsed] },
              arguments: { remove: [5] },
            }
      - user: "What should I take away from all this?"
        means:
          - { tool: find_topics, rows: { file: donor_survey.csv, where: [Donor Type=Lapsed] } }
      - user: "Write it all up, as Markdown"
        means:
          - {
              tool: write_report,
              rows: { file: donor_survey.csv, where: [Donor Type=Lapsed] },
              arguments: { out: { has: .md } },
            }
  - name: "reacting estate agent"
    turns:
      - user: "vendor feedback themes, property_sales.csv"
        means:
          - { tool: find_topics, rows: { file: property_sales.csv } }
      - user: "tuck 3 under 1, same gripe"
        means:
          - { tool: label_topics, rows: { file: property_sales.csv }, arguments: { merge: { any_of: [[1+3], [3+1]] } } }
      - user: "Which topics have the highest Days on Market?"
        means:
          - {
              tool: read_rows,
              rows: { file: property_sales.csv },
              arguments: { group_by: [topic], mean: Days on Market, sort: { any_of: [null, [mean desc]] } },
            }
      - user: "show me the Old Town listings apart from topic 2"
        means:
          - { tool: read_rows, rows: { file: property_sales.csv, where: [Branch=Old Town, topic!=2] } }
      - user: "whole file again, which comments weren't given a topic?"
        means:
          - { tool: read_rows, rows: { file: property_sales.csv, where: [topic=-1] } }
      - user: "ok get shot of topic 7, it's useless"
        means:
          - { tool: label_topics, rows: { file: property_sales.csv }, arguments: { remove: [7] } }
      - user: "whole list of topics again"
        means:
          - { tool: find_topics, rows: { file: property_sales.csv } }
  - name: "reacting diner cards chef"
    turns:
      - user: "What do the guests go on about in diner cards.csv"
        means:
          - { tool: find_topics, rows: { file: diner cards.csv } }
      - user: "Which of those gets the angriest comments"
        means:
          - { tool: detect_sentiment, rows: { file: diner cards.csv } }
      - user: "Let's see topic 0 then"
        means:
          - { tool: read_rows, rows: { file: diner cards.csv, where: [topic=0] } }
      - user: "Average foodScore by venue for those"
        means:
          - {
              tool: read_rows,
              rows: { file: diner cards.csv, where: [topic=0] },
              arguments: { group_by: [venue], mean: foodScore },
            }
      - user: "No I want that for everything, not only topic 0"
        means:
          - { tool: read_rows, rows: { file: diner cards.csv }, arguments: { group_by: [venue], mean: foodScore } }
      - user: "Topics 4, 5 and 7 are rubbish. Delete all three."
        means:
          - { tool: label_topics, rows: { file: diner cards.csv }, arguments: { remove: [4, 5, 7] } }
      - user: "Topic 0 has cold food and slow service jumbled together. Separate them out."
        means:
          - { tool: find_topics, rows: { file: diner cards.csv, where: [topic=0] } }
  - name: "reacting pharmacy"
    turns:
      - user: "Run a topic analysis on RX_COLLECTIONS.csv."
        means:
          - { tool: find_topics, rows: { file: RX_COLLECTIONS.csv } }
      - user: "What is the date range of the extract?"
        means:
          - { tool: inspect_file, rows: { file: RX_COLLECTIONS.csv } }
      - user: "Which topics have the highest WAIT_MINS?"
        means:
          - {
              tool: read_rows,
              rows: { file: RX_COLLECTIONS.csv },
              arguments: { group_by: [topic], mean: WAIT_MINS, sort: { any_of: [null, [mean desc]] } },
            }
      - user: "Topic 6 duplicates topic 3 and should be absorbed into it."
        means:
          - { tool: label_topics, rows: { file: RX_COLLECTIONS.csv }, arguments: { merge: { any_of: [[3+6], [6+3]] } } }
      - user: "Topic 5 consists of placeholder entries. Please eliminate it from the topic set."
        means:
          - { tool: label_topics, rows: { file: RX_COLLECTIONS.csv }, arguments: { remove: [5] } }
      - user: "Display the records that were not assigned to any topic."
        means:
          - { tool: read_rows, rows: { file: RX_COLLECTIONS.csv, where: [topic=-1] } }
      - user: "Export all records with their assigned topics to rx_topics.xlsx."
        means:
          - {
              tool: read_rows,
              rows: { file: RX_COLLECTIONS.csv },
              arguments: { out: { has: rx_topics.xlsx }, limit: { any_of: [0, null] } },
            }
          - { tool: find_topics, rows: { file: RX_COLLECTIONS.csv }, arguments: { out: { has: rx_topics.xlsx } } }
  - name: "reacting taxi nights"
    turns:
      - user: "taxi-trips.csv, Intl Airport pickups only, what do passengers talk about"
        means:
          - { tool: find_topics, rows: { file: taxi-trips.csv, where: [pickup_zone=Intl Airport] } }
      - user: "map please"
        means:
          - {
              tool: find_topics,
              rows: { file: taxi-trips.csv, where: [pickup_zone=Intl Airport] },
              arguments: { map: $any },
            }
      - user: "6 is off on its own and it's nonsense, wipe it"
        means:
          - {
              tool: label_topics,
              rows: { file: taxi-trips.csv, where: [pickup_zone=Intl Airport] },
              arguments: { remove: [6] },
            }
      - user: "what's in topic 3"
        means:
          - { tool: read_rows, rows: { file: taxi-trips.csv, where: [pickup_zone=Intl Airport, topic=3] } }
      - user: "how do people feel about each of them, the topics i mean"
        means:
          - { tool: detect_sentiment, rows: { file: taxi-trips.csv, where: [pickup_zone=Intl Airport] } }
      - user: "which topics get the highest passenger_stars"
        means:
          - {
              tool: read_rows,
              rows: { file: taxi-trips.csv, where: [pickup_zone=Intl Airport] },
              arguments: { group_by: [topic], mean: passenger_stars, sort: { any_of: [null, [mean desc]] } },
            }
      - user: "word report"
        means:
          - {
              tool: write_report,
              rows: { file: taxi-trips.csv, where: [pickup_zone=Intl Airport] },
              arguments: { out: { has: .docx } },
            }
  - name: "reacting furniture"
    turns:
      - user: "I'd like to see the topics in furniture orders.csv"
        means:
          - { tool: find_topics, rows: { file: furniture orders.csv } }
      - user: "There's way too many here, aim for around 9"
        means:
          - { tool: find_topics, rows: { file: furniture orders.csv }, arguments: { topics: 9 } }
      - user: "Add topic 5 to topic 4"
        means:
          - {
              tool: label_topics,
              rows: { file: furniture orders.csv },
              arguments: { merge: { any_of: [[4+5], [5+4]] } },
            }
      - user: "Oh and 2 should go in with 4 too"
        means:
          - {
              tool: label_topics,
              rows: { file: furniture orders.csv },
              arguments: { merge: { any_of: [[2+4], [4+2]] } },
            }
      - user: "Topic 2 would be better as Delivery damage"
        means:
          - { tool: label_topics, rows: { file: furniture orders.csv }, arguments: { labels: [2=Delivery damage] } }
      - user: "Show me eight from it"
        means:
          - { tool: read_rows, rows: { file: furniture orders.csv, where: [topic=2] }, arguments: { limit: 8 } }
      - user: "Great, write the whole thing up for the ops director"
        means:
          - { tool: write_report, rows: { file: furniture orders.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "reacting jira retro"
    turns:
      - user: "what are the bugs in jira_export.csv about"
        means:
          - { tool: find_topics, rows: { file: jira_export.csv, where: [Issue Type=Bug] } }
      - user: "topic 3 = bot-created tickets. purge it"
        means:
          - { tool: label_topics, rows: { file: jira_export.csv, where: [Issue Type=Bug] }, arguments: { remove: [3] } }
      - user: "count them by Squad without topic 1"
        means:
          - {
              tool: read_rows,
              rows: { file: jira_export.csv, where: [Issue Type=Bug, topic!=1] },
              arguments: { group_by: [Squad] },
            }
      - user: "put topic 1 back in that count"
        means:
          - {
              tool: read_rows,
              rows: { file: jira_export.csv, where: [Issue Type=Bug] },
              arguments: { group_by: [Squad] },
            }
      - user: "tl;dr of the bug topics for standup?"
        means:
          - { tool: find_topics, rows: { file: jira_export.csv, where: [Issue Type=Bug] } }
      - user: "write it up as retro.md"
        means:
          - {
              tool: write_report,
              rows: { file: jira_export.csv, where: [Issue Type=Bug] },
              arguments: { out: { has: retro.md } },
            }
      - user: "cheers"
        means: []
  - name: "reacting chatbot"
    turns:
      - user: "What do users open with in chatbot_sessions.csv? Find the topics."
        means:
          - { tool: find_topics, rows: { file: chatbot_sessions.csv } }
      - user: 'Topic 0 is just "hi" and "hello". I don''t want it as a topic at all.'
        means:
          - { tool: label_topics, rows: { file: chatbot_sessions.csv }, arguments: { remove: [0] } }
      - user: "Which topics have the highest n_turns?"
        means:
          - {
              tool: read_rows,
              rows: { file: chatbot_sessions.csv },
              arguments: { group_by: [topic], mean: n_turns, sort: { any_of: [null, [mean desc]] } },
            }
      - user: "Sample five rows from topic 4."
        means:
          - { tool: read_rows, rows: { file: chatbot_sessions.csv, where: [topic=4] }, arguments: { limit: 5 } }
      - user: "Break those down by outcome."
        means:
          - {
              tool: read_rows,
              rows: { file: chatbot_sessions.csv, where: [topic=4] },
              arguments: { group_by: [outcome] },
            }
      - user: "Now do that across all topics rather than just 4."
        means:
          - { tool: read_rows, rows: { file: chatbot_sessions.csv }, arguments: { group_by: [outcome] } }
      - user: "What did the unassigned ones say, the ones outside every topic?"
        means:
          - { tool: read_rows, rows: { file: chatbot_sessions.csv, where: [topic=-1] } }
      - user: "Give me an interactive map of all the topics."
        means:
          - { tool: find_topics, rows: { file: chatbot_sessions.csv }, arguments: { map: $any } }
  - name: "reacting sales notes"
    turns:
      - user: "Themes from sales call notes.csv, go"
        means:
          - { tool: find_topics, rows: { file: sales call notes.csv } }
      - user: "Trash 1 and 5, that's just voicemail logging"
        means:
          - { tool: label_topics, rows: { file: sales call notes.csv }, arguments: { remove: [1, 5] } }
      - user: "Which themes have the biggest Est. ACV on average"
        means:
          - {
              tool: read_rows,
              rows: { file: sales call notes.csv },
              arguments: { group_by: [topic], mean: Est. ACV, sort: { any_of: [null, [mean desc]] } },
            }
          - {
              tool: read_rows,
              rows: { file: sales call notes.csv },
              arguments: { group_by: [theme], mean: Est. ACV, sort: { any_of: [null, [mean desc]] } },
            }
      - user: "Lump 6 in with 3"
        means:
          - {
              tool: label_topics,
              rows: { file: sales call notes.csv },
              arguments: { merge: { any_of: [[3+6], [6+3]] } },
            }
      - user: "3 is Security review, label it that way"
        means:
          - { tool: label_topics, rows: { file: sales call notes.csv }, arguments: { labels: [3=Security review] } }
      - user: "Top 3 takeaways for the pipeline call"
        means:
          - { tool: find_topics, rows: { file: sales call notes.csv } }
      - user: "Rows plus topics into a spreadsheet, pipeline.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: sales call notes.csv },
              arguments: { out: { has: pipeline.xlsx }, limit: { any_of: [0, null] } },
            }
          - { tool: find_topics, rows: { file: sales call notes.csv }, arguments: { out: { has: pipeline.xlsx } } }
  - name: "reacting forum mod"
    turns:
      - user: "what do people post about in forum-threads.csv?"
        means:
          - { tool: find_topics, rows: { file: forum-threads.csv } }
      - user: "lemme see topic 7"
        means:
          - { tool: read_rows, rows: { file: forum-threads.csv, where: [topic=7] } }
      - user: "all spam. remove that topic completely"
        means:
          - { tool: label_topics, rows: { file: forum-threads.csv }, arguments: { remove: [7] } }
      - user: "list 15 threads that aren't in topic 0"
        means:
          - { tool: read_rows, rows: { file: forum-threads.csv, where: [topic!=0] }, arguments: { limit: 15 } }
      - user: "what were the topics again?"
        means:
          - { tool: find_topics, rows: { file: forum-threads.csv } }
      - user: "which ones get the highest viewCount"
        means:
          - {
              tool: read_rows,
              rows: { file: forum-threads.csv },
              arguments: { group_by: [topic], mean: viewCount, sort: { any_of: [null, [mean desc]] } },
            }
      - user: "0 is too broad, it's got install problems and login problems in it. split"
        means:
          - { tool: find_topics, rows: { file: forum-threads.csv, where: [topic=0] } }
  - name: "reacting feature votes pm"
    turns:
      - user: "Cluster the ideas in feature votes.csv for me."
        means:
          - { tool: find_topics, rows: { file: feature votes.csv } }
      - user: "Which topics get the most Upvotes on average?"
        means:
          - {
              tool: read_rows,
              rows: { file: feature votes.csv },
              arguments: { group_by: [topic], mean: Upvotes, sort: { any_of: [null, [mean desc]] } },
            }
      - user: "2 and 7 are really one ask."
        means:
          - { tool: label_topics, rows: { file: feature votes.csv }, arguments: { merge: { any_of: [[2+7], [7+2]] } } }
      - user: "Forgot 4. That's part of topic 2 as well."
        means:
          - { tool: label_topics, rows: { file: feature votes.csv }, arguments: { merge: { any_of: [[2+4], [4+2]] } } }
      - user: "Let me skim topic 2."
        means:
          - { tool: read_rows, rows: { file: feature votes.csv, where: [topic=2] } }
      - user: "OK, zoom back out and show me every topic."
        means:
          - { tool: find_topics, rows: { file: feature votes.csv } }
      - user: "Can you map those out?"
        means:
          - { tool: find_topics, rows: { file: feature votes.csv }, arguments: { map: $any } }
      - user: "Do a write-up in Markdown for the roadmap doc."
        means:
          - { tool: write_report, rows: { file: feature votes.csv }, arguments: { out: { has: .md } } }
  - name: "reacting inpatient maternity"
    turns:
      - user: "Please find the themes for Maternity in inpatient_survey.csv."
        means:
          - { tool: find_topics, rows: { file: inpatient_survey.csv, where: [specialty=Maternity] } }
      - user: "Could I see six comments from topic 4?"
        means:
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv, where: [specialty=Maternity, topic=4] },
              arguments: { limit: 6 },
            }
      - user: "How do the mothers feel about each theme?"
        means:
          - { tool: detect_sentiment, rows: { file: inpatient_survey.csv, where: [specialty=Maternity] } }
      - user: "Which themes have the highest nursing_score?"
        means:
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv, where: [specialty=Maternity] },
              arguments: { group_by: [topic], mean: nursing_score, sort: { any_of: [null, [mean desc]] } },
            }
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv, where: [specialty=Maternity] },
              arguments: { group_by: [theme], mean: nursing_score, sort: { any_of: [null, [mean desc]] } },
            }
      - user: "And a few from topic 0, please."
        means:
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv, where: [specialty=Maternity, topic=0] },
              arguments: { limit: { any_of: [null, 3, 4, 5] } },
            }
      - user: "Please write it up for the ward sisters, in Word."
        means:
          - {
              tool: write_report,
              rows: { file: inpatient_survey.csv, where: [specialty=Maternity] },
              arguments: { out: { has: .docx } },
            }
      - user: "If they remember only three messages, what should those be?"
        means:
          - { tool: find_topics, rows: { file: inpatient_survey.csv, where: [specialty=Maternity] } }
  - name: "reacting poll verbatims"
    turns:
      - user: "Code the verbatims in VoterPoll.csv into topics"
        means:
          - { tool: find_topics, rows: { file: VoterPoll.csv } }
      - user: "When was the earliest and latest response in the file?"
        means:
          - { tool: inspect_file, rows: { file: VoterPoll.csv } }
      - user: "22 codes is unwieldy. Bring it down to roughly 8."
        means:
          - { tool: find_topics, rows: { file: VoterPoll.csv }, arguments: { topics: 8 } }
      - user: "Topic 7 is don't-knows and keyboard mashing; take it out of the codeframe"
        means:
          - { tool: label_topics, rows: { file: VoterPoll.csv }, arguments: { remove: [7] } }
      - user: "Counts by region, omitting respondents in topic 2"
        means:
          - { tool: read_rows, rows: { file: VoterPoll.csv, where: [topic!=2] }, arguments: { group_by: [region] } }
      - user: "For the whole file, which topics have the highest respAge?"
        means:
          - {
              tool: read_rows,
              rows: { file: VoterPoll.csv },
              arguments: { group_by: [topic], mean: respAge, sort: { any_of: [null, [mean desc]] } },
            }
      - user: "Write out the data with the topic codes attached, as poll_coded.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: VoterPoll.csv },
              arguments: { out: { has: poll_coded.csv }, limit: { any_of: [0, null] } },
            }
          - { tool: find_topics, rows: { file: VoterPoll.csv }, arguments: { out: { has: poll_coded.csv } } }
  - name: "reacting police callers"
    turns:
      - user: "What are callers raising in police contact feedback.csv?"
        means:
          - { tool: find_topics, rows: { file: police contact feedback.csv } }
      - user: "Where is the reaction worst, topic by topic?"
        means:
          - { tool: detect_sentiment, rows: { file: police contact feedback.csv } }
      - user: "Bring up the comments in topic 1."
        means:
          - { tool: read_rows, rows: { file: police contact feedback.csv, where: [topic=1] } }
      - user: "Make a report on only this topic."
        means:
          - {
              tool: write_report,
              rows: { file: police contact feedback.csv, where: [topic=1] },
              arguments: { out: { any_of: [$any, null] } },
            }
      - user: "On second thoughts the report should cover all of them, not just that one topic."
        means:
          - {
              tool: write_report,
              rows: { file: police contact feedback.csv },
              arguments: { out: { any_of: [$any, null] } },
            }
      - user: "Topic 1 should read No call back."
        means:
          - { tool: label_topics, rows: { file: police contact feedback.csv }, arguments: { labels: [1=No call back] } }
      - user: "Move everything in 5 over to topic 1."
        means:
          - {
              tool: label_topics,
              rows: { file: police contact feedback.csv },
              arguments: { merge: { any_of: [[1+5], [5+1]] } },
            }
  - name: "reacting waste bins"
    turns:
      - user: "topics in WASTE_COMPLAINTS.csv"
        means:
          - { tool: find_topics, rows: { file: WASTE_COMPLAINTS.csv } }
      - user: "topic 2 should be called Broken bins"
        means:
          - { tool: label_topics, rows: { file: WASTE_COMPLAINTS.csv }, arguments: { labels: [2=Broken bins] } }
      - user: "bin topic 4, it's a load of nothing"
        means:
          - { tool: label_topics, rows: { file: WASTE_COMPLAINTS.csv }, arguments: { remove: [4] } }
      - user: "how many cases mention a missed bin"
        means:
          - { tool: search_texts, rows: { file: WASTE_COMPLAINTS.csv }, arguments: { query: { has: bin }, all: true } }
      - user: "show me all the topics for the whole file again"
        means:
          - { tool: find_topics, rows: { file: WASTE_COMPLAINTS.csv } }
      - user: "how many cases per depot, not counting topics 0 and 1"
        means:
          - {
              tool: read_rows,
              rows: { file: WASTE_COMPLAINTS.csv, where: [topic!=0, topic!=1] },
              arguments: { group_by: [DEPOT] },
            }
      - user: "what months does this file actually cover"
        means:
          - { tool: inspect_file, rows: { file: WASTE_COMPLAINTS.csv } }
  - name: "reacting farm interviews"
    turns:
      - user: "What challenges do farmers describe in farm survey.csv? Group them into themes."
        means:
          - { tool: find_topics, rows: { file: farm survey.csv } }
      - user: "To my mind topic 3 is a subset of topic 0, so they can be collapsed."
        means:
          - { tool: label_topics, rows: { file: farm survey.csv }, arguments: { merge: { any_of: [[0+3], [3+0]] } } }
      - user: "I am curious about the residual responses which fit none of the themes."
        means:
          - { tool: read_rows, rows: { file: farm survey.csv, where: [topic=-1] } }
      - user: "Topic 6 appears to be an artefact of the interviewer's wording and should be deleted."
        means:
          - { tool: label_topics, rows: { file: farm survey.csv }, arguments: { remove: [6] } }
      - user: "Which themes are associated with the highest average annual subsidy?"
        means:
          - {
              tool: read_rows,
              rows: { file: farm survey.csv },
              arguments: { group_by: [topic], mean: Annual subsidy, sort: { any_of: [null, [mean desc]] } },
            }
          - {
              tool: read_rows,
              rows: { file: farm survey.csv },
              arguments: { group_by: [theme], mean: Annual subsidy, sort: { any_of: [null, [mean desc]] } },
            }
      - user: "Summarise the principal findings."
        means:
          - { tool: find_topics, rows: { file: farm survey.csv } }
      - user: "Topic 1 conflates feed prices with labour shortages; please subdivide it."
        means:
          - { tool: find_topics, rows: { file: farm survey.csv, where: [topic=1] } }
  - name: "reacting pulse town hall"
    turns:
      - user: "Town hall in Leeds Hub tomorrow. What are people there saying in engagement_pulse.csv?"
        means:
          - { tool: find_topics, rows: { file: engagement_pulse.csv, where: [office_loc=Leeds Hub] } }
      - user: "what's behind topic 5? show me the comments"
        means:
          - { tool: read_rows, rows: { file: engagement_pulse.csv, where: [office_loc=Leeds Hub, topic=5] } }
      - user: "how do staff feel about each of these"
        means:
          - { tool: detect_sentiment, rows: { file: engagement_pulse.csv, where: [office_loc=Leeds Hub] } }
      - user: "which topics have the highest eNPS"
        means:
          - {
              tool: read_rows,
              rows: { file: engagement_pulse.csv, where: [office_loc=Leeds Hub] },
              arguments: { group_by: [topic], mean: eNPS, sort: { any_of: [null, [mean desc]] } },
            }
      - user: "we don't need topic 6, it's filler. erase it"
        means:
          - {
              tool: label_topics,
              rows: { file: engagement_pulse.csv, where: [office_loc=Leeds Hub] },
              arguments: { remove: [6] },
            }
      - user: "key messages for my opening slide?"
        means:
          - { tool: find_topics, rows: { file: engagement_pulse.csv, where: [office_loc=Leeds Hub] } }
      - user: "and a Word version of the report for the site lead"
        means:
          - {
              tool: write_report,
              rows: { file: engagement_pulse.csv, where: [office_loc=Leeds Hub] },
              arguments: { out: { has: .docx } },
            }
  - name: "reacting candidates"
    turns:
      - user: "what do candidates talk about in Candidate Experience.csv"
        means:
          - { tool: find_topics, rows: { file: Candidate Experience.csv } }
      - user: "1, 3 and 4 are all ghosting, make it a single topic"
        means:
          - {
              tool: label_topics,
              rows: { file: Candidate Experience.csv },
              arguments: { merge: { any_of: [[1+3+4], [1+4+3], [3+1+4], [3+4+1], [4+1+3], [4+3+1]] } },
            }
      - user: "you forgot about 6, same thing, add that to 1"
        means:
          - {
              tool: label_topics,
              rows: { file: Candidate Experience.csv },
              arguments: { merge: { any_of: [[1+6], [6+1]] } },
            }
      - user: "topic 1 should just be Ghosting"
        means:
          - { tool: label_topics, rows: { file: Candidate Experience.csv }, arguments: { labels: [1=Ghosting] } }
      - user: "how does the list look now?"
        means:
          - { tool: find_topics, rows: { file: Candidate Experience.csv } }
      - user: "which topics have the longest daysToDecision on average"
        means:
          - {
              tool: read_rows,
              rows: { file: Candidate Experience.csv },
              arguments: { group_by: [topic], mean: daysToDecision, sort: { any_of: [null, [mean desc]] } },
            }
      - user: "save everything with the topics next to it"
        means:
          - {
              tool: read_rows,
              rows: { file: Candidate Experience.csv },
              arguments: { out: $any, limit: { any_of: [0, null] } },
            }
          - { tool: find_topics, rows: { file: Candidate Experience.csv }, arguments: { out: $any } }
  - name: "reacting teachers"
    turns:
      - user: "What would help teachers, according to teacher-voice-2026.csv? Topics please."
        means:
          - { tool: find_topics, rows: { file: teacher-voice-2026.csv } }
      - user: "I can't put 24 on a poster. Make it 7 or so."
        means:
          - { tool: find_topics, rows: { file: teacher-voice-2026.csv }, arguments: { topics: 7 } }
      - user: "Read out five in topic 3."
        means:
          - { tool: read_rows, rows: { file: teacher-voice-2026.csv, where: [topic=3] }, arguments: { limit: 5 } }
      - user: "Is that topic mostly negative?"
        means:
          - { tool: detect_sentiment, rows: { file: teacher-voice-2026.csv, where: [topic=3] } }
      - user: "Not just topic 3, do the lot."
        means:
          - { tool: detect_sentiment, rows: { file: teacher-voice-2026.csv } }
      - user: "Is there a picture of these topics, a map or something?"
        means:
          - { tool: find_topics, rows: { file: teacher-voice-2026.csv }, arguments: { map: $any } }
      - user: "Sum it all up for the governors' meeting."
        means:
          - { tool: find_topics, rows: { file: teacher-voice-2026.csv } }
  - name: "reacting alumni"
    turns:
      - user: "Explore the themes in alumni_outcomes.csv."
        means:
          - { tool: find_topics, rows: { file: alumni_outcomes.csv } }
      - user: "Which themes have the highest DONATION_AMT?"
        means:
          - {
              tool: read_rows,
              rows: { file: alumni_outcomes.csv },
              arguments: { group_by: [topic], mean: DONATION_AMT, sort: { any_of: [null, [mean desc]] } },
            }
          - {
              tool: read_rows,
              rows: { file: alumni_outcomes.csv },
              arguments: { group_by: [theme], mean: DONATION_AMT, sort: { any_of: [null, [mean desc]] } },
            }
      - user: "Set topic 5 aside for a second and count the rest by FACULTY."
        means:
          - {
              tool: read_rows,
              rows: { file: alumni_outcomes.csv, where: [topic!=5] },
              arguments: { group_by: [FACULTY] },
            }
      - user: "Now show me the rows in topic 5."
        means:
          - { tool: read_rows, rows: { file: alumni_outcomes.csv, where: [topic=5] } }
      - user: "As I feared, junk. Get rid of it permanently."
        means:
          - { tool: label_topics, rows: { file: alumni_outcomes.csv }, arguments: { remove: [5] } }
      - user: "And 3 can go too, it's no better."
        means:
          - { tool: label_topics, rows: { file: alumni_outcomes.csv }, arguments: { remove: [3] } }
      - user: "Let me see the remaining topics."
        means:
          - { tool: find_topics, rows: { file: alumni_outcomes.csv } }
  - name: "reacting canteen"
    turns:
      - user: "hiya what are the suggestions about in Canteen survey export.csv"
        means:
          - { tool: find_topics, rows: { file: Canteen survey export.csv } }
      - user: "pop 6 in with 0 theyre both queues"
        means:
          - {
              tool: label_topics,
              rows: { file: Canteen survey export.csv },
              arguments: { merge: { any_of: [[0+6], [6+0]] } },
            }
      - user: "topic 0 shud be called Queues"
        means:
          - { tool: label_topics, rows: { file: Canteen survey export.csv }, arguments: { labels: [0=Queues] } }
      - user: "whats in the leftover ones that didnt get a topic"
        means:
          - { tool: read_rows, rows: { file: Canteen survey export.csv, where: [topic=-1] } }
      - user: "meh. which topics do ppl react worst to"
        means:
          - { tool: detect_sentiment, rows: { file: Canteen survey export.csv } }
      - user: "can u axe topic 2 its just emojis"
        means:
          - { tool: label_topics, rows: { file: Canteen survey export.csv }, arguments: { remove: [2] } }
      - user: "do me a word doc of it all"
        means:
          - { tool: write_report, rows: { file: Canteen survey export.csv }, arguments: { out: { has: .docx } } }
  - name: "reacting hotel gm"
    turns:
      - user: "I manage the Harbourside Grand. What do our guests mention in hotel_guest_reviews.csv?"
        means:
          - { tool: find_topics, rows: { file: hotel_guest_reviews.csv, where: [hotel_name=Harbourside Grand] } }
      - user: "Which topics get the highest cleanliness_score?"
        means:
          - {
              tool: read_rows,
              rows: { file: hotel_guest_reviews.csv, where: [hotel_name=Harbourside Grand] },
              arguments: { group_by: [topic], mean: cleanliness_score, sort: { any_of: [null, [mean desc]] } },
            }
      - user: "Show me the reviews in topic 2."
        means:
          - { tool: read_rows, rows: { file: hotel_guest_reviews.csv, where: [hotel_name=Harbourside Grand, topic=2] } }
      - user: "Thanks. Could you write up the results?"
        means:
          - {
              tool: write_report,
              rows: { file: hotel_guest_reviews.csv, where: [hotel_name=Harbourside Grand] },
              arguments: { out: { any_of: [$any, null] } },
            }
      - user: "Give me the gist in a couple of lines for the morning briefing."
        means:
          - { tool: find_topics, rows: { file: hotel_guest_reviews.csv, where: [hotel_name=Harbourside Grand] } }
      - user: "Put our rows and their topics in harbourside.xlsx."
        means:
          - {
              tool: read_rows,
              rows: { file: hotel_guest_reviews.csv, where: [hotel_name=Harbourside Grand] },
              arguments: { out: { has: harbourside.xlsx }, limit: { any_of: [0, null] } },
            }
          - {
              tool: find_topics,
              rows: { file: hotel_guest_reviews.csv, where: [hotel_name=Harbourside Grand] },
              arguments: { out: { has: harbourside.xlsx } },
            }
      - user: "Topic 2 mixes street noise with noisy air conditioning, so split that one."
        means:
          - {
              tool: find_topics,
              rows: { file: hotel_guest_reviews.csv, where: [hotel_name=Harbourside Grand, topic=2] },
            }
  - name: "reacting book club"
    turns:
      - user: "What do readers discuss in book reviews.csv?"
        means:
          - { tool: find_topics, rows: { file: book reviews.csv } }
      - user: "Topics 6 and 3 are garbage, out they go"
        means:
          - {
              tool: label_topics,
              rows: { file: book reviews.csv },
              arguments: { remove: { any_of: [[6, 3], [3, 6]] } },
            }
      - user: "Which topics do readers like least?"
        means:
          - { tool: detect_sentiment, rows: { file: book reviews.csv } }
      - user: "Show me five Audiobook reviews, none from topic 1 please"
        means:
          - {
              tool: read_rows,
              rows: { file: book reviews.csv, where: [Format=Audiobook, topic!=1] },
              arguments: { limit: 5 },
            }
      - user: "Start over with the whole file and list the topics"
        means:
          - { tool: find_topics, rows: { file: book reviews.csv } }
      - user: "5 is basically 4 again, merge it in"
        means:
          - { tool: label_topics, rows: { file: book reviews.csv }, arguments: { merge: { any_of: [[4+5], [5+4]] } } }
      - user: "Could I get these as a map I can click around in?"
        means:
          - { tool: find_topics, rows: { file: book reviews.csv }, arguments: { map: $any } }
  - name: "reacting podcast"
    turns:
      - user: "so what do listeners want changed in podcast listener survey.csv, give me topics"
        means:
          - { tool: find_topics, rows: { file: podcast listener survey.csv } }
      - user: "twenty topics is overkill, let's say five"
        means:
          - { tool: find_topics, rows: { file: podcast listener survey.csv }, arguments: { topics: 5 } }
      - user: "topic 4 examples"
        means:
          - {
              tool: read_rows,
              rows: { file: podcast listener survey.csv, where: [topic=4] },
              arguments: { limit: { any_of: [null, 3, 4, 5, 10] } },
            }
      - user: "ok so how's each topic landing, positive or negative"
        means:
          - { tool: detect_sentiment, rows: { file: podcast listener survey.csv } }
      - user: "which topics have the highest monthly donation"
        means:
          - {
              tool: read_rows,
              rows: { file: podcast listener survey.csv },
              arguments: { group_by: [topic], mean: Monthly donation, sort: { any_of: [null, [mean desc]] } },
            }
      - user: "what time period is the survey from btw"
        means:
          - { tool: inspect_file, rows: { file: podcast listener survey.csv } }
      - user: "so what's the big picture, what are they telling us"
        means:
          - { tool: find_topics, rows: { file: podcast listener survey.csv } }
  - name: "reacting fans forum"
    turns:
      - user: "What are supporters saying in fan-survey.csv?"
        means:
          - { tool: find_topics, rows: { file: fan-survey.csv } }
      - user: "Topic 3 wants to be in with topic 1, it's all turnstiles"
        means:
          - { tool: label_topics, rows: { file: fan-survey.csv }, arguments: { merge: { any_of: [[1+3], [3+1]] } } }
      - user: "Topic 7's a waste of space, chuck it out"
        means:
          - { tool: label_topics, rows: { file: fan-survey.csv }, arguments: { remove: [7] } }
      - user: "Give us the comments in topic 1"
        means:
          - { tool: read_rows, rows: { file: fan-survey.csv, where: [topic=1] } }
      - user: "Which stands are they in? Just counts"
        means:
          - { tool: read_rows, rows: { file: fan-survey.csv, where: [topic=1] }, arguments: { group_by: [Stand] } }
      - user: "Nah, everyone, not just that topic"
        means:
          - { tool: read_rows, rows: { file: fan-survey.csv }, arguments: { group_by: [Stand] } }
      - user: "What are the main points to bring to the fans' forum?"
        means:
          - { tool: find_topics, rows: { file: fan-survey.csv } }
      - user: "Can you book the room as well?"
        means: []
  - name: "reacting car hire"
    turns:
      - user: "please, which are the topics in car_hire_returns.csv"
        means:
          - { tool: find_topics, rows: { file: car_hire_returns.csv } }
      - user: "the topic 5 has no sense, please cancel this topic"
        means:
          - { tool: label_topics, rows: { file: car_hire_returns.csv }, arguments: { remove: [5] } }
      - user: "the 4 must go together with the 2"
        means:
          - {
              tool: label_topics,
              rows: { file: car_hire_returns.csv },
              arguments: { merge: { any_of: [[2+4], [4+2]] } },
            }
      - user: "which topics have the most high TOTAL_CHARGE"
        means:
          - {
              tool: read_rows,
              rows: { file: car_hire_returns.csv },
              arguments: { group_by: [topic], mean: TOTAL_CHARGE, sort: { any_of: [null, [mean desc]] } },
            }
      - user: "I want see the rows without topic"
        means:
          - { tool: read_rows, rows: { file: car_hire_returns.csv, where: [topic=-1] } }
      - user: "show again all topics please"
        means:
          - { tool: find_topics, rows: { file: car_hire_returns.csv } }
      - user: "make the report in format Word"
        means:
          - { tool: write_report, rows: { file: car_hire_returns.csv }, arguments: { out: { has: .docx } } }
  - name: "reacting energy prepay"
    turns:
      - user: "Topics for Prepayment customers in energy_customers.csv."
        means:
          - { tool: find_topics, rows: { file: energy_customers.csv, where: [pay_method=Prepayment] } }
      - user: "Which ones draw the most negative response?"
        means:
          - { tool: detect_sentiment, rows: { file: energy_customers.csv, where: [pay_method=Prepayment] } }
      - user: "Highest arrears_gbp by topic?"
        means:
          - {
              tool: read_rows,
              rows: { file: energy_customers.csv, where: [pay_method=Prepayment] },
              arguments: { group_by: [topic], mean: arrears_gbp, sort: { any_of: [null, [mean desc]] } },
            }
      - user: "How many of these customers are left once you exclude topic 3?"
        means:
          - {
              tool: read_rows,
              rows: { file: energy_customers.csv, where: [pay_method=Prepayment, topic!=3] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Now the rows in topic 3."
        means:
          - { tool: read_rows, rows: { file: energy_customers.csv, where: [pay_method=Prepayment, topic=3] } }
      - user: "Write it up. Markdown."
        means:
          - {
              tool: write_report,
              rows: { file: energy_customers.csv, where: [pay_method=Prepayment] },
              arguments: { out: { has: .md } },
            }
      - user: "Topic 3 is really two problems, top-ups failing and meters going blank. Split it."
        means:
          - { tool: find_topics, rows: { file: energy_customers.csv, where: [pay_method=Prepayment, topic=3] } }
  - name: "reacting pensions"
    turns:
      - user: "What themes emerge from Pension Member Survey.csv?"
        means:
          - { tool: find_topics, rows: { file: Pension Member Survey.csv } }
      - user: "Over what dates were these responses collected?"
        means:
          - { tool: inspect_file, rows: { file: Pension Member Survey.csv } }
      - user: 'Would you mind doing away with topic 4? It is only people writing "nothing".'
        means:
          - { tool: label_topics, rows: { file: Pension Member Survey.csv }, arguments: { remove: [4] } }
      - user: "A better name for topic 2 would be Online portal."
        means:
          - { tool: label_topics, rows: { file: Pension Member Survey.csv }, arguments: { labels: [2=Online portal] } }
      - user: "May I read those that fell outside all the topics?"
        means:
          - { tool: read_rows, rows: { file: Pension Member Survey.csv, where: [topic=-1] } }
      - user: "Very well. What are the three main messages for the trustees?"
        means:
          - { tool: find_topics, rows: { file: Pension Member Survey.csv } }
      - user: "Please save all the responses, each with its topic, as members.csv."
        means:
          - {
              tool: read_rows,
              rows: { file: Pension Member Survey.csv },
              arguments: { out: { has: members.csv }, limit: { any_of: [0, null] } },
            }
          - { tool: find_topics, rows: { file: Pension Member Survey.csv }, arguments: { out: { has: members.csv } } }
  - name: "reacting clothing"
    turns:
      - user: "clothing reviews.csv topics"
        means:
          - { tool: find_topics, rows: { file: clothing reviews.csv } }
      - user: "0 should swallow 3"
        means:
          - {
              tool: label_topics,
              rows: { file: clothing reviews.csv },
              arguments: { merge: { any_of: [[0+3], [3+0]] } },
            }
      - user: "delete 5"
        means:
          - { tool: label_topics, rows: { file: clothing reviews.csv }, arguments: { remove: [5] } }
      - user: "same for 7"
        means:
          - { tool: label_topics, rows: { file: clothing reviews.csv }, arguments: { remove: [7] } }
      - user: "rows by Dept minus topic 2"
        means:
          - {
              tool: read_rows,
              rows: { file: clothing reviews.csv, where: [topic!=2] },
              arguments: { group_by: [Dept] },
            }
      - user: "topic list"
        means:
          - { tool: find_topics, rows: { file: clothing reviews.csv } }
      - user: "top topics by average Rating"
        means:
          - {
              tool: read_rows,
              rows: { file: clothing reviews.csv },
              arguments: { group_by: [topic], mean: Rating, sort: { any_of: [null, [mean desc]] } },
            }
  - name: "reacting warranty"
    turns:
      - user: "What faults do customers describe in WARRANTY_CLAIMS.csv? Find topics."
        means:
          - { tool: find_topics, rows: { file: WARRANTY_CLAIMS.csv } }
      - user: "Which topics run up the highest PARTS_COST?"
        means:
          - {
              tool: read_rows,
              rows: { file: WARRANTY_CLAIMS.csv },
              arguments: { group_by: [topic], mean: PARTS_COST, sort: { any_of: [null, [mean desc]] } },
            }
      - user: "List the claims in topic 4."
        means:
          - { tool: read_rows, rows: { file: WARRANTY_CLAIMS.csv, where: [topic=4] } }
      - user: "Count them per month."
        means:
          - {
              tool: read_rows,
              rows: { file: WARRANTY_CLAIMS.csv, where: [topic=4] },
              arguments: { group_by: [LOGGED_DT], period: month },
            }
      - user: "I meant all claims, not topic 4 alone."
        means:
          - {
              tool: read_rows,
              rows: { file: WARRANTY_CLAIMS.csv },
              arguments: { group_by: [LOGGED_DT], period: month },
            }
      - user: "Are any of the topics rising?"
        means:
          - {
              tool: compare_groups,
              rows: { file: WARRANTY_CLAIMS.csv },
              arguments: { of: { any_of: [topic, null] }, by: { any_of: [LOGGED_DT, null] } },
            }
      - user: "Put a map of the topics in faults.html."
        means:
          - { tool: find_topics, rows: { file: WARRANTY_CLAIMS.csv }, arguments: { map: faults.html } }
  - name: "reacting care home"
    turns:
      - user: "Could you go through relatives feedback.csv and tell me what families raise?"
        means:
          - { tool: find_topics, rows: { file: relatives feedback.csv } }
      - user: "I'd like to hear topic 3 in their own words."
        means:
          - {
              tool: read_rows,
              rows: { file: relatives feedback.csv, where: [topic=3] },
              arguments: { limit: { any_of: [null, 3, 4, 5, 10] } },
            }
      - user: "That's hard to read. How do families feel on each of the topics?"
        means:
          - { tool: detect_sentiment, rows: { file: relatives feedback.csv } }
      - user: "Topic 5 is the same worry as 3, really. Could they be one?"
        means:
          - {
              tool: label_topics,
              rows: { file: relatives feedback.csv },
              arguments: { merge: { any_of: [[3+5], [5+3]] } },
            }
      - user: 'Topic 6 is only signatures and "kind regards", so it shouldn''t exist.'
        means:
          - { tool: label_topics, rows: { file: relatives feedback.csv }, arguments: { remove: [6] } }
      - user: "Recap the main themes for me before I ring the owner."
        means:
          - { tool: find_topics, rows: { file: relatives feedback.csv } }
      - user: "And write it up, please, as families.docx."
        means:
          - { tool: write_report, rows: { file: relatives feedback.csv }, arguments: { out: { has: families.docx } } }
  - name: "reacting tickets coffee"
    turns:
      - user: "what's in tickets.csv topic-wise"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "how many tickets by channel, with topic 4 left out"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [topic!=4] }, arguments: { group_by: [channel] } }
      - user: "no, I want topic 4 gone from the topics altogether"
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { remove: [4] } }
      - user: "fold 6 into topic 1"
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { merge: { any_of: [[1+6], [6+1]] } } }
      - user: "which topics get the highest rating"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: [topic], mean: rating, sort: { any_of: [null, [mean desc]] } },
            }
      - user: "show me 3 from topic 2"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [topic=2] }, arguments: { limit: 3 } }
      - user: "write it up"
        means:
          - { tool: write_report, rows: { file: tickets.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "reacting bank chats unresolved"
    turns:
      - user: "What are the unresolved chats in bank_chats.csv about?"
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [resolved=no] } }
      - user: "Too fine-grained. Squeeze it into 8."
        means:
          - { tool: find_topics, rows: { file: bank_chats.csv, where: [resolved=no] }, arguments: { topics: 8 } }
      - user: "Get rid of 2 and 7, both junk."
        means:
          - { tool: label_topics, rows: { file: bank_chats.csv, where: [resolved=no] }, arguments: { remove: [2, 7] } }
      - user: "Which topics have the highest wait_minutes?"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no] },
              arguments: { group_by: [topic], mean: wait_minutes, sort: { any_of: [null, [mean desc]] } },
            }
      - user: "Let me look through topic 5."
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv, where: [resolved=no, topic=5] } }
      - user: "What about sentiment for each topic?"
        means:
          - { tool: detect_sentiment, rows: { file: bank_chats.csv, where: [resolved=no] } }
      - user: "Which of these chats got no topic at all? Show me."
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv, where: [resolved=no, topic=-1] } }
