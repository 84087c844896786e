# Model-written and model-labelled, from the tools' schemas and the tables alone.
conversations:
  - name: "u3-1-inpatient"
    turns:
      - user: "I've been handed inpatient_survey.csv and have no idea what is in it."
        means:
          - { tool: inspect_file, rows: { file: inpatient_survey.csv } }
      - user: "Give me a feel for what the patients are saying."
        means:
          - { tool: find_topics, rows: { file: inpatient_survey.csv } }
      - user: "Sorry, I should have said, leave maternity out because they run their own survey."
        means:
          - { tool: find_topics, rows: { file: inpatient_survey.csv, where: [specialty!=Maternity] } }
      - user: "Still without them, is it the same story at every hospital?"
        means:
          - {
              tool: compare_groups,
              rows: { file: inpatient_survey.csv, where: [specialty!=Maternity] },
              arguments: { by: hosp_site },
            }
      - user: "Different matter. Across everybody, how many did not have their pain kept under control?"
        means:
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv, where: [pain_controlled=No] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "That is going to be an awkward meeting."
        means: []
  - name: "u3-2-inpatient"
    turns:
      - user: "How many people in inpatient_survey.csv waited more than twelve hours for a bed?"
        means:
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv, where: [wait_for_bed_hrs>12] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Actually our target is four, so use that."
        means:
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv, where: [wait_for_bed_hrs>4] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "And which hospitals were they in?"
        means:
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv, where: [wait_for_bed_hrs>4] },
              arguments: { group_by: [hosp_site] },
            }
      - user: "Let me read five of the ones from Westmoor."
        means:
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv, where: [wait_for_bed_hrs>4, hosp_site=Westmoor General] },
              arguments: { limit: 5 },
            }
      - user: "Forget the beds. What do the nurses score on average in each specialty, taking the whole survey?"
        means:
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv },
              arguments: { mean: nursing_score, group_by: [specialty] },
            }
      - user: "Does that score go with anything in particular that patients write about?"
        means:
          - { tool: compare_groups, rows: { file: inpatient_survey.csv }, arguments: { by: nursing_score } }
  - name: "u3-3-inpatient"
    turns:
      - user: "Catering want to know how the meals were rated in inpatient_survey.csv."
        means:
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv },
              arguments: { group_by: [How would you rate the food?] },
            }
      - user: "Can you do that again without the people who skipped the question?"
        means:
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv, where: [How would you rate the food?!=] },
              arguments: { group_by: [How would you rate the food?] },
            }
      - user: "What else is on the minds of those who called it poor?"
        means:
          - { tool: find_topics, rows: { file: inpatient_survey.csv, where: [How would you rate the food?=Poor] } }
      - user: "That's a bit thin, so take in the fairs too."
        means:
          - { tool: find_topics, rows: { file: inpatient_survey.csv, where: [How would you rate the food?=Poor|Fair] } }
      - user: "Looking at all patients again, find me anything about meals arriving cold."
        means:
          - {
              tool: search_texts,
              rows: { file: inpatient_survey.csv },
              arguments: { query: { has: cold }, all: { any_of: [true, null] } },
            }
      - user: "Could you phone the kitchen and tell them?"
        means: []
  - name: "u3-4-inpatient"
    turns:
      - user: "Are the comments in inpatient_survey.csv mostly kind or mostly cross?"
        means:
          - { tool: detect_sentiment, rows: { file: inpatient_survey.csv } }
      - user: "Is the mood really any different depending on how they were admitted?"
        means:
          - {
              tool: compare_groups,
              rows: { file: inpatient_survey.csv },
              arguments: { by: admission_type, of: sentiment },
            }
      - user: "What are the emergency patients complaining of?"
        means:
          - {
              tool: find_topics,
              rows: { file: inpatient_survey.csv, where: [admission_type=Emergency, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: inpatient_survey.csv, where: [admission_type=Emergency, sentiment=negative] },
            }
      - user: "No, I had it backwards, it's the planned admissions I need."
        means:
          - {
              tool: find_topics,
              rows: { file: inpatient_survey.csv, where: [admission_type=Elective, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: inpatient_survey.csv, where: [admission_type=Elective, sentiment=negative] },
            }
      - user: "Who stayed longest in the entire file? Three will do."
        means:
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv },
              arguments: { sort: [LOS (nights) desc], limit: 3 },
            }
      - user: "The trust board needs a Word report on the whole survey."
        means:
          - { tool: write_report, rows: { file: inpatient_survey.csv }, arguments: { out: { has: .docx } } }
  - name: "u3-5-inpatient"
    turns:
      - user: "From inpatient_survey.csv, I need the number of discharges each quarter."
        means:
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv },
              arguments: { group_by: [discharge_date], period: quarter },
            }
      - user: "Only last year please, and make it monthly."
        means:
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv, where: [discharge_date=2026] },
              arguments: { group_by: [discharge_date], period: month },
            }
      - user: "Did any subject gain ground during that year?"
        means:
          - {
              tool: compare_groups,
              rows: { file: inpatient_survey.csv, where: [discharge_date=2026] },
              arguments: { by: { any_of: [discharge_date, null] } },
            }
      - user: "Over both years, how many bring up parking?"
        means:
          - { tool: search_texts, rows: { file: inpatient_survey.csv }, arguments: { query: { has: park }, all: true } }
      - user: 'Is "lovely, another night on a trolley" meant sarcastically?'
        means:
          - { tool: detect_sarcasm, arguments: { texts: ["lovely, another night on a trolley"] } }
      - user: "I thought as much."
        means: []
  - name: "u3-6-voterpoll"
    turns:
      - user: "How does the vote split in VoterPoll.csv?"
        means:
          - { tool: read_rows, rows: { file: VoterPoll.csv }, arguments: { group_by: [votingIntention] } }
      - user: "Take out the ones who haven't made up their minds."
        means:
          - {
              tool: read_rows,
              rows: { file: VoterPoll.csv, where: [votingIntention!=Undecided] },
              arguments: { group_by: [votingIntention] },
            }
      - user: "We normally also drop anyone below 7 on likelihood to turn out."
        means:
          - {
              tool: read_rows,
              rows: { file: VoterPoll.csv, where: [votingIntention!=Undecided, likelihoodToVote (0-10)>=7] },
              arguments: { group_by: [votingIntention] },
            }
      - user: "On that same base, cross the vote with region."
        means:
          - {
              tool: read_rows,
              rows: { file: VoterPoll.csv, where: [votingIntention!=Undecided, likelihoodToVote (0-10)>=7] },
              arguments: { group_by: [votingIntention, region], share_of: { any_of: [votingIntention, region, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: VoterPoll.csv, where: [votingIntention!=Undecided, likelihoodToVote (0-10)>=7] },
              arguments: { group_by: [region, votingIntention], share_of: { any_of: [votingIntention, region, null] } },
            }
      - user: "Put that table in toplines.xlsx for me."
        means:
          - {
              tool: read_rows,
              rows: { file: VoterPoll.csv, where: [votingIntention!=Undecided, likelihoodToVote (0-10)>=7] },
              arguments:
                {
                  out: { has: toplines.xlsx },
                  group_by: [votingIntention, region],
                  share_of: { any_of: [votingIntention, region, null] },
                },
            }
          - {
              tool: read_rows,
              rows: { file: VoterPoll.csv, where: [votingIntention!=Undecided, likelihoodToVote (0-10)>=7] },
              arguments:
                {
                  out: { has: toplines.xlsx },
                  group_by: [region, votingIntention],
                  share_of: { any_of: [votingIntention, region, null] },
                },
            }
      - user: "Now for the people we threw out first, all the undecideds whatever their turnout. What reasons do they give?"
        means:
          - { tool: find_topics, rows: { file: VoterPoll.csv, where: [votingIntention=Undecided] } }
  - name: "u3-7-voterpoll"
    turns:
      - user: "I want a count of under-35s in VoterPoll.csv."
        means:
          - {
              tool: read_rows,
              rows: { file: VoterPoll.csv, where: [respAge<35] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "How many of them don't own their home?"
        means:
          - {
              tool: read_rows,
              rows: { file: VoterPoll.csv, where: [respAge<35, tenure!=Owner occupier] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Which issue do those people put first?"
        means:
          - {
              tool: read_rows,
              rows: { file: VoterPoll.csv, where: [respAge<35, tenure!=Owner occupier] },
              arguments: { group_by: [topIssue] },
            }
      - user: "And what does their household bring in, on average?"
        means:
          - {
              tool: read_rows,
              rows: { file: VoterPoll.csv, where: [respAge<35, tenure!=Owner occupier] },
              arguments: { mean: hhIncome, limit: { any_of: [0, null] } },
            }
      - user: "Hold on while I jot that down."
        means: []
      - user: "Right, the full sample again. Do union members really vote differently, or is it noise?"
        means:
          - { tool: compare_groups, rows: { file: VoterPoll.csv }, arguments: { by: unionMember, of: votingIntention } }
          - { tool: compare_groups, rows: { file: VoterPoll.csv }, arguments: { by: votingIntention, of: unionMember } }
  - name: "u3-8-voterpoll"
    turns:
      - user: "Please boil the open answers in VoterPoll.csv down to six topics."
        means:
          - { tool: find_topics, rows: { file: VoterPoll.csv }, arguments: { topics: 6 } }
      - user: "I can't tell what topic 2 is, so show me four from it."
        means:
          - { tool: read_rows, rows: { file: VoterPoll.csv, where: [topic=2] }, arguments: { limit: 4 } }
      - user: "Let's call that one Trust in politics."
        means:
          - { tool: label_topics, rows: { file: VoterPoll.csv }, arguments: { labels: [2=Trust in politics] } }
      - user: "How do the Trust in politics people intend to vote?"
        means:
          - {
              tool: read_rows,
              rows: { file: VoterPoll.csv, where: [topic=2] },
              arguments: { group_by: [votingIntention] },
            }
      - user: "To my eye 0 and 3 are the same thing."
        means:
          - { tool: label_topics, rows: { file: VoterPoll.csv }, arguments: { merge: { any_of: [[0+3], [3+0]] } } }
      - user: "Write it up for the client under the title Winter Tracker."
        means:
          - {
              tool: write_report,
              rows: { file: VoterPoll.csv },
              arguments: { title: Winter Tracker, out: { any_of: [$any, null] } },
            }
  - name: "u3-9-voterpoll"
    turns:
      - user: "In VoterPoll.csv, how many disapprove of the prime minister, strongly or otherwise?"
        means:
          - {
              tool: read_rows,
              rows: { file: VoterPoll.csv, where: [pmApproval=Disapprove|Strongly disapprove] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Narrow that to interviews from September onwards."
        means:
          - {
              tool: read_rows,
              rows: { file: VoterPoll.csv, where: [pmApproval=Disapprove|Strongly disapprove, fieldworkDate>=2026-09] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Separately, how many in the whole poll gave no answer on approval?"
        means:
          - {
              tool: read_rows,
              rows: { file: VoterPoll.csv, where: [pmApproval=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "So who is going to win the next election?"
        means: []
      - user: "Never mind. What is the average age behind each party?"
        means:
          - {
              tool: read_rows,
              rows: { file: VoterPoll.csv },
              arguments: { mean: respAge, group_by: [votingIntention] },
            }
      - user: "I'd like to see what the Lib Dems in London wrote."
        means:
          - {
              tool: read_rows,
              rows: { file: VoterPoll.csv, where: [votingIntention=Liberal Democrat, region=Greater London] },
            }
  - name: "u3-10-voterpoll"
    turns:
      - user: "I suspect an interviewer has been pasting the same answers into VoterPoll.csv. Can you check?"
        means:
          - { tool: find_duplicates, rows: { file: VoterPoll.csv } }
      - user: "Be stricter about it, at least 0.95."
        means:
          - { tool: find_duplicates, rows: { file: VoterPoll.csv }, arguments: { threshold: 0.95 } }
      - user: "Moving on, code all the reasons as economy, leadership or public services."
        means:
          - {
              tool: classify_texts,
              rows: { file: VoterPoll.csv },
              arguments: { labels: [economy, leadership, public services] },
            }
      - user: "How many Scots ended up under leadership?"
        means:
          - {
              tool: read_rows,
              rows: { file: VoterPoll.csv, where: [predicted_label=leadership, region=Scotland] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: 'For the next questionnaire, do "Who will you vote for?" and "Who did you vote for?" ask the same thing?'
        means:
          - { tool: compare_questions, arguments: { a: Who will you vote for?, b: Who did you vote for? } }
      - user: "Good, both of them stay in."
        means: []
  - name: "u3-11-police"
    turns:
      - user: "How did people get in touch with us, according to police contact feedback.csv?"
        means:
          - { tool: read_rows, rows: { file: police contact feedback.csv }, arguments: { group_by: [Contact Channel] } }
      - user: "How long did each of those take us to respond to, on average?"
        means:
          - {
              tool: read_rows,
              rows: { file: police contact feedback.csv },
              arguments: { mean: Response Time (mins), group_by: [Contact Channel] },
            }
      - user: "Count the 999 calls where we took over an hour."
        means:
          - {
              tool: read_rows,
              rows: { file: police contact feedback.csv, where: [Contact Channel=999 call, Response Time (mins)>60] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "In how many of those did nobody turn up?"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: police contact feedback.csv,
                  where: [Contact Channel=999 call, Response Time (mins)>60, Officer Attended (Y/N)=N],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "I had better see them, slowest first."
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: police contact feedback.csv,
                  where: [Contact Channel=999 call, Response Time (mins)>60, Officer Attended (Y/N)=N],
                },
              arguments: { sort: [Response Time (mins) desc] },
            }
      - user: "The inspector will want that list as slow-calls.csv."
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: police contact feedback.csv,
                  where: [Contact Channel=999 call, Response Time (mins)>60, Officer Attended (Y/N)=N],
                },
              arguments: { sort: { any_of: [[Response Time (mins) desc], null] }, out: { has: slow-calls.csv } },
            }
  - name: "u3-12-police"
    turns:
      - user: "What are the public's main gripes in police contact feedback.csv?"
        means:
          - { tool: find_topics, rows: { file: police contact feedback.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: police contact feedback.csv, where: [sentiment=negative] } }
      - user: "Fraud gets handled nationally, so I don't want that in there."
        means:
          - {
              tool: find_topics,
              rows: { file: police contact feedback.csv, where: [Incident Category!=Fraud, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: police contact feedback.csv, where: [Incident Category!=Fraud, sentiment=negative] },
            }
      - user: "Turning it round, and still no fraud, what do they praise us for?"
        means:
          - {
              tool: find_topics,
              rows: { file: police contact feedback.csv, where: [Incident Category!=Fraud, feedback_kinds=praise] },
            }
          - {
              tool: find_topics,
              rows: { file: police contact feedback.csv, where: [Incident Category!=Fraud, sentiment=positive] },
            }
      - user: "It's nice to hear something good for once."
        means: []
      - user: "Using every case now, what seems to drive confidence up or down?"
        means:
          - {
              tool: compare_groups,
              rows: { file: police contact feedback.csv },
              arguments: { by: Confidence in Police (1-5) },
            }
      - user: "Just give me its plain average for each area."
        means:
          - {
              tool: read_rows,
              rows: { file: police contact feedback.csv },
              arguments: { mean: Confidence in Police (1-5), group_by: [Policing Area] },
            }
  - name: "u3-13-police"
    turns:
      - user: "Open police contact feedback.csv and tell me whether people felt fairly treated. I just need the tallies."
        means:
          - {
              tool: read_rows,
              rows: { file: police contact feedback.csv },
              arguments: { group_by: [Were you treated fairly?] },
            }
      - user: "For the not really and not at all group, what sort of incident was it?"
        means:
          - {
              tool: read_rows,
              rows: { file: police contact feedback.csv, where: [Were you treated fairly?=Not really|Not at all] },
              arguments: { group_by: [Incident Category] },
            }
      - user: "And how did their cases end?"
        means:
          - {
              tool: read_rows,
              rows: { file: police contact feedback.csv, where: [Were you treated fairly?=Not really|Not at all] },
              arguments: { group_by: [Case Outcome] },
            }
      - user: "Do any of them describe someone being rude?"
        means:
          - {
              tool: search_texts,
              rows: { file: police contact feedback.csv, where: [Were you treated fairly?=Not really|Not at all] },
              arguments: { query: { has: rude }, all: { any_of: [true, null] } },
            }
      - user: "Widen it to all callers, and tell me how many mention rudeness."
        means:
          - {
              tool: search_texts,
              rows: { file: police contact feedback.csv },
              arguments: { query: { has: rude }, all: true },
            }
      - user: "Unrelated, but how many cases overall have no outcome recorded?"
        means:
          - {
              tool: read_rows,
              rows: { file: police contact feedback.csv, where: [Case Outcome=] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "u3-14-police"
    turns:
      - user: "I look after the Harbour patch. What is the tone of our comments in police contact feedback.csv?"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: police contact feedback.csv, where: [Policing Area=Harbour Division] },
            }
      - user: "Show me three of our unhappy ones."
        means:
          - {
              tool: read_rows,
              rows: { file: police contact feedback.csv, where: [Policing Area=Harbour Division, sentiment=negative] },
              arguments: { limit: 3 },
            }
      - user: "I'm covering Eastfield this week as well, so three unhappy ones from there."
        means:
          - {
              tool: read_rows,
              rows: { file: police contact feedback.csv, where: [Policing Area=Eastfield, sentiment=negative] },
              arguments: { limit: 3 },
            }
      - user: "Make one report that covers just those two areas, all comments good and bad."
        means:
          - {
              tool: write_report,
              rows: { file: police contact feedback.csv, where: [Policing Area=Harbour Division|Eastfield] },
              arguments: { out: { any_of: [$any, null] } },
            }
          - {
              tool: write_report,
              rows: { file: police contact feedback.csv, where: [Policing Area=Harbour Division|Eastfield] },
              arguments: { by: [Policing Area], out: { any_of: [$any, null] } },
            }
      - user: "Please book a briefing room for Monday too."
        means: []
  - name: "u3-15-police"
    turns:
      - user: "Chart isn't needed, I just want ASB reports per month from police contact feedback.csv."
        means:
          - {
              tool: read_rows,
              rows: { file: police contact feedback.csv, where: [Incident Category=Anti-social behaviour] },
              arguments: { group_by: [Contact Date], period: month },
            }
      - user: "Same again for break-ins."
        means:
          - {
              tool: read_rows,
              rows: { file: police contact feedback.csv, where: [Incident Category=Burglary] },
              arguments: { group_by: [Contact Date], period: month },
            }
      - user: "How many of the break-ins led to somebody being charged?"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: police contact feedback.csv,
                  where: [Incident Category=Burglary, Case Outcome=Suspect charged],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Across all incident types, is there anything callers raise more than they used to?"
        means:
          - {
              tool: compare_groups,
              rows: { file: police contact feedback.csv },
              arguments: { by: { any_of: [Contact Date, null] } },
            }
      - user: "Some of these thank-yous don't sound sincere. Can you flag the sarcastic comments in the file?"
        means:
          - { tool: detect_sarcasm, rows: { file: police contact feedback.csv } }
  - name: "u3-16-volunteers"
    turns:
      - user: "What do people say they enjoy most in volunteers-2026.csv?"
        means:
          - { tool: find_topics, rows: { file: volunteers-2026.csv }, arguments: { column: [What do you enjoy most?] } }
      - user: "Does that vary with the job they do for us?"
        means:
          - {
              tool: compare_groups,
              rows: { file: volunteers-2026.csv },
              arguments: { column: [What do you enjoy most?], by: Role },
            }
      - user: "Now the other question, the one on what they'd change. What comes up there?"
        means:
          - { tool: find_topics, rows: { file: volunteers-2026.csv }, arguments: { column: [What would you change?] } }
      - user: "Limit it to those who probably or definitely won't carry on."
        means:
          - {
              tool: find_topics,
              rows: { file: volunteers-2026.csv, where: [Do you plan to continue?=Probably not|Definitely not] },
              arguments: { column: [What would you change?] },
            }
      - user: "How long have those people been with us?"
        means:
          - {
              tool: read_rows,
              rows: { file: volunteers-2026.csv, where: [Do you plan to continue?=Probably not|Definitely not] },
              arguments: { group_by: [Length of service] },
            }
      - user: "We really can't afford to lose them."
        means: []
  - name: "u3-17-volunteers"
    turns:
      - user: "How many in volunteers-2026.csv never finished their induction?"
        means:
          - {
              tool: read_rows,
              rows: { file: volunteers-2026.csv, where: [Induction completed?=No] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Where are they based?"
        means:
          - {
              tool: read_rows,
              rows: { file: volunteers-2026.csv, where: [Induction completed?=No] },
              arguments: { group_by: [Local hub] },
            }
      - user: "Are any of them driving the minibus? I need to see who."
        means:
          - {
              tool: read_rows,
              rows: { file: volunteers-2026.csv, where: [Induction completed?=No, Role=Minibus driver] },
            }
      - user: "Include the helpline people as well, as that's also a safeguarding matter."
        means:
          - {
              tool: read_rows,
              rows:
                { file: volunteers-2026.csv, where: [Induction completed?=No, Role=Minibus driver|Helpline listener] },
            }
      - user: "Export those to Excel."
        means:
          - {
              tool: read_rows,
              rows:
                { file: volunteers-2026.csv, where: [Induction completed?=No, Role=Minibus driver|Helpline listener] },
              arguments: { out: { has: .xlsx } },
            }
      - user: "Over all volunteers, what is the average supervisor support for those with and without induction?"
        means:
          - {
              tool: read_rows,
              rows: { file: volunteers-2026.csv },
              arguments: { mean: Supervisor support /10, group_by: [Induction completed?] },
            }
  - name: "u3-18-volunteers"
    turns:
      - user: "The treasurer is asking for the five biggest expense claims in volunteers-2026.csv."
        means:
          - {
              tool: read_rows,
              rows: { file: volunteers-2026.csv },
              arguments: { sort: [Expenses claimed desc], limit: 5 },
            }
      - user: "How many didn't claim a penny?"
        means:
          - {
              tool: read_rows,
              rows: { file: volunteers-2026.csv, where: [Expenses claimed=0] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "What does each role tend to claim, on average?"
        means:
          - {
              tool: read_rows,
              rows: { file: volunteers-2026.csv },
              arguments: { mean: Expenses claimed, group_by: [Role] },
            }
      - user: "Search the what-would-you-change answers for travel costs."
        means:
          - {
              tool: search_texts,
              rows: { file: volunteers-2026.csv },
              arguments: { column: [What would you change?], query: { has: travel }, all: { any_of: [true, null] } },
            }
      - user: "Try training instead."
        means:
          - {
              tool: search_texts,
              rows: { file: volunteers-2026.csv },
              arguments: { column: [What would you change?], query: { has: train }, all: { any_of: [true, null] } },
            }
      - user: "I don't need the remote volunteers in that."
        means:
          - {
              tool: search_texts,
              rows: { file: volunteers-2026.csv, where: [Local hub!=Remote] },
              arguments: { column: [What would you change?], query: { has: train }, all: { any_of: [true, null] } },
            }
  - name: "u3-19-volunteers"
    turns:
      - user: "Sort the change suggestions in volunteers-2026.csv into rota, training, recognition and equipment."
        means:
          - {
              tool: classify_texts,
              rows: { file: volunteers-2026.csv },
              arguments: { column: [What would you change?], labels: [rota, training, recognition, equipment] },
            }
      - user: "I left one out, communication. Please redo it with that added."
        means:
          - {
              tool: classify_texts,
              rows: { file: volunteers-2026.csv },
              arguments:
                { column: [What would you change?], labels: [rota, training, recognition, equipment, communication] },
            }
      - user: "Lay those categories out against hub."
        means:
          - {
              tool: read_rows,
              rows: { file: volunteers-2026.csv },
              arguments:
                { group_by: [predicted_label, Local hub], share_of: { any_of: [predicted_label, Local hub, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: volunteers-2026.csv },
              arguments:
                { group_by: [Local hub, predicted_label], share_of: { any_of: [predicted_label, Local hub, null] } },
            }
      - user: "Let me read the rota ones from Stonegate."
        means:
          - { tool: read_rows, rows: { file: volunteers-2026.csv, where: [predicted_label=rota, Local hub=Stonegate] } }
      - user: "By the way, how many volunteers altogether give us at least 40 hours a month?"
        means:
          - {
              tool: read_rows,
              rows: { file: volunteers-2026.csv, where: [Hrs per month>=40] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "They deserve a medal."
        means: []
  - name: "u3-20-volunteers"
    turns:
      - user: "Remind me which questions we asked in volunteers-2026.csv."
        means:
          - { tool: inspect_file, rows: { file: volunteers-2026.csv } }
      - user: "How warm are the answers to the enjoyment one?"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: volunteers-2026.csv },
              arguments: { column: [What do you enjoy most?] },
            }
      - user: "And among the newcomers, those with less than a year?"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: volunteers-2026.csv, where: [Length of service=Under 1 year] },
              arguments: { column: [What do you enjoy most?] },
            }
      - user: "What about the real old hands at the other end?"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: volunteers-2026.csv, where: [Length of service=10+ years] },
              arguments: { column: [What do you enjoy most?] },
            }
      - user: "Do the trustees a report on that question, with everybody included, comparing the hubs."
        means:
          - {
              tool: write_report,
              rows: { file: volunteers-2026.csv },
              arguments: { by: [Local hub], column: [What do you enjoy most?], out: { any_of: [$any, null] } },
            }
  - name: "u3-21-waste"
    turns:
      - user: "What kinds of fault are logged in WASTE_COMPLAINTS.csv, and how many of each?"
        means:
          - { tool: read_rows, rows: { file: WASTE_COMPLAINTS.csv }, arguments: { group_by: [FAULT_TYPE] } }
      - user: "Which day of the week is worst for the missed ones?"
        means:
          - {
              tool: read_rows,
              rows: { file: WASTE_COMPLAINTS.csv, where: [FAULT_TYPE=Missed collection] },
              arguments: { group_by: [COLL_DAY] },
            }
      - user: "I only care about Marsh Lane's, actually."
        means:
          - {
              tool: read_rows,
              rows: { file: WASTE_COMPLAINTS.csv, where: [FAULT_TYPE=Missed collection, DEPOT=D2 Marsh Lane] },
              arguments: { group_by: [COLL_DAY] },
            }
      - user: "How many of that depot's misses were at homes that get help putting the bins out?"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: WASTE_COMPLAINTS.csv,
                  where: [FAULT_TYPE=Missed collection, DEPOT=D2 Marsh Lane, ASSISTED_COLL=Y],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "And the same figure for Hilltop?"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: WASTE_COMPLAINTS.csv,
                  where: [FAULT_TYPE=Missed collection, DEPOT=D3 Hilltop, ASSISTED_COLL=Y],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Send a lorry round to them today."
        means: []
  - name: "u3-22-waste"
    turns:
      - user: "How many cases in WASTE_COMPLAINTS.csv have we not closed?"
        means:
          - {
              tool: read_rows,
              rows: { file: WASTE_COMPLAINTS.csv, where: [STATUS!=Closed] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Bring up the oldest five."
        means:
          - {
              tool: read_rows,
              rows: { file: WASTE_COMPLAINTS.csv, where: [STATUS!=Closed] },
              arguments: { sort: { any_of: [[LOGGED_DT], [LOGGED_DT asc]] }, limit: 5 },
            }
      - user: "And the five after those."
        means:
          - {
              tool: read_rows,
              rows: { file: WASTE_COMPLAINTS.csv, where: [STATUS!=Closed] },
              arguments: { sort: { any_of: [[LOGGED_DT], [LOGGED_DT asc]] }, limit: 5, offset: 5 },
            }
      - user: "Now for the closed cases, how long does each depot take on average?"
        means:
          - {
              tool: read_rows,
              rows: { file: WASTE_COMPLAINTS.csv, where: [STATUS=Closed] },
              arguments: { mean: DAYS_TO_RESOLVE, group_by: [DEPOT] },
            }
      - user: "By type of waste would be more use than by depot."
        means:
          - {
              tool: read_rows,
              rows: { file: WASTE_COMPLAINTS.csv, where: [STATUS=Closed] },
              arguments: { mean: DAYS_TO_RESOLVE, group_by: [WASTE_STREAM] },
            }
      - user: "What are residents writing about in the ones that got escalated?"
        means:
          - { tool: find_topics, rows: { file: WASTE_COMPLAINTS.csv, where: [STATUS=Escalated to stage 2] } }
  - name: "u3-23-waste"
    turns:
      - user: "I don't trust the fault codes in WASTE_COMPLAINTS.csv, so tell me what the write-ups are really about."
        means:
          - { tool: find_topics, rows: { file: WASTE_COMPLAINTS.csv } }
      - user: "Topic 0 looks like a ragbag. Can you break it up?"
        means:
          - { tool: find_topics, rows: { file: WASTE_COMPLAINTS.csv, where: [topic=0] } }
      - user: "Leave that for now. How many complaints in the whole file mention a smell?"
        means:
          - {
              tool: search_texts,
              rows: { file: WASTE_COMPLAINTS.csv },
              arguments: { query: { has: smell }, all: true },
            }
      - user: "What sort of properties do those come from?"
        means:
          - { tool: read_rows, rows: { file: WASTE_COMPLAINTS.csv, found: true }, arguments: { group_by: [PROP_TYPE] } }
      - user: "And which depots serve them?"
        means:
          - { tool: read_rows, rows: { file: WASTE_COMPLAINTS.csv, found: true }, arguments: { group_by: [DEPOT] } }
      - user: "Thanks, that helps a good deal."
        means: []
  - name: "u3-24-waste"
    turns:
      - user: "Councillors are asking how often we refunded more than £30 in WASTE_COMPLAINTS.csv."
        means:
          - {
              tool: read_rows,
              rows: { file: WASTE_COMPLAINTS.csv, where: [REFUND_GBP>30] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "They meant 2025 only."
        means:
          - {
              tool: read_rows,
              rows: { file: WASTE_COMPLAINTS.csv, where: [REFUND_GBP>30, LOGGED_DT=2025] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "And businesses shouldn't be counted."
        means:
          - {
              tool: read_rows,
              rows:
                { file: WASTE_COMPLAINTS.csv, where: [REFUND_GBP>30, LOGGED_DT=2025, PROP_TYPE!=Commercial premises] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Starting afresh, has the same complaint been logged twice anywhere?"
        means:
          - { tool: find_duplicates, rows: { file: WASTE_COMPLAINTS.csv } }
      - user: "Could you learn to fill in the fault type from the descriptions we already have?"
        means:
          - {
              tool: train_classifier,
              rows: { file: WASTE_COMPLAINTS.csv },
              arguments: { label_column: FAULT_TYPE, name: { any_of: [$any, null] } },
            }
  - name: "u3-25-waste"
    turns:
      - user: "Let me see a few garden waste cases from WASTE_COMPLAINTS.csv."
        means:
          - {
              tool: read_rows,
              rows: { file: WASTE_COMPLAINTS.csv, where: [WASTE_STREAM=Garden waste] },
              arguments: { limit: { any_of: [3, 4, 5, null] } },
            }
      - user: "Are they seasonal? Count them up by quarter."
        means:
          - {
              tool: read_rows,
              rows: { file: WASTE_COMPLAINTS.csv, where: [WASTE_STREAM=Garden waste] },
              arguments: { group_by: [LOGGED_DT], period: quarter },
            }
      - user: "What are those residents asking us to do?"
        means:
          - {
              tool: find_topics,
              rows: { file: WASTE_COMPLAINTS.csv, where: [WASTE_STREAM=Garden waste, feedback_kinds=request] },
            }
      - user: "Now ask the same of the recycling and food ones together."
        means:
          - {
              tool: find_topics,
              rows:
                {
                  file: WASTE_COMPLAINTS.csv,
                  where: [WASTE_STREAM=Mixed recycling|Food caddy, feedback_kinds=request],
                },
            }
      - user: "Taking all the waste types, is any depot getting angrier comments than chance would explain?"
        means:
          - { tool: compare_groups, rows: { file: WASTE_COMPLAINTS.csv }, arguments: { by: DEPOT, of: sentiment } }
      - user: "I'll take it up with the supervisors."
        means: []
  - name: "u3-26-farm"
    turns:
      - user: "What are farmers struggling with in farm survey.csv?"
        means:
          - { tool: find_topics, rows: { file: farm survey.csv } }
          - { tool: find_topics, rows: { file: farm survey.csv, where: [feedback_kinds=problem] } }
          - { tool: find_topics, rows: { file: farm survey.csv, where: [sentiment=negative] } }
      - user: "Is it different for different types of farm?"
        means:
          - { tool: compare_groups, rows: { file: farm survey.csv }, arguments: { by: Main enterprise } }
      - user: "What about big holdings against small?"
        means:
          - { tool: compare_groups, rows: { file: farm survey.csv }, arguments: { by: Area farmed (ha) } }
      - user: "Give me the main subjects for just those who rent their land."
        means:
          - { tool: find_topics, rows: { file: farm survey.csv, where: [Land tenure=Tenanted] } }
      - user: "Make that everybody who doesn't own outright."
        means:
          - { tool: find_topics, rows: { file: farm survey.csv, where: [Land tenure!=Owned outright] } }
      - user: "I'd like a short markdown report on that group."
        means:
          - {
              tool: write_report,
              rows: { file: farm survey.csv, where: [Land tenure!=Owned outright] },
              arguments: { out: { has: .md } },
            }
  - name: "u3-27-farm"
    turns:
      - user: "How do people in farm survey.csv see the next few years? Counts for each answer, please."
        means:
          - {
              tool: read_rows,
              rows: { file: farm survey.csv },
              arguments: { group_by: [How do you see the next five years?] },
            }
      - user: "Set that against county."
        means:
          - {
              tool: read_rows,
              rows: { file: farm survey.csv },
              arguments:
                {
                  group_by: [How do you see the next five years?, County],
                  share_of: { any_of: [How do you see the next five years?, County, null] },
                },
            }
          - {
              tool: read_rows,
              rows: { file: farm survey.csv },
              arguments:
                {
                  group_by: [County, How do you see the next five years?],
                  share_of: { any_of: [How do you see the next five years?, County, null] },
                },
            }
      - user: "How many dairy farms are gloomy, counting both of the pessimistic answers?"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: farm survey.csv,
                  where: [Main enterprise=Dairy, How do you see the next five years?=Pessimistic|Very pessimistic],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Sorry, sheep, not dairy."
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: farm survey.csv,
                  where:
                    [Main enterprise=Upland sheep, How do you see the next five years?=Pessimistic|Very pessimistic],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Let me hear from them in their own words."
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: farm survey.csv,
                  where:
                    [Main enterprise=Upland sheep, How do you see the next five years?=Pessimistic|Very pessimistic],
                },
            }
      - user: "What will lamb fetch this spring, do you think?"
        means: []
  - name: "u3-28-farm"
    turns:
      - user: "What's the average subsidy in farm survey.csv?"
        means:
          - {
              tool: read_rows,
              rows: { file: farm survey.csv },
              arguments: { mean: Annual subsidy, limit: { any_of: [0, null] } },
            }
      - user: "Show it for organic and non-organic separately."
        means:
          - {
              tool: read_rows,
              rows: { file: farm survey.csv },
              arguments: { mean: Annual subsidy, group_by: [Certified organic] },
            }
      - user: "Leave Powys out, as the Welsh scheme is different."
        means:
          - {
              tool: read_rows,
              rows: { file: farm survey.csv, where: [County!=Powys] },
              arguments: { mean: Annual subsidy, group_by: [Certified organic] },
            }
      - user: "With Wales back in, which are the three smallest farms by area?"
        means:
          - {
              tool: read_rows,
              rows: { file: farm survey.csv },
              arguments: { sort: { any_of: [[Area farmed (ha)], [Area farmed (ha) asc]] }, limit: 3 },
            }
      - user: "How many holdings have no workers at all?"
        means:
          - {
              tool: read_rows,
              rows: { file: farm survey.csv, where: [FTE workers=0] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "And how many have ten or more but under 200 hectares?"
        means:
          - {
              tool: read_rows,
              rows: { file: farm survey.csv, where: [FTE workers>=10, Area farmed (ha)<200] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "u3-29-farm"
    turns:
      - user: "Does anybody in farm survey.csv talk about flooding?"
        means:
          - {
              tool: search_texts,
              rows: { file: farm survey.csv },
              arguments: { query: { has: flood }, all: { any_of: [true, null] } },
            }
      - user: "I need a number for that rather than examples."
        means:
          - { tool: search_texts, rows: { file: farm survey.csv }, arguments: { query: { has: flood }, all: true } }
      - user: "Which counties are they farming in?"
        means:
          - { tool: read_rows, rows: { file: farm survey.csv, found: true }, arguments: { group_by: [County] } }
      - user: "On another note, how do the organic farms sell their produce? That's all of them, not just the flooded."
        means:
          - {
              tool: read_rows,
              rows: { file: farm survey.csv, where: [Certified organic=Yes] },
              arguments: { group_by: [Sales route] },
            }
      - user: "Show me the organic ones that left that blank."
        means:
          - { tool: read_rows, rows: { file: farm survey.csv, where: [Certified organic=Yes, Sales route=] } }
      - user: "What's the word for land that is ploughed but left unsown for a season?"
        means:
          - { tool: guess_word, arguments: { definitions: { has: unsown } } }
  - name: "u3-30-farm"
    turns:
      - user: "I need about a slide's worth from farm survey.csv, so find exactly five topics."
        means:
          - { tool: find_topics, rows: { file: farm survey.csv }, arguments: { topics: 5 } }
      - user: "Those names are clumsy. Can you come up with better?"
        means:
          - { tool: label_topics, rows: { file: farm survey.csv } }
      - user: "Topic 1 should just be Input costs."
        means:
          - { tool: label_topics, rows: { file: farm survey.csv }, arguments: { labels: [1=Input costs] } }
      - user: "How many Devon farms fall under Input costs?"
        means:
          - {
              tool: read_rows,
              rows: { file: farm survey.csv, where: [topic=1, County=Devon] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Back to all the farms, how do they feel about each of the five?"
        means:
          - { tool: detect_sentiment, rows: { file: farm survey.csv } }
      - user: "That's the slide done, thank you."
        means: []
  - name: "u3-31-engagement"
    turns:
      - user: "What would staff change, going by engagement_pulse.csv?"
        means:
          - { tool: find_topics, rows: { file: engagement_pulse.csv } }
          - { tool: find_topics, rows: { file: engagement_pulse.csv, where: [feedback_kinds=request] } }
      - user: "Do managers raise different things from everyone else?"
        means:
          - { tool: compare_groups, rows: { file: engagement_pulse.csv }, arguments: { by: is_people_manager } }
      - user: "Which of the subjects go with a poor eNPS?"
        means:
          - { tool: compare_groups, rows: { file: engagement_pulse.csv }, arguments: { by: eNPS } }
      - user: "How many detractors do we have, meaning six or under?"
        means:
          - {
              tool: read_rows,
              rows: { file: engagement_pulse.csv, where: [eNPS<=6] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Which parts of the business are they in?"
        means:
          - {
              tool: read_rows,
              rows: { file: engagement_pulse.csv, where: [eNPS<=6] },
              arguments: { group_by: [business_unit] },
            }
      - user: "Agency people aren't supposed to be in that figure."
        means:
          - {
              tool: read_rows,
              rows: { file: engagement_pulse.csv, where: [eNPS<=6, contract_type!=Agency temp] },
              arguments: { group_by: [business_unit] },
            }
  - name: "u3-32-engagement"
    turns:
      - user: "In engagement_pulse.csv, how many disagree or strongly disagree that their work gets recognised?"
        means:
          - {
              tool: read_rows,
              rows: { file: engagement_pulse.csv, where: [I feel recognised for my work=Disagree|Strongly disagree] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Of those, how many have been here over ten years?"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: engagement_pulse.csv,
                  where: [I feel recognised for my work=Disagree|Strongly disagree, Length of service (yrs)>10],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Read me six of their comments."
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: engagement_pulse.csv,
                  where: [I feel recognised for my work=Disagree|Strongly disagree, Length of service (yrs)>10],
                },
              arguments: { limit: 6 },
            }
      - user: "Can you work out their names for me?"
        means: []
      - user: "Fair enough. For the whole company, what's the average overtime at each location?"
        means:
          - {
              tool: read_rows,
              rows: { file: engagement_pulse.csv },
              arguments: { mean: ot_hrs_month, group_by: [office_loc] },
            }
      - user: "Do it again for non-managers alone."
        means:
          - {
              tool: read_rows,
              rows: { file: engagement_pulse.csv, where: [is_people_manager=N] },
              arguments: { mean: ot_hrs_month, group_by: [office_loc] },
            }
  - name: "u3-33-engagement"
    turns:
      - user: "I run the Leeds office. What are my people unhappy about in engagement_pulse.csv?"
        means:
          - {
              tool: find_topics,
              rows: { file: engagement_pulse.csv, where: [office_loc=Leeds Hub, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: engagement_pulse.csv, where: [office_loc=Leeds Hub, sentiment=negative] },
            }
      - user: "How many of my lot mention workload?"
        means:
          - {
              tool: search_texts,
              rows: { file: engagement_pulse.csv, where: [office_loc=Leeds Hub] },
              arguments: { query: { has: workload }, all: true },
            }
      - user: "What about among the people who work from home?"
        means:
          - {
              tool: search_texts,
              rows: { file: engagement_pulse.csv, where: [office_loc=Home-based] },
              arguments: { query: { has: workload }, all: true },
            }
      - user: "Company-wide, has the mood shifted over the year?"
        means:
          - {
              tool: compare_groups,
              rows: { file: engagement_pulse.csv },
              arguments: { by: { any_of: [completed_on, null] }, of: sentiment },
            }
      - user: "Write me something in Word about Leeds only."
        means:
          - {
              tool: write_report,
              rows: { file: engagement_pulse.csv, where: [office_loc=Leeds Hub] },
              arguments: { out: { has: .docx } },
            }
  - name: "u3-34-engagement"
    turns:
      - user: "How did responses to engagement_pulse.csv come in month by month?"
        means:
          - {
              tool: read_rows,
              rows: { file: engagement_pulse.csv },
              arguments: { group_by: [completed_on], period: month },
            }
      - user: "Count only the ones before July."
        means:
          - {
              tool: read_rows,
              rows: { file: engagement_pulse.csv, where: [completed_on<2026-07] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: engagement_pulse.csv, where: [completed_on<2026-07] },
              arguments: { group_by: [completed_on], period: month },
            }
      - user: "Changing tack, what's the mean eNPS answer in R&D for the full year?"
        means:
          - {
              tool: read_rows,
              rows: { file: engagement_pulse.csv, where: [business_unit=Research & Development] },
              arguments: { mean: eNPS, limit: { any_of: [0, null] } },
            }
      - user: "And in HR?"
        means:
          - {
              tool: read_rows,
              rows: { file: engagement_pulse.csv, where: [business_unit=Human Resources] },
              arguments: { mean: eNPS, limit: { any_of: [0, null] } },
            }
      - user: "Tag HR's comments as pay, career or culture."
        means:
          - {
              tool: classify_texts,
              rows: { file: engagement_pulse.csv, where: [business_unit=Human Resources] },
              arguments: { labels: [pay, career, culture] },
            }
      - user: "No, do it for every unit, not only them."
        means:
          - {
              tool: classify_texts,
              rows: { file: engagement_pulse.csv },
              arguments: { labels: [pay, career, culture] },
            }
  - name: "u3-35-candidate"
    turns:
      - user: "What happened to the applicants in Candidate Experience.csv? Give me the outcomes."
        means:
          - { tool: read_rows, rows: { file: Candidate Experience.csv }, arguments: { group_by: [outcome] } }
      - user: "What do the ones who turned us down have to say, broadly?"
        means:
          - { tool: find_topics, rows: { file: Candidate Experience.csv, where: [outcome=Offer declined] } }
      - user: "Put the people who pulled out in with them."
        means:
          - { tool: find_topics, rows: { file: Candidate Experience.csv, where: [outcome=Offer declined|Withdrew] } }
      - user: "How far had that group got in the process?"
        means:
          - {
              tool: read_rows,
              rows: { file: Candidate Experience.csv, where: [outcome=Offer declined|Withdrew] },
              arguments: { group_by: [lastStage] },
            }
      - user: "How long did we keep them waiting, on average?"
        means:
          - {
              tool: read_rows,
              rows: { file: Candidate Experience.csv, where: [outcome=Offer declined|Withdrew] },
              arguments: { mean: daysToDecision, limit: { any_of: [0, null] } },
            }
      - user: "Well, that probably explains it."
        means: []
  - name: "u3-36-candidate"
    turns:
      - user: "Where do our candidates come from, in Candidate Experience.csv?"
        means:
          - { tool: read_rows, rows: { file: Candidate Experience.csv }, arguments: { group_by: [sourceChannel] } }
      - user: "Just the ones we actually hired."
        means:
          - {
              tool: read_rows,
              rows: { file: Candidate Experience.csv, where: [outcome=Offer accepted] },
              arguments: { group_by: [sourceChannel] },
            }
      - user: "Now, out of all applicants, how many engineers wanted more than 80k?"
        means:
          - {
              tool: read_rows,
              rows: { file: Candidate Experience.csv, where: [jobReq=Software Engineer, salaryExpectation>80000] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "I misspoke, it's the product role I'm budgeting for."
        means:
          - {
              tool: read_rows,
              rows: { file: Candidate Experience.csv, where: [jobReq=Product Manager, salaryExpectation>80000] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Better still, give me the average asking salary for every vacancy."
        means:
          - {
              tool: read_rows,
              rows: { file: Candidate Experience.csv },
              arguments: { mean: salaryExpectation, group_by: [jobReq] },
            }
      - user: "Save that summary as salary-bands.csv."
        means:
          - {
              tool: read_rows,
              rows: { file: Candidate Experience.csv },
              arguments: { out: { has: salary-bands.csv }, mean: salaryExpectation, group_by: [jobReq] },
            }
  - name: "u3-37-candidate"
    turns:
      - user: "I'm worried we are ghosting people. Look in Candidate Experience.csv for comments about never hearing back."
        means:
          - {
              tool: search_texts,
              rows: { file: Candidate Experience.csv },
              arguments: { query: { has: hear }, all: { any_of: [true, null] } },
            }
      - user: "How many candidates waited over 30 days for a decision, whatever they wrote?"
        means:
          - {
              tool: read_rows,
              rows: { file: Candidate Experience.csv, where: [daysToDecision>30] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "And how many of those wouldn't apply again?"
        means:
          - {
              tool: read_rows,
              rows: { file: Candidate Experience.csv, where: [daysToDecision>30, wouldReapply=false] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "What's the tone like in that bunch?"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: Candidate Experience.csv, where: [daysToDecision>30, wouldReapply=false] },
            }
      - user: "For all candidates, what separates the good interviewer scores from the bad?"
        means:
          - { tool: compare_groups, rows: { file: Candidate Experience.csv }, arguments: { by: interviewerRating } }
      - user: "Show me the final panel people who gave a one or a two."
        means:
          - {
              tool: read_rows,
              rows: { file: Candidate Experience.csv, where: [lastStage=Final panel, interviewerRating<=2] },
            }
  - name: "u3-38-candidate"
    turns:
      - user: "Pull out the themes in Candidate Experience.csv, please."
        means:
          - { tool: find_topics, rows: { file: Candidate Experience.csv } }
      - user: "Fold topics 1 and 2 together, as I can't see a difference."
        means:
          - {
              tool: label_topics,
              rows: { file: Candidate Experience.csv },
              arguments: { merge: { any_of: [[1+2], [2+1]] } },
            }
      - user: "Rename topic 0 to Slow feedback."
        means:
          - { tool: label_topics, rows: { file: Candidate Experience.csv }, arguments: { labels: [0=Slow feedback] } }
      - user: "Is anything on the rise lately?"
        means:
          - {
              tool: compare_groups,
              rows: { file: Candidate Experience.csv },
              arguments: { by: { any_of: [appliedAt, null] } },
            }
      - user: "I need a report for the hiring managers that compares the vacancies."
        means:
          - {
              tool: write_report,
              rows: { file: Candidate Experience.csv },
              arguments: { by: [jobReq], out: { any_of: [$any, null] } },
            }
      - user: "Lovely, I'll read it on the train."
        means: []
  - name: "u3-39-candidate"
    turns:
      - user: "Show me the eight latest applications in Candidate Experience.csv."
        means:
          - {
              tool: read_rows,
              rows: { file: Candidate Experience.csv },
              arguments: { sort: [appliedAt desc], limit: 8 },
            }
      - user: "Same thing, but nobody who was rejected."
        means:
          - {
              tool: read_rows,
              rows: { file: Candidate Experience.csv, where: [outcome!=Rejected] },
              arguments: { sort: [appliedAt desc], limit: 8 },
            }
      - user: "Speaking of the rejected, are any of them being sarcastic?"
        means:
          - { tool: detect_sarcasm, rows: { file: Candidate Experience.csv, where: [outcome=Rejected] } }
      - user: 'One emailed to say "the panel was friendly but I never got a reply". Is that positive or negative?'
        means:
          - { tool: detect_sentiment, arguments: { texts: [the panel was friendly but I never got a reply] } }
      - user: "How many in the whole file came through a referral in 2026?"
        means:
          - {
              tool: read_rows,
              rows: { file: Candidate Experience.csv, where: [sourceChannel=Employee referral, appliedAt=2026] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "u3-40-hse"
    turns:
      - user: "Where on site do the accidents in HSE incident log.csv happen?"
        means:
          - { tool: read_rows, rows: { file: HSE incident log.csv }, arguments: { group_by: [Site Area] } }
      - user: "Don't count the near misses."
        means:
          - {
              tool: read_rows,
              rows: { file: HSE incident log.csv, where: [Inc Type!=Near Miss] },
              arguments: { group_by: [Site Area] },
            }
      - user: "And keep it to serious or worse."
        means:
          - {
              tool: read_rows,
              rows: { file: HSE incident log.csv, where: [Inc Type!=Near Miss, Sev=S3 - Serious|S4 - Critical] },
              arguments: { group_by: [Site Area] },
            }
      - user: "In how many of those was the person without protective gear?"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: HSE incident log.csv,
                  where: [Inc Type!=Near Miss, Sev=S3 - Serious|S4 - Critical, PPE Worn=No],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Going back to the complete log, what patterns are there in the descriptions of what happened?"
        means:
          - { tool: find_topics, rows: { file: HSE incident log.csv }, arguments: { column: [Incident Description] } }
      - user: "Do they differ from one shift to another?"
        means:
          - {
              tool: compare_groups,
              rows: { file: HSE incident log.csv },
              arguments: { column: [Incident Description], by: Shift },
            }
  - name: "u3-41-hse"
    turns:
      - user: "What kinds of fixes have we been making? Use the corrective actions in HSE incident log.csv."
        means:
          - {
              tool: find_topics,
              rows: { file: HSE incident log.csv },
              arguments: { column: [Corrective Action Taken] },
            }
      - user: "How many of the fixes involve retraining?"
        means:
          - {
              tool: search_texts,
              rows: { file: HSE incident log.csv },
              arguments: { column: [Corrective Action Taken], query: { has: train }, all: true },
            }
      - user: "I think supervisors copy and paste that box, so look for repeats across the log."
        means:
          - {
              tool: find_duplicates,
              rows: { file: HSE incident log.csv },
              arguments: { column: [Corrective Action Taken] },
            }
      - user: "Switch to the incident descriptions and check those for repeats."
        means:
          - {
              tool: find_duplicates,
              rows: { file: HSE incident log.csv },
              arguments: { column: [Incident Description] },
            }
      - user: "Is there anything in them about forklifts?"
        means:
          - {
              tool: search_texts,
              rows: { file: HSE incident log.csv },
              arguments: { column: [Incident Description], query: { has: forklift }, all: { any_of: [true, null] } },
            }
      - user: "Only in the loading bay, please."
        means:
          - {
              tool: search_texts,
              rows: { file: HSE incident log.csv, where: [Site Area=Loading Bay] },
              arguments: { column: [Incident Description], query: { has: forklift }, all: { any_of: [true, null] } },
            }
  - name: "u3-42-hse"
    turns:
      - user: "The insurer wants our five costliest incidents from HSE incident log.csv."
        means:
          - { tool: read_rows, rows: { file: HSE incident log.csv }, arguments: { sort: [Est. Cost desc], limit: 5 } }
      - user: "It turns out they go by days off work, not money."
        means:
          - {
              tool: read_rows,
              rows: { file: HSE incident log.csv },
              arguments: { sort: [Lost Time (days) desc], limit: 5 },
            }
      - user: "How many in all kept someone off for more than a week?"
        means:
          - {
              tool: read_rows,
              rows: { file: HSE incident log.csv, where: [Lost Time (days)>7] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "How many of those are still not closed?"
        means:
          - {
              tool: read_rows,
              rows: { file: HSE incident log.csv, where: [Lost Time (days)>7, Case Status!=Closed] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Put them in outstanding.xlsx."
        means:
          - {
              tool: read_rows,
              rows: { file: HSE incident log.csv, where: [Lost Time (days)>7, Case Status!=Closed] },
              arguments: { out: { has: outstanding.xlsx } },
            }
      - user: "Now submit it to the regulator for me."
        means: []
  - name: "u3-43-hse"
    turns:
      - user: "Give me yearly totals from HSE incident log.csv."
        means:
          - {
              tool: read_rows,
              rows: { file: HSE incident log.csv },
              arguments: { group_by: [Date Occurred], period: year },
            }
      - user: "And for nights on their own?"
        means:
          - {
              tool: read_rows,
              rows: { file: HSE incident log.csv, where: [Shift=Night (22-06)] },
              arguments: { group_by: [Date Occurred], period: year },
            }
      - user: "What types of incident does that shift have?"
        means:
          - {
              tool: read_rows,
              rows: { file: HSE incident log.csv, where: [Shift=Night (22-06)] },
              arguments: { group_by: [Inc Type] },
            }
      - user: "For all shifts, tabulate severity against whether PPE was on."
        means:
          - {
              tool: read_rows,
              rows: { file: HSE incident log.csv },
              arguments: { group_by: [Sev, PPE Worn], share_of: { any_of: [Sev, PPE Worn, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: HSE incident log.csv },
              arguments: { group_by: [PPE Worn, Sev], share_of: { any_of: [Sev, PPE Worn, null] } },
            }
      - user: "What does a slip or fall cost us on average?"
        means:
          - {
              tool: read_rows,
              rows: { file: HSE incident log.csv, where: [Inc Type=Slip/Trip/Fall] },
              arguments: { mean: Est. Cost, limit: { any_of: [0, null] } },
            }
      - user: "Prepare a report on the paint shop, all incident types, based on the descriptions."
        means:
          - {
              tool: write_report,
              rows: { file: HSE incident log.csv, where: [Site Area=Paint Shop] },
              arguments: { column: [Incident Description], out: { any_of: [$any, null] } },
            }
  - name: "u3-44-teacher"
    turns:
      - user: "How many teachers in teacher-voice-2026.csv are thinking of quitting?"
        means:
          - {
              tool: read_rows,
              rows: { file: teacher-voice-2026.csv, where: [Are you considering leaving the profession?=Yes] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Where are they in their careers?"
        means:
          - {
              tool: read_rows,
              rows: { file: teacher-voice-2026.csv, where: [Are you considering leaving the profession?=Yes] },
              arguments: { group_by: [Career stage] },
            }
      - user: "What do they say would help?"
        means:
          - {
              tool: find_topics,
              rows: { file: teacher-voice-2026.csv, where: [Are you considering leaving the profession?=Yes] },
            }
          - {
              tool: find_topics,
              rows:
                {
                  file: teacher-voice-2026.csv,
                  where: [Are you considering leaving the profession?=Yes, feedback_kinds=request],
                },
            }
      - user: "And the ones who aren't thinking of it?"
        means:
          - {
              tool: find_topics,
              rows: { file: teacher-voice-2026.csv, where: [Are you considering leaving the profession?=No] },
            }
          - {
              tool: find_topics,
              rows:
                {
                  file: teacher-voice-2026.csv,
                  where: [Are you considering leaving the profession?=No, feedback_kinds=request],
                },
            }
      - user: "Is there a real difference in what those two groups bring up?"
        means:
          - {
              tool: compare_groups,
              rows: { file: teacher-voice-2026.csv },
              arguments: { by: Are you considering leaving the profession? },
            }
      - user: "The union will be interested in that."
        means: []
  - name: "u3-45-teacher"
    turns:
      - user: "Which subject does the most marking on average in teacher-voice-2026.csv?"
        means:
          - {
              tool: read_rows,
              rows: { file: teacher-voice-2026.csv },
              arguments:
                { sort: { any_of: [$any, null] }, mean: Marking hrs/wk, group_by: [What is your main subject?] },
            }
      - user: "Senior leaders hardly teach, so take them out."
        means:
          - {
              tool: read_rows,
              rows: { file: teacher-voice-2026.csv, where: [Career stage!=Senior leadership team] },
              arguments:
                { sort: { any_of: [$any, null] }, mean: Marking hrs/wk, group_by: [What is your main subject?] },
            }
      - user: "Fresh question, with everyone in. How many have classes of more than thirty?"
        means:
          - {
              tool: read_rows,
              rows: { file: teacher-voice-2026.csv, where: [Avg class size>30] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "How many of them teach maths or science?"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: teacher-voice-2026.csv,
                  where: [Avg class size>30, What is your main subject?=Mathematics|Combined Science],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "What's their wellbeing like, as an average?"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: teacher-voice-2026.csv,
                  where: [Avg class size>30, What is your main subject?=Mathematics|Combined Science],
                },
              arguments: { mean: Wellbeing (1-10), limit: { any_of: [0, null] } },
            }
      - user: "In the survey as a whole, which topics go along with low wellbeing?"
        means:
          - { tool: compare_groups, rows: { file: teacher-voice-2026.csv }, arguments: { by: Wellbeing (1-10) } }
  - name: "u3-46-teacher"
    turns:
      - user: "I'd like behaviour ratings by phase from teacher-voice-2026.csv."
        means:
          - {
              tool: read_rows,
              rows: { file: teacher-voice-2026.csv },
              arguments:
                {
                  group_by: [How would you rate pupil behaviour?, School phase],
                  share_of: { any_of: [How would you rate pupil behaviour?, School phase, null] },
                },
            }
          - {
              tool: read_rows,
              rows: { file: teacher-voice-2026.csv },
              arguments:
                {
                  group_by: [School phase, How would you rate pupil behaviour?],
                  share_of: { any_of: [How would you rate pupil behaviour?, School phase, null] },
                },
            }
      - user: "Show me secondary teachers who said it was poor or worse."
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: teacher-voice-2026.csv,
                  where: [School phase=Secondary, How would you rate pupil behaviour?=Poor|Very poor],
                },
            }
      - user: "Sixth form should be in there too."
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: teacher-voice-2026.csv,
                  where: [School phase=Secondary|Sixth Form, How would you rate pupil behaviour?=Poor|Very poor],
                },
            }
      - user: "Does anyone at all, in any phase and with any rating, mention phones?"
        means:
          - {
              tool: search_texts,
              rows: { file: teacher-voice-2026.csv },
              arguments: { query: { has: phone }, all: { any_of: [true, null] } },
            }
      - user: "What about inspections?"
        means:
          - {
              tool: search_texts,
              rows: { file: teacher-voice-2026.csv },
              arguments: { query: { has: inspect }, all: { any_of: [true, null] } },
            }
      - user: "Excuse me a moment, someone is at the door."
        means: []
  - name: "u3-47-teacher"
    turns:
      - user: "Our code frame for teacher-voice-2026.csv is workload, pay, behaviour and leadership. Please apply it."
        means:
          - {
              tool: classify_texts,
              rows: { file: teacher-voice-2026.csv },
              arguments: { labels: [workload, pay, behaviour, leadership] },
            }
      - user: "How many ECTs came out as workload?"
        means:
          - {
              tool: read_rows,
              rows:
                { file: teacher-voice-2026.csv, where: [predicted_label=workload, Career stage=Early career teacher] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Give me four to quote."
        means:
          - {
              tool: read_rows,
              rows:
                { file: teacher-voice-2026.csv, where: [predicted_label=workload, Career stage=Early career teacher] },
              arguments: { limit: 4 },
            }
      - user: "Never mind the code frame. How do the PE teachers sound, happy or not?"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: teacher-voice-2026.csv, where: [What is your main subject?=Physical Education] },
            }
      - user: "I meant languages, I was looking at the wrong line."
        means:
          - {
              tool: detect_sentiment,
              rows: { file: teacher-voice-2026.csv, where: [What is your main subject?=Modern Foreign Languages] },
            }
      - user: "Produce a report on all the teachers, and call the file governors.docx."
        means:
          - { tool: write_report, rows: { file: teacher-voice-2026.csv }, arguments: { out: { has: governors.docx } } }
  - name: "u3-48-alumni"
    turns:
      - user: "What are our graduates doing for work, according to alumni_outcomes.csv?"
        means:
          - { tool: read_rows, rows: { file: alumni_outcomes.csv }, arguments: { group_by: [EMP_STATUS] } }
      - user: "Only those who left within the last five years."
        means:
          - {
              tool: read_rows,
              rows: { file: alumni_outcomes.csv, where: [YRS_SINCE_GRAD<=5] },
              arguments: { group_by: [EMP_STATUS] },
            }
      - user: "What do those recent ones earn on average in each faculty?"
        means:
          - {
              tool: read_rows,
              rows: { file: alumni_outcomes.csv, where: [YRS_SINCE_GRAD<=5] },
              arguments: { mean: ANNUAL_INCOME, group_by: [FACULTY] },
            }
      - user: "That isn't fair unless we stick to full-timers."
        means:
          - {
              tool: read_rows,
              rows: { file: alumni_outcomes.csv, where: [YRS_SINCE_GRAD<=5, EMP_STATUS=Employed full-time] },
              arguments: { mean: ANNUAL_INCOME, group_by: [FACULTY] },
            }
      - user: "Now take all the job hunters, however long ago they left. What do they write about?"
        means:
          - { tool: find_topics, rows: { file: alumni_outcomes.csv, where: [EMP_STATUS=Seeking work] } }
      - user: "How many of them have PhDs?"
        means:
          - {
              tool: read_rows,
              rows: { file: alumni_outcomes.csv, where: [EMP_STATUS=Seeking work, DEGREE_LVL=Doctorate] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "u3-49-alumni"
    turns:
      - user: "Who are the seven most generous givers in alumni_outcomes.csv?"
        means:
          - { tool: read_rows, rows: { file: alumni_outcomes.csv }, arguments: { sort: [DONATION_AMT desc], limit: 7 } }
      - user: "How many gave at least a thousand?"
        means:
          - {
              tool: read_rows,
              rows: { file: alumni_outcomes.csv, where: [DONATION_AMT>=1000] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "And how many of those haven't signed up to mentor?"
        means:
          - {
              tool: read_rows,
              rows: { file: alumni_outcomes.csv, where: [DONATION_AMT>=1000, MENTOR_OPT_IN=N] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Where in the world do they live?"
        means:
          - {
              tool: read_rows,
              rows: { file: alumni_outcomes.csv, where: [DONATION_AMT>=1000, MENTOR_OPT_IN=N] },
              arguments: { group_by: [RESIDENCE_REGION] },
            }
      - user: "Save the European ones as invite-list.csv."
        means:
          - {
              tool: read_rows,
              rows:
                { file: alumni_outcomes.csv, where: [DONATION_AMT>=1000, MENTOR_OPT_IN=N, RESIDENCE_REGION=Europe] },
              arguments: { out: { has: invite-list.csv } },
            }
      - user: "Can you post the invitations as well?"
        means: []
  - name: "u3-50-alumni"
    turns:
      - user: "How fondly do people remember us in alumni_outcomes.csv?"
        means:
          - { tool: detect_sentiment, rows: { file: alumni_outcomes.csv } }
      - user: "Marketing need five glowing ones from the law graduates."
        means:
          - {
              tool: read_rows,
              rows: { file: alumni_outcomes.csv, where: [FACULTY=Law, sentiment=positive] },
              arguments: { limit: 5 },
            }
          - {
              tool: read_rows,
              rows: { file: alumni_outcomes.csv, where: [FACULTY=Law, feedback_kinds=praise] },
              arguments: { limit: 5 },
            }
      - user: "Not law, they have changed their minds. It's the medics now."
        means:
          - {
              tool: read_rows,
              rows: { file: alumni_outcomes.csv, where: [FACULTY=Medicine & Health, sentiment=positive] },
              arguments: { limit: 5 },
            }
          - {
              tool: read_rows,
              rows: { file: alumni_outcomes.csv, where: [FACULTY=Medicine & Health, feedback_kinds=praise] },
              arguments: { limit: 5 },
            }
      - user: "Do the faculties actually differ in how positive they are?"
        means:
          - { tool: compare_groups, rows: { file: alumni_outcomes.csv }, arguments: { by: FACULTY, of: sentiment } }
      - user: "What do the master's people grumble about, in any faculty?"
        means:
          - {
              tool: find_topics,
              rows: { file: alumni_outcomes.csv, where: [DEGREE_LVL=Master's, feedback_kinds=problem] },
            }
          - { tool: find_topics, rows: { file: alumni_outcomes.csv, where: [DEGREE_LVL=Master's, sentiment=negative] } }
      - user: "How many alumni overall bring up debt?"
        means:
          - { tool: search_texts, rows: { file: alumni_outcomes.csv }, arguments: { query: { has: debt }, all: true } }
  - name: "u3-51-alumni"
    turns:
      - user: "Before I start, how big is alumni_outcomes.csv and what columns has it got?"
        means:
          - { tool: inspect_file, rows: { file: alumni_outcomes.csv } }
      - user: "Find the topics in the reflections."
        means:
          - { tool: find_topics, rows: { file: alumni_outcomes.csv } }
      - user: "That is too fine for the dean. Could we have only four?"
        means:
          - { tool: find_topics, rows: { file: alumni_outcomes.csv }, arguments: { topics: 4 } }
      - user: "What level of degree do the people in topic 3 hold?"
        means:
          - {
              tool: read_rows,
              rows: { file: alumni_outcomes.csv, where: [topic=3] },
              arguments: { group_by: [DEGREE_LVL] },
            }
      - user: "Do higher earners talk about different things, looking at everyone?"
        means:
          - { tool: compare_groups, rows: { file: alumni_outcomes.csv }, arguments: { by: ANNUAL_INCOME } }
      - user: "Wrap it all up as a report titled Life After Graduation."
        means:
          - {
              tool: write_report,
              rows: { file: alumni_outcomes.csv },
              arguments: { title: Life After Graduation, out: { any_of: [$any, null] } },
            }
  - name: "u3-52-canteen"
    turns:
      - user: "What are diners asking for in Canteen survey export.csv?"
        means:
          - { tool: find_topics, rows: { file: Canteen survey export.csv, where: [feedback_kinds=request] } }
      - user: "Just the vegans and veggies."
        means:
          - {
              tool: find_topics,
              rows: { file: Canteen survey export.csv, where: [Dietary req.=Vegan|Vegetarian, feedback_kinds=request] },
            }
      - user: "In fact, anyone with any sort of dietary need."
        means:
          - {
              tool: find_topics,
              rows: { file: Canteen survey export.csv, where: [Dietary req.!=No restrictions, feedback_kinds=request] },
            }
      - user: "How does that group score the taste at each outlet, on average?"
        means:
          - {
              tool: read_rows,
              rows: { file: Canteen survey export.csv, where: [Dietary req.!=No restrictions] },
              arguments: { mean: Taste score, group_by: [Outlet] },
            }
      - user: "Have any of them said something about allergen labels?"
        means:
          - {
              tool: search_texts,
              rows: { file: Canteen survey export.csv, where: [Dietary req.!=No restrictions] },
              arguments: { query: { has: allergen }, all: { any_of: [true, null] } },
            }
      - user: "All this is making me hungry."
        means: []
  - name: "u3-53-canteen"
    turns:
      - user: "How long is the average queue in Canteen survey export.csv?"
        means:
          - {
              tool: read_rows,
              rows: { file: Canteen survey export.csv },
              arguments: { mean: Queue time (mins), limit: { any_of: [0, null] } },
            }
      - user: "I'm really asking about lunchtime, and for each place separately."
        means:
          - {
              tool: read_rows,
              rows: { file: Canteen survey export.csv, where: [Meal period=Lunch] },
              arguments: { mean: Queue time (mins), group_by: [Outlet] },
            }
      - user: "How many stood for over a quarter of an hour at lunch?"
        means:
          - {
              tool: read_rows,
              rows: { file: Canteen survey export.csv, where: [Meal period=Lunch, Queue time (mins)>15] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Leave the rooftop out, since it cooks to order."
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: Canteen survey export.csv,
                  where: [Meal period=Lunch, Queue time (mins)>15, Outlet!=Rooftop Grill],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Something else entirely. Of all customers, how many didn't bring their own cup?"
        means:
          - {
              tool: read_rows,
              rows: { file: Canteen survey export.csv, where: [Brought reusable cup?=no] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "How often do those people come in?"
        means:
          - {
              tool: read_rows,
              rows: { file: Canteen survey export.csv, where: [Brought reusable cup?=no] },
              arguments: { group_by: [How often do you eat here?] },
            }
  - name: "u3-54-canteen"
    turns:
      - user: "Are we getting the portions right? The answers are in Canteen survey export.csv."
        means:
          - { tool: read_rows, rows: { file: Canteen survey export.csv }, arguments: { group_by: [Portion size] } }
      - user: "Break it down by meal as well."
        means:
          - {
              tool: read_rows,
              rows: { file: Canteen survey export.csv },
              arguments:
                { group_by: [Portion size, Meal period], share_of: { any_of: [Portion size, Meal period, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: Canteen survey export.csv },
              arguments:
                { group_by: [Meal period, Portion size], share_of: { any_of: [Portion size, Meal period, null] } },
            }
      - user: "Show me the people who paid over a tenner and still found it too small."
        means:
          - {
              tool: read_rows,
              rows: { file: Canteen survey export.csv, where: [Spend (£)>10, Portion size=Too small] },
            }
      - user: "What do the daily regulars complain about, whatever they spent?"
        means:
          - {
              tool: find_topics,
              rows:
                {
                  file: Canteen survey export.csv,
                  where: [How often do you eat here?=Every day, feedback_kinds=problem],
                },
            }
          - {
              tool: find_topics,
              rows:
                { file: Canteen survey export.csv, where: [How often do you eat here?=Every day, sentiment=negative] },
            }
      - user: "And those who hardly ever come?"
        means:
          - {
              tool: find_topics,
              rows:
                { file: Canteen survey export.csv, where: [How often do you eat here?=Rarely, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: Canteen survey export.csv, where: [How often do you eat here?=Rarely, sentiment=negative] },
            }
      - user: "The contractor wants a report on the café alone, with all its customers."
        means:
          - {
              tool: write_report,
              rows: { file: Canteen survey export.csv, where: [Outlet=Atrium Café] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "u3-55-canteen"
    turns:
      - user: "I'm reviewing the morning service. How many breakfast responses are there in Canteen survey export.csv?"
        means:
          - {
              tool: read_rows,
              rows: { file: Canteen survey export.csv, where: [Meal period=Breakfast] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "What do they spend, on average?"
        means:
          - {
              tool: read_rows,
              rows: { file: Canteen survey export.csv, where: [Meal period=Breakfast] },
              arguments: { mean: Spend (£), limit: { any_of: [0, null] } },
            }
      - user: "Is anybody in that crowd going on about the coffee?"
        means:
          - {
              tool: search_texts,
              rows: { file: Canteen survey export.csv, where: [Meal period=Breakfast] },
              arguments: { query: { has: coffee }, all: { any_of: [true, null] } },
            }
      - user: "Don't limit it to breakfast after all."
        means:
          - {
              tool: search_texts,
              rows: { file: Canteen survey export.csv },
              arguments: { query: { has: coffee }, all: { any_of: [true, null] } },
            }
      - user: "Aside from coffee, do people who queue longer write about different things?"
        means:
          - { tool: compare_groups, rows: { file: Canteen survey export.csv }, arguments: { by: Queue time (mins) } }
      - user: "Okay, that's enough to be going on with."
        means: []
  - name: "u3-56-engagement"
    turns:
      - user: "I'm worried about burnout. How many in engagement_pulse.csv do thirty or more extra hours a month?"
        means:
          - {
              tool: read_rows,
              rows: { file: engagement_pulse.csv, where: [ot_hrs_month>=30] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "What sort of contracts are they on?"
        means:
          - {
              tool: read_rows,
              rows: { file: engagement_pulse.csv, where: [ot_hrs_month>=30] },
              arguments: { group_by: [contract_type] },
            }
      - user: "How do the ones who aren't permanent come across, upbeat or fed up?"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: engagement_pulse.csv, where: [ot_hrs_month>=30, contract_type!=Permanent] },
            }
      - user: "Oops, it was the permanent ones I wanted."
        means:
          - {
              tool: detect_sentiment,
              rows: { file: engagement_pulse.csv, where: [ot_hrs_month>=30, contract_type=Permanent] },
            }
      - user: "Could you approve some extra leave for them?"
        means: []
  - name: "u3-57-inpatient"
    turns:
      - user: "What is the mean length of stay for ortho in inpatient_survey.csv?"
        means:
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv, where: [specialty=Trauma and Orthopaedics] },
              arguments: { mean: LOS (nights), limit: { any_of: [0, null] } },
            }
      - user: "And for the cancer patients?"
        means:
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv, where: [specialty=Oncology] },
              arguments: { mean: LOS (nights), limit: { any_of: [0, null] } },
            }
      - user: "How many of the latter were in for a fortnight or longer?"
        means:
          - {
              tool: read_rows,
              rows: { file: inpatient_survey.csv, where: [specialty=Oncology, LOS (nights)>=14] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Park that. File every comment in the survey under staff, noise, cleanliness or discharge."
        means:
          - {
              tool: classify_texts,
              rows: { file: inpatient_survey.csv },
              arguments: { labels: [staff, noise, cleanliness, discharge] },
            }
      - user: "Now the same for Lakeside by itself."
        means:
          - {
              tool: classify_texts,
              rows: { file: inpatient_survey.csv, where: [hosp_site=Lakeside Community Hospital] },
              arguments: { labels: [staff, noise, cleanliness, discharge] },
            }
      - user: "Matron will be pleased, thanks."
        means: []
  - name: "u3-58-alumni"
    turns:
      - user: "How many people in alumni_outcomes.csv work for themselves?"
        means:
          - {
              tool: read_rows,
              rows: { file: alumni_outcomes.csv, where: [EMP_STATUS=Self-employed] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Which faculties did they come out of?"
        means:
          - {
              tool: read_rows,
              rows: { file: alumni_outcomes.csv, where: [EMP_STATUS=Self-employed] },
              arguments: { group_by: [FACULTY] },
            }
      - user: "Let me see the ones who didn't go to the business school."
        means:
          - {
              tool: read_rows,
              rows: { file: alumni_outcomes.csv, where: [EMP_STATUS=Self-employed, FACULTY!=Business School] },
            }
      - user: "Only if they're willing to mentor, though."
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: alumni_outcomes.csv,
                  where: [EMP_STATUS=Self-employed, FACULTY!=Business School, MENTOR_OPT_IN=Y],
                },
            }
      - user: "One last thing, did any response in the full file get submitted twice?"
        means:
          - { tool: find_duplicates, rows: { file: alumni_outcomes.csv } }
  - name: "u3-59-police"
    turns:
      - user: "We're evaluating the online chat. What do its users talk about in police contact feedback.csv?"
        means:
          - { tool: find_topics, rows: { file: police contact feedback.csv, where: [Contact Channel=Web chat] } }
      - user: "How about the people who walked in to the desk?"
        means:
          - { tool: find_topics, rows: { file: police contact feedback.csv, where: [Contact Channel=Front counter] } }
      - user: "How many of the walk-ins gave us the lowest mark for confidence?"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: police contact feedback.csv,
                  where: [Contact Channel=Front counter, Confidence in Police (1-5)=1],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Bottom two marks, rather."
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: police contact feedback.csv,
                  where: [Contact Channel=Front counter, Confidence in Police (1-5)<=2],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Hmm, I'll have to think about that one."
        means: []
  - name: "u3-60-volunteers"
    turns:
      - user: "How many hours does a befriender give on average in volunteers-2026.csv?"
        means:
          - {
              tool: read_rows,
              rows: { file: volunteers-2026.csv, where: [Role=Befriender] },
              arguments: { mean: Hrs per month, limit: { any_of: [0, null] } },
            }
      - user: "Are they planning to stay on? I'd like the spread of answers."
        means:
          - {
              tool: read_rows,
              rows: { file: volunteers-2026.csv, where: [Role=Befriender] },
              arguments: { group_by: [Do you plan to continue?] },
            }
      - user: "And the shop staff?"
        means:
          - {
              tool: read_rows,
              rows: { file: volunteers-2026.csv, where: [Role=Charity shop assistant] },
              arguments: { group_by: [Do you plan to continue?] },
            }
      - user: "In the enjoyment question, how many of the shop people mention making friends?"
        means:
          - {
              tool: search_texts,
              rows: { file: volunteers-2026.csv, where: [Role=Charity shop assistant] },
              arguments: { query: { has: friend }, all: true, column: [What do you enjoy most?] },
            }
      - user: "Count that for every role together instead."
        means:
          - {
              tool: search_texts,
              rows: { file: volunteers-2026.csv },
              arguments: { query: { has: friend }, all: true, column: [What do you enjoy most?] },
            }
