import { expect, test } from "vitest";
import { impliedPositive } from "./implied-positive.ts";
import { findLookalikes } from "./lookalikes.ts";

test.each([
  ["0", "1"],
  ["-1", "1"],
  ["0.0", "2.0"],
  ["false", "True"],
  ["no", "Yes"],
  ["N", "Y"],
  ["F", "T"],
  ["-", "+"],
  ["neg", "pos"],
  ["absent", "present"],
  ["nein", "ja"],
  ["non", "oui"],
  ["none", "failure"],
  ["No", "Churn"],
  ["not fraud", "fraud"],
  ["NotFraud", "Fraud"],
  ["nonsmoker", "smoker"],
  ["Non-Toxic", "Toxic"],
  ["is not spam", "is spam"],
  ["no-recurrence-events", "recurrence-events"],
  ["tested_negative", "tested_positive"],
  ["HIV-", "HIV+"],
])("of %s and %s, the second is plainly positive", (negative, positive) => {
  expect(impliedPositive([negative, positive])).toBe(positive);
  expect(impliedPositive([positive, negative])).toBe(positive);
});

test.each([
  ["fraud", "legit"],
  ["1", "2"],
  ["-1", "0"],
  ["F", "M"],
  ["N", "S"],
  ["good", "bad"],
  ["<=50K", ">50K"],
  ["normal", "abnormal"],
  ["paid", "unpaid"],
  ["no", "none"],
  ["north", "south"],
  ["?", "!"],
  ["noon", "on"],
])("%s and %s do not say which is positive", (...labels) => {
  expect(impliedPositive(labels)).toBeUndefined();
});

test.each([
  [">50K", ">50K."],
  ["<=50K", "<= 50K"],
  ["Yes", "yes"],
  ["yes", "Yes!"],
  ["spam", "'spam'"],
  ["US", "U.S."],
  ["not fraud", "not_fraud"],
  ["e-mail", "email"],
  ["class 1", "class_1"],
  ["won't", "wont"],
])("%s and %s are one class spelt in two ways", (...labels) => {
  expect(findLookalikes(["other", ...labels])).toEqual(labels);
});

test.each([
  [["<=50K", ">50K", "<50K", "50K"]],
  [["A+", "A-", "A", "A*", "A'"]],
  [["-1", "1", "1.5", "15", "1-5", "1,5", "1 5", ".5", "5"]],
  [["C", "C++", "C#"]],
  [[".", ",", "?", "..."]],
  [["shift -1", "shift 1", "shift +1"]],
  [["[0,1)", "(0,1]"]],
])("%j are all classes of their own", (labels) => {
  expect(findLookalikes(labels)).toBeUndefined();
});
