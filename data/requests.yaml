# More ways to ask for each tool, beside its own `examples`. The built-in planner learns from both. They are model-written.
# a.csv and b.csv stand for any file, and "x" and "y" for any quoted text. `none` is what no tool does.
inspect_file: |
  what's in a.csv
  what does a.csv contain
  have a look at a.csv
  have a look at a.csv and tell me what is there
  describe a.csv for me
  how is a.csv structured
  what is the layout of a.csv
  how is the file organised
  show me the schema of a.csv
  which fields does a.csv have
  list the column names in a.csv
  what are the headers of a.csv
  how many lines are in a.csv
  what is the row count of a.csv
  how large is a.csv
  which column of a.csv holds the text
  is a.csv in English
  what language is a.csv written in
  what kind of data is in a.csv
  give me the basics on a.csv
  can you check a.csv before we start
  I just got a.csv, what am I looking at
  open a.csv
  load a.csv
  quick peek at a.csv please
  what files do I have here
  what data is in this directory
  size and columns of a.csv
read_rows: |
  show a.csv
  print the top of a.csv
  display 20 rows from a.csv
  let me read some of them
  give me a few from topic 2
  what is in topic 4
  what is topic 3 about
  tell me more about topic 1
  show the ones with a low rating
  list the rows that came by phone
  only the open ones
  rows where the score is above 7
  filter a.csv to the paid plan
  pull the tickets from last March
  order them by date, newest first
  what are the oldest entries in a.csv
  the next page
  and the next 10
  keep going
  another five after those
  how many came from each channel
  number of tickets by status in a.csv
  tally a.csv by plan
  how often was each option picked
  how often does each value appear
  which country has the most rows
  give me a breakdown per team
  cross plan with region
  now by month
  same thing per week
  how did the volume change over time
  what is the mean score by plan
  what proportion gave five stars
  how many of those are from email
  export that to Excel
  write the result to b.csv
  I need that as a spreadsheet
  turn a.csv into JSON Lines
find_topics: |
  run a topic analysis on a.csv
  do topic modelling on a.csv
  run BERTopic on a.csv
  what topics are in a.csv
  find the themes of a.csv
  what is a.csv mostly about
  what do people write in about in a.csv
  what are the customers in a.csv talking about
  what are the main concerns in a.csv
  what are the big issues in a.csv
  why do people get in touch, going by a.csv
  what are the common threads in a.csv
  what patterns do you see in the feedback
  help me make sense of a.csv
  I can't read all of a.csv, give me the gist
  sort a.csv into natural groups
  group similar messages together in a.csv
  divide a.csv into 6 clusters
  boil a.csv down to 5 subjects
  discover the categories in a.csv
  what are the pain points in a.csv
  what do the respondents care about
  what is on people's minds in a.csv
  what gets raised most in a.csv
  dig deeper into topic 2
  break topic 0 into smaller ones
  find subtopics within topic 5
  visualise the topics of a.csv
  plot the clusters in b.html
  use the same topics as b.csv for a.csv
  which topics are new in a.csv since b.csv
label_topics: |
  those labels are hard to read, improve them
  can you come up with better titles for those
  name the topics properly
  write clearer names for the clusters
  generate descriptive labels for the topics
  have the model name the topics
  relabel the topics zero-shot
  name them with few-shot prompting
  use chain of thought to label each topic
  give each topic a human-readable name
  topic 3 should be called Billing
  change the name of topic 1 to Shipping
  set topic 4's label to "x"
  call topic 0 Refunds and topic 2 Logins
  combine topics 2 and 5 under Payments
  the topic names are ugly
search_texts: |
  search a.csv for "x"
  run a search on a.csv
  look up "x" in a.csv
  find "x" in a.csv
  top 3 matches for "x" in a.csv
  which rows are closest to "x"
  best hits for "x"
  anything in there about cold food
  look in it for anything on missing parts
  does anyone mention a broken screen in a.csv
  did anybody complain about the wait
  are there tickets on gift cards in a.csv
  find the messages where someone forgot their password
  pull up reviews discussing the camera in a.csv
  get me the complaints about noise
  where do people talk about pricing in a.csv
  show me feedback concerning the new design
  I'm looking for people who were overcharged
  who reported error E1234
  find tickets like "x"
  grep a.csv for timeout
  hunt through a.csv for mentions of allergies
  dig out the comments on parking
