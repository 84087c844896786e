# Model-written and model-labelled, from the tools' schemas and the files alone.
conversations:
  - name: "second-6 support lead between calls"
    turns:
      - user: "ops review is 9am and I haven't opened tickets.csv yet. what are people writing in about"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "pull up a few from 2, can't tell from the name"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [topic=2] },
              arguments: { limit: { any_of: [null, 3, 4, 5] } },
            }
      - user: "right so that's Billing errors. put that as its name"
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { labels: ["2=Billing errors"] } }
      - user: "4 belongs under Billing errors, no point having both"
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { merge: { any_of: [["2+4"], ["4+2"]] } } }
      - user: "lose 5"
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { remove: [5] } }
      - user: "is any of this on the way up"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: { any_of: [created, null] }, of: { any_of: [topic, null] } },
            }
      - user: "do chat people bring us different stuff than the other channels"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: channel, of: { any_of: [topic, null] } },
            }
      - user: "how many Billing errors came in by email"
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [topic=2, channel=email] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "ok everything in one word doc, single page, he won't turn over"
        means:
          - { tool: write_report, rows: { file: tickets.csv }, arguments: { out: { has: ".docx" }, one_page: true } }
  - name: "second-6 formal patient experience manager"
    turns:
      - user: "I am presenting to the Quality Committee tomorrow. Would you set out the main subjects raised in patients.csv?"
        means:
          - { tool: find_topics, rows: { file: patients.csv } }
      - user: "That is rather more than the committee will sit through. Eight would be ample."
        means:
          - { tool: find_topics, rows: { file: patients.csv }, arguments: { topics: 8 } }
      - user: "May I see six of the comments under number 1?"
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [topic=1] }, arguments: { limit: 6 } }
      - user: 'I should prefer that one to be headed "Kindness of staff".'
        means:
          - { tool: label_topics, rows: { file: patients.csv }, arguments: { labels: ["1=Kindness of staff"] } }
      - user: "I see no heading for communication with relatives, and there ought to be one."
        means:
          - { tool: label_topics, rows: { file: patients.csv }, arguments: { add: [{ has: relatives }] } }
      - user: "Do the two trusts hear about different things?"
        means:
          - {
              tool: compare_groups,
              rows: { file: patients.csv },
              arguments: { by: trust, of: { any_of: [topic, null] } },
            }
      - user: "And is either of them spoken of more warmly?"
        means:
          - { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: trust, of: sentiment } }
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [trust, sentiment] } }
      - user: "Please prepare the paper in Word. The meeting is held in public, so no patient's own words may appear."
        means:
          - {
              tool: write_report,
              rows: { file: patients.csv },
              arguments: { out: { has: ".docx" }, without_quotes: true },
            }
      - user: 'The same again, but entitled "Listening to Our Patients".'
        means:
          - {
              tool: write_report,
              rows: { file: patients.csv },
              arguments: { out: { has: ".docx" }, without_quotes: true, title: "Listening to Our Patients" },
            }
  - name: "second-6 lowercase product manager"
    turns:
      - user: "app reviews.csv - roadmap mtg tmrw, need the big buckets"
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv" } }
      - user: "0 + 3 = same thing"
        means:
          - {
              tool: label_topics,
              rows: { file: "app reviews.csv" },
              arguments: { merge: { any_of: [["0+3"], ["3+0"]] } },
            }
      - user: "1 -> Crashes"
        means:
          - { tool: label_topics, rows: { file: "app reviews.csv" }, arguments: { labels: ["1=Crashes"] } }
      - user: "peek at 4"
        means:
          - { tool: read_rows, rows: { file: "app reviews.csv", where: [topic=4] } }
      - user: "meh. noise. kill it"
        means:
          - { tool: label_topics, rows: { file: "app reviews.csv" }, arguments: { remove: [4] } }
      - user: "need a bucket for battery drain too"
        means:
          - { tool: label_topics, rows: { file: "app reviews.csv" }, arguments: { add: [{ has: battery }] } }
      - user: "which buckets drag the stars down"
        means:
          - {
              tool: compare_groups,
              rows: { file: "app reviews.csv" },
              arguments: { by: stars, of: { any_of: [topic, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv" },
              arguments: { group_by: [topic], mean: stars, sort: { any_of: [null, [mean], ["mean asc"]] } },
            }
      - user: "# of 1 stars in Crashes?"
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv", where: [topic=1, stars=1] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "md writeup of the lot, goes in notion"
        means:
          - { tool: write_report, rows: { file: "app reviews.csv" }, arguments: { out: { has: ".md" } } }
  - name: "second-6 engineering manager triage"
    turns:
      - user: "Cluster the titles in issues.csv for me. Planning is tomorrow."
        means:
          - { tool: find_topics, rows: { file: issues.csv } }
      - user: "Too coarse. Try 15."
        means:
          - { tool: find_topics, rows: { file: issues.csv }, arguments: { topics: 15 } }
      - user: "Dump 12 titles from cluster 0."
        means:
          - { tool: read_rows, rows: { file: issues.csv, where: [topic=0] }, arguments: { limit: 12 } }
      - user: "Rename 0 to DevTools and 3 to Build failures."
        means:
          - {
              tool: label_topics,
              rows: { file: issues.csv },
              arguments: { labels: ["0=DevTools", "3=Build failures"] },
            }
      - user: "Combine 2 with 4. Wait, no, not 4. 2 with 5."
        means:
          - { tool: label_topics, rows: { file: issues.csv }, arguments: { merge: { any_of: [["2+5"], ["5+2"]] } } }
      - user: "Which repos is Build failures coming from? Counts."
        means:
          - { tool: read_rows, rows: { file: issues.csv, where: [topic=3] }, arguments: { group_by: [repo] } }
      - user: "Across all the clusters, what's trending by quarter?"
        means:
          - {
              tool: compare_groups,
              rows: { file: issues.csv },
              arguments: { by: { any_of: [created, null] }, of: { any_of: [topic, null] }, period: quarter },
            }
      - user: "Report to planning-notes.md."
        means:
          - { tool: write_report, rows: { file: issues.csv }, arguments: { out: { has: planning-notes.md } } }
      - user: "One more thing: break DevTools down further."
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [topic=0] } }
  - name: "second-6 ward sister after a shift"
    turns:
      - user: "Sorry, just off a long shift. visit-survey.csv, the what could we have done better question, what are they telling us?"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: ["What could we have done better?"] },
            }
      - user: "whats actually in 0"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: [topic=0] } }
      - user: "oh thats only people saying nothing, we dont need that as a topic"
        means:
          - { tool: label_topics, rows: { file: visit-survey.csv }, arguments: { remove: [0] } }
      - user: "2 is waiting times really so can it say Waiting times"
        means:
          - { tool: label_topics, rows: { file: visit-survey.csv }, arguments: { labels: ["2=Waiting times"] } }
      - user: "and 3 is more of the same, pop it in with Waiting times"
        means:
          - {
              tool: label_topics,
              rows: { file: visit-survey.csv },
              arguments: { merge: { any_of: [["2+3"], ["3+2"]] } },
            }
      - user: "how cross are they on each of them"
        means:
          - { tool: detect_sentiment, rows: { file: visit-survey.csv } }
      - user: "did many bring up the food? need a number"
        means:
          - { tool: search_texts, rows: { file: visit-survey.csv }, arguments: { query: { has: food }, all: true } }
      - user: "can you do me one side of A4 on the whole thing for the huddle"
        means:
          - {
              tool: write_report,
              rows: { file: visit-survey.csv },
              arguments: { out: { any_of: [$any, null] }, one_page: true },
            }
      - user: "youre a lifesaver x"
        means: []
  - name: "second-6 founder who thinks aloud"
    turns:
      - user: "So I've got investors in the morning and they always ask what customers moan about, and honestly I don't know. It's all in tickets.csv, can you sort it into subjects?"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "Hmm, I was going to say delete 3, but actually let me look at it first"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [topic=3] } }
      - user: "OK no, it stays, it just has a terrible name. Let's go with Coffee quality"
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { labels: ["3=Coffee quality"] } }
      - user: "I keep staring at 1 and 5 and I can't see what the difference is, so let's make them a single one"
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { merge: { any_of: [["1+5"], ["5+1"]] } } }
      - user: "We spent a fortune on new packaging and it's nowhere on this list, could packaging get its own topic?"
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { add: [{ has: packaging }] } }
      - user: "April felt horrendous. Did something blow up, if you look month by month?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: { any_of: [created, null] }, of: { any_of: [topic, null] }, period: month },
            }
      - user: "And which of these subjects has people properly furious, as opposed to just asking?"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv } }
      - user: "I guess I need a document. Not Word, they hate attachments in Word, a web page is fine. Call it Customer Voice H1"
        means:
          - {
              tool: write_report,
              rows: { file: tickets.csv },
              arguments: { out: { has: ".html" }, title: "Customer Voice H1" },
            }
          - {
              tool: write_report,
              rows: { file: tickets.csv },
              arguments: { out: { any_of: [$any, null] }, title: "Customer Voice H1" },
            }
      - user: "Ugh, it's long. Can it be just the one page?"
        means:
          - {
              tool: write_report,
              rows: { file: tickets.csv },
              arguments: { out: { has: ".html" }, title: "Customer Voice H1", one_page: true },
            }
          - {
              tool: write_report,
              rows: { file: tickets.csv },
              arguments: { out: { any_of: [$any, null] }, title: "Customer Voice H1", one_page: true },
            }
  - name: "second-6 ambulance service officer"
    turns:
      - user: "patients.csv. NEAS only, the other trust isn't mine. Main themes."
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NEAS] } }
      - user: "Five from 3."
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [trust=NEAS, topic=3] }, arguments: { limit: 5 } }
      - user: "Same for 4."
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [trust=NEAS, topic=4] }, arguments: { limit: 5 } }
      - user: "No daylight between those two. Join them."
        means:
          - {
              tool: label_topics,
              rows: { file: patients.csv, where: [trust=NEAS] },
              arguments: { merge: { any_of: [["3+4"], ["4+3"]] } },
            }
      - user: "1 is to read Crew conduct."
        means:
          - {
              tool: label_topics,
              rows: { file: patients.csv, where: [trust=NEAS] },
              arguments: { labels: ["1=Crew conduct"] },
            }
      - user: "Strike 0."
        means:
          - { tool: label_topics, rows: { file: patients.csv, where: [trust=NEAS] }, arguments: { remove: [0] } }
      - user: "Anything climbing over the period?"
        means:
          - {
              tool: compare_groups,
              rows: { file: patients.csv, where: [trust=NEAS] },
              arguments: { by: { any_of: [date, null] }, of: { any_of: [topic, null] } },
            }
      - user: "Number of ours mentioning delays."
        means:
          - {
              tool: search_texts,
              rows: { file: patients.csv, where: [trust=NEAS] },
              arguments: { query: { has: delay }, all: true },
            }
      - user: "Full NEAS brief for the chief. Word. One page. No quotes."
        means:
          - {
              tool: write_report,
              rows: { file: patients.csv, where: [trust=NEAS] },
              arguments: { out: { has: ".docx" }, one_page: true, without_quotes: true },
            }
  - name: "second-6 indie developer with typos"
    turns:
      - user: "waht are the 1 and 2 star ppl saying in app reviews.csv"
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv", where: ["stars<=2"] } }
          - { tool: find_topics, rows: { file: "app reviews.csv", where: ["stars=1|2"] } }
      - user: "too mnay, make it 6"
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv", where: ["stars<=2"] }, arguments: { topics: 6 } }
          - { tool: find_topics, rows: { file: "app reviews.csv", where: ["stars=1|2"] }, arguments: { topics: 6 } }
      - user: "mrege 1 and 4"
        means:
          - {
              tool: label_topics,
              rows: { file: "app reviews.csv", where: ["stars<=2"] },
              arguments: { merge: { any_of: [["1+4"], ["4+1"]] } },
            }
          - {
              tool: label_topics,
              rows: { file: "app reviews.csv", where: ["stars=1|2"] },
              arguments: { merge: { any_of: [["1+4"], ["4+1"]] } },
            }
      - user: "shwo me 2"
        means:
          - { tool: read_rows, rows: { file: "app reviews.csv", where: ["stars<=2", topic=2] } }
          - { tool: read_rows, rows: { file: "app reviews.csv", where: ["stars=1|2", topic=2] } }
      - user: "renmae it Bad update"
        means:
          - {
              tool: label_topics,
              rows: { file: "app reviews.csv", where: ["stars<=2"] },
              arguments: { labels: ["2=Bad update"] },
            }
          - {
              tool: label_topics,
              rows: { file: "app reviews.csv", where: ["stars=1|2"] },
              arguments: { labels: ["2=Bad update"] },
            }
      - user: "theres no ads topic?? put one in"
        means:
          - {
              tool: label_topics,
              rows: { file: "app reviews.csv", where: ["stars<=2"] },
              arguments: { add: [{ has: ads }] },
            }
          - {
              tool: label_topics,
              rows: { file: "app reviews.csv", where: ["stars=1|2"] },
              arguments: { add: [{ has: ads }] },
            }
      - user: "how many reveiws are 5 star, out of the whole file"
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv", where: [stars=5] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "k now a reprot on just the 1 and 2 star topics we fixed, html"
        means:
          - {
              tool: write_report,
              rows: { file: "app reviews.csv", where: ["stars<=2"] },
              arguments: { out: { has: ".html" } },
            }
          - {
              tool: write_report,
              rows: { file: "app reviews.csv", where: ["stars<=2"] },
              arguments: { out: { any_of: [$any, null] } },
            }
          - {
              tool: write_report,
              rows: { file: "app reviews.csv", where: ["stars=1|2"] },
              arguments: { out: { has: ".html" } },
            }
          - {
              tool: write_report,
              rows: { file: "app reviews.csv", where: ["stars=1|2"] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "second-6 developer relations enthusiast"
    turns:
      - user: "Hi! Community call tomorrow! What are folks filing in issues.csv?"
        means:
          - { tool: find_topics, rows: { file: issues.csv } }
      - user: "Ooh, what's inside 5? Just three or so!"
        means:
          - { tool: read_rows, rows: { file: issues.csv, where: [topic=5] }, arguments: { limit: 3 } }
      - user: "Love it, let's have that one be Editor polish!"
        means:
          - { tool: label_topics, rows: { file: issues.csv }, arguments: { labels: ["5=Editor polish"] } }
      - user: "1, 2 and 4 all look like one big family to me, squash them!"
        means:
          - {
              tool: label_topics,
              rows: { file: issues.csv },
              arguments: { merge: { any_of: [["1+2+4"], ["1+4+2"], ["2+1+4"], ["2+4+1"], ["4+1+2"], ["4+2+1"]] } },
            }
      - user: "Could we also track documentation as a topic?"
        means:
          - { tool: label_topics, rows: { file: issues.csv }, arguments: { add: [{ has: documentation }] } }
      - user: "Do bugs, features and questions land in different topics? That's the label column!"
        means:
          - {
              tool: compare_groups,
              rows: { file: issues.csv },
              arguments: { by: label, of: { any_of: [topic, null] } },
            }
      - user: "How many of the Editor polish ones are labelled feature?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [topic=5, label=feature] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Amazing! Whole thing as a page where people can browse every single issue please!"
        means:
          - {
              tool: write_report,
              rows: { file: issues.csv },
              arguments: { out: { any_of: [$any, null] }, explorer: true },
            }
  - name: "second-6 new graduate unsure"
    turns:
      - user: 'hi, my supervisor wants the themes from visit-survey.csv by tomorrow, I think just from the "What was good about your visit?" column?'
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: ["What was good about your visit?"] },
            }
      - user: "is it ok to ask for fewer? I don't really know how many, just not this many"
        means:
          - { tool: find_topics, rows: { file: visit-survey.csv }, arguments: { topics: $any } }
          - { tool: find_topics, rows: { file: visit-survey.csv }, arguments: { min_size: $any } }
      - user: "could I maybe read some of the number 2 ones"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: [topic=2] } }
      - user: "I think those are sort of Feeling listened to? can that be the name"
        means:
          - { tool: label_topics, rows: { file: visit-survey.csv }, arguments: { labels: ["2=Feeling listened to"] } }
      - user: "I'm not sure 0 and 1 need to be separate tbh"
        means:
          - {
              tool: label_topics,
              rows: { file: visit-survey.csv },
              arguments: { merge: { any_of: [["0+1"], ["1+0"]] } },
            }
      - user: "she'll probably ask if the themes change depending on the overall experience score"
        means:
          - {
              tool: compare_groups,
              rows: { file: visit-survey.csv },
              arguments: { by: "Overall, how was your experience?", of: { any_of: [topic, null] } },
            }
      - user: "how many people gave each overall score, actually?"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv },
              arguments: { group_by: ["Overall, how was your experience?"] },
            }
      - user: "ok I think I'm ready for the write up, she likes Word"
        means:
          - { tool: write_report, rows: { file: visit-survey.csv }, arguments: { out: { has: ".docx" } } }
      - user: "oh no, I forgot we don't have consent to quote anybody. can you redo it"
        means:
          - {
              tool: write_report,
              rows: { file: visit-survey.csv },
              arguments: { out: { has: ".docx" }, without_quotes: true },
            }
  - name: "second-6 finance partner wants numbers"
    turns:
      - user: "Need contact drivers from tickets.csv, with volumes, for tomorrow's budget meeting."
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "Consolidate 0 and 2."
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { merge: { any_of: [["0+2"], ["2+0"]] } } }
      - user: "Line 1 should read Refund exposure."
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { labels: ["1=Refund exposure"] } }
      - user: "4 and 5 are immaterial, take both off."
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { remove: [4, 5] } }
      - user: "Refund exposure, count by month."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [topic=1] },
              arguments: { group_by: [created], period: month },
            }
      - user: "Now by channel instead."
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [topic=1] }, arguments: { group_by: [channel] } }
      - user: "Mean rating for every topic."
        means:
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [topic], mean: rating } }
      - user: "What will all this cost us in pounds next year?"
        means: []
      - user: "Fine. Full report as an Excel workbook, I don't do slides."
        means:
          - { tool: write_report, rows: { file: tickets.csv }, arguments: { out: { has: ".xlsx" } } }
  - name: "second-6 second language quality analyst"
    turns:
      - user: "Hello, tomorrow I have reunion with direction. Please which are the arguments that patients speak in patients.csv?"
        means:
          - { tool: find_topics, rows: { file: patients.csv } }
      - user: "Make me see 8 comments of the 3"
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [topic=3] }, arguments: { limit: 8 } }
      - user: "The name of 3 is not good. Put instead Long wait"
        means:
          - { tool: label_topics, rows: { file: patients.csv }, arguments: { labels: ["3=Long wait"] } }
      - user: "The 2 and the 5 are equal for me, make only one"
        means:
          - { tool: label_topics, rows: { file: patients.csv }, arguments: { merge: { any_of: [["2+5"], ["5+2"]] } } }
      - user: "The 0 is not useful, please to eliminate"
        means:
          - { tool: label_topics, rows: { file: patients.csv }, arguments: { remove: [0] } }
      - user: "It is missing a topic for the medication"
        means:
          - { tool: label_topics, rows: { file: patients.csv }, arguments: { add: [{ has: medication }] } }
      - user: "For each topic the patients are content or not content?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv } }
      - user: "How many of Long wait are from NHFT?"
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [topic=3, trust=NHFT] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Now one document of all, only one page, with title Patient Opinion"
        means:
          - {
              tool: write_report,
              rows: { file: patients.csv },
              arguments: { out: { any_of: [$any, null] }, one_page: true, title: "Patient Opinion" },
            }
      - user: "Thank you, very gentle"
        means: []
  - name: "second-6 ux researcher coding"
    turns:
      - user: "I'm doing a first-pass affinity sort of app reviews.csv before tomorrow's readout. Start me off with about a dozen groups."
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv" }, arguments: { topics: 12 } }
      - user: "Let me sanity-check 1 against the verbatims, say fifteen."
        means:
          - { tool: read_rows, rows: { file: "app reviews.csv", where: [topic=1] }, arguments: { limit: 15 } }
      - user: "I'd code that as Delight rather than what you have."
        means:
          - { tool: label_topics, rows: { file: "app reviews.csv" }, arguments: { labels: ["1=Delight"] } }
      - user: "3 isn't a distinct construct, it's Delight again. Collapse them."
        means:
          - {
              tool: label_topics,
              rows: { file: "app reviews.csv" },
              arguments: { merge: { any_of: [["1+3"], ["3+1"]] } },
            }
      - user: "Two codes I expected and don't see: notifications and privacy. Add both."
        means:
          - {
              tool: label_topics,
              rows: { file: "app reviews.csv" },
              arguments: { add: [{ has: notifications }, { has: privacy }] },
            }
      - user: "What's the emotional tone per group?"
        means:
          - { tool: detect_sentiment, rows: { file: "app reviews.csv" } }
      - user: "Do the groups line up with the existing label column at all?"
        means:
          - {
              tool: compare_groups,
              rows: { file: "app reviews.csv" },
              arguments: { by: label, of: { any_of: [topic, null] } },
            }
          - { tool: read_rows, rows: { file: "app reviews.csv" }, arguments: { group_by: [topic, label] } }
          - { tool: read_rows, rows: { file: "app reviews.csv" }, arguments: { group_by: [label, topic] } }
      - user: "Readout doc, please. Keep the quotes in, they're the point. Title: What Reviewers Tell Us"
        means:
          - {
              tool: write_report,
              rows: { file: "app reviews.csv" },
              arguments: { out: { any_of: [$any, null] }, title: "What Reviewers Tell Us" },
            }
      - user: "Before I go, 0 is doing too much work. Tease it apart into three."
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv", where: [topic=0] }, arguments: { topics: 3 } }
  - name: "second-6 grumpy maintainer"
    turns:
      - user: "issues.csv. I only care about tensorflow/tensorflow. What keeps coming up"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: ["repo=tensorflow/tensorflow"] } }
      - user: "Nobody is reading that many. 7."
        means:
          - {
              tool: find_topics,
              rows: { file: issues.csv, where: ["repo=tensorflow/tensorflow"] },
              arguments: { topics: 7 },
            }
      - user: "what on earth is 4 supposed to be. show me"
        means:
          - { tool: read_rows, rows: { file: issues.csv, where: ["repo=tensorflow/tensorflow", topic=4] } }
      - user: "Not a topic. Out."
        means:
          - {
              tool: label_topics,
              rows: { file: issues.csv, where: ["repo=tensorflow/tensorflow"] },
              arguments: { remove: [4] },
            }
      - user: "Don't touch 1. It's 2 that needs a new name: Install pain"
        means:
          - {
              tool: label_topics,
              rows: { file: issues.csv, where: ["repo=tensorflow/tensorflow"] },
              arguments: { labels: ["2=Install pain"] },
            }
      - user: "how many in Install pain are labelled question"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: ["repo=tensorflow/tensorflow", topic=2, label=question] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "which of my topics are getting worse year on year"
        means:
          - {
              tool: compare_groups,
              rows: { file: issues.csv, where: ["repo=tensorflow/tensorflow"] },
              arguments: { by: { any_of: [created, null] }, of: { any_of: [topic, null] }, period: year },
            }
      - user: "Write it up. Markdown. Spare me the quotes."
        means:
          - {
              tool: write_report,
              rows: { file: issues.csv, where: ["repo=tensorflow/tensorflow"] },
              arguments: { out: { has: ".md" }, without_quotes: true },
            }
  - name: "second-6 dictating in the car"
    turns:
      - user: "okay so open tickets.csv and tell me what the main things are that people contact us about"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "um put number two and number three together they're the same thing"
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { merge: { any_of: [["2+3"], ["3+2"]] } } }
      - user: "read me like four of the ones in number one"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [topic=1] }, arguments: { limit: 4 } }
      - user: "yeah call that one login trouble"
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { labels: ["1=login trouble"] } }
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { labels: ["1=Login trouble"] } }
      - user: "get rid of four no sorry five get rid of five"
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { remove: [5] } }
      - user: "how many people in total said anything about cancelling"
        means:
          - { tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: cancel }, all: true } }
      - user: "and are they angry those people or what"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, found: true } }
          - { tool: read_rows, rows: { file: tickets.csv, found: true }, arguments: { group_by: [sentiment] } }
      - user: "right back to all the tickets which topics are going up"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: { any_of: [created, null] }, of: { any_of: [topic, null] } },
            }
      - user: "make that all into a word document and call the file monday dot docx"
        means:
          - { tool: write_report, rows: { file: tickets.csv }, arguments: { out: { has: monday.docx } } }
  - name: "second-6 governor not technical"
    turns:
      - user: "Good evening. My daughter set this up for me. I am a hospital governor and have been sent patients.csv for tomorrow. What is the gist of it?"
        means:
          - { tool: find_topics, rows: { file: patients.csv } }
      - user: "I don't follow what number 4 is. What did those people actually write?"
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [topic=4] } }
      - user: "I see. In plain English I would call that Getting home."
        means:
          - { tool: label_topics, rows: { file: patients.csv }, arguments: { labels: ["4=Getting home"] } }
      - user: "Number 0 tells us nothing whatever and I would sooner it were not on the list."
        means:
          - { tool: label_topics, rows: { file: patients.csv }, arguments: { remove: [0] } }
      - user: "Would you put the list up again as it now stands?"
        means:
          - { tool: find_topics, rows: { file: patients.csv } }
      - user: "On the whole, are people pleased or not?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv } }
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [sentiment] } }
      - user: "How many of them say anything about being in pain?"
        means:
          - { tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: pain }, all: true } }
      - user: "I should like the whole business on a single sheet that I can open in Word."
        means:
          - { tool: write_report, rows: { file: patients.csv }, arguments: { out: { has: ".docx" }, one_page: true } }
      - user: "Could you post a copy to the chairman?"
        means: []
  - name: "second-6 consultant on a deadline"
    turns:
      - user: "Client steerco tomorrow. Source is visit-survey.csv, improvement question only (What could we have done better?). Give me 6 headline themes."
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: ["What could we have done better?"], topics: 6 },
            }
      - user: "Not MECE. 1 overlaps 4, roll them up."
        means:
          - {
              tool: label_topics,
              rows: { file: visit-survey.csv },
              arguments: { merge: { any_of: [["1+4"], ["4+1"]] } },
            }
      - user: "Relabel: 2 = Access, 3 = Communication"
        means:
          - {
              tool: label_topics,
              rows: { file: visit-survey.csv },
              arguments: { labels: ["2=Access", "3=Communication"] },
            }
      - user: "Double-click on Access, I want to see the raw answers"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: [topic=2] } }
      - user: "5 is below the line, cut"
        means:
          - { tool: label_topics, rows: { file: visit-survey.csv }, arguments: { remove: [5] } }
      - user: "Sentiment cut by theme"
        means:
          - { tool: detect_sentiment, rows: { file: visit-survey.csv } }
      - user: "Which themes move with the overall experience score?"
        means:
          - {
              tool: compare_groups,
              rows: { file: visit-survey.csv },
              arguments: { by: "Overall, how was your experience?", of: { any_of: [topic, null] } },
            }
      - user: "Exec one-pager, docx, titled Improvement Priorities"
        means:
          - {
              tool: write_report,
              rows: { file: visit-survey.csv },
              arguments: { out: { has: ".docx" }, one_page: true, title: "Improvement Priorities" },
            }
      - user: "Scratch the one-pager, they want the full version. Rest stays."
        means:
          - {
              tool: write_report,
              rows: { file: visit-survey.csv },
              arguments: { out: { has: ".docx" }, title: "Improvement Priorities" },
            }
  - name: "second-6 qa lead bug bash"
    turns:
      - user: "Bug bash is tomorrow. From app reviews.csv take the rows labelled BUG and group them by what's wrong."
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv", where: [label=BUG] } }
      - user: "Expected more granularity. Can I have more groups than that?"
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv", where: [label=BUG] }, arguments: { topics: $any } }
          - { tool: find_topics, rows: { file: "app reviews.csv", where: [label=BUG] }, arguments: { min_size: $any } }
      - user: "Sample of 5 from 0"
        means:
          - { tool: read_rows, rows: { file: "app reviews.csv", where: [label=BUG, topic=0] }, arguments: { limit: 5 } }
      - user: '0 should be "Freezes"'
        means:
          - {
              tool: label_topics,
              rows: { file: "app reviews.csv", where: [label=BUG] },
              arguments: { labels: ["0=Freezes"] },
            }
      - user: "2 is a dupe of Freezes"
        means:
          - {
              tool: label_topics,
              rows: { file: "app reviews.csv", where: [label=BUG] },
              arguments: { merge: { any_of: [["0+2"], ["2+0"]] } },
            }
      - user: "Missing case: sync. Create a topic for it."
        means:
          - {
              tool: label_topics,
              rows: { file: "app reviews.csv", where: [label=BUG] },
              arguments: { add: [{ has: sync }] },
            }
      - user: "Count Freezes per app"
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv", where: [label=BUG, topic=0] },
              arguments: { group_by: [app] },
            }
      - user: "Average stars for each of the bug groups"
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv", where: [label=BUG] },
              arguments: { group_by: [topic], mean: stars },
            }
      - user: "Write the bug groups up in bugbash.md"
        means:
          - {
              tool: write_report,
              rows: { file: "app reviews.csv", where: [label=BUG] },
              arguments: { out: { has: bugbash.md } },
            }
  - name: "second-6 programme manager with questions"
    turns:
      - user: "Could you tell me what the recurring themes are in issues.csv? I have a sync with the leads tomorrow."
        means:
          - { tool: find_topics, rows: { file: issues.csv } }
      - user: "Is there any reason 0 and 4 are apart? If not can you join them?"
        means:
          - { tool: label_topics, rows: { file: issues.csv }, arguments: { merge: { any_of: [["0+4"], ["4+0"]] } } }
      - user: "What does a typical one in 3 look like?"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [topic=3] },
              arguments: { limit: { any_of: [null, 1, 3, 5] } },
            }
      - user: 'Would "API requests" work as the name for it? Let''s use that.'
        means:
          - { tool: label_topics, rows: { file: issues.csv }, arguments: { labels: ["3=API requests"] } }
      - user: "Can we do without 5?"
        means:
          - { tool: label_topics, rows: { file: issues.csv }, arguments: { remove: [5] } }
      - user: "Are the three repos dealing with different things?"
        means:
          - { tool: compare_groups, rows: { file: issues.csv }, arguments: { by: repo, of: { any_of: [topic, null] } } }
      - user: "What has been picking up during 2023?"
        means:
          - {
              tool: compare_groups,
              rows: { file: issues.csv, where: [created=2023] },
              arguments: { by: { any_of: [created, null] }, of: { any_of: [topic, null] } },
            }
      - user: "How many issues, over all the years, are about performance?"
        means:
          - { tool: search_texts, rows: { file: issues.csv }, arguments: { query: { has: performance }, all: true } }
      - user: "Could I get a report on the entire file that compares the repos?"
        means:
          - { tool: write_report, rows: { file: issues.csv }, arguments: { out: { any_of: [$any, null] }, by: [repo] } }
  - name: "second-6 chat team supervisor"
    turns:
      - user: "i run the live chat team, 1:1 with my boss tomorrow. what do the chat tickets in tickets.csv come down to"
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [channel=chat] } }
      - user: "lemme see 1"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [channel=chat, topic=1] } }
      - user: "now 3"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [channel=chat, topic=3] } }
      - user: "yeah 3 is just 1 with more swearing, one topic pls"
        means:
          - {
              tool: label_topics,
              rows: { file: tickets.csv, where: [channel=chat] },
              arguments: { merge: { any_of: [["1+3"], ["3+1"]] } },
            }
      - user: "name 0 Where is my order"
        means:
          - {
              tool: label_topics,
              rows: { file: tickets.csv, where: [channel=chat] },
              arguments: { labels: ["0=Where is my order"] },
            }
      - user: "hows the mood in each"
        means:
          - { tool: detect_sentiment, rows: { file: tickets.csv, where: [channel=chat] } }
      - user: "forget chat only for a sec, are we getting grumpier customers than email and web form"
        means:
          - { tool: compare_groups, rows: { file: tickets.csv }, arguments: { by: channel, of: sentiment } }
          - { tool: read_rows, rows: { file: tickets.csv }, arguments: { group_by: [channel, sentiment] } }
      - user: "k back to my chat topics, short doc, one page tops"
        means:
          - {
              tool: write_report,
              rows: { file: tickets.csv, where: [channel=chat] },
              arguments: { out: { any_of: [$any, null] }, one_page: true },
            }
  - name: "second-6 communications officer"
    turns:
      - user: "Drafting our you said, we did piece for sign-off tomorrow. What themes come through for NHFT in patients.csv?"
        means:
          - { tool: find_topics, rows: { file: patients.csv, where: [trust=NHFT] } }
      - user: "The wording on 0 is a bit clinical. Go with Caring staff"
        means:
          - {
              tool: label_topics,
              rows: { file: patients.csv, where: [trust=NHFT] },
              arguments: { labels: ["0=Caring staff"] },
            }
      - user: "Actually make that Compassionate care"
        means:
          - {
              tool: label_topics,
              rows: { file: patients.csv, where: [trust=NHFT] },
              arguments: { labels: ["0=Compassionate care"] },
            }
      - user: "Give me three from Compassionate care I could lift"
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [trust=NHFT, topic=0] }, arguments: { limit: 3 } }
      - user: "2 and 4 tell the same story, so run them as one"
        means:
          - {
              tool: label_topics,
              rows: { file: patients.csv, where: [trust=NHFT] },
              arguments: { merge: { any_of: [["2+4"], ["4+2"]] } },
            }
      - user: "We'll be asked about ward activities so I want a topic on that, even if it's small"
        means:
          - {
              tool: label_topics,
              rows: { file: patients.csv, where: [trust=NHFT] },
              arguments: { add: [{ has: activities }] },
            }
      - user: "Which themes are the good news and which are the bad?"
        means:
          - { tool: detect_sentiment, rows: { file: patients.csv, where: [trust=NHFT] } }
      - user: 'Word version, headline it "You Said, We Listened"'
        means:
          - {
              tool: write_report,
              rows: { file: patients.csv, where: [trust=NHFT] },
              arguments: { out: { has: ".docx" }, title: "You Said, We Listened" },
            }
      - user: "Information governance have just said no verbatims. Sigh."
        means:
          - {
              tool: write_report,
              rows: { file: patients.csv, where: [trust=NHFT] },
              arguments: { out: { has: ".docx" }, title: "You Said, We Listened", without_quotes: true },
            }
  - name: "second-6 marketing lead breezy"
    turns:
      - user: "Hey hey, got app reviews.csv and a brand workshop in the morning. What's the chatter?"
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv" } }
      - user: "bit of a wall of text, boil it down to five-ish"
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv" }, arguments: { topics: 5 } }
      - user: "flavour of 0?"
        means:
          - { tool: read_rows, rows: { file: "app reviews.csv", where: [topic=0] } }
      - user: "aww. that's our Superfans, name it that"
        means:
          - { tool: label_topics, rows: { file: "app reviews.csv" }, arguments: { labels: ["0=Superfans"] } }
      - user: "2 can go live with the Superfans"
        means:
          - {
              tool: label_topics,
              rows: { file: "app reviews.csv" },
              arguments: { merge: { any_of: [["0+2"], ["2+0"]] } },
            }
      - user: "what share of all the reviews gripe about ads"
        means:
          - { tool: search_texts, rows: { file: "app reviews.csv" }, arguments: { query: { has: ads }, all: true } }
      - user: "and how do those split across the star ratings"
        means:
          - { tool: read_rows, rows: { file: "app reviews.csv", found: true }, arguments: { group_by: [stars] } }
      - user: "zooming back out, vibe check on every topic"
        means:
          - { tool: detect_sentiment, rows: { file: "app reviews.csv" } }
      - user: "wrap it all up in something I can send round, nothing longer than a page"
        means:
          - {
              tool: write_report,
              rows: { file: "app reviews.csv" },
              arguments: { out: { any_of: [$any, null] }, one_page: true },
            }
  - name: "second-6 clinic manager correcting herself"
    turns:
      - user: "themes from visit-survey.csv please, the What was good about your visit answers"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: ["What was good about your visit?"] },
            }
      - user: "sorry wrong one, the meeting's about improvements. I meant the could have done better answers"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: ["What could we have done better?"] },
            }
      - user: "show 3, no, show 2"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: [topic=2] } }
      - user: "call it Staffing. or no, Not enough staff"
        means:
          - { tool: label_topics, rows: { file: visit-survey.csv }, arguments: { labels: ["2=Not enough staff"] } }
      - user: "I was going to merge 0 into something but just delete it"
        means:
          - { tool: label_topics, rows: { file: visit-survey.csv }, arguments: { remove: [0] } }
      - user: "add one for food, I mean appointments, not food"
        means:
          - { tool: label_topics, rows: { file: visit-survey.csv }, arguments: { add: [{ has: appointments }] } }
      - user: "how many are in Not enough staff"
        means:
          - {
              tool: read_rows,
              rows: { file: visit-survey.csv, where: [topic=2] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "are the answers mostly negative, all of them I mean, not only that topic"
        means:
          - { tool: detect_sentiment, rows: { file: visit-survey.csv } }
          - { tool: read_rows, rows: { file: visit-survey.csv }, arguments: { group_by: [sentiment] } }
      - user: "report in Excel. no wait she's on her phone, html"
        means:
          - { tool: write_report, rows: { file: visit-survey.csv }, arguments: { out: { has: ".html" } } }
  - name: "second-6 logistics manager blunt"
    turns:
      - user: "Carrier meeting tomorrow and I want ammunition. Topics in tickets.csv."
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "Nothing there for damaged parcels. There should be."
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { add: [{ has: damaged }] } }
      - user: "Show me what you've put in 0."
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [topic=0] } }
      - user: "That's Late delivery. Call it what it is."
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { labels: ["0=Late delivery"] } }
      - user: "3 goes in there as well."
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { merge: { any_of: [["0+3"], ["3+0"]] } } }
      - user: "Late delivery, week by week, how many."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [topic=0] },
              arguments: { group_by: [created], period: week },
            }
      - user: "Just May."
        means:
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [topic=0, created=2026-05] },
              arguments: { group_by: [created], period: week },
            }
          - {
              tool: read_rows,
              rows: { file: tickets.csv, where: [topic=0, created=2026-05] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "All months, all topics: what goes with the bad ratings?"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: rating, of: { any_of: [topic, null] } },
            }
      - user: "Put it in Word. It's going outside the company so none of the customers' words."
        means:
          - {
              tool: write_report,
              rows: { file: tickets.csv },
              arguments: { out: { has: ".docx" }, without_quotes: true },
            }
      - user: "And carve Late delivery up into its different kinds for me."
        means:
          - { tool: find_topics, rows: { file: tickets.csv, where: [topic=0] } }
  - name: "second-6 student before supervision"
    turns:
      - user: "meeting my advisor tmrw and i have nothing lol. topic model on issues.csv, 10 topics"
        means:
          - { tool: find_topics, rows: { file: issues.csv }, arguments: { topics: 10 } }
      - user: "2 looks kinda sus, show me like 7"
        means:
          - { tool: read_rows, rows: { file: issues.csv, where: [topic=2] }, arguments: { limit: 7 } }
      - user: "yeah thats garbage, yeet it"
        means:
          - { tool: label_topics, rows: { file: issues.csv }, arguments: { remove: [2] } }
      - user: "3 & 5 r basically twins, combine"
        means:
          - { tool: label_topics, rows: { file: issues.csv }, arguments: { merge: { any_of: [["3+5"], ["5+3"]] } } }
      - user: "1 is now React hooks"
        means:
          - { tool: label_topics, rows: { file: issues.csv }, arguments: { labels: ["1=React hooks"] } }
      - user: "is the topic mix actually different between repos or am i imagining it"
        means:
          - { tool: compare_groups, rows: { file: issues.csv }, arguments: { by: repo, of: { any_of: [topic, null] } } }
      - user: "how many issues per year btw"
        means:
          - { tool: read_rows, rows: { file: issues.csv }, arguments: { group_by: [created], period: year } }
      - user: "make me a report titled Preliminary Results so it looks like i worked"
        means:
          - {
              tool: write_report,
              rows: { file: issues.csv },
              arguments: { out: { any_of: [$any, null] }, title: "Preliminary Results" },
            }
  - name: "second-6 analyst who leaves notes"
    turns:
      - user: "File: patients.csv. Task: topics. Context: performance board, tomorrow 10:00."
        means:
          - { tool: find_topics, rows: { file: patients.csv } }
      - user: "Remove: 0, 2 (non-answers)."
        means:
          - { tool: label_topics, rows: { file: patients.csv }, arguments: { remove: [0, 2] } }
      - user: "Rename: 1 as Staff attitude; 4 as Response time."
        means:
          - {
              tool: label_topics,
              rows: { file: patients.csv },
              arguments: { labels: ["1=Staff attitude", "4=Response time"] },
            }
      - user: "Check: 10 rows of Response time."
        means:
          - {
              tool: read_rows,
              rows: { file: patients.csv, where: [topic=4] },
              arguments: { limit: { any_of: [10, null] } },
            }
      - user: "Merge: 5 into Staff attitude."
        means:
          - { tool: label_topics, rows: { file: patients.csv }, arguments: { merge: { any_of: [["1+5"], ["5+1"]] } } }
      - user: "Count: Response time, per trust."
        means:
          - { tool: read_rows, rows: { file: patients.csv, where: [topic=4] }, arguments: { group_by: [trust] } }
      - user: "Trend: all topics, quarterly."
        means:
          - {
              tool: compare_groups,
              rows: { file: patients.csv },
              arguments: { by: { any_of: [date, null] }, of: { any_of: [topic, null] }, period: quarter },
            }
      - user: "Difference: sentiment by question asked."
        means:
          - { tool: compare_groups, rows: { file: patients.csv }, arguments: { by: question, of: sentiment } }
          - { tool: read_rows, rows: { file: patients.csv }, arguments: { group_by: [question, sentiment] } }
      - user: "Output: board-pack.docx, compared by trust, quotes off."
        means:
          - {
              tool: write_report,
              rows: { file: patients.csv },
              arguments: { out: { has: board-pack.docx }, by: [trust], without_quotes: true },
            }
  - name: "second-6 sceptical director"
    turns:
      - user: "My team says users love us. I don't buy it and I see them tomorrow. What's really in app reviews.csv?"
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv" } }
      - user: "I don't believe 1 is one thing. Let me read twenty of them."
        means:
          - { tool: read_rows, rows: { file: "app reviews.csv", where: [topic=1] }, arguments: { limit: 20 } }
      - user: "Fine, it is. But the label's wrong, it's Stopped working."
        means:
          - { tool: label_topics, rows: { file: "app reviews.csv" }, arguments: { labels: ["1=Stopped working"] } }
      - user: "Don't delete 4, but it shouldn't stand alone either. Put it with 2."
        means:
          - {
              tool: label_topics,
              rows: { file: "app reviews.csv" },
              arguments: { merge: { any_of: [["2+4"], ["4+2"]] } },
            }
      - user: "0 is flattery and tells me nothing. I don't want it as a topic."
        means:
          - { tool: label_topics, rows: { file: "app reviews.csv" }, arguments: { remove: [0] } }
      - user: "So how many reviews are actually negative?"
        means:
          - {
              tool: read_rows,
              rows: { file: "app reviews.csv", where: [sentiment=negative] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - { tool: detect_sentiment, rows: { file: "app reviews.csv" } }
          - { tool: read_rows, rows: { file: "app reviews.csv" }, arguments: { group_by: [sentiment] } }
      - user: "How many of the whole lot talk about uninstalling?"
        means:
          - {
              tool: search_texts,
              rows: { file: "app reviews.csv" },
              arguments: { query: { has: uninstall }, all: true },
            }
      - user: "I want the full report on all of it, not the one-page version, in Word."
        means:
          - { tool: write_report, rows: { file: "app reviews.csv" }, arguments: { out: { has: ".docx" } } }
      - user: "They'll argue Stopped working is several small problems. Subdivide it and let's see."
        means:
          - { tool: find_topics, rows: { file: "app reviews.csv", where: [topic=1] } }
  - name: "second-6 assistant relaying the boss"
    turns:
      - user: "Priya's asked me to get the themes out of tickets.csv for her leadership meeting tomorrow"
        means:
          - { tool: find_topics, rows: { file: tickets.csv } }
      - user: "She says no more than 8"
        means:
          - { tool: find_topics, rows: { file: tickets.csv }, arguments: { topics: 8 } }
      - user: 'She''s written "2/5 same?? combine" on my printout'
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { merge: { any_of: [["2+5"], ["5+2"]] } } }
      - user: "Next note says 4 needs to be called Subscription changes"
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { labels: ["4=Subscription changes"] } }
      - user: "She'd like a couple of examples of that one"
        means:
          - { tool: read_rows, rows: { file: tickets.csv, where: [topic=4] }, arguments: { limit: { any_of: [2, 3] } } }
      - user: "Also apparently there has to be a gift cards topic"
        means:
          - { tool: label_topics, rows: { file: tickets.csv }, arguments: { add: [{ has: gift }] } }
      - user: "She's asking whether any theme got bigger in Q2 compared with Q1"
        means:
          - {
              tool: compare_groups,
              rows: { file: tickets.csv },
              arguments: { by: { any_of: [created, null] }, of: { any_of: [topic, null] }, period: quarter },
            }
      - user: "Last one: a Word file called leadership-update.docx"
        means:
          - { tool: write_report, rows: { file: tickets.csv }, arguments: { out: { has: leadership-update.docx } } }
      - user: "She's now said one page. Sorry"
        means:
          - { tool: write_report, rows: { file: tickets.csv }, arguments: { out: { has: ".docx" }, one_page: true } }
  - name: "second-6 physio service lead"
    turns:
      - user: "Team away day tomorrow and I'd like to open on a high. What do people praise under What was good about your visit in visit-survey.csv?"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { column: ["What was good about your visit?"] },
            }
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv, where: [feedback_kinds=praise] },
              arguments: { column: ["What was good about your visit?"] },
            }
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv, where: [sentiment=positive] },
              arguments: { column: ["What was good about your visit?"] },
            }
      - user: "Start over on every answer to that question, good or bad, and give me seven topics"
        means:
          - {
              tool: find_topics,
              rows: { file: visit-survey.csv },
              arguments: { topics: 7, column: { any_of: [["What was good about your visit?"], null] } },
            }
      - user: "Nothing on exercises? That's half our job, give it a topic"
        means:
          - { tool: label_topics, rows: { file: visit-survey.csv }, arguments: { add: [{ has: exercises }] } }
      - user: "Friendly and helpful are hardly different, so 1 with 2"
        means:
          - {
              tool: label_topics,
              rows: { file: visit-survey.csv },
              arguments: { merge: { any_of: [["1+2"], ["2+1"]] } },
            }
      - user: "Let's hear from the people in 3"
        means:
          - { tool: read_rows, rows: { file: visit-survey.csv, where: [topic=3] } }
      - user: "Lovely. Clear explanations is a better name for them"
        means:
          - { tool: label_topics, rows: { file: visit-survey.csv }, arguments: { labels: ["3=Clear explanations"] } }
      - user: "How positive is each topic?"
        means:
          - { tool: detect_sentiment, rows: { file: visit-survey.csv } }
      - user: 'Handout time: one page, with "Thank You Team" across the top'
        means:
          - {
              tool: write_report,
              rows: { file: visit-survey.csv },
              arguments: { out: { any_of: [$any, null] }, one_page: true, title: "Thank You Team" },
            }
  - name: "second-6 product owner backlog"
    turns:
      - user: "Backlog grooming tomorrow. In issues.csv, ignoring bugs and questions, what are the feature ones asking for?"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [label=feature] } }
      - user: "these are too bitty, go broader"
        means:
          - { tool: find_topics, rows: { file: issues.csv, where: [label=feature] }, arguments: { topics: $any } }
          - { tool: find_topics, rows: { file: issues.csv, where: [label=feature] }, arguments: { min_size: $any } }
      - user: "open up 1 so I can read them"
        means:
          - { tool: read_rows, rows: { file: issues.csv, where: [label=feature, topic=1] } }
      - user: "that's an epic, name it Editor UX"
        means:
          - {
              tool: label_topics,
              rows: { file: issues.csv, where: [label=feature] },
              arguments: { labels: ["1=Editor UX"] },
            }
      - user: "0 isn't anything we'd ever build, drop"
        means:
          - { tool: label_topics, rows: { file: issues.csv, where: [label=feature] }, arguments: { remove: [0] } }
      - user: "add accessibility as one"
        means:
          - {
              tool: label_topics,
              rows: { file: issues.csv, where: [label=feature] },
              arguments: { add: [{ has: accessibility }] },
            }
      - user: "which repo wants what"
        means:
          - {
              tool: compare_groups,
              rows: { file: issues.csv, where: [label=feature] },
              arguments: { by: repo, of: { any_of: [topic, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [label=feature] },
              arguments: { group_by: [repo, topic] },
            }
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [label=feature] },
              arguments: { group_by: [topic, repo] },
            }
      - user: "how many Editor UX were raised in 2023"
        means:
          - {
              tool: read_rows,
              rows: { file: issues.csv, where: [label=feature, topic=1, created=2023] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "all the feature topics, any year, into a markdown report with the title Feature Themes"
        means:
          - {
              tool: write_report,
              rows: { file: issues.csv, where: [label=feature] },
              arguments: { out: { has: ".md" }, title: "Feature Themes" },
            }
