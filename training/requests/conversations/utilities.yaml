# Model-written and model-labelled, from the tools' schemas and the tables alone.
conversations:
  - name: "claims first look"
    turns:
      - user: "what's in claims_feedback.csv?"
        means:
          - { tool: inspect_file, rows: { file: claims_feedback.csv } }
      - user: "what are people talking about"
        means:
          - { tool: find_topics, rows: { file: claims_feedback.csv } }
      - user: "show me 5 from topic 2"
        means:
          - { tool: read_rows, rows: { file: claims_feedback.csv, where: [topic=2] }, arguments: { limit: 5 } }
      - user: "call that one Slow payouts"
        means:
          - { tool: label_topics, rows: { file: claims_feedback.csv }, arguments: { labels: [2=Slow payouts] } }
      - user: "how do they feel about each topic?"
        means:
          - { tool: detect_sentiment, rows: { file: claims_feedback.csv } }
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv },
              arguments:
                {
                  group_by: { any_of: [[topic, sentiment], [sentiment, topic]] },
                  share_of: { any_of: [topic, sentiment, null] },
                },
            }
      - user: "great, thanks"
        means: []
  - name: "claims turned down"
    turns:
      - user: "How many claims were declined in claims_feedback.csv?"
        means:
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv, where: [claim_outcome=Declined] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "split those by type of policy"
        means:
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv, where: [claim_outcome=Declined] },
              arguments: { group_by: [policy_type] },
            }
      - user: "what are their main complaints?"
        means:
          - {
              tool: find_topics,
              rows: { file: claims_feedback.csv, where: [claim_outcome=Declined, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: claims_feedback.csv, where: [claim_outcome=Declined, sentiment=negative] },
            }
      - user: "let me read the declined travel ones"
        means:
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv, where: [claim_outcome=Declined, policy_type=Travel] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "put them in an excel file"
        means:
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv, where: [claim_outcome=Declined, policy_type=Travel] },
              arguments: { out: { has: .xlsx } },
            }
  - name: "claims speed"
    turns:
      - user: "average days to settle in claims_feedback.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv },
              arguments: { limit: { any_of: [0, null] }, mean: days_to_settle },
            }
      - user: "per team?"
        means:
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv },
              arguments: { group_by: [handling_team], mean: days_to_settle },
            }
      - user: "show the 5 slowest claims"
        means:
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv },
              arguments: { sort: [days_to_settle desc], limit: 5 },
            }
      - user: "how many took more than 90 days"
        means:
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv, where: [days_to_settle>90] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "sorry I meant 60"
        means:
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv, where: [days_to_settle>60] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what do those customers write about?"
        means:
          - { tool: find_topics, rows: { file: claims_feedback.csv, where: [days_to_settle>60] } }
  - name: "claims courtesy car"
    turns:
      - user: "search claims_feedback.csv for courtesy car"
        means:
          - {
              tool: search_texts,
              rows: { file: claims_feedback.csv },
              arguments: { query: { has: car }, all: { any_of: [true, null] } },
            }
      - user: "how many people mention the excess?"
        means:
          - {
              tool: search_texts,
              rows: { file: claims_feedback.csv },
              arguments: { query: { has: excess }, all: true },
            }
      - user: "which policies are those on"
        means:
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv, found: true },
              arguments: { group_by: [policy_type] },
            }
      - user: "save the matches as excess.csv"
        means:
          - { tool: read_rows, rows: { file: claims_feedback.csv, found: true }, arguments: { out: excess.csv } }
          - {
              tool: search_texts,
              rows: { file: claims_feedback.csv },
              arguments: { query: { has: excess }, all: true, out: excess.csv },
            }
      - user: "can you email it to underwriting"
        means: []
  - name: "claims nps"
    turns:
      - user: "claims_feedback.csv - what's our average NPS score?"
        means:
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv },
              arguments: { limit: { any_of: [0, null] }, mean: nps_0_10 },
            }
      - user: "and for each outcome"
        means:
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv },
              arguments: { group_by: [claim_outcome], mean: nps_0_10 },
            }
      - user: "what drives the low scores?"
        means:
          - { tool: compare_groups, rows: { file: claims_feedback.csv }, arguments: { by: nps_0_10 } }
      - user: "how many gave us 9 or 10"
        means:
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv, where: [nps_0_10>=9] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what do they like about us"
        means:
          - { tool: find_topics, rows: { file: claims_feedback.csv, where: [nps_0_10>=9, feedback_kinds=praise] } }
          - { tool: find_topics, rows: { file: claims_feedback.csv, where: [nps_0_10>=9, sentiment=positive] } }
          - { tool: find_topics, rows: { file: claims_feedback.csv, where: [nps_0_10>=9] } }
      - user: "write a report on the whole file"
        means:
          - { tool: write_report, rows: { file: claims_feedback.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "claims renewals"
    turns:
      - user: "Hi there"
        means: []
      - user: "In claims_feedback.csv how many say they won't renew?"
        means:
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv, where: [renewal_intent=Will not renew] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Main themes in their comments please"
        means:
          - { tool: find_topics, rows: { file: claims_feedback.csv, where: [renewal_intent=Will not renew] } }
      - user: "Merge topics 1 and 3"
        means:
          - {
              tool: label_topics,
              rows: { file: claims_feedback.csv, where: [renewal_intent=Will not renew] },
              arguments: { merge: { any_of: [[1+3], [3+1]] } },
            }
      - user: "Now count the ones who haven't made up their mind about renewing"
        means:
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv, where: [renewal_intent=Undecided] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "How many left that question blank?"
        means:
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv, where: [renewal_intent=] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "claims home"
    turns:
      - user: "sentiment of the motor claims in claims_feedback.csv"
        means:
          - { tool: detect_sentiment, rows: { file: claims_feedback.csv, where: [policy_type=Motor] } }
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv, where: [policy_type=Motor] },
              arguments: { group_by: [sentiment] },
            }
      - user: "same for pet"
        means:
          - { tool: detect_sentiment, rows: { file: claims_feedback.csv, where: [policy_type=Pet] } }
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv, where: [policy_type=Pet] },
              arguments: { group_by: [sentiment] },
            }
      - user: "now home, both buildings and contents"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: claims_feedback.csv, where: [policy_type=Home Buildings|Home Contents] },
            }
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv, where: [policy_type=Home Buildings|Home Contents] },
              arguments: { group_by: [sentiment] },
            }
      - user: "show 3 negative ones"
        means:
          - {
              tool: read_rows,
              rows:
                { file: claims_feedback.csv, where: [policy_type=Home Buildings|Home Contents, sentiment=negative] },
              arguments: { limit: 3 },
            }
      - user: "across all policies, does sentiment differ by team?"
        means:
          - {
              tool: compare_groups,
              rows: { file: claims_feedback.csv },
              arguments: { by: handling_team, of: sentiment },
            }
  - name: "claims over time"
    turns:
      - user: "claims per month in claims_feedback.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv },
              arguments: { group_by: [settled_date], period: month },
            }
      - user: "too many rows, do quarters"
        means:
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv },
              arguments: { group_by: [settled_date], period: quarter },
            }
      - user: "any topics going up?"
        means:
          - {
              tool: compare_groups,
              rows: { file: claims_feedback.csv },
              arguments: { by: { any_of: [settled_date, null] } },
            }
      - user: "top complaints for 2026 only"
        means:
          - {
              tool: find_topics,
              rows: { file: claims_feedback.csv, where: [settled_date=2026, feedback_kinds=problem] },
            }
          - { tool: find_topics, rows: { file: claims_feedback.csv, where: [settled_date=2026, sentiment=negative] } }
      - user: "and the year before?"
        means:
          - {
              tool: find_topics,
              rows: { file: claims_feedback.csv, where: [settled_date=2025, feedback_kinds=problem] },
            }
          - { tool: find_topics, rows: { file: claims_feedback.csv, where: [settled_date=2025, sentiment=negative] } }
  - name: "claims large"
    turns:
      - user: "show the ten biggest claims in claims_feedback.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv },
              arguments: { sort: [amount_claimed_gbp desc], limit: { any_of: [10, null] } },
            }
      - user: "how many are over £5,000?"
        means:
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv, where: [amount_claimed_gbp>5000] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how many of those had an adjuster come out"
        means:
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv, where: [amount_claimed_gbp>5000, loss_adjuster_visit=yes] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv, where: [amount_claimed_gbp>5000] },
              arguments: { group_by: [loss_adjuster_visit] },
            }
      - user: "outcome by team for all claims"
        means:
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv },
              arguments:
                {
                  group_by: { any_of: [[claim_outcome, handling_team], [handling_team, claim_outcome]] },
                  share_of: { any_of: [claim_outcome, handling_team, null] },
                },
            }
      - user: "export that table to outcomes.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv },
              arguments:
                {
                  group_by: { any_of: [[claim_outcome, handling_team], [handling_team, claim_outcome]] },
                  share_of: { any_of: [claim_outcome, handling_team, null] },
                  out: outcomes.xlsx,
                },
            }
      - user: "that'll do for today"
        means: []
  - name: "claims buckets"
    turns:
      - user: "Sort the comments in claims_feedback.csv into delays, communication, payout and repairs"
        means:
          - {
              tool: classify_texts,
              rows: { file: claims_feedback.csv },
              arguments: { labels: [delays, communication, payout, repairs] },
            }
      - user: "show me the communication ones"
        means:
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv, where: [predicted_label=communication] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "which team has most of them?"
        means:
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv, where: [predicted_label=communication] },
              arguments: { group_by: [handling_team], sort: { any_of: [[count desc], null] } },
            }
      - user: "redo the sorting with paperwork as a fifth category"
        means:
          - {
              tool: classify_texts,
              rows: { file: claims_feedback.csv },
              arguments: { labels: [delays, communication, payout, repairs, paperwork] },
            }
      - user: "average nps for each category"
        means:
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv },
              arguments: { group_by: [predicted_label], mean: nps_0_10 },
            }
  - name: "claims outsourcer"
    turns:
      - user: "I've got a review with our outsourcer on Monday. what do people complain about for the outsourced desk in claims_feedback.csv"
        means:
          - {
              tool: find_topics,
              rows: { file: claims_feedback.csv, where: [handling_team=Outsourced Desk, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: claims_feedback.csv, where: [handling_team=Outsourced Desk, sentiment=negative] },
            }
      - user: "do any of that desk's customers mention not getting a call back?"
        means:
          - {
              tool: search_texts,
              rows: { file: claims_feedback.csv, where: [handling_team=Outsourced Desk] },
              arguments: { query: { has: call }, all: { any_of: [true, null] } },
            }
      - user: "are any of the outsourced desk's comments sarcastic"
        means:
          - { tool: detect_sarcasm, rows: { file: claims_feedback.csv, where: [handling_team=Outsourced Desk] } }
      - user: "make a Word report just for that desk"
        means:
          - {
              tool: write_report,
              rows: { file: claims_feedback.csv, where: [handling_team=Outsourced Desk] },
              arguments: { out: { has: .docx } },
            }
      - user: "wish me luck"
        means: []
  - name: "claims tidy"
    turns:
      - user: "any duplicate comments in claims_feedback.csv?"
        means:
          - { tool: find_duplicates, rows: { file: claims_feedback.csv } }
      - user: "how many claims if you leave out the withdrawn ones"
        means:
          - {
              tool: read_rows,
              rows: { file: claims_feedback.csv, where: [claim_outcome!=Withdrawn] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "find 6 topics in those"
        means:
          - {
              tool: find_topics,
              rows: { file: claims_feedback.csv, where: [claim_outcome!=Withdrawn] },
              arguments: { topics: 6 },
            }
      - user: "give them nicer names"
        means:
          - { tool: label_topics, rows: { file: claims_feedback.csv, where: [claim_outcome!=Withdrawn] } }
      - user: "rename topic 0 to Claim updates"
        means:
          - {
              tool: label_topics,
              rows: { file: claims_feedback.csv, where: [claim_outcome!=Withdrawn] },
              arguments: { labels: [0=Claim updates] },
            }
      - user: "pull up claim CL42"
        means:
          - { tool: read_rows, rows: { file: claims_feedback.csv, where: [claim_ref=CL42] } }
  - name: "bank overview"
    turns:
      - user: "What columns does Complaints Log.csv have?"
        means:
          - { tool: inspect_file, rows: { file: Complaints Log.csv } }
      - user: "Complaints by product please"
        means:
          - { tool: read_rows, rows: { file: Complaints Log.csv }, arguments: { group_by: [Product] } }
      - user: "Find the themes in the complaint summary"
        means:
          - { tool: find_topics, rows: { file: Complaints Log.csv }, arguments: { column: [Complaint Summary] } }
      - user: "Do they differ by product?"
        means:
          - {
              tool: compare_groups,
              rows: { file: Complaints Log.csv },
              arguments: { by: Product, column: [Complaint Summary] },
            }
      - user: "Give me a few examples of topic 1"
        means:
          - {
              tool: read_rows,
              rows: { file: Complaints Log.csv, where: [topic=1] },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            }
      - user: "Write it all up for the board"
        means:
          - {
              tool: write_report,
              rows: { file: Complaints Log.csv },
              arguments: { column: [Complaint Summary], out: { any_of: [$any, null] } },
            }
  - name: "bank backlog"
    turns:
      - user: "how many cases are still open in Complaints Log.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: Complaints Log.csv, where: [Case Status=Open] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "oldest 5 of them"
        means:
          - {
              tool: read_rows,
              rows: { file: Complaints Log.csv, where: [Case Status=Open] },
              arguments: { sort: { any_of: [[Date Received], [Date Received asc]] }, limit: 5 },
            }
      - user: "how many open ones are vulnerable customers?"
        means:
          - {
              tool: read_rows,
              rows: { file: Complaints Log.csv, where: [Case Status=Open, Vuln. Customer=Y] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "save those to priority.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: Complaints Log.csv, where: [Case Status=Open, Vuln. Customer=Y] },
              arguments: { out: priority.xlsx },
            }
      - user: "assign them to the escalations team"
        means: []
  - name: "bank ombudsman"
    turns:
      - user: "Complaints Log.csv: how many went to the ombudsman?"
        means:
          - {
              tool: read_rows,
              rows: { file: Complaints Log.csv, where: [Referred to Ombudsman=Y] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "which products were they"
        means:
          - {
              tool: read_rows,
              rows: { file: Complaints Log.csv, where: [Referred to Ombudsman=Y] },
              arguments: { group_by: [Product] },
            }
      - user: "what are they about? use the summaries"
        means:
          - {
              tool: find_topics,
              rows: { file: Complaints Log.csv, where: [Referred to Ombudsman=Y] },
              arguments: { column: [Complaint Summary] },
            }
      - user: "now the same but from the resolution notes"
        means:
          - {
              tool: find_topics,
              rows: { file: Complaints Log.csv, where: [Referred to Ombudsman=Y] },
              arguments: { column: [Resolution Notes] },
            }
      - user: "average redress on those cases"
        means:
          - {
              tool: read_rows,
              rows: { file: Complaints Log.csv, where: [Referred to Ombudsman=Y] },
              arguments: { limit: { any_of: [0, null] }, mean: Redress Paid },
            }
      - user: "ouch"
        means: []
  - name: "bank compensation"
    turns:
      - user: "show the 5 cases where we paid the most compensation in Complaints Log.csv"
        means:
          - { tool: read_rows, rows: { file: Complaints Log.csv }, arguments: { sort: [Redress Paid desc], limit: 5 } }
      - user: "whats the average by root cause"
        means:
          - {
              tool: read_rows,
              rows: { file: Complaints Log.csv },
              arguments: { group_by: [Root Cause], mean: Redress Paid },
            }
      - user: "count the cases where we paid £500 or more"
        means:
          - {
              tool: read_rows,
              rows: { file: Complaints Log.csv, where: [Redress Paid>=500] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "only mortgages"
        means:
          - {
              tool: read_rows,
              rows: { file: Complaints Log.csv, where: [Redress Paid>=500, Product=Mortgage] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "list them"
        means:
          - {
              tool: read_rows,
              rows: { file: Complaints Log.csv, where: [Redress Paid>=500, Product=Mortgage] },
              arguments: { limit: { any_of: [$any, null] } },
            }
  - name: "bank scams"
    turns:
      - user: "find complaint summaries about scams in Complaints Log.csv"
        means:
          - {
              tool: search_texts,
              rows: { file: Complaints Log.csv },
              arguments: { query: { has: scam }, all: { any_of: [true, null] }, column: [Complaint Summary] },
            }
      - user: "what about blocked cards"
        means:
          - {
              tool: search_texts,
              rows: { file: Complaints Log.csv },
              arguments: { query: { has: block }, all: { any_of: [true, null] }, column: [Complaint Summary] },
            }
      - user: "count all the ones about overdrafts"
        means:
          - {
              tool: search_texts,
              rows: { file: Complaints Log.csv },
              arguments: { query: { has: overdraft }, all: true, column: [Complaint Summary] },
            }
      - user: "break those down by status"
        means:
          - { tool: read_rows, rows: { file: Complaints Log.csv, found: true }, arguments: { group_by: [Case Status] } }
      - user: "look in the resolution notes for goodwill, all cases"
        means:
          - {
              tool: search_texts,
              rows: { file: Complaints Log.csv },
              arguments: { query: { has: goodwill }, all: { any_of: [true, null] }, column: [Resolution Notes] },
            }
      - user: "ok ta"
        means: []
  - name: "bank channels"
    turns:
      - user: "how do complaints reach us in Complaints Log.csv? counts per channel"
        means:
          - { tool: read_rows, rows: { file: Complaints Log.csv }, arguments: { group_by: [Received Via] } }
      - user: "monthly numbers for the app"
        means:
          - {
              tool: read_rows,
              rows: { file: Complaints Log.csv, where: [Received Via=Mobile App] },
              arguments: { group_by: [Date Received], period: month },
            }
      - user: "and by phone?"
        means:
          - {
              tool: read_rows,
              rows: { file: Complaints Log.csv, where: [Received Via=Telephone] },
              arguments: { group_by: [Date Received], period: month },
            }
      - user: "how many complaints did we get last month in total"
        means:
          - {
              tool: read_rows,
              rows: { file: Complaints Log.csv, where: [Date Received=2026-12] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what about november"
        means:
          - {
              tool: read_rows,
              rows: { file: Complaints Log.csv, where: [Date Received=2026-11] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "is anything on the rise in the complaint summaries, over the whole log?"
        means:
          - {
              tool: compare_groups,
              rows: { file: Complaints Log.csv },
              arguments: { by: { any_of: [Date Received, null] }, column: [Complaint Summary] },
            }
  - name: "bank root causes"
    turns:
      - user: "Most common root cause in Complaints Log.csv?"
        means:
          - {
              tool: read_rows,
              rows: { file: Complaints Log.csv },
              arguments: { group_by: [Root Cause], sort: { any_of: [[count desc], null] } },
            }
      - user: "How many have none filled in?"
        means:
          - {
              tool: read_rows,
              rows: { file: Complaints Log.csv, where: [Root Cause=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Train a classifier on the ones that do have a root cause, using the summary text"
        means:
          - {
              tool: train_classifier,
              rows: { file: Complaints Log.csv },
              arguments: { label_column: Root Cause, column: [Complaint Summary] },
            }
          - {
              tool: train_classifier,
              rows: { file: Complaints Log.csv, where: [Root Cause!=] },
              arguments: { label_column: Root Cause, column: [Complaint Summary] },
            }
      - user: "Use it on the blank ones"
        means:
          - {
              tool: classify_texts,
              rows: { file: Complaints Log.csv, where: [Root Cause=] },
              arguments: { classifier: $any, column: [Complaint Summary] },
            }
      - user: "Separate question, how many cases are logged as staff error?"
        means:
          - {
              tool: read_rows,
              rows: { file: Complaints Log.csv, where: [Root Cause=RC1 Staff error] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "bank cards"
    turns:
      - user: "topics in the Complaint Summary column of Complaints Log.csv, credit cards only"
        means:
          - {
              tool: find_topics,
              rows: { file: Complaints Log.csv, where: [Product=Credit Card] },
              arguments: { column: [Complaint Summary] },
            }
      - user: "too many, make it 4"
        means:
          - {
              tool: find_topics,
              rows: { file: Complaints Log.csv, where: [Product=Credit Card] },
              arguments: { topics: 4, column: [Complaint Summary] },
            }
      - user: "0 and 2 are the same thing, combine them"
        means:
          - {
              tool: label_topics,
              rows: { file: Complaints Log.csv, where: [Product=Credit Card] },
              arguments: { merge: { any_of: [[0+2], [2+0]] } },
            }
      - user: "name topic 1 Interest charges"
        means:
          - {
              tool: label_topics,
              rows: { file: Complaints Log.csv, where: [Product=Credit Card] },
              arguments: { labels: [1=Interest charges] },
            }
      - user: "show me what's in Interest charges"
        means:
          - {
              tool: read_rows,
              rows: { file: Complaints Log.csv, where: [Product=Credit Card, topic=1] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "lovely, that makes sense now"
        means: []
  - name: "bank upheld"
    turns:
      - user: "how many complaints did we uphold in Complaints Log.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: Complaints Log.csv, where: [Case Status=Closed - Upheld] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and rejected?"
        means:
          - {
              tool: read_rows,
              rows: { file: Complaints Log.csv, where: [Case Status=Closed - Rejected] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "status against product, as a table"
        means:
          - {
              tool: read_rows,
              rows: { file: Complaints Log.csv },
              arguments:
                {
                  group_by: { any_of: [[Case Status, Product], [Product, Case Status]] },
                  share_of: { any_of: [Case Status, Product, null] },
                },
            }
      - user: "is the difference between products real or just chance?"
        means:
          - { tool: compare_groups, rows: { file: Complaints Log.csv }, arguments: { by: Product, of: Case Status } }
          - { tool: compare_groups, rows: { file: Complaints Log.csv }, arguments: { by: Case Status, of: Product } }
      - user: "show 3 upheld loan cases"
        means:
          - {
              tool: read_rows,
              rows: { file: Complaints Log.csv, where: [Case Status=Closed - Upheld, Product=Personal Loan] },
              arguments: { limit: 3 },
            }
  - name: "bank replies"
    turns:
      - user: "check the resolution notes in Complaints Log.csv for duplicates, I think staff are copy pasting"
        means:
          - { tool: find_duplicates, rows: { file: Complaints Log.csv }, arguments: { column: [Resolution Notes] } }
      - user: "what's the tone of the notes, positive or negative?"
        means:
          - { tool: detect_sentiment, rows: { file: Complaints Log.csv }, arguments: { column: [Resolution Notes] } }
          - {
              tool: read_rows,
              rows: { file: Complaints Log.csv },
              arguments: { group_by: [sentiment], column: [Resolution Notes] },
            }
      - user: "classify them as apology, refund or no action"
        means:
          - {
              tool: classify_texts,
              rows: { file: Complaints Log.csv },
              arguments: { labels: [apology, refund, no action], column: [Resolution Notes] },
            }
      - user: "show the no action ones that came in by letter"
        means:
          - {
              tool: read_rows,
              rows: { file: Complaints Log.csv, where: [predicted_label=no action, Received Via=Letter] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "what's the FCA deadline for replying to a complaint?"
        means: []
  - name: "bank vulnerable"
    turns:
      - user: "what do vulnerable customers raise in Complaints Log.csv? go by the summary column"
        means:
          - {
              tool: find_topics,
              rows: { file: Complaints Log.csv, where: [Vuln. Customer=Y] },
              arguments: { column: [Complaint Summary] },
            }
      - user: "are their topics different from everyone else's?"
        means:
          - {
              tool: compare_groups,
              rows: { file: Complaints Log.csv },
              arguments: { by: Vuln. Customer, column: [Complaint Summary] },
            }
      - user: "do any of the vulnerable ones mention bereavement"
        means:
          - {
              tool: search_texts,
              rows: { file: Complaints Log.csv, where: [Vuln. Customer=Y] },
              arguments: { query: { has: bereave }, all: { any_of: [true, null] }, column: [Complaint Summary] },
            }
      - user: "I need a report on the vulnerable cases, call the file vulnerable.docx"
        means:
          - {
              tool: write_report,
              rows: { file: Complaints Log.csv, where: [Vuln. Customer=Y] },
              arguments: { out: vulnerable.docx, column: [Complaint Summary] },
            }
      - user: "how many of them came in through a branch?"
        means:
          - {
              tool: read_rows,
              rows: { file: Complaints Log.csv, where: [Vuln. Customer=Y, Received Via=Branch] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "bank outages"
    turns:
      - user: "first 5 rows of Complaints Log.csv"
        means:
          - { tool: read_rows, rows: { file: Complaints Log.csv }, arguments: { limit: 5 } }
      - user: "next 5"
        means:
          - { tool: read_rows, rows: { file: Complaints Log.csv }, arguments: { limit: 5, offset: 5 } }
      - user: "how many were caused by outages"
        means:
          - {
              tool: read_rows,
              rows: { file: Complaints Log.csv, where: [Root Cause=RC2 System outage] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "by quarter pls"
        means:
          - {
              tool: read_rows,
              rows: { file: Complaints Log.csv, where: [Root Cause=RC2 System outage] },
              arguments: { group_by: [Date Received], period: quarter },
            }
      - user: "show the outage cases from Q3 2026"
        means:
          - {
              tool: read_rows,
              rows: { file: Complaints Log.csv, where: [Root Cause=RC2 System outage, Date Received=2026-Q3] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "download as csv"
        means:
          - {
              tool: read_rows,
              rows: { file: Complaints Log.csv, where: [Root Cause=RC2 System outage, Date Received=2026-Q3] },
              arguments: { out: { has: .csv } },
            }
  - name: "broadband reasons"
    turns:
      - user: "why are people calling? the notes are in broadband-calls.csv"
        means:
          - { tool: find_topics, rows: { file: broadband-calls.csv } }
      - user: "break topic 0 down further"
        means:
          - { tool: find_topics, rows: { file: broadband-calls.csv, where: [topic=0] } }
      - user: "back to all calls, do the topics vary by package?"
        means:
          - { tool: compare_groups, rows: { file: broadband-calls.csv }, arguments: { by: packageName } }
      - user: "by region?"
        means:
          - { tool: compare_groups, rows: { file: broadband-calls.csv }, arguments: { by: region } }
      - user: "which ones are growing"
        means:
          - {
              tool: compare_groups,
              rows: { file: broadband-calls.csv },
              arguments: { by: { any_of: [callDate, null] } },
            }
      - user: "turn this into a report"
        means:
          - { tool: write_report, rows: { file: broadband-calls.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "broadband hold"
    turns:
      - user: "how long do people wait on hold on average in broadband-calls.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv },
              arguments: { limit: { any_of: [0, null] }, mean: holdTime (mins) },
            }
      - user: "which queue is worst for that"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv },
              arguments:
                { group_by: [agentQueue], mean: holdTime (mins), sort: { any_of: [[mean desc], [mean], null] } },
            }
      - user: "how many waited over half an hour"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv, where: [holdTime (mins)>30] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what's their average csat"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv, where: [holdTime (mins)>30] },
              arguments: { limit: { any_of: [0, null] }, mean: csat },
            }
      - user: "and for people who waited under 5 mins?"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv, where: [holdTime (mins)<5] },
              arguments: { limit: { any_of: [0, null] }, mean: csat },
            }
      - user: "hm, interesting"
        means: []
  - name: "broadband wifi"
    turns:
      - user: "how many calls in broadband-calls.csv are about the router?"
        means:
          - {
              tool: search_texts,
              rows: { file: broadband-calls.csv },
              arguments: { query: { has: router }, all: true },
            }
      - user: "where in the country are they"
        means:
          - { tool: read_rows, rows: { file: broadband-calls.csv, found: true }, arguments: { group_by: [region] } }
      - user: "how many of them got an engineer booked"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv, where: [engineerBooked=true], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv, found: true },
              arguments: { group_by: [engineerBooked] },
            }
      - user: "new search on all calls: slow speeds"
        means:
          - {
              tool: search_texts,
              rows: { file: broadband-calls.csv },
              arguments: { query: { has: slow }, all: { any_of: [true, null] } },
            }
      - user: "any notes with error code E104?"
        means:
          - {
              tool: search_texts,
              rows: { file: broadband-calls.csv },
              arguments: { query: { has: E104 }, all: { any_of: [true, null] } },
            }
  - name: "broadband retentions"
    turns:
      - user: "top complaints on retentions calls in broadband-calls.csv"
        means:
          - {
              tool: find_topics,
              rows: { file: broadband-calls.csv, where: [agentQueue=Retentions, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: broadband-calls.csv, where: [agentQueue=Retentions, sentiment=negative] },
            }
      - user: "and billing?"
        means:
          - {
              tool: find_topics,
              rows: { file: broadband-calls.csv, where: [agentQueue=Billing, feedback_kinds=problem] },
            }
          - { tool: find_topics, rows: { file: broadband-calls.csv, where: [agentQueue=Billing, sentiment=negative] } }
      - user: "what are the billing callers asking for"
        means:
          - {
              tool: find_topics,
              rows: { file: broadband-calls.csv, where: [agentQueue=Billing, feedback_kinds=request] },
            }
      - user: "how many retentions calls came from customers who've been with us less than a year"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv, where: [agentQueue=Retentions, tenureBand=Under 1 year] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "show me those calls"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv, where: [agentQueue=Retentions, tenureBand=Under 1 year] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "give them all 10% off their next bill"
        means: []
  - name: "broadband first call"
    turns:
      - user: "broadband-calls.csv how many weren't fixed on the first call"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv, where: [resolvedFirstCall=false] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "by queue"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv, where: [resolvedFirstCall=false] },
              arguments: { group_by: [agentQueue] },
            }
      - user: "what are the unresolved ones about"
        means:
          - { tool: find_topics, rows: { file: broadband-calls.csv, where: [resolvedFirstCall=false] } }
      - user: "read me 4 from topic 1"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv, where: [resolvedFirstCall=false, topic=1] },
              arguments: { limit: 4 },
            }
      - user: "label it Dropouts"
        means:
          - {
              tool: label_topics,
              rows: { file: broadband-calls.csv, where: [resolvedFirstCall=false] },
              arguments: { labels: [1=Dropouts] },
            }
      - user: "save all the unresolved calls with their topics to unresolved.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv, where: [resolvedFirstCall=false] },
              arguments: { out: unresolved.xlsx },
            }
          - {
              tool: find_topics,
              rows: { file: broadband-calls.csv, where: [resolvedFirstCall=false] },
              arguments: { out: unresolved.xlsx },
            }
  - name: "broadband satisfaction"
    turns:
      - user: "Give me a count of each satisfaction score in broadband-calls.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv },
              arguments: { group_by: [csat], sort: { any_of: [[csat], null] } },
            }
      - user: "Average by package"
        means:
          - { tool: read_rows, rows: { file: broadband-calls.csv }, arguments: { group_by: [packageName], mean: csat } }
      - user: "Which topics go with bad scores?"
        means:
          - { tool: compare_groups, rows: { file: broadband-calls.csv }, arguments: { by: csat } }
      - user: "Show calls that scored 1 or 2"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv, where: [csat<=2] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Just Scotland and Wales"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv, where: [csat<=2, region=Scotland|Wales] },
              arguments: { limit: { any_of: [$any, null] } },
            }
  - name: "broadband gigabit"
    turns:
      - user: "how do gigabit customers feel in broadband-calls.csv"
        means:
          - { tool: detect_sentiment, rows: { file: broadband-calls.csv, where: [packageName=Gigabit Max] } }
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv, where: [packageName=Gigabit Max] },
              arguments: { group_by: [sentiment] },
            }
      - user: "what about the adsl lot"
        means:
          - { tool: detect_sentiment, rows: { file: broadband-calls.csv, where: [packageName=Essential ADSL] } }
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv, where: [packageName=Essential ADSL] },
              arguments: { group_by: [sentiment] },
            }
      - user: "sentiment by package in one table"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv },
              arguments:
                {
                  group_by: { any_of: [[packageName, sentiment], [sentiment, packageName]] },
                  share_of: { any_of: [packageName, sentiment, null] },
                },
            }
      - user: "show a few positive gigabit ones"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv, where: [packageName=Gigabit Max, sentiment=positive] },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            }
      - user: 'is "brilliant, third day with no internet" sarcastic?'
        means:
          - { tool: detect_sarcasm, arguments: { texts: ["brilliant, third day with no internet"] } }
      - user: "ha, thought so"
        means: []
  - name: "broadband volumes"
    turns:
      - user: "call volumes by month from broadband-calls.csv"
        means:
          - { tool: read_rows, rows: { file: broadband-calls.csv }, arguments: { group_by: [callDate], period: month } }
      - user: "weekly, for december only"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv, where: [callDate=2026-12] },
              arguments: { group_by: [callDate], period: week },
            }
      - user: "what were the december calls about"
        means:
          - { tool: find_topics, rows: { file: broadband-calls.csv, where: [callDate=2026-12] } }
      - user: "go back further, everything since the start of october"
        means:
          - { tool: find_topics, rows: { file: broadband-calls.csv, where: [callDate>=2026-10] } }
      - user: "can i get a map of those topics"
        means:
          - {
              tool: find_topics,
              rows: { file: broadband-calls.csv, where: [callDate>=2026-10] },
              arguments: { map: { has: .html } },
            }
  - name: "broadband tagging"
    turns:
      - user: "tag the calls in broadband-calls.csv as outage, speed, price or installation"
        means:
          - {
              tool: classify_texts,
              rows: { file: broadband-calls.csv },
              arguments: { labels: [outage, speed, price, installation] },
            }
      - user: "tags by region"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv },
              arguments:
                {
                  group_by: { any_of: [[predicted_label, region], [region, predicted_label]] },
                  share_of: { any_of: [predicted_label, region, null] },
                },
            }
      - user: "how many outage calls in London"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv, where: [predicted_label=outage, region=London] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and outside London"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv, where: [predicted_label=outage, region!=London] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "export all the tagged calls to tagged.csv"
        means:
          - { tool: read_rows, rows: { file: broadband-calls.csv }, arguments: { out: tagged.csv } }
          - {
              tool: classify_texts,
              rows: { file: broadband-calls.csv },
              arguments: { labels: [outage, speed, price, installation], out: tagged.csv },
            }
      - user: "perfect thank you"
        means: []
  - name: "broadband bills"
    turns:
      - user: "who pays the most per month in broadband-calls.csv? top 3"
        means:
          - { tool: read_rows, rows: { file: broadband-calls.csv }, arguments: { sort: [monthlyBill desc], limit: 3 } }
      - user: "how many pay over 50 quid"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv, where: [monthlyBill>50] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "do any of them mention a price rise"
        means:
          - {
              tool: search_texts,
              rows: { file: broadband-calls.csv, where: [monthlyBill>50] },
              arguments: { query: { has: price }, all: { any_of: [true, null] } },
            }
      - user: "for all customers, average bill by how long they've been with us"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv },
              arguments: { group_by: [tenureBand], mean: monthlyBill },
            }
      - user: "save that as bills.md"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv },
              arguments: { group_by: [tenureBand], mean: monthlyBill, out: bills.md },
            }
  - name: "broadband engineers"
    turns:
      - user: "count engineer bookings by region in broadband-calls.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv, where: [engineerBooked=true] },
              arguments: { group_by: [region] },
            }
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv },
              arguments:
                {
                  group_by: { any_of: [[region, engineerBooked], [engineerBooked, region]] },
                  share_of: { any_of: [region, engineerBooked, null] },
                },
            }
      - user: "show the latest 5 calls where one was booked"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv, where: [engineerBooked=true] },
              arguments: { sort: [callDate desc], limit: 5 },
            }
      - user: "among all the engineer calls, how many talk about a missed appointment"
        means:
          - {
              tool: search_texts,
              rows: { file: broadband-calls.csv, where: [engineerBooked=true] },
              arguments: { query: { has: miss }, all: true },
            }
      - user: "stick those in a spreadsheet"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv, where: [engineerBooked=true], found: true },
              arguments: { out: { any_of: [{ has: .xlsx }, { has: .csv }] } },
            }
          - {
              tool: search_texts,
              rows: { file: broadband-calls.csv, where: [engineerBooked=true] },
              arguments: { query: { has: miss }, all: true, out: { any_of: [{ has: .xlsx }, { has: .csv }] } },
            }
      - user: "are there repeat notes anywhere in the file?"
        means:
          - { tool: find_duplicates, rows: { file: broadband-calls.csv } }
  - name: "broadband new starter"
    turns:
      - user: "what can you do?"
        means: []
      - user: "ok have a look at broadband-calls.csv"
        means:
          - { tool: inspect_file, rows: { file: broadband-calls.csv } }
      - user: "which queue gets most calls"
        means:
          - {
              tool: read_rows,
              rows: { file: broadband-calls.csv },
              arguments: { group_by: [agentQueue], sort: { any_of: [[count desc], null] } },
            }
      - user: "give me 5 themes for tech support"
        means:
          - {
              tool: find_topics,
              rows: { file: broadband-calls.csv, where: [agentQueue=Tech Support] },
              arguments: { topics: 5 },
            }
      - user: "report on tech support comparing regions"
        means:
          - {
              tool: write_report,
              rows: { file: broadband-calls.csv, where: [agentQueue=Tech Support] },
              arguments: { by: [region], out: { any_of: [$any, null] } },
            }
  - name: "dental basics"
    turns:
      - user: "How many responses are in dental survey.csv?"
        means:
          - { tool: read_rows, rows: { file: dental survey.csv }, arguments: { limit: { any_of: [0, null] } } }
          - { tool: inspect_file, rows: { file: dental survey.csv } }
      - user: "How many from each surgery?"
        means:
          - {
              tool: read_rows,
              rows: { file: dental survey.csv },
              arguments: { group_by: [Which surgery did you visit?] },
            }
      - user: "Are the comments mostly positive?"
        means:
          - { tool: detect_sentiment, rows: { file: dental survey.csv } }
          - { tool: read_rows, rows: { file: dental survey.csv }, arguments: { group_by: [sentiment] } }
      - user: "What do patients like?"
        means:
          - { tool: find_topics, rows: { file: dental survey.csv, where: [feedback_kinds=praise] } }
          - { tool: find_topics, rows: { file: dental survey.csv, where: [sentiment=positive] } }
      - user: "And what don't they like?"
        means:
          - { tool: find_topics, rows: { file: dental survey.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: dental survey.csv, where: [sentiment=negative] } }
      - user: "Thank you, very helpful."
        means: []
  - name: "dental nervous"
    turns:
      - user: "how many nervous patients in dental survey.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: dental survey.csv, where: [Are you nervous about dental visits?=Yes] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what do they talk about"
        means:
          - { tool: find_topics, rows: { file: dental survey.csv, where: [Are you nervous about dental visits?=Yes] } }
      - user: "do any of them mention needles"
        means:
          - {
              tool: search_texts,
              rows: { file: dental survey.csv, where: [Are you nervous about dental visits?=Yes] },
              arguments: { query: { has: needle }, all: { any_of: [true, null] } },
            }
      - user: "average pain for nervous vs not nervous"
        means:
          - {
              tool: read_rows,
              rows: { file: dental survey.csv },
              arguments: { group_by: [Are you nervous about dental visits?], mean: Pain score (0-10) },
            }
      - user: "what would the nervous ones like us to change?"
        means:
          - {
              tool: find_topics,
              rows:
                { file: dental survey.csv, where: [Are you nervous about dental visits?=Yes, feedback_kinds=request] },
            }
  - name: "dental waiting"
    turns:
      - user: "average wait at each practice in dental survey.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: dental survey.csv },
              arguments: { group_by: [Which surgery did you visit?], mean: Wait in reception (min) },
            }
      - user: "how many were kept waiting more than 20 minutes"
        means:
          - {
              tool: read_rows,
              rows: { file: dental survey.csv, where: [Wait in reception (min)>20] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "just at riverside"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: dental survey.csv,
                  where: [Wait in reception (min)>20, Which surgery did you visit?=Riverside],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "no sorry, mill lane"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: dental survey.csv,
                  where: [Wait in reception (min)>20, Which surgery did you visit?=Mill Lane],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "show them, longest wait first"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: dental survey.csv,
                  where: [Wait in reception (min)>20, Which surgery did you visit?=Mill Lane],
                },
              arguments: { limit: { any_of: [$any, null] }, sort: [Wait in reception (min) desc] },
            }
      - user: "can you print that for me"
        means: []
  - name: "dental ratings"
    turns:
      - user: "breakdown of the overall rating in dental survey.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: dental survey.csv },
              arguments: { group_by: [How was your visit overall?] },
            }
      - user: "let me see the poor and very poor ones"
        means:
          - {
              tool: read_rows,
              rows: { file: dental survey.csv, where: [How was your visit overall?=Poor|Very poor] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "what treatments did they have"
        means:
          - {
              tool: read_rows,
              rows: { file: dental survey.csv, where: [How was your visit overall?=Poor|Very poor] },
              arguments: { group_by: [Treatment received] },
            }
      - user: "any common themes among them?"
        means:
          - {
              tool: find_topics,
              rows: { file: dental survey.csv, where: [How was your visit overall?=Poor|Very poor] },
            }
      - user: "save those responses as unhappy patients.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: dental survey.csv, where: [How was your visit overall?=Poor|Very poor] },
              arguments: { out: unhappy patients.xlsx },
            }
          - {
              tool: find_topics,
              rows: { file: dental survey.csv, where: [How was your visit overall?=Poor|Very poor] },
              arguments: { out: unhappy patients.xlsx },
            }
  - name: "dental nhs"
    turns:
      - user: "dental survey.csv, how many are NHS and how many private?"
        means:
          - { tool: read_rows, rows: { file: dental survey.csv }, arguments: { group_by: [Patient type] } }
          - {
              tool: read_rows,
              rows: { file: dental survey.csv, where: [Patient type=NHS|Private] },
              arguments: { group_by: [Patient type] },
            }
      - user: "do the different types of patient bring up different things?"
        means:
          - { tool: compare_groups, rows: { file: dental survey.csv }, arguments: { by: Patient type } }
      - user: "how many private patients mention cost"
        means:
          - {
              tool: search_texts,
              rows: { file: dental survey.csv, where: [Patient type=Private] },
              arguments: { query: { has: cost }, all: true },
            }
      - user: "and people on the plan?"
        means:
          - {
              tool: search_texts,
              rows: { file: dental survey.csv, where: [Patient type=Monthly plan] },
              arguments: { query: { has: cost }, all: true },
            }
      - user: "sentiment for everyone who isn't NHS"
        means:
          - { tool: detect_sentiment, rows: { file: dental survey.csv, where: [Patient type!=NHS] } }
          - {
              tool: read_rows,
              rows: { file: dental survey.csv, where: [Patient type!=NHS] },
              arguments: { group_by: [sentiment] },
            }
      - user: "does it differ by age, across all patients?"
        means:
          - { tool: compare_groups, rows: { file: dental survey.csv }, arguments: { by: Age group, of: sentiment } }
  - name: "dental pain"
    turns:
      - user: "which treatment hurts most on average? dental survey.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: dental survey.csv },
              arguments:
                {
                  group_by: [Treatment received],
                  mean: Pain score (0-10),
                  sort: { any_of: [[mean desc], [mean], null] },
                },
            }
      - user: "show root canals with pain 7 or above"
        means:
          - {
              tool: read_rows,
              rows: { file: dental survey.csv, where: [Treatment received=Root canal, Pain score (0-10)>=7] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "add extractions too"
        means:
          - {
              tool: read_rows,
              rows:
                { file: dental survey.csv, where: [Treatment received=Root canal|Extraction, Pain score (0-10)>=7] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "how many patients had no pain at all, any treatment"
        means:
          - {
              tool: read_rows,
              rows: { file: dental survey.csv, where: [Pain score (0-10)=0] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "is it normal for a filling to ache for a week?"
        means: []
  - name: "dental topic names"
    turns:
      - user: "group the comments in dental survey.csv into topics"
        means:
          - { tool: find_topics, rows: { file: dental survey.csv } }
      - user: "fewer please, 5"
        means:
          - { tool: find_topics, rows: { file: dental survey.csv }, arguments: { topics: 5 } }
      - user: "what's in topic 3? show some"
        means:
          - {
              tool: read_rows,
              rows: { file: dental survey.csv, where: [topic=3] },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            }
      - user: "rename 3 to Reception and 0 to Booking"
        means:
          - {
              tool: label_topics,
              rows: { file: dental survey.csv },
              arguments: { labels: { any_of: [[3=Reception, 0=Booking], [0=Booking, 3=Reception]] } },
            }
      - user: "join 1 and 2"
        means:
          - { tool: label_topics, rows: { file: dental survey.csv }, arguments: { merge: { any_of: [[1+2], [2+1]] } } }
      - user: "make a word doc of the results for our practice meeting"
        means:
          - { tool: write_report, rows: { file: dental survey.csv }, arguments: { out: { has: .docx } } }
  - name: "dental high street"
    turns:
      - user: "I manage the High Street surgery. What are our patients complaining about in dental survey.csv?"
        means:
          - {
              tool: find_topics,
              rows:
                { file: dental survey.csv, where: [Which surgery did you visit?=High Street, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: dental survey.csv, where: [Which surgery did you visit?=High Street, sentiment=negative] },
            }
      - user: "Does anyone at ours mention parking?"
        means:
          - {
              tool: search_texts,
              rows: { file: dental survey.csv, where: [Which surgery did you visit?=High Street] },
              arguments: { query: { has: parking }, all: { any_of: [true, null] } },
            }
      - user: "How many of our patients rated us excellent?"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: dental survey.csv,
                  where: [Which surgery did you visit?=High Street, How was your visit overall?=Excellent],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Show me three of those for the noticeboard"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: dental survey.csv,
                  where: [Which surgery did you visit?=High Street, How was your visit overall?=Excellent],
                },
              arguments: { limit: 3 },
            }
      - user: "Now overall ratings for all three surgeries side by side"
        means:
          - {
              tool: read_rows,
              rows: { file: dental survey.csv },
              arguments:
                {
                  group_by:
                    {
                      any_of:
                        [
                          [Which surgery did you visit?, How was your visit overall?],
                          [How was your visit overall?, Which surgery did you visit?],
                        ],
                    },
                  share_of: { any_of: [Which surgery did you visit?, How was your visit overall?, null] },
                },
            }
      - user: "The team will be pleased"
        means: []
  - name: "dental ages"
    turns:
      - user: "ages of the people in dental survey.csv"
        means:
          - { tool: read_rows, rows: { file: dental survey.csv }, arguments: { group_by: [Age group] } }
      - user: "what do the over 65s say"
        means:
          - { tool: find_topics, rows: { file: dental survey.csv, where: [Age group=65+] } }
      - user: "and under 35s"
        means:
          - { tool: find_topics, rows: { file: dental survey.csv, where: [Age group=18-34] } }
      - user: "how many didnt give an age"
        means:
          - {
              tool: read_rows,
              rows: { file: dental survey.csv, where: [Age group=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how many aged 50 and up came for a checkup"
        means:
          - {
              tool: read_rows,
              rows: { file: dental survey.csv, where: [Age group=50-64|65+, Treatment received=Check-up] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "dental categories"
    turns:
      - user: "put the dental survey.csv comments under staff, cleanliness, booking or cost"
        means:
          - {
              tool: classify_texts,
              rows: { file: dental survey.csv },
              arguments: { labels: [staff, cleanliness, booking, cost] },
            }
      - user: "5 examples of booking"
        means:
          - {
              tool: read_rows,
              rows: { file: dental survey.csv, where: [predicted_label=booking] },
              arguments: { limit: 5 },
            }
      - user: "how do people feel in the staff category"
        means:
          - { tool: detect_sentiment, rows: { file: dental survey.csv, where: [predicted_label=staff] } }
          - {
              tool: read_rows,
              rows: { file: dental survey.csv, where: [predicted_label=staff] },
              arguments: { group_by: [sentiment] },
            }
      - user: "count the categories per surgery"
        means:
          - {
              tool: read_rows,
              rows: { file: dental survey.csv },
              arguments:
                {
                  group_by:
                    {
                      any_of:
                        [
                          [predicted_label, Which surgery did you visit?],
                          [Which surgery did you visit?, predicted_label],
                        ],
                    },
                  share_of: { any_of: [predicted_label, Which surgery did you visit?, null] },
                },
            }
      - user: 'is "the hygienist was thorough but a bit rough" positive or negative'
        means:
          - { tool: detect_sentiment, arguments: { texts: [the hygienist was thorough but a bit rough] } }
  - name: "dental change"
    turns:
      - user: "responses per quarter in dental survey.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: dental survey.csv },
              arguments: { group_by: [Appointment date], period: quarter },
            }
      - user: "is the mood getting better or worse over time?"
        means:
          - {
              tool: compare_groups,
              rows: { file: dental survey.csv },
              arguments:
                { by: { any_of: [Appointment date, null] }, of: sentiment, period: { any_of: [quarter, null] } },
            }
      - user: "we changed booking system on 1 July 2026. what are the complaints since then"
        means:
          - {
              tool: find_topics,
              rows: { file: dental survey.csv, where: [Appointment date>=2026-07-01, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: dental survey.csv, where: [Appointment date>=2026-07-01, sentiment=negative] },
            }
      - user: "and before that?"
        means:
          - {
              tool: find_topics,
              rows: { file: dental survey.csv, where: [Appointment date<2026-07-01, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: dental survey.csv, where: [Appointment date<2026-07-01, sentiment=negative] },
            }
      - user: "average wait month by month, all dates"
        means:
          - {
              tool: read_rows,
              rows: { file: dental survey.csv },
              arguments: { group_by: [Appointment date], period: month, mean: Wait in reception (min) },
            }
      - user: "ok I'll come back to this after lunch"
        means: []
  - name: "dental cancellations"
    turns:
      - user: "anything about cancelled appointments in dental survey.csv?"
        means:
          - {
              tool: search_texts,
              rows: { file: dental survey.csv },
              arguments: { query: { has: cancel }, all: { any_of: [true, null] } },
            }
      - user: "show me 20"
        means:
          - { tool: search_texts, rows: { file: dental survey.csv }, arguments: { query: { has: cancel }, limit: 20 } }
      - user: "did anyone send in the same comment twice? check the whole survey"
        means:
          - { tool: find_duplicates, rows: { file: dental survey.csv } }
      - user: "show comments where the patient asks a question"
        means:
          - {
              tool: read_rows,
              rows: { file: dental survey.csv, where: [feedback_kinds=question] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "do a report on the full survey titled Patient Voice"
        means:
          - {
              tool: write_report,
              rows: { file: dental survey.csv },
              arguments: { title: Patient Voice, out: { any_of: [$any, null] } },
            }
  - name: "donors start"
    turns:
      - user: "tell me about the file donor_survey.csv"
        means:
          - { tool: inspect_file, rows: { file: donor_survey.csv } }
      - user: "what are the main things our donors say?"
        means:
          - { tool: find_topics, rows: { file: donor_survey.csv } }
      - user: "which of those topics are most negative"
        means:
          - { tool: detect_sentiment, rows: { file: donor_survey.csv } }
          - {
              tool: read_rows,
              rows: { file: donor_survey.csv },
              arguments:
                {
                  group_by: { any_of: [[topic, sentiment], [sentiment, topic]] },
                  share_of: { any_of: [topic, sentiment, null] },
                },
            }
      - user: "examples from topic 0 please"
        means:
          - {
              tool: read_rows,
              rows: { file: donor_survey.csv, where: [topic=0] },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            }
      - user: "only the negative ones"
        means:
          - {
              tool: read_rows,
              rows: { file: donor_survey.csv, where: [topic=0, sentiment=negative] },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            }
      - user: "write up the whole survey for the trustees, in Word"
        means:
          - { tool: write_report, rows: { file: donor_survey.csv }, arguments: { out: { has: .docx } } }
  - name: "donors lapsed"
    turns:
      - user: "how many lapsed donors answered donor_survey.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: donor_survey.csv, where: [Donor Type=Lapsed] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how did we recruit them"
        means:
          - {
              tool: read_rows,
              rows: { file: donor_survey.csv, where: [Donor Type=Lapsed] },
              arguments: { group_by: [acq_channel] },
            }
      - user: "what are they unhappy about"
        means:
          - { tool: find_topics, rows: { file: donor_survey.csv, where: [Donor Type=Lapsed, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: donor_survey.csv, where: [Donor Type=Lapsed, sentiment=negative] } }
      - user: "how many of the lapsed mention cost of living"
        means:
          - {
              tool: search_texts,
              rows: { file: donor_survey.csv, where: [Donor Type=Lapsed] },
              arguments: { query: { has: cost of living }, all: true },
            }
      - user: "that's sad but not surprising"
        means: []
  - name: "donors gifts"
    turns:
      - user: "Average gift in donor_survey.csv?"
        means:
          - {
              tool: read_rows,
              rows: { file: donor_survey.csv },
              arguments: { limit: { any_of: [0, null] }, mean: Last Gift },
            }
      - user: "For each appeal"
        means:
          - { tool: read_rows, rows: { file: donor_survey.csv }, arguments: { group_by: [Appeal], mean: Last Gift } }
      - user: "Show the 5 largest donations"
        means:
          - { tool: read_rows, rows: { file: donor_survey.csv }, arguments: { sort: [Last Gift desc], limit: 5 } }
      - user: "Who gave over £250 without gift aid?"
        means:
          - {
              tool: read_rows,
              rows: { file: donor_survey.csv, where: [Last Gift>250, Gift Aid=No] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Save that list as giftaid_chase.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: donor_survey.csv, where: [Last Gift>250, Gift Aid=No] },
              arguments: { out: giftaid_chase.csv },
            }
      - user: "Can you submit the claim to HMRC too?"
        means: []
  - name: "donors contact"
    turns:
      - user: "do people think we contact them too often? counts from donor_survey.csv"
        means:
          - { tool: read_rows, rows: { file: donor_survey.csv }, arguments: { group_by: [How often we contact you] } }
          - {
              tool: read_rows,
              rows: { file: donor_survey.csv, where: [How often we contact you=Too much] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "cross the contact answers with donor type"
        means:
          - {
              tool: read_rows,
              rows: { file: donor_survey.csv },
              arguments:
                {
                  group_by:
                    { any_of: [[How often we contact you, Donor Type], [Donor Type, How often we contact you]] },
                  share_of: { any_of: [How often we contact you, Donor Type, null] },
                },
            }
      - user: "read me some comments from the too much group"
        means:
          - {
              tool: read_rows,
              rows: { file: donor_survey.csv, where: [How often we contact you=Too much] },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            }
      - user: "do any of that group talk about phone calls"
        means:
          - {
              tool: search_texts,
              rows: { file: donor_survey.csv, where: [How often we contact you=Too much] },
              arguments: { query: { has: phone }, all: { any_of: [true, null] } },
            }
      - user: "how many regular givers want to hear from us more"
        means:
          - {
              tool: read_rows,
              rows: { file: donor_survey.csv, where: [Donor Type=Regular giver, How often we contact you=Too little] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "donors trust"
    turns:
      - user: "results of the trust question in donor_survey.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: donor_survey.csv },
              arguments: { group_by: [I trust you to spend my money well] },
            }
      - user: "how many disagree, including strongly"
        means:
          - {
              tool: read_rows,
              rows: { file: donor_survey.csv, where: [I trust you to spend my money well=Disagree|Strongly disagree] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "themes in what they wrote"
        means:
          - {
              tool: find_topics,
              rows: { file: donor_survey.csv, where: [I trust you to spend my money well=Disagree|Strongly disagree] },
            }
      - user: "topic 1 should be called Admin costs"
        means:
          - {
              tool: label_topics,
              rows: { file: donor_survey.csv, where: [I trust you to spend my money well=Disagree|Strongly disagree] },
              arguments: { labels: [1=Admin costs] },
            }
      - user: "looking at everyone, does trust differ by appeal?"
        means:
          - {
              tool: compare_groups,
              rows: { file: donor_survey.csv },
              arguments: { by: Appeal, of: I trust you to spend my money well },
            }
          - {
              tool: compare_groups,
              rows: { file: donor_survey.csv },
              arguments: { by: I trust you to spend my money well, of: Appeal },
            }
      - user: "cheers"
        means: []
  - name: "donors doorstep"
    turns:
      - user: "donor_survey.csv - count by acquisition channel"
        means:
          - { tool: read_rows, rows: { file: donor_survey.csv }, arguments: { group_by: [acq_channel] } }
      - user: "how do the doorstep signups feel"
        means:
          - { tool: detect_sentiment, rows: { file: donor_survey.csv, where: [acq_channel=Door to door] } }
          - {
              tool: read_rows,
              rows: { file: donor_survey.csv, where: [acq_channel=Door to door] },
              arguments: { group_by: [sentiment] },
            }
      - user: "search their comments for pushy fundraisers"
        means:
          - {
              tool: search_texts,
              rows: { file: donor_survey.csv, where: [acq_channel=Door to door] },
              arguments: { query: { has: pushy }, all: { any_of: [true, null] } },
            }
      - user: "try that on everyone"
        means:
          - {
              tool: search_texts,
              rows: { file: donor_survey.csv },
              arguments: { query: { has: pushy }, all: { any_of: [true, null] } },
            }
      - user: "is sentiment really different between the channels"
        means:
          - { tool: compare_groups, rows: { file: donor_survey.csv }, arguments: { by: acq_channel, of: sentiment } }
  - name: "donors loyal"
    turns:
      - user: "how many in donor_survey.csv have supported us for 10 years or more"
        means:
          - {
              tool: read_rows,
              rows: { file: donor_survey.csv, where: [Yrs Supporting>=10] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what do they praise us for"
        means:
          - { tool: find_topics, rows: { file: donor_survey.csv, where: [Yrs Supporting>=10, feedback_kinds=praise] } }
          - { tool: find_topics, rows: { file: donor_survey.csv, where: [Yrs Supporting>=10, sentiment=positive] } }
      - user: "how many of those long-timers have pledged a legacy"
        means:
          - {
              tool: read_rows,
              rows: { file: donor_survey.csv, where: [Yrs Supporting>=10, Donor Type=Legacy pledger] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "now show me people who've been with us under 2 years"
        means:
          - {
              tool: read_rows,
              rows: { file: donor_survey.csv, where: [Yrs Supporting<2] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "whats their avg donation"
        means:
          - {
              tool: read_rows,
              rows: { file: donor_survey.csv, where: [Yrs Supporting<2] },
              arguments: { limit: { any_of: [0, null] }, mean: Last Gift },
            }
      - user: "and their suggestions, what are they asking for?"
        means:
          - { tool: find_topics, rows: { file: donor_survey.csv, where: [Yrs Supporting<2, feedback_kinds=request] } }
  - name: "donors appeals"
    turns:
      - user: "which appeal has the most donors in donor_survey.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: donor_survey.csv },
              arguments: { group_by: [Appeal], sort: { any_of: [[count desc], null] } },
            }
      - user: "topics for the winter one"
        means:
          - { tool: find_topics, rows: { file: donor_survey.csv, where: [Appeal=Winter Shelter] } }
      - user: "and water"
        means:
          - { tool: find_topics, rows: { file: donor_survey.csv, where: [Appeal=Clean Water] } }
      - user: "compare topics across all the appeals"
        means:
          - { tool: compare_groups, rows: { file: donor_survey.csv }, arguments: { by: Appeal } }
      - user: "make a report broken down by appeal"
        means:
          - {
              tool: write_report,
              rows: { file: donor_survey.csv },
              arguments: { by: [Appeal], out: { any_of: [$any, null] } },
            }
      - user: "same again as excel"
        means:
          - { tool: write_report, rows: { file: donor_survey.csv }, arguments: { by: [Appeal], out: { has: .xlsx } } }
  - name: "donors coding"
    turns:
      - user: "Please categorise donor_survey.csv into impact, mailings, payments and volunteering"
        means:
          - {
              tool: classify_texts,
              rows: { file: donor_survey.csv },
              arguments: { labels: [impact, mailings, payments, volunteering] },
            }
      - user: "Drop volunteering and run it again"
        means:
          - {
              tool: classify_texts,
              rows: { file: donor_survey.csv },
              arguments: { labels: [impact, mailings, payments] },
            }
      - user: "Can I see the payments ones?"
        means:
          - {
              tool: read_rows,
              rows: { file: donor_survey.csv, where: [predicted_label=payments] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "How many of them are one off donors?"
        means:
          - {
              tool: read_rows,
              rows: { file: donor_survey.csv, where: [predicted_label=payments, Donor Type=One-off donor] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "You've saved me an afternoon"
        means: []
  - name: "donors years"
    turns:
      - user: "replies per year in donor_survey.csv"
        means:
          - { tool: read_rows, rows: { file: donor_survey.csv }, arguments: { group_by: [submitted], period: year } }
      - user: "what did people write about in 2026"
        means:
          - { tool: find_topics, rows: { file: donor_survey.csv, where: [submitted=2026] } }
      - user: "split topic 2 into smaller ones"
        means:
          - { tool: find_topics, rows: { file: donor_survey.csv, where: [submitted=2026, topic=2] } }
      - user: "over both years, what's rising or falling?"
        means:
          - {
              tool: compare_groups,
              rows: { file: donor_survey.csv },
              arguments: { by: { any_of: [submitted, null] }, period: { any_of: [year, null] } },
            }
      - user: "show the most recent 3 replies"
        means:
          - { tool: read_rows, rows: { file: donor_survey.csv }, arguments: { sort: [submitted desc], limit: 3 } }
  - name: "donors newsletter"
    turns:
      - user: "how many donors mention the newsletter in donor_survey.csv"
        means:
          - {
              tool: search_texts,
              rows: { file: donor_survey.csv },
              arguments: { query: { has: newsletter }, all: true },
            }
      - user: "are those comments positive or not"
        means:
          - { tool: detect_sentiment, rows: { file: donor_survey.csv, found: true } }
          - { tool: read_rows, rows: { file: donor_survey.csv, found: true }, arguments: { group_by: [sentiment] } }
      - user: "now find anything in the survey on direct debits"
        means:
          - {
              tool: search_texts,
              rows: { file: donor_survey.csv },
              arguments: { query: { has: direct debit }, all: { any_of: [true, null] } },
            }
      - user: 'are "how do I cancel my donation?" and "how can I stop giving?" the same question'
        means:
          - { tool: compare_questions, arguments: { a: how do I cancel my donation?, b: how can I stop giving? } }
      - user: "whats the word for money left to someone in a will"
        means:
          - { tool: guess_word, arguments: { definitions: [{ has: will }] } }
  - name: "donors check"
    turns:
      - user: "morning! happy new year"
        means: []
      - user: "look for duplicates in donor_survey.csv"
        means:
          - { tool: find_duplicates, rows: { file: donor_survey.csv } }
      - user: "save the result to dupes.xlsx"
        means:
          - { tool: find_duplicates, rows: { file: donor_survey.csv }, arguments: { out: dupes.xlsx } }
          - { tool: read_rows, rows: { file: donor_survey.csv }, arguments: { out: dupes.xlsx } }
      - user: "what share of all donors ticked gift aid"
        means:
          - { tool: read_rows, rows: { file: donor_survey.csv }, arguments: { group_by: [Gift Aid] } }
          - {
              tool: read_rows,
              rows: { file: donor_survey.csv, where: [Gift Aid=Yes] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "how many have no channel recorded"
        means:
          - {
              tool: read_rows,
              rows: { file: donor_survey.csv, where: [acq_channel=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what did supporter S17 say?"
        means:
          - { tool: read_rows, rows: { file: donor_survey.csv, where: [Supporter URN=S17] } }
