# Model-written and model-labelled feedback in the clipped style of survey answers, which the public sets lack.
# Each line is filled with things from `slots`, several times over. None is about health care, which is kept for measuring.
slots:
  people:
    [
      staff,
      the team,
      the driver,
      my tutor,
      the engineer,
      the adviser,
      managers,
      the receptionist,
      the waiters,
      support,
      the teachers,
      the agent,
      the cleaners,
      our guide,
      the fitter,
    ]
  thing:
    [
      the food,
      the room,
      the website,
      the course,
      the booking system,
      the app,
      the timetable,
      the seating,
      the forms,
      the signage,
      the menu,
      the wifi,
      the training,
      the delivery,
      the heating,
      the instructions,
      the bus service,
    ]
  things:
    [
      staff,
      parking spaces,
      choice,
      updates,
      training,
      toilets,
      evening classes,
      seats,
      information,
      vegetarian options,
      funding,
      time with the tutor,
      buses,
      phone lines,
      breaks,
      feedback,
      flexibility,
      activities,
      lockers,
      notice,
    ]
  nuisance:
    [
      paperwork,
      waiting,
      noise,
      queues,
      meetings,
      adverts,
      recorded messages,
      cancellations,
      jargon,
      delays,
      red tape,
      questions,
    ]
  good:
    [
      friendly,
      helpful,
      polite,
      patient,
      professional,
      kind,
      thorough,
      knowledgeable,
      attentive,
      cheerful,
      understanding,
      efficient,
      courteous,
      welcoming,
      reliable,
      approachable,
    ]
  bad: [rude, dismissive, unhelpful, abrupt, careless, slow, patronising, disorganised, clueless, cold]
  better:
    [
      cleaner,
      cheaper,
      clearer,
      quicker,
      simpler,
      more reliable,
      better organised,
      more up to date,
      more comfortable,
      easier to use,
      faster,
    ]
  wait: [two hours, 45 minutes, three weeks, all day, over an hour, six months, 5 hrs, nine days]
  act:
    [
      answer the phone,
      reply to emails,
      turn up on time,
      keep us informed,
      listen to customers,
      call back,
      explain things,
      fix repairs,
      process refunds,
      read the notes,
      sort out problems,
      stick to the agreed time,
    ]
  done:
    [
      answered my call,
      sorted it out,
      arrived,
      got back to me,
      fixed the fault,
      dealt with my query,
      replaced it,
      explained everything,
      picked us up,
    ]
  virtue:
    [
      friendliness,
      patience,
      professionalism,
      kindness,
      speed,
      honesty,
      attention to detail,
      good communication,
      reassurance,
      efficiency,
      clear advice,
      personal touch,
      teamwork,
      punctuality,
    ]
  well:
    [
      quickly,
      politely,
      without fuss,
      with great care,
      promptly,
      efficiently,
      very well,
      straight away,
      the same day,
      in plain English,
      calmly,
    ]
  short: [five minutes, 10 mins, half an hour, the hour, a day, seconds, 20 minutes]
  grade:
    [
      first rate,
      first class,
      top notch,
      spot on,
      faultless,
      second to none,
      10/10,
      fine,
      ok,
      satisfactory,
      as it should be,
      perfect,
      very good,
    ]
  perk:
    [
      the trips out,
      meeting other people,
      the free coffee,
      the quiet room,
      the small groups,
      the weekly catch-ups,
      being able to choose,
      the evening opening,
      the text reminders,
      the one to one sessions,
      the games night,
      having my own space,
    ]
  trouble:
    [
      my car had broken down in the dark,
      my son had lost his passport,
      we had no heating for days,
      my card had been stolen,
      I was in a real panic,
      my mother was stranded at the station,
      our kitchen had flooded,
      I had failed twice before,
    ]
  screen:
    [
      the login form,
      the report,
      the upload,
      the API,
      the calendar,
      the printer,
      the card reader,
      checkout,
      the importer,
      the dashboard,
      the lift,
      the ticket machine,
    ]
  fails:
    [
      times out,
      returns an empty list,
      throws a null pointer exception,
      shows a blank page,
      drops the last row,
      responds with 403,
      does not respond,
      counts items twice,
      displays the wrong currency,
      stops halfway,
      is out of order,
      loses the changes,
    ]
  when:
    [
      when the name has an accent,
      on Firefox,
      after midnight,
      if I press back,
      with more than 100 items,
      on the second attempt,
      every Monday,
      for guest users,
    ]

