# Model-written and model-labelled, from the tools' schemas and the files alone.
conversations:
  - name: "fresh support lead back from leave"
    turns:
      - user: "Been off for three weeks and have lost the thread. What's been landing in tickets.csv?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "Is any of that on the way up?"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: { any_of: [created, null] } } }
      - user: "Let me see a handful from 2, say six"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: ["topic=2"] }, arguments: { limit: 6 } }
      - user: "Sorry, wrong one. 3, not 2"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: ["topic=3"] }, arguments: { limit: 6 } }
      - user: "I'd file those under Billing errors, so use that as its name"
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { labels: ["3=Billing errors"] } }
      - user: "Separate thing: roughly how many people couldn't sign in?"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: "sign" }, all: true } }
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: "log" }, all: true } }
      - user: "Which way did they reach us?"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { group_by: [channel] } }
      - user: "Put the whole picture in a Word doc for Priya, not just the sign-in stuff"
        means:
          - { tool: write_report, rows: { file: tickets.csv }, arguments: { out: { has: ".docx" } } }
  - name: "fresh terse react maintainer"
    turns:
      - user: "issues.csv, react only, main clusters"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: ["repo=facebook/react"] } }
      - user: "0+1 same thing"
        means:
          - {
              tool: label_topics,
              rows: { file: issues.csv, where: ["repo=facebook/react"] },
              arguments: { merge: { any_of: [["0+1"], ["1+0"]] } },
            }
      - user: "dupes?"
        means:
          - { tool: find_duplicates, rows: { file: issues.csv, where: ["repo=facebook/react"] } }
      - user: "all repos, not just react"
        means:
          - { tool: find_duplicates, rows: { file: issues.csv } }
      - user: 'already filed? "DevTools cannot remove node, no matching node in the Store"'
        means:
          - { tool: find_duplicates, arguments: { texts: [{ has: "remove node" }], against: { has: "issues.csv" } } }
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: "remove node" }, all: { any_of: [true, null] } },
            }
      - user: "label counts per repo"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv },
              arguments: { group_by: { any_of: [[repo, label], [label, repo]] } },
            }
      - user: "newest 15 that arent questions"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["label!=question"] },
              arguments: { sort: [created desc], limit: 15 },
            }
      - user: "dump all non-questions to triage.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["label!=question"] },
              arguments: { out: { has: "triage.csv" }, limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["label!=question"] },
              arguments: { out: { has: "triage.csv" }, sort: [created desc] },
            }
  - name: "fresh mobile pm planning the quarter"
    turns:
      - user: "Planning Q1 and I want evidence rather than opinions. What do the people in app reviews.csv actually complain about?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: ["feedback_kinds=problem"] } }
          - { tool: find_topics, rows: { file: app reviews.csv, where: ["sentiment=negative"] } }
      - user: "How big is battery drain, across every review?"
        means:
          - { tool: search_texts, rows: { file: app reviews.csv }, arguments: { query: { has: "battery" }, all: true } }
      - user: "And what stars do those folks give on average?"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, found: true }, arguments: { mean: stars } }
      - user: "Which apps is it hitting?"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, found: true }, arguments: { group_by: [app] } }
      - user: "Leave out com.eterno, we sold that one"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: ["app!=com.eterno"], found: true },
              arguments: { group_by: [app] },
            }
      - user: "New question, whole file. What are people asking us to build?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: ["feedback_kinds=request"] } }
          - { tool: find_topics, rows: { file: app reviews.csv, where: ["label=FEATURE"] } }
      - user: "Get me four reviews asking for an offline mode"
        means:
          - { tool: search_texts, rows: { file: app reviews.csv }, arguments: { query: { has: "offline" }, limit: 4 } }
          - {
              tool: search_texts,
              rows: { file: app reviews.csv, where: ["feedback_kinds=request"] },
              arguments: { query: { has: "offline" }, limit: 4 },
            }
          - {
              tool: search_texts,
              rows: { file: app reviews.csv, where: ["label=FEATURE"] },
              arguments: { query: { has: "offline" }, limit: 4 },
            }
      - user: "Does the subject matter shift with the star rating? Use everything"
        means:
          - {
              tool: compare_groups,
              rows: { file: app reviews.csv },
              arguments: { by: stars, of: { any_of: [topic, null] } },
            }
      - user: "One page on the full set for the leadership sync, please"
        means:
          - {
              tool: write_report,
              rows: { file: app reviews.csv },
              arguments: { out: { any_of: [$any, null] }, one_page: true },
            }
  - name: "fresh thumbs on a train"
    turns:
      - user: "tickets.csv hw many 1 star"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["rating=1"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "w/o the chat ones"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["rating=1", "channel!=chat"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "wat r they mad about"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: ["rating=1", "channel!=chat"] } }
          - {
              tool: find_topics,
              rows: { file: tickets.csv, where: ["rating=1", "channel!=chat", "feedback_kinds=problem"] },
            }
          - {
              tool: find_topics,
              rows: { file: tickets.csv, where: ["rating=1", "channel!=chat", "sentiment=negative"] },
            }
      - user: "ok forget that. anyone mention ERR_4012"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: "ERR_4012" }, all: { any_of: [true, null] } },
            }
      - user: "by wk"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: week },
            }
      - user: "no monthly"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: month },
            }
      - user: "stick those tickets in 4012.xlsx for the devs"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { out: { has: "4012.xlsx" }, limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: "ERR_4012" }, all: { any_of: [true, null] }, out: { has: "4012.xlsx" } },
            }
      - user: "tunnel, brb"
        means: []
  - name: "fresh formal head of service"
    turns:
      - user: "Good afternoon. Before we begin, would you tell me what information tickets.csv holds?"
        means:
          - { tool: inspect_file, rows: { file: tickets.csv } }
      - user: "Thank you. Kindly sort the correspondence into eight subjects."
        means:
          - { tool: find_topics, rows: { file: tickets.csv }, arguments: { topics: 8 } }
      - user: "I do not consider the subject numbered 5 to be a subject at all. Please strike it."
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { remove: [5] } }
      - user: "Nor do I see anything for gift orders. Would you create one?"
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { add: [{ has: "gift" }] } }
      - user: "In what temper do customers write on each of these?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv } }
      - user: "Do those who write by email raise different matters from those who use the other channels?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: channel, of: { any_of: [topic, null] } },
            }
      - user: "What is the mean rating for each channel, January excepted?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["created!=2026-01"] },
              arguments: { group_by: [channel], mean: rating },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["created>=2026-02"] },
              arguments: { group_by: [channel], mean: rating },
            }
      - user: 'Please prepare a paper on all six months, entitled "Half-Year Service Review". No customer is to be quoted.'
        means:
          - {
              tool: write_report,
              rows: { file: tickets.csv },
              arguments: { out: { any_of: [$any, null] }, title: Half-Year Service Review, without_quotes: true },
            }
  - name: "fresh delivery manager before sprint review"
    turns:
      - user: "Sprint review in 20. How much of jira_export.csv is blocked?"
        means:
          - {
              tool: read_rows,
              rows: { file: jira_export.csv, where: ["isBlocked=true"] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - { tool: read_rows, rows: { file: jira_export.csv }, arguments: { group_by: [isBlocked] } }
      - user: "Whose are the blocked ones, squad-wise?"
        means:
          - {
              tool: read_rows,
              rows: { file: jira_export.csv, where: ["isBlocked=true"] },
              arguments: { group_by: [Squad] },
            }
      - user: "Don't count anything that's Done or Won't Fix"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: jira_export.csv,
                  where: ["isBlocked=true", "Workflow Status!=Done", "Workflow Status!=Won't Fix"],
                },
              arguments: { group_by: [Squad] },
            }
          - {
              tool: read_rows,
              rows: { file: jira_export.csv, where: ["isBlocked=true", "Workflow Status!=Done|Won't Fix"] },
              arguments: { group_by: [Squad] },
            }
      - user: "Clean slate. List the P0 bugs in Production"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: jira_export.csv,
                  where: ["Priority=P0 - Critical", "Issue Type=Bug", "Environment=Production"],
                },
            }
      - user: "oldest at the top"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: jira_export.csv,
                  where: ["Priority=P0 - Critical", "Issue Type=Bug", "Environment=Production"],
                },
              arguments: { sort: [Created] },
            }
      - user: "Across the board, how many hours does each issue type eat on average?"
        means:
          - {
              tool: read_rows,
              rows: { file: jira_export.csv },
              arguments: { group_by: [Issue Type], mean: Time Spent (h) },
            }
      - user: "Have we logged the same thing twice anywhere?"
        means:
          - { tool: find_duplicates, rows: { file: jira_export.csv } }
      - user: "Save that as jira-dupes.xlsx"
        means:
          - { tool: find_duplicates, rows: { file: jira_export.csv }, arguments: { out: { has: "jira-dupes.xlsx" } } }
          - {
              tool: read_rows,
              rows: { file: jira_export.csv },
              arguments: { out: { has: "jira-dupes.xlsx" }, limit: { any_of: [0, null] } },
            }
      - user: "Now close the extra ones in Jira for me"
        means: []
  - name: "fresh vscode triager thinking aloud"
    turns:
      - user: "so I'm on triage this week and issues.csv is what I was handed, I guess first thing is how it splits between the repos"
        means:
          - { tool: read_rows, rows: { file: issues.csv }, arguments: { group_by: [repo] } }
      - user: "right, tensorflow isn't mine and neither is react, what do the vscode ones boil down to"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: ["repo=microsoft/vscode"] } }
      - user: "hmm 4 looks like a grab bag, can I read some"
        means:
          - { tool: read_rows, rows: { file: issues.csv, where: ["repo=microsoft/vscode", "topic=4"] } }
      - user: "yeah don't delete it, just call it Misc"
        means:
          - {
              tool: label_topics,
              rows: { file: issues.csv, where: ["repo=microsoft/vscode"] },
              arguments: { labels: ["4=Misc"] },
            }
      - user: "I keep hearing about the terminal, wonder how many there really are on that"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: ["repo=microsoft/vscode"] },
              arguments: { query: { has: "terminal" }, all: true },
            }
          - { tool: search_texts, rows: { file: issues.csv }, arguments: { query: { has: "terminal" }, all: true } }
      - user: "are they mostly bugs or feature asks or what"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["repo=microsoft/vscode"], found: true },
              arguments: { group_by: [label] },
            }
          - { tool: read_rows, rows: { file: issues.csv, found: true }, arguments: { group_by: [label] } }
      - user: 'oh and someone just pinged me with "diff editor shows no progress while loading", feels familiar, do we have it'
        means:
          - { tool: find_duplicates, arguments: { texts: [{ has: "diff editor" }], against: { has: "issues.csv" } } }
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: "diff editor" }, all: { any_of: [true, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: ["repo=microsoft/vscode"] },
              arguments: { query: { has: "diff editor" }, all: { any_of: [true, null] } },
            }
      - user: "ok let's do a markdown writeup of the vscode side for the handover"
        means:
          - {
              tool: write_report,
              rows: { file: issues.csv, where: ["repo=microsoft/vscode"] },
              arguments: { out: { has: ".md" } },
            }
  - name: "fresh indie dev reading reviews at night"
    turns:
      - user: "ugh ok. app reviews.csv. how bad is it, do they hate us"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv } }
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [sentiment] } }
      - user: "show me the 5 meanest"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { sort: [sentiment_score], limit: 5 } }
      - user: "ouch. now the nicest so i can sleep"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { sort: [sentiment_score desc], limit: { any_of: [5, null] } },
            }
      - user: "how many say it freezes or crashes"
        means:
          - { tool: search_texts, rows: { file: app reviews.csv }, arguments: { query: { has: "crash" }, all: true } }
          - { tool: search_texts, rows: { file: app reviews.csv }, arguments: { query: { has: "freez" }, all: true } }
      - user: "any of them still give 4 or 5 stars??"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: ["stars>=4"], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what about ads, how many on that"
        means:
          - { tool: search_texts, rows: { file: app reviews.csv }, arguments: { query: { has: "ads" }, all: true } }
      - user: "not the count, i wanna read like 8 of them"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, found: true }, arguments: { limit: 8 } }
          - { tool: search_texts, rows: { file: app reviews.csv }, arguments: { query: { has: "ads" }, limit: 8 } }
      - user: "what do all the 5 star ppl talk about"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: ["stars=5"] } }
      - user: "fine. bed"
        means: []
  - name: "fresh taxonomy owner tidying up"
    turns:
      - user: "We're rebuilding our contact reasons. Draft me a set from tickets.csv."
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "Too fine-grained. Agents won't pick from more than ten."
        means:
          - { tool: find_topics, rows: { file: tickets.csv }, arguments: { topics: 10 } }
          - { tool: find_topics, rows: { file: tickets.csv }, arguments: { topics: { any_of: [7, 8, 9] } } }
      - user: "1 and 4 would go to the same team, so they can be one."
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { merge: { any_of: [["1+4"], ["4+1"]] } } }
      - user: "Rename 0 to Delivery and 2 to Account access."
        means:
          - {
              tool: label_topics,
              rows: { file: tickets.csv },
              arguments: { labels: ["0=Delivery", "2=Account access"] },
            }
      - user: "On reflection 2 should be Login, not Account access."
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { labels: ["2=Login"] } }
      - user: "We need a Wholesale reason too."
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { add: [{ has: "Wholesale" }] } }
      - user: "Keep 3 but lose 5."
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { remove: [5] } }
      - user: "What's left over with no reason assigned?"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: ["topic=-1"] } }
      - user: "Reasons against channel, as a table of counts."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: { any_of: [[topic, channel], [channel, topic]] } },
            }
      - user: "Export every ticket with its reason to reasons.xlsx."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { out: { has: "reasons.xlsx" }, limit: { any_of: [0, null] } },
            }
          - { tool: find_topics, rows: { file: tickets.csv }, arguments: { out: { has: "reasons.xlsx" } } }
  - name: "fresh live ops producer"
    turns:
      - user: "Yo, game-reviews.csv: which title's scoring best?"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv },
              arguments: { group_by: [gameTitle], mean: userScore, sort: { any_of: [null, [mean desc]] } },
            }
      - user: "Toss the refunders, they skew it"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: ["wasRefunded=false"] },
              arguments: { group_by: [gameTitle], mean: userScore, sort: { any_of: [null, [mean desc]] } },
            }
      - user: "Same deal by platform"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: ["wasRefunded=false"] },
              arguments: { group_by: [platform], mean: userScore, sort: { any_of: [null, [mean desc]] } },
            }
      - user: "Back to everybody. Is the vibe any different between regions?"
        means:
          - { tool: compare_groups, rows: { file: game-reviews.csv }, arguments: { by: storeRegion, of: sentiment } }
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv },
              arguments: { group_by: { any_of: [[storeRegion, sentiment], [sentiment, storeRegion]] } },
            }
      - user: "How many Hollow Harbour reviews are under 40?"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: ["gameTitle=Hollow Harbour", "userScore<40"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "My bad, Starfall Tactics"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: ["gameTitle=Starfall Tactics", "userScore<40"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Gimme the three of those with the most helpful votes"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: ["gameTitle=Starfall Tactics", "userScore<40"] },
              arguments: { sort: [helpfulVotes desc], limit: 3 },
            }
      - user: "How many reviews came in last month, all games?"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: ["postedAt=2026-12"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Ship me a report on the whole file that compares platforms"
        means:
          - {
              tool: write_report,
              rows: { file: game-reviews.csv },
              arguments: { out: { any_of: [$any, null] }, by: [platform] },
            }
  - name: "fresh tensorflow maintainer second language"
    turns:
      - user: "Hello, I am maintainer of tensorflow. In issues.csv, which are the principal problems of our repo?"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: ["repo=tensorflow/tensorflow"] } }
          - { tool: find_topics, rows: { file: issues.csv, where: ["repo=tensorflow/tensorflow", "label=bug"] } }
          - {
              tool: find_topics,
              rows: { file: issues.csv, where: ["repo=tensorflow/tensorflow", "feedback_kinds=problem"] },
            }
      - user: "How many of our issues speak of GPU?"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: ["repo=tensorflow/tensorflow"] },
              arguments: { query: { has: "GPU" }, all: true },
            }
      - user: "Please make the count of these for each year"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["repo=tensorflow/tensorflow"], found: true },
              arguments: { group_by: [created], period: year },
            }
      - user: 'It exists already an issue like "build from source fails with gcc"?'
        means:
          - { tool: find_duplicates, arguments: { texts: [{ has: "gcc" }], against: { has: "issues.csv" } } }
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: "gcc" }, all: { any_of: [true, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: ["repo=tensorflow/tensorflow"] },
              arguments: { query: { has: "gcc" }, all: { any_of: [true, null] } },
            }
      - user: "Show me tensorflow issues which have not the label feature"
        means:
          - { tool: read_rows, rows: { file: issues.csv, where: ["repo=tensorflow/tensorflow", "label!=feature"] } }
      - user: "Only since 2023, the older are not interesting"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["repo=tensorflow/tensorflow", "label!=feature", "created>=2023"] },
            }
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["repo=tensorflow/tensorflow", "label!=feature", "created=2023"] },
            }
      - user: "There are repetitions among these?"
        means:
          - {
              tool: find_duplicates,
              rows: { file: issues.csv, where: ["repo=tensorflow/tensorflow", "label!=feature", "created>=2023"] },
            }
          - {
              tool: find_duplicates,
              rows: { file: issues.csv, where: ["repo=tensorflow/tensorflow", "label!=feature", "created=2023"] },
            }
      - user: "Now with the entire file: the three projects have different subjects?"
        means:
          - { tool: compare_groups, rows: { file: issues.csv }, arguments: { by: repo, of: { any_of: [topic, null] } } }
      - user: "Make me a document of this comparison, in Word, not html"
        means:
          - {
              tool: write_report,
              rows: { file: issues.csv },
              arguments: { out: { has: ".docx" }, by: { any_of: [[repo], null] } },
            }
  - name: "fresh sceptical founder"
    turns:
      - user: "My team swears late deliveries are our biggest headache. Count them in tickets.csv."
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: "deliver" }, all: true } }
      - user: "I don't buy it. Show me ten."
        means:
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { limit: { any_of: [10, null] } } }
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: "deliver" }, limit: { any_of: [10, null] } },
            }
      - user: "Fine. So what else is there? Everything, ranked."
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "Which of those drag the rating down?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: rating, of: { any_of: [topic, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: [topic], mean: rating, sort: { any_of: [null, [mean], [mean asc]] } },
            }
      - user: "Are customers getting angrier as the year goes on or is that a myth too?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: { any_of: [created, null] }, of: sentiment },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: [created, sentiment], period: month },
            }
      - user: "Ticket volume by month. No analysis, just numbers."
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [created], period: month } }
      - user: "How much of that is people sending the same thing again?"
        means:
          - { tool: find_duplicates, rows: { file: tickets.csv } }
      - user: "Board wants something. Short. One page at most."
        means:
          - {
              tool: write_report,
              rows: { file: tickets.csv },
              arguments: { out: { any_of: [$any, null] }, one_page: true },
            }
  - name: "fresh qa lead checking the labels"
    turns:
      - user: "Need a tally of the label column in app reviews.csv"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [label] } }
      - user: "OTHER is noise, tally without it"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: ["label!=OTHER"] },
              arguments: { group_by: [label] },
            }
      - user: "Cluster the BUG ones"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: ["label=BUG"] } }
      - user: "Sample of 5 from cluster 1"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: ["label=BUG", "topic=1"] },
              arguments: { limit: 5 },
            }
      - user: "Cluster 0 is too broad. Break it up"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: ["label=BUG", "topic=0"] } }
      - user: "Moving on. Pull the SECURITY rows"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, where: ["label=SECURITY"] } }
      - user: "Plus ENERGY"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, where: ["label=SECURITY|ENERGY"] } }
      - user: "Write them to escalate.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: ["label=SECURITY|ENERGY"] },
              arguments: { out: { has: "escalate.csv" }, limit: { any_of: [0, null] } },
            }
      - user: 'Check whether "game freezes when connecting to facebook" has come up before anywhere in the file'
        means:
          - { tool: find_duplicates, arguments: { texts: [{ has: "facebook" }], against: { has: "app reviews.csv" } } }
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { has: "facebook" }, all: { any_of: [true, null] } },
            }
  - name: "fresh dictated while walking"
    turns:
      - user: "okay so open up tickets.csv and tell me um how many people are trying to cancel"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: "cancel" }, all: true } }
      - user: "and how do those people sound are they upset or is it just routine"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, found: true } }
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { group_by: [sentiment] } }
      - user: "how many of those were in may no wait june"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["created=2026-06"], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: ["created=2026-06"] },
              arguments: { query: { has: "cancel" }, all: true },
            }
      - user: "alright scrap all that what were the big things in the second quarter"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: ["created=2026-Q2"] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: ["created>=2026-04"] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: ["created>=2026-04-01", "created<=2026-06-30"] } }
      - user: "actually do it for the whole file I don't want to miss anything"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "take number two and number five and make them one thing"
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { merge: { any_of: [["2+5"], ["5+2"]] } } }
      - user: "and the one numbered one should say coffee quality"
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { labels: ["1=coffee quality"] } }
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { labels: ["1=Coffee quality"] } }
      - user: "is anything spiking like week to week"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: { any_of: [created, null] }, period: week },
            }
      - user: "great make that into something I can send to Tom"
        means:
          - { tool: write_report, rows: { file: tickets.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "fresh devrel looking for docs gaps"
    turns:
      - user: "Hi! I'm hunting for docs gaps 🙂 What do the issues labelled question in issues.csv tend to be about?"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: ["label=question"] } }
      - user: "Ooh, can I peek at topic 0?"
        means:
          - { tool: read_rows, rows: { file: issues.csv, where: ["label=question", "topic=0"] } }
      - user: "Let's name that one Getting started!"
        means:
          - {
              tool: label_topics,
              rows: { file: issues.csv, where: ["label=question"] },
              arguments: { labels: ["0=Getting started"] },
            }
      - user: "3 isn't useful to me, you can drop it"
        means:
          - { tool: label_topics, rows: { file: issues.csv, where: ["label=question"] }, arguments: { remove: [3] } }
      - user: "Do any of the questions get asked over and over in different words?"
        means:
          - { tool: find_duplicates, rows: { file: issues.csv, where: ["label=question"] } }
      - user: "How many issues are about installation? Any label, not only questions"
        means:
          - { tool: search_texts, rows: { file: issues.csv }, arguments: { query: { has: "install" }, all: true } }
      - user: "Which repos do they come from?"
        means:
          - { tool: read_rows, rows: { file: issues.csv, found: true }, arguments: { group_by: [repo] } }
      - user: "Could you pop those issues in install-issues.csv?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, found: true },
              arguments: { out: { has: "install-issues.csv" }, limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: install }, all: true, out: { has: "install-issues.csv" } },
            }
      - user: "You're a star, thanks!"
        means: []
  - name: "fresh incident postmortem"
    turns:
      - user: "Doing the postmortem on the app outage. Source: tickets.csv. Need every ticket about the app crashing."
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: "crash" }, all: true } }
      - user: "Daily counts."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: day },
            }
      - user: "Earliest three."
        means:
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { sort: [created], limit: 3 } }
      - user: "Is that subject rising or falling beyond chance?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: { any_of: [created, null] }, of: { any_of: [mentions, null] } },
            }
      - user: "Total tickets of any kind from 6 April to 28 April."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["created>=2026-04-06", "created<=2026-04-28"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Correction: to 30 April."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["created>=2026-04-06", "created<=2026-04-30"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Themes in that window."
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: ["created>=2026-04-06", "created<=2026-04-30"] } }
      - user: "Report on that window, postmortem.md."
        means:
          - {
              tool: write_report,
              rows: { file: tickets.csv, where: ["created>=2026-04-06", "created<=2026-04-30"] },
              arguments: { out: { has: "postmortem.md" } },
            }
  - name: "fresh new pm first week"
    turns:
      - user: "Sorry, first week here. Someone sent me app reviews.csv and I don't even know what's in it?"
        means:
          - { tool: inspect_file, rows: { file: app reviews.csv } }
      - user: "Oh ok. Is there a way to see how the stars are spread?"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [stars] } }
      - user: "Maybe I should look at what people are saying, like in general?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv } }
      - user: "I'm not sure but 0 and 2 both just seem like people saying it's great. Could they be combined?"
        means:
          - {
              tool: label_topics,
              rows: { file: app reviews.csv },
              arguments: { merge: { any_of: [["0+2"], ["2+0"]] } },
            }
      - user: "I was told notifications matter a lot and I can't see them in the list. Can that be a topic?"
        means:
          - { tool: label_topics, rows: { file: app reviews.csv }, arguments: { add: [{ has: "notification" }] } }
      - user: "Are people happy or unhappy about each one?"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv } }
      - user: "Could I see some that didn't get 5 stars from topic 1?"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, where: ["topic=1", "stars!=5"] } }
          - { tool: read_rows, rows: { file: app reviews.csv, where: ["topic=1", "stars<5"] } }
      - user: "I think my manager wants a summary of the whole thing. She doesn't open html files, only Word"
        means:
          - { tool: write_report, rows: { file: app reviews.csv }, arguments: { out: { has: ".docx" } } }
      - user: "Oops, could it be titled First Look?"
        means:
          - {
              tool: write_report,
              rows: { file: app reviews.csv },
              arguments: { out: { has: ".docx" }, title: First Look },
            }
  - name: "fresh engineering manager on debt"
    turns:
      - user: "From jira_export.csv, give me issue type against status."
        means:
          - {
              tool: read_rows,
              rows: { file: jira_export.csv },
              arguments: { group_by: { any_of: [[Issue Type, Workflow Status], [Workflow Status, Issue Type]] } },
            }
      - user: "How many Technical Debt items aren't Done?"
        means:
          - {
              tool: read_rows,
              rows: { file: jira_export.csv, where: ["Issue Type=Technical Debt", "Workflow Status!=Done"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Split across components."
        means:
          - {
              tool: read_rows,
              rows: { file: jira_export.csv, where: ["Issue Type=Technical Debt", "Workflow Status!=Done"] },
              arguments: { group_by: [Component/s] },
            }
      - user: "I'd rather have it by priority than by component."
        means:
          - {
              tool: read_rows,
              rows: { file: jira_export.csv, where: ["Issue Type=Technical Debt", "Workflow Status!=Done"] },
              arguments: { group_by: [Priority] },
            }
      - user: "Different question: how many bugs did we open per quarter last year?"
        means:
          - {
              tool: read_rows,
              rows: { file: jira_export.csv, where: ["Issue Type=Bug", "Created=2026"] },
              arguments: { group_by: [Created], period: quarter },
            }
      - user: "Everywhere but local development."
        means:
          - {
              tool: read_rows,
              rows:
                { file: jira_export.csv, where: ["Issue Type=Bug", "Created=2026", "Environment!=Local development"] },
              arguments: { group_by: [Created], period: quarter },
            }
      - user: "Save that table as bugs-by-quarter.md."
        means:
          - {
              tool: read_rows,
              rows:
                { file: jira_export.csv, where: ["Issue Type=Bug", "Created=2026", "Environment!=Local development"] },
              arguments: { group_by: [Created], period: quarter, out: { has: "bugs-by-quarter.md" } },
            }
      - user: "Over all issues, does the priority mix really differ between squads, statistically?"
        means:
          - { tool: compare_groups, rows: { file: jira_export.csv }, arguments: { by: Squad, of: Priority } }
      - user: "The five biggest time sinks, epics aside."
        means:
          - {
              tool: read_rows,
              rows: { file: jira_export.csv, where: ["Issue Type!=Epic"] },
              arguments: { sort: [Time Spent (h) desc], limit: 5 },
            }
  - name: "fresh chat team lead"
    turns:
      - user: "i run the live chat team. what do ppl come to us with in tickets.csv, chat only"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: ["channel=chat"] } }
      - user: "mood per topic?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, where: ["channel=chat"] } }
      - user: "5 is just thank yous, we dont need it"
        means:
          - { tool: label_topics, rows: { file: tickets.csv, where: ["channel=chat"] }, arguments: { remove: [5] } }
      - user: "now are we rated worse than email and the web form"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [channel], mean: rating } }
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: channel, of: rating } }
      - user: "how many chats are about discount codes"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: ["channel=chat"] },
              arguments: { query: { has: "discount" }, all: true },
            }
      - user: "and on email"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: ["channel=email"] },
              arguments: { query: { has: "discount" }, all: true },
            }
      - user: "any sarcastic ones in my chats? any subject. want them for training"
        means:
          - { tool: detect_sarcasm, rows: { file: tickets.csv, where: ["channel=chat"] } }
      - user: "chats rated 4 or better, into kudos.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["channel=chat", "rating>=4"] },
              arguments: { out: { has: "kudos.xlsx" }, limit: { any_of: [0, null] } },
            }
      - user: "and a writeup for my team, all the chats but nothing from email or the form"
        means:
          - {
              tool: write_report,
              rows: { file: tickets.csv, where: ["channel=chat"] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "fresh release manager pasting incoming bugs"
    turns:
      - user: 'Three new reports came in overnight and I need to know if issues.csv has them. First: "Inlay hints missing with workspace TypeScript"'
        means:
          - { tool: find_duplicates, arguments: { texts: [{ has: "Inlay hints" }], against: { has: "issues.csv" } } }
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: "Inlay hints" }, all: { any_of: [true, null] } },
            }
      - user: 'Second: "tflite model fails on mobile GPU"'
        means:
          - { tool: find_duplicates, arguments: { texts: [{ has: "tflite" }], against: { has: "issues.csv" } } }
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: "tflite" }, all: { any_of: [true, null] } },
            }
      - user: 'Third: "DevTools panel is blank on localhost"'
        means:
          - { tool: find_duplicates, arguments: { texts: [{ has: "blank" }], against: { has: "issues.csv" } } }
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: "blank" }, all: { any_of: [true, null] } },
            }
      - user: 'Are "DevTools panel is blank on localhost" and "Blank tools localhost only" asking the same thing?'
        means:
          - { tool: compare_questions, arguments: { a: { has: panel is blank }, b: { has: Blank tools } } }
          - { tool: score_similarity, arguments: { a: { has: panel is blank }, b: { has: Blank tools } } }
      - user: "While I'm here, sweep the file itself for repeats."
        means:
          - { tool: find_duplicates, rows: { file: issues.csv } }
      - user: "Skip the feature requests, I only care about the rest."
        means:
          - { tool: find_duplicates, rows: { file: issues.csv, where: ["label!=feature"] } }
      - user: "Keep the oldest of each and write it to deduped.csv."
        means:
          - {
              tool: find_duplicates,
              rows: { file: issues.csv, where: ["label!=feature"] },
              arguments: { sort: [created], out: { has: "deduped.csv" } },
            }
      - user: "How many bugs were opened in September 2023?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["label=bug", "created=2023-09"] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "fresh impatient director"
    turns:
      - user: "app reviews.csv. Top issues. Go."
        means:
          - { tool: find_topics, rows: { file: app reviews.csv } }
          - { tool: find_topics, rows: { file: app reviews.csv, where: ["feedback_kinds=problem"] } }
          - { tool: find_topics, rows: { file: app reviews.csv, where: ["sentiment=negative"] } }
      - user: "No. Only the 1 and 2 star ones."
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: ["stars<=2"] } }
      - user: "Five buckets max."
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: ["stars<=2"] }, arguments: { topics: 5 } }
      - user: "Kill 4."
        means:
          - { tool: label_topics, rows: { file: app reviews.csv, where: ["stars<=2"] }, arguments: { remove: [4] } }
      - user: "Three quotes from 0."
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: ["stars<=2", "topic=0"] },
              arguments: { limit: 3 },
            }
      - user: "Which apps have the most 1 and 2 stars?"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, where: ["stars<=2"] }, arguments: { group_by: [app] } }
      - user: "Report on those low reviews. Excel."
        means:
          - {
              tool: write_report,
              rows: { file: app reviews.csv, where: ["stars<=2"] },
              arguments: { out: { has: ".xlsx" } },
            }
      - user: "Nobody will read a spreadsheet. Word instead."
        means:
          - {
              tool: write_report,
              rows: { file: app reviews.csv, where: ["stars<=2"] },
              arguments: { out: { has: ".docx" } },
            }
      - user: "Email it to the exec list."
        means: []
  - name: "fresh payments pm with long messages"
    turns:
      - user: "I own checkout and payments, and finance has been on at me about chargebacks, so could you go through tickets.csv and tell me how many customers say they were charged twice?"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: "twice" }, all: true } }
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: "charge" }, all: true } }
      - user: "That's more than I'd hoped. It would help to know whether it's steady or bunched up, so lay those out month by month."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: month },
            }
      - user: "I'd like to read the ones who gave us the lowest rating, a 1, since those are the people likeliest to call their bank."
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: ["rating=1"], found: true } }
      - user: "Leaving double charges to one side now, there's a rumour that we bill some people in the wrong currency. Is there anything on that?"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: "currency" }, all: { any_of: [true, null] } },
            }
      - user: "And refunds? I only need the number, I don't need to read them."
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: "refund" }, all: true } }
      - user: "The web form goes to a different team, so take those out of the count."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["channel!=web form"], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: ["channel!=web form"] },
              arguments: { query: { has: "refund" }, all: true },
            }
      - user: "For context I should probably see how payments sits among everything else customers write in about, on all channels."
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "Finance will ask what's getting worse, so tell me which of those have grown."
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: { any_of: [created, null] } } }
      - user: "Please turn this into finance-brief.docx, and as it's leaving our department there mustn't be any verbatims in it."
        means:
          - {
              tool: write_report,
              rows: { file: tickets.csv },
              arguments: { out: { has: "finance-brief.docx" }, without_quotes: true },
            }
  - name: "fresh community manager"
    turns:
      - user: "hiya, can you check how players are feeling in game-reviews.csv"
        means:
          - { tool: detect_sentiment, rows: { file: game-reviews.csv } }
          - { tool: read_rows, rows: { file: game-reviews.csv }, arguments: { group_by: [sentiment] } }
      - user: "just the switch crowd"
        means:
          - { tool: detect_sentiment, rows: { file: game-reviews.csv, where: ["platform=Nintendo Switch"] } }
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: ["platform=Nintendo Switch"] },
              arguments: { group_by: [sentiment] },
            }
      - user: "and everyone who's NOT on switch?"
        means:
          - { tool: detect_sentiment, rows: { file: game-reviews.csv, where: ["platform!=Nintendo Switch"] } }
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: ["platform!=Nintendo Switch"] },
              arguments: { group_by: [sentiment] },
            }
      - user: "overall how many got escalated to QA"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: ["devResponse=Escalated to QA"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "which games are they for"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: ["devResponse=Escalated to QA"] },
              arguments: { group_by: [gameTitle] },
            }
      - user: "i suspect review bombing.. any copy-paste reviews in the file?"
        means:
          - { tool: find_duplicates, rows: { file: game-reviews.csv } }
      - user: "show me people who refunded after more than 100 hours lol"
        means:
          - { tool: read_rows, rows: { file: game-reviews.csv, where: ["wasRefunded=true", "hrsPlayed>100"] } }
      - user: "make it 300 hours, and not the collectors edition"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: ["wasRefunded=true", "hrsPlayed>300", "edition!=Collector's"] },
            }
      - user: "save em as odd-refunds.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: game-reviews.csv, where: ["wasRefunded=true", "hrsPlayed>300", "edition!=Collector's"] },
              arguments: { out: { has: "odd-refunds.csv" }, limit: { any_of: [0, null] } },
            }
  - name: "fresh foundation programme manager"
    turns:
      - user: "For the annual community update I'd like an overview of what gets raised in issues.csv."
        means:
          - { tool: find_topics, rows: { file: issues.csv } }
      - user: "Topics 2 and 4 overlap heavily; treat them as a single topic."
        means:
          - { tool: label_topics, rows: { file: issues.csv }, arguments: { merge: { any_of: [["2+4"], ["4+2"]] } } }
      - user: '"Build and install" would be a clearer heading for topic 1.'
        means:
          - { tool: label_topics, rows: { file: issues.csv }, arguments: { labels: ["1=Build and install"] } }
      - user: "Accessibility deserves its own topic, even if it's small."
        means:
          - { tool: label_topics, rows: { file: issues.csv }, arguments: { add: [{ has: "Accessibility" }] } }
      - user: "Year on year, what has gained ground?"
        means:
          - {
              tool: compare_groups,
              rows: { file: issues.csv },
              arguments: { by: { any_of: [created, null] }, period: year },
            }
      - user: "The early years are too thin to trust. Ignore anything before 2020."
        means:
          - {
              tool: compare_groups,
              rows: { file: issues.csv, where: ["created>=2020"] },
              arguments: { by: { any_of: [created, null] }, period: year },
            }
      - user: "Do bugs, features and questions cover different ground?"
        means:
          - {
              tool: compare_groups,
              rows: { file: issues.csv },
              arguments: { by: label, of: { any_of: [topic, null] } },
            }
          - {
              tool: compare_groups,
              rows: { file: issues.csv, where: ["created>=2020"] },
              arguments: { by: label, of: { any_of: [topic, null] } },
            }
      - user: "Could I have a visual of the topics to click around in, with all the years?"
        means:
          - { tool: find_topics, rows: { file: issues.csv }, arguments: { map: $any } }
      - user: "Finally, the update itself: all years, compared by repo rather than by label."
        means:
          - { tool: write_report, rows: { file: issues.csv }, arguments: { out: { any_of: [$any, null] }, by: [repo] } }
  - name: "fresh typo prone ops lead"
    turns:
      - user: "whats the most comon stuff in tickets.csv"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "merg 3 and 4"
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { merge: { any_of: [["3+4"], ["4+3"]] } } }
      - user: "renmae 0 to Lost parcels"
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { labels: ["0=Lost parcels"] } }
      - user: "avg raitng for each topic"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [topic], mean: rating } }
      - user: "same but not febuary"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["created!=2026-02"] },
              arguments: { group_by: [topic], mean: rating },
            }
      - user: "how many tikets about the grinder in total"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: "grinder" }, all: true } }
      - user: "show the ones that didnt come by email"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: ["channel!=email"], found: true } }
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: ["channel!=email"] },
              arguments: { query: { has: "grinder" }, all: { any_of: [true, null] } },
            }
      - user: 'has anyone reproted "hopper arrived cracked" before'
        means:
          - { tool: find_duplicates, arguments: { texts: [{ has: "hopper" }], against: { has: "tickets.csv" } } }
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: "hopper" }, all: { any_of: [true, null] } },
            }
      - user: "pull up T-1120"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: ["id=T-1120"] } }
      - user: "ok full reprot pls"
        means:
          - { tool: write_report, rows: { file: tickets.csv }, arguments: { out: { any_of: [$any, null] } } }
  - name: "fresh ux researcher"
    turns:
      - user: "I'm doing desk research on app reviews.csv. Surface the reviews where people find the interface confusing."
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { has: "confusing" }, all: { any_of: [true, null] } },
            }
      - user: "Widen that to every match, not only the top few."
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { has: "confusing" }, all: true },
            }
      - user: "What's the distribution of stars among them?"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, found: true }, arguments: { group_by: [stars] } }
      - user: "Parking that. Three-star reviewers are usually the most articulate; what themes come from them?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: ["stars=3"] } }
      - user: "Now the themes for the whole corpus, minus anything labelled OTHER."
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: ["label!=OTHER"] } }
      - user: "1 and 3 are one phenomenon to my eye. Collapse them."
        means:
          - {
              tool: label_topics,
              rows: { file: app reviews.csv, where: ["label!=OTHER"] },
              arguments: { merge: { any_of: [["1+3"], ["3+1"]] } },
            }
      - user: 'Code 2 as "Broken by update".'
        means:
          - {
              tool: label_topics,
              rows: { file: app reviews.csv, where: ["label!=OTHER"] },
              arguments: { labels: ["2=Broken by update"] },
            }
      - user: "What's the valence of each theme?"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv, where: ["label!=OTHER"] } }
      - user: "Package this as a readout where stakeholders can browse the individual reviews."
        means:
          - {
              tool: write_report,
              rows: { file: app reviews.csv, where: ["label!=OTHER"] },
              arguments: { out: { any_of: [$any, null] }, explorer: true },
            }
  - name: "fresh head roaster who owns the product"
    turns:
      - user: "I look after the coffee itself, not the app. How many in tickets.csv reckon the beans are stale?"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: "stale" }, all: true } }
      - user: "When did those come in? By the month will do"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: month },
            }
      - user: "Anybody at all name batch 0417?"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: "0417" }, all: { any_of: [true, null] } },
            }
      - user: "What about it tasting burnt"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: "burnt" }, all: { any_of: [true, null] } },
            }
      - user: "How cross is that lot?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, found: true } }
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { group_by: [sentiment] } }
      - user: "Enough misery. What do folk say when they're pleased with us?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: ["sentiment=positive"] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: ["feedback_kinds=praise"] } }
      - user: "Go through the lot and tag each ticket as coffee, equipment, delivery or other"
        means:
          - {
              tool: classify_texts,
              rows: { file: tickets.csv },
              arguments: { labels: [coffee, equipment, delivery, other] },
            }
      - user: "Let me read the coffee ones"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: ["predicted_label=coffee"] } }
      - user: "Those in a spreadsheet please, roastery.xlsx, I don't want a report"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: ["predicted_label=coffee"] },
              arguments: { out: { has: "roastery.xlsx" }, limit: { any_of: [0, null] } },
            }
  - name: "fresh open source lead who changes their mind"
    turns:
      - user: "count the feature requests in issues.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["label=feature"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "hm no, bugs"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["label=bug"] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "per repo"
        means:
          - { tool: read_rows, rows: { file: issues.csv, where: ["label=bug"] }, arguments: { group_by: [repo] } }
      - user: "never mind numbers, what are the bugs about"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: ["label=bug"] } }
      - user: "without react, the devtools spam drowns everything"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: ["label=bug", "repo!=facebook/react"] } }
      - user: "remove 2. wait no, don't remove it, fold it into 0"
        means:
          - {
              tool: label_topics,
              rows: { file: issues.csv, where: ["label=bug", "repo!=facebook/react"] },
              arguments: { merge: { any_of: [["0+2"], ["2+0"]] } },
            }
      - user: "start over with the full file. which titles have the literal word TypeError"
        means:
          - { tool: read_rows, rows: { file: issues.csv, where: ["title~TypeError"] } }
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: "TypeError" }, all: { any_of: [true, null] } },
            }
      - user: "how many are about hooks"
        means:
          - { tool: search_texts, rows: { file: issues.csv }, arguments: { query: { has: "hook" }, all: true } }
      - user: "will we get fewer issues next year if we add a template?"
        means: []
      - user: "whatever, write up the whole tracker as state-of-issues.html"
        means:
          - { tool: write_report, rows: { file: issues.csv }, arguments: { out: { has: "state-of-issues.html" } } }
