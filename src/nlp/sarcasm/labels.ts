/** A text is called sarcastic from this probability. */
export const FLAG_AT = 0.5;
