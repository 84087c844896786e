import { fixture, readCsv, TICKETS } from './files.ts';

const subjects = fixture('ticket-subjects.json');

/** The example tickets, each with the subject that it was written about (model-labelled). */
export const tickets = readCsv(TICKETS).map((ticket) => ({ ...ticket, about: subjects[ticket.id] }));

export const ticketsAbout = (about, count = Infinity) =>
  tickets
    .filter((ticket) => ticket.about === about)
    .slice(0, count)
    .map(({ body }) => body);

export const FRENCH = [
  "Mon colis n'est toujours pas arrivé.",
  'La livraison du colis est très en retard, où est-il ?',
  "J'attends la livraison de mon colis depuis deux semaines.",
  'Le prélèvement a été débité deux fois sur mon compte.',
  'Pourquoi ce deuxième prélèvement sur ma carte bancaire ?',
  'Je veux le remboursement du prélèvement en double.',
];

/** Model-written feedback on three subjects, one subject a line. */
export const FEEDBACK = {
  shipping: [
    'The parcel arrived nine days late',
    'Your courier lost my package',
    'Still waiting for the delivery',
    'Shipping takes weeks',
    'The package was delivered to a neighbour',
    'Parcel tracking never updates',
    'The courier missed the delivery slot',
    'My shipment is stuck at the depot',
    'Slow delivery every single time',
    'The parcel was left outside in the snow',
  ],
  charges: [
    'You charged my card twice',
    'The invoice has the wrong total',
    'Still waiting for a refund of the payment',
    'An unexplained fee appeared on my bill',
    'The bill is higher than the quoted price',
    'Please refund the duplicate charge',
    'I was billed after cancelling',
    'The invoice charges the wrong tax',
    'My payment was taken twice',
    'A hidden fee was charged at checkout',
  ],
  access: [
    'My password is rejected',
    'The login page keeps failing',
    'The password reset link is dead',
    'I am locked out of my account',
    'The verification code for signing in fails',
    'It logs me out of my account',
    'Cannot sign in on the website',
    'My username and password do not work',
    'Login fails after the password change',
    'The account login screen hangs',
  ],
};

/** Each line alone, and some joined in pairs. `about` lists a row's subjects. */
export const MIXED_FEEDBACK = [
  ...Object.entries(FEEDBACK).flatMap(([subject, lines]) => lines.map((text) => ({ text, about: [subject] }))),
  ...[
    ['shipping', 'charges', ', and '],
    ['access', 'shipping', '. Also, '],
    ['charges', 'access', ' but '],
  ].flatMap(([first, second, joint], pair) =>
    [0, 1, 2, 3, 4].map((line) => ({
      text: FEEDBACK[first][line + pair] + joint + FEEDBACK[second][9 - line - pair].toLowerCase(),
      about: [first, second],
    })),
  ),
];
