# Invented bug reports, written and labelled by a language model. Each item is one fault, reported once or twice: in other
# words, with the same error message, as an edited re-post, or as a bare title. Its neighbours are other faults in the same
# part of the product. A report's first line is its title. No product is in both splits.
train:
  - - |
      Editor crashes when pasting a table from a spreadsheet
      I copied a range of cells and pasted it into a note. The window went white and the app had to be restarted. It happens every time if the range has merged cells. The console shows TypeError: cannot read properties of undefined (reading 'colSpan') at normalizeTable (paste.js:212).
    - |
      White screen after Ctrl+V
      Since the last update the whole program dies whenever I put part of our budget sheet into a page. Plain text is fine. I lost ten minutes of writing. From the developer tools: TypeError reading 'colSpan', in normalizeTable, called by handleClipboard.
  - - |
      Pasted images lose their transparency
      When I paste a PNG logo into a note, the transparent background turns solid black. Dragging the same file in from the desktop keeps it transparent. It looks as though the clipboard image is converted to JPEG before it is stored as an attachment.
    - |
      Black background on screenshots from the clipboard
      Pictures with an alpha channel get a black box behind them if I insert them by pasting. The attachment folder has them as JPEG although the originals were PNG. Inserting through the file picker does not have this problem, so that is my workaround.
  - - |
      Sync never finishes on large notebooks
      The sync indicator spins for ever on my work notebook, which has about nine thousand notes. Smaller notebooks complete in seconds. The log repeats SYNC_CURSOR_EXPIRED every half minute and then starts again from the first page, so it never reaches the end.
    - |
      Stuck at "Syncing…" on a new laptop
      I signed in on a new machine yesterday and it is still downloading. The count of notes climbs to a few thousand, drops to zero and climbs again. I have a very big archive. Log excerpt: warn fetchDelta failed SYNC_CURSOR_EXPIRED, restarting.
  - - |
      Sync creates conflict copies of notes I never edited
      Every morning I find a dozen notes duplicated with "conflicted copy" in the title. I only opened them on my phone and changed nothing. The two versions are identical apart from line endings. My desktop runs Windows and the phone is Android.
    - |
      Lots of identical "conflicted copy" notes
      Merely viewing a note on mobile seems to be enough for the desktop app to make a conflict duplicate at the next sync. I compared the files and the only change is CRLF against LF. Cleaning these up by hand every day is getting tiresome.
  - - |
      Search ignores words with accents
      Searching for resume does not find notes that contain résumé, and searching for the accented spelling finds nothing either. Words without diacritics are found as usual. I rebuilt the search index from the settings page and it made no difference at all.
    - |
      Cannot find French notes through the search box
      Half of my notes are in French. Any query with é, è or ç returns zero results even when I copy the word straight out of the note. Typing it without the accent does not help. English queries work. Reindexing did not fix it.
  - - |
      Search results include notes that are in the trash
      After deleting a note it still appears in the search results, with no sign that it was deleted. Clicking on it opens a read-only view. I would expect trashed notes to be left out unless I am searching inside the trash folder.
    - |
      Deleted notes keep showing up when I search
      I moved a few hundred old meeting notes to the bin to tidy up, but every query still lists them among the live ones. They only go away once the bin is emptied. Please filter them out, or at least mark them as deleted.
  - - |
      PDF export cuts off wide code blocks
      Long lines inside a code block run past the right margin of the exported PDF and are lost. On screen the block scrolls sideways. Changing the paper to landscape helps a little. The lines should wrap when the note is printed or exported.
    - |
      Code is truncated in exported documents
      I sent a colleague a PDF of my setup guide and the ends of the shell commands were missing, because anything wider than the page is simply clipped. Ordinary paragraphs wrap correctly. It is only the fenced code sections that overflow the margin.
  - - |
      PDF export fails when the title contains a slash
      Exporting a note called "Q1/Q2 plan" shows the message Export failed and no file is written. After renaming the note the export works. The log has ENOENT: no such file or directory, open 'Documents/Q1/Q2 plan.pdf' at writeExport (export.js:88).
    - |
      "Export failed" for my daily notes
      None of my journal pages can be saved as PDF, though other pages can. They are all named by date, like 03/04/2025, which may be the reason. Error in the log is ENOENT no such file or directory, thrown from writeExport.
  - - |
      Reminders fire an hour late after the clocks changed
      Since daylight saving time began, all my repeating reminders go off one hour later than the time shown on the note. Reminders that I create now are on time. The system clock and the time zone are both set correctly on this computer.
    - |
      Recurring alarms are off by 60 minutes
      My weekly 9:00 reminder now pops up at 10:00. This started on the last Sunday in March, so I suspect summer time. Deleting the reminder and making it again cures it, but I have over forty of them and would rather not.
  - - |
      Dismissed reminders come back on restart
      I dismiss a reminder notification, quit the app, and on the next launch the same notification is shown again. Old ones pile up, so that I now get about twenty at each start. Marking the task as done does not stop them either.
    - |
      Flood of old notifications at every launch
      Each time the program opens it replays reminders from weeks ago that I have already closed. It seems that the dismissed state is never saved to disk. Snoozing behaves in the same way. I have had to turn notifications off altogether.
  - - |
      Login with single sign-on loops back to the start page
      After I authenticate with our company identity provider, the browser returns me to the app, which shows the sign-in page again. Password accounts work. The network tab shows the callback answering 400 with the body invalid_state_param. Clearing cookies did not help.
    - |
      Nobody on our team can get in through SAML
      We enter our corporate credentials, approve the prompt, and land on the welcome screen still signed out. This repeats endlessly. Our administrator traced it to the callback request being rejected with invalid_state_param. It began on Tuesday for all thirty of us.
  - - |
      Two-factor codes are rejected at login
      The six digit code from my authenticator is always refused as incorrect, although the same phone works for other sites. Backup codes let me in. I removed two-factor authentication and enrolled again, and the new codes are also refused at the next login.
    - |
      Authenticator app code "incorrect" every time
      My password is accepted but the second step never is. I have checked that the time on my phone is right, and tried the code just as it changes. The only way to sign in is with recovery codes, and I have two left.
  - - |
      High CPU use while the app is idle
      With the window minimised and nothing being edited, the renderer process holds one core at full load and the fan runs constantly. It stops if I close the note that contains an animated GIF. Battery life on my laptop has roughly halved.
    - |
      Laptop gets hot when a page with GIFs is left open
      Activity Monitor shows the helper process near 100% CPU even when the app is hidden in the background. I narrowed it down to pages with animations in them; switching to a page of plain text brings it back to zero. It drains the battery fast.
  - - |
      Memory grows each time I switch notes
      The app starts at 300 MB and gains several megabytes whenever I open a different note, never giving any back. By the evening it holds over 4 GB and typing lags. A heap snapshot shows thousands of detached EditorView objects kept by listeners.
    - |
      Uses gigabytes of RAM after a day of work
      I have to restart every afternoon because everything becomes sluggish and the process is enormous. Clicking back and forth between two pages makes the figure climb steadily. I profiled it, and old EditorView instances are never garbage collected.
  - - |
      Dark theme makes link text unreadable
      With the dark theme on, hyperlinks are drawn in navy blue on a nearly black background and I can hardly see them. Visited links are worse. The light theme is fine. The contrast is far below what accessibility guidelines ask for.
    - |
      Links almost invisible in night mode
      The colour used for URLs does not change when I switch to the dark appearance, so they are dark blue on dark grey. I have to select the text to read it. Could links get a lighter shade there, as headings already do?
  - - |
      Theme setting is forgotten after a restart
      I choose the dark theme in the preferences, and it applies at once. After quitting and opening the app again it is back to the light theme. Other preferences such as font size are kept. The settings file still says theme: system.
    - |
      Always starts in light mode
      Every launch blinds me with the white interface even though I picked dark the last time. I have to go into preferences and select it again each day. It looks as if that one option is not written to the settings file.
  - - |
      Checkout crashes when a gift card covers the whole order
      If the gift card balance is more than the total, pressing Pay shows a server error and no order is created. Partial payment by gift card works. The log has ZeroDivisionError: division by zero in allocate_tax, payments/split.py line 74.
    - |
      Error 500 when there is nothing left to pay
      A customer tried to buy a mug using only store credit from a voucher, so the amount due was 0.00. She got the "something went wrong" page three times. Traceback ends in allocate_tax with ZeroDivisionError. Adding another item let her finish.
  - - |
      Customers are charged twice if they double-click Pay
      The Pay button stays active while the payment is being processed. Clicking it again sends a second request, and we end up with two charges and two orders for one basket. We have refunded five people this week because of it.
    - |
      Duplicate orders a second apart
      We keep seeing pairs of identical orders, each with its own card payment. I can reproduce it on a slow connection by pressing the payment button more than once before the page changes. The button ought to be disabled after the first click.
  - - |
      Product import garbles accented characters
      After importing our catalogue from a CSV file, names such as Crème brûlée appear as CrÃ¨me brÃ»lÃ©e in the shop. The file is saved as UTF-8 and looks right in a text editor. Typing the same name in the admin form works.
    - |
      Strange symbols in titles after bulk upload
      All the umlauts in our German product range turned into things like Ã¼ when we uploaded the spreadsheet. I think the importer reads the CSV as Latin-1 rather than UTF-8. We had to correct two hundred titles by hand afterwards.
  - - |
      Product import stops at 1,000 rows without warning
      Our CSV has 3,400 products. The import reports success, but only the first thousand exist afterwards. There is no error in the log or on the screen. Splitting the file into four parts and importing each of them gets everything in.
    - |
      Most of my catalogue is missing after a "successful" upload
      I uploaded a big spreadsheet of items and got the green confirmation. Everything from row 1001 onwards was silently skipped. If there is a limit on the size of a file, the importer should say so instead of claiming that it finished.
  - - |
      Order confirmation emails are not sent
      Since upgrading, customers get no confirmation after buying. The test message from the settings page does arrive. The worker log shows TemplateNotFound: order_confirm_v2.html for each order, and the job is retried five times and then dropped from the queue.
    - |
      Buyers say they never receive a receipt
      Several people have phoned to ask whether their purchase went through because nothing came to their inbox, and it is not in spam. Shipping notices still go out. The failed jobs list is full of TemplateNotFound errors naming order_confirm_v2.html.
  - - |
      Order emails show prices in the wrong currency
      Our shop sells in euros and pounds. A customer who pays in pounds gets a confirmation email with the right numbers but a euro sign in front of them. The order page and the invoice are correct. Only the email uses the default currency.
    - |
      Receipt message has € instead of £
      British buyers are confused because the mail we send after purchase labels every amount with the symbol of our base currency, not the one they chose at checkout. The figures themselves are the sterling ones. On the website it all displays properly.
  - - |
      Stock goes negative when two people buy the last item
      During a sale we sold seven of a jacket of which we had five. Orders placed within the same second all pass the availability check before any of them reduces the count. The inventory page now shows minus two for that size.
    - |
      Overselling during busy periods
      When a limited print is released, more orders are accepted than we have copies, and the quantity on hand drops below zero. Backorders are switched off. It looks like a race between simultaneous checkouts, since it never happens on quiet days.
  - - |
      Cancelling an order does not return its stock
      When I cancel an unshipped order with the restock box ticked, the quantity of the product stays as it was. Refunding the order does put the items back. We now have products shown as sold out that are sitting on the shelf.
    - |
      Inventory too low after cancellations
      Our counts drift down over time, and I have traced it to cancelled orders: the units are never added back although the option to restock is selected. The history of the item has an entry for the sale and none for the cancellation.
  - - |
      Discount codes are case sensitive
      We printed SPRING20 on our flyers. Shoppers who type it in lower case are told that the code is invalid, and many give up. Phones tend to capitalise only the first letter. Codes should be accepted however they are capitalised.
    - |
      Coupon refused unless typed in capitals
      Support gets daily complaints that our promotion does not work. In each case the person entered welcome10 or Welcome10, while it is stored in upper case. Could the comparison ignore letter case? Other shop systems that we have used do so.
  - - |
      Expired discount codes are still accepted
      A code that was set to end on 31 January was used eleven times in February. The admin list shows it as expired. It seems to work for anybody who had put it in their basket before the end date and came back later.
    - |
      Promotion keeps applying after its end date
      Our holiday coupon finished last week but orders are still coming in with the reduction. These customers all had saved carts from during the offer. The validity should be checked again at the moment of payment, not only when the coupon is entered.
  - - |
      Sales report times out for a full year
      Choosing a range of twelve months on the sales report gives a 504 after a minute. One month loads in about ten seconds. The slow query log points to a full scan of order_line_items, which has no index on its date column.
    - |
      Cannot open annual revenue figures
      My accountant needs last year's totals, but the analytics page just spins and ends with Gateway Timeout. Shorter periods are slow but do appear. Our host says that a query on order_line_items is reading millions of rows each time.
  - - |
      Sales report counts refunded orders as revenue
      The total on the sales report is higher than what reached our bank. The gap is exactly the sum of the refunds in that month. Fully refunded orders should be subtracted, or shown in a column of their own, so that the figures reconcile.
    - |
      Revenue is overstated because returns are ignored
      I gave money back on three large orders and the dashboard total did not move. Comparing with the payment provider's statement, none of our refunds has ever been deducted in the analytics. We nearly paid tax on income that we did not keep.
  - - |
      Product photos are rotated after upload
      Pictures taken upright on a phone appear on their side in the shop. They look right on my computer and in the upload preview. The thumbnails seem to be made without regard to the EXIF orientation, which is then stripped from the file.
    - |
      Portrait images show sideways in the gallery
      Whenever I add a photo straight from my iPhone it ends up turned by ninety degrees on the product page. If I open it in an editor and save it again first, it is fine, so I guess the orientation tag is being ignored.
  - - |
      Uploading a WebP photo fails
      Adding a product image in WebP format shows "Could not process file". The same picture as JPEG uploads without trouble. The server log says UnidentifiedImageError: cannot identify image file, in make_thumbnails. The help page lists WebP among the supported formats.
    - |
      Supplier's pictures are refused
      Our supplier sends all its photography as .webp and the media library will not take any of it, saying that the file could not be processed. Converting hundreds of them is a chore. I found UnidentifiedImageError in the logs at the same time.
  - - |
      Shipping is free for heavy orders by mistake
      Our weight bands go up to 20 kg. A basket heavier than that matches no band and is offered delivery at 0.00 instead of being refused. Somebody ordered 60 kg of cat litter and paid nothing for the carriage.
    - |
      No delivery charge above the top weight limit
      If the parcel weighs more than the last row of the rate table, checkout shows postage as zero and lets the order through. We lost a good deal on a pallet of tiles. I would expect a message asking the buyer to contact us.
  - - |
      Postcodes with a space are rejected in the shipping address
      British customers who type their postcode in the normal way, such as SW1A 1AA, see "Enter a valid postcode" and cannot go on. Without the space it is accepted. The billing address form takes both spellings, so the two forms use different rules.
    - |
      Delivery form says valid UK postcode is invalid
      Browser autofill puts a blank in the middle of the postal code and the delivery step then refuses it. People do not guess that they must remove the blank, and abandon the purchase. Canadian codes have the same trouble for the same reason.
  - - |
      Build cache is never restored on pull requests
      Jobs on the main branch reuse the dependency cache, but every pull request installs everything from scratch and takes ten minutes longer. The cache key printed in the log is the same in both.
    - |
      PR pipelines always report a cache miss
      Our feature branches download all packages each run even though the lock file is unchanged. Builds of the default branch do get a hit. This doubles the time that reviewers wait.
  - - |
      Cache upload fails for archives over two gigabytes
      The final step of the job prints RangeError ERR_FS_FILE_TOO_LARGE in packArchive and the cache is not saved. Smaller projects on the same runner are fine.
    - |
      Post-job step errors out on our monorepo
      The tests pass and then the pipeline turns red while saving dependencies. Output: ERR_FS_FILE_TOO_LARGE, at packArchive (cache.js:88). It started when we added the browser binaries.
  - - |
      Clearing the build cache from the settings page does nothing
      I pressed the button to purge caches and got a confirmation, but the next job restored the same corrupt archive. Changing the key by hand is the only way to get a clean build.
  - - |
      Secrets appear in the log when they span several lines
      A private key stored as a secret is printed in full if a script echoes it. Single-line tokens are replaced by asterisks as they should be. We had to rotate our deployment key.
    - |
      Multi-line secrets are not masked in job output
  - - |
      Secrets are empty in scheduled pipelines
      The nightly run fails to log in to the registry because the password variable is blank. Starting the same pipeline by hand or by a push works, with the same branch and configuration.
    - |
      Secrets are empty in scheduled pipelines, again
      The nightly run fails to log in to the registry as the password variable is blank. Starting the same pipeline manually or with a push works with the same branch and configuration. I reported this last month and it was closed by the bot. It is blocking our releases.
  - - |
      Cancelled jobs keep running on the runner
      I cancel a build in the web page and it shows as stopped, but the container carries on until it finishes and holds the slot. The queue backs up behind these ghosts.
    - |
      Stopping a pipeline does not kill its processes
      After pressing abort, docker ps on our build machine still lists the job, using all the CPU. New builds wait as the agent is regarded as busy. We end them by hand.
  - - |
      Jobs stay queued when a runner's label has capitals
      Our machine is registered with the label GPU and it sits idle while jobs that ask for it wait for ever. Registering it again with a lower-case label makes the queue move.
  - - |
      Screen sharing shows a black rectangle on Wayland
      Other people in the meeting see only black with my mouse pointer when I present. Logging in with an X11 session makes it work. I am on Fedora with the desktop client.
    - |
      Cannot present from Ubuntu
      When I share my desktop, colleagues get an empty dark picture in which just the cursor moves. My camera is fine. I read that switching from Wayland to Xorg helps, and it does.
  - - |
      Shared screen is blurry for the first minute
      Text on my slides is unreadable to viewers when I begin presenting and sharpens very slowly. We are all on fast office connections. It happens again each time I change the window being shared.
    - |
      Presentation starts at very low resolution and takes ages to get sharp
  - - |
      Sharing a browser tab does not carry its audio
      I play a video for the class with the box for sharing sound ticked. The students see the picture but hear nothing from it, though they can hear my voice.
  - - |
      Microphone unmutes itself when a headset is plugged in
      I was muted in a large meeting, connected my headphones, and everybody heard me talking to my child. The icon still showed muted. This is a serious privacy problem.
    - |
      People can hear me while the button says I am muted
      Changing the audio input device during a call turns the mic back on without updating the indicator. I switched to my earbuds and was told that my typing was audible.
  - - |
      Echo when using laptop speakers
      Everyone else hears their own voice come back half a second later unless I wear headphones. Other calling apps on this laptop cancel the echo without trouble. The noise suppression level makes no difference.
    - |
      echo with laptop speakers
      everyone else hears their own voice come back half a second later unless i wear headphones. other calling apps on this laptop cancel echo without any trouble. tried all the noise suppression levels
  - - |
      Guests cannot join from behind a company firewall
      Our client gets as far as the lobby and is then dropped with ICE failed, TURN allocation error 701. From her phone's hotspot she gets in at once.
    - |
      Call disconnects after ten seconds on the office network
      At home it works. At work I see the participants' names but no video and then get thrown out. The diagnostics panel says TURN allocation error 701 and ICE failed.
  - - |
      Meeting recording lacks the last few minutes
      The saved video ends abruptly before the meeting did. It seems to occur when the host ends the call for all without stopping the recording first. We lost the decisions at the end.
    - |
      Recordings are cut short
      Our hour-long webinar came out as fifty-six minutes, and the closing questions are missing. I simply closed the meeting as the organiser, expecting the recording to be finished and saved in full.
  - - |
      Recording link asks participants for permission
      The email sent after the meeting has a link to the video, but everyone except the host gets a page saying that they need access. The sharing option is set to all attendees.
  - - |
      Transfer is sent twice if the connection drops
      I paid my rent on the train, saw a timeout and tapped retry. Both payments left my account. The app should recognise that the first one had already gone through.
    - |
      Double payment after a network error
      The app told me that sending money had failed because of a poor signal, so I tried again. My friend received the amount two times and my balance is down by both.
  - - |
      Standing order on the 31st is skipped in short months
      My monthly transfer to savings did not go out in April or June. It is set for the last day, the 31st. I would expect it to be paid on the final day of any month.
    - |
      Standing order on the 31st skipped in shorter months
      My monthly transfer to savings did not go out in April or June. It is set for the 31st. I would expect it to be paid on the final day of any month. Edit: support told me to post here. The same thing happened to my partner's account, and she was charged a late fee for it.
  - - |
      Transfer form rejects amounts with a comma
      My phone's German keyboard offers only a comma for decimals, and the amount field says that the value is invalid. I can send whole euros only, unless I paste the number in.
    - |
      Can't enter cents when sending money, decimal comma is refused
  - - |
      Fingerprint login stopped working after adding a finger
      I enrolled another finger in the phone's settings and now the banking app quits at the sign-in prompt. The report mentions KeyPermanentlyInvalidatedException in unlockVault.
    - |
      App crashes on launch at the biometric prompt
      It closes as soon as I touch the sensor, and I never get the chance to type my PIN. Trace: android.security.keystore.KeyPermanentlyInvalidatedException at unlockVault. Clearing the app's data fixed it.
  - - |
      Fingerprint prompt appears twice at login
      After I touch the sensor and it is accepted, the same dialog comes up again. The second attempt lets me into my accounts. It began with the latest version of the app.
  - - |
      Statement export has debits and credits reversed
      In the CSV download, purchases are positive and my salary is negative, so my budgeting software gets everything backwards. The PDF statement for the same month has the proper signs.
    - |
      Wrong sign on amounts in downloaded transactions
      I imported the spreadsheet of my account activity into my accounting program and all spending was treated as income. The file has a minus on deposits instead of withdrawals.
  - - |
      Statement export omits the last day of the range
      I chose the first to the thirtieth and the file has nothing dated the thirtieth, though I made three purchases that day. Extending the range by a day brings them in.
    - |
      Transactions on the end date are missing from the CSV
      The downloaded totals never match my balance. It turns out that the final date in the period that I pick is left out, as if the filter were exclusive.
  - - |
      Saved game is corrupted if I quit during autosave
      I closed the game while the little disk icon was spinning and now my slot will not load. Thirty hours are gone. The file on disk is zero bytes long and there is no backup.
    - |
      Lost all my progress
      Exited to desktop right after reaching a checkpoint, when it was presumably still writing. Today the continue button says that the save data is damaged. The save file is empty when I look at it.
  - - |
      Cloud save overwrites newer progress with older
      I played on the handheld over the weekend, then started the game on my PC, which uploaded its week-old save without asking. Both devices now have the old one.
    - |
      Steam cloud replaced my recent save with an outdated one
  - - |
      Loading a save puts companions inside the floor
      If I save in the tavern's upper room and load again, both followers are stuck up to their waists in the boards and cannot move. Fast travelling frees them.
  - - |
      Game freezes on entering the swamp
      The picture hangs while the music plays on, and then I get DXGI_ERROR_DEVICE_HUNG. It is always at the bridge where the fog begins. My drivers are up to date.
    - |
      GPU crash in chapter three
      Cannot get past the marsh area. After a few steps the screen locks and a box appears with DXGI_ERROR_DEVICE_HUNG. Turning volumetric fog to low lets me carry on.
  - - |
      Controller's inverted look setting is forgotten
      Every time I start the game I have to go into the options and invert the vertical axis again. Other gamepad settings such as sensitivity are remembered between sessions.
    - |
      Inverted look setting on controller is forgotten
      Each time I start the game I have to go into options and invert the vertical axis again. Other gamepad settings like sensitivity are remembered. Using an Xbox pad, if that matters.
  - - |
      Controller keeps vibrating after a cutscene
      If I skip a scene during an explosion, the gamepad rumbles without stopping until I unplug it or trigger another vibration. Opening the pause menu does not stop it.
    - |
      Endless rumble when skipping cinematics
      Pressed the skip button in the middle of the earthquake sequence and my pad went on shaking for the whole next level. Had to take the batteries out to end it.
  - - |
      Connection pool leaks when a query times out
      After a few statement timeouts the service hangs, waiting for a free connection. The database shows them as idle. It appears that the client is not released on that error path.
    - |
      Pool exhausted after slow queries
      Our API stops answering a couple of times a day. Metrics show that checked-out connections go up by one for each cancelled query and never come down, until the maximum is reached and we restart.
  - - |
      Pool hands out dead connections after a database restart
      Following a failover, the first request on each pooled connection fails with ECONNRESET. The driver should test or discard idle connections instead of passing them to the application.
    - |
      Stale connections in the pool give ECONNRESET after failover
  - - |
      Large integers lose precision when read
      Identifiers in a bigint column come back with their last digits changed, since they are parsed as floating point numbers. Updating by that id then touches the wrong row or none.
    - |
      BIGINT values are rounded
      I insert 9007199254740993 and select it again, and the driver returns a number that is off by one. The command line client shows the correct value, so the damage is done in decoding.
  - - |
      Dates are shifted by a day when read
      A column of type date comes back as the previous evening for servers west of Greenwich, as the driver turns it into midnight UTC. Birthdays are displayed one day early.
    - |
      Dates are shifted by one day when read
      A column of type date comes back as the previous evening on servers west of Greenwich because the driver turns it into midnight UTC. Birthdays display one day early. I have added a small script that reproduces it, and would be glad to send a patch.
  - - |
      Migrations fail behind a connection pooler
      Running the migrate command through pgbouncer stops with prepared statement "s0" already exists. Connecting directly to the database works, but our host does not allow that in production.
    - |
      Deploy breaks at the schema step
      Since moving to the managed database's pooled port, every release fails with the error: prepared statement "s0" already exists. Nothing in our migration files changed. Locally it is fine.
  - - |
      Migrations run in alphabetical order, so the tenth precedes the second
      On a fresh database the tool applies our numbered files in the wrong sequence and fails on a missing table. Existing databases were fine, as they got the files one at a time.
  - - |
      Quiz is submitted when the student presses Enter
      Pupils typing a short answer hit the return key and the whole test is handed in with the remaining questions blank. There is no confirmation, and I have to reopen each attempt.
    - |
      Exam ended early by accident
      Several in my class got zero because pressing Enter in a text box finishes the attempt at once rather than moving on. Could it at least ask whether they are sure?
  - - |
      Quiz timer ignores extra time granted to a student
      I gave a learner with an accommodation fifty per cent longer, and the override is listed, yet her attempt closed at the standard time along with everyone else's.
    - |
      Extended time accommodation not applied to timed quiz
  - - |
      Gradebook counts excused work as zero
      When I mark an assignment as excused, the student's course average drops as though they had failed it. The cell shows the right label, but the total includes its points.
    - |
      Exempt assignments lower the final grade
      A pupil who was ill was let off two homework tasks, and her overall percentage fell from ninety to seventy. Those tasks should be left out of the calculation altogether.
  - - |
      Gradebook shows hidden marks in the mobile app
      I keep grades hidden until everybody is marked, but students with the phone app can see theirs straight away. In the browser they are concealed as intended.
