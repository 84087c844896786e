# Model-written and model-labelled, from the tools' schemas and the files alone.
conversations:
  - name: "where the bot loses people"
    turns:
      - user: "Right, chatbot_sessions.csv. Client reckons the bot's a roaring success and I've got my doubts. How do the chats end up, numbers-wise?"
        means: [{ tool: read_rows, rows: { file: chatbot_sessions.csv }, arguments: { group_by: [outcome] } }]
      - user: "The ones where people just gave up, what were they asking about? Themes from what they typed, I mean, not the bot's own labels."
        means: [{ tool: find_topics, rows: { file: chatbot_sessions.csv, where: [outcome=Abandoned] } }]
      - user: "Chuck us a few from topic 0 so I can hear how they talk"
        means:
          [
            {
              tool: read_rows,
              rows: { file: chatbot_sessions.csv, where: [outcome=Abandoned, topic=0] },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            },
          ]
      - user: "Staffing's the other half of the job. What share of the bot's traffic gets handed to a human versus not?"
        means:
          [{ tool: read_rows, rows: { file: chatbot_sessions.csv }, arguments: { group_by: [escalated_to_agent] } }]
      - user: "They're about to spend heaps on WhatsApp, so how many WhatsApp chats got a thumbs down?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: chatbot_sessions.csv, where: [entry_channel=WhatsApp, user_vote=Thumbs down] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "and on Messenger?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: chatbot_sessions.csv, where: [entry_channel=Facebook Messenger, user_vote=Thumbs down] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "I'm curious whether it's slower going in some languages. Average length in seconds for each language, ta"
        means:
          [
            {
              tool: read_rows,
              rows: { file: chatbot_sessions.csv },
              arguments: { group_by: [lang], mean: duration_sec },
            },
          ]
  - name: "intent model audit"
    turns:
      - user: "Good morning. I make an audit of the intent model, the logs are in chatbot_sessions.csv. In how many sessions the model was less than 40 percent sure?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: chatbot_sessions.csv, where: [nlu_confidence_pct<40] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Which intents it has guessed in these cases? A small table is enough."
        means:
          [
            {
              tool: read_rows,
              rows: { file: chatbot_sessions.csv, where: [nlu_confidence_pct<40] },
              arguments: { group_by: [detected_intent] },
            },
          ]
      - user: "I would like a baseline for to compare with the vendor. Train a classifier that predicts the intent from the first message, with every session we have."
        means:
          [
            {
              tool: train_classifier,
              rows: { file: chatbot_sessions.csv },
              arguments: { label_column: detected_intent },
            },
          ]
      - user: "For the chapter on retention I need to know how many users write that they want to cancel. From their words, because I don't trust the label."
        means:
          [
            {
              tool: search_texts,
              rows: { file: chatbot_sessions.csv },
              arguments: { query: { has: cancel }, all: true },
            },
          ]
      - user: "From where did these people enter?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: chatbot_sessions.csv, found: true },
              arguments: { group_by: [entry_channel] },
            },
          ]
      - user: 'My annotators disagree on one pair. "Where is my parcel?" and "When will my parcel arrive?", is it the same question?'
        means: [{ tool: compare_questions, arguments: { a: Where is my parcel?, b: When will my parcel arrive? } }]
  - name: "checkout prototypes"
    turns:
      - user: "So I just closed fieldwork on Qualtrics checkout study.csv and design wants a winner by Monday. Start me off with the mean usability score for each arm."
        means:
          [
            {
              tool: read_rows,
              rows: { file: Qualtrics checkout study.csv },
              arguments: { group_by: [Condition], mean: SUS_total },
            },
          ]
      - user: "Numbers won't tell them what to fix, though. Pull themes out of the what-was-confusing question."
        means:
          [
            {
              tool: find_topics,
              rows: { file: Qualtrics checkout study.csv },
              arguments: { column: [Q7 What was confusing?] },
            },
          ]
      - user: "Do those shift depending on which version people saw?"
        means:
          [
            {
              tool: compare_groups,
              rows: { file: Qualtrics checkout study.csv },
              arguments: { by: Condition, column: { any_of: [[Q7 What was confusing?], null] } },
            },
          ]
      - user: "How many folks on version B never finished the task? That's the number that would kill it."
        means:
          [
            {
              tool: read_rows,
              rows: { file: Qualtrics checkout study.csv, where: [Condition=Prototype B, Task completed=False] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Sorry, I had them backwards, A is the risky one. Same count for A."
        means:
          [
            {
              tool: read_rows,
              rows: { file: Qualtrics checkout study.csv, where: [Condition=Prototype A, Task completed=False] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "For the methods section I need the sample by age bracket."
        means:
          [
            {
              tool: read_rows,
              rows: { file: Qualtrics checkout study.csv },
              arguments: { group_by: [Q1 What is your age?] },
            },
          ]
      - user: "Now write up the confusion themes as a Word doc, checkout-readout.docx"
        means:
          [
            {
              tool: write_report,
              rows: { file: Qualtrics checkout study.csv },
              arguments: { out: checkout-readout.docx, column: { any_of: [[Q7 What was confusing?], null] } },
            },
          ]
  - name: "older shoppers and the panel"
    turns:
      - user: "I am studying older users for my thesis. In Qualtrics checkout study.csv how many participants are in the most old age group?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: Qualtrics checkout study.csv, where: [Q1 What is your age?=55 or older] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "How long they needed for the task, in average?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: Qualtrics checkout study.csv, where: [Q1 What is your age?=55 or older] },
              arguments: { mean: Time on task (seconds) },
            },
          ]
      - user: "And what they liked? Themes of the Q8 for them, please."
        means:
          [
            {
              tool: find_topics,
              rows: { file: Qualtrics checkout study.csv, where: [Q1 What is your age?=55 or older] },
              arguments: { column: [Q8 What did you like most?] },
            },
          ]
      - user: "My supervisor worries that the study depends too much of the paid panel. From where were the participants of the study recruited?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: Qualtrics checkout study.csv },
              arguments: { group_by: [Recruitment source] },
            },
          ]
      - user: "She also says who finishes under one minute has only clicked through. Put these speeders in speeders.csv, I will check them by hand."
        means:
          [
            {
              tool: read_rows,
              rows: { file: Qualtrics checkout study.csv, where: [Time on task (seconds)<60] },
              arguments: { out: speeders.csv },
            },
          ]
      - user: "Can you send a new Qualtrics invitation for replace them?"
        means: []
  - name: "win loss review"
    turns:
      - user: "I'm building a win/loss deck off sales call notes.csv. What keeps coming up in the notes on deals we lost?"
        means: [{ tool: find_topics, rows: { file: sales call notes.csv, where: [Opportunity Stage=Closed Lost] } }]
      - user: "0 and 2 read like the same story to me, so fold them together."
        means:
          [
            {
              tool: label_topics,
              rows: { file: sales call notes.csv, where: [Opportunity Stage=Closed Lost] },
              arguments: { merge: { any_of: [[0+2], [2+0]] } },
            },
          ]
      - user: "The CRO is going to ask what the funnel looks like, he always does. Calls at each stage?"
        means: [{ tool: read_rows, rows: { file: sales call notes.csv }, arguments: { group_by: [Opportunity Stage] } }]
      - user: "I have a theory that hospitals stall on infosec. How many healthcare calls have security review down as the pushback?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: sales call notes.csv, where: [Industry=Healthcare, Main Objection=Security review] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "What about banks and the like?"
        means:
          [
            {
              tool: read_rows,
              rows:
                { file: sales call notes.csv, where: [Industry=Financial Services, Main Objection=Security review] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Okay, pipeline slide. Show me the five biggest deals in the book by contract value."
        means:
          [{ tool: read_rows, rows: { file: sales call notes.csv }, arguments: { sort: [Est. ACV desc], limit: 5 } }]
      - user: "And I want to know if reps even write down competitors. How many notes mention a competitor?"
        means:
          [
            {
              tool: search_texts,
              rows: { file: sales call notes.csv },
              arguments: { query: { has: competitor }, all: true },
            },
          ]
  - name: "newcomers on the forum"
    turns:
      - user: "I research online communities and I've got a scrape called forum-threads.csv. I'm interested in why newbies bounce. How many threads started by brand new members got zero replies?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: forum-threads.csv, where: [authorTrustLevel=TL0 Newcomer, replyCount=0] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Zero's probably too strict. Make it five replies or fewer."
        means:
          [
            {
              tool: read_rows,
              rows: { file: forum-threads.csv, where: [authorTrustLevel=TL0 Newcomer, replyCount<=5] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Let me read a handful, I want to see if they're just badly worded"
        means:
          [
            {
              tool: read_rows,
              rows: { file: forum-threads.csv, where: [authorTrustLevel=TL0 Newcomer, replyCount<=5] },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            },
          ]
      - user: "I should describe the site for readers who don't know it. How many threads does each section have?"
        means: [{ tool: read_rows, rows: { file: forum-threads.csv }, arguments: { group_by: [boardName] } }]
      - user: "The off topic board has a name for being snarky. Is there much sarcasm in there?"
        means: [{ tool: detect_sarcasm, rows: { file: forum-threads.csv, where: [boardName=Off Topic] } }]
      - user: "What's the general tone of the forum, positive or negative?"
        means: [{ tool: detect_sentiment, rows: { file: forum-threads.csv } }]
      - user: "Does that vary with how senior the poster is?"
        means:
          [
            {
              tool: compare_groups,
              rows: { file: forum-threads.csv },
              arguments: { by: authorTrustLevel, of: sentiment },
            },
          ]
  - name: "moderation and then the idea board"
    turns:
      - user: "forum-threads.csv pls. doing a community audit, need to know how many threads the mods locked or hid as spam"
        means:
          [
            {
              tool: read_rows,
              rows: { file: forum-threads.csv, where: [modAction=Locked|Hidden as spam] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "month by month? wondering if there was a spam wave"
        means:
          [
            {
              tool: read_rows,
              rows: { file: forum-threads.csv, where: [modAction=Locked|Hidden as spam] },
              arguments: { group_by: [createdOn], period: month },
            },
          ]
      - user: "they want to build an FAQ from whatever gets the most eyeballs, so give me the 15 most viewed threads"
        means:
          [{ tool: read_rows, rows: { file: forum-threads.csv }, arguments: { sort: [viewCount desc], limit: 15 } }]
      - user: "they also have an ideas portal, feature votes.csv. what are ppl asking for in there"
        means: [{ tool: find_topics, rows: { file: feature votes.csv } }]
      - user: "anything picking up steam lately?"
        means: [{ tool: compare_groups, rows: { file: feature votes.csv } }]
      - user: "back on the forum, how many troubleshooting threads never got marked solved"
        means:
          [
            {
              tool: read_rows,
              rows: { file: forum-threads.csv, where: [boardName=Troubleshooting, hasAcceptedAnswer=false] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
  - name: "roadmap and revenue at risk"
    turns:
      - user: "Hello, I advise the product team on prioritisation. From feature votes.csv I want to see the ideas which were refused although they have more than 300 votes."
        means: [{ tool: read_rows, rows: { file: feature votes.csv, where: [Roadmap Status=Declined, Upvotes>300] } }]
      - user: "Order them by the money at risk, the biggest first, because this is what the CFO understands."
        means:
          [
            {
              tool: read_rows,
              rows: { file: feature votes.csv, where: [Roadmap Status=Declined, Upvotes>300] },
              arguments: { sort: [ARR at stake (EUR) desc] },
            },
          ]
      - user: "Then I search the quick wins. How many ideas are small effort and still being considered?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: feature votes.csv, where: [Effort (T-shirt)=Small, Roadmap Status=Under Consideration] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Export them, quick_wins.csv"
        means:
          [
            {
              tool: read_rows,
              rows: { file: feature votes.csv, where: [Effort (T-shirt)=Small, Roadmap Status=Under Consideration] },
              arguments: { out: quick_wins.csv },
            },
          ]
      - user: "I suspect the votes on this portal get diluted because people post the same idea with other words. Can you detect this?"
        means: [{ tool: find_duplicates, rows: { file: feature votes.csv } }]
      - user: "Do big companies and free users and the rest wish for different things?"
        means: [{ tool: compare_groups, rows: { file: feature votes.csv }, arguments: { by: Requester Segment } }]
      - user: "Perfect, it confirms what I was thinking. Thanks a lot."
        means: []
  - name: "ward experience evaluation"
    turns:
      - user: "G'day. I'm evaluating patient experience for a health service and the data's in inpatient_survey.csv. What are the patients unhappy about, mainly?"
        means: [{ tool: find_topics, rows: { file: inpatient_survey.csv, where: [feedback_kinds=problem] } }]
      - user: "Are the gripes the same at all three hospitals?"
        means:
          [
            {
              tool: compare_groups,
              rows: { file: inpatient_survey.csv, where: [feedback_kinds=problem] },
              arguments: { by: hosp_site },
            },
          ]
      - user: "Call topic 2 Discharge delays, that's the wording in their strategic plan"
        means:
          [
            {
              tool: label_topics,
              rows: { file: inpatient_survey.csv, where: [feedback_kinds=problem] },
              arguments: { labels: [2=Discharge delays] },
            },
          ]
      - user: "I've got the catering contractor this arvo, so how did patients rate the meals? Just the tally for each answer."
        means:
          [
            {
              tool: read_rows,
              rows: { file: inpatient_survey.csv },
              arguments: { group_by: [How would you rate the food?] },
            },
          ]
      - user: "Bed block's the other hot potato. How many came in through emergency and waited over 8 hours for a bed?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: inpatient_survey.csv, where: [admission_type=Emergency, wait_for_bed_hrs>8] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Which hospitals were they at?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: inpatient_survey.csv, where: [admission_type=Emergency, wait_for_bed_hrs>8] },
              arguments: { group_by: [hosp_site] },
            },
          ]
      - user: "The director of nursing will want her own number. Average mark for the nurses in each specialty."
        means:
          [
            {
              tool: read_rows,
              rows: { file: inpatient_survey.csv },
              arguments: { group_by: [specialty], mean: nursing_score },
            },
          ]
  - name: "pain management paper"
    turns:
      - user: "We are writing a paper on post-operative pain using inpatient_survey.csv. How many ortho and general surgery patients said their pain was not managed?"
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: inpatient_survey.csv,
                  where: [specialty=Trauma and Orthopaedics|General Surgery, pain_controlled=No],
                },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Show some of their comments, I require verbatims for the discussion section."
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: inpatient_survey.csv,
                  where: [specialty=Trauma and Orthopaedics|General Surgery, pain_controlled=No],
                },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            },
          ]
      - user: "Reviewer 2 wants to know how many respondents in the full survey spontaneously mention medication."
        means:
          [
            {
              tool: search_texts,
              rows: { file: inpatient_survey.csv },
              arguments: { query: { has: medic }, all: true },
            },
          ]
      - user: "What was the mean length of stay for those people?"
        means:
          [{ tool: read_rows, rows: { file: inpatient_survey.csv, found: true }, arguments: { mean: LOS (nights) } }]
      - user: "Table 1 is still pending. It needs the sample by hospital against route of admission."
        means:
          [
            {
              tool: read_rows,
              rows: { file: inpatient_survey.csv },
              arguments: { group_by: [hosp_site, admission_type] },
            },
          ]
      - user: "Can you also run a logistic regression adjusting for site and give me odds ratios?"
        means: []
  - name: "undecided voters"
    turns:
      - user: "I'm an American trying to make sense of a British poll, VoterPoll.csv, for a comparative piece. What's the horse race look like, party by party?"
        means: [{ tool: read_rows, rows: { file: VoterPoll.csv }, arguments: { group_by: [votingIntention] } }]
      - user: "We'd normally use a likely voter screen. Redo it with just people who put themselves at 8 or higher for turning out."
        means:
          [
            {
              tool: read_rows,
              rows: { file: VoterPoll.csv, where: [likelihoodToVote (0-10)>=8] },
              arguments: { group_by: [votingIntention] },
            },
          ]
      - user: "Huh. Now, my editor wants a sidebar on everybody who hasn't made up their mind, likely to vote or not. What reasons do they give?"
        means: [{ tool: find_topics, rows: { file: VoterPoll.csv, where: [votingIntention=Undecided] } }]
      - user: "Give me five quotes out of topic 1."
        means:
          [
            {
              tool: read_rows,
              rows: { file: VoterPoll.csv, where: [votingIntention=Undecided, topic=1] },
              arguments: { limit: 5 },
            },
          ]
      - user: "Back home the age gap is the whole story. How old is each party's average supporter?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: VoterPoll.csv },
              arguments: { group_by: [votingIntention], mean: respAge },
            },
          ]
      - user: "How many respondents are unhappy with the prime minister, strongly or otherwise?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: VoterPoll.csv, where: [pmApproval=Disapprove|Strongly disapprove] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
  - name: "renters and housing"
    turns:
      - user: "For my article on housing politics I use VoterPoll.csv. Among people who rent, private or social, what is the most important problem? Counts please."
        means:
          [
            {
              tool: read_rows,
              rows: { file: VoterPoll.csv, where: [tenure=Private renter|Social renter] },
              arguments: { group_by: [topIssue] },
            },
          ]
      - user: "And for the ones who possess their home?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: VoterPoll.csv, where: [tenure=Owner occupier] },
              arguments: { group_by: [topIssue] },
            },
          ]
      - user: "The closed question maybe hides something. How many persons in the poll speak about rent prices in the open answer?"
        means: [{ tool: search_texts, rows: { file: VoterPoll.csv }, arguments: { query: { has: rent }, all: true } }]
      - user: "I want to code these in NVivo later, so write them to rent_mentions.xlsx"
        means:
          [
            { tool: read_rows, rows: { file: VoterPoll.csv, found: true }, arguments: { out: rent_mentions.xlsx } },
            {
              tool: search_texts,
              rows: { file: VoterPoll.csv },
              arguments: { query: { has: rent }, out: rent_mentions.xlsx, all: true },
            },
          ]
      - user: "A colleague from Edinburgh asks if the Scottish subsample is big enough for her. How many are they?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: VoterPoll.csv, where: [region=Scotland] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Do the reasons that voters give change with the household earnings?"
        means: [{ tool: compare_groups, rows: { file: VoterPoll.csv }, arguments: { by: hhIncome } }]
      - user: "And from one part of the country to another?"
        means: [{ tool: compare_groups, rows: { file: VoterPoll.csv }, arguments: { by: region } }]
  - name: "procedural justice"
    turns:
      - user: 'I study procedural justice, and the file is police contact feedback.csv. The people I care about most said they weren''t treated fairly, so "not really" plus "not at all". How big is that group?'
        means:
          [
            {
              tool: read_rows,
              rows: { file: police contact feedback.csv, where: [Were you treated fairly?=Not really|Not at all] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "What do they talk about?"
        means:
          [
            {
              tool: find_topics,
              rows: { file: police contact feedback.csv, where: [Were you treated fairly?=Not really|Not at all] },
            },
          ]
      - user: "I'd like topic 0 to be Not being heard and topic 3 to be No follow-up, to line up with the literature."
        means:
          [
            {
              tool: label_topics,
              rows: { file: police contact feedback.csv, where: [Were you treated fairly?=Not really|Not at all] },
              arguments: { labels: [0=Not being heard, 3=No follow-up] },
            },
          ]
      - user: "The department's own explanation is that it's all about speed. What's the average time to respond in each district?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: police contact feedback.csv },
              arguments: { group_by: [Policing Area], mean: Response Time (mins) },
            },
          ]
      - user: "How many break-ins had no officer show up?"
        means:
          [
            {
              tool: read_rows,
              rows:
                { file: police contact feedback.csv, where: [Incident Category=Burglary, Officer Attended (Y/N)=N] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Yikes. How did those cases end?"
        means:
          [
            {
              tool: read_rows,
              rows:
                { file: police contact feedback.csv, where: [Incident Category=Burglary, Officer Attended (Y/N)=N] },
              arguments: { group_by: [Case Outcome] },
            },
          ]
      - user: "Last thing, for the conclusion: which subjects in the feedback go along with low trust in the police?"
        means:
          [
            {
              tool: compare_groups,
              rows: { file: police contact feedback.csv },
              arguments: { by: Confidence in Police (1-5) },
            },
          ]
  - name: "contact centre review"
    turns:
      - user: "Doing a contact centre review, data's police contact feedback.csv. How are people getting in touch?"
        means:
          [{ tool: read_rows, rows: { file: police contact feedback.csv }, arguments: { group_by: [Contact Channel] } }]
      - user: "101's the non-emergency line, yeah? How many of those callers mention being kept on hold?"
        means:
          [
            {
              tool: search_texts,
              rows: { file: police contact feedback.csv, where: [Contact Channel=101 call] },
              arguments: { query: { has: hold }, all: true },
            },
          ]
      - user: "When did they ring, by quarter? There was a new phone system at some point."
        means:
          [
            {
              tool: read_rows,
              rows: { file: police contact feedback.csv, where: [Contact Channel=101 call], found: true },
              arguments: { group_by: [Contact Date], period: quarter },
            },
          ]
      - user: "Scams are meant to be the growth area, so how many fraud reports has the force had each month?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: police contact feedback.csv, where: [Incident Category=Fraud] },
              arguments: { group_by: [Contact Date], period: month },
            },
          ]
      - user: 'Someone told me "Oh terrific, a crime number, that''ll get my ute back". I''m reading that as sarcasm, would you?'
        means:
          [{ tool: detect_sarcasm, arguments: { texts: ["Oh terrific, a crime number, that'll get my ute back"] } }]
      - user: "Righto. Write up the whole feedback file for the commissioner, and title it Contact Review 2026"
        means:
          [
            {
              tool: write_report,
              rows: { file: police contact feedback.csv },
              arguments: { out: { any_of: [$any, null] }, title: Contact Review 2026 },
            },
          ]
  - name: "volunteer retention"
    turns:
      - user: "An NGO has engaged us to look at volunteer attrition. In volunteers-2026.csv, how many are probably or definitely not going to carry on?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: volunteers-2026.csv, where: [Do you plan to continue?=Probably not|Definitely not] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Include the fence-sitters also."
        means:
          [
            {
              tool: read_rows,
              rows: { file: volunteers-2026.csv, where: [Do you plan to continue?=Probably not|Definitely not|Unsure] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "What would this group like changed? Themes from the change question."
        means:
          [
            {
              tool: find_topics,
              rows: { file: volunteers-2026.csv, where: [Do you plan to continue?=Probably not|Definitely not|Unsure] },
              arguments: { column: [What would you change?] },
            },
          ]
      - user: "For the recruitment brochure we need the brighter side. What do the volunteers enjoy the most? Take everybody's answers."
        means:
          [{ tool: find_topics, rows: { file: volunteers-2026.csv }, arguments: { column: [What do you enjoy most?] } }]
      - user: "Finance is asking about reimbursements. What is the average claim, role-wise?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: volunteers-2026.csv },
              arguments: { group_by: [Role], mean: Expenses claimed },
            },
          ]
      - user: "There is a compliance angle too. List the drivers who have not done their induction."
        means:
          [
            {
              tool: read_rows,
              rows: { file: volunteers-2026.csv, where: [Role=Minibus driver, Induction completed?=No] },
            },
          ]
      - user: "Kindly put them in induction_pending.xlsx"
        means:
          [
            {
              tool: read_rows,
              rows: { file: volunteers-2026.csv, where: [Role=Minibus driver, Induction completed?=No] },
              arguments: { out: induction_pending.xlsx },
            },
          ]
  - name: "remote volunteers"
    turns:
      - user: "volunteers-2026.csv. I have a feeling the people who volunteer from home get forgotten. How do they score their supervisors on average?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: volunteers-2026.csv, where: [Local hub=Remote] },
              arguments: { mean: Supervisor support /10 },
            },
          ]
      - user: "and everyone who isn't remote?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: volunteers-2026.csv, where: [Local hub!=Remote] },
              arguments: { mean: Supervisor support /10 },
            },
          ]
      - user: "The grant application has a line for training needs. How many volunteers in total bring up training in what they'd change?"
        means:
          [
            {
              tool: search_texts,
              rows: { file: volunteers-2026.csv },
              arguments: { query: { has: training }, column: [What would you change?], all: true },
            },
          ]
      - user: "How long have those ones been with us?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: volunteers-2026.csv, found: true },
              arguments: { group_by: [Length of service] },
            },
          ]
      - user: "We're also doing long service awards. How many have been around a decade or more?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: volunteers-2026.csv, where: [Length of service=10+ years] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
  - name: "missed bins"
    turns:
      - user: "Council's got me reviewing their rubbish contract. WASTE_COMPLAINTS.csv is the complaints register. How many are for bins not getting picked up?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: WASTE_COMPLAINTS.csv, where: [FAULT_TYPE=Missed collection] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Is it a particular day of the week? Give us the split."
        means:
          [
            {
              tool: read_rows,
              rows: { file: WASTE_COMPLAINTS.csv, where: [FAULT_TYPE=Missed collection] },
              arguments: { group_by: [COLL_DAY] },
            },
          ]
      - user: "Just the Marsh Lane yard, that's the one with the old trucks"
        means:
          [
            {
              tool: read_rows,
              rows: { file: WASTE_COMPLAINTS.csv, where: [FAULT_TYPE=Missed collection, DEPOT=D2 Marsh Lane] },
              arguments: { group_by: [COLL_DAY] },
            },
          ]
      - user: "There's a KPI in the contract on turnaround for any complaint. How long does each depot take to sort things out, on average?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: WASTE_COMPLAINTS.csv },
              arguments: { group_by: [DEPOT], mean: DAYS_TO_RESOLVE },
            },
          ]
      - user: "A councillor keeps banging on about the smell. Does anyone actually complain about that? Find me some."
        means:
          [
            {
              tool: search_texts,
              rows: { file: WASTE_COMPLAINTS.csv },
              arguments: { query: { has: smell }, all: { any_of: [true, null] } },
            },
          ]
      - user: "What are the big themes in the register, if you go by what residents wrote?"
        means: [{ tool: find_topics, rows: { file: WASTE_COMPLAINTS.csv } }]
      - user: "Any of them getting worse quarter on quarter?"
        means: [{ tool: compare_groups, rows: { file: WASTE_COMPLAINTS.csv }, arguments: { period: quarter } }]
  - name: "assisted collections"
    turns:
      - user: "Hello, I do a study about accessibility of municipal services. In WASTE_COMPLAINTS.csv, how many complaints come from households that get help with their bins?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: WASTE_COMPLAINTS.csv, where: [ASSISTED_COLL=Y] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "How many of them are not closed yet?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: WASTE_COMPLAINTS.csv, where: [ASSISTED_COLL=Y, STATUS!=Closed] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Show me the 5 oldest, I want to use one as case study."
        means:
          [
            {
              tool: read_rows,
              rows: { file: WASTE_COMPLAINTS.csv, where: [ASSISTED_COLL=Y, STATUS!=Closed] },
              arguments: { sort: { any_of: [[LOGGED_DT], [LOGGED_DT asc]] }, limit: 5 },
            },
          ]
      - user: "My second chapter is on housing. Which types of building generate the complaints in this city?"
        means: [{ tool: read_rows, rows: { file: WASTE_COMPLAINTS.csv }, arguments: { group_by: [PROP_TYPE] } }]
      - user: "For the apartment buildings, what are the themes?"
        means: [{ tool: find_topics, rows: { file: WASTE_COMPLAINTS.csv, where: [PROP_TYPE=Block of flats] } }]
      - user: 'Excuse my English, the word "refuse" confuses me in this data. What does it mean in "The crew left refuse on the pavement"?'
        means:
          [
            {
              tool: measure_ambiguity,
              arguments: { words: { any_of: [[en:refuse], [refuse]] }, context: { has: left refuse on the pavement } },
            },
          ]
  - name: "farm outlook"
    turns:
      - user: "I'm an agricultural economist, working with farm survey.csv. What are farmers finding hardest? Around six themes will do, more will not fit in the policy brief."
        means: [{ tool: find_topics, rows: { file: farm survey.csv }, arguments: { topics: 6 } }]
      - user: "Does it depend on what they produce?"
        means: [{ tool: compare_groups, rows: { file: farm survey.csv }, arguments: { by: Main enterprise } }]
      - user: "How many of the milk producers are gloomy about the future, either degree of pessimistic?"
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: farm survey.csv,
                  where: [Main enterprise=Dairy, How do you see the next five years?=Pessimistic|Very pessimistic],
                },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Sheep people?"
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: farm survey.csv,
                  where:
                    [Main enterprise=Upland sheep, How do you see the next five years?=Pessimistic|Very pessimistic],
                },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "The ministry's main interest is where the support money is going. Average payment, county-wise."
        means:
          [
            {
              tool: read_rows,
              rows: { file: farm survey.csv },
              arguments: { group_by: [County], mean: Annual subsidy },
            },
          ]
      - user: "In India we would call anything under 2 hectares marginal, but here let me take below 50 as small. How many small farms are there?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: farm survey.csv, where: [Area farmed (ha)<50] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "How are they selling their produce?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: farm survey.csv, where: [Area farmed (ha)<50] },
              arguments: { group_by: [Sales route] },
            },
          ]
  - name: "tenants and weather"
    turns:
      - user: "Back home it's all drought, so I'm keen to see what it's like over there. How many in farm survey.csv talk about the weather?"
        means:
          [{ tool: search_texts, rows: { file: farm survey.csv }, arguments: { query: { has: weather }, all: true } }]
      - user: "Whereabouts are they?"
        means: [{ tool: read_rows, rows: { file: farm survey.csv, found: true }, arguments: { group_by: [County] } }]
      - user: "Succession and land access is my other interest. How many of the farms surveyed lease their land rather than own or share-farm it?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: farm survey.csv, where: [Land tenure=Tenanted] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Give me a few of their answers to read"
        means:
          [
            {
              tool: read_rows,
              rows: { file: farm survey.csv, where: [Land tenure=Tenanted] },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            },
          ]
      - user: "People say organics need more hands. Average headcount, organic versus conventional?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: farm survey.csv },
              arguments: { group_by: [Certified organic], mean: FTE workers },
            },
          ]
      - user: "Yeah nah, about what I figured. Cheers."
        means: []
  - name: "pulse survey for the chro"
    turns:
      - user: "I've got a CHRO readout Thursday and engagement_pulse.csv just landed. What do employees want changed?"
        means: [{ tool: find_topics, rows: { file: engagement_pulse.csv } }]
      - user: "Those names are kind of clunky for an exec audience. Can you come up with better ones?"
        means: [{ tool: label_topics, rows: { file: engagement_pulse.csv } }]
      - user: "Do bosses and individual contributors bring up different stuff?"
        means: [{ tool: compare_groups, rows: { file: engagement_pulse.csv }, arguments: { by: is_people_manager } }]
      - user: "She's worried about burnout in supply chain. How many people there are doing over 20 hours of overtime a month?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: engagement_pulse.csv, where: [business_unit=Supply Chain, ot_hrs_month>20] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "What's their average eNPS?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: engagement_pulse.csv, where: [business_unit=Supply Chain, ot_hrs_month>20] },
              arguments: { mean: eNPS },
            },
          ]
      - user: "Return to office is going to come up, it always does. Average eNPS by work location for the company."
        means:
          [{ tool: read_rows, rows: { file: engagement_pulse.csv }, arguments: { group_by: [office_loc], mean: eNPS } }]
      - user: "Package it all up as pulse-readout.html, and include the raw rows so her team can poke around."
        means:
          [
            {
              tool: write_report,
              rows: { file: engagement_pulse.csv },
              arguments: { out: pulse-readout.html, explorer: true },
            },
          ]
  - name: "precarious contracts"
    turns:
      - user: "My research is about precarious work. In engagement_pulse.csv, how do the non-permanent staff answer the recognition statement?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: engagement_pulse.csv, where: [contract_type!=Permanent] },
              arguments: { group_by: [I feel recognised for my work] },
            },
          ]
      - user: "And the tone of their comments, how is it?"
        means: [{ tool: detect_sentiment, rows: { file: engagement_pulse.csv, where: [contract_type!=Permanent] } }]
      - user: "Let me see the negative ones."
        means:
          [
            {
              tool: read_rows,
              rows: { file: engagement_pulse.csv, where: [contract_type!=Permanent, sentiment=negative] },
            },
          ]
      - user: "I need also the context of the firm. How is the workforce divided between the contract kinds in each division?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: engagement_pulse.csv },
              arguments: { group_by: [business_unit, contract_type] },
            },
          ]
      - user: "How many employees mention the salary? I expect it is a universal complaint."
        means:
          [
            {
              tool: search_texts,
              rows: { file: engagement_pulse.csv },
              arguments: { query: { has: salary }, all: true },
            },
            { tool: search_texts, rows: { file: engagement_pulse.csv }, arguments: { query: { has: pay }, all: true } },
          ]
      - user: "Could you tell me the real names of who wrote these? I would invite them for interview."
        means: []
  - name: "offer declines"
    turns:
      - user: "We are doing a hiring process diagnostic, file is Candidate Experience.csv. How many people got the offer and said no?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: Candidate Experience.csv, where: [outcome=Offer declined] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "What CTC were they expecting on an average?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: Candidate Experience.csv, where: [outcome=Offer declined] },
              arguments: { mean: salaryExpectation },
            },
          ]
      - user: "TA head feels the process is too slow for everyone. How many days does a decision take, position-wise?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: Candidate Experience.csv },
              arguments: { group_by: [jobReq], mean: daysToDecision },
            },
          ]
      - user: "How many candidates are saying they never heard back?"
        means:
          [
            {
              tool: search_texts,
              rows: { file: Candidate Experience.csv },
              arguments: { query: { has: heard }, all: true },
            },
            {
              tool: search_texts,
              rows: { file: Candidate Experience.csv },
              arguments: { query: { has: hear }, all: true },
            },
            {
              tool: search_texts,
              rows: { file: Candidate Experience.csv },
              arguments: { query: { has: response }, all: true },
            },
          ]
      - user: "Till which round had these people reached?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: Candidate Experience.csv, found: true },
              arguments: { group_by: [lastStage] },
            },
          ]
      - user: "Next is the sourcing slide. Of the people who joined, that is accepted the offer, where did we find them?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: Candidate Experience.csv, where: [outcome=Offer accepted] },
              arguments: { group_by: [sourceChannel] },
            },
          ]
      - user: "Okay, do one thing, make a report on the complete data with comparison by role and by source. Name it hiring_diagnostic.docx"
        means:
          [
            {
              tool: write_report,
              rows: { file: Candidate Experience.csv },
              arguments: { out: hiring_diagnostic.docx, by: [jobReq, sourceChannel] },
            },
          ]
  - name: "the take-home test"
    turns:
      - user: "I want to make the case for killing the homework assignment. In Candidate Experience.csv, how many dropped out on their own at that step?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: Candidate Experience.csv, where: [lastStage=Take-home task, outcome=Withdrew] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Just the developers."
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: Candidate Experience.csv,
                  where: [lastStage=Take-home task, outcome=Withdrew, jobReq=Software Engineer],
                },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Eh, that's thin. Put the other roles back and let me read what they said."
        means:
          [
            {
              tool: read_rows,
              rows: { file: Candidate Experience.csv, where: [lastStage=Take-home task, outcome=Withdrew] },
            },
          ]
      - user: "Maybe employer brand is the better angle. How do applicants feel about us in general?"
        means: [{ tool: detect_sentiment, rows: { file: Candidate Experience.csv } }]
      - user: "Is that getting better or worse over time?"
        means: [{ tool: compare_groups, rows: { file: Candidate Experience.csv }, arguments: { of: sentiment } }]
      - user: "How many would never apply again?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: Candidate Experience.csv, where: [wouldReapply=false] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
  - name: "night shift injuries"
    turns:
      - user: "I'm a WHS consultant and I've been handed HSE incident log.csv. What sorts of things are going wrong, going by the descriptions of what happened?"
        means:
          [{ tool: find_topics, rows: { file: HSE incident log.csv }, arguments: { column: [Incident Description] } }]
      - user: "Is it a different picture from one shift to the next?"
        means:
          [
            {
              tool: compare_groups,
              rows: { file: HSE incident log.csv },
              arguments: { by: Shift, column: { any_of: [[Incident Description], null] } },
            },
          ]
      - user: "How many on nights weren't wearing their safety gear?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: HSE incident log.csv, where: [Shift=Night (22-06), PPE Worn=No] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Where on site were they?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: HSE incident log.csv, where: [Shift=Night (22-06), PPE Worn=No] },
              arguments: { group_by: [Site Area] },
            },
          ]
      - user: "The insurer's asked for the ten dearest incidents on record, so pull those up"
        means:
          [
            {
              tool: read_rows,
              rows: { file: HSE incident log.csv },
              arguments: { sort: [Est. Cost desc], limit: { any_of: [10, null] } },
            },
          ]
      - user: "I bet their fix for everything is a toolbox talk. How many of the corrective actions are about training?"
        means:
          [
            {
              tool: search_texts,
              rows: { file: HSE incident log.csv },
              arguments: { query: { has: training }, column: [Corrective Action Taken], all: true },
            },
          ]
      - user: "And I need any serious or critical incident that's not been closed out, in open-serious.xlsx for the site manager"
        means:
          [
            {
              tool: read_rows,
              rows: { file: HSE incident log.csv, where: [Sev=S3 - Serious|S4 - Critical, Case Status!=Closed] },
              arguments: { out: open-serious.xlsx },
            },
          ]
  - name: "near misses and forklifts"
    turns:
      - user: "In HSE incident log.csv I want to see if the reporting culture improves. How many close calls were reported in each quarter?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: HSE incident log.csv, where: [Inc Type=Near Miss] },
              arguments: { group_by: [Date Occurred], period: quarter },
            },
          ]
      - user: "Better by month, the quarter hides too much."
        means:
          [
            {
              tool: read_rows,
              rows: { file: HSE incident log.csv, where: [Inc Type=Near Miss] },
              arguments: { group_by: [Date Occurred], period: month },
            },
          ]
      - user: "For the cost model I need the mean days off work for every kind of accident."
        means:
          [
            {
              tool: read_rows,
              rows: { file: HSE incident log.csv },
              arguments: { group_by: [Inc Type], mean: Lost Time (days) },
            },
          ]
      - user: "Search please the descriptions that talk of forklifts."
        means:
          [
            {
              tool: search_texts,
              rows: { file: HSE incident log.csv },
              arguments: { query: { has: forklift }, column: [Incident Description], all: { any_of: [true, null] } },
            },
          ]
      - user: 'One witness statement is not clear to me: "The driver warned the supervisor because he had seen the leak". Who is "he"?'
        means:
          [
            {
              tool: resolve_pronoun,
              arguments:
                {
                  text: The driver warned the supervisor because he had seen the leak,
                  pronoun: { any_of: [he, null] },
                },
            },
          ]
      - user: "I have the impression that they copy-paste the remedies. Are there duplicates in the corrective actions of the log?"
        means:
          [
            {
              tool: find_duplicates,
              rows: { file: HSE incident log.csv },
              arguments: { column: [Corrective Action Taken] },
            },
          ]
  - name: "teachers on the way out"
    turns:
      - user: "I'm at an ed policy shop and we're writing about attrition. In teacher-voice-2026.csv, how many are thinking about quitting?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: teacher-voice-2026.csv, where: [Are you considering leaving the profession?=Yes] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Where are they in their careers?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: teacher-voice-2026.csv, where: [Are you considering leaving the profession?=Yes] },
              arguments: { group_by: [Career stage] },
            },
          ]
      - user: "What do they say would help? That's basically our recommendations section."
        means:
          [
            {
              tool: find_topics,
              rows: { file: teacher-voice-2026.csv, where: [Are you considering leaving the profession?=Yes] },
            },
          ]
      - user: "Merge 1 and 3, they're both workload if you ask me."
        means:
          [
            {
              tool: label_topics,
              rows: { file: teacher-voice-2026.csv, where: [Are you considering leaving the profession?=Yes] },
              arguments: { merge: { any_of: [[1+3], [3+1]] } },
            },
          ]
      - user: "English teachers always claim they grade the most. True? Average grading hours by subject."
        means:
          [
            {
              tool: read_rows,
              rows: { file: teacher-voice-2026.csv },
              arguments: { group_by: [What is your main subject?], mean: Marking hrs/wk },
            },
          ]
      - user: "There's a class size bill coming up, too. How many respondents have more than 30 kids in a room?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: teacher-voice-2026.csv, where: [Avg class size>30] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "and how's their wellbeing, on average"
        means:
          [
            {
              tool: read_rows,
              rows: { file: teacher-voice-2026.csv, where: [Avg class size>30] },
              arguments: { mean: Wellbeing (1-10) },
            },
          ]
  - name: "discipline and a codebook"
    turns:
      - user: "Kindly open teacher-voice-2026.csv and show the first few rows, I am seeing this data for the first time."
        means:
          [
            {
              tool: read_rows,
              rows: { file: teacher-voice-2026.csv },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            },
          ]
      - user: "My guide wants a section on discipline. How many secondary teachers rated student conduct as poor or very poor?"
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: teacher-voice-2026.csv,
                  where: [School phase=Secondary, How would you rate pupil behaviour?=Poor|Very poor],
                },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "And at primary level?"
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: teacher-voice-2026.csv,
                  where: [School phase=Primary, How would you rate pupil behaviour?=Poor|Very poor],
                },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "We already have an a priori framework for the open question. Please code all the answers as workload, pay, leadership or resources."
        means:
          [
            {
              tool: classify_texts,
              rows: { file: teacher-voice-2026.csv },
              arguments: { labels: [workload, pay, leadership, resources] },
            },
          ]
      - user: "How many maths teachers took the survey? I have to mention it in a footnote."
        means:
          [
            {
              tool: read_rows,
              rows: { file: teacher-voice-2026.csv, where: [What is your main subject?=Mathematics] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Thank you so much, I will revert after discussing with her."
        means: []
  - name: "graduate earnings"
    turns:
      - user: "The uni wants an employability story out of alumni_outcomes.csv. What are grads earning on average, by faculty?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: alumni_outcomes.csv },
              arguments: { group_by: [FACULTY], mean: ANNUAL_INCOME },
            },
          ]
      - user: "Hang on, that'll be dragged down by people not working. Full-timers only."
        means:
          [
            {
              tool: read_rows,
              rows: { file: alumni_outcomes.csv, where: [EMP_STATUS=Employed full-time] },
              arguments: { group_by: [FACULTY], mean: ANNUAL_INCOME },
            },
          ]
      - user: "and only those five years out or less, otherwise it's hardly the degree's doing"
        means:
          [
            {
              tool: read_rows,
              rows: { file: alumni_outcomes.csv, where: [EMP_STATUS=Employed full-time, YRS_SINCE_GRAD<=5] },
              arguments: { group_by: [FACULTY], mean: ANNUAL_INCOME },
            },
          ]
      - user: "Beauty, save that as grad-pay.csv"
        means:
          [
            {
              tool: read_rows,
              rows: { file: alumni_outcomes.csv, where: [EMP_STATUS=Employed full-time, YRS_SINCE_GRAD<=5] },
              arguments: { group_by: [FACULTY], mean: ANNUAL_INCOME, out: grad-pay.csv },
            },
          ]
      - user: "Careers office is after a different thing: how many alumni are out of a job and looking?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: alumni_outcomes.csv, where: [EMP_STATUS=Seeking work] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "What do they say about their time there? Themes, I mean."
        means: [{ tool: find_topics, rows: { file: alumni_outcomes.csv, where: [EMP_STATUS=Seeking work] } }]
      - user: "There's a mentoring scheme launching in Singapore as well. List whoever's in APAC and put their hand up to mentor."
        means:
          [
            {
              tool: read_rows,
              rows: { file: alumni_outcomes.csv, where: [RESIDENCE_REGION=Asia-Pacific, MENTOR_OPT_IN=Y] },
            },
          ]
  - name: "canteen vendor renewal"
    turns:
      - user: "The cafeteria contract is up for renewal and I am evaluating the vendor from Canteen survey export.csv. How are the veg and vegan people rating the taste, on average?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: Canteen survey export.csv, where: [Dietary req.=Vegetarian|Vegan] },
              arguments: { mean: Taste score },
            },
          ]
      - user: "What all are they suggesting?"
        means:
          [{ tool: find_topics, rows: { file: Canteen survey export.csv, where: [Dietary req.=Vegetarian|Vegan] } }]
      - user: "Rush is the other issue admin mentioned. What is the average time in line at each counter during lunch?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: Canteen survey export.csv, where: [Meal period=Lunch] },
              arguments: { group_by: [Outlet], mean: Queue time (mins) },
            },
          ]
      - user: "Dinner time also, please."
        means:
          [
            {
              tool: read_rows,
              rows: { file: Canteen survey export.csv, where: [Meal period=Evening meal] },
              arguments: { group_by: [Outlet], mean: Queue time (mins) },
            },
          ]
      - user: "Vendor is claiming nobody has any issue with quantity. How many respondents said the serving is too little?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: Canteen survey export.csv, where: [Portion size=Too small] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "For the ESG annexure, what proportion of diners carry their own cup?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: Canteen survey export.csv },
              arguments: { group_by: [Brought reusable cup?] },
            },
          ]
  - name: "hotel due diligence"
    turns:
      - user: "We're doing diligence on a small hotel group, and hotel_guest_reviews.csv is what came out of the data room. What do guests talk about?"
        means: [{ tool: find_topics, rows: { file: hotel_guest_reviews.csv } }]
      - user: "Does any one property stand out on those?"
        means: [{ tool: compare_groups, rows: { file: hotel_guest_reviews.csv }, arguments: { by: hotel_name } }]
      - user: "The airport one is the asset we'd flip. How many stays there got a 4 or worse on housekeeping?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: hotel_guest_reviews.csv, where: [hotel_name=Airport Express Inn, cleanliness_score<=4] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Read me a few."
        means:
          [
            {
              tool: read_rows,
              rows: { file: hotel_guest_reviews.csv, where: [hotel_name=Airport Express Inn, cleanliness_score<=4] },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            },
          ]
      - user: "For the model I need ADR by room type, so average nightly price."
        means:
          [
            {
              tool: read_rows,
              rows: { file: hotel_guest_reviews.csv },
              arguments: { group_by: [room_cat], mean: nightly_rate_eur },
            },
          ]
      - user: "Any mention of bed bugs anywhere in the portfolio? That would be a deal breaker."
        means:
          [
            {
              tool: search_texts,
              rows: { file: hotel_guest_reviews.csv },
              arguments: { query: { has: bug }, all: { any_of: [true, null] } },
            },
          ]
      - user: "Okay. Write the memo on all the reviews, broken out by property, hotel-dd.docx."
        means:
          [
            {
              tool: write_report,
              rows: { file: hotel_guest_reviews.csv },
              arguments: { out: hotel-dd.docx, by: [hotel_name] },
            },
          ]
  - name: "upgrades and work trips"
    turns:
      - user: "I test the hypothesis that a free upgrade makes the guest write more kindly. In hotel_guest_reviews.csv, is the sentiment different between upgraded and not?"
        means:
          [
            {
              tool: compare_groups,
              rows: { file: hotel_guest_reviews.csv },
              arguments: { by: was_upgraded, of: sentiment },
            },
          ]
      - user: "Control it a bit, only people who travel for work."
        means:
          [
            {
              tool: compare_groups,
              rows: { file: hotel_guest_reviews.csv, where: [trip_purpose=Business] },
              arguments: { by: was_upgraded, of: sentiment },
            },
          ]
      - user: "Hmm. Well, I describe the dataset then. How many reviews per year do we have?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: hotel_guest_reviews.csv },
              arguments: { group_by: [stay_date], period: year },
            },
          ]
      - user: "How many guests stayed one week or longer?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: hotel_guest_reviews.csv, where: [los_nights>=7] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Which meal plan had they taken?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: hotel_guest_reviews.csv, where: [los_nights>=7] },
              arguments: { group_by: [board_basis] },
            },
          ]
      - user: 'For validating my paraphrase data, how near in meaning are "the room was spotless" and "our suite was very clean"?'
        means: [{ tool: score_similarity, arguments: { a: the room was spotless, b: our suite was very clean } }]
  - name: "why readers give up"
    turns:
      - user: "I do reader research for a publisher. In book reviews.csv, why do people bail on a book? Themes from the DNFs."
        means: [{ tool: find_topics, rows: { file: book reviews.csv, where: [Reading Status=Did not finish] } }]
      - user: "Only give me four, I've got one slide for this"
        means:
          [
            {
              tool: find_topics,
              rows: { file: book reviews.csv, where: [Reading Status=Did not finish] },
              arguments: { topics: 4 },
            },
          ]
      - user: "Name number 0 Slow start"
        means:
          [
            {
              tool: label_topics,
              rows: { file: book reviews.csv, where: [Reading Status=Did not finish] },
              arguments: { labels: [0=Slow start] },
            },
          ]
      - user: "Marketing wants to know how each title's tracking. Average stars per book?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: book reviews.csv },
              arguments: { group_by: [Book Title], mean: Rating (1-5) },
            },
          ]
      - user: "They also need blurbs for Salt Orchard, so five-star reviews that don't give away the plot"
        means:
          [
            {
              tool: read_rows,
              rows:
                { file: book reviews.csv, where: [Book Title=The Salt Orchard, Rating (1-5)=5, Contains Spoilers?=N] },
            },
          ]
      - user: "Same for the Platform Nine one"
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: book reviews.csv,
                  where: [Book Title=Midnight at Platform Nine, Rating (1-5)=5, Contains Spoilers?=N],
                },
            },
          ]
      - user: "How many reviewers listened rather than read? Audio's supposedly booming."
        means:
          [
            {
              tool: read_rows,
              rows: { file: book reviews.csv, where: [Format=Audiobook] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
  - name: "review language by genre"
    turns:
      - user: "I am a corpus linguist. In book reviews.csv I want to compare the writing style of sci-fi reviewers against the crime reviewers."
        means:
          [
            {
              tool: compare_styles,
              rows: { file: book reviews.csv, where: [Genre=Science Fiction] },
              arguments: { other_where: [Genre=Crime & Thriller] },
            },
          ]
      - user: "Interesting. My other paper is on irony, which I expect in the one-star reviews. Please check those for it, whichever genre."
        means: [{ tool: detect_sarcasm, rows: { file: book reviews.csv, where: [Rating (1-5)=1] } }]
      - user: "For a classroom demo, generate 8 fake reviews in the style of this corpus."
        means: [{ tool: generate_text, rows: { file: book reviews.csv }, arguments: { count: 8 } }]
      - user: "Once more with bigrams, so students can see it degrade."
        means: [{ tool: generate_text, rows: { file: book reviews.csv }, arguments: { count: 8, order: 2 } }]
      - user: "There is a word I am not able to recall, for a short section at the end of a book that tells what happened afterwards. What is it?"
        means: [{ tool: guess_word, arguments: { definitions: { has: end of a book } } }]
      - user: "Yes, that only! Thanks."
        means: []
  - name: "newsroom corrections"
    turns:
      - user: "I'm a media researcher looking at accuracy. How many stories in newsArticles.csv had to be corrected?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: newsArticles.csv, where: [correctionIssued=true] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "By format? I'd guess it's the breaking stuff."
        means:
          [
            {
              tool: read_rows,
              rows: { file: newsArticles.csv, where: [correctionIssued=true] },
              arguments: { group_by: [storyType] },
            },
          ]
      - user: "Another thing I teach is negativity bias. How negative are this outlet's headlines?"
        means: [{ tool: detect_sentiment, rows: { file: newsArticles.csv }, arguments: { column: [headline] } }]
      - user: "Does that differ by section?"
        means:
          [
            {
              tool: compare_groups,
              rows: { file: newsArticles.csv },
              arguments: { by: newsDesk, of: sentiment, column: { any_of: [[headline], null] } },
            },
          ]
      - user: "What are the op-eds about? Use the full article text for this one."
        means:
          [
            {
              tool: find_topics,
              rows: { file: newsArticles.csv, where: [storyType=Opinion column] },
              arguments: { column: [bodyText] },
            },
          ]
      - user: "And I need a hook for the lecture, so what were the site's three most-read pieces?"
        means: [{ tool: read_rows, rows: { file: newsArticles.csv }, arguments: { sort: [pageViews desc], limit: 3 } }]
  - name: "paywall strategy"
    turns:
      - user: "Our client is a publisher rethinking the paywall. From newsArticles.csv, give average clicks for locked versus free articles."
        means:
          [
            {
              tool: read_rows,
              rows: { file: newsArticles.csv },
              arguments: { group_by: [isPaywalled], mean: pageViews },
            },
          ]
      - user: "Only for the business pages now, as that is where people might pay."
        means:
          [
            {
              tool: read_rows,
              rows: { file: newsArticles.csv, where: [newsDesk=Business & Finance] },
              arguments: { group_by: [isPaywalled], mean: pageViews },
            },
          ]
      - user: "They are also scared of search traffic drying up. Where do the paper's readers come from?"
        means: [{ tool: read_rows, rows: { file: newsArticles.csv }, arguments: { group_by: [topReferrer] } }]
      - user: "How many articles are on elections? Search in the body, headlines are too cryptic."
        means:
          [
            {
              tool: search_texts,
              rows: { file: newsArticles.csv },
              arguments: { query: { has: election }, column: [bodyText], all: true },
            },
          ]
      - user: "How much discussion do they get, average comments?"
        means: [{ tool: read_rows, rows: { file: newsArticles.csv, found: true }, arguments: { mean: numComments } }]
      - user: "Editor wants to cut the long reads. How many pieces did they publish above 2500 words in 2026?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: newsArticles.csv, where: [wordCount>2500, pubDate>=2026-01-01, pubDate<=2026-12-31] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
  - name: "podcast advertisers"
    turns:
      - user: "Putting a media kit together from podcast listener survey.csv. Advertisers will ask, so how many listeners actually sit through the ads?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: podcast listener survey.csv, where: [Do you skip the adverts?=No] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Where are they when they're listening?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: podcast listener survey.csv, where: [Do you skip the adverts?=No] },
              arguments: { group_by: [Where do you usually listen?] },
            },
          ]
      - user: "The kit needs a demographics page too. Age split of the audience, thanks."
        means: [{ tool: read_rows, rows: { file: podcast listener survey.csv }, arguments: { group_by: [Age group] } }]
      - user: "Now for the producers. What do the true crime fans want done differently?"
        means:
          [
            {
              tool: find_topics,
              rows: { file: podcast listener survey.csv, where: [Which show is your favourite?=True Crime Weekly] },
            },
          ]
      - user: "and the finance show's lot?"
        means:
          [
            {
              tool: find_topics,
              rows: { file: podcast listener survey.csv, where: [Which show is your favourite?=Money Matters] },
            },
          ]
      - user: "I'm toying with a membership tier. What do people chip in per month on average, by favourite show?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: podcast listener survey.csv },
              arguments: { group_by: [Which show is your favourite?], mean: Monthly donation },
            },
          ]
      - user: "Could you have a listen to last week's episode and tell me if the ads are too loud?"
        means: []
  - name: "season ticket churn"
    turns:
      - user: "The footy club's worried about members walking. In fan-survey.csv how many season ticket holders say they won't sign up again?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: fan-survey.csv, where: [Tkt Type=Season ticket, Will Renew?=N] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Where do they sit?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: fan-survey.csv, where: [Tkt Type=Season ticket, Will Renew?=N] },
              arguments: { group_by: [Stand] },
            },
          ]
      - user: "What's eating them? Themes please"
        means: [{ tool: find_topics, rows: { file: fan-survey.csv, where: [Tkt Type=Season ticket, Will Renew?=N] } }]
      - user: "Save the people in topic 1 to winback.csv, membership team can follow up"
        means:
          [
            {
              tool: read_rows,
              rows: { file: fan-survey.csv, where: [Tkt Type=Season ticket, Will Renew?=N, topic=1] },
              arguments: { out: winback.csv },
            },
          ]
      - user: "Council wants a transport plan off us as well. How does the crowd get to the ground?"
        means: [{ tool: read_rows, rows: { file: fan-survey.csv }, arguments: { group_by: [Travel Mode] } }]
      - user: "And the caterers want to know what a punter spends on pies and beer in each part of the stadium, on average"
        means: [{ tool: read_rows, rows: { file: fan-survey.csv }, arguments: { group_by: [Stand], mean: F&B Spend } }]
      - user: "How many thought the vibe was flat or very flat at cup games?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: fan-survey.csv, where: [Comp.=FA Cup, Atmosphere=Flat|Very flat] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
  - name: "turnstile queues"
    turns:
      - user: "Hello, I model the crowd flows of stadiums. In fan-survey.csv how many fans have waited 30 minutes or more in the line?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: fan-survey.csv, where: [Queue Time (min)>=30] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "By month please, since they installed new gates in some moment."
        means:
          [
            {
              tool: read_rows,
              rows: { file: fan-survey.csv, where: [Queue Time (min)>=30] },
              arguments: { group_by: [Match Date], period: month },
            },
          ]
      - user: "I want to understand also the whole matchday experience. Which subjects appear in the feedback? And draw them in fan_map.html, I am a visual person."
        means: [{ tool: find_topics, rows: { file: fan-survey.csv }, arguments: { map: fan_map.html } }]
      - user: "Which of them go together with a long wait?"
        means: [{ tool: compare_groups, rows: { file: fan-survey.csv }, arguments: { by: Queue Time (min) } }]
      - user: "Do the families feel safe? Find comments about safety from the family section."
        means:
          [
            {
              tool: search_texts,
              rows: { file: fan-survey.csv, where: [Stand=Family Enclosure] },
              arguments: { query: { has: safe }, all: { any_of: [true, null] } },
            },
          ]
      - user: "For the carbon estimate, what is the mean distance for each way of travelling?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: fan-survey.csv },
              arguments: { group_by: [Travel Mode], mean: Distance (miles) },
            },
          ]
  - name: "damage charges at the rental desk"
    turns:
      - user: "I'm with a consumer advocacy group looking at rental car practices. In car_hire_returns.csv, how many people turned down the insurance and then got flagged for damage?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: car_hire_returns.csv, where: [INS_COVER=Declined, DAMAGE_FLAG=Y] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "What did they end up paying, on average?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: car_hire_returns.csv, where: [INS_COVER=Declined, DAMAGE_FLAG=Y] },
              arguments: { mean: TOTAL_CHARGE },
            },
          ]
      - user: "Versus the damage cases that bought the full coverage?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: car_hire_returns.csv, where: [INS_COVER=Full protection, DAMAGE_FLAG=Y] },
              arguments: { mean: TOTAL_CHARGE },
            },
          ]
      - user: "Our campaign is really about junk fees in general. How many renters mention hidden fees?"
        means:
          [{ tool: search_texts, rows: { file: car_hire_returns.csv }, arguments: { query: { has: fee }, all: true } }]
      - user: "Which counters did they rent from?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: car_hire_returns.csv, found: true },
              arguments: { group_by: [PICKUP_LOC] },
            },
          ]
      - user: "Side note, Americans always get surprised by stick shifts over there. What's the stick versus automatic mix in the fleet?"
        means: [{ tool: read_rows, rows: { file: car_hire_returns.csv }, arguments: { group_by: [TRANSMISSION] } }]
      - user: "What are this company's top complaints, bottom line?"
        means: [{ tool: find_topics, rows: { file: car_hire_returns.csv, where: [feedback_kinds=problem] } }]
  - name: "electric fleet"
    turns:
      - user: "We evaluate if to buy more electric cars for the fleet. In car_hire_returns.csv, how satisfied are the clients who had an EV? The distribution of the answers."
        means:
          [
            {
              tool: read_rows,
              rows: { file: car_hire_returns.csv, where: [FUEL=Electric] },
              arguments: { group_by: [CSAT] },
            },
          ]
      - user: "Do they speak of the charging? Show me."
        means:
          [
            {
              tool: search_texts,
              rows: { file: car_hire_returns.csv, where: [FUEL=Electric] },
              arguments: { query: { has: charg }, all: { any_of: [true, null] } },
            },
          ]
      - user: "For the range question I must know how far people drive with each category of vehicle, in average."
        means:
          [
            {
              tool: read_rows,
              rows: { file: car_hire_returns.csv },
              arguments: { group_by: [VEH_CLASS], mean: KM_DRIVEN },
            },
          ]
      - user: "The Mallorca station asks for more staff in summer. How many cars rented there came back between June and August 2026?"
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: car_hire_returns.csv,
                  where: [PICKUP_LOC=PMI Palma Airport, RETURN_DT>=2026-06-01, RETURN_DT<=2026-08-31],
                },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "And the summer before?"
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: car_hire_returns.csv,
                  where: [PICKUP_LOC=PMI Palma Airport, RETURN_DT>=2025-06-01, RETURN_DT<=2025-08-31],
                },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Finally, is there some subject that is growing in the comments of the company?"
        means: [{ tool: compare_groups, rows: { file: car_hire_returns.csv } }]
  - name: "energy hardship"
    turns:
      - user: "I'm writing a submission on energy hardship using energy_customers.csv. How many customers are more than 500 quid behind?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: energy_customers.csv, where: [arrears_gbp>500] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "How are they paying?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: energy_customers.csv, where: [arrears_gbp>500] },
              arguments: { group_by: [pay_method] },
            },
          ]
      - user: "Give me a few in their own words, submissions land better with quotes"
        means:
          [
            {
              tool: read_rows,
              rows: { file: energy_customers.csv, where: [arrears_gbp>500] },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            },
          ]
      - user: "The regulator's also asked about the smart meter rollout. Average satisfaction for households with and without one?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: energy_customers.csv },
              arguments: { group_by: [smart_meter], mean: csat_1_5 },
            },
          ]
      - user: "What's this retailer's customer base contacting them about, broadly?"
        means: [{ tool: find_topics, rows: { file: energy_customers.csv } }]
      - user: "Topic 3's a bit of a grab bag, split it up"
        means: [{ tool: find_topics, rows: { file: energy_customers.csv, where: [topic=3] } }]
  - name: "tariffs then pensions"
    turns:
      - user: "For a pricing study, please give average consumption plan-wise from energy_customers.csv."
        means:
          [
            {
              tool: read_rows,
              rows: { file: energy_customers.csv },
              arguments: { group_by: [tariff_name], mean: annual_usage_kwh },
            },
          ]
      - user: "Leave out the gas-only accounts, they are distorting it."
        means:
          [
            {
              tool: read_rows,
              rows: { file: energy_customers.csv, where: [fuel!=Gas Only] },
              arguments: { group_by: [tariff_name], mean: annual_usage_kwh },
            },
          ]
      - user: "Billing team has a separate query. In total how many customers are complaining of estimated bills?"
        means:
          [
            {
              tool: search_texts,
              rows: { file: energy_customers.csv },
              arguments: { query: { has: estimat }, all: true },
            },
          ]
      - user: "Now I have to switch to my other client. What is there in Pension Member Survey.csv?"
        means: [{ tool: inspect_file, rows: { file: Pension Member Survey.csv } }]
      - user: "How many pensioners, the ones already drawing, have not signed up online?"
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: Pension Member Survey.csv,
                  where: [Membership Status=Retired - in payment, Registered for portal=No],
                },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "What is the average corpus in each age bracket?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: Pension Member Survey.csv },
              arguments: { group_by: [Age Band], mean: Pot Value },
            },
          ]
      - user: "Oh, I forgot one item for the energy client. How many contacts came in last month?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: energy_customers.csv, where: [contact_date>=2026-12-01, contact_date<=2026-12-31] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
  - name: "foldable teardown"
    turns:
      - user: "I cover handsets for an analyst firm. Using phone-reviews.csv, what do people dislike about the foldable? Themes from the cons."
        means:
          [
            {
              tool: find_topics,
              rows: { file: phone-reviews.csv, where: [handsetModel=Orbit Fold 2] },
              arguments: { column: [cons] },
            },
          ]
      - user: "And what do they like about it?"
        means:
          [
            {
              tool: find_topics,
              rows: { file: phone-reviews.csv, where: [handsetModel=Orbit Fold 2] },
              arguments: { column: [pros] },
            },
          ]
      - user: "I need a comparison chart for the note. Average battery hours per phone."
        means:
          [
            {
              tool: read_rows,
              rows: { file: phone-reviews.csv },
              arguments: { group_by: [handsetModel], mean: batteryLife (hrs) },
            },
          ]
      - user: "I'm a little suspicious of astroturfing on this site. How many five-star reviews come from people who aren't confirmed purchasers?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: phone-reviews.csv, where: [starRating=5, verifiedBuyer=false] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Are those copy-pasted? Check their pros for duplicates."
        means:
          [
            {
              tool: find_duplicates,
              rows: { file: phone-reviews.csv, where: [starRating=5, verifiedBuyer=false] },
              arguments: { column: [pros] },
            },
          ]
      - user: "Next week's note is on the secondary market. What do buyers pay for new versus refurb versus used, on average?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: phone-reviews.csv },
              arguments: { group_by: [itemCondition], mean: pricePaid },
            },
          ]
  - name: "overheating phones and laptops"
    turns:
      - user: "Heating is a big issue in our market, so I want to check phone-reviews.csv for it. How many mention overheating in the negatives column?"
        means:
          [
            {
              tool: search_texts,
              rows: { file: phone-reviews.csv },
              arguments: { query: { has: heat }, column: [cons], all: true },
            },
          ]
      - user: "Model-wise breakup of these?"
        means:
          [{ tool: read_rows, rows: { file: phone-reviews.csv, found: true }, arguments: { group_by: [handsetModel] } }]
      - user: "How many of the buyers in the dataset are on prepaid?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: phone-reviews.csv, where: [purchasePlan=Pay as you go] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Let us see laptops.csv also. How many Indian reviewers are talking about overheating there?"
        means:
          [
            {
              tool: search_texts,
              rows: { file: laptops.csv, where: [country=India] },
              arguments: { query: { has: heat }, all: true },
            },
          ]
      - user: "I need the global benchmark as well, average rating for each country."
        means: [{ tool: read_rows, rows: { file: laptops.csv }, arguments: { group_by: [country], mean: score } }]
      - user: "Which are the five reviews that readers found most useful? I will put them in the appendix."
        means: [{ tool: read_rows, rows: { file: laptops.csv }, arguments: { sort: [helpful_votes desc], limit: 5 } }]
  - name: "retirement confidence"
    turns:
      - user: "I normally work on super funds, but this one's a UK scheme: Pension Member Survey.csv. How many members aged 55 to 64 have no confidence at all about retiring?"
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: Pension Member Survey.csv,
                  where: [Age Band=55-64, How confident are you about retirement?=Not at all confident],
                },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "What's their average balance?"
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: Pension Member Survey.csv,
                  where: [Age Band=55-64, How confident are you about retirement?=Not at all confident],
                },
              arguments: { mean: Pot Value },
            },
          ]
      - user: "The trustees want to know what the membership thinks they should lift their game on. Main themes?"
        means: [{ tool: find_topics, rows: { file: Pension Member Survey.csv } }]
      - user: "Any difference between DB and DC?"
        means: [{ tool: compare_groups, rows: { file: Pension Member Survey.csv }, arguments: { by: Scheme Section } }]
      - user: "Make topic 1 Plain English statements, that's what it boils down to"
        means:
          [
            {
              tool: label_topics,
              rows: { file: Pension Member Survey.csv },
              arguments: { labels: [1=Plain English statements] },
            },
          ]
      - user: "Young people supposedly love the ethical option. Which funds are the under 35s in?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: Pension Member Survey.csv, where: [Age Band=Under 35] },
              arguments: { group_by: [Investment Fund] },
            },
          ]
      - user: "Good-o. Trustee report on the whole membership, as a spreadsheet because that's all they open: trustees.xlsx"
        means: [{ tool: write_report, rows: { file: Pension Member Survey.csv }, arguments: { out: trustees.xlsx } }]
  - name: "sizing and returns"
    turns:
      - user: "Returns are killing my client's margin. In clothing reviews.csv, for the stuff that got sent back, how did people say it fit?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: clothing reviews.csv, where: [Returned=Yes] },
              arguments: { group_by: [How did it fit?] },
            },
          ]
      - user: "Narrow that to pants."
        means:
          [
            {
              tool: read_rows,
              rows: { file: clothing reviews.csv, where: [Returned=Yes, Garment Type=Jeans & Trousers] },
              arguments: { group_by: [How did it fit?] },
            },
          ]
      - user: "Dresses instead."
        means:
          [
            {
              tool: read_rows,
              rows: { file: clothing reviews.csv, where: [Returned=Yes, Garment Type=Dresses] },
              arguments: { group_by: [How did it fit?] },
            },
          ]
      - user: "The sourcing team is on my case about materials. What's the average star rating for each one across the catalog?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: clothing reviews.csv },
              arguments: { group_by: [Main Fabric], mean: Rating },
            },
          ]
      - user: "Do the wool reviews say anything about itching?"
        means:
          [
            {
              tool: search_texts,
              rows: { file: clothing reviews.csv, where: [Main Fabric=Merino wool] },
              arguments: { query: { has: itch }, all: { any_of: [true, null] } },
            },
          ]
      - user: "How many reviews are for children's clothes? They might drop that line."
        means:
          [
            {
              tool: read_rows,
              rows: { file: clothing reviews.csv, where: [Dept=Kids & Baby] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "What's the mood in those?"
        means: [{ tool: detect_sentiment, rows: { file: clothing reviews.csv, where: [Dept=Kids & Baby] } }]
  - name: "price and expectations in fashion"
    turns:
      - user: "My idea is that who pays more is more severe. In clothing reviews.csv, show me reviews of articles above 150 pounds with 1 or 2 stars."
        means: [{ tool: read_rows, rows: { file: clothing reviews.csv, where: [Unit Price>150, Rating<=2] } }]
      - user: "Next ten, please."
        means:
          [
            {
              tool: read_rows,
              rows: { file: clothing reviews.csv, where: [Unit Price>150, Rating<=2] },
              arguments: { offset: 10, limit: { any_of: [10, null] } },
            },
          ]
      - user: "Anecdotes are not a proof, I know. So, statistically, do the topics of the reviews change with the price?"
        means: [{ tool: compare_groups, rows: { file: clothing reviews.csv }, arguments: { by: Unit Price } }]
      - user: "A student of mine works on inclusive sizing. Extract for her the reviews of the smallest and the largest size in extreme_sizes.csv"
        means:
          [
            {
              tool: read_rows,
              rows: { file: clothing reviews.csv, where: [Size Ordered=XS|XL] },
              arguments: { out: extreme_sizes.csv },
            },
          ]
      - user: "How many customers of the shop say that the garment shrank?"
        means:
          [{ tool: search_texts, rows: { file: clothing reviews.csv }, arguments: { query: { has: shr }, all: true } }]
      - user: "Please translate those to Portuguese for my slides."
        means: []
  - name: "leaking washers"
    turns:
      - user: "I am doing a root cause analysis on WARRANTY_CLAIMS.csv. How many washing machines have come in for leakage?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: WARRANTY_CLAIMS.csv, where: [PROD_CAT=Washing Machine, FAULT_CODE=F1 Water leak] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Out of that, how many failed within the first year itself, 12 months or less?"
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: WARRANTY_CLAIMS.csv,
                  where: [PROD_CAT=Washing Machine, FAULT_CODE=F1 Water leak, UNIT_AGE_MTHS<=12],
                },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Send these to early_leaks.xlsx, the plant quality team will go through them."
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: WARRANTY_CLAIMS.csv,
                  where: [PROD_CAT=Washing Machine, FAULT_CODE=F1 Water leak, UNIT_AGE_MTHS<=12],
                },
              arguments: { out: early_leaks.xlsx },
            },
          ]
      - user: "For the provisioning estimate I need average spares cost, appliance-wise."
        means:
          [
            {
              tool: read_rows,
              rows: { file: WARRANTY_CLAIMS.csv },
              arguments: { group_by: [PROD_CAT], mean: PARTS_COST },
            },
          ]
      - user: "Safety is non-negotiable, so please check whether any customer has reported a burning smell."
        means:
          [
            {
              tool: search_texts,
              rows: { file: WARRANTY_CLAIMS.csv },
              arguments: { query: { has: burn }, all: { any_of: [true, null] } },
            },
          ]
      - user: "What is the average TAT for each type of settlement, repair, replacement and all?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: WARRANTY_CLAIMS.csv },
              arguments: { group_by: [DISPOSITION], mean: TURNAROUND_DAYS },
            },
          ]
      - user: "Some claims have no fault code. Can you learn from the coded claims to predict it from the description? Save the model as faultcoder."
        means:
          [
            {
              tool: train_classifier,
              rows: { file: WARRANTY_CLAIMS.csv },
              arguments: { label_column: FAULT_CODE, name: faultcoder },
            },
          ]
  - name: "knocked back claims"
    turns:
      - user: "Looking at whether this mob's doing the right thing by customers. WARRANTY_CLAIMS.csv, how many claims got knocked back?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: WARRANTY_CLAIMS.csv, where: [DISPOSITION=Rejected] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "how many of them had paid for the extra cover, though"
        means:
          [
            {
              tool: read_rows,
              rows: { file: WARRANTY_CLAIMS.csv, where: [DISPOSITION=Rejected, EXT_WARRANTY=Y] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Bit rough. Show us a few"
        means:
          [
            {
              tool: read_rows,
              rows: { file: WARRANTY_CLAIMS.csv, where: [DISPOSITION=Rejected, EXT_WARRANTY=Y] },
              arguments: { limit: { any_of: [3, 4, 5, 10, null] } },
            },
          ]
      - user: "I wonder if it matters where you bought it. Cross-tab place of purchase against how the claim ended."
        means:
          [
            {
              tool: read_rows,
              rows: { file: WARRANTY_CLAIMS.csv },
              arguments: { group_by: [SALES_CHANNEL, DISPOSITION] },
            },
          ]
      - user: "What goes wrong with the fridges, in the owners' words? Group it up for me."
        means: [{ tool: find_topics, rows: { file: WARRANTY_CLAIMS.csv, where: [PROD_CAT=Fridge Freezer] } }]
      - user: "Is the company getting more claims than it used to? Just counts per quarter."
        means:
          [
            {
              tool: read_rows,
              rows: { file: WARRANTY_CLAIMS.csv },
              arguments: { group_by: [LOGGED_DT], period: quarter },
            },
          ]
  - name: "dementia families"
    turns:
      - user: "I'm a gerontologist, and relatives feedback.csv is from three nursing homes. I'm mainly interested in memory care. What do those families write about?"
        means: [{ tool: find_topics, rows: { file: relatives feedback.csv, where: [Type of care=Dementia care] } }]
      - user: "Do spouses raise different things than the adult kids and other relatives?"
        means:
          [
            {
              tool: compare_groups,
              rows: { file: relatives feedback.csv, where: [Type of care=Dementia care] },
              arguments: { by: Relationship to resident },
            },
          ]
      - user: "How do they feel about each of those topics?"
        means: [{ tool: detect_sentiment, rows: { file: relatives feedback.csv, where: [Type of care=Dementia care] } }]
      - user: "A grad student is looking at distance as a barrier for any family with someone in care. Average miles by how often they come in?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: relatives feedback.csv },
              arguments: { group_by: [How often do you visit?], mean: Distance travelled (miles) },
            },
          ]
      - user: "How many of the respondents are paying out of pocket?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: relatives feedback.csv, where: [Funding source=Self-funded] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "And how many of them wouldn't recommend the place?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: relatives feedback.csv, where: [Funding source=Self-funded, Would you recommend us?=No] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
  - name: "one home under review"
    turns:
      - user: "I prepare the inspection of Meadow View. From relatives feedback.csv, show me the comments of this home where a problem is reported."
        means:
          [
            {
              tool: read_rows,
              rows: { file: relatives feedback.csv, where: [Care home=Meadow View, feedback_kinds=problem] },
            },
          ]
      - user: "Only the recent, since 1 July 2026. The older were seen in the last inspection."
        means:
          [
            {
              tool: read_rows,
              rows:
                {
                  file: relatives feedback.csv,
                  where: [Care home=Meadow View, feedback_kinds=problem, Date returned>=2026-07-01],
                },
            },
          ]
      - user: "To be fair with them I need a comparison. What note do the three homes get for the food, in average?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: relatives feedback.csv },
              arguments: { group_by: [Care home], mean: Meals score (1-10) },
            },
          ]
      - user: "How many relatives in the group mention lost laundry?"
        means:
          [
            {
              tool: search_texts,
              rows: { file: relatives feedback.csv },
              arguments: { query: { has: laundry }, all: true },
            },
          ]
      - user: "In which homes?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: relatives feedback.csv, found: true },
              arguments: { group_by: [Care home] },
            },
          ]
      - user: "Now write the report on all the forms from Meadow View alone, meadow_view.docx"
        means:
          [
            {
              tool: write_report,
              rows: { file: relatives feedback.csv, where: [Care home=Meadow View] },
              arguments: { out: meadow_view.docx },
            },
          ]
  - name: "garage chain benchmarking"
    turns:
      - user: "Benchmarking a chain of mechanics for a buyer. garage_jobs.csv, what's the average bill at each branch?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: garage_jobs.csv },
              arguments: { group_by: [Workshop], mean: Invoice Total },
            },
          ]
      - user: "Take out the MOTs, they're just a roadworthy and they'll skew it"
        means:
          [
            {
              tool: read_rows,
              rows: { file: garage_jobs.csv, where: [Job Type!=MOT] },
              arguments: { group_by: [Workshop], mean: Invoice Total },
            },
          ]
      - user: "Buyer's keen on future-proofing. How many EVs and hybrids have come through the doors, for anything at all?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: garage_jobs.csv, where: [Fuel=Electric|Hybrid] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "What were they in for?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: garage_jobs.csv, where: [Fuel=Electric|Hybrid] },
              arguments: { group_by: [Job Type] },
            },
          ]
      - user: "Loan cars cost a bomb. Do customers who get one give better ratings? Averages are fine."
        means:
          [{ tool: read_rows, rows: { file: garage_jobs.csv }, arguments: { group_by: [Courtesy Car?], mean: Stars } }]
      - user: "What's behind the chain's good and bad ratings, topic-wise?"
        means: [{ tool: compare_groups, rows: { file: garage_jobs.csv }, arguments: { by: Stars } }]
  - name: "late deliveries"
    turns:
      - user: "I am analysing a QSR chain, data is in takeaway-orders.csv. How many home deliveries took more than one hour?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: takeaway-orders.csv, where: [fulfilment=Delivery, wait_mins>60] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "In how many of these was the money returned?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: takeaway-orders.csv, where: [fulfilment=Delivery, wait_mins>60, refund_issued=true] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Marketing wants to know whether coupons are lifting the order size. Average bill for each coupon code, please."
        means:
          [
            {
              tool: read_rows,
              rows: { file: takeaway-orders.csv },
              arguments: { group_by: [promo_code], mean: basket_value },
            },
          ]
      - user: "How many pizza customers are saying it came cold?"
        means:
          [
            {
              tool: search_texts,
              rows: { file: takeaway-orders.csv, where: [main_item=Pizza] },
              arguments: { query: { has: cold }, all: true },
            },
          ]
      - user: "And for the burgers?"
        means:
          [
            {
              tool: search_texts,
              rows: { file: takeaway-orders.csv, where: [main_item=Burger meal] },
              arguments: { query: { has: cold }, all: true },
            },
          ]
      - user: "The campus outlet is up for lease renewal. Give me its orders per month."
        means:
          [
            {
              tool: read_rows,
              rows: { file: takeaway-orders.csv, where: [store_name=University Quarter] },
              arguments: { group_by: [ordered_at], period: month },
            },
          ]
      - user: "Which dish sells the most in the chain? Full list with counts."
        means:
          [
            {
              tool: read_rows,
              rows: { file: takeaway-orders.csv },
              arguments: { group_by: [main_item], sort: { any_of: [[count desc], null] } },
            },
          ]
  - name: "it outsourcing baseline"
    turns:
      - user: "We're baselining IT support ahead of an outsourcing RFP. From helpdesk_export.csv, what do people open tickets about? Go by the problem description."
        means: [{ tool: find_topics, rows: { file: helpdesk_export.csv }, arguments: { column: [issueDescription] } }]
      - user: "Does it vary by which department is asking?"
        means:
          [
            {
              tool: compare_groups,
              rows: { file: helpdesk_export.csv },
              arguments: { by: requesterDept, column: { any_of: [[issueDescription], null] } },
            },
          ]
      - user: "How many P1s blew their SLA?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: helpdesk_export.csv, where: [priority=P1 - Critical, slaBreached=Y] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Who owned those?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: helpdesk_export.csv, where: [priority=P1 - Critical, slaBreached=Y] },
              arguments: { group_by: [assignedTeam] },
            },
          ]
      - user: "Bidders will want handle time. Average minutes per ticket at each priority level."
        means:
          [
            {
              tool: read_rows,
              rows: { file: helpdesk_export.csv },
              arguments: { group_by: [priority], mean: timeSpentMins },
            },
          ]
      - user: "For tickets that got reopened at least once, how do users sound in the feedback they left afterward?"
        means:
          [
            {
              tool: detect_sentiment,
              rows: { file: helpdesk_export.csv, where: [reopenCount>=1] },
              arguments: { column: [userFeedback] },
            },
          ]
      - user: "And the vendor inherits the backlog, so export everything that isn't closed to backlog.csv."
        means:
          [
            {
              tool: read_rows,
              rows: { file: helpdesk_export.csv, where: [ticketStatus!=Closed] },
              arguments: { out: backlog.csv },
            },
          ]
  - name: "vet bills"
    turns:
      - user: "I study the affordability of veterinary care. In vet clients.csv, how many owners without insurance had an invoice over 400?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: vet clients.csv, where: [Insured=No, Bill Amt>400] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "For what did they come?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: vet clients.csv, where: [Insured=No, Bill Amt>400] },
              arguments: { group_by: [Appt Reason] },
            },
          ]
      - user: "The practice asked me in exchange a small analysis. What is the recommendation score of each clinic, in mean?"
        means:
          [{ tool: read_rows, rows: { file: vet clients.csv }, arguments: { group_by: [Surgery], mean: NPS (0-10) } }]
      - user: "They think also to open a room only for cats. Do cat owners mention stress in the waiting room?"
        means:
          [
            {
              tool: search_texts,
              rows: { file: vet clients.csv, where: [Species=Cat] },
              arguments: { query: { has: stress }, all: { any_of: [true, null] } },
            },
          ]
      - user: "How many patients are the small furry ones, I mean not dog and not cat?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: vet clients.csv, where: [Species=Rabbit|Guinea pig] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Ah no, sorry, they treat the guinea pigs elsewhere now. Only rabbits."
        means:
          [
            {
              tool: read_rows,
              rows: { file: vet clients.csv, where: [Species=Rabbit] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
  - name: "festival debrief"
    turns:
      - user: "Doing the post-event evaluation off festival_survey_2026.csv. Everyone's told me the dunnies were a disgrace. How many rated them poor or very poor?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: festival_survey_2026.csv, where: [How would you rate the toilets?=Poor|Very poor] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Where were that lot sleeping?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: festival_survey_2026.csv, where: [How would you rate the toilets?=Poor|Very poor] },
              arguments: { group_by: [Where did you stay?] },
            },
          ]
      - user: "Economic impact's the bit the tourism board pays for. Average spend per ticket type?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: festival_survey_2026.csv },
              arguments: { group_by: [Which ticket did you buy?], mean: Spend on site (£) },
            },
          ]
      - user: "Are the first-timers coming back? Give me how they answered."
        means:
          [
            {
              tool: read_rows,
              rows: { file: festival_survey_2026.csv, where: [Was this your first time?=Yes] },
              arguments: { group_by: [Will you come back next year?] },
            },
          ]
      - user: "Haven't touched the free text yet. What did festival-goers have to say?"
        means: [{ tool: find_topics, rows: { file: festival_survey_2026.csv } }]
      - user: "Stick 2 and 3 together, no one'll see the difference"
        means:
          [
            {
              tool: label_topics,
              rows: { file: festival_survey_2026.csv },
              arguments: { merge: { any_of: [[2+3], [3+2]] } },
            },
          ]
      - user: "Now a report, heading Festival Evaluation 2026, comparing the age groups"
        means:
          [
            {
              tool: write_report,
              rows: { file: festival_survey_2026.csv },
              arguments: { out: { any_of: [$any, null] }, title: Festival Evaluation 2026, by: [Age band] },
            },
          ]
  - name: "bank chat waits"
    turns:
      - user: "Hi, for a CX audit I am using bank_chats.csv. How many urgent chats were left unsolved?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [priority=Urgent, resolved=no] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "How long were they made to wait, on an average?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: bank_chats.csv, where: [priority=Urgent, resolved=no] },
              arguments: { mean: wait_minutes },
            },
          ]
      - user: "Top-tier customers are promised faster service, I want to verify that. Average wait for each account tier."
        means:
          [{ tool: read_rows, rows: { file: bank_chats.csv }, arguments: { group_by: [plan], mean: wait_minutes } }]
      - user: "Risk team wants the number of customers reporting fraud in the chats."
        means: [{ tool: search_texts, rows: { file: bank_chats.csv }, arguments: { query: { has: fraud }, all: true } }]
      - user: "Zone-wise?"
        means: [{ tool: read_rows, rows: { file: bank_chats.csv, found: true }, arguments: { group_by: [region] } }]
      - user: "Has the mood of the bank's customers changed month on month?"
        means:
          [
            {
              tool: compare_groups,
              rows: { file: bank_chats.csv },
              arguments: { of: sentiment, period: { any_of: [month, null] } },
            },
            {
              tool: read_rows,
              rows: { file: bank_chats.csv },
              arguments: { group_by: [opened_at, sentiment], period: month },
            },
          ]
  - name: "restaurant regulars"
    turns:
      - user: "A restaurant group hired me because repeat business is slipping. In Diner Feedback 2026.csv, how many regulars say they won't be back or only maybe?"
        means:
          [
            {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Customer type=Regular, Would you come back?=No|Maybe] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Let me see what they wrote, lowest NPS first, so I hit the worst right away."
        means:
          [
            {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Customer type=Regular, Would you come back?=No|Maybe] },
              arguments: { sort: { any_of: [[NPS], [NPS asc]] } },
            },
          ]
      - user: "Could be a location thing, could be a mix thing. Show me type of diner by location."
        means:
          [
            {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv },
              arguments: { group_by: { any_of: [[Customer type, Branch], [Branch, Customer type]] } },
            },
          ]
      - user: "The owner needs some good news. What do people praise? Themes, not a list."
        means: [{ tool: find_topics, rows: { file: Diner Feedback 2026.csv, where: [feedback_kinds=praise] } }]
      - user: "Call the first one, topic 0, Warm welcome."
        means:
          [
            {
              tool: label_topics,
              rows: { file: Diner Feedback 2026.csv, where: [feedback_kinds=praise] },
              arguments: { labels: [0=Warm welcome] },
            },
          ]
      - user: "How many comment cards did York turn in? The manager there says hardly any."
        means:
          [
            {
              tool: read_rows,
              rows: { file: Diner Feedback 2026.csv, where: [Branch=York] },
              arguments: { limit: { any_of: [0, null] } },
            },
          ]
      - user: "Great, I'll take it from here."
        means: []
