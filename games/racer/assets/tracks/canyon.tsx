<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.10" name="canyon" tilewidth="16" tileheight="16" tilecount="448" columns="32">
 <image source="canyon.png" width="512" height="224" />
 <tile id="0">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="316">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="329">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="332">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="333">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="348">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="350">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="358">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="359">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="360">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="361">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="362">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="363">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="364">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="373">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="374">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="375">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="376">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="377">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="378">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="379">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="380">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="390">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="391">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="392">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="393">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="394">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="395">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="396">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="405">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="406">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="407">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="408">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="409">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="410">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="411">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="417">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="418">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="419">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="420">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="421">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="422">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="427">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="428">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="429">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="430">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="431">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="432">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="433">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="434">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="435">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="436">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="437">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="438">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="439">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="440">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="441">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="445">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="446">
  <properties>
   <property name="rough" type="bool" value="true" />
  </properties>
 </tile>
</tileset>
