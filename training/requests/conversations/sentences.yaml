# Model-written and model-labelled: a word or a pronoun in a sentence, and searches by a whole sentence, with and without quotes.
conversations:
  - name: "a sense of hang"
    turns:
      - user: 'What does "hang" mean in "the installer hangs at ninety percent"?'
        means:
          [
            {
              tool: measure_ambiguity,
              arguments: { words: ["en:hang"], context: "the installer hangs at ninety percent" },
            },
          ]
  - name: "a sense of light"
    turns:
      - user: 'what does light mean in "the meal was rather light"'
        means: [{ tool: measure_ambiguity, arguments: { words: ["en:light"], context: "the meal was rather light" } }]
  - name: "a sense of ward"
    turns:
      - user: "what does 'ward' mean in 'she was moved to another ward'"
        means:
          [{ tool: measure_ambiguity, arguments: { words: ["en:ward"], context: "she was moved to another ward" } }]
  - name: "a sense of crane"
    turns:
      - user: 'which meaning of crane is it in "a crane blocked the road"?'
        means: [{ tool: measure_ambiguity, arguments: { words: ["en:crane"], context: "a crane blocked the road" } }]
  - name: "a sense of file"
    turns:
      - user: 'In "I had to file a claim", what does "file" mean?'
        means: [{ tool: measure_ambiguity, arguments: { words: ["en:file"], context: "I had to file a claim" } }]
  - name: "a sense of patch"
    turns:
      - user: "what does patch mean here: the patch broke my printer"
        means: [{ tool: measure_ambiguity, arguments: { words: ["en:patch"], context: "the patch broke my printer" } }]
  - name: "a sense of deposit"
    turns:
      - user: 'What does "deposit" mean in "they kept my deposit"?'
        means: [{ tool: measure_ambiguity, arguments: { words: ["en:deposit"], context: "they kept my deposit" } }]
  - name: "a sense of flat"
    turns:
      - user: 'what does flat mean in "the tyre was flat"'
        means: [{ tool: measure_ambiguity, arguments: { words: ["en:flat"], context: "the tyre was flat" } }]
  - name: "a sense of check"
    turns:
      - user: "what does 'check' mean in 'the waiter brought the check'"
        means:
          [{ tool: measure_ambiguity, arguments: { words: ["en:check"], context: "the waiter brought the check" } }]
  - name: "a sense of branch"
    turns:
      - user: 'which meaning of branch is it in "my branch has closed"?'
        means: [{ tool: measure_ambiguity, arguments: { words: ["en:branch"], context: "my branch has closed" } }]
  - name: "a sense of pitch"
    turns:
      - user: 'In "the pitch was under water", what does "pitch" mean?'
        means: [{ tool: measure_ambiguity, arguments: { words: ["en:pitch"], context: "the pitch was under water" } }]
  - name: "a sense of scale"
    turns:
      - user: "what does scale mean here: it does not scale well"
        means: [{ tool: measure_ambiguity, arguments: { words: ["en:scale"], context: "it does not scale well" } }]
  - name: "a sense of window"
    turns:
      - user: 'What does "window" mean in "we missed the delivery window"?'
        means:
          [{ tool: measure_ambiguity, arguments: { words: ["en:window"], context: "we missed the delivery window" } }]
  - name: "a sense of draft"
    turns:
      - user: 'what does draft mean in "there is a draft in the hall"'
        means:
          [{ tool: measure_ambiguity, arguments: { words: ["en:draft"], context: "there is a draft in the hall" } }]
  - name: "a sense of fair"
    turns:
      - user: "what does 'fair' mean in 'the price seems fair'"
        means: [{ tool: measure_ambiguity, arguments: { words: ["en:fair"], context: "the price seems fair" } }]
  - name: "a sense of plant"
    turns:
      - user: 'which meaning of plant is it in "he works at the plant"?'
        means: [{ tool: measure_ambiguity, arguments: { words: ["en:plant"], context: "he works at the plant" } }]
  - name: "a sense of match"
    turns:
      - user: 'In "the totals do not match", what does "match" mean?'
        means: [{ tool: measure_ambiguity, arguments: { words: ["en:match"], context: "the totals do not match" } }]
  - name: "a sense of court"
    turns:
      - user: "what does court mean here: we booked a court for six"
        means: [{ tool: measure_ambiguity, arguments: { words: ["en:court"], context: "we booked a court for six" } }]
  - name: "a pronoun in a sentence 1"
    turns:
      - user: "Who is she here: The doctor phoned my aunt because she had the results"
        means:
          [
            {
              tool: resolve_pronoun,
              arguments:
                { text: "The doctor phoned my aunt because she had the results", pronoun: { any_of: [she, null] } },
            },
          ]
  - name: "a pronoun in a sentence 2"
    turns:
      - user: 'what does "it" refer to in "I connected the watch to the laptop and it restarted"?'
        means:
          [
            {
              tool: resolve_pronoun,
              arguments:
                { text: "I connected the watch to the laptop and it restarted", pronoun: { any_of: [it, null] } },
            },
          ]
  - name: "a pronoun in a sentence 3"
    turns:
      - user: "who or what is he in this: The landlord texted my son after he moved out"
        means:
          [
            {
              tool: resolve_pronoun,
              arguments: { text: "The landlord texted my son after he moved out", pronoun: { any_of: [he, null] } },
            },
          ]
  - name: "a pronoun in a sentence 4"
    turns:
      - user: 'What does "they" mean in "The guests praised the cooks because they were so quick"?'
        means:
          [
            {
              tool: resolve_pronoun,
              arguments:
                { text: "The guests praised the cooks because they were so quick", pronoun: { any_of: [they, null] } },
            },
          ]
  - name: "a pronoun in a sentence 5"
    turns:
      - user: "Who is her here: The manager asked the trainee to check her figures"
        means:
          [
            {
              tool: resolve_pronoun,
              arguments:
                { text: "The manager asked the trainee to check her figures", pronoun: { any_of: [her, null] } },
            },
          ]
  - name: "a pronoun in a sentence 6"
    turns:
      - user: 'what does "it" refer to in "The mug hit the tile and it broke"?'
        means:
          [
            {
              tool: resolve_pronoun,
              arguments: { text: "The mug hit the tile and it broke", pronoun: { any_of: [it, null] } },
            },
          ]
  - name: "a pronoun in a sentence 7"
    turns:
      - user: "who or what is he in this: The pilot spoke to the steward before he left"
        means:
          [
            {
              tool: resolve_pronoun,
              arguments: { text: "The pilot spoke to the steward before he left", pronoun: { any_of: [he, null] } },
            },
          ]
  - name: "a pronoun in a sentence 8"
    turns:
      - user: 'What does "she" mean in "Priya emailed the auditor when she was free"?'
        means:
          [
            {
              tool: resolve_pronoun,
              arguments: { text: "Priya emailed the auditor when she was free", pronoun: { any_of: [she, null] } },
            },
          ]
  - name: "a search by a sentence 1"
    turns:
      - user: "search tickets.csv for the page goes white when I upload a photo and I have to start all over again"
        means:
          [{ tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: start all over again } } }]
  - name: "a search by a sentence 2"
    turns:
      - user: "find the rows in issues.csv that are like this: the debugger stops on the wrong line after I edit the file and I cannot step past it"
        means: [{ tool: search_texts, rows: { file: issues.csv }, arguments: { query: { has: step past it } } }]
  - name: "a search by a sentence 3"
    turns:
      - user: "look in patients.csv for I was sent home without my tablets and nobody told me when to come back"
        means: [{ tool: search_texts, rows: { file: patients.csv }, arguments: { query: { has: when to come back } } }]
  - name: "a search by a sentence 4"
    turns:
      - user: "search laptops.csv for the fan gets loud as soon as I open a browser and the keys are too hot to touch"
        means: [{ tool: search_texts, rows: { file: laptops.csv }, arguments: { query: { has: too hot to touch } } }]
  - name: "a search by a sentence 5"
    turns:
      - user: "find the rows in tickets.csv that are like this: I was billed after I had cancelled and it took weeks before anyone replied"
        means: [{ tool: search_texts, rows: { file: tickets.csv }, arguments: { query: { has: anyone replied } } }]
  - name: "a search by a sentence 6"
    turns:
      - user: "look in bank_chats.csv for the machine kept my card and I have no other way to pay"
        means: [{ tool: search_texts, rows: { file: bank_chats.csv }, arguments: { query: { has: other way to pay } } }]