find_duplicates: |
  any duplicates in a.csv
  check a.csv for repeats
  dedupe a.csv
  are some of these the same
  did people send the same thing twice in a.csv
  was anything submitted more than once
  spot the double entries in a.csv
  find near-identical tickets in a.csv
  which rows are copies of each other
  are there redundant rows
  collapse the repeated reports
  get rid of the duplicates in a.csv
  how much overlap is there among the tickets
  which rows of a.csv are already in b.csv
  check a.csv against b.csv
  have we seen any of a.csv before in b.csv
  has "x" been reported in a.csv
  is "x" already in a.csv
  is "x" a known issue in a.csv
  do we already have a ticket for "x" in a.csv
compare_questions: |
  are "x" and "y" the same question
  do "x" and "y" ask the same thing
  is "x" a duplicate of "y"
  "x" vs "y", duplicate or not
  would "x" and "y" have the same answer
  is "x" just another way of asking "y"
  are these asking for the same: "x" and "y"
  compare the questions "x" and "y"
  what differs between the questions "x" and "y"
  should "x" and "y" be merged in the FAQ
  which pairs of questions in a.csv are the same
  for each row of a.csv, are the two questions duplicates
  check whether the questions in the two columns of a.csv match
  run the Quora duplicate model on a.csv
score_similarity: |
  how similar are "x" and "y"
  how close is "x" to "y"
  how alike are "x" and "y" in meaning
  similarity of "x" and "y"
  do "x" and "y" mean the same thing
  do "x" and "y" say roughly the same
  rate "x" against "y" out of five
  compare the meaning of "x" and "y"
  is "x" a paraphrase of "y"
  how related are the sentences "x" and "y"
  semantic distance between "x" and "y"
  how semantically similar are the two columns of a.csv
  score each pair in a.csv for similarity
  give every row of a.csv a similarity score
  how close in meaning is one column to the other in each row of a.csv
train_classifier: |
  train a classifier on a.csv
  build a model from a.csv that predicts the category
  I want a model that predicts the label column in a.csv
  I would like a classifier called triage from a.csv
  learn from the labels in a.csv
  teach a classifier to pick the department
  use a.csv as training data
  make a router out of the labelled examples in a.csv
  we sorted these by hand, can you learn to do it
  a.csv has the right answers in one column, learn them
  create a text classifier and save it as helpdesk
  fit a model on a.csv with status as the target
  could a model learn to assign these tags
  set up a classifier for priority using a.csv
classify_texts: |
  classify a.csv as bug, request or question
  categorise the rows of a.csv using the labels price, service and quality
  put each message of a.csv into one of: sales, support, spam
  tag a.csv with urgent or routine
  bucket the comments into praise, complaint and idea
  which category fits "x": praise, complaint or question
  is "x" a billing or a shipping matter
  does "x" belong under sales or support
  label "x" as spam or ham
  classify "x" with the triage classifier
  which team should get "x"
  apply that to a.csv
  now use it on a.csv
  run the classifier over a.csv
  use my triage model to label a.csv
  predict labels for a.csv
  route the new tickets in a.csv with the saved model
  assign a category to every row
detect_sarcasm: |
  is "x" sarcastic
  is "x" meant seriously
  is the person who wrote "x" being ironic
  does "x" sound sarcastic to you
  is "x" a genuine compliment or a dig
  are they joking when they say "x"
  sarcasm check: "x"
  is "x" sarcastic in reply to "y"
  tell me if this is sarcastic
  check a.csv for sarcasm
  which lines of a.csv are ironic
  flag the sarcastic answers in a.csv
  is anybody being snarky in a.csv
  which of these don't mean what they say
  find the passive-aggressive or mocking ones
  check them for irony
