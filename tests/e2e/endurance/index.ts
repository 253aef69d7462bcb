// The entry of the script that runs in the page.

export { churn, hoard } from "./churn";
export { pester } from "./monkey";