test:
  - - |
      Podcast restarts from the beginning after a phone call
      I was forty minutes into an episode when a call came in. After hanging up, playback resumed at zero and my position was gone. Pausing by hand keeps the position, so it is only interruptions that do this.
    - |
      Lose my place whenever somebody rings me
      If I answer the phone while listening, the episode jumps back to the start once the call ends. I then have to scrub around to find where I was. Very annoying on long interviews.
  - - |
      Playback speed resets between episodes
      I listen at one and a half times speed. When the queue moves on to the next episode the speed falls back to normal, although the button still shows the faster setting until I tap it.
    - |
      Playback speed resets between episodes (still happening)
      I listen at one and a half times speed. When the queue moves to the next episode, the speed drops back to normal, though the button still shows the faster setting until I tap it. Posting again because my first report got no answer. Reinstalling did not help.
  - - |
      Sleep timer keeps counting while playback is paused
      I set the timer for half an hour, paused to brush my teeth, and the audio stopped much earlier than I expected. The countdown ought to stop when the episode does and carry on afterwards.
  - - |
      Downloads to the memory card fail
      Every episode stops at the very end of its download when storage is set to the SD card. Internal storage works. The log says EXDEV cross-device link not permitted in moveToLibrary.
    - |
      Cannot save episodes for offline listening
      The progress ring fills up and then turns into a red exclamation mark. I keep my library on external storage because the phone is nearly full. Details: moveToLibrary failed, EXDEV: cross-device link not permitted.
  - - |
      Automatic downloads use mobile data although Wi-Fi only is on
      My carrier warned me that I had used my whole allowance, and the system settings blame this app for three gigabytes. The switch that restricts downloading to Wi-Fi is enabled. It seems to happen when I leave home during a download.
    - |
      Wi-Fi only setting ignored, episodes download over cellular
  - - |
      Importing an OPML file skips feeds inside folders
      I exported my subscriptions from another player, where they are sorted into folders. Only the handful at the top level were imported. There was no warning that the nested ones had been left out.
    - |
      Most of my shows are missing after moving from another app
      The OPML import said it had succeeded but added just six of my eighty podcasts. Looking at the file, the missing ones are all in nested outline elements for categories.
  - - |
      Private feeds with a password stop refreshing
      My paid subscription needs a user name and password. It loads when first added, but later refreshes return 401 and no new episodes appear. Removing and adding the feed again fetches them once.
    - |
      Premium show never gets new episodes
      I support a podcast that gives members an authenticated feed. The app seems to forget the credentials, since every update after the first is rejected as unauthorized. Free shows update properly.
  - - |
      Feed refresh lists old episodes as new
      One publisher moved to a different host, and now its entire back catalogue is marked unplayed in my inbox. I had already listened to all of them. The titles and dates are the same as before.
  - - |
      Thermostat schedule runs an hour late since the clocks changed
      The heating should come on at six, but since Sunday it starts at seven. The time shown on the display is correct. Deleting the schedule and typing it in again fixed it for weekdays.
    - |
      Heating programme did not follow daylight saving
      All of my timed temperature changes now happen one hour after they are meant to. This began with the switch to summer time. The clock on the unit itself moved forward as it should.
  - - |
      Holiday mode does not end on the return date
      We came back to a freezing house. The away period was set to finish on Friday noon, but the thermostat stayed at the frost protection temperature until I cancelled it by hand in the app.
    - |
      Still in vacation mode after the end date passed
  - - |
      Copying a day's schedule overwrites the weekend too
      I edited Monday's heating times and chose to copy them to the other weekdays. Saturday and Sunday were replaced as well, though I had left both unticked, and there is no way to undo it.
  - - |
      Pairing a door sensor fails at the last step
      The hub finds the sensor and the light blinks, then the app reports ZB_INTERVIEW_TIMEOUT and removes it. I have tried fresh batteries and holding it right beside the hub.
    - |
      Unable to add new contact sensors
      Bought three for the windows and none will join. Each is discovered, sits at configuring for a minute and vanishes. The hub log has ZB_INTERVIEW_TIMEOUT for each attempt. My older bulbs are still connected.
  - - |
      Paired bulbs show as offline after the hub reboots
      Following a power cut, all the lights are greyed out in the app although they work from the wall switch. They come back only when I turn each one off and on again at the mains.
    - |
      Lights unreachable after restarting the hub
      Any time the hub loses power or installs an update, it marks every bulb as unavailable. Power cycling the bulbs one at a time makes them reconnect. Sensors recover on their own.
  - - |
      Camera sends motion alerts while disarmed
      I get a push notification each time we walk through the hall, even though the system is in home mode and alerts are switched off for that mode. Recording is correctly disabled.
    - |
      Camera sends motion alerts while disarmed
      Hello, I get a push notification every time we walk through the hall even though the system is in home mode, and alerts are switched off for that mode. Recording is correctly disabled. Thanks for any help.
  - - |
      Camera's live view has no sound on iPhone
      The picture from the doorbell is fine but I hear nothing from the visitor. Recorded clips do have audio, and my wife's Android phone plays the live sound. The mute switch is off.
    - |
      Cannot hear people at the door in the iOS app
      When I open the live stream it is silent, whatever the volume. Playing back the saved video afterwards, the voices are there, so the microphone works. On a Samsung tablet it is all right.
  - - |
      Overtime is calculated per day instead of per week
      An employee who worked four ten-hour days was paid eight hours of overtime. Our policy is set to weekly with a limit of forty hours, so there should have been none.
    - |
      Staff on compressed weeks are overpaid
      Payroll adds an overtime premium for anything beyond eight hours in a shift, ignoring that we chose the weekly overtime rule. People who total exactly forty hours are getting extra money.
  - - |
      Night shifts that cross midnight give negative hours
      A nurse clocked in at ten in the evening and out at six the next morning. Her timesheet shows minus sixteen hours for that shift and the weekly total is wrong as a result.
    - |
      Timesheet shows negative duration for overnight shift
  - - |
      Unpaid breaks are deducted twice
      When a worker clocks out for lunch, the automatic thirty-minute break is still subtracted on top of the recorded one. Their timesheets are short by two and a half hours every week.
  - - |
      Bank file for salaries is rejected
      Our bank refuses the payment file generated for this month. Its portal says cvc-pattern-valid: value is not facet-valid for type Max35Text. One employee has a very long double surname.
    - |
      SEPA export fails validation
      Nobody was paid today because the upload of the XML was declined. The message from the validator is cvc-pattern-valid, not facet-valid for type Max35Text. Last month's file went through, and we have hired two people since.
  - - |
      Payslip PDF shows last year's totals in January
      The year-to-date column on the January payslips carries on from December instead of starting again at zero. The amounts paid are right, and the tax report shows the proper figures.
    - |
      Year to date figures not reset for the new year
      Employees are asking why their first pay statement of the year says that they have already earned a full annual salary. The cumulative earnings on the document include all of the previous year.
  - - |
      Payslip emails go to people who have left
      Former employees with a termination date still receive a monthly message with an empty payslip attached. Two have complained. They are correctly left out of the pay run itself.
    - |
      Payslip emails go to people who have left the company
      Former employees with a termination date still get a monthly message with an empty payslip attached. Several have now complained. They are correctly left out of the pay run. Update: archiving their profile makes no difference, and I attach an example with the name removed.
  - - |
      Public holidays are taken out of the leave balance
      I booked the week of Easter off and was charged five days, although the Friday is a public holiday in our calendar. Managers have to add the day back by hand.
    - |
      Vacation request counts bank holidays as days used
      If a period of annual leave includes a national holiday, the allowance goes down for that day too. Weekends are skipped properly. The holiday calendar is assigned to our office.
  - - |
      Cancelled leave stays on the team calendar
      I withdrew an approved vacation request and my balance was restored, but colleagues still see me as away on those days. It also remains in the calendar feed that we subscribe to.
  - - |
      Route planner sends bicycles onto the motorway
      With the cycling profile chosen, the suggested route to the coast takes a slip road and follows the motorway for two miles. This is illegal and dangerous. The walking profile avoids it.
    - |
      Bike directions use a highway where cycling is banned
  - - |
      Route planner ignores the option to avoid ferries
      I ticked avoid ferries, yet the trip to the island's north side still includes a boat crossing, although there is a bridge a few miles further on. Avoiding tolls works as expected.
    - |
      Keeps putting me on a boat
      No matter how I set the route preferences, the directions take the ferry across the estuary instead of driving round by road. The setting to exclude ferries appears to have no effect at all.
  - - |
      App closes when I open a downloaded region
      The offline map of Scotland finished downloading, but zooming in on it kills the app. The crash report has SIGSEGV in TileDecoder::readVarint. Online maps of the same area are fine.
    - |
      Crash in airplane mode
      Was hiking with no signal and the map quit every time I looked at the trail in detail. Had saved the area beforehand. From logcat: Fatal signal 11 (SIGSEGV), TileDecoder::readVarint, libmaprender.so.
  - - |
      Offline maps are deleted by every app update
      After each update from the store my list of saved regions is empty and I must download several gigabytes again. Bookmarks and settings survive. The storage is freed, so the files really are gone.
    - |
      Offline maps are deleted by each update of the app
      After every update from the store, my list of saved regions is empty and I have to download several gigabytes again. Bookmarks and settings survive. Same thing on my tablet. Please fix this before the summer.
  - - |
      Voice guidance comes too late for the turn
      The spoken instruction arrives when I am already in the junction, particularly at higher speeds. The arrow on the screen is on time. I use the car's speakers over Bluetooth.
    - |
      Spoken directions lag behind the map
      I keep missing exits because the voice tells me to turn just as I am passing them. The display shows the manoeuvre early enough. It is worst on fast roads with the phone connected to the car stereo.
  - - |
      Voice guidance reads distances in miles when kilometres are set
      The screen shows metric units as I chose, but the spoken directions talk about feet and miles. My phone's language is American English, which may be what the voice goes by.
  - - |
      Recorded track has straight lines when the screen is off
      My walk is logged properly while I look at the phone, but as soon as it is in my pocket no points are saved. The distance comes out far too short. Battery saving is disabled for the app.
    - |
      GPS logging stops in the background
      After locking the display, the trip recorder gets no more positions until I wake the device, so the route cuts across lakes and fields. It used to work before the last Android upgrade.
  - - |
      Exported track has no elevation
      The GPX file of my ride opens in other programs with a flat profile, as every point lacks its height. The app itself draws the climbs and gives the total ascent.
    - |
      Altitude is missing from GPX files
      I share a recorded hike to my fitness site and it shows zero metres climbed. Opening the export in a text editor, there are coordinates and times but no ele tags.
