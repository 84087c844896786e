# Model-written and model-labelled, from the tools' schemas and the files alone.
conversations:
  - name: "standup in ten"
    turns:
      - user: "standup in 10. tickets.csv, gist pls"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "gimme 4 from topic 1"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [topic=1] }, arguments: { limit: 4 } }
      - user: "that topic, split by channel"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [topic=1] }, arguments: { group_by: [channel] } }
      - user: "ok zoom back out. anything trending up across the whole queue?"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: { any_of: [created, null] } } }
      - user: "cool ty, gotta run"
        means: []
  - name: "crash triage on the store"
    turns:
      - user: "how many ppl in app reviews.csv mention crashing"
        means:
          - { tool: search_texts, rows: { file: app reviews.csv }, arguments: { query: { has: crash }, all: true } }
      - user: "star breakdown for those"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, found: true }, arguments: { group_by: [stars] } }
      - user: "wait some gave 4 or 5?? lemme see em"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, where: [stars>=4], found: true } }
      - user: "k different thing: battery drain, count across all reviews"
        means:
          - { tool: search_texts, rows: { file: app reviews.csv }, arguments: { query: { has: batter }, all: true } }
      - user: "dump those to battery.csv"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, found: true }, arguments: { out: battery.csv } }
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { has: batter }, all: true, out: battery.csv },
            }
  - name: "backlog shape"
    turns:
      - user: "whats in issues.csv"
        means:
          - { tool: inspect_file, rows: { file: issues.csv } }
      - user: "counts per repo"
        means:
          - { tool: read_rows, rows: { file: issues.csv }, arguments: { group_by: [repo] } }
      - user: "x label"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv },
              arguments: { group_by: [repo, label], share_of: { any_of: [repo, label, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: issues.csv },
              arguments: { group_by: [label, repo], share_of: { any_of: [repo, label, null] } },
            }
      - user: "cluster just the vscode bugs"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [repo=microsoft/vscode, label=bug] } }
      - user: "same but tf"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [repo=tensorflow/tensorflow, label=bug] } }
      - user: "any dupes among those tf bugs?"
        means:
          - { tool: find_duplicates, rows: { file: issues.csv, where: [repo=tensorflow/tensorflow, label=bug] } }
  - name: "sku scorecard"
    turns:
      - user: "laptops.csv avg score per product"
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { group_by: [product], mean: score } }
      - user: "verified buyers only, i dont trust the rest"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [verified=true] },
              arguments: { group_by: [product], mean: score },
            }
      - user: "and by country instead of product"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [verified=true] },
              arguments: { group_by: [country], mean: score },
            }
      - user: "what do verified titan x buyers gripe about"
        means:
          - {
              tool: find_topics,
              rows: { file: laptops.csv, where: [verified=true, product=Titan X, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: laptops.csv, where: [verified=true, product=Titan X, sentiment=negative] },
            }
      - user: "yeah that tracks"
        means: []
  - name: "error 4012"
    turns:
      - user: "eng is asking about ERR_4012. pull every ticket in tickets.csv that has it"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: "4012" }, all: true } }
          - { tool: read_rows, rows: { file: tickets.csv, where: [body~4012] } }
      - user: "when did it start? weekly counts"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: week },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [body~4012] },
              arguments: { group_by: [created], period: week },
            }
      - user: "can u open a jira for it"
        means: []
      - user: "fine. separate q, total tix in april"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [created=2026-04] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "what were they about"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [created=2026-04] } }
  - name: "tidying the taxonomy"
    turns:
      - user: "Could you group the tickets in tickets.csv into topics for me?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "0 and 3 are basically the same thing, smush them"
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { merge: { any_of: [[0+3], [3+0]] } } }
      - user: "call topic 1 Needs Eng"
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { labels: [1=Needs Eng] } }
      - user: "how many needs eng ones came via chat"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [topic=1, channel=chat] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "vibe per topic, all channels"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv } }
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: [topic, sentiment], share_of: { any_of: [topic, sentiment, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: [sentiment, topic], share_of: { any_of: [topic, sentiment, null] } },
            }
      - user: "write it all up, word doc"
        means:
          - { tool: write_report, rows: { file: tickets.csv }, arguments: { out: { has: .docx } } }
  - name: "one star pile"
    turns:
      - user: "app reviews.csv 1 stars only. themes?"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars=1] } }
      - user: "too thin, throw the 2s in as well"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars<=2] } }
      - user: "make it exactly 5 buckets"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [stars<=2] }, arguments: { topics: 5 } }
      - user: "examples from #2"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [stars<=2, topic=2] },
              arguments: { limit: { any_of: [3, 4, 5, null] } },
            }
      - user: "rename that one to Broken after update"
        means:
          - {
              tool: label_topics,
              rows: { file: app reviews.csv, where: [stars<=2] },
              arguments: { labels: [2=Broken after update] },
            }
  - name: "before filing"
    turns:
      - user: 'about to file "devtools cannot remove node, no matching node found". already in issues.csv?'
        means:
          - { tool: find_duplicates, arguments: { texts: [{ has: cannot remove node }], against: { has: issues.csv } } }
          - {
              tool: search_texts,
              rows: { file: issues.csv },
              arguments: { query: { has: remove node }, all: { any_of: [true, null] } },
            }
      - user: "lol ok. run a dupe check on the whole react repo then"
        means:
          - { tool: find_duplicates, rows: { file: issues.csv, where: [repo=facebook/react] } }
      - user: "stricter, 0.9"
        means:
          - {
              tool: find_duplicates,
              rows: { file: issues.csv, where: [repo=facebook/react] },
              arguments: { threshold: 0.9 },
            }
      - user: "same cutoff, write it to react_dupes.csv"
        means:
          - {
              tool: find_duplicates,
              rows: { file: issues.csv, where: [repo=facebook/react] },
              arguments: { threshold: 0.9, out: react_dupes.csv },
            }
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=facebook/react] },
              arguments: { out: react_dupes.csv },
            }
      - user: "nice one"
        means: []
  - name: "battery and screen"
    turns:
      - user: "any keyboard stuff in laptops.csv? show me"
        means:
          - {
              tool: search_texts,
              rows: { file: laptops.csv },
              arguments: { query: { has: keyboard }, all: { any_of: [true, null] } },
            }
      - user: "how about the screen, need a number this time"
        means:
          - { tool: search_texts, rows: { file: laptops.csv }, arguments: { query: { has: screen }, all: true } }
      - user: "which models are those on"
        means:
          - { tool: read_rows, rows: { file: laptops.csv, found: true }, arguments: { group_by: [product] } }
      - user: "are the screen comments mostly pos or neg"
        means:
          - { tool: detect_sentiment, rows: { file: laptops.csv, found: true } }
          - { tool: read_rows, rows: { file: laptops.csv, found: true }, arguments: { group_by: [sentiment] } }
      - user: "just the neg ones pls"
        means:
          - { tool: read_rows, rows: { file: laptops.csv, where: [sentiment=negative], found: true } }
  - name: "routing queues"
    turns:
      - user: "bucket tickets.csv into billing, shipping, login, product quality, app bugs"
        means:
          - {
              tool: classify_texts,
              rows: { file: tickets.csv },
              arguments: { labels: [billing, shipping, login, product quality, app bugs] },
            }
      - user: "forgot cancellations. add that n rerun"
        means:
          - {
              tool: classify_texts,
              rows: { file: tickets.csv },
              arguments: { labels: [billing, shipping, login, product quality, app bugs, cancellations] },
            }
      - user: "spot check: 8 from billing"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [predicted_label=billing] }, arguments: { limit: 8 } }
      - user: "avg rating per bucket"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [predicted_label], mean: rating } }
      - user: "export the login ones -> login_queue.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [predicted_label=login] },
              arguments: { out: login_queue.xlsx },
            }
      - user: "priya's gonna love this"
        means: []
  - name: "auto labeller"
    turns:
      - user: "train a model on the label col in issues.csv, name it triage"
        means:
          - { tool: train_classifier, rows: { file: issues.csv }, arguments: { label_column: label, name: triage } }
      - user: 'try it on "terminal hangs when pasting long text"'
        means:
          - { tool: classify_texts, arguments: { classifier: triage, texts: [{ has: terminal hangs }] } }
      - user: 'and "please add vim keybindings to notebooks"'
        means:
          - { tool: classify_texts, arguments: { classifier: triage, texts: [{ has: vim keybindings }] } }
      - user: "now run it over tickets.csv for kicks"
        means:
          - { tool: classify_texts, rows: { file: tickets.csv }, arguments: { classifier: triage } }
      - user: "which ones did it call feature"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [predicted_label=feature] } }
  - name: "roadmap fodder"
    turns:
      - user: "roadmap planning tmrw. what are users asking for in app reviews.csv"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [feedback_kinds=request] } }
          - { tool: find_topics, rows: { file: app reviews.csv, where: [label=FEATURE] } }
      - user: "flip side, what do they hate"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: app reviews.csv, where: [sentiment=negative] } }
      - user: "how many rows are hand-labelled FEATURE btw"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=FEATURE] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "of those, 5 star?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=FEATURE, stars=5] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "read me 6"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=FEATURE, stars=5] },
              arguments: { limit: 6 },
            }
  - name: "csat dig"
    turns:
      - user: "what's tanking our rating in tickets.csv"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: rating } }
      - user: "how many never left a rating tho"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "channel mix on the unrated"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [rating=] }, arguments: { group_by: [channel] } }
      - user: "can we tell how those folks feel from the text?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, where: [rating=] } }
          - { tool: read_rows, rows: { file: tickets.csv, where: [rating=] }, arguments: { group_by: [sentiment] } }
      - user: "save the unhappy ones as followups.csv, we'll call em"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating=, sentiment=negative] },
              arguments: { out: followups.csv },
            }
  - name: "geo differences"
    turns:
      - user: "do diff countries talk about diff things in laptops.csv"
        means:
          - { tool: compare_groups, rows: { file: laptops.csv }, arguments: { by: country } }
      - user: "sentiment wise?"
        means:
          - { tool: compare_groups, rows: { file: laptops.csv }, arguments: { by: country, of: sentiment } }
      - user: "show germany, lowest score first"
        means:
          - { tool: read_rows, rows: { file: laptops.csv, where: [country=Germany] }, arguments: { sort: [score] } }
      - user: "next 10"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [country=Germany] },
              arguments: { sort: [score], offset: 10, limit: { any_of: [10, null] } },
            }
      - user: "how many reviews from outside us + canada"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [country!=US|Canada] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "volume for staffing"
    turns:
      - user: "tickets.csv vol by month"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [created], period: month } }
      - user: "chat only"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=chat] },
              arguments: { group_by: [created], period: month },
            }
      - user: "sry meant everything BUT chat"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel!=chat] },
              arguments: { group_by: [created], period: month },
            }
      - user: "go weekly, and only q2"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel!=chat, created=2026-Q2] },
              arguments: { group_by: [created], period: week },
            }
      - user: "stick that table in staffing.md"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel!=chat, created=2026-Q2] },
              arguments: { group_by: [created], period: week, out: staffing.md },
            }
      - user: "brb coffee"
        means: []
  - name: "snark check"
    turns:
      - user: "any sarcasm in tickets.csv? new agents keep taking it literally"
        means:
          - { tool: detect_sarcasm, rows: { file: tickets.csv } }
      - user: 'is "love the new instant-close feature, real time saver" snark'
        means:
          - { tool: detect_sarcasm, arguments: { texts: [{ has: instant-close }] } }
      - user: "what would sentiment say about that line"
        means:
          - { tool: detect_sentiment, arguments: { texts: [{ has: instant-close }] } }
      - user: "ok do sentiment on the full file"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv } }
      - user: "show tix that read positive but are rated 1 or 2"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [sentiment=positive, rating<=2] } }
  - name: "tf gpu"
    turns:
      - user: "gpu related issues in issues.csv, how many"
        means:
          - { tool: search_texts, rows: { file: issues.csv }, arguments: { query: { has: gpu }, all: true } }
      - user: "bug vs feature vs question on those?"
        means:
          - { tool: read_rows, rows: { file: issues.csv, found: true }, arguments: { group_by: [label] } }
      - user: "list the bugs, newest first"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [label=bug], found: true },
              arguments: { sort: [created desc] },
            }
      - user: "new search: build failures, tensorflow repo only"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [repo=tensorflow/tensorflow] },
              arguments: { query: { has: build }, all: { any_of: [true, null] } },
            }
      - user: "do the same search in react"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [repo=facebook/react] },
              arguments: { query: { has: build }, all: { any_of: [true, null] } },
            }
  - name: "exec readout"
    turns:
      - user: "need a report on laptops.csv for the vp"
        means:
          - { tool: write_report, rows: { file: laptops.csv }, arguments: { out: { any_of: [$any, null] } } }
      - user: "she only cares about the aeros. both sizes"
        means:
          - {
              tool: write_report,
              rows: { file: laptops.csv, where: [product=Aero 13|Aero 15] },
              arguments: { out: { any_of: [$any, null] } },
            }
      - user: 'title it "Aero line review" and make it docx'
        means:
          - {
              tool: write_report,
              rows: { file: laptops.csv, where: [product=Aero 13|Aero 15] },
              arguments: { title: Aero line review, out: { has: .docx } },
            }
      - user: "email it to her"
        means: []
      - user: "np ill do it. quick one: how many aero 15 reviews last year"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [product=Aero 15, review_date=2026] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "weather app owner"
    turns:
      - user: "top 5 apps by review count in app reviews.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { group_by: [app], limit: 5, sort: { any_of: [[count desc], null] } },
            }
      - user: "ours is the transparentclockweather one. star dist?"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [app=com.droid27.transparentclockweather] },
              arguments: { group_by: [stars] },
            }
      - user: "show ours that arent 5 star"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [app=com.droid27.transparentclockweather, stars!=5] },
            }
      - user: "now com.eterno, sentiment on all of theirs"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv, where: [app=com.eterno] } }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [app=com.eterno] },
              arguments: { group_by: [sentiment] },
            }
      - user: "put all their reviews in a spreadsheet"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [app=com.eterno] },
              arguments: { out: { any_of: [{ has: .xlsx }, { has: .csv }] } },
            }
  - name: "double billing"
    turns:
      - user: "finance says ppl are getting charged twice. how many in tickets.csv"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { any_of: [{ has: twice }, { has: double }, { has: duplicate }] }, all: true },
            }
      - user: "month by month"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, found: true },
              arguments: { group_by: [created], period: month },
            }
      - user: "show me the ones from may onwards"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [created>=2026-05], found: true } }
      - user: "just refund them all lol"
        means: []
      - user: "ok srsly, export the full set of matches, every month, to dbl_charge.xlsx"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { out: dbl_charge.xlsx } }
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments:
                {
                  query: { any_of: [{ has: twice }, { has: double }, { has: duplicate }] },
                  all: true,
                  out: dbl_charge.xlsx,
                },
            }
  - name: "react history"
    turns:
      - user: "react issues per year, issues.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=facebook/react] },
              arguments: { group_by: [created], period: year },
            }
      - user: "have the subjects shifted over time there"
        means:
          - {
              tool: compare_groups,
              rows: { file: issues.csv, where: [repo=facebook/react] },
              arguments: { by: { any_of: [created, null] } },
            }
      - user: "what about the label mix, same repo, has that moved"
        means:
          - {
              tool: compare_groups,
              rows: { file: issues.csv, where: [repo=facebook/react] },
              arguments: { by: { any_of: [created, null] }, of: label },
            }
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=facebook/react] },
              arguments: { group_by: [created, label], period: year, share_of: { any_of: [created, label, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=facebook/react] },
              arguments: { group_by: [label, created], period: year, share_of: { any_of: [created, label, null] } },
            }
      - user: "oldest 3 react ones"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=facebook/react] },
              arguments: { sort: [created], limit: 3 },
            }
      - user: "count of react feature reqs from before 2020"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=facebook/react, label=feature, created<2020] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "helpful votes"
    turns:
      - user: "5 most upvoted reviews in laptops.csv"
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { sort: [helpful_votes desc], limit: 5 } }
      - user: "slate only"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [product=Slate] },
              arguments: { sort: [helpful_votes desc], limit: 5 },
            }
      - user: "how many slate reviews got zero votes"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [product=Slate, helpful_votes=0] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "forget votes. what do ppl love about the slate"
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [product=Slate, feedback_kinds=praise] } }
          - { tool: find_topics, rows: { file: laptops.csv, where: [product=Slate, sentiment=positive] } }
      - user: "marketing will eat that up"
        means: []
  - name: "faq mining"
    turns:
      - user: "writing an faq. what questions do customers keep asking in tickets.csv"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [feedback_kinds=question] } }
      - user: "find me tix on pausing a subscription"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { has: paus }, all: { any_of: [true, null] } },
            }
      - user: "more, like 25"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: paus }, limit: 25 } }
      - user: 'are "how do i pause my plan" and "can i skip next month" the same q? dont want two entries'
        means:
          - { tool: compare_questions, arguments: { a: { has: pause my plan }, b: { has: skip next month } } }
      - user: 'vs "how do i pause my plan" / "how do i put my subscription on hold"'
        means:
          - { tool: compare_questions, arguments: { a: { has: pause my plan }, b: { has: on hold } } }
  - name: "label audit"
    turns:
      - user: "label counts, app reviews.csv"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [label] } }
      - user: "OTHER is huge. whats actually in there"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [label=OTHER] } }
      - user: "break topic 0 down further"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [label=OTHER, topic=0] } }
      - user: "ok leave that. mean stars per label, skip OTHER"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label!=OTHER] },
              arguments: { group_by: [label], mean: stars },
            }
      - user: "print the security ones"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, where: [label=SECURITY] } }
      - user: "perf + energy together, how many is that"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=PERFORMANCE|ENERGY] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "new to the folder"
    turns:
      - user: "yo what can u do"
        means: []
      - user: "cols in tickets.csv?"
        means:
          - { tool: inspect_file, rows: { file: tickets.csv } }
      - user: "first 5 rows"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { limit: 5 } }
      - user: "topics off the subject line only, bodies are noisy"
        means:
          - { tool: find_topics, rows: { file: tickets.csv }, arguments: { column: [subject] } }
      - user: "hm nah use subject and body both"
        means:
          - {
              tool: find_topics,
              rows: { file: tickets.csv },
              arguments: { column: { any_of: [[subject, body], null] } },
            }
      - user: "draw me a map of em, topics.html"
        means:
          - {
              tool: find_topics,
              rows: { file: tickets.csv },
              arguments: { column: { any_of: [[subject, body], null] }, map: topics.html },
            }
  - name: "vscode a11y"
    turns:
      - user: "issues.csv: vscode feature requests, main themes"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [repo=microsoft/vscode, label=feature] } }
      - user: "names are meh, come up w better ones"
        means:
          - { tool: label_topics, rows: { file: issues.csv, where: [repo=microsoft/vscode, label=feature] } }
      - user: "1 should be Editor polish"
        means:
          - {
              tool: label_topics,
              rows: { file: issues.csv, where: [repo=microsoft/vscode, label=feature] },
              arguments: { labels: [1=Editor polish] },
            }
      - user: "whats in editor polish"
        means:
          - { tool: read_rows, rows: { file: issues.csv, where: [repo=microsoft/vscode, label=feature, topic=1] } }
      - user: "count a11y / accessibility stuff across all vscode issues, any label"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [repo=microsoft/vscode] },
              arguments: { query: { any_of: [{ has: accessib }, { has: a11y }] }, all: true },
            }
      - user: "save as a11y.jsonl"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=microsoft/vscode], found: true },
              arguments: { out: a11y.jsonl },
            }
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [repo=microsoft/vscode] },
              arguments: { query: { any_of: [{ has: accessib }, { has: a11y }] }, all: true, out: a11y.jsonl },
            }
  - name: "price tiers"
    turns:
      - user: "laptops.csv, how many reviews at each price point"
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { group_by: [price] } }
      - user: "pain points for the ones 999 and up"
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [price>=999, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: laptops.csv, where: [price>=999, sentiment=negative] } }
      - user: "and the cheapies, under 500"
        means:
          - { tool: find_topics, rows: { file: laptops.csv, where: [price<500, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: laptops.csv, where: [price<500, sentiment=negative] } }
      - user: "across all prices, which topics go with a bad score"
        means:
          - { tool: compare_groups, rows: { file: laptops.csv }, arguments: { by: score } }
      - user: "hm ok. not what i'd have guessed"
        means: []
  - name: "queue cleanup"
    turns:
      - user: "think ppl are submitting the same ticket twice. dedupe tickets.csv"
        means:
          - { tool: find_duplicates, rows: { file: tickets.csv } }
      - user: "keep the earliest of each and ref them by id"
        means:
          - { tool: find_duplicates, rows: { file: tickets.csv }, arguments: { sort: [created], id_column: id } }
      - user: "pull up T-1084"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [id=T-1084] } }
      - user: "who was the agent on that"
        means: []
      - user: "ah no agent col. any rows w an empty subject?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [subject=] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "ads and paywalls"
    turns:
      - user: "Are people complaining about ads in app reviews.csv? I'd like to read a few."
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv },
              arguments: { query: { has: ads }, all: { any_of: [true, null] }, limit: { any_of: [3, 4, 5, null] } },
            }
      - user: "only 1-2 star ones"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv, where: [stars<=2] },
              arguments: { query: { has: ads }, all: { any_of: [true, null] }, limit: { any_of: [3, 4, 5, null] } },
            }
      - user: "swap ads for freezing, same stars, and get all of them"
        means:
          - {
              tool: search_texts,
              rows: { file: app reviews.csv, where: [stars<=2] },
              arguments: { query: { has: freez }, all: true },
            }
      - user: "which apps tho"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [stars<=2], found: true },
              arguments: { group_by: [app] },
            }
      - user: "oof"
        means: []
  - name: "channel compare"
    turns:
      - user: "is chat angrier than email in tickets.csv or is that just me"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: channel, of: sentiment } }
          - {
              tool: compare_groups,
              rows: { file: tickets.csv, where: [channel=chat|email] },
              arguments: { by: channel, of: sentiment },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: [channel, sentiment], share_of: { any_of: [channel, sentiment, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments: { group_by: [sentiment, channel], share_of: { any_of: [channel, sentiment, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=chat|email] },
              arguments: { group_by: [channel, sentiment], share_of: { any_of: [channel, sentiment, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=chat|email] },
              arguments: { group_by: [sentiment, channel], share_of: { any_of: [channel, sentiment, null] } },
            }
      - user: "avg rating for each of the 3 channels"
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [channel], mean: rating } }
      - user: "do the three get diff kinds of topics"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: channel } }
      - user: "web form top complaints"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [channel=web form, feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: tickets.csv, where: [channel=web form, sentiment=negative] } }
      - user: "report on the whole file, cut by channel, as channels.html"
        means:
          - { tool: write_report, rows: { file: tickets.csv }, arguments: { by: [channel], out: channels.html } }
  - name: "repo voices"
    turns:
      - user: "in issues.csv do react folks word their titles differently from tensorflow folks? phrasing not subject"
        means:
          - {
              tool: compare_styles,
              rows: { file: issues.csv, where: [repo=facebook/react] },
              arguments: { other_where: [{ has: tensorflow }], other_path: { any_of: [{ has: issues.csv }, null] } },
            }
      - user: "need seed data for staging. fake 8 titles in the style of the vscode ones"
        means:
          - { tool: generate_text, rows: { file: issues.csv, where: [repo=microsoft/vscode] }, arguments: { count: 8 } }
      - user: '8 more but starting with "Terminal"'
        means:
          - {
              tool: generate_text,
              rows: { file: issues.csv, where: [repo=microsoft/vscode] },
              arguments: { count: 8, start: { has: erminal }, seed: { any_of: [$any, null] } },
            }
      - user: "lmao these are cursed"
        means: []
      - user: "back to real data, 5 latest vscode bugs"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [repo=microsoft/vscode, label=bug] },
              arguments: { sort: [created desc], limit: 5 },
            }
  - name: "hardware buckets"
    turns:
      - user: "tag laptops.csv w battery / display / keyboard / performance / support"
        means:
          - {
              tool: classify_texts,
              rows: { file: laptops.csv },
              arguments: { labels: [battery, display, keyboard, performance, support] },
            }
      - user: "tags x product"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments:
                { group_by: [predicted_label, product], share_of: { any_of: [predicted_label, product, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments:
                { group_by: [product, predicted_label], share_of: { any_of: [predicted_label, product, null] } },
            }
      - user: "battery ones scoring 2 or less, show"
        means:
          - { tool: read_rows, rows: { file: laptops.csv, where: [predicted_label=battery, score<=2] } }
      - user: "drop india from that"
        means:
          - { tool: read_rows, rows: { file: laptops.csv, where: [predicted_label=battery, score<=2, country!=India] } }
      - user: "send to csv, call it batt_low.csv"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [predicted_label=battery, score<=2, country!=India] },
              arguments: { out: batt_low.csv },
            }
  - name: "quarter review"
    turns:
      - user: "q1 2026 themes from tickets.csv"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [created=2026-Q1] } }
      - user: "now q2, from scratch"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [created=2026-Q2] } }
      - user: "how many q2 tix got a 1"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [created=2026-Q2, rating=1] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "and q1?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [created=2026-Q1, rating=1] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "is sentiment getting worse month over month, full six months"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: { any_of: [created, null] }, of: sentiment, period: { any_of: [month, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments:
                { group_by: [created, sentiment], period: month, share_of: { any_of: [created, sentiment, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv },
              arguments:
                { group_by: [sentiment, created], period: month, share_of: { any_of: [created, sentiment, null] } },
            }
      - user: "md report for just q2 pls, goes in the wiki"
        means:
          - {
              tool: write_report,
              rows: { file: tickets.csv, where: [created=2026-Q2] },
              arguments: { out: { has: .md } },
            }
  - name: "stars versus text"
    turns:
      - user: "run sentimnet on app reviews.csv"
        means:
          - { tool: detect_sentiment, rows: { file: app reviews.csv } }
      - user: "crosstab vs stars"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { group_by: [sentiment, stars], share_of: { any_of: [sentiment, stars, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: app reviews.csv },
              arguments: { group_by: [stars, sentiment], share_of: { any_of: [sentiment, stars, null] } },
            }
      - user: "5 stars but negative?? show"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, where: [stars=5, sentiment=negative] } }
      - user: "are the 5 star reviews being sarcastic maybe, check all of them"
        means:
          - { tool: detect_sarcasm, rows: { file: app reviews.csv, where: [stars=5] } }
      - user: "whatever. how many reviews overall report a problem"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [feedback_kinds=problem] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [feedback_kinds] } }
  - name: "grinder recall"
    turns:
      - user: "hw team wants a count of grinder tix. tickets.csv"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: grinder }, all: true } }
      - user: "sub-cluster those, whats actually breaking"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, found: true } }
      - user: "anything in the whole file about smoke or fire? legal asked"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments: { query: { any_of: [{ has: smoke }, { has: fire }] }, all: { any_of: [true, null] } },
            }
      - user: "yikes. ok ill escalate that myself"
        means: []
      - user: "unrelated - 15 most recent emails"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [channel=email] },
              arguments: { sort: [created desc], limit: 15 },
            }
  - name: "docs gaps"
    turns:
      - user: "devrel here. what are the question-labelled issues in issues.csv about"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [label=question] } }
      - user: "minus tensorflow, not our problem"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [label=question, repo!=tensorflow/tensorflow] } }
      - user: "fold 2 into 1"
        means:
          - {
              tool: label_topics,
              rows: { file: issues.csv, where: [label=question, repo!=tensorflow/tensorflow] },
              arguments: { merge: { any_of: [[1+2], [2+1]] } },
            }
      - user: "3 samples of topic 0"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [label=question, repo!=tensorflow/tensorflow, topic=0] },
              arguments: { limit: 3 },
            }
      - user: "search hooks in react, any label"
        means:
          - {
              tool: search_texts,
              rows: { file: issues.csv, where: [repo=facebook/react] },
              arguments: { query: { has: hook }, all: { any_of: [true, null] } },
            }
  - name: "suspect reviews"
    turns:
      - user: "verified vs not in laptops.csv, whats the split"
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { group_by: [verified] } }
      - user: "do unverified score higher on avg"
        means:
          - { tool: read_rows, rows: { file: laptops.csv }, arguments: { group_by: [verified], mean: score } }
          - { tool: compare_groups, rows: { file: laptops.csv }, arguments: { by: verified, of: score } }
      - user: "look for copy paste reviews among the unverified"
        means:
          - { tool: find_duplicates, rows: { file: laptops.csv, where: [verified=false] } }
      - user: "eh check everybody"
        means:
          - { tool: find_duplicates, rows: { file: laptops.csv } }
      - user: 'how alike are "battery dies in 3 hours" and "poor battery life", 0-5'
        means:
          - { tool: score_similarity, arguments: { a: { has: dies in 3 hours }, b: { has: poor battery life } } }
  - name: "two queues"
    turns:
      - user: "covering the bank team this wk. bank_chats.csv, how many unresolved"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "urgent or high only"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no, priority=Urgent|High] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "show em, longest wait on top"
        means:
          - {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [resolved=no, priority=Urgent|High] },
              arguments: { sort: [wait_minutes desc] },
            }
      - user: "mean csat by plan, everyone"
        means:
          - { tool: read_rows, rows: { file: bank_chats.csv }, arguments: { group_by: [plan], mean: csat } }
      - user: "back to my own stuff: tickets.csv, count of 1-rated chats in june"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating=1, channel=chat, created=2026-06] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "open those up"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [rating=1, channel=chat, created=2026-06] } }
  - name: "bug bash"
    turns:
      - user: "bug bash friday. cluster the BUG labelled rows in app reviews.csv"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [label=BUG] } }
      - user: "fewer, min 15 per cluster"
        means:
          - { tool: find_topics, rows: { file: app reviews.csv, where: [label=BUG] }, arguments: { min_size: 15 } }
      - user: "topic 0 worst stars first"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=BUG, topic=0] },
              arguments: { sort: [stars] },
            }
      - user: "that cluster to bash.xlsx"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [label=BUG, topic=0] },
              arguments: { sort: { any_of: [[stars], null] }, out: bash.xlsx },
            }
      - user: "can u post it in #qa on slack"
        means: []
  - name: "shoutouts"
    turns:
      - user: "team morale is in the bin. find me the praise in tickets.csv"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [feedback_kinds=praise] } }
          - { tool: read_rows, rows: { file: tickets.csv, where: [sentiment=positive] } }
      - user: "any that thank a support agent specifically"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv },
              arguments:
                {
                  query: { any_of: [{ has: agent }, { has: support }, { has: thank }] },
                  all: { any_of: [true, null] },
                },
            }
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: [feedback_kinds=praise] },
              arguments:
                {
                  query: { any_of: [{ has: agent }, { has: support }, { has: thank }] },
                  all: { any_of: [true, null] },
                },
            }
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: [sentiment=positive] },
              arguments:
                {
                  query: { any_of: [{ has: agent }, { has: support }, { has: thank }] },
                  all: { any_of: [true, null] },
                },
            }
      - user: "whats the word for someone who roasts and serves coffee drinks for a living, blanking"
        means:
          - { tool: guess_word, arguments: { definitions: [{ has: coffee }] } }
      - user: "duh. how many 5s did we get, whole file"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating=5] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "per month?"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [rating=5] },
              arguments: { group_by: [created], period: month },
            }
  - name: "laptop trend"
    turns:
      - user: "whats rising or falling in laptops.csv"
        means:
          - { tool: compare_groups, rows: { file: laptops.csv }, arguments: { by: { any_of: [review_date, null] } } }
      - user: "quarterly"
        means:
          - {
              tool: compare_groups,
              rows: { file: laptops.csv },
              arguments: { by: { any_of: [review_date, null] }, period: quarter },
            }
      - user: "avg score by yr"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv },
              arguments: { group_by: [review_date], period: year, mean: score },
            }
      - user: "titan x alone"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [product=Titan X] },
              arguments: { group_by: [review_date], period: year, mean: score },
            }
      - user: "titan reviews since last july, newest up top. i mean july 2026"
        means:
          - {
              tool: read_rows,
              rows: { file: laptops.csv, where: [product=Titan X, review_date>=2026-07] },
              arguments: { sort: [review_date desc] },
            }
  - name: "cross repo report"
    turns:
      - user: "issues.csv into 8 topics"
        means:
          - { tool: find_topics, rows: { file: issues.csv }, arguments: { topics: 8 } }
      - user: "which ones skew to a particular repo"
        means:
          - { tool: compare_groups, rows: { file: issues.csv }, arguments: { by: repo } }
      - user: "and to a label?"
        means:
          - { tool: compare_groups, rows: { file: issues.csv }, arguments: { by: label } }
      - user: "topic 3, only the 2023 ones"
        means:
          - { tool: read_rows, rows: { file: issues.csv, where: [topic=3, created=2023] } }
      - user: "html report of everything w the browsable rows thing"
        means:
          - {
              tool: write_report,
              rows: { file: issues.csv },
              arguments: { explorer: true, out: { any_of: [{ has: .html }, null] } },
            }
      - user: "lgtm"
        means: []
  - name: "churn signals"
    turns:
      - user: "churn check on tickets.csv: how many wanna cancel"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: cancel }, all: true } }
      - user: "sort those into price, moving, quality, health"
        means:
          - {
              tool: classify_texts,
              rows: { file: tickets.csv, found: true },
              arguments: { labels: [price, moving, quality, health] },
            }
      - user: "never mind churn. late deliveries in march, pull them all"
        means:
          - {
              tool: search_texts,
              rows: { file: tickets.csv, where: [created=2026-03] },
              arguments: { query: { any_of: [{ has: late }, { has: deliver }] }, all: true },
            }
      - user: 'customer wrote "the driver left the box with my neighbour because he was in a hurry". who is he here'
        means:
          - {
              tool: resolve_pronoun,
              arguments:
                {
                  text: { has: driver left the box },
                  pronoun: { any_of: [he, null] },
                  candidates: { any_of: [$any, null] },
                },
            }
      - user: "thought so, thx"
        means: []
  - name: "kanban for the app team"
    turns:
      - user: "does app reviews.csv have a date column"
        means:
          - { tool: inspect_file, rows: { file: app reviews.csv } }
      - user: "bummer. ok what separates low star from high star reviews"
        means:
          - { tool: compare_groups, rows: { file: app reviews.csv }, arguments: { by: stars } }
      - user: "topic 2 avg stars vs the other topics"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv }, arguments: { group_by: [topic], mean: stars } }
      - user: "0 = Happy noise, 2 = Watchlist"
        means:
          - { tool: label_topics, rows: { file: app reviews.csv }, arguments: { labels: [0=Happy noise, 2=Watchlist] } }
      - user: "how many are left if u exclude happy noise"
        means:
          - {
              tool: read_rows,
              rows: { file: app reviews.csv, where: [topic!=0] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "12 from watchlist, 3 stars or below"
        means:
          - { tool: read_rows, rows: { file: app reviews.csv, where: [topic=2, stars<=3] }, arguments: { limit: 12 } }
