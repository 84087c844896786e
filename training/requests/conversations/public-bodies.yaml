# Model-written and model-labelled, from the tools' schemas and the tables alone.
conversations:
  - name: "parking first look"
    turns:
      - user: "I have been handed parking consultation.csv and I do not know what is in it. Could you tell me what the columns are?"
        means:
          - { tool: inspect_file, rows: { file: parking consultation.csv } }
      - user: "How did people answer the question about whether they support the scheme?"
        means:
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv },
              arguments: { group_by: [Do you support the proposed permit zone?] },
            }
      - user: "Please give me the same figures for Castle Hill alone."
        means:
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv, where: [Ward=Castle Hill] },
              arguments: { group_by: [Do you support the proposed permit zone?] },
            }
      - user: "Going back to the whole borough, what are the main things people have written about?"
        means:
          - { tool: find_topics, rows: { file: parking consultation.csv } }
      - user: "I would like to read five of the responses in topic 2."
        means:
          - { tool: read_rows, rows: { file: parking consultation.csv, where: [topic=2] }, arguments: { limit: 5 } }
      - user: "Thank you, that is a good deal clearer than I expected."
        means: []
  - name: "parking objectors"
    turns:
      - user: "How many people in parking consultation.csv are against the permit zone, whether strongly or not?"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: parking consultation.csv,
                  where: [Do you support the proposed permit zone?=Oppose|Strongly oppose],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "What reasons do those people give?"
        means:
          - {
              tool: find_topics,
              rows:
                {
                  file: parking consultation.csv,
                  where: [Do you support the proposed permit zone?=Oppose|Strongly oppose],
                },
            }
      - user: "Topic 0 ought to be called Cost of permits."
        means:
          - {
              tool: label_topics,
              rows:
                {
                  file: parking consultation.csv,
                  where: [Do you support the proposed permit zone?=Oppose|Strongly oppose],
                },
              arguments: { labels: [0=Cost of permits] },
            }
      - user: "To my eye topics 1 and 3 are saying the same thing, so please put them together."
        means:
          - {
              tool: label_topics,
              rows:
                {
                  file: parking consultation.csv,
                  where: [Do you support the proposed permit zone?=Oppose|Strongly oppose],
                },
              arguments: { merge: { any_of: [[1+3], [3+1]] } },
            }
      - user: "Could you write up the objections as a Word document for the committee?"
        means:
          - {
              tool: write_report,
              rows:
                {
                  file: parking consultation.csv,
                  where: [Do you support the proposed permit zone?=Oppose|Strongly oppose],
                },
              arguments: { out: { has: .docx } },
            }
  - name: "parking equalities"
    turns:
      - user: "I am writing the equality impact assessment. How many respondents in parking consultation.csv have a blue badge?"
        means:
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv, where: [Blue Badge Holder (Y/N)=Y] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "How old are they?"
        means:
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv, where: [Blue Badge Holder (Y/N)=Y] },
              arguments: { group_by: [Age Band] },
            }
      - user: "Do any of the badge holders say something about getting to the doctor?"
        means:
          - {
              tool: search_texts,
              rows: { file: parking consultation.csv, where: [Blue Badge Holder (Y/N)=Y] },
              arguments: { query: { has: doctor }, all: { any_of: [true, null] } },
            }
      - user: "Do people with a badge raise different matters from people without one?"
        means:
          - {
              tool: compare_groups,
              rows: { file: parking consultation.csv },
              arguments: { by: Blue Badge Holder (Y/N) },
            }
      - user: "Out of everybody, how many left the age question empty?"
        means:
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv, where: [Age Band=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Are we legally obliged to consult again if the boundary changes?"
        means: []
  - name: "parking traders"
    turns:
      - user: "The chamber of commerce has asked what the businesses said in parking consultation.csv. Can you pick out the main points?"
        means:
          - { tool: find_topics, rows: { file: parking consultation.csv, where: [Responding as=Business owner] } }
      - user: "Are they mostly positive or negative in what they write?"
        means:
          - { tool: detect_sentiment, rows: { file: parking consultation.csv, where: [Responding as=Business owner] } }
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv, where: [Responding as=Business owner] },
              arguments: { group_by: [sentiment] },
            }
      - user: "How many of the traders bring up deliveries?"
        means:
          - {
              tool: search_texts,
              rows: { file: parking consultation.csv, where: [Responding as=Business owner] },
              arguments: { query: { has: deliver }, all: true },
            }
      - user: "Please put those responses in a file called deliveries.xlsx."
        means:
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv, where: [Responding as=Business owner], found: true },
              arguments: { out: { has: deliveries.xlsx } },
            }
          - {
              tool: search_texts,
              rows: { file: parking consultation.csv, where: [Responding as=Business owner] },
              arguments: { query: { has: deliver }, all: true, out: { has: deliveries.xlsx } },
            }
      - user: "Which wards are all the business owners in, whatever they wrote about?"
        means:
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv, where: [Responding as=Business owner] },
              arguments: { group_by: [Ward] },
            }
      - user: "I should also like to see what the community groups sent in."
        means:
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv, where: [Responding as=Community group] },
              arguments: { limit: { any_of: [$any, null] } },
            }
  - name: "parking campaign letters"
    turns:
      - user: "We suspect that a standard letter has been going round. Are there responses in parking consultation.csv that say the same thing as each other?"
        means:
          - { tool: find_duplicates, rows: { file: parking consultation.csv } }
      - user: "Could you check only the ones that came in by email?"
        means:
          - { tool: find_duplicates, rows: { file: parking consultation.csv, where: [Submitted via=Email] } }
      - user: "Sorry, I meant the ones that came through the website."
        means:
          - { tool: find_duplicates, rows: { file: parking consultation.csv, where: [Submitted via=Online portal] } }
      - user: "How many responses did we get by each method altogether?"
        means:
          - { tool: read_rows, rows: { file: parking consultation.csv }, arguments: { group_by: [Submitted via] } }
      - user: "And how many arrived in each month?"
        means:
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv },
              arguments: { group_by: [Date Received], period: month },
            }
      - user: "That will be the leaflet drop, I expect."
        means: []
  - name: "parking riverside"
    turns:
      - user: "A councillor wants to know how many replies in parking consultation.csv came from the two Riverside wards."
        means:
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv, where: [Ward=Riverside East|Riverside West] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv, where: [Ward=Riverside East|Riverside West] },
              arguments: { group_by: [Ward] },
            }
      - user: "What are the biggest complaints in those two wards?"
        means:
          - {
              tool: find_topics,
              rows:
                { file: parking consultation.csv, where: [Ward=Riverside East|Riverside West, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: parking consultation.csv, where: [Ward=Riverside East|Riverside West, sentiment=negative] },
            }
      - user: "She has just rung to say that she only represents the eastern one, so please do that again."
        means:
          - {
              tool: find_topics,
              rows: { file: parking consultation.csv, where: [Ward=Riverside East, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: parking consultation.csv, where: [Ward=Riverside East, sentiment=negative] },
            }
      - user: "How many people in her ward are in favour, counting the strongly in favour as well?"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: parking consultation.csv,
                  where: [Ward=Riverside East, Do you support the proposed permit zone?=Support|Strongly support],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Let me read three of those."
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: parking consultation.csv,
                  where: [Ward=Riverside East, Do you support the proposed permit zone?=Support|Strongly support],
                },
              arguments: { limit: 3 },
            }
      - user: "Please make her a report on everything from her ward, with the title Riverside East parking views."
        means:
          - {
              tool: write_report,
              rows: { file: parking consultation.csv, where: [Ward=Riverside East] },
              arguments: { title: Riverside East parking views, out: { any_of: [$any, null] } },
            }
  - name: "parking headings"
    turns:
      - user: "Please sort the responses in parking consultation.csv under the headings cost, safety, visitors and enforcement."
        means:
          - {
              tool: classify_texts,
              rows: { file: parking consultation.csv },
              arguments: { labels: [cost, safety, visitors, enforcement] },
            }
      - user: "May I see the ones that went under safety?"
        means:
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv, where: [predicted_label=safety] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "How do the four headings divide up between the wards?"
        means:
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv },
              arguments:
                {
                  group_by: { any_of: [[predicted_label, Ward], [Ward, predicted_label]] },
                  share_of: { any_of: [predicted_label, Ward, null] },
                },
            }
      - user: "I forgot about signage. Please sort them again with that as a fifth heading."
        means:
          - {
              tool: classify_texts,
              rows: { file: parking consultation.csv },
              arguments: { labels: [cost, safety, visitors, enforcement, signage] },
            }
      - user: "I need the result as an Excel sheet."
        means:
          - { tool: read_rows, rows: { file: parking consultation.csv }, arguments: { out: { has: .xlsx } } }
          - {
              tool: classify_texts,
              rows: { file: parking consultation.csv },
              arguments: { labels: [cost, safety, visitors, enforcement, signage], out: { has: .xlsx } },
            }
  - name: "parking cars"
    turns:
      - user: "In parking consultation.csv, how many households do not have a car at all?"
        means:
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv, where: [No. of vehicles in household=0] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "What about those with three or more?"
        means:
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv, where: [No. of vehicles in household>=3] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Where do those households stand on the permit zone?"
        means:
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv, where: [No. of vehicles in household>=3] },
              arguments: { group_by: [Do you support the proposed permit zone?] },
            }
      - user: "What is the average number of cars per household in each ward, using all the replies?"
        means:
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv },
              arguments: { group_by: [Ward], mean: No. of vehicles in household },
            }
      - user: "Does the number of cars people own have any bearing on what they write about?"
        means:
          - {
              tool: compare_groups,
              rows: { file: parking consultation.csv },
              arguments: { by: No. of vehicles in household },
            }
      - user: "Please book the committee room for me for next Tuesday."
        means: []
  - name: "parking late replies"
    turns:
      - user: "The consultation officially closed on 31 October 2026. How many responses in parking consultation.csv reached us after that?"
        means:
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv, where: [Date Received>2026-10-31] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Leave those late ones out and tell me what the rest are about."
        means:
          - { tool: find_topics, rows: { file: parking consultation.csv, where: [Date Received<=2026-10-31] } }
      - user: "That is more detail than members will read. Could you make it five topics?"
        means:
          - {
              tool: find_topics,
              rows: { file: parking consultation.csv, where: [Date Received<=2026-10-31] },
              arguments: { topics: 5 },
            }
      - user: "How do people feel about each of the five?"
        means:
          - { tool: detect_sentiment, rows: { file: parking consultation.csv, where: [Date Received<=2026-10-31] } }
      - user: "Do the wards differ in which of those they raise?"
        means:
          - {
              tool: compare_groups,
              rows: { file: parking consultation.csv, where: [Date Received<=2026-10-31] },
              arguments: { by: Ward },
            }
      - user: "Please write it all up and save it as cabinet-paper.docx."
        means:
          - {
              tool: write_report,
              rows: { file: parking consultation.csv, where: [Date Received<=2026-10-31] },
              arguments: { out: { has: cabinet-paper.docx }, by: { any_of: [null, [Ward]] } },
            }
  - name: "parking tone"
    turns:
      - user: 'A resident has written "Marvellous, now I can pay to park outside my own house". Is that meant sarcastically?'
        means:
          - { tool: detect_sarcasm, arguments: { texts: [{ has: pay to park }] } }
      - user: "Is there much of that sort of sarcasm in parking consultation.csv?"
        means:
          - { tool: detect_sarcasm, rows: { file: parking consultation.csv } }
      - user: "Never mind the sarcasm. What is the general mood of the responses?"
        means:
          - { tool: detect_sentiment, rows: { file: parking consultation.csv } }
          - { tool: read_rows, rows: { file: parking consultation.csv }, arguments: { group_by: [sentiment] } }
      - user: "Is the mood really any different from one age group to another?"
        means:
          - {
              tool: compare_groups,
              rows: { file: parking consultation.csv },
              arguments: { by: Age Band, of: sentiment },
            }
      - user: "Show me the negative ones from people aged 65 and over."
        means:
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv, where: [sentiment=negative, Age Band=65+] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "I shall pass those on to the older people's forum myself."
        means: []
  - name: "parking suggestions"
    turns:
      - user: "What are people actually asking us to do in parking consultation.csv?"
        means:
          - { tool: find_topics, rows: { file: parking consultation.csv, where: [feedback_kinds=request] } }
      - user: "I only want the requests from people who live here."
        means:
          - {
              tool: find_topics,
              rows: { file: parking consultation.csv, where: [Responding as=Local resident, feedback_kinds=request] },
            }
      - user: "Has anybody at all, resident or not, mentioned electric charging points?"
        means:
          - {
              tool: search_texts,
              rows: { file: parking consultation.csv },
              arguments: { query: { has: charg }, all: { any_of: [true, null] } },
            }
      - user: "Now please look for anything about the school run."
        means:
          - {
              tool: search_texts,
              rows: { file: parking consultation.csv },
              arguments: { query: { has: school }, all: { any_of: [true, null] } },
            }
      - user: "How many people have put a question to us in their response? We have to answer each one."
        means:
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv, where: [feedback_kinds=question] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Save all of those questions as to-answer.csv, please."
        means:
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv, where: [feedback_kinds=question] },
              arguments: { out: { has: to-answer.csv } },
            }
  - name: "parking paper forms"
    turns:
      - user: "I typed up the paper forms in parking consultation.csv and would like to check them. Please show me those."
        means:
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv, where: [Submitted via=Paper form] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Which five of them came in most recently?"
        means:
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv, where: [Submitted via=Paper form] },
              arguments: { sort: [Date Received desc], limit: 5 },
            }
      - user: "Could I have a table of age group against the way people replied, for all respondents?"
        means:
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv },
              arguments:
                {
                  group_by: { any_of: [[Age Band, Submitted via], [Submitted via, Age Band]] },
                  share_of: { any_of: [Age Band, Submitted via, null] },
                },
            }
      - user: "Please keep that table as reply methods.xlsx."
        means:
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv },
              arguments:
                {
                  group_by: { any_of: [[Age Band, Submitted via], [Submitted via, Age Band]] },
                  share_of: { any_of: [Age Band, Submitted via, null] },
                  out: { has: reply methods.xlsx },
                },
            }
      - user: "How many people who are not commuters gave their views at a drop-in?"
        means:
          - {
              tool: read_rows,
              rows: { file: parking consultation.csv, where: [Responding as!=Commuter, Submitted via=Drop-in event] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "repairs contractors"
    turns:
      - user: "I have a contract meeting on Monday. How many jobs in housing_repairs.csv went to each firm?"
        means:
          - { tool: read_rows, rows: { file: housing_repairs.csv }, arguments: { group_by: [contractor] } }
      - user: "How long does each of them take on average?"
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv },
              arguments: { group_by: [contractor], mean: days_to_complete },
            }
      - user: "And how do the tenants score them?"
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv },
              arguments: { group_by: [contractor], mean: tenant_sat_score },
            }
      - user: "What do tenants complain about when Brightfix does the work?"
        means:
          - {
              tool: find_topics,
              rows: { file: housing_repairs.csv, where: [contractor=Brightfix Ltd, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: housing_repairs.csv, where: [contractor=Brightfix Ltd, sentiment=negative] },
            }
      - user: "Please do the same for our own workforce."
        means:
          - {
              tool: find_topics,
              rows: { file: housing_repairs.csv, where: [contractor=In-house team, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: housing_repairs.csv, where: [contractor=In-house team, sentiment=negative] },
            }
      - user: "Good. That gives me something to put to them."
        means: []
  - name: "repairs damp"
    turns:
      - user: "How many jobs in housing_repairs.csv were logged under the damp and mould trade?"
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [trade=Damp and mould] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "How many of them took longer than 28 days?"
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [trade=Damp and mould, days_to_complete>28] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Which estates were those slow ones on?"
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [trade=Damp and mould, days_to_complete>28] },
              arguments: { group_by: [estate] },
            }
      - user: "I worry that some cases are logged as something else. Do tenants mention mould in their comments on any of the other trades?"
        means:
          - {
              tool: search_texts,
              rows: { file: housing_repairs.csv, where: [trade!=Damp and mould] },
              arguments: { query: { has: mould }, all: { any_of: [true, null] } },
            }
      - user: "Across every job, how many comments talk about a child's health?"
        means:
          - {
              tool: search_texts,
              rows: { file: housing_repairs.csv },
              arguments: { query: { has: health }, all: true },
            }
      - user: "Please break those down by estate."
        means:
          - { tool: read_rows, rows: { file: housing_repairs.csv, found: true }, arguments: { group_by: [estate] } }
  - name: "repairs costs"
    turns:
      - user: "Please list the five most expensive jobs in housing_repairs.csv."
        means:
          - { tool: read_rows, rows: { file: housing_repairs.csv }, arguments: { sort: [job_cost desc], limit: 5 } }
      - user: "Now I would like the three cheapest."
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv },
              arguments: { sort: { any_of: [[job_cost], [job_cost asc]] }, limit: 3 },
            }
      - user: "What do we pay for a roofing job on average?"
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [trade=Roofing] },
              arguments: { limit: { any_of: [0, null] }, mean: job_cost },
            }
      - user: "Could you give me that average for every trade?"
        means:
          - { tool: read_rows, rows: { file: housing_repairs.csv }, arguments: { group_by: [trade], mean: job_cost } }
      - user: "Audit want to know how many Keystone jobs cost more than £500."
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [contractor=Keystone Maintenance, job_cost>500] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "They will want the list too, so please save it for Excel."
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [contractor=Keystone Maintenance, job_cost>500] },
              arguments: { out: { has: .xlsx } },
            }
      - user: "Can you send it to the audit inbox for me?"
        means: []
  - name: "repairs low scores"
    turns:
      - user: "What seems to be behind the low satisfaction scores in housing_repairs.csv?"
        means:
          - { tool: compare_groups, rows: { file: housing_repairs.csv }, arguments: { by: tenant_sat_score } }
      - user: "How many tenants gave us only a one or a two?"
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [tenant_sat_score<=2] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Please group what those tenants said into subjects."
        means:
          - { tool: find_topics, rows: { file: housing_repairs.csv, where: [tenant_sat_score<=2] } }
      - user: "Show me some of the comments under topic 1."
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [tenant_sat_score<=2, topic=1] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "I think Missed appointments would be a better name for that one."
        means:
          - {
              tool: label_topics,
              rows: { file: housing_repairs.csv, where: [tenant_sat_score<=2] },
              arguments: { labels: [1=Missed appointments] },
            }
      - user: "Which contractors do the Missed appointments comments belong to?"
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [tenant_sat_score<=2, topic=1] },
              arguments: { group_by: [contractor] },
            }
  - name: "repairs emergencies"
    turns:
      - user: "Emergencies are supposed to be finished within a day. How many in housing_repairs.csv took longer than that?"
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [priority_code=P1 Emergency, days_to_complete>1] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "How many of those were reported last year, in 2026?"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: housing_repairs.csv,
                  where: [priority_code=P1 Emergency, days_to_complete>1, date_reported=2026],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Show me the four that dragged on longest."
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: housing_repairs.csv,
                  where: [priority_code=P1 Emergency, days_to_complete>1, date_reported=2026],
                },
              arguments: { sort: [days_to_complete desc], limit: 4 },
            }
      - user: "Oh dear, the director is not going to like that."
        means: []
      - user: "For the whole file, what is the average time to finish at each level of priority?"
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv },
              arguments: { group_by: [priority_code], mean: days_to_complete },
            }
      - user: "How many jobs were either urgent or an emergency?"
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [priority_code=P1 Emergency|P2 Urgent] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "repairs trends"
    turns:
      - user: "Is anything coming up more often than it used to in the tenants' comments in housing_repairs.csv?"
        means:
          - {
              tool: compare_groups,
              rows: { file: housing_repairs.csv },
              arguments: { by: { any_of: [date_reported, null] } },
            }
      - user: "Could you look at that quarter by quarter?"
        means:
          - {
              tool: compare_groups,
              rows: { file: housing_repairs.csv },
              arguments: { by: { any_of: [date_reported, null] }, period: quarter },
            }
      - user: "Has the tone of the comments got better or worse over time?"
        means:
          - {
              tool: compare_groups,
              rows: { file: housing_repairs.csv },
              arguments: { by: { any_of: [date_reported, null] }, of: sentiment, period: { any_of: [null, quarter] } },
            }
      - user: "I would also like a plain count of the heating jobs reported each month."
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [trade=Gas and heating] },
              arguments: { group_by: [date_reported], period: month },
            }
      - user: "Please show only the months of 2025."
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [trade=Gas and heating, date_reported=2025] },
              arguments: { group_by: [date_reported], period: month },
            }
  - name: "repairs return visits"
    turns:
      - user: "In housing_repairs.csv, how many repairs were not put right on the first visit?"
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [fixed_first_visit=false] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Which trades are those in?"
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [fixed_first_visit=false] },
              arguments: { group_by: [trade] },
            }
      - user: "Do any of those tenants say that the workman did not have the right parts?"
        means:
          - {
              tool: search_texts,
              rows: { file: housing_repairs.csv, where: [fixed_first_visit=false] },
              arguments: { query: { has: parts }, all: { any_of: [true, null] } },
            }
      - user: "Taking all jobs, what is the average score when we fix it first time and when we do not?"
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv },
              arguments: { group_by: [fixed_first_visit], mean: tenant_sat_score },
            }
      - user: "Is there a real difference between the contractors in getting it right first time, or is it just chance?"
        means:
          - {
              tool: compare_groups,
              rows: { file: housing_repairs.csv },
              arguments: { by: contractor, of: fixed_first_visit },
            }
      - user: "I never did understand statistics, so I shall take your word for it."
        means: []
  - name: "repairs residents meeting"
    turns:
      - user: "I am going to the residents' meeting at Beacon Heights. What have tenants there been saying in housing_repairs.csv?"
        means:
          - { tool: find_topics, rows: { file: housing_repairs.csv, where: [estate=Beacon Heights] } }
      - user: "Topic 0 is very large. Can you break it into smaller ones?"
        means:
          - { tool: find_topics, rows: { file: housing_repairs.csv, where: [estate=Beacon Heights, topic=0] } }
      - user: "Please find anything from that estate about the lifts, whichever topic it is in."
        means:
          - {
              tool: search_texts,
              rows: { file: housing_repairs.csv, where: [estate=Beacon Heights] },
              arguments: { query: { has: lift }, all: { any_of: [true, null] } },
            }
      - user: "I would like to end on a good note, so show me three comments from there that praise us."
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [estate=Beacon Heights, feedback_kinds=praise] },
              arguments: { limit: 3 },
            }
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [estate=Beacon Heights, sentiment=positive] },
              arguments: { limit: 3 },
            }
      - user: "Please prepare a report on that estate that I can open in Word."
        means:
          - {
              tool: write_report,
              rows: { file: housing_repairs.csv, where: [estate=Beacon Heights] },
              arguments: { out: { has: .docx } },
            }
      - user: "I need one just like it for Mill Pond the week after."
        means:
          - {
              tool: write_report,
              rows: { file: housing_repairs.csv, where: [estate=Mill Pond] },
              arguments: { out: { has: .docx } },
            }
  - name: "repairs repeats"
    turns:
      - user: 'A tenant has just told me "the boiler keeps losing pressure". Has that been reported before in housing_repairs.csv?'
        means:
          - {
              tool: find_duplicates,
              arguments: { texts: [{ has: losing pressure }], against: { has: housing_repairs.csv } },
            }
          - {
              tool: search_texts,
              rows: { file: housing_repairs.csv },
              arguments: { query: { has: pressure }, all: { any_of: [true, null] } },
            }
      - user: "Are any of the comments in that file repeats of one another?"
        means:
          - { tool: find_duplicates, rows: { file: housing_repairs.csv } }
      - user: "Please run that again and use the job number to say which one each repeat matches."
        means:
          - { tool: find_duplicates, rows: { file: housing_repairs.csv }, arguments: { id_column: job_no } }
      - user: "Could you bring up job HR57 for me?"
        means:
          - { tool: read_rows, rows: { file: housing_repairs.csv, where: [job_no=HR57] } }
      - user: "Please mark that job as closed on the housing system."
        means: []
  - name: "repairs categories"
    turns:
      - user: "Our complaints return uses four categories, which are delay, poor workmanship, staff conduct and communication. Please put each comment in housing_repairs.csv into one of them."
        means:
          - {
              tool: classify_texts,
              rows: { file: housing_repairs.csv },
              arguments: { labels: [delay, poor workmanship, staff conduct, communication] },
            }
      - user: "How many of the staff conduct ones concern the outside firms rather than our own team?"
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [predicted_label=staff conduct, contractor!=In-house team] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "I had better read them."
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [predicted_label=staff conduct, contractor!=In-house team] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "What is the average satisfaction score in each of the four categories, for all the jobs?"
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv },
              arguments: { group_by: [predicted_label], mean: tenant_sat_score },
            }
      - user: "Please save everything under delay to delays.csv."
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [predicted_label=delay] },
              arguments: { out: { has: delays.csv } },
            }
  - name: "repairs learning trades"
    turns:
      - user: "Could you learn from housing_repairs.csv how to tell the trade from what the tenant wrote?"
        means:
          - { tool: train_classifier, rows: { file: housing_repairs.csv }, arguments: { label_column: trade } }
      - user: "Please do it again and save it under the name trade-finder."
        means:
          - {
              tool: train_classifier,
              rows: { file: housing_repairs.csv },
              arguments: { label_column: trade, name: trade-finder },
            }
      - user: 'What trade would it choose for "water is dripping through the kitchen ceiling"?'
        means:
          - { tool: classify_texts, arguments: { classifier: trade-finder, texts: [{ has: dripping }] } }
      - user: "That is rather clever, although the call centre will need convincing."
        means: []
      - user: "While I am here, how many plumbing and electrical jobs were there in total at Orchard Rise?"
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [trade=Plumbing|Electrical, estate=Orchard Rise] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [trade=Plumbing|Electrical, estate=Orchard Rise] },
              arguments: { group_by: [trade] },
            }
  - name: "repairs board paper"
    turns:
      - user: "The housing board would like a report on housing_repairs.csv that compares the estates."
        means:
          - {
              tool: write_report,
              rows: { file: housing_repairs.csv },
              arguments: { by: [estate], out: { any_of: [$any, null] } },
            }
      - user: "They have changed their minds and want the contractors compared instead."
        means:
          - {
              tool: write_report,
              rows: { file: housing_repairs.csv },
              arguments: { by: [contractor], out: { any_of: [$any, null] } },
            }
      - user: "It should only cover jobs reported since the start of April 2026."
        means:
          - {
              tool: write_report,
              rows: { file: housing_repairs.csv, where: [date_reported>=2026-04-01] },
              arguments: { by: [contractor], out: { any_of: [$any, null] } },
            }
      - user: "How many jobs does that leave?"
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [date_reported>=2026-04-01] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Of those, how many were finished within a week?"
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [date_reported>=2026-04-01, days_to_complete<=7] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "How many of those quick ones got full marks from the tenant?"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: housing_repairs.csv,
                  where: [date_reported>=2026-04-01, days_to_complete<=7, tenant_sat_score=5],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "rail overview"
    turns:
      - user: "Good morning. I work for the transport authority and I have never used anything like this before."
        means: []
      - user: "What are passengers talking about in RailPassengerSurvey.csv?"
        means:
          - { tool: find_topics, rows: { file: RailPassengerSurvey.csv } }
      - user: "Which of those subjects are they unhappy about?"
        means:
          - { tool: detect_sentiment, rows: { file: RailPassengerSurvey.csv } }
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv },
              arguments:
                {
                  group_by: { any_of: [[topic, sentiment], [sentiment, topic]] },
                  share_of: { any_of: [topic, sentiment, null] },
                },
            }
      - user: "Does it vary depending on which line they were on?"
        means:
          - {
              tool: compare_groups,
              rows: { file: RailPassengerSurvey.csv },
              arguments: { by: route, of: { any_of: [null, sentiment] } },
            }
      - user: "Please let me see six negative comments from topic 0."
        means:
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [topic=0, sentiment=negative] },
              arguments: { limit: 6 },
            }
      - user: "Could I have the next six?"
        means:
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [topic=0, sentiment=negative] },
              arguments: { limit: 6, offset: 6 },
            }
  - name: "rail lateness"
    turns:
      - user: "How many passengers in RailPassengerSurvey.csv were held up for 15 minutes or more?"
        means:
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [delay (mins)>=15] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "How satisfied were they overall?"
        means:
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [delay (mins)>=15] },
              arguments: { group_by: [overallSat] },
            }
      - user: "Do any of them mention claiming compensation?"
        means:
          - {
              tool: search_texts,
              rows: { file: RailPassengerSurvey.csv, where: [delay (mins)>=15] },
              arguments: { query: { has: compensation }, all: { any_of: [true, null] } },
            }
      - user: "Looking at all journeys again, how late does each line run on average?"
        means:
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv },
              arguments: { group_by: [route], mean: delay (mins) },
            }
      - user: "Show me the three worst delays on the airport service."
        means:
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [route=Airport Link] },
              arguments: { sort: [delay (mins) desc], limit: 3 },
            }
      - user: "Is that service running on time this morning?"
        means: []
  - name: "rail crowding"
    turns:
      - user: "According to RailPassengerSurvey.csv, how many people had to stand?"
        means:
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [gotSeat=No] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "At what times of day were they travelling?"
        means:
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [gotSeat=No] },
              arguments: { group_by: [timeBand] },
            }
      - user: "Keep to the ones who stood in the morning rush and tell me which lines they used."
        means:
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [gotSeat=No, timeBand=AM peak] },
              arguments: { group_by: [route] },
            }
      - user: "Please include the evening rush as well."
        means:
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [gotSeat=No, timeBand=AM peak|PM peak] },
              arguments: { group_by: [route] },
            }
      - user: "In the survey as a whole, how many comments are about overcrowding?"
        means:
          - {
              tool: search_texts,
              rows: { file: RailPassengerSurvey.csv },
              arguments: { query: { has: crowd }, all: true },
            }
      - user: "What sort of tickets did those people hold?"
        means:
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, found: true },
              arguments: { group_by: [ticketType] },
            }
  - name: "rail fares"
    turns:
      - user: "What was the average fare in RailPassengerSurvey.csv?"
        means:
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv },
              arguments: { limit: { any_of: [0, null] }, mean: farePaid },
            }
      - user: "Please split that by the kind of ticket."
        means:
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv },
              arguments: { group_by: [ticketType], mean: farePaid },
            }
      - user: "What do the people who paid over £40 have to say?"
        means:
          - { tool: find_topics, rows: { file: RailPassengerSurvey.csv, where: [farePaid>40] } }
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [farePaid>40] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "How many of them talk about value for money?"
        means:
          - {
              tool: search_texts,
              rows: { file: RailPassengerSurvey.csv, where: [farePaid>40] },
              arguments: { query: { has: value }, all: true },
            }
      - user: "And how many do among those who paid less than twenty pounds?"
        means:
          - {
              tool: search_texts,
              rows: { file: RailPassengerSurvey.csv, where: [farePaid<20] },
              arguments: { query: { has: value }, all: true },
            }
      - user: "Thanks very much. I shall take that to the fares review."
        means: []
  - name: "rail recommending"
    turns:
      - user: "Which subjects in RailPassengerSurvey.csv go with people being more or less likely to recommend us?"
        means:
          - { tool: compare_groups, rows: { file: RailPassengerSurvey.csv }, arguments: { by: recommendScore } }
      - user: "How many gave a nine or a ten on that question?"
        means:
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [recommendScore>=9] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "How many gave six or below?"
        means:
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [recommendScore<=6] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Why were those low scorers making their journeys? I mean work, leisure and so on."
        means:
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [recommendScore<=6] },
              arguments: { group_by: [journeyPurpose] },
            }
      - user: "What changes would the low scorers like to see?"
        means:
          - {
              tool: find_topics,
              rows: { file: RailPassengerSurvey.csv, where: [recommendScore<=6, feedback_kinds=request] },
            }
  - name: "rail commuters"
    turns:
      - user: "I would like to know the main grumbles of the commuters in RailPassengerSurvey.csv."
        means:
          - {
              tool: find_topics,
              rows: { file: RailPassengerSurvey.csv, where: [journeyPurpose=Commuting, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: RailPassengerSurvey.csv, where: [journeyPurpose=Commuting, sentiment=negative] },
            }
      - user: "What are they for people travelling for pleasure?"
        means:
          - {
              tool: find_topics,
              rows: { file: RailPassengerSurvey.csv, where: [journeyPurpose=Leisure, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: RailPassengerSurvey.csv, where: [journeyPurpose=Leisure, sentiment=negative] },
            }
      - user: "How many passengers did not tell us why they were travelling?"
        means:
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [journeyPurpose=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Leaving those people out, please give me a table of reason for travel against overall satisfaction."
        means:
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [journeyPurpose!=] },
              arguments:
                {
                  group_by: { any_of: [[journeyPurpose, overallSat], [overallSat, journeyPurpose]] },
                  share_of: { any_of: [journeyPurpose, overallSat, null] },
                },
            }
      - user: "I want to keep that table, so please save it as purpose.csv."
        means:
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [journeyPurpose!=] },
              arguments:
                {
                  group_by: { any_of: [[journeyPurpose, overallSat], [overallSat, journeyPurpose]] },
                  share_of: { any_of: [journeyPurpose, overallSat, null] },
                  out: { has: purpose.csv },
                },
            }
      - user: "How many commuters do not have a season ticket?"
        means:
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [journeyPurpose=Commuting, ticketType!=Season ticket] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "rail timetable change"
    turns:
      - user: "The new timetable began on 17 May 2026. How many journeys in RailPassengerSurvey.csv were made on or after that day?"
        means:
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [journeyDate>=2026-05-17] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "What has the average delay been on the Valley Line since then?"
        means:
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [journeyDate>=2026-05-17, route=Valley Line] },
              arguments: { limit: { any_of: [0, null] }, mean: delay (mins) },
            }
      - user: "What was it before the change?"
        means:
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [journeyDate<2026-05-17, route=Valley Line] },
              arguments: { limit: { any_of: [0, null] }, mean: delay (mins) },
            }
      - user: "Over the whole survey period, which subjects are growing or fading on that line?"
        means:
          - {
              tool: compare_groups,
              rows: { file: RailPassengerSurvey.csv, where: [route=Valley Line] },
              arguments: { by: { any_of: [journeyDate, null] } },
            }
      - user: "Please find Valley Line comments about missed connections."
        means:
          - {
              tool: search_texts,
              rows: { file: RailPassengerSurvey.csv, where: [route=Valley Line] },
              arguments: { query: { has: connection }, all: { any_of: [true, null] } },
            }
      - user: "Write me a report on that line and call it Valley Line review."
        means:
          - {
              tool: write_report,
              rows: { file: RailPassengerSurvey.csv, where: [route=Valley Line] },
              arguments: { title: Valley Line review, out: { any_of: [$any, null] } },
            }
          - {
              tool: write_report,
              rows: { file: RailPassengerSurvey.csv, where: [route=Valley Line] },
              arguments: { title: { any_of: [Valley Line review, null] }, out: { has: review } },
            }
  - name: "rail night safety"
    turns:
      - user: "The transport police have asked whether anybody in RailPassengerSurvey.csv writes about feeling unsafe."
        means:
          - {
              tool: search_texts,
              rows: { file: RailPassengerSurvey.csv },
              arguments: { query: { has: safe }, all: { any_of: [true, null] } },
            }
      - user: "They are only interested in the late evening trains."
        means:
          - {
              tool: search_texts,
              rows: { file: RailPassengerSurvey.csv, where: [timeBand=Late evening] },
              arguments: { query: { has: safe }, all: { any_of: [true, null] } },
            }
      - user: "Could you try drunken behaviour on those trains too?"
        means:
          - {
              tool: search_texts,
              rows: { file: RailPassengerSurvey.csv, where: [timeBand=Late evening] },
              arguments: { query: { has: drunk }, all: { any_of: [true, null] } },
            }
      - user: "How do late evening passengers come across generally, happy or unhappy?"
        means:
          - { tool: detect_sentiment, rows: { file: RailPassengerSurvey.csv, where: [timeBand=Late evening] } }
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [timeBand=Late evening] },
              arguments: { group_by: [sentiment] },
            }
      - user: "Please put the unhappy ones into a spreadsheet named evenings.xlsx."
        means:
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [timeBand=Late evening, sentiment=negative] },
              arguments: { out: { has: evenings.xlsx } },
            }
      - user: "Can you get me the CCTV for those journeys?"
        means: []
  - name: "rail tidying topics"
    turns:
      - user: "Please divide the comments in RailPassengerSurvey.csv into eight topics."
        means:
          - { tool: find_topics, rows: { file: RailPassengerSurvey.csv }, arguments: { topics: 8 } }
      - user: "Those names will mean nothing to the board. Could you come up with clearer ones?"
        means:
          - { tool: label_topics, rows: { file: RailPassengerSurvey.csv } }
      - user: "Please call number 2 Station facilities and number 3 Ticket machines."
        means:
          - {
              tool: label_topics,
              rows: { file: RailPassengerSurvey.csv },
              arguments: { labels: [2=Station facilities, 3=Ticket machines] },
            }
      - user: "Numbers 0 and 1 overlap, and I would rather they were one."
        means:
          - {
              tool: label_topics,
              rows: { file: RailPassengerSurvey.csv },
              arguments: { merge: { any_of: [[0+1], [1+0]] } },
            }
      - user: "Do people with different tickets bring up different topics?"
        means:
          - { tool: compare_groups, rows: { file: RailPassengerSurvey.csv }, arguments: { by: ticketType } }
      - user: "Now turn that into a report in which people can also browse every comment."
        means:
          - {
              tool: write_report,
              rows: { file: RailPassengerSurvey.csv },
              arguments: { explorer: true, by: { any_of: [null, [ticketType]] }, out: { any_of: [$any, null] } },
            }
  - name: "rail dissatisfied"
    turns:
      - user: "How many people in RailPassengerSurvey.csv ticked either of the dissatisfied boxes?"
        means:
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [overallSat=Fairly dissatisfied|Very dissatisfied] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Please show how they were spread over the quarters."
        means:
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [overallSat=Fairly dissatisfied|Very dissatisfied] },
              arguments: { group_by: [journeyDate], period: quarter },
            }
      - user: "How many of them were less than five minutes late?"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: RailPassengerSurvey.csv,
                  where: [overallSat=Fairly dissatisfied|Very dissatisfied, delay (mins)<5],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "That is odd. Let me see what those people wrote."
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: RailPassengerSurvey.csv,
                  where: [overallSat=Fairly dissatisfied|Very dissatisfied, delay (mins)<5],
                },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Did anyone tick very satisfied but then write something negative?"
        means:
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [overallSat=Very satisfied, sentiment=negative] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "People are funny, aren't they?"
        means: []
  - name: "rail question wording"
    turns:
      - user: 'We are redrafting the survey. Are "Was your train on time?" and "Did your train arrive when it should have?" the same question?'
        means:
          - { tool: compare_questions, arguments: { a: { has: on time }, b: { has: should have } } }
      - user: 'On a scale of nought to five, how close in meaning are "The carriage was dirty" and "The train needed cleaning"?'
        means:
          - { tool: score_similarity, arguments: { a: { has: dirty }, b: { has: cleaning } } }
      - user: "Remind me which columns we have now in RailPassengerSurvey.csv."
        means:
          - { tool: inspect_file, rows: { file: RailPassengerSurvey.csv } }
      - user: "How many passengers brought up cleanliness without being asked?"
        means:
          - {
              tool: search_texts,
              rows: { file: RailPassengerSurvey.csv },
              arguments: { query: { has: clean }, all: true },
            }
      - user: "Which lines were they on?"
        means:
          - { tool: read_rows, rows: { file: RailPassengerSurvey.csv, found: true }, arguments: { group_by: [route] } }
  - name: "rail concessions"
    turns:
      - user: "For the accessibility panel, please show me the comments from concession holders in RailPassengerSurvey.csv."
        means:
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [ticketType=Concessionary pass] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Sort their comments into access, staff, information and price."
        means:
          - {
              tool: classify_texts,
              rows: { file: RailPassengerSurvey.csv, where: [ticketType=Concessionary pass] },
              arguments: { labels: [access, staff, information, price] },
            }
      - user: "I would like to read four from the access group."
        means:
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [ticketType=Concessionary pass, predicted_label=access] },
              arguments: { limit: 4 },
            }
      - user: "Does any passenger, on any ticket, use the word wheelchair?"
        means:
          - {
              tool: search_texts,
              rows: { file: RailPassengerSurvey.csv },
              arguments: { query: { has: wheelchair }, all: { any_of: [true, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [passengerComment~wheelchair] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Is that mentioned anywhere other than on the City Loop?"
        means:
          - {
              tool: search_texts,
              rows: { file: RailPassengerSurvey.csv, where: [route!=City Loop] },
              arguments: { query: { has: wheelchair }, all: { any_of: [true, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: RailPassengerSurvey.csv, where: [passengerComment~wheelchair, route!=City Loop] },
              arguments: { limit: { any_of: [$any, null] } },
            }
  - name: "library both questions"
    turns:
      - user: "Could you describe library-survey.csv to me before we begin?"
        means:
          - { tool: inspect_file, rows: { file: library-survey.csv } }
      - user: "What are the main subjects in the answers about what we could improve?"
        means:
          - { tool: find_topics, rows: { file: library-survey.csv }, arguments: { column: [What could we improve?] } }
      - user: "Are they different from one library to the next?"
        means:
          - { tool: compare_groups, rows: { file: library-survey.csv }, arguments: { by: Branch } }
      - user: "Please show me what Northmoor's users put under topic 1."
        means:
          - {
              tool: read_rows,
              rows: { file: library-survey.csv, where: [Branch=Northmoor, topic=1] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Now find the subjects in the other question, about what people value, for all the branches."
        means:
          - { tool: find_topics, rows: { file: library-survey.csv }, arguments: { column: [What do you value most?] } }
      - user: "Rename topic 0 there as A warm welcome."
        means:
          - { tool: label_topics, rows: { file: library-survey.csv }, arguments: { labels: [0=A warm welcome] } }
  - name: "library opening hours"
    turns:
      - user: "In library-survey.csv, how many of the suggestions for improvement are about opening hours?"
        means:
          - {
              tool: search_texts,
              rows: { file: library-survey.csv },
              arguments:
                { query: { any_of: [{ has: hours }, { has: opening }] }, all: true, column: [What could we improve?] },
            }
      - user: "Which branches do those come from?"
        means:
          - { tool: read_rows, rows: { file: library-survey.csv, found: true }, arguments: { group_by: [Branch] } }
      - user: "How many people mention the toilets?"
        means:
          - {
              tool: search_texts,
              rows: { file: library-survey.csv },
              arguments: { query: { has: toilet }, all: true, column: [What could we improve?] },
            }
      - user: "Please count that for Central only."
        means:
          - {
              tool: search_texts,
              rows: { file: library-survey.csv, where: [Branch=Central Library] },
              arguments: { query: { has: toilet }, all: true, column: [What could we improve?] },
            }
          - {
              tool: read_rows,
              rows: { file: library-survey.csv, where: [Branch=Central Library], found: true },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Do you know how much it would cost to refurbish them?"
        means: []
      - user: "Never mind. Show me anything from Central about the heating."
        means:
          - {
              tool: search_texts,
              rows: { file: library-survey.csv, where: [Branch=Central Library] },
              arguments: { query: { has: heating }, all: { any_of: [true, null] }, column: [What could we improve?] },
            }
  - name: "library van"
    turns:
      - user: "The library van may be cut. How many of the forms in library-survey.csv came from its users?"
        means:
          - {
              tool: read_rows,
              rows: { file: library-survey.csv, where: [Branch=Mobile Library] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "How often do they come?"
        means:
          - {
              tool: read_rows,
              rows: { file: library-survey.csv, where: [Branch=Mobile Library] },
              arguments: { group_by: [How often do you visit?] },
            }
      - user: "Please summarise their answers on what they value most."
        means:
          - {
              tool: find_topics,
              rows: { file: library-survey.csv, where: [Branch=Mobile Library] },
              arguments: { column: [What do you value most?] },
            }
      - user: "Do any of them speak of loneliness?"
        means:
          - {
              tool: search_texts,
              rows: { file: library-survey.csv, where: [Branch=Mobile Library] },
              arguments: { query: { has: lonel }, all: { any_of: [true, null] }, column: [What do you value most?] },
            }
      - user: "I would like a Word report on what the van's users value, headed Keeping the mobile library."
        means:
          - {
              tool: write_report,
              rows: { file: library-survey.csv, where: [Branch=Mobile Library] },
              arguments: { column: [What do you value most?], out: { has: .docx }, title: Keeping the mobile library },
            }
      - user: "Let us hope that it does the trick."
        means: []
  - name: "library staff marks"
    turns:
      - user: "What mark did the staff get on average in library-survey.csv?"
        means:
          - {
              tool: read_rows,
              rows: { file: library-survey.csv },
              arguments: { limit: { any_of: [0, null] }, mean: Staff helpfulness (1-10) },
            }
      - user: "How does that look branch by branch?"
        means:
          - {
              tool: read_rows,
              rows: { file: library-survey.csv },
              arguments: { group_by: [Branch], mean: Staff helpfulness (1-10) },
            }
      - user: "Show me the forms from Ferry Road where the staff got less than four."
        means:
          - {
              tool: read_rows,
              rows: { file: library-survey.csv, where: [Branch=Ferry Road, Staff helpfulness (1-10)<4] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Across all libraries, which subjects in the improvement answers go with poor marks for staff?"
        means:
          - {
              tool: compare_groups,
              rows: { file: library-survey.csv },
              arguments: { by: Staff helpfulness (1-10), column: [What could we improve?] },
            }
      - user: "Please save the forms that gave the staff ten out of ten, as I want to share them at the team meeting."
        means:
          - {
              tool: read_rows,
              rows: { file: library-survey.csv, where: [Staff helpfulness (1-10)=10] },
              arguments: { out: $any },
            }
  - name: "library computers"
    turns:
      - user: "Why do people come to the library, according to the tick boxes in library-survey.csv?"
        means:
          - { tool: read_rows, rows: { file: library-survey.csv }, arguments: { group_by: [Main reason for visit] } }
      - user: "How many of the computer users have no library card?"
        means:
          - {
              tool: read_rows,
              rows: { file: library-survey.csv, where: [Main reason for visit=Using a computer, Card holder?=No] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Take all the computer users, with or without a card, and tell me the themes in what they think we could do better."
        means:
          - {
              tool: find_topics,
              rows: { file: library-survey.csv, where: [Main reason for visit=Using a computer] },
              arguments: { column: [What could we improve?] },
            }
      - user: "Is printing mentioned by any of them?"
        means:
          - {
              tool: search_texts,
              rows: { file: library-survey.csv, where: [Main reason for visit=Using a computer] },
              arguments: { query: { has: print }, all: { any_of: [true, null] }, column: [What could we improve?] },
            }
      - user: "What about the people who come in to study?"
        means:
          - {
              tool: search_texts,
              rows: { file: library-survey.csv, where: [Main reason for visit=Quiet study] },
              arguments: { query: { has: print }, all: { any_of: [true, null] }, column: [What could we improve?] },
            }
      - user: "See whether that group says anything about noise."
        means:
          - {
              tool: search_texts,
              rows: { file: library-survey.csv, where: [Main reason for visit=Quiet study] },
              arguments: { query: { has: nois }, all: { any_of: [true, null] }, column: [What could we improve?] },
            }
  - name: "library journeys"
    turns:
      - user: "How many people in library-survey.csv take more than half an hour to reach us?"
        means:
          - {
              tool: read_rows,
              rows: { file: library-survey.csv, where: [Travel time (min)>30] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Which libraries are they going to?"
        means:
          - {
              tool: read_rows,
              rows: { file: library-survey.csv, where: [Travel time (min)>30] },
              arguments: { group_by: [Branch] },
            }
      - user: "Let me see the five with the longest journeys."
        means:
          - {
              tool: read_rows,
              rows: { file: library-survey.csv },
              arguments: { sort: [Travel time (min) desc], limit: 5 },
            }
          - {
              tool: read_rows,
              rows: { file: library-survey.csv, where: [Travel time (min)>30] },
              arguments: { sort: [Travel time (min) desc], limit: 5 },
            }
      - user: "For everyone who answered, give me the average journey time according to how often they visit."
        means:
          - {
              tool: read_rows,
              rows: { file: library-survey.csv },
              arguments: { group_by: [How often do you visit?], mean: Travel time (min) },
            }
      - user: "How many come at least once a week?"
        means:
          - {
              tool: read_rows,
              rows: { file: library-survey.csv, where: [How often do you visit?=Most days|Weekly] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "That is more or less what the branch managers told me."
        means: []
  - name: "library mood"
    turns:
      - user: "How positive or negative are the answers to the improvement question in library-survey.csv?"
        means:
          - {
              tool: detect_sentiment,
              rows: { file: library-survey.csv },
              arguments: { column: [What could we improve?] },
            }
      - user: "Do members and non-members really differ on that?"
        means:
          - { tool: compare_groups, rows: { file: library-survey.csv }, arguments: { by: Card holder?, of: sentiment } }
      - user: "Please show me the negative answers from people who were visiting for the first time."
        means:
          - {
              tool: read_rows,
              rows: { file: library-survey.csv, where: [sentiment=negative, How often do you visit?=First visit] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "What are the commonest complaints among all visitors?"
        means:
          - {
              tool: find_topics,
              rows: { file: library-survey.csv, where: [feedback_kinds=problem] },
              arguments: { column: { any_of: [[What could we improve?], null] } },
            }
          - {
              tool: find_topics,
              rows: { file: library-survey.csv, where: [sentiment=negative] },
              arguments: { column: { any_of: [[What could we improve?], null] } },
            }
      - user: "Could you narrow that to forms filled in from September onwards?"
        means:
          - {
              tool: find_topics,
              rows: { file: library-survey.csv, where: [Completed>=2026-09-01, feedback_kinds=problem] },
              arguments: { column: { any_of: [[What could we improve?], null] } },
            }
          - {
              tool: find_topics,
              rows: { file: library-survey.csv, where: [Completed>=2026-09-01, sentiment=negative] },
              arguments: { column: { any_of: [[What could we improve?], null] } },
            }
  - name: "library service plan"
    turns:
      - user: "Our service plan has four strands: stock, buildings, events and technology. Please file the improvement answers in library-survey.csv under them."
        means:
          - {
              tool: classify_texts,
              rows: { file: library-survey.csv },
              arguments: { labels: [stock, buildings, events, technology], column: [What could we improve?] },
            }
      - user: "Give me the number in each strand for each branch."
        means:
          - {
              tool: read_rows,
              rows: { file: library-survey.csv },
              arguments:
                {
                  group_by: { any_of: [[predicted_label, Branch], [Branch, predicted_label]] },
                  share_of: { any_of: [predicted_label, Branch, null] },
                },
            }
      - user: "The property team will want the buildings ones in a file named buildings.xlsx."
        means:
          - {
              tool: read_rows,
              rows: { file: library-survey.csv, where: [predicted_label=buildings] },
              arguments: { out: { has: buildings.xlsx } },
            }
      - user: "They do not look after the mobile library, so please save it again without that."
        means:
          - {
              tool: read_rows,
              rows: { file: library-survey.csv, where: [predicted_label=buildings, Branch!=Mobile Library] },
              arguments: { out: { has: buildings.xlsx } },
            }
      - user: "What subjects come up within the events strand?"
        means:
          - {
              tool: find_topics,
              rows: { file: library-survey.csv, where: [predicted_label=events] },
              arguments: { column: { any_of: [[What could we improve?], null] } },
            }
      - user: "You have saved me a whole afternoon with a highlighter pen."
        means: []
  - name: "library families"
    turns:
      - user: "I run the children's programme. How many people in library-survey.csv came for our activities?"
        means:
          - {
              tool: read_rows,
              rows: { file: library-survey.csv, where: [Main reason for visit=Children's activities] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Please show their forms by the month they were filled in, as a count."
        means:
          - {
              tool: read_rows,
              rows: { file: library-survey.csv, where: [Main reason for visit=Children's activities] },
              arguments: { group_by: [Completed], period: month },
            }
      - user: "Does story time come up in what they say they value?"
        means:
          - {
              tool: search_texts,
              rows: { file: library-survey.csv, where: [Main reason for visit=Children's activities] },
              arguments: { query: { has: story }, all: { any_of: [true, null] }, column: [What do you value most?] },
            }
      - user: "Look for it in their answers about improvements instead."
        means:
          - {
              tool: search_texts,
              rows: { file: library-survey.csv, where: [Main reason for visit=Children's activities] },
              arguments: { query: { has: story }, all: { any_of: [true, null] }, column: [What could we improve?] },
            }
      - user: "Have any of those families given the same improvement answer as one another?"
        means:
          - {
              tool: find_duplicates,
              rows: { file: library-survey.csv, where: [Main reason for visit=Children's activities] },
              arguments: { column: [What could we improve?] },
            }
      - user: "This is for a poster. What is the word for a person who loves books?"
        means:
          - { tool: guess_word, arguments: { definitions: [{ has: books }] } }
  - name: "library annual report"
    turns:
      - user: "Please read both written answers in library-survey.csv together and tell me what people talk about."
        means:
          - {
              tool: find_topics,
              rows: { file: library-survey.csv },
              arguments:
                {
                  column:
                    {
                      any_of:
                        [
                          [What do you value most?, What could we improve?],
                          [What could we improve?, What do you value most?],
                        ],
                    },
                },
            }
      - user: "Has any of that gone up or down during the year?"
        means:
          - {
              tool: compare_groups,
              rows: { file: library-survey.csv },
              arguments: { by: { any_of: [Completed, null] } },
            }
      - user: "Topics 2 and 3 belong together, I think."
        means:
          - { tool: label_topics, rows: { file: library-survey.csv }, arguments: { merge: { any_of: [[2+3], [3+2]] } } }
      - user: "Please produce a report from this that compares the branches."
        means:
          - {
              tool: write_report,
              rows: { file: library-survey.csv },
              arguments: { by: [Branch], out: { any_of: [$any, null] } },
            }
      - user: "I cannot edit that kind of file. May I have it in Word?"
        means:
          - { tool: write_report, rows: { file: library-survey.csv }, arguments: { by: [Branch], out: { has: .docx } } }
  - name: "library picture"
    turns:
      - user: "I need six topics from the question on what people value in library-survey.csv."
        means:
          - {
              tool: find_topics,
              rows: { file: library-survey.csv },
              arguments: { column: [What do you value most?], topics: 6 },
            }
      - user: "Could you draw those as a map and save it as values.html?"
        means:
          - {
              tool: find_topics,
              rows: { file: library-survey.csv },
              arguments:
                {
                  column: { any_of: [[What do you value most?], null] },
                  topics: { any_of: [6, null] },
                  map: { has: values.html },
                },
            }
      - user: "How many people in topic 3 have a library card?"
        means:
          - {
              tool: read_rows,
              rows: { file: library-survey.csv, where: [topic=3, Card holder?=Yes] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Do frequent visitors value different things from occasional ones?"
        means:
          - { tool: compare_groups, rows: { file: library-survey.csv }, arguments: { by: How often do you visit? } }
      - user: "How do I put a picture into PowerPoint?"
        means: []
  - name: "parents returns"
    turns:
      - user: "How many replies did each school send back in parents_questionnaire.csv?"
        means:
          - { tool: read_rows, rows: { file: parents_questionnaire.csv }, arguments: { group_by: [School] } }
      - user: "Please break Larkfield's down by year group."
        means:
          - {
              tool: read_rows,
              rows: { file: parents_questionnaire.csv, where: [School=Larkfield Primary] },
              arguments: { group_by: [Yr Grp] },
            }
      - user: "What do the parents at that school write about?"
        means:
          - { tool: find_topics, rows: { file: parents_questionnaire.csv, where: [School=Larkfield Primary] } }
      - user: "The head at the academy will want the same for her school."
        means:
          - { tool: find_topics, rows: { file: parents_questionnaire.csv, where: [School=Bridge Street Academy] } }
      - user: "Please give me a few examples of her topic 2."
        means:
          - {
              tool: read_rows,
              rows: { file: parents_questionnaire.csv, where: [School=Bridge Street Academy, topic=2] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "Put together a report on the academy that I can send to the governors."
        means:
          - {
              tool: write_report,
              rows: { file: parents_questionnaire.csv, where: [School=Bridge Street Academy] },
              arguments: { out: { any_of: [$any, null] } },
            }
  - name: "parents unhappy children"
    turns:
      - user: "In parents_questionnaire.csv, how did parents answer the question on whether their child is happy?"
        means:
          - {
              tool: read_rows,
              rows: { file: parents_questionnaire.csv },
              arguments: { group_by: [Q1 My child is happy at school] },
            }
      - user: "I would like to read the comments from those who disagreed or strongly disagreed."
        means:
          - {
              tool: read_rows,
              rows:
                { file: parents_questionnaire.csv, where: [Q1 My child is happy at school=Disagree|Strongly disagree] },
              arguments: { limit: { any_of: [$any, null] } },
            }
      - user: "How many of them mention bullying?"
        means:
          - {
              tool: search_texts,
              rows:
                { file: parents_questionnaire.csv, where: [Q1 My child is happy at school=Disagree|Strongly disagree] },
              arguments: { query: { has: bull }, all: true },
            }
      - user: "Please count the bullying comments from all parents, not only those ones."
        means:
          - {
              tool: search_texts,
              rows: { file: parents_questionnaire.csv },
              arguments: { query: { has: bull }, all: true },
            }
      - user: "Which schools are they from?"
        means:
          - {
              tool: read_rows,
              rows: { file: parents_questionnaire.csv, found: true },
              arguments: { group_by: [School] },
            }
      - user: "I need those comments saved as safeguarding.xlsx."
        means:
          - {
              tool: read_rows,
              rows: { file: parents_questionnaire.csv, found: true },
              arguments: { out: { has: safeguarding.xlsx } },
            }
          - {
              tool: search_texts,
              rows: { file: parents_questionnaire.csv },
              arguments: { query: { has: bull }, all: true, out: { has: safeguarding.xlsx } },
            }
      - user: "Could you put a password on that file?"
        means: []
  - name: "parents special needs"
    turns:
      - user: "How many children in parents_questionnaire.csv have special needs, either on support or with a plan?"
        means:
          - {
              tool: read_rows,
              rows: { file: parents_questionnaire.csv, where: [SEN status=SEN support|EHC plan] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "What are their parents asking for?"
        means:
          - {
              tool: find_topics,
              rows:
                { file: parents_questionnaire.csv, where: [SEN status=SEN support|EHC plan, feedback_kinds=request] },
            }
      - user: "How do those with an EHCP rate communication, on average?"
        means:
          - {
              tool: read_rows,
              rows: { file: parents_questionnaire.csv, where: [SEN status=EHC plan] },
              arguments: { limit: { any_of: [0, null] }, mean: Q3 Communication rating (out of 5) },
            }
      - user: "What is the figure for children recorded as having no special needs?"
        means:
          - {
              tool: read_rows,
              rows: { file: parents_questionnaire.csv, where: [SEN status=No SEN] },
              arguments: { limit: { any_of: [0, null] }, mean: Q3 Communication rating (out of 5) },
            }
      - user: "On how many forms was the special needs box not filled in?"
        means:
          - {
              tool: read_rows,
              rows: { file: parents_questionnaire.csv, where: [SEN status=] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "List those for me so that I can chase the school offices."
        means:
          - {
              tool: read_rows,
              rows: { file: parents_questionnaire.csv, where: [SEN status=] },
              arguments: { limit: { any_of: [$any, null] } },
            }
  - name: "parents homework"
    turns:
      - user: "Do the parents in parents_questionnaire.csv think we set the right amount of homework?"
        means:
          - {
              tool: read_rows,
              rows: { file: parents_questionnaire.csv },
              arguments: { group_by: [Q2 Amount of homework] },
            }
      - user: "Could I see that for each year group?"
        means:
          - {
              tool: read_rows,
              rows: { file: parents_questionnaire.csv },
              arguments:
                {
                  group_by: { any_of: [[Yr Grp, Q2 Amount of homework], [Q2 Amount of homework, Yr Grp]] },
                  share_of: { any_of: [Yr Grp, Q2 Amount of homework, null] },
                },
            }
      - user: "How many parents in Years 5 and 6 say there is too much?"
        means:
          - {
              tool: read_rows,
              rows: { file: parents_questionnaire.csv, where: [Yr Grp=Year 5|Year 6, Q2 Amount of homework=Too much] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "I am sorry, I should have said not enough."
        means:
          - {
              tool: read_rows,
              rows:
                { file: parents_questionnaire.csv, where: [Yr Grp=Year 5|Year 6, Q2 Amount of homework=Too little] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Does any parent in those two years write about the SATs, whatever they ticked?"
        means:
          - {
              tool: search_texts,
              rows: { file: parents_questionnaire.csv, where: [Yr Grp=Year 5|Year 6] },
              arguments: { query: { has: SAT }, all: { any_of: [true, null] } },
            }
      - user: "I do not remember having any homework at that age."
        means: []
  - name: "parents free meals"
    turns:
      - user: "How many families in parents_questionnaire.csv qualify for free school meals?"
        means:
          - {
              tool: read_rows,
              rows: { file: parents_questionnaire.csv, where: [FSM eligible=Yes] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "What do they spend on clubs each week, on average?"
        means:
          - {
              tool: read_rows,
              rows: { file: parents_questionnaire.csv, where: [FSM eligible=Yes] },
              arguments: { limit: { any_of: [0, null] }, mean: Weekly club spend },
            }
      - user: "How many of them are paying £30 a week or more?"
        means:
          - {
              tool: read_rows,
              rows: { file: parents_questionnaire.csv, where: [FSM eligible=Yes, Weekly club spend>=30] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Do free meals families have different things on their minds from the other families?"
        means:
          - { tool: compare_groups, rows: { file: parents_questionnaire.csv }, arguments: { by: FSM eligible } }
      - user: "Please search the free meals families' comments for the price of uniform."
        means:
          - {
              tool: search_texts,
              rows: { file: parents_questionnaire.csv, where: [FSM eligible=Yes] },
              arguments: { query: { has: uniform }, all: { any_of: [true, null] } },
            }
      - user: "Overall, how many parents pay nothing for clubs?"
        means:
          - {
              tool: read_rows,
              rows: { file: parents_questionnaire.csv, where: [Weekly club spend=0] },
              arguments: { limit: { any_of: [0, null] } },
            }
  - name: "parents school run"
    turns:
      - user: "I am updating the travel plan. How do the children in parents_questionnaire.csv get to school?"
        means:
          - { tool: read_rows, rows: { file: parents_questionnaire.csv }, arguments: { group_by: [Travel mode] } }
      - user: "How many at Heathside are driven?"
        means:
          - {
              tool: read_rows,
              rows: { file: parents_questionnaire.csv, where: [School=Heathside Community School, Travel mode=Car] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Do the families who walk or cycle, at any of the schools, say anything about dangerous traffic?"
        means:
          - {
              tool: search_texts,
              rows: { file: parents_questionnaire.csv, where: [Travel mode=Walk|Cycle or scooter] },
              arguments: { query: { has: traffic }, all: { any_of: [true, null] } },
            }
      - user: "What problems do the bus families report?"
        means:
          - {
              tool: find_topics,
              rows: { file: parents_questionnaire.csv, where: [Travel mode=School bus, feedback_kinds=problem] },
            }
          - {
              tool: find_topics,
              rows: { file: parents_questionnaire.csv, where: [Travel mode=School bus, sentiment=negative] },
            }
      - user: "Please make a table of schools against ways of travelling for all pupils and save it as travel plan.xlsx."
        means:
          - {
              tool: read_rows,
              rows: { file: parents_questionnaire.csv },
              arguments:
                {
                  group_by: { any_of: [[School, Travel mode], [Travel mode, School]] },
                  share_of: { any_of: [School, Travel mode, null] },
                  out: { has: travel plan.xlsx },
                },
            }
  - name: "parents communication"
    turns:
      - user: "Which school do parents rate best for keeping them informed in parents_questionnaire.csv?"
        means:
          - {
              tool: read_rows,
              rows: { file: parents_questionnaire.csv },
              arguments:
                { group_by: [School], mean: Q3 Communication rating (out of 5), sort: { any_of: [null, [mean desc]] } },
            }
      - user: "What do parents tend to write about when they mark that low rather than high?"
        means:
          - {
              tool: compare_groups,
              rows: { file: parents_questionnaire.csv },
              arguments: { by: Q3 Communication rating (out of 5) },
            }
      - user: "Show me eight replies that gave it the lowest possible mark."
        means:
          - {
              tool: read_rows,
              rows: { file: parents_questionnaire.csv, where: [Q3 Communication rating (out of 5)=1] },
              arguments: { limit: 8 },
            }
      - user: "Please leave Reception out of those, as they have only just started."
        means:
          - {
              tool: read_rows,
              rows:
                { file: parents_questionnaire.csv, where: [Q3 Communication rating (out of 5)=1, Yr Grp!=Reception] },
              arguments: { limit: { any_of: [8, null] } },
            }
      - user: 'One parent emailed to say "The newsletter is lovely but it always comes too late". Would you call that positive or negative?'
        means:
          - { tool: detect_sentiment, arguments: { texts: [{ has: newsletter }] } }
      - user: "Yes, I was in two minds about it myself."
        means: []
  - name: "parents autumn term"
    turns:
      - user: "Using only the forms in parents_questionnaire.csv that came back on or after 1 September 2026, what are the main themes?"
        means:
          - { tool: find_topics, rows: { file: parents_questionnaire.csv, where: [Returned on>=2026-09-01] } }
      - user: "Please change the name of topic 1 to School dinners."
        means:
          - {
              tool: label_topics,
              rows: { file: parents_questionnaire.csv, where: [Returned on>=2026-09-01] },
              arguments: { labels: [1=School dinners] },
            }
      - user: "Which year groups do the School dinners comments come from?"
        means:
          - {
              tool: read_rows,
              rows: { file: parents_questionnaire.csv, where: [Returned on>=2026-09-01, topic=1] },
              arguments: { group_by: [Yr Grp] },
            }
      - user: "Now forget the topics. How many forms came back before the end of March?"
        means:
          - {
              tool: read_rows,
              rows: { file: parents_questionnaire.csv, where: [Returned on<=2026-03-31] },
              arguments: { limit: { any_of: [0, null] } },
            }
          - {
              tool: read_rows,
              rows: { file: parents_questionnaire.csv, where: [Returned on<2026-03-31] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Taking the year as a whole, are parents becoming more negative?"
        means:
          - {
              tool: compare_groups,
              rows: { file: parents_questionnaire.csv },
              arguments: { by: { any_of: [Returned on, null] }, of: sentiment },
            }
  - name: "parents good news"
    turns:
      - user: "We need some kind words for the admissions booklet. What do parents praise in parents_questionnaire.csv?"
        means:
          - { tool: find_topics, rows: { file: parents_questionnaire.csv, where: [feedback_kinds=praise] } }
          - { tool: find_topics, rows: { file: parents_questionnaire.csv, where: [sentiment=positive] } }
      - user: "Give me five positive comments from Reception parents."
        means:
          - {
              tool: read_rows,
              rows: { file: parents_questionnaire.csv, where: [Yr Grp=Reception, sentiment=positive] },
              arguments: { limit: 5 },
            }
          - {
              tool: read_rows,
              rows: { file: parents_questionnaire.csv, where: [Yr Grp=Reception, feedback_kinds=praise] },
              arguments: { limit: 5 },
            }
      - user: "Could you find the three comments, from any year, that best match caring teachers?"
        means:
          - {
              tool: search_texts,
              rows: { file: parents_questionnaire.csv },
              arguments: { query: { has: caring }, limit: 3 },
            }
      - user: "Do we need the parents' permission before we print them?"
        means: []
      - user: "Before I go, please check whether any parent has sent in the same comment twice."
        means:
          - { tool: find_duplicates, rows: { file: parents_questionnaire.csv } }
  - name: "parents scrutiny panel"
    turns:
      - user: "The scrutiny panel wants the comments in parents_questionnaire.csv arranged under teaching, behaviour, meals and facilities."
        means:
          - {
              tool: classify_texts,
              rows: { file: parents_questionnaire.csv },
              arguments: { labels: [teaching, behaviour, meals, facilities] },
            }
      - user: "Is the spread of those headings genuinely different between the schools?"
        means:
          - {
              tool: compare_groups,
              rows: { file: parents_questionnaire.csv },
              arguments: { by: School, of: predicted_label },
            }
      - user: "How do the parents who wrote about behaviour feel?"
        means:
          - { tool: detect_sentiment, rows: { file: parents_questionnaire.csv, where: [predicted_label=behaviour] } }
          - {
              tool: read_rows,
              rows: { file: parents_questionnaire.csv, where: [predicted_label=behaviour] },
              arguments: { group_by: [sentiment] },
            }
      - user: "How many of those parents also strongly agreed that their child is happy?"
        means:
          - {
              tool: read_rows,
              rows:
                {
                  file: parents_questionnaire.csv,
                  where: [predicted_label=behaviour, Q1 My child is happy at school=Strongly agree],
                },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Please write a report on all the replies, comparing by school and by free school meals."
        means:
          - {
              tool: write_report,
              rows: { file: parents_questionnaire.csv },
              arguments:
                { by: { any_of: [[School, FSM eligible], [FSM eligible, School]] }, out: { any_of: [$any, null] } },
            }
      - user: "That is everything for today, thank you."
        means: []
  - name: "two files in one morning"
    turns:
      - user: "I am covering for two colleagues today. How many repairs in housing_repairs.csv were reported last month?"
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [date_reported=2026-12] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "How many were there at Gasworks Lane over the whole of last year?"
        means:
          - {
              tool: read_rows,
              rows: { file: housing_repairs.csv, where: [date_reported=2026, estate=Gasworks Lane] },
              arguments: { limit: { any_of: [0, null] } },
            }
      - user: "Now I must turn to parking consultation.csv. How many replies came from each ward?"
        means:
          - { tool: read_rows, rows: { file: parking consultation.csv }, arguments: { group_by: [Ward] } }
      - user: "Please tell me the main subjects for every ward except Old Market."
        means:
          - { tool: find_topics, rows: { file: parking consultation.csv, where: [Ward!=Old Market] } }
      - user: "Back in the repairs file, how many tenants say that somebody was rude?"
        means:
          - { tool: search_texts, rows: { file: housing_repairs.csv }, arguments: { query: { has: rude }, all: true } }
