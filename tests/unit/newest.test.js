import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Newest } from "../../web/model/newest.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Work that takes as many milliseconds as its request says, and does not heed its signal. */
function worker(rules) {
  const [begun, shown, aborted] = [[], [], []];
  const work = (ms, signal) => {
    begun.push(ms);
    signal.onabort = () => aborted.push(ms);
    return new Promise((resolve, reject) => setTimeout(ms === 13 ? reject : resolve, ms, `took ${ms}`));
  };
  const newest = new Newest({ work, ...rules });
  newest.outcome.subscribe((outcome) => outcome && shown.push(outcome.request));
  return { newest, begun, shown, aborted };
}

test("an overtaken request is skipped, and its result never stands for the newest", async () => {
  const { newest, begun, shown, aborted } = worker();
  newest.request(10);
  await vi.advanceTimersByTimeAsync(20);
  for (const ms of [50, 60, 70]) newest.request(ms);
  expect([newest.value, newest.latest]).toEqual([undefined, "took 10"]);
  await vi.runAllTimersAsync();
  expect([begun, shown, aborted, newest.value]).toEqual([[10, 50, 70], [10, 70], [], "took 70"]);
});

test("slow work says so, and is cut short by a newer request or a cancel", async () => {
  const { newest, aborted } = worker();
  newest.request(9000);
  await vi.advanceTimersByTimeAsync(250);
  expect(newest.status.value).toBe("slow");
  newest.request(10);
  await vi.advanceTimersByTimeAsync(20);
  expect(newest.value).toBe("took 10");
  newest.request(8000);
  await vi.advanceTimersByTimeAsync(250);
  newest.cancel();
  expect([newest.status.value, aborted]).toEqual(["cancelled", [9000, 8000]]);
  newest.retry();
  await vi.runAllTimersAsync();
  expect(newest.value).toBe("took 8000");
});

test("during a drag overtaken results are shown, in order", async () => {
  const { newest, shown } = worker({ wantsStale: () => true });
  for (const ms of [30, 31, 32]) {
    newest.request(ms);
    await vi.advanceTimersByTimeAsync(25);
  }
  await vi.runAllTimersAsync();
  expect(shown).toEqual([30, 31, 32]);
});

test("a failure is told only if it is the newest's, and the next request works", async () => {
  const { newest } = worker();
  for (const [requests, status] of [
    [[13], "failed"],
    [[13, 5], "idle"],
  ]) {
    for (const ms of requests) newest.request(ms);
    await vi.runAllTimersAsync();
    expect(newest.status.value).toBe(status);
  }
});
