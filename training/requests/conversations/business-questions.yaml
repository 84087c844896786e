# Model-written and model-labelled: self-contained business questions that name a subject or compare groups.
conversations:
  - name: "tickets.csv business questions 1"
    turns:
      - user: "open tickets.csv"
        means:
          - { tool: inspect_file, rows: { file: tickets.csv } }
      - user: "cancellation requests per channel"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [channel], sort: { any_of: [$any, null] } },
            }
          - { tool: compare_groups, rows: { file: tickets.csv, found: true }, arguments: { by: channel } }
      - user: "Are the channels really rated differently, or is that chance?"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: rating, of: channel } }
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: [channel], sort: { any_of: [$any, null] }, mean: rating },
            }
      - user: "late parcels vs damaged parcels, which is more common"
        means:
          - {
              tool: classify_texts,
              rows: { file: tickets.csv },
              arguments: { labels: [{ has: late parcels }, { has: damaged parcels }] },
            }
      - user: "What does each channel complain of?"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: channel } }
      - user: "Is the dark roast going down well?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, found: true } }
      - user: "Which channel has the crossest customers?"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: channel, of: sentiment } }
      - user: "Give the chat team five things to act on."
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [channel=chat, feedback_kinds=problem] } }
      - user: "In May, how many wrote in about a missing parcel?"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: [created=2026-05] },
              arguments: { query: { has: parcel }, all: true },
            }
  - name: "tickets.csv business questions 2"
    turns:
      - user: "What are the main themes in tickets.csv?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "Is freshness a bigger deal on email or on the web form?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv, where: [channel=email|web form], found: true },
              arguments: { by: channel },
            }
          - { tool: compare_groups, rows: { file: tickets.csv, found: true }, arguments: { by: channel } }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=email|web form], found: true },
              arguments: { group_by: [channel], sort: { any_of: [$any, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [channel], sort: { any_of: [$any, null] } },
            }
      - user: "Is the checkout liked or loathed?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, found: true } }
      - user: "Is chat friendlier in tone than the web form?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv, where: [channel=chat|web form] },
              arguments: { by: channel, of: sentiment },
            }
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: channel, of: sentiment } }
      - user: "Are customers happy with how repairs are handled?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, found: true } }
      - user: "Do fewer people mention tracking these days?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: { any_of: [month, week, quarter] } },
            }
          - { tool: compare_groups, rows: { file: tickets.csv, found: true } }
      - user: "Do they think the subscription is good value?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, found: true } }
      - user: "Which is the bigger headache, billing or delivery?"
        means:
          - {
              tool: classify_texts,
              rows: { file: tickets.csv },
              arguments: { labels: [{ has: billing }, { has: delivery }] },
            }
      - user: "Stale coffee - how widespread is that?"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: stale }, all: true } }
  - name: "tickets.csv business questions 3"
    turns:
      - user: "Take a look at tickets.csv"
        means:
          - { tool: inspect_file, rows: { file: tickets.csv } }
      - user: "What do chat users raise that email users don't?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv, where: [channel=chat|email] },
              arguments: { by: channel },
            }
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: channel } }
      - user: "The 3 newest tickets about the courier, please"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { sort: [created desc], limit: 3 } }
      - user: "Is the grinder mostly an email subject?"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv, found: true }, arguments: { by: channel } }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [channel], sort: { any_of: [$any, null] } },
            }
      - user: "Do we get more tickets on passwords or on refunds?"
        means:
          - {
              tool: classify_texts,
              rows: { file: tickets.csv },
              arguments: { labels: [{ has: passwords }, { has: refunds }] },
            }
      - user: "Do different channels bring us different problems?"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: channel } }
      - user: "What are customers telling us about the courier?"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: courier }, all: { any_of: [true, null] } },
            }
      - user: "What percentage of web form tickets mention a discount code?"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: [channel=web form] },
              arguments: { query: { has: discount }, all: true },
            }
      - user: "Are any chat users reporting a jammed grinder?"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: [channel=chat] },
              arguments: { query: { has: grinder }, all: { any_of: [true, null] } },
            }
  - name: "tickets.csv business questions 4"
    turns:
      - user: "How do people feel in tickets.csv?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv } }
      - user: "Is the ratings gap between web form and email significant?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv, where: [channel=web form|email] },
              arguments: { by: rating, of: channel },
            }
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: rating, of: channel } }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=web form|email] },
              arguments: { group_by: [channel], sort: { any_of: [$any, null] }, mean: rating },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: [channel], sort: { any_of: [$any, null] }, mean: rating },
            }
      - user: "Is our packaging seen as good or bad?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, found: true } }
      - user: "Have ratings slipped since the start of the year?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: [created], mean: rating, period: { any_of: [month, week, quarter] } },
            }
      - user: "Brief me on January."
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [created=2026-01] } }
      - user: "Sum up the chat tickets in 100 words."
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [channel=chat] } }
      - user: "Has the average rating fallen over time?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: [created], mean: rating, period: { any_of: [month, week, quarter] } },
            }
      - user: "Pick two kind remarks for the all-hands"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [sentiment=positive] }, arguments: { limit: 2 } }
      - user: "What's the word on the brew timer?"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: timer }, all: { any_of: [true, null] } },
            }
  - name: "tickets.csv business questions 5"
    turns:
      - user: "what columns does tickets.csv have"
        means:
          - { tool: inspect_file, rows: { file: tickets.csv } }
      - user: "What do low raters go on about that high raters never do?"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: rating } }
      - user: "Has the wrong address issue gone away?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: { any_of: [month, week, quarter] } },
            }
          - { tool: compare_groups, rows: { file: tickets.csv, found: true } }
      - user: "Which pain points deserve priority?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [feedback_kinds=problem] } }
      - user: "A short recap of the second quarter, please"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [created=2026-Q2] } }
      - user: "Are emailers harsher than people on chat?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv, where: [channel=chat|email] },
              arguments: { by: channel, of: sentiment },
            }
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: channel, of: sentiment } }
      - user: "Show the three worst comments about the grinder"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { sort: [rating], limit: 3 } }
      - user: "What were the main things going wrong in April?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [created=2026-04, feedback_kinds=problem] } }
      - user: "Does anyone say the tracking link is broken?"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: tracking }, all: { any_of: [true, null] } },
            }
  - name: "tickets.csv business questions 6"
    turns:
      - user: "Find the topics in tickets.csv"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "Summarise February in five bullets"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [created=2026-02] } }
      - user: "Tell me if voucher trouble is dying down."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: { any_of: [month, week, quarter] } },
            }
          - { tool: compare_groups, rows: { file: tickets.csv, found: true } }
      - user: "Rank the channels by gripes about discount codes"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [channel], sort: { any_of: [$any, null] } },
            }
      - user: "I have ten minutes with the founder. What are our biggest problems?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [feedback_kinds=problem] } }
      - user: "How did people feel about shipping in March?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, where: [created=2026-03], found: true } }
      - user: "Give me the five latest quotes on refunds"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { sort: [created desc], limit: 5 } }
      - user: "I'm meeting the roaster tomorrow. What's being said about burnt beans?"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: burnt }, all: { any_of: [true, null] } },
            }
      - user: "How often does the checkout come up?"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: checkout }, all: true } }
  - name: "tickets.csv business questions 7"
    turns:
      - user: "open tickets.csv"
        means:
          - { tool: inspect_file, rows: { file: tickets.csv } }
      - user: "worst 4 on the app crashing"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { sort: [rating], limit: 4 } }
      - user: "Is burnt taste a growing complaint?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: { any_of: [month, week, quarter] } },
            }
          - { tool: compare_groups, rows: { file: tickets.csv, found: true } }
      - user: "sentiment on the grinder for each channel"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv, found: true },
              arguments: { by: channel, of: sentiment },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [channel, sentiment], share_of: { any_of: [channel, null] } },
            }
      - user: "Has talk of cancelling picked up over the year?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: { any_of: [month, week, quarter] } },
            }
          - { tool: compare_groups, rows: { file: tickets.csv, found: true } }
      - user: "Can I have five happy comments to cheer up the team?"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [sentiment=positive] }, arguments: { limit: 5 } }
      - user: "Are people writing more about pausing or cancelling?"
        means:
          - {
              tool: classify_texts,
              rows: { file: tickets.csv },
              arguments: { labels: [{ has: pausing }, { has: cancelling }] },
            }
      - user: "How do subscribers feel about the espresso?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, found: true } }
      - user: "what have ppl written re student discounts"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: student }, all: { any_of: [true, null] } },
            }
  - name: "tickets.csv business questions 8"
    turns:
      - user: "What are the main themes in tickets.csv?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "Are we hearing more about broken grinders lately?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: { any_of: [month, week, quarter] } },
            }
          - { tool: compare_groups, rows: { file: tickets.csv, found: true } }
      - user: "Are chat ratings heading up or down?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=chat] },
              arguments: { group_by: [created], mean: rating, period: { any_of: [month, week, quarter] } },
            }
      - user: "Marketing wants six positive testimonials."
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [sentiment=positive] }, arguments: { limit: 6 } }
      - user: "Describe the whole inbox in 50 words"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "Overview of web form tickets, three sentences max"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [channel=web form] } }
      - user: "Does how they contact us have a bearing on the rating they give?"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: rating, of: channel } }
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: [channel], sort: { any_of: [$any, null] }, mean: rating },
            }
      - user: "Where should engineering put its effort?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [feedback_kinds=problem] } }
      - user: "Is there any talk of the warranty?"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: warranty }, all: { any_of: [true, null] } },
            }
  - name: "tickets.csv business questions 9"
    turns:
      - user: "Take a look at tickets.csv"
        means:
          - { tool: inspect_file, rows: { file: tickets.csv } }
      - user: "Did our scores recover in the spring?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: [created], mean: rating, period: { any_of: [month, week, quarter] } },
            }
      - user: "Is chat more upset about billing than email is?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv, where: [channel=chat|email], found: true },
              arguments: { by: channel, of: sentiment },
            }
          - {
              tool: compare_groups,
              rows: { file: tickets.csv, found: true },
              arguments: { by: channel, of: sentiment },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=chat|email], found: true },
              arguments: { group_by: [channel, sentiment], share_of: { any_of: [channel, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [channel, sentiment], share_of: { any_of: [channel, null] } },
            }
      - user: "Customer support: thumbs up or thumbs down?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, found: true } }
      - user: "Which channel hears least about overcharging?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [channel], sort: { any_of: [$any, null] } },
            }
      - user: "Through which channel do people moan most about the app?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [channel], sort: { any_of: [$any, null] } },
            }
      - user: "Have password reset problems tailed off?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: { any_of: [month, week, quarter] } },
            }
          - { tool: compare_groups, rows: { file: tickets.csv, found: true } }
      - user: "Which channel gets the most complaints about shipping?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [channel], sort: { any_of: [$any, null] } },
            }
      - user: "Does the channel affect how often cancelling is mentioned?"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv, found: true }, arguments: { by: channel } }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [channel], sort: { any_of: [$any, null] } },
            }
  - name: "tickets.csv business questions 10"
    turns:
      - user: "How do people feel in tickets.csv?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv } }
      - user: "Give me the gist of June"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [created=2026-06] } }
      - user: "Is chat rated lower than email?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv, where: [channel=chat|email] },
              arguments: { by: rating, of: channel },
            }
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: rating, of: channel } }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=chat|email] },
              arguments: { group_by: [channel], sort: { any_of: [$any, null] }, mean: rating },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: [channel], sort: { any_of: [$any, null] }, mean: rating },
            }
      - user: "Pull the six worst quotes about billing for my slides"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { sort: [rating], limit: 6 } }
      - user: "What's the rating trend?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: [created], mean: rating, period: { any_of: [month, week, quarter] } },
            }
      - user: "I need the 5 lowest-rated tickets on delivery"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { sort: [rating], limit: 5 } }
      - user: "Is the annual plan thought to be a good deal?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, found: true } }
      - user: "Which lot talks about vouchers more, chat or email?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv, where: [channel=chat|email], found: true },
              arguments: { by: channel },
            }
          - { tool: compare_groups, rows: { file: tickets.csv, found: true }, arguments: { by: channel } }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=chat|email], found: true },
              arguments: { group_by: [channel], sort: { any_of: [$any, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [channel], sort: { any_of: [$any, null] } },
            }
      - user: "What was the story of email in March?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [channel=email, created=2026-03] } }
  - name: "tickets.csv business questions 11"
    turns:
      - user: "what columns does tickets.csv have"
        means:
          - { tool: inspect_file, rows: { file: tickets.csv } }
      - user: "What are the four most recent comments on stale beans?"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { sort: [created desc], limit: 4 } }
      - user: "What most needs fixing for web form users?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [channel=web form, feedback_kinds=problem] } }
      - user: "Does shipping draw more complaints than billing?"
        means:
          - {
              tool: classify_texts,
              rows: { file: tickets.csv },
              arguments: { labels: [{ has: shipping }, { has: billing }] },
            }
      - user: "Is email really gloomier, or am I imagining it?"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: channel, of: sentiment } }
      - user: "Top faults, in three bullets"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [feedback_kinds=problem] } }
      - user: "Break the login problems down by channel."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [channel], sort: { any_of: [$any, null] } },
            }
          - { tool: compare_groups, rows: { file: tickets.csv, found: true }, arguments: { by: channel } }
      - user: "For chat customers, which matters more, login or checkout?"
        means:
          - {
              tool: classify_texts,
              rows: { file: tickets.csv, where: [channel=chat] },
              arguments: { labels: [{ has: login }, { has: checkout }] },
            }
      - user: "Are delivery delays raised more often through the web form?"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv, found: true }, arguments: { by: channel } }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [channel], sort: { any_of: [$any, null] } },
            }
  - name: "tickets.csv business questions 12"
    turns:
      - user: "Find the topics in tickets.csv"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "Is the web form more negative than the other channels?"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: channel, of: sentiment } }
      - user: "Are refund requests by email climbing?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=email], found: true },
              arguments: { group_by: [created], period: { any_of: [month, week, quarter] } },
            }
          - { tool: compare_groups, rows: { file: tickets.csv, where: [channel=email], found: true } }
      - user: "Is the rating from email customers improving?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=email] },
              arguments: { group_by: [created], mean: rating, period: { any_of: [month, week, quarter] } },
            }
      - user: "Who mentions passwords more, web form or chat users?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv, where: [channel=web form|chat], found: true },
              arguments: { by: channel },
            }
          - { tool: compare_groups, rows: { file: tickets.csv, found: true }, arguments: { by: channel } }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=web form|chat], found: true },
              arguments: { group_by: [channel], sort: { any_of: [$any, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [channel], sort: { any_of: [$any, null] } },
            }
      - user: "Which issues are peculiar to the web form?"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: channel } }
      - user: "Boil the 1-rated tickets down to a paragraph"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [rating=1] } }
      - user: "app crashes, trending up or down?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: { any_of: [month, week, quarter] } },
            }
          - { tool: compare_groups, rows: { file: tickets.csv, found: true } }
      - user: "Do any customers bring up a birthday present?"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: birthday }, all: { any_of: [true, null] } },
            }
  - name: "tickets.csv business questions 13"
    turns:
      - user: "open tickets.csv"
        means:
          - { tool: inspect_file, rows: { file: tickets.csv } }
      - user: "What's the mood around pausing a subscription?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, found: true } }
      - user: "Would you say feedback on the mobile app is mainly negative?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, found: true } }
      - user: "Split mentions of address changes by channel, please"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [channel], sort: { any_of: [$any, null] } },
            }
          - { tool: compare_groups, rows: { file: tickets.csv, found: true }, arguments: { by: channel } }
      - user: "If we could sort out only one thing this quarter, what would it be?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [feedback_kinds=problem] } }
      - user: "email versus web form: how do the concerns differ?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv, where: [channel=web form|email] },
              arguments: { by: channel },
            }
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: channel } }
      - user: "I'd like to know whether customers are pleased with our beans."
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, found: true } }
      - user: "How are the stale bean tickets spread across ratings?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [rating], sort: { any_of: [$any, null] } },
            }
          - { tool: compare_groups, rows: { file: tickets.csv, found: true }, arguments: { by: rating } }
      - user: "anything in there on decaf"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: decaf }, all: { any_of: [true, null] } },
            }
  - name: "tickets.csv business questions 14"
    turns:
      - user: "What are the main themes in tickets.csv?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "Are complaints about the motor becoming more frequent?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: { any_of: [month, week, quarter] } },
            }
          - { tool: compare_groups, rows: { file: tickets.csv, found: true } }
      - user: "Are email customers satisfied with the taste?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, where: [channel=email], found: true } }
      - user: "4 glowing lines from email customers please"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=email, sentiment=positive] },
              arguments: { limit: 4 },
            }
      - user: "Are double charges on the increase?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: { any_of: [month, week, quarter] } },
            }
          - { tool: compare_groups, rows: { file: tickets.csv, found: true } }
      - user: "Do refunds come up more in chat than in email?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv, where: [channel=chat|email], found: true },
              arguments: { by: channel },
            }
          - { tool: compare_groups, rows: { file: tickets.csv, found: true }, arguments: { by: channel } }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=chat|email], found: true },
              arguments: { group_by: [channel], sort: { any_of: [$any, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [channel], sort: { any_of: [$any, null] } },
            }
      - user: "Do people who use chat score us higher than the rest?"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: rating, of: channel } }
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: [channel], sort: { any_of: [$any, null] }, mean: rating },
            }
      - user: "Does the channel make any difference to the rating?"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: rating, of: channel } }
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: [channel], sort: { any_of: [$any, null] }, mean: rating },
            }
      - user: "Feelings about the courier, split by channel"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv, found: true },
              arguments: { by: channel, of: sentiment },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [channel, sentiment], share_of: { any_of: [channel, null] } },
            }
  - name: "tickets.csv business questions 15"
    turns:
      - user: "Take a look at tickets.csv"
        means:
          - { tool: inspect_file, rows: { file: tickets.csv } }
      - user: "Find me three nice quotes for the website"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [sentiment=positive] }, arguments: { limit: 3 } }
      - user: "What should we fix first?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [feedback_kinds=problem] } }
      - user: "Is late delivery more of a thing now than in January?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: { any_of: [month, week, quarter] } },
            }
          - { tool: compare_groups, rows: { file: tickets.csv, found: true } }
      - user: "Does email beat the web form on ratings?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv, where: [channel=web form|email] },
              arguments: { by: rating, of: channel },
            }
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: rating, of: channel } }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=web form|email] },
              arguments: { group_by: [channel], sort: { any_of: [$any, null] }, mean: rating },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: [channel], sort: { any_of: [$any, null] }, mean: rating },
            }
      - user: "Do low raters bring up the courier more than high raters?"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv, found: true }, arguments: { by: rating } }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [rating], sort: { any_of: [$any, null] } },
            }
      - user: "What do email customers say about invoices?"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: [channel=email] },
              arguments: { query: { has: invoice }, all: { any_of: [true, null] } },
            }
      - user: "Has anybody had trouble with a gift voucher?"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: voucher }, all: { any_of: [true, null] } },
            }
      - user: "Finance reckons we've been billing in the wrong currency. Do the tickets bear that out?"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: currency }, all: { any_of: [true, null] } },
            }
  - name: "tickets.csv business questions 16"
    turns:
      - user: "How do people feel in tickets.csv?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv } }
      - user: "Do people reckon the grinder is worth what it costs?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, found: true } }
      - user: "What causes more grief, the grinder or the app?"
        means:
          - {
              tool: classify_texts,
              rows: { file: tickets.csv },
              arguments: { labels: [{ has: grinder }, { has: app }] },
            }
      - user: "Compare email and chat on billing errors."
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv, where: [channel=chat|email], found: true },
              arguments: { by: channel },
            }
          - { tool: compare_groups, rows: { file: tickets.csv, found: true }, arguments: { by: channel } }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=chat|email], found: true },
              arguments: { group_by: [channel], sort: { any_of: [$any, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [channel], sort: { any_of: [$any, null] } },
            }
      - user: "last 10 messages about password resets"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { sort: [created desc], limit: 10 },
            }
      - user: "We changed courier. Are lost parcels getting rarer?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: { any_of: [month, week, quarter] } },
            }
          - { tool: compare_groups, rows: { file: tickets.csv, found: true } }
      - user: "Is taste a bigger issue than price?"
        means:
          - {
              tool: classify_texts,
              rows: { file: tickets.csv },
              arguments: { labels: [{ has: taste }, { has: price }] },
            }
      - user: "What share of tickets concern refunds?"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: refund }, all: true } }
      - user: "Give me a number for people locked out of their account"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: locked }, all: true } }
  - name: "patients.csv business questions 1"
    turns:
      - user: "what columns does patients.csv have"
        means:
          - { tool: inspect_file, rows: { file: patients.csv } }
      - user: "Where are we failing patients most?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [feedback_kinds=problem] } }
      - user: "What should NHFT tackle first?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NHFT, feedback_kinds=problem] } }
      - user: "Compare the two trusts on pain relief."
        means:
          - { tool: compare_groups, rows: { file: patients.csv, found: true }, arguments: { by: trust } }
          - {
              tool: read_rows,
              rows: { file: patients.csv, found: true },
              arguments: { group_by: [trust], sort: { any_of: [$any, null] } },
            }
      - user: "How do patients feel about the ambulance crews?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, found: true } }
      - user: "Are NHFT patients more negative than NEAS ones?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: trust, of: sentiment } }
      - user: "Are we getting fewer comments about reception these days?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, found: true },
              arguments:
                { group_by: [date], period: { any_of: [month, week, quarter] }, date_order: { any_of: [dmy, null] } },
            }
          - {
              tool: compare_groups,
              rows: { file: patients.csv, found: true },
              arguments: { date_order: { any_of: [dmy, null] } },
            }
      - user: "Which trust gets the warmer comments?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: trust, of: sentiment } }
      - user: "In 2022, were people happy with response times?"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: patients.csv, where: [date=2022], found: true },
              arguments: { date_order: { any_of: [dmy, null] } },
            }
  - name: "patients.csv business questions 2"
    turns:
      - user: "Find the topics in patients.csv"
        means:
          - { tool: find_topics, rows: { file: patients.csv } }
      - user: "Is communication more of an NHFT problem?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv, found: true }, arguments: { by: trust } }
          - {
              tool: read_rows,
              rows: { file: patients.csv, found: true },
              arguments: { group_by: [trust], sort: { any_of: [$any, null] } },
            }
      - user: "Do ratings depend on which question was asked?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: rating, of: question } }
          - {
              tool: read_rows,
              rows: { file: patients.csv },
              arguments: { group_by: [question], sort: { any_of: [$any, null] }, mean: rating },
            }
      - user: "Is transport more of an issue than medication?"
        means:
          - {
              tool: classify_texts,
              rows: { file: patients.csv },
              arguments: { labels: [{ has: transport }, { has: medication }] },
            }
      - user: "Are ambulance delays being mentioned more and more?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, found: true },
              arguments:
                { group_by: [date], period: { any_of: [month, week, quarter] }, date_order: { any_of: [dmy, null] } },
            }
          - {
              tool: compare_groups,
              rows: { file: patients.csv, found: true },
              arguments: { date_order: { any_of: [dmy, null] } },
            }
      - user: "What is each trust criticised for?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: trust } }
      - user: "Sum up the responses rated 5"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [rating=5] } }
      - user: "Do people with different ratings raise different things?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: rating } }
      - user: "What do patients say about the call handlers?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: call handler }, all: { any_of: [true, null] } },
            }
  - name: "patients.csv business questions 3"
    turns:
      - user: "open patients.csv"
        means:
          - { tool: inspect_file, rows: { file: patients.csv } }
      - user: "Break down comments on delays by rating"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, found: true },
              arguments: { group_by: [rating], sort: { any_of: [$any, null] } },
            }
          - { tool: compare_groups, rows: { file: patients.csv, found: true }, arguments: { by: rating } }
      - user: "Are people content with patient transport?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, found: true } }
      - user: "Show mentions of mental health by trust"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, found: true },
              arguments: { group_by: [trust], sort: { any_of: [$any, null] } },
            }
          - { tool: compare_groups, rows: { file: patients.csv, found: true }, arguments: { by: trust } }
      - user: "Did NEAS ratings change over the months?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NEAS] },
              arguments:
                {
                  group_by: [date],
                  mean: rating,
                  period: { any_of: [month, week, quarter] },
                  date_order: { any_of: [dmy, null] },
                },
            }
      - user: "Are patients positive about the advice they were given?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, found: true } }
      - user: "Under which question does kindness get mentioned?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, found: true },
              arguments: { group_by: [question], sort: { any_of: [$any, null] } },
            }
          - { tool: compare_groups, rows: { file: patients.csv, found: true }, arguments: { by: question } }
      - user: "The board asked about reception. What have we heard?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: reception }, all: { any_of: [true, null] } },
            }
      - user: "Do people say they were kept informed?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: informed }, all: { any_of: [true, null] } },
            }
  - name: "patients.csv business questions 4"
    turns:
      - user: "What are the main themes in patients.csv?"
        means:
          - { tool: find_topics, rows: { file: patients.csv } }
      - user: "NEAS in a nutshell, five bullets"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NEAS] } }
      - user: "Summarise NHFT's feedback in 150 words"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NHFT] } }
      - user: "At NEAS, are long waits a rising concern?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NEAS], found: true },
              arguments:
                { group_by: [date], period: { any_of: [month, week, quarter] }, date_order: { any_of: [dmy, null] } },
            }
          - {
              tool: compare_groups,
              rows: { file: patients.csv, where: [trust=NEAS], found: true },
              arguments: { date_order: { any_of: [dmy, null] } },
            }
      - user: "Is mental health support well regarded?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, found: true } }
      - user: "I'd like the newest 8 responses about transport."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, found: true },
              arguments: { sort: [date desc], limit: 8, date_order: { any_of: [dmy, null] } },
            }
      - user: "Have comments about phone queues dropped off?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, found: true },
              arguments:
                { group_by: [date], period: { any_of: [month, week, quarter] }, date_order: { any_of: [dmy, null] } },
            }
          - {
              tool: compare_groups,
              rows: { file: patients.csv, found: true },
              arguments: { date_order: { any_of: [dmy, null] } },
            }
      - user: "How frequently is waiting brought up?"
        means:
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: waiting }, all: true } }
      - user: "any remarks on the drivers at NEAS"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NEAS] },
              arguments: { query: { has: driver }, all: { any_of: [true, null] } },
            }
  - name: "patients.csv business questions 5"
    turns:
      - user: "Take a look at patients.csv"
        means:
          - { tool: inspect_file, rows: { file: patients.csv } }
      - user: "Which trust gets more grumbles about the phones?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, found: true },
              arguments: { group_by: [trust], sort: { any_of: [$any, null] } },
            }
      - user: "Which trust draws the most complaints about staff attitude?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, found: true },
              arguments: { group_by: [trust], sort: { any_of: [$any, null] } },
            }
      - user: "Choose four lovely comments for the staff noticeboard"
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [sentiment=positive] }, arguments: { limit: 4 } }
      - user: "Read me the three latest comments on ambulance waits"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, found: true },
              arguments: { sort: [date desc], limit: 3, date_order: { any_of: [dmy, null] } },
            }
      - user: "Is the gap in ratings between the trusts statistically meaningful?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: rating, of: trust } }
          - {
              tool: read_rows,
              rows: { file: patients.csv },
              arguments: { group_by: [trust], sort: { any_of: [$any, null] }, mean: rating },
            }
      - user: "Which way are ratings moving?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv },
              arguments:
                {
                  group_by: [date],
                  mean: rating,
                  period: { any_of: [month, week, quarter] },
                  date_order: { any_of: [dmy, null] },
                },
            }
      - user: "At NHFT, what comes up more, food or activities?"
        means:
          - {
              tool: classify_texts,
              rows: { file: patients.csv, where: [trust=NHFT] },
              arguments: { labels: [{ has: food }, { has: activities }] },
            }
      - user: "Is medication coming up more than it used to?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, found: true },
              arguments:
                { group_by: [date], period: { any_of: [month, week, quarter] }, date_order: { any_of: [dmy, null] } },
            }
          - {
              tool: compare_groups,
              rows: { file: patients.csv, found: true },
              arguments: { date_order: { any_of: [dmy, null] } },
            }
  - name: "patients.csv business questions 6"
    turns:
      - user: "How do people feel in patients.csv?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv } }
      - user: "Does NEAS score any better than NHFT?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: rating, of: trust } }
          - {
              tool: read_rows,
              rows: { file: patients.csv },
              arguments: { group_by: [trust], sort: { any_of: [$any, null] }, mean: rating },
            }
      - user: "What belongs at the top of our improvement plan?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [feedback_kinds=problem] } }
      - user: "Is praise for paramedics growing or shrinking?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, found: true },
              arguments:
                { group_by: [date], period: { any_of: [month, week, quarter] }, date_order: { any_of: [dmy, null] } },
            }
          - {
              tool: compare_groups,
              rows: { file: patients.csv, found: true },
              arguments: { date_order: { any_of: [dmy, null] } },
            }
      - user: "Three heart-warming NEAS quotes for the annual report, please"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NEAS, sentiment=positive] },
              arguments: { limit: 3 },
            }
      - user: "Which trust is criticised least for delays?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, found: true },
              arguments: { group_by: [trust], sort: { any_of: [$any, null] } },
            }
      - user: "five most recent quotes about the ward"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, found: true },
              arguments: { sort: [date desc], limit: 5, date_order: { any_of: [dmy, null] } },
            }
      - user: "Do people think well of the doctors?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, found: true } }
      - user: "Does waiting come up more at NEAS than at NHFT?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv, found: true }, arguments: { by: trust } }
          - {
              tool: read_rows,
              rows: { file: patients.csv, found: true },
              arguments: { group_by: [trust], sort: { any_of: [$any, null] } },
            }
  - name: "patients.csv business questions 7"
    turns:
      - user: "what columns does patients.csv have"
        means:
          - { tool: inspect_file, rows: { file: patients.csv } }
      - user: "Is the tone harsher at NEAS?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: trust, of: sentiment } }
      - user: "Did ratings dip at any point in 2022?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [date=2022] },
              arguments:
                {
                  group_by: [date],
                  mean: rating,
                  period: { any_of: [month, week, quarter] },
                  date_order: { any_of: [dmy, null] },
                },
            }
      - user: "Give me a one-paragraph digest of 2021."
        means:
          - {
              tool: find_topics,
              rows: { file: patients.csv, where: [date=2021] },
              arguments: { date_order: { any_of: [dmy, null] } },
            }
      - user: "The phone service: mostly praise or mostly criticism?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, found: true } }
      - user: "Got five compliments from NHFT that I could read out?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NHFT, sentiment=positive] },
              arguments: { limit: 5 },
            }
      - user: "cancelled appointments - more common now?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, found: true },
              arguments:
                { group_by: [date], period: { any_of: [month, week, quarter] }, date_order: { any_of: [dmy, null] } },
            }
          - {
              tool: compare_groups,
              rows: { file: patients.csv, found: true },
              arguments: { date_order: { any_of: [dmy, null] } },
            }
      - user: "Who talks about being listened to more, NHFT or NEAS patients?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv, found: true }, arguments: { by: trust } }
          - {
              tool: read_rows,
              rows: { file: patients.csv, found: true },
              arguments: { group_by: [trust], sort: { any_of: [$any, null] } },
            }
      - user: "Has anyone talked about the crisis team?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: crisis }, all: { any_of: [true, null] } },
            }
  - name: "patients.csv business questions 8"
    turns:
      - user: "Find the topics in patients.csv"
        means:
          - { tool: find_topics, rows: { file: patients.csv } }
      - user: "What sets the two trusts' feedback apart?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: trust } }
      - user: "Do patients talk more about staff or treatment?"
        means:
          - {
              tool: classify_texts,
              rows: { file: patients.csv },
              arguments: { labels: [{ has: staff }, { has: treatment }] },
            }
      - user: "Does how often delays get a mention depend on the rating?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv, found: true }, arguments: { by: rating } }
          - {
              tool: read_rows,
              rows: { file: patients.csv, found: true },
              arguments: { group_by: [rating], sort: { any_of: [$any, null] } },
            }
      - user: "Is NHFT rated worse than NEAS?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: rating, of: trust } }
          - {
              tool: read_rows,
              rows: { file: patients.csv },
              arguments: { group_by: [trust], sort: { any_of: [$any, null] }, mean: rating },
            }
      - user: "Do some questions draw more negative answers than others?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: question, of: sentiment } }
      - user: "Count the NHFT comments that touch on activities"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NHFT] },
              arguments: { query: { has: activities }, all: true },
            }
      - user: "How many people refer to their family?"
        means:
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: family }, all: true } }
      - user: "What are NHFT patients saying about therapy?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NHFT] },
              arguments: { query: { has: therapy }, all: { any_of: [true, null] } },
            }
  - name: "patients.csv business questions 9"
    turns:
      - user: "open patients.csv"
        means:
          - { tool: inspect_file, rows: { file: patients.csv } }
      - user: "Do NHFT patients like the ward?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, where: [trust=NHFT], found: true } }
      - user: "What are the last two things said about call handlers?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, found: true },
              arguments: { sort: [date desc], limit: 2, date_order: { any_of: [dmy, null] } },
            }
      - user: "Has NHFT's average rating shifted over time?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [trust=NHFT] },
              arguments:
                {
                  group_by: [date],
                  mean: rating,
                  period: { any_of: [month, week, quarter] },
                  date_order: { any_of: [dmy, null] },
                },
            }
      - user: "Is talk of Covid fading?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, found: true },
              arguments:
                { group_by: [date], period: { any_of: [month, week, quarter] }, date_order: { any_of: [dmy, null] } },
            }
          - {
              tool: compare_groups,
              rows: { file: patients.csv, found: true },
              arguments: { date_order: { any_of: [dmy, null] } },
            }
      - user: "Are delays a bigger worry than rudeness?"
        means:
          - {
              tool: classify_texts,
              rows: { file: patients.csv },
              arguments: { labels: [{ has: delays }, { has: rudeness }] },
            }
      - user: "Is communication viewed well or badly?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, found: true } }
      - user: "Is family involvement raised more by NHFT patients?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv, found: true }, arguments: { by: trust } }
          - {
              tool: read_rows,
              rows: { file: patients.csv, found: true },
              arguments: { group_by: [trust], sort: { any_of: [$any, null] } },
            }
      - user: "What proportion of responses mention paramedics?"
        means:
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: paramedic }, all: true } }
  - name: "patients.csv business questions 10"
    turns:
      - user: "What are the main themes in patients.csv?"
        means:
          - { tool: find_topics, rows: { file: patients.csv } }
      - user: "Recap February 2022 for me"
        means:
          - {
              tool: find_topics,
              rows: { file: patients.csv, where: [date=2022-02] },
              arguments: { date_order: { any_of: [dmy, null] } },
            }
      - user: "Which problems from 2022 need action?"
        means:
          - {
              tool: find_topics,
              rows: { file: patients.csv, where: [date=2022, feedback_kinds=problem] },
              arguments: { date_order: { any_of: [dmy, null] } },
            }
      - user: "sentiment about waiting, per trust"
        means:
          - { tool: compare_groups, rows: { file: patients.csv, found: true }, arguments: { by: trust, of: sentiment } }
          - {
              tool: read_rows,
              rows: { file: patients.csv, found: true },
              arguments: { group_by: [trust, sentiment], share_of: { any_of: [trust, null] } },
            }
      - user: "Which themes are unique to NEAS?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: trust } }
      - user: "Speed or kindness: which gets mentioned more?"
        means:
          - {
              tool: classify_texts,
              rows: { file: patients.csv },
              arguments: { labels: [{ has: speed }, { has: kindness }] },
            }
      - user: "Give the NEAS operations lead three things to put right."
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NEAS, feedback_kinds=problem] } }
      - user: "Is anyone worried about their medication?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: medication }, all: { any_of: [true, null] } },
            }
      - user: "Does anybody mention being left in pain?"
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv },
              arguments: { query: { has: pain }, all: { any_of: [true, null] } },
            }
  - name: "patients.csv business questions 11"
    turns:
      - user: "Take a look at patients.csv"
        means:
          - { tool: inspect_file, rows: { file: patients.csv } }
      - user: "Which is the bigger concern, waiting or communication?"
        means:
          - {
              tool: classify_texts,
              rows: { file: patients.csv },
              arguments: { labels: [{ has: waiting }, { has: communication }] },
            }
      - user: "How does feeling about staff differ by trust?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv, found: true }, arguments: { by: trust, of: sentiment } }
          - {
              tool: read_rows,
              rows: { file: patients.csv, found: true },
              arguments: { group_by: [trust, sentiment], share_of: { any_of: [trust, null] } },
            }
      - user: "List the chief shortcomings in four bullet points"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [feedback_kinds=problem] } }
      - user: "Does the trust make a difference to the rating?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: rating, of: trust } }
          - {
              tool: read_rows,
              rows: { file: patients.csv },
              arguments: { group_by: [trust], sort: { any_of: [$any, null] }, mean: rating },
            }
      - user: "Has there been an uptick in remarks about staffing?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, found: true },
              arguments:
                { group_by: [date], period: { any_of: [month, week, quarter] }, date_order: { any_of: [dmy, null] } },
            }
          - {
              tool: compare_groups,
              rows: { file: patients.csv, found: true },
              arguments: { date_order: { any_of: [dmy, null] } },
            }
      - user: "What's the general feeling on appointments?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, found: true } }
      - user: "Are appointments mentioned more at one trust than the other?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv, found: true }, arguments: { by: trust } }
          - {
              tool: read_rows,
              rows: { file: patients.csv, found: true },
              arguments: { group_by: [trust], sort: { any_of: [$any, null] } },
            }
      - user: "What do NHFT patients bring up that NEAS patients don't?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: trust } }
  - name: "app reviews.csv business questions 1"
    turns:
      - user: "How do people feel in app reviews.csv?"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv } }
      - user: "Is the free version thought to be any good?"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv, found: true } }
      - user: "Do ads annoy more people than bugs?"
        means:
          - {
              tool: classify_texts,
              rows: { file: app reviews.csv },
              arguments: { labels: [{ has: ads }, { has: bugs }] },
            }
      - user: "Among 1-star reviews, is it more freezing or more ads?"
        means:
          - {
              tool: classify_texts,
              rows: { file: app reviews.csv, where: [stars=1] },
              arguments: { labels: [{ has: freezing }, { has: ads }] },
            }
      - user: "How do 3-star reviewers feel about the widget?"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv, where: [stars=3], found: true } }
      - user: "Are BUG reviews angrier than ENERGY reviews?"
        means:
          - {
              tool: compare_groups,
              rows: { file: app reviews.csv, where: [label=BUG|ENERGY] },
              arguments: { by: label, of: sentiment },
            }
          - { tool: compare_groups, rows: { file: app reviews.csv }, arguments: { by: label, of: sentiment } }
      - user: "Sentiment on updates, app by app"
        means:
          - {
              tool: compare_groups,
              rows: { file: app reviews.csv, found: true },
              arguments: { by: app, of: sentiment },
            }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, found: true },
              arguments: { group_by: [app, sentiment], share_of: { any_of: [app, null] } },
            }
      - user: "tl;dr of the five-star reviews"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars=5] } }
      - user: "What fraction of reviews mention the battery?"
        means:
          - { tool: search_texts, rows: { file: app reviews.csv }, arguments: { query: { has: battery }, all: true } }
  - name: "app reviews.csv business questions 2"
    turns:
      - user: "what columns does app reviews.csv have"
        means:
          - { tool: inspect_file, rows: { file: app reviews.csv } }
      - user: "Is opinion on notifications favourable?"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv, found: true } }
      - user: "Quick rundown of com.eterno"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [app=com.eterno] } }
      - user: "How does the mood about ads vary with stars?"
        means:
          - {
              tool: compare_groups,
              rows: { file: app reviews.csv, found: true },
              arguments: { by: stars, of: sentiment },
            }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, found: true },
              arguments: { group_by: [stars, sentiment], share_of: { any_of: [stars, null] } },
            }
      - user: "Are there more remarks about fun or about difficulty?"
        means:
          - {
              tool: classify_texts,
              rows: { file: app reviews.csv },
              arguments: { labels: [{ has: fun }, { has: difficulty }] },
            }
      - user: "Is the weather forecast well liked?"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv, found: true } }
      - user: "Do BUG reviews get fewer stars than FEATURE ones?"
        means:
          - {
              tool: compare_groups,
              rows: { file: app reviews.csv, where: [label=BUG|FEATURE] },
              arguments: { by: stars, of: label },
            }
          - { tool: compare_groups, rows: { file: app reviews.csv }, arguments: { by: stars, of: label } }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=BUG|FEATURE] },
              arguments: { group_by: [label], sort: { any_of: [$any, null] }, mean: stars },
            }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { group_by: [label], sort: { any_of: [$any, null] }, mean: stars },
            }
      - user: "price or privacy, which comes up more"
        means:
          - {
              tool: classify_texts,
              rows: { file: app reviews.csv },
              arguments: { labels: [{ has: price }, { has: privacy }] },
            }
      - user: "whats being said about storage space"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { has: storage }, all: { any_of: [true, null] } },
            }
  - name: "app reviews.csv business questions 3"
    turns:
      - user: "Find the topics in app reviews.csv"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv } }
      - user: "Is the star gap between ENERGY and PERFORMANCE significant?"
        means:
          - {
              tool: compare_groups,
              rows: { file: app reviews.csv, where: [label=ENERGY|PERFORMANCE] },
              arguments: { by: stars, of: label },
            }
          - { tool: compare_groups, rows: { file: app reviews.csv }, arguments: { by: stars, of: label } }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=ENERGY|PERFORMANCE] },
              arguments: { group_by: [label], sort: { any_of: [$any, null] }, mean: stars },
            }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { group_by: [label], sort: { any_of: [$any, null] }, mean: stars },
            }
      - user: "Are players happy with the levels?"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv, found: true } }
      - user: "What's in the BUG reviews that isn't in the PERFORMANCE ones?"
        means:
          - {
              tool: compare_groups,
              rows: { file: app reviews.csv, where: [label=PERFORMANCE|BUG] },
              arguments: { by: label },
            }
          - { tool: compare_groups, rows: { file: app reviews.csv }, arguments: { by: label } }
      - user: "Dig out 3 of the lowest-starred comments on ads"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, found: true }, arguments: { sort: [stars], limit: 3 } }
      - user: "Tally mentions of login by label"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, found: true },
              arguments: { group_by: [label], sort: { any_of: [$any, null] } },
            }
          - { tool: compare_groups, rows: { file: app reviews.csv, found: true }, arguments: { by: label } }
      - user: "What's most broken in com.droid27.transparentclockweather?"
        means:
          - {
              tool: find_topics,
              rows: { file: app reviews.csv, where: [app=com.droid27.transparentclockweather, feedback_kinds=problem] },
            }
      - user: "How do the concerns of 3-star and 4-star users differ?"
        means:
          - { tool: compare_groups, rows: { file: app reviews.csv, where: [stars=3|4] }, arguments: { by: stars } }
          - { tool: compare_groups, rows: { file: app reviews.csv }, arguments: { by: stars } }
      - user: "Are updates talked about more for some apps than others?"
        means:
          - { tool: compare_groups, rows: { file: app reviews.csv, found: true }, arguments: { by: app } }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, found: true },
              arguments: { group_by: [app], sort: { any_of: [$any, null] } },
            }
  - name: "app reviews.csv business questions 4"
    turns:
      - user: "open app reviews.csv"
        means:
          - { tool: inspect_file, rows: { file: app reviews.csv } }
      - user: "Who mentions crashes more, 2-star or 4-star reviewers?"
        means:
          - {
              tool: compare_groups,
              rows: { file: app reviews.csv, where: [stars=2|4], found: true },
              arguments: { by: stars },
            }
          - { tool: compare_groups, rows: { file: app reviews.csv, found: true }, arguments: { by: stars } }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [stars=2|4], found: true },
              arguments: { group_by: [stars], sort: { any_of: [$any, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, found: true },
              arguments: { group_by: [stars], sort: { any_of: [$any, null] } },
            }
      - user: "Could you find eight cheerful reviews for our pitch deck?"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, where: [sentiment=positive] }, arguments: { limit: 8 } }
      - user: "Whose users moan most about ads? By app, I mean"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, found: true },
              arguments: { group_by: [app], sort: { any_of: [$any, null] } },
            }
      - user: "Top three faults in com.eterno"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [app=com.eterno, feedback_kinds=problem] } }
      - user: "Do reviewers feel in-app purchases are a fair deal?"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv, found: true } }
      - user: "Put a figure on the memory complaints"
        means:
          - { tool: search_texts, rows: { file: app reviews.csv }, arguments: { query: { has: memory }, all: true } }
      - user: "Legal wants to know if permissions get mentioned."
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { has: permission }, all: { any_of: [true, null] } },
            }
      - user: "Are there reviews that mention a Nexus?"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { has: nexus }, all: { any_of: [true, null] } },
            }
  - name: "app reviews.csv business questions 5"
    turns:
      - user: "What are the main themes in app reviews.csv?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv } }
      - user: "Does the battery feature more in low-star reviews?"
        means:
          - { tool: compare_groups, rows: { file: app reviews.csv, found: true }, arguments: { by: stars } }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, found: true },
              arguments: { group_by: [stars], sort: { any_of: [$any, null] } },
            }
      - user: "What do 1-star reviewers raise that 5-star reviewers don't?"
        means:
          - { tool: compare_groups, rows: { file: app reviews.csv, where: [stars=1|5] }, arguments: { by: stars } }
          - { tool: compare_groups, rows: { file: app reviews.csv }, arguments: { by: stars } }
      - user: "We have one sprint. Which problems do we go after?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [feedback_kinds=problem] } }
      - user: "Do ads come up more in 1-star than 5-star reviews?"
        means:
          - {
              tool: compare_groups,
              rows: { file: app reviews.csv, where: [stars=1|5], found: true },
              arguments: { by: stars },
            }
          - { tool: compare_groups, rows: { file: app reviews.csv, found: true }, arguments: { by: stars } }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [stars=1|5], found: true },
              arguments: { group_by: [stars], sort: { any_of: [$any, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, found: true },
              arguments: { group_by: [stars], sort: { any_of: [$any, null] } },
            }
      - user: "Compare BUG and FEATURE reviews on the widget."
        means:
          - {
              tool: compare_groups,
              rows: { file: app reviews.csv, where: [label=BUG|FEATURE], found: true },
              arguments: { by: label },
            }
          - { tool: compare_groups, rows: { file: app reviews.csv, found: true }, arguments: { by: label } }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=BUG|FEATURE], found: true },
              arguments: { group_by: [label], sort: { any_of: [$any, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, found: true },
              arguments: { group_by: [label], sort: { any_of: [$any, null] } },
            }
      - user: "Is memory raised more under PERFORMANCE or BUG?"
        means:
          - {
              tool: compare_groups,
              rows: { file: app reviews.csv, where: [label=PERFORMANCE|BUG], found: true },
              arguments: { by: label },
            }
          - { tool: compare_groups, rows: { file: app reviews.csv, found: true }, arguments: { by: label } }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=PERFORMANCE|BUG], found: true },
              arguments: { group_by: [label], sort: { any_of: [$any, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, found: true },
              arguments: { group_by: [label], sort: { any_of: [$any, null] } },
            }
      - user: "Has anybody tried it on a tablet?"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { has: tablet }, all: { any_of: [true, null] } },
            }
      - user: "Is anyone threatening to uninstall?"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { has: uninstall }, all: { any_of: [true, null] } },
            }
  - name: "app reviews.csv business questions 6"
    turns:
      - user: "Take a look at app reviews.csv"
        means:
          - { tool: inspect_file, rows: { file: app reviews.csv } }
      - user: "Does the label make a difference to the stars?"
        means:
          - { tool: compare_groups, rows: { file: app reviews.csv }, arguments: { by: stars, of: label } }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { group_by: [label], sort: { any_of: [$any, null] }, mean: stars },
            }
      - user: "Three flattering quotes for the store listing"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, where: [sentiment=positive] }, arguments: { limit: 3 } }
      - user: "Rank the apps by how often crashes are reported"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, found: true },
              arguments: { group_by: [app], sort: { any_of: [$any, null] } },
            }
      - user: "Which do users care about more, speed or design?"
        means:
          - {
              tool: classify_texts,
              rows: { file: app reviews.csv },
              arguments: { labels: [{ has: speed }, { has: design }] },
            }
      - user: "Which gripes are specific to each label?"
        means:
          - { tool: compare_groups, rows: { file: app reviews.csv }, arguments: { by: label } }
      - user: "How do users feel about the latest update?"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv, found: true } }
      - user: "Five action points for the product owner, please"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [feedback_kinds=problem] } }
      - user: "What are Samsung owners reporting?"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { has: samsung }, all: { any_of: [true, null] } },
            }
  - name: "app reviews.csv business questions 7"
    turns:
      - user: "How do people feel in app reviews.csv?"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv } }
      - user: "Do people think the paid version is worth the money?"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv, found: true } }
      - user: "The five worst reviews about battery life"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, found: true }, arguments: { sort: [stars], limit: 5 } }
      - user: "Is com.eterno rated below com.google.android.keep?"
        means:
          - {
              tool: compare_groups,
              rows: { file: app reviews.csv, where: [app=com.eterno|com.google.android.keep] },
              arguments: { by: stars, of: app },
            }
          - { tool: compare_groups, rows: { file: app reviews.csv }, arguments: { by: stars, of: app } }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [app=com.eterno|com.google.android.keep] },
              arguments: { group_by: [app], sort: { any_of: [$any, null] }, mean: stars },
            }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { group_by: [app], sort: { any_of: [$any, null] }, mean: stars },
            }
      - user: "Split the freezing reports by stars."
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, found: true },
              arguments: { group_by: [stars], sort: { any_of: [$any, null] } },
            }
          - { tool: compare_groups, rows: { file: app reviews.csv, found: true }, arguments: { by: stars } }
      - user: "What should the developers fix before anything else?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [feedback_kinds=problem] } }
      - user: "Which label has the most complaints about updates?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, found: true },
              arguments: { group_by: [label], sort: { any_of: [$any, null] } },
            }
      - user: "Which app has the harshest reviewers?"
        means:
          - { tool: compare_groups, rows: { file: app reviews.csv }, arguments: { by: app, of: sentiment } }
      - user: "Does anyone find the location is wrong?"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { has: location }, all: { any_of: [true, null] } },
            }
  - name: "app reviews.csv business questions 8"
    turns:
      - user: "what columns does app reviews.csv have"
        means:
          - { tool: inspect_file, rows: { file: app reviews.csv } }
      - user: "I want the four most damning reviews of the update"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, found: true }, arguments: { sort: [stars], limit: 4 } }
      - user: "Summarise the 2-star reviews in three bullets"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars=2] } }
      - user: "Are the graphics considered good or bad?"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv, found: true } }
      - user: "What would we need to fix to win over the 3-star crowd?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars=3, feedback_kinds=problem] } }
      - user: "2 worst ones on the widget pls"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, found: true }, arguments: { sort: [stars], limit: 2 } }
      - user: "Are USABILITY reviews scored more kindly than BUG reviews?"
        means:
          - {
              tool: compare_groups,
              rows: { file: app reviews.csv, where: [label=USABILITY|BUG] },
              arguments: { by: stars, of: label },
            }
          - { tool: compare_groups, rows: { file: app reviews.csv }, arguments: { by: stars, of: label } }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=USABILITY|BUG] },
              arguments: { group_by: [label], sort: { any_of: [$any, null] }, mean: stars },
            }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { group_by: [label], sort: { any_of: [$any, null] }, mean: stars },
            }
      - user: "How many five-star reviews still mention bugs?"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv, where: [stars=5] },
              arguments: { query: { has: bug }, all: true },
            }
      - user: "What do users say about the widget?"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { has: widget }, all: { any_of: [true, null] } },
            }
  - name: "app reviews.csv business questions 9"
    turns:
      - user: "Find the topics in app reviews.csv"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv } }
      - user: "Mentions of force closing for each app"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, found: true },
              arguments: { group_by: [app], sort: { any_of: [$any, null] } },
            }
          - { tool: compare_groups, rows: { file: app reviews.csv, found: true }, arguments: { by: app } }
      - user: "Is the wording of 2-star reviews more negative than 3-star?"
        means:
          - {
              tool: compare_groups,
              rows: { file: app reviews.csv, where: [stars=2|3] },
              arguments: { by: stars, of: sentiment },
            }
          - { tool: compare_groups, rows: { file: app reviews.csv }, arguments: { by: stars, of: sentiment } }
      - user: "what's the verdict on syncing, positive or negative"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv, found: true } }
      - user: "Condense the FEATURE reviews into a few lines."
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [label=FEATURE] } }
      - user: "The interface: love it or hate it?"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv, found: true } }
      - user: "Give me 80 words on the ENERGY reviews"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [label=ENERGY] } }
      - user: "Support says it freezes. Is that in the reviews?"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { has: freez }, all: { any_of: [true, null] } },
            }
      - user: "Do any 1-star reviews talk about a black screen?"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv, where: [stars=1] },
              arguments: { query: { has: black screen }, all: { any_of: [true, null] } },
            }
  - name: "app reviews.csv business questions 10"
    turns:
      - user: "open app reviews.csv"
        means:
          - { tool: inspect_file, rows: { file: app reviews.csv } }
      - user: "battery drain by app"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, found: true },
              arguments: { group_by: [app], sort: { any_of: [$any, null] } },
            }
          - { tool: compare_groups, rows: { file: app reviews.csv, found: true }, arguments: { by: app } }
      - user: "Which app gets the most complaints about freezing?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, found: true },
              arguments: { group_by: [app], sort: { any_of: [$any, null] } },
            }
      - user: "Show me the ten worst quotes about freezing."
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, found: true }, arguments: { sort: [stars], limit: 10 } }
      - user: "Do stars really vary from app to app?"
        means:
          - { tool: compare_groups, rows: { file: app reviews.csv }, arguments: { by: stars, of: app } }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { group_by: [app], sort: { any_of: [$any, null] }, mean: stars },
            }
      - user: "Is lag more of a problem for com.eterno than for the other apps?"
        means:
          - { tool: compare_groups, rows: { file: app reviews.csv, found: true }, arguments: { by: app } }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, found: true },
              arguments: { group_by: [app], sort: { any_of: [$any, null] } },
            }
      - user: "How do comments on speed divide between the apps?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, found: true },
              arguments: { group_by: [app], sort: { any_of: [$any, null] } },
            }
          - { tool: compare_groups, rows: { file: app reviews.csv, found: true }, arguments: { by: app } }
      - user: "How common are comments about ads?"
        means:
          - { tool: search_texts, rows: { file: app reviews.csv }, arguments: { query: { has: ads }, all: true } }
      - user: "What percent of BUG reviews blame an update?"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv, where: [label=BUG] },
              arguments: { query: { has: update }, all: true },
            }
  - name: "app reviews.csv business questions 11"
    turns:
      - user: "What are the main themes in app reviews.csv?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv } }
      - user: "Pull 5 positive comments on com.eterno"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [app=com.eterno, sentiment=positive] },
              arguments: { limit: 5 },
            }
      - user: "What does each app get complaints about?"
        means:
          - { tool: compare_groups, rows: { file: app reviews.csv }, arguments: { by: app } }
      - user: "What's the bigger problem, crashes or battery?"
        means:
          - {
              tool: classify_texts,
              rows: { file: app reviews.csv },
              arguments: { labels: [{ has: crashes }, { has: battery }] },
            }
      - user: "Do people enjoy the sound effects?"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv, found: true } }
      - user: "Are FEATURE reviews more upbeat than the others?"
        means:
          - { tool: compare_groups, rows: { file: app reviews.csv }, arguments: { by: label, of: sentiment } }
      - user: "Who brings up money more, 1-star or 3-star users?"
        means:
          - {
              tool: compare_groups,
              rows: { file: app reviews.csv, where: [stars=1|3], found: true },
              arguments: { by: stars },
            }
          - { tool: compare_groups, rows: { file: app reviews.csv, found: true }, arguments: { by: stars } }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [stars=1|3], found: true },
              arguments: { group_by: [stars], sort: { any_of: [$any, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, found: true },
              arguments: { group_by: [stars], sort: { any_of: [$any, null] } },
            }
      - user: "Which app is worst for battery complaints?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, found: true },
              arguments: { group_by: [app], sort: { any_of: [$any, null] } },
            }
      - user: "Is memory a bigger complaint than storage?"
        means:
          - {
              tool: classify_texts,
              rows: { file: app reviews.csv },
              arguments: { labels: [{ has: memory }, { has: storage }] },
            }
  - name: "issues.csv business questions 1"
    turns:
      - user: "Take a look at issues.csv"
        means:
          - { tool: inspect_file, rows: { file: issues.csv } }
      - user: "How do developers feel about hooks?"
        means:
          - { tool: detect_sentiment, rows: { file: issues.csv, found: true } }
      - user: "What's the sentiment around the chat feature?"
        means:
          - { tool: detect_sentiment, rows: { file: issues.csv, found: true } }
      - user: "Are bugs worded more negatively than questions?"
        means:
          - {
              tool: compare_groups,
              rows: { file: issues.csv, where: [label=question|bug] },
              arguments: { by: label, of: sentiment },
            }
          - { tool: compare_groups, rows: { file: issues.csv }, arguments: { by: label, of: sentiment } }
      - user: "In microsoft/vscode, are terminal issues increasing?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=microsoft/vscode], found: true },
              arguments: { group_by: [created], period: { any_of: [month, quarter, year] } },
            }
          - { tool: compare_groups, rows: { file: issues.csv, where: [repo=microsoft/vscode], found: true } }
      - user: "What was September 2023 all about?"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [created=2023-09] } }
      - user: "Are DevTools errors on the way up?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, found: true },
              arguments: { group_by: [created], period: { any_of: [month, quarter, year] } },
            }
          - { tool: compare_groups, rows: { file: issues.csv, found: true } }
      - user: "Has anyone raised accessibility?"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: accessibility }, all: { any_of: [true, null] } },
            }
      - user: "How often is TFLite the subject?"
        means:
          - { tool: search_texts, rows: { file: issues.csv }, arguments: { query: { has: tflite }, all: true } }
  - name: "issues.csv business questions 2"
    turns:
      - user: "How do people feel in issues.csv?"
        means:
          - { tool: detect_sentiment, rows: { file: issues.csv } }
      - user: "What does each repo struggle with?"
        means:
          - { tool: compare_groups, rows: { file: issues.csv }, arguments: { by: repo } }
      - user: "Is Python version trouble dying out?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, found: true },
              arguments: { group_by: [created], period: { any_of: [month, quarter, year] } },
            }
          - { tool: compare_groups, rows: { file: issues.csv, found: true } }
      - user: "What are the seven most recent reports about the terminal?"
        means:
          - { tool: read_rows, rows: { file: issues.csv, found: true }, arguments: { sort: [created desc], limit: 7 } }
      - user: "Which problems from 2023 are most worth fixing?"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [created=2023, feedback_kinds=problem] } }
      - user: "Summarise 2022 in four bullets"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [created=2022] } }
      - user: "Compare the repos on crashes."
        means:
          - { tool: compare_groups, rows: { file: issues.csv, found: true }, arguments: { by: repo } }
          - {
              tool: read_rows,
              rows: { file: issues.csv, found: true },
              arguments: { group_by: [repo], sort: { any_of: [$any, null] } },
            }
      - user: "A brief digest of the issues labelled question"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [label=question] } }
      - user: "What share of issues involve DevTools?"
        means:
          - { tool: search_texts, rows: { file: issues.csv }, arguments: { query: { has: devtools }, all: true } }
  - name: "issues.csv business questions 3"
    turns:
      - user: "what columns does issues.csv have"
        means:
          - { tool: inspect_file, rows: { file: issues.csv } }
      - user: "How are rendering issues divided among the labels?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, found: true },
              arguments: { group_by: [label], sort: { any_of: [$any, null] } },
            }
          - { tool: compare_groups, rows: { file: issues.csv, found: true }, arguments: { by: label } }
      - user: "Fetch the last four titles that mention useEffect"
        means:
          - { tool: read_rows, rows: { file: issues.csv, found: true }, arguments: { sort: [created desc], limit: 4 } }
      - user: "Which is the larger problem, installation or performance?"
        means:
          - {
              tool: classify_texts,
              rows: { file: issues.csv },
              arguments: { labels: [{ has: installation }, { has: performance }] },
            }
      - user: "What comes up in facebook/react that doesn't in microsoft/vscode?"
        means:
          - {
              tool: compare_groups,
              rows: { file: issues.csv, where: [repo=facebook/react|microsoft/vscode] },
              arguments: { by: repo },
            }
          - { tool: compare_groups, rows: { file: issues.csv }, arguments: { by: repo } }
      - user: "Where does the editor feature more, bug or feature issues?"
        means:
          - {
              tool: compare_groups,
              rows: { file: issues.csv, where: [label=feature|bug], found: true },
              arguments: { by: label },
            }
          - { tool: compare_groups, rows: { file: issues.csv, found: true }, arguments: { by: label } }
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [label=feature|bug], found: true },
              arguments: { group_by: [label], sort: { any_of: [$any, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: issues.csv, found: true },
              arguments: { group_by: [label], sort: { any_of: [$any, null] } },
            }
      - user: "Give the microsoft/vscode team three things to act on"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [repo=microsoft/vscode, feedback_kinds=problem] } }
      - user: "Are hooks mentioned more in questions than in bugs?"
        means:
          - {
              tool: compare_groups,
              rows: { file: issues.csv, where: [label=question|bug], found: true },
              arguments: { by: label },
            }
          - { tool: compare_groups, rows: { file: issues.csv, found: true }, arguments: { by: label } }
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [label=question|bug], found: true },
              arguments: { group_by: [label], sort: { any_of: [$any, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: issues.csv, found: true },
              arguments: { group_by: [label], sort: { any_of: [$any, null] } },
            }
      - user: "Does anybody have trouble on Colab?"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: colab }, all: { any_of: [true, null] } },
            }
  - name: "issues.csv business questions 4"
    turns:
      - user: "Find the topics in issues.csv"
        means:
          - { tool: find_topics, rows: { file: issues.csv } }
      - user: "Has interest in hooks tailed off?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, found: true },
              arguments: { group_by: [created], period: { any_of: [month, quarter, year] } },
            }
          - { tool: compare_groups, rows: { file: issues.csv, found: true } }
      - user: "What should the maintainers fix first?"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [feedback_kinds=problem] } }
      - user: "Are installation problems becoming less common?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, found: true },
              arguments: { group_by: [created], period: { any_of: [month, quarter, year] } },
            }
          - { tool: compare_groups, rows: { file: issues.csv, found: true } }
      - user: "Are tensorflow/tensorflow users grumpier than facebook/react users?"
        means:
          - {
              tool: compare_groups,
              rows: { file: issues.csv, where: [repo=facebook/react|tensorflow/tensorflow] },
              arguments: { by: repo, of: sentiment },
            }
          - { tool: compare_groups, rows: { file: issues.csv }, arguments: { by: repo, of: sentiment } }
      - user: "Which subjects belong to tensorflow/tensorflow alone?"
        means:
          - { tool: compare_groups, rows: { file: issues.csv }, arguments: { by: repo } }
      - user: "training vs conversion - which has more?"
        means:
          - {
              tool: classify_texts,
              rows: { file: issues.csv },
              arguments: { labels: [{ has: training }, { has: conversion }] },
            }
      - user: "Which repo has the most hostile tone?"
        means:
          - { tool: compare_groups, rows: { file: issues.csv }, arguments: { by: repo, of: sentiment } }
      - user: "What do facebook/react users say about Suspense?"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [repo=facebook/react] },
              arguments: { query: { has: suspense }, all: { any_of: [true, null] } },
            }
  - name: "issues.csv business questions 5"
    turns:
      - user: "open issues.csv"
        means:
          - { tool: inspect_file, rows: { file: issues.csv } }
      - user: "Is TFLite coming up more often nowadays?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, found: true },
              arguments: { group_by: [created], period: { any_of: [month, quarter, year] } },
            }
          - { tool: compare_groups, rows: { file: issues.csv, found: true } }
      - user: "Does performance come up more in facebook/react or tensorflow/tensorflow?"
        means:
          - {
              tool: compare_groups,
              rows: { file: issues.csv, where: [repo=facebook/react|tensorflow/tensorflow], found: true },
              arguments: { by: repo },
            }
          - { tool: compare_groups, rows: { file: issues.csv, found: true }, arguments: { by: repo } }
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=facebook/react|tensorflow/tensorflow], found: true },
              arguments: { group_by: [repo], sort: { any_of: [$any, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: issues.csv, found: true },
              arguments: { group_by: [repo], sort: { any_of: [$any, null] } },
            }
      - user: "In microsoft/vscode, is the terminal a bigger source of issues than the editor?"
        means:
          - {
              tool: classify_texts,
              rows: { file: issues.csv, where: [repo=microsoft/vscode] },
              arguments: { labels: [{ has: terminal }, { has: editor }] },
            }
      - user: "Do we see more accessibility reports than we used to?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, found: true },
              arguments: { group_by: [created], period: { any_of: [month, quarter, year] } },
            }
          - { tool: compare_groups, rows: { file: issues.csv, found: true } }
      - user: "Is Keras spoken of positively or negatively?"
        means:
          - { tool: detect_sentiment, rows: { file: issues.csv, found: true } }
      - user: "Build failures by repo"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, found: true },
              arguments: { group_by: [repo], sort: { any_of: [$any, null] } },
            }
          - { tool: compare_groups, rows: { file: issues.csv, found: true }, arguments: { by: repo } }
      - user: "latest 3 on Keras"
        means:
          - { tool: read_rows, rows: { file: issues.csv, found: true }, arguments: { sort: [created desc], limit: 3 } }
      - user: "What are people reporting about the terminal?"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: terminal }, all: { any_of: [true, null] } },
            }
  - name: "issues.csv business questions 6"
    turns:
      - user: "What are the main themes in issues.csv?"
        means:
          - { tool: find_topics, rows: { file: issues.csv } }
      - user: "Is Windows more of an issue for microsoft/vscode than the other repos?"
        means:
          - { tool: compare_groups, rows: { file: issues.csv, found: true }, arguments: { by: repo } }
          - {
              tool: read_rows,
              rows: { file: issues.csv, found: true },
              arguments: { group_by: [repo], sort: { any_of: [$any, null] } },
            }
      - user: "Are people happy with the diff editor?"
        means:
          - { tool: detect_sentiment, rows: { file: issues.csv, found: true } }
      - user: "What do questions cover that bugs don't?"
        means:
          - { tool: compare_groups, rows: { file: issues.csv, where: [label=question|bug] }, arguments: { by: label } }
          - { tool: compare_groups, rows: { file: issues.csv }, arguments: { by: label } }
      - user: "Which repo's users grumble most about builds?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, found: true },
              arguments: { group_by: [repo], sort: { any_of: [$any, null] } },
            }
      - user: "Do we get more issues on hooks or on rendering?"
        means:
          - {
              tool: classify_texts,
              rows: { file: issues.csv },
              arguments: { labels: [{ has: hooks }, { has: rendering }] },
            }
      - user: "GPU trouble: rising or falling?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, found: true },
              arguments: { group_by: [created], period: { any_of: [month, quarter, year] } },
            }
          - { tool: compare_groups, rows: { file: issues.csv, found: true } }
      - user: "How many of the bugs concern Windows?"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [label=bug] },
              arguments: { query: { has: windows }, all: true },
            }
      - user: "Do any issues talk about numpy?"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: numpy }, all: { any_of: [true, null] } },
            }
  - name: "issues.csv business questions 7"
    turns:
      - user: "Take a look at issues.csv"
        means:
          - { tool: inspect_file, rows: { file: issues.csv } }
      - user: "Split the documentation issues by label"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, found: true },
              arguments: { group_by: [label], sort: { any_of: [$any, null] } },
            }
          - { tool: compare_groups, rows: { file: issues.csv, found: true }, arguments: { by: label } }
      - user: "Show the five newest issues about DevTools"
        means:
          - { tool: read_rows, rows: { file: issues.csv, found: true }, arguments: { sort: [created desc], limit: 5 } }
      - user: "Which repo has the fewest reports of slowness?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, found: true },
              arguments: { group_by: [repo], sort: { any_of: [$any, null] } },
            }
      - user: "Sum up facebook/react in 60 words"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [repo=facebook/react] } }
      - user: "Name the top faults in tensorflow/tensorflow"
        means:
          - {
              tool: find_topics,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow, feedback_kinds=problem] },
            }
      - user: "Do extensions come up more in one repo than another?"
        means:
          - { tool: compare_groups, rows: { file: issues.csv, found: true }, arguments: { by: repo } }
          - {
              tool: read_rows,
              rows: { file: issues.csv, found: true },
              arguments: { group_by: [repo], sort: { any_of: [$any, null] } },
            }
      - user: "Which repo gets the most complaints about error messages?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, found: true },
              arguments: { group_by: [repo], sort: { any_of: [$any, null] } },
            }
      - user: "Is there anything on memory leaks?"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: memory }, all: { any_of: [true, null] } },
            }
  - name: "visit-survey.csv business questions 1"
    turns:
      - user: "How do people feel in visit-survey.csv?"
        means:
          - { tool: detect_sentiment, rows: { file: visit-survey.csv } }
      - user: "Give the ward manager four things to act on"
        means:
          - { tool: find_topics, rows: { file: visit-survey.csv, where: [feedback_kinds=problem] } }
      - user: "Is the tone more negative at some overall experience scores than others?"
        means:
          - {
              tool: compare_groups,
              rows: { file: visit-survey.csv },
              arguments: { by: "Overall, how was your experience?", of: sentiment },
            }
      - user: "Are the crews well thought of?"
        means:
          - { tool: detect_sentiment, rows: { file: visit-survey.csv, found: true } }
      - user: "Summarise the survey in five bullets"
        means:
          - { tool: find_topics, rows: { file: visit-survey.csv } }
      - user: "What are the main failings, in 100 words?"
        means:
          - { tool: find_topics, rows: { file: visit-survey.csv, where: [feedback_kinds=problem] } }
      - user: "Did anybody mention a stroke?"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: stroke }, all: { any_of: [true, null] } },
            }
      - user: "What have people said about exercises?"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: exercise }, all: { any_of: [true, null] } },
            }
      - user: "How often do people bring up being listened to?"
        means:
          - { tool: search_texts, rows: { file: visit-survey.csv }, arguments: { query: { has: listen }, all: true } }
  - name: "visit-survey.csv business questions 2"
    turns:
      - user: "what columns does visit-survey.csv have"
        means:
          - { tool: inspect_file, rows: { file: visit-survey.csv } }
      - user: "Do people rate the advice as helpful or useless?"
        means:
          - { tool: detect_sentiment, rows: { file: visit-survey.csv, found: true } }
      - user: "Comments on staff, split by the overall experience score"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, found: true },
              arguments: { group_by: ["Overall, how was your experience?"], sort: { any_of: [$any, null] } },
            }
          - {
              tool: compare_groups,
              rows: { file: visit-survey.csv, found: true },
              arguments: { by: "Overall, how was your experience?" },
            }
      - user: "The whole thing in one paragraph, please"
        means:
          - { tool: find_topics, rows: { file: visit-survey.csv } }
      - user: "Response times: are people pleased or not?"
        means:
          - { tool: detect_sentiment, rows: { file: visit-survey.csv, found: true } }
      - user: "Is the atmosphere on the ward good or bad?"
        means:
          - { tool: detect_sentiment, rows: { file: visit-survey.csv, found: true } }
      - user: "What's the feeling about medication?"
        means:
          - { tool: detect_sentiment, rows: { file: visit-survey.csv, found: true } }
      - user: "What do people with a good overall experience raise that the others don't?"
        means:
          - {
              tool: compare_groups,
              rows: { file: visit-survey.csv },
              arguments: { by: "Overall, how was your experience?" },
            }
      - user: "What do respondents say about the nurses?"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: nurse }, all: { any_of: [true, null] } },
            }
  - name: "visit-survey.csv business questions 3"
    turns:
      - user: "Find the topics in visit-survey.csv"
        means:
          - { tool: find_topics, rows: { file: visit-survey.csv } }
      - user: "Do patients think the group activities are worthwhile?"
        means:
          - { tool: detect_sentiment, rows: { file: visit-survey.csv, found: true } }
      - user: "Which is the bigger issue, waiting or pain?"
        means:
          - {
              tool: classify_texts,
              rows: { file: visit-survey.csv },
              arguments: { labels: [{ has: waiting }, { has: pain }] },
            }
      - user: "What's the first thing we ought to put right?"
        means:
          - { tool: find_topics, rows: { file: visit-survey.csv, where: [feedback_kinds=problem] } }
      - user: "Is communication raised more than treatment?"
        means:
          - {
              tool: classify_texts,
              rows: { file: visit-survey.csv },
              arguments: { labels: [{ has: communication }, { has: treatment }] },
            }
      - user: "Do delays come up more among people with a poor overall experience?"
        means:
          - {
              tool: compare_groups,
              rows: { file: visit-survey.csv, found: true },
              arguments: { by: "Overall, how was your experience?" },
            }
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, found: true },
              arguments: { group_by: ["Overall, how was your experience?"], sort: { any_of: [$any, null] } },
            }
      - user: "Were they satisfied with the information they got?"
        means:
          - { tool: detect_sentiment, rows: { file: visit-survey.csv, found: true } }
      - user: "Sum up those whose overall experience was 2"
        means:
          - { tool: find_topics, rows: { file: visit-survey.csv, where: ["Overall, how was your experience?=2"] } }
      - user: "What share of respondents mention the ambulance?"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: ambulance }, all: true },
            }
  - name: "visit-survey.csv business questions 4"
    turns:
      - user: "open visit-survey.csv"
        means:
          - { tool: inspect_file, rows: { file: visit-survey.csv } }
      - user: "two upbeat answers to open my talk with"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: [sentiment=positive] }, arguments: { limit: 2 } }
      - user: "Which problems should the quality group take on?"
        means:
          - { tool: find_topics, rows: { file: visit-survey.csv, where: [feedback_kinds=problem] } }
      - user: "Does talk of kindness vary with the overall experience score?"
        means:
          - {
              tool: compare_groups,
              rows: { file: visit-survey.csv, found: true },
              arguments: { by: "Overall, how was your experience?" },
            }
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, found: true },
              arguments: { group_by: ["Overall, how was your experience?"], sort: { any_of: [$any, null] } },
            }
      - user: "Find three nice quotes for the waiting room poster"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: [sentiment=positive] }, arguments: { limit: 3 } }
      - user: "Does anyone speak about their carers?"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: carer }, all: { any_of: [true, null] } },
            }
      - user: "Has anyone remarked on the control room?"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: control }, all: { any_of: [true, null] } },
            }
      - user: "Our clinical lead is asking whether sepsis comes up."
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: sepsis }, all: { any_of: [true, null] } },
            }
      - user: "Is there any comment on the psychiatrist?"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: psychiatrist }, all: { any_of: [true, null] } },
            }
  - name: "visit-survey.csv business questions 5"
    turns:
      - user: "What are the main themes in visit-survey.csv?"
        means:
          - { tool: find_topics, rows: { file: visit-survey.csv } }
      - user: "Do people say more about food or about activities?"
        means:
          - {
              tool: classify_texts,
              rows: { file: visit-survey.csv },
              arguments: { labels: [{ has: food }, { has: activities }] },
            }
      - user: "staff or facilities, which matters more to them"
        means:
          - {
              tool: classify_texts,
              rows: { file: visit-survey.csv },
              arguments: { labels: [{ has: staff }, { has: facilities }] },
            }
      - user: "Break down mentions of waiting by overall experience"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, found: true },
              arguments: { group_by: ["Overall, how was your experience?"], sort: { any_of: [$any, null] } },
            }
          - {
              tool: compare_groups,
              rows: { file: visit-survey.csv, found: true },
              arguments: { by: "Overall, how was your experience?" },
            }
      - user: "How do people feel about the food?"
        means:
          - { tool: detect_sentiment, rows: { file: visit-survey.csv, found: true } }
      - user: "What does each overall experience score tend to talk about?"
        means:
          - {
              tool: compare_groups,
              rows: { file: visit-survey.csv },
              arguments: { by: "Overall, how was your experience?" },
            }
      - user: "I need six appreciative comments for the newsletter."
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: [sentiment=positive] }, arguments: { limit: 6 } }
      - user: "How many answers are about food?"
        means:
          - { tool: search_texts, rows: { file: visit-survey.csv }, arguments: { query: { has: food }, all: true } }
      - user: "What percentage talk about paramedics?"
        means:
          - {
              tool: search_texts,
              rows: { file: visit-survey.csv },
              arguments: { query: { has: paramedic }, all: true },
            }
