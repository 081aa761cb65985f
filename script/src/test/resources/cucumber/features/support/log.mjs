/** The lines that start with a bar are compared. */
export const log = (...values) => console.log("|", ...values);

log("a file that is both imported and found is loaded once");