groups:
  - sentiment: negative
    kinds: [request]
    lines:
      - More {things}
      - More {things} please.
      - We need more {things}.
      - A bit more {things} would help
      - Maybe have more {things}.
      - Could do with extra {things}
      - Provide {things}.
      - Better {things}
      - More {things} and less {nuisance}.
      - Less {nuisance}.
      - Cut down on the {nuisance}
      - Reduce {nuisance}
      - Improve {thing}.
      - Make {thing} {better}
      - "{thing} could be {better}."
      - "{thing} should be {better}"
      - "{thing} needs to be {better}."
      - "{people} could be more {good}."
      - "{people} could have been a little more {good}"
      - Be more {good}.
      - "{act}"
      - "{act} quicker."
      - "{people} should {act}"
      - It would have helped if they had {done} sooner.
      - "{done} a little quicker"
      - Try to {act} more often.
      - I think {people} need to {act}.
      - "{better} service"
      - Shorter waits
      - Employ more people so that you can {act}.
      - Only thing would be to {act}
      - Being able to get {things} when I need it
      - Respect the customer
      - Listen to us and {act}.
      - "{act}, and have enough people to do the job properly"
      - Respond a lot faster
      - Some {things} would be nice!
      - It would be good to have {things} when you are able.
      - I wish {people} would {act}
      - Wish the sessions lasted longer.
      - Don't make people wait {wait}
      - Stop the {nuisance}.
      - Maybe don't ask the same questions twice
      - A little more {virtue} from {people}.
      - Show some {virtue}
      - People should get an answer within {short}.
      - Perhaps look at {thing}, it could be {better}.
  - sentiment: negative
    kinds: [problem]
    lines:
      - Waited {wait}.
      - It took {wait} before anyone {done}
      - "{wait} on hold"
      - I was left waiting {wait} and had to make my own way in the end.
      - Still nothing after {wait}
      - Too much {nuisance}.
      - The {nuisance}
      - Not enough {things}
      - Lack of {things}.
      - There are no {things} at weekends.
      - "{people} were {bad}"
      - "{people} did not {act}."
      - Nobody would {act}
      - They never {act}.
      - Could not get through to {people}.
      - I was told someone would {act}, and I heard no more
      - "{people} were {good} but {wait} is far too long to wait."
      - Nothing was good.
      - "{trouble} and I was told to ring back tomorrow."
      - "{trouble}. It was {wait} before they {done}"
      - Was sent to the wrong office, where nobody could help.
      - They passed on the wrong details, though I had told them twice
      - Nothing was confirmed and nobody told me what was happening.
      - Passed from one person to another
      - Nothing. {people} were {bad} and I will not be back.
      - "{thing} is not fit for purpose"
      - "{thing} 👎"
      - "{thing} 😡"
      - "{thing} 🤮"
      - "{people} 😞"
      - "{thing}: ⭐"
  - sentiment: negative
    kinds: []
    lines: [👎, 😡, 😠😠, 😢, 🤮, 💩, 😞, 🙄, 🤬, ⭐, ⭐⭐, Not good, Not happy at all.]
  - sentiment: positive
    kinds: []
    lines:
      - "{good}"
      - "{good} and {good}."
      - Very {good}
      - "{good} {people}."
      - "{people} were {good}."
      - Because {people} were {good} and {done}
      - Nothing, {people} were {good}.
      - Nothing. {good} throughout
      - No, {people} were very {good}
      - Nothing at all, they {done} straight away.
      - Nothing to improve
      - Nothing could have been done better.
      - I can't think of anything, it was all fine
      - I don't think {thing} could be improved.
      - Can't fault {people}.
      - Could not fault {thing}
      - "{people} could not have done more for me."
      - "{people} couldn't have been more {good}"
      - No complaints about {thing}.
      - No problems at all
      - Never had any trouble with {people}.
      - Nothing was too much trouble.
      - I have nothing bad to say about {thing}
      - Nothing but praise for {people}
      - Just keep doing what you are doing.
      - "{done} quickly."
      - They {done} within minutes
      - "{people} {done} on time."
      - I didn't have to wait long.
      - Quick and easy
      - Prompt response.
      - "{people} listened to me"
      - I was kept informed all the way through.
      - Felt looked after and at ease
      - Treated with respect.
      - The way {people} {done}
      - The help I got from {people}.
      - Having {people} to talk to
      - I was very worried and upset, but {people} calmed me down and {done}.
      - We had a burst pipe at midnight and the place was a mess. They {done} right away.
      - I know how short staffed they are, and they still {done} in no time.
      - "{thing} 👍"
      - "{thing} 😍"
      - "{people} ❤️"
      - "{thing} 😊"
      - "{thing}: ⭐⭐⭐⭐⭐"
      - 👍
      - ❤️❤️
      - 😊
      - 👏👏
      - 🥰
      - ⭐⭐⭐⭐⭐
      - Not bad at all
      - "{virtue}."
      - The {virtue} of {people}
      - "{virtue} and {virtue}"
      - I appreciated the {virtue} shown by {people}.
      - "{people} always {good}."
      - "{people} are mostly {good}"
      - All {good}.
      - "{done} within {short}."
      - Called back in {short}
      - They {done} {short} after I rang.
      - Was seen within {short}
      - "{done} {well}"
      - Matter was handled {well}.
      - Everything was done {well}
      - Problem sorted.
      - Got what I needed.
      - From start to finish {grade}
      - All was {grade}.
      - Everything was {grade}, considering how busy they are.
      - Because it was {grade}
      - Because {people} were {grade}.
      - Nothing, {grade}.
      - Nothing really. Very happy
      - Nothing. They even {done} {well}.
      - Nothing as {people} were {grade} and {done} {well}
      - None, it was {grade}
      - No. All {grade}.
      - Not a lot, {thing} is {grade}
      - For me, nothing at all.
      - Honestly cannot think of a thing to change
      - There is nothing that {people} could do better.
      - You cannot improve on {grade}
      - I don't see how it could be any better.
      - In the circumstances they could not have done better
      - They could not have helped me more than they did.
      - No need to change anything
      - I don't think so, {people} are {grade}.
      - Everything.
      - All of it, especially {perk}
      - "{perk}."
      - I enjoy {perk}
      - Liked {perk} and {perk}.
      - Not being on my own, and {perk}
      - That {people} took the time to listen
      - They understood my problem and knew what to do.
      - They took me seriously
      - I never felt rushed or judged.
      - It has made a real difference to me
      - "{trouble}. {people} {done} {well} and were {good}."
      - I rang because {trouble}, and they {done} within {short}. Thank you
      - "{trouble}, which was frightening, but the help we had was {grade}."
      - Last time I waited {wait}, but this time they {done} within {short}.
      - A short wait, which is understandable, and then {people} were {grade}.
  - sentiment: neutral
    kinds: []
    lines:
      - I used {thing} on Tuesday.
      - I spoke to {people} last week
      - This was my first visit.
      - I am answering for my father
      - We booked through the website for two nights.
      - My order number is 4417
      - Where can I find {thing}?
      - Do {people} work on Sundays?
      - How do I change my address?
      - It was okay, about average.
      - See my answer above
  - sentiment: neutral
    kinds: [problem]
    lines:
      - The export button returns error 500 when the file is over 10 MB.
      - "{thing} shows the wrong date after the last update."
      - Clicking save closes the dialog without storing the changes
      - The total on the invoice does not match the order.
      - The page does not load in Safari.
      - Notifications arrive twice on Android 14
      - "Steps: open settings, tap sync. The app exits."
      - The link in the confirmation email gives a 404.
      - "{screen} {fails} {when}."
      - "{when}, {screen} {fails}"
      - I noticed that {screen} {fails} {when}.
      - Since version 4.2 {screen} {fails}
      - "Just to let you know: {screen} {fails}."
      - "{screen} {fails}. This happens {when}."
  - sentiment: neutral
    kinds: [request]
    lines:
      - Please add a dark mode.
      - Could you add an option to export to PDF?
      - It would be useful to filter {thing} by date.
      - "Feature request: support for two accounts"
      - Is there any chance of adding {things}?
      - I would like to be able to pay monthly.