resolve_pronoun: |
  what does "x" refer to in "y"
  who is "x" in "y"
  in "x", who does she refer to
  in "x", what is it
  "x" - does "y" mean the cup or the table
  is "x" the doctor or the patient in the sentence "y"
  who is meant by "x" in "y", the teacher or the pupil
  which one does "x" point to in "y"
  what does they stand for in "x"
  who does the pronoun refer to in "x"
  resolve "x" in "y"
  work out the antecedent in "x"
  "x": who is he
  resolve the pronouns in a.csv
measure_ambiguity: |
  how ambiguous is "x"
  what can the word "x" mean
  list the senses of bank
  how many meanings does the word spring have
  how much does the Italian "x" narrow down the English "y"
  which senses do "x" and the French "y" share
  does translating "x" into the Spanish "y" make it less ambiguous
  what meanings do en:bank and it:banca have in common
  ambiguity reduction for en:key fr:clé es:llave
  how much is the meaning pinned down by pairing en:bat with it:mazza
  which translations separate the senses of "x"
  score the word pairs in a.csv across languages
guess_word: |
  what is the word for "x"
  which word means "x"
  what do you call "x"
  what's it called when you can't sleep
  I'm thinking of a word: "x"
  I can't remember the word for a person who keeps bees
  guess what this describes: "x"
  what thing is "x"
  name the thing that is "x" and "y"
  guess the word from the definitions "x" and "y"
  find the term that matches the definition "x"
  a tool used to tighten bolts, what is that
  is there one word for "x"
  what is being defined here: "x"
  guess a word for each clue in a.csv
generate_text: |
  generate some lines like a.csv
  write 3 new posts in the style of a.csv
  produce a few sentences imitating a.csv
  give me made-up messages based on a.csv
  make up five fake entries that sound like a.csv
  invent some text modelled on a.csv that begins with "x"
  sample from a trigram model of a.csv
  mimic the voice of a.csv
  talk like the author of a.csv
  create random tweets from a.csv
  spit out some bigram nonsense from a.csv
  finish "x" the way a.csv would
  I want synthetic examples resembling a.csv
compare_styles: |
  compare the writing style of a.csv and b.csv
  how does a.csv differ from b.csv in tone
  contrast a.csv with b.csv
  do a style comparison between a.csv and b.csv
  a.csv versus b.csv, how differently are they written
  were a.csv and b.csv written by the same kind of author
  do a.csv and b.csv sound alike
  which phrases are typical of a.csv but not b.csv
  what distinguishes the language of a.csv from b.csv
  cross-perplexity of a.csv and b.csv
  compare a.csv to b.csv with trigrams
  put the styles of a.csv and b.csv side by side
none: |
  what is the weather like today
  will it snow this weekend
  write me a poem about the sea
  write a cover letter for me
  tell me a joke
  what is the capital of France
  who won the game last night
  summarise the history of Rome
  explain how vaccines work
  how do I fix my printer
  find me a hotel nearby
  what is 12 times 14
  convert 5 miles to kilometres
  what time is it in Tokyo
  translate a.csv into German
  translate "x" to Spanish
  delete a.csv
  rename a.csv to b.csv
  move a.csv to the archive folder
  zip up a.csv
  upload a.csv to the server
  fix the spelling and grammar in a.csv
  rewrite the messages in a.csv to be polite
  send a.csv to my manager by email
  post this on the team chat
  draft a reply to this customer
  answer all the tickets in a.csv
  issue a refund for this order
  write a Python script that sorts a list
  run the tests and commit my changes
  install the latest version of Node
  search the web for the latest news
  what is the sentiment of a.csv
  extract the names and addresses from a.csv
  make a slide deck from a.csv
  read a.csv aloud
  predict sales for next year
  what will the stock price be tomorrow
  book a flight for me
  order a pizza
  set a reminder for five o'clock
  schedule a meeting on Friday
  play some music
  draw a picture of a cat
  recommend a good film
  hello, how are you
  thanks, that is all
  what can you do
  help
  who are you
