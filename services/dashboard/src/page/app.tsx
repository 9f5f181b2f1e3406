import { themeButton } from "@foldfarm/charts";
import { type ReactNode, useEffect } from "react";
import { Link, Route, Switch, useLocation } from "wouter";
import type { LoginState } from "../contract.ts";
import { Login, SignOut } from "./login.tsx";
import { Await, Empty } from "./parts/cards.tsx";
import { RunPage } from "./run/run-page.tsx";
import { Comparison } from "./runs/comparison.tsx";
import { RunList } from "./runs/run-list.tsx";
import { useFarm, useFarmPolling, useIsConnected, useOnce } from "./server.ts";
import { StartPage } from "./start/start-page.tsx";
import { Workers } from "./workers.tsx";

const addThemeButton = (holder: HTMLElement | null) => holder?.replaceChildren(themeButton());

function Links() {
  const isAtWorkers = useLocation()[0] === "/workers";
  return (
    <>
      <Link href="/" aria-current={isAtWorkers ? undefined : "page"}>
        Runs
      </Link>
      <Link href="/workers" aria-current={isAtWorkers ? "page" : undefined}>
        Workers
      </Link>
      {useFarm()?.hasQueue && <a href="/queues">Queues</a>}
    </>
  );
}

/** The queues are a page of their own, which sends people here to sign in, or to wait for a queue that is down. */
function BackToQueues() {
  const farm = useFarm();
  const isUp = farm?.hasQueue && !farm.isQueueDown;
  useEffect(() => {
    if (isUp) location.replace("/queues");
  }, [isUp]);
  return (
    farm?.isQueueDown && (
      <Empty title="The queues cannot be shown">They will open when the queue is back.</Empty>
    )
  );
}

function Signal() {
  const isConnected = useIsConnected();
  const farm = useFarm();
  const trouble = !isConnected ? "Offline" : farm?.isQueueDown && "Queue down";
  return <span className={trouble ? "signal lost" : "signal"}>{trouble || "Live"}</span>;
}

function Views() {
  useFarmPolling();
  const { isTemporary, isQueueDown } = useFarm() ?? {};
  const isConnected = useIsConnected();
  return (
    <>
      {isConnected && isQueueDown && (
        <p className="notice warning" role="alert">
          The queue does not answer. Runs wait for it, and go on when it is back.
        </p>
      )}
      {!isConnected && (
        <p className="notice warning" role="alert">
          {isTemporary
            ? 'The "foldfarm run" that served this page has ended. "foldfarm dashboard" shows its store at any time.'
            : "The connection is lost. The page shows the last known state, and will update when the server is back."}
        </p>
      )}
      <Switch>
        <Route path="/" component={RunList} />
        <Route path="/new/:from?">{({ from }) => <StartPage key={from} from={from} />}</Route>
        <Route path="/workers" component={Workers} />
        <Route path="/queues" component={BackToQueues} />
        <Route path="/runs/:id/:tab?">{({ id, tab }) => <RunPage key={id} id={id} tab={tab} />}</Route>
        <Route path="/compare/:first/:second">
          {({ first, second }) => <Comparison ids={[first, second]} />}
        </Route>
        <Route>
          <Empty title="There is no such page">
            <Link href="/">See all runs</Link>
          </Empty>
        </Route>
      </Switch>
    </>
  );
}

export function App(): ReactNode {
  const login = useOnce<LoginState>("/login");
  return (
    <>
      <header className="topbar">
        <span className="brand">foldfarm</span>
        <nav aria-label="Views">{login.data?.isNeeded === false && <Links />}</nav>
        <Signal />
        {login.data?.isSignedIn && <SignOut />}
        <span ref={addThemeButton} />
      </header>
      <main className="dashboard">
        <Await query={login}>{({ isNeeded }) => (isNeeded ? <Login /> : <Views />)}</Await>
      </main>
    </>
  );
}
